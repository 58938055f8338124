//! The best melds in a hand, found exactly.
//!
//! The lowest tile left is either kept or is the lowest real tile of a meld. Runs of over five need no trying, since
//! they split into shorter ones of the same worth.

use std::collections::BTreeMap;

use super::tile::{COLOURS, HIGHEST, Okey, Tile, without};

/// More than any hand is worth by either aim.
const OWED_BONUS: u32 = 1 << 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Aim {
    /// The most points, for an opening.
    Points,
    /// The most tiles, for going out.
    Tiles,
}

/// Two bits count each face, and the two above them the okeys.
type Counts = u128;
const WILD: Counts = 1 << (2 * COLOURS * HIGHEST);
/// Set until the owed tile is in a meld.
const OWING: Counts = WILD << 2;

fn unit(face: Tile) -> Counts {
    1 << (2 * face.0)
}

#[derive(Clone, Copy)]
struct Group {
    tiles: [Tile; 5],
    length: usize,
    worth: u32,
}

impl Group {
    const EMPTY: Self = Self { tiles: [Tile::FALSE_JOKER; 5], length: 0, worth: 0 };

    fn with(mut self, tile: Tile, number: u8) -> Self {
        self.tiles[self.length] = tile;
        Self { length: self.length + 1, worth: self.worth + u32::from(number), ..self }
    }
}

struct Search {
    okey: Okey,
    aim: Aim,
    owed: Option<Tile>,
    /// For each position, its merit, the first group to take, and the position after that.
    best: BTreeMap<Counts, (u32, Group, Counts)>,
}

/// A group so far, and the tiles that it leaves.
type Partial = (Group, Counts);

impl Search {
    /// Each way to add this face to each group: by the tile itself, or by an okey.
    fn extend(&self, partials: &[Partial], face: Tile) -> Vec<Partial> {
        let ways = [(self.okey.tile_for(face), unit(face)), (self.okey.0, WILD)];
        let extended = partials.iter().flat_map(|(group, left)| {
            let held = ways.into_iter().filter(move |(_, unit)| left & (3 * unit) != 0);
            held.map(move |(tile, unit)| (group.with(tile, face.number()), left - unit))
        });
        extended.collect()
    }

    fn groups_from(&self, low: Tile, rest: Counts) -> Vec<Partial> {
        let colour = low.colour();
        let number = low.number();
        let opening = (Group::EMPTY.with(self.okey.tile_for(low), number), rest);
        let mut sets = vec![opening];
        for other in (0..COLOURS).filter(|other| *other != colour) {
            sets.extend(self.extend(&sets, Tile::new(other, number)));
        }
        let mut found = sets;
        // No lower tile of this colour is left, so these can only be okeys.
        let mut stems = vec![opening];
        for below in 0..number.min(3) {
            if below > 0 {
                stems = self.extend(&stems, Tile::new(colour, number - below));
            }
            let mut runs = stems.clone();
            for above in (number + 1..=HIGHEST).take(usize::from(4 - below)) {
                found.extend(&runs);
                runs = self.extend(&runs, Tile::new(colour, above));
            }
            found.extend(runs);
        }
        found.retain(|(group, _)| group.length >= 3);
        found
    }

    fn merit(&mut self, counts: Counts) -> u32 {
        if counts.is_multiple_of(WILD) {
            return 0;
        }
        if let Some((merit, ..)) = self.best.get(&counts) {
            return *merit;
        }
        let low = Tile((counts.trailing_zeros() / 2) as u8);
        let rest = counts - unit(low);
        let mut best = (self.merit(rest), Group::EMPTY, rest);
        for (group, left) in self.groups_from(low, rest) {
            let pays = left & OWING != 0 && self.owed.is_some_and(|owed| group.tiles[..group.length].contains(&owed));
            let (left, bonus) = if pays { (left - OWING, OWED_BONUS) } else { (left, 0) };
            let worth = group.worth;
            let length = group.length as u32;
            let merit = bonus
                + self.merit(left)
                + if self.aim == Aim::Points { worth * 32 + length } else { length * 512 + worth };
            if merit > best.0 {
                best = (merit, group, left);
            }
        }
        self.best.insert(counts, best);
        best.0
    }

    fn solve(&mut self, hand: &[Tile]) -> (u32, Vec<Vec<Tile>>) {
        let units = hand.iter().map(|tile| if self.okey.is(*tile) { WILD } else { unit(self.okey.face(*tile)) });
        let mut counts = OWING + units.sum::<Counts>();
        let merit = self.merit(counts);
        let mut groups = Vec::new();
        while let Some((_, group, left)) = self.best.get(&counts) {
            groups.extend((group.length > 0).then(|| group.tiles[..group.length].to_vec()));
            counts = *left;
        }
        (merit, groups)
    }
}

/// The best sets and runs that leave a tile to discard. If any of them can hold `owed`, one does.
pub fn best_melds(hand: &[Tile], okey: Okey, aim: Aim, owed: Option<Tile>) -> Vec<Vec<Tile>> {
    let mut search = Search { okey, aim, owed, best: BTreeMap::new() };
    let (_, groups) = search.solve(hand);
    if groups.concat().len() < hand.len() {
        return groups;
    }
    let keeping_one = hand.iter().filter_map(|kept| without(hand, &[*kept])).map(|rest| search.solve(&rest));
    keeping_one.max_by_key(|(merit, _)| *merit).unwrap_or_default().1
}

/// The most pairs that leave a tile to discard. Okeys go to `owed`, and then to the highest single tiles.
pub fn best_pairs(hand: &[Tile], okey: Okey, owed: Option<Tile>) -> Vec<Vec<Tile>> {
    let (mut wilds, mut real): (Vec<Tile>, Vec<Tile>) = hand.iter().partition(|tile| okey.is(**tile));
    real.sort_unstable_by_key(|tile| (Some(*tile) != owed, HIGHEST - okey.face(*tile).number(), *tile));
    let pairs = real
        .chunk_by(|one, other| one == other)
        .filter_map(|same| Some(vec![same[0], same.get(1).copied().or_else(|| wilds.pop())?]));
    pairs.take(hand.len().saturating_sub(1) / 2).collect()
}
