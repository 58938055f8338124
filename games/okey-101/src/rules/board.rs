//! All that lies face up in a hand, and the rules for laying tiles on it.

use parlour_core::engine::{Refusal, Seat, require};
use serde::{Deserialize, Serialize};

use super::meld::{Meld, Spot};
use super::tile::{Okey, Tile};
use crate::text;

pub const OPENING_POINTS: u32 = 101;
pub const OPENING_PAIRS: u32 = 5;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Opening {
    Points(u32),
    Pairs(u32),
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Board {
    pub indicator: Tile,
    /// With whoever laid each.
    pub melds: Vec<(Seat, Meld)>,
    /// By seat.
    pub openings: Vec<Option<Opening>>,
    /// Each opening must beat the last of its kind.
    pub rising: bool,
}

impl Board {
    pub fn okey(&self) -> Okey {
        Okey::shown_by(self.indicator)
    }

    pub fn opening(&self, seat: Seat) -> Option<Opening> {
        self.openings.get(seat.index()).copied().flatten()
    }

    /// What the next opening takes, in points and in pairs.
    pub fn bar(&self) -> (u32, u32) {
        let earlier = self.openings.iter().flatten().filter(|_| self.rising);
        earlier.fold((OPENING_POINTS, OPENING_PAIRS), |(points, pairs), opening| match opening {
            Opening::Points(last) => (points.max(last + 1), pairs),
            Opening::Pairs(last) => (points, pairs.max(last + 1)),
        })
    }

    /// Every meld's number and spot that would take this tile.
    pub fn spots(&self, tile: Tile) -> impl Iterator<Item = (u8, Spot)> {
        let numbered = (0..).zip(&self.melds);
        numbered.flat_map(move |(number, (_, meld))| meld.spots(tile, self.okey()).map(move |spot| (number, spot)))
    }

    pub fn is_fined_discard(&self, tile: Tile) -> bool {
        self.okey().is(tile) || self.spots(tile).next().is_some()
    }

    /// Reads groups as melds that this seat may lay now.
    pub fn check(&self, seat: Seat, groups: &[Vec<Tile>]) -> Result<Vec<Meld>, Refusal> {
        let melds = groups.iter().map(|group| Meld::of(group, self.okey())).collect::<Result<Vec<_>, _>>()?;
        let pairs = melds.iter().filter(|meld| meld.is_pair()).count();
        let (points_needed, pairs_needed) = self.bar();
        let short = |key, needed: u32, held: u32| {
            if held < needed { Err(Refusal::new(key).with(needed).with(held)) } else { Ok(()) }
        };
        match self.opening(seat) {
            None if pairs == 0 => short(text::TOO_FEW_POINTS, points_needed, melds.iter().map(Meld::worth).sum()),
            None if pairs == melds.len() => short(text::TOO_FEW_PAIRS, pairs_needed, pairs as u32),
            None => Err(text::MIXED_OPENING.into()),
            Some(_) if melds.is_empty() => Err(text::TOO_SHORT.into()),
            Some(Opening::Pairs(_)) => require(pairs == melds.len(), text::PAIRS_ONLY),
            Some(Opening::Points(_)) => require(pairs == 0 || self.pairs_openers() > 0, text::NO_PAIRS_YET),
        }?;
        Ok(melds)
    }

    pub fn pairs_openers(&self) -> usize {
        self.openings.iter().filter(|opening| matches!(opening, Some(Opening::Pairs(_)))).count()
    }

    /// `is_opening_turn`: all that a seat lays in that turn counts as its opening.
    pub fn lay(&mut self, seat: Seat, melds: Vec<Meld>, is_opening_turn: bool) {
        let opening = &mut self.openings[seat.index()];
        for meld in melds {
            match opening.get_or_insert(if meld.is_pair() { Opening::Pairs(0) } else { Opening::Points(0) }) {
                _ if !is_opening_turn => {}
                Opening::Points(points) => *points += meld.worth(),
                Opening::Pairs(pairs) => *pairs += 1,
            }
            self.melds.push((seat, meld));
        }
    }
}
