//! Takes each input to the parts that it concerns, and each of the room's effects onward.

use super::inviting::Inviting;
use super::links::{Links, Task};
use super::redial::THE_HOST;
use super::visit::VisitNote;
use super::{Effect, Input, PeerEvent, Peers, Session};
use crate::engine::to_wire;
use crate::pairing::Signal;
use crate::records::{Write, keys, record};
use crate::room::{Chore, Dismissal, GuestEffect, GuestInput, Host, HostEffect, HostInput, LinkId, LinkState};

impl Session {
    pub(super) fn route(&mut self, links: &mut Links, task: Task) {
        match task {
            Task::Input(input) => self.take(links, input),
            Task::ToGuest(device, signal) => self.tell_host(links, HostInput::Signal(device, to_wire(&signal))),
            Task::ToHost(signal) => self.tell_guest(links, GuestInput::Signal(to_wire(&signal))),
        }
    }

    /// Joins a host's own screen to it.
    pub(super) fn begin(&mut self, links: &mut Links) {
        if self.host.is_some() {
            self.tell_guest(links, GuestInput::Opened(LinkId::LOCAL));
            self.tell_host(links, HostInput::Opened(LinkId::LOCAL));
        }
        self.take(links, Input::SetPingMs(self.ping_ms));
    }

    fn take(&mut self, links: &mut Links, input: Input) {
        match input {
            Input::Begin { ping_ms } => {
                self.ping_ms = ping_ms;
                self.begin(links);
            }
            Input::Tick => {
                self.tell_host(links, HostInput::Tick);
                self.tell_guest(links, GuestInput::Tick);
            }
            Input::Woke => self.redial.hurry(),
            Input::Guest(input) => self.tell_guest(links, input),
            Input::Host(input) => self.tell_host(links, input),
            Input::Peer(link, event) => self.on_peer(links, link, event),
            Input::Prepared(link, result) => {
                let expected = self.expected();
                self.door.prepared(links, link, result, &expected);
                self.handover_prepared(links, link);
                self.reply.prepared(links, link, result.is_ok());
                self.redial.prepared(link, result);
            }
            Input::Locked(holds_lock) => self.holds_lock = holds_lock,
            Input::WantInvitation => {
                self.inviting.is_on_show = true;
                links.signal_host(Signal::WantInvitation);
            }
            Input::HideInvitation => self.inviting = Inviting::default(),
            Input::ReadReply(text) => {
                if let Some(signal) = self.inviting.read_reply(&text) {
                    links.signal_host(signal);
                }
            }
            Input::ReadInvitation(text) => self.reply.read_invitation(links, &text),
            Input::ForgetReply => self.reply.end(links, None),
            Input::Forget(fingerprint) => self.known.forget(links, |known| known.fingerprint == fingerprint),
            Input::TookOver(opened) => self.take_over(links, opened),
            Input::SetPingMs(ping_ms) => {
                self.ping_ms = ping_ms;
                self.tell_host(links, HostInput::SetPingMs(ping_ms));
                self.tell_guest(links, GuestInput::SetPingMs(ping_ms));
            }
            Input::Leave if self.host.is_some() => self.tell_host(links, HostInput::Close),
            Input::Leave => {
                self.has_left = true;
                self.tell_guest(links, GuestInput::Leave);
                self.end_visit(links);
            }
        }
    }

    fn on_peer(&mut self, links: &mut Links, link: LinkId, event: PeerEvent) {
        if self.intercept(links, link, &event) {
            return;
        }
        self.door.hear(links, link, &event);
        let hosting = self.host.is_some();
        match event {
            PeerEvent::Message(bytes) if hosting => self.tell_host(links, HostInput::Received(link, bytes)),
            PeerEvent::Message(bytes) => self.tell_guest(links, GuestInput::Received(link, bytes)),
            PeerEvent::Failed => self.reply.failed(links, link),
            PeerEvent::Candidate => {
                self.reply.addresses_changed(links, link);
                self.redial.addresses_changed(link);
            }
            PeerEvent::Opened => {
                self.redial.opened(links, link);
                if hosting {
                    self.tell_host(links, HostInput::Opened(link));
                } else {
                    self.tell_guest(links, GuestInput::Opened(link));
                }
            }
            PeerEvent::Closed => {
                links.remove(link);
                self.redial.closed(link);
                self.reply.closed(links, link, self.guest.state());
                if hosting {
                    self.tell_host(links, HostInput::Closed(link));
                }
                self.tell_guest(links, GuestInput::Closed(link));
            }
        }
    }

    pub(super) fn tell_host(&mut self, links: &mut Links, input: HostInput) {
        let Some(host) = &mut self.host else { return };
        let output = host.handle(links.now.steady_ms, input);
        links.wake_in(output.wake_in_ms);
        for effect in output.effects {
            self.follow_host(links, effect);
        }
    }

    fn follow_host(&mut self, links: &mut Links, effect: HostEffect) {
        match effect {
            HostEffect::Send(LinkId::LOCAL, bytes) => {
                links.post(Task::Input(Input::Guest(GuestInput::Received(LinkId::LOCAL, bytes))));
            }
            HostEffect::Send(link, bytes) => links.ask(Effect::Send(link, bytes)),
            HostEffect::HangUp(link) => links.hang_up(link),
            HostEffect::Admitted(LinkId::LOCAL, _) => {}
            HostEffect::Admitted(link, device) => {
                if let Some((end, room)) = links.remote(link).zip(self.host.as_ref().map(Host::public_id)) {
                    self.door.admitted(links, link, &end.fingerprint);
                    self.known.remember(links, end.fingerprint, room, device);
                }
                self.note_admission();
                self.redial.admitted(links, device, link);
            }
            HostEffect::Departed(device) => self.redial.forget(links, device),
            HostEffect::Banned(device) => {
                self.known.forget_member(links, self.guest.room().unwrap_or_default(), device);
            }
            HostEffect::Farewell(link) => {
                if let Some(device) = self.redial.knocker(link) {
                    links.post(Task::Input(Input::Host(HostInput::Left(device))));
                }
            }
            HostEffect::HandOver(heir) => self.begin_giving(links, heir),
            HostEffect::Signal(device, bytes) => match Signal::read(&bytes) {
                Some(Signal::WaysBack { here, tickets }) => self.redial.take_ways_back(links, device, here, tickets),
                Some(Signal::WantInvitation) => self.door.want_invitation(links, device),
                Some(Signal::Reply(text)) => self.door.take_reply(links, device, &text),
                Some(Signal::Move(step)) => self.hear_move_as_host(links, device, step),
                Some(Signal::Invitation { .. } | Signal::Outcome { .. }) | None => {}
            },
            HostEffect::Chore(Chore::Save(mut writes)) => {
                let key = keys::played(&self.hosted_room().unwrap_or_default());
                writes.push(Write::Put { key, value: record(&links.now.calendar_ms) });
                links.ask(Effect::Chore(Chore::Save(writes)));
            }
            HostEffect::Chore(chore) => links.ask(Effect::Chore(chore)),
        }
    }

    pub(super) fn tell_guest(&mut self, links: &mut Links, input: GuestInput) {
        let state_before = self.guest.state();
        let output = self.guest.handle(links.now.steady_ms, input);
        links.wake_in(output.wake_in_ms);
        for effect in output.effects {
            self.follow_guest(links, effect);
        }
        if self.host.is_none() && self.guest.state() != state_before {
            self.on_link_state(links, state_before);
        }
    }

    fn follow_guest(&mut self, links: &mut Links, effect: GuestEffect) {
        match effect {
            GuestEffect::Send(LinkId::LOCAL, bytes) => {
                links.post(Task::Input(Input::Host(HostInput::Received(LinkId::LOCAL, bytes))));
            }
            GuestEffect::Send(link, bytes) => links.ask(Effect::Send(link, bytes)),
            GuestEffect::HangUp(link) => links.hang_up(link),
            GuestEffect::Admitted { link: LinkId::LOCAL, .. } | GuestEffect::Done { .. } => {}
            GuestEffect::Admitted { link, .. } => {
                self.finish_handover(links, link);
                if !self.holds_lock {
                    links.ask(Effect::TakeLock);
                }
                // A host that has reloaded knows nothing of the invitation on show.
                self.inviting = Inviting::default();
                self.reply.admitted(links, link);
                self.redial.admitted(links, THE_HOST, link);
            }
            GuestEffect::Refused { reason: notice, .. } | GuestEffect::Notice(notice) => {
                links.ask(Effect::Notice(notice));
            }
            GuestEffect::Pack(file) => links.ask(Effect::KeepPack(file)),
            GuestEffect::Finished(finished) => links.ask(Effect::KeepFinished(finished)),
            GuestEffect::Signal(bytes) => match Signal::read(&bytes) {
                Some(Signal::WaysBack { here, tickets }) => {
                    self.redial.take_ways_back(links, THE_HOST, here, tickets);
                }
                Some(Signal::Invitation { code, is_for_all }) if self.inviting.is_on_show => {
                    self.inviting.show(code, is_for_all, self.host.is_some());
                }
                Some(Signal::Outcome { problem, is_connecting }) => self.inviting.conclude(problem, is_connecting),
                Some(Signal::Move(step)) => self.hear_move_as_guest(links, step),
                Some(Signal::Invitation { .. } | Signal::WantInvitation | Signal::Reply(_)) | None => {}
            },
        }
    }

    fn on_link_state(&mut self, links: &mut Links, before: LinkState) {
        match self.guest.state() {
            LinkState::Linked if before == LinkState::Silent => self.reply.end(links, None),
            LinkState::Dismissed(Dismissal::Kicked) => self.end_visit(links),
            LinkState::Dismissed(Dismissal::Closed) => {
                self.redial.forget(links, THE_HOST);
                self.visit.close(links);
            }
            // The seat, and all that is stored about it, now belongs to another tab.
            LinkState::Dismissed(Dismissal::Replaced) => {
                self.holds_lock = false;
                self.visit = VisitNote::default();
                links.ask(Effect::ReleaseLock);
            }
            _ => {}
        }
    }

    fn end_visit(&mut self, links: &mut Links) {
        if self.holds_lock {
            self.redial.forget(links, THE_HOST);
        }
        self.visit.delete(links);
    }
}
