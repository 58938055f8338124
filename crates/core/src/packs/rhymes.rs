//! Which words rhyme, from the CMU pronouncing dictionary.
//!
//! A word's tails run from its last primary stress and from its last stress of either kind, in each of its
//! pronunciations. Two words rhyme if they share one. The fst maps `DROW 0 SYLLABLES N` to the number of a word's Nth
//! tail. Words go in backwards, so that those which end alike share their number as well as their letters. For known
//! words it also holds `1 TAIL WORD`.

use fst::raw::{Fst, Node};
use serde::{Deserialize, Serialize};

use super::dictionary::{AVOIDED, Dictionary, Tier};
use crate::engine::Content;

pub const RHYMES: &str = "rhymes.fst";
/// Stands for every tail that only one word has.
pub const LONE_TAIL: u16 = 0;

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
}

pub struct Rhymer<'a> {
    sounds: Fst<&'a [u8]>,
    dictionary: Dictionary<'a>,
}

fn backwards(word: &str) -> Vec<u8> {
    word.bytes().rev().chain([0]).collect()
}

/// `place` tells one word's tails apart.
pub fn sound_key(word: &str, syllables: u8, place: u8) -> Vec<u8> {
    [&backwards(word)[..], &[syllables, place]].concat()
}

pub fn family_key(tail: u16, word: &str) -> Vec<u8> {
    [&[1], &tail.to_be_bytes()[..], word.as_bytes()].concat()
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
        }
    }
}

impl<'a> Rhymer<'a> {
    pub fn of(content: &'a dyn Content) -> Option<Self> {
        Some(Self { sounds: Fst::new(content.asset(RHYMES)?).ok()?, dictionary: Dictionary::of(content)? })
    }

    /// The rest of every key that starts with `prefix`.
    fn endings(&self, prefix: &[u8]) -> Vec<Vec<u8>> {
        let step = |node: Node, byte: &u8| Some(self.sounds.node(node.transition_addr(node.find_input(*byte)?)));
        let mut open: Vec<_> =
            prefix.iter().try_fold(self.sounds.root(), step).map(|node| (node, Vec::new())).into_iter().collect();
        let mut endings = Vec::new();
        while let Some((node, so_far)) = open.pop() {
            open.extend(
                node.transitions().map(|branch| (self.sounds.node(branch.addr), [&so_far[..], &[branch.inp]].concat())),
            );
            endings.extend(node.is_final().then_some(so_far));
        }
        endings
    }

    /// Its syllables and its tails, or `None` if its sound is not known. Words are in small letters.
    fn sound(&self, word: &str) -> Option<(u8, Vec<u16>)> {
        let (stem, endings) = (backwards(word), self.endings(&backwards(word)));
        let tail = |ending: &Vec<u8>| u16::try_from(self.sounds.get([&stem[..], ending].concat())?.value()).ok();
        let tails = endings.iter().filter_map(tail).filter(|tail| *tail != LONE_TAIL);
        Some((*endings.first()?.first()?, tails.collect()))
    }

    pub fn syllables(&self, word: &str) -> Option<u8> {
        self.sound(word).map(|(syllables, _)| syllables)
    }

    pub fn judge(&self, root: &str, word: &str, allow_names: bool) -> Verdict {
        let root_tails = self.sound(root).map(|(_, tails)| tails).unwrap_or_default();
        match (self.sound(word), self.dictionary.has(word)) {
            _ if word == root => Verdict::TheRoot,
            (None, true) => Verdict::Unheard,
            (None, false) => Verdict::NoWord,
            (Some((_, tails)), _) if !tails.iter().any(|tail| root_tails.contains(tail)) => Verdict::NoRhyme,
            (Some(_), false) if !allow_names => Verdict::Name,
            (Some((syllables, _)), _) => Verdict::Rhymes {
                syllables,
                tier: self.dictionary.tier(word.as_bytes()).filter(|tier| *tier != AVOIDED),
            },
        }
    }

    /// The known words that rhyme with a root, commonest first.
    pub fn family(&self, root: &str) -> Vec<(Tier, String)> {
        let tails = self.sound(root).map(|(_, tails)| tails).unwrap_or_default();
        let words = tails.into_iter().flat_map(|tail| self.endings(&family_key(tail, "")));
        let known = words.filter_map(|word| Some((self.dictionary.tier(&word)?, String::from_utf8(word).ok()?)));
        known.filter(|(_, word)| word != root).collect::<std::collections::BTreeSet<_>>().into_iter().collect()
    }
}
