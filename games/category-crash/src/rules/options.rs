use parlour_core::engine::{Language, Setup};

use crate::card;

pub const MAX_ANSWER_CHARS: usize = 50;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Its log counts cards as the first version laid them out: by spelling alone, with bare letters among them.
    pub is_first_version: bool,
    pub language: Language,
    pub categories: usize,
    pub time_ms: u32,
    pub review_ms: u32,
    pub threshold_percent: usize,
}

impl Options {
    pub fn read(setup: Setup) -> Self {
        let settings = setup.settings;
        Self {
            is_first_version: setup.version == 1,
            language: settings.language(),
            categories: settings.get(card::CATEGORY_COUNT) as usize,
            time_ms: settings.get(card::TIME) * 1000,
            review_ms: settings.get(card::REVIEW) * 1000,
            threshold_percent: settings.get(card::THRESHOLD) as usize,
        }
    }

    /// How many easy, medium and hard categories a round has.
    pub fn mix(self) -> [usize; 3] {
        [self.categories / 2, (self.categories - 1) / 2, 1]
    }
}
