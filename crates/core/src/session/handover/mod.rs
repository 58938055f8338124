//! Handing the room to another device with no scan.
//!
//! While the game goes on, the host carries an offer and an answer between the heir and everybody else, itself too.
//! Then it seals the room and sends it. The heir's greeting on each new link is the sign to move over, and it greets
//! the others only once the old host has moved. Until then the old host keeps the room, and the heir is ready to give
//! its copy up. Where the heir cannot tell, it keeps its copy: an empty room too many is better than none.

mod giving;
mod taking;
mod trial;

use std::collections::BTreeMap;
use std::mem;

use serde::{Deserialize, Serialize};

use self::giving::{Giving, Progress};
use self::taking::Taking;
use self::trial::Trial;
use super::door::Door;
use super::links::Links;
use super::redial::{Redial, THE_HOST};
use super::{Effect, PeerEvent, Preparation, Session};
use crate::engine::to_wire;
use crate::pairing::{Fingerprint, Move, Signal};
use crate::records::keys;
use crate::room::{Chore, DeviceId, Estate, GuestInput, HostInput, LinkId};

/// How long the old host leaves its links open for guests to move off them.
const LINGER_MS: u64 = 5000;

/// What the heir is sent.
#[derive(Serialize, Deserialize)]
pub struct Parcel {
    pub estate: Estate,
    /// So that a member who is away meanwhile needs only one scan.
    pub known: Vec<(DeviceId, Fingerprint)>,
}

#[derive(Default)]
pub struct Handover {
    giving: Option<Giving>,
    taking: Option<Taking>,
    /// This device's link to the heir, until the heir has let it in.
    parked: Option<Parked>,
    lingering: Option<Lingering>,
    on_trial: Option<Trial>,
}

struct Parked {
    link: LinkId,
    was_greeted: bool,
}

struct Lingering {
    until_ms: u64,
    old_links: Vec<LinkId>,
}

impl Session {
    pub(super) fn begin_giving(&mut self, links: &Links, heir: DeviceId) {
        self.handover.giving = Some(Giving::new(links, heir));
    }

    pub(super) fn hear_move_as_host(&mut self, links: &mut Links, from: DeviceId, step: Move) {
        if step == Move::Ready {
            self.end_trial(links);
        }
        if let Some((giving, view)) = self.handover.giving.as_mut().zip(self.guest.view()) {
            let progress = giving.hear(links, from, step, view);
            self.follow_progress(links, progress);
        }
    }

    pub(super) fn hear_move_as_guest(&mut self, links: &mut Links, step: Move) {
        match step {
            Move::Offer(_, end) => {
                self.unpark(links);
                let link = links.open(Preparation::guest_answer(end));
                self.handover.parked = Some(Parked { link, was_greeted: false });
            }
            // A device that is already at the heir's door knows better than its old host.
            Move::CalledOff if self.handover.parked.as_ref().is_some_and(|parked| parked.was_greeted) => {}
            Move::CalledOff => self.drop_handover(links),
            step => {
                if matches!(step, Move::Introduce(_)) && self.host.is_none() {
                    self.handover.taking.get_or_insert_default();
                }
                if let Some(taking) = &mut self.handover.taking {
                    taking.hear(links, step);
                }
            }
        }
    }

    /// Lets go of what a guest holds for a handover that is not going to happen.
    pub(super) fn drop_handover(&mut self, links: &mut Links) {
        self.unpark(links);
        self.stop_taking(links);
    }

    fn stop_taking(&mut self, links: &mut Links) {
        self.handover.taking.take().into_iter().for_each(|taking| taking.call_off(links));
    }

    fn unpark(&mut self, links: &mut Links) {
        self.handover.parked.take().into_iter().for_each(|parked| links.hang_up(parked.link));
    }

    pub(super) fn handover_prepared(&mut self, links: &mut Links, link: LinkId) {
        if let Some(taking) = &self.handover.taking {
            taking.prepared(links, link);
        }
        if self.handover.parked.as_ref().is_some_and(|parked| parked.link == link)
            && let Some((end, view)) = links.reachable_end(link).zip(self.guest.view())
        {
            links.signal_host(Signal::Move(Move::Answer(view.me, end)));
        }
    }

    /// Says whether the event is on a link that the room must not hear of yet.
    pub(super) fn intercept(&mut self, links: &mut Links, link: LinkId, event: &PeerEvent) -> bool {
        let Some(parked) = self.handover.parked.as_mut().filter(|parked| parked.link == link) else {
            return self.handover.taking.as_mut().is_some_and(|taking| taking.intercept(link, event));
        };
        match event {
            PeerEvent::Opened => links.signal_host(Signal::Move(Move::Ready)),
            PeerEvent::Message(bytes) => {
                if !mem::replace(&mut parked.was_greeted, true) {
                    self.tell_guest(links, GuestInput::Opened(link));
                }
                self.tell_guest(links, GuestInput::Received(link, bytes.clone()));
            }
            PeerEvent::Closed => self.handover.parked = None,
            PeerEvent::Failed | PeerEvent::Candidate => {}
        }
        !matches!(event, PeerEvent::Closed)
    }

    pub(super) fn keep_up_handover(&mut self, links: &mut Links) {
        if let Some((giving, view)) = self.handover.giving.as_mut().zip(self.guest.view()) {
            let progress = giving.keep_up(links, view);
            self.follow_progress(links, progress);
        }
        let now_ms = links.now.steady_ms;
        self.judge_trial(links);
        if let Some(Lingering { old_links, .. }) = self.handover.lingering.take_if(|old| now_ms >= old.until_ms) {
            old_links.into_iter().for_each(|link| links.hang_up(link));
        }
    }

    fn follow_progress(&mut self, links: &mut Links, progress: Progress) {
        match progress {
            Progress::Waiting => {}
            Progress::Ready => {
                let known = self.guest.room().map(|room| self.known.of_room(room)).unwrap_or_default();
                let estate = self.host.as_mut().and_then(|host| host.seal());
                if let Some((giving, estate)) = self.handover.giving.as_mut().zip(estate) {
                    giving.send(links, &Parcel { estate, known });
                }
            }
            Progress::Failed(reason) => {
                self.unpark(links);
                self.handover.giving.take().into_iter().for_each(|giving| giving.call_off(links));
                self.tell_host(links, HostInput::KeepRoom(reason));
            }
        }
    }

    /// Another device has the room, so this one is a guest from now on.
    fn step_down(&mut self, links: &mut Links, to_host: Option<LinkId>) {
        let Some(host) = self.host.take() else { return };
        let mut old_links = links.all_open();
        old_links.retain(|link| Some(*link) != to_host);
        let linger_ms = if to_host.is_some() { LINGER_MS } else { 0 };
        let ways_back = self.handover.on_trial.take().map(|trial| trial.redial);
        self.handover = Handover {
            lingering: Some(Lingering { until_ms: links.now.steady_ms + linger_ms, old_links }),
            ..Handover::default()
        };
        links.ask(Effect::Chore(Chore::Write(keys::delete_room(&host.id()))));
        self.door = Door::new(self.standbys_expire);
        self.redial = ways_back.unwrap_or_else(|| Redial::new(None, &BTreeMap::new()));
        self.redial.meet(THE_HOST);
        self.holds_lock = false;
    }

    /// The device has been let in as a guest, by an heir or by the host that it had.
    pub(super) fn finish_handover(&mut self, links: &mut Links, link: LinkId) {
        if self.handover.parked.take_if(|parked| parked.link == link).is_some() {
            self.tell_guest(links, GuestInput::Signal(to_wire(&Signal::Move(Move::Ready))));
            self.step_down(links, Some(link));
        }
        self.drop_handover(links);
    }
}
