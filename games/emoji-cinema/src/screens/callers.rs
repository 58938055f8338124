//! Guessers who share the producer's device, and so call their guesses out.

use parlour_core::engine::Seat;
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::{Play, Ui, button};

use crate::rules::{Action, Guesser, View};
use crate::text;

/// The producer taps whoever has named the film.
pub fn callers(ui: &Ui, play: &Play, view: &View, seat: Seat) -> Option<Html> {
    let cast = Cast::of_play(play);
    let callers = || view.guessers.iter().filter(|guesser| guesser.calls_out);
    let tap = |caller: &Guesser| {
        button(cast.name(caller.seat).to_owned())
            .pressed(caller.is_right)
            .disabled(!caller.is_guessing)
            .on(play.act_as(seat, &Action::CalledOut(caller.seat)))
    };
    let end = button(ui.t(text::END_ROUND)).primary().on(play.act_as(seat, &Action::Done));
    callers().any(|caller| caller.is_guessing).then(|| {
        html! {
            <>
                <small>{ ui.t(text::WHO_GOT_IT) }</small>
                <div class="row fields">
                    <div class="strip">{ for callers().map(tap) }</div>
                    { undo(ui, play, view) }
                    { end }
                </div>
            </>
        }
    })
}

/// Takes back the name that the producer tapped last.
fn undo(ui: &Ui, play: &Play, view: &View) -> Option<Html> {
    let has_call = view.guessers.iter().any(|guesser| guesser.calls_out && guesser.is_right);
    has_call.then(|| button(ui.t(text::UNDO)).only_icon("undo-2").on(play.act_as(view.producer, &Action::Undo)))
}
