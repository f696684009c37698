//! ROS maps: a YAML file that names an image, read as Nav2's map server reads them.

use std::path::Path;

use gridway::Terrain;
use yaml_rust2::Yaml;

use crate::coded::Drawn;
use crate::fault;
use crate::fault::Result;
use crate::frame::Frame;
use crate::legend::Meaning;
use crate::message::excerpt;
use crate::notes::Notes;
use crate::options::Options;
use crate::picture::Picture;
use crate::source::Source;
use crate::yaml;

/// The grey that map savers write for unknown cells.
const UNKNOWN_GREY: f64 = 205.0;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Trinary,
    Scale,
    Raw,
}

struct Settings {
    image: String,
    resolution: f64,
    origin: [f64; 3],
    negate: bool,
    occupied: f64,
    free: f64,
    mode: Mode,
}

fn number(value: &Yaml) -> Option<f64> {
    match value {
        Yaml::Integer(whole) => Some(*whole as f64),
        Yaml::Boolean(flag) => Some(f64::from(u8::from(*flag))),
        Yaml::Real(text) | Yaml::String(text) => text.trim().parse().ok().filter(|value: &f64| value.is_finite()),
        _ => None,
    }
}

impl Settings {
    fn parse(text: &str) -> Result<Self> {
        let root = yaml::load(text)?;
        let need = |key: &str| number(&root[key]).ok_or_else(|| fault!("{key} is missing or not a number"));
        let origin = [0, 1, 2].map(|axis| number(&root["origin"][axis]));
        // Some savers write a yaw of `nan` for none.
        let [Some(x), Some(y), yaw] = origin else { return Err(fault!("origin is missing or not like [x, y, yaw]")) };
        let mode = match root["mode"].as_str().unwrap_or("trinary").to_lowercase().as_str() {
            "trinary" => Mode::Trinary,
            "scale" => Mode::Scale,
            "raw" => Mode::Raw,
            other => return Err(fault!("mode is {}, not trinary, scale or raw", excerpt(other))),
        };
        let (resolution, occupied, free) = (need("resolution")?, need("occupied_thresh")?, need("free_thresh")?);
        if resolution <= 0.0 {
            return Err(fault!("resolution must be above 0, not {resolution}"));
        }
        let image = root["image"].as_str().ok_or_else(|| fault!("image is missing or not a file name"))?.to_owned();
        let negate = !root["negate"].is_badvalue() && need("negate")? != 0.0;
        Ok(Self { image, resolution, origin: [x, y, yaw.unwrap_or(0.0)], negate, occupied, free, mode })
    }

    /// Whether a pixel is free; `None` if that is unknown.
    fn is_free(&self, grey: f64, alpha: u8) -> Option<bool> {
        let occupancy = if self.negate { grey / 255.0 } else { 1.0 - grey / 255.0 };
        match self.mode {
            Mode::Raw => (grey.round() <= 100.0).then(|| grey.round() < 100.0),
            _ if alpha < 255 => None,
            _ if occupancy >= self.occupied => Some(false),
            _ => (occupancy <= self.free || self.mode == Mode::Scale).then_some(true),
        }
    }
}

pub(crate) fn read(source: Source<'_>, options: &Options, notes: &mut Notes) -> Result<(Drawn, Frame)> {
    let store = source.origin.store;
    let folder = source.origin.path.as_deref().and_then(Path::parent).unwrap_or(Path::new(".")).to_owned();
    let settings = Settings::parse(&source.into_lines().text()?)?;
    let mut path = folder.join(&settings.image);
    let beside = folder.join(settings.image.rsplit(['/', '\\']).next().unwrap_or_default());
    if !store.contains(&path) && store.contains(&beside) {
        notes.warn(format!("there is no {}, so {} was read", path.display(), beside.display()));
        path = beside;
    }
    if !store.contains(&path) {
        return Err(fault!("its image {} is not there", path.display()));
    }
    let picture = Picture::read(Source::open(store, &path)?, options).map_err(|error| error.in_file(path.display()))?;
    notes.inputs.push(path);

    let drawn = picture.draw(|colour, alpha| {
        let grey = colour.iter().map(|&value| f64::from(value)).sum::<f64>() / 3.0;
        let free = settings.is_free(grey, alpha).unwrap_or(options.unknown_free);
        let listed = options.legend.colour(colour).or_else(|| options.legend.value(grey.round()));
        listed.unwrap_or(Meaning::of(if free { Terrain::FLOOR } else { Terrain::WALL }))
    })?;
    if settings.mode == Mode::Trinary && 1.0 - UNKNOWN_GREY / 255.0 <= settings.free {
        let free = settings.free;
        notes.warn(format!("free_thresh {free} makes the usual unknown grey (205) free space; 0.196 keeps it unknown"));
    }
    let ([x, y, yaw], size, frame) = (settings.origin, settings.resolution, picture.frame());
    let ((sine, cosine), height) = (libm::sincos(yaw), frame.rows() as f64 * size);
    let transform = [x - sine * height, size * cosine, size * sine, y + cosine * height, size * sine, -size * cosine];
    Ok((drawn, frame.with_transform(transform)?))
}
