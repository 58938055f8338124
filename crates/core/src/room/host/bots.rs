//! Computer players: those that the settings ask for, and those that stand in for somebody absent.

use super::Host;
use super::table::{Holder, Presence};
use crate::engine::{Actor, Content, Refusal, Rng, Seat, Viewer, require};
use crate::room::{COLOURS, Person, PersonId, Stage};

/// Bots take their time, so that people can follow what they do.
const BOT_PACE_MS: u32 = 1500;

pub fn resident(number: usize) -> Holder {
    let (id, colour) = (PersonId(u32::MAX - number as u32), COLOURS - number as u8 % COLOURS);
    Holder { bot: true, ..Holder::new(Person { id, name: format!("Bot {number}"), colour }) }
}

impl Host {
    pub(super) fn give_to_bot(&mut self, seat: Seat) -> Result<(), Refusal> {
        let table = self.playing()?;
        require(!table.seating.informal, "refusal.no-bots")?;
        let person = table.seating.holders.get(seat.index()).ok_or("refusal.no-such-device")?.person.id;
        require(!self.room.holder(person).is_some_and(|member| member.is_connected()), "refusal.still-here")?;
        self.playing()?.seating.holders[seat.index()].bot = true;
        Ok(())
    }

    /// Lets the bots act, and says whether the match changed.
    pub(super) fn move_bots(&mut self) -> bool {
        let Some(table) = self.table.as_mut().filter(|_| self.room.stage == Stage::Playing) else { return false };
        let bots: Vec<Seat> = table.seats().filter(|(_, holder)| holder.bot).map(|(seat, _)| seat).collect();
        let is_loading = table.game.info().assets.iter().any(|name| self.shelf.asset(name).is_none());
        if bots.is_empty() || is_loading || table.seating.pause.is_some() || table.game.rules().needs().is_some() {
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
        let Some(entry) = self.registry.find(table.game.info().id) else { return false };
        let mut acted = false;
        for seat in bots {
            // Or it would always have the fullest pot.
            if table.game.phase().private && table.game.elapsed_ms(seat) < BOT_PACE_MS {
                continue;
            }
            let stream = format!("bot/{}/{now_ms}/{}/{}", seat.0, table.game.log().len(), table.game.elapsed_ms(seat));
            let (viewer, mut rng) = (Viewer::Seat(seat), Rng::new(table.game.header().seed, &stream));
            self.shelf.attachments = table.game.rules().attachments(viewer);
            if let Some(action) = (entry.bot)(&table.game.rules().view(viewer), viewer, &self.shelf, &mut rng) {
                acted |= table.game.act(Actor { viewer, host: false }, &action).is_ok();
            }
        }
        acted || hurried
    }
}
