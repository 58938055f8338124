use serde::{Deserialize, Serialize};

use super::Seat;
use super::stroke::Stroke;

/// A game's candidate for the evening's finale.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Highlight {
    pub seat: Seat,
    /// Among feats of one kind, the highest is kept.
    pub merit: u32,
    pub feat: Feat,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Feat {
    Drawing {
        subject: String,
        strokes: Vec<Stroke>,
    },
    Word(String),
    /// A game won from this place in the standings.
    Upset {
        from_rank: u8,
    },
}

impl Highlight {
    /// The longest of some words that each did well in their game.
    pub fn longest_word<'a>(words: impl Iterator<Item = (Seat, &'a str)>) -> Option<Self> {
        let letters = |word: &str| word.chars().filter(|letter| letter.is_alphabetic()).count() as u32;
        let (seat, word) = words.max_by_key(|(_, word)| letters(word))?;
        Some(Self { seat, merit: letters(word), feat: Feat::Word(word.to_owned()) })
    }
}
