//! What stays on the device: the word being built, the tiles picked, and the row under consideration.

use parlour_core::engine::Phrase;

use crate::rules::{BLANK, Category, Hand, Spelling, Tile};
use crate::screens::preferences::RackSort;
use crate::text;

/// Why tiles are being picked.
#[derive(Clone, Copy, PartialEq)]
pub enum Purpose {
    Refresh,
    Swap,
    Keep,
}

#[derive(Clone, PartialEq)]
pub enum Modal {
    Refresh,
    /// For the blank with this id.
    Blank(u8),
    Hint,
    HintResult(Option<String>),
    Jumbo {
        word: String,
        points: u32,
    },
    Timeout,
}

/// A tile in the build bar.
#[derive(Clone, Copy, PartialEq)]
pub struct Built {
    pub tile: Tile,
    /// The small letter that a blank has been given.
    pub given: Option<char>,
}

#[derive(Clone, Default, PartialEq)]
pub struct Selection {
    pub build: Vec<Built>,
    pub purpose: Option<Purpose>,
    pub picked: Vec<u8>,
    pub kept: Vec<u8>,
    pub category: Option<Category>,
    pub sort: Option<RackSort>,
    pub modal: Option<Modal>,
    pub error: Option<Phrase>,
}

impl Selection {
    /// Without the tiles that are no longer loose.
    pub fn within(&self, hand: &Hand) -> Self {
        let mut kept = self.clone();
        let is_loose = |id: &u8| hand.loose.iter().any(|tile| tile.id == *id);
        kept.build.retain(|built| is_loose(&built.tile.id) && !hand.expired);
        kept.picked.retain(is_loose);
        kept.kept.retain(is_loose);
        kept.purpose.take_if(|purpose| hand.expired && *purpose != Purpose::Keep);
        kept
    }

    /// All that the scorecard reads.
    pub fn for_scoring(&self) -> Self {
        Self { category: self.category, kept: self.kept.clone(), ..Self::default() }
    }

    pub fn is_picked(&self, id: u8) -> bool {
        self.picked.contains(&id) || (self.purpose.is_none() && self.kept.contains(&id))
    }

    pub fn is_built(&self, id: u8) -> bool {
        self.build.iter().any(|built| built.tile.id == id)
    }

    /// Moves a tile to the build bar, or back.
    pub fn toggle(&mut self, tile: Tile) {
        self.error = None;
        if self.is_built(tile.id) {
            return self.give_back(tile.id);
        }
        self.build.push(Built { tile, given: None });
        if tile.letter == BLANK {
            self.modal = Some(Modal::Blank(tile.id));
        }
    }

    pub fn give_back(&mut self, id: u8) {
        self.build.retain(|built| built.tile.id != id);
    }

    pub fn give_back_last(&mut self) {
        self.build.pop();
        self.error = None;
    }

    pub fn name_blank(&mut self, id: u8, letter: char) {
        for built in self.build.iter_mut().filter(|built| built.tile.id == id) {
            built.given = Some(letter);
        }
        self.modal = None;
        self.error = None;
    }

    pub fn type_letter(&mut self, hand: &Hand, letter: char) {
        let tile = hand.tile_for(letter, &self.spelling().tiles);
        self.error = tile.is_none().then(|| Phrase::new(text::NO_SUCH_TILE).with(letter.to_ascii_uppercase()));
        self.build.extend(
            tile.map(|tile| Built { tile, given: (tile.letter == BLANK).then(|| letter.to_ascii_lowercase()) }),
        );
    }

    pub fn reorder(&mut self, id: u8, to: usize) {
        if let Some(from) = self.build.iter().position(|built| built.tile.id == id).filter(|_| to < self.build.len()) {
            let moved = self.build.remove(from);
            self.build.insert(to, moved);
        }
    }

    pub fn begin_picking(&mut self, purpose: Option<Purpose>) {
        let picked = if purpose == Some(Purpose::Keep) { self.kept.clone() } else { Vec::new() };
        *self = Self { purpose, picked, kept: self.kept.clone(), sort: self.sort, ..Self::default() };
    }

    pub fn pick(&mut self, id: u8, most: usize) {
        self.error = None;
        if self.picked.contains(&id) {
            self.picked.retain(|picked| *picked != id);
        } else if self.picked.len() < most {
            self.picked.push(id);
        } else {
            self.error = Some(Phrase::new(text::REFUSAL_HOW_MANY).with(most));
        }
    }

    /// In capitals, with a small letter for a blank that has one.
    pub fn letters(&self) -> String {
        self.build.iter().map(|built| built.given.unwrap_or(char::from(built.tile.letter))).collect()
    }

    pub fn spelling(&self) -> Spelling {
        let blanks =
            self.build.iter().filter(|built| built.tile.letter == BLANK).map(|built| built.given.unwrap_or('_'));
        Spelling { tiles: self.build.iter().map(|built| built.tile.id).collect(), blanks: blanks.collect() }
    }
}
