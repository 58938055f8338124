use parlour_core::engine::{RoundView, Skill, Viewer};
use serde::{Deserialize, Serialize};

use super::{FactOrFriction, Pot, Question};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub flow: RoundView,
    pub skill: Skill,
    pub pot: Pot,
    pub question: Option<Question>,
    /// This seat's option, or `None` for a pass, and its stake.
    pub own: Option<(Option<u8>, u32)>,
    /// They move only at a reveal, or they would tell who was right.
    pub scores: Vec<i32>,
}

impl FactOrFriction {
    pub(super) fn view_for(&self, viewer: Viewer) -> View {
        let round = self.rounds.get(self.flow.round).filter(|_| self.flow.shows_prompt(viewer));
        let own = round.and_then(|round| {
            let reply = round.replies.iter().find(|reply| viewer == Viewer::Seat(reply.seat))?;
            Some((reply.option, self.options.pot.stake(round.question.level, reply.elapsed_ms)))
        });
        View {
            flow: self.flow.view(),
            skill: self.options.skill,
            pot: self.options.pot,
            question: round.map(|round| round.question.clone()),
            own,
            scores: self.totals(),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn scramble_secrets(&mut self, viewer: Viewer) -> bool {
        let is_holder = !self.flow.passed || self.flow.view().awaits(viewer);
        for (number, round) in self.rounds.iter_mut().enumerate().skip(self.results.len()) {
            let offered = round.question.options.len() as u8;
            let another = |option: u8| (option + 1) % offered;
            round.right = (round.right + 1) % offered;
            round.source = "Secret".into();
            round.explanation = "Secret".into();
            if number != self.flow.round || !is_holder {
                round.question.text.push('x');
            }
            for reply in round.replies.iter_mut().filter(|reply| viewer != Viewer::Seat(reply.seat)) {
                reply.option = Some(reply.option.map_or(0, another));
                reply.elapsed_ms += 1000;
            }
        }
        self.rounds.len() > self.results.len()
    }
}
