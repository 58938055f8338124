use serde::{Deserialize, Serialize};

use crate::engine::{Refusal, require};

pub const CANVAS: u16 = 400;
pub const COLOURS: u8 = 8;
pub const WIDTHS: u8 = 3;
pub const MAX_POINTS: usize = 500;
pub const MAX_PRESSURE: u8 = 15;

/// Across, down and pressure.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Point(pub u16, pub u16, pub u8);

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Stroke {
    pub colour: u8,
    pub width: u8,
    pub points: Vec<Point>,
}

impl Stroke {
    pub fn check(&self) -> Result<(), Refusal> {
        let fits = |Point(x, y, pressure): &Point| *x <= CANVAS && *y <= CANVAS && *pressure <= MAX_PRESSURE;
        let has_size = (1..=MAX_POINTS).contains(&self.points.len());
        require(
            has_size && self.colour < COLOURS && self.width < WIDTHS && self.points.iter().all(fits),
            "minimalist-masterpiece.refusal.stroke",
        )
    }

    /// Keeps one point in so many, and both ends.
    pub fn thin(&mut self, one_in: usize) {
        let last = self.points.len().saturating_sub(1);
        let kept = self.points.iter().enumerate().filter(|(place, _)| place % one_in.max(1) == 0 || *place == last);
        self.points = kept.map(|(_, point)| *point).collect();
    }

    /// A stroke that reaches the limit loses detail, so that the pen never stops under the finger.
    pub fn extend_to(&mut self, point: Point) {
        if self.points.len() >= MAX_POINTS {
            self.thin(2);
        }
        self.points.push(point);
    }
}
