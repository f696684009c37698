//! `connect`: the fewest doors to open so that everyone gets out.

mod question;
mod report;
mod request;

pub use question::ConnectQuestion;
pub use report::{BestNetwork, ConnectReport};
pub use request::{ConnectRequest, DoorsByDefault};
