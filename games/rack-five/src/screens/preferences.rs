//! This device's own choices. They change no rule.

use parlour_core::choice;
use parlour_core::engine::{Key, Setting};
use parlour_kit::preferences::{REDUCED_MOTION, SOUND};

pub const HAPTICS: Key<bool> = Key::switch("haptics", true);
pub const PLAYTEST: Key<bool> = Key::switch("playtest", false);
pub const RACK_SORT: Key<RackSort> = Key::choice("rack-sort");
pub const ANNOUNCE: Key<Announce> = Key::choice("announce");
pub const TUTORIAL_SEEN: Key<bool> = Key::switch("rack-tutorial-seen", false);

pub const PREFERENCES: &[Setting] =
    &[SOUND.setting, HAPTICS.setting, REDUCED_MOTION.setting, PLAYTEST.setting, RACK_SORT.setting, ANNOUNCE.setting];

choice! {
    pub enum RackSort {
        Draw = "draw",
        Letter = "letter",
        Value = "value",
    }
}

choice! {
    /// The seconds left at which a screen reader speaks.
    pub enum Announce {
        Twice = "30-10",
        Thrice = "60-30-10",
        Once = "10",
        Never = "off",
    }
}
