//! What the front ends need of the engine besides its answers: flow fields, a clock, and solving in parts.

use std::sync::atomic::{AtomicU64, Ordering};
use std::time::Duration;

use gridway::internal::{Pass, TieEvidence, break_ties, part_deadlines, tracer_of};
use gridway::{Cell, FlowField, Grid, Map, Places, Terrain, Workspace};

#[test]
fn a_flow_field_outlives_its_map_and_knows_nothing_off_it() {
    fn shareable(flow: FlowField) -> impl Clone + Send + Sync + 'static {
        flow
    }
    let flow = Map::from_rows(["..", "#."]).unwrap().field((0, 0)).solve().unwrap().flow_field().clone();
    assert_eq!(flow.path((1, 1)).unwrap(), [(1, 1), (0, 1), (0, 0)]);
    for cell in [(1, 0), (0, 2), (2, 0), (usize::MAX, usize::MAX)] {
        assert_eq!((flow.next(cell), flow.reaches(cell), flow.path(cell)), (None, false, None), "{cell:?}");
    }
    shareable(flow);
}

#[test]
fn a_given_clock_runs_the_time_limit() {
    let map = Map::new(30, 30).unwrap();
    let query = map.connect_together([(0, 9), (9, 29), (29, 20), (20, 0), (15, 15)]);
    let mut frozen = Workspace::new().clock(|| Duration::ZERO);
    let network = query.clone().time_limit(Duration::from_nanos(1)).solve_with(&mut frozen).unwrap().unwrap();
    assert!(network.is_optimal());

    let minutes = AtomicU64::new(0);
    let mut racing = Workspace::new().clock(move || Duration::from_mins(minutes.fetch_add(1, Ordering::Relaxed)));
    assert!(!query.solve_with(&mut racing).unwrap().unwrap().is_optimal());
}

#[test]
fn costs_are_retraced_only_while_they_fit_the_map() {
    let mut map = Map::new(1, 4).unwrap();
    let sources = [(0, 0), (0, 3)];
    let costs = map.field(sources).solve().unwrap().into_costs();
    let tracer = tracer_of(&map.field(sources)).unwrap();
    let workspace = &mut Workspace::new();
    assert_eq!(tracer.nearest(&map, &costs, workspace).unwrap(), [0, 0, 1, 1]);
    let path = tracer.path(&map, &costs, Cell::new(0, 2), workspace);
    assert_eq!(path.unwrap().unwrap(), [(0, 3), (0, 2)]);

    assert!(tracer.nearest(&map, &Grid::new(1, 1, vec![0.0]).unwrap(), workspace).is_err());
    map.set((0, 1), Terrain::WALL).unwrap();
    assert!(tracer.nearest(&map, &costs, workspace).is_err());
    assert!(tracer.path(&map, &costs, Cell::new(0, 1), workspace).is_err());
}

/// Seven steps of 0.1 end just as the hazard takes the exit, but rounding puts the first cell's deadline above 0.
#[test]
fn two_parts_of_a_corridor_break_a_hidden_tie_as_the_whole_does() {
    let corridor = |cells: usize| Map::new(1, cells).unwrap().with_cell_size(0.1, 0.1).unwrap();
    let row = |values: &[f64]| Grid::new(1, values.len(), values.to_vec()).unwrap();
    let mut arrival = [f64::INFINITY; 8];
    arrival[7] = 0.7;
    let whole = corridor(8).escape(Places::new(), (0, 7)).arrival(row(&arrival)).solve().unwrap().into_deadlines();

    // The parts share the fourth cell.
    let near_part = corridor(5);
    let near_query = near_part.escape(Places::new(), (0, 4)).arrival(row(&arrival[3..]));
    let far_part = corridor(4);
    let far_query = far_part.escape(Places::new(), Places::new()).arrival(row(&arrival[..4]));
    let in_parts = |pass: Pass| {
        let workspace = &mut Workspace::new();
        let near = part_deadlines(&near_query, &[], pass, workspace).unwrap();
        let known = [(Cell::new(0, 3), near[0]), (Cell::new(0, 0), f64::NEG_INFINITY)];
        let far = part_deadlines(&far_query, &known, pass, workspace).unwrap();
        [&far[..3], &near].concat()
    };

    let mut deadlines = in_parts(Pass::Exact);
    assert!(deadlines[0] > 0.0);
    let evidence =
        |cells: std::ops::Range<usize>| TieEvidence::of(&row(&deadlines[cells.clone()]), &row(&arrival[cells]), 0.0);
    // One part has the close deadline and the other the hazard's time, so neither suffices.
    assert!(!evidence(0..4).needs_tie_break(0.0, 0.0) && !evidence(4..8).needs_tie_break(0.0, 0.0));
    assert!(TieEvidence::default().merge(evidence(0..4)).merge(evidence(4..8)).needs_tie_break(0.0, 0.0));

    break_ties(&mut deadlines, &in_parts(Pass::TieBreak), 0.0);
    assert_eq!(deadlines[0], 0.0);
    assert_eq!(deadlines, whole.into_vec());
}
