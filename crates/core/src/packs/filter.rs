use crate::engine::text::normalise;
use crate::engine::{Content, Language, PoolId};

/// Masks offensive words in names and chat. It matches whole words, so that innocent ones are left alone.
pub struct FamilyFilter<'a>(pub &'a dyn Content);

impl FamilyFilter<'_> {
    /// The pool of words to mask, each already normalised.
    pub fn pool(language: Language) -> PoolId {
        PoolId::new("blocked", language)
    }

    pub fn mask(&self, text: &str) -> String {
        let mut masked = String::new();
        for piece in text.split_inclusive(|c: char| !c.is_alphanumeric()) {
            let word = piece.trim_end_matches(|c: char| !c.is_alphanumeric());
            if self.blocks(word) {
                masked.extend(word.chars().map(|_| '*'));
                masked.push_str(&piece[word.len()..]);
            } else {
                masked.push_str(piece);
            }
        }
        masked
    }

    pub fn blocks(&self, word: &str) -> bool {
        Language::ALL.into_iter().any(|language| {
            let key = normalise(word, language);
            self.0.entries(&Self::pool(language)).iter().any(|entry| entry.text == key)
        })
    }
}
