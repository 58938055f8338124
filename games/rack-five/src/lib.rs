//! Rack Five: five words from a rack of tiles, whose lengths are scored like five dice.
//!
//! Everybody gets the same racks and the same replacements, solves alone, and sees the others' hands after each turn.

pub mod card;
#[cfg(not(target_family = "wasm"))]
pub mod content;
pub mod rules;
#[cfg(target_family = "wasm")]
pub mod screens;

pub use self::rules::RackFive as Rules;

/// The keys of its interface text, and of what all games share.
pub mod text {
    #[cfg(not(target_family = "wasm"))]
    pub use parlour_core::text::*;
    #[cfg(target_family = "wasm")]
    pub use parlour_kit::text::*;

    parlour_macros::texts!("rack-five/ui");
}
