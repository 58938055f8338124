use crate::engine::text::normalise;
use crate::engine::{Content, Entry, Language, PoolId};

/// Masks offensive words in what people type. It matches whole words, so that innocent ones are left alone.
pub struct FamilyFilter<'a> {
    pub content: &'a dyn Content,
    /// The one that people are writing in.
    pub language: Language,
}

impl FamilyFilter<'_> {
    /// The pool of words to mask, normalised and in order. One that is `shared` is masked in every language but
    /// those that its fields name. The others, such as the Turkish "am", are masked only in their own.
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

    fn blocks(&self, word: &str) -> bool {
        Language::ALL.into_iter().any(|language| {
            let key = normalise(word, language);
            let entries = self.content.entries(&Self::pool(language));
            let found = entries.binary_search_by(|entry| entry.text.cmp(&key));
            let is_rude_here =
                |word: &Entry| word.shared && word.fields.iter().all(|code| code != self.language.code());
            found.is_ok_and(|place| language == self.language || is_rude_here(&entries[place]))
        })
    }
}
