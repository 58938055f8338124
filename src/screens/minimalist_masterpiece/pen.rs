//! Turning a pointer's movements, or the arrow keys, into a stroke.

use parlour_core::games::minimalist_masterpiece::{CANVAS, MAX_PRESSURE, Point, Stroke};

use crate::browser::input::Sample;

const MIDDLE: u8 = MAX_PRESSURE / 2;
/// Nearer points than this only add jitter.
const MIN_STEP: u16 = 3;
const KEY_STEP: i16 = 12;

pub struct Pen {
    pub colour: u8,
    pub width: u8,
    /// The stroke being drawn, and the pointer that draws it. The keyboard is none.
    pub down: Option<(Stroke, Option<i32>)>,
    /// Where the keyboard has it.
    pub cursor: (u16, u16),
    /// Finished, and not yet seen back from the host.
    pub sent: Vec<Stroke>,
}

impl Default for Pen {
    fn default() -> Self {
        Self { colour: 0, width: 1, down: None, cursor: (CANVAS / 2, CANVAS / 2), sent: Vec::new() }
    }
}

impl Pen {
    pub fn press(&mut self, pointer: Option<i32>) {
        self.down = Some((Stroke { colour: self.colour, width: self.width, points: Vec::new() }, pointer));
    }

    pub fn is_held_by(&self, pointer: Option<i32>) -> bool {
        self.down.as_ref().is_some_and(|(_, held)| *held == pointer)
    }

    /// A finger or a mouse has no pressure, so a slow line is a thick one, as with ink.
    pub fn follow(&mut self, sample: Sample) {
        let Some((stroke, _)) = &mut self.down else { return };
        let [x, y] =
            [sample.across, sample.down].map(|share| (share.clamp(0.0, 1.0) * f64::from(CANVAS)).round() as u16);
        let pressed = sample.pressure.map(|share| (share.clamp(0.0, 1.0) * f64::from(MAX_PRESSURE)).round() as u8);
        let Some(Point(last_x, last_y, before)) = stroke.points.last().copied() else {
            return stroke.extend_to(Point(x, y, pressed.unwrap_or(MIDDLE + 2)));
        };
        let step = x.abs_diff(last_x) + y.abs_diff(last_y);
        let wanted = pressed.unwrap_or((MIDDLE + 5).saturating_sub(step.min(27) as u8 / 3));
        if step >= MIN_STEP {
            stroke.extend_to(Point(x, y, wanted.clamp(before.saturating_sub(1), before + 1)));
        }
    }

    /// Moves the cursor, and draws if the keyboard holds the pen down.
    pub fn nudge(&mut self, across: i16, down: i16) {
        let moved = |at: u16, by: i16| at.saturating_add_signed(by * KEY_STEP).min(CANVAS);
        self.cursor = (moved(self.cursor.0, across), moved(self.cursor.1, down));
        if let Some((stroke, None)) = &mut self.down {
            stroke.extend_to(Point(self.cursor.0, self.cursor.1, MIDDLE));
        }
    }

    pub fn lift(&mut self) -> Option<Stroke> {
        let (stroke, _) = self.down.take()?;
        self.sent.push(stroke.clone());
        Some(stroke)
    }
}
