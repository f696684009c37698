//! `escape`: the fastest way out ahead of a hazard, and how late one can leave.

mod person;
mod question;
mod report;
mod request;
mod words;

pub use person::{Choke, PersonReport, Reason, Way};
pub use question::{EscapeQuestion, Horizon, TimeScale, Timing};
pub use report::{EscapeReport, status_classes};
pub use request::{EscapeRequest, Scope, TimingOptions};
