//! A hand's points, and the game's awards.

use parlour_core::engine::{Award, Phrase, Recap, Seat, best_seats, pairs, placings_by_score, to_json, yes_or_no};
use serde::{Deserialize, Serialize};

use super::board::Opening;
use super::hand::{Discarded, Hand};
use super::tile::{Okey, Tile};
use super::{FINE, Okey101};
use crate::text;

const NOT_OPENED: i32 = 202;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finish {
    pub winner: Seat,
    pub with_okey: bool,
    pub by_pairs: bool,
    /// The whole hand at once, with nobody open.
    pub at_once: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Line {
    pub opening: Option<Opening>,
    pub left: Vec<Tile>,
    pub points: i32,
    pub fines: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HandResult {
    pub okey: Okey,
    /// `None` when the stock ran out.
    pub finish: Option<Finish>,
    /// By seat.
    pub lines: Vec<Line>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Sheet {
    pub partners: bool,
    pub hands: Vec<HandResult>,
}

impl Line {
    pub fn total(&self) -> i32 {
        self.points + self.fines
    }
}

impl Sheet {
    fn is_with(&self, seat: Seat, other: Seat) -> bool {
        seat == other || (self.partners && seat.0 % 2 == other.0 % 2)
    }

    /// Partners' scores add up.
    pub fn total(&self, seat: Seat) -> i32 {
        let lines = self.hands.iter().flat_map(|hand| Seat::all(hand.lines.len()).zip(&hand.lines));
        lines.filter(|(other, _)| self.is_with(seat, *other)).map(|(_, line)| line.total()).sum()
    }

    pub(super) fn enter(&mut self, hand: &Hand, last: &Discarded) {
        let board = &hand.board;
        let okey = hand.board.okey();
        let finish = hand.racks[hand.seat.index()].is_empty().then(|| Finish {
            winner: hand.seat,
            with_okey: okey.is(last.tile),
            by_pairs: matches!(board.opening(hand.seat), Some(Opening::Pairs(_))),
            at_once: last.from_nothing,
        });
        let doublings =
            finish.map_or(0, |finish| u8::from(finish.with_okey) + u8::from(finish.by_pairs || finish.at_once));
        let factor = 1 << doublings;
        let is_at_once = finish.is_some_and(|finish| finish.at_once);
        let line = |seat: Seat| {
            let opening = board.opening(seat);
            let mut left = hand.racks[seat.index()].clone();
            left.sort_unstable();
            let sum = okey.sum(&left) as i32;
            let okeys = left.iter().filter(|tile| okey.is(**tile)).count() as i32;
            let (points, fined_okeys) = match (finish.map(|finish| finish.winner), opening) {
                (Some(winner), _) if winner == seat => (-101 * factor, 0),
                (Some(winner), _) if self.is_with(seat, winner) => (0, 0),
                (_, Some(Opening::Points(_))) => (sum * factor, okeys),
                (_, Some(Opening::Pairs(_))) => (2 * sum * factor, okeys),
                (_, None) => (NOT_OPENED * if is_at_once { factor } else { factor.min(2) }, 0),
            };
            Line { opening, left, points, fines: hand.fines[seat.index()] + FINE * fined_okeys }
        };
        let lines = Seat::all(hand.racks.len()).map(line).collect();
        self.hands.push(HandResult { okey, finish, lines });
    }
}

impl Okey101 {
    pub(super) fn summed_up(&self) -> Recap {
        let hands = &self.sheet.hands;
        let seats = || Seat::all(self.hand.racks.len());
        let lines = |seat: Seat| hands.iter().map(move |hand| &hand.lines[seat.index()]);
        let finishes =
            |seat: Seat| hands.iter().filter_map(|hand| hand.finish).filter(move |finish| finish.winner == seat);
        let most = |count: &dyn Fn(Seat) -> usize| best_seats(seats().map(count));
        let opened_with =
            |line: &Line| if let Some(Opening::Points(points)) = line.opening { points as usize } else { 0 };
        let awards = [
            Award::earned(text::AWARD_CLOSER, "flag", most(&|seat| finishes(seat).count())),
            Award::earned(text::AWARD_OPENER, "gem", most(&|seat| lines(seat).map(opened_with).max().unwrap_or(0))),
            Award::earned(
                text::AWARD_FLOURISH,
                "sparkles",
                most(&|seat| finishes(seat).filter(|finish| finish.with_okey).count()),
            ),
            Award::earned(
                text::AWARD_FINED,
                "banknote",
                most(&|seat| lines(seat).map(|line| line.fines as usize).sum()),
            ),
        ];
        let merits: Vec<i32> = seats().map(|seat| -self.sheet.total(seat)).collect();
        let mut placings = placings_by_score(&merits, |seat| pairs(&[("won", &finishes(seat).count())]));
        placings.iter_mut().for_each(|placing| placing.score = -placing.score);
        Recap {
            summary: Phrase::new(text::SUMMARY).with(placings.first().map_or(0, |placing| placing.score)),
            placings,
            awards: awards.into_iter().flatten().collect(),
            search_words: Vec::new(),
            filters: pairs(&[("hands", &hands.len()), ("partners", &yes_or_no(self.sheet.partners))]),
            detail: to_json(&self.sheet),
        }
    }
}
