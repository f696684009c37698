//! A CRS that has no code and is spelled out, as WKT and GeoTIFF keys both can.

use std::collections::BTreeMap;

use crate::geo::crs::projection::{Parameter, Projection};
use crate::geo::crs::unit::Unit;

pub(super) struct Description {
    pub name: String,
    pub unit: Unit,
    pub projection: Option<&'static Projection>,
    pub parameters: BTreeMap<Parameter, f64>,
    pub datum: Option<Datum>,
}

pub(super) struct Datum {
    pub name: String,
    pub ellipsoid: Ellipsoid,
    /// The shift to WGS 84, as numbers with commas between them.
    pub shift: Option<String>,
}

#[derive(Clone, Copy)]
pub(crate) struct Ellipsoid {
    /// At the equator, in metres.
    pub radius: f64,
    /// 0 for a sphere.
    pub inverse_flattening: f64,
}

impl Ellipsoid {
    pub const WGS_84: Self = Self { radius: 6_378_137.0, inverse_flattening: 298.257_223_563 };
    pub const GRS_80: Self = Self { radius: 6_378_137.0, inverse_flattening: 298.257_222_101 };

    pub fn is_sphere(self) -> bool {
        self.inverse_flattening == 0.0
    }

    /// Whether it is one of the two above, whose datums lie within a few metres of WGS 84.
    pub fn is_modern(self) -> bool {
        self.radius == Self::WGS_84.radius && (self.inverse_flattening - 298.2572).abs() < 1e-3
    }

    /// The metres in a degree east and in a degree north.
    pub fn metres_per_degree(self, latitude: f64) -> (f64, f64) {
        let flattening = 1.0 / self.inverse_flattening;
        let squared_eccentricity = flattening * (2.0 - flattening);
        let (sine, cosine) = libm::sincos(latitude.to_radians());
        let denominator = 1.0 - squared_eccentricity * sine * sine;
        let prime_vertical_radius = self.radius / denominator.sqrt();
        let parallel_radius = prime_vertical_radius * cosine.max(1e-12);
        let meridian_radius = prime_vertical_radius * (1.0 - squared_eccentricity) / denominator;
        (parallel_radius.to_radians(), meridian_radius.to_radians())
    }
}
