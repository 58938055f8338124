//! Out loud: two teams on one course, side by side, a click each in turn.

use parlour_core::engine::aloud::{Circle, Effect, Note, OutLoud, Stretch};
use parlour_core::engine::{
    Answer, Attachment, Content, GameCard, Query, Refusal, Reveal, Rng, Seat, Settings, Setup, from_json, require,
};
use serde::{Deserialize, Serialize};

use super::options::Options;
use super::planning::{Found, Planning};
use super::race::{Race, Racer, Step};
use super::{Article, Course, Moment, RaceResult, Source, Trail};
use crate::{card, text};

const TEAMS: usize = 2;
const TURNS_EACH: usize = 10;
/// A turn lasts this share of the time for a race.
const TURNS_A_RACE: u32 = 6;
/// However quick a turn was, it is not taken for a burst of clicks.
const LEAST_TURN_MS: u32 = 1000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Follow(String),
    Back(String),
    Pass,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub source: Source,
    pub course: Course,
    /// By team.
    pub trails: Vec<Trail>,
    pub team: Seat,
    /// This one included.
    pub turns_left: usize,
}

#[derive(Clone, Debug)]
pub struct Duel {
    options: Options,
    circle: Circle,
    planning: Planning,
    /// `None` until the first race.
    number: Option<usize>,
    turn: usize,
    /// How long each team has argued.
    spent_ms: [u32; TEAMS],
}

impl OutLoud for Duel {
    const CARD: &'static GameCard = &card::CARD;
    const LEAD_IN_MS: u32 = 6000;
    type Move = Move;
    type View = View;
    type Moment = Moment;

    fn circle(_: &Settings, people: usize) -> Circle {
        Circle::in_teams(people, TEAMS)
    }

    fn rounds(settings: &Settings, _: Circle) -> usize {
        settings.get(card::RACE_COUNT) as usize
    }

    fn round_seconds(settings: &Settings, _: Circle) -> u32 {
        settings.get(card::TIME) * 3 / 2 + 20
    }

    fn start(setup: Setup, circle: Circle, rounds: usize) -> Self {
        let options = Options::read(setup.settings);
        let planning = Planning::new(options.source, rounds, setup);
        Self { options, circle, planning, number: None, turn: 0, spent_ms: [0; TEAMS] }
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

    fn learn(&mut self, answer: Answer) -> Result<Effect, Refusal> {
        let found = match answer {
            Answer::Dealt(entries) => return self.planning.take_deal(entries).map(|()| Effect::Quiet),
            Answer::Found(found) => from_json(&found).ok_or(text::REFUSAL_UNREADABLE)?,
        };
        let Found::Page { asked, fetched } = found else { return self.planning.learn(found).map(|_| Effect::Quiet) };
        require(self.number.is_some(), text::REFUSAL_NOT_NOW)?;
        self.race_mut().receive(asked, fetched);
        self.end_turn_if_landed();
        Ok(Effect::Turn)
    }

    fn begin(&mut self, round: usize) {
        self.number = Some(round);
        self.turn = 0;
        self.spent_ms = [0; TEAMS];
        self.race_mut().racers = vec![Racer::default(); TEAMS];
    }

    fn stretch(&self) -> Stretch {
        let arguing = Stretch::timed(self.turn_ms(), self.circle.members(self.team()));
        Stretch { is_stopped: self.race().wanted().next().is_some(), ..arguing }
    }

    fn play(&mut self, made: Move, elapsed_ms: u32) -> Result<Effect, Refusal> {
        let team = self.team();
        let (title, back) = match made {
            Move::Follow(title) => (title, false),
            Move::Back(title) => (title, true),
            Move::Pass => {
                self.run_out();
                return Ok(Effect::Turn);
            }
        };
        let elapsed_ms = self.spent_ms[team.index()].saturating_add(elapsed_ms.max(LEAST_TURN_MS));
        self.race_mut().click(team, Step { title, elapsed_ms, back })?;
        self.spent_ms[team.index()] = elapsed_ms;
        self.end_turn_if_landed();
        Ok(Effect::Turn)
    }

    fn run_out(&mut self) {
        let team = self.team().index();
        self.spent_ms[team] = self.spent_ms[team].saturating_add(self.turn_ms());
        let racer = &mut self.race_mut().racers[team];
        racer.pending = None;
        racer.failed = None;
        self.turn += 1;
    }

    /// Both teams get as many turns.
    fn outcome(&self, _: &[i32]) -> Option<Note> {
        let has_arrived = Seat::all(TEAMS).any(|team| self.race().finished_ms(team).is_some());
        (self.turn.is_multiple_of(TEAMS) && (has_arrived || self.turn == TEAMS * TURNS_EACH)).then(|| {
            let result = self.result();
            Note {
                subject: format!("{} → {}", result.start, result.target),
                aside: result.shortest.as_ref().map(|route| route.join(" → ")).unwrap_or_default(),
                gains: result.gains(TEAMS),
            }
        })
    }

    fn view(&self, _: bool) -> View {
        View {
            source: self.options.source,
            course: self.race().course(),
            trails: Seat::all(TEAMS).map(|team| self.race().trail(team)).collect(),
            team: self.team(),
            turns_left: TURNS_EACH - self.turn / TEAMS,
        }
    }

    fn attachments(&self) -> Vec<Attachment> {
        let pages = Seat::all(TEAMS).map(|team| self.race().page_of(team)).chain([&*self.race().target]);
        pages.map(|page| page.text.clone()).collect()
    }

    fn reveal(&self, _: &Note) -> Reveal<Moment> {
        self.result().staged()
    }

    fn bot(view: &View, content: &dyn Content, rng: &mut Rng) -> Option<Move> {
        let trail = view.trails.get(view.team.index()).filter(|trail| trail.opening.is_none())?;
        let here: Article = content.attachment(&trail.text)?.read()?;
        let link = here.links.iter().find(|link| **link == view.course.target.title).or(rng.pick(&here.links));
        Some(link.cloned().filter(|_| !rng.one_in(10)).map_or(Move::Pass, Move::Follow))
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, from_round: usize) -> bool {
        let later = self.planning.races.iter_mut().skip(from_round);
        later.map(|race| race.shortest.get_or_insert_default().push("Secret".into())).count() > 0
    }
}

impl Duel {
    fn racing(&self) -> Option<&Race> {
        self.planning.races.get(self.number?)
    }

    fn race(&self) -> &Race {
        &self.planning.races[self.number.unwrap_or(0)]
    }

    fn race_mut(&mut self) -> &mut Race {
        &mut self.planning.races[self.number.unwrap_or(0)]
    }

    fn result(&self) -> RaceResult {
        RaceResult::of(self.race(), Seat::all(TEAMS), self.options)
    }

    /// They take turns to start a race.
    fn team(&self) -> Seat {
        Seat(((self.number.unwrap_or(0) + self.turn) % TEAMS) as u8)
    }

    fn turn_ms(&self) -> u32 {
        self.options.time_ms / TURNS_A_RACE
    }

    fn end_turn_if_landed(&mut self) {
        let racer = &self.race().racers[self.team().index()];
        self.turn += usize::from(racer.pending.is_none() && racer.failed.is_none());
    }
}
