use parlour_core::engine::{Seat, Viewer};
use serde::{Deserialize, Serialize};

use super::{Board, Okey101, Sheet, Strength, Tile};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct View {
    /// Counts redeals too, so that a device knows a fresh rack.
    pub deal: u32,
    /// From 0.
    pub hand: usize,
    pub hands: usize,
    pub strength: Strength,
    pub board: Board,
    pub stock: usize,
    pub players: Vec<Player>,
    pub turn: TurnView,
    /// Between hands, those who have yet to move on.
    pub tally: Option<Vec<Seat>>,
    pub sheet: Sheet,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub held: usize,
    /// In order of face, which says nothing of the stock.
    pub rack: Option<Vec<Tile>>,
    pub discards: Vec<Tile>,
    pub fines: i32,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TurnView {
    pub seat: Seat,
    pub has_drawn: bool,
    /// The discard that may be taken now.
    pub offer: Option<Tile>,
    pub took_discard: bool,
    /// A taken discard that has yet to be laid.
    pub owed: Option<Tile>,
    pub has_laid: bool,
}

fn sees(viewer: Viewer, seat: Seat) -> bool {
    viewer == Viewer::Seat(seat) || viewer == Viewer::Spectator { secrets: true }
}

impl Okey101 {
    pub(super) fn view_for(&self, viewer: Viewer) -> View {
        let hand = &self.hand;
        let turn = &self.hand.turn;
        let count = self.hand.racks.len();
        let player = |seat: Seat| {
            let mut rack = hand.racks[seat.index()].clone();
            rack.sort_unstable();
            Player {
                held: rack.len(),
                rack: sees(viewer, seat).then_some(rack),
                discards: hand.discards[seat.index()].clone(),
                fines: hand.fines[seat.index()],
            }
        };
        let offer = hand.discards[(hand.seat.index() + count - 1) % count].last().copied();
        View {
            deal: self.deals,
            hand: self.sheet.hands.len() - usize::from(self.tally.is_some()),
            hands: self.options.hands,
            strength: self.options.strength,
            board: hand.board.clone(),
            stock: hand.stock.len(),
            players: Seat::all(count).map(player).collect(),
            turn: TurnView {
                seat: hand.seat,
                has_drawn: turn.has_drawn,
                offer: offer.filter(|_| !turn.has_drawn && !turn.declined),
                took_discard: turn.taken.is_some(),
                owed: hand.owed(),
                has_laid: turn.before.is_some(),
            },
            tally: self.tally.as_ref().map(|roll| roll.waiting().to_vec()),
            sheet: self.sheet.clone(),
        }
    }

    /// Deals the stock and the hidden racks again.
    #[cfg(not(target_family = "wasm"))]
    pub(super) fn scramble_secrets(&mut self, viewer: Viewer, rng: &mut parlour_core::engine::Rng) -> bool {
        let racks = Seat::all(self.hand.racks.len()).zip(&mut self.hand.racks);
        // Worked out afresh, so that a mistake in the view's own test cannot excuse itself.
        let is_hidden = |owner: Seat| match viewer {
            Viewer::Seat(seat) => seat != owner,
            Viewer::Table => true,
            Viewer::Spectator { secrets } => !secrets,
        };
        let racks = racks.filter(|(seat, _)| is_hidden(*seat)).flat_map(|(_, rack)| rack);
        let places: Vec<&mut Tile> = racks.chain(&mut self.hand.stock).collect();
        let mut tiles: Vec<Tile> = places.iter().map(|tile| **tile).collect();
        rng.shuffle(&mut tiles);
        places
            .into_iter()
            .zip(tiles)
            .fold(false, |changed, (place, tile)| (std::mem::replace(place, tile) != tile) | changed)
    }
}
