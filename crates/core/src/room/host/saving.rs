//! Writing the room and its log behind the live state, and starting again from them.

use super::roster::Roster;
use super::table::Table;
use super::{Host, StoredRoom};
use crate::engine::{GameEntry, Logged, Refusal, Registry, Seed, to_json};
use crate::records::{Write, keys};
use crate::room::wire::ToGuest;
use crate::room::{Chore, DeviceId, Pause};

/// A running clock is saved this often, so a reload gives back at most this much time.
const CLOCK_SAVE_MS: u64 = 2000;
/// How long a restarted room gives its guests to redial.
const REGATHER_MS: u64 = 5000;

#[derive(Clone, Default)]
pub(super) struct Saver {
    dirty: bool,
    /// Each device's counter in the save that is under way.
    in_flight: Option<Vec<(DeviceId, u32)>>,
    logged: Option<LogExtent>,
    started_ms: u64,
}

/// Which match a log is of, and how far it goes.
#[derive(Clone, Copy)]
struct LogExtent {
    serial: u32,
    events: usize,
}

impl LogExtent {
    fn of(table: &Table) -> Self {
        Self { serial: table.seating.serial, events: table.game.log().len() }
    }
}

impl Saver {
    pub fn mark_dirty(&mut self) {
        self.dirty = true;
    }

    fn is_due(&self, now_ms: u64, clock_runs: impl FnOnce() -> bool) -> bool {
        self.in_flight.is_none() && (self.dirty || (now_ms >= self.started_ms + CLOCK_SAVE_MS && clock_runs()))
    }

    /// The writes that bring the stored log up to date. From now on a save is under way.
    fn begin(&mut self, room: &str, roster: &Roster, table: Option<&Table>, now_ms: u64) -> Vec<Write> {
        let mut writes = Vec::new();
        let logged = table.map(LogExtent::of);
        let stored_events = match (self.logged, logged) {
            (Some(stored), Some(live)) if stored.serial == live.serial => stored.events,
            (None, _) => 0,
            (Some(_), _) => {
                writes.push(Write::Clear { prefix: keys::log(room) });
                0
            }
        };
        for (index, event) in table.iter().flat_map(|table| table.game.log()).enumerate().skip(stored_events) {
            writes.push(Write::Put { key: keys::event(room, index), value: to_json(event) });
        }
        let counters = roster.members.iter().map(|member| (member.id, member.counter)).collect();
        *self = Self { dirty: false, in_flight: Some(counters), logged, started_ms: now_ms };
        writes
    }
}

impl Host {
    /// Starts a stored room again.
    /// `rules` are those of [its game](StoredRoom::game), and `entropy` must be fresh each time.
    pub fn resume(
        registry: Registry,
        build: &str,
        stored: StoredRoom,
        log: &[String],
        rules: Option<&'static GameEntry>,
        entropy: Seed,
    ) -> Result<Self, Refusal> {
        let mut host = Self::reopen(registry, build, stored, log, rules, entropy)?;
        let now_ms = host.room.now_ms;
        for member in &mut host.room.roster.members {
            member.dropped_ms.get_or_insert(now_ms);
        }
        host.saver.logged = host.table.as_ref().map(LogExtent::of);
        let needs_pause = !host.room.local || host.match_deadline_ms().is_some();
        if let Some(table) = host.playing().ok().filter(|_| needs_pause) {
            table.seating.pause = Some(Pause::Restarted);
        }
        if let Ok(table) = host.playing() {
            // Most rules do not care.
            table.game.apply(Logged::Interrupted).ok();
        }
        Ok(host)
    }

    /// A stored room just as it stood, waiting for its guests.
    pub(super) fn reopen(
        registry: Registry,
        build: &str,
        stored: StoredRoom,
        log: &[String],
        rules: Option<&'static GameEntry>,
        entropy: Seed,
    ) -> Result<Self, Refusal> {
        let (room, table) = stored.open(registry, rules, log, entropy.derive("secret"))?;
        let mut host = Self::with_room(registry, build, room, table);
        rules.into_iter().for_each(|rules| host.stock.take_rules(rules.card.id, Some(rules)));
        host.token_leap = (1 << 12) + u64::from(entropy.to_u32() >> 14);
        host.regathering_until_ms = host.room.now_ms + REGATHER_MS;
        host.load_coming_rules();
        host.load_content();
        host.load_filter();
        Ok(host)
    }

    pub(super) fn save(&mut self) {
        if self.saver.is_due(self.room.now_ms, || self.match_deadline_ms().is_some()) {
            let writes = self.begin_save();
            self.ask_for([Chore::Save(writes)]);
        }
    }

    /// Stops the host, and gives what it was holding back, to be stored after the save that is under way.
    pub fn put_away(mut self) -> Vec<Write> {
        if self.saver.dirty && !self.closed { self.begin_save() } else { Vec::new() }
    }

    fn begin_save(&mut self) -> Vec<Write> {
        let id = self.id();
        let table = self.table.as_ref();
        let mut writes = self.saver.begin(&id, &self.room.roster, table, self.room.now_ms);
        writes.push(Write::Put { key: keys::room(&id), value: StoredRoom::of(&self.room, table).write() });
        writes
    }

    pub(super) fn confirm_save(&mut self) {
        for (device, counter) in self.saver.in_flight.take().unwrap_or_default() {
            if let Some(link) = self.links.of_mut(device).filter(|link| link.sent_saved < counter) {
                link.sent_saved = counter;
                self.answers.push((device, ToGuest::Saved { counter }));
            }
        }
    }
}
