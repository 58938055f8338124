//! Undercover: two teams race to find their agents on a grid of words, from their spymaster's one-word clues.
//!
//! Clues are spoken, with a board and a key and no named players, or typed by teams with a phone each.

pub mod card;
#[cfg(not(target_family = "wasm"))]
pub mod content;
pub mod rules;
#[cfg(target_family = "wasm")]
pub mod screens;

pub use self::rules::Undercover as Rules;

/// The keys of its interface text, and of what all games share.
pub mod text {
    #[cfg(not(target_family = "wasm"))]
    pub use parlour_core::text::*;
    #[cfg(target_family = "wasm")]
    pub use parlour_kit::text::*;

    parlour_macros::texts!("undercover/ui");
}
