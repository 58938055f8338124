//! Tiles have faces and no ids, so the two copies of one cannot be told apart, on the wire or anywhere.

use serde::{Deserialize, Serialize};

pub const COLOURS: u8 = 4;
pub const HIGHEST: u8 = 13;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Tile(pub(super) u8);

impl Tile {
    pub const FALSE_JOKER: Self = Self(COLOURS * HIGHEST);

    pub fn new(colour: u8, number: u8) -> Self {
        Self(colour * HIGHEST + number - 1)
    }

    /// All 106.
    pub fn full_set() -> Vec<Self> {
        (0..=Self::FALSE_JOKER.0).flat_map(|code| [Self(code); 2]).collect()
    }

    pub fn colour(self) -> u8 {
        self.0 / HIGHEST
    }

    pub fn number(self) -> u8 {
        self.0 % HIGHEST + 1
    }
}

/// The tile that is wild in this hand.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Okey(pub Tile);

impl Okey {
    pub fn shown_by(indicator: Tile) -> Self {
        Self(Tile::new(indicator.colour(), indicator.number() % HIGHEST + 1))
    }

    pub fn is(self, tile: Tile) -> bool {
        tile == self.0
    }

    /// What a tile plays as, unless it is wild.
    pub fn face(self, tile: Tile) -> Tile {
        if tile == Tile::FALSE_JOKER { self.0 } else { tile }
    }

    /// The tile that plays as this face.
    pub fn tile_for(self, face: Tile) -> Tile {
        if face == self.0 { Tile::FALSE_JOKER } else { face }
    }

    pub fn sum(self, tiles: &[Tile]) -> u32 {
        tiles.iter().map(|tile| u32::from(self.face(*tile).number())).sum()
    }
}

/// What is left of `tiles`, or `None` if they lack one of `taken`.
pub fn without(tiles: &[Tile], taken: &[Tile]) -> Option<Vec<Tile>> {
    let mut left = tiles.to_vec();
    for tile in taken {
        left.remove(left.iter().position(|held| held == tile)?);
    }
    Some(left)
}
