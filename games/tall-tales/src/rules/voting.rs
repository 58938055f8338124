//! The vote on one bout: on phones, by an audience, or by a show of hands.

use parlour_core::engine::{Actor, Limit, Phase, Refusal, RollCall, Seat, require};

use super::schedule::{Kind, LAST_CALL_MS};
use super::{Action, TallTales};
use crate::text;

/// Whoever is in the room may raise a hand, not only the players.
pub const MOST_HANDS: u8 = 24;

impl TallTales {
    fn is_by_hands(&self, bout: usize) -> bool {
        self.passed && self.bouts[bout].prompt.kind != Kind::Bluff
    }

    /// A phone that is shared goes to its contenders too, or its curtains would name them.
    pub(super) fn voters(&self, bout: usize) -> RollCall {
        let is_asked = |seat: &Seat| self.bouts[bout].may_vote(*seat) || self.sharers.contains(seat);
        RollCall::of(Seat::all(self.seat_count).filter(is_asked).filter(|_| !self.is_by_hands(bout)))
    }

    pub(super) fn vote_phase(&self, bout: usize, usual: Phase) -> Phase {
        if self.passed {
            return Phase { awaited: self.waiting.awaited(None), ..usual };
        }
        let bout = &self.bouts[bout];
        let kind = bout.prompt.kind;
        let is_last_call = self.waiting.waiting().is_empty();
        Phase {
            private: true,
            awaited: self.waiting.awaited(Some(kind.vote_ms())),
            ends_without_absent: true,
            audience: (kind != Kind::Bluff).then(|| bout.audience.iter().map(|(device, _)| *device).collect()),
            limit: is_last_call.then_some(Limit::Showing { ms: LAST_CALL_MS }),
            ..usual
        }
    }

    pub(super) fn vote(&mut self, actor: Actor, action: &Action, place: usize) -> Result<(), Refusal> {
        let is_by_hands = self.is_by_hands(place);
        let is_in_the_room = actor.is_table() || actor.seat().is_some();
        let bout = &mut self.bouts[place];
        match *action {
            Action::Hands { choice, count } if is_by_hands && is_in_the_room && count <= MOST_HANDS => {
                bout.choices.get_mut(choice).ok_or(text::REFUSAL_UNREADABLE)?.hands = count;
            }
            Action::Done if is_by_hands && is_in_the_room => self.advance(),
            Action::Undo if self.passed && is_in_the_room => {
                let last = Seat::all(self.seat_count).filter(|seat| !self.waiting.awaits(*seat)).last();
                let seat = last.filter(|_| !is_by_hands).ok_or(text::REFUSAL_NOT_NOW)?;
                bout.votes.retain(|(voter, _)| *voter != seat);
                self.waiting = RollCall::of([seat].into_iter().chain(self.waiting.waiting().to_vec()));
            }
            Action::Vote(choice) => {
                require(actor.seat().is_none_or(|seat| bout.may_vote(seat)), text::REFUSAL_OWN)?;
                let seat = self.waiting.expect(actor)?;
                // In front of everybody, a refusal would say whose lie it is.
                let is_wasted = self.passed && bout.choices.get(choice).is_some_and(|choice| choice.is_by(seat));
                if !is_wasted {
                    bout.vote(seat, choice)?;
                }
                self.tick_voter(seat, place);
            }
            Action::Done => self.tick_voter(self.waiting.expect(actor)?, place),
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(())
    }

    /// A vote that has an audience stays open until the room has heard from it.
    pub(super) fn tick_voter(&mut self, seat: Seat, bout: usize) {
        if self.waiting.tick(seat) && self.bouts[bout].prompt.kind == Kind::Bluff {
            self.advance();
        }
    }
}
