//! Out loud: each team has a buzzer. A buzz stops the pot, and a wrong answer opens it to the others.

use parlour_core::engine::aloud::{Circle, Effect, Note, OutLoud, Stretch};
use parlour_core::engine::{
    Answer, Content, Dealing, Gain, GameCard, Key, Query, Refusal, Reveal, Rng, Seat, Settings, Setup, require,
};
use serde::{Deserialize, Serialize};

use super::options::Options;
use super::{Backing, Moment, Pot, Question, Round, dealing, rounds_of};
use crate::{card, text};

const ANSWER_MS: u32 = 8000;
/// After a wrong answer the others have at least this long.
const SECOND_CHANCE_MS: u32 = 6000;
const TELLING_MS: u32 = 3000;
const READING_MS_A_LETTER: u32 = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    /// The teams whose fingers came down together.
    Buzz(Vec<Seat>),
    Choose(u8),
    NobodyKnows,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub question: Question,
    pub pot: Pot,
    /// How long the pot had drained before this stretch.
    pub drained_ms: u32,
    pub buzz: Option<Buzz>,
    pub tries: Vec<Try>,
    pub may_buzz: Vec<Seat>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Buzz {
    pub team: Seat,
    pub was_dead_heat: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Try {
    pub team: Seat,
    /// `None` if they buzzed and gave no answer.
    pub option: Option<u8>,
    pub stake: u32,
}

#[derive(Clone, Debug)]
pub struct Buzzers {
    options: Options,
    circle: Circle,
    dealing: Dealing,
    shuffler: Rng,
    rounds: Vec<Round>,
    number: usize,
    /// A dead heat goes to the first of these that is in it, which then goes last.
    owed: Vec<Seat>,
    drained_ms: u32,
    buzz: Option<Buzz>,
    tries: Vec<Try>,
    is_given_up: bool,
}

impl OutLoud for Buzzers {
    const CARD: &'static GameCard = &card::CARD;
    const LEAD_IN_MS: u32 = 3500;
    type Move = Move;
    type View = View;
    /// All that the usual reveal tells beat by beat, since the wrong answers have fallen already.
    type Moment = Vec<Moment>;

    fn circle(settings: &Settings, people: usize) -> Circle {
        let asked = settings.get(Key::TEAMS) as usize;
        Circle::in_teams(people, if asked == 0 { (people / 2).max(2) } else { asked })
    }

    fn rounds(settings: &Settings, _: Circle) -> usize {
        settings.get(card::QUESTION_COUNT) as usize
    }

    fn round_seconds(settings: &Settings, _: Circle) -> u32 {
        settings.get(card::TIME) / 2 + 15
    }

    fn start(setup: Setup, circle: Circle, rounds: usize) -> Self {
        let mut owed: Vec<Seat> = Seat::all(circle.side_count()).collect();
        Rng::new(setup.seed, "dead heats").shuffle(&mut owed);
        Self {
            options: Options::read(setup.settings),
            circle,
            dealing: dealing(setup.settings, rounds),
            shuffler: Rng::new(setup.seed, "options"),
            rounds: Vec::new(),
            number: 0,
            owed,
            drained_ms: 0,
            buzz: None,
            tries: Vec::new(),
            is_given_up: false,
        }
    }

    fn needs(&self) -> Option<Query> {
        self.dealing.query()
    }

    fn learn(&mut self, answer: Answer) -> Result<Effect, Refusal> {
        if self.dealing.take_answer(answer)? {
            self.rounds = rounds_of(&self.dealing, &mut self.shuffler);
        }
        Ok(Effect::Quiet)
    }

    fn begin(&mut self, round: usize) {
        self.number = round;
        self.drained_ms = 0;
        self.tries.clear();
        self.is_given_up = false;
    }

    fn stretch(&self) -> Stretch {
        match self.buzz {
            Some(buzz) => Stretch::timed(ANSWER_MS, self.circle.members(buzz.team)),
            None => {
                let left_ms = self.options.pot.time_ms.saturating_sub(self.drained_ms);
                Stretch::timed(left_ms.max(SECOND_CHANCE_MS), self.circle.seats().collect())
            }
        }
    }

    fn play(&mut self, made: Move, elapsed_ms: u32) -> Result<Effect, Refusal> {
        match (made, self.buzz) {
            (Move::Buzz(teams), None) => self.take_buzz(&teams, elapsed_ms)?,
            (Move::NobodyKnows, None) => self.is_given_up = true,
            (Move::Choose(option), Some(_)) => {
                require(self.open_options().any(|open| open == option), text::REFUSAL_NOT_NOW)?;
                self.answer(Some(option));
            }
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(Effect::Turn)
    }

    fn run_out(&mut self) {
        self.is_given_up = self.buzz.is_none();
        self.answer(None);
    }

    fn outcome(&self, totals: &[i32]) -> Option<Note> {
        let Round { question, right, .. } = self.round();
        let is_right = |tried: &Try| tried.option == Some(*right);
        let is_spent = self.may_buzz().is_empty() || self.open_options().count() < 2;
        let mut gains = self.circle.no_gains();
        for tried in &self.tries {
            let team = tried.team.index();
            gains[team] = self.options.change(tried.stake, is_right(tried), totals[team]);
        }
        (self.is_given_up || is_spent || self.tries.iter().any(is_right)).then(|| Note {
            subject: question.text.clone(),
            aside: question.options[usize::from(*right)].clone(),
            gains,
        })
    }

    fn view(&self, _: bool) -> View {
        View {
            question: self.round().question.clone(),
            pot: self.options.pot,
            drained_ms: self.drained_ms,
            buzz: self.buzz,
            tries: self.tries.clone(),
            may_buzz: self.may_buzz(),
        }
    }

    fn reveal(&self, note: &Note) -> Reveal<Vec<Moment>> {
        let Round { question, right, source, explanation, is_own, .. } = self.round().clone();
        let backing = |option: u8| {
            let teams = self.tries.iter().filter(|tried| tried.option == Some(option)).map(|tried| tried.team);
            Backing { option, backers: teams.map(|seat| Gain { seat, points: note.gains[seat.index()] }).collect() }
        };
        let options = 0..question.options.len() as u8;
        let mut fallen: Vec<Backing> = options.filter(|option| *option != right).map(backing).collect();
        let mut reveal = Reveal::default();
        if let Some(wrong) = fallen.pop() {
            let ms = TELLING_MS + READING_MS_A_LETTER * explanation.chars().count() as u32;
            let mut moments = vec![Moment::Asked(question)];
            moments.extend(fallen.into_iter().map(Moment::Wrong));
            moments.push(Moment::Answer { right: backing(right), wrong, explanation, source, is_own });
            reveal.add(ms, moments);
        }
        reveal
    }

    fn bot(view: &View, _: &dyn Content, rng: &mut Rng) -> Option<Move> {
        Some(match view.buzz {
            Some(_) => Move::Choose(rng.below(view.question.options.len()) as u8),
            None if rng.one_in(10) => Move::NobodyKnows,
            None => Move::Buzz(vec![*rng.pick(&view.may_buzz)?, *rng.pick(&view.may_buzz)?]),
        })
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, from_round: usize) -> bool {
        for round in self.rounds.iter_mut().skip(from_round) {
            round.right = (round.right + 1) % round.question.options.len() as u8;
            round.explanation = "Secret".into();
        }
        from_round < self.rounds.len()
    }
}

impl Buzzers {
    fn round(&self) -> &Round {
        &self.rounds[self.number]
    }

    fn may_buzz(&self) -> Vec<Seat> {
        Seat::all(self.circle.side_count()).filter(|team| self.tries.iter().all(|tried| tried.team != *team)).collect()
    }

    fn open_options(&self) -> impl Iterator<Item = u8> {
        let options = 0..self.round().question.options.len() as u8;
        options.filter(|option| self.tries.iter().all(|tried| tried.option != Some(*option)))
    }

    fn take_buzz(&mut self, teams: &[Seat], elapsed_ms: u32) -> Result<(), Refusal> {
        let mut rivals = self.may_buzz();
        rivals.retain(|team| teams.contains(team));
        let place = self.owed.iter().position(|team| rivals.contains(team)).ok_or(text::REFUSAL_NOT_NOW)?;
        let was_dead_heat = rivals.len() > 1;
        self.buzz = Some(Buzz { team: self.owed[place], was_dead_heat });
        if was_dead_heat {
            self.owed[place..].rotate_left(1);
        }
        self.drained_ms = self.drained_ms.saturating_add(elapsed_ms);
        Ok(())
    }

    fn answer(&mut self, option: Option<u8>) {
        let stake = self.options.pot.stake(self.round().question.level, self.drained_ms);
        self.tries.extend(self.buzz.take().map(|buzz| Try { team: buzz.team, option, stake }));
    }
}
