//! The device's own settings, declared like a game's so that one form edits them.

use parlour_core::choice;
use parlour_core::engine::{Choice, Key, Setting, SettingKind};

pub const LOCALE: Key<Locale> = Key::choice("language");
pub const THEME: Key<Theme> = Key::choice("theme");
pub const BACKGROUND: Key<Background> = Key::choice("background");
pub const FONT: Key<Font> = Key::choice("font");
pub const SOUND: Key<bool> = Key::switch("sound", true);
pub const MUSIC: Key<bool> = Key::switch("music", true);
pub const REDUCED_MOTION: Key<bool> = Key::switch("reduced-motion", false);
pub const PING: Key<u32> = Key::number("ping", SettingKind::Seconds { min: 1, max: 10, step: 1, default: 2 });

pub const INTERFACE: &[Setting] = &[
    LOCALE.setting,
    THEME.setting,
    BACKGROUND.setting,
    FONT.setting,
    SOUND.setting,
    MUSIC.setting,
    REDUCED_MOTION.setting,
];
pub const ADVANCED: &[Setting] = &[PING.setting];

parlour_macros::locales!();

impl Default for Locale {
    fn default() -> Self {
        Self::OPTIONS[0]
    }
}

impl Locale {
    /// For a browser's own, such as `de-AT`.
    pub fn nearest(tag: &str) -> Self {
        let is_named = |locale: &Self| tag.split('-').next() == Some(locale.name());
        Self::OPTIONS.iter().copied().find(is_named).unwrap_or_default()
    }
}

choice! {
    pub enum Theme {
        Feltwork = "feltwork",
        Midnight = "midnight",
        Sandbar = "sandbar",
        Ember = "ember",
        Contrast = "contrast",
    }
}

choice! {
    pub enum Background {
        Glow = "glow",
        Felt = "felt",
        Wood = "wood",
        Tiles = "tiles",
    }
}

choice! {
    pub enum Font {
        Rounded = "rounded",
        Poster = "poster",
        Serif = "serif",
    }
}
