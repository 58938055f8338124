//! Greeting links, admitting their devices, and noticing when they fall silent.

use super::links::Pulse;
use super::{Host, HostEffect};
use crate::room::heartbeat::Heartbeat;
use crate::room::limits::{MESSAGES, REFRESHES, SIGNALS};
use crate::room::wire::{Join, ToGuest, ToHost};
use crate::room::{DeviceId, Dismissal, LinkId};

impl Host {
    pub(super) fn open_link(&mut self, id: LinkId) {
        self.drop_link(id);
        if !self.links.open(id, self.room.now_ms) {
            return self.effects.push(HostEffect::HangUp(id));
        }
        self.send(id, &ToGuest::Hello(self.hello.clone()));
        self.send(id, &ToGuest::Door { room: self.room.id() });
    }

    pub(super) fn receive(&mut self, id: LinkId, bytes: &[u8]) {
        let now_ms = self.room.now_ms;
        let Some(link) = self.links.get_mut(id) else { return };
        if id != LinkId::LOCAL && !link.messages.allows(MESSAGES, now_ms) {
            return self.hang_up(id);
        }
        let Some(message) = ToHost::read(bytes) else { return };
        let Some(device) = link.device else {
            return match message {
                ToHost::Hello(hello) if hello.room_version == self.hello.room_version => link.hello = Some(hello),
                ToHost::Hello(_) => self.dismiss(id, Dismissal::Incompatible),
                ToHost::Join(join) => self.admit(id, &join),
                ToHost::Leave => self.effects.push(HostEffect::Farewell(id)),
                _ => {}
            };
        };
        link.heartbeat = Heartbeat::heard_at(now_ms);
        if message == ToHost::Refresh && link.refreshes.allows(REFRESHES, now_ms) {
            link.forget_sent();
            self.changed = true;
        }
        let may_signal = matches!(message, ToHost::Signal(_)) && link.signals.allows(SIGNALS, now_ms);
        self.set_connected(device, true);
        match message {
            ToHost::Ping => self.send(id, &ToGuest::Pong),
            ToHost::Request(request) => self.request(device, request),
            ToHost::Draft { phase, draft } => self.draft(device, phase, draft),
            ToHost::Signal(signal) if may_signal => self.effects.push(HostEffect::Signal(device, signal)),
            ToHost::Leave => self.see_out(device),
            _ => {}
        }
    }

    pub(super) fn see_out(&mut self, device: DeviceId) {
        if device == self.room.roster.host {
            return;
        }
        if let Some(link) = self.links.of(device) {
            self.hang_up(link.id);
        }
        self.leave(device);
    }

    fn admit(&mut self, id: LinkId, join: &Join) {
        let Some(hello) = self.links.get(id).and_then(|link| link.hello.clone()) else {
            return;
        };
        let device = match self.enrol(id == LinkId::LOCAL, join, hello) {
            Ok(device) => device,
            Err(reason) => return self.dismiss(id, reason),
        };
        if let Some(old) = self.links.of(device) {
            if old.attempt == join.attempt && !old.heartbeat.is_silent(self.room.now_ms, self.ping_ms) {
                // Both sides dialled at once, and the first link to arrive is the one.
                return self.hang_up(id);
            }
            let old = old.id;
            self.send(old, &ToGuest::Dismissed(Dismissal::Replaced));
            self.links.remove(old);
            self.effects.push(HostEffect::HangUp(old));
        }
        if let Some(link) = self.links.get_mut(id) {
            link.device = Some(device);
            link.attempt = join.attempt;
            link.heartbeat = Heartbeat::heard_at(self.room.now_ms);
        }
        self.set_connected(device, true);
        self.touch();
        self.welcome(device);
        self.effects.push(HostEffect::Admitted(id, device));
    }

    pub(super) fn welcome(&mut self, device: DeviceId) {
        let Some(link) = self.links.of(device) else { return };
        let counter = self.highest_counter(device);
        let drafts = self.drafts_of(device);
        self.send(link.id, &ToGuest::Welcome { counter, phase: self.room.token, drafts });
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
        if let Some(device) = self.links.remove(id).and_then(|link| link.device) {
            self.set_connected(device, false);
        }
    }

    pub(super) fn check_heartbeats(&mut self) {
        if self.room.roster.present().all(|member| self.links.of(member.id).is_some()) {
            self.regathering_until_ms = 0;
        }
        // A room that was handed on takes its guests to be there until they have had time to follow.
        let has_regathered = self.room.now_ms >= self.regathering_until_ms;
        let expected = self.room.roster.members.iter().filter(|member| has_regathered && member.is_connected());
        let lost: Vec<_> = expected.map(|member| member.id).filter(|id| self.links.of(*id).is_none()).collect();
        for device in lost {
            self.set_connected(device, false);
        }
        for pulse in self.links.take_pulses(self.room.now_ms, self.ping_ms) {
            match pulse {
                Pulse::Abandoned(link) => self.hang_up(link),
                Pulse::Silent(device) => self.set_connected(device, false),
                Pulse::Ping(link) => self.send(link, &ToGuest::Ping),
            }
        }
    }

    fn set_connected(&mut self, device: DeviceId, connected: bool) {
        let now_ms = self.room.now_ms;
        if let Some(member) = self.room.roster.member_mut(device).filter(|member| member.is_connected() != connected) {
            member.dropped_ms = (!connected).then_some(now_ms);
            self.touch();
        }
    }
}
