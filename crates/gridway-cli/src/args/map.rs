//! The options that all questions share: the map, the rules of movement, and how the answer is shown.

use std::path::PathBuf;

use clap::{Args, ValueEnum};

#[derive(Args)]
pub struct MapArgs {
    /// The map; - is standard input
    #[arg(value_name = "MAP")]
    pub path: PathBuf,
    /// What symbols, values or colours mean, as in 'X=wall,w=2.5,D=door:5'; or jailbreak, forest, fire or fire-maze
    #[arg(long, value_name = "KEY=ROLE,...", allow_hyphen_values = true, help_heading = "Reading the map")]
    pub legend: Vec<String>,
}

#[derive(Args)]
#[command(next_help_heading = "Places")]
pub struct PlaceArgs {
    /// A start, in place of the map's @: ROW,COL or edge; may be repeated
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
    pub from: Vec<String>,
    /// A goal or exit, in place of the map's E; as for --from
    #[arg(long, value_name = "PLACE", allow_hyphen_values = true)]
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
