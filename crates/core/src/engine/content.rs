//! How rules ask for content. Answers are logged, so a replay needs no pack.

use std::iter;

use serde::{Deserialize, Serialize};

use super::{Attachment, Key, Language, Refusal, Settings, When};

pub const FIRST_EDITION: u16 = 1;
pub const SECOND_EDITION: u16 = 2;

/// One kind of content that a game deals. Declaring it gives the game people's own packs.
#[derive(Debug)]
pub struct ContentKind {
    pub id: &'static str,
    pub languages: &'static [Language],
    /// The entry's text, and then each of its fields.
    pub columns: &'static [Column],
    pub has_levels: bool,
    /// A word or two, kept in small letters. Anything else is a phrase, which may hold commas.
    pub is_word: bool,
    /// How many entries one game deals at its start.
    pub needed: Amount,
    pub rule: Option<CellRule>,
}

/// A number that depends on the settings.
#[derive(Debug)]
pub enum Amount {
    Exactly(usize),
    Of(Key<u32>),
    Product(&'static [Amount]),
    Either { when: When, then: &'static Amount, otherwise: &'static Amount },
}

impl Amount {
    pub fn under(&self, settings: &Settings) -> usize {
        match self {
            Self::Exactly(number) => *number,
            Self::Of(key) => settings.get(*key) as usize,
            Self::Product(factors) => factors.iter().map(|factor| factor.under(settings)).product(),
            Self::Either { when, then, otherwise } => {
                if when.holds(settings) { then } else { otherwise }.under(settings)
            }
        }
    }
}

/// What a kind asks of an entry, beyond the lengths of its cells.
#[derive(Clone, Copy, Debug)]
pub enum CellRule {
    OneWord,
    /// One word, in the letters A to Z once its accents are off.
    OneEnglishWord,
    /// This many cells after the text are options, and no two are the same.
    DistinctOptions(usize),
    /// The text and the cell after it are different titles.
    DistinctTitles,
}

#[derive(Debug)]
pub struct Column {
    /// What a file's header may call it, in small letters with no spaces. Exports use the first.
    pub headings: &'static [&'static str],
    pub max_chars: usize,
    pub required: bool,
}

impl PartialEq for ContentKind {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl ContentKind {
    /// In its own language, if it does not come in this one.
    pub fn pool(&self, language: Language) -> PoolId {
        PoolId::new(
            self.id,
            self.languages.first().copied().filter(|_| !self.languages.contains(&language)).unwrap_or(language),
        )
    }
}

/// Names a pool of one kind of content in one language, such as `words-en`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PoolId(pub String);

impl PoolId {
    pub fn new(kind: &str, language: Language) -> Self {
        Self(format!("{kind}-{}", language.code()))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Level {
    Easy,
    Medium,
    Hard,
}

impl Level {
    pub const ALL: [Level; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub fn name(self) -> &'static str {
        ["easy", "medium", "hard"][self as usize]
    }

    pub fn from_name(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|level| level.name() == name)
    }
}

crate::choice! {
    /// A setting for the level of what is dealt. With the first, the game chooses.
    pub enum Difficulty { Auto = "auto", Easy = "easy", Medium = "medium", Hard = "hard" }
}

impl Difficulty {
    pub fn level(self) -> Option<Level> {
        Level::from_name(self.name())
    }
}

/// One word, prompt or question in a pool.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Entry {
    /// Permanent within its pool, so that the used list survives corrections to the text.
    #[serde(skip_serializing_if = "is_default")]
    pub id: u32,
    pub text: String,
    #[serde(skip_serializing_if = "is_default")]
    pub fields: Vec<String>,
    /// With none, it suits every level.
    #[serde(skip_serializing_if = "is_default")]
    pub level: Option<Level>,
    #[serde(skip_serializing_if = "is_default")]
    pub group: String,
    /// The letters that it can be played with. With none, it suits every letter.
    #[serde(skip_serializing_if = "is_default")]
    pub initials: String,
    /// Belongs to the part of the pool that all languages share.
    #[serde(skip_serializing_if = "is_default")]
    pub shared: bool,
    /// The edition that brought it; 0 if it was always there.
    #[serde(skip_serializing_if = "is_default")]
    pub added: u16,
    #[serde(skip_serializing_if = "is_default")]
    pub retired: Option<u16>,
}

fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

impl Entry {
    /// Entries of people's own packs have ids from here up.
    pub const OWN_IDS_FROM: u32 = 1 << 31;

    pub fn new(id: u32, text: &str) -> Self {
        Self { id, text: text.to_owned(), ..Self::default() }
    }

    pub fn is_own(&self) -> bool {
        self.id >= Self::OWN_IDS_FROM
    }

    /// Built in, and for adults.
    pub fn is_cheeky(&self) -> bool {
        !self.is_own() && self.group == "cheeky"
    }

    /// Names that all languages share, such as Kafka, are not known to every child.
    pub fn is_easy(&self) -> bool {
        self.level.is_none_or(|level| level == Level::Easy) && !self.shared
    }

    /// The text, and then each field.
    pub fn cells(&self) -> Vec<String> {
        iter::once(&self.text).chain(&self.fields).cloned().collect()
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Query {
    Deal(Deal),
    /// Asks for [`Game::study`](super::Game::study) to be run once the game's assets have arrived.
    Study,
}

/// A request for entries that this device has not dealt before.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Deal {
    pub pool: PoolId,
    pub count: usize,
    pub level: Option<Level>,
    /// The letter that they will be played with.
    pub initial: Option<char>,
    /// The most entries that may come from one group, counting those in play.
    pub group_cap: Option<usize>,
    /// What must not come again, by text and by id.
    pub in_play: Vec<String>,
    pub taken: Vec<u32>,
    pub taste: Taste,
    /// From the second edition no entry lies inside another, or has another among its fields.
    pub keeps_apart: bool,
}

/// What a deal makes of [cheeky](Entry::is_cheeky) entries.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Taste {
    Family,
    Any,
    /// They come first, while they last.
    Cheeky,
}

impl Deal {
    pub fn new(pool: PoolId, count: usize, group_cap: Option<usize>) -> Self {
        Self {
            pool,
            count,
            level: None,
            initial: None,
            group_cap,
            in_play: Vec::new(),
            taken: Vec::new(),
            taste: Taste::Family,
            keeps_apart: false,
        }
    }

    pub fn has_in_play(&self, entry: &Entry) -> bool {
        self.in_play.contains(&entry.text) || self.taken.contains(&entry.id)
    }

    /// By its letter and its taste.
    pub fn allows(&self, entry: &Entry) -> bool {
        self.initial.is_none_or(|letter| entry.initials.is_empty() || entry.initials.contains(letter))
            && !(self.taste == Taste::Family && entry.is_cheeky())
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Answer {
    Dealt(Vec<Entry>),
    /// What the game's study found, in JSON.
    Found(String),
}

/// The content that a bot or a study may read.
pub trait Content {
    fn entries(&self, pool: &PoolId) -> &[Entry];

    /// A compiled file, such as the dictionary. `None` until it has arrived.
    fn asset(&self, name: &str) -> Option<&[u8]>;
    /// One of the game's [`documents`](super::Game::documents), or why it could not be had. `None` until that is known.
    fn document(&self, key: &str) -> Option<Result<&[u8], Refusal>>;
    /// What the bot's view names, with its bytes.
    fn attachment(&self, named: &Attachment) -> Option<&Attachment>;
}
