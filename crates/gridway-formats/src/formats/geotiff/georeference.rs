//! The tags that say where a TIFF lies.

use std::io::{Seek, Write};
use std::sync::Arc;

use tiff::TiffResult;
use tiff::encoder::{DirectoryEncoder, TiffKind};
use tiff::tags::{Tag, Type};

use crate::base::command::WARP;
use crate::base::fault::Result;
use crate::base::notes::Notes;
use crate::fault;
use crate::formats::geotiff::tags::{self, TiffFile};
use crate::geo::crs::geokeys::GeoKeys;
use crate::geo::crs::system::Crs;
use crate::geo::frame::Frame;
use crate::geo::transform::Transform;

/// Gives a frame the transform and the CRS of the file, as far as it has them.
pub(super) fn read(file: &mut TiffFile<'_>, mut frame: Frame, notes: &mut Notes) -> Result<Frame> {
    let keys = GeoKeys {
        directory: tags::shorts(file, Tag::GeoKeyDirectoryTag)?,
        doubles: tags::doubles(file, Tag::GeoDoubleParamsTag)?,
        text: tags::text(file, Tag::GeoAsciiParamsTag),
    };
    if let Some(transform) = read_transform(file, notes)? {
        frame = frame.placed(if keys.is_pixel_point() { transform.centre_to_corner() } else { transform })?;
    }
    frame.crs = Crs::from_keys(keys).map(Arc::new);
    Ok(frame)
}

fn read_transform(file: &mut TiffFile<'_>, notes: &mut Notes) -> Result<Option<Transform>> {
    let scale = tags::doubles(file, Tag::ModelPixelScaleTag)?;
    let tie_points = tags::doubles(file, Tag::ModelTiepointTag)?;
    let matrix = tags::doubles(file, Tag::ModelTransformationTag)?;
    if let [width, height, ..] = scale[..]
        && let [col, row, _, x, y, ..] = tie_points[..]
    {
        if height < 0.0 {
            notes
                .warn("its cells have a negative height; row 0 was taken for the north all the same, as GDAL takes it");
        }
        let height = height.abs();
        Ok(Some(Transform::north_up(x - col * width, y + row * height, width, height)))
    } else if let [x_per_col, x_per_row, _, x, y_per_col, y_per_row, _, y, ..] = matrix[..] {
        Ok(Some(Transform { x, x_per_col, x_per_row, y, y_per_col, y_per_row }))
    } else if tie_points.is_empty() {
        Ok(None)
    } else {
        Err(fault!("it is placed by control points, not on a grid; rectify it: {WARP}").files("-rectified.tif"))
    }
}

pub(super) fn write<W: Write + Seek, K: TiffKind>(
    image: &mut DirectoryEncoder<'_, W, K>,
    frame: &Frame,
) -> TiffResult<()> {
    if let Some(transform) = frame.placement() {
        let Transform { x, x_per_col, x_per_row, y, y_per_col, y_per_row } = transform;
        if !transform.is_rotated() && y_per_row < 0.0 {
            image.write_tag(Tag::ModelPixelScaleTag, &[x_per_col, -y_per_row, 0.0][..])?;
            image.write_tag(Tag::ModelTiepointTag, &[0.0, 0.0, 0.0, x, y, 0.0][..])?;
        } else {
            let matrix =
                [[x_per_col, x_per_row, 0.0, x], [y_per_col, y_per_row, 0.0, y], [0.0; 4], [0.0, 0.0, 0.0, 1.0]];
            image.write_tag(Tag::ModelTransformationTag, matrix.as_flattened())?;
        }
    }
    let keys = frame.crs.as_deref().map(Crs::to_keys).unwrap_or_default();
    if !keys.directory.is_empty() {
        image.write_tag(Tag::GeoKeyDirectoryTag, &keys.directory[..])?;
    }
    if !keys.doubles.is_empty() {
        image.write_tag(Tag::GeoDoubleParamsTag, &keys.doubles[..])?;
    }
    if !keys.text.is_empty() {
        // As bytes, since the crate refuses the letters beyond ASCII that GDAL writes into names.
        let entry = image.write_entry_bytes(Type::ASCII, format!("{}\0", keys.text).as_bytes())?;
        image.extend_from(&tiff::Directory::from_iter([(Tag::GeoAsciiParamsTag, entry)]));
    }
    Ok(())
}
