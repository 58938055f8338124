//! The tiles and words in front of one player. All of it is theirs to see.

use parlour_core::engine::{Refusal, require};
use serde::{Deserialize, Serialize};

use super::category::MIN_LETTERS;
use super::tiles::BLANK;
use super::{Category, Tile};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Word {
    /// In capitals, with a small letter for each blank.
    pub text: String,
    pub tiles: Vec<Tile>,
    pub permanent: bool,
}

/// Tiles in the order of a word, and the letter given to each blank among them.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Spelling {
    pub tiles: Vec<u8>,
    pub blanks: String,
}

/// The single swap that Power Letters gives each turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub enum Power {
    #[default]
    Unearned,
    Ready,
    Spent,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hand {
    /// In draw order.
    pub loose: Vec<Tile>,
    pub words: Vec<Word>,
    pub refreshes_left: u8,
    pub queue_left: usize,
    pub power: Power,
    pub declared: Option<Category>,
    pub hints: u32,
    pub expired: bool,
}

impl Hand {
    pub fn texts(&self) -> Vec<String> {
        self.words.iter().map(|word| word.text.clone()).collect()
    }

    pub fn placed(&self) -> usize {
        self.words.iter().map(|word| word.tiles.len()).sum()
    }

    /// The loose tiles with these ids, each named once.
    pub fn pick(&self, ids: &[u8]) -> Result<Vec<Tile>, Refusal> {
        let find = |(place, id): (usize, &u8)| {
            self.loose.iter().find(|tile| tile.id == *id && !ids[..place].contains(id)).copied()
        };
        Ok(ids.iter().enumerate().map(find).collect::<Option<_>>().ok_or(text::REFUSAL_TILES)?)
    }

    /// The checks that come before the dictionary's, in their order.
    pub fn spell(&self, spelling: &Spelling) -> Result<Word, Refusal> {
        let tiles = self.pick(&spelling.tiles)?;
        let mut blanks =
            spelling.blanks.chars().take_while(char::is_ascii_alphabetic).map(|letter| letter.to_ascii_lowercase());
        let letters =
            tiles.iter().map(|tile| if tile.letter == BLANK { blanks.next() } else { Some(char::from(tile.letter)) });
        let text: String = letters.collect::<Option<_>>().ok_or(text::REFUSAL_BLANK)?;
        require(text.len() >= MIN_LETTERS, text::REFUSAL_SHORT)?;
        if self.has_word(&text) {
            return Err(Refusal::new(text::REFUSAL_DUPLICATE).with(text.to_ascii_uppercase()));
        }
        Ok(Word { text, tiles, permanent: false })
    }

    pub fn has_word(&self, text: &str) -> bool {
        self.words.iter().any(|word| word.text.eq_ignore_ascii_case(text))
    }

    /// The loose tile for a typed letter, other than those in `used`: the letter itself, or else a blank.
    pub fn tile_for(&self, letter: char, used: &[u8]) -> Option<Tile> {
        let find =
            |wanted: u8| self.loose.iter().find(|tile| tile.letter == wanted && !used.contains(&tile.id)).copied();
        find(letter.to_ascii_uppercase() as u8).or_else(|| find(BLANK)).filter(|_| letter.is_ascii_alphabetic())
    }

    pub fn spelling_of(&self, word: &str) -> Option<Spelling> {
        let mut spelling = Spelling { tiles: Vec::new(), blanks: String::new() };
        for letter in word.chars() {
            let tile = self.tile_for(letter, &spelling.tiles)?;
            spelling.tiles.push(tile.id);
            spelling.blanks.extend((tile.letter == BLANK).then_some(letter));
        }
        Some(spelling)
    }
}
