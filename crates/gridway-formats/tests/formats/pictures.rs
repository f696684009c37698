//! Images and ROS maps.

use gridway_formats::internal::{Fault, Memory, Notes, read_map};
use gridway_formats::{MapFile, Reader};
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

/// Reads a ROS map of two cells, with more YAML behind its settings.
fn ros_map_with(more: &str) -> Result<MapFile, Fault> {
    let settings = "image: ./m.pgm\nresolution: &one 1\norigin: [0, 0, 0]\noccupied_thresh: *one\nfree_thresh: 0.1\n";
    let mut store = Memory::default();
    store.insert("m.pgm", b"P2 2 1 255 0 254".to_vec());
    store.insert("m.yaml", format!("{settings}{more}").into_bytes());
    read_map(&Reader::new(), &store, "m.yaml".as_ref(), &mut Notes::default())
}

fn is_too_much_yaml(more: &str) -> bool {
    ros_map_with(more).is_err_and(|fault| fault.to_string().contains("too long or too deeply nested"))
}

#[test]
fn harmless_aliases_are_read() {
    let file = ros_map_with("docks: &docks [[1, 2], [3, 4]]\nchargers: *docks\nall: [*docks, *docks]\n").unwrap();
    assert_eq!(shown(file.map()), "# 1");
}

#[test]
fn aliases_that_multiply_are_refused_behind_a_quoted_hash_too() {
    for key in ["", "#"] {
        let mut lines = vec![format!("\"{key}0\": &a0 [x, x, x, x, x, x, x, x, x]")];
        for level in 1..12 {
            let aliases = vec![format!("*a{}", level - 1); 9].join(",");
            lines.push(format!("\"{key}{level}\": &a{level} [{aliases}]"));
        }
        assert!(is_too_much_yaml(&lines.join("\n")));
    }
}

#[test]
fn deep_nesting_is_refused() {
    assert!(ros_map_with(&format!("deep:\n{}x", "- ".repeat(190))).is_ok());
    assert!(is_too_much_yaml(&format!("deep:\n{}x", "- ".repeat(30_000))));
    assert!(is_too_much_yaml(&format!("{}x", "? ".repeat(30_000))));
    assert!(ros_map_with(&format!("deep: {}{}", "[".repeat(30_000), "]".repeat(30_000))).is_err());

    // Each list is shallow as it is written, and holds the one before it at its bottom.
    let mut lines = vec!["list0: &list0 x".to_owned()];
    for level in 1..10 {
        lines.push(format!("list{level}: &list{level}\n{}*list{}", "- ".repeat(100), level - 1));
    }
    assert!(is_too_much_yaml(&lines.join("\n")));
}
