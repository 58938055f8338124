//! What a round is drawn from, and how its taps are sent.

use parlour_core::engine::aloud::{Around, Call, Circle, Edge};
use parlour_core::engine::{Seat, to_wire};
use parlour_core::room::Command;
use serde::Serialize;

use crate::prelude::*;
use crate::rounds::Cast;
use crate::{Play, Ui, button, emit, person_tag, text};

#[derive(Clone)]
pub struct Referee {
    pub ui: Ui,
    pub play: Play,
    pub circle: Circle,
    pub around: Around,
    pub people: Cast,
    /// Those who score: teams, or the people again.
    pub sides: Cast,
}

impl PartialEq for Referee {
    fn eq(&self, other: &Self) -> bool {
        self.play == other.play && self.ui == other.ui
    }
}

impl Referee {
    pub(super) fn new(ui: Ui, play: Play, circle: Circle, around: Around) -> Self {
        let people = Cast::of_play(&play);
        Self { sides: people.of_sides(&ui, circle), ui, play, circle, around, people }
    }

    /// Whether everybody sits round this device. Any other stays upright.
    pub fn is_in_middle(&self) -> bool {
        self.play.frame.lies_in_middle()
    }

    pub fn edge_of(&self, seat: Seat) -> Edge {
        if self.is_in_middle() { self.circle.edge_of(seat) } else { Edge::South }
    }

    /// Not a spectator's.
    pub fn may_tap(&self) -> bool {
        self.play.frame.is_table || !self.play.frame.my_seats.is_empty()
    }

    pub fn takes_moves(&self) -> bool {
        self.around.takes_moves && self.may_tap()
    }

    /// Makes a move of whatever it is given.
    pub fn making<T: 'static, M: Serialize>(&self, made: impl Fn(T) -> M + 'static) -> Callback<T> {
        let seat = tapper(&self.play);
        self.play.send.reform(move |value| Command::Play { seat, action: to_wire(&Call::Move(made(value))) })
    }

    pub fn make<M: Serialize>(&self, made: M) -> Callback<()> {
        call(&self.play, &Call::Move(made))
    }

    /// A button for a move, which is dead while no move is taken.
    pub fn button<M: Serialize>(&self, label: String, made: M) -> Html {
        button(label).disabled(!self.takes_moves()).on(self.make(made))
    }

    /// The same, for the move that usually comes next.
    pub fn main_button<M: Serialize>(&self, label: String, made: M) -> Html {
        button(label).primary().disabled(!self.takes_moves()).on(self.make(made))
    }

    /// A face to tap for each of these seats of `cast`.
    pub fn choices<M: Serialize>(&self, cast: &Cast, seats: &[Seat], made: impl Fn(Seat) -> M) -> Html {
        let choice = |seat: &Seat| {
            html! {
                <button class="button" disabled={!self.takes_moves()} onclick={self.make(made(*seat)).reform(drop)}>
                    { cast.person(*seat).map(person_tag) }
                </button>
            }
        };
        html! { <div class="row centre choices">{ for seats.iter().map(choice) }</div> }
    }

    /// In place of a secret: for its keeper the way to see it, and for everybody else whose it is.
    pub fn cover(&self, keeper: Seat) -> Html {
        let ui = &self.ui;
        let name = self.people.name(keeper);
        let lift = self.play.frame.curtain.map(|seat| {
            let lift = emit(&self.play.send, Command::Lift(seat));
            button(ui.with(text::ALOUD_LIFT, &[name])).icon("eye").primary().on(lift)
        });
        let news = if lift.is_some() { text::ALOUD_LOOK_AWAY } else { text::ALOUD_IS_LOOKING };
        html! {
            <>
                { self.people.stars(&[keeper]) }
                <h2 class="caption" role="status">{ ui.with(news, &[name]) }</h2>
                { lift }
            </>
        }
    }

    pub(super) fn start(&self) -> Callback<()> {
        call(&self.play, &Call::<()>::Start)
    }
}

pub(super) fn undo(play: &Play) -> Option<Callback<()>> {
    (play.frame.is_table || !play.frame.my_seats.is_empty()).then(|| call(play, &Call::<()>::Undo))
}

/// Whoever has been shown a secret, or else the table, or else anybody on this device.
fn tapper(play: &Play) -> Option<Seat> {
    play.seat().or(play.frame.my_seats.first().copied().filter(|_| !play.frame.is_table))
}

fn call<M: Serialize>(play: &Play, call: &Call<M>) -> Callback<()> {
    emit(&play.send, Command::Play { seat: tapper(play), action: to_wire(call) })
}
