//! Out loud: one peeks at the subject and draws it, and the others call out. Fewer strokes pay more.
//!
//! Two play it together, against a par.

use parlour_core::engine::aloud::{Circle, Effect, Note, OutLoud, Sides, Stretch};
use parlour_core::engine::stroke::CANVAS;
use parlour_core::engine::{
    Answer, Attachment, Content, Dealing, Feat, GameCard, Highlight, Language, PackChoice, Query, Refusal, Reveal, Rng,
    Seat, Settings, Setup, require,
};
use serde::{Deserialize, Serialize};

use super::options::Options;
use super::{Point, Stroke, scribble};
use crate::{card, text};

const PEEK_MS: u32 = 10_000;
/// There is no auction to make up for a drawing that nobody can read.
const STROKES_FOR_EACH_SET: usize = 2;
const FEWEST_DRAWINGS: usize = 6;
const MOST_DRAWINGS: usize = 24;
const FOR_ONE_STROKE: i32 = 100;
const PAR: i32 = 50;
const DRAWING_MS: u32 = 4000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Seen,
    Draw(Stroke),
    Erase,
    Stop,
    NamedBy(Option<Seat>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Step {
    Peek,
    Draw,
    Who,
    Over { namer: Option<Seat> },
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub language: Language,
    pub step: Step,
    pub artist: Seat,
    pub subject: Option<String>,
    pub picture: Attachment,
    pub strokes: usize,
    pub max_strokes: usize,
    /// What a right guess would pay both.
    pub worth: i32,
    pub guessers: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Moment {
    pub subject: String,
    pub picture: Attachment,
    pub namer: Option<Seat>,
    pub strokes: usize,
}

#[derive(Clone, Debug)]
pub struct Sketch {
    options: Options,
    circle: Circle,
    dealing: Dealing,
    number: usize,
    step: Step,
    strokes: Vec<Stroke>,
    /// The most that were ever on show, since one that is erased has still been seen.
    strokes_shown: usize,
    /// On a device that lies in the middle, each artist draws from their own edge.
    is_turned: bool,
}

impl OutLoud for Sketch {
    const CARD: &'static GameCard = &card::CARD;
    const LEAD_IN_MS: u32 = 0;
    type Move = Move;
    type View = View;
    type Moment = Moment;

    fn circle(_: &Settings, people: usize) -> Circle {
        if people < card::MIN_PLAYERS { Circle::together(people) } else { Circle::of_each(people) }
    }

    fn rounds(settings: &Settings, circle: Circle) -> usize {
        let laps = FEWEST_DRAWINGS.div_ceil(circle.people) * settings.get(card::ROUNDS) as usize;
        let drawings = circle.people * laps.min(MOST_DRAWINGS / circle.people);
        drawings.min(PackChoice::most_of(settings, &card::SUBJECTS))
    }

    fn round_seconds(settings: &Settings, _: Circle) -> u32 {
        settings.get(card::TIME) / 2 + 14
    }

    fn start(setup: Setup, circle: Circle, rounds: usize) -> Self {
        let options = Options::read(setup.settings);
        Self {
            options,
            circle,
            dealing: super::dealing(setup, rounds, true),
            number: 0,
            step: Step::Peek,
            strokes: Vec::new(),
            strokes_shown: 0,
            is_turned: setup.company().passed,
        }
    }

    fn needs(&self) -> Option<Query> {
        self.dealing.query()
    }

    fn learn(&mut self, answer: Answer) -> Result<Effect, Refusal> {
        self.dealing.take_answer(answer).map(|_| Effect::Quiet)
    }

    fn begin(&mut self, round: usize) {
        self.number = round;
        self.step = Step::Peek;
        self.strokes.clear();
        self.strokes_shown = 0;
    }

    fn stretch(&self) -> Stretch {
        let artist = self.artist();
        match self.step {
            Step::Peek => Stretch::timed(PEEK_MS, vec![artist]),
            Step::Draw => Stretch::timed(self.options.time_ms, vec![artist]),
            Step::Who | Step::Over { .. } => Stretch { on_turn: vec![artist], ..Stretch::default() },
        }
        .kept_by(artist)
    }

    fn play(&mut self, made: Move, _: u32) -> Result<Effect, Refusal> {
        match (made, self.step) {
            (Move::Draw(stroke), Step::Draw) => {
                require(stroke.is_within_limits(), text::REFUSAL_STROKE)?;
                require(self.strokes.len() < self.max_strokes(), text::REFUSAL_NO_STROKES)?;
                self.strokes.push(stroke);
                self.strokes_shown = self.strokes_shown.max(self.strokes.len());
                return Ok(Effect::Quiet);
            }
            (Move::Erase, Step::Draw) => {
                return Ok(self.strokes.pop().map(|_| Effect::Quiet).ok_or(text::REFUSAL_NOT_NOW)?);
            }
            (Move::Seen, Step::Peek) | (Move::Stop, Step::Draw) => self.run_out(),
            (Move::NamedBy(namer), Step::Who) => {
                require(namer.is_none_or(|namer| self.guessers().contains(&namer)), text::REFUSAL_NOT_NOW)?;
                self.step = Step::Over { namer };
            }
            _ => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(Effect::Turn)
    }

    fn run_out(&mut self) {
        self.step = match self.step {
            Step::Peek => Step::Draw,
            Step::Draw if self.strokes_shown > 0 => Step::Who,
            _ => Step::Over { namer: None },
        };
    }

    fn outcome(&self, _: &[i32]) -> Option<Note> {
        let Step::Over { namer } = self.step else { return None };
        let mut gains = self.circle.no_gains();
        for seat in namer.into_iter().flat_map(|namer| [namer, self.artist()]) {
            gains[self.circle.side_of(seat).index()] = self.worth();
        }
        if self.circle.sides == Sides::Together {
            gains[1] = PAR;
        }
        Some(Note { subject: self.subject().to_owned(), aside: String::new(), gains })
    }

    fn view(&self, is_keeper: bool) -> View {
        View {
            language: self.options.language,
            step: self.step,
            artist: self.artist(),
            subject: is_keeper.then(|| self.subject().to_owned()),
            picture: Attachment::of(&self.strokes),
            strokes: self.strokes.len(),
            max_strokes: self.max_strokes(),
            worth: self.worth(),
            guessers: self.guessers(),
        }
    }

    fn attachments(&self) -> Vec<Attachment> {
        vec![Attachment::of(&self.strokes)]
    }

    fn reveal(&self, note: &Note) -> Reveal<Moment> {
        let picture = Attachment::of(&self.upright());
        let moment = Moment {
            subject: note.subject.clone(),
            picture: picture.clone(),
            namer: self.namer(),
            strokes: self.strokes_shown,
        };
        let mut reveal = Reveal::default();
        reveal.add_naming(DRAWING_MS, moment, vec![picture]);
        reveal
    }

    fn highlight(&self) -> Option<Highlight> {
        self.namer().filter(|_| !self.strokes.is_empty())?;
        let feat = Feat::Drawing { subject: self.subject().to_owned(), strokes: self.upright() };
        // On the scale of an auction, where half of all the coins is very good.
        Some(Highlight { seat: self.artist(), merit: 5 * self.worth().unsigned_abs(), feat })
    }

    fn bot(view: &View, _: &dyn Content, rng: &mut Rng) -> Option<Move> {
        Some(match view.step {
            Step::Peek => Move::Seen,
            Step::Draw if view.strokes < view.max_strokes && !rng.one_in(5) => Move::Draw(scribble(rng)),
            Step::Draw => Move::Stop,
            Step::Who | Step::Over { .. } => {
                Move::NamedBy(rng.pick(&view.guessers).copied().filter(|_| !rng.one_in(4)))
            }
        })
    }

    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, from_round: usize) -> bool {
        self.dealing.scramble_from(from_round)
    }
}

impl Sketch {
    fn artist(&self) -> Seat {
        self.circle.seat_on_turn(self.number)
    }

    fn guessers(&self) -> Vec<Seat> {
        self.circle.seats().filter(|seat| *seat != self.artist()).collect()
    }

    fn namer(&self) -> Option<Seat> {
        if let Step::Over { namer } = self.step { namer } else { None }
    }

    fn subject(&self) -> &str {
        &self.dealing.hands[0][self.number].text
    }

    fn max_strokes(&self) -> usize {
        STROKES_FOR_EACH_SET * self.options.strokes
    }

    fn worth(&self) -> i32 {
        let spare = self.max_strokes() + 1 - self.strokes_shown.max(1);
        FOR_ONE_STROKE * spare as i32 / self.max_strokes() as i32
    }

    /// As its artist saw it.
    fn upright(&self) -> Vec<Stroke> {
        let quarter_turns = if self.is_turned { self.circle.edge_of(self.artist()) as usize } else { 0 };
        let mut strokes = self.strokes.clone();
        for point in strokes.iter_mut().flat_map(|stroke| &mut stroke.points) {
            *point = (0..quarter_turns).fold(*point, |Point(x, y, pressure), _| Point(y, CANVAS - x, pressure));
        }
        strokes
    }
}
