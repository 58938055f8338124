//! A round's points, and the game's awards.

use parlour_core::engine::{Award, Phrase, Recap, Seat, best_seats, pairs, placings_by_score, to_json, yes_or_no};
use serde::{Deserialize, Serialize};

use super::{EmojiCinema, Film, Guess, UNSENT_MS, Verdict};
use crate::text;

pub(super) const BY_PLACE: [i32; 2] = [300, 150];
const LATER: i32 = 75;
const PRODUCER: i32 = 100;
pub(super) const A_SECOND_LEFT: i32 = 10;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    pub producer: Seat,
    pub film: Film,
    pub emoji: Vec<String>,
    /// Earliest first.
    pub guesses: Vec<Guess>,
    /// The producer left, and nobody scored.
    pub skipped: bool,
    /// By seat.
    pub points: Vec<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub rounds: Vec<RoundResult>,
}

impl RoundResult {
    pub fn right(&self) -> impl Iterator<Item = &Guess> {
        self.guesses.iter().filter(|guess| !self.skipped && guess.verdict == Verdict::Right)
    }

    fn was_spelt_by(&self, seat: Seat) -> bool {
        self.producer == seat && !self.skipped && !self.emoji.is_empty()
    }

    fn was_named_by(&self, seat: Seat) -> bool {
        self.right().any(|guess| guess.seat == seat)
    }
}

impl EmojiCinema {
    pub(super) fn judge_round(&self) -> RoundResult {
        let mut guesses: Vec<Guess> = Vec::new();
        // With longer timers a guess can be sent after the round's set length.
        let sent = self.round.guesses.iter().map(|guess| guess.elapsed_ms).filter(|ms| *ms != UNSENT_MS);
        let closing_ms = sent.map(|ms| ms + 1).fold(self.options.time_ms, u32::max);
        for guess in &self.round.guesses {
            let guess = Guess { elapsed_ms: guess.elapsed_ms.min(closing_ms), ..guess.clone() };
            guesses.insert(guesses.partition_point(|earlier| earlier.elapsed_ms <= guess.elapsed_ms), guess);
        }
        let producer = self.producer();
        let film = self.film().clone();
        let emoji = self.round.emoji.clone();
        let result = RoundResult { producer, film, emoji, guesses, skipped: self.round.skipped, points: Vec::new() };
        let mut points = vec![0; self.seats.len()];
        for guess in result.right() {
            let ahead = result.right().filter(|other| other.elapsed_ms < guess.elapsed_ms).count();
            points[guess.seat.index()] = BY_PLACE.get(ahead).copied().unwrap_or(LATER);
        }
        if let Some(first) = result.right().next() {
            let seconds_left = self.options.time_ms.saturating_sub(first.elapsed_ms) / 1000;
            points[producer.index()] = PRODUCER + A_SECOND_LEFT * seconds_left.cast_signed();
        }
        RoundResult { points, ..result }
    }

    pub(super) fn totals(&self) -> Vec<i32> {
        (0..self.seats.len()).map(|seat| self.results.iter().filter_map(|round| round.points.get(seat)).sum()).collect()
    }

    pub(super) fn summed_up(&self) -> Recap {
        let count = |seat: Seat, each: &dyn Fn(Seat, &RoundResult) -> usize| {
            self.results.iter().map(|round| each(seat, round)).sum::<usize>()
        };
        let most = |each: &dyn Fn(Seat, &RoundResult) -> usize| {
            best_seats(Seat::all(self.seats.len()).map(|seat| count(seat, each)))
        };
        let quickest = self.results.iter().flat_map(RoundResult::right).map(|guess| guess.elapsed_ms).min();
        let is_quickest = |guess: &Guess| Some(guess.elapsed_ms) == quickest;
        let named = |seat: Seat, round: &RoundResult| usize::from(round.was_named_by(seat));
        let in_vain = |seat: Seat, round: &RoundResult| {
            round
                .guesses
                .iter()
                .filter(|guess| guess.seat == seat && guess.verdict == Verdict::Close && !round.was_named_by(seat))
                .count()
        };
        let awards = [
            Award::earned(text::AWARD_BUFF, "film", most(&named)),
            Award::earned(
                text::AWARD_PICASSO,
                "palette",
                most(&|seat, round| usize::from(round.was_spelt_by(seat) && round.right().any(is_quickest))),
            ),
            Award::earned(
                text::AWARD_STUMPER,
                "lock",
                most(&|seat, round| usize::from(round.was_spelt_by(seat) && round.right().count() == 0)),
            ),
            Award::earned(
                text::AWARD_SPEED,
                "zap",
                most(&|seat, round| round.right().filter(|guess| guess.seat == seat && is_quickest(guess)).count()),
            ),
            Award::earned(text::AWARD_CLOSE, "crosshair", most(&in_vain)),
        ];
        let words = |round: &RoundResult| {
            let guesses = round.guesses.iter().map(|guess| guess.text.clone());
            guesses.chain([round.film.title.clone(), round.emoji.concat()]).collect::<Vec<_>>()
        };
        let filters = |seat: Seat| {
            pairs(&[
                ("produced", &yes_or_no(self.producers.contains(&seat))),
                ("guessed", &yes_or_no(count(seat, &named) > 0)),
            ])
        };
        let guessed = self.results.iter().filter(|round| round.right().count() > 0).count();
        Recap {
            placings: placings_by_score(&self.totals(), filters),
            awards: awards.into_iter().flatten().collect(),
            summary: Phrase::new(text::SUMMARY).with(guessed).with(self.results.len()),
            search_words: self.results.iter().flat_map(words).collect(),
            filters: self
                .results
                .iter()
                .filter_map(|round| round.film.level)
                .flat_map(|level| pairs(&[("difficulty", &level.name())]))
                .collect(),
            detail: to_json(&Detail { rounds: self.results.clone() }),
        }
    }
}
