//! The old host's part: it introduces everybody to the heir, and then sends it the room.

use super::Parcel;
use crate::engine::{Phrase, to_wire};
use crate::pairing::{Move, Signal};
use crate::room::{DeviceId, RoomView};
use crate::session::links::Links;
use crate::text;

/// For the links to open, and as long again for the heir to load the game.
const STEP_MS: u64 = 12_000;
const PART_BYTES: usize = 256 * 1024;

pub struct Giving {
    heir: DeviceId,
    introduced: Vec<DeviceId>,
    ready: Vec<DeviceId>,
    deadline_ms: u64,
    is_sent: bool,
}

pub enum Progress {
    Waiting,
    /// Everybody who is here has a link to the heir.
    Ready,
    Failed(Phrase),
}

impl Giving {
    pub fn new(links: &Links, heir: DeviceId) -> Self {
        let deadline_ms = links.now.steady_ms + STEP_MS;
        Self { heir, introduced: Vec::new(), ready: Vec::new(), deadline_ms, is_sent: false }
    }

    pub fn hear(&mut self, links: &mut Links, from: DeviceId, step: Move, view: &RoomView) -> Progress {
        match step {
            Move::Offer(device, end) if from == self.heir && self.introduced.contains(&device) => {
                links.signal_guest(device, Signal::Move(Move::Offer(device, end)));
            }
            Move::Answer(_, end) => links.signal_guest(self.heir, Signal::Move(Move::Answer(from, end))),
            Move::Ready if !self.ready.contains(&from) => self.ready.push(from),
            Move::Declined(reason) if from == self.heir => {
                let known = [text::HANDOVER_NO_PACK, text::HANDOVER_NO_NETWORK].into_iter().find(|key| reason.is(*key));
                return Progress::Failed(Phrase::new(known.unwrap_or(text::HANDOVER_FAILED)).with(name_of(view, from)));
            }
            _ => {}
        }
        Progress::Waiting
    }

    pub fn keep_up(&mut self, links: &mut Links, view: &RoomView) -> Progress {
        let is_overdue = links.now.steady_ms >= self.deadline_ms;
        let failure = |key| Phrase::new(key).with(name_of(view, self.heir));
        if (self.is_sent && is_overdue) || !view.member(self.heir).is_some_and(|heir| heir.connected) {
            return Progress::Failed(failure(text::HANDOVER_FAILED));
        }
        let followers = view.members.iter().filter(|member| member.connected && member.id != self.heir);
        let awaited: Vec<DeviceId> = followers.map(|member| member.id).filter(|id| !self.ready.contains(id)).collect();
        match awaited.first() {
            _ if self.is_sent => return Progress::Waiting,
            None => return Progress::Ready,
            Some(device) if is_overdue => {
                return Progress::Failed(failure(text::HANDOVER_UNREACHABLE).with(name_of(view, *device)));
            }
            Some(_) => {}
        }
        for device in awaited {
            if !self.introduced.contains(&device) {
                self.introduced.push(device);
                links.signal_guest(self.heir, Signal::Move(Move::Introduce(device)));
            }
        }
        Progress::Waiting
    }

    pub fn send(&mut self, links: &mut Links, parcel: &Parcel) {
        self.is_sent = true;
        self.deadline_ms = links.now.steady_ms + STEP_MS;
        let bytes = to_wire(parcel);
        let count = bytes.len().div_ceil(PART_BYTES);
        for (number, part) in (1..).zip(bytes.chunks(PART_BYTES)) {
            links.signal_guest(self.heir, Signal::Move(Move::Estate { part: part.to_vec(), last: number == count }));
        }
    }

    pub fn call_off(self, links: &mut Links) {
        for device in self.introduced.into_iter().chain([self.heir]) {
            links.signal_guest(device, Signal::Move(Move::CalledOff));
        }
    }
}

fn name_of(view: &RoomView, device: DeviceId) -> String {
    view.member(device).map(|member| member.owner.name.clone()).unwrap_or_default()
}
