//! Everybody's face, and how far each has got.

use parlour_core::engine::Seat;
use parlour_core::room::COLOURS;

use crate::prelude::*;
use crate::rounds::Cast;
use crate::{Ui, avatar, icon, text};

/// More than this stand in rows, with their names beside them.
const MOST_ABREAST: usize = 6;

pub struct Face {
    pub seat: Seat,
    /// `None` for somebody who has nothing to finish.
    pub is_done: Option<bool>,
    /// What they have so far.
    pub note: Html,
}

pub fn roll(ui: &Ui, cast: &Cast, faces: Vec<Face>) -> Html {
    let class = classes!("roll", (faces.len() > MOST_ABREAST).then_some("many"));
    let style = format!("--count:{}", faces.len());
    let entry = |face: Face| {
        let person = cast.person(face.seat)?;
        let state = face.is_done.map(|is_done| if is_done { "done" } else { "busy" });
        let tick =
            html! { <span class="tick" role="img" aria-label={ui.t(text::ROUNDS_DONE)}>{ icon("check") }</span> };
        Some(html! {
            <li key={face.seat.0} class={classes!(format!("colour-{}", person.colour % COLOURS), state)}>
                <span class="head">{ avatar(person) }{ (face.is_done == Some(true)).then_some(tick) }</span>
                <bdi>{ person.name.clone() }</bdi>
                { face.note }
            </li>
        })
    };
    html! { <ul {class} {style}>{ for faces.into_iter().filter_map(entry) }</ul> }
}

/// All who are not waited for are done.
pub fn roll_call(ui: &Ui, cast: &Cast, waiting: &[Seat], note: impl Fn(Seat) -> Html) -> Html {
    let face = |seat: Seat| Face { seat, is_done: Some(!waiting.contains(&seat)), note: note(seat) };
    roll(ui, cast, cast.seats().map(face).collect())
}
