//! Choosing among people or answers, and showing what was chosen.

use parlour_core::engine::Seat;

use crate::prelude::*;
use crate::rounds::Cast;
use crate::{emit, icon, segments};

/// A question whose answer is one person.
pub struct Ballot {
    /// What the question is about.
    pub subject: Html,
    pub question: String,
    pub candidates: Vec<Seat>,
    pub chosen: Option<Seat>,
    pub choose: Callback<Seat>,
}

impl Ballot {
    pub fn show(self, cast: &Cast) -> Html {
        let choice = |seat: Seat| (cast.name(seat).to_owned(), self.chosen == Some(seat), emit(&self.choose, seat));
        let choices = self.candidates.iter().copied().map(choice).collect();
        html! {
            <section class="stack ballot">
                { self.subject }
                <small>{ self.question.clone() }</small>
                { segments(self.question, choices) }
            </section>
        }
    }
}

/// An answer that a tap votes on.
pub struct AnswerCard {
    pub key: u8,
    pub text: String,
    pub language: &'static str,
    pub note: String,
    /// The votes on it so far.
    pub count: Option<Html>,
    pub is_chosen: bool,
    pub is_struck_out: bool,
    /// `None` if the viewer may not vote on it.
    pub tap: Option<Callback<()>>,
}

impl AnswerCard {
    pub fn show(self) -> Html {
        let is_disabled = self.tap.is_none();
        html! {
            <button
                key={self.key}
                class={classes!("answer-card", self.is_struck_out.then_some("down"))}
                aria-pressed={self.is_chosen.to_string()}
                disabled={is_disabled}
                onclick={self.tap.map(|tap| tap.reform(drop))}
            >
                <span>
                    <bdi lang={self.language}>{ self.text }</bdi>
                    <small>{ self.note }</small>
                </span>
                { self.count }
            </button>
        }
    }
}

/// Whom one voter named, if anybody.
pub fn named_by(cast: &Cast, voter: Seat, votes: &[Option<Seat>]) -> Option<Html> {
    let named: Vec<Seat> = votes.iter().flatten().copied().collect();
    (!named.is_empty()).then(|| {
        html! { <div class="row centre">{ cast.tags(&[voter]) }{ icon("arrow-right") }{ cast.tags(&named) }</div> }
    })
}

/// Each person who was named, with their voters. `votes` is by seat.
pub fn tally(cast: &Cast, votes: &[Option<Seat>]) -> Html {
    let seats = || Seat::all(votes.len());
    let row = |named: Seat| {
        let voters: Vec<Seat> = seats().filter(|voter| votes[voter.index()] == Some(named)).collect();
        (!voters.is_empty()).then(|| {
            html! {
                <li>
                    <bdi>{ cast.name(named).to_owned() }</bdi>
                    { cast.tags(&voters) }
                    <b>{ voters.len() }</b>
                </li>
            }
        })
    };
    html! { <ul class="verdicts">{ for seats().filter_map(row) }</ul> }
}
