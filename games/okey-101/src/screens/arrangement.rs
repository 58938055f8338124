//! What a player has done with their rack, which no other device knows.

use parlour_browser::page;
use parlour_core::engine::{Rng, Seat, Seed, from_json, to_json};
use parlour_kit::Play;

use crate::rules::rack::Rack;
use crate::rules::{Action, Aim, Meld, Okey, Opening, Strength, Tile, View, advise};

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

const NOTE: &str = "okey-racks";
/// Enough for many unfinished games with every seat on this device.
const RACKS_KEPT: usize = 64;

/// Each rack under the name of its match, deal and seat. The latest is first.
fn noted_racks() -> Vec<(String, Rack)> {
    page::recall(NOTE).and_then(|note| from_json(&note)).unwrap_or_default()
}

fn rack_name(play: &Play, seat: Seat) -> String {
    format!("{}/{}", play.match_id, seat.0)
}

pub fn hand_of(view: &View, seat: Seat) -> &[Tile] {
    view.players.get(seat.index()).and_then(|player| player.rack.as_deref()).unwrap_or_default()
}

impl Arrangement {
    /// As it was left in this deal, or else by colour.
    pub fn recall(play: &Play, view: &View, seat: Seat) -> Self {
        let name = format!("{}/{}", rack_name(play, seat), view.deal);
        let noted = noted_racks().into_iter().find(|(noted, _)| *noted == name).map(|(_, rack)| rack);
        // The first release kept one rack for each seat, with its deal and indicator.
        let left_over = || {
            let (deal, shown, rack): ([u32; 2], Tile, Rack) =
                from_json(&page::recall(&format!("okey-rack-{}", seat.0))?)?;
            (deal == [play.frame.serial, view.deal] && shown == view.board.indicator).then_some(rack)
        };
        let dealt = || Rack::dealt(hand_of(view, seat), view.board.okey());
        Self { rack: noted.or_else(left_over).unwrap_or_else(dealt), ..Self::default() }
    }

    pub fn remember(rack: &Rack, play: &Play, view: &View, seat: Seat) {
        let prefix = format!("{}/", rack_name(play, seat));
        let mut racks = noted_racks();
        racks.retain(|(name, _)| !name.starts_with(&prefix));
        racks.insert(0, (format!("{prefix}{}", view.deal), rack.clone()));
        racks.truncate(RACKS_KEPT);
        page::remember(NOTE, &to_json(&racks));
    }

    /// The slots of the groups that Lay puts down: the chosen one, or else all that the rules would take.
    pub fn to_lay(&self, rack: &Rack, melds: &Melds, view: &View, seat: Seat) -> Vec<Vec<usize>> {
        let board = &view.board;
        let opening = view.board.opening(seat);
        let chosen = rack
            .groups()
            .into_iter()
            .find(|slots| opening.is_some() && self.chosen.is_some_and(|slot| slots.contains(&slot)));
        let Melds { points, pairs, .. } = *melds;
        let by_pairs = points < board.bar().0 && (pairs >= board.bar().1 || points == 0);
        let suits = |meld: &Meld| match opening {
            None => meld.is_pair() == by_pairs,
            Some(Opening::Pairs(_)) => meld.is_pair(),
            Some(Opening::Points(_)) => !meld.is_pair() || board.pairs_openers() > 0,
        };
        let all = || melds.groups.iter().filter(|(_, meld)| suits(meld)).map(|(slots, _)| slots.clone()).collect();
        chosen.map_or_else(all, |slots| vec![slots])
    }

    pub fn sorted(view: &View, seat: Seat, into_pairs: bool) -> Self {
        let hand = hand_of(view, seat);
        let okey = view.board.okey();
        let owed = view.turn.owed.filter(|_| view.turn.seat == seat);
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
                let melds = Melds::of(rack, view.board.okey());
                let twins = (0..rack.0.len()).filter(|slot| rack.0[*slot] == Some(*tile));
                (rack.clone(), twins.min_by_key(|slot| melds.include(*slot)))
            }
            _ => (rack.clone(), None),
        };
        Self { rack, chosen, hint, ..Self::default() }
    }
}

/// The groups of a rack that are melds or pairs, and what they come to.
#[derive(PartialEq, Eq)]
pub struct Melds {
    groups: Vec<(Vec<usize>, Meld)>,
    pub points: u32,
    pub pairs: u32,
}

impl Melds {
    pub fn of(rack: &Rack, okey: Okey) -> Self {
        let groups = rack.melds(okey);
        let points = groups.iter().map(|(_, meld)| meld.worth()).sum();
        let pairs = groups.iter().filter(|(_, meld)| meld.is_pair()).count() as u32;
        Self { groups, points, pairs }
    }

    pub fn include(&self, slot: usize) -> bool {
        self.groups.iter().any(|(slots, _)| slots.contains(&slot))
    }
}
