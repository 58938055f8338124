//! The rules of each game, and the registry that lists them.

pub mod rack_five;
#[cfg(test)]
mod testing;
pub mod undercover;

use crate::engine::{GameEntry, Registry};

pub const REGISTRY: Registry =
    Registry(&[GameEntry::of::<undercover::Undercover>(), GameEntry::of::<rack_five::RackFive>()]);
