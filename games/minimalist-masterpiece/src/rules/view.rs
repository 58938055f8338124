use parlour_core::engine::{Actor, Attachment, Language, RoundStep, RoundView, Seat, Viewer};
use serde::{Deserialize, Serialize};

use super::{MinimalistMasterpiece, Work};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    pub flow: RoundView,
    pub language: Language,
    pub prompt: Option<String>,
    pub max_strokes: usize,
    pub strokes_left: usize,
    pub step: i32,
    /// The viewer's, unspent.
    pub coins: i32,
    /// While people draw, only the viewer's own.
    pub lots: Vec<Lot>,
    /// The strokes on each easel, most first. In seat order they would tell whose drawing is whose.
    pub easels: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Lot {
    /// Its strokes.
    pub picture: Attachment,
    pub is_own: bool,
    /// `None` while bids are sealed.
    pub value: Option<i32>,
    pub own_bid: i32,
    /// Its artist and every seat's bid, for one who sees secrets.
    pub secrets: Option<(Seat, Vec<i32>)>,
}

impl MinimalistMasterpiece {
    pub(super) fn view_for(&self, viewer: Viewer) -> View {
        let seat = Actor { viewer, host: false }.seat();
        let sees_all = viewer == Viewer::Spectator { secrets: true };
        let is_shown = |work: &&Work| match self.flow.step {
            RoundStep::After(_) => true,
            RoundStep::Play => sees_all || Some(work.artist) == seat,
            RoundStep::Deal | RoundStep::Intro | RoundStep::Over => false,
        };
        let lot = |work: &Work| Lot {
            picture: work.picture.clone(),
            is_own: Some(work.artist) == seat,
            value: (!self.bids_are_sealed).then(|| work.bids.iter().sum()),
            own_bid: seat.map_or(0, |seat| work.bids[seat.index()]),
            secrets: sees_all.then(|| (work.artist, work.bids.clone())),
        };
        let drawn = seat.and_then(|seat| self.work_of(seat)).map_or(0, |work| work.strokes.len());
        let mut easels: Vec<usize> = self.works[self.flow.round].iter().map(|work| work.strokes.len()).collect();
        easels.sort_unstable_by(|one, other| other.cmp(one));
        // Nobody who is drawing is sent the others' every stroke.
        easels.retain(|_| !self.flow.passed && !self.flow.view().is_asking(viewer));
        View {
            flow: self.flow.view(),
            language: self.options.language,
            prompt: self.prompt(self.flow.round).filter(|_| self.flow.shows_prompt(viewer)),
            max_strokes: self.options.strokes,
            strokes_left: self.options.strokes - drawn,
            step: self.options.step,
            coins: seat.map_or(0, |seat| self.coins_left(seat)),
            lots: self.works[self.flow.round].iter().filter(is_shown).map(lot).collect(),
            easels,
        }
    }

    pub(super) fn prompt(&self, round: usize) -> Option<String> {
        Some(self.dealing.hands.first()?.get(round)?.text.clone())
    }

    #[cfg(not(target_family = "wasm"))]
    pub(super) fn scramble_secrets(&mut self, viewer: Viewer) -> bool {
        let others: Vec<Seat> = self.flow.players().filter(|seat| viewer != Viewer::Seat(*seat)).collect();
        let is_drawing = !matches!(self.flow.step, RoundStep::After(_));
        let sealed = self.bids_are_sealed;
        let unsold = self.works.iter_mut().skip(self.results.len()).flatten();
        let mut has_secrets = false;
        for work in unsold.filter(|_| viewer != Viewer::Spectator { secrets: true }) {
            let bids: i32 = others.iter().map(|bidder| std::mem::take(&mut work.bids[bidder.index()])).sum();
            work.bids[others[0].index()] = bids + i32::from(sealed);
            if let Some(place) = others.iter().position(|other| *other == work.artist) {
                work.artist = others[(place + 1) % others.len()];
                work.picture = if is_drawing { Attachment::of(&place) } else { work.picture.clone() };
                has_secrets = true;
            }
        }
        has_secrets
    }
}
