use parlour_core::engine::{Language, PackChoice, Settings};

use super::associations::Style;
use crate::card;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    /// Cards along one side.
    pub size: usize,
    pub language: Language,
    pub turn_ms: u32,
    pub head_start_ms: u32,
    pub undo_steps: usize,
    pub assassin: bool,
    pub grouped: bool,
    /// A pack that only just fills the board has none to swap in.
    pub has_spare_words: bool,
    /// The computer can give clues for every word.
    pub knows_words: bool,
    /// It gives them for both teams.
    pub is_computer_led: bool,
    pub style: Style,
}

impl Options {
    pub fn read(settings: &Settings) -> Self {
        let size = if settings.get(card::BOARD) == card::BoardSize::Quick { 4 } else { 5 };
        let packs = PackChoice::of(settings);
        let spymasters = settings.get(card::SPYMASTERS);
        Self {
            size,
            language: settings.language(),
            turn_ms: settings.get(card::TIMER) * 1000,
            head_start_ms: settings.get(card::HEAD_START) * 1000,
            undo_steps: settings.get(card::UNDO) as usize,
            assassin: settings.get(card::ASSASSIN),
            grouped: settings.get(card::DEALING) == card::Mixing::Grouped,
            has_spare_words: packs.built_in || packs.own.iter().any(|pack| pack.count > size * size),
            knows_words: packs.own.is_empty(),
            is_computer_led: spymasters != card::Spymasters::People,
            style: if spymasters == card::Spymasters::Bold { Style::Bold } else { Style::Careful },
        }
    }
}
