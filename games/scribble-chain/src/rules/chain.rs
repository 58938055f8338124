//! One chain: its pages, and the sheet that is being worked on.

use parlour_core::engine::stroke::{MAX_DRAWING_POINTS, Stroke};
use parlour_core::engine::{Attachment, Refusal, Seat, require};

use crate::text;

/// Far more than a minute of scribbling makes.
pub const MAX_STROKES: usize = 1000;

#[derive(Clone, Debug)]
pub struct Drawing {
    pub strokes: Vec<Stroke>,
    pub picture: Attachment,
}

#[derive(Clone, Debug)]
pub enum Work {
    Line(String),
    Drawing(Drawing),
}

#[derive(Clone, Debug)]
pub struct Page {
    pub author: Seat,
    pub work: Work,
    /// Who gave it one.
    pub hearts: Vec<Seat>,
}

#[derive(Clone, Debug)]
pub struct Chain {
    /// Who has it at each step, its author first.
    pub route: Vec<Seat>,
    /// A step that was missed leaves none.
    pub pages: Vec<Page>,
    pub easel: Drawing,
}

impl Default for Drawing {
    fn default() -> Self {
        Self { strokes: Vec::new(), picture: Attachment::of(&Vec::<Stroke>::new()) }
    }
}

impl Drawing {
    pub fn add(&mut self, stroke: Stroke) -> Result<(), Refusal> {
        let points: usize = self.strokes.iter().chain([&stroke]).map(|stroke| stroke.points.len()).sum();
        require(stroke.is_paintable(), text::REFUSAL_UNREADABLE)?;
        require(self.strokes.len() < MAX_STROKES && points <= MAX_DRAWING_POINTS, text::REFUSAL_FULL)?;
        self.strokes.push(stroke);
        self.picture = Attachment::of(&self.strokes);
        Ok(())
    }

    pub fn undo(&mut self) -> Result<(), Refusal> {
        self.strokes.pop().ok_or(text::REFUSAL_NOT_NOW)?;
        self.picture = Attachment::of(&self.strokes);
        Ok(())
    }
}

impl Page {
    pub fn line(&self) -> Option<&str> {
        if let Work::Line(line) = &self.work { Some(line) } else { None }
    }

    pub fn drawing(&self) -> Option<&Drawing> {
        if let Work::Drawing(drawing) = &self.work { Some(drawing) } else { None }
    }
}

impl Chain {
    pub fn new(route: Vec<Seat>) -> Self {
        Self { route, pages: Vec::new(), easel: Drawing::default() }
    }

    pub fn author(&self) -> Seat {
        self.route[0]
    }

    /// Lines and drawings take turns, whatever steps were missed.
    pub fn wants_drawing(&self) -> bool {
        self.pages.len() % 2 == 1
    }

    pub fn add(&mut self, author: Seat, work: Work) {
        self.pages.push(Page { author, work, hearts: Vec::new() });
    }
}
