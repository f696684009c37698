//! What the tags of a TIFF say about its bands: nodata, alpha, and GDAL's own tag of XML.

use roxmltree::Document;
use tiff::decoder::ifd::Value;
use tiff::tags::Tag;

use crate::base::notes::Notes;
use crate::content::metadata::{Metadata, number_in};
use crate::formats::geotiff::tags::{self, GDAL_METADATA, TiffFile};

/// Of the image that the file is at, which has so many bands.
pub(super) fn read(file: &mut TiffFile<'_>, bands: usize, notes: &mut Notes) -> Metadata {
    let mut metadata = Metadata::default();
    if let Some(nodata) = number_in("nodata value", &tags::text(file, Tag::GdalNodata), notes) {
        for index in 0..bands {
            metadata.bands.entry(index).or_default().nodata = Some(nodata);
        }
    }
    // The extra samples are the last bands.
    let extra_samples = tags::integers(file, Tag::ExtraSamples).unwrap_or_default();
    for (index, role) in (0..bands).rev().zip(extra_samples.iter().rev()) {
        if tags::EXTRA_SAMPLES_ALPHA.contains(role) {
            metadata.bands.entry(index).or_default().is_alpha = Some(true);
        }
    }
    if let Some(tag) = file.find_tag(GDAL_METADATA).transpose() {
        let text = tag.and_then(Value::into_string);
        match text.as_deref().map(str::trim).map(Document::parse) {
            Ok(Ok(document)) => add_items(&document, &mut metadata, notes),
            Ok(Err(_)) | Err(_) => {
                notes.warn("its tag of metadata is not valid XML, so any scale, offset or unit in it was left out");
            }
        }
    }
    metadata
}

/// An item about a band is like `<Item name="SCALE" sample="0" role="scale">0.1</Item>`.
fn add_items(document: &Document<'_>, metadata: &mut Metadata, notes: &mut Notes) {
    for item in document.root_element().children().filter(|node| node.has_tag_name("Item")) {
        let text = item.text().unwrap_or_default().trim();
        let Some(index) = item.attribute("sample").and_then(|index| index.parse().ok()) else {
            if item.attribute("domain").is_none_or(str::is_empty) {
                metadata.items.insert(item.attribute("name").unwrap_or_default().to_owned(), text.to_owned());
            }
            continue;
        };
        let band = metadata.bands.entry(index).or_default();
        match item.attribute("role").unwrap_or_default().to_ascii_lowercase().as_str() {
            "scale" => band.scale = number_in("scale", text, notes),
            "offset" => band.offset = number_in("offset", text, notes),
            "unittype" => band.unit = Some(text.to_owned()),
            "colorinterp" => band.is_alpha = Some(text.eq_ignore_ascii_case("alpha")),
            _ => {}
        }
    }
}
