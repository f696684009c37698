//! The parts of well-known text that Gridway needs, in the dialects of OGC and ESRI. Of WKT 2, only code and unit.

use super::Unit;
use super::description::{Datum, Description, PARAMETERS, PROJECTIONS};

/// The plain arguments of each node with this keyword, in order, with the node's depth.
fn nodes<'t>(text: &'t str, keyword: &str) -> Vec<(usize, Vec<&'t str>)> {
    let (mut found, mut open) = (Vec::new(), Vec::<Option<usize>>::new());
    let (mut start, mut quoted) = (0, false);
    for (at, symbol) in text.char_indices() {
        quoted ^= symbol == '"';
        if quoted || !matches!(symbol, '[' | ']' | ',') {
            continue;
        }
        let word = text[std::mem::replace(&mut start, at + 1)..at].trim();
        if symbol == '[' {
            open.push(word.eq_ignore_ascii_case(keyword).then_some(found.len()));
            found.extend(open[open.len() - 1].map(|_| (open.len() - 1, Vec::new())));
            continue;
        }
        if let Some(&Some(node)) = open.last().filter(|_| !word.is_empty()) {
            found[node].1.push(word.trim_matches('"'));
        }
        open.truncate(open.len().saturating_sub(usize::from(symbol == ']')));
    }
    found
}

fn first<'t>(text: &'t str, keywords: &[&str]) -> Option<(usize, Vec<&'t str>)> {
    keywords.iter().find_map(|keyword| nodes(text, keyword).into_iter().next())
}

fn number(arguments: &[&str], at: usize) -> Option<f64> {
    arguments.get(at)?.parse().ok().filter(|value: &f64| value.is_finite())
}

/// The code of the whole CRS, not of one of its parts.
pub(super) fn epsg_code(text: &str) -> Option<u16> {
    let mut codes = ["AUTHORITY", "ID"].into_iter().flat_map(|keyword| nodes(text, keyword));
    codes.find(|(depth, code)| *depth == 1 && code.first() == Some(&"EPSG"))?.1.get(1)?.parse().ok()
}

pub(super) fn read(text: &str) -> Option<Description> {
    let flat = first(text, &["PROJCS", "PROJCRS", "LOCAL_CS", "ENGCRS"]);
    let (depth, root) = flat.clone().or_else(|| first(text, &["GEOGCS", "GEOGCRS", "GEODCRS"]))?;
    let own_unit =
        nodes(text, "UNIT").into_iter().find(|unit| unit.0 == depth + 1).or_else(|| nodes(text, "LENGTHUNIT").pop());
    let unit = if flat.is_some() { Unit::Metres(number(&own_unit?.1, 1).filter(|&m| m > 0.0)?) } else { Unit::Degrees };

    let method = first(text, &["PROJECTION"]).and_then(|(_, method)| method.first().copied()).unwrap_or_default();
    let projection = PROJECTIONS.into_iter().find(|known| known.2.iter().any(|name| name.eq_ignore_ascii_case(method)));
    let given = nodes(text, "PARAMETER");
    let parameters = PARAMETERS.map(|(_, names, _)| {
        let named = |name: &&str| names.iter().any(|known| known.eq_ignore_ascii_case(name));
        number(&given.iter().find(|(_, parameter)| parameter.first().is_some_and(named))?.1, 1)
    });
    Some(Description { name: (*root.first()?).to_owned(), unit, projection, parameters, datum: datum(text) })
}

/// `None` also where longitudes are not degrees from Greenwich.
fn datum(text: &str) -> Option<Datum> {
    let (spheroid, meridian) = (first(text, &["SPHEROID"])?.1, first(text, &["PRIMEM"])?.1);
    let degree = number(&first(text, &["UNIT"])?.1, 1)?.to_degrees();
    (number(&meridian, 1)? == 0.0 && (degree - 1.0).abs() < 1e-6).then_some(Datum {
        name: (*first(text, &["DATUM"])?.1.first()?).to_owned(),
        radius: number(&spheroid, 1)?,
        inverse_flattening: number(&spheroid, 2)?,
        shift: first(text, &["TOWGS84"]).map(|(_, shift)| shift.join(",")),
    })
}
