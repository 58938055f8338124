//! Drawing: an easel to draw at, and ways to show, replay and save what was drawn.

mod easel;
mod hand;
mod ink;
mod pen;
mod tools;

pub use easel::{Easel, OpenStroke};
pub use ink::{Attached, drawing, framed, paint, replay, saver, strokes_of, traced};
