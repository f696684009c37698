//! Routes that break walls, come close, keep to a cost or run straight.

use serde_json::json;

use crate::Desk;

#[test]
fn broken_walls_are_listed_only_where_they_were_allowed() {
    let desk = Desk::new();
    assert_eq!(desk.pipe("route - --break 1 --json", "@#E\n").json()["broken"], json!([[0, 1]]));
    assert_eq!(desk.pipe("route - --break 1 --json", "@.E\n").json()["broken"], json!([]));
    assert!(desk.pipe("route - --json", "@.E\n").json().get("broken").is_none());
    assert!(desk.pipe("route - --break 1", "@##E\n").out.contains("no route that breaks at most 1 wall."));
    assert!(desk.pipe("route - --break 1 --moves 8", "@#E\n").err.contains("--break: "));
}

#[test]
fn the_closest_route_may_aim_at_a_wall_and_is_never_a_success() {
    let desk = Desk::new().with("map.txt", "@..##\n");
    assert_eq!(desk.run("route map.txt --to 0,4").code, 2);
    let run = desk.run("route map.txt --to 0,4 --closest --json --picture route.html");
    assert_eq!(run.code, 1);
    assert_eq!(run.json(), json!({"found": false, "totals": {"cost": 2}, "path": [[0, 0], [0, 1], [0, 2]]}));
}

#[test]
fn a_route_that_costs_too_much_is_not_blamed_on_walls() {
    let run = Desk::new().pipe("route - --max-cost 3", "@...E\n");
    assert_eq!(run.code, 1);
    assert!(run.out.contains("costs more than 3"));
}

#[test]
fn only_a_route_is_smoothed() {
    let desk = Desk::new().with("hall.txt", "@....\n.....\n.....\n....E\n");
    let route = desk.run("route hall.txt --moves 8 --smooth --json").json();
    assert_eq!((&route["waypoints"], &route["length"]), (&json!([[0, 0], [3, 4]]), &json!(5)));
    let escape = desk.run("escape hall.txt --smooth");
    assert_eq!(escape.code, 2);
    assert!(escape.err.contains("--smooth: only route"));
}
