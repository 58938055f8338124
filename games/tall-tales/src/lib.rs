//! Tall Tales: friends write punchlines and lies, and the room votes on them.

pub mod card;
#[cfg(not(target_family = "wasm"))]
pub mod content;
pub mod rules;
#[cfg(target_family = "wasm")]
pub mod screens;

pub use self::rules::TallTales as Rules;

/// The keys of its interface text, and of what all games share.
pub mod text {
    #[cfg(not(target_family = "wasm"))]
    pub use parlour_core::text::*;
    #[cfg(target_family = "wasm")]
    pub use parlour_kit::text::*;

    parlour_macros::texts!("tall-tales/ui");
}
