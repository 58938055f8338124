//! The promises that must hold whatever the network does.

use std::collections::BTreeMap;

use super::{Fate, Party};
use crate::engine::{Event, Logged, Match, Seat, Viewer, from_json, to_json};
use crate::room::wire::{ToGuest, ToHost};
use crate::room::{Command, Host, HostEffect, LinkId, LinkState};
use crate::text;

pub type Check = Result<(), String>;

pub fn ensure(holds: bool, complaint: impl FnOnce() -> String) -> Check {
    if holds { Ok(()) } else { Err(complaint()) }
}

pub fn state(host: &Host) -> Option<(String, usize)> {
    host.current_match().map(|game| (game.rules().state(), game.log().len()))
}

/// For each seat that is awaited side by side with others: the phase token since which only those others have acted.
#[derive(Default)]
pub struct Waits {
    since: BTreeMap<Seat, u64>,
    events_seen: usize,
}

impl Waits {
    pub fn observe(&mut self, host: &Host) {
        let Some(game) = host.current_match() else { return };
        // A seat that acts may end the phase and be awaited afresh in the next, and so may all if the Table acts.
        let by_another = |event: &Logged, seat| match event {
            Event::Act { actor, .. } => actor.seat().is_some_and(|actor| actor != seat),
            _ => false,
        };
        let only_others = |seat| {
            game.log().get(self.events_seen..).is_some_and(|new| new.iter().all(|event| by_another(event, seat)))
        };
        let awaited = game.phase().awaited.iter().filter(|_| game.phase().ends_without_absent);
        let since = |seat| self.since.get(&seat).copied().filter(|_| only_others(seat)).unwrap_or(host.phase_token());
        self.since = awaited.map(|awaited| (awaited.seat, since(awaited.seat))).collect();
        self.events_seen = game.log().len();
    }
}

/// The host just before a game action reaches it.
pub struct Before {
    counter: u32,
    in_time: bool,
    state: Option<(String, usize)>,
}

impl Before {
    pub fn request(host: &Host, waits: &Waits, link: LinkId, bytes: &[u8]) -> Option<Self> {
        let ToHost::Request(request) = ToHost::read(bytes)? else { return None };
        // A resent request is answered from memory, and says nothing about the present.
        let Command::Play { seat, .. } = request.command else { return None };
        let earliest = seat.and_then(|seat| waits.since.get(&seat).copied()).unwrap_or(host.phase_token());
        let fresh = host.is_fresh(link, request.counter);
        fresh.then(|| Self {
            counter: request.counter,
            in_time: (earliest..=host.phase_token()).contains(&request.phase),
            state: state(host),
        })
    }

    pub fn check(self, host: &Host, link: LinkId, effects: &[HostEffect]) -> Check {
        let refusal = effects.iter().find_map(|effect| match effect {
            HostEffect::Send(to, bytes) if *to == link => match ToGuest::read(bytes)? {
                ToGuest::Refused { counter, reason } if counter == self.counter => Some(reason),
                _ => None,
            },
            _ => None,
        });
        let Some(reason) = refusal else { return Ok(()) };
        ensure(!self.in_time || !reason.is(text::REFUSAL_STALE), || "a simultaneous action did not count".into())?;
        // Hearing from a silent device may itself add to the log.
        let after = state(host).filter(|(_, events)| Some(*events) == self.state.as_ref().map(|(_, events)| *events));
        ensure(after.is_none() || after == self.state, || format!("the refusal {} changed the state", reason.key))
    }
}

/// Replaying the log, by way of its stored form, gives every viewer the same view.
pub fn replay_agrees(party: &Party) -> Check {
    let Some(live) = party.host.current_match() else { return Ok(()) };
    let entry = live.entry();
    let log = from_json(&to_json(&live.log())).ok_or("the log cannot be read back")?;
    let replayed =
        Match::replay(entry, live.header().clone(), log).map_err(|reason| format!("replay refused: {}", reason.key))?;
    let latecomers = live.log().iter().filter(|event| matches!(event, Event::Joined(_))).count();
    let seats = Seat::all(live.header().seats.len() + latecomers).map(Viewer::Seat);
    seats.chain([Viewer::Table, Viewer::Spectator { secrets: true }]).try_for_each(|viewer| {
        ensure(replayed.rules().view(viewer) == live.rules().view(viewer), || {
            format!("replay gives {viewer:?} another view")
        })
    })
}

/// Every linked guest has the view that the host has for it.
pub fn views_agree(party: &Party, skip: Option<usize>) -> Check {
    for (index, device) in party.devices.iter().enumerate().filter(|(index, _)| Some(*index) != skip) {
        if matches!(device.guest.state(), LinkState::Dismissed(_)) {
            continue;
        }
        let view = device.guest.view().ok_or(format!("device {index} has no view"))?;
        let expected = party.host.view_for(view.me).map(|(view, _)| view);
        ensure(expected.as_ref() == Some(view), || format!("device {index} ends with another view than the host's"))?;
        ensure(device.guest.unanswered() == 0, || format!("device {index} never got an answer"))?;
    }
    Ok(())
}

/// Each acknowledged action is in the log exactly once, and no other is. `unaudited` seats had help.
pub fn actions_count_once(party: &Party, since_token: u64, unaudited: &[Seat]) -> Check {
    let Some(game) = party.host.current_match() else { return Ok(()) };
    #[derive(Debug, Default)]
    struct Count {
        logged: usize,
        acknowledged: usize,
        unknown: usize,
    }
    let mut counts: BTreeMap<(Option<Seat>, String), Count> = BTreeMap::new();
    for event in game.log() {
        let (seat, action) = match event {
            Event::Act { actor, action, .. } => (actor.seat(), action),
            Event::Watched { action, .. } => (None, action),
            _ => continue,
        };
        counts.entry((seat, action.get().to_owned())).or_default().logged += 1;
    }
    for (request, fate) in party.devices.iter().flat_map(|device| &device.requests) {
        let Command::Play { seat, action } = &request.command else { continue };
        let Some(action) = game.rules().read_action(action).filter(|_| request.phase >= since_token) else { continue };
        let count = counts.entry((*seat, action.get().to_owned())).or_default();
        match fate {
            Fate::Done | Fate::Saved => count.acknowledged += 1,
            Fate::Unknown | Fate::Unanswered => count.unknown += 1,
            Fate::Refused(_) => {}
        }
    }
    let mut audited = counts.iter().filter(|((seat, _), _)| !seat.is_some_and(|seat| unaudited.contains(&seat)));
    audited.try_for_each(|(action, count)| {
        let allowed = count.acknowledged..=count.acknowledged + count.unknown;
        ensure(allowed.contains(&count.logged), || format!("{action:?} did not count exactly once: {count:?}"))
    })
}
