//! One hand, from the deal to the last discard.

use parlour_core::engine::{Refusal, Rng, Seat, require};

use super::board::Board;
use super::meld::Spot;
use super::tile::{Tile, without};
use super::{Action, FINE};
use crate::text;

const DEALT: usize = 21;
const TIME_OUT_FINE: i32 = 10;

#[derive(Clone, Debug)]
pub struct Hand {
    pub board: Board,
    pub stock: Vec<Tile>,
    /// These three go by seat.
    pub racks: Vec<Vec<Tile>>,
    pub discards: Vec<Vec<Tile>>,
    pub fines: Vec<i32>,
    pub seat: Seat,
    pub turn: Turn,
}

#[derive(Clone, Debug, Default)]
pub struct Turn {
    pub has_drawn: bool,
    /// The discard that was taken, and whether it has been laid.
    pub taken: Option<(Tile, bool)>,
    /// It was put back, and cannot be taken again.
    pub declined: bool,
    /// The board and the rack before anything was laid.
    pub before: Option<(Board, Vec<Tile>)>,
}

/// How a turn ended.
pub struct Discarded {
    pub tile: Tile,
    /// Nobody was open before this turn.
    pub from_nothing: bool,
}

impl Hand {
    pub fn deal(players: usize, starter: Seat, rising: bool, rng: &mut Rng) -> Self {
        let mut stock = Tile::full_set();
        rng.shuffle(&mut stock);
        let indicator = stock.remove(stock.iter().position(|tile| *tile != Tile::FALSE_JOKER).unwrap_or(0));
        let racks = Seat::all(players).map(|seat| stock.split_off(stock.len() - DEALT - usize::from(seat == starter)));
        let racks = racks.collect();
        Self {
            board: Board { indicator, melds: Vec::new(), openings: vec![None; players], rising },
            stock,
            racks,
            discards: vec![Vec::new(); players],
            fines: vec![0; players],
            seat: starter,
            turn: Turn { has_drawn: true, ..Turn::default() },
        }
    }

    pub fn owed(&self) -> Option<Tile> {
        self.turn.taken.filter(|(_, is_laid)| !is_laid).map(|(tile, _)| tile)
    }

    fn rack(&mut self) -> &mut Vec<Tile> {
        &mut self.racks[self.seat.index()]
    }

    fn pile_before(&mut self) -> &mut Vec<Tile> {
        let players = self.racks.len();
        &mut self.discards[(self.seat.index() + players - 1) % players]
    }

    pub fn pass_turn(&mut self) {
        (self.seat, self.turn) = (Seat((self.seat.0 + 1) % self.racks.len() as u8), Turn::default());
    }

    pub fn act(&mut self, action: Action) -> Result<Option<Discarded>, Refusal> {
        match action {
            Action::Draw | Action::Take if self.turn.has_drawn => return Err(text::HAS_DRAWN.into()),
            Action::Draw => self.draw(),
            Action::Take => {
                require(!self.turn.declined, text::DECLINED)?;
                let tile = self.pile_before().pop().ok_or(text::NO_DISCARD)?;
                self.rack().push(tile);
                (self.turn.has_drawn, self.turn.taken) = (true, Some((tile, false)));
            }
            _ if !self.turn.has_drawn => return Err(text::DRAW_FIRST.into()),
            Action::PutBack if self.turn.taken.is_some() => self.put_back(),
            Action::TakeBack if self.turn.before.is_some() => self.take_back(),
            Action::Lay(groups) => self.lay(&groups)?,
            Action::Add { tile, meld, spot } => self.add(tile, meld, spot)?,
            Action::Discard(tile) => return self.discard(tile).map(Some),
            Action::PutBack | Action::TakeBack | Action::Done => return Err(text::REFUSAL_NOT_NOW.into()),
        }
        Ok(None)
    }

    fn draw(&mut self) {
        let tile = self.stock.pop();
        self.rack().extend(tile);
        self.turn.has_drawn = true;
    }

    fn lay(&mut self, groups: &[Vec<Tile>]) -> Result<(), Refusal> {
        let seat = self.seat;
        let tiles = groups.concat();
        let left = without(self.rack(), &tiles).ok_or(text::NOT_HELD)?;
        let melds = self.board.check(seat, groups)?;
        self.part_with(&tiles, left)?;
        let is_opening_turn = self.turn.before.as_ref().is_some_and(|(board, _)| board.opening(seat).is_none());
        self.board.lay(seat, melds, is_opening_turn);
        Ok(())
    }

    fn add(&mut self, tile: Tile, number: u8, spot: Spot) -> Result<(), Refusal> {
        let okey = self.board.okey();
        let number = usize::from(number);
        let mut left = without(self.rack(), &[tile]).ok_or(text::NOT_HELD)?;
        require(self.board.opening(self.seat).is_some(), text::OPEN_FIRST)?;
        let longer = self.board.melds.get(number).and_then(|(_, meld)| meld.with(tile, spot, okey));
        let longer = longer.ok_or(text::DOES_NOT_FIT)?;
        left.extend((spot == Spot::Swap).then_some(okey.0));
        self.part_with(&[tile], left)?;
        let (_, meld) = &mut self.board.melds[number];
        *meld = longer;
        Ok(())
    }

    fn part_with(&mut self, laid: &[Tile], left: Vec<Tile>) -> Result<(), Refusal> {
        require(!left.is_empty(), text::KEEP_ONE)?;
        let rack = std::mem::replace(self.rack(), left);
        self.turn.before.get_or_insert_with(|| (self.board.clone(), rack));
        self.turn.taken.iter_mut().for_each(|(tile, is_laid)| *is_laid |= laid.contains(tile));
        Ok(())
    }

    fn take_back(&mut self) {
        if let Some((board, rack)) = self.turn.before.take() {
            (self.board, *self.rack()) = (board, rack);
            self.turn.taken.iter_mut().for_each(|(_, is_laid)| *is_laid = false);
        }
    }

    /// Undoes the turn as far as the draw, and that too if it took the discard.
    fn put_back(&mut self) {
        self.take_back();
        if let Some((tile, _)) = self.turn.taken {
            self.rack().pop();
            self.pile_before().push(tile);
            self.turn = Turn { declined: true, ..Turn::default() };
        }
    }

    fn discard(&mut self, tile: Tile) -> Result<Discarded, Refusal> {
        let left = without(self.rack(), &[tile]).ok_or(text::NOT_HELD)?;
        require(self.owed().is_none(), text::LAY_TAKEN)?;
        if !left.is_empty() && self.board.is_fined_discard(tile) {
            self.fines[self.seat.index()] += FINE;
        }
        *self.rack() = left;
        self.discards[self.seat.index()].push(tile);
        let before = self.turn.before.as_ref().map_or(&self.board, |(board, _)| board);
        Ok(Discarded { tile, from_nothing: before.openings.iter().all(Option::is_none) })
    }

    /// The latest tile that draws no fine goes, so that the player's groups stay whole.
    pub fn time_out(&mut self) -> Result<Discarded, Refusal> {
        self.put_back();
        if !self.turn.has_drawn {
            self.draw();
        }
        self.fines[self.seat.index()] += TIME_OUT_FINE;
        let rack = &self.racks[self.seat.index()];
        let harmless = rack.iter().rev().find(|tile| !self.board.is_fined_discard(**tile));
        let tile = harmless.or_else(|| rack.iter().find(|tile| !self.board.okey().is(**tile))).or(rack.last());
        self.discard(*tile.ok_or(text::REFUSAL_NOT_NOW)?)
    }
}
