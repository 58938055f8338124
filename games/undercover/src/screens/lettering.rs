//! Fitting a word of any script to its card.

use parlour_core::engine::Language;
use parlour_kit::prelude::*;

use crate::rules::Card;

const VOWELS: &str = "aeiouyàáâãäåæèéêëìíîïıòóôõöøùúûüаеёиоуыэюяіїєαεηιουωάέήίόύώ";
/// A word of up to this many letters fits the smallest card whole.
const UNBROKEN_LETTERS: usize = 7;
const SHORTEST_PIECE: usize = 3;

/// Whose capitals the cards take. An own pack need not be in the game's language.
pub struct Casing {
    is_turkish: bool,
    /// Of any word that is not Turkish.
    usual: Language,
}

impl Casing {
    pub fn of_board(cards: &[Card], language: Language) -> Self {
        let turkish = cards.iter().filter(|card| looks_turkish(&card.word)).count();
        let usual = if language == Language::Turkish { Language::English } else { language };
        Self { usual, is_turkish: turkish > if language == Language::Turkish { 0 } else { cards.len() / 8 } }
    }

    /// A name keeps its own capitals: EINSTEIN, not EİNSTEİN.
    pub fn of(&self, word: &str) -> Language {
        let is_turkish = (self.is_turkish || looks_turkish(word)) && !word.starts_with(char::is_uppercase);
        if is_turkish { Language::Turkish } else { self.usual }
    }
}

fn looks_turkish(word: &str) -> bool {
    word.contains(['ğ', 'ı', 'ş'])
}

/// Roughly how wide a word is in capitals, so that a long one shrinks to fit its card.
pub fn width_in_tenths(word: &str) -> usize {
    let width = |letter| match letter {
        'i' | 'ı' | 'I' | 'j' | 'J' => 7,
        'ß' => 20,
        'm' | 'w' | 'M' | 'W' | 'æ' | 'œ' | 'ж' | 'м' | 'ф' | 'ш' | 'щ' | 'ы' | 'ю' => 14,
        // Chinese, Japanese and Korean letters are square.
        '\u{1100}'..='\u{11ff}' | '\u{2e80}'.. => 15,
        '\u{370}'.. => 11,
        _ => 10,
    };
    word.chars().map(width).sum()
}

/// With a place for a hyphen at each syllable of a long word. The hyphen is styling, so the text stays as it is.
pub fn breakable(text: &str) -> Html {
    let pieces = text.split_inclusive(' ').flat_map(syllables);
    let piece =
        |(text, goes_on): (&str, bool)| html! { <span class={classes!(goes_on.then_some("syllable"))}>{ text }</span> };
    html! { <span>{ for pieces.map(piece) }</span> }
}

/// Each with whether another follows. One starts at a consonant before a vowel.
fn syllables(word: &str) -> Vec<(&str, bool)> {
    let letters: Vec<(usize, char)> = word.trim_end().char_indices().collect();
    let is_vowel = |place: usize| VOWELS.contains(letters[place].1);
    let mut pieces = Vec::new();
    let mut start = 0;
    for place in
        (SHORTEST_PIECE..=letters.len().saturating_sub(SHORTEST_PIECE)).filter(|_| letters.len() > UNBROKEN_LETTERS)
    {
        let (at, letter) = letters[place];
        let is_inside = letter.is_alphabetic() && letters[place - 1].1.is_alphabetic();
        let is_digraph = letter == 'h' && !is_vowel(place - 1);
        if is_inside && !is_digraph && !is_vowel(place) && is_vowel(place + 1) {
            pieces.push((&word[start..at], true));
            start = at;
        }
    }
    pieces.push((&word[start..], false));
    pieces
}
