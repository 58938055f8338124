//! The English dictionary that several games share: a list of all its words, and a transducer of the known ones.

use std::ops::RangeInclusive;

use fst::raw::{Fst, Node, Output};

use super::word_list::WordList;
use crate::engine::Content;

/// Every playable word, in small letters.
pub const ALL_WORDS: &str = "dictionary.bin";
/// The [`Tier`] of each word on the reviewed list. The games offer these words and no others.
pub const KNOWN_WORDS: &str = "known.fst";
pub const VERSION: &str = "word-list 4.1 + SCOWL";

/// How common a word is, from 1 (everyday) to [`RAREST_TIER`].
pub type Tier = u8;
pub const RAREST_TIER: Tier = 3;

/// Letters to spell from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Letters {
    pub counts: [u8; 26],
    pub blanks: u8,
}

impl Letters {
    /// Anything that is no letter is a blank.
    pub fn of(letters: impl IntoIterator<Item = u8>) -> Self {
        let mut all = Self::default();
        for letter in letters {
            *all.counts
                .get_mut(usize::from(letter.to_ascii_lowercase().wrapping_sub(b'a')))
                .unwrap_or(&mut all.blanks) += 1;
        }
        all
    }

    /// Uses up one small letter, or a blank for it. Says whether there was either.
    fn take(&mut self, letter: u8) -> bool {
        let real = self.counts.get_mut(usize::from(letter.wrapping_sub(b'a'))).filter(|count| **count > 0);
        let count = real.unwrap_or(&mut self.blanks);
        count.checked_sub(1).map(|less| *count = less).is_some()
    }

    /// What is left after spelling a word in small letters.
    pub fn without(mut self, word: &[u8]) -> Option<Self> {
        word.iter().all(|letter| self.take(*letter)).then_some(self)
    }

    pub fn total(&self) -> usize {
        self.counts.iter().chain([&self.blanks]).map(|count| usize::from(*count)).sum()
    }
}

pub struct Dictionary<'a> {
    all: WordList<'a>,
    known: Fst<&'a [u8]>,
}

/// One walk over the known words that some letters spell.
pub struct Walk<'a> {
    pub letters: Letters,
    pub lengths: RangeInclusive<usize>,
    /// Small letters that a word may begin with.
    pub initials: RangeInclusive<u8>,
    /// The order in which letters are tried, and so in which words are found.
    pub order: &'a [u8; 26],
}

impl<'a> Dictionary<'a> {
    pub fn of(content: &'a dyn Content) -> Option<Self> {
        Self::new(content.asset(ALL_WORDS)?, content.asset(KNOWN_WORDS)?)
    }

    pub fn new(all: &'a [u8], known: &'a [u8]) -> Option<Self> {
        Some(Self { all: WordList::new(all), known: Fst::new(known).ok()? })
    }

    pub fn has(&self, word: &str) -> bool {
        self.all.get(word.to_ascii_lowercase().as_bytes()).is_some()
    }

    /// `None` for a word that few people know, or that the games do not offer.
    pub fn tier(&self, word: &[u8]) -> Option<Tier> {
        self.known.get(word).map(|output| output.value() as Tier)
    }

    /// Calls `found` with each known word and its tier until it returns true.
    pub fn walk(&self, walk: &Walk, found: &mut dyn FnMut(&[u8], Tier) -> bool) -> bool {
        let mut visit = |word: &[u8], output: Output| found(word, output.value() as Tier);
        descend(&self.known, walk, (self.known.root(), Output::zero()), walk.letters, &mut Vec::new(), &mut visit)
    }
}

fn descend(
    fst: &Fst<&[u8]>,
    walk: &Walk,
    (node, output): (Node, Output),
    left: Letters,
    word: &mut Vec<u8>,
    visit: &mut dyn FnMut(&[u8], Output) -> bool,
) -> bool {
    if node.is_final() && walk.lengths.contains(&word.len()) && visit(word, output.cat(node.final_output())) {
        return true;
    }
    if word.len() >= *walk.lengths.end() {
        return false;
    }
    let mut branches = [None; 26];
    for branch in node.transitions().filter(|branch| !word.is_empty() || walk.initials.contains(&branch.inp)) {
        branches.get_mut(usize::from(branch.inp.wrapping_sub(b'a'))).into_iter().for_each(|slot| *slot = Some(branch));
    }
    walk.order.iter().filter_map(|letter| branches[usize::from(letter - b'a')]).any(|branch| {
        let mut rest = left;
        word.push(branch.inp);
        let done = rest.take(branch.inp)
            && descend(fst, walk, (fst.node(branch.addr), output.cat(branch.out)), rest, word, visit);
        word.pop();
        done
    })
}

/// A small dictionary for tests, in which every word is known unless it ends in `?`.
#[cfg(not(target_family = "wasm"))]
#[allow(clippy::unwrap_used)]
pub fn for_tests(words: &str) -> super::Shelf {
    let mut sorted: Vec<&str> = words.split_whitespace().collect();
    sorted.sort_by_key(|word| word.trim_end_matches('?'));
    let all = sorted.iter().map(|word| (word.trim_end_matches('?').into(), Vec::new())).collect();
    let known = sorted.iter().filter(|word| !word.ends_with('?')).map(|word| (word, 1));
    let mut shelf = super::Shelf::default();
    shelf.stock_asset(ALL_WORDS, super::word_list::write(&all).into());
    shelf.stock_asset(KNOWN_WORDS, fst::Map::from_iter(known).unwrap().as_fst().as_bytes().into());
    shelf
}
