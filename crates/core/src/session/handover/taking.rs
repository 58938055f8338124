//! The heir's part: a link to everybody, which stays silent until the room has arrived.

use std::mem;

use super::Parcel;
use crate::engine::{Text, from_wire};
use crate::pairing::{Fingerprint, MAX_KNOWN, Move, Signal};
use crate::room::limits::{MAX_ESTATE_BYTES, MAX_PLAYERS, MAX_WATCHERS};
use crate::room::{DeviceId, LinkId};
use crate::session::links::Links;
use crate::session::{Effect, PeerEvent, Peers, Preparation};
use crate::text;

#[derive(Default)]
pub struct Taking {
    meetings: Vec<Meeting>,
    arriving: Vec<u8>,
    /// Set once the room is here and is being opened.
    known: Option<Vec<(DeviceId, Fingerprint)>>,
}

struct Meeting {
    device: DeviceId,
    link: LinkId,
    is_open: bool,
}

impl Taking {
    pub fn hear(&mut self, links: &mut Links, step: Move) {
        match step {
            Move::Introduce(device) if self.meetings.len() < MAX_PLAYERS + MAX_WATCHERS => {
                self.meetings.push(Meeting { device, link: links.open(Preparation::host_offer()), is_open: false });
            }
            Move::Answer(device, end) => {
                if let Some(meeting) = self.meetings.iter().find(|meeting| meeting.device == device) {
                    links.ask(Effect::Accept(meeting.link, end));
                }
            }
            Move::Estate { part, last } if self.arriving.len() + part.len() <= MAX_ESTATE_BYTES => {
                self.arriving.extend(part);
                if last {
                    self.unpack(links);
                }
            }
            _ => {}
        }
    }

    fn unpack(&mut self, links: &mut Links) {
        match from_wire::<Parcel>(&mem::take(&mut self.arriving)) {
            Some(Parcel { estate, known }) => {
                self.known = Some(known);
                links.ask(Effect::TakeOver(estate));
            }
            None => decline(links, text::HANDOVER_FAILED),
        }
    }

    pub fn prepared(&self, links: &mut Links, link: LinkId) {
        let meeting = self.meetings.iter().find(|meeting| meeting.link == link && links.remote(link).is_none());
        match (meeting, links.reachable_end(link)) {
            (Some(meeting), Some(end)) => links.signal_host(Signal::Move(Move::Offer(meeting.device, end))),
            (Some(_), None) => decline(links, text::HANDOVER_NO_NETWORK),
            (None, _) => {}
        }
    }

    /// Says whether it was one of these links, which nothing else may hear of yet.
    pub fn intercept(&mut self, link: LinkId, event: &PeerEvent) -> bool {
        let Some(meeting) = self.meetings.iter_mut().find(|meeting| meeting.link == link) else { return false };
        match event {
            PeerEvent::Opened => meeting.is_open = true,
            PeerEvent::Closed => {
                self.meetings.retain(|meeting| meeting.link != link);
                return false;
            }
            _ => {}
        }
        true
    }

    pub fn has_room(&self) -> bool {
        self.known.is_some()
    }

    /// The room's devices: those that the old host knows, and those that are linked now, the old host among them.
    pub fn devices(&self, links: &Links) -> Vec<(DeviceId, Fingerprint)> {
        let linked = self.meetings.iter().filter(|meeting| meeting.is_open);
        let proved = linked.filter_map(|meeting| Some((meeting.device, links.remote(meeting.link)?.fingerprint)));
        self.known.iter().flatten().copied().take(MAX_KNOWN).chain(proved).collect()
    }

    pub fn open_links(&self) -> impl Iterator<Item = (DeviceId, LinkId)> {
        self.meetings.iter().filter(|meeting| meeting.is_open).map(|meeting| (meeting.device, meeting.link))
    }

    pub fn call_off(self, links: &mut Links) {
        self.meetings.iter().for_each(|meeting| links.hang_up(meeting.link));
    }
}

fn decline(links: &mut Links, reason: Text) {
    links.signal_host(Signal::Move(Move::Declined(reason.into())));
}
