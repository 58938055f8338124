//! Out-loud forms: one device lies in the middle and referees, and people talk.
//!
//! A game says how one round goes. [`Refereed`] adds the opening, the rounds, undo, the scores and the recap.

mod circle;
mod recap;
mod referee;

use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

pub use self::circle::{Circle, Edge, Sides, TEAM_NAMES};
pub use self::recap::{Account, Note};
pub use self::referee::{Around, Call, Middle, Refereed, Told};
use super::{
    Answer, Attachment, Content, GameCard, Highlight, Limit, Mask, Query, Refusal, Reveal, Rng, Seat, Settings, Setup,
};

/// A part of a round.
#[derive(Clone, Debug, Default)]
pub struct Stretch {
    pub limit: Option<Limit>,
    /// The clock is slower if one of them has extra time.
    pub on_turn: Vec<Seat>,
    /// This seat alone is shown a secret, and it alone may move.
    pub keeper: Option<Seat>,
    pub is_stopped: bool,
    pub hides_clock: bool,
}

impl Stretch {
    pub fn timed(ms: u32, on_turn: Vec<Seat>) -> Self {
        Self { limit: Some(Limit::Thinking { ms }), on_turn, ..Self::default() }
    }

    #[must_use]
    pub fn kept_by(self, keeper: Seat) -> Self {
        Self { keeper: Some(keeper), ..self }
    }
}

/// What a move was.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effect {
    /// Such as a stroke, which its maker can take back. Nothing before it can be undone.
    Quiet,
    /// It can be undone, and the clock runs on.
    Tap,
    /// It can be undone, and starts a new clock.
    Turn,
}

pub trait OutLoud: Clone + Debug + 'static {
    const CARD: &'static GameCard;
    /// How long a round is on show before anybody may move.
    const LEAD_IN_MS: u32;
    type Move: Serialize + DeserializeOwned;
    type View: Serialize + DeserializeOwned;
    type Moment: Serialize + DeserializeOwned;

    fn circle(settings: &Settings, people: usize) -> Circle;

    fn rounds(settings: &Settings, circle: Circle) -> usize;

    /// What a round usually takes, with its reveal.
    fn round_seconds(settings: &Settings, circle: Circle) -> u32;

    fn start(setup: Setup, circle: Circle, rounds: usize) -> Self;

    fn needs(&self) -> Option<Query>;

    fn documents(&self) -> Vec<String> {
        Vec::new()
    }

    fn study(&self, _content: &dyn Content) -> Option<String> {
        None
    }

    fn learn(&mut self, answer: Answer) -> Result<Effect, Refusal>;

    /// Called once all is dealt.
    fn begin(&mut self, round: usize);

    fn stretch(&self) -> Stretch;

    /// A refusal must change nothing.
    fn play(&mut self, made: Self::Move, elapsed_ms: u32) -> Result<Effect, Refusal>;

    /// The stretch's time is up, or the host has skipped it.
    fn run_out(&mut self);

    /// `Some` once the round is over. `totals` are those before it, by side.
    fn outcome(&self, totals: &[i32]) -> Option<Note>;

    fn view(&self, is_keeper: bool) -> Self::View;

    fn mask_view(_view: &mut Self::View, _mask: Mask) {}

    fn attachments(&self) -> Vec<Attachment> {
        Vec::new()
    }

    /// Without the scores.
    fn reveal(&self, note: &Note) -> Reveal<Self::Moment>;

    /// The best of the round that has just ended.
    fn highlight(&self) -> Option<Highlight> {
        None
    }

    fn bot(view: &Self::View, content: &dyn Content, rng: &mut Rng) -> Option<Self::Move>;

    /// Changes the secrets of the rounds from this one on, and says whether there were any.
    #[cfg(not(target_family = "wasm"))]
    fn scramble(&mut self, from_round: usize) -> bool;
}
