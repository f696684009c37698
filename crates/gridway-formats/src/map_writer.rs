//! Writing a map in the formats that hold kinds of cells, not numbers.

use std::path::Path;

use gridway::{Cell, Map, Terrain};
use image::ImageFormat;

use crate::fault;
use crate::fault::Result;
use crate::frame::Frame;
use crate::sink::{Sink, write_bytes};
use crate::source::extension;

/// A map with the places to draw on it.
#[derive(Clone, Copy)]
pub struct Drawing<'a> {
    /// The map.
    pub map: &'a Map<'a>,
    /// Its people.
    pub people: &'a [Cell],
    /// Its exits.
    pub exits: &'a [Cell],
}

/// Whether a name has one of the endings that [`write_map`] writes.
pub fn is_map_name(name: &Path) -> bool {
    matches!(extension(name).as_str(), "txt" | "map" | "pgm" | "png" | "yaml" | "yml")
}

/// Writes a map with its people and exits as text, or its walls and floor as a MovingAI map, an image or a ROS map.
///
/// # Errors
/// If the format cannot hold a cell's cost, or writing fails.
pub fn write_map(sink: &mut dyn Sink, path: &Path, drawing: &Drawing<'_>, frame: &Frame) -> Result<()> {
    let Drawing { map, people, exits } = *drawing;
    let (rows, cols, ending) = (map.rows(), map.cols(), extension(path));
    let symbols = (0..rows * cols).map(|index| {
        let cell = Cell::new(index / cols, index % cols);
        let terrain = map.get(cell).expect("a cell of the map");
        let lost =
            || fault!("the cost {} at {cell} cannot be written as .{ending}; write .tif or .npy", terrain.cost());
        symbol(terrain)
            .filter(|symbol| ending == "txt" || !symbol.is_ascii_digit())
            .ok_or_else(|| lost().in_file(path.display()))
    });
    let mut symbols: Vec<u8> = symbols.collect::<Result<_>>()?;
    let as_two = |symbols: &[u8], wall: u8, floor: u8| {
        symbols.iter().map(|&s| if s == b'#' { wall } else { floor }).collect::<Vec<_>>()
    };
    let lines = |symbols: &[u8]| symbols.chunks(cols).flat_map(|row| [row, b"\n"].concat()).collect::<Vec<u8>>();
    let pgm = |symbols: &[u8]| [format!("P5\n{cols} {rows}\n255\n").into_bytes(), as_two(symbols, 0, 254)].concat();
    let content = match ending.as_str() {
        "txt" => {
            for (cells, mark) in [(people, b'@'), (exits, b'E')] {
                cells.iter().for_each(|cell| symbols[cell.row * cols + cell.col] = mark);
            }
            lines(&symbols)
        }
        "map" => [
            format!("type octile\nheight {rows}\nwidth {cols}\nmap\n").into_bytes(),
            lines(&as_two(&symbols, b'@', b'.')),
        ]
        .concat(),
        "pgm" => pgm(&symbols),
        "png" => {
            let (image, mut bytes) = (
                image::GrayImage::from_raw(cols as u32, rows as u32, as_two(&symbols, 0, 255)),
                std::io::Cursor::new(Vec::new()),
            );
            image
                .expect("a pixel for each cell")
                .write_to(&mut bytes, ImageFormat::Png)
                .map_err(|error| fault!("{error}"))?;
            bytes.into_inner()
        }
        _ => {
            let image = path.with_extension("pgm");
            write_bytes(sink, &image, &pgm(&symbols))?;
            ros_settings(&image, frame).map_err(|error| error.in_file(path.display()))?.into_bytes()
        }
    };
    write_bytes(sink, path, &content)
}

fn symbol(terrain: Terrain) -> Option<u8> {
    let kinds = [
        (Terrain::WALL, b'#'),
        (Terrain::FLOOR, b'.'),
        (Terrain::DOOR, b'+'),
        (Terrain::HAZARD, b'~'),
        (Terrain::FIRE, b'*'),
    ];
    let digits = (2..=9).map(|cost| (Terrain::FLOOR.with_cost(cost.into()), b'0' + cost));
    kinds.into_iter().chain(digits).find(|kind| kind.0 == terrain).map(|kind| kind.1)
}

fn ros_settings(image: &Path, frame: &Frame) -> Result<String> {
    let (rows, (size, height)) = (frame.rows() as f64, frame.cell_size(0));
    let [x, x_col, x_row, y, y_col, y_row] = frame.transform().unwrap_or([0.0, 1.0, 0.0, rows, 0.0, -1.0]);
    if size != height || x_col * y_row > x_row * y_col {
        return Err(fault!("a ROS map needs square cells, with row 0 at the top"));
    }
    let name = serde_json::Value::from(image.file_name().unwrap_or_default().to_string_lossy());
    let origin = [x + rows * x_row, y + rows * y_row, libm::atan2(y_col, x_col)];
    Ok(format!(
        "image: {name}\nresolution: {size}\norigin: {origin:?}\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
    ))
}
