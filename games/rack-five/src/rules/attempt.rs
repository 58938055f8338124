//! Spelling one set of word lengths from a rack. It keeps its own stack, so that it can stop and go on.

use std::task::Poll;

use parlour_core::packs::dictionary::Letters;

/// Words looked at in one step, which a slow phone gets through without a stutter.
const STEP: usize = 150_000;

pub struct Candidate {
    /// The least is tried first.
    pub ease: usize,
    pub word: Box<[u8]>,
    pub rank: u8,
}

pub struct Attempt {
    ranks: Vec<u8>,
    /// Words that may still be looked at.
    pub budget: usize,
    /// How many words are tried for each slot. It doubles whenever that has left words untried.
    width: usize,
    cut_short: bool,
    /// One for each word chosen, and last the one being filled.
    slots: Vec<Slot>,
}

struct Slot {
    letters: Letters,
    /// The candidates that `letters` spell, by their place.
    pool: Vec<usize>,
    /// How far along the pool the tries have come.
    passed: usize,
    tried: usize,
}

impl Slot {
    fn new(letters: Letters, pool: Vec<usize>) -> Self {
        Self { letters, pool, passed: 0, tried: 0 }
    }
}

impl Attempt {
    /// Every candidate can be spelt from `letters`.
    pub fn new(ranks: Vec<u8>, letters: Letters, candidates: &[Candidate], budget: usize) -> Self {
        let pool = (0..candidates.len()).filter(|place| ranks.contains(&candidates[*place].rank)).collect();
        Self { ranks, budget, width: 2, cut_short: false, slots: vec![Slot::new(letters, pool)] }
    }

    /// It ends with a word for each rank, or with nothing.
    pub fn step(&mut self, candidates: &[Candidate]) -> Poll<Option<Vec<String>>> {
        let pause_below = self.budget.saturating_sub(STEP);
        while self.budget >= pause_below {
            let depth = self.slots.len() - 1;
            let Some(&rank) = self.ranks.get(depth) else { return Poll::Ready(Some(self.chosen(candidates))) };
            let slot = &mut self.slots[depth];
            let next = (slot.passed..slot.pool.len()).find(|at| candidates[slot.pool[*at]].rank == rank);
            // The last slots have few words left to try, so they get more tries.
            let may_try = slot.tried < self.width << (2 * depth.saturating_sub(1)) && self.budget > 0;
            self.cut_short |= next.is_some() && !may_try;
            match next {
                Some(at) if may_try => self.choose(at, candidates),
                _ if depth > 0 => self.slots.truncate(depth),
                _ if self.budget > 0 && std::mem::take(&mut self.cut_short) => {
                    self.width *= 2;
                    (slot.passed, slot.tried) = (0, 0);
                }
                _ => return Poll::Ready(None),
            }
        }
        Poll::Pending
    }

    fn choose(&mut self, at: usize, candidates: &[Candidate]) {
        let later = &self.ranks[self.slots.len()..];
        let Some(slot) = self.slots.last_mut() else { return };
        (slot.passed, slot.tried) = (at + 1, slot.tried + 1);
        let place = slot.pool[at];
        let Some(left) = slot.letters.without(&candidates[place].word) else { return };
        self.budget = self.budget.saturating_sub(slot.pool.len());
        let follows = |other: &usize| {
            let Candidate { rank, word, .. } = &candidates[*other];
            // Words of one rank come in the pool's order, so that no hand is tried twice.
            later.contains(rank) && (*rank != candidates[place].rank || *other > place) && left.without(word).is_some()
        };
        let rest = slot.pool.iter().copied().filter(follows).collect();
        self.slots.push(Slot::new(left, rest));
    }

    fn chosen(&self, candidates: &[Candidate]) -> Vec<String> {
        let word = |slot: &Slot| String::from_utf8_lossy(&candidates[slot.pool[slot.passed - 1]].word).into_owned();
        self.slots[..self.ranks.len()].iter().map(word).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_attempt_pauses_and_then_finds_its_words() {
        // Each decoy leaves no second word, and costs a look at the whole pool.
        let words = [["cab"; 600].as_slice(), &["cat", "bob"]].concat();
        let candidates: Vec<_> =
            words.iter().map(|word| Candidate { ease: 0, word: word.as_bytes().into(), rank: 1 }).collect();
        let mut attempt = Attempt::new(vec![1, 1], Letters::of("CATBOB".bytes()), &candidates, 1_000_000);
        let mut pauses = 0;
        let found = loop {
            let before = attempt.budget;
            let step = attempt.step(&candidates);
            assert!(before - attempt.budget <= STEP + candidates.len());
            match step {
                Poll::Ready(found) => break found,
                Poll::Pending => pauses += 1,
            }
        };
        assert_eq!(found, Some(vec!["cat".to_owned(), "bob".to_owned()]));
        assert!(pauses >= 4);
    }
}
