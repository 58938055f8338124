//! Sets, runs and pairs, and what can be added to them.

use parlour_core::engine::{Refusal, require};
use serde::{Deserialize, Serialize};

use super::tile::{COLOURS, HIGHEST, Okey, Tile};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Shape {
    Set { number: u8 },
    Run { colour: u8, first: u8 },
    Pair,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Meld {
    pub shape: Shape,
    /// In a run, each okey is in the place of the tile that it stands for.
    pub tiles: Vec<Tile>,
}

/// Where one tile goes on a tabled meld.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Spot {
    /// In the place of an okey, which goes to the player.
    Swap,
    After,
    Before,
}

impl Spot {
    pub const ALL: [Self; 3] = [Self::Swap, Self::After, Self::Before];
}

impl Meld {
    /// Reads tiles in any order. Okeys stand for whatever makes it worth most.
    pub fn of(tiles: &[Tile], okey: Okey) -> Result<Self, Refusal> {
        let mut faces: Vec<Tile> = tiles.iter().filter(|tile| !okey.is(**tile)).map(|tile| okey.face(*tile)).collect();
        faces.sort_unstable();
        let padded = |shape| {
            let real = faces.iter().map(|face| okey.tile_for(*face));
            Self { shape, tiles: real.chain(std::iter::repeat(okey.0)).take(tiles.len()).collect() }
        };
        let repeats = faces.windows(2).any(|pair| pair[0] == pair[1]);
        if tiles.len() == 2 && (faces.len() < 2 || repeats) {
            return Ok(padded(Shape::Pair));
        }
        let ends = faces.first().zip(faces.last()).filter(|_| tiles.len() >= 3);
        let (&low, &high) = ends.ok_or(text::TOO_SHORT)?;
        let one_number = faces.iter().all(|face| face.number() == low.number());
        let one_colour = low.colour() == high.colour();
        require(one_number || one_colour, text::NO_MELD)?;
        let set = (one_number && !repeats && tiles.len() <= COLOURS.into())
            .then(|| padded(Shape::Set { number: low.number() }));
        let length = u8::try_from(tiles.len()).ok().filter(|length| *length <= HIGHEST && one_colour && !repeats);
        let run = length.filter(|length| high.number() - low.number() < *length).map(|length| {
            let colour = low.colour();
            let first = low.number().min(HIGHEST + 1 - length);
            let tile = |face: Tile| if faces.contains(&face) { okey.tile_for(face) } else { okey.0 };
            let tiles = (first..first + length).map(|number| tile(Tile::new(colour, number))).collect();
            Self { shape: Shape::Run { colour, first }, tiles }
        });
        let fault = if one_number { text::BAD_SET } else { text::BAD_RUN };
        Ok(set.into_iter().chain(run).max_by_key(Self::worth).ok_or(fault)?)
    }

    pub fn is_pair(&self) -> bool {
        self.shape == Shape::Pair
    }

    /// Towards an opening.
    pub fn worth(&self) -> u32 {
        let count = self.tiles.len() as u32;
        match self.shape {
            Shape::Set { number } => u32::from(number) * count,
            Shape::Run { first, .. } => (u32::from(first)..).take(self.tiles.len()).sum(),
            Shape::Pair => 0,
        }
    }

    /// The meld with the tile on it, if it may go there.
    pub fn with(&self, tile: Tile, spot: Spot, okey: Okey) -> Option<Self> {
        let face = okey.face(tile);
        let is_wild = okey.is(tile);
        let mut meld = self.clone();
        let count = self.tiles.len() as u8;
        let fits = |place: i16| match self.shape {
            Shape::Set { number } => is_wild || (face.number() == number && !self.tiles.contains(&tile)),
            Shape::Run { colour, first } => u8::try_from(i16::from(first) + place)
                .is_ok_and(|number| (1..=HIGHEST).contains(&number) && (is_wild || face == Tile::new(colour, number))),
            Shape::Pair => self.tiles.contains(&tile),
        };
        match (spot, &mut meld.shape) {
            (Spot::Swap, _) if !is_wild => {
                let place =
                    (0..count).find(|place| okey.is(self.tiles[usize::from(*place)]) && fits((*place).into()))?;
                meld.tiles[usize::from(place)] = tile;
            }
            (Spot::After, Shape::Set { .. }) if count < COLOURS && fits(0) => meld.tiles.push(tile),
            (Spot::After, Shape::Run { .. }) if fits(count.into()) => meld.tiles.push(tile),
            (Spot::Before, Shape::Run { first, .. }) if fits(-1) => {
                *first -= 1;
                meld.tiles.insert(0, tile);
            }
            _ => return None,
        }
        Some(meld)
    }

    pub fn spots(&self, tile: Tile, okey: Okey) -> impl Iterator<Item = Spot> {
        Spot::ALL.into_iter().filter(move |spot| self.with(tile, *spot, okey).is_some())
    }
}
