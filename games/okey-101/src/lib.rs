//! Okey 101: a tile rummy in which a hand opens with 101 points or five pairs, and the lowest total wins.

pub mod card;
#[cfg(not(target_family = "wasm"))]
pub mod content;
pub mod rules;
#[cfg(target_family = "wasm")]
pub mod screens;

pub use self::rules::Okey101 as Rules;

/// The keys of its interface text, and of what all games share.
pub mod text {
    #[cfg(not(target_family = "wasm"))]
    pub use parlour_core::text::*;
    #[cfg(target_family = "wasm")]
    pub use parlour_kit::text::*;

    parlour_macros::texts!("okey-101/ui");
}
