//! The rules of each game, and the registry that lists them.

pub mod category_crash;
pub mod fact_or_friction;
pub mod rack_five;
pub mod rhyme_time;
#[cfg(test)]
mod testing;
pub mod undercover;

use crate::engine::{GameEntry, Registry};

pub const REGISTRY: Registry = Registry(&[
    GameEntry::of::<undercover::Undercover>(),
    GameEntry::of::<rack_five::RackFive>(),
    GameEntry::of::<rhyme_time::RhymeTime>(),
    GameEntry::of::<category_crash::CategoryCrash>(),
    GameEntry::of::<fact_or_friction::FactOrFriction>(),
]);
