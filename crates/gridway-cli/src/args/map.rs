//! The options that all questions share: the map, the rules of movement, and how the answer is shown.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

const READING: &str = "Reading the map";

#[derive(Args, Default)]
pub struct MapArgs {
    /// The map: text, GeoTIFF, ESRI ASCII, .npy, CSV, PNG, PGM, JPEG, ROS YAML or MovingAI; - is standard input
    #[arg(value_name = "MAP")]
    pub path: PathBuf,
    /// text, geotiff, asc, npy, csv, image, ros or movingai [default: found from the content]
    #[arg(long, help_heading = READING)]
    pub format: Option<gridway_formats::Format>,
    /// What symbols, values or colours mean, as in 'X=wall,D=door:5', '41..43=2.5' or '#ff0000=fire'; or jailbreak,
    /// forest, fire or fire-maze
    #[arg(long, value_name = "KEY=ROLE,...", allow_hyphen_values = true, help_heading = READING)]
    pub legend: Vec<String>,
    /// The band of a file that has several, from 1
    #[arg(long, value_name = "N", help_heading = READING)]
    pub band: Option<usize>,
    /// The grey from which a pixel is floor: 0 to 255, or a share such as 0.5 [default: 128]
    #[arg(long, value_name = "GREY", value_parser = grey, help_heading = READING)]
    pub threshold: Option<u8>,
    /// What the unknown cells of a ROS map are [default: wall]
    #[arg(long, value_name = "ROLE", value_parser = ["wall", "free"], help_heading = READING)]
    pub unknown: Option<String>,
    /// Read the map as heights in metres; a step then costs its walking time in seconds
    #[arg(long, value_name = "RULE", help_heading = READING)]
    pub walk: Option<Walk>,
    /// A raster of seconds to add for each metre
    #[arg(long, value_name = "FILE", help_heading = READING)]
    pub friction: Option<PathBuf>,
    /// A raster of factors, above 0, that multiply the time
    #[arg(long, value_name = "FILE", help_heading = READING)]
    pub slowdown: Option<PathBuf>,
    /// A raster that --minimize can name; may be repeated
    #[arg(long, value_name = "NAME=FILE", value_parser = layer, help_heading = READING)]
    pub layer: Vec<(String, PathBuf)>,
    /// Close every cell within this length of a wall
    #[arg(long, value_name = "LENGTH", allow_negative_numbers = true, help_heading = READING)]
    pub radius: Option<f64>,
    /// Count as near the cells within this length of a hazard [default: those that share a side]
    #[arg(long, value_name = "LENGTH", allow_negative_numbers = true, help_heading = READING)]
    pub near: Option<f64>,
}

#[derive(Args)]
#[command(next_help_heading = "Places")]
pub struct PlaceArgs {
    /// A start, in place of the map's @: ROW,COL, xy:X,Y, edge, or a CSV, GeoJSON or raster; may be repeated
    #[arg(long, value_name = "PLACE", value_parser = place, allow_hyphen_values = true)]
    pub from: Vec<String>,
    /// A goal or exit, in place of the map's E; as for --from
    #[arg(long, value_name = "PLACE", value_parser = place, allow_hyphen_values = true)]
    pub to: Vec<String>,
}

#[derive(Args, Default)]
#[command(next_help_heading = "Steps")]
pub struct StepArgs {
    /// The neighbours that a step can reach [default: 4 on text maps, else 8]
    #[arg(long)]
    pub moves: Option<Moves>,
    /// Whose cost a step pays [default: mean on numeric rasters, else enter]
    #[arg(long)]
    pub charge: Option<Charge>,
    /// How many of a diagonal's two side cells must be open: both, one or none [default: forbid]
    #[arg(long)]
    pub corners: Option<Corners>,
    /// The length of a diagonal in cells, from 1 to 2 [default: geometric]
    #[arg(long, value_name = "LENGTH", value_parser = diagonal)]
    pub diagonal: Option<Diagonal>,
}

#[derive(Args)]
#[command(next_help_heading = "Output")]
pub struct ShowArgs {
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
    /// When to draw the map; auto draws it on a terminal that it fits
    #[arg(long, value_name = "WHEN", default_value = "auto")]
    pub draw: When,
    /// Draw the answer as .png, .svg or a page to explore, .html
    #[arg(long, value_name = "FILE")]
    pub picture: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum Moves {
    #[value(name = "4")]
    Four,
    #[value(name = "8")]
    Eight,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Charge {
    Enter,
    Mean,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Corners {
    Forbid,
    Cut,
    Squeeze,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum Walk {
    Naismith,
    Tobler,
}

#[derive(Clone, Copy, ValueEnum)]
pub enum When {
    Auto,
    Always,
    Never,
}

#[derive(Clone, Copy)]
pub enum Diagonal {
    Geometric,
    Cells(f64),
}

fn diagonal(text: &str) -> Result<Diagonal, &'static str> {
    match text {
        "geometric" => Ok(Diagonal::Geometric),
        _ => text.parse().map(Diagonal::Cells).map_err(|_| "give a number from 1 to 2, or geometric"),
    }
}

fn grey(text: &str) -> Result<u8, &'static str> {
    let share = text.parse::<f64>().ok().filter(|share| (0.0..=1.0).contains(share));
    text.parse()
        .ok()
        .or(share.map(|share| (share * 255.0).round() as u8))
        .ok_or("give 0 to 255, or a share such as 0.5")
}

fn layer(text: &str) -> Result<(String, PathBuf), &'static str> {
    let parts = text.split_once('=').filter(|(name, _)| !name.contains(','));
    parts.map(|(name, file)| (name.to_owned(), file.into())).ok_or("give NAME=FILE, with no comma in the name")
}

/// A place may start with a minus sign, but another option is no place.
fn place(text: &str) -> Result<String, &'static str> {
    if text.starts_with("--") { Err("a place is missing before this option") } else { Ok(text.to_owned()) }
}

impl StepArgs {
    /// The rules of a format with these options over them.
    pub fn rules(&self, mut rules: gridway::Rules) -> gridway::Rules {
        rules = match self.moves {
            Some(Moves::Four) => rules.moves(gridway::Moves::Four),
            Some(Moves::Eight) => rules.moves(gridway::Moves::Eight),
            None => rules,
        };
        rules = match self.charge {
            Some(Charge::Enter) => rules.charge(gridway::Charge::Enter),
            Some(Charge::Mean) => rules.charge(gridway::Charge::Mean),
            None => rules,
        };
        rules = match self.corners {
            Some(Corners::Forbid) | None => rules.corners(gridway::Corners::Forbid),
            Some(Corners::Cut) => rules.corners(gridway::Corners::Cut),
            Some(Corners::Squeeze) => rules.corners(gridway::Corners::Squeeze),
        };
        if let Some(Diagonal::Cells(length)) = self.diagonal { rules.diagonal(length) } else { rules }
    }
}
