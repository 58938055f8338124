//! One line of a drawing, from where the pen came down to where it lifted.

use serde::{Deserialize, Serialize};

use super::area;

pub const CANVAS: u16 = 400;
pub const COLOURS: u8 = 8;
pub const WIDTHS: u8 = 3;
/// A paintbox has further colours, and last the paper's own, which erases.
pub const ERASER: u8 = 12;
/// In place of a width: the stroke is the outline of an area, on a canvas twice as fine.
/// A point with no pressure starts a ring, and a ring inside another is a hole.
pub const FILL: u8 = WIDTHS;
pub const MAX_FILL_POINTS: usize = 2000;
pub const MAX_DRAWING_POINTS: usize = 40_000;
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
    pub fn is_within_limits(&self) -> bool {
        let fits = |Point(x, y, pressure): &Point| *x <= CANVAS && *y <= CANVAS && *pressure <= MAX_PRESSURE;
        let has_size = (1..=MAX_POINTS).contains(&self.points.len());
        has_size && self.colour < COLOURS && self.width < WIDTHS && self.points.iter().all(fits)
    }

    /// The same, for a game with a paintbox.
    pub fn is_paintable(&self) -> bool {
        let (side, most_points) = if self.is_fill() { (2 * CANVAS, MAX_FILL_POINTS) } else { (CANVAS, MAX_POINTS) };
        let fits = |Point(x, y, pressure): &Point| *x <= side && *y <= side && *pressure <= MAX_PRESSURE;
        let has_size = (1..=most_points).contains(&self.points.len());
        has_size && self.colour <= ERASER && self.width <= FILL && self.points.iter().all(fits)
    }

    pub fn is_fill(&self) -> bool {
        self.width == FILL
    }

    /// Keeps one point in so many, and both ends. An area keeps its corners.
    pub fn thin(&mut self, one_in: usize) {
        if self.is_fill() {
            self.points = area::simplified(&self.points, one_in);
            return;
        }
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

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_long_stroke_thins_itself_and_keeps_its_ends() {
        let mut stroke = Stroke::default();
        (0..2000).for_each(|step| stroke.extend_to(Point(step / 5, 7, 3)));
        assert!(stroke.is_within_limits());
        assert_eq!(stroke.points.first(), Some(&Point(0, 7, 3)));
        assert_eq!(stroke.points.last(), Some(&Point(399, 7, 3)));
    }
}
