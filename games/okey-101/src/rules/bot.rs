//! The next move for a seat, from its own view. The hint is the strong player's.

use parlour_core::engine::{Rng, Seat};
use serde::{Deserialize, Serialize};

use super::meld::{Meld, Spot};
use super::solver::{Aim, best_melds, best_pairs};
use super::tile::{Tile, without};
use super::{Action, Board, View};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Strength {
    /// Never opens with pairs or on a discard, leaves tabled okeys alone, and throws any loose tile.
    Easy,
    Strong,
}

struct Mind<'a> {
    view: &'a View,
    board: &'a Board,
    seat: Seat,
    is_strong: bool,
}

/// `None` unless it is this seat's turn.
pub fn advise(view: &View, seat: Seat, strength: Strength, rng: &mut Rng) -> Option<Action> {
    let rack =
        view.players.get(seat.index())?.rack.as_ref().filter(|_| view.turn.seat == seat && view.tally.is_none())?;
    let mind = Mind { view, board: &view.board, seat, is_strong: strength == Strength::Strong };
    if !view.turn.has_drawn {
        let may_take = mind.is_strong || view.board.opening(seat).is_some();
        let can_lay = |tile: Tile| may_take && mind.lay(&[&rack[..], &[tile]].concat(), Some(tile)).is_some();
        return Some(if view.turn.offer.is_some_and(can_lay) { Action::Take } else { Action::Draw });
    }
    mind.lay(rack, view.turn.owed)
        .or(view.turn.owed.map(|_| Action::PutBack))
        .or_else(|| mind.discard(rack, rng).map(Action::Discard))
}

impl Mind<'_> {
    /// Something to put on the table, which must hold `owed` if there is one.
    fn lay(&self, rack: &[Tile], owed: Option<Tile>) -> Option<Action> {
        let okey = self.board.okey();
        let is_open = self.board.opening(self.seat).is_some();
        let new = |groups: Vec<Vec<Tile>>| {
            let is_fit = owed.is_none_or(|owed| groups.concat().contains(&owed));
            (is_fit && self.board.check(self.seat, &groups).is_ok()).then_some(Action::Lay(groups))
        };
        let add = |wanted: &dyn Fn(Tile, Spot) -> bool| {
            let mut tiles = rack.iter().copied().filter(|tile| is_open && owed.is_none_or(|owed| owed == *tile));
            tiles.find_map(|tile| {
                let (meld, spot) = self.board.spots(tile).find(|(_, spot)| wanted(tile, *spot))?;
                (rack.len() > 1 || spot == Spot::Swap).then_some(Action::Add { tile, meld, spot })
            })
        };
        add(&|_, spot| spot == Spot::Swap && self.is_strong)
            .or_else(|| new(best_melds(rack, okey, Aim::Tiles, owed)))
            .or_else(|| new(best_melds(rack, okey, Aim::Points, owed)))
            .or_else(|| add(&|tile, spot| spot != Spot::Swap && !okey.is(tile)))
            .or_else(|| (self.is_strong || is_open).then(|| new(best_pairs(rack, okey, owed))).flatten())
            .or_else(|| add(&|_, spot| spot != Spot::Swap))
    }

    fn discard(&self, rack: &[Tile], rng: &mut Rng) -> Option<Tile> {
        let okey = self.board.okey();
        let is_open = self.board.opening(self.seat).is_some();
        let melded = if is_open { Vec::new() } else { best_melds(rack, okey, Aim::Points, None).concat() };
        let loose = without(rack, &melded)?;
        let outs = self.unseen(rack);
        let is_pairing = !is_open && best_pairs(rack, okey, None).len() as u32 + 1 >= self.board.bar().1;
        let promise = |tile: Tile| {
            let others = without(&loose, &[tile]).unwrap_or_default();
            let number = i32::from(okey.face(tile).number());
            let completes = |out: &Tile| {
                others.iter().any(|other| !okey.is(*other) && Meld::of(&[tile, *other, *out], okey).is_ok())
            };
            let chances =
                outs.iter().filter(|out| is_near(okey.face(tile), okey.face(**out)) && completes(out)).count() as i32;
            let twin = if is_pairing && rack.iter().filter(|held| **held == tile).count() > 1 { 60 } else { 0 };
            // Before opening high tiles are the way to 101, and afterwards they are the cost of not going out.
            if is_open { 3 * chances - number } else { (1 + 2 * chances) * number + twin }
        };
        let cost = |tile: &Tile| {
            let keenness = if self.is_strong { promise(*tile) } else { rng.below(100) as i32 };
            ((okey.is(*tile), self.board.is_fined_discard(*tile), !loose.contains(tile), keenness), *tile)
        };
        rack.iter().map(cost).min().map(|(_, tile)| tile)
    }

    /// The tiles that may yet be drawn, okeys aside.
    fn unseen(&self, rack: &[Tile]) -> Vec<Tile> {
        let tabled = self.board.melds.iter().flat_map(|(_, meld)| &meld.tiles);
        let thrown = self.view.players.iter().flat_map(|player| &player.discards);
        let seen: Vec<Tile> = tabled.chain(thrown).chain(rack).chain([&self.board.indicator]).copied().collect();
        let mut unseen = without(&Tile::full_set(), &seen).unwrap_or_default();
        unseen.retain(|tile| !self.board.okey().is(*tile));
        unseen
    }
}

fn is_near(one: Tile, other: Tile) -> bool {
    one.number() == other.number() || (one.colour() == other.colour() && one.number().abs_diff(other.number()) <= 2)
}
