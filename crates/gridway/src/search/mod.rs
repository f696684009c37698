//! The general search, its queue, and the fast kernels that must agree with it.

mod bits;
mod general;
pub(crate) mod jump;
pub(crate) mod landmarks;
pub(crate) mod memory;
pub(crate) mod race;
mod radix;
mod spread;
mod sweep;
mod trail;
mod unit;

pub(crate) use general::{Labels, Model, Search};
pub(crate) use radix::{Key, Radix};
pub(crate) use spread::{Limits, Seed, Spread};
pub(crate) use trail::Trail;
