use parlour_core::engine::{Language, Settings};

use crate::card;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub language: Language,
    pub time_ms: u32,
    pub strokes: usize,
    pub auction_ms: u32,
    pub coins: i32,
    pub step: i32,
    pub bonus: i32,
}

impl Options {
    pub fn read(settings: &Settings) -> Self {
        let signed = |key| settings.get::<u32>(key).cast_signed();
        Self {
            language: settings.language(),
            time_ms: settings.get(card::TIME) * 1000,
            strokes: settings.get(card::STROKES) as usize,
            auction_ms: settings.get(card::AUCTION_TIME) * 1000,
            coins: signed(card::COINS),
            step: signed(card::STEP),
            bonus: signed(card::BONUS),
        }
    }
}
