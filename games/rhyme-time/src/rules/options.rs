use parlour_core::engine::{Key, Setup, Skill};

use crate::card;

pub const MIN_WORD_CHARS: usize = 2;
pub const MAX_WORD_CHARS: usize = 30;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub time_ms: u32,
    pub most_words: usize,
    pub speed_bonus: bool,
    pub syllable_bonus: bool,
    pub penalty: i32,
    pub allow_names: bool,
    pub skill: Skill,
    /// With nobody else to be rarer than, a word is as rare as it is in English.
    pub alone: bool,
}

impl Options {
    pub fn read(setup: Setup) -> Self {
        let settings = setup.settings;
        Self {
            time_ms: settings.get(card::TIME) * 1000,
            most_words: settings.get(card::MOST_WORDS) as usize,
            speed_bonus: settings.get(card::PAYS_SPEED),
            syllable_bonus: settings.get(card::SYLLABLE_BONUS),
            penalty: settings.get(card::PENALTY).cast_signed(),
            allow_names: settings.get(card::NAMES),
            skill: settings.get(Key::SKILL),
            alone: setup.company().people == 1,
        }
    }
}
