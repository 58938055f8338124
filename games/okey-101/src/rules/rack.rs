//! How one player has arranged their tiles. It stays on their device.

use serde::{Deserialize, Serialize};

use super::Meld;
use super::solver::{Aim, best_melds, best_pairs};
use super::tile::{Okey, Tile, without};

pub const ROW: usize = 16;
pub const SLOTS: usize = 2 * ROW;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Rack(pub [Option<Tile>; SLOTS]);

impl Rack {
    pub fn tiles(&self, slots: &[usize]) -> Vec<Tile> {
        slots.iter().filter_map(|slot| *self.0.get(*slot)?).collect()
    }

    /// With just the tiles of `hand`. Of two twins, one in `leaving` goes first; newcomers stand apart at the end.
    #[must_use]
    pub fn holding(&self, hand: &[Tile], leaving: &[usize]) -> Self {
        let mut rack = Self::default();
        let mut new = hand.to_vec();
        for is_leaving in [false, true] {
            for slot in (0..SLOTS).filter(|slot| leaving.contains(slot) == is_leaving) {
                rack.0[slot] = new.iter().position(|tile| Some(*tile) == self.0[slot]).map(|place| new.remove(place));
            }
        }
        for tile in new {
            let free = || (0..SLOTS).rev().filter(|slot| rack.0[*slot].is_none());
            let is_apart = |slot: &usize| {
                let row = slot / ROW * ROW;
                rack.0[slot.saturating_sub(1).max(row)..(slot + 2).min(row + ROW)].iter().all(Option::is_none)
            };
            if let Some(slot) = free().find(is_apart).or(free().next()) {
                rack.0[slot] = Some(tile);
            }
        }
        rack
    }

    /// Moves a tile, and slides others aside towards the nearest gap.
    pub fn shift(&mut self, from: usize, to: usize) {
        let Some(tile) = self.0.get_mut(from).filter(|_| to < SLOTS).and_then(Option::take) else { return };
        let gaps = (0..SLOTS).filter(|slot| self.0[*slot].is_none());
        let gap = gaps.min_by_key(|gap| (gap / ROW != to / ROW, gap.abs_diff(to))).unwrap_or(from);
        if gap < to {
            self.0[gap..=to].rotate_left(1);
        } else {
            self.0[to..=gap].rotate_right(1);
        }
        self.0[to] = Some(tile);
    }

    /// The slots of each stretch of tiles with no gap.
    pub fn groups(&self) -> Vec<Vec<usize>> {
        let filled: Vec<usize> = (0..SLOTS).filter(|slot| self.0[*slot].is_some()).collect();
        filled.chunk_by(|left, right| left + 1 == *right && right % ROW != 0).map(<[usize]>::to_vec).collect()
    }

    /// The groups that are melds or pairs.
    pub fn melds(&self, okey: Okey) -> Vec<(Vec<usize>, Meld)> {
        let read = |slots: Vec<usize>| Meld::of(&self.tiles(&slots), okey).ok().map(|meld| (slots, meld));
        self.groups().into_iter().filter_map(read).collect()
    }

    /// By colour, half in each row.
    pub fn dealt(hand: &[Tile], okey: Okey) -> Self {
        let mut rack = Self::default();
        let mut tiles = hand.to_vec();
        tiles.sort_unstable_by_key(|tile| okey.face(*tile));
        let rows = rack.0.chunks_mut(ROW).zip(tiles.chunks(hand.len().div_ceil(2).max(1)));
        rows.flat_map(|(row, tiles)| row.iter_mut().zip(tiles)).for_each(|(slot, tile)| *slot = Some(*tile));
        rack
    }

    pub fn by_melds(hand: &[Tile], okey: Okey, aim: Aim, owed: Option<Tile>) -> Self {
        Self::arranged(hand, okey, &best_melds(hand, okey, aim, owed))
    }

    pub fn by_pairs(hand: &[Tile], okey: Okey, owed: Option<Tile>) -> Self {
        Self::arranged(hand, okey, &best_pairs(hand, okey, owed))
    }

    /// These groups apart, and the rest after them by colour.
    pub fn arranged(hand: &[Tile], okey: Okey, groups: &[Vec<Tile>]) -> Self {
        let mut rest = without(hand, &groups.concat()).unwrap_or_default();
        rest.sort_unstable_by_key(|tile| okey.face(*tile));
        let groups: Vec<Vec<Tile>> =
            groups.iter().filter_map(|group| Some(Meld::of(group, okey).ok()?.tiles)).collect();
        // An upright phone folds each row in two, so groups keep clear of the fold where they can.
        let tidy = [ROW / 2, ROW].into_iter().find_map(|line| Self::filled(&groups, &rest, line));
        tidy.unwrap_or_default().holding(hand, &[])
    }

    fn filled(groups: &[Vec<Tile>], rest: &[Tile], line: usize) -> Option<Self> {
        let mut rack = Self::default();
        let mut next = [0; SLOTS];
        let mut is_taken = [false; SLOTS];
        for group in groups {
            let fits = |row: &usize| next[*row] + group.len() <= line;
            let Some(row) = (0..SLOTS / line).find(fits) else {
                (line == ROW).then_some(())?;
                continue;
            };
            let start = row * line + next[row];
            for (slot, tile) in (start..).zip(group) {
                rack.0[slot] = Some(*tile);
            }
            // The gap after it, unless it ends a row.
            let end = start + group.len() + usize::from(!(start + group.len()).is_multiple_of(ROW));
            is_taken[start..end].fill(true);
            next[row] += group.len() + 1;
            if end > (row + 1) * line {
                (next[row + 1] == 0).then_some(())?;
                next[row + 1] = 1;
            }
        }
        let free: Vec<usize> = (0..SLOTS).filter(|slot| !is_taken[*slot]).collect();
        (free.len() >= rest.len() || line == ROW).then_some(())?;
        let usable = free.iter().rev().take(rest.len()).rev();
        usable.zip(rest).for_each(|(slot, tile)| rack.0[*slot] = Some(*tile));
        Some(rack)
    }
}
