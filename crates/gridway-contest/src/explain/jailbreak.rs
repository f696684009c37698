//! Three tables of doors, and the cell where the ways meet.

use gridway::{Cell, Field, Network, Rank};

use super::{Page, count_or};
use crate::{Case, Result, say};

pub(super) fn explain(page: &mut Page, case: &Case, network: Option<&Network>) -> Result<()> {
    let (language, ringed) = (page.language, case.with_ring());
    let (map, size) = (ringed.map(), (ringed.rows, ringed.cols));
    let inner = |cell: Cell| Cell::new(cell.row - 1, cell.col - 1);
    page.paragraph(&say!(
        language,
        "A ring of floor is put round the map to stand for the outside. Each table gives the fewest doors on a way to \
         each cell, that cell included; * is a wall and - cannot be reached.",
        "지도 둘레에 빈 칸을 한 겹 둘러 바깥을 나타냅니다. 각 표는 그 칸까지 가는 데 여는 문의 최소 개수이며 그 칸의 문도 \
         셉니다. *는 벽이고 -는 갈 수 없는 칸입니다.",
    ));
    let mut fields: Vec<Field<'_>> = Vec::new();
    for source in [Cell::new(0, 0)].into_iter().chain(ringed.people()) {
        let field = map.field(source).minimize(Rank::Doors).solve()?;
        let title = match (source.row > 0).then(|| inner(source)) {
            Some(at) => say!(language, "From the prisoner at {at}:", "{at}의 죄수에서 출발:"),
            None => say!(language, "From the outside:", "바깥에서 출발:"),
        };
        page.table(&title, size, |cell| count_or(field.costs().get(cell), '*'));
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

    let is_door = |cell: &Cell| map.get(*cell).is_some_and(gridway::Terrain::is_door);
    let mut doors = network.opened().to_vec();
    if fields.len() == 3 {
        let each = |cell: Cell| fields.iter().filter_map(move |field| field.costs().get(cell));
        let sum = |cell: Cell| each(cell).sum::<f64>() - if is_door(&cell) { 2.0 } else { 0.0 };
        let title = say!(
            language,
            "Their sum, less 2 on a door, which all three tables counted. A cell that any table misses is left out:",
            "세 표의 합입니다. 문이 있는 칸은 세 번 세었으므로 2를 뺍니다. 한 표에서라도 갈 수 없는 칸은 제외합니다:",
        );
        page.table(&title, size, |cell| count_or(Some(sum(cell)), '*'));
        let cells = (0..size.0 * size.1).map(|index| Cell::new(index / size.1, index % size.1));
        let meeting =
            cells.filter(|&cell| sum(cell).is_finite()).min_by(|&a, &b| sum(a).total_cmp(&sum(b))).expect("a way out");
        let terms = each(meeting).map(|doors| doors.to_string()).collect::<Vec<_>>().join(" + ");
        let sum = format!("{terms}{} = {}", if is_door(&meeting) { " - 2" } else { "" }, sum(meeting));
        page.paragraph(&match (!ringed.on_border(meeting)).then(|| inner(meeting)) {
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
        doors = fields.iter().filter_map(|field| field.path(meeting)).flatten().filter(is_door).map(inner).collect();
        doors.sort_unstable();
        doors.dedup();
        assert_eq!(doors.len(), network.opened().len(), "the tables and the network must agree");
    }
    if doors.is_empty() {
        page.paragraph(&say!(language, "No door has to open.", "문을 열 필요가 없습니다."));
    } else {
        page.list(&say!(language, "The doors to open:", "열어야 하는 문:"), doors.len(), |at| {
            doors[at].to_string()
        });
    }
    Ok(())
}
