//! Computer players: those that the settings ask for, and those that stand in for somebody absent.

use std::task::Poll;

use super::Host;
use super::table::{Holder, Presence};
use crate::engine::{Actor, Content, Refusal, Rng, Seat, Thought, Viewer, require};
use crate::room::people::ROBOT_FACE;
use crate::room::{COLOURS, Person, PersonId};
use crate::text;

/// Bots take their time, so that people can follow what they do.
const BOT_PACE_MS: u32 = 1500;

/// The moves that bots are still working out. One of them gets a slice at each tick.
#[derive(Default)]
pub struct Pondering {
    moves: Vec<PendingMove>,
}

struct PendingMove {
    seat: Seat,
    phase: u32,
    thought: Thought<Vec<u8>>,
}

/// The copy's bots start again.
#[cfg(not(target_family = "wasm"))]
impl Clone for Pondering {
    fn clone(&self) -> Self {
        Self::default()
    }
}

pub fn resident(number: usize) -> Holder {
    let id = PersonId(u32::MAX - number as u32);
    let colour = COLOURS - number as u8 % COLOURS;
    Holder { bot: true, ..Holder::new(Person { id, name: format!("Bot {number}"), colour, face: ROBOT_FACE }) }
}

impl Host {
    pub(super) fn give_to_bot(&mut self, seat: Seat) -> Result<(), Refusal> {
        let table = self.playing()?;
        require(!table.seating.informal, text::REFUSAL_NO_BOTS)?;
        let person = table.seating.holders.get(seat.index()).ok_or(text::REFUSAL_NO_SUCH_DEVICE)?.person.id;
        require(
            !self.room.roster.holder(person).is_some_and(|member| member.is_connected()),
            text::REFUSAL_STILL_HERE,
        )?;
        self.playing()?.seating.holders[seat.index()].bot = true;
        Ok(())
    }

    pub(crate) fn is_pondering(&self) -> bool {
        let in_play =
            self.table.as_ref().filter(|table| self.room.evening.is_playing() && table.seating.pause.is_none());
        in_play.is_some_and(|table| !table.pondering.moves.is_empty())
    }

    pub(super) fn ponder(&mut self) {
        let is_pondering = self.is_pondering();
        let Some(table) = self.table.as_mut().filter(|_| is_pondering) else { return };
        let thoughts = &mut table.pondering.moves;
        let now = table.game.phase().id;
        // Its owner may have come back for the seat.
        thoughts.retain(|PendingMove { seat, phase, .. }| *phase == now && table.seating.holders[seat.index()].bot);
        let Some(PendingMove { seat, thought, .. }) = thoughts.first_mut() else { return };
        let Poll::Ready(action) = thought.step(&self.stock.shelf) else { return };
        let actor = Actor { viewer: Viewer::Seat(*seat), host: false };
        drop(thoughts.remove(0));
        if action.is_some_and(|action| table.game.act(actor, &action).is_ok()) {
            self.touch();
        }
    }

    /// Lets the bots act, and says whether the match changed.
    pub(super) fn move_bots(&mut self) -> bool {
        let Some(table) = self.table.as_mut().filter(|_| self.room.evening.is_playing()) else { return false };
        let bots: Vec<Seat> = table.seats().filter(|(_, holder)| holder.bot).map(|(seat, _)| seat).collect();
        let is_loading = table.game.card().assets.iter().any(|name| self.stock.shelf.asset(name).is_none());
        let is_busy = is_loading || table.game.on_show().is_some() || !table.pondering.moves.is_empty();
        if bots.is_empty() || is_busy || table.seating.pause.is_some() || table.game.rules().needs().is_some() {
            return false;
        }
        let phase = table.game.phase();
        let person_can =
            table.seats().any(|(seat, holder)| !holder.bot && holder.presence == Presence::Here && phase.awaits(seat));
        // Where any one of several may act, a bot leaves it to the people.
        if !phase.ends_without_absent && person_can {
            return false;
        }
        let now_ms = table.seating.played_ms;
        let only_bots_left = phase.ends_without_absent && !person_can && bots.iter().any(|seat| phase.awaits(*seat));
        let hurried = only_bots_left && now_ms < table.next_bot_turn_ms;
        if hurried {
            // Nobody sits and watches a bot think: its time passes at once, so its speed still counts the same.
            table.game.advance(BOT_PACE_MS, &[]);
        } else if now_ms < table.next_bot_turn_ms {
            return false;
        }
        table.next_bot_turn_ms = now_ms + u64::from(BOT_PACE_MS);
        let entry = table.game.entry();
        let mut acted = false;
        for seat in bots {
            // Or it would always have the fullest pot.
            if table.game.phase().private && table.game.elapsed_ms(seat) < BOT_PACE_MS {
                continue;
            }
            let stream = format!("bot/{}/{now_ms}/{}/{}", seat.0, table.game.log().len(), table.game.elapsed_ms(seat));
            let viewer = Viewer::Seat(seat);
            let mut rng = Rng::new(table.game.header().seed, &stream);
            self.stock.shelf.attachments = table.game.rules().attachments(viewer);
            let view = table.game.rules().view(viewer);
            if let Some(thought) = (entry.ponder)(&view, viewer) {
                table.pondering.moves.push(PendingMove { seat, phase: table.game.phase().id, thought });
            } else if let Some(action) = (entry.bot)(&view, viewer, &self.stock.shelf, &mut rng) {
                acted |= table.game.act(Actor { viewer, host: false }, &action).is_ok();
            }
        }
        acted || hurried
    }
}
