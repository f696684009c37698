//! An image together with the files beside it, which place it and mark its nodata.

use image::ImageFormat;

use crate::base::fault::Result;
use crate::base::message::Message;
use crate::base::notes::Notes;
use crate::content::mask::Mask;
use crate::content::options::Options;
use crate::files::source::{Origin, Source};
use crate::formats::aux_xml::AuxXml;
use crate::formats::geotiff;
use crate::formats::picture::decode::{Detail, Picture};
use crate::geo::frame::Frame;
use crate::geo::sidecar::{JPEG_WORLD_FILES, PNG_WORLD_FILES, pgm_world_files, with_world_file};

pub(super) struct DescribedPicture {
    pub picture: Picture,
    pub frame: Frame,
    pub aux: AuxXml,
    /// Whether its pixels were turned from the order in which they are stored.
    pub was_turned: bool,
}

impl DescribedPicture {
    pub fn read(source: Source<'_>, detail: Detail, options: &Options, notes: &mut Notes) -> Result<Self> {
        let origin = source.origin.clone();
        let aux = AuxXml::beside(&origin, notes)?;
        let has_nodata = aux.metadata.bands.values().any(|band| band.nodata.is_some());
        let mut picture = Picture::read(source, if has_nodata { Detail::Numbers } else { detail }, options)?;
        let mut frame = with_world_file(picture.frame(), &origin, usual_world_files(picture.format, &origin), notes)?;
        // Each of GDAL's drivers ranks the world file and the `.aux.xml` in its own way.
        match (picture.format, frame.transform()) {
            (ImageFormat::Pnm, None) if aux.transform.is_some() => {
                aux.warn_unused("GeoTransform", "GDAL too places a PGM only by a world file, such as a .wld", notes);
            }
            (ImageFormat::Jpeg, _) | (_, None) => frame = aux.with_transform(frame)?,
            (_, Some(_)) => {}
        }
        if aux.metadata.joint_nodata().is_some() && picture.format != ImageFormat::Png {
            aux.warn_unused(
                "nodata colour",
                Message::from("to keep it, run gdal_translate ").input().text(" ").output("-converted.tif"),
                notes,
            );
        }

        // A georeference and a mask are about the pixels as they are stored.
        let is_fixed = frame.transform().is_some() || picture.own_mask.is_some() || origin.with_suffix("msk").is_some();
        let was_turned = picture.is_turned() && !is_fixed;
        if was_turned {
            picture.turn_upright();
            frame = picture.frame();
        }
        Ok(Self { picture, frame: aux.with_crs(frame, notes)?, aux, was_turned })
    }

    /// The cells of a band that a mask or the nodata value of the `.aux.xml` hides, if there is either.
    pub fn take_mask(
        &mut self,
        origin: &Origin<'_>,
        band: usize,
        options: &Options,
        notes: &mut Notes,
    ) -> Result<Option<Mask>> {
        let mut mask = match self.picture.own_mask.take() {
            Some(own) => Some(own),
            None => geotiff::mask::beside(origin, &self.frame, band, options, notes)?,
        };
        if let Some(nodata) = self.aux.metadata.band(band).nodata
            && !self.picture.has_own_nodata()
        {
            let values = self.picture.band(band)?;
            let mask = mask.get_or_insert_with(|| Mask { is_hidden: vec![false; values.len()] });
            for (is_hidden, value) in mask.is_hidden.iter_mut().zip(values) {
                *is_hidden |= f64::from(value) == nodata.trunc();
            }
        }
        Ok(mask)
    }
}

fn usual_world_files(format: ImageFormat, origin: &Origin<'_>) -> &'static [&'static str] {
    match format {
        ImageFormat::Png => PNG_WORLD_FILES,
        ImageFormat::Jpeg => JPEG_WORLD_FILES,
        ImageFormat::Pnm => pgm_world_files(origin),
        _ => &[],
    }
}
