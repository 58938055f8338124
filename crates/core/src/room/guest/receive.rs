//! What a guest does with each message from the host.

use std::rc::Rc;

use super::{Drafts, Guest, GuestEffect, Knock, LinkState, Outbox};
use crate::engine::{Attachment, Draft, Seed, Timing, from_wire};
use crate::room::heartbeat::Heartbeat;
use crate::room::limits::MAX_ATTACHMENTS;
use crate::room::wire::{Join, ToGuest, ToHost};
use crate::room::{Dismissal, LinkId, RoomView, patch};

impl Guest {
    pub(super) fn receive(&mut self, link: LinkId, bytes: &[u8]) {
        let Some(message) = ToGuest::read(bytes) else { return };
        if self.link() == Some(link) {
            self.link = Some((link, Heartbeat::heard_at(self.now_ms)));
            if self.state == LinkState::Silent {
                self.state = LinkState::Linked;
                self.send(&ToHost::Refresh);
            }
            self.receive_as_member(message);
        } else if let Some(index) = self.knocking.iter().position(|knock| knock.link == link) {
            self.receive_at_door(index, message);
        }
    }

    fn receive_at_door(&mut self, index: usize, message: ToGuest) {
        let Knock { link, room } = self.knocking[index];
        match (message, room) {
            (ToGuest::Hello(hello), _) if hello.room_version != self.identity.hello.room_version => {
                self.dismiss(Dismissal::Incompatible);
            }
            (ToGuest::Door { room }, _) => {
                self.knocking[index].room = Some(room);
                let identity = &self.identity;
                let join = Join {
                    token: identity.secret.derive(room.0),
                    attempt: self.attempt,
                    person: identity.person(),
                    name: identity.name.clone(),
                    face: identity.face,
                    role: identity.role,
                };
                self.send_on(link, &ToHost::Join(join));
            }
            (ToGuest::Welcome { counter, phase, drafts }, Some(room)) => {
                self.knocking.remove(index);
                self.enter(link, room, counter, (phase, drafts));
            }
            (ToGuest::Dismissed(reason), _) => self.dismiss(reason),
            _ => {}
        }
    }

    fn enter(&mut self, link: LinkId, room: Seed, host_counter: u32, (phase, drafts): (u64, Vec<Draft>)) {
        if let Some((old, _)) = self.link.replace((link, Heartbeat::heard_at(self.now_ms))) {
            self.effects.push(GuestEffect::HangUp(old));
        }
        if self.room.replace(room) != Some(room) {
            (self.outbox, self.drafts, self.view) = (Outbox::default(), Drafts::default(), None);
        }
        self.state = LinkState::Linked;
        self.effects.push(GuestEffect::Admitted { link, room });
        self.drafts.merge(phase, drafts);
        for request in self.outbox.reopen(host_counter) {
            self.send(&ToHost::Request(request));
        }
    }

    fn receive_as_member(&mut self, message: ToGuest) {
        match message {
            ToGuest::Ping => self.send(&ToHost::Pong),
            // Our own newer link replaced this one, and its welcome is on the way.
            ToGuest::Dismissed(Dismissal::Replaced) if !self.knocking.is_empty() => {}
            ToGuest::Dismissed(reason) => self.dismiss(reason),
            ToGuest::View { whole, patch, clock } => self.update(whole, &patch, clock),
            ToGuest::Done { counter, order } => {
                self.outbox.done(counter, order);
                self.effects.push(GuestEffect::Done { counter });
            }
            ToGuest::Refused { counter, reason } => {
                if self.outbox.refused(counter) {
                    self.effects.push(GuestEffect::Refused { counter, reason });
                }
            }
            ToGuest::Saved { counter } => self.outbox.saved(counter),
            ToGuest::Signal(signal) => self.effects.push(GuestEffect::Signal(signal)),
            ToGuest::Pack(file) => self.effects.push(GuestEffect::Pack(file)),
            ToGuest::Attachment(bytes) => {
                self.attachments.truncate(2 * MAX_ATTACHMENTS);
                self.attachments.push(Attachment::from_bytes(bytes));
            }
            ToGuest::Notice(notice) => self.effects.push(GuestEffect::Notice(notice)),
            ToGuest::Welcome { phase, drafts, .. } => self.drafts.merge(phase, drafts),
            ToGuest::Hello(_) | ToGuest::Pong | ToGuest::Door { .. } => {}
        }
    }

    fn update(&mut self, whole: bool, patch: &[u8], clock: Option<Option<Timing>>) {
        if let Some(clock) = clock {
            self.clock = clock.map(|timing| (timing, self.now_ms));
        }
        let bytes = patch::apply(if whole { &[] } else { &self.view_bytes }, patch).unwrap_or_default();
        let Some(view) = from_wire(&bytes).and_then(|view| self.with_attachments(view)) else {
            // Asking again for a whole view that could not be read would never end.
            if !whole {
                self.send(&ToHost::Refresh);
            }
            return;
        };
        let known = self.view.as_ref().and_then(|old| old.finished.as_ref()).map(|finished| &finished.id);
        if let Some(finished) = view.finished.as_ref().filter(|finished| Some(&finished.id) != known) {
            self.effects.push(GuestEffect::Finished(Box::new(finished.clone())));
        }
        self.view_bytes = bytes;
        self.view = Some(Rc::new(view));
    }

    /// `None` if one has not arrived.
    fn with_attachments(&mut self, mut view: RoomView) -> Option<RoomView> {
        let named = view.game.as_mut().map_or(&mut [][..], |frame| &mut frame.attachments);
        for attachment in &mut *named {
            *attachment = attachment.among(&self.attachments)?.clone();
        }
        self.attachments = named.to_vec();
        Some(view)
    }

    fn dismiss(&mut self, reason: Dismissal) {
        let links = self.knocking.drain(..).map(|knock| knock.link).chain(self.link.take().map(|(link, _)| link));
        self.effects.extend(links.map(GuestEffect::HangUp));
        self.lose_host(LinkState::Dismissed(reason));
    }
}
