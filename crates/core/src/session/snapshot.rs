//! All that the screens show of a session.

use std::rc::Rc;

use super::{Inviting, Joining, KnownDevice, Peers, Session};
use crate::engine::{Draft, Seat, Seed, Timing};
use crate::pairing::Advice;
use crate::room::{Dismissal, LinkState, RoomView, Standing};

#[derive(Clone, PartialEq)]
pub struct Snapshot {
    pub room: Option<Seed>,
    pub view: Option<Rc<RoomView>>,
    pub clock: Option<Clock>,
    pub drafts: Vec<Draft>,
    pub link: LinkState,
    /// `None` for a guest that has not been in a room yet.
    pub advice: Option<Advice>,
    /// The evening's standings as last heard, for a guest whose host is lost.
    pub standings: Vec<Standing>,
    pub inviting: Inviting,
    pub joining: Joining,
    pub is_hosting: bool,
    /// The devices that a host welcomes back.
    pub known: Vec<KnownDevice>,
}

/// A clock's reading, and this device's time when it was taken.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Clock {
    pub timing: Timing,
    pub at_ms: u64,
}

impl Session {
    pub fn snapshot(&self, now_ms: u64, peers: &dyn Peers) -> Snapshot {
        let view = self.guest.view().cloned();
        let seats = view.iter().flat_map(|view| &view.game).flat_map(|frame| &frame.my_seats);
        let draft = |seat: &Seat| Some(Draft { seat: *seat, action: self.guest.draft(*seat)?.to_vec() });
        Snapshot {
            room: self.guest.room(),
            drafts: seats.filter_map(draft).collect(),
            view,
            clock: self.guest.clock().map(|(timing, at_ms)| Clock { timing, at_ms }),
            link: if self.visit.is_closed() { LinkState::Dismissed(Dismissal::Closed) } else { self.guest.state() },
            advice: self.redial.advice(peers, now_ms),
            standings: self.visit.standings(),
            inviting: self.inviting.clone(),
            joining: self.reply.shown.clone(),
            is_hosting: self.host.is_some(),
            known: if self.host.is_some() { self.known.all().to_vec() } else { Vec::new() },
        }
    }
}
