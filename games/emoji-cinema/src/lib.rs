//! Emoji Cinema: a producer spells a film in emoji, and the others race to name it.

pub mod card;
#[cfg(not(target_family = "wasm"))]
pub mod content;
pub mod rules;
#[cfg(target_family = "wasm")]
pub mod screens;

pub use self::rules::EmojiCinema as Rules;

/// The keys of its interface text, and of what all games share.
pub mod text {
    #[cfg(not(target_family = "wasm"))]
    pub use parlour_core::text::*;
    #[cfg(target_family = "wasm")]
    pub use parlour_kit::text::*;

    parlour_macros::texts!("emoji-cinema/ui");
}
