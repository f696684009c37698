//! The cells near rubbish, the best pair at each cell, and the route.

use gridway::{Cell, Grid, Route};

use super::page::Page;
use crate::case::Case;
use crate::result::Result;
use crate::say;
use crate::symbols::{FLOOR, RUBBISH};

/// Marks an empty cell that shares a side with rubbish.
const NEAR: u8 = b'n';

pub(super) fn explain(page: &mut Page, case: &Case, route: &Route) -> Result<()> {
    let language = page.language;
    let marked = with_near_cells(case);
    let symbol = |cell: Cell| char::from(marked[case.index_of(cell)]);
    let title = say!(
        language,
        "n marks the empty cells that share a side with rubbish. Rubbish itself is not near, and S and F never count:",
        "n은 쓰레기와 변을 맞댄 빈 칸입니다. 쓰레기 칸은 인접 칸으로 세지 않고, S와 F도 세지 않습니다:",
    );
    page.table(&title, case, |cell| symbol(cell).to_string());

    // No way has as many near cells as the map has cells, so one number holds the pair exactly.
    let weight = marked.len() as f64;
    let weigh = |&symbol: &u8| match symbol {
        RUBBISH => weight,
        NEAR => 1.0,
        _ => 0.0,
    };
    let weights: Vec<f64> = marked.iter().map(weigh).collect();
    let map = case.map().with_layer("pair", Grid::new(case.rows, case.cols, weights)?)?;
    let field = map.field(case.people()).minimize("pair").solve()?;
    let pair = |cell: Cell| {
        let sum = field.costs().get(cell).expect("a cell of the map");
        format!("{},{}", (sum / weight).floor(), sum % weight)
    };
    let title = say!(
        language,
        "The best pair (rubbish, near) from S to each cell. Less rubbish always wins; near only breaks ties:",
        "S에서 각 칸까지의 최선의 (쓰레기, 인접) 쌍입니다. 쓰레기가 적은 쪽이 항상 낫고, 같을 때만 인접 칸 수를 비교합니다:",
    );
    page.table(&title, case, pair);

    let path = route.path();
    page.list(
        &say!(language, "The route, with the pair so far:", "경로와 그때까지의 쌍:"),
        path.len(),
        |step| {
            let cell = path[step];
            format!("{cell} {}  {}", symbol(cell), pair(cell))
        },
    );
    Ok(())
}

fn with_near_cells(case: &Case) -> Vec<u8> {
    let mark = |index: usize| match case.cells[index] {
        FLOOR if case.is_beside(index, RUBBISH) => NEAR,
        symbol => symbol,
    };
    (0..case.cells.len()).map(mark).collect()
}
