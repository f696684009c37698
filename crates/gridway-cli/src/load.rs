//! From arguments to a map and its places.

use std::cell::RefCell;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, bail};
use gridway::{Cell, Grid, Map, Places, Workspace};
use gridway_formats::internal::{
    Disk, Fault, Mention, Notes, PlaceList, ensure_memory, read_map, read_places, read_raster,
};
use gridway_formats::{Format, Frame, Reader};

use gridway_render::{Caption, LengthUnit, TimeUnit};

use crate::args::{Cli, MapArgs, StepArgs, Walk};
use crate::output::warn;
use crate::progress::Stage;

/// A map, ready for a question.
pub struct Loaded {
    pub map: Map<'static>,
    pub frame: Frame,
    pub format: Format,
    pub name: String,
    pub people: Vec<Cell>,
    pub exits: Vec<Cell>,
    pub threads: usize,
    /// Every file read so far; none may be written over.
    pub inputs: RefCell<Vec<PathBuf>>,
    reader: Reader,
}

fn reader(cli: &Cli, args: &MapArgs) -> Result<Reader> {
    let legend = args.legend.join(",").parse().context("--legend")?;
    let mut reader = Reader::new().legend(legend).max_cells(cli.max_cells).threads(cli.threads());
    reader = reader.unknown_free(args.unknown.as_deref() == Some("free"));
    reader = args.format.into_iter().fold(reader, Reader::format);
    reader = args.band.into_iter().fold(reader, Reader::band);
    reader = args.threshold.into_iter().fold(reader, Reader::threshold);
    Ok(match args.walk {
        Some(Walk::Naismith) => reader.walk(gridway::Walk::Naismith),
        Some(Walk::Tobler) => reader.walk(gridway::Walk::Tobler),
        None => reader,
    })
}

impl Loaded {
    pub fn new(cli: &Cli, args: &MapArgs, steps: &StepArgs) -> Result<Self> {
        let reader = reader(cli, args)?;
        let mut notes = Notes::default();
        let file = Stage::during("reading", || read_map(&reader, &Disk, &args.path, &mut notes))
            .map_err(|fault| anyhow!(worded(&fault)))?;
        let name =
            if args.path == Path::new("-") { "standard input".to_owned() } else { args.path.display().to_string() };
        let (frame, format, people, exits) =
            (file.frame().clone(), file.format(), file.people().into(), file.exits().into());
        let inputs = RefCell::new([&notes.inputs[..], &["/dev/stdin".into()]].concat());
        notes.warnings.iter().map(worded).for_each(warn);
        let loaded =
            Self { map: file.into_map(), frame, format, name, people, exits, threads: cli.threads(), inputs, reader };
        loaded.with_options(args, steps)
    }

    fn with_options(mut self, args: &MapArgs, steps: &StepArgs) -> Result<Self> {
        let name = self.name.clone();
        let of_map = |error| explain(&name, error);
        let of_file = |path: &Path, error| explain(&path.display().to_string(), error);
        self.map = self.map.with_rules(steps.rules(self.format.rules())).map_err(of_map)?;
        if let Some(path) = &args.friction {
            let grid = self.raster(path)?;
            self.map = self.map.with_friction(grid).map_err(|error| of_file(path, error))?;
        }
        if let Some(path) = &args.slowdown {
            let grid = self.raster(path)?;
            self.map = self.map.with_slowdown(grid).map_err(|error| of_file(path, error))?;
        }
        for (layer, path) in &args.layer {
            let grid = self.raster(path)?;
            self.map = self.map.with_layer(layer, grid).map_err(|error| of_file(path, error))?;
        }
        self.map = args.radius.into_iter().try_fold(self.map, Map::with_radius).map_err(of_map)?;
        self.map = args.near.into_iter().try_fold(self.map, Map::with_near).map_err(of_map)?;
        Ok(self)
    }

    fn note(&self, notes: Notes) {
        notes.warnings.iter().map(worded).for_each(warn);
        self.inputs.borrow_mut().extend(notes.inputs);
    }

    /// A raster on the map's grid.
    pub fn raster(&self, path: &Path) -> Result<Grid<'static>> {
        let mut notes = Notes::default();
        let raster = Stage::during("reading", || read_raster(&self.reader, &Disk, path, Some(&self.frame), &mut notes))
            .map_err(|fault| anyhow!(worded(&fault)))?;
        self.note(notes);
        Ok(raster.into_grid())
    }

    /// The words and units for a picture of this map.
    pub fn caption(&self, question: &str, summary: String) -> Caption {
        let name = Path::new(&self.name).file_name().unwrap_or_default().to_string_lossy();
        let times = if self.map.heights().is_some() { TimeUnit::Seconds } else { TimeUnit::Plain };
        let in_metres = self.frame.crs().is_some() || self.format == Format::Ros;
        let lengths = if in_metres { LengthUnit::Metres } else { LengthUnit::Cells };
        let quantity = if self.format == Format::Text { "ticks" } else { "seconds" }.to_owned();
        Caption { title: format!("{question}: {name}"), summary, quantity, times, lengths }
    }

    /// Runs a query that takes about so many bytes for each cell, with a progress bar.
    pub fn solve<T>(&self, bytes: usize, query: impl FnOnce(&mut Workspace) -> Result<T, gridway::Error>) -> Result<T> {
        ensure_memory(self.map.rows() * self.map.cols(), bytes).map_err(|error| error.in_file(&self.name))?;
        let stage = Stage::new("searching");
        query(&mut stage.follow(Workspace::new().threads(self.threads))).map_err(|error| explain(&self.name, error))
    }

    /// The places of `--from`, or else the map's people; there may be none.
    pub fn given_people(&self, from: &[String]) -> Result<Vec<PlaceList>> {
        if from.is_empty() && !self.people.is_empty() {
            return Ok(vec![PlaceList { places: self.people[..].into(), ..PlaceList::default() }]);
        }
        self.lists("--from", from)
    }

    /// The same, where there must be some.
    pub fn starts(&self, from: &[String]) -> Result<Vec<PlaceList>> {
        if from.is_empty() && self.people.is_empty() {
            bail!("{}: the map has no person; give one with --from ROW,COL", self.name);
        }
        self.given_people(from)
    }

    /// The places of `--to`, or else the map's exits, or else the edge of a text map.
    pub fn goals(&self, to: &[String]) -> Result<Places> {
        match to {
            [_, ..] => Ok(joined(&self.lists("--to", to)?)),
            [] if !self.exits.is_empty() => Ok(self.exits[..].into()),
            [] if self.format == Format::Text => Ok(Places::edge()),
            [] => bail!("{}: the map has no exit; give one with --to, or --to edge if its border is safe", self.name),
        }
    }

    fn lists(&self, option: &str, texts: &[String]) -> Result<Vec<PlaceList>> {
        let read = |text: &String| {
            let mut notes = Notes::default();
            let list = read_places(&self.reader, &Disk, text, &self.map, &self.frame, &mut notes);
            let list =
                list.map_err(|fault| anyhow!(worded(&fault.in_file(format_args!("{}: {option} {text}", self.name)))))?;
            self.note(notes);
            Ok(list)
        };
        texts.iter().map(read).collect()
    }
}

/// A fault in the words of the command line.
fn worded(fault: &Fault) -> String {
    fault.worded(&|mention: &Mention| {
        let flag = format!("--{}", mention.option.replace('_', "-"));
        match &mention.value {
            Some(value) => format!("{flag} {value}"),
            None => flag,
        }
    })
}

pub fn joined(lists: &[PlaceList]) -> Places {
    let mut places = Places::new();
    for list in lists {
        places.append(&list.places);
    }
    places
}

/// An error of the engine in the words of the command line.
pub fn explain(file: &str, error: gridway::Error) -> anyhow::Error {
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
