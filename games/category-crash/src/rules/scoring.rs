//! A round's points, and the game's awards.

use parlour_core::engine::text::upper;
use parlour_core::engine::{Award, Language, Mask, Phrase, Recap, Seat, best_seats, pairs, placings_by_score, to_json};
use serde::{Deserialize, Serialize};

use super::{Card, CategoryCrash, starts_with};
use crate::text;

const GOOD_CRASH: i32 = 2;
const FAILED_CRASH: i32 = -1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Fate {
    Unique,
    Shared,
    Crashed,
    WrongLetter,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Judged {
    pub text: String,
    pub fate: Fate,
    pub authors: Vec<Seat>,
    pub crashers: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    pub letter: char,
    pub categories: Vec<(String, Vec<Judged>)>,
    /// By seat: all that the round paid, and how much of that came from crashing.
    pub points: Vec<(i32, i32)>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub language: Language,
    pub rounds: Vec<RoundResult>,
}

impl Fate {
    pub fn name(self) -> &'static str {
        ["unique", "shared", "crashed", "wrong-letter"][self as usize]
    }

    pub fn points(self) -> i32 {
        [10, 5, 0, 0][self as usize]
    }
}

impl RoundResult {
    pub fn answers(&self) -> impl Iterator<Item = &Judged> {
        self.categories.iter().flat_map(|(_, answers)| answers)
    }

    pub(super) fn mask(&mut self, mask: Mask) {
        self.categories.iter_mut().flat_map(|(_, answers)| answers).for_each(|answer| mask(&mut answer.text));
    }
}

impl CategoryCrash {
    pub(super) fn judge_round(&self) -> RoundResult {
        let round = &self.rounds[self.flow.round];
        let judge = |card: &Card, category: &[Card]| {
            let fate = match card {
                Card { has_letter: false, .. } => Fate::WrongLetter,
                _ if card.agreed_aloud || card.crashers.len() >= self.threshold(card.authors.len()) => Fate::Crashed,
                _ if card.is_shared(category) => Fate::Shared,
                _ => Fate::Unique,
            };
            Judged { text: card.text(), fate, authors: card.authors.clone(), crashers: card.crashers.clone() }
        };
        let categories = round
            .categories
            .iter()
            .zip(&round.cards)
            .map(|(name, cards)| (name.clone(), cards.iter().map(|card| judge(card, cards)).collect()));
        let mut result = RoundResult { letter: round.letter, categories: categories.collect(), points: Vec::new() };
        let points = |seat: Seat| {
            let written: i32 = result
                .answers()
                .filter(|answer| answer.authors.contains(&seat))
                .map(|answer| answer.fate.points())
                .sum();
            let challenged = result.answers().filter(|answer| answer.crashers.contains(&seat));
            let crashing: i32 =
                challenged.map(|answer| if answer.fate == Fate::Crashed { GOOD_CRASH } else { FAILED_CRASH }).sum();
            (written + crashing, crashing)
        };
        result.points = Seat::all(self.flow.seat_count()).map(points).collect();
        result
    }

    pub(super) fn totals(&self) -> Vec<i32> {
        (0..self.flow.seat_count())
            .map(|seat| self.results.iter().filter_map(|round| round.points.get(seat)).map(|(points, _)| points).sum())
            .collect()
    }

    pub(super) fn summed_up(&self) -> Recap {
        let seats = || Seat::all(self.flow.seat_count());
        let answers = || self.results.iter().flat_map(RoundResult::answers);
        let count = |seat: Seat, fate: Fate, of: fn(&Judged) -> &Vec<Seat>| {
            answers().filter(|answer| answer.fate == fate && of(answer).contains(&seat)).count()
        };
        let most = |fate, of| best_seats(seats().map(|seat| count(seat, fate, of)));
        // Full of answers with the right letter.
        let full_sheets = || {
            self.rounds.iter().flat_map(|round| {
                let has_letter = |answer: &String| starts_with(answer, round.letter, self.options.language);
                round.sheets.iter().filter(move |sheet| sheet.answers.iter().all(has_letter))
            })
        };
        let quickest = full_sheets().filter_map(|sheet| sheet.locked_ms).min();
        let was_quickest = |seat: &Seat| {
            quickest.is_some() && full_sheets().any(|sheet| sheet.seat == *seat && sheet.locked_ms == quickest)
        };
        let scored_all = |seat: &Seat| {
            self.results.iter().any(|round| {
                round.answers().filter(|answer| answer.fate.points() > 0 && answer.authors.contains(seat)).count()
                    == round.categories.len()
            })
        };
        let awards = [
            Award::earned(text::AWARD_SNOWFLAKE, "snowflake", most(Fate::Unique, |answer| &answer.authors)),
            Award::earned(text::AWARD_SPEED_DEMON, "zap", seats().filter(was_quickest).collect()),
            Award::earned(text::AWARD_DUMMY, "car", most(Fate::Crashed, |answer| &answer.authors)),
            Award::earned(text::AWARD_VIGILANTE, "shield-alert", most(Fate::Crashed, |answer| &answer.crashers)),
            Award::earned(text::AWARD_FULL_HOUSE, "check-check", seats().filter(scored_all).collect()),
        ];
        let letters: Vec<String> =
            self.results.iter().map(|round| upper(&round.letter.to_string(), self.options.language)).collect();
        let categories = self.rounds.iter().flat_map(|round| &round.categories);
        Recap {
            placings: placings_by_score(&self.totals(), |seat| {
                pairs(&[("crashes", &count(seat, Fate::Crashed, |answer| &answer.authors))])
            }),
            awards: awards.into_iter().flatten().collect(),
            summary: Phrase::new(text::SUMMARY).with(letters.join(", ")).with(letters.len()),
            search_words: categories.chain(answers().map(|answer| &answer.text)).cloned().collect(),
            filters: letters.iter().flat_map(|letter| pairs(&[("letter", letter)])).collect(),
            detail: to_json(&Detail { language: self.options.language, rounds: self.results.clone() }),
        }
    }
}
