//! What the symbols, values and colours of a map mean.

use std::str::FromStr;

use gridway::Terrain;

use crate::error::Error;
use crate::fault;
use crate::fault::Result;
use crate::message::excerpt;

const ALPHABETS: [(&str, &str); 5] = [
    ("jailbreak", "*=wall,#=door,$=person"),
    ("forest", "g=hazard,S=person,F=exit"),
    ("fire", "*=fire,@=person"),
    ("fire-maze", "F=fire,J=person"),
    ("fire-mazes", "F=fire,J=person"),
];

/// Meanings that add to or override the usual ones, parsed from entries with commas between them.
///
/// An entry is `KEY=ROLE`, `KEY=COST` or `KEY=ROLE:COST`, or the name of a contest problem. A key is a character, a
/// raster value, a range of them with both ends (`41..43`) or a colour (`#ff0000`). The roles are floor, wall, door,
/// person, exit, fire and hazard. A later entry overrides an earlier one.
///
/// ```
/// let legend: gridway_formats::Legend = "X=wall,w=2.5,D=door:5,41..43=2".parse()?;
/// assert!("X=wal".parse::<gridway_formats::Legend>().is_err());
/// # Ok::<(), gridway_formats::Error>(())
/// ```
#[derive(Debug, Clone, Default)]
pub struct Legend {
    pub(crate) symbols: Vec<(char, Meaning)>,
    pub(crate) ranges: Vec<(f64, f64, Meaning)>,
    pub(crate) colours: Vec<([u8; 3], Meaning)>,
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
            _ => return None,
        })
    }

    fn parse(text: &str) -> Option<Self> {
        let (role, cost) = match text.split_once(':') {
            Some((role, cost)) => (Self::role(role.trim())?, cost),
            None if Self::role(text).is_some() => return Self::role(text),
            None => (Self::of(Terrain::FLOOR), text),
        };
        let cost = cost.trim().parse().ok().filter(|cost| *cost >= 0.0)?;
        Some(Self { terrain: role.terrain.with_cost(cost), ..role })
    }
}

impl Legend {
    /// What a character of a text map means, by this legend or the usual one.
    pub(crate) fn symbol(&self, symbol: char) -> Option<Meaning> {
        if let Some(&(_, meaning)) = self.symbols.iter().rfind(|(known, _)| *known == symbol) {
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
            _ => return None,
        })
    }

    pub(crate) fn value(&self, value: f64) -> Option<Meaning> {
        self.ranges.iter().rfind(|&&(low, high, _)| (low..=high).contains(&value)).map(|entry| entry.2)
    }

    pub(crate) fn colour(&self, colour: [u8; 3]) -> Option<Meaning> {
        self.colours.iter().rfind(|entry| entry.0 == colour).map(|entry| entry.1)
    }

    fn add(&mut self, key: &str, meaning: Meaning) -> Option<()> {
        let number = |text: &str| text.trim().parse::<f64>().ok().filter(|value| !value.is_nan());
        if let Some(value) = number(key) {
            self.ranges.push((value, value, meaning));
        } else if key.chars().count() == 1 {
            self.symbols.push((key.chars().next()?, meaning));
        } else if let Some((low, high)) = key.split_once("..") {
            let (low, high) = (number(low)?, number(high)?);
            (low <= high).then(|| self.ranges.push((low, high, meaning)))?;
        } else {
            let digits = key.strip_prefix('#').filter(|d| d.len() == 6 && d.bytes().all(|b| b.is_ascii_hexdigit()))?;
            let [_, red, green, blue] = u32::from_str_radix(digits, 16).ok()?.to_be_bytes();
            self.colours.push(([red, green, blue], meaning));
        }
        Some(())
    }

    fn extend(&mut self, mut text: &str) -> Result<()> {
        while let Some(first) = text.chars().next() {
            // The first character belongs to the key whatever it is, so that `,` and `=` can be given a meaning.
            let skip = if text[first.len_utf8()..].starts_with('=') { first.len_utf8() } else { 0 };
            let (entry, rest) = text.split_at(text[skip..].find(',').map_or(text.len(), |at| skip + at));
            text = rest.strip_prefix(',').unwrap_or(rest);
            let Some(equals) = entry[skip..].find('=').map(|at| skip + at) else {
                let alphabet = ALPHABETS.iter().find(|(name, _)| *name == entry.trim());
                match alphabet {
                    Some((_, alphabet)) => self.extend(alphabet)?,
                    None if entry.trim().is_empty() => {}
                    None => {
                        let names = "jailbreak, forest, fire or fire-maze";
                        return Err(fault!("the legend entry {} is not like X=wall, nor {names}", excerpt(entry)));
                    }
                }
                continue;
            };
            let (key, value) = (if skip > 0 { &entry[..equals] } else { entry[..equals].trim() }, &entry[equals + 1..]);
            let meaning = Meaning::parse(value.trim()).ok_or_else(|| {
                fault!(
                    "in the legend entry {}, {} is not a role (floor, wall, door, person, exit, fire, hazard), a cost \
                     from 0 up, or ROLE:COST",
                    excerpt(entry),
                    excerpt(value)
                )
            })?;
            self.add(key, meaning).ok_or_else(|| {
                let kinds = "one character, a number, a range like 41..43 or a colour like #ff0000";
                fault!("in the legend entry {}, {} is not {kinds}", excerpt(entry), excerpt(key))
            })?;
        }
        Ok(())
    }
}

impl FromStr for Legend {
    type Err = Error;

    fn from_str(text: &str) -> Result<Self, Error> {
        let mut legend = Self::default();
        legend.extend(text)?;
        Ok(legend)
    }
}
