//! The canvas and its tools. A stroke shows at once, and is handed over when the pen lifts.

use std::rc::Rc;

use parlour_core::engine::aloud::Edge;
use parlour_core::engine::stroke::{CANVAS, Stroke};
use parlour_core::engine::{Attachment, Text};

use super::hand::Hand;
use super::ink::{self, Attached};
use super::pen::Pen;
use super::tools::{inks, paintbox};
use crate::prelude::*;
use crate::{Ui, button, text, use_drag_surface, use_ui};

/// The stroke under the finger.
pub struct OpenStroke {
    /// How many strokes come before it.
    pub place: usize,
    pub stroke: Stroke,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The strokes that the host has, as a `Vec<Stroke>`.
    pub picture: Option<Attachment>,
    pub max_strokes: usize,
    /// More colours, a bucket, an eraser and redo, and no count of strokes.
    #[prop_or_default]
    pub has_paintbox: bool,
    pub on_stroke: Callback<Stroke>,
    /// Told of each change of the pen, for a game to keep as a draft. `None` while the pen is lifted.
    #[prop_or_default]
    pub on_pen: Callback<Option<OpenStroke>>,
    pub on_undo: Callback<()>,
    pub on_done: Callback<()>,
    #[prop_or(text::ROUNDS_DONE)]
    pub done_label: Text,
    /// The tools face those at this edge, while the paper lies still.
    #[prop_or(Edge::South)]
    pub edge: Edge,
    /// Above the tools.
    #[prop_or_default]
    pub children: Html,
}

#[component]
pub fn Easel(props: &Props) -> Html {
    let ui = use_ui();
    let surface = use_drag_surface();
    let pen = use_mut_ref(Pen::default);
    let redraw = use_force_update();
    let kept = use_memo(props.picture.clone(), |picture| ink::strokes_of(picture.as_ref()));
    pen.borrow_mut().sent.retain(|stroke| !kept.contains(stroke));
    let hand = Rc::new(Hand {
        pen,
        kept,
        max_strokes: props.max_strokes,
        on_stroke: props.on_stroke.clone(),
        on_pen: props.on_pen.clone(),
        on_undo: props.on_undo.clone(),
        redraw,
    });
    let left = hand.strokes_left();
    let done = button(ui.t(props.done_label)).icon("check").primary();
    html! {
        <div class={classes!("easel", props.edge.name())}>
            <div class="canvas-space">{ canvas(&ui, &hand, props.picture.clone(), surface) }</div>
            <div class="tools">
                { props.children.clone() }
                if props.has_paintbox {
                    if left == 0 {
                        <b role="status" class="warn">{ ui.count(text::DRAWING_STROKES_LEFT, left) }</b>
                    }
                    { paintbox(&ui, &hand, done.disabled(hand.strokes_drawn() == 0).on(props.on_done.clone())) }
                } else {
                    { inks(&ui, &hand) }
                    <div class="row spread">
                        <b role="status" class={classes!((left == 0).then_some("warn"))}>
                            { ui.count(text::DRAWING_STROKES_LEFT, left) }
                        </b>
                        { done.on(props.on_done.clone()) }
                    </div>
                }
            </div>
        </div>
    }
}

fn canvas(ui: &Ui, hand: &Rc<Hand>, picture: Option<Attachment>, surface: NodeRef) -> Html {
    let pen = hand.pen.borrow();
    let fresh: Vec<Stroke> = pen.sent.iter().chain(pen.stroke()).cloned().collect();
    let layers = html! {
        <>
            <Attached {picture} />
            { ink::drawing(&fresh) }
        </>
    };
    let percent = |at: u16| u32::from(at) * 100 / u32::from(CANVAS);
    let trace = hand.on(Hand::trace);
    let lift = hand.on(Hand::lift);
    html! {
        <div
            ref={surface}
            class="canvas"
            role="application"
            tabindex="0"
            aria-label={ui.t(text::DRAWING_CANVAS)}
            style={format!("--x:{}%;--y:{}%", percent(pen.cursor.x), percent(pen.cursor.y))}
            onpointerdown={&trace}
            onpointermove={&trace}
            onpointerup={&lift}
            onpointercancel={&lift}
            onkeydown={hand.on(Hand::press_key)}
        >
            { ink::framed(ui.t(text::DRAWING_YOURS), layers) }
        </div>
    }
}
