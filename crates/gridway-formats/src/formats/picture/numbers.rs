//! An image as a raster of numbers, such as arrival times.

use crate::base::allocation::ensure_memory;
use crate::base::fault::Result;
use crate::base::notes::Notes;
use crate::content::band_choice::BandChoice;
use crate::content::mask::Mask;
use crate::content::numbers::Numbers;
use crate::content::options::Options;
use crate::files::source::Source;
use crate::formats::picture::decode::{Detail, Picture, Pixel, grey};
use crate::formats::picture::sidecars::DescribedPicture;

pub(super) const READ_AS_GREYS: &str =
    "its colours were read as greys; for red, green or blue, write #1, #2 or #3 behind its name";

/// The numbers as they are stored, with nodata where the image is clear.
pub(crate) fn read(source: Source<'_>, options: &Options, choice: BandChoice, notes: &mut Notes) -> Result<Numbers> {
    let origin = source.origin.clone();
    let mut described = DescribedPicture::read(source, Detail::Numbers, options, notes)?;
    if described.was_turned {
        notes.warn("the image was turned as its Exif tag says, which GDAL does not do");
    }
    let (band, mut values) = chosen_band(&described.picture, choice, notes)?;
    if let Some(alpha) = described.picture.alpha()? {
        Mask::from_band(&alpha)?.apply(&mut values);
    }
    if let Some(mask) = described.take_mask(&origin, band, options, notes)? {
        mask.apply(&mut values);
    }

    let metadata = described.aux.metadata.band(band);
    let frame = metadata.with_unit(described.frame);
    let Some(scaling) = metadata.scaling() else {
        return Ok(Numbers { may_hold_fill_values: false, ..Numbers::single(values, frame)? });
    };
    notes.warn(scaling.warning());
    ensure_memory(values.len(), size_of::<f64>())?;
    let mut values: Vec<f64> = values.into_iter().map(f64::from).collect();
    scaling.apply(&mut values);
    Numbers::double(values, frame)
}

/// The index of the band and its values. Colours count as one band of greys, unless a band is named.
fn chosen_band(picture: &Picture, choice: BandChoice, notes: &mut Notes) -> Result<(usize, Vec<f32>)> {
    if picture.bands() == 1 || matches!(choice, BandChoice::OfThisFile(_) | BandChoice::OfAllFiles(1..=3)) {
        let band = choice.index(picture.bands())?;
        let values = picture.band(band)?;
        let is_its_grey = |(pixel, &index): (Pixel, &f32)| pixel.colour == [index as u8; 3];
        if picture.has_palette() && !picture.pixels().zip(&values).all(is_its_grey) {
            notes.warn("the image has a palette; its values are the indices, as GDAL reads them, and not the greys");
        }
        return Ok((band, values));
    }
    let mut values = picture.band(0)?;
    let mut has_colour = false;
    for ((value, green), blue) in values.iter_mut().zip(picture.band(1)?).zip(picture.band(2)?) {
        has_colour |= *value != green || green != blue;
        *value = grey([*value, green, blue].map(|channel| channel as u32)) as f32;
    }
    if has_colour {
        notes.warn(READ_AS_GREYS);
    }
    Ok((0, values))
}
