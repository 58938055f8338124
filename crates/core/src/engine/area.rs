//! The paint bucket: from the pixels under a tap to the outline of a [fill](super::stroke::FILL).

use super::stroke::{MAX_FILL_POINTS, Point};

/// The soft edge of a line counts as the area beside it, up to this difference in any channel.
const LIKENESS: u8 = 28;

/// Which pixels of a square picture belong to an area.
struct Area {
    side: i32,
    holds: Vec<bool>,
}

/// `pixels` are the red, green, blue and alpha of a square picture, row by row.
pub fn outline_at(pixels: &[u8], side: u16, across: u16, down: u16) -> Vec<Point> {
    let rings = Area::flood(pixels, side.into(), across.into(), down.into()).rings();
    let mut attempts = (1..usize::from(side)).map(|slack| simplified(&rings, slack));
    attempts.find(|outline| outline.len() <= MAX_FILL_POINTS).unwrap_or_default()
}

impl Area {
    fn flood(pixels: &[u8], side: i32, across: i32, down: i32) -> Self {
        let place = |x: i32, y: i32| (y * side + x) as usize;
        let colour = |place: usize| pixels.get(4 * place..4 * place + 3).unwrap_or_default();
        let start = (across.min(side - 1), down.min(side - 1));
        let tapped = colour(place(start.0, start.1));
        let is_alike = |place| colour(place).iter().zip(tapped).all(|(one, other)| one.abs_diff(*other) <= LIKENESS);
        let mut holds = vec![false; place(0, side)];
        let mut frontier = vec![start];
        while let Some((x, y)) = frontier.pop() {
            let is_inside = (0..side).contains(&x) && (0..side).contains(&y);
            if is_inside && !holds[place(x, y)] && is_alike(place(x, y)) {
                holds[place(x, y)] = true;
                frontier.extend([(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]);
            }
        }
        Self { side, holds }
    }

    fn has(&self, x: i32, y: i32) -> bool {
        (0..self.side).contains(&x) && (0..self.side).contains(&y) && self.holds[(y * self.side + x) as usize]
    }

    /// Every border has some pixel's top edge in it, so those are where rings are looked for.
    fn rings(&self) -> Vec<Point> {
        let mut is_top_walked = vec![false; self.holds.len()];
        let mut points = Vec::new();
        for place in 0..self.holds.len() {
            let x = place as i32 % self.side;
            let y = place as i32 / self.side;
            if self.holds[place] && !is_top_walked[place] && !self.has(x, y - 1) {
                self.walk((x, y), &mut is_top_walked, &mut points);
            }
        }
        points
    }

    /// Goes along the pixels' edges with the area on its right, and notes each turn.
    fn walk(&self, start: (i32, i32), is_top_walked: &mut [bool], points: &mut Vec<Point>) {
        const EAST: (i32, i32) = (1, 0);
        let (mut x, mut y) = start;
        let mut heading = EAST;
        points.push(Point(x as u16, y as u16, 0));
        loop {
            let (across, down) = heading;
            if heading == EAST {
                is_top_walked[(y * self.side + x) as usize] = true;
            }
            x += across;
            y += down;
            let has_ahead_right = self.has(x + (across - down - 1) / 2, y + (down + across - 1) / 2);
            let has_ahead_left = self.has(x + (across + down - 1) / 2, y + (down - across - 1) / 2);
            heading = match (has_ahead_right, has_ahead_left) {
                (false, _) => (-down, across),
                (true, true) => (down, -across),
                (true, false) => heading,
            };
            if (x, y) == start && heading == EAST {
                return;
            }
            points.extend((heading != (across, down)).then_some(Point(x as u16, y as u16, 1)));
        }
    }
}

/// Without the points that lie within `slack` of the line between their neighbours, and the rings that leaves flat.
pub fn simplified(outline: &[Point], slack: usize) -> Vec<Point> {
    let mut all = Vec::new();
    for ring in outline.chunk_by(|_, Point(.., pressure)| *pressure > 0) {
        let closed = [ring, &ring[..1]].concat();
        let mut kept = Vec::new();
        let mut spans = vec![(0, ring.len())];
        while let Some((from, to)) = spans.pop() {
            let straying = |place: &usize| squared_distance(closed[*place], closed[from], closed[to]);
            match (from + 1..to).max_by_key(straying).filter(|place| straying(place) > (slack as i64).pow(2)) {
                Some(corner) => spans.extend([(corner, to), (from, corner)]),
                None => kept.push(closed[from]),
            }
        }
        all.extend(kept.iter().filter(|_| kept.len() > 2));
    }
    all
}

/// From the line through two others, rounded up.
fn squared_distance(point: Point, from: Point, to: Point) -> i64 {
    let offset = |other: Point| (i64::from(other.0) - i64::from(from.0), i64::from(other.1) - i64::from(from.1));
    let (x, y) = offset(point);
    let (across, down) = offset(to);
    let length = across.pow(2) + down.pow(2);
    if length == 0 { x.pow(2) + y.pow(2) } else { ((x * down - y * across).pow(2) + length - 1) / length }
}

#[cfg(test)]
mod tests {
    use super::*;

    const SIDE: u16 = 100;

    fn picture(is_ink: impl Fn(i32, i32) -> bool) -> Vec<u8> {
        let side = i32::from(SIDE);
        (0..side * side).flat_map(|place| [if is_ink(place % side, place / side) { 0 } else { 250 }; 4]).collect()
    }

    fn circle() -> Vec<u8> {
        picture(|x, y| (30 * 30..34 * 34).contains(&((x - 50).pow(2) + (y - 50).pow(2))))
    }

    fn radius(Point(x, y, _): &Point) -> i32 {
        ((i32::from(*x) - 50).pow(2) + (i32::from(*y) - 50).pow(2)).isqrt()
    }

    #[test]
    fn blank_paper_is_filled_by_its_four_corners() {
        let corners = [Point(0, 0, 0), Point(100, 0, 1), Point(100, 100, 1), Point(0, 100, 1)];
        assert_eq!(outline_at(&picture(|_, _| false), SIDE, 100, 100), corners);
    }

    #[test]
    fn paint_stays_inside_a_ring_of_ink() {
        let outline = outline_at(&circle(), SIDE, 50, 50);
        assert!((8..60).contains(&outline.len()) && outline.iter().all(|point| (28..=31).contains(&radius(point))));
    }

    #[test]
    fn paint_outside_it_leaves_a_hole() {
        let outline = outline_at(&circle(), SIDE, 2, 2);
        assert_eq!(outline.iter().filter(|point| point.2 == 0).count(), 2);
        assert!(outline[4..].iter().all(|point| (32..=35).contains(&radius(point))));
    }

    #[test]
    fn a_page_of_specks_stays_within_the_limit() {
        let outline = outline_at(&picture(|x, y| x % 4 > 1 && y % 4 > 1), SIDE, 0, 0);
        assert!((4..=MAX_FILL_POINTS).contains(&outline.len()));
    }
}
