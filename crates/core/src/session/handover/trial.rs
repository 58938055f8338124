//! The heir's first moments as host, in which it may still have to give the room back.

use std::collections::BTreeMap;
use std::mem;

use crate::engine::Refusal;
use crate::pairing::{Move, Signal};
use crate::room::{GuestInput, HostInput, LinkId};
use crate::session::links::{Links, Task};
use crate::session::redial::{Redial, THE_HOST};
use crate::session::{Effect, Inherited, Input, Inviting, Session};

/// Longer than the old host waits for the heir.
const FOLLOW_MS: u64 = 15_000;

/// An heir that has the room, and has yet to hear that the old host has moved.
pub struct Trial {
    to_old_host: Option<LinkId>,
    has_admitted: bool,
    until_ms: u64,
    ungreeted: Vec<LinkId>,
    /// The ways back to the old host.
    pub redial: Redial,
}

impl Session {
    pub(in crate::session) fn take_over(&mut self, links: &mut Links, opened: Result<Inherited, Refusal>) {
        let Inherited(host) = match opened {
            Ok(inherited) => inherited,
            Err(reason) => return links.signal_host(Signal::Move(Move::Declined(reason))),
        };
        // It may have been called off while the room was being opened.
        let Some(taking) = self.handover.taking.take_if(|taking| taking.has_room()) else { return };
        let redial = mem::replace(&mut self.redial, Redial::new(Some(&host), &BTreeMap::new()));
        self.inviting = Inviting::default();
        self.holds_lock = true;
        if let Some((room, view)) = self.guest.room().zip(self.guest.view()) {
            for (device, fingerprint) in taking.devices(links).into_iter().filter(|(device, _)| *device != view.me) {
                self.known.remember(links, fingerprint, room, device);
            }
        }
        let old_host = self.guest.view().map(|view| view.host);
        let to_old_host = taking.open_links().find(|(device, _)| Some(*device) == old_host).map(|(_, link)| link);
        self.handover.on_trial = Some(Trial {
            to_old_host,
            redial,
            has_admitted: false,
            until_ms: links.now.steady_ms + FOLLOW_MS,
            ungreeted: taking.open_links().map(|(_, link)| link).filter(|link| Some(*link) != to_old_host).collect(),
        });
        self.host = Some(*host);
        self.begin(links);
        if let Some(link) = to_old_host {
            self.tell_host(links, HostInput::Opened(link));
        }
    }

    pub(in crate::session) fn note_admission(&mut self) {
        self.handover.on_trial.iter_mut().for_each(|trial| trial.has_admitted = true);
    }

    pub(super) fn end_trial(&mut self, links: &mut Links) {
        let Some(mut trial) = self.handover.on_trial.take() else { return };
        trial.redial.forget(links, THE_HOST);
        self.visit.delete(links);
        for link in trial.ungreeted {
            if links.is_open(link) {
                links.post(Task::Input(Input::Host(HostInput::Opened(link))));
            }
        }
    }

    /// The host may have given up on an heir that slept. One that had taken over has yet to hear who followed.
    pub(in crate::session) fn wake_as_heir(&mut self, links: &mut Links) {
        self.stop_taking(links);
        if let Some(trial) = &mut self.handover.on_trial {
            trial.until_ms = links.now.steady_ms + FOLLOW_MS;
        }
    }

    pub(super) fn judge_trial(&mut self, links: &mut Links) {
        if let Some(trial) = &self.handover.on_trial {
            let was_refused = !trial.to_old_host.is_some_and(|link| links.is_open(link));
            let is_overdue = links.now.steady_ms >= trial.until_ms;
            if was_refused || (is_overdue && !trial.has_admitted) {
                self.step_down(links, None);
                self.tell_guest(links, GuestInput::Closed(LinkId::LOCAL));
                links.ask(Effect::ReleaseLock);
            } else if is_overdue {
                self.end_trial(links);
            }
        }
    }
}
