use parlour_core::engine::{Actor, Language, RoundStep, RoundView, Seat, Viewer};
use serde::{Deserialize, Serialize};

use super::{After, Card, CategoryCrash};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// It names no awaited seat but the viewer's: who is still crashing hints at authors.
    pub flow: RoundView,
    pub language: Language,
    pub letter: Option<char>,
    pub categories: Vec<String>,
    /// How many of the round's players are done with this step, and how many there are.
    pub done: (usize, usize),
    /// What this seat handed in.
    pub own: Option<Vec<String>>,
    pub review: Option<Review>,
    /// For a viewer with no seat, by seat: how many answers each has handed in.
    pub handed: Vec<Option<u8>>,
    pub scores: Vec<i32>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Review {
    /// The categories under review, by their places.
    pub cards: Vec<(u8, Vec<CardView>)>,
    /// `None` where crashes are agreed aloud, and for watchers.
    pub crashes_left: Option<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct CardView {
    pub text: String,
    pub copies: usize,
    pub has_letter: bool,
    pub crashes: usize,
    pub threshold: usize,
    pub is_own: bool,
    pub crashed_by_me: bool,
}

pub(super) fn filled(answers: &[String]) -> u8 {
    answers.iter().filter(|answer| !answer.trim().is_empty()).count() as u8
}

impl CategoryCrash {
    pub(super) fn view_for(&self, viewer: Viewer) -> View {
        let seat = Actor { viewer, host: false }.seat();
        let passed = self.flow.passed;
        let round = self.rounds.get(self.flow.round).filter(|_| self.flow.shows_prompt(viewer));
        let players = self.flow.players().count();
        let card = |card: &Card| CardView {
            text: card.text(),
            copies: card.authors.len(),
            has_letter: card.has_letter,
            crashes: match self.crashes_are_sealed {
                true => usize::from(card.agreed_aloud || seat.is_some_and(|seat| card.crashers.contains(&seat))),
                false => card.crashers.len(),
            },
            threshold: if passed { 1 } else { self.threshold(card.authors.len()) },
            is_own: !passed && seat.is_some_and(|seat| card.authors.contains(&seat)),
            crashed_by_me: card.agreed_aloud || seat.is_some_and(|seat| card.crashers.contains(&seat)),
        };
        let review = match (self.after(), round) {
            (Some(After::Review(part)), Some(round)) => Some(Review {
                cards: part
                    .clone()
                    .map(|category| (category as u8, round.cards[category].iter().map(card).collect()))
                    .collect(),
                crashes_left: seat.filter(|_| !passed).map(|seat| self.crashes_left(seat, part)),
            }),
            _ => None,
        };
        let sheets = self.rounds.get(self.flow.round).map_or(&[][..], |round| &round.sheets);
        let handed = |by: Seat| sheets.iter().find(|sheet| sheet.seat == by).map(|sheet| filled(&sheet.answers));
        let is_watching = seat.is_none() && !passed && self.flow.step == RoundStep::Play;
        let mut flow = self.flow.view();
        let done = (players.saturating_sub(flow.waiting.len()), players);
        flow.waiting.retain(|waiting| passed || seat == Some(*waiting));
        View {
            flow,
            language: self.options.language,
            letter: round.map(|round| round.letter),
            categories: round.map(|round| round.categories.clone()).unwrap_or_default(),
            done,
            own: round
                .filter(|_| self.flow.step == RoundStep::Play)
                .and_then(|round| round.sheets.iter().find(|sheet| Some(sheet.seat) == seat))
                .map(|sheet| sheet.answers.clone()),
            review,
            handed: Seat::all(self.flow.seat_count()).filter(|_| is_watching).map(handed).collect(),
            scores: self.totals(),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn scramble_secrets(&mut self, viewer: Viewer) -> bool {
        let others: Vec<Seat> = self.flow.players().filter(|seat| viewer != Viewer::Seat(*seat)).collect();
        let next_along = |seat: &mut Seat| {
            others
                .iter()
                .position(|other| other == seat)
                .into_iter()
                .for_each(|place| *seat = others[(place + 1) % others.len()])
        };
        let is_holder =
            !self.flow.passed || self.flow.view().awaits(viewer) || matches!(self.flow.step, RoundStep::After(_));
        let before = format!("{:?}", self.rounds);
        for (number, round) in self.rounds.iter_mut().enumerate().skip(self.results.len()) {
            if number != self.flow.round || !is_holder {
                (round.letter, round.categories[0]) = ('#', "Secret".into());
            }
            round
                .sheets
                .iter_mut()
                .filter(|sheet| others.contains(&sheet.seat))
                .flat_map(|sheet| &mut sheet.answers)
                .filter(|answer| !answer.is_empty())
                .for_each(|answer| answer.push('x'));
            round
                .cards
                .iter_mut()
                .flatten()
                .flat_map(|card| card.authors.iter_mut().chain(&mut card.crashers))
                .for_each(next_along);
        }
        before != format!("{:?}", self.rounds)
    }
}
