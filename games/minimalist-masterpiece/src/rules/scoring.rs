//! What an auction pays, and the awards.

use std::ops::RangeInclusive;

use parlour_core::engine::{
    Award, Language, Phrase, Recap, Seat, best_seats, pairs, placings_by_score, rank_by, to_json, yes_or_no,
};
use serde::{Deserialize, Serialize};

use super::{MinimalistMasterpiece, Stroke, Work};
use crate::text;

const BY_RANK: [i32; 3] = [500, 350, 250];
const TAKING_PART: i32 = 100;
const COINS_A_POINT: i32 = 10;
const FEW_STROKES: RangeInclusive<usize> = 1..=3;
/// A recap travels in one message and is kept for good, so a game with more points than this has its strokes thinned.
const POINTS_KEPT: usize = 24_000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sale {
    pub artist: Seat,
    pub rank: u8,
    /// By seat.
    pub bids: Vec<i32>,
}

/// One seat's points from one round.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Takings {
    pub art: i32,
    pub investment: i32,
    /// Zero or less.
    pub unspent: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoundResult {
    pub prompt: String,
    /// In the gallery's order.
    pub sales: Vec<Sale>,
    pub takings: Vec<Takings>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Detail {
    pub language: Language,
    /// Each round, with the drawing of each of its sales.
    pub rounds: Vec<(RoundResult, Vec<Vec<Stroke>>)>,
}

impl Sale {
    pub fn value(&self) -> i32 {
        self.bids.iter().sum()
    }

    pub fn is_top(&self) -> bool {
        self.rank == 1 && self.value() > 0
    }
}

impl Takings {
    pub fn total(self) -> i32 {
        self.art + self.investment + self.unspent
    }
}

impl MinimalistMasterpiece {
    pub(super) fn sell(&self) -> RoundResult {
        let works = &self.works[self.flow.round];
        let ranks = rank_by(&works.iter().map(|work| work.bids.iter().sum()).collect::<Vec<_>>());
        let sales: Vec<Sale> = works
            .iter()
            .zip(ranks)
            .map(|(work, rank)| Sale { artist: work.artist, rank, bids: work.bids.clone() })
            .collect();
        let tops = || sales.iter().filter(|sale| sale.is_top());
        let backing: i32 = tops().map(Sale::value).sum();
        let takings = |seat: Seat| {
            let own = sales.iter().find(|sale| sale.artist == seat && sale.value() > 0);
            let share: i32 = tops().map(|sale| sale.bids[seat.index()]).sum();
            Takings {
                art: own.and_then(|sale| BY_RANK.get(usize::from(sale.rank) - 1)).copied().unwrap_or(TAKING_PART),
                investment: (self.options.bonus * share).checked_div(backing).unwrap_or(0),
                unspent: -(self.coins_left(seat) / COINS_A_POINT),
            }
        };
        let takings = Seat::all(self.flow.seat_count()).map(takings).collect();
        RoundResult { prompt: self.prompt(self.flow.round).unwrap_or_default(), sales, takings }
    }

    pub(super) fn totals(&self) -> Vec<i32> {
        (0..self.flow.seat_count())
            .map(|seat| self.results.iter().map(|round| round.takings[seat].total()).sum())
            .collect()
    }

    fn detail(&self) -> Detail {
        let strokes = self.works.iter().flatten().flat_map(|work| &work.strokes);
        let one_in = strokes.map(|stroke| stroke.points.len()).sum::<usize>().div_ceil(POINTS_KEPT);
        let kept = |work: &Work| {
            let mut strokes = work.strokes.clone();
            strokes.iter_mut().for_each(|stroke| stroke.thin(one_in));
            strokes
        };
        let drawings = self.works.iter().map(|works| works.iter().map(kept).collect());
        Detail { language: self.options.language, rounds: self.results.iter().cloned().zip(drawings).collect() }
    }

    pub(super) fn summed_up(&self) -> Recap {
        let sales = || self.results.iter().flat_map(|round| &round.sales).zip(self.works.iter().flatten());
        let most = |merit: &dyn Fn(Seat) -> i32| best_seats(Seat::all(self.flow.seat_count()).map(merit));
        let best_work = |seat: Seat, merit: fn(&Sale, &Work) -> i32| {
            sales().filter(|(sale, _)| sale.artist == seat).map(|(sale, work)| merit(sale, work)).max().unwrap_or(0)
        };
        let bidders = |sale: &Sale, _: &Work| sale.bids.iter().filter(|bid| **bid > 0).count() as i32;
        let if_spare =
            |sale: &Sale, work: &Work| if FEW_STROKES.contains(&work.strokes.len()) { sale.value() } else { 0 };
        let awards = [
            Award::earned(text::AWARD_MASTER, "crown", most(&|seat| best_work(seat, |sale, _| sale.value()))),
            Award::earned(
                text::AWARD_PATRON,
                "banknote",
                most(&|seat| sales().map(|(sale, _)| sale.bids[seat.index()]).sum()),
            ),
            Award::earned(text::AWARD_ONE_STROKE, "star", most(&|seat| best_work(seat, if_spare))),
            Award::earned(text::AWARD_GEM, "gem", most(&|seat| best_work(seat, bidders))),
            Award::earned(
                text::AWARD_INVESTOR,
                "trending-up",
                most(&|seat| self.results.iter().map(|round| round.takings[seat.index()].investment).sum()),
            ),
        ];
        let prompts: Vec<String> = self.results.iter().map(|round| round.prompt.clone()).collect();
        let filters = |seat: Seat| {
            pairs(&[
                ("won", &yes_or_no(best_work(seat, |sale, _| sale.is_top().into()) > 0)),
                ("bidders", &best_work(seat, bidders)),
            ])
        };
        Recap {
            placings: placings_by_score(&self.totals(), filters),
            awards: awards.into_iter().flatten().collect(),
            summary: Phrase::new(text::SUMMARY).with(prompts.join(" · ")),
            search_words: prompts,
            filters: Vec::new(),
            detail: to_json(&self.detail()),
        }
    }
}
