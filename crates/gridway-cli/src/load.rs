//! From arguments to a map and its places.

use anyhow::{Result, anyhow, bail};
use gridway::{Map, Places, Rules, Workspace};
use gridway_formats::Reader;

use crate::args::{Cli, MapArgs, StepArgs};
use crate::output::warn;

/// A map, ready for a question.
pub struct Loaded {
    pub map: Map<'static>,
    name: String,
    people: Places,
    exits: Places,
    threads: usize,
}

impl Loaded {
    pub fn new(cli: &Cli, args: &MapArgs, steps: &StepArgs) -> Result<Self> {
        let file = Reader::new(args.legend.join(",").parse()?, cli.max_cells).map(&args.path)?;
        let name = args.path.display().to_string();
        file.warnings.iter().for_each(|warning| warn(format_args!("{name}: {warning}")));
        let map = file.map.with_rules(steps.rules(Rules::new())).map_err(|error| explain(&name, error))?;
        Ok(Self { map, name, people: file.people.into(), exits: file.exits.into(), threads: cli.threads() })
    }

    pub fn is_text(&self) -> bool {
        true
    }

    pub fn workspace(&self) -> Workspace {
        Workspace::new().threads(self.threads)
    }

    /// The places of `--from`, or else the map's people.
    pub fn starts(&self, from: &[String]) -> Result<Places> {
        if from.is_empty() && self.people.is_empty() {
            bail!("{}: the map has no person; give one with --from ROW,COL", self.name);
        }
        if from.is_empty() { Ok(self.people.clone()) } else { self.places(from) }
    }

    /// The places of `--to`, or else the map's exits, or else the edge of a text map.
    pub fn goals(&self, to: &[String]) -> Result<Places> {
        match to {
            [] if self.exits.is_empty() => Ok(Places::edge()),
            [] => Ok(self.exits.clone()),
            _ => self.places(to),
        }
    }

    pub fn places(&self, texts: &[String]) -> Result<Places> {
        let mut places = Places::new();
        for text in texts {
            match text.split_once(',') {
                Some((row, col)) => places.push((row.parse::<usize>()?, col.parse::<usize>()?)),
                None if text == "edge" => places.append(Places::edge()),
                None => bail!("{}: {text} is not ROW,COL or edge", self.name),
            }
        }
        Ok(places)
    }

    /// An error of the engine in the words of the command line.
    pub fn explain(&self, error: gridway::Error) -> anyhow::Error {
        explain(&self.name, error)
    }
}

fn explain(file: &str, error: gridway::Error) -> anyhow::Error {
    match error {
        gridway::Error::Argument { name: "starts" | "people" | "sources", reason, .. } => anyhow!("--from: {reason}"),
        gridway::Error::Argument { name: "goals" | "exits" | "targets", reason, .. } => anyhow!("--to: {reason}"),
        gridway::Error::Argument { name: "map", reason, .. } => anyhow!("{file}: {reason}"),
        gridway::Error::Argument { name, reason, .. } => anyhow!("--{}: {reason}", name.replace('_', "-")),
        gridway::Error::Fraction { .. } => anyhow!("{file}: {error} in --minimize"),
        gridway::Error::OnWall { by_radius: true, .. } => anyhow!("{file}: {error}; move it, or lower --radius"),
        _ => anyhow!("{file}: {error}"),
    }
}
