//! `route`: the least exposed way.

use gridway::internal::solve_routes;
use gridway::{Cell, FlowField, Places, Rank, Route, RouteQuery, Workspace};
use gridway_formats::internal::{Feature, FeatureCells, Geometry};
use gridway_render::{Answer, Caption, Scene, number};
use serde::{Serialize, Serializer};

use crate::caption::caption;
use crate::corners::warn_if_corners_block;
use crate::diagnostic::{Diagnostic, Result};
use crate::host::Host;
use crate::inputs::Inputs;
use crate::json::{Cells, Found, properties};
use crate::map::LoadedMap;
use crate::places::{self, PlaceSources, open_only};
use crate::words::counted;

const BYTES_PER_CELL: usize = 20;

/// The options of `route`.
#[derive(Debug, Clone, Default)]
pub struct RouteRequest {
    /// Where the route may start.
    pub starts: PlaceSources,
    /// Where it may end.
    pub goals: PlaceSources,
    /// The ranks, the weightiest first, in place of the engine's default.
    pub minimize: Option<Vec<Rank>>,
}

impl RouteRequest {
    /// Reads the places.
    ///
    /// # Errors
    /// If they are missing, cannot be read, or are not on open cells.
    pub fn resolve(self, map: &LoadedMap<'_>, inputs: &mut Inputs<'_, impl Host>) -> Result<RouteQuestion> {
        Ok(RouteQuestion {
            starts: places::starts(self.starts, map, inputs)?,
            goals: places::goals("goals", self.goals, map, inputs)?,
            ranks: self.minimize,
        })
    }
}

/// A request for a route, with everything read.
#[derive(Debug, Clone)]
pub struct RouteQuestion {
    /// Where the route may start.
    pub starts: Places,
    /// Where it may end.
    pub goals: Places,
    /// The ranks, in place of the engine's default.
    pub ranks: Option<Vec<Rank>>,
}

impl RouteQuestion {
    fn ranked<'m>(&self, query: RouteQuery<'m>) -> RouteQuery<'m> {
        match &self.ranks {
            Some(ranks) => query.minimize(ranks.iter().cloned()),
            None => query,
        }
    }

    /// Searches.
    ///
    /// # Errors
    /// If a place is not on an open cell, or the ranks cannot be compared exactly.
    pub fn solve(self, map: &LoadedMap<'_>, host: &impl Host) -> Result<RouteReport> {
        let route = map.search(host, BYTES_PER_CELL, |workspace| self.query(map).solve_with(workspace))?;
        self.into_report(route, map, host)
    }

    /// Searches for many routes, on all of the host's threads.
    ///
    /// # Errors
    /// As for [`Self::solve`], of the first that has one.
    pub fn solve_all(questions: Vec<Self>, map: &LoadedMap<'_>, host: &impl Host) -> Result<Vec<RouteReport>> {
        let queries: Vec<RouteQuery<'_>> = questions.iter().map(|question| question.query(map)).collect();
        let bytes_per_cell = BYTES_PER_CELL * host.threads().min(queries.len());
        let routes = map.search(host, bytes_per_cell, |workspace| solve_routes(&queries, workspace))?;
        questions.into_iter().zip(routes).map(|(question, route)| question.into_report(route, map, host)).collect()
    }

    fn query<'m>(&self, map: &'m LoadedMap<'_>) -> RouteQuery<'m> {
        self.ranked(map.map().route(&self.starts, &self.goals))
    }

    fn into_report(self, route: Option<Route>, map: &LoadedMap<'_>, host: &impl Host) -> Result<RouteReport> {
        if route.is_none() {
            warn_if_corners_block(map, &self.starts, &self.goals, host)?;
        }
        let ignores_cost = self.ranks.as_ref().is_some_and(|ranks| !ranks.contains(&Rank::Cost));
        if ignores_cost && (self.starts.has_start_costs() || self.goals.has_start_costs()) {
            let doubt = "start_cost is added to the rank cost, which is not among these, and so it is unused";
            host.warn(Diagnostic::of_option("minimize", doubt));
        }
        let route = route.map(|route| BestRoute { totals: route.totals().to_vec(), path: route.path().to_vec() });
        Ok(RouteReport { question: self, route })
    }
}

/// The answer to `route`.
#[derive(Debug, Clone)]
pub struct RouteReport {
    /// What was asked.
    pub question: RouteQuestion,
    /// The route, if there is one.
    pub route: Option<BestRoute>,
}

/// A route that was found.
#[derive(Debug, Clone)]
pub struct BestRoute {
    /// What it adds up to in each rank.
    pub totals: Vec<(Rank, f64)>,
    /// Its cells.
    pub path: Vec<Cell>,
}

/// The total of one rank.
#[derive(Debug, Clone, Copy, Serialize)]
#[serde(untagged)]
pub enum Total {
    /// Of cells or steps.
    Count(u64),
    /// Of costs, or of the values of a layer.
    Sum(f64),
}

impl BestRoute {
    /// The name and the total of each rank.
    pub fn named_totals(&self) -> impl Iterator<Item = (String, Total)> + '_ {
        self.totals.iter().map(|(rank, total)| {
            let is_count = matches!(rank, Rank::Hazard | Rank::Near | Rank::Doors | Rank::Steps);
            (rank.to_string(), if is_count { Total::Count(*total as u64) } else { Total::Sum(*total) })
        })
    }
}

impl RouteReport {
    pub(crate) fn words(&self) -> Vec<String> {
        let Some(BestRoute { totals, path }) = &self.route else {
            return vec!["There is no route: walls part the start from the goal.".to_owned()];
        };
        let totals: Vec<String> = totals.iter().map(|(rank, total)| format!("{rank} {}", number(*total))).collect();
        let first = path[0];
        let last = path[path.len() - 1];
        let length = counted(path.len(), "cell");
        vec![format!("The best route runs from {first} to {last} over {length}: {}.", totals.join(", "))]
    }

    pub(crate) fn features(&self) -> Vec<Feature<'_>> {
        let Some(route) = &self.route else { return Vec::new() };
        vec![Feature {
            properties: properties(&TotalsJson(route)),
            cells: FeatureCells::Listed(&route.path),
            geometry: Geometry::Way,
        }]
    }

    pub(crate) fn scene<'s>(&'s self, map: &'s LoadedMap<'s>) -> Scene<'s> {
        let path = self.route.as_ref().map_or(&[][..], |route| &route.path);
        Scene {
            map: map.map(),
            starts: &self.question.starts,
            goals: &self.question.goals,
            answer: Answer::Route(path),
        }
    }

    pub(crate) fn caption(&self, map: &LoadedMap<'_>) -> Caption {
        caption("Route", self.words().remove(0), map)
    }

    pub(crate) fn flow_field(
        &self,
        map: &LoadedMap<'_>,
        workspace: &mut Workspace,
    ) -> Result<FlowField, gridway::Error> {
        let question = &self.question;
        let query = map.map().route(open_only(&question.starts, map), open_only(&question.goals, map));
        question.ranked(query).flow_field(workspace)
    }
}

struct TotalsJson<'a>(&'a BestRoute);

impl Serialize for TotalsJson<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.named_totals())
    }
}

#[derive(Serialize)]
struct RouteJson<'a> {
    totals: TotalsJson<'a>,
    path: Cells<'a>,
}

impl Serialize for RouteReport {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let route = self.route.as_ref().map(|route| RouteJson { totals: TotalsJson(route), path: Cells(&route.path) });
        Found::from(route).serialize(serializer)
    }
}
