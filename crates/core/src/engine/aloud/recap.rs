use serde::{Deserialize, Serialize};

use super::{Circle, Sides, TEAM_NAMES};
use crate::engine::{Award, Phrase, Placing, Recap, Seat, best_seats, pairs, rank_by, to_json};
use crate::text;

/// What is kept of one round.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    pub subject: String,
    /// Such as the answer.
    pub aside: String,
    /// By side.
    pub gains: Vec<i32>,
}

/// The detail of an out-loud game's recap.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Account {
    pub circle: Circle,
    pub rounds: Vec<Note>,
}

impl Account {
    /// By side.
    pub fn totals(&self) -> Vec<i32> {
        (0..self.circle.side_count()).map(|side| self.rounds.iter().map(|note| note.gains[side]).sum()).collect()
    }

    pub(super) fn recap(&self) -> Recap {
        let circle = self.circle;
        let totals = self.totals();
        let ranks = rank_by(&totals);
        let placing = |seat: Seat| {
            let side = circle.side_of(seat).index();
            let (rank, filters) = match circle.sides {
                Sides::Each => (ranks[side], Vec::new()),
                Sides::Teams(_) => (ranks[side], pairs(&[(Placing::TEAM, &TEAM_NAMES[side])])),
                Sides::Together => (1, Vec::new()),
            };
            Placing { seat, rank, score: totals[side], filters }
        };
        let mut placings: Vec<Placing> = circle.seats().map(placing).collect();
        placings.sort_unstable_by_key(|placing| (placing.rank, placing.seat));
        let recap = Recap {
            placings,
            awards: self.best_round().into_iter().collect(),
            summary: Phrase::new(text::ALOUD_SUMMARY).with(self.rounds.len()),
            search_words: self.rounds.iter().flat_map(|note| [note.subject.clone(), note.aside.clone()]).collect(),
            filters: Vec::new(),
            detail: to_json(self),
        };
        match (circle.sides, &totals[..]) {
            (Sides::Together, [score, par]) => {
                let summary = Phrase::new(text::ALOUD_AGAINST_PAR).with(score).with(par);
                Recap { summary, ..recap }.played_together(score >= par)
            }
            _ => recap,
        }
    }

    fn best_round(&self) -> Option<Award> {
        let best = |seat: Seat| self.rounds.iter().map(|note| note.gains[self.circle.side_of(seat).index()]).max();
        Award::earned(
            text::AWARD_BEST_ROUND,
            "star",
            best_seats(self.circle.seats().map(|seat| best(seat).unwrap_or(0))),
        )
    }
}
