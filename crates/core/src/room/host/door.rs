//! Links: greeting them, admitting their devices, and noticing when they fall silent.

use super::link::Link;
use super::{Host, HostEffect};
use crate::room::heartbeat::Heartbeat;
use crate::room::limits::{MAX_PLAYERS, MAX_WATCHERS, MESSAGES, REFRESHES, SIGNALS};
use crate::room::wire::{Join, ToGuest, ToHost};
use crate::room::{DeviceId, Dismissal, LinkId};

/// Every device may be redialling at once, with its old link still open.
const MAX_LINKS: usize = 3 * (MAX_PLAYERS + MAX_WATCHERS);
/// A frozen phone accepts a link and says nothing until it wakes, which is worth waiting for.
const DOORSTEP_MS: u32 = 30 * 60_000;

impl Host {
    pub(super) fn open_link(&mut self, id: LinkId) {
        self.drop_link(id);
        if self.links.len() >= MAX_LINKS {
            return self.effects.push(HostEffect::HangUp(id));
        }
        self.links.push(Link::new(id, self.room.now_ms));
        self.send(id, &ToGuest::Hello(self.hello.clone()));
        self.send(id, &ToGuest::Door { room: self.room.id() });
    }

    pub(super) fn receive(&mut self, id: LinkId, bytes: &[u8]) {
        let now_ms = self.room.now_ms;
        let Some(link) = self.links.iter_mut().find(|link| link.id == id) else { return };
        if id != LinkId::LOCAL && !link.messages.allows(MESSAGES, now_ms) {
            return self.hang_up(id);
        }
        let Some(message) = ToHost::read(bytes) else { return };
        let Some(device) = link.device else {
            return match message {
                ToHost::Hello(hello) if hello.room_version == self.hello.room_version => link.hello = Some(hello),
                ToHost::Hello(_) => self.dismiss(id, Dismissal::Incompatible),
                ToHost::Join(join) => self.admit(id, &join),
                _ => {}
            };
        };
        link.heartbeat = Heartbeat::heard_at(now_ms);
        if message == ToHost::Refresh && link.refreshes.allows(REFRESHES, now_ms) {
            link.sent_view.clear();
            link.sent_attachments.clear();
            link.forget_clock();
            self.changed = true;
        }
        let may_signal = matches!(message, ToHost::Signal(_)) && link.signals.allows(SIGNALS, now_ms);
        self.set_connected(device, true);
        match message {
            ToHost::Ping => self.send(id, &ToGuest::Pong),
            ToHost::Request(request) => self.request(device, request),
            ToHost::Draft { phase, draft } => self.draft(device, phase, draft),
            ToHost::Signal(signal) if may_signal => self.effects.push(HostEffect::Signal(device, signal)),
            ToHost::Leave if device != DeviceId::HOST => {
                self.hang_up(id);
                self.leave(device);
            }
            _ => {}
        }
    }

    fn admit(&mut self, id: LinkId, join: &Join) {
        let Some(hello) = self.links.iter().find(|link| link.id == id).and_then(|link| link.hello.clone()) else {
            return;
        };
        let device = match self.enrol(id == LinkId::LOCAL, join, hello) {
            Ok(device) => device,
            Err(reason) => return self.dismiss(id, reason),
        };
        if let Some(old) = self.link_of(device) {
            if old.attempt == join.attempt && !old.heartbeat.is_silent(self.room.now_ms, self.ping_ms) {
                // Both sides dialled at once, and the first link to arrive is the one.
                return self.hang_up(id);
            }
            let old = old.id;
            self.send(old, &ToGuest::Dismissed(Dismissal::Replaced));
            self.links.retain(|link| link.id != old);
            self.effects.push(HostEffect::HangUp(old));
        }
        if let Some(link) = self.links.iter_mut().find(|link| link.id == id) {
            (link.device, link.attempt) = (Some(device), join.attempt);
            link.heartbeat = Heartbeat::heard_at(self.room.now_ms);
        }
        self.set_connected(device, true);
        self.touch();
        self.welcome(device);
        self.effects.push(HostEffect::Admitted(id, device));
    }

    pub(super) fn welcome(&mut self, device: DeviceId) {
        let Some(link) = self.link_of(device) else { return };
        let (counter, drafts) = (self.highest_counter(device), self.drafts_of(device));
        self.send(link.id, &ToGuest::Welcome { counter, phase: self.room.token, drafts });
    }

    pub(super) fn link_of(&self, device: DeviceId) -> Option<&Link> {
        self.links.iter().find(|link| link.device == Some(device))
    }

    pub(super) fn link_of_mut(&mut self, device: DeviceId) -> Option<&mut Link> {
        self.links.iter_mut().find(|link| link.device == Some(device))
    }

    pub(super) fn dismiss(&mut self, id: LinkId, reason: Dismissal) {
        self.send(id, &ToGuest::Dismissed(reason));
        self.hang_up(id);
    }

    fn hang_up(&mut self, id: LinkId) {
        self.drop_link(id);
        self.effects.push(HostEffect::HangUp(id));
    }

    pub(super) fn drop_link(&mut self, id: LinkId) {
        let Some(index) = self.links.iter().position(|link| link.id == id) else { return };
        if let Some(device) = self.links.remove(index).device {
            self.set_connected(device, false);
        }
    }

    /// A member's silent link stays open, because it may well come back to life.
    pub(super) fn check_heartbeats(&mut self) {
        let (now_ms, ping_ms) = (self.room.now_ms, self.ping_ms);
        let remote = self.links.iter_mut().filter(|link| link.id != LinkId::LOCAL);
        let checks: Vec<_> = remote
            .map(|link| {
                let beat = &mut link.heartbeat;
                (
                    link.id,
                    link.device,
                    beat.is_silent(now_ms, ping_ms),
                    beat.is_silent(now_ms, DOORSTEP_MS),
                    beat.take_ping(now_ms, ping_ms),
                )
            })
            .collect();
        for (id, device, silent, abandoned, ping) in checks {
            match device {
                None if abandoned => self.hang_up(id),
                Some(device) if silent => self.set_connected(device, false),
                _ => {}
            }
            if ping && device.is_some() {
                self.send(id, &ToGuest::Ping);
            }
        }
    }

    fn set_connected(&mut self, device: DeviceId, connected: bool) {
        let now_ms = self.room.now_ms;
        if let Some(member) = self.room.member_mut(device).filter(|member| member.is_connected() != connected) {
            member.dropped_ms = (!connected).then_some(now_ms);
            self.touch();
        }
    }
}
