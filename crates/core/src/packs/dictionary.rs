//! The English dictionary that several games share, as two finite-state transducers.

use fst::raw::{Fst, Node, Output};

use crate::engine::Content;

/// Every playable word, in small letters.
pub const ALL_WORDS: &str = "dictionary.fst";
/// The [`Tier`] of each word that people know, and [`AVOIDED`] for those that the games never offer.
pub const KNOWN_WORDS: &str = "known.fst";
pub const VERSION: &str = "word-list 4.1";

/// How common a word is, from 1 (everyday) to [`RAREST_TIER`].
pub type Tier = u8;
pub const AVOIDED: Tier = 0;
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
    all: Fst<&'a [u8]>,
    known: Fst<&'a [u8]>,
}

/// One walk over the words that some letters spell.
pub struct Walk<'a> {
    pub letters: Letters,
    pub lengths: std::ops::RangeInclusive<usize>,
    /// Small letters that a word may begin with.
    pub initials: std::ops::RangeInclusive<u8>,
    /// The order in which letters are tried, and so in which words are found.
    pub order: &'a [u8; 26],
    pub known_only: bool,
}

impl<'a> Dictionary<'a> {
    pub fn of(content: &'a dyn Content) -> Option<Self> {
        Self::new(content.asset(ALL_WORDS)?, content.asset(KNOWN_WORDS)?)
    }

    pub fn new(all: &'a [u8], known: &'a [u8]) -> Option<Self> {
        Some(Self { all: Fst::new(all).ok()?, known: Fst::new(known).ok()? })
    }

    pub fn has(&self, word: &str) -> bool {
        self.all.contains_key(word.to_ascii_lowercase())
    }

    /// `None` for a word that few people know.
    pub fn tier(&self, word: &[u8]) -> Option<Tier> {
        self.known.get(word).map(|output| output.value() as Tier)
    }

    /// Calls `found` with each word and its tier until it returns true. No avoided word is found.
    pub fn walk(&self, walk: &Walk, found: &mut dyn FnMut(&[u8], Option<Tier>) -> bool) -> bool {
        let fst = if walk.known_only { &self.known } else { &self.all };
        let mut visit = |word: &[u8], output: Output| {
            let tier = if walk.known_only { Some(output.value() as Tier) } else { self.tier(word) };
            tier != Some(AVOIDED) && found(word, tier)
        };
        descend(fst, walk, (fst.root(), Output::zero()), walk.letters, &mut Vec::new(), &mut visit)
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

/// A small dictionary for tests, in which every word is common unless it ends in `!` (avoided) or `?` (unknown).
#[cfg(test)]
pub fn for_tests(words: &str) -> super::Shelf {
    let mut sorted: Vec<&str> = words.split_whitespace().collect();
    sorted.sort_by_key(|word| word.trim_end_matches(['!', '?']));
    let all = fst::Set::from_iter(sorted.iter().map(|word| word.trim_end_matches(['!', '?'])));
    let known = sorted
        .iter()
        .filter(|word| !word.ends_with('?'))
        .map(|word| (word.trim_end_matches('!'), u64::from(!word.ends_with('!'))));
    let mut shelf = super::Shelf::default();
    shelf.stock_asset(ALL_WORDS, all.unwrap().as_fst().as_bytes().into());
    shelf.stock_asset(KNOWN_WORDS, fst::Map::from_iter(known).unwrap().as_fst().as_bytes().into());
    shelf
}
