use parlour_core::engine::{Language, Settings};

use crate::card;

#[derive(Clone, Copy, Debug)]
pub struct Options {
    pub language: Language,
    pub one_editor: bool,
    pub rounds: usize,
    pub write_ms: u32,
    pub edit_ms: u32,
    pub accuse_ms: u32,
}

impl Options {
    /// `settings` are settled.
    pub fn read(settings: &Settings) -> Self {
        Self {
            language: settings.language(),
            one_editor: settings.get(card::FORM) == card::StoryForm::OneEditor,
            rounds: settings.get(card::ROUNDS) as usize,
            write_ms: settings.get(card::WRITE) * 1000,
            edit_ms: settings.get(card::EDIT) * 1000,
            accuse_ms: settings.get(card::ACCUSE) * 1000,
        }
    }

    /// How many sentences each player writes in a round.
    pub fn sentences(self, players: usize) -> usize {
        match players {
            _ if self.one_editor => 1,
            ..=card::MIN_PLAYERS => players,
            _ => 3,
        }
    }
}
