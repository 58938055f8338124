//! Content: the built-in files, people's own packs, and dealing without repeats.

mod dealer;
pub mod dictionary;
mod filter;
mod own;
pub mod preview;
mod sets;
mod shelf;
mod source;
pub mod word_list;

pub use dealer::{Dealt, deal};
pub use filter::FamilyFilter;
pub use own::{MAX_ENTRIES, MAX_FILE_BYTES, MAX_GROUP_CHARS, Pack, check_entry, repeat_key, tidy_entry};
pub use sets::set_of;
pub use shelf::{Asset, Fetched, Order, Pool, Shelf, count_usable};
pub use source::{SourceError, parse_source};

/// The latest edition that this build can deal.
pub const EDITION: u16 = crate::engine::SECOND_EDITION;
