//! The figure of the earth that coordinates refer to.

#[derive(Debug, Clone)]
pub(crate) struct Datum {
    pub name: String,
    pub epsg: Option<u16>,
    pub ellipsoid: Ellipsoid,
    /// In degrees east of Greenwich.
    pub prime_meridian: f64,
    /// The shift to WGS 84 that a file spells out, as numbers with commas between them.
    pub shift: Option<String>,
}

#[derive(Debug, Clone, Copy)]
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

    /// Whether it is one of the two above, whose datums nearly all lie within a few metres of WGS 84.
    pub fn is_modern(self) -> bool {
        self.radius == Self::WGS_84.radius && (self.inverse_flattening - 298.2572).abs() < 1e-3
    }

    /// Whether it stands for the earth, and not for the moon or a planet.
    pub fn is_the_earth(self) -> bool {
        (self.radius / Self::WGS_84.radius - 1.0).abs() < 0.01
    }

    /// Its part of a PROJ string.
    pub fn terms(self) -> String {
        let Self { radius, inverse_flattening } = self;
        if self.is_sphere() { format!("+R={radius}") } else { format!("+a={radius} +rf={inverse_flattening}") }
    }

    /// The metres in a degree east and in a degree north.
    pub fn metres_per_degree(self, latitude: f64) -> (f64, f64) {
        let squared_eccentricity = self.squared_eccentricity();
        let (sine, cosine) = libm::sincos(latitude.to_radians());
        let denominator = 1.0 - squared_eccentricity * sine * sine;
        let prime_vertical_radius = self.radius / denominator.sqrt();
        let parallel_radius = prime_vertical_radius * cosine.max(1e-12);
        let meridian_radius = prime_vertical_radius * (1.0 - squared_eccentricity) / denominator;
        (parallel_radius.to_radians(), meridian_radius.to_radians())
    }

    /// Where a longitude and a latitude lie in space, in metres from the centre.
    pub fn in_space(self, (longitude, latitude): (f64, f64)) -> [f64; 3] {
        let squared_eccentricity = self.squared_eccentricity();
        let (sine, cosine) = libm::sincos(latitude.to_radians());
        let (across, along) = libm::sincos(longitude.to_radians());
        let radius = self.radius / (1.0 - squared_eccentricity * sine * sine).sqrt();
        [radius * cosine * along, radius * cosine * across, radius * (1.0 - squared_eccentricity) * sine]
    }

    fn squared_eccentricity(self) -> f64 {
        let flattening = if self.is_sphere() { 0.0 } else { 1.0 / self.inverse_flattening };
        flattening * (2.0 - flattening)
    }
}
