//! What every game shares: the [`Game`] trait, a [`Match`] with its clocks and log, randomness, settings and text.

pub mod aloud;
pub mod area;
mod attachment;
mod card;
mod clocks;
mod content;
mod dealing;
mod event;
mod game;
mod game_id;
mod highlight;
mod key;
pub mod language;
mod matches;
mod origin;
mod pack_choice;
mod phase;
mod phrase;
mod playhead;
pub mod plurals;
mod recap;
mod reveal;
mod rng;
mod roll_call;
mod rounds;
mod rules;
mod scorecard;
pub mod sealed;
mod seat;
mod second_form;
mod settings;
pub mod shape;
pub mod stroke;
pub mod text;
mod thought;
mod unicode;

pub use attachment::Attachment;
pub use card::{DailyLeg, Form, GameCard, LateJoin, Registry};
pub use clocks::{Clocks, Pace, Timing};
pub use content::{
    Amount, Answer, CellRule, Column, Content, ContentKind, Deal, Difficulty, Entry, FIRST_EDITION, Level, PoolId,
    Query, SECOND_EDITION, Taste,
};
pub use dealing::Dealing;
pub use event::{Event, Logged};
pub use game::{Company, Game, Mask, Setup};
pub use game_id::GameId;
pub use highlight::{Feat, Highlight};
pub use key::{Choice, Key, Value, When};
pub use language::Language;
pub use matches::{Draft, Header, Match};
pub use origin::Origin;
pub use pack_choice::{MAX_PACK_NAME_CHARS, MAX_PACKS_MIXED, PackChoice, PackLabel};
pub use phase::{Awaited, Limit, Phase};
pub use phrase::{Phrase, Refusal, Stem, Text, fill, require};
pub use playhead::{OnShow, Playhead};
pub use recap::{Award, Placing, Recap, best_seats, pairs, placings_by_score, rank_by, yes_or_no};
pub use reveal::{Beat, Cue, Gain, LONGEST_REVEAL_MS, Reveal, Tally, groups};
pub use rng::{Rng, Seed};
pub use roll_call::RollCall;
pub use rounds::{RoundStep, RoundView, Rounds, Timed};
pub use rules::{GameEntry, Rules};
pub use scorecard::{ScoreLine, Scorecard};
pub use seat::{Actor, Seat, SeatInfo, Viewer};
pub use second_form::{SecondForm, Suggestion, Way};
use serde::{Deserialize, Serialize};
pub use settings::{Range, Setting, SettingKind, Settings, Skill};
pub use thought::Thought;

/// Encodes a value for the wire.
pub fn to_wire<T: Serialize>(value: &T) -> Vec<u8> {
    // Encoding into a vector fails only for types of unknown length, which we never send.
    postcard::to_allocvec(value).unwrap_or_default()
}

/// Decodes a value from the wire, ignoring any bytes that a later build appended to it.
pub fn from_wire<'a, T: Deserialize<'a>>(bytes: &'a [u8]) -> Option<T> {
    postcard::from_bytes(bytes).ok()
}

/// Encodes a value for storage.
pub fn to_json<T: Serialize>(value: &T) -> String {
    // Encoding fails only for maps whose keys are not text, which we never store.
    serde_json::to_string(value).unwrap_or_default()
}

/// Decodes a stored value.
pub fn from_json<'a, T: Deserialize<'a>>(text: &'a str) -> Option<T> {
    serde_json::from_str(text).ok()
}
