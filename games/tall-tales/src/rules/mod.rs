//! The rules.

mod bot;
mod bout;
mod casting;
mod reveal;
mod schedule;
mod scoring;
#[cfg(test)]
mod tests;
mod view;
mod voting;
mod wording;

use parlour_core::engine::{
    Actor, Awaited, Company, Content, Dealing, Event, Game, GameCard, Language, Limit, Mask, Phase, Query, Recap,
    Refusal, Reveal, Rng, RollCall, Seat, Settings, Setup, Viewer, require,
};
use serde::{Deserialize, Serialize};

use self::bout::Bout;
pub use self::bout::{Making, Prompt};
pub use self::reveal::{Moment, Part};
pub use self::schedule::Kind;
pub use self::scoring::{Author, Detail, Outcome, TRUTH_POINTS, Verdict};
pub use self::view::{Ballot, Candidate, Task, View};
pub use self::voting::MOST_HANDS;
pub use self::wording::{BLANK, Fact, NAME, ready_made_answers};
use crate::card::{self, Mix};
use crate::text;

/// `task` counts a player's own prompts, so that a second tap does not answer the next.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Write {
        task: usize,
        text: String,
    },
    /// Takes a ready-made answer.
    Help {
        task: usize,
    },
    Vote(usize),
    /// Passes in a vote, or ends a show of hands.
    Done,
    Hands {
        choice: usize,
        count: u8,
    },
    /// On a passed device, takes the last vote back.
    Undo,
}

/// Rounds and bouts count from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Deal,
    Intro(usize),
    /// For this round, or on a passed device for them all.
    Write(usize),
    Vote(usize),
    Reveal(usize),
    Over,
}

#[derive(Clone, Debug)]
pub struct TallTales {
    language: Language,
    mix: Mix,
    answer_ms: u32,
    passed: bool,
    seat_count: usize,
    /// Those who have no phone to themselves.
    sharers: Vec<Seat>,
    rng: Rng,
    kinds: Vec<Kind>,
    dealings: [Dealing; 2],
    bouts: Vec<Bout>,
    /// Of the bouts that have been voted on.
    verdicts: Vec<Verdict>,
    step: Step,
    waiting: RollCall,
    phase_id: u32,
}

impl Game for TallTales {
    const CARD: &'static GameCard = &card::CARD;
    type Action = Action;
    type View = View;
    type Moment = Moment;

    fn minutes(settings: &Settings, company: Company) -> u32 {
        schedule::seconds(&schedule::rounds(settings, company), settings, company).div_ceil(60)
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let kinds = schedule::rounds(setup.settings, setup.company());
        Ok(Self {
            language: setup.settings.language(),
            mix: setup.settings.get(card::MIX),
            answer_ms: setup.settings.get(card::TIME) * 1000,
            passed: setup.company().passed,
            seat_count: setup.seats.len(),
            sharers: Seat::all(setup.seats.len()).filter(|seat| setup.shares_device(*seat)).collect(),
            rng: Rng::new(setup.seed, "casting"),
            dealings: casting::dealings(setup, &kinds),
            kinds,
            bouts: Vec::new(),
            verdicts: Vec::new(),
            step: Step::Deal,
            waiting: RollCall::default(),
            phase_id: 0,
        })
    }

    fn phase(&self) -> Phase {
        let usual =
            Phase { id: self.phase_id, progress: Some((self.round() + 1, self.kinds.len())), ..Phase::default() };
        let writer = |seat: &Seat| {
            let limit_ms = self.answer_ms * self.tasks_of(*seat).count() as u32;
            Awaited { seat: *seat, limit_ms: Some(limit_ms), running: true }
        };
        match self.step {
            Step::Deal | Step::Over => usual,
            Step::Intro(_) => {
                Phase { limit: Some(Limit::Showing { ms: schedule::INTRO_MS }), hides_clock: true, ..usual }
            }
            Step::Write(_) => {
                let awaited = self.waiting.waiting().iter().map(writer).collect();
                Phase { private: true, awaited, ends_without_absent: true, ..usual }
            }
            Step::Vote(bout) => self.vote_phase(bout, usual),
            Step::Reveal(_) => Phase { reveal: Some(self.phase_id), limit: Some(Limit::NONE), ..usual },
        }
    }

    fn needs(&self) -> Option<Query> {
        self.dealings.iter().find_map(Dealing::query)
    }

    fn apply(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        match (event, self.step) {
            (Event::Answered(answer), Step::Deal) => {
                let dealing = self.dealings.iter_mut().find(|dealing| dealing.query().is_some());
                dealing.ok_or(text::REFUSAL_NOT_NOW)?.take_answer(answer)?;
                if self.needs().is_none() {
                    self.cast();
                    self.advance();
                }
            }
            (Event::Act { actor, action, .. }, Step::Write(_)) => self.answer(actor, &action)?,
            (Event::Act { actor, action, .. }, Step::Vote(bout)) => self.vote(actor, &action, bout)?,
            (Event::Watched { device, action: Action::Vote(choice) }, Step::Vote(bout)) => {
                self.bouts[bout].cheer(device, choice)?;
            }
            (Event::TimedOut { seat, draft }, Step::Write(_)) if self.waiting.awaits(seat) => {
                if let Some(draft @ Action::Write { .. }) = draft {
                    self.fill_in(seat, &draft).ok();
                }
                if self.waiting.tick(seat) {
                    self.advance();
                }
            }
            (Event::TimedOut { seat, .. }, Step::Vote(bout)) if self.waiting.awaits(seat) => {
                self.tick_voter(seat, bout)
            }
            (Event::PhaseEnded, step) if !matches!(step, Step::Deal | Step::Over) => self.advance(),
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn reveal(&self, mask: Mask) -> Reveal<Moment> {
        self.staged(mask).unwrap_or_default()
    }

    fn mask_view(view: &mut View, mask: Mask) {
        view.ballot.iter_mut().flat_map(|ballot| &mut ballot.options).for_each(|option| mask(&mut option.text));
    }

    fn mask_recap(recap: &mut Recap, mask: Mask) {
        recap.summary.args.iter_mut().for_each(mask);
        recap.mask(mask, |detail: &mut Detail| detail.verdicts.iter_mut().for_each(|verdict| verdict.mask(mask)));
    }

    fn recap(&self) -> Option<Recap> {
        (self.step == Step::Over).then(|| self.summed_up())
    }

    fn bot(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
        bot::play(view, viewer, content, rng)
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, _: &mut Rng) -> bool {
        self.scramble_secrets(viewer)
    }
}

impl TallTales {
    fn round(&self) -> usize {
        match self.step {
            Step::Deal => 0,
            Step::Intro(round) | Step::Write(round) => round,
            Step::Vote(bout) | Step::Reveal(bout) => self.bouts[bout].round,
            Step::Over => self.kinds.len() - 1,
        }
    }

    /// The bouts that a seat writes for in this step.
    fn tasks_of(&self, seat: Seat) -> impl Iterator<Item = usize> {
        let is_due = |bout: &Bout| matches!(self.step, Step::Write(round) if self.passed || bout.round == round);
        let bouts = self.bouts.iter().enumerate();
        bouts.filter(move |(_, bout)| is_due(bout) && bout.writer(seat).is_some()).map(|(place, _)| place)
    }

    /// The first of those that it has yet to answer, by its place among them.
    fn open_task(&self, seat: Seat) -> Option<usize> {
        let is_open = |bout: usize| self.bouts[bout].writer(seat).is_some_and(|writer| writer.answer.is_none());
        self.tasks_of(seat).position(is_open).filter(|_| self.waiting.awaits(seat))
    }

    fn fill_in(&mut self, seat: Seat, action: &Action) -> Result<(), Refusal> {
        let (Action::Write { task, .. } | Action::Help { task }) = *action else {
            return Err(text::REFUSAL_NOT_NOW.into());
        };
        require(self.open_task(seat) == Some(task), text::REFUSAL_ALREADY_DONE)?;
        let bout = self.tasks_of(seat).nth(task).ok_or(text::REFUSAL_NOT_NOW)?;
        match action {
            Action::Write { text, .. } => self.bouts[bout].write(seat, text),
            _ => self.bouts[bout].help(seat, Making::ReadyMade),
        }
    }

    fn answer(&mut self, actor: Actor, action: &Action) -> Result<(), Refusal> {
        let seat = self.waiting.expect(actor)?;
        self.fill_in(seat, action)?;
        if self.open_task(seat).is_none() && self.waiting.tick(seat) {
            self.advance();
        }
        Ok(())
    }

    fn advance(&mut self) {
        let next = self.verdicts.len();
        self.step = match self.step {
            Step::Deal if self.passed => Step::Write(0),
            Step::Deal => Step::Intro(0),
            Step::Write(round) if self.passed => Step::Intro(round),
            Step::Intro(round) if !self.passed => Step::Write(round),
            Step::Intro(_) | Step::Write(_) => self.open_vote(next),
            Step::Vote(bout) => self.close_vote(bout),
            Step::Reveal(bout) => match self.bouts.get(next).map(|next| next.round) {
                Some(round) if round == self.bouts[bout].round => self.open_vote(next),
                Some(round) => Step::Intro(round),
                None => Step::Over,
            },
            Step::Over => Step::Over,
        };
        self.waiting = match self.step {
            Step::Write(_) => RollCall::of(Seat::all(self.seat_count)),
            Step::Vote(bout) => self.voters(bout),
            _ => RollCall::default(),
        };
        self.phase_id += 1;
    }

    fn open_vote(&mut self, bout: usize) -> Step {
        self.bouts[bout].lay_out(&mut self.rng);
        if self.bouts[bout].choices.len() > 1 { Step::Vote(bout) } else { self.close_vote(bout) }
    }

    fn close_vote(&mut self, bout: usize) -> Step {
        self.verdicts.push(self.bouts[bout].verdict(self.seat_count));
        Step::Reveal(bout)
    }
}
