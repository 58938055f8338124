//! How a hand ended: the winner's melds, and then what each of the others was left with.

use parlour_core::engine::{Reveal, Seat};
use serde::{Deserialize, Serialize};

use super::{Finish, Line, Okey, Okey101, Tile};

const ENDED_MS: u32 = 2000;
const LAID_MS: u32 = 3400;
const COUNT_MS: u32 = 3000;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Moment {
    /// With no finish, the stock ran out.
    Ended {
        finish: Option<Finish>,
        okey: Okey,
    },
    Laid {
        seat: Seat,
        melds: Vec<Vec<Tile>>,
        points: i32,
    },
    Counted {
        seat: Seat,
        line: Line,
    },
}

impl Okey101 {
    pub(super) fn staged(&self) -> Option<Reveal<Moment>> {
        let result = self.sheet.hands.last()?;
        let winner = result.finish.map(|finish| finish.winner);
        let line = |seat: Seat| &result.lines[seat.index()];

        let mut reveal = Reveal::default();
        reveal.add(ENDED_MS, Moment::Ended { finish: result.finish, okey: result.okey });
        if let Some(seat) = winner {
            let own = self.hand.board.melds.iter().filter(|(owner, _)| *owner == seat);
            let melds = own.map(|(_, meld)| meld.tiles.clone()).collect();
            reveal.add(LAID_MS, Moment::Laid { seat, melds, points: line(seat).total() });
        }
        let mut others: Vec<Seat> = Seat::all(result.lines.len()).filter(|seat| Some(*seat) != winner).collect();
        others.sort_unstable_by_key(|seat| (line(*seat).total(), *seat));
        for seat in others {
            reveal.add(COUNT_MS, Moment::Counted { seat, line: line(seat).clone() });
        }
        Some(reveal)
    }
}
