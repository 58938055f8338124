//! Cleaning answers, and laying them out for review.

use std::collections::BTreeMap;

use super::{MAX_ANSWER_CHARS, Round};
use crate::engine::text::{is_similar, letters, lower, normalise, tidy};
use crate::engine::{Language, Seat};

const ALIKE_PERCENT: usize = 85;

/// One answer under review. Those that are spelt the same share a card, and so a fate.
#[derive(Clone, Debug)]
pub struct Card {
    pub text: String,
    key: String,
    pub has_letter: bool,
    pub authors: Vec<Seat>,
    pub crashers: Vec<Seat>,
    /// On a passed device, one tap stands for everybody.
    pub agreed_aloud: bool,
}

pub fn clean(typed: &str, language: Language) -> String {
    let capped: String = lower(&tidy(typed), language).chars().take(MAX_ANSWER_CHARS).collect();
    capped.trim_end().to_owned()
}

/// Its letters and digits, after any English article.
fn key(answer: &str, language: Language) -> String {
    let plain = normalise(answer, language);
    let plain = plain.trim_start_matches(|c: char| !c.is_alphanumeric());
    let after_article = ["a ", "an ", "the "]
        .iter()
        .find_map(|article| plain.strip_prefix(article))
        .filter(|_| language == Language::English);
    letters(after_article.unwrap_or(plain), language)
}

pub fn starts_with(answer: &str, letter: char, language: Language) -> bool {
    key(answer, language).starts_with(letter)
}

/// In the order of the alphabet, which gives no author away.
pub(super) fn cards_for(round: &Round, category: usize, language: Language) -> Vec<Card> {
    let mut cards: BTreeMap<String, Card> = BTreeMap::new();
    for sheet in round.sheets.iter().filter(|sheet| !sheet.answers[category].is_empty()) {
        let (text, key) = (&sheet.answers[category], key(&sheet.answers[category], language));
        let has_letter = key.starts_with(round.letter);
        let card = cards.entry(key.clone()).or_insert_with(|| Card {
            text: text.clone(),
            key,
            has_letter,
            authors: Vec::new(),
            crashers: Vec::new(),
            agreed_aloud: false,
        });
        card.text = card.text.clone().min(text.clone());
        card.authors.insert(card.authors.partition_point(|author| *author < sheet.seat), sheet.seat);
    }
    cards.into_values().collect()
}

impl Card {
    /// Whether anybody else wrote it, or something spelt nearly the same.
    pub fn is_shared(&self, category: &[Card]) -> bool {
        self.authors.len() > 1
            || category.iter().any(|other| {
                other.key != self.key && other.has_letter && is_similar(&other.key, &self.key, ALIKE_PERCENT)
            })
    }
}
