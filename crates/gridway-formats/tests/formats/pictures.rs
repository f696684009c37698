//! Images and ROS maps.

use gridway_formats::Reader;
use image::{ImageFormat, RgbaImage};

use crate::shown;

pub fn encoded(image: impl Into<image::DynamicImage>, format: ImageFormat) -> Vec<u8> {
    let mut bytes = std::io::Cursor::new(Vec::new());
    image.into().write_to(&mut bytes, format).unwrap();
    bytes.into_inner()
}

#[test]
fn dark_is_wall_and_clear_lies_on_white() {
    let pixels = [[0, 0, 0, 255], [0, 0, 0, 0], [150, 150, 150, 255], [255, 0, 0, 255]];
    let png = encoded(RgbaImage::from_raw(4, 1, pixels.concat()).unwrap(), ImageFormat::Png);
    let read = |reader: Reader| shown(reader.map_from_bytes("plan.jpg", png.clone()).unwrap().map());
    assert_eq!(read(Reader::new()), "# 1 1 #");
    assert_eq!(read(Reader::new().threshold(200).legend("#FF0000=door:3".parse().unwrap())), "# 1 # 3");
    assert_eq!(shown(Reader::new().map_from_bytes("m", "P2\n# a remark\n2 1\n15\n3 12\n").unwrap().map()), "# 1");
}

#[test]
fn a_truncated_jpeg_is_not_read_as_floor() {
    let image = image::GrayImage::from_fn(64, 64, |x, _| [if x < 32 { 0 } else { 255 }].into());
    let jpeg = encoded(image, ImageFormat::Jpeg);
    assert_eq!(Reader::new().map_from_bytes("m", jpeg.clone()).unwrap().map().open_cells(), 64 * 32);
    assert!(Reader::new().map_from_bytes("m", &jpeg[..jpeg.len() - 20]).unwrap_err().to_string().contains("truncated"));
}

#[test]
fn ros_maps_follow_their_thresholds_and_origin() {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("m.pgm"), b"P5\n3 1\n255\n\x00\xcd\xfe").unwrap();
    let read = |reader: Reader, settings: &str| {
        let yaml = format!(
            "image: m.pgm\nresolution: 0.5\norigin: [2, 3, 1.5707963267948966]\noccupied_thresh: 0.65\n{settings}"
        );
        std::fs::write(folder.path().join("m.yaml"), yaml).unwrap();
        reader.map(folder.path().join("m.yaml")).unwrap()
    };
    let usual = read(Reader::new(), "free_thresh: 0.196");
    assert_eq!(
        (shown(usual.map()).as_str(), usual.warnings().len(), usual.frame().cell_size(0)),
        ("# # 1", 0, (0.5, 0.5))
    );
    assert_eq!(usual.frame().cell_at(1.75, 4.25), Some((0, 2).into()));
    assert_eq!(shown(read(Reader::new().unknown_free(true), "free_thresh: 0.196").map()), "# 1 1");
    assert_eq!(shown(read(Reader::new(), "free_thresh: 0.196\nnegate: true").map()), "1 # #");
    assert!(read(Reader::new(), "free_thresh: 0.25").warnings()[0].contains("free_thresh"));
}
