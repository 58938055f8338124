//! The rules.

#[cfg(test)]
mod tests;

use parlour_core::engine::{
    Company, Content, Event, Game, GameCard, Mask, Phase, Phrase, Recap, Refusal, Reveal, Rng, RoundStep, RoundView,
    Rounds, Seat, Settings, Setup, Timed, Viewer, placings_by_score, require, to_json,
};
use serde::{Deserialize, Serialize};

use crate::{card, text};

pub const HIGHEST: u8 = 5;
const INTRO_MS: u32 = 1000;
const PICK_MS: u32 = 20_000;
const NUMBER_MS: u32 = 1600;
const REVEAL_SECONDS: u32 = 8;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Pick(u8),
}

/// One round's numbers, by seat.
pub type Picks = Vec<Option<u8>>;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub flow: RoundView,
}

/// One beat of the reveal: a number, and who picked it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub number: u8,
    pub pickers: Vec<Seat>,
}

#[derive(Clone, Debug)]
pub struct TemplateGame {
    flow: Rounds,
    rounds: Vec<Picks>,
    revealed: usize,
}

impl Game for TemplateGame {
    const CARD: &'static GameCard = &card::CARD;
    type Action = Action;
    type View = View;
    type Moment = Moment;

    fn minutes(settings: &Settings, company: Company) -> u32 {
        company.minutes(settings.get(card::ROUNDS), PICK_MS / 1000, REVEAL_SECONDS)
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let total = setup.settings.get(card::ROUNDS) as usize;
        let mut flow = Rounds::new(setup, total);
        // There is nothing to deal.
        flow.advance(1);
        Ok(Self { flow, rounds: vec![vec![None; setup.seats.len()]; total], revealed: 0 })
    }

    fn phase(&self) -> Phase {
        self.flow.phase(match self.flow.step {
            RoundStep::Intro => Timed::showing(INTRO_MS),
            RoundStep::Play => Timed::Each { ms: PICK_MS },
            RoundStep::After(_) => Timed::Reveal,
            RoundStep::Deal | RoundStep::Over => Timed::Together(None),
        })
    }

    fn apply(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        let is_step_over = match event {
            Event::Act { actor, action: Action::Pick(number), .. } => {
                let seat = self.flow.answering(actor)?;
                require((1..=HIGHEST).contains(&number), text::REFUSAL_UNREADABLE)?;
                self.rounds[self.flow.round][seat.index()] = Some(number);
                self.flow.waiting.tick(seat)
            }
            other => self.flow.follow(&other)?,
        };
        if is_step_over {
            self.flow.advance(1);
            self.revealed += usize::from(self.flow.step == RoundStep::After(0));
        }
        Ok(())
    }

    fn view(&self, _: Viewer) -> View {
        View { flow: self.flow.view() }
    }

    fn reveal(&self, _: Mask) -> Reveal<Moment> {
        let picks = &self.rounds[self.flow.round];
        let seats = || Seat::all(picks.len());
        let mut reveal = Reveal::default();
        for number in (1..=HIGHEST).filter(|number| picks.contains(&Some(*number))) {
            let pickers = seats().filter(|seat| picks[seat.index()] == Some(number)).collect();
            reveal.add(NUMBER_MS, Moment { number, pickers });
        }
        reveal.with_scores(seats().map(|seat| points(picks, seat)).collect(), self.scores(), self.flow.is_last())
    }

    fn recap(&self) -> Option<Recap> {
        (self.flow.step == RoundStep::Over).then(|| Recap {
            placings: placings_by_score(&self.scores(), |_| Vec::new()),
            awards: Vec::new(),
            summary: Phrase::new(text::SUMMARY).with(self.rounds.len()),
            search_words: Vec::new(),
            filters: Vec::new(),
            detail: to_json(&self.rounds),
        })
    }

    fn bot(view: &View, viewer: Viewer, _: &dyn Content, rng: &mut Rng) -> Option<Action> {
        view.flow.is_asking(viewer).then(|| Action::Pick(1 + rng.below(HIGHEST.into()) as u8))
    }

    /// Nobody is shown a number until it is turned over.
    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, _: Viewer, _: &mut Rng) -> bool {
        let hidden = self.rounds[self.revealed..].iter_mut().flatten().flatten();
        hidden.map(|number| *number = *number % HIGHEST + 1).count() > 0
    }
}

impl TemplateGame {
    fn scores(&self) -> Vec<i32> {
        let total = |seat: Seat| self.rounds[..self.revealed].iter().map(|picks| points(picks, seat)).sum();
        Seat::all(self.flow.seat_count()).map(total).collect()
    }
}

fn points(picks: &Picks, seat: Seat) -> i32 {
    let own = picks[seat.index()];
    let is_alone = picks.iter().filter(|pick| **pick == own).count() == 1;
    own.filter(|_| is_alone).map_or(0, i32::from)
}
