//! `escape`: the fastest way out ahead of a hazard, and how late one can leave.

mod head_count;
mod person;
mod question;
mod report;
mod request;
mod scene;
mod town;
mod words;

pub use head_count::HeadCount;
pub use person::{Choke, PersonReport, Reason, Way};
pub use question::{EscapeQuestion, Horizon, TimeScale, Timing};
pub use report::{EscapeReport, status_classes};
pub use request::{EscapeRequest, Scope, TimingOptions};
pub use town::{Listing, Prospect, Town};
