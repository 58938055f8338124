//! What pointers, keys and tools do to a drawing.

use std::cell::RefCell;
use std::rc::Rc;

use parlour_browser::input;
use parlour_core::engine::stroke::{MAX_DRAWING_POINTS, MAX_FILL_POINTS, Point, Stroke};

use super::pen::{Pen, Tool, on_canvas};
use super::{OpenStroke, ink};
use crate::prelude::*;

/// Moves the pen as events ask, and reports each change.
pub struct Hand {
    pub pen: Rc<RefCell<Pen>>,
    /// The strokes that the host has.
    pub kept: Rc<Vec<Stroke>>,
    pub max_strokes: usize,
    pub on_stroke: Callback<Stroke>,
    pub on_pen: Callback<Option<OpenStroke>>,
    pub on_undo: Callback<()>,
    pub redraw: UseForceUpdateHandle,
}

impl Hand {
    pub fn on<E: 'static>(self: &Rc<Self>, handle: impl Fn(&Self, E) + 'static) -> Callback<E> {
        let hand = self.clone();
        Callback::from(move |event| handle(&hand, event))
    }

    pub fn strokes_drawn(&self) -> usize {
        self.kept.len() + self.pen.borrow().sent.len()
    }

    pub fn strokes_left(&self) -> usize {
        let points: usize = self.kept.iter().chain(&self.pen.borrow().sent).map(|stroke| stroke.points.len()).sum();
        let has_room = points + MAX_FILL_POINTS <= MAX_DRAWING_POINTS;
        if has_room { self.max_strokes.saturating_sub(self.strokes_drawn()) } else { 0 }
    }

    fn is_down(&self) -> bool {
        self.pen.borrow().stroke().is_some()
    }

    fn is_held_by(&self, event: &PointerEvent) -> bool {
        self.pen.borrow().is_held_by(Some(event.pointer_id()))
    }

    pub fn change(&self, change: impl FnOnce(&mut Pen)) {
        change(&mut self.pen.borrow_mut());
        self.report();
    }

    fn finish_stroke(&self) {
        let finished = self.pen.borrow_mut().lift();
        self.add(finished);
    }

    fn add(&self, stroke: Option<Stroke>) {
        if stroke.is_some() {
            self.pen.borrow_mut().undone.clear();
        }
        self.hand_over(stroke);
    }

    fn hand_over(&self, stroke: Option<Stroke>) {
        if let Some(stroke) = stroke {
            self.pen.borrow_mut().sent.push(stroke.clone());
            self.on_stroke.emit(stroke);
        }
        self.report();
    }

    /// As they will be once the host has heard everything.
    fn strokes(&self) -> Vec<Stroke> {
        let pen = self.pen.borrow();
        self.kept.iter().filter(|stroke| !pen.undone.contains(stroke)).chain(&pen.sent).cloned().collect()
    }

    pub fn undo(&self, (): ()) {
        let last = self.strokes().pop();
        self.change(|pen| {
            pen.sent.pop();
            pen.undone.extend(last);
        });
        self.on_undo.emit(());
    }

    pub fn redo(&self, (): ()) {
        let undone = self.pen.borrow_mut().undone.pop();
        self.hand_over(undone);
    }

    fn holds_bucket(&self) -> bool {
        self.pen.borrow().tool == Tool::Bucket
    }

    fn fill(&self, at: Point) {
        let colour = self.pen.borrow().colour;
        self.add(ink::fill_at(&self.strokes(), at, colour));
    }

    fn report(&self) {
        let place = self.strokes_drawn();
        let stroke = self.pen.borrow().stroke().cloned();
        self.on_pen.emit(stroke.map(|stroke| OpenStroke { place, stroke }));
        self.redraw.force_update();
    }

    pub fn trace(&self, event: PointerEvent) {
        let starts = !self.is_down() && self.strokes_left() > 0 && event.type_() == "pointerdown";
        if starts && self.holds_bucket() {
            return input::trail(&event).pop().into_iter().for_each(|sample| self.fill(on_canvas(sample)));
        }
        if !starts && !self.is_held_by(&event) {
            return;
        }
        self.change(|pen| {
            if starts {
                input::capture(&event);
                pen.press(Some(event.pointer_id()));
            }
            input::trail(&event).into_iter().for_each(|sample| pen.follow(sample));
        });
    }

    pub fn lift(&self, event: PointerEvent) {
        if self.is_held_by(&event) {
            self.finish_stroke();
        }
    }

    pub fn press_key(&self, event: KeyboardEvent) {
        let (across, down) = match event.key().as_str() {
            "ArrowLeft" => (-1, 0),
            "ArrowRight" => (1, 0),
            "ArrowUp" => (0, -1),
            "ArrowDown" => (0, 1),
            " " | "Enter" if !event.repeat() => (0, 0),
            _ => return,
        };
        event.prevent_default();
        let is_toggle = across == 0 && down == 0;
        if is_toggle && self.is_down() {
            return self.finish_stroke();
        }
        let starts = is_toggle && self.strokes_left() > 0;
        if starts && self.holds_bucket() {
            let cursor = self.pen.borrow().cursor;
            return self.fill(Point(cursor.x, cursor.y, 0));
        }
        self.change(|pen| {
            if starts {
                pen.press(None);
            }
            pen.nudge(across, down);
        });
    }
}
