//! What GDAL records about the bands of a raster, inside the file or beside it.

use std::collections::BTreeMap;

use crate::base::message::{Message, Number, excerpt};
use crate::base::notes::Notes;
use crate::content::sample_type::Real;
use crate::geo::frame::Frame;

#[derive(Clone, Default)]
pub(crate) struct Metadata {
    /// By their index, from 0.
    pub bands: BTreeMap<usize, BandMetadata>,
    /// The items about the whole file, by their names.
    pub items: BTreeMap<String, String>,
}

#[derive(Clone, Default)]
pub(crate) struct BandMetadata {
    pub nodata: Option<f64>,
    pub scale: Option<f64>,
    pub offset: Option<f64>,
    pub unit: Option<String>,
    pub is_alpha: Option<bool>,
}

/// How the stored numbers become the values that they stand for.
#[derive(Clone, Copy)]
pub(crate) struct Scaling {
    scale: f64,
    offset: f64,
}

impl Metadata {
    pub fn band(&self, index: usize) -> BandMetadata {
        self.bands.get(&index).cloned().unwrap_or_default()
    }

    /// Overrides this with all that `other` says.
    pub fn update(&mut self, other: &Self) {
        self.items.extend(other.items.clone());
        for (&index, new) in &other.bands {
            let band = self.bands.entry(index).or_default();
            band.nodata = new.nodata.or(band.nodata);
            band.unit = new.unit.clone().or(band.unit.take());
            band.is_alpha = new.is_alpha.or(band.is_alpha);
            // A scale and an offset count only as a pair.
            if new.scale.is_some() || new.offset.is_some() {
                band.scale = new.scale;
                band.offset = new.offset;
            }
        }
    }

    /// A value for each band, if the file says that a cell is nodata where all bands hold theirs.
    pub fn joint_nodata(&self) -> Option<Vec<f64>> {
        self.items.get("NODATA_VALUES")?.split_whitespace().map(parse_number).collect()
    }
}

impl BandMetadata {
    /// `None` if the stored numbers are the values.
    pub fn scaling(&self) -> Option<Scaling> {
        let scale = self.scale.filter(|scale| scale.is_finite()).unwrap_or(1.0);
        let offset = self.offset.filter(|offset| offset.is_finite()).unwrap_or(0.0);
        (scale != 1.0 || offset != 0.0).then_some(Scaling { scale, offset })
    }

    /// Passes the unit on, since the values may prove to be heights or times.
    pub fn with_unit(&self, frame: Frame) -> Frame {
        match &self.unit {
            Some(name) => frame.with_band_unit(name),
            None => frame,
        }
    }
}

impl Scaling {
    pub fn apply<T: Real>(self, values: &mut [T]) {
        for value in values {
            *value = T::from_f64((*value).into() * self.scale + self.offset);
        }
    }

    pub fn warning(self) -> Message {
        let scale = Number(self.scale);
        let offset = Number(self.offset);
        format!("values were multiplied by {scale} and raised by {offset}, as the file says").into()
    }
}

/// The number in a field of this name. An empty field holds none, and any other text gets a warning.
pub(crate) fn number_in(field: &str, text: &str, notes: &mut Notes) -> Option<f64> {
    let number = parse_number(text);
    if number.is_none() && !text.trim().is_empty() {
        notes.warn(format!("the {field} {} is not a number, and was left out", excerpt(text)));
    }
    number
}

/// Older programs on Windows write a decimal comma, and have their own spelling of what is not finite.
pub(crate) fn parse_number(text: &str) -> Option<f64> {
    match text.trim() {
        "1.#INF" => Some(f64::INFINITY),
        "-1.#INF" => Some(f64::NEG_INFINITY),
        "1.#QNAN" | "-1.#QNAN" | "1.#IND" | "-1.#IND" => Some(f64::NAN),
        text => text.replace(',', ".").parse().ok(),
    }
}

/// Text as the content of an XML element, in the ASCII that the tag of a TIFF is limited to.
pub(crate) fn xml_text(text: &str) -> String {
    let escaped = |symbol: char| {
        if symbol.is_ascii() && !"<>&".contains(symbol) {
            symbol.to_string()
        } else {
            format!("&#{};", u32::from(symbol))
        }
    };
    text.chars().filter(|symbol| !symbol.is_control()).map(escaped).collect()
}
