//! The device's own settings, declared like a game's so that one form edits them.

use parlour_core::engine::{Setting, SettingKind};

pub const THEMES: &[&str] = &["feltwork", "midnight", "sandbar", "ember", "contrast"];

pub const INTERFACE: &[Setting] = &[
    Setting::LANGUAGE,
    Setting::new("theme", SettingKind::Choice { options: THEMES }),
    Setting::new("background", SettingKind::Choice { options: &["glow", "felt", "wood", "tiles"] }),
    Setting::new("font", SettingKind::Choice { options: &["rounded", "poster", "serif"] }),
    Setting::new("sound", SettingKind::Switch { default: true }),
    Setting::new("reduced-motion", SettingKind::Switch { default: false }),
];

pub const ADVANCED: &[Setting] = &[Setting::new("ping", SettingKind::Seconds { min: 1, max: 10, step: 1, default: 2 })];
