//! All that a player's place is drawn from, and what moving a tile does.

use std::rc::Rc;

use parlour_core::engine::Seat;
use parlour_kit::Ui;
use parlour_kit::prelude::*;

use super::arrangement::{Arrangement, Melds, hand_of};
use super::rack::{DISCARD_TARGET, MELD_TARGETS, Put};
use crate::rules::rack::{Rack, SLOTS};
use crate::rules::{Action, Spot, View};

#[derive(Clone)]
pub struct Scene {
    pub ui: Ui,
    pub view: Rc<View>,
    pub seat: Seat,
    pub own: Arrangement,
    /// As it shows now.
    pub rack: Rack,
    pub melds: Rc<Melds>,
    pub set: Callback<Arrangement>,
    pub act: Callback<Action>,
}

impl Scene {
    pub fn on(&self, work: impl Fn(&Self) + 'static) -> Callback<()> {
        let scene = self.clone();
        Callback::from(move |()| work(&scene))
    }

    pub fn is_my_turn(&self) -> bool {
        self.view.turn.seat == self.seat
    }

    pub fn may_lay(&self) -> bool {
        self.is_my_turn() && self.view.turn.has_drawn
    }

    pub fn chosen(&self) -> Option<usize> {
        self.own.chosen.filter(|slot| self.rack.0[*slot].is_some())
    }

    /// The rack stays as it is until the host has accepted the move.
    pub fn send(&self, slots: Vec<usize>, action: Action) {
        let mut rack = self.rack.clone();
        let is_gone = |slot: &usize| self.rack.0[*slot].is_none();
        (0..SLOTS).filter(is_gone).for_each(|slot| rack.0[slot] = self.own.rack.0[slot]);
        let leaving = self.own.leaving.iter().copied().filter(is_gone).chain(slots).collect();
        self.set.emit(Arrangement { rack, leaving, ..Arrangement::default() });
        self.act.emit(action);
    }

    pub fn put(&self, Put { from, target, keeps_hold }: Put) {
        let Some(tile) = self.rack.0[from] else { return };
        let board = &self.view.board;
        let is_last = hand_of(&self.view, self.seat).len() == 1;
        match target {
            DISCARD_TARGET
                if self.may_lay() && self.view.turn.owed.is_none() && !is_last && board.is_fined_discard(tile) =>
            {
                self.set.emit(Arrangement { doubted: Some(from), ..self.own.clone() });
            }
            DISCARD_TARGET => self.send(vec![from], Action::Discard(tile)),
            MELD_TARGETS.. => {
                let meld = (target - MELD_TARGETS) as u8;
                let spot = board.spots(tile).find(|(number, _)| *number == meld).map_or(Spot::After, |(_, spot)| spot);
                self.send(vec![from], Action::Add { tile, meld, spot });
            }
            _ => {
                let mut rack = self.rack.clone();
                rack.shift(from, target);
                self.set.emit(Arrangement { rack, chosen: keeps_hold.then_some(target), ..Arrangement::default() });
            }
        }
    }
}
