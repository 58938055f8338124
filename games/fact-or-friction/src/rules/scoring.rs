//! A question's points, and the game's awards.

use std::collections::BTreeSet;

use parlour_core::engine::{Award, Level, Phrase, Recap, Seat, best_seats, pairs, placings_by_score, to_json};
use serde::{Deserialize, Serialize};

use super::{FactOrFriction, Question};
use crate::text;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub seat: Seat,
    pub option: Option<u8>,
    /// `None` if time ran out.
    pub elapsed_ms: Option<u32>,
    pub stake: u32,
    pub change: i32,
    pub score_before: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct QuestionResult {
    pub question: Question,
    pub right: u8,
    /// The Wikipedia article that supports the answer, or whatever an own pack names.
    pub source: String,

    pub is_own: bool,
    /// For those who played it.
    pub outcomes: Vec<Outcome>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub questions: Vec<QuestionResult>,
    /// One for each question, unless none had any.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub explanations: Vec<String>,
}

impl QuestionResult {
    pub fn is_right(&self, outcome: &Outcome) -> bool {
        outcome.option == Some(self.right)
    }

    pub fn fastest(&self) -> Vec<Seat> {
        let right = || self.outcomes.iter().filter(|outcome| self.is_right(outcome));
        let best = right().map(|outcome| outcome.elapsed_ms).min();
        right().filter(|outcome| Some(outcome.elapsed_ms) == best).map(|outcome| outcome.seat).collect()
    }
}

impl FactOrFriction {
    fn played_by(&self, seat: Seat) -> impl Iterator<Item = (bool, &Outcome)> {
        self.results.iter().flat_map(move |result| {
            result
                .outcomes
                .iter()
                .filter(move |outcome| outcome.seat == seat)
                .map(|outcome| (result.is_right(outcome), outcome))
        })
    }

    fn explanations(&self) -> Vec<String> {
        let all = || self.rounds.iter().map(|round| round.explanation.clone());
        if all().all(|explanation| explanation.is_empty()) { Vec::new() } else { all().collect() }
    }

    pub(super) fn totals(&self) -> Vec<i32> {
        Seat::all(self.flow.seat_count())
            .map(|seat| self.played_by(seat).map(|(_, outcome)| outcome.change).sum())
            .collect()
    }

    pub(super) fn judge_question(&self) -> QuestionResult {
        let round = &self.rounds[self.flow.round];
        let totals = self.totals();
        let outcome = |seat: Seat| {
            let reply = round.replies.iter().find(|reply| reply.seat == seat);
            let score_before = totals[seat.index()];
            let option = reply.and_then(|reply| reply.option);
            let stake = reply
                .filter(|_| option.is_some())
                .map_or(0, |reply| self.options.pot.stake(round.question.level, reply.elapsed_ms));
            let change = self.options.change(stake, option == Some(round.right), score_before);
            Outcome { seat, option, elapsed_ms: reply.map(|reply| reply.elapsed_ms), stake, change, score_before }
        };
        QuestionResult {
            question: round.question.clone(),
            right: round.right,
            source: round.source.clone(),

            is_own: round.is_own,
            outcomes: self.flow.players().map(outcome).collect(),
        }
    }

    pub(super) fn summed_up(&self) -> Recap {
        let seats = || Seat::all(self.flow.seat_count());
        let right = |seat| self.played_by(seat).filter(|(is_right, _)| *is_right).map(|(_, outcome)| outcome);
        let most = |measure: &dyn Fn(Seat) -> u32| best_seats(seats().map(measure));
        let pot_left = |outcome: &Outcome| self.options.pot.stake(Level::Medium, outcome.elapsed_ms.unwrap_or(0));
        let awards = [
            Award::earned(text::AWARD_SNIPER, "crosshair", most(&|seat| right(seat).map(pot_left).max().unwrap_or(0))),
            Award::earned(
                text::AWARD_BURN,
                "flame",
                most(&|seat| self.played_by(seat).map(|(_, outcome)| outcome.change.min(0).unsigned_abs()).sum()),
            ),
            Award::earned(
                text::AWARD_COOL_HEAD,
                "snowflake",
                most(&|seat| {
                    self.played_by(seat)
                        .filter(|(_, outcome)| outcome.option.is_none() && outcome.elapsed_ms.is_some())
                        .count() as u32
                }),
            ),
            Award::earned(
                text::AWARD_PERFECT,
                "circle-check",
                seats().filter(|seat| right(*seat).count() == self.results.len()).collect(),
            ),
            Award::earned(
                text::AWARD_COMEBACK,
                "trending-up",
                most(&|seat| {
                    right(seat)
                        .filter(|outcome| outcome.score_before < 0)
                        .map(|outcome| outcome.stake)
                        .max()
                        .unwrap_or(0)
                }),
            ),
        ];
        let questions = || self.results.iter().map(|result| &result.question);
        let levels: BTreeSet<&str> = questions().map(|question| question.level.name()).collect();
        Recap {
            placings: placings_by_score(&self.totals(), |seat| pairs(&[("correct", &right(seat).count())])),
            awards: awards.into_iter().flatten().collect(),
            summary: Phrase::new(text::SUMMARY).with(self.results.len()),
            search_words: questions()
                .flat_map(|question| [question.text.clone(), question.category.replace('-', " ")])
                .collect(),
            filters: levels.iter().flat_map(|level| pairs(&[("difficulty", level)])).collect(),
            detail: to_json(&Detail { questions: self.results.clone(), explanations: self.explanations() }),
        }
    }
}
