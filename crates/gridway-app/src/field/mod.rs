//! `field`: the cost of reaching every cell.

mod question;
mod report;

pub use question::{FieldOptions, FieldQuestion, FieldRequest, Nearest, Travel};
pub use report::{FieldReport, FieldSummary};
