//! What the symbols, values and colours of a map mean.

use std::str::FromStr;

use gridway::Terrain;

use crate::base::error::Error;
use crate::base::fault::Result;
use crate::base::message::excerpt;
use crate::fault;

/// Red, green and blue.
pub(crate) type Colour = [u8; 3];

/// Keys and locks are numbered from 1 to this.
const LAST_KEY: u8 = 16;

/// Meanings that add to or override the usual ones, parsed from entries with commas between them.
///
/// An entry is `KEY=ROLE`, `KEY=COST` or `KEY=ROLE:COST`, or the name of a contest problem. A key is a character, a
/// raster value, a range of them with both ends (`41..43`), a colour (`#ff0000`), or `else` for all values and colours
/// that are not listed and all characters that have no meaning. The roles are floor, wall, door, person, exit, fire,
/// hazard, stairs, shelter (which is an exit too), key1 to key16 and lock1 to lock16. A later entry overrides an earlier one.
///
/// ```
/// let legend: gridway_formats::Legend = "X=wall,w=2.5,D=door:5,41..43=2".parse()?;
/// assert!("X=wal".parse::<gridway_formats::Legend>().is_err());
/// # Ok::<(), gridway_formats::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Legend {
    pub(crate) symbols: Vec<(char, Meaning)>,
    pub(crate) ranges: Vec<ValueRange>,
    pub(crate) colours: Vec<(Colour, Meaning)>,
    /// What `else` means.
    pub(crate) otherwise: Option<Meaning>,
}

/// The raster values from `low` to `high`, both included, and what they mean.
#[derive(Debug, Clone, Copy)]
pub(crate) struct ValueRange {
    pub low: f64,
    pub high: f64,
    pub meaning: Meaning,
    /// Whether the entry gives open cells a cost, and does not merely mark walls or places.
    pub is_price: bool,
}

impl ValueRange {
    pub fn contains(&self, value: f64) -> bool {
        (self.low..=self.high).contains(&value)
    }
}

#[derive(Debug, Clone, Copy, PartialEq)]
pub(crate) struct Meaning {
    pub terrain: Terrain,
    pub place: Option<Place>,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(crate) enum Place {
    Person,
    Exit,
}

impl Meaning {
    pub const fn of(terrain: Terrain) -> Self {
        Self { terrain, place: None }
    }

    fn role(name: &str) -> Option<Self> {
        Some(match name.to_ascii_lowercase().as_str() {
            "floor" => Self::of(Terrain::FLOOR),
            "wall" => Self::of(Terrain::WALL),
            "door" => Self::of(Terrain::DOOR),
            "fire" => Self::of(Terrain::FIRE),
            "hazard" => Self::of(Terrain::HAZARD),
            "person" => Self { terrain: Terrain::FLOOR, place: Some(Place::Person) },
            "exit" => Self { terrain: Terrain::FLOOR, place: Some(Place::Exit) },
            "stairs" => Self::of(Terrain::STAIRS),
            "shelter" => Self { terrain: Terrain::SHELTER, place: Some(Place::Exit) },
            other => return Self::key_or_lock(other),
        })
    }

    fn key_or_lock(name: &str) -> Option<Self> {
        let number =
            |kind: &str| name.strip_prefix(kind)?.parse().ok().filter(|number| (1..=LAST_KEY).contains(number));
        number("key").map(Terrain::key).or_else(|| number("lock").map(Terrain::lock)).map(Self::of)
    }

    /// From `ROLE`, `COST` or `ROLE:COST`.
    fn parse(text: &str) -> Option<Self> {
        if let Some(role) = Self::role(text) {
            return Some(role);
        }
        let (role, cost) = match text.split_once(':') {
            Some((role, cost)) => (Self::role(role.trim())?, cost),
            None => (Self::of(Terrain::FLOOR), text),
        };
        let cost = cost.trim().parse().ok().filter(|cost| *cost >= 0.0)?;
        Some(Self { terrain: role.terrain.with_cost(cost), ..role })
    }
}

impl Legend {
    /// What a character of a text map means, by this legend or the usual one.
    pub(crate) fn symbol(&self, symbol: char) -> Option<Meaning> {
        if let Some(meaning) = self.listed_symbol(symbol) {
            return Some(meaning);
        }
        if let Some(digit) = symbol.to_digit(10).map(f64::from) {
            return self.value(digit).or((digit > 0.0).then(|| Meaning::of(Terrain::FLOOR.with_cost(digit))));
        }
        Meaning::role(match symbol {
            '.' | ' ' => "floor",
            '#' => "wall",
            '+' => "door",
            '@' => "person",
            'E' => "exit",
            '*' => "fire",
            '~' => "hazard",
            'H' => "stairs",
            _ => return None,
        })
    }

    /// What a character means by this legend alone.
    pub(crate) fn listed_symbol(&self, symbol: char) -> Option<Meaning> {
        self.symbols.iter().rfind(|(listed, _)| *listed == symbol).map(|&(_, meaning)| meaning)
    }

    pub(crate) fn value(&self, value: f64) -> Option<Meaning> {
        self.ranges.iter().rfind(|range| range.contains(value)).map(|range| range.meaning)
    }

    pub(crate) fn colour(&self, colour: Colour) -> Option<Meaning> {
        self.colours.iter().rfind(|(listed, _)| *listed == colour).map(|&(_, meaning)| meaning)
    }

    /// Whether it gives values their costs, which suggests that they are classes and not costs themselves.
    pub(crate) fn sets_prices(&self) -> bool {
        self.ranges.iter().any(|range| range.is_price)
    }

    /// Whether it makes stairs of any value of a raster.
    pub(crate) fn has_stairs(&self) -> bool {
        self.ranges.iter().map(|range| range.meaning).chain(self.otherwise).any(|meaning| meaning.terrain.is_stairs())
    }

    fn add_entries(&mut self, mut text: &str) -> Result<()> {
        while !text.is_empty() {
            let start = literal_key_length(text);
            let end = text[start..].find(',').map_or(text.len(), |at| start + at);
            self.add_entry(&text[..end])?;
            text = text.get(end + 1..).unwrap_or_default();
        }
        Ok(())
    }

    fn add_entry(&mut self, entry: &str) -> Result<()> {
        let (key, value) = match literal_key_length(entry) {
            0 => match entry.split_once('=') {
                Some((key, value)) => (key.trim(), value),
                None => return self.add_alphabet(entry),
            },
            length => (&entry[..length], &entry[length + 1..]),
        };
        let Some(meaning) = Meaning::parse(value.trim()) else {
            let kinds = "a role (floor, wall, door, person, exit, fire, hazard, stairs, shelter, key1 to key16, lock1 to \
                         lock16), a cost from 0 up, or ROLE:COST";
            return Err(fault!("in the legend entry {}, {} is not {kinds}", excerpt(entry), excerpt(value)));
        };
        if key.eq_ignore_ascii_case("else") {
            self.otherwise = Some(meaning);
        } else if let Some((low, high)) = parse_range(key) {
            let is_price =
                meaning == Meaning::of(Terrain::FLOOR.with_cost(meaning.terrain.cost())) && !meaning.terrain.is_wall();
            self.ranges.push(ValueRange { low, high, meaning, is_price });
        } else if let Ok(symbol) = key.parse() {
            self.symbols.push((symbol, meaning));
        } else if let Some(colour) = parse_colour(key) {
            self.colours.push((colour, meaning));
        } else {
            let kinds = "one character, a number, a range like 41..43, a colour like #ff0000 or else";
            return Err(fault!("in the legend entry {}, {} is not {kinds}", excerpt(entry), excerpt(key)));
        }
        Ok(())
    }

    /// Adds the characters of a contest problem.
    fn add_alphabet(&mut self, name: &str) -> Result<()> {
        match name.trim() {
            "" => Ok(()),
            "jailbreak" => self.add_entries("*=wall,#=door,$=person"),
            "forest" => self.add_entries("g=hazard,S=person,F=exit"),
            "fire" => self.add_entries("*=fire,@=person"),
            "fire-maze" | "fire-mazes" => self.add_entries("F=fire,J=person"),
            _ => {
                let names = "jailbreak, forest, fire or fire-maze";
                Err(fault!("the legend entry {} is not like X=wall, nor {names}", excerpt(name)))
            }
        }
    }
}

/// The bytes of a first character that `=` follows, or else 0. It is a key whatever it is, so that `,`, `=` and the
/// space can be given a meaning.
fn literal_key_length(text: &str) -> usize {
    let mut symbols = text.chars();
    match (symbols.next(), symbols.next()) {
        (Some(key), Some('=')) => key.len_utf8(),
        _ => 0,
    }
}

/// Both ends of `LOW..HIGH`, or a single number twice.
fn parse_range(key: &str) -> Option<(f64, f64)> {
    let (low, high) = key.split_once("..").unwrap_or((key, key));
    let low = low.trim().parse().ok()?;
    let high = high.trim().parse().ok()?;
    (low <= high).then_some((low, high))
}

fn parse_colour(key: &str) -> Option<Colour> {
    let digits = key.strip_prefix('#')?;
    if digits.len() != 6 || !digits.bytes().all(|digit| digit.is_ascii_hexdigit()) {
        return None;
    }
    let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
    Some([red, green, blue])
}

impl FromStr for Legend {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut legend = Self::default();
        legend.add_entries(text)?;
        Ok(legend)
    }
}
