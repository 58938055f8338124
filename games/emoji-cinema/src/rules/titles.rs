//! How like a film's names a guess is. Logs of the first version were judged by this alone.

use std::collections::BTreeSet;
use std::{iter, mem};

use parlour_core::engine::text::{fold, is_similar};
use parlour_core::engine::{Entry, Language, Level};
use serde::{Deserialize, Serialize};

pub(super) const RIGHT_PERCENT: usize = 80;
const CLOSE_PERCENT: usize = 60;
const ARTICLES: [&str; 3] = ["a", "an", "the"];
const SMALL: &str = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen \
                     sixteen seventeen eighteen nineteen";
const TENS: &str = "- - twenty thirty forty fifty sixty seventy eighty ninety";
const ROMAN: &str = "- i ii iii iv v vi vii viii ix x xi xii xiii xiv xv xvi xvii xviii xix xx";
const TURKISH: &str = "- bir iki uc dort bes alti yedi sekiz dokuz";

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    Wrong,
    Close,
    Right,
}

impl Verdict {
    pub fn name(self) -> &'static str {
        ["wrong", "close", "right"][self as usize]
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Film {
    pub title: String,
    pub year: String,
    pub aliases: Vec<String>,
    pub level: Option<Level>,
}

pub(super) fn listed_names(entry: &Entry, field: usize) -> Vec<String> {
    let names = entry.fields.get(field).into_iter().flat_map(|list| list.split(';')).flat_map(|part| part.split(" / "));
    names.map(str::trim).filter(|name| !name.is_empty()).map(str::to_owned).collect()
}

impl Film {
    pub fn of(entry: &Entry) -> Self {
        Self {
            title: entry.text.clone(),
            year: entry.fields.first().cloned().unwrap_or_default(),
            aliases: listed_names(entry, 1),
            level: entry.level,
        }
    }

    pub fn names(&self) -> impl Iterator<Item = &String> {
        iter::once(&self.title).chain(&self.aliases)
    }

    /// The names of other films in the pool that are near enough to be taken for this one.
    pub fn rivals(&self, pool: &[Entry]) -> Vec<String> {
        let own: Vec<Key> = self.names().map(|name| Key::of(name)).collect();
        let others = pool.iter().filter(|entry| entry.text != self.title).map(Self::of);
        let names = others.flat_map(|film| film.names().cloned().collect::<Vec<_>>());
        names
            .filter(|name| {
                Some(Key::of(name)).is_some_and(|name| own.iter().any(|own| own.is_like(&name, RIGHT_PERCENT)))
            })
            .collect()
    }

    pub(super) fn likeness(&self, guess: &Key, rivals: &Spellings) -> Verdict {
        let is_another = rivals.has(guess);
        let verdict = |name: Key| match name.is_like(guess, RIGHT_PERCENT) {
            _ if name.is_same(guess) => Verdict::Right,
            true if !is_another && name.allows_numbers_of(guess) => Verdict::Right,
            _ if name.is_like(guess, CLOSE_PERCENT) => Verdict::Close,
            _ => Verdict::Wrong,
        };
        self.names().map(|name| verdict(Key::of(name))).max().unwrap_or(Verdict::Wrong)
    }
}

/// Every way of writing some names, so that a guess is looked up and not compared with each.
#[derive(Clone, Debug, Default)]
pub(super) struct Spellings(BTreeSet<String>);

impl Spellings {
    pub fn of(names: &[String]) -> Self {
        Self(names.iter().flat_map(|name| Key::of(name).spellings()).collect())
    }

    /// Whether [`Key::is_same`] holds for any of the names.
    pub fn has(&self, guess: &Key) -> bool {
        guess.is_written_as(|way| self.0.contains(way))
    }
}

#[derive(Clone, Debug)]
enum Part {
    Word(String),
    Number(usize),
}

/// A title with no case, accents, punctuation or spaces.
#[derive(Clone, Debug)]
pub(super) struct Key {
    /// As written, and without its articles.
    whole: String,
    pub bare: String,
    pub words: Vec<String>,
    /// Without its articles, and with its numbers read.
    parts: Vec<Part>,
}

impl Key {
    pub fn of(text: &str) -> Self {
        let mut spaced = String::new();
        let mut was_digit = false;
        for c in fold(text, Language::English).replace('&', " and ").chars().filter(|c| *c != '\'') {
            spaced.extend((mem::replace(&mut was_digit, c.is_ascii_digit()) != was_digit).then_some(' '));
            spaced.push(if c.is_alphanumeric() { c } else { ' ' });
        }
        let all: Vec<&str> = spaced.split_whitespace().collect();
        let is_all_articles = all.iter().all(|word| ARTICLES.contains(word));
        let words: Vec<&str> = all.iter().copied().filter(|word| is_all_articles || !ARTICLES.contains(word)).collect();
        Self {
            whole: all.concat(),
            bare: words.concat(),
            parts: read_numbers(&words),
            words: words.into_iter().map(str::to_owned).collect(),
        }
    }

    /// With each number spelt from a list, or with none in digits.
    fn spelt(&self, list: &str) -> String {
        let spell = |part: &Part| match part {
            Part::Word(word) => word.clone(),
            Part::Number(number) => list
                .split(' ')
                .nth(*number)
                .filter(|word| word.starts_with(char::is_alphabetic))
                .map_or_else(|| number.to_string(), str::to_owned),
        };
        self.parts.iter().map(spell).collect()
    }

    fn numbers(&self) -> Vec<usize> {
        self.parts
            .iter()
            .filter_map(|part| if let Part::Number(number) = part { Some(*number) } else { None })
            .collect()
    }

    /// A guess with no spaces hides its articles and numbers, so each way of writing them is tried.
    fn spellings(&self) -> [String; 5] {
        [self.whole.clone(), self.bare.clone(), self.spelt(""), self.spelt(SMALL), self.spelt(ROMAN)]
    }

    fn is_written_as(&self, is_known: impl Fn(&String) -> bool) -> bool {
        !self.bare.is_empty() && [&self.whole, &self.bare, &self.spelt("")].into_iter().any(is_known)
    }

    pub fn is_same(&self, guess: &Self) -> bool {
        let ways = self.spellings();
        guess.is_written_as(|way| ways.contains(way))
    }

    pub fn is_like(&self, guess: &Self, percent: usize) -> bool {
        is_similar(&self.bare, &guess.bare, percent) || is_similar(&self.spelt(""), &guess.spelt(""), percent)
    }

    /// False for another number in a series, or for a sequel without its number.
    pub fn allows_numbers_of(&self, guess: &Self) -> bool {
        let own = self.numbers();
        let guessed = guess.numbers();
        match self.parts.split_last() {
            _ if own == guessed || (own.is_empty() && guessed == [1]) => true,
            _ if !guessed.is_empty() => false,
            Some((Part::Number(_), series)) => {
                let series = Self { parts: series.to_vec(), ..Self::of("") };
                !is_similar(&series.spelt(""), &guess.bare, RIGHT_PERCENT)
            }
            _ => true,
        }
    }
}

fn read_numbers(words: &[&str]) -> Vec<Part> {
    let place = |list: &str, word: &str| list.split(' ').position(|known| known == word);
    let mut parts: Vec<Part> = Vec::new();
    let mut is_open: bool = false;
    for (index, word) in words.iter().copied().enumerate() {
        let spelt = place(SMALL, word).or(place(TENS, word).map(|tens| tens * 10)).or(place(TURKISH, word));
        // "I, Robot" and "X-Men" start with no number.
        let written = word.parse().ok().or(place(ROMAN, word).filter(|_| index > 0));
        let scale =
            [("hundred", 100), ("thousand", 1000)].into_iter().find(|(name, _)| *name == word).map(|(_, scale)| scale);
        match (parts.last_mut().filter(|_| is_open), spelt, scale) {
            (Some(Part::Number(so_far)), _, Some(scale)) => *so_far = so_far.saturating_mul(scale),
            (Some(Part::Number(so_far)), Some(more), _) if *so_far >= 20 && *so_far % 10 == 0 => {
                *so_far = so_far.saturating_add(more)
            }
            (Some(Part::Number(100..)), ..) if word == "and" => continue,
            _ => parts.push(spelt.or(scale).or(written).map_or_else(|| Part::Word(word.to_owned()), Part::Number)),
        }
        is_open = spelt.or(scale).is_some();
    }
    parts
}
