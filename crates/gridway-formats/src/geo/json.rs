//! A frame as JSON, so that it can be sent to another process.

use std::sync::Arc;

use serde::{Deserialize, Serialize};

use crate::base::fault::Result;
use crate::fault;
use crate::geo::crs::geokeys::GeoKeys;
use crate::geo::crs::system::{Crs, Given};
use crate::geo::frame::Frame;
use crate::geo::transform::Transform;

const VERSION: u32 = 1;

/// What is read first, since the other fields depend on it.
#[derive(Deserialize)]
struct Versioned {
    version: u32,
}

#[derive(Serialize, Deserialize)]
struct SavedFrame {
    version: u32,
    /// Left out for a map of one floor.
    #[serde(skip_serializing_if = "Option::is_none")]
    floors: Option<usize>,
    rows: usize,
    cols: usize,
    transform: Option<[f64; 6]>,
    crs: Option<SavedCrs>,
    band_unit: Option<String>,
}

/// A CRS is saved as it was given, and all else about it is worked out again.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedCrs {
    Text(String),
    /// The doubles are saved as their bits, since a file may hold NaN and JSON cannot.
    Keys {
        directory: Vec<u16>,
        doubles: Vec<u64>,
        text: String,
    },
}

impl SavedCrs {
    fn new(crs: &Crs) -> Self {
        match &crs.given {
            Given::Text(text) => Self::Text(text.clone()),
            Given::Keys(keys) => Self::Keys {
                directory: keys.directory.clone(),
                doubles: keys.doubles.iter().copied().map(f64::to_bits).collect(),
                text: keys.text.clone(),
            },
        }
    }

    fn restore(self) -> Result<Option<Crs>> {
        match self {
            Self::Text(text) => Crs::parse(&text).map(Some),
            Self::Keys { directory, doubles, text } => {
                let doubles = doubles.into_iter().map(f64::from_bits).collect();
                Ok(Crs::from_keys(GeoKeys { directory, doubles, text }))
            }
        }
    }
}

/// All that a frame holds, as JSON with a version.
pub fn frame_to_json(frame: &Frame) -> String {
    let saved = SavedFrame {
        version: VERSION,
        floors: Some(frame.floors()).filter(|&floors| floors > 1),
        rows: frame.rows(),
        cols: frame.cols(),
        transform: frame.transform(),
        crs: frame.crs.as_deref().map(SavedCrs::new),
        band_unit: frame.band_unit_name().map(str::to_owned),
    };
    serde_json::json!(saved).to_string()
}

/// The frame that [`frame_to_json`] saved.
///
/// # Errors
/// If the text is no saved frame, or one of a later version.
pub fn frame_from_json(json: &str) -> Result<Frame> {
    let malformed = |error: serde_json::Error| fault!("this is no saved georeference: {error}");
    let Versioned { version } = serde_json::from_str(json).map_err(malformed)?;
    if version != VERSION {
        return Err(fault!("the georeference was saved as version {version}, but this Gridway reads {VERSION}"));
    }
    let saved: SavedFrame = serde_json::from_str(json).map_err(malformed)?;
    let mut frame = Frame::new(saved.rows, saved.cols).with_floors(saved.floors.unwrap_or(1));
    if let Some(transform) = saved.transform {
        frame = frame.placed(Transform::from_gdal(transform))?;
    }
    if let Some(crs) = saved.crs {
        frame.crs = crs.restore()?.map(Arc::new);
    }
    if let Some(name) = saved.band_unit {
        frame = frame.with_band_unit(&name);
    }
    Ok(frame)
}
