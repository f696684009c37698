//! `escape`: the fastest way out ahead of a hazard, and how late one can leave.

mod fate;
mod question;
mod report;
mod request;
mod words;

pub use fate::{Fate, Reason, Way};
pub use question::{EscapeQuestion, Horizon, Timing};
pub use report::{EscapeReport, status_classes};
pub use request::{EscapeRequest, Scope, TimingOptions};
