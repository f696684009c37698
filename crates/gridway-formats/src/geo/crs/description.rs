//! A CRS that is spelled out, as WKT and GeoTIFF keys both can.

use crate::geo::crs::datum::Datum;
use crate::geo::crs::projection::{Method, Parameters};
use crate::geo::crs::unit::Unit;

pub(super) struct Description {
    pub name: String,
    pub unit: Unit,
    pub method: Method,
    pub parameters: Parameters,
    pub datum: Option<Datum>,
}
