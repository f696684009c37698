//! The classes of cells in an escape.

/// How things stand for someone who starts in a cell. `as u8` gives the class that the command line writes.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub enum Status {
    /// The cell cannot be entered.
    Wall = 0,
    /// There is no way out, hazard or not.
    NoRoute = 1,
    /// There is a way out, but not at the time of leaving.
    TooLate = 2,
    /// There is a way out at the time of leaving, and a deadline.
    InTime = 3,
    /// There is a way out that the hazard never takes.
    NoHurry = 4,
}

impl Status {
    /// The status of a cell with this deadline, as in [`Escape::deadlines`](crate::Escape::deadlines), for
    /// someone who leaves at `depart`.
    ///
    /// ```
    /// use gridway::Status;
    ///
    /// assert_eq!(Status::of(5.0, 4.0), Status::InTime);
    /// assert_eq!(Status::of(5.0, 5.0), Status::TooLate);
    /// ```
    pub fn of(deadline: f64, depart: f64) -> Self {
        match deadline {
            f64::INFINITY => Self::NoHurry,
            f64::NEG_INFINITY => Self::NoRoute,
            _ if deadline.is_nan() => Self::Wall,
            _ if depart < deadline => Self::InTime,
            _ => Self::TooLate,
        }
    }
}
