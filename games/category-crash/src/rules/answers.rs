//! Cleaning answers, and laying them out for review.

use std::collections::BTreeMap;

use parlour_core::engine::plurals::is_same_word;
use parlour_core::engine::text::{fold, is_similar, lower, narrow, tidy};
use parlour_core::engine::{Language, Seat};

use super::{MAX_ANSWER_CHARS, Options, Round, letters};

const ALIKE_PERCENT: usize = 85;
/// Letters that are typed as others where a keyboard lacks them, and that have no accent to take off.
const PLAIN_SPELLINGS: [(char, &str); 5] = [('ø', "o"), ('ł', "l"), ('ß', "ss"), ('æ', "ae"), ('œ', "oe")];

/// One answer under review. All who gave it share its fate.
#[derive(Clone, Debug)]
pub struct Card {
    /// Each way that it was typed, in order.
    spellings: Vec<String>,
    key: String,
    pub has_letter: bool,
    pub authors: Vec<Seat>,
    pub crashers: Vec<Seat>,
    /// On a passed device, one tap stands for everybody.
    pub agreed_aloud: bool,
}

/// As it was typed, or nothing if it is the bare letter.
pub(super) fn clean(typed: &str, options: Options) -> String {
    let text = if options.is_first_version { lower(&tidy(typed), options.language) } else { tidy(typed) };
    let capped: String = text.chars().take(MAX_ANSWER_CHARS).collect();
    let is_bare = words(&narrow(&capped), options.language).concat().chars().count() <= 1;
    if is_bare && !options.is_first_version { String::new() } else { capped.trim_end().to_owned() }
}

/// In small letters and digits, after any article.
fn words(answer: &str, language: Language) -> Vec<String> {
    let plain = fold(answer, language);
    let plain = plain.trim_start_matches(|c: char| !c.is_alphanumeric());
    language
        .after_article(plain)
        .split([' ', '-'])
        .map(|word| word.chars().filter(|c| c.is_alphanumeric()).collect())
        .collect()
}

/// The same with no accent at all, since a missing one makes no new answer.
fn plain_words(answer: &str, language: Language) -> Vec<String> {
    let plain = |word: &String| {
        let bare = fold(word, Language::English);
        PLAIN_SPELLINGS.iter().fold(bare, |word, (letter, spelt)| word.replace(*letter, spelt))
    };
    words(&narrow(answer), language).iter().map(plain).collect()
}

/// A letter that no round has counts without its accent: Äpfel is an answer for A.
pub fn initial(answer: &str, language: Language) -> Option<char> {
    let first = words(&narrow(answer), language).concat().chars().next()?;
    let is_bared = language.grammar().own_letters.contains(first) && !letters::is_dealt(first, language);
    if is_bared { fold(&first.to_string(), Language::English).chars().next() } else { Some(first) }
}

/// A capital I stands for both of Turkish's, since most keyboards have only that one.
pub fn starts_with(answer: &str, letter: char, language: Language) -> bool {
    let has_capital_i = narrow(answer).chars().find(|c| c.is_alphanumeric()) == Some('I');
    initial(answer, language) == Some(letter)
        || (letter == 'i' && has_capital_i)
        || is_name_from(answer, letter, language)
}

/// The article of La Paz is part of the name, as its second capital shows. English capitalises titles too freely.
fn is_name_from(answer: &str, letter: char, language: Language) -> bool {
    let is_capitalised = answer.split_whitespace().take(2).all(|word| word.starts_with(char::is_uppercase));
    let has_own_articles = language != Language::English && !language.grammar().articles.is_empty();
    has_own_articles && is_capitalised && fold(answer, language).starts_with(letter)
}

fn is_one_answer(one: &str, other: &str, language: Language) -> bool {
    let one = plain_words(one, language);
    let other = plain_words(other, language);
    let word_for_word = one.len() == other.len() && one.iter().zip(&other).all(|(a, b)| is_same_word(a, b, language));
    word_for_word || is_same_word(&one.concat(), &other.concat(), language)
}

/// In the order of the alphabet, which gives no author away.
pub(super) fn cards_for(round: &Round, category: usize, options: Options) -> Vec<Card> {
    let language = options.language;
    let mut by_spelling: BTreeMap<(String, bool), Card> = BTreeMap::new();
    for sheet in round.sheets.iter().filter(|sheet| !sheet.answers[category].is_empty()) {
        let text = &sheet.answers[category];
        let (key, has_letter) = if options.is_first_version {
            let key = words(text, language).concat();
            (key.clone(), key.starts_with(round.letter))
        } else {
            (plain_words(text, language).concat(), starts_with(text, round.letter, language))
        };
        let card = Card {
            spellings: vec![text.clone()],
            key: key.clone(),
            has_letter,
            authors: vec![sheet.seat],
            crashers: Vec::new(),
            agreed_aloud: false,
        };
        by_spelling.entry((key, !has_letter)).and_modify(|held| held.absorb(&card, language)).or_insert(card);
    }
    let mut cards: Vec<Card> = Vec::new();
    for card in by_spelling.into_values() {
        // "Cay" is "çay" without its accent, but "çam" is no way to write "cam".
        let may_join = |held: &Card| held.has_letter == card.has_letter || !round.letter.is_ascii();
        let is_same = |held: &Card| is_one_answer(&held.spellings[0], &card.spellings[0], language);
        match cards.iter_mut().find(|held| !options.is_first_version && may_join(held) && is_same(held)) {
            Some(held) => held.absorb(&card, language),
            None => cards.push(card),
        }
    }
    cards
}

impl Card {
    fn absorb(&mut self, other: &Self, language: Language) {
        self.has_letter |= other.has_letter;
        self.authors.extend(&other.authors);
        self.authors.sort_unstable();
        self.spellings.extend_from_slice(&other.spellings);
        self.spellings.sort_by_cached_key(|text| (lower(text, language), text.clone()));
        self.spellings.dedup_by_key(|text| lower(text, language));
    }

    pub fn text(&self) -> String {
        self.spellings.join(" / ")
    }

    /// Whether anybody else wrote it, or something spelt nearly the same.
    pub fn is_shared(&self, category: &[Card]) -> bool {
        self.authors.len() > 1
            || category.iter().any(|other| {
                other.key != self.key && other.has_letter && is_similar(&other.key, &self.key, ALIKE_PERCENT)
            })
    }
}

#[cfg(test)]
mod tests {
    use parlour_core::engine::Language::{French, German, Spanish};

    use super::*;

    #[test]
    fn each_language_s_articles_plurals_and_accents_make_no_new_answer() {
        let cases = [
            (Spanish, 'l', "el lápiz", "Lapices"),
            (German, 'a', "die Äpfel", "Apfel"),
            (German, 's', "Straße", "Strassen"),
            (French, 'o', "l’œuf", "des oeufs"),
        ];
        for (language, letter, one, other) in cases {
            assert!(starts_with(one, letter, language) && is_one_answer(one, other, language), "{one}");
        }
        assert!(!starts_with("La casa", 'l', Spanish) && starts_with("La Paz", 'l', Spanish));
    }
}
