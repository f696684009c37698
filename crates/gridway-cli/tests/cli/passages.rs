//! Links, seams, inflation, shelters and locks.

use serde_json::{Value, json};

use crate::Desk;

const HEADER: &str = "from_row,from_col,to_row,to_col";
const WGS_84: &str = r#"GEOGCS["GCS_WGS_1984",DATUM["D_WGS_1984",SPHEROID["WGS_1984",6378137,298.257223563]],PRIMEM["Greenwich",0],UNIT["Degree",0.0174532925199433]]"#;

fn with_links(links: &str) -> Desk {
    Desk::new().with("map.txt", "@#E\n").with("links.csv", links)
}

#[test]
fn a_link_has_its_length_and_may_lead_one_way() {
    let desk = with_links("Lifts\nFrom X;From Y;To X;To Y;Length;One way\n0,5;0,5;2,5;0,5;2,5;TRUE\n");
    assert_eq!(desk.run("route map.txt --links links.csv --json").json()["totals"]["cost"], 2.5);
    assert_eq!(desk.run("route map.txt --links links.csv --from 0,2 --to 0,0").code, 1);
}

#[test]
fn fire_crosses_a_link_unless_it_is_sealed() {
    for (sealed, found) in [("true", true), ("false", false)] {
        let desk = with_links(&format!("{HEADER},sealed\n0,0,0,2,{sealed}\n"));
        assert_eq!(desk.pipe("escape - --links links.csv --json", "*#E.@\n").json()["found"], found);
    }
}

#[test]
fn a_bad_link_is_refused_with_its_line() {
    let causes = [
        ("0,0,0,1", "wall"),
        ("0,0,0,3", "off the map"),
        ("0,0,0,0", "both of its ends"),
        ("0,0,0", "to_col must be a number"),
        ("0,0,0,2,-1", "length"),
        ("0,0,0,2,1,maybe", "true or false"),
        ("0,0,0,2,1,true,7", "7 fields"),
    ];
    for (line, cause) in causes {
        let desk = with_links(&format!("{HEADER},length,one_way\n0,0,0,2,,\n{line}\n"));
        desk.run("route map.txt --links links.csv").refused(&["links.csv: line 3", cause]);
    }
    with_links("0,0,0,2\n").run("route map.txt --links links.csv").refused(&["links.csv", "no header"]);
    let flat = with_links(&format!("{HEADER}\n0,0,0,2\n"));
    flat.pipe("route - --links links.csv", "@#E\n===\n...\n").refused(&["links.csv", "from_floor"]);
}

#[test]
fn a_seam_joins_opposite_borders() {
    let desk = Desk::new();
    assert_eq!(desk.pipe("route - --wrap cols --json", "@#E\n").json()["path"], json!([[0, 0], [0, 2]]));
    assert_eq!(desk.pipe("route - --wrap rows", "@#E\n").code, 1);
}

#[test]
fn the_globe_wraps_and_its_ways_are_cut_at_the_antimeridian() {
    let globe = "ncols 6\nnrows 1\nxllcorner -180\nyllcorner -30\ncellsize 60\n2 2 2 2 2 2\n";
    let desk = Desk::new().with("globe.asc", globe).with("globe.prj", WGS_84);
    let route = "route globe.asc --from xy:150,0 --to xy:-150,0 --json";
    assert_eq!(desk.run(&format!("{route} --out way.geojson")).json()["path"], json!([[0, 5], [0, 0]]));
    let way: Value = serde_json::from_slice(&std::fs::read(desk.path("way.geojson")).unwrap()).unwrap();
    let lines = json!([[[150.0, 0.0], [180.0, 0.0]], [[-180.0, 0.0], [-150.0, 0.0]]]);
    assert_eq!(way["features"][0]["geometry"], json!({"type": "MultiLineString", "coordinates": lines}));
    assert_eq!(desk.run(&format!("{route} --wrap none")).json()["path"][1], json!([0, 4]));
}

#[test]
fn inflation_makes_cells_near_walls_dearer_but_not_for_connect() {
    let desk = Desk::new().with("map.txt", "#E@\n");
    assert_eq!(desk.run("route map.txt --inflate 2 --json").json()["totals"]["cost"], 5.5);
    assert_eq!(desk.run("route map.txt --inflate 2:3 --json").json()["totals"]["cost"], 2);
    desk.run("route map.txt --inflate 2:0.5").refused(&["--inflate", "factor"]);
    desk.run("connect map.txt --inflate 2").refused(&["--inflate", "connect"]);
}

#[test]
fn shelters_keys_and_locks_are_roles_on_text_maps_rasters_and_images() {
    let desk = Desk::new()
        .with("map.txt", "a.@AD\n")
        .with("map.csv", "11,1,12,13,14\n")
        .with("map.pgm", "P2 5 1 255\n11 255 12 13 14\n");
    let by_value = "11=key16,12=person,13=lock16,14=shelter";
    for (map, legend) in [("map.txt", "a=key16,A=lock16,D=shelter"), ("map.csv", by_value), ("map.pgm", by_value)] {
        assert_eq!(desk.run(&format!("route {map} --legend {legend} --json")).json()["totals"]["cost"], 6, "{map}");
    }
    desk.run("route map.txt --legend a=key17").refused(&["key17", "key1 to key16"]);
    assert_eq!(desk.pipe("escape - --legend D=shelter --json", "*D.@\n").json()["people"][0]["time"], 2);
}

#[test]
fn no_column_of_links_is_left_out_in_silence() {
    let route = |columns: &str| {
        with_links(&format!("{HEADER},{columns}\n0,0,0,2,9,9\n")).run("route map.txt --links links.csv")
    };
    for columns in ["name,Length (m)", "length,One-way?", "length,length"] {
        let run = route(columns);
        assert_eq!(run.code, 2);
        assert!(run.err.contains("line 1, column 6"), "{}", run.err);
    }
    assert!(route("name,cost").err.contains("\"cost\" was left out"));
    assert_eq!(route("name,length").err, "");
}

#[test]
fn stairs_that_lead_nowhere_get_a_warning() {
    let run = Desk::new().pipe("route -", "E.H\n===\n@H.\n");
    assert!(run.err.contains("lead nowhere: [0, 0, 2]"), "{}", run.err);
}

#[test]
fn a_lock_is_not_blamed_on_corners() {
    let run = Desk::new().pipe("route - --legend A=lock1 --moves 8", "@.A.E\n");
    assert_eq!((run.code, run.err.as_str()), (1, ""));
}
