//! ROS maps: a YAML file that names an image, read as Nav2's map server reads them.

use std::path::{Path, PathBuf};

use gridway::Terrain;
use yaml_rust2::Yaml;

use crate::base::fault::Result;
use crate::base::message::excerpt;
use crate::base::notes::Notes;
use crate::content::drawn::DrawnMap;
use crate::content::legend::Meaning;
use crate::content::options::Options;
use crate::fault;
use crate::files::source::{Origin, Source};
use crate::formats::picture::decode::{Detail, Picture, Pixel};
use crate::formats::yaml;
use crate::geo::frame::Frame;
use crate::geo::transform::Transform;

/// The grey that map savers write for unknown cells.
const UNKNOWN_GREY: f64 = 205.0;

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Trinary,
    Scale,
    Raw,
}

#[derive(Clone, Copy)]
enum Occupancy {
    Free,
    Occupied,
    Unknown,
}

/// Where the bottom left corner of the image lies, and how far the image is turned about it.
struct Pose {
    x: f64,
    y: f64,
    yaw: f64,
}

struct Settings {
    image: String,
    resolution: f64,
    origin: Pose,
    negate: bool,
    occupied_threshold: f64,
    free_threshold: f64,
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

/// ROS reads YAML 1.1, which has more words for true and false than the parser knows.
fn boolean(value: &Yaml) -> Option<bool> {
    match value.as_str().map(str::to_ascii_lowercase).as_deref() {
        Some("true" | "yes" | "y" | "on") => Some(true),
        Some("false" | "no" | "n" | "off") => Some(false),
        _ => number(value).map(|number| number != 0.0),
    }
}

impl Pose {
    fn parse(list: &Yaml) -> Option<Self> {
        // Some savers write a yaw of `nan` for none.
        Some(Self { x: number(&list[0])?, y: number(&list[1])?, yaw: number(&list[2]).unwrap_or(0.0) })
    }
}

impl Settings {
    fn parse(text: &str) -> Result<Self> {
        let root = yaml::load(text)?;
        let required = |key: &str| number(&root[key]).ok_or_else(|| fault!("{key} is missing or not a number"));
        let origin = Pose::parse(&root["origin"]).ok_or_else(|| fault!("origin is missing or not like [x, y, yaw]"))?;
        let mode = match root["mode"].as_str().unwrap_or("trinary").to_lowercase().as_str() {
            "trinary" => Mode::Trinary,
            "scale" => Mode::Scale,
            "raw" => Mode::Raw,
            other => return Err(fault!("mode is {}, not trinary, scale or raw", excerpt(other))),
        };
        let resolution = required("resolution")?;
        let occupied_threshold = required("occupied_thresh")?;
        let free_threshold = required("free_thresh")?;
        if resolution <= 0.0 {
            return Err(fault!("resolution must be above 0, not {resolution}"));
        }
        let image = root["image"].as_str().ok_or_else(|| fault!("image is missing or not a file name"))?.to_owned();
        let negate = match &root["negate"] {
            Yaml::BadValue => false,
            value => boolean(value).ok_or_else(|| fault!("negate is not 0, 1, true, false, yes, no, on or off"))?,
        };
        Ok(Self { image, resolution, origin, negate, occupied_threshold, free_threshold, mode })
    }

    fn occupancy(&self, grey: f64, alpha: u8) -> Occupancy {
        let probability = if self.negate { grey / 255.0 } else { 1.0 - grey / 255.0 };
        match self.mode {
            // The grey is itself a percentage.
            Mode::Raw => match grey.round() as u8 {
                0..100 => Occupancy::Free,
                100 => Occupancy::Occupied,
                101.. => Occupancy::Unknown,
            },
            Mode::Trinary | Mode::Scale if alpha < Pixel::OPAQUE => Occupancy::Unknown,
            Mode::Trinary | Mode::Scale if probability >= self.occupied_threshold => Occupancy::Occupied,
            Mode::Trinary if probability > self.free_threshold => Occupancy::Unknown,
            Mode::Trinary | Mode::Scale => Occupancy::Free,
        }
    }

    fn transform(&self, rows: usize) -> Transform {
        let size = self.resolution;
        let height = rows as f64 * size;
        let (sine, cosine) = libm::sincos(self.origin.yaw);
        Transform {
            x: self.origin.x - sine * height,
            x_per_col: size * cosine,
            x_per_row: size * sine,
            y: self.origin.y + cosine * height,
            y_per_col: size * sine,
            y_per_row: -size * cosine,
        }
    }
}

pub(crate) fn read(source: Source<'_>, options: &Options, notes: &mut Notes) -> Result<DrawnMap> {
    let origin = source.origin.clone();
    let settings = Settings::parse(&source.into_lines().text()?)?;
    let image = find_image(&settings.image, &origin, notes)?;
    let image = Source::open(origin.store, &image)?;
    let mut picture = image.read_with(notes, |source, _| Picture::read(source, Detail::Colours, options))?;
    picture.turn_upright();

    let drawn = picture.to_map(|pixel| {
        let grey = pixel.colour.iter().map(|&value| f64::from(value)).sum::<f64>() / 3.0;
        let terrain = match settings.occupancy(grey, pixel.alpha) {
            Occupancy::Free => Terrain::FLOOR,
            Occupancy::Unknown if options.unknown_free => Terrain::FLOOR,
            Occupancy::Unknown | Occupancy::Occupied => Terrain::WALL,
        };
        let listed = options.legend.colour(pixel.colour).or_else(|| options.legend.value(grey.round()));
        listed.or(options.legend.otherwise).unwrap_or(Meaning::of(terrain))
    })?;
    let free = settings.free_threshold;
    if settings.mode == Mode::Trinary && 1.0 - UNKNOWN_GREY / 255.0 <= free {
        notes.warn(format!("free_thresh {free} makes the usual unknown grey (205) free space; 0.196 keeps it unknown"));
    }
    let frame = picture.frame().placed(settings.transform(drawn.map.rows()))?;
    Ok(drawn.with_frame(frame))
}

/// The path in the YAML is often that of the robot which saved the map, so the image is looked for beside it too.
fn find_image(named: &str, origin: &Origin<'_>, notes: &mut Notes) -> Result<PathBuf> {
    let folder = origin.path.as_deref().and_then(Path::parent).unwrap_or(Path::new("."));
    let path = folder.join(named);
    if origin.store.contains(&path) {
        return Ok(path);
    }
    let beside = folder.join(named.rsplit(['/', '\\']).next().unwrap_or_default());
    if !origin.store.contains(&beside) {
        return Err(fault!("its image {} is not there", path.display()));
    }
    notes.warn(format!("there is no {}, so {} was read", path.display(), beside.display()));
    Ok(beside)
}

/// The YAML for an image that lies beside it.
pub(crate) fn settings_for(image: &Path, frame: &Frame) -> Result<String> {
    let transform = frame.placement().unwrap_or(Transform::upright(frame.rows()));
    let (width, height) = frame.cell_size(0);
    if width != height || transform.signed_area() > 0.0 {
        return Err(fault!("a ROS map needs square cells, with row 0 at the top"));
    }
    // A JSON string is a YAML string too.
    let name = serde_json::Value::from(image.file_name().unwrap_or_default().to_string_lossy());
    let (x, y) = transform.apply(frame.rows() as f64, 0.0);
    let origin = [x, y, libm::atan2(transform.y_per_col, transform.x_per_col)];
    Ok(format!(
        "image: {name}\nresolution: {width}\norigin: {origin:?}\nnegate: 0\noccupied_thresh: 0.65\nfree_thresh: 0.196\n"
    ))
}
