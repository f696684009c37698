//! Drawings of maps and answers. Internal to Gridway: nothing here is a stable interface.

mod legend;
mod number;
mod page;
mod paint;
mod picture;
mod scale;
mod scene;
mod svg;
pub mod terminal;
mod view;

pub use number::{duration, number};
pub use picture::{Caption, PictureFormat};
pub use scene::{Answer, Scene, Walker};
