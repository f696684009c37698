//! The fire's times, the person's, and the way out or where each way was cut.

use gridway::{Cell, Escape, Grid, Map, Status};

use super::page::{Page, count_or};
use crate::case::Case;
use crate::result::Result;
use crate::say;
use crate::symbols::BUILDING_WALL;

/// When the fire and the person come to each cell. A tick is infinite where they never do, and `None` on a wall.
struct Ticks<'a> {
    map: &'a Map<'a>,
    arrival: &'a Grid<'a>,
    /// The person's ticks if there were no fire.
    walk: &'a Grid<'a>,
}

impl Ticks<'_> {
    fn fire(&self, cell: Cell) -> Option<f64> {
        self.arrival.get(cell).filter(|_| self.map.is_open(cell))
    }

    /// Both move a cell a tick, so whoever reaches a cell first was ahead all along the way there.
    fn person(&self, cell: Cell) -> Option<f64> {
        let fire = self.fire(cell)?;
        let walk = self.walk.get(cell)?;
        Some(if walk < fire { walk } else { f64::INFINITY })
    }
}

/// A cell that the person gets next to, but not into before the fire.
#[derive(Clone, Copy)]
struct Cut {
    at: Cell,
    /// When the person could be there.
    soonest: f64,
    /// When the fire is.
    time: f64,
}

pub(super) fn explain(page: &mut Page, case: &Case, map: &Map<'_>, escape: &Escape) -> Result<()> {
    let language = page.language;
    let person = &escape.people()[0];
    let walk = map.field(person.start()).solve()?;
    let ticks = Ticks { map, arrival: escape.arrival(), walk: walk.costs() };

    let title = say!(
        language,
        "The tick at which the fire reaches each cell; # is a wall and - never burns:",
        "불이 각 칸에 닿는 시각입니다. #는 벽이고 -는 끝까지 타지 않는 칸입니다:",
    );
    page.table(&title, case, |cell| count_or(ticks.fire(cell), BUILDING_WALL));
    let title = say!(
        language,
        "The tick at which the person can reach each cell. It must be strictly before the fire; - means it cannot be:",
        "사람이 각 칸에 닿는 시각입니다. 불보다 반드시 먼저여야 하며(동시는 안 됩니다), -는 그럴 수 없는 칸입니다:",
    );
    page.table(&title, case, |cell| count_or(ticks.person(cell), BUILDING_WALL));

    if let Some(path) = person.path() {
        list_way_out(page, path, &ticks);
    } else if person.status() == Status::NoRoute {
        page.paragraph(&say!(
            language,
            "Walls shut the person in, fire or no fire.",
            "불과 상관없이 사람이 벽에 갇혀 있습니다."
        ));
    } else {
        list_cuts(page, case, &ticks);
    }
    Ok(())
}

fn list_way_out(page: &mut Page, path: &[Cell], ticks: &Ticks<'_>) {
    let language = page.language;
    page.list(&say!(language, "The way out:", "탈출 경로:"), path.len() + 1, |tick| {
        let Some(&at) = path.get(tick) else {
            return say!(
                language,
                "tick {tick}: out; the step off the map counts too",
                "시각 {tick}: 탈출. 지도 밖으로 나가는 한 걸음도 셉니다"
            );
        };
        match ticks.fire(at) {
            Some(time) if time.is_finite() => {
                say!(language, "tick {tick}: {at}, which burns at {time}", "시각 {tick}: {at}, 불은 {time}에 도착")
            }
            _ => say!(language, "tick {tick}: {at}", "시각 {tick}: {at}"),
        }
    });
}

fn list_cuts(page: &mut Page, case: &Case, ticks: &Ticks<'_>) {
    let language = page.language;
    let cuts: Vec<Cut> = case.all_cells().filter_map(|cell| cut_at(cell, case, ticks)).collect();
    page.list(&say!(language, "Every way is cut off:", "모든 길이 막힙니다:"), cuts.len(), |number| {
        let Cut { at, soonest, time } = cuts[number];
        say!(
            language,
            "{at}: the person comes at {soonest}, the fire at {time}",
            "{at}: 사람은 {soonest}에, 불은 {time}에 도착"
        )
    });
}

fn cut_at(at: Cell, case: &Case, ticks: &Ticks<'_>) -> Option<Cut> {
    if ticks.person(at)?.is_finite() {
        return None;
    }
    let beside = case.neighbours(case.index_of(at)).filter_map(|neighbour| ticks.person(case.cell_at(neighbour)));
    let soonest = beside.filter(|tick| tick.is_finite()).reduce(f64::min)? + 1.0;
    Some(Cut { at, soonest, time: ticks.fire(at)? })
}
