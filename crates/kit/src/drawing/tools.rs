//! The buttons beside a canvas.

use std::rc::Rc;

use parlour_core::engine::stroke::{COLOURS, ERASER, WIDTHS};

use super::hand::Hand;
use super::ink::INKS;
use super::pen::Tool;
use crate::prelude::*;
use crate::{Ui, button, text};

pub fn inks(ui: &Ui, hand: &Rc<Hand>) -> Html {
    html! { <div class="inks">{ colours(ui, hand, COLOURS) }{ widths(ui, hand) }{ undo(ui, hand) }</div> }
}

pub fn paintbox(ui: &Ui, hand: &Rc<Hand>, done: Html) -> Html {
    let pen = hand.pen.borrow();
    let tool = |tool: Tool, label, symbol| {
        let toggled = if pen.tool == tool { Tool::Brush } else { tool };
        let toggle = hand.on(move |hand, ()| hand.change(|pen| pen.tool = toggled));
        button(ui.t(label)).only_icon(symbol).pressed(pen.tool == tool).on(toggle)
    };
    let redo = button(ui.t(text::DRAWING_REDO)).only_icon("redo-2").disabled(pen.undone.is_empty());
    html! {
        <div class="inks paintbox">
            { colours(ui, hand, ERASER) }
            { tool(Tool::Bucket, text::DRAWING_FILL, "paint-bucket") }
            { tool(Tool::Eraser, text::DRAWING_ERASER, "eraser") }
            { widths(ui, hand) }
            { undo(ui, hand) }
            { redo.on(hand.on(Hand::redo)) }
            { done }
        </div>
    }
}

/// Choosing a colour puts the eraser away.
fn colours(ui: &Ui, hand: &Rc<Hand>, count: u8) -> Html {
    let pen = hand.pen.borrow();
    let tool = if pen.tool == Tool::Eraser { Tool::Brush } else { pen.tool };
    let colour = |(number, ink): (u8, &str)| {
        let swatch = button(ui.of(text::DRAWING_COLOUR, &number.to_string())).class("only-icon").class("swatch");
        let choose = hand.on(move |hand, ()| {
            hand.change(|pen| {
                pen.colour = number;
                pen.tool = tool;
            });
        });
        let is_chosen = pen.colour == number && pen.tool != Tool::Eraser;
        html! { <span style={format!("--ink:{ink}")}>{ swatch.pressed(is_chosen).on(choose) }</span> }
    };
    (0..count).zip(INKS).map(colour).collect()
}

/// Choosing a width puts the bucket away.
fn widths(ui: &Ui, hand: &Rc<Hand>) -> Html {
    let pen = hand.pen.borrow();
    let tool = if pen.tool == Tool::Bucket { Tool::Brush } else { pen.tool };
    let width = |number: u8| {
        let nib = button(ui.of(text::DRAWING_WIDTH, &number.to_string())).class("only-icon").class("nib");
        let choose = hand.on(move |hand, ()| {
            hand.change(|pen| {
                pen.width = number;
                pen.tool = tool;
            });
        });
        let is_chosen = pen.width == number && pen.tool != Tool::Bucket;
        html! { <span style={format!("--nib:{number}")}>{ nib.pressed(is_chosen).on(choose) }</span> }
    };
    (0..WIDTHS).map(width).collect()
}

fn undo(ui: &Ui, hand: &Rc<Hand>) -> Html {
    button(ui.t(text::DRAWING_UNDO)).only_icon("undo-2").disabled(hand.strokes_drawn() == 0).on(hand.on(Hand::undo))
}
