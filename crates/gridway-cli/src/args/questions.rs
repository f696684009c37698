//! The options of the four questions.

use std::time::Duration;

use clap::Args;

use super::{MapArgs, PlaceArgs, ShowArgs, StepArgs};

/// What all four questions take.
#[derive(Args)]
pub struct QuestionArgs {
    #[command(flatten)]
    pub places: PlaceArgs,
    #[command(flatten)]
    pub steps: StepArgs,
    #[command(flatten)]
    pub show: ShowArgs,
}

#[derive(Args)]
pub struct RouteArgs {
    #[command(flatten)]
    pub map: MapArgs,
    /// Ranks, the weightiest first, from hazard, near, doors, steps, cost and the names of layers [default:
    /// hazard,near,cost; cost on a map without hazards]
    #[arg(long, value_name = "RANK,...", value_delimiter = ',')]
    pub minimize: Vec<String>,
    #[command(flatten)]
    pub common: QuestionArgs,
}

#[derive(Args)]
pub struct EscapeArgs {
    #[command(flatten)]
    pub map: MapArgs,
    /// What a step's cost is divided by to give its time
    #[arg(long, default_value_t = 1.0, allow_negative_numbers = true)]
    pub speed: f64,
    /// The length that fire spreads in a unit of time
    #[arg(long, value_name = "SPEED", default_value_t = 1.0, allow_negative_numbers = true)]
    pub fire_speed: f64,
    /// When people leave: seconds or ticks, or with s, min or h
    #[arg(long, value_name = "TIME", default_value = "0", value_parser = seconds, allow_hyphen_values = true)]
    pub depart: f64,
    /// How far ahead of the hazard people must stay; as for --depart
    #[arg(long, value_name = "TIME", default_value = "0", value_parser = seconds, allow_hyphen_values = true)]
    pub margin: f64,
    #[command(flatten)]
    pub common: QuestionArgs,
}

#[derive(Args)]
pub struct ConnectArgs {
    #[command(flatten)]
    pub map: MapArgs,
    /// What is paid for: doors at their cost, or every cell at its cost [default: doors on text maps, else cost]
    #[arg(long, value_name = "RANK", value_parser = ["doors", "cost"])]
    pub minimize: Option<String>,
    /// Link the people to one another, not to an exit
    #[arg(long, conflicts_with = "to")]
    pub no_exit: bool,
    /// How long to look for a proof before giving the best network so far
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = duration)]
    pub time_limit: Duration,
    #[command(flatten)]
    pub common: QuestionArgs,
}

#[derive(Args)]
pub struct FieldArgs {
    #[command(flatten)]
    pub map: MapArgs,
    /// What is added up: hazard, near, doors, steps, cost or the name of a layer
    #[arg(long, value_name = "RANK", default_value = "cost")]
    pub minimize: String,
    /// Leave dearer cells unreached
    #[arg(long, value_name = "COST", allow_negative_numbers = true)]
    pub max_cost: Option<f64>,
    #[command(flatten)]
    pub common: QuestionArgs,
}

pub const TIME_UNITS: [(&str, f64); 3] = [("s", 1.0), ("min", 60.0), ("h", 3600.0)];

fn seconds(text: &str) -> Result<f64, &'static str> {
    let split = |&(unit, scale): &(&str, f64)| Some((text.strip_suffix(unit)?, scale));
    let (number, scale) = TIME_UNITS.iter().find_map(split).unwrap_or((text, 1.0));
    let seconds = number.trim().parse::<f64>().ok().map(|number| number * scale);
    seconds
        .filter(|seconds| seconds.is_finite())
        .ok_or("give a number, alone or with s, min or h, such as 90 or 1.5min")
}

pub fn duration(text: &str) -> Result<Duration, &'static str> {
    Duration::try_from_secs_f64(seconds(text)?.min(1e9)).map_err(|_| "a duration cannot be negative")
}
