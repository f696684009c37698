//! The fire's times, the person's, and the way out or where each way was cut.

use gridway::{Cell, Escape, Map, Status};

use super::{Page, count_or};
use crate::{Case, Result, say};

pub(super) fn explain(page: &mut Page, case: &Case, map: &Map<'_>, escape: &Escape) -> Result<()> {
    let (language, size, person) = (page.language, (case.rows, case.cols), &escape.people()[0]);
    let fire = |cell: Cell| escape.arrival().get(cell).filter(|_| map.is_open(cell));
    let title = say!(
        language,
        "The tick at which the fire reaches each cell; # is a wall and - never burns:",
        "불이 각 칸에 닿는 시각입니다. #는 벽이고 -는 끝까지 타지 않는 칸입니다:",
    );
    page.table(&title, size, |cell| count_or(fire(cell), '#'));

    // Both move a cell a tick, so whoever reaches a cell first was ahead all along the way there.
    let field = map.field(person.start()).solve()?;
    let safe = |cell: Cell| field.costs().get(cell).filter(|&ticks| Some(ticks) < fire(cell));
    let title = say!(
        language,
        "The tick at which the person can reach each cell. It must be strictly before the fire; - means it cannot be:",
        "사람이 각 칸에 닿는 시각입니다. 불보다 반드시 먼저여야 하며(동시는 안 됩니다), -는 그럴 수 없는 칸입니다:",
    );
    page.table(&title, size, |cell| count_or(safe(cell).or(fire(cell).map(|_| f64::INFINITY)), '#'));

    if let Some(path) = person.path() {
        page.list(&say!(language, "The way out:", "탈출 경로:"), path.len() + 1, |tick| {
            match path.get(tick).map(|&cell| (cell, fire(cell).filter(|time| time.is_finite()))) {
                Some((at, Some(time))) => {
                    say!(language, "tick {tick}: {at}, which burns at {time}", "시각 {tick}: {at}, 불은 {time}에 도착")
                }
                Some((at, None)) => say!(language, "tick {tick}: {at}", "시각 {tick}: {at}"),
                None => say!(
                    language,
                    "tick {tick}: out; the step off the map counts too",
                    "시각 {tick}: 탈출. 지도 밖으로 나가는 한 걸음도 셉니다"
                ),
            }
        });
    } else if person.status() == Status::NoRoute {
        page.paragraph(&say!(
            language,
            "Walls shut the person in, fire or no fire.",
            "불과 상관없이 사람이 벽에 갇혀 있습니다."
        ));
    } else {
        let cell = |index: usize| Cell::new(index / case.cols, index % case.cols);
        let cut = |index: usize| {
            let soonest = case.sides(index).filter_map(|side| safe(cell(side))).reduce(f64::min)? + 1.0;
            Some((cell(index), soonest, fire(cell(index)).filter(|_| safe(cell(index)).is_none())?))
        };
        let cuts: Vec<_> = (0..case.cells.len()).filter_map(cut).collect();
        page.list(&say!(language, "Every way is cut off:", "모든 길이 막힙니다:"), cuts.len(), |number| {
            let (at, soonest, time) = cuts[number];
            say!(
                language,
                "{at}: the person comes at {soonest}, the fire at {time}",
                "{at}: 사람은 {soonest}에, 불은 {time}에 도착"
            )
        });
    }
    Ok(())
}
