//! A map in characters. Each thing has a character of its own, so the drawing reads without colour too.

use std::fmt::Write;

use anstyle::{AnsiColor, Color, Style};
use gridway::Cell;

use crate::{Answer, Scene, number};

/// The size of a terminal, in characters.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Screen {
    /// Its columns.
    pub width: usize,
    /// Its rows.
    pub height: usize,
}

#[derive(Clone, Copy, PartialEq)]
struct Glyph {
    symbol: char,
    style: Style,
    /// What the key under the drawing calls it.
    name: &'static str,
}

const fn glyph(symbol: char, colour: AnsiColor, name: &'static str) -> Glyph {
    Glyph { symbol, style: colour.on_default().bold(), name }
}

const GREY: Color = Color::Ansi(AnsiColor::BrightBlack);
const WALL: Glyph = Glyph { symbol: '#', style: GREY.on_default().bg_color(Some(GREY)), name: "" };
const FLOOR: Glyph = Glyph { symbol: '.', style: Style::new().dimmed(), name: "" };
const DOOR: Glyph = glyph('+', AnsiColor::Yellow, "door");
const HAZARD: Glyph = glyph('~', AnsiColor::Magenta, "hazard");
const FIRE: Glyph = glyph('*', AnsiColor::BrightRed, "fire");
const BURNT: Glyph = Glyph { symbol: '^', style: AnsiColor::Red.on_default(), name: "reached" };
const WAY: Glyph = glyph('o', AnsiColor::BrightGreen, "way");
const CROSSED: Glyph = glyph('!', AnsiColor::BrightMagenta, "hazard crossed");
const OPENED: Glyph = glyph('/', AnsiColor::BrightYellow, "door opened");
const START: Glyph = glyph('@', AnsiColor::BrightCyan, "start");
const TRAPPED: Glyph = glyph('X', AnsiColor::BrightYellow, "does not get out");
const GOAL: Glyph = glyph('E', AnsiColor::BrightGreen, "exit");

/// The scene with a key under it, in ANSI colours, or `None` if it does not fit on the screen.
///
/// An escape shows the hazard as it stands when the last person gets out.
pub fn draw(scene: &Scene<'_>, screen: Screen) -> Option<String> {
    let (rows, cols) = (scene.map.rows(), scene.map.cols());
    if cols > screen.width || rows + 2 > screen.height {
        return None;
    }
    let (glyphs, moment) = glyphs(scene);
    let mut text = String::new();
    for row in glyphs.chunks(cols) {
        for run in row.chunk_by(|a, b| a.style == b.style) {
            let (style, symbols) = (run[0].style, run.iter().map(|glyph| glyph.symbol).collect::<String>());
            let _ = write!(text, "{style}{symbols}{style:#}");
        }
        text.push('\n');
    }
    let entry = |Glyph { symbol, style, name }: Glyph| {
        let when = if symbol == BURNT.symbol { format!(" by the hazard at {}", number(moment)) } else { String::new() };
        format!("{style}{symbol}{style:#} {name}{when}")
    };
    let keyed = [START, TRAPPED, GOAL, WAY, DOOR, OPENED, HAZARD, CROSSED, FIRE, BURNT];
    let key: Vec<String> = keyed.into_iter().filter(|glyph| glyphs.contains(glyph)).map(entry).collect();
    Some(text + &key.join("   ") + "\n")
}

fn glyphs(scene: &Scene<'_>) -> (Vec<Glyph>, f64) {
    let map = scene.map;
    let (arrival, moment) = match &scene.answer {
        Answer::Escape { people, arrival, depart, .. } => {
            let longest = people.iter().filter_map(|person| person.time).reduce(f64::max);
            // If no one gets out, show the hazard as it reaches the last of them.
            let reached = people.iter().filter_map(|person| arrival.get(person.start));
            let caught = reached.filter(|time| time.is_finite()).fold(*depart, f64::max);
            (Some(arrival), longest.map_or(caught, |time| depart + time))
        }
        _ => (None, 0.0),
    };
    let ground = |cell: Cell| match map.get(cell).expect("a cell of the map") {
        terrain if terrain.is_fire() => FIRE,
        _ if !map.is_open(cell) => WALL,
        terrain if terrain.is_hazard() => HAZARD,
        _ if arrival.is_some_and(|times| times.get(cell) <= Some(moment)) => BURNT,
        terrain if terrain.is_door() => DOOR,
        terrain if terrain.cost() >= 1.5 => {
            Glyph { symbol: char::from(b'0' + terrain.cost().round().min(9.0) as u8), ..FLOOR }
        }
        _ => FLOOR,
    };
    let mut glyphs: Vec<Glyph> =
        (0..map.rows()).flat_map(|row| (0..map.cols()).map(move |col| Cell::new(row, col))).map(ground).collect();
    let mut put = |cell: Cell, glyph: Glyph| glyphs[cell.row * map.cols() + cell.col] = glyph;
    for &cell in scene.paths().into_iter().flatten() {
        put(cell, if [HAZARD, FIRE].contains(&ground(cell)) { CROSSED } else { WAY });
    }
    scene.opened_doors().into_iter().for_each(|cell| put(cell, OPENED));
    scene.goals.cells().for_each(|cell| put(cell, GOAL));
    scene.starts.cells().for_each(|cell| put(cell, START));
    scene.trapped().into_iter().for_each(|cell| put(cell, TRAPPED));
    (glyphs, moment)
}
