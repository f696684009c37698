//! What happens at the limits: a callback that cancels or panics, a time limit, and numbers that make no sense.

use std::ops::ControlFlow;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::time::Duration;

use gridway::internal::tracer_of;
use gridway::{Error, Grid, Map, Moves, Places, Rank, Rules, Workspace};

fn impatient() -> Workspace {
    Workspace::new().on_progress(|_| ControlFlow::Break(()))
}

fn noisy(side: usize) -> Map<'static> {
    let mut rng = fastrand::Rng::with_seed(1);
    let costs: Vec<f64> = (0..side * side).map(|_| f64::from(rng.u8(1..10))).collect();
    Map::from_costs(Grid::new(side, side, costs).unwrap()).unwrap()
}

#[test]
fn preparing_and_retracing_can_be_cancelled() {
    let map = Map::new(600, 600).unwrap().with_rules(Rules::new().moves(Moves::Eight)).unwrap();
    assert_eq!(map.prepare_with(&mut impatient()), Err(Error::Cancelled));
    assert!(map.route((0, 0), (9, 9)).solve().unwrap().is_some());

    let costs = map.field((0, 0)).solve().unwrap().into_costs();
    assert_eq!(
        tracer_of(&map.field((0, 0))).unwrap().nearest(&map, &costs, &mut impatient()).err(),
        Some(Error::Cancelled)
    );
}

/// The map is so small that no single search reports.
#[test]
fn the_ways_of_many_people_can_be_cancelled() {
    let map = Map::new(1, 2000).unwrap();
    let people = vec![(0, 0); 200];
    let query = map.escape(&people[..], (0, 1999));
    assert_eq!(query.solve_with(&mut impatient()).err(), Some(Error::Cancelled));
    let too_late = query.arrival(Grid::new(1, 2000, vec![0.0; 2000]).unwrap());
    assert_eq!(too_late.solve_with(&mut impatient()).err(), Some(Error::Cancelled));
    assert_eq!(map.connect(people, (0, 1999)).solve_with(&mut impatient()).err(), Some(Error::Cancelled));
}

#[test]
fn a_panic_in_the_callback_reaches_the_caller() {
    let map = noisy(800);
    let mut workspace = Workspace::new().threads(4).on_progress(|_| std::panic::panic_any(7_u8));
    let panic = catch_unwind(AssertUnwindSafe(|| map.field((400, 400)).solve_with(&mut workspace).is_ok()));
    assert_eq!(panic.unwrap_err().downcast_ref(), Some(&7_u8));
}

#[test]
fn a_network_with_no_time_is_bounded_by_the_dearest_single_way_at_least() {
    let map = noisy(60);
    let people = [(0, 9), (9, 59), (59, 20), (20, 0), (30, 30), (50, 50)];
    let alone = |&person: &(usize, usize)| map.connect(person, (5, 5)).solve().unwrap().unwrap().cost();
    let rushed = map.connect(people, (5, 5)).time_limit(Duration::ZERO).solve().unwrap().unwrap();
    assert!(!rushed.is_optimal());
    assert!(rushed.lower_bound() >= people.iter().map(alone).fold(0.0, f64::max));
}

#[test]
fn a_starting_cost_that_is_not_a_number_is_an_error_in_every_question() {
    let map = Map::new(2, 2).unwrap();
    let mut bad = Places::new();
    bad.push_with_cost((0, 0), f64::NAN);
    let errors = [
        map.field(&bad).solve().err(),
        map.route(&bad, (1, 1)).solve().err(),
        map.route((1, 1), &bad).minimize([Rank::Steps]).solve().err(),
        map.escape(&bad, (1, 1)).solve().err(),
        map.escape((1, 1), &bad).solve().err(),
        map.connect(&bad, (1, 1)).solve().err(),
        map.connect((1, 1), &bad).solve().err(),
    ];
    for error in errors {
        assert!(matches!(error, Some(Error::Argument { name: "start_cost", .. })), "{error:?}");
    }
}

#[test]
fn errors_are_readable() {
    let map = Map::new(1, 1).unwrap();
    let errors = [
        map.route((0, 0), (0, 1)).solve().unwrap_err(),
        map.escape((0, 0), (0, 0)).speed(1e-300).solve().unwrap_err(),
        Map::from_costs(Grid::new(1, 1, vec![-1e300]).unwrap()).unwrap_err(),
        Grid::new(1, 1, vec![0.0; 2]).unwrap_err(),
    ];
    let wanted = [
        "the goal [0, 1] is off the map, which has 1 row and 1 column, counted from 0",
        "speed: must be from 1e-30 to 1e30, not 1e-300",
        "the cost at [0, 0] is -1e300, but it cannot be negative",
        "1 row of 1 column needs 1 value, not 2",
    ];
    assert_eq!(errors.map(|error| error.to_string()), wanted);
}
