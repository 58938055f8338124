//! The rules of each game, and the registry that lists them.

pub mod category_crash;
pub mod emoji_cinema;
pub mod fact_or_friction;
pub mod minimalist_masterpiece;
pub mod okey_101;
pub mod rack_five;
pub mod rhyme_time;
#[cfg(test)]
mod testing;
pub mod undercover;
pub mod undercover_editor;
pub mod wiki_race;

use crate::engine::{GameEntry, Registry};

pub const REGISTRY: Registry = Registry(&[
    GameEntry::of::<undercover::Undercover>(),
    GameEntry::of::<rack_five::RackFive>(),
    GameEntry::of::<rhyme_time::RhymeTime>(),
    GameEntry::of::<category_crash::CategoryCrash>(),
    GameEntry::of::<fact_or_friction::FactOrFriction>(),
    GameEntry::of::<undercover_editor::UndercoverEditor>(),
    GameEntry::of::<minimalist_masterpiece::MinimalistMasterpiece>(),
    GameEntry::of::<emoji_cinema::EmojiCinema>(),
    GameEntry::of::<wiki_race::WikiRace>(),
    GameEntry::of::<okey_101::Okey101>(),
]);
