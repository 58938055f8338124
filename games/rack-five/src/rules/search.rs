//! Finding the hand of known words that pays most.
//!
//! Each set of word lengths is tried in turn, best paid first. Awkward letters are used up first, since what is left
//! then spells more. The work for each set is bounded, so a hand that needs nearly every tile may be missed.

use std::collections::BTreeMap;
use std::ops::RangeInclusive;
use std::task::{Poll, ready};

use parlour_core::packs::dictionary::{Dictionary, Letters, RAREST_TIER, Tier, Walk};

use super::attempt::{Attempt, Candidate};
use super::category::{MIN_LETTERS, Ranks, SLOTS, TOP_RANK, rank, ranks_of};
use super::tiles::{BLANK, bag_count};
use super::{Category, Hand, Tile};

const LONGEST: usize = 10;
const ALPHABET: &[u8; 26] = b"abcdefghijklmnopqrstuvwxyz";
/// First letters that each begin about a sixth of the words.
static PARTS: [RangeInclusive<u8>; 6] = [b'a'..=b'b', b'c'..=b'd', b'e'..=b'i', b'j'..=b'p', b'q'..=b's', b't'..=b'z'];
/// Sets of lengths that pay the same are about as hard as each other, so together they get only this many budgets.
const TRIES_FOR_EACH_PAY: usize = 3;

/// How hard a search tries.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub rarest: Tier,
    pub top_rank: u8,
    /// Tiles that a hand must leave over.
    pub slack: usize,
    /// Words looked at for each set of lengths.
    pub budget: usize,
}

impl Effort {
    pub const FULL: Self = Self { rarest: RAREST_TIER, top_rank: TOP_RANK, slack: 0, budget: 1_000_000 };
}

/// It goes a step at a time, so that a screen can stay responsive.
pub struct Search {
    hand: Hand,
    letters: Letters,
    effort: Effort,
    /// The parts of the dictionary that are still to be read.
    unread: &'static [RangeInclusive<u8>],
    /// Most awkward first.
    candidates: Vec<Candidate>,
    /// Each row with the ranks still to be found for it, the best last.
    targets: Vec<Target>,
    /// The work under way on the last target.
    attempt: Option<Attempt>,
    /// The work done on the present merit.
    spent: usize,
}

struct Target {
    merit: i32,
    category: Category,
    ranks: Vec<u8>,
}

/// Words in small letters, to add to those that are placed.
pub type Found = (Category, Vec<String>);

impl Search {
    /// `merit` is what a row is worth with some ranks, or `None` for a row that is not wanted.
    pub fn new(hand: Hand, effort: Effort, merit: &dyn Fn(Category, Ranks) -> Option<i32>) -> Self {
        let letters = Letters::of(hand.loose.iter().map(|tile| tile.letter));
        let spare = letters.total().saturating_sub(effort.slack);
        let targets = targets(ranks_of(&hand.texts()), effort.top_rank, spare, merit);
        Self { hand, letters, effort, unread: &PARTS, candidates: Vec::new(), targets, attempt: None, spent: 0 }
    }

    /// The best hand that an opening rack held for one row.
    pub fn for_rack(rack: &str, category: Category) -> Self {
        Self::new(Self::opening(rack), Effort::FULL, &|row, ranks| {
            (row == category).then(|| row.pays(ranks).cast_signed())
        })
    }

    fn opening(rack: &str) -> Hand {
        Hand {
            loose: (0..=u8::MAX).zip(rack.bytes()).map(|(id, letter)| Tile { id, letter }).collect(),
            ..Hand::default()
        }
    }

    /// Found words as they would lie on the table: capitals, with a small letter for each blank.
    pub fn as_played(rack: &str, words: &[String]) -> Vec<String> {
        let hand = Self::opening(rack);
        let mut used = Vec::new();
        let mut lay = |letter: char| {
            let tile = hand.tile_for(letter, &used)?;
            used.push(tile.id);
            Some(if tile.letter == BLANK { letter } else { char::from(tile.letter) })
        };
        words.iter().map(|word| word.chars().filter_map(&mut lay).collect()).collect()
    }

    /// Does a little of the work. It ends with nothing if no row was wanted.
    pub fn step(&mut self, dictionary: &Dictionary) -> Poll<Option<Found>> {
        match self.unread.split_off_first() {
            Some(initials) => self.read(dictionary, initials.clone()),
            None => return self.try_best_target(),
        }
        Poll::Pending
    }

    pub fn finish(mut self, dictionary: &Dictionary) -> Option<Found> {
        loop {
            if let Poll::Ready(found) = self.step(dictionary) {
                return found;
            }
        }
    }

    fn read(&mut self, dictionary: &Dictionary, initials: RangeInclusive<u8>) {
        let Self { hand, letters, effort, candidates, .. } = self;
        let surplus: Vec<usize> =
            (0..26).map(|letter| 120 * usize::from(letters.counts[letter]) / bag_count(letter)).collect();
        let longest = if effort.top_rank == TOP_RANK { LONGEST } else { usize::from(effort.top_rank) + 2 };
        let walk = Walk { letters: *letters, lengths: MIN_LETTERS..=longest, initials, order: ALPHABET };
        dictionary.walk(&walk, &mut |word, tier| {
            if tier <= effort.rarest && !hand.has_word(&String::from_utf8_lossy(word)) {
                let rank = rank(word.len());
                let blanks = letters.without(word).map_or(0, |left| usize::from(letters.blanks - left.blanks));
                let waste = word.len() - usize::from(rank) - 2;
                let awkwardness: usize = word.iter().map(|letter| surplus[usize::from(letter - b'a')]).sum();
                let ease = 10_000 + 150 * (blanks + waste) - awkwardness.min(10_000);
                candidates.push(Candidate { ease, word: word.into(), rank });
            }
            false
        });
        // A stable sort merges the new words into the sorted ones, and leaves equals in alphabetical order.
        candidates.sort_by_key(|candidate| candidate.ease);
    }

    fn try_best_target(&mut self) -> Poll<Option<Found>> {
        let Some(&Target { merit, category, ref ranks }) = self.targets.last() else { return Poll::Ready(None) };
        let begin = || Attempt::new(ranks.clone(), self.letters, &self.candidates, self.effort.budget);
        let attempt = self.attempt.get_or_insert_with(begin);
        if let Some(words) = ready!(attempt.step(&self.candidates)) {
            return Poll::Ready(Some((category, words)));
        }
        self.spent += self.effort.budget - attempt.budget;
        self.attempt = None;
        self.targets.pop();
        while self
            .targets
            .pop_if(|next| next.merit == merit && self.spent >= TRIES_FOR_EACH_PAY * self.effort.budget)
            .is_some()
        {}
        if self.targets.last().is_none_or(|next| next.merit != merit) {
            self.spent = 0;
        }
        Poll::Pending
    }
}

/// The ways of filling the free slots that fit in `spare` tiles, each with its best row.
fn targets(placed: Ranks, top_rank: u8, spare: usize, merit: &dyn Fn(Category, Ranks) -> Option<i32>) -> Vec<Target> {
    let filled = placed.iter().filter(|rank| **rank > 0).count();
    let letters = |ranks: &[u8]| ranks.iter().map(|rank| usize::from(*rank) + 2).sum::<usize>();
    let mut additions = vec![Vec::new()];
    let mut grown = 0;
    while let Some(ranks) = additions.get(grown).cloned() {
        let longer = (1..=ranks.last().copied().unwrap_or(top_rank)).map(|rank| [&ranks[..], &[rank]].concat());
        additions.extend(longer.filter(|ranks| filled + ranks.len() <= SLOTS && letters(ranks) <= spare));
        grown += 1;
    }
    let rated = additions.into_iter().filter_map(|added| {
        let mut ranks = placed;
        ranks[filled..filled + added.len()].copy_from_slice(&added);
        let (worth, row) = Category::ALL
            .into_iter()
            .filter_map(|row| Some((merit(row, ranks)?, row)))
            .max_by_key(|(worth, _)| *worth)?;
        Some(((-worth, letters(&added), added), row))
    });
    let best_first: BTreeMap<_, _> = rated.collect();
    best_first.into_iter().rev().map(|((cost, _, ranks), category)| Target { merit: -cost, category, ranks }).collect()
}
