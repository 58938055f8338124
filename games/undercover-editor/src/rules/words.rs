//! Swapping a word so that nothing around it gives the swap away.

use std::ops::RangeInclusive;

use parlour_core::engine::text::{lower, tidy, upper};
use parlour_core::engine::{Language, Refusal, require};

use crate::text;

pub const SENTENCE_CHARS: RangeInclusive<usize> = 10..=200;
pub const MAX_WORD_CHARS: usize = 30;

/// A token's word, without the punctuation at either end.
pub fn core(token: &str) -> &str {
    token.trim_matches(|c: char| !c.is_alphanumeric())
}

pub fn sentence(typed: &str) -> Result<String, Refusal> {
    let text = tidy(typed);
    require(text.chars().count() >= *SENTENCE_CHARS.start(), text::REFUSAL_SHORT)?;
    require(text.chars().count() <= *SENTENCE_CHARS.end(), text::REFUSAL_LONG)?;
    Ok(text)
}

/// What `tokens[place]` becomes: the typed word, in the old one's capitals and punctuation.
pub fn swap(tokens: &[String], place: usize, typed: &str, language: Language) -> Result<String, Refusal> {
    let token = tokens.get(place).ok_or(text::REFUSAL_LOCKED)?;
    let typed = tidy(typed);
    let old = core(token);
    let new = lower(core(&typed), language);
    require(!old.is_empty(), text::REFUSAL_LOCKED)?;
    require(!new.is_empty() && !new.contains(' '), text::REFUSAL_ONE_WORD)?;
    require(new.chars().count() <= MAX_WORD_CHARS, text::REFUSAL_LONG_WORD)?;
    require(new != lower(old, language), text::REFUSAL_SAME)?;
    let is_pronoun =
        |word: &str| language == Language::English && matches!(word.split(['\'', '’']).next(), Some("I" | "i"));
    let opens = place == 0 || tokens[place - 1].trim_end_matches(['"', '”']).ends_with(['.', '!', '?']);
    let has_capital = old.starts_with(char::is_uppercase) && (opens || !is_pronoun(old));
    let first = new.chars().next().map_or(0, char::len_utf8);
    let cased = if old.chars().filter(|c| c.is_uppercase()).count() > 1 && !old.contains(char::is_lowercase) {
        upper(&new, language)
    } else if has_capital || is_pronoun(&new) {
        upper(&new[..first], language) + &new[first..]
    } else {
        new
    };
    Ok(token.replacen(old, &cased, 1))
}
