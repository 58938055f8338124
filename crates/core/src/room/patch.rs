//! The difference between two byte strings, as steps of "insert these bytes, then copy that run of the old ones".
//!
//! General delta formats spend more on their header than a typical change here takes in all.

use super::limits::MAX_TO_GUEST_BYTES;
use crate::engine::to_wire;

/// A shorter run costs more to name than to send.
const MIN_COPY: usize = 4;
const INDEX_BITS: u32 = 12;

/// Bytes to insert; where the copy starts, relative to the end of the last; and its length.
type Step<'a> = (&'a [u8], i64, usize);

pub fn diff(old: &[u8], new: &[u8]) -> Vec<u8> {
    let mut patch = Vec::new();
    let mut index = None;
    let mut inserted_from = 0;
    let mut at = 0;
    let mut old_cursor = 0;
    while at < new.len() {
        let run = |start: usize| {
            let old_rest = old.get(start..).unwrap_or_default();
            (old_rest.iter().zip(&new[at..]).take_while(|(a, b)| a == b).count(), start)
        };
        // Most changes replace bytes or insert them, and need no search.
        let (mut length, mut start) = run(old_cursor + at - inserted_from).max(run(old_cursor));
        if length < MIN_COPY
            && let Some(window) = new.get(at..at + MIN_COPY)
        {
            (length, start) = run(index.get_or_insert_with(|| index_of(old))[bucket(window)]);
        }
        if length < MIN_COPY {
            at += 1;
            continue;
        }
        patch.extend(to_wire::<Step>(&(&new[inserted_from..at], start as i64 - old_cursor as i64, length)));
        at += length;
        (inserted_from, old_cursor) = (at, start + length);
    }
    if inserted_from < new.len() {
        patch.extend(to_wire::<Step>(&(&new[inserted_from..], 0, 0)));
    }
    patch
}

pub fn apply(old: &[u8], mut patch: &[u8]) -> Option<Vec<u8>> {
    let mut new = Vec::new();
    let mut old_cursor = 0usize;
    while !patch.is_empty() {
        let ((inserted, offset, length), rest) = postcard::take_from_bytes::<Step>(patch).ok()?;
        let start = old_cursor.checked_add_signed(isize::try_from(offset).ok()?)?;
        old_cursor = start.checked_add(length)?;
        new.extend_from_slice(inserted);
        new.extend_from_slice(old.get(start..old_cursor)?);
        if new.len() > MAX_TO_GUEST_BYTES {
            return None;
        }
        patch = rest;
    }
    Some(new)
}

/// Where in `old` a window with each hash first occurs.
fn index_of(old: &[u8]) -> Vec<usize> {
    let mut index = vec![0; 1 << INDEX_BITS];
    for (start, window) in old.windows(MIN_COPY).enumerate().rev() {
        index[bucket(window)] = start;
    }
    index
}

fn bucket(window: &[u8]) -> usize {
    let word = window.iter().fold(0u32, |word, byte| word << 8 | u32::from(*byte));
    (word.wrapping_mul(0x9e37_79b1) >> (32 - INDEX_BITS)) as usize
}

#[cfg(test)]
mod tests {
    use proptest::collection::vec;
    use proptest::prelude::*;

    use super::*;

    proptest! {
        #![proptest_config(crate::seeded_cases())]

        #[test]
        fn a_patch_turns_old_into_new(old in vec(0..4u8, 0..200), new in vec(0..4u8, 0..200)) {
            prop_assert_eq!(apply(&old, &diff(&old, &new)), Some(new));
        }

        #[test]
        fn a_garbled_patch_gives_nothing_or_bytes_it_was_given(
            old in vec(any::<u8>(), 0..50),
            patch in vec(any::<u8>(), 0..50),
        ) {
            let new = apply(&old, &patch).unwrap_or_default();
            prop_assert!(new.iter().all(|byte| old.contains(byte) || patch.contains(byte)));
        }
    }

    #[test]
    fn scattered_small_edits_stay_small() {
        let old: Vec<u8> = (0..2000u32).map(|n| (n.wrapping_mul(n) >> 3) as u8).collect();
        let mut new = old.clone();
        new[10] ^= 1;
        new.splice(900..900, [1, 2, 3]);
        new.drain(1500..1520);
        assert!(diff(&old, &new).len() <= 28, "{}", diff(&old, &new).len());
    }
}
