//! Whether a guess names a film: its likeness to the names, allowing for slips, other words and near thoughts.

use std::collections::BTreeSet;

use parlour_core::engine::plurals::is_same_word;
use parlour_core::engine::text::narrow;
use parlour_core::engine::{Entry, Language};
use parlour_core::packs::dictionary::{Dictionary, Letters, Walk};

use super::idiom::in_english_terms;
use super::titles::{Film, Key, RIGHT_PERCENT, Spellings, Verdict, listed_names};

/// Shorter words are a slip away from too many others to tell anything by.
const MIN_SLIP_CHARS: usize = 4;
const MIN_WORD_CHARS: usize = 3;
/// In a word of this length or more, a few changed letters can make another word: "barmaid" for "mermaid".
const LONG_WORD_CHARS: usize = 6;
const MOST_CHANGED: usize = 3;
/// Finding one of these is not getting close.
const EMPTY_WORDS: &str = "and for from with into that who you part episode movie film bir ile \
                           of to in on at by as is it my me we no up do go be or if so ve";
/// Each of these words may have been meant as the other. A film is also named by "the ... movie".
const READINGS: [(&str, &str); 7] =
    [("teh", "the"), ("hte", "the"), ("2", "to"), ("4", "for"), ("n", "and"), ("movie", ""), ("film", "")];

#[derive(Clone, Debug)]
pub struct Judge {
    pub film: Film,
    language: Language,
    /// The film with each of its names also [in English terms](in_english_terms).
    judged: Film,
    names: Vec<Key>,
    /// Its series or its hero.
    near_names: Vec<Key>,
    /// Other films, and ordinary words, that are nearly a name of it or a word of one.
    lookalikes: Vec<String>,
    lookalike_spellings: Spellings,
}

impl Judge {
    pub fn of(entry: &Entry, language: Language) -> Self {
        let film = Film::of(entry);
        let names: Vec<String> = film.names().cloned().collect();
        let judged = Film { aliases: both_ways(&names, language).split_off(1), ..film.clone() };
        Self {
            names: judged.names().map(|name| Key::of(&narrow(name))).collect(),
            near_names: both_ways(&listed_names(entry, 2), language).iter().map(|name| Key::of(name)).collect(),
            lookalikes: Vec::new(),
            lookalike_spellings: Spellings::default(),
            film,
            language,
            judged,
        }
    }

    pub fn set_lookalikes(&mut self, lookalikes: Vec<String>) {
        self.lookalike_spellings = Spellings::of(&both_ways(&lookalikes, self.language));
        self.lookalikes = lookalikes;
    }

    pub fn find_lookalikes(&self, pool: &[Entry], dictionary: &Dictionary) -> Vec<String> {
        let words: BTreeSet<&String> = self.names.iter().flat_map(|key| &key.words).collect();
        let neighbours = words.iter().filter(|word| word.is_ascii()).flat_map(|word| one_letter_away(word));
        let mut ordinary: BTreeSet<String> =
            neighbours.filter(|word| dictionary.tier(word.as_bytes()).is_some()).collect();
        ordinary.extend(words.iter().flat_map(|word| other_long_words(word, dictionary)));
        let is_slip = |name: &&String| {
            let other = Key::of(name);
            self.names.iter().any(|own| is_slip(&own.bare, &other.bare))
        };
        let titles = pool.iter().map(|entry| &entry.text).filter(is_slip).cloned();
        self.judged.rivals(pool).into_iter().chain(titles).chain(ordinary).collect()
    }

    pub fn verdict(&self, typed: &str) -> Verdict {
        let typed = narrow(typed);
        let as_typed = self.verdict_of_reading(&typed);
        let Some(termed) = in_english_terms(&typed, self.language) else { return as_typed };
        // Only in English terms can a number in words be seen to be the wrong one.
        let is_exact = self.names.iter().any(|name| name.is_same(&Key::of(&typed)));
        if is_exact { as_typed } else { self.verdict_of_reading(&termed).max(as_typed.min(Verdict::Close)) }
    }

    fn verdict_of_reading(&self, typed: &str) -> Verdict {
        let read =
            |word| READINGS.iter().find(|(form, _)| form.eq_ignore_ascii_case(word)).map_or(word, |(_, meant)| meant);
        let reread = Key::of(&typed.split_whitespace().map(read).collect::<Vec<_>>().join(" "));
        // Only an exact name will do, or "toy story 2" would be a slip for Toy Story.
        let is_named = self.names.iter().any(|name| name.is_same(&reread));
        if is_named { Verdict::Right } else { self.verdict_as_typed(typed) }
    }

    /// The verdict of the first version.
    pub fn likeness(&self, typed: &str) -> Verdict {
        self.film.likeness(&Key::of(typed), &self.lookalike_spellings)
    }

    fn verdict_as_typed(&self, typed: &str) -> Verdict {
        let guess = Key::of(typed);
        let is_another = self.lookalike_spellings.has(&guess);
        let is_slip_of = |name: &Key| is_slip(&name.bare, &guess.bare) && name.allows_numbers_of(&guess);
        match self.judged.likeness(&guess, &self.lookalike_spellings) {
            _ if self.names.iter().any(|name| name.is_same(&guess)) => Verdict::Right,
            _ if !is_another && self.names.iter().any(is_slip_of) => Verdict::Right,
            Verdict::Right if self.names.iter().any(|name| self.has_another_word(name, &guess)) => Verdict::Close,
            Verdict::Wrong if self.names.iter().any(is_slip_of) || self.is_near(&guess) => Verdict::Close,
            likeness => likeness,
        }
    }

    /// A film is also known by its English title.
    fn is_same_word(&self, one: &str, other: &str) -> bool {
        let has_own_terms = !self.language.grammar().and.is_empty();
        is_same_word(one, other, Language::English) || (has_own_terms && is_same_word(one, other, self.language))
    }

    /// Whether the guess is the name with one word changed for another ordinary one: "toy store".
    fn has_another_word(&self, name: &Key, guess: &Key) -> bool {
        name.words.iter().enumerate().any(|(place, word)| {
            let rest = guess.bare.strip_prefix(&name.words[..place].concat());
            let typed = rest.and_then(|rest| rest.strip_suffix(&name.words[place + 1..].concat())).unwrap_or_default();
            word.len() >= MIN_WORD_CHARS
                && self.lookalikes.iter().any(|other| other == typed)
                && (strsim::levenshtein(word, typed) == 1 || is_other_long_word(word, typed))
                && !self.is_same_word(word, typed)
        })
    }

    /// Whether it is a telling part of a name, or holds a whole name, the series or the hero.
    fn is_near(&self, guess: &Key) -> bool {
        let is_telling = |word: &String| {
            let is_empty = EMPTY_WORDS.split_whitespace().any(|empty| empty == word);
            word.chars().count() > 1 && !is_empty
        };
        let is_within = |part: &Key, whole: &Key| {
            let has = |word: &String| whole.words.iter().any(|held| self.is_same_word(held, word));
            part.words.iter().any(is_telling) && part.words.iter().all(has)
        };
        let holds_unspaced = |name: &Key| name.words.len() > 1 && guess.bare.contains(&name.bare);
        self.near_names.iter().any(|name| name.is_like(guess, RIGHT_PERCENT))
            || self.names.iter().any(holds_unspaced)
            || self.names.iter().chain(&self.near_names).any(|name| is_within(guess, name) || is_within(name, guess))
    }
}

fn both_ways(names: &[String], language: Language) -> Vec<String> {
    names.iter().cloned().chain(names.iter().filter_map(|name| in_english_terms(name, language))).collect()
}

/// Two letters swapped, or a doubled letter moved.
fn is_slip(name: &str, typed: &str) -> bool {
    let undoubled = |text: &str| {
        let mut letters: Vec<char> = text.chars().collect();
        letters.dedup();
        letters
    };
    let is_swap = strsim::osa_distance(name, typed) == 1 && strsim::levenshtein(name, typed) == 2;
    let length = name.chars().count();
    name != typed
        && length >= MIN_SLIP_CHARS
        && length == typed.chars().count()
        && (is_swap || undoubled(name) == undoubled(typed))
}

/// Not merely the same word with another ending.
fn is_other_long_word(word: &str, other: &str) -> bool {
    let stem = word.get(..word.len().saturating_sub(MOST_CHANGED)).unwrap_or(word);
    word.len() >= LONG_WORD_CHARS
        && other.len() + 1 >= word.len()
        && !other.starts_with(stem)
        && strsim::levenshtein(word, other) <= MOST_CHANGED
}

fn other_long_words(word: &str, dictionary: &Dictionary) -> Vec<String> {
    let mut found = Vec::new();
    if word.len() >= LONG_WORD_CHARS && word.bytes().all(|letter| letter.is_ascii_lowercase()) {
        let walk = Walk {
            letters: Letters { blanks: MOST_CHANGED as u8, ..Letters::of(word.bytes()) },
            lengths: word.len() - 1..=word.len() + MOST_CHANGED,
            initials: b'a'..=b'z',
            order: b"abcdefghijklmnopqrstuvwxyz",
        };
        dictionary.walk(&walk, &mut |other, _| {
            found.extend(str::from_utf8(other).ok().filter(|other| is_other_long_word(word, other)).map(str::to_owned));
            false
        });
    }
    found
}

fn one_letter_away(word: &str) -> Vec<String> {
    let mut all = Vec::new();
    for cut in 0..=word.len() {
        let (head, tail) = word.split_at(cut);
        for rest in [Some(tail), tail.get(1..)].into_iter().flatten() {
            all.push([head, rest].concat());
            all.extend(('a'..='z').map(|letter| format!("{head}{letter}{rest}")));
        }
    }
    all.retain(|other| other != word && other.len() >= MIN_WORD_CHARS);
    all
}
