//! Pictures of answers that Python holds.

use std::path::PathBuf;

use gridway::{Cell, Places};
use gridway_formats::internal::{Sink, Staging};
use gridway_render::{Answer, Caption, LengthUnit, PictureFormat, Scene, TimeUnit};
use pyo3::prelude::*;

use crate::convert::{Floats, Pair, Spots, cells, file, refuse};
use crate::map::AnyMap;
use crate::questions::{EscapeAsk, FieldAsk};

/// An answer, or for an escape the question, which is cheap to ask again and always gets the same answer.
#[derive(FromPyObject)]
pub enum Subject<'py> {
    Escape(EscapeAsk<'py>),
    Field(FieldAsk<'py>, Floats<'py>),
    /// The rank, the cells paid for and the paths.
    Connect(String, Vec<Pair>, Vec<Vec<Pair>>),
    /// The ranks and the path.
    Route(Vec<String>, Vec<Pair>),
}

/// The bytes of a picture in the format that `path` asks for. The words are the title, the summary and a field's rank.
#[pyfunction]
pub fn picture(
    py: Python<'_>,
    map: AnyMap<'_>,
    ends: [Spots<'_>; 2],
    subject: Subject<'_>,
    path: PathBuf,
    words: [String; 3],
    units: [bool; 2],
) -> PyResult<Vec<u8>> {
    let (format, [starts, goals]) = (PictureFormat::of(&path).map_err(refuse)?, ends.each_ref().map(Spots::places));
    let ([title, summary, rank], [seconds, metres]) = (words, units);
    let times = if seconds { TimeUnit::Seconds } else { TimeUnit::Plain };
    let lengths = if metres { LengthUnit::Metres } else { LengthUnit::Cells };
    let caption = Caption { title, summary, quantity: "time units".to_owned(), times, lengths };
    let (starts, goals) = (&starts, &goals);
    match subject {
        Subject::Escape(ask) => {
            let plan = ask.plan()?;
            map.ask(py, 0, move |map, workspace| {
                let escape = plan.query(map).solve_with(workspace)?;
                let scene = Scene { map, starts, goals, answer: Answer::escape(&escape, plan.depart) };
                format.draw(&scene, &caption, || plan.query(map).flow_field(workspace))
            })
        }
        Subject::Field(ask, costs) => {
            let (query, costs) = (ask.query(), costs.borrowed()?);
            map.ask(py, 0, move |map, workspace| {
                let directions = || Ok(query(map).solve_with(workspace)?.flow_field().clone());
                format.draw(
                    &Scene { map, starts, goals, answer: Answer::Field(&costs) },
                    &of_rank(caption, &rank),
                    directions,
                )
            })
        }
        Subject::Connect(rank, opened, paths) => map.ask(py, 0, move |map, workspace| {
            let (opened, paths): (_, Vec<Vec<Cell>>) = (cells(opened), paths.into_iter().map(cells).collect());
            let query = if *goals == Places::new() { map.connect_together(starts) } else { map.connect(starts, goals) };
            let directions = || query.minimize(rank.as_str()).flow_field(workspace);
            format.draw(
                &Scene { map, starts, goals, answer: Answer::Connect { opened: &opened, paths: &paths } },
                &caption,
                directions,
            )
        }),
        Subject::Route(ranks, path) => map.ask(py, 0, move |map, workspace| {
            let query = map.route(starts, goals);
            let query = if ranks.is_empty() { query } else { query.minimize(ranks.iter().map(String::as_str)) };
            format.draw(&Scene { map, starts, goals, answer: Answer::Route(&cells(path)) }, &caption, || {
                query.flow_field(workspace)
            })
        }),
    }
}

#[pyfunction]
pub fn write_bytes(path: PathBuf, bytes: &[u8]) -> PyResult<()> {
    let mut staging = Staging::default();
    staging.write(&path, &mut |out| Ok(out.write_all(bytes)?)).and_then(|()| staging.commit()).map_err(file)
}

/// The caption of a field that adds up this rank.
fn of_rank(caption: Caption, rank: &str) -> Caption {
    let quantity = match rank {
        "cost" if caption.lengths == LengthUnit::Metres => "cost (cell cost × metres)".to_owned(),
        "cost" => "cost (cell cost × length)".to_owned(),
        "hazard" | "near" => format!("{rank} (cells)"),
        _ => rank.to_owned(),
    };
    Caption { quantity, times: if rank == "cost" { caption.times } else { TimeUnit::Plain }, ..caption }
}
