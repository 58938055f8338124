//! Pools of content: the text files that they are written in, and dealing without repeats.

mod dealer;
mod filter;
mod shelf;
mod source;

pub use dealer::{Dealt, deal};
pub use filter::FamilyFilter;
pub use shelf::{Pool, Shelf};
pub use source::{SourceError, parse_source};

/// The edition that new matches are dealt from.
pub const EDITION: u16 = crate::engine::FIRST_EDITION;
