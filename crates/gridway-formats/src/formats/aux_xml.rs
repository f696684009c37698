//! The `.aux.xml` beside a raster, in which GDAL keeps what the raster's own format cannot hold.

use roxmltree::{Document, Node};

use crate::base::command::WARP;
use crate::base::fault::{Fault, Result};
use crate::base::message::Message;
use crate::base::message::excerpt;
use crate::base::notes::Notes;
use crate::content::metadata::{BandMetadata, Metadata, number_in, parse_number, xml_text};
use crate::fault;
use crate::files::source::{Origin, Source};
use crate::geo::frame::Frame;
use crate::geo::transform::Transform;

/// Elements by which a raster is tied to the ground at single points.
const CONTROL_POINTS: [&str; 3] = ["GCPList", "SourceGCPs", "CoeffX"];

/// Each format has its own rule for whether this overrides what the raster says itself.
#[derive(Default)]
pub(crate) struct AuxXml {
    /// What messages call the file.
    name: String,
    pub metadata: Metadata,
    pub transform: Option<Transform>,
    pub crs: Option<String>,
}

impl AuxXml {
    /// It says nothing where there is no such file.
    pub fn beside(origin: &Origin<'_>, notes: &mut Notes) -> Result<Self> {
        let Some(path) = origin.with_suffix("aux.xml") else { return Ok(Self::default()) };
        Source::open(origin.store, &path)?.read_with(notes, |source, notes| {
            let name = source.name.clone();
            let parsed = source.into_lines().text().and_then(|text| Self::parse(text.trim(), notes));
            match parsed {
                Ok(aux) => Ok(Self { name, ..aux }),
                Err(fault) if fault.io_kind().is_some() => Err(fault),
                // GDAL too reads the raster as if there were no such file.
                Err(fault) => {
                    notes.warnings.push(fault.text(", so any nodata, scale or georeference in it was left out"));
                    Ok(Self::default())
                }
            }
        })
    }

    fn parse(text: &str, notes: &mut Notes) -> Result<Self> {
        let document = Document::parse(text).map_err(|error| fault!("this is not valid XML ({error})"))?;
        let root = document.root_element();
        let mut metadata = Metadata::default();
        for band in children(root, "PAMRasterBand") {
            if let Some(number @ 1..) = band.attribute("band").and_then(|number| number.trim().parse::<usize>().ok()) {
                metadata.bands.insert(number - 1, band_metadata(band, notes));
            }
        }
        for list in children(root, "Metadata").filter(|list| list.attribute("domain").is_none_or(str::is_empty)) {
            for item in children(list, "MDI") {
                let key = item.attribute("key").unwrap_or_default();
                metadata.items.insert(key.to_owned(), item.text().unwrap_or_default().to_owned());
            }
        }
        let transform = field(root, "GeoTransform").and_then(|text| transform(text, notes));
        let has_control_points = root.descendants().any(|node| CONTROL_POINTS.contains(&node.tag_name().name()));
        if has_control_points && transform.is_none() {
            notes.warnings.push(
                fault!("its control points were left out; to place the raster by them, run {WARP}")
                    .files("-rectified.tif"),
            );
        }
        let crs = field(root, "SRS").or_else(|| crs_of_arcgis(root)).map(str::to_owned);
        Ok(Self { name: String::new(), metadata, transform, crs })
    }

    /// Gives a frame the transform of this file, if it has one.
    pub fn with_transform(&self, frame: Frame) -> Result<Frame> {
        match self.transform {
            Some(transform) => frame.placed(transform).map_err(|fault| fault.in_file(&self.name)),
            None => Ok(frame),
        }
    }

    /// Gives a frame the CRS of this file, if it has one.
    pub fn with_crs(&self, frame: Frame, notes: &mut Notes) -> Result<Frame> {
        let Some(crs) = &self.crs else { return Ok(frame) };
        match frame.clone().with_crs(crs) {
            // GDAL keeps the unit of the raster's own vertical CRS as that of its band.
            Ok(overridden) => Ok(match (frame.vertical_unit(), overridden.vertical_unit()) {
                (Some(unit), None) => overridden.with_band_unit(&unit.name()),
                _ => overridden,
            }),
            // Most often it only repeats the raster's own CRS, in another form.
            Err(_) if frame.crs.is_some() => {
                let warning = fault!("the CRS {} is not known, so the raster's own was kept", excerpt(crs));
                notes.warnings.push(warning.in_file(&self.name));
                Ok(frame)
            }
            Err(error) => Err(Fault::from(error).in_file(&self.name)),
        }
    }

    /// Warns of something in this file that the raster's format does not take from it.
    pub fn warn_unused(&self, what: &str, mend: impl Into<Message>, notes: &mut Notes) {
        notes.warnings.push(fault!("its {what} was left out; ").then(mend.into()).in_file(&self.name));
    }
}

/// The content of a file that gives only the unit of the first band.
pub(crate) fn with_only_unit(unit: &str) -> String {
    let band = format!(r#"<PAMRasterBand band="1"><UnitType>{}</UnitType></PAMRasterBand>"#, xml_text(unit));
    format!("<PAMDataset>{band}</PAMDataset>\n")
}

/// GDAL matches the names of elements in any letter case.
fn children<'a, 'input>(parent: Node<'a, 'input>, name: &'static str) -> impl Iterator<Item = Node<'a, 'input>> {
    parent.children().filter(move |child| child.tag_name().name().eq_ignore_ascii_case(name))
}

/// The text of the first child of this name, unless it is blank.
fn field<'a>(parent: Node<'a, '_>, name: &'static str) -> Option<&'a str> {
    children(parent, name).next()?.text().map(str::trim).filter(|text| !text.is_empty())
}

fn band_metadata(band: Node<'_, '_>, notes: &mut Notes) -> BandMetadata {
    let mut number = |name: &'static str| number_in(name, field(band, name)?, notes);
    BandMetadata {
        nodata: exact_nodata(band).or_else(|| number("NoDataValue")),
        scale: number("Scale"),
        offset: number("Offset"),
        unit: field(band, "UnitType").map(str::to_owned),
        is_alpha: field(band, "ColorInterp").map(|role| role.eq_ignore_ascii_case("alpha")),
    }
}

/// Where the digits of nodata would round it, its eight bytes are given too, with the lowest first.
fn exact_nodata(band: Node<'_, '_>) -> Option<f64> {
    let digits = children(band, "NoDataValue").next()?.attribute("le_hex_equiv").filter(|digits| digits.len() == 16)?;
    Some(f64::from_bits(u64::from_str_radix(digits, 16).ok()?.swap_bytes()))
}

fn transform(text: &str, notes: &mut Notes) -> Option<Transform> {
    let terms: Option<Vec<f64>> = text.split(',').map(parse_number).collect();
    let terms = terms.and_then(|terms| <[f64; 6]>::try_from(terms).ok());
    if terms.is_none() {
        notes.warn(format!("the GeoTransform {} is not six numbers, and was left out", excerpt(text)));
    }
    terms.map(Transform::from_gdal)
}

fn crs_of_arcgis<'a>(root: Node<'a, '_>) -> Option<&'a str> {
    let list = children(root, "Metadata").find(|list| list.attribute("domain") == Some("xml:ESRI"))?;
    let placement = children(list, "GeodataXform").next()?;
    field(children(placement, "SpatialReference").next()?, "WKT")
}
