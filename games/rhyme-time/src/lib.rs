//! Rhyme Time: type as many rhymes for a root word as time allows. Those that nobody else found pay most.

pub mod card;
#[cfg(not(target_family = "wasm"))]
pub mod content;
pub mod rules;
#[cfg(target_family = "wasm")]
pub mod screens;

pub use self::rules::RhymeTime as Rules;

/// The keys of its interface text, and of what all games share.
pub mod text {
    #[cfg(not(target_family = "wasm"))]
    pub use parlour_core::text::*;
    #[cfg(target_family = "wasm")]
    pub use parlour_kit::text::*;

    parlour_macros::texts!("rhyme-time/ui");
}
