//! GDAL's masks, which are TIFF images: a further one in a GeoTIFF, or a `.msk` beside a raster of any format.

use tiff::tags::Tag;

use crate::base::fault::Result;
use crate::base::notes::Notes;
use crate::content::mask::Mask;
use crate::content::options::Options;
use crate::fault;
use crate::files::source::{Origin, Source, WholeFile};
use crate::formats::geotiff::blocks::Blocks;
use crate::formats::geotiff::metadata;
use crate::formats::geotiff::tags::{self, SUBFILE_MASK, SUBFILE_OVERVIEW, TiffFile, damaged};
use crate::geo::frame::Frame;

/// So many further images are looked at, most of which are overviews.
const MOST_IMAGES: usize = 32;
/// The flag of a mask that serves all bands.
const FOR_ALL_BANDS: u32 = 2;

/// What a TIFF holds behind its first image.
#[derive(Default)]
pub(super) struct FurtherImages {
    /// The mask of the first image.
    pub mask: Option<Blocks>,
    /// Whether one of them is neither a mask nor an overview.
    pub has_page: bool,
}

impl FurtherImages {
    /// `length` is that of the whole file, which is left at its last image.
    pub fn find(file: &mut TiffFile<'_>, first: &Blocks, length: u64, options: &Options) -> Result<Self> {
        let mut found = Self::default();
        for _ in 0..MOST_IMAGES {
            if !file.more_images() {
                break;
            }
            match file.next_image().and_then(|()| file.find_tag_unsigned::<u32>(Tag::NewSubfileType)) {
                Ok(Some(SUBFILE_MASK)) if found.mask.is_none() => {
                    let mask = Blocks::new(file, length, options)?;
                    found.mask = (mask.rows == first.rows && mask.cols == first.cols).then_some(mask);
                }
                Ok(kind) => found.has_page |= kind.unwrap_or(0) & (SUBFILE_MASK | SUBFILE_OVERVIEW) == 0,
                // Nothing that follows the mask is needed.
                Err(_) if found.mask.is_some() => break,
                Err(error) => return Err(damaged(error)),
            }
        }
        Ok(found)
    }
}

/// A band of an image as a mask. A block that is not stored hides its cells.
pub(super) fn read_band(file: &mut TiffFile<'_>, image: &Blocks, band: usize) -> Result<Mask> {
    Mask::from_band(&image.read(file, band, 0.0, &|_| {})?)
}

/// The mask that a `.msk` gives a band of a raster, if there is such a file.
pub(crate) fn beside(
    origin: &Origin<'_>,
    frame: &Frame,
    band: usize,
    options: &Options,
    notes: &mut Notes,
) -> Result<Option<Mask>> {
    let Some(path) = origin.with_suffix("msk") else { return Ok(None) };
    Source::open(origin.store, &path)?.read_with(notes, |source, notes| {
        let left_out = "this is not a mask that GDAL made for this band, and was left out, as GDAL leaves it out";
        if !(source.head.starts_with(b"II") || source.head.starts_with(b"MM")) {
            notes.warn(left_out);
            return Ok(None);
        }
        let WholeFile { content, length } = source.into_whole_file()?;
        let mut file = tags::open(content, length)?;
        let image = Blocks::new(&mut file, length, options)?;
        let items = metadata::read(&mut file, image.bands, notes).items;
        let flags = items.get(&format!("INTERNAL_MASK_FLAGS_{}", band + 1)).and_then(|flags| flags.parse::<u32>().ok());
        let mask_band = match flags {
            Some(flags) if flags & FOR_ALL_BANDS != 0 => 0,
            Some(_) if band < image.bands => band,
            Some(_) | None => {
                notes.warn(left_out);
                return Ok(None);
            }
        };
        if image.rows != frame.rows() || image.cols != frame.cols() {
            let own = Frame::new(image.rows, image.cols);
            return Err(fault!("this mask is {own}, but its raster is {frame}; if it is an old one, delete it"));
        }
        read_band(&mut file, &image, mask_band).map(Some)
    })
}
