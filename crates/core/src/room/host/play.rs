//! Running a match: actions, clocks and the host's controls over them.

use super::Host;
use super::roster::Member;
use super::table::{Presence, Table};
use crate::engine::{Actor, Draft, Event, Pace, Refusal, Seat, Timing, Viewer, require};
use crate::room::{DeviceId, Pause, Person};
use crate::text;

const ADDED_TIME_MS: u32 = 30_000;
/// Rules that still want something after this many steps are tried again on the next tick.
const MAX_STEPS: usize = 200;

impl Host {
    pub(super) fn playing(&mut self) -> Result<&mut Table, Refusal> {
        Ok(self.table.as_mut().filter(|_| self.room.evening.is_playing()).ok_or(text::REFUSAL_NO_GAME)?)
    }

    fn unpaused(&mut self) -> Result<&mut Table, Refusal> {
        let table = self.playing()?;
        require(table.seating.pause.is_none(), text::REFUSAL_PAUSED)?;
        Ok(table)
    }

    pub(super) fn play(&mut self, device: DeviceId, seat: Option<Seat>, action: &[u8]) -> Result<(), Refusal> {
        if seat.is_none() && self.audience().any(|watcher| watcher == device) {
            return self.unpaused()?.game.act_as_audience(device.0, action);
        }
        let actor = self.actor(device, seat)?;
        self.unpaused()?.game.act(actor, action)
    }

    /// The devices that are watching, in a phase that lets them act.
    fn audience(&self) -> impl Iterator<Item = DeviceId> {
        let table = self.table.as_ref().filter(|table| table.game.phase().audience.is_some());
        let watches = move |member: &&Member| {
            table.is_some_and(|table| {
                let card = table.game.card();
                !table.includes(member) && member.hello.version_of(card.id) == Some(card.version)
            })
        };
        self.room.roster.present().filter(|member| member.is_connected()).filter(watches).map(|member| member.id)
    }

    /// Ends a phase that was held open for an audience, once all of it has acted.
    fn dismiss_audience(&mut self) -> bool {
        let Some(phase) = self.ticking().map(|table| table.game.phase()) else { return false };
        let Some(heard) = phase.audience.as_ref().filter(|_| phase.awaited.is_empty()) else { return false };
        self.audience().all(|watcher| heard.contains(&watcher.0))
            && self.playing().is_ok_and(|table| table.game.end_phase().is_ok())
    }

    fn actor(&self, device: DeviceId, seat: Option<Seat>) -> Result<Actor, Refusal> {
        let (table, member) = self.table.as_ref().zip(self.room.roster.member(device)).ok_or(text::REFUSAL_NO_GAME)?;
        let card = table.game.card();
        require(member.hello.version_of(card.id) == Some(card.version), text::REFUSAL_OTHER_VERSION)?;
        let host = self.room.roster.leads(device);
        let viewer = match seat {
            Some(seat) => {
                require(table.seats_of(member).contains(&seat), text::REFUSAL_NOT_YOURS)?;
                require(!table.curtained(&self.room).contains(&seat), text::REFUSAL_CURTAINED)?;
                Viewer::Seat(seat)
            }
            None if table.acts_as_table(member) => Viewer::Table,
            None => {
                require(host, text::REFUSAL_WATCHING)?;
                Viewer::Spectator { secrets: false }
            }
        };
        Ok(Actor { viewer, host })
    }

    pub(super) fn draft(&mut self, device: DeviceId, phase: u64, draft: Draft) {
        if phase == self.room.token
            && self.actor(device, Some(draft.seat)).is_ok()
            && let Ok(table) = self.playing()
        {
            self.changed |= table.game.set_draft(draft);
            self.saver.mark_dirty();
        }
    }

    pub(super) fn drafts_of(&self, device: DeviceId) -> Vec<Draft> {
        let Some((table, member)) = self.table.as_ref().zip(self.room.roster.member(device)) else { return Vec::new() };
        let seats = table.seats_of(member);
        table.game.drafts().iter().filter(|draft| seats.contains(&draft.seat)).cloned().collect()
    }

    pub(super) fn lift(&mut self, device: DeviceId, seat: Seat) -> Result<(), Refusal> {
        let (table, member) = self.table.as_ref().zip(self.room.roster.member(device)).ok_or(text::REFUSAL_NO_GAME)?;
        let (_, curtain) = table.viewpoint(member, &self.room);
        require(curtain == Some(seat), text::REFUSAL_STALE)?;
        self.unpaused()?.lifted.push(seat);
        Ok(())
    }

    pub(super) fn set_paused(&mut self, paused: bool) -> Result<(), Refusal> {
        let seating = &mut self.playing()?.seating;
        seating.short_handed |= !paused && seating.pause == Some(Pause::TooFewPlayers);
        seating.pause = if paused { seating.pause.or(Some(Pause::Asked)) } else { None };
        Ok(())
    }

    pub(super) fn hold(&mut self, device: DeviceId, holding: bool) -> Result<(), Refusal> {
        let link = self.links.of_mut(device).ok_or(text::REFUSAL_NO_SUCH_DEVICE)?;
        link.holds = link.holds.saturating_add_signed(if holding { 1 } else { -1 });
        Ok(())
    }

    pub(super) fn add_time(&mut self) -> Result<(), Refusal> {
        if let Some(timer) = &mut self.room.evening.timer {
            timer.total_ms = timer.total_ms.saturating_add(ADDED_TIME_MS);
            timer.ends_ms += u64::from(ADDED_TIME_MS);
            return Ok(());
        }
        let pace = self.room.options.pace;
        let game = &mut self.playing()?.game;
        require(game.timing(None, pace, &[]).is_some_and(|timing| !timing.is_stopwatch()), text::REFUSAL_NO_CLOCK)?;
        game.add_time(ADDED_TIME_MS);
        // Most rules do not care.
        game.apply(Event::Eased).ok();
        Ok(())
    }

    pub(super) fn give_extra_time(&mut self, name: &str, is_given: bool) -> Result<(), Refusal> {
        let is_meant = |person: &&Person| person.name == name || self.shown(person).name == name;
        let person = self.room.roster.people().find(is_meant).ok_or(text::REFUSAL_NO_SUCH_DEVICE)?.id;
        let unhurried = &mut self.room.evening.unhurried;
        unhurried.retain(|other| *other != person);
        unhurried.extend(is_given.then_some(person));
        self.note_pace();
        Ok(())
    }

    /// Tells the match if the room's timers are not as the game's settings have them.
    pub(super) fn note_pace(&mut self) {
        let pace = self.room.options.pace;
        let unhurried = self.room.evening.unhurried.clone();
        let Ok(table) = self.playing() else { return };
        let seats: Vec<Seat> = unhurried.into_iter().filter_map(|person| table.seat_of(person)).collect();
        if pace != Pace::Normal || !seats.is_empty() {
            table.game.apply(Event::Eased).ok();
        }
        table.game.give_extra_time(seats);
    }

    pub(super) fn skip(&mut self) -> Result<(), Refusal> {
        let game = &mut self.unpaused()?.game;
        if game.on_show().is_none() {
            return game.end_phase();
        }
        game.end_reveal();
        Ok(())
    }

    /// The match, unless its clocks are stopped.
    fn ticking(&self) -> Option<&Table> {
        let held = self.links.iter().any(|link| {
            link.holds > 0
                && link.device.and_then(|id| self.room.roster.member(id)).is_some_and(|member| member.is_connected())
        });
        self.table.as_ref().filter(|table| self.room.evening.is_playing() && table.seating.pause.is_none() && !held)
    }

    pub(super) fn run_clocks(&mut self, passed_ms: u32) {
        let Some(curtained) = self.ticking().map(|table| table.curtained(&self.room)) else { return };
        if let Ok(table) = self.playing() {
            table.seating.played_ms += u64::from(passed_ms);
            let beat = |table: &Table| table.game.on_show().map(|shown| shown.beat);
            let before = beat(table);
            table.game.advance(passed_ms, &curtained);
            // It is saved too, or a reload would take back what everybody has seen.
            if beat(table) != before {
                self.touch();
            }
        }
    }

    pub(super) fn match_deadline_ms(&self) -> Option<u32> {
        let table = self.ticking()?;
        table.game.next_expiry_ms(self.room.options.pace, &table.curtained(&self.room))
    }

    /// Whether time matters to the match even though no limit is set.
    pub(super) fn seat_clock_runs(&self) -> bool {
        self.ticking().is_some_and(|table| !table.game.phase().awaited.is_empty())
    }

    pub(super) fn match_timing(&self, viewer: Viewer, curtain: Option<Seat>) -> Option<Timing> {
        let table = self.table.as_ref().filter(|_| self.room.evening.is_playing())?;
        let seat = curtain.or(Actor { viewer, host: false }.seat());
        let timing = table.game.timing(seat, self.room.options.pace, &table.curtained(&self.room))?;
        Some(Timing { running: timing.running && self.ticking().is_some() && table.game.on_show().is_none(), ..timing })
    }

    pub(super) fn settle_match(&mut self) {
        for _ in 0..MAX_STEPS {
            self.follow_rules();
            let has_moved =
                self.track_presence() || self.expire_clock() || self.skip_absent() || self.dismiss_audience();
            if !(has_moved || self.move_bots()) {
                break;
            }
            self.touch();
        }
    }

    /// Gives the rules what they need, and notices a new phase or the end of the game.
    pub(super) fn follow_rules(&mut self) {
        for _ in 0..MAX_STEPS {
            self.fetch_documents();
            let Ok(table) = self.playing() else { return };
            let phase = table.game.phase();
            table.lifted.retain(|seat| phase.awaits(*seat));
            if table.tokened_phase != phase.id {
                table.tokened_phase = phase.id;
                table.lifted.retain(|_| phase.keeps_curtain && phase.private);
                self.next_token();
                continue;
            }
            if let Some(recap) = table.game.on_show().is_none().then(|| table.game.rules().recap()).flatten() {
                return self.finish(recap);
            }
            match table.game.rules().needs().map(|query| self.answer_query(&query)) {
                Some(Ok(true)) => self.touch(),
                Some(Err(reason)) => return self.abandon(reason),
                Some(Ok(false)) | None => return,
            }
        }
    }

    fn expire_clock(&mut self) -> bool {
        let Some(curtained) = self.ticking().map(|table| table.curtained(&self.room)) else { return false };
        let pace = self.room.options.pace;
        self.playing().is_ok_and(|table| table.game.expire(pace, &curtained))
    }

    /// Ends a phase that only absent seats are holding up.
    fn skip_absent(&mut self) -> bool {
        let Ok(table) = self.unpaused() else { return false };
        let phase = table.game.phase();
        let is_here =
            |seat: Seat| table.seating.holders.get(seat.index()).is_some_and(|h| h.presence == Presence::Here);
        let somebody_here = table.seats().any(|(seat, holder)| !holder.bot && is_here(seat));
        let held_up = phase.ends_without_absent && somebody_here && !phase.awaited.iter().any(|a| is_here(a.seat));
        let absent = phase.awaited.first().filter(|_| held_up).map(|awaited| awaited.seat);
        absent.is_some_and(|seat| table.game.time_out(seat).is_ok())
    }
}
