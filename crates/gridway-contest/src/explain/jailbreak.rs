//! Three tables of doors, and the cell where the ways meet.

use gridway::{Cell, Field, Network, Rank};

use super::page::{Page, count_or};
use crate::case::Case;
use crate::result::Result;
use crate::say;
use crate::symbols::{DOOR, PRISON_WALL};

/// A cell of the ring that stands for the outside.
const OUTSIDE: Cell = Cell::new(0, 0);

pub(super) fn explain(page: &mut Page, case: &Case, network: Option<&Network>) -> Result<()> {
    let language = page.language;
    let ringed = case.with_ring();
    let map = ringed.map();
    page.paragraph(&say!(
        language,
        "A ring of floor is put round the map to stand for the outside. Each table gives the fewest doors on a way to \
         each cell, that cell included; * is a wall and - cannot be reached.",
        "지도 둘레에 빈 칸을 한 겹 둘러 바깥을 나타냅니다. 각 표는 그 칸까지 가는 데 여는 문의 최소 개수이며 그 칸의 문도 \
         셉니다. *는 벽이고 -는 갈 수 없는 칸입니다.",
    ));
    let mut sources = vec![OUTSIDE];
    sources.extend(ringed.people());
    let mut fields = Vec::new();
    for source in sources {
        let field = map.field(source).minimize(Rank::Doors).solve()?;
        let title = match without_ring(&ringed, source) {
            Some(at) => say!(language, "From the prisoner at {at}:", "{at}의 죄수에서 출발:"),
            None => say!(language, "From the outside:", "바깥에서 출발:"),
        };
        page.table(&title, &ringed, |cell| count_or(field.costs().get(cell), PRISON_WALL));
        fields.push(field);
    }
    let Some(network) = network else {
        page.paragraph(&say!(
            language,
            "Walls shut a prisoner in, whatever doors open.",
            "문을 모두 열어도 벽에 갇힌 죄수가 있습니다."
        ));
        return Ok(());
    };

    // Only the ways of two prisoners and the outside are sure to meet in one cell.
    if fields.len() == 3 {
        let meeting = explain_meeting(page, &ringed, &fields);
        let doors = doors_on_ways_to(meeting, &ringed, &fields);
        assert_eq!(doors.len(), network.opened().len(), "the tables and the network must agree");
        list_doors(page, &doors);
    } else {
        list_doors(page, network.opened());
    }
    Ok(())
}

/// The cell of the case that a cell of the ringed case is, unless it is on the ring.
fn without_ring(ringed: &Case, cell: Cell) -> Option<Cell> {
    (!ringed.on_border(cell)).then(|| Cell::new(cell.row - 1, cell.col - 1))
}

fn is_door(ringed: &Case, cell: Cell) -> bool {
    ringed.cells[ringed.index_of(cell)] == DOOR
}

/// Adds the three tables up, and returns the cell with the least sum.
fn explain_meeting(page: &mut Page, ringed: &Case, fields: &[Field<'_>]) -> Cell {
    let language = page.language;
    let counts_at = |cell: Cell| fields.iter().filter_map(move |field| field.costs().get(cell));
    let sum_at = |cell: Cell| counts_at(cell).sum::<f64>() - if is_door(ringed, cell) { 2.0 } else { 0.0 };
    let title = say!(
        language,
        "Their sum, less 2 on a door, which all three tables counted. A cell that any table misses is left out:",
        "세 표의 합입니다. 문이 있는 칸은 세 번 세었으므로 2를 뺍니다. 한 표에서라도 갈 수 없는 칸은 제외합니다:",
    );
    page.table(&title, ringed, |cell| count_or(Some(sum_at(cell)), PRISON_WALL));

    let reached = ringed.all_cells().filter(|&cell| sum_at(cell).is_finite());
    let meeting = reached.min_by(|&a, &b| sum_at(a).total_cmp(&sum_at(b))).expect("a way out");
    let terms: Vec<String> = counts_at(meeting).map(|doors| doors.to_string()).collect();
    let off_a_door = if is_door(ringed, meeting) { " - 2" } else { "" };
    let sum = format!("{}{off_a_door} = {}", terms.join(" + "), sum_at(meeting));
    page.paragraph(&match without_ring(ringed, meeting) {
        Some(at) => say!(
            language,
            "The least is at {at}, where the ways meet: {sum}.",
            "최솟값은 세 길이 만나는 {at}에 있습니다: {sum}."
        ),
        None => say!(
            language,
            "The least is on the ring, so the ways meet outside: {sum}.",
            "최솟값은 바깥에 있으므로 세 길은 밖에서 만납니다: {sum}."
        ),
    });
    meeting
}

fn doors_on_ways_to(meeting: Cell, ringed: &Case, fields: &[Field<'_>]) -> Vec<Cell> {
    let mut doors: Vec<Cell> = fields
        .iter()
        .filter_map(|field| field.path(meeting))
        .flatten()
        .filter(|&cell| is_door(ringed, cell))
        .filter_map(|door| without_ring(ringed, door))
        .collect();
    doors.sort_unstable();
    doors.dedup();
    doors
}

fn list_doors(page: &mut Page, doors: &[Cell]) {
    let language = page.language;
    if doors.is_empty() {
        page.paragraph(&say!(language, "No door has to open.", "문을 열 필요가 없습니다."));
    } else {
        page.list(&say!(language, "The doors to open:", "열어야 하는 문:"), doors.len(), |number| {
            doors[number].to_string()
        });
    }
}
