//! The wrong options fall one by one, until two are left.

use parlour_core::engine::{Gain, Reveal, Seat};
use serde::{Deserialize, Serialize};

use super::{FactOrFriction, Outcome, Question};

const ASKED_MS: u32 = 900;
const UNCHOSEN_MS: u32 = 900;
const CHOSEN_MS: u32 = 1700;
const BREATH_MS: u32 = 1600;
const ANSWER_MS: u32 = 2400;
/// The answer stays this much longer for each letter of its explanation.
const READING_MS: u32 = 40;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    Asked(Question),
    Wrong(Backing),
    /// With what each stands to win or lose.
    LastTwo(Vec<Backing>),
    Answer {
        right: Backing,
        wrong: Backing,
        explanation: String,
        source: String,
        is_own: bool,
    },
}

/// An option, and those who chose it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Backing {
    pub option: u8,
    pub backers: Vec<Gain>,
}

impl FactOrFriction {
    pub(super) fn staged(&self) -> Option<Reveal<Moment>> {
        let result = self.results.last()?;
        let explanation = self.rounds.get(self.flow.round)?.explanation.clone();
        let backing = |option: u8, points: fn(&Outcome) -> i32| {
            let choosers = result.outcomes.iter().filter(|outcome| outcome.option == Some(option));
            Backing { option, backers: choosers.map(|own| Gain { seat: own.seat, points: points(own) }).collect() }
        };
        let settled = |option: u8| backing(option, |outcome| outcome.change);
        let options = 0..result.question.options.len() as u8;
        let mut falling: Vec<Backing> = options.filter(|option| *option != result.right).map(settled).collect();
        falling.sort_unstable_by_key(|fall| (fall.backers.len(), fall.option));
        let wrong = falling.pop()?;

        let mut reveal = Reveal::default();
        reveal.add(ASKED_MS, Moment::Asked(result.question.clone()));
        for fall in falling {
            reveal.add(if fall.backers.is_empty() { UNCHOSEN_MS } else { CHOSEN_MS }, Moment::Wrong(fall));
        }
        let last_two = [wrong.option.min(result.right), wrong.option.max(result.right)];
        let staked = last_two.map(|option| backing(option, |outcome| outcome.stake.cast_signed()));
        reveal.add(BREATH_MS, Moment::LastTwo(staked.into()));
        let reading_ms = READING_MS * explanation.chars().count() as u32;
        let right = settled(result.right);
        let answer = Moment::Answer { right, wrong, explanation, source: result.source.clone(), is_own: result.is_own };
        reveal.add(ANSWER_MS + reading_ms, answer);

        let change = |seat: Seat| result.outcomes.iter().find(|own| own.seat == seat).map_or(0, |own| own.change);
        let gains = Seat::all(self.flow.seat_count()).map(change).collect();
        Some(reveal.with_scores(gains, self.totals(), self.flow.is_last()))
    }
}
