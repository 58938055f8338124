//! Out loud: a producer spells a film for their own team, and the others may steal it.
//!
//! Two or three play it together, against a par.

use parlour_core::engine::aloud::{Circle, Effect, Note, OutLoud, Sides, Stretch};
use parlour_core::engine::{
    Answer, Content, Dealing, GameCard, Key, PackChoice, Query, Refusal, Reveal, Rng, Seat, Settings, Setup, from_json,
    require,
};
use serde::{Deserialize, Serialize};

use super::options::Options;
use super::palette::{self, Symbols};
use super::reveal::screening;
use super::scoring::{A_SECOND_LEFT, BY_PLACE};
use super::{Film, Moment, Naming, PICK_MS, dealing};
use crate::card::{FILMS, OFFERED};
use crate::{card, text};

/// A team needs a producer and somebody to guess.
const SMALLEST_TEAM: usize = 2;
const FEWEST_FILMS: usize = 6;
const PAR: i32 = 350;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Pick(u8),
    Compose(Vec<String>),
    Named,
    GiveUp,
    StolenBy(Option<Seat>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Pick,
    Compose,
    Steal,
    Named { elapsed_ms: u32 },
    Lost { thief: Option<Seat> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub step: Step,
    pub producer: Seat,
    /// For the producer: those on offer, and then the one that was picked.
    pub films: Vec<Film>,
    pub emoji: Vec<String>,
    pub max_emoji: usize,
    /// The teams that may steal.
    pub rivals: Vec<Seat>,
}

#[derive(Clone, Debug)]
pub struct Premiere {
    options: Options,
    circle: Circle,
    dealing: Dealing,
    palette: Option<Symbols>,
    number: usize,
    step: Step,
    chosen: usize,
    emoji: Vec<String>,
}

impl OutLoud for Premiere {
    const CARD: &'static GameCard = &card::CARD;
    const LEAD_IN_MS: u32 = 0;
    type Move = Move;
    type View = View;
    type Moment = Moment;

    fn circle(settings: &Settings, people: usize) -> Circle {
        let teams = (settings.get(Key::TEAMS) as usize).max(2).min(people / SMALLEST_TEAM);
        if teams < 2 { Circle::together(people) } else { Circle::in_teams(people, teams) }
    }

    /// Every team gets as many.
    fn rounds(settings: &Settings, circle: Circle) -> usize {
        let teams = if let Sides::Teams(teams) = circle.sides { teams } else { 1 };
        let wanted = circle.people.max(FEWEST_FILMS).min(settings.get(card::ROUNDS) as usize).next_multiple_of(teams);
        wanted.min(PackChoice::most_of(settings, &FILMS) / OFFERED / teams * teams)
    }

    fn round_seconds(settings: &Settings, _: Circle) -> u32 {
        settings.get(card::TIME) * 2 / 3 + 20
    }

    fn start(setup: Setup, circle: Circle, rounds: usize) -> Self {
        let options = Options::read(setup.settings);
        Self {
            options,
            circle,
            dealing: dealing(setup, rounds),
            palette: None,
            number: 0,
            step: Step::Pick,
            chosen: 0,
            emoji: Vec::new(),
        }
    }

    fn needs(&self) -> Option<Query> {
        self.dealing.query().or(self.palette.is_none().then_some(Query::Study))
    }

    fn study(&self, content: &dyn Content) -> Option<String> {
        Symbols::study(content)
    }

    fn learn(&mut self, answer: Answer) -> Result<Effect, Refusal> {
        match answer {
            Answer::Dealt(entries) => _ = self.dealing.take(entries)?,
            Answer::Found(found) => self.palette = Some(from_json(&found).ok_or(text::REFUSAL_UNREADABLE)?),
        }
        Ok(Effect::Quiet)
    }

    fn begin(&mut self, round: usize) {
        self.number = round;
        self.step = Step::Pick;
        self.chosen = 0;
        self.emoji.clear();
    }

    fn stretch(&self) -> Stretch {
        let producer = self.producer();
        match self.step {
            Step::Pick => Stretch::timed(PICK_MS, vec![producer]),
            Step::Compose => Stretch::timed(self.options.time_ms, vec![producer]),
            _ => Stretch { on_turn: vec![producer], ..Stretch::default() },
        }
        .kept_by(producer)
    }

    fn play(&mut self, made: Move, elapsed_ms: u32) -> Result<Effect, Refusal> {
        match (made, self.step) {
            (Move::Pick(place), Step::Pick) if usize::from(place) < OFFERED => {
                self.chosen = place.into();
                self.run_out();
            }
            (Move::Compose(emoji), Step::Compose) => {
                self.palette.as_ref().ok_or(text::REFUSAL_NOT_NOW)?.check(&emoji, self.options.emoji)?;
                self.emoji = emoji;
                return Ok(Effect::Quiet);
            }
            (Move::Named, Step::Compose) if !self.emoji.is_empty() => self.step = Step::Named { elapsed_ms },
            (Move::GiveUp, Step::Compose) => self.run_out(),
            (Move::StolenBy(thief), Step::Steal) => {
                require(thief.is_none_or(|team| self.rivals().contains(&team)), text::REFUSAL_NOT_NOW)?;
                self.step = Step::Lost { thief };
            }
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(Effect::Turn)
    }

    fn run_out(&mut self) {
        self.step = match self.step {
            Step::Pick => Step::Compose,
            Step::Compose if !self.rivals().is_empty() && !self.emoji.is_empty() => Step::Steal,
            _ => Step::Lost { thief: None },
        };
    }

    fn outcome(&self, _: &[i32]) -> Option<Note> {
        let [for_naming, for_stealing] = BY_PLACE;
        let mut gains = self.circle.no_gains();
        match self.step {
            Step::Pick | Step::Compose | Step::Steal => return None,
            Step::Named { elapsed_ms } => {
                let seconds_left = self.options.time_ms.saturating_sub(elapsed_ms) / 1000;
                gains[self.team().index()] = for_naming + A_SECOND_LEFT * seconds_left.cast_signed();
            }
            Step::Lost { thief } => thief.into_iter().for_each(|team| gains[team.index()] = for_stealing),
        }
        if self.circle.sides == Sides::Together {
            gains[1] = PAR;
        }
        Some(Note { subject: self.offered()[self.chosen].title.clone(), aside: self.emoji.concat(), gains })
    }

    fn view(&self, is_keeper: bool) -> View {
        let films = match self.step {
            _ if !is_keeper => Vec::new(),
            Step::Pick => self.offered(),
            _ => vec![self.offered().swap_remove(self.chosen)],
        };
        View {
            step: self.step,
            producer: self.producer(),
            films,
            emoji: self.emoji.clone(),
            max_emoji: self.options.emoji,
            rivals: self.rivals(),
        }
    }

    fn reveal(&self, _: &Note) -> Reveal<Moment> {
        let named = |namings| Moment::Named { namings, was_skipped: false };
        let credit = match self.step {
            Step::Named { elapsed_ms } => named(vec![Naming { seat: self.team(), elapsed_ms }]),
            Step::Lost { thief: Some(team) } => Moment::Stolen(team),
            _ => named(Vec::new()),
        };
        let row = Moment::Emoji { producer: self.team(), emoji: self.emoji.clone(), has_call: false };
        screening(row, Vec::new(), &self.offered()[self.chosen], credit)
    }

    fn bot(view: &View, content: &dyn Content, rng: &mut Rng) -> Option<Move> {
        Some(match view.step {
            Step::Pick => Move::Pick(rng.below(OFFERED) as u8),
            Step::Compose if view.emoji.len() < 3 => {
                Move::Compose(palette::spell_on(&view.emoji, &view.films.first()?.title, content, rng)?)
            }
            Step::Compose if rng.one_in(2) => Move::Named,
            Step::Compose => Move::GiveUp,
            _ => Move::StolenBy(rng.pick(&view.rivals).copied().filter(|_| rng.one_in(2))),
        })
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, from_round: usize) -> bool {
        self.dealing.scramble_from(from_round)
    }
}

impl Premiere {
    fn producer(&self) -> Seat {
        self.circle.seat_on_turn(self.number)
    }

    fn team(&self) -> Seat {
        self.circle.side_of(self.producer())
    }

    fn rivals(&self) -> Vec<Seat> {
        let teams = if let Sides::Teams(teams) = self.circle.sides { teams } else { 0 };
        Seat::all(teams).filter(|team| *team != self.team()).collect()
    }

    fn offered(&self) -> Vec<Film> {
        self.dealing.hands.iter().map(|hand| Film::of(&hand[self.number])).collect()
    }
}
