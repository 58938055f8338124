//! The rules.

pub mod aloud;
mod options;
mod pot;
mod reveal;
mod scorecard;
mod scoring;
#[cfg(test)]
mod tests;
mod view;

use parlour_core::engine::aloud::Refereed;
use parlour_core::engine::{
    Answer, Company, Content, Dealing, Entry, Event, Game, GameCard, GameEntry, Language, Level, Mask, Phase, Query,
    Recap, Refusal, Reveal, Rng, RoundStep, Rounds, Scorecard, Seat, Settings, Setup, Skill, Timed, Viewer, require,
};
use serde::{Deserialize, Serialize};

use self::options::Options;
pub use self::pot::Pot;
pub use self::reveal::{Backing, Moment};
pub use self::scoring::{Detail, Outcome, QuestionResult};
pub use self::view::View;
use crate::card::{OPTIONS, QUESTIONS};
use crate::{card, text};

const INTRO_MS: u32 = 2000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Action {
    Choose(u8),
    Pass,
    /// Only in stored logs, where it ended a reveal.
    Done,
}

/// What everybody may see of a question before its reveal.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Question {
    pub text: String,
    pub options: Vec<String>,
    pub category: String,
    pub level: Level,
}

#[derive(Clone, Debug)]
struct Round {
    question: Question,
    right: u8,
    source: String,
    explanation: String,
    is_own: bool,
    replies: Vec<Reply>,
}

#[derive(Clone, Copy, Debug)]
struct Reply {
    seat: Seat,
    /// `None` is a pass.
    option: Option<u8>,
    elapsed_ms: u32,
}

#[derive(Clone, Debug)]
pub struct FactOrFriction {
    options: Options,
    flow: Rounds,
    dealing: Dealing,
    shuffler: Rng,
    rounds: Vec<Round>,
    results: Vec<QuestionResult>,
}

impl Game for FactOrFriction {
    const CARD: &'static GameCard = &card::CARD;
    const SECOND_FORM: Option<&'static GameEntry> = Some(&GameEntry::of::<Refereed<aloud::Buzzers>>());
    type Action = Action;
    type View = View;
    type Moment = Moment;

    fn minutes(settings: &Settings, company: Company) -> u32 {
        company.minutes(settings.get(card::QUESTION_COUNT), settings.get(card::TIME) + 2, 11)
    }

    fn start(setup: Setup) -> Result<Self, Refusal> {
        let total = setup.settings.get(card::QUESTION_COUNT) as usize;
        Ok(Self {
            options: Options::read(setup.settings),
            flow: Rounds::new(setup, total).in_the_open(),
            dealing: dealing(setup.settings, total),
            shuffler: Rng::new(setup.seed, "options"),
            rounds: Vec::new(),
            results: Vec::new(),
        })
    }

    fn phase(&self) -> Phase {
        let phase = self.flow.phase(match self.flow.step {
            RoundStep::Intro => Timed::showing(INTRO_MS),
            RoundStep::Play => Timed::Each { ms: self.options.pot.time_ms },
            RoundStep::After(0) => Timed::Reveal,
            RoundStep::After(_) => Timed::PASSED_OVER,
            RoundStep::Deal | RoundStep::Over => Timed::Together(None),
        });
        Phase { in_the_open: !self.flow.passed, shows_time_spent: self.flow.step == RoundStep::Play, ..phase }
    }

    fn needs(&self) -> Option<Query> {
        self.dealing.query()
    }

    fn apply(&mut self, event: Event<Action>) -> Result<(), Refusal> {
        let is_over = match event {
            Event::Answered(Answer::Dealt(entries)) => self.dealing.take(entries)?,
            Event::Joined(_) => self.flow.join().map(|()| false)?,
            Event::Act { actor, action: Action::Done, .. } => self.flow.ready(actor)?,
            Event::Act { actor, action, elapsed_ms } => {
                let seat = self.flow.answering(actor)?;
                let option = if let Action::Choose(option) = action { Some(option) } else { None };
                let offered = self.rounds[self.flow.round].question.options.len();
                require(option.is_none_or(|option| usize::from(option) < offered), text::REFUSAL_UNREADABLE)?;
                self.rounds[self.flow.round].replies.push(Reply { seat, option, elapsed_ms });
                self.flow.waiting.tick(seat)
            }
            other => self.flow.follow(&other)?,
        };
        if is_over {
            if self.flow.step == RoundStep::Deal {
                self.rounds = rounds_of(&self.dealing, &mut self.shuffler);
            }
            self.flow.advance(2);
            if self.flow.step == RoundStep::After(0) {
                self.results.push(self.judge_question());
            }
        }
        Ok(())
    }

    fn view(&self, viewer: Viewer) -> View {
        self.view_for(viewer)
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

    /// It looks the question up, and then knows the answer only as often as its strength allows.
    fn bot(view: &View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Action> {
        view.flow.is_asking(viewer).then_some(())?;
        let (percent_known, slowness) = match view.skill {
            Skill::Gentle => ([55, 35, 20], 4),
            Skill::Fair => ([80, 55, 35], 3),
            Skill::Sharp => ([95, 80, 60], 2),
        };
        let question = view.question.as_ref().filter(|_| rng.one_in(slowness))?;
        // Questions of an own pack may share their wording.
        let entries = Language::ALL.into_iter().flat_map(|language| content.entries(&QUESTIONS.pool(language)));
        let mut alike = entries.filter(|entry| entry.text == question.text);
        let right =
            alike.find_map(|entry| question.options.iter().position(|option| Some(option) == entry.fields.first()));
        Some(match right.filter(|_| rng.below(100) < percent_known[question.level as usize]) {
            Some(right) => Action::Choose(right as u8),
            None if rng.one_in(2) => Action::Pass,
            None => Action::Choose(rng.below(question.options.len()) as u8),
        })
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, viewer: Viewer, _: &mut Rng) -> bool {
        self.scramble_secrets(viewer)
    }
}

fn dealing(settings: &Settings, total: usize) -> Dealing {
    let wanted = options::mix(Level::from_name(settings.get(card::DIFFICULTY).name()), total);
    Dealing::new(QUESTIONS.pool(settings.language()), wanted, Some(1))
}

fn rounds_of(dealing: &Dealing, shuffler: &mut Rng) -> Vec<Round> {
    spread(dealing.hands.concat()).into_iter().map(|entry| lay_out(entry, shuffler)).collect()
}

/// Keeps the order, except that a question waits its turn if the one before was of its category.
fn spread(mut dealt: Vec<Entry>) -> Vec<Entry> {
    let mut order: Vec<Entry> = Vec::new();
    while !dealt.is_empty() {
        let differs = |entry: &Entry| order.last().is_none_or(|last| last.group != entry.group);
        order.push(dealt.remove(dealt.iter().position(differs).unwrap_or(0)));
    }
    order
}

/// An entry's fields are its right option, three places for wrong ones, its source and its explanation.
fn lay_out(entry: Entry, shuffler: &mut Rng) -> Round {
    let field = |place: usize| entry.fields.get(place).cloned().unwrap_or_default();
    let mut order: Vec<usize> = (0..OPTIONS).collect();
    shuffler.shuffle(&mut order);
    order.retain(|place| !field(*place).is_empty());
    if order.len() == 2 && field(order[1]).eq_ignore_ascii_case("true") {
        order.reverse();
    }
    let options = order.iter().map(|place| field(*place)).collect();
    Round {
        right: order.iter().position(|field| *field == 0).unwrap_or(0) as u8,
        source: field(OPTIONS),
        explanation: field(OPTIONS + 1),
        is_own: entry.is_own(),
        question: Question {
            text: entry.text,
            options,
            category: entry.group,
            level: entry.level.unwrap_or(Level::Medium),
        },
        replies: Vec::new(),
    }
}
