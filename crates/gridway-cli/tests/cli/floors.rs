//! Maps with floors: how they are read, and what is written of them.

use serde_json::{Value, json};

use crate::Desk;

const HOUSE: &str = "E..H\n=== first floor\n.#@H\n";

fn house() -> Desk {
    Desk::new().with("house.txt", HOUSE)
}

fn text_of(desk: &Desk, name: &str) -> String {
    std::fs::read_to_string(desk.path(name)).unwrap()
}

#[test]
fn a_route_takes_the_stairs_and_names_its_floors() {
    let route = house().run("route house.txt --flight 3 --json").json();
    assert_eq!(route["path"], json!([[1, 0, 2], [1, 0, 3], [0, 0, 3], [0, 0, 2], [0, 0, 1], [0, 0, 0]]));
    assert_eq!(route["totals"]["cost"], 7);
}

#[test]
fn a_line_may_also_stand_above_the_first_floor_and_below_the_last() {
    let info = Desk::new().pipe("info - --json", "=== ground\n\nE,H\n\n=== first\n@,H\n===\n").json();
    assert_eq!([&info["floors"], &info["rows"], &info["cols"], &info["open"]], [2, 1, 2, 4]);
}

#[test]
fn a_legend_that_lists_the_equals_sign_keeps_its_rows() {
    let info = Desk::new().pipe("info - --legend ==wall --json", "@.E\n===\n...\n").json();
    assert_eq!([&info["floors"], &info["rows"], &info["open"]], [1, 3, 6]);
}

#[test]
fn floors_of_different_sizes_are_refused_with_their_line() {
    let desk = Desk::new();
    desk.pipe("info -", "..\n===\n..\n..\n").refused(&["line 3", "floor 1 has 2 rows"]);
    desk.pipe("info -", "...\n===\n..\n").refused(&["line 3", "2 cells"]);
    desk.pipe("info -", "..\n===\n===\n..\n").refused(&["line 3", "no rows"]);
    desk.pipe("info - --format csv --stairs everywhere", "2,3\n===\n2,3,4\n").refused(&["line 3", "floor 1"]);
}

#[test]
fn a_place_names_its_floor() {
    let point = |properties: Value| json!({"type": "Feature", "properties": properties, "geometry": {"type": "Point", "coordinates": [3.5, 0.5]}});
    let desk = house()
        .with("with.csv", "Floor,row,col\n1,0,3\n")
        .with("without.csv", "row,col\n0,3\n")
        .with("with.geojson", point(json!({"floor": 1})).to_string())
        .with("without.geojson", point(json!({})).to_string())
        .with("area.csv", "0,0,0,0\n===\n0,0,0,1\n");
    for place in ["1,0,3", "with.csv", "with.geojson", "area.csv"] {
        assert_eq!(desk.run(&format!("route house.txt --from {place} --json")).json()["path"][0], json!([1, 0, 3]));
    }
    for place in ["0,3", "xy:3.5,0.5", "without.csv", "without.geojson"] {
        desk.run(&format!("route house.txt --from {place}")).refused(&["2 floors", "names none"]);
    }
    desk.run("route house.txt --from 2,0,0").refused(&["no floor 2"]);
    desk.run("route house.txt --from 1,0,1").refused(&["[1, 0, 1] is on a wall"]);
}

#[test]
fn rasters_are_written_and_read_with_a_band_for_each_floor() {
    let desk = Desk::new().with("volume.txt", "@#.\n...\n===\n2.3\n..#\n");
    let table = "0 # 4\n1 2 3\n===\n2 3 6\n2 3 #\n";
    assert_eq!(desk.run("field volume.txt --stairs everywhere").out, table);
    for name in ["f.tif", "f.npy", "f.csv"] {
        assert_eq!(desk.run(&format!("field volume.txt --stairs everywhere --out {name}")).code, 0);
        let again = desk.run(&format!("field {name} --stairs everywhere --from 0,0,0 --moves 4 --charge enter"));
        assert_eq!(again.out, " 0  # 10\n 1  3  6\n===\n 2  5 11\n 3  6  #\n", "{name}");
    }
    desk.run("info f.tif").refused(&["2 bands"]);
    assert_eq!(desk.run("info f.npy --legend 2=stairs --json").json()["floors"], 2);
    desk.run("info f.npy --stairs everywhere --max-cells 11").refused(&["--max-cells"]);
    desk.run("field volume.txt --out f.asc").refused(&["f.asc", "2 floors"]);
}

#[test]
fn a_raster_beside_the_map_needs_a_band_for_each_floor() {
    let desk = house().with("both.csv", "9,9,9,9\n===\n9,9,9,1\n").with("one.csv", "9,9,9,9\n");
    let person = &desk.run("escape house.txt --arrival both.csv --arrival-unit min --json").json()["people"][0];
    assert_eq!(person["choke"], json!({"cell": [1, 0, 3], "arrival": 60}));
    for option in ["--arrival", "--slowdown", "--to"] {
        desk.run(&format!("escape house.txt {option} one.csv")).refused(&["one.csv", "a band for each floor"]);
    }
}

#[test]
fn ways_are_written_with_their_floors() {
    let desk = house();
    assert_eq!(desk.run("route house.txt --out way.csv").code, 0);
    assert!(text_of(&desk, "way.csv").starts_with("floor,row,col,x,y,step,cost\n1,0,2,2.5,0.5,0,5\n"));
    assert_eq!(desk.run("route house.txt --out way.geojson").code, 0);
    let way: Value = serde_json::from_str(&text_of(&desk, "way.geojson")).unwrap();
    assert_eq!(way["features"][0]["properties"], json!({"cost": 5, "floor": 1, "floors": [1, 1, 0, 0, 0, 0]}));
}

#[test]
fn directions_give_the_next_step_from_each_cell() {
    let desk = house().with("lift.csv", "from_row,from_col,to_row,to_col\n0,0,0,2\n");
    assert_eq!(desk.run("field house.txt --to exits --directions d.csv").code, 0);
    assert_eq!(text_of(&desk, "d.csv"), "0,5,5,5\n===\n-1,-1,1,10\n");
    assert_eq!(desk.run("field house.txt --directions d.csv").code, 0);
    assert_eq!(text_of(&desk, "d.csv"), "1,1,1,9\n===\n-1,-1,0,5\n");
    assert_eq!(desk.pipe("field - --links lift.csv --wrap cols --directions d.csv", "@#.#.\n.####\n").code, 0);
    assert_eq!(text_of(&desk, "d.csv"), "0,-1,11,-1,1\n7,-1,-1,-1,-1\n");
}
