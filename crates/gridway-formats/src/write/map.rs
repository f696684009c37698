//! Writing a map in the formats that hold kinds of cells, not numbers.

use std::io::BufWriter;
use std::path::Path;

use gridway::{Cell, Map};

use crate::base::fault::Result;
use crate::content::symbols::{Symbols, symbol_of};
use crate::fault;
use crate::files::name::extension;
use crate::files::sink::{SeekWrite, Sink, write_buffered, write_bytes};
use crate::formats::{movingai, picture, ros, text};
use crate::geo::frame::Frame;
use crate::write::old_sidecars::{OldSidecars, Placement};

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

#[derive(Clone, Copy, PartialEq)]
enum MapFormat {
    Text,
    MovingAi,
    Pgm,
    Png,
    Ros,
}

impl MapFormat {
    fn of(name: &Path) -> Option<Self> {
        match extension(name).as_str() {
            "txt" => Some(Self::Text),
            "map" => Some(Self::MovingAi),
            "pgm" => Some(Self::Pgm),
            "png" => Some(Self::Png),
            "yaml" | "yml" => Some(Self::Ros),
            _ => None,
        }
    }

    /// Whether a cell that a text map has this character for may be written. A role may be lost, but not a cost.
    fn takes(self, symbol: u8) -> bool {
        self == Self::Text || !symbol.is_ascii_digit()
    }
}

/// Whether a name has one of the endings that [`write_map`] writes.
pub fn is_map_name(name: &Path) -> bool {
    MapFormat::of(name).is_some()
}

/// Writes a map with its people and exits as text, or its walls and floor as a MovingAI map, an image or a ROS map.
///
/// # Errors
/// If the name has another ending, the format cannot hold a cell's cost, or writing fails.
pub fn write_map(sink: &mut dyn Sink, name: &Path, drawing: &Drawing<'_>, frame: &Frame) -> Result<()> {
    let Some(format) = MapFormat::of(name) else {
        let mend = "give the name one of those endings";
        return Err(fault!("maps are written as .txt, .map, .png, .pgm or .yaml; {mend}").in_file(name.display()));
    };
    if drawing.map.floors() > 1 {
        return Err(fault!("a map with floors is written only as .tif, .npy or .csv").in_file(name.display()));
    }
    let mut symbols = symbols(drawing.map, format, name)?;
    match format {
        MapFormat::Text => {
            for (cells, symbol) in [(drawing.people, b'@'), (drawing.exits, b'E')] {
                for cell in cells {
                    symbols.cells[cell.row * symbols.cols + cell.col] = symbol;
                }
            }
            write_buffered(sink, name, |out| text::write(out, &symbols))
        }
        MapFormat::MovingAi => write_buffered(sink, name, |out| movingai::write(out, &symbols)),
        MapFormat::Pgm => write_image(sink, name, frame, |out| picture::write::write_pgm(out, &symbols)),
        MapFormat::Png => write_image(sink, name, frame, |out| picture::write::write_png(out, &symbols)),
        MapFormat::Ros => {
            let image = name.with_extension("pgm");
            let settings = ros::settings_for(&image, frame).map_err(|fault| fault.in_file(name.display()))?;
            write_image(sink, &image, frame, |out| picture::write::write_pgm(out, &symbols))?;
            write_bytes(sink, name, settings.as_bytes())
        }
    }
}

fn write_image(
    sink: &mut dyn Sink,
    name: &Path,
    frame: &Frame,
    fill: impl Fn(&mut BufWriter<&mut dyn SeekWrite>) -> Result<()>,
) -> Result<()> {
    let old_sidecars = OldSidecars::find(sink.existing(), name, Placement::Image, frame)?;
    write_buffered(sink, name, fill)?;
    old_sidecars.remove(sink);
    Ok(())
}

fn symbols(map: &Map<'_>, format: MapFormat, name: &Path) -> Result<Symbols> {
    let mut cells = Vec::with_capacity(map.rows() * map.cols());
    for row in 0..map.rows() {
        for col in 0..map.cols() {
            let cell = Cell::new(row, col);
            let terrain = map.get(cell).expect("a cell of the map");
            let Some(symbol) = symbol_of(terrain).filter(|&symbol| format.takes(symbol)) else {
                let cost = terrain.cost();
                let ending = extension(name);
                let fault = fault!("the cost {cost} at {cell} cannot be written as .{ending}; write .tif or .npy");
                return Err(fault.at_cell(cell).in_file(name.display()));
            };
            cells.push(symbol);
        }
    }
    Ok(Symbols { rows: map.rows(), cols: map.cols(), cells })
}
