use parlour_core::engine::{Language, Settings};

use crate::card;

pub const MAX_GUESS_CHARS: usize = 200;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub language: Language,
    pub time_ms: u32,
    pub emoji: usize,
    pub guesses: usize,
}

impl Options {
    pub fn read(settings: &Settings) -> Self {
        Self {
            language: settings.language(),
            time_ms: settings.get(card::TIME) * 1000,
            emoji: settings.get(card::EMOJI) as usize,
            guesses: settings.get(card::GUESSES) as usize,
        }
    }
}
