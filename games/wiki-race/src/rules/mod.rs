//! The rules.

pub mod aloud;
mod article;
mod bot;
mod graph;
mod options;
pub mod pack;
mod planning;
mod race;
mod reveal;
mod scorecard;
mod scoring;
mod source;
#[cfg(test)]
mod tests;
mod view;

use parlour_core::engine::aloud::Refereed;
use parlour_core::engine::{
    Actor, Answer, Attachment, Company, Content, Event, Game, GameCard, GameEntry, Mask, Phase, Query, Recap, Refusal,
    Reveal, Rng, RoundStep, Rounds, Scorecard, Seat, Settings, Setup, Timed, Viewer, from_json,
};
use serde::{Deserialize, Serialize};

pub use self::article::{Article, ArticleWriter, Block, Span};
pub use self::graph::Graph;
use self::options::Options;
pub use self::planning::FAIR_CLICKS;
use self::planning::{Found, Planning};
pub use self::race::Step;
use self::race::{Race, Racer};
pub use self::reveal::Moment;
pub use self::scoring::{Detail, RaceResult, Run};
pub use self::source::{Document, NO_SUCH_PAGE, Source};
pub use self::view::{Course, Landmark, Progress, Trail, View};
use crate::{card, text};

const INTRO_MS: u32 = 5000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Follow(String),
    /// To an article on the racer's own path.
    Back(String),
    /// Gives the race up.
    Done,
}

#[derive(Clone, Debug)]
pub struct WikiRace {
    options: Options,
    flow: Rounds,
    planning: Planning,
    results: Vec<RaceResult>,
}

impl Game for WikiRace {
    const CARD: &'static GameCard = &card::CARD;
    const SECOND_FORM: Option<&'static GameEntry> = Some(&GameEntry::of::<Refereed<aloud::Duel>>());
    type Action = Action;
    type View = View;
    type Moment = Moment;

    fn minutes(settings: &Settings, company: Company) -> u32 {
        company.minutes(options::race_count(settings, company) as u32, settings.get(card::TIME) + 5, 15)
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let options = Options::read(setup.settings);
        let total = options::race_count(setup.settings, setup.company());
        let planning = Planning::new(options.source, total, setup);
        Ok(Self { options, flow: Rounds::new(setup, total), planning, results: Vec::new() })
    }

    fn phase(&self) -> Phase {
        self.flow.phase(match self.flow.step {
            RoundStep::Intro => Timed::showing(INTRO_MS),
            RoundStep::Play => Timed::Each { ms: self.options.time_ms },
            RoundStep::After(_) => Timed::Reveal,
            RoundStep::Deal | RoundStep::Over => Timed::Together(None),
        })
    }

    fn needs(&self) -> Option<Query> {
        self.planning.query().or_else(|| self.racing()?.wanted().next().map(|_| Query::Study))
    }

    fn documents(&self) -> Vec<String> {
        self.planning.documents(self.racing())
    }

    fn study(&self, content: &dyn Content) -> Option<String> {
        self.planning.look_up(self.racing(), content)
    }

    fn apply(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        let is_over = match event {
            Event::Answered(Answer::Dealt(entries)) => self.planning.take_deal(entries).map(|()| false)?,
            Event::Answered(Answer::Found(found)) => self.learn(from_json(&found).ok_or(text::REFUSAL_UNREADABLE)?)?,
            Event::Act { actor, action, elapsed_ms } => self.act(actor, action, elapsed_ms)?,
            other => self.flow.follow(&other)?,
        };
        if let Some(race) = self.planning.races.get_mut(self.flow.round) {
            let stopped = Seat::all(race.racers.len()).filter(|seat| !self.flow.waiting.awaits(*seat));
            for seat in stopped {
                (race.racers[seat.index()].pending, race.racers[seat.index()].failed) = (None, None);
            }
        }
        if is_over {
            self.advance();
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
    }

    fn attachments(&self, viewer: Viewer) -> Vec<Attachment> {
        self.view_for(viewer).attachments()
    }

    fn reveal(&self, _: Mask) -> Reveal<Moment> {
        self.staged().unwrap_or_default()
    }

    fn scorecard(recap: &Recap, seat: Seat) -> Option<Scorecard> {
        scorecard::of(recap, seat)
    }

    fn recap(&self) -> Option<Recap> {
        (self.flow.step == RoundStep::Over).then(|| self.summed_up())
    }

    fn bot(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
        bot::choose(view, viewer, content, rng)
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, _: &mut Rng) -> bool {
        self.scramble_secrets(viewer)
    }
}

/// Each says whether the step is over.
impl WikiRace {
    fn act(&mut self, actor: Actor, action: Action, elapsed_ms: u32) -> Result<bool, Refusal> {
        let (title, back) = match action {
            Action::Done if self.flow.step != RoundStep::Play => return self.flow.ready(actor),
            Action::Done => return self.flow.answering(actor).map(|seat| self.flow.waiting.tick(seat)),
            Action::Follow(title) => (title, false),
            Action::Back(title) => (title, true),
        };
        let seat = self.flow.answering(actor)?;
        self.planning.races[self.flow.round].click(seat, Step { title, elapsed_ms, back })?;
        Ok(self.stop_finishers())
    }

    fn learn(&mut self, found: Found) -> Result<bool, Refusal> {
        match (self.flow.step, found) {
            (RoundStep::Deal, found) => self.planning.learn(found),
            (RoundStep::Play, Found::Page { asked, fetched }) => {
                self.planning.races[self.flow.round].receive(asked, fetched);
                Ok(self.stop_finishers())
            }
            _ => Err(text::REFUSAL_NOT_NOW.into()),
        }
    }

    fn stop_finishers(&mut self) -> bool {
        let race = &self.planning.races[self.flow.round];
        for seat in Seat::all(race.racers.len()).filter(|seat| race.finished_ms(*seat).is_some()) {
            self.flow.waiting.tick(seat);
        }
        self.flow.waiting.waiting().is_empty()
    }
}

impl WikiRace {
    fn racing(&self) -> Option<&Race> {
        self.planning.races.get(self.flow.round).filter(|_| self.flow.step == RoundStep::Play)
    }

    fn advance(&mut self) {
        for race in &mut self.planning.races {
            race.racers.resize(self.flow.seat_count(), Racer::default());
            race.racers.iter_mut().for_each(|racer| racer.pending = None);
        }
        self.flow.advance(1);
        if self.flow.step == RoundStep::After(0) {
            let race = &mut self.planning.races[self.flow.round];
            self.results.push(RaceResult::of(race, self.flow.players(), self.options));
            race.forget_pages();
        }
    }
}
