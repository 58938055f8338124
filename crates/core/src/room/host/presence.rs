//! Seats whose people are missing or arrive late.

use std::mem;

use super::Host;
use super::table::{Holder, Presence};
use crate::engine::{Event, LateJoin, Seat, SeatInfo};
use crate::room::{DeviceId, Pause, Person};

impl Host {
    /// Tells the rules about one seat whose presence has changed, and says whether anything did.
    pub(super) fn track_presence(&mut self) -> bool {
        let room = &self.room;
        let Some(table) = self.table.as_mut().filter(|_| room.evening.is_playing()) else { return false };
        let seating = &mut table.seating;
        if seating.pause == Some(Pause::Restarted) || room.now_ms < self.regathering_until_ms {
            return false;
        }
        let here = seating.holders.iter().filter(|holder| holder.presence == Presence::Here).count();
        // Bots must not play a game away while its people are gone.
        let people = || seating.holders.iter().filter(|holder| !holder.bot);
        let is_deserted = people().count() > 0 && people().all(|holder| holder.presence != Presence::Here);
        let too_few = here < seating.min_players || is_deserted;
        seating.short_handed &= too_few;
        if !too_few && seating.pause == Some(Pause::TooFewPlayers) {
            seating.pause = None;
            return true;
        }
        let mut overdue = None;
        for (seat, holder) in Seat::all(seating.holders.len()).zip(&mut seating.holders) {
            let member = room.roster.holder(holder.person.id).filter(|member| !member.left);
            let connected = member.is_some_and(|member| member.is_connected());
            if connected && mem::take(&mut holder.bot) {
                return true;
            }
            let (presence, event) = match (holder.presence, connected || holder.bot) {
                (Presence::Here, false) => (Presence::Away { since_ms: seating.played_ms }, Event::Away(seat)),
                (Presence::Away { .. } | Presence::Gone, true) => (Presence::Here, Event::Back(seat)),
                (Presence::Away { since_ms }, false) => {
                    let waited_out = seating.played_ms >= since_ms + u64::from(table.game.card().grace_ms);
                    overdue = overdue.or((waited_out || member.is_none()).then_some(seat));
                    continue;
                }
                (Presence::Here, true) | (Presence::Gone, false) => continue,
            };
            holder.presence = presence;
            // Rules that do not care about absence may refuse to hear of it.
            table.game.apply(event).ok();
            return true;
        }
        let Some(seat) = overdue.filter(|_| seating.pause.is_none() && !seating.informal) else { return false };
        if too_few && !seating.short_handed {
            seating.pause = Some(Pause::TooFewPlayers);
        } else {
            seating.holders[seat.index()].presence = Presence::Gone;
            table.game.apply(Event::Gone(seat)).ok();
        }
        true
    }

    pub(super) fn seat_latecomer(&mut self, device: DeviceId, person: Person) {
        let hello = self.room.roster.member(device).map(|member| member.hello.clone());
        let Ok(table) = self.playing() else { return };
        let card = table.game.card();
        let welcome = card.late_join == LateJoin::Seat
            && table.seating.holders.len() < card.max_players
            && hello.is_some_and(|hello| hello.version_of(card.id) == Some(card.version));
        let seat = SeatInfo { name: person.name.clone(), device: device.0, last_position: None, bot: false };
        if welcome && table.game.apply(Event::Joined(seat)).is_ok() {
            table.seating.holders.push(Holder::new(person));
        }
    }
}
