//! What each vote pays, and the awards.

use parlour_core::engine::{Award, Language, Mask, Phrase, Recap, Seat, best_seats, pairs, placings_by_score, to_json};
use serde::{Deserialize, Serialize};

use super::TallTales;
use super::bout::{Bout, Making, Prompt};
use super::schedule::Kind;
use super::wording::NAME;
use crate::text;

const DUEL_POT: i32 = 1000;
/// For each player, so that a vote is worth as much in any room.
const FINALE_POT_EACH: i32 = 500;
const SWEEP_BONUS: i32 = 250;
/// One vote alone is no sweep.
const FEWEST_TO_SWEEP: usize = 2;
pub const TRUTH_POINTS: i32 = 500;
const FOOLING_POINTS: i32 = 250;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Author {
    pub seat: Seat,
    pub making: Making,
    pub points: i32,
}

/// A choice once the votes are in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Outcome {
    pub text: String,
    pub authors: Vec<Author>,
    pub voters: Vec<Seat>,
    /// With the audience's, and raised hands.
    pub votes: usize,
    pub percent: usize,
    pub is_sweep: bool,
    pub is_truth: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Verdict {
    pub round: usize,
    pub prompt: Prompt,
    pub outcomes: Vec<Outcome>,
    /// Where a fact is from, and whether that is the title of a Wikipedia article.
    pub source: String,
    pub is_from_wikipedia: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub language: Language,
    pub verdicts: Vec<Verdict>,
}

impl Bout {
    pub fn verdict(&self, seat_count: usize) -> Verdict {
        let voters = |place: usize| self.votes.iter().filter(move |(_, voted)| *voted == place).map(|(seat, _)| *seat);
        let count = |place: usize| {
            let cheers = self.audience.iter().filter(|(_, voted)| *voted == place).count();
            voters(place).count() + cheers + usize::from(self.choices[place].hands)
        };
        let all_votes: usize = (0..self.choices.len()).map(count).sum();
        let kind = self.prompt.kind;
        let outcome = |place: usize| {
            let choice = &self.choices[place];
            let votes = count(place);
            // Its own authors have to vote for another.
            let own_votes = self.votes.iter().filter(|(voter, _)| choice.is_by(*voter)).count();
            let excused = if choice.hands > 0 && kind == Kind::Finale { choice.authors.len() } else { own_votes };
            let is_sweep = kind != Kind::Bluff
                && votes >= FEWEST_TO_SWEEP
                && votes + excused >= all_votes
                && 2 * votes > all_votes;
            let share_of = |pot: i32| (pot * votes as i32).checked_div(all_votes as i32);
            let won = match kind {
                Kind::Punchline => share_of(DUEL_POT).unwrap_or(DUEL_POT / 2),
                Kind::Finale if self.choices.len() == 1 => {
                    FINALE_POT_EACH * seat_count as i32 / choice.authors.len().max(1) as i32
                }
                Kind::Finale => share_of(FINALE_POT_EACH * seat_count as i32).unwrap_or(0),
                Kind::Bluff => FOOLING_POINTS * votes as i32,
            } + SWEEP_BONUS * i32::from(is_sweep);
            let author = |(seat, making): &(Seat, Making)| {
                let points = match making {
                    Making::Own => won,
                    Making::ReadyMade => won / 2,
                    Making::Missed => 0,
                };
                Author { seat: *seat, making: *making, points }
            };
            Outcome {
                text: choice.text.clone(),
                authors: choice.authors.iter().map(author).collect(),
                voters: voters(place).collect(),
                votes,
                percent: (100 * votes + all_votes / 2).checked_div(all_votes).unwrap_or(0),
                is_sweep,
                is_truth: choice.is_truth,
            }
        };
        Verdict {
            round: self.round,
            prompt: self.prompt.clone(),
            outcomes: (0..self.choices.len()).map(outcome).collect(),
            source: self.fact.as_ref().map(|fact| fact.source.clone()).unwrap_or_default(),
            is_from_wikipedia: self.fact.as_ref().is_some_and(|fact| fact.is_built_in),
        }
    }
}

impl Outcome {
    fn is_by(&self, seat: Seat) -> bool {
        self.authors.iter().any(|author| author.seat == seat && author.making == Making::Own)
    }
}

impl Verdict {
    pub fn points(&self, seat: Seat) -> i32 {
        let authors = self.outcomes.iter().flat_map(|outcome| &outcome.authors);
        let has_found = self.outcomes.iter().any(|outcome| outcome.is_truth && outcome.voters.contains(&seat));
        let written: i32 = authors.filter(|author| author.seat == seat).map(|author| author.points).sum();
        written + TRUTH_POINTS * i32::from(has_found)
    }

    pub fn mask(&mut self, mask: Mask) {
        self.outcomes.iter_mut().for_each(|outcome| mask(&mut outcome.text));
    }
}

impl TallTales {
    /// By seat, from the rounds that `counts`.
    pub(super) fn points_in(&self, counts: impl Fn(usize) -> bool) -> Vec<i32> {
        let verdicts = || self.verdicts.iter().filter(|verdict| counts(verdict.round));
        Seat::all(self.seat_count).map(|seat| verdicts().map(|verdict| verdict.points(seat)).sum()).collect()
    }

    pub(super) fn summed_up(&self) -> Recap {
        let outcomes = |is_bluff: bool| {
            let verdicts = self.verdicts.iter().filter(move |verdict| (verdict.prompt.kind == Kind::Bluff) == is_bluff);
            verdicts.flat_map(|verdict| &verdict.outcomes)
        };
        let votes_for = |seat: Seat, is_bluff| -> usize {
            outcomes(is_bluff).filter(|outcome| outcome.is_by(seat)).map(|outcome| outcome.votes).sum()
        };
        let picked = |seat: Seat, is_truth| {
            outcomes(true).filter(|outcome| outcome.is_truth == is_truth && outcome.voters.contains(&seat)).count()
        };
        let most = |merit: &dyn Fn(Seat) -> usize| best_seats(Seat::all(self.seat_count).map(merit));
        let awards = [
            Award::earned(text::AWARD_COMIC, "laugh", most(&|seat| votes_for(seat, false))),
            Award::earned(text::AWARD_LIAR, "drama", most(&|seat| votes_for(seat, true))),
            Award::earned(text::AWARD_SLEUTH, "lightbulb", most(&|seat| picked(seat, true))),
            Award::earned(text::AWARD_TRUSTING, "fish", most(&|seat| picked(seat, false))),
        ];
        let sweeps = |seat: Seat| outcomes(false).filter(|outcome| outcome.is_sweep && outcome.is_by(seat)).count();
        let filters = |seat: Seat| pairs(&[("sweeps", &sweeps(seat)), ("fooled", &votes_for(seat, true))]);
        let written = || outcomes(false).chain(outcomes(true)).filter(|outcome| !outcome.authors.is_empty());
        let best = written().max_by_key(|outcome| outcome.authors.iter().map(|author| author.points).max());
        let prompts = self.verdicts.iter().map(|verdict| verdict.prompt.text.replace(NAME, ""));
        Recap {
            placings: placings_by_score(&self.points_in(|_| true), filters),
            awards: awards.into_iter().flatten().collect(),
            summary: best.map_or(text::SUMMARY_SILENT.into(), |best| Phrase::new(text::SUMMARY).with(&best.text)),
            search_words: prompts.chain(written().map(|outcome| outcome.text.clone())).collect(),
            filters: pairs(&[("mix", &self.mix.name())]),
            detail: to_json(&Detail { language: self.language, verdicts: self.verdicts.clone() }),
        }
    }
}
