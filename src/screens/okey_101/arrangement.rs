//! What a player has done with their rack, which no other device knows.

use parlour_core::engine::{Rng, Seat, Seed, from_json, to_json};
use parlour_core::games::okey_101::rack::Rack;
use parlour_core::games::okey_101::{Action, Aim, Meld, Opening, Strength, Tile, View, advise};

use crate::browser::page;

#[derive(Clone, Default, PartialEq)]
pub struct Arrangement {
    /// Tiles laid this turn keep their places in it, in case they are taken back.
    pub rack: Rack,
    /// The slots last offered to the host.
    pub leaving: Vec<usize>,
    pub chosen: Option<usize>,
    pub hint: Option<Action>,
    /// The slot of a discard that would be fined.
    pub doubted: Option<usize>,
}

fn note_name(seat: Seat) -> String {
    format!("okey-rack-{}", seat.0)
}

pub fn hand_of(view: &View, seat: Seat) -> &[Tile] {
    view.players.get(seat.index()).and_then(|player| player.rack.as_deref()).unwrap_or_default()
}

impl Arrangement {
    /// As it was left in this deal, or else by colour.
    pub fn recall(view: &View, seat: Seat, serial: u32) -> Self {
        let noted = page::recall(&note_name(seat)).and_then(|note| from_json::<([u32; 2], Tile, Rack)>(&note));
        let rack = noted.filter(|(deal, shown, _)| (*deal, *shown) == ([serial, view.deal], view.board.indicator));
        let dealt = || Rack::dealt(hand_of(view, seat), view.board.okey());
        Self { rack: rack.map_or_else(dealt, |(.., rack)| rack), ..Self::default() }
    }

    pub fn remember(rack: &Rack, view: &View, seat: Seat, serial: u32) {
        page::remember(&note_name(seat), &to_json(&([serial, view.deal], view.board.indicator, rack)));
    }

    /// The slots of the groups that Lay puts down: the chosen one, or else all that the rules would take.
    pub fn to_lay(&self, rack: &Rack, view: &View, seat: Seat) -> Vec<Vec<usize>> {
        let (board, opening) = (&view.board, view.board.opening(seat));
        let chosen = rack
            .groups()
            .into_iter()
            .find(|slots| opening.is_some() && self.chosen.is_some_and(|slot| slots.contains(&slot)));
        let (points, pairs) = totals(rack, view);
        let by_pairs = points < board.bar().0 && (pairs >= board.bar().1 || points == 0);
        let suits = |meld: &Meld| match opening {
            None => meld.is_pair() == by_pairs,
            Some(Opening::Pairs(_)) => meld.is_pair(),
            Some(Opening::Points(_)) => !meld.is_pair() || board.pairs_openers() > 0,
        };
        let all =
            || rack.melds(board.okey()).into_iter().filter(|(_, meld)| suits(meld)).map(|(slots, _)| slots).collect();
        chosen.map_or_else(all, |slots| vec![slots])
    }

    pub fn sorted(view: &View, seat: Seat, into_pairs: bool) -> Self {
        let (hand, okey, owed) =
            (hand_of(view, seat), view.board.okey(), view.turn.owed.filter(|_| view.turn.seat == seat));
        let aim = if view.board.opening(seat).is_some() { Aim::Tiles } else { Aim::Points };
        let rack = if into_pairs { Rack::by_pairs(hand, okey, owed) } else { Rack::by_melds(hand, okey, aim, owed) };
        Self { rack, ..Self::default() }
    }

    /// With the strong player's move made ready: its melds grouped, or its tile picked up.
    pub fn hinted(rack: &Rack, view: &View, seat: Seat) -> Self {
        let hint = advise(view, seat, Strength::Strong, &mut Rng::new(Seed([0; 16]), "hint"));
        let (rack, chosen) = match &hint {
            Some(Action::Lay(groups)) => (Rack::arranged(hand_of(view, seat), view.board.okey(), groups), None),
            Some(Action::Add { tile, .. } | Action::Discard(tile)) => {
                let melded: Vec<usize> =
                    rack.melds(view.board.okey()).into_iter().flat_map(|(slots, _)| slots).collect();
                let twins = (0..rack.0.len()).filter(|slot| rack.0[*slot] == Some(*tile));
                (rack.clone(), twins.min_by_key(|slot| melded.contains(slot)))
            }
            _ => (rack.clone(), None),
        };
        Self { rack, chosen, hint, ..Self::default() }
    }
}

/// The points and the pairs in the rack's groups.
pub fn totals(rack: &Rack, view: &View) -> (u32, u32) {
    let melds = rack.melds(view.board.okey());
    (melds.iter().map(|(_, meld)| meld.worth()).sum(), melds.iter().filter(|(_, meld)| meld.is_pair()).count() as u32)
}
