//! The cells near rubbish, the best pair at each cell, and the route.

use gridway::{Cell, Grid, Route};

use super::Page;
use crate::{Case, Result, say};

pub(super) fn explain(page: &mut Page, case: &Case, route: &Route) -> Result<()> {
    let (language, size) = (page.language, (case.rows, case.cols));
    let index = |cell: Cell| cell.row * case.cols + cell.col;
    let is_near = |at: usize| case.cells[at] == b'.' && case.sides(at).any(|side| case.cells[side] == b'g');
    let kinds: Vec<char> =
        (0..case.cells.len()).map(|at| if is_near(at) { 'n' } else { case.cells[at].into() }).collect();
    let title = say!(
        language,
        "n marks the empty cells that share a side with rubbish. Rubbish itself is not near, and S and F never count:",
        "n은 쓰레기와 변을 맞댄 빈 칸입니다. 쓰레기 칸은 인접 칸으로 세지 않고, S와 F도 세지 않습니다:",
    );
    page.table(&title, size, |cell| kinds[index(cell)].to_string());

    // No way has as many near cells as the map has cells, so one number holds the pair exactly.
    let weight = kinds.len() as f64;
    let weights: Vec<f64> =
        kinds.iter().map(|&kind| if kind == 'g' { weight } else { f64::from(u8::from(kind == 'n')) }).collect();
    let map = case.map().with_layer("pair", Grid::new(case.rows, case.cols, weights)?)?;
    let field = map.field(case.people()).minimize("pair").solve()?;
    let pair = |cell: Cell| {
        field.costs().get(cell).map_or(String::new(), |sum| format!("{},{}", (sum / weight).floor(), sum % weight))
    };
    let title = say!(
        language,
        "The best pair (rubbish, near) from S to each cell. Less rubbish always wins; near only breaks ties:",
        "S에서 각 칸까지의 최선의 (쓰레기, 인접) 쌍입니다. 쓰레기가 적은 쪽이 항상 낫고, 같을 때만 인접 칸 수를 비교합니다:",
    );
    page.table(&title, size, pair);

    let path = route.path();
    page.list(&say!(language, "The route, with the pair so far:", "경로와 그때까지의 쌍:"), path.len(), |at| {
        format!("{} {}  {}", path[at], kinds[index(path[at])], pair(path[at]))
    });
    Ok(())
}
