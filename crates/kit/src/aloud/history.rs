//! A finished game, round by round.

use parlour_core::engine::aloud::{Account, Note};
use parlour_core::engine::{Gain, Seat};
use parlour_core::room::Finished;

use crate::prelude::*;
use crate::rounds::{recap, signed};
use crate::{Ui, card, text};

pub fn rounds(ui: &Ui, finished: &Finished) -> Html {
    recap(finished, |people, account: Account| {
        let sides = people.of_sides(ui, account.circle);
        let round = |note: &Note| {
            let gains = Seat::all(note.gains.len()).zip(&note.gains).filter(|(_, points)| **points != 0);
            let gains: Vec<Gain> = gains.map(|(seat, points)| Gain { seat, points: *points }).collect();
            html! {
                <li>
                    <div translate="no">
                        <bdi>{ note.subject.clone() }</bdi>
                        <small>{ note.aside.clone() }</small>
                    </div>
                    { sides.gains(&gains, signed) }
                </li>
            }
        };
        card(ui.t(text::ALOUD_ROUNDS), html! { <ol class="verdicts">{ for account.rounds.iter().map(round) }</ol> })
    })
}
