use parlour_core::engine::{RoundView, Seat, Skill, Viewer};
use serde::{Deserialize, Serialize};

use super::{RhymeTime, Root, scoring};
use crate::rules::rhymes::Verdict;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub flow: RoundView,
    pub skill: Skill,
    pub most_words: usize,
    pub root: Option<Root>,
    /// This seat's words, each with its verdict once there is one.
    pub own: Vec<(String, Option<Verdict>)>,
    /// By seat: how many words each has sent. Empty on a passed device.
    pub counts: Vec<usize>,
    pub scores: Vec<i32>,
}

impl RhymeTime {
    pub(super) fn view_for(&self, viewer: Viewer) -> View {
        let flow = &self.flow;
        let seats = self.flow.seat_count();
        let round = self.rounds.get(flow.round).filter(|_| flow.shows_prompt(viewer));
        let tries_of =
            |seat: Seat| round.into_iter().flat_map(|round| &round.tries).filter(move |tried| tried.seat == seat);
        let own = Seat::all(seats).filter(|seat| viewer == Viewer::Seat(*seat)).flat_map(tries_of);
        View {
            flow: flow.view(),
            skill: self.options.skill,
            most_words: self.options.most_words,
            root: round.map(|round| round.root.clone()),
            own: own.map(|tried| (tried.word.clone(), tried.verdict)).collect(),
            counts: Seat::all(if flow.passed { 0 } else { seats })
                .map(|seat| tries_of(seat).filter(|tried| !tried.unsent).count())
                .collect(),
            scores: scoring::totals(&self.results, seats),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn scramble_secrets(&mut self, viewer: Viewer) -> bool {
        use parlour_core::engine::RoundStep;

        let revealed = self.results.len();
        let present = self.flow.round;
        let is_holder = !self.flow.passed
            || self.flow.view().awaits(viewer)
            || !matches!(self.flow.step, RoundStep::Intro | RoundStep::Play);
        for (number, round) in self.rounds.iter_mut().enumerate().skip(revealed) {
            round.family.push("secret".into());
            if number != present || !is_holder {
                round.root.syllables += 1;
            }
            for tried in round.tries.iter_mut().filter(|tried| viewer != Viewer::Seat(tried.seat)) {
                (tried.word, tried.verdict) = (format!("{}x", tried.word), tried.verdict.map(|_| Verdict::NoWord));
            }
        }
        self.rounds.len() > revealed
    }
}
