//! `route`.

use std::io::{self, Write};

use anyhow::Result;
use gridway::Route;
use gridway_formats::internal::{Feature, Geometry};
use gridway_render::{Answer, Scene, number};
use serde::Serialize;

use crate::Outcome;
use crate::args::{Cli, RouteArgs};
use crate::files::Files;
use crate::json::{Cells, Found, Number};
use crate::load::{Loaded, joined};
use crate::output::{counted, show, summary};

#[derive(Serialize)]
struct Report<'a> {
    totals: serde_json::Map<String, serde_json::Value>,
    path: Cells<'a>,
}

fn totals(route: &Route) -> serde_json::Map<String, serde_json::Value> {
    route.totals().iter().map(|(rank, total)| (rank.to_string(), serde_json::json!(Number(*total)))).collect()
}

pub fn run(cli: &Cli, args: &RouteArgs) -> Result<Outcome> {
    let common = &args.common;
    let loaded = Loaded::new(cli, &args.map, &common.steps)?;
    let (starts, goals) = (joined(&loaded.starts(&common.places.from)?), loaded.goals(&common.places.to)?);
    let mut files = Files::new(&loaded);
    let out = files.features(args.out.as_deref())?;
    let picture = files.claims.picture(common.show.picture.as_deref())?;
    let mut query = loaded.map.route(&starts, &goals);
    if !args.minimize.is_empty() {
        query = query.minimize(args.minimize.iter().map(|rank| rank.trim()));
    }
    let route = loaded.solve(20, |workspace| query.solve_with(workspace))?;

    let feature = |route| Feature { properties: totals(route), cells: route.path(), geometry: Geometry::Way };
    files.write_features(out, || route.iter().map(feature).collect())?;
    let scene = Scene { map: &loaded.map, starts: &starts, goals: &goals, answer: Answer::route(route.as_ref()) };
    let words = |out: &mut dyn Write| tell(out, route.as_ref());
    let caption = || loaded.caption("Route", summary(words));
    files.claims.write_picture(picture, &scene, caption, |workspace| query.flow_field(workspace))?;
    files.finish()?;

    let report = Found::from(route.as_ref().map(|route| Report { totals: totals(route), path: Cells(route.path()) }));
    show(&common.show, &scene, &report, words)?;
    Ok(route.is_some().into())
}

fn tell(out: &mut dyn Write, route: Option<&Route>) -> io::Result<()> {
    let Some(route) = route else { return writeln!(out, "There is no route: walls part the start from the goal.") };
    let path = route.path();
    let totals: Vec<_> = route.totals().iter().map(|(rank, total)| format!("{rank} {}", number(*total))).collect();
    let (first, last, length) = (path[0], path[path.len() - 1], counted(path.len(), "cell"));
    writeln!(out, "The best route runs from {first} to {last} over {length}: {}.", totals.join(", "))
}
