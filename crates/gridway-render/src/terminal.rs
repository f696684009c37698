//! A map in characters. Each thing has a character of its own, so the drawing reads without colour too.

use std::fmt::Write;

use anstyle::{AnsiColor, Color, Style};
use gridway::{Cell, Grid, Map};

use crate::legend::MISSED_WAY_NAME;
use crate::number::number;
use crate::scene::{Answer, Scene};

/// The lines that the key and the gap under it take.
const KEY_HEIGHT: usize = 2;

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
const MISSED: Glyph = glyph(':', AnsiColor::White, MISSED_WAY_NAME);
const CROSSED: Glyph = glyph('!', AnsiColor::BrightMagenta, "hazard crossed");
const OPENED: Glyph = glyph('/', AnsiColor::BrightYellow, "door opened");
const START: Glyph = glyph('@', AnsiColor::BrightCyan, "start");
const TRAPPED: Glyph = glyph('X', AnsiColor::BrightYellow, "does not get out");
const GOAL: Glyph = glyph('E', AnsiColor::BrightGreen, "exit");

/// The glyphs that the key explains, in its order.
const KEYED: [Glyph; 11] = [START, TRAPPED, GOAL, WAY, MISSED, DOOR, OPENED, HAZARD, CROSSED, FIRE, BURNT];

/// The hazard of an escape at the moment that is drawn.
#[derive(Clone, Copy)]
struct Hazard<'a> {
    arrival: &'a Grid<'a>,
    moment: f64,
}

impl<'a> Hazard<'a> {
    fn of(answer: &Answer<'a>) -> Option<Self> {
        let &Answer::Escape { ref people, arrival, depart, ways, .. } = answer else { return None };
        let taken = people.iter().filter(|person| person.gets_out()).filter_map(|person| person.way(ways));
        if let Some(longest) = taken.map(|way| way.time).reduce(f64::max) {
            return Some(Self { arrival, moment: depart + longest });
        }
        // If no one gets out, show the hazard as it reaches the last of them.
        let caught = people.iter().filter_map(|person| arrival.get(person.start)).filter(|time| time.is_finite());
        Some(Self { arrival, moment: caught.fold(depart, f64::max) })
    }

    fn has_reached(self, cell: Cell) -> bool {
        self.arrival.get(cell).is_some_and(|time| time <= self.moment)
    }
}

impl Screen {
    /// Whether a drawing of this map fits on it.
    pub fn holds(self, map: &gridway::Map<'_>) -> bool {
        map.cols() <= self.width && map.rows() + KEY_HEIGHT <= self.height
    }
}

/// The scene with a key under it, in ANSI colours, or `None` if it does not fit on the screen.
///
/// An escape shows the hazard as it stands when the last person gets out.
pub fn draw(scene: &Scene<'_>, screen: Screen) -> Option<String> {
    if !screen.holds(scene.map) {
        return None;
    }
    let hazard = Hazard::of(&scene.answer);
    let glyphs = glyphs(scene, hazard);
    let mut text = String::new();
    for row in glyphs.chunks(scene.map.cols()) {
        for run in row.chunk_by(|a, b| a.style == b.style) {
            let style = run[0].style;
            let symbols: String = run.iter().map(|glyph| glyph.symbol).collect();
            let _ = write!(text, "{style}{symbols}{style:#}");
        }
        text.push('\n');
    }
    Some(text + &key(scene, &glyphs, hazard) + "\n")
}

fn key(scene: &Scene<'_>, drawn: &[Glyph], hazard: Option<Hazard<'_>>) -> String {
    let entry = |glyph: Glyph| {
        let Glyph { symbol, style, name } = glyph;
        let meaning = match hazard {
            Some(hazard) if glyph == BURNT => format!("{name} by the hazard at {}", number(hazard.moment)),
            _ if glyph == WAY => way_meaning(scene),
            _ => name.to_owned(),
        };
        format!("{style}{symbol}{style:#} {meaning}")
    };
    let entries: Vec<String> = KEYED.into_iter().filter(|glyph| drawn.contains(glyph)).map(entry).collect();
    entries.join("   ")
}

/// Which ways are drawn, and how many of them do not keep the deadline of their person.
fn way_meaning(scene: &Scene<'_>) -> String {
    let name = scene.way_name();
    match scene.early_deadlines().len() {
        0 => name.to_owned(),
        1 => format!("{name} (1 closes before its person's deadline)"),
        early => format!("{name} ({early} close before their people's deadlines)"),
    }
}

/// The glyph of each cell, in reading order.
fn glyphs(scene: &Scene<'_>, hazard: Option<Hazard<'_>>) -> Vec<Glyph> {
    let map = scene.map;
    let mut glyphs = Vec::with_capacity(map.rows() * map.cols());
    for row in 0..map.rows() {
        glyphs.extend((0..map.cols()).map(|col| ground(map, Cell::new(row, col), hazard)));
    }
    let mut put = |cell: Cell, glyph: Glyph| glyphs[cell.row * map.cols() + cell.col] = glyph;
    for &cell in scene.missed_paths().into_iter().flatten() {
        put(cell, MISSED);
    }
    for &cell in scene.paths().into_iter().flatten() {
        put(cell, if [HAZARD, FIRE].contains(&ground(map, cell, hazard)) { CROSSED } else { WAY });
    }
    scene.opened_doors().into_iter().for_each(|cell| put(cell, OPENED));
    scene.goals.cells().for_each(|cell| put(cell, GOAL));
    scene.starts.cells().for_each(|cell| put(cell, START));
    scene.trapped().into_iter().for_each(|cell| put(cell, TRAPPED));
    glyphs
}

fn ground(map: &Map<'_>, cell: Cell, hazard: Option<Hazard<'_>>) -> Glyph {
    let terrain = map.get(cell).expect("a cell of the map");
    let digit = terrain.cost().round().min(9.0) as u8;
    if terrain.is_fire() {
        FIRE
    } else if !map.is_open(cell) {
        WALL
    } else if terrain.is_hazard() {
        HAZARD
    } else if hazard.is_some_and(|hazard| hazard.has_reached(cell)) {
        BURNT
    } else if terrain.is_door() {
        DOOR
    } else if digit > 1 {
        Glyph { symbol: char::from(b'0' + digit), ..FLOOR }
    } else {
        FLOOR
    }
}
