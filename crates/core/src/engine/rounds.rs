//! The flow of a game of rounds, in which everybody answers in secret and then all look at the answers.
//!
//! With a device each, the rounds go one by one. On a passed device each player takes all the rounds in one go,
//! and the reveals follow together.

use serde::{Deserialize, Serialize};

use super::{Actor, Event, Limit, Phase, Refusal, RollCall, Seat, Setup, Viewer, require};
use crate::text;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum RoundStep {
    Deal,
    /// The prompt shows, and nobody may answer yet.
    Intro,
    Play,
    /// The game's own steps after the answers, from 0.
    After(u8),
    Over,
}

/// Where the game is. All of it is public.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundView {
    /// From 0.
    pub round: usize,
    pub total: usize,
    pub step: RoundStep,
    pub passed: bool,
    pub waiting: Vec<Seat>,
}

#[derive(Clone, Debug)]
pub struct Rounds {
    pub round: usize,
    pub total: usize,
    pub step: RoundStep,
    pub passed: bool,
    pub waiting: RollCall,
    seats: Vec<Entrant>,
    /// Those who wait for their go on a phone that they share, while others play on their own.
    sharers: Vec<Seat>,
    /// On a passed device, whose go it is.
    holder: Seat,
    phase_id: u32,
}

/// How long the present step lasts.
pub enum Timed {
    /// Each awaited seat acts in secret, on its own clock.
    Each { ms: u32 },
    /// Everybody looks on, and may agree to go on sooner.
    Together(Option<Limit>),
    /// It is the game's [reveal](super::Game::reveal), and ends with that.
    Reveal,
}

#[derive(Clone, Copy, Debug)]
struct Entrant {
    first_round: usize,
    is_bot: bool,
}

impl Rounds {
    pub fn new(setup: Setup, total: usize) -> Self {
        let seats = setup.seats.iter().map(|seat| Entrant { first_round: 0, is_bot: seat.bot }).collect();
        Self {
            round: 0,
            total,
            step: RoundStep::Deal,
            passed: setup.company().passed,
            waiting: RollCall::default(),
            seats,
            sharers: Seat::all(setup.seats.len()).filter(|seat| setup.shares_device(*seat)).collect(),
            holder: Seat(0),
            phase_id: 0,
        }
    }

    /// For a game whose answer is one tap. Everybody sees its prompt at once, and its phases must be
    /// [in the open](Phase::in_the_open).
    #[must_use]
    pub fn in_the_open(self) -> Self {
        Self { sharers: Vec::new(), ..self }
    }

    pub fn is_last(&self) -> bool {
        self.round + 1 >= self.total
    }

    pub fn seat_count(&self) -> usize {
        self.seats.len()
    }

    /// The seats that play in the present round.
    pub fn players(&self) -> impl Iterator<Item = Seat> {
        Seat::all(self.seats.len()).filter(|seat| self.seats[seat.index()].first_round <= self.round)
    }

    /// A latecomer starts with the next round.
    pub fn join(&mut self) -> Result<(), Refusal> {
        let first = if self.step == RoundStep::Deal { 0 } else { self.round + 1 };
        require(!self.passed && first < self.total, text::REFUSAL_NOT_NOW)?;
        self.seats.push(Entrant { first_round: first, is_bot: false });
        Ok(())
    }

    /// The actor's seat, if it may answer now.
    pub fn answering(&self, actor: Actor) -> Result<Seat, Refusal> {
        require(self.step == RoundStep::Play, text::REFUSAL_NOT_NOW)?;
        require(actor.seat().is_none_or(|seat| self.players().any(|player| player == seat)), text::REFUSAL_NEXT_ROUND)?;
        self.waiting.expect(actor)
    }

    pub fn is_answering(&self, seat: Seat) -> bool {
        self.step == RoundStep::Play && self.waiting.awaits(seat)
    }

    /// Whether a viewer may see the present round's prompt. On a passed device the others have yet to meet it.
    /// A screen that all can see keeps it back too while anybody's clock may be waiting behind a curtain.
    pub fn shows_prompt(&self, viewer: Viewer) -> bool {
        match self.step {
            RoundStep::Deal => false,
            RoundStep::Intro | RoundStep::Play if self.passed => viewer == Viewer::Seat(self.holder),
            RoundStep::Intro | RoundStep::Play => {
                let is_waiting = |seat: &Seat| self.step == RoundStep::Intro || self.waiting.awaits(*seat);
                matches!(viewer, Viewer::Seat(_)) || !self.sharers.iter().any(is_waiting)
            }
            RoundStep::After(_) | RoundStep::Over => true,
        }
    }

    /// Takes an event that means the same in every such game, and says whether the step is over.
    pub fn follow<A>(&mut self, event: &Event<A>) -> Result<bool, Refusal> {
        match (event, self.step) {
            (_, RoundStep::Deal | RoundStep::Over) => Err(text::REFUSAL_NOT_NOW.into()),
            (Event::PhaseEnded, _) => Ok(true),
            (Event::TimedOut { seat, .. }, _) if self.waiting.awaits(*seat) => Ok(self.waiting.tick(*seat)),
            _ => Err(text::REFUSAL_NOT_NOW.into()),
        }
    }

    /// Somebody has seen enough of a step after the answers. Says whether all have.
    pub fn ready(&mut self, actor: Actor) -> Result<bool, Refusal> {
        require(matches!(self.step, RoundStep::After(_)), text::REFUSAL_NOT_NOW)?;
        self.waiting.tick_actor(actor)
    }

    /// Goes to the next step. `after_steps` is how many follow the present round's answers.
    pub fn advance(&mut self, after_steps: u8) {
        let is_last_round = self.is_last();
        let next_holder = Some(Seat(self.holder.0 + 1)).filter(|seat| seat.index() < self.seats.len());
        (self.round, self.step) = match self.step {
            RoundStep::Deal => (0, RoundStep::Intro),
            RoundStep::Intro => (self.round, RoundStep::Play),
            RoundStep::Play if !self.passed => (self.round, RoundStep::After(0)),
            RoundStep::Play if !is_last_round => (self.round + 1, RoundStep::Intro),
            RoundStep::Play => {
                self.holder = next_holder.unwrap_or(self.holder);
                (0, if next_holder.is_some() { RoundStep::Intro } else { RoundStep::After(0) })
            }
            RoundStep::After(step) if step + 1 < after_steps => (self.round, RoundStep::After(step + 1)),
            RoundStep::After(_) if !is_last_round => {
                (self.round + 1, if self.passed { RoundStep::After(0) } else { RoundStep::Intro })
            }
            RoundStep::After(_) | RoundStep::Over => (self.round, RoundStep::Over),
        };
        let is_bot = |seat: &Seat| self.seats[seat.index()].is_bot;
        if self.passed && self.step == RoundStep::Intro && is_bot(&self.holder) {
            self.step = RoundStep::Play;
        }
        self.waiting = match self.step {
            RoundStep::Intro | RoundStep::Play if self.passed => RollCall::of([self.holder]),
            RoundStep::Play => RollCall::of(self.players()),
            RoundStep::After(_) => RollCall::of(self.players().filter(|seat| !is_bot(seat))),
            RoundStep::Deal | RoundStep::Intro | RoundStep::Over => RollCall::default(),
        };
        self.phase_id += 1;
    }

    pub fn phase(&self, timed: Timed) -> Phase {
        let (own_ms, limit) = match timed {
            Timed::Each { ms } => (Some(ms), None),
            Timed::Together(limit) => (None, limit),
            Timed::Reveal => (None, Some(Limit::NONE)),
        };
        Phase {
            id: self.phase_id,
            private: own_ms.is_some() || self.step == RoundStep::Intro,
            limit,
            reveal: matches!(timed, Timed::Reveal).then_some(self.phase_id),
            keeps_curtain: true,
            awaited: match self.step {
                // This lowers the curtain on a phone that two share, or both could think with their clocks stopped.
                RoundStep::Intro if !self.passed => RollCall::of(self.players()).awaited(None),
                _ => self.waiting.awaited(own_ms),
            },
            ends_without_absent: self.step != RoundStep::Intro,
            progress: Some((self.round + 1, self.total)),
            ..Phase::default()
        }
    }

    pub fn view(&self) -> RoundView {
        RoundView {
            round: self.round,
            total: self.total,
            step: self.step,
            passed: self.passed,
            waiting: self.waiting.waiting().to_vec(),
        }
    }
}

impl Timed {
    /// For a step that stored logs have, and that no longer shows anything.
    pub const PASSED_OVER: Self = Self::Together(Some(Limit::NONE));

    pub fn showing(ms: u32) -> Self {
        Self::Together(Some(Limit::Showing { ms }))
    }
}

impl RoundView {
    /// Whether the game is waiting for this viewer.
    pub fn awaits(&self, viewer: Viewer) -> bool {
        matches!(viewer, Viewer::Seat(seat) if self.waiting.contains(&seat))
    }

    /// Whether it is waiting for this viewer's answer.
    pub fn is_asking(&self, viewer: Viewer) -> bool {
        self.step == RoundStep::Play && self.awaits(viewer)
    }
}
