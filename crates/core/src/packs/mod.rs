//! Content: the built-in files, people's own packs, and dealing without repeats.

mod dealer;
pub mod dictionary;
mod filter;
pub mod import;
mod own;
pub mod rhymes;
mod shelf;
mod source;

pub use dealer::{Dealt, deal};
pub use filter::FamilyFilter;
pub use own::{MAX_ENTRIES, Pack, check_entry, to_csv};
pub use shelf::{Asset, Fetched, Order, Pool, Shelf};
pub use source::{SourceError, parse_source};

/// The edition that new matches are dealt from.
pub const EDITION: u16 = crate::engine::FIRST_EDITION;
