//! Seats whose people are missing, arrive late, or are stood in for by a bot.

use super::Host;
use super::table::{Holder, Presence};
use crate::engine::{Actor, Event, LateJoin, Refusal, Rng, Seat, SeatInfo, Viewer, require};
use crate::room::{DeviceId, Pause, Person, Stage};

/// Bots take their time, so that people can follow what they do.
const BOT_PACE_MS: u64 = 1500;

impl Host {
    /// Tells the rules about one seat whose presence has changed, and says whether anything did.
    pub(super) fn track_presence(&mut self) -> bool {
        let room = &self.room;
        let Some(table) = self.table.as_mut().filter(|_| room.stage == Stage::Playing) else { return false };
        let seating = &mut table.seating;
        if seating.pause == Some(Pause::Restarted) || room.now_ms < self.regathering_until_ms {
            return false;
        }
        let here = seating.holders.iter().filter(|holder| holder.presence == Presence::Here).count();
        let too_few = here < seating.min_players;
        seating.short_handed &= too_few;
        if !too_few && seating.pause == Some(Pause::TooFewPlayers) {
            seating.pause = None;
            return true;
        }
        let mut overdue = None;
        for (seat, holder) in Seat::all(seating.holders.len()).zip(&mut seating.holders) {
            let member = room.holder(holder.person.id).filter(|member| !member.left);
            let connected = member.is_some_and(|member| member.is_connected());
            if connected && std::mem::take(&mut holder.bot) {
                return true;
            }
            let (presence, event) = match (holder.presence, connected || holder.bot) {
                (Presence::Here, false) => (Presence::Away { since_ms: seating.played_ms }, Event::Away(seat)),
                (Presence::Away { .. } | Presence::Gone, true) => (Presence::Here, Event::Back(seat)),
                (Presence::Away { since_ms }, false) => {
                    let waited_out = seating.played_ms >= since_ms + u64::from(table.game.info().grace_ms);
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
        let hello = self.room.member(device).map(|member| member.hello.clone());
        let Ok(table) = self.playing() else { return };
        let info = table.game.info();
        let welcome = info.late_join == LateJoin::Seat
            && table.seating.holders.len() < info.max_players
            && hello.is_some_and(|hello| hello.version_of(info.id) == Some(info.version));
        let seat = SeatInfo { name: person.name.clone(), device: device.0, last_position: None };
        if welcome && table.game.apply(Event::Joined(seat)).is_ok() {
            table.seating.holders.push(Holder::new(person));
        }
    }

    pub(super) fn give_to_bot(&mut self, seat: Seat) -> Result<(), Refusal> {
        let table = self.playing()?;
        require(!table.seating.informal, "refusal.no-bots")?;
        let person = table.seating.holders.get(seat.index()).ok_or("refusal.no-such-device")?.person.id;
        require(!self.room.holder(person).is_some_and(|member| member.is_connected()), "refusal.still-here")?;
        self.playing()?.seating.holders[seat.index()].bot = true;
        Ok(())
    }

    /// Lets one bot act, and says whether one did.
    pub(super) fn move_bot(&mut self) -> bool {
        let Some(table) = self.table.as_mut().filter(|_| self.room.stage == Stage::Playing) else { return false };
        let now_ms = table.seating.played_ms;
        if table.seating.pause.is_some() || now_ms < table.next_bot_turn_ms {
            return false;
        }
        table.next_bot_turn_ms = now_ms + BOT_PACE_MS;
        // Where any one of several may act, a bot leaves it to the people.
        let phase = table.game.phase();
        let person_can =
            |(seat, holder): (Seat, &Holder)| !holder.bot && holder.presence == Presence::Here && phase.awaits(seat);
        if !phase.ends_without_absent && table.seats().any(person_can) {
            return false;
        }
        let bots: Vec<Seat> = table.seats().filter(|(_, holder)| holder.bot).map(|(seat, _)| seat).collect();
        let Some(entry) = self.registry.find(table.game.info().id) else { return false };
        let mut acted = false;
        for seat in bots {
            let mut rng = Rng::new(table.game.header().seed, &format!("bot/{}/{now_ms}", seat.0));
            let viewer = Viewer::Seat(seat);
            if let Some(action) = (entry.bot)(&table.game.rules().view(viewer), viewer, &self.shelf, &mut rng) {
                acted |= table.game.act(Actor { viewer, host: false }, &action).is_ok();
            }
        }
        acted
    }
}
