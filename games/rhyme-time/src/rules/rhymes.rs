//! Which words rhyme.
//!
//! The build gives each word its tails: a stressed vowel and all after it, as an American and as a Briton say them.
//! Two words rhyme if they share one. The index lists words backwards, so that neighbours mostly have the same value:
//! syllables, then three numbers for each tail. For each tail it also lists how its known words end.

use std::collections::{BTreeMap, BTreeSet};

use parlour_core::engine::Content;
use parlour_core::packs::dictionary::{Dictionary, Tier};
use parlour_core::packs::word_list::{self, WordList};
use serde::{Deserialize, Serialize};

use crate::card::RHYMES;

/// Stands for every tail that only one word has.
pub const LONE_TAIL: u16 = 0;
/// The vowel of a British tail whose words have different ones in America. It makes no near miss.
pub const MIXED_VOWELS: u8 = 127;
/// Added to the vowel of a last syllable that is not stressed. "Window" is a near miss for "glow", and no more.
pub const UNSTRESSED: u8 = 64;
const ENDING_LETTERS: usize = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    Rhymes {
        syllables: u8,
        tier: Option<Tier>,
    },
    NoRhyme,
    NoWord,
    /// It can be pronounced, but the game's dictionary lacks it.
    Name,
    /// A real word whose sound is not known.
    Unheard,
    TheRoot,
    /// It has the root's stressed vowel with another ending, or ends in it without the stress.
    Near,
}

pub struct Rhymer<'a> {
    index: WordList<'a>,
    dictionary: Dictionary<'a>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Tail {
    /// Below 128.
    pub vowel: u8,
    /// Among the tails with that vowel, and below 2^14.
    pub number: u16,
}

#[derive(Clone, Debug, Default)]
pub struct Sound {
    pub syllables: u8,
    pub tails: BTreeSet<Tail>,
}

impl Tail {
    fn digits(self) -> [u8; 3] {
        [self.vowel, (self.number >> 7) as u8, (self.number & 0x7f) as u8]
    }

    /// No word starts as this does.
    fn key(self) -> Vec<u8> {
        format!("#{:02x}{:04x}", self.vowel, self.number).into_bytes()
    }
}

impl Sound {
    fn read(value: &[u8]) -> Option<Self> {
        let (syllables, tails) = value.split_first()?;
        let tail = |digits: &[u8]| Tail { vowel: digits[0], number: u16::from(digits[1]) << 7 | u16::from(digits[2]) };
        Some(Self { syllables: *syllables, tails: tails.chunks_exact(3).map(tail).collect() })
    }

    fn shared_tails(&self) -> impl Iterator<Item = &Tail> {
        self.tails.iter().filter(|tail| tail.number != LONE_TAIL)
    }

    fn rhymes_with(&self, root: &Self) -> bool {
        root.shared_tails().any(|tail| self.tails.contains(tail))
    }

    fn is_near(&self, root: &Self) -> bool {
        let mut stressed = root.tails.iter().filter(|tail| tail.vowel < UNSTRESSED);
        stressed
            .any(|wanted| self.tails.iter().any(|own| [wanted.vowel, wanted.vowel + UNSTRESSED].contains(&own.vowel)))
    }
}

fn backwards(word: &[u8]) -> Vec<u8> {
    word.iter().rev().copied().collect()
}

pub fn write_index(sounds: &BTreeMap<&str, Sound>, is_known: impl Fn(&str) -> bool) -> Vec<u8> {
    let mut entries = BTreeMap::new();
    for (word, sound) in sounds {
        let key = backwards(word.as_bytes());
        for tail in sound.shared_tails().filter(|_| is_known(word)) {
            entries.insert([&tail.key()[..], &key[..key.len().min(ENDING_LETTERS)]].concat(), Vec::new());
        }
        let tails = sound.tails.iter().flat_map(|tail| tail.digits());
        entries.insert(key, [sound.syllables].into_iter().chain(tails).collect());
    }
    word_list::write(&entries)
}

impl Verdict {
    pub fn name(self) -> &'static str {
        match self {
            Self::Rhymes { .. } => "rhymes",
            Self::NoRhyme => "no-rhyme",
            Self::NoWord => "no-word",
            Self::Name => "name",
            Self::Unheard => "unheard",
            Self::TheRoot => "the-root",
            Self::Near => "near",
        }
    }
}

impl<'a> Rhymer<'a> {
    pub fn of(content: &'a dyn Content) -> Option<Self> {
        Some(Self { index: WordList::new(content.asset(RHYMES)?), dictionary: Dictionary::of(content)? })
    }

    /// `None` if it is not known. Words are in small letters.
    fn sound(&self, word: &str) -> Option<Sound> {
        Sound::read(&self.index.get(&backwards(word.as_bytes()))?)
    }

    pub fn syllables(&self, word: &str) -> Option<u8> {
        self.sound(word).map(|sound| sound.syllables)
    }

    pub fn judge(&self, root: &str, word: &str, allow_names: bool) -> Verdict {
        let wanted = self.sound(root).unwrap_or_default();
        match (self.sound(word), self.dictionary.has(word)) {
            _ if word == root => Verdict::TheRoot,
            (None, true) => Verdict::Unheard,
            (None, false) => Verdict::NoWord,
            (Some(said), is_word) if said.rhymes_with(&wanted) => {
                let tier = self.dictionary.tier(word.as_bytes());
                if is_word || allow_names { Verdict::Rhymes { syllables: said.syllables, tier } } else { Verdict::Name }
            }
            (Some(said), _) if said.is_near(&wanted) => Verdict::Near,
            (Some(_), _) => Verdict::NoRhyme,
        }
    }

    /// Which of `roots` each of `words` rhymes with. Much quicker than judging pair by pair.
    pub fn matches<'w>(&self, roots: &[&'w str], words: &[&'w str]) -> BTreeSet<(&'w str, &'w str)> {
        let wanted: Vec<Sound> = roots.iter().map(|root| self.sound(root).unwrap_or_default()).collect();
        let mut pairs = BTreeSet::new();
        for word in words {
            let said = self.sound(word).unwrap_or_default();
            let rhymed = roots.iter().zip(&wanted).filter(|(_, wanted)| said.rhymes_with(wanted));
            pairs.extend(rhymed.map(|(root, _)| (*root, *word)));
        }
        pairs
    }

    /// The known words that rhyme with a root, commonest first.
    pub fn family(&self, root: &str) -> Vec<(Tier, String)> {
        let mut family = BTreeSet::new();
        for tail in self.sound(root).unwrap_or_default().shared_tails() {
            let mut note = |key: &[u8], value: &[u8]| {
                if value.get(1..).is_some_and(|tails| tails.chunks(3).any(|digits| digits == tail.digits())) {
                    let word = backwards(key);
                    family.extend(self.dictionary.tier(&word).zip(String::from_utf8(word).ok()));
                }
                true
            };
            self.index.visit(&tail.key(), &mut |key, _| {
                self.index.visit(&key[tail.key().len()..], &mut note);
                true
            });
        }
        family.into_iter().filter(|(_, word)| word != root).collect()
    }
}
