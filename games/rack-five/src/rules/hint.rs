use parlour_core::packs::dictionary::{Dictionary, Letters, Walk};

use super::Hand;

/// Dearest tiles first, so that a hint tends to be worth banking.
pub const HINT_ORDER: &[u8; 26] = b"qzjxkfhvwybcmpdgaeilnorstu";

/// A known word of this length in the loose tiles that has not been `given`, with no blank if there is such a one.
pub fn hint(dictionary: &Dictionary, hand: &Hand, length: usize, given: &[String]) -> Option<String> {
    let all = Letters::of(hand.loose.iter().map(|tile| tile.letter));
    let mut found = None;
    for letters in [Letters { blanks: 0, ..all }, all] {
        let walk = Walk { letters, lengths: length..=length, initials: b'a'..=b'z', order: HINT_ORDER };
        let mut take = |word: &[u8], _| {
            found = Some(String::from_utf8_lossy(word).to_ascii_uppercase())
                .filter(|word| !hand.has_word(word) && !given.contains(word));
            found.is_some()
        };
        if dictionary.walk(&walk, &mut take) {
            break;
        }
    }
    found
}
