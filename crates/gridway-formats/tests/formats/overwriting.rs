//! What becomes of the files beside a raster that is written.

use std::fs;
use std::path::PathBuf;

use gridway::Grid;
use gridway_formats::internal::{Drawing, RasterFormat, Samples, Staging, write_figure, write_map};
use gridway_formats::{Error, Frame, Reader, write_raster};

use crate::fixture;

/// It gives the transform of [`placed`].
const WORLD_FILE: &str = "10\n0\n0\n-10\n500005\n3999995\n";

struct Folder(tempfile::TempDir);

impl Folder {
    /// With a file for each name between spaces.
    fn with(names: &str) -> Self {
        let folder = Self(tempfile::tempdir().unwrap());
        for name in names.split_whitespace() {
            fs::write(folder.path(name), "old").unwrap();
        }
        folder
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join(name)
    }

    fn names(&self) -> String {
        let entries = fs::read_dir(self.0.path()).unwrap();
        let mut names: Vec<_> = entries.map(|entry| entry.unwrap().file_name().into_string().unwrap()).collect();
        names.sort();
        names.join(" ")
    }

    fn write(&self, name: &str, frame: &Frame) -> Result<(), Error> {
        write_raster(self.path(name), &Grid::new(1, 2, vec![1.0, 2.0]).unwrap(), frame)
    }

    fn stage(&self, staging: &mut Staging, name: &str) {
        let path = self.path(name);
        let frame = placed("EPSG:32613");
        RasterFormat::of(&path, &frame).unwrap().write(staging, &path, Samples::Classes(&[1, 2]), &frame, 1).unwrap();
    }
}

fn placed(crs: &str) -> Frame {
    Frame::new(1, 2).with_transform([500_000.0, 10.0, 0.0, 4_000_000.0, 0.0, -10.0]).unwrap().with_crs(crs).unwrap()
}

#[test]
fn the_old_sidecars_go_with_the_old_raster() {
    let folder = Folder::with("m.tif m.tif.ovr m.tif.aux.xml m.tif.MSK m.tif.msk.ovr m.TFW m.wld m.prj m.qml m2.prj");
    folder.write("m.tif", &placed("EPSG:32613")).unwrap();
    assert_eq!(folder.names(), "m.qml m.tif m2.prj");

    let folder = Folder::with("m.asc m.prj m.asc.aux.xml m.tif");
    folder.write("m.asc", &Frame::new(1, 2)).unwrap();
    assert_eq!(folder.names(), "m.asc m.tif");
}

#[test]
fn nothing_goes_before_the_commit() {
    let folder = Folder::with("m.tif m.tif.ovr");
    folder.stage(&mut Staging::default(), "m.tif");
    assert_eq!(folder.names(), "m.tif m.tif.ovr");
}

#[test]
fn a_sidecar_that_one_raster_drops_and_another_writes_stays() {
    for names in [["m.tif", "m.asc"], ["m.asc", "m.tif"]] {
        let folder = Folder::with("m.asc m.tif m.prj");
        let mut staging = Staging::default();
        for name in names {
            folder.stage(&mut staging, name);
        }
        staging.commit().unwrap();
        assert_eq!(Reader::new().raster(folder.path("m.asc")).unwrap().frame().crs().as_deref(), Some("EPSG:32613"));
    }
}

#[test]
fn the_sidecar_of_another_file_stays_or_the_name_is_refused() {
    let folder = Folder::with("m.dbf m.png m.shp m.tif m.wld");
    fs::copy(fixture("grid.prj"), folder.path("m.prj")).unwrap();
    folder.write("m.tif", &placed("EPSG:32614")).unwrap();
    assert!(folder.write("m.tif", &Frame::new(1, 2)).unwrap_err().to_string().contains("m.wld belongs to"));
    for frame in [placed("EPSG:32614"), Frame::new(1, 2)] {
        assert!(folder.write("m.asc", &frame).unwrap_err().to_string().contains("m.shp"));
    }
    assert_eq!(folder.names(), "m.dbf m.png m.prj m.shp m.tif m.wld");

    folder.write("m.asc", &placed("EPSG:32613")).unwrap();
    assert_eq!(fs::read(folder.path("m.prj")).unwrap(), fs::read(fixture("grid.prj")).unwrap());
}

#[test]
fn a_sidecar_with_no_old_raster_is_neither_removed_nor_written_over() {
    for others in ["", "m.csv"] {
        let folder = Folder::with(others);
        fs::copy(fixture("grid.prj"), folder.path("m.prj")).unwrap();
        fs::write(folder.path("m.tfw"), WORLD_FILE).unwrap();
        for (name, frame) in [("m.asc", Frame::new(1, 2)), ("m.asc", placed("EPSG:32614")), ("m.tif", Frame::new(1, 2))]
        {
            assert!(folder.write(name, &frame).unwrap_err().to_string().contains("would give this file the wrong"));
        }
        folder.write("m.asc", &placed("EPSG:32613")).unwrap();
        assert_eq!(fs::read(folder.path("m.prj")).unwrap(), fs::read(fixture("grid.prj")).unwrap());
        assert!(folder.path("m.tfw").exists());
    }
}

#[test]
fn a_raster_whose_extension_ends_in_w_keeps_its_sidecars() {
    let folder = Folder::with("m.ecw m.prj m.tfw m.tif m.wld");
    folder.write("m.tif", &placed("EPSG:32613")).unwrap();
    assert_eq!(folder.names(), "m.ecw m.prj m.tif m.wld");
}

#[test]
fn a_figure_takes_the_place_of_an_image_and_its_sidecars() {
    for (before, after) in [("m.pgw m.png m.png.aux.xml", "m.png"), ("m.tif m.wld", "m.png m.tif m.wld")] {
        let folder = Folder::with(before);
        let mut staging = Staging::default();
        write_figure(&mut staging, &folder.path("m.png"), b"new").unwrap();
        staging.commit().unwrap();
        assert_eq!(folder.names(), after);
    }
}

#[test]
fn an_input_is_never_removed() {
    let folder = Folder::with("m.tif.msk");
    let inputs = [folder.path("m.tif.msk")];
    let checked = RasterFormat::GeoTiff.check_old_sidecars(
        &Staging::default(),
        &folder.path("m.tif"),
        &Frame::new(1, 2),
        &inputs,
    );
    assert!(checked.unwrap_err().to_string().contains("is an input"));

    let mut staging = Staging::sparing(inputs.to_vec());
    folder.stage(&mut staging, "m.tif");
    assert!(staging.commit().unwrap_err().to_string().contains("is an input"));
    assert_eq!(folder.names(), "m.tif.msk");
}

#[test]
fn an_image_keeps_its_world_file_only_while_that_is_true() {
    let folder = Folder::with("m.png m.png.aux.xml");
    fs::write(folder.path("m.pgw"), WORLD_FILE).unwrap();
    fs::copy(fixture("grid.prj"), folder.path("m.prj")).unwrap();
    let map = gridway::Map::new(1, 2).unwrap();
    for (frame, names) in [(placed("EPSG:32613"), "m.pgw m.png m.prj"), (Frame::new(1, 2), "m.png")] {
        let mut staging = Staging::default();
        write_map(&mut staging, &folder.path("m.png"), &Drawing { map: &map, people: &[], exits: &[] }, &frame)
            .unwrap();
        staging.commit().unwrap();
        assert_eq!(folder.names(), names);
    }
}

#[cfg(unix)]
#[test]
fn the_sidecars_at_the_end_of_a_link_go_too() {
    let folder = Folder::with("run.tif run.tif.ovr latest.tif.ovr");
    std::os::unix::fs::symlink("run.tif", folder.path("latest.tif")).unwrap();
    folder.write("latest.tif", &Frame::new(1, 2)).unwrap();
    assert_eq!(folder.names(), "latest.tif run.tif");
}

#[test]
fn a_name_is_checked_without_a_trace() {
    let folder = Folder::with("m.tif");
    Staging::check(&folder.path("m.tif")).unwrap();
    Staging::check(&folder.path("new.tif")).unwrap();
    for name in ["", "missing/m.tif", "m.tif/m.tif", &"long".repeat(100)] {
        assert!(Staging::check(&folder.path(name)).is_err(), "{name}");
    }
    assert_eq!(folder.names(), "m.tif");
    assert_eq!(fs::read(folder.path("m.tif")).unwrap(), b"old");
}

#[test]
fn gdal_would_not_take_minus_infinity_for_the_nodata_of_a_grid() {
    let folder = Folder::with("");
    let grid = Grid::new(1, 2, vec![-9999.001, f64::NEG_INFINITY]).unwrap();
    write_raster(folder.path("m.asc"), &grid, &Frame::new(1, 2)).unwrap();
    assert!(fs::read_to_string(folder.path("m.asc")).unwrap().contains("NODATA_value -2.0e38"));
    assert_eq!(Reader::new().raster(folder.path("m.asc")).unwrap().grid().to_slice(), grid.to_slice());
}
