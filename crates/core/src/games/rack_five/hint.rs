use super::Hand;
use crate::packs::dictionary::{Dictionary, Letters, Walk};

/// Dearest tiles first, so that a hint tends to be worth banking.
pub const HINT_ORDER: &[u8; 26] = b"qzjxkfhvwybcmpdgaeilnorstu";

/// A word of this length in the loose tiles: a known one that needs no blank, then one that does, then any.
pub fn hint(dictionary: &Dictionary, hand: &Hand, length: usize) -> Option<String> {
    let all = Letters::of(hand.loose.iter().map(|tile| tile.letter));
    let mut found = None;
    for (letters, known_only) in [(Letters { blanks: 0, ..all }, true), (all, true), (all, false)] {
        let walk = Walk { letters, lengths: length..=length, initials: b'a'..=b'z', order: HINT_ORDER, known_only };
        let mut take = |word: &[u8], _| {
            found = Some(String::from_utf8_lossy(word).to_ascii_uppercase()).filter(|word| !hand.has_word(word));
            found.is_some()
        };
        if dictionary.walk(&walk, &mut take) {
            break;
        }
    }
    found
}
