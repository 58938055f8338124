//! The bag, and how a seed deals from it. Every shared seed depends on each step here.

use serde::{Deserialize, Serialize};

pub const BLANK: u8 = b'_';
const COUNTS: [usize; 26] = [9, 2, 2, 4, 12, 2, 3, 2, 9, 1, 1, 4, 2, 6, 8, 2, 1, 6, 4, 6, 4, 2, 2, 1, 2, 1];
const VALUES: [u32; 26] = [1, 3, 3, 2, 1, 4, 2, 4, 1, 8, 5, 1, 3, 1, 1, 3, 10, 1, 1, 1, 1, 4, 4, 8, 4, 10];
const BLANKS: usize = 2;
pub const BAG_SIZE: u8 = 100;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tile {
    /// Its place in this turn's deal. Tiles that were carried over come after the bag.
    pub id: u8,
    /// A capital, or [`BLANK`].
    pub letter: u8,
}

/// A blank, and the small letter that stands for one in a word, are worth nothing.
pub fn letter_value(letter: u8) -> u32 {
    VALUES.get(usize::from(letter.wrapping_sub(b'A'))).copied().unwrap_or(0)
}

pub fn word_value(word: &str) -> u32 {
    word.bytes().map(letter_value).sum()
}

pub(super) fn bag_count(letter_index: usize) -> usize {
    COUNTS[letter_index]
}

/// The whole bag in the order of this turn, counted from 1.
pub fn shuffled_bag(code: &str, turn: usize) -> Vec<Tile> {
    let mut letters: Vec<u8> =
        (b'A'..).zip(COUNTS).chain([(BLANK, BLANKS)]).flat_map(|(letter, count)| vec![letter; count]).collect();
    let mut state = fnv1a(&format!("{code}:{turn}"));
    for last in (1..letters.len()).rev() {
        let other = (u64::from(mulberry32(&mut state)) * (last as u64 + 1)) >> 32;
        letters.swap(last, other as usize);
    }
    (0..BAG_SIZE).zip(letters).map(|(id, letter)| Tile { id, letter }).collect()
}

fn fnv1a(text: &str) -> u32 {
    text.bytes().fold(0x811c_9dc5, |hash, byte| (hash ^ u32::from(byte)).wrapping_mul(0x0100_0193))
}

fn mulberry32(state: &mut u32) -> u32 {
    *state = state.wrapping_add(0x6d2b_79f5);
    let mixed = (*state ^ *state >> 15).wrapping_mul(*state | 1);
    let mixed = mixed ^ mixed.wrapping_add((mixed ^ mixed >> 7).wrapping_mul(mixed | 61));
    mixed ^ mixed >> 14
}
