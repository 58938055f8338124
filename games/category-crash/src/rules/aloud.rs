//! Out loud: one category and a ring of letters. Each answer uses its letter up, and whoever has none is out.

use parlour_core::engine::aloud::{Circle, Effect, Note, OutLoud, Stretch};
use parlour_core::engine::{
    Answer, Content, Entry, GameCard, Language, Query, Refusal, Reveal, Rng, Seat, Settings, Setup, require,
};
use serde::{Deserialize, Serialize};

use super::deal::Deck;
use super::{letters, starts_with};
use crate::{card, text};

/// The rim of a square of six.
pub const RING_LETTERS: usize = 20;
/// A go lasts this share of the time for a whole sheet.
const GOES_A_SHEET: u32 = 6;
const FOR_AN_ANSWER: i32 = 10;
const FOR_LASTING: i32 = 20;
const EXAMPLES_SHOWN: usize = 8;
const LASTED_MS: u32 = 2400;
const EXAMPLES_MS: u32 = 3600;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Say(char),
    Stuck,
    /// Asks for a show of hands on the last answer.
    CallCrash,
    ShowOfHands {
        is_crashed: bool,
    },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub language: Language,
    pub category: String,
    pub ring: Vec<char>,
    pub state: State,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct State {
    pub holder: Seat,
    pub said: Vec<(Seat, char)>,
    pub out: Vec<Seat>,
    /// The last answer has yet to be put to the vote.
    pub may_crash: bool,
    pub is_voting: bool,
}

impl State {
    fn starting_with(holder: Seat) -> Self {
        Self { holder, said: Vec::new(), out: Vec::new(), may_crash: false, is_voting: false }
    }

    pub fn user_of(&self, letter: char) -> Option<Seat> {
        self.said.iter().find(|(_, used)| *used == letter).map(|(seat, _)| *seat)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    Lasted {
        seats: Vec<Seat>,
        has_used_all: bool,
    },
    /// Answers with letters that were left.
    Examples {
        category: String,
        answers: Vec<String>,
    },
}

#[derive(Clone, Debug)]
pub struct Ring {
    language: Language,
    go_ms: u32,
    circle: Circle,
    deck: Deck,
    number: usize,
    state: State,
}

impl OutLoud for Ring {
    const CARD: &'static GameCard = &card::CARD;
    const LEAD_IN_MS: u32 = 3500;
    type Move = Move;
    type View = View;
    type Moment = Moment;

    fn circle(_: &Settings, people: usize) -> Circle {
        Circle::of_each(people)
    }

    fn rounds(settings: &Settings, _: Circle) -> usize {
        settings.get(card::ROUNDS) as usize + 1
    }

    fn round_seconds(settings: &Settings, circle: Circle) -> u32 {
        let go_seconds = settings.get(card::TIME) / GOES_A_SHEET;
        go_seconds * (circle.people as u32 + 6) + 12
    }

    fn start(setup: Setup, circle: Circle, rounds: usize) -> Self {
        let language = setup.settings.language();
        Self {
            language,
            go_ms: setup.settings.get(card::TIME) * 1000 / GOES_A_SHEET,
            circle,
            deck: Deck::of_openers(setup, rounds),
            number: 0,
            state: State::starting_with(Seat(0)),
        }
    }

    fn needs(&self) -> Option<Query> {
        self.deck.dealing.query()
    }

    fn learn(&mut self, answer: Answer) -> Result<Effect, Refusal> {
        self.deck.dealing.take_answer(answer).map(|_| Effect::Quiet)
    }

    /// The first to go out starts the next round, with all the letters to choose from.
    fn begin(&mut self, round: usize) {
        self.number = round;
        self.state = State::starting_with(self.state.out.first().copied().unwrap_or(self.state.holder));
    }

    fn stretch(&self) -> Stretch {
        if self.state.is_voting { Stretch::default() } else { Stretch::timed(self.go_ms, vec![self.state.holder]) }
    }

    fn play(&mut self, made: Move, _: u32) -> Result<Effect, Refusal> {
        match (made, self.state.is_voting) {
            (Move::Say(letter), false) => {
                require(self.ring().contains(&letter) && self.state.user_of(letter).is_none(), text::REFUSAL_NOT_NOW)?;
                self.state.said.push((self.state.holder, letter));
                self.state.may_crash = true;
                self.pass_on();
            }
            (Move::Stuck, false) => self.run_out(),
            (Move::CallCrash, false) if self.state.may_crash => self.state.is_voting = true,
            (Move::ShowOfHands { is_crashed }, true) => self.count_hands(is_crashed),
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(Effect::Turn)
    }

    fn run_out(&mut self) {
        if self.state.is_voting {
            return self.count_hands(false);
        }
        self.state.out.push(self.state.holder);
        self.state.may_crash = false;
        self.pass_on();
    }

    fn outcome(&self, _: &[i32]) -> Option<Note> {
        let lasting = self.lasting();
        let gain = |seat: Seat| {
            let answers = self.state.said.iter().filter(|(speaker, _)| *speaker == seat).count() as i32;
            FOR_AN_ANSWER * answers + if lasting.contains(&seat) { FOR_LASTING } else { 0 }
        };
        (lasting.len() < 2 || self.has_used_all()).then(|| Note {
            subject: self.category().text.clone(),
            aside: self.state.said.iter().map(|(_, letter)| *letter).collect(),
            gains: self.circle.seats().map(gain).collect(),
        })
    }

    fn view(&self, _: bool) -> View {
        let category = self.category().text.clone();
        View { language: self.language, category, ring: self.ring(), state: self.state.clone() }
    }

    fn reveal(&self, note: &Note) -> Reveal<Moment> {
        let is_left = |letter: &char| self.state.user_of(*letter).is_none();
        let example = |letter: char| {
            let mut examples = self.category().fields.first()?.split(',').map(str::trim);
            examples.find(|example| starts_with(example, letter, self.language)).map(str::to_owned)
        };
        let answers: Vec<String> =
            self.ring().into_iter().filter(is_left).filter_map(example).take(EXAMPLES_SHOWN).collect();
        let mut reveal = Reveal::default();
        reveal.add(LASTED_MS, Moment::Lasted { seats: self.lasting(), has_used_all: self.has_used_all() });
        if !answers.is_empty() {
            reveal.add(EXAMPLES_MS, Moment::Examples { category: note.subject.clone(), answers });
        }
        reveal
    }

    fn bot(view: &View, _: &dyn Content, rng: &mut Rng) -> Option<Move> {
        let left: Vec<char> =
            view.ring.iter().copied().filter(|letter| view.state.user_of(*letter).is_none()).collect();
        Some(match view.state {
            State { is_voting: true, .. } => Move::ShowOfHands { is_crashed: rng.one_in(2) },
            State { may_crash: true, .. } if rng.one_in(8) => Move::CallCrash,
            _ if rng.one_in(6) => Move::Stuck,
            _ => Move::Say(*rng.pick(&left)?),
        })
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, _: usize) -> bool {
        self.deck.scramble_from(self.number + 1)
    }
}

impl Ring {
    fn category(&self) -> &Entry {
        &self.deck.dealing.hands[self.number][0]
    }

    fn ring(&self) -> Vec<char> {
        letters::commonest(self.language, RING_LETTERS)
    }

    fn has_used_all(&self) -> bool {
        self.state.said.len() == RING_LETTERS
    }

    fn lasting(&self) -> Vec<Seat> {
        self.circle.seats().filter(|seat| !self.state.out.contains(seat)).collect()
    }

    fn pass_on(&mut self) {
        let lasting = self.lasting();
        let next = lasting.iter().find(|seat| **seat > self.state.holder).or(lasting.first());
        self.state.holder = next.copied().unwrap_or(self.state.holder);
    }

    fn count_hands(&mut self, is_crashed: bool) {
        let state = &mut self.state;
        state.out.extend(state.said.pop_if(|_| is_crashed).map(|(speaker, _)| speaker));
        state.is_voting = false;
        state.may_crash = false;
    }
}
