//! A sorted list of words that is searched where it lies, and gzips to half the size of a transducer.
//!
//! An entry starts with a byte below 32: one more than the number of letters to drop from the word before, so that an
//! ending is written alike after any stem. Its own letters follow. Every so often an entry starts afresh with a zero,
//! which a binary search can find from anywhere.
//!
//! An entry whose value differs from the one before ends in a mark from 128 up, which holds the value's first number.
//! The other numbers lie after all the entries, since they compress badly among letters, and are written only when
//! they change. A fresh entry says where its own are. The file ends with the length of its entries.

use std::collections::BTreeMap;

const MAX_STEP: usize = 31;
const MARK: u8 = 0x80;
/// In a mark: the next list of other numbers is this entry's.
const NEW_REST: u8 = 0x40;
const PLACE_DIGITS: [usize; 4] = [21, 14, 7, 0];
const ENTRIES_A_BLOCK: usize = 256;

#[derive(Clone, Copy)]
pub struct WordList<'a> {
    entries: &'a [u8],
    rests: &'a [u8],
}

/// Words are printable ASCII. A value is a short list of numbers, and its first is below 63.
pub fn write(words: &BTreeMap<Vec<u8>, Vec<u8>>) -> Vec<u8> {
    let mut entries = Vec::new();
    let mut rests = Vec::new();
    let mut word_before: &[u8] = &[];
    let mut value_before: &[u8] = &[];
    for (index, (word, value)) in words.iter().enumerate() {
        let common = word.iter().zip(word_before).take_while(|(letter, earlier)| letter == earlier).count();
        let step = word_before.len() - common + 1;
        let starts_values = value_before.is_empty() && !value.is_empty();
        let is_fresh = index % ENTRIES_A_BLOCK == 0 || step > MAX_STEP || starts_values;
        entries.push(if is_fresh { 0 } else { step as u8 });
        entries.extend(&word[if is_fresh { 0 } else { common }..]);
        match value.split_first() {
            Some((first, rest)) if is_fresh || value != value_before => {
                let is_new = is_fresh || value_before.get(1..) != Some(rest);
                entries.push(MARK | (first + 1) | if is_new { NEW_REST } else { 0 });
                if is_fresh {
                    entries.extend(PLACE_DIGITS.map(|shift| MARK | (rests.len() >> shift) as u8));
                }
                if is_new {
                    rests.push(rest.len() as u8);
                    rests.extend(rest);
                }
            }
            None if !is_fresh && !value_before.is_empty() => entries.push(MARK),
            _ => {}
        }
        word_before = word;
        value_before = value;
    }
    [&entries[..], &rests, &(entries.len() as u32).to_le_bytes()].concat()
}

/// The value of the entry that a walk has reached.
#[derive(Default)]
struct Reading {
    value: Vec<u8>,
    next_rest: usize,
}

impl Reading {
    fn follow(&mut self, marks: &[u8], rests: &[u8]) {
        let Some((mark, place)) = marks.split_first() else { return };
        if !place.is_empty() {
            self.next_rest = place.iter().fold(0, |place, digit| place << 7 | usize::from(digit & !MARK));
        }
        let Some(first) = (mark & !(MARK | NEW_REST)).checked_sub(1) else { return self.value.clear() };
        if mark & NEW_REST != 0 {
            let length = rests.get(self.next_rest).map_or(0, |length| usize::from(*length));
            self.value.clear();
            self.value.extend(rests.get(self.next_rest..=self.next_rest + length).unwrap_or_default());
            self.next_rest += 1 + length;
        }
        // It takes the place of the list's length.
        self.value.iter_mut().take(1).for_each(|number| *number = first);
    }
}

impl<'a> WordList<'a> {
    /// Bytes that are not a list hold no words.
    pub fn new(bytes: &'a [u8]) -> Self {
        let halves = bytes
            .split_last_chunk()
            .and_then(|(both, length)| both.split_at_checked(u32::from_le_bytes(*length) as usize));
        let (entries, rests) = halves.unwrap_or_default();
        Self { entries, rests }
    }

    pub fn get(self, word: &[u8]) -> Option<Vec<u8>> {
        let mut found = None;
        self.visit(word, &mut |held, value| {
            found = (held == word).then(|| value.to_vec());
            false
        });
        found
    }

    /// Calls `each` with the words that start with `prefix` and their values, for as long as it returns true.
    pub fn visit(self, prefix: &[u8], each: &mut dyn FnMut(&[u8], &[u8]) -> bool) {
        let mut word = Vec::new();
        let mut reading = Reading::default();
        for entry in self.entries[self.block_before(prefix)..].chunk_by(|_, next| usize::from(*next) > MAX_STEP) {
            let letters = letters(entry);
            word.truncate(usize::from(entry[0]).checked_sub(1).map_or(0, |dropped| word.len().saturating_sub(dropped)));
            word.extend_from_slice(letters);
            if entry[0] == 0 {
                reading.value.clear();
            }
            reading.follow(&entry[1 + letters.len()..], self.rests);
            if word.as_slice() >= prefix && !(word.starts_with(prefix) && each(&word, &reading.value)) {
                return;
            }
        }
    }

    /// Where the last block starts whose first word is not after `word`.
    fn block_before(self, word: &[u8]) -> usize {
        let mut range = 0..self.entries.len();
        while range.len() > 1 {
            let middle = range.start + range.len() / 2;
            let block = self.entries[middle..range.end].iter().position(|byte| *byte == 0).map(|ahead| middle + ahead);
            match block.filter(|start| letters(&self.entries[*start..]) <= word) {
                Some(start) => range.start = start,
                None => range.end = middle,
            }
        }
        range.start
    }
}

/// Those of the entry that `bytes` start with.
fn letters(bytes: &[u8]) -> &[u8] {
    let rest = bytes.get(1..).unwrap_or_default();
    &rest[..rest.iter().take_while(|byte| usize::from(**byte) > MAX_STEP && **byte < MARK).count()]
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Rng, Seed};

    /// Empty, or with a first number and a rest that change apart.
    fn value_of(word: &[u8]) -> Vec<u8> {
        let numbers = [word.len() as u8 / 8, word[0], 200];
        numbers[..if word.starts_with(b"b") { word.len() % 4 } else { 3 }].to_vec()
    }

    #[test]
    fn it_answers_as_a_map_does() {
        let mut rng = Rng::new(Seed::from_number(1), "words");
        let mut word = || -> Vec<u8> { (0..=rng.below(40)).map(|_| b"aab'"[rng.below(4)]).collect() };
        let entries: BTreeMap<Vec<u8>, Vec<u8>> =
            (0..3000).map(|_| word()).map(|word| (word.clone(), value_of(&word))).collect();
        let bytes = write(&entries);
        for asked in entries.keys().cloned().chain((0..3000).map(|_| word())) {
            assert_eq!(WordList::new(&bytes).get(&asked).as_ref(), entries.get(&asked));
        }
        let mut count = 0;
        WordList::new(&bytes).visit(b"ab", &mut |_, _| {
            count += 1;
            true
        });
        assert_eq!(count, entries.keys().filter(|word| word.starts_with(b"ab")).count());
        assert_eq!(WordList::new(&[]).get(b"a"), None);
    }
}
