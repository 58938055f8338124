//! Turning a pointer's movements, or the arrow keys, into a stroke.

use parlour_browser::input::Sample;
use parlour_core::engine::stroke::{CANVAS, ERASER, MAX_PRESSURE, Point, Stroke};

const MIDDLE: u8 = MAX_PRESSURE / 2;
/// Nearer points than this only add jitter.
const MIN_STEP: u16 = 3;
const KEY_STEP: i16 = 12;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tool {
    Brush,
    Bucket,
    Eraser,
}

pub struct Pen {
    pub tool: Tool,
    pub colour: u8,
    pub width: u8,
    down: Option<Down>,
    pub cursor: Cursor,
    /// Finished, and not yet seen back from the host.
    pub sent: Vec<Stroke>,
    /// Taken back since the last new stroke, the latest last.
    pub undone: Vec<Stroke>,
}

struct Down {
    stroke: Stroke,
    /// The keyboard is none.
    pointer: Option<i32>,
}

/// Where the keyboard has the pen.
#[derive(Clone, Copy)]
pub struct Cursor {
    pub x: u16,
    pub y: u16,
}

impl Default for Pen {
    fn default() -> Self {
        Self {
            tool: Tool::Brush,
            undone: Vec::new(),
            colour: 0,
            width: 1,
            down: None,
            cursor: Cursor { x: CANVAS / 2, y: CANVAS / 2 },
            sent: Vec::new(),
        }
    }
}

impl Pen {
    pub fn press(&mut self, pointer: Option<i32>) {
        let colour = if self.tool == Tool::Eraser { ERASER } else { self.colour };
        let stroke = Stroke { colour, width: self.width, points: Vec::new() };
        self.down = Some(Down { stroke, pointer });
    }

    /// The stroke being drawn.
    pub fn stroke(&self) -> Option<&Stroke> {
        self.down.as_ref().map(|down| &down.stroke)
    }

    pub fn is_held_by(&self, pointer: Option<i32>) -> bool {
        self.down.as_ref().is_some_and(|down| down.pointer == pointer)
    }

    /// A finger or a mouse has no pressure, so a slow line is a thick one, as with ink.
    pub fn follow(&mut self, sample: Sample) {
        let Some(Down { stroke, .. }) = &mut self.down else { return };
        let Point(x, y, _) = on_canvas(sample);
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
        self.cursor = Cursor { x: moved(self.cursor.x, across), y: moved(self.cursor.y, down) };
        if let Some(Down { stroke, pointer: None }) = &mut self.down {
            stroke.extend_to(Point(self.cursor.x, self.cursor.y, MIDDLE));
        }
    }

    pub fn lift(&mut self) -> Option<Stroke> {
        Some(self.down.take()?.stroke)
    }
}

pub fn on_canvas(sample: Sample) -> Point {
    let scaled = |share: f64| (share.clamp(0.0, 1.0) * f64::from(CANVAS)).round() as u16;
    Point(scaled(sample.across), scaled(sample.down), MIDDLE)
}
