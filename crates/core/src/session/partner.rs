//! The ways back to one other device: the standbys held for it, and its tickets for dialling its own.
//!
//! [`Recovery`] decides which step to try; this carries the steps out.

use std::mem;

use super::links::Links;
use super::standbys::Standbys;
use super::{Effect, PeerError, Peers, Preparation};
use crate::pairing::{Advice, Contact, Description, Recovery, Signal, Step, Ticket};
use crate::records::{Write, record};
use crate::room::{DeviceId, LinkId};

/// Another device that this one is, or was, linked to.
pub struct Partner {
    pub device: DeviceId,
    /// Whether this device is the host, and the partner its guest.
    is_guest: bool,
    /// Where its tickets are stored.
    key: String,
    link: Option<LinkId>,
    answering: bool,
    /// Its end of that link.
    remote: Option<Description>,
    standbys: Standbys,
    last_sent: Option<Signal>,
    /// Something in `last_sent` may be out of date.
    resend: bool,
    /// The next to try is first.
    tickets: Vec<Ticket>,
    dial: Option<Dial>,
    /// Links that have opened and wait to be admitted.
    knocking: Vec<LinkId>,
    pub recovery: Recovery,
}

struct Dial {
    link: LinkId,
    ticket: Ticket,
}

impl Partner {
    pub fn new(device: DeviceId, is_guest: bool, key: String, tickets: Vec<Ticket>) -> Self {
        Self {
            device,
            is_guest,
            key,
            link: None,
            answering: false,
            remote: None,
            standbys: Standbys::default(),
            last_sent: None,
            resend: false,
            tickets,
            dial: None,
            knocking: Vec::new(),
            recovery: Recovery::new(is_guest),
        }
    }

    pub fn admitted(&mut self, links: &mut Links, link: LinkId) {
        for other in self.knocking.drain(..).filter(|other| *other != link) {
            links.hang_up(other);
        }
        self.link = Some(link);
        self.last_sent = None;
        self.resend = true;
        self.remote = links.remote(link);
        self.renew_standbys(links);
    }

    pub fn take_ways_back(&mut self, links: &mut Links, here: Description, tickets: Vec<Ticket>) {
        self.remote = Some(here);
        self.tickets = tickets;
        self.save(links);
    }

    fn save(&self, links: &mut Links) {
        links.write(Write::Put { key: self.key.clone(), value: record(&self.tickets) });
    }

    pub fn hang_up_spares(self, links: &mut Links) {
        for link in self.standbys.links().chain(self.dial.map(|dial| dial.link)).chain(self.knocking) {
            links.hang_up(link);
        }
    }

    pub fn prepared(&mut self, link: LinkId, result: Result<(), PeerError>) {
        self.resend |= self.standbys.prepared(link, result.is_ok());
        if result == Err(PeerError::EditRefused) {
            self.recovery.dial_refused();
        }
    }

    pub fn addresses_changed(&mut self, link: LinkId) {
        self.resend |= self.link == Some(link) || self.standbys.links().any(|standby| standby == link);
    }

    pub fn doubt_standbys(&mut self) {
        self.standbys.doubt();
    }

    pub fn opened(&mut self, links: &mut Links, link: LinkId) {
        if let Some(dial) = self.dial.take_if(|dial| dial.link == link) {
            self.tickets.retain(|ticket| ticket.credentials != dial.ticket.credentials);
            self.knocking.push(link);
            self.save(links);
            // Whatever killed the old link may have killed these too.
            self.standbys.doubt();
        }
        if self.standbys.remove(link) {
            self.knocking.push(link);
        }
    }

    pub fn is_knocking_on(&self, link: LinkId) -> bool {
        self.knocking.contains(&link)
    }

    pub fn closed(&mut self, link: LinkId) {
        self.link.take_if(|current| *current == link);
        self.dial.take_if(|dial| dial.link == link);
        self.knocking.retain(|other| *other != link);
        self.standbys.remove(link);
    }

    /// Takes whichever steps are due.
    pub fn work(&mut self, links: &mut Links, is_answering: bool) {
        self.answering = self.link.is_some() && is_answering;
        let contact = self.contact(links);
        for step in self.recovery.next_steps(links.now.steady_ms, contact, !self.tickets.is_empty()) {
            self.take(step, links);
        }
        if self.answering {
            self.end_dial(links);
            self.drop_dead_knocks(links);
            self.renew_standbys(links);
            self.send_ways_back(links);
        } else {
            self.standbys.arm(links);
        }
    }

    pub fn advice(&self, peers: &dyn Peers, now_ms: u64) -> Advice {
        self.recovery.advice(now_ms, self.contact(peers), !self.tickets.is_empty() || self.dial.is_some())
    }

    fn contact(&self, peers: &dyn Peers) -> Contact {
        if self.answering {
            Contact::Answering
        } else if self.knocking.iter().any(|link| peers.is_reachable(*link)) {
            Contact::Knocking
        } else if self.link.is_some() {
            Contact::Silent
        } else {
            Contact::Unlinked
        }
    }

    fn take(&mut self, step: Step, links: &mut Links) {
        match step {
            Step::Nudge => {
                if let Some((link, remote)) = self.link.zip(self.remote.clone()) {
                    links.ask(Effect::Nudge(link, remote));
                }
            }
            // A dial that gets through may be at the reserve, which opens when the partner wakes.
            Step::AbandonDial if self.is_dial_heard(links) => {}
            Step::Dial if self.is_dial_heard(links) && self.tickets.len() == 1 => {}
            Step::AbandonDial => self.end_dial(links),
            Step::Dial => {
                let Some(ticket) = self.tickets.first().cloned() else { return };
                self.end_dial(links);
                // If this page dies in mid-dial the ticket may be spent, so the next page starts with the other.
                self.tickets.rotate_left(1);
                self.save(links);
                let link = links.open(Preparation { is_hosts_end: self.is_guest, ..Preparation::dial(ticket.clone()) });
                self.dial = Some(Dial { link, ticket });
            }
        }
    }

    fn is_dial_heard(&self, links: &Links) -> bool {
        self.dial.as_ref().is_some_and(|dial| links.is_reachable(dial.link))
    }

    fn end_dial(&mut self, links: &mut Links) {
        if let Some(dial) = self.dial.take() {
            links.hang_up(dial.link);
        }
    }

    /// When the old link comes back to life, a new one may be left open at this end alone.
    fn drop_dead_knocks(&mut self, links: &mut Links) {
        let dead: Vec<LinkId> = self.knocking.extract_if(.., |link| !links.is_reachable(*link)).collect();
        for link in dead {
            links.hang_up(link);
        }
    }

    fn renew_standbys(&mut self, links: &mut Links) {
        if let Some(remote) = &self.remote {
            self.standbys.renew(links, remote.fingerprint, self.is_guest);
        }
    }

    fn send_ways_back(&mut self, links: &mut Links) {
        if !mem::take(&mut self.resend) {
            return;
        }
        let tickets = self.standbys.tickets(links);
        let Some(here) = self.link.and_then(|link| links.local(link)).filter(|_| !tickets.is_empty()) else { return };
        let signal = Signal::WaysBack { here, tickets };
        if self.last_sent.as_ref() != Some(&signal) {
            self.last_sent = Some(signal.clone());
            if self.is_guest { links.signal_guest(self.device, signal) } else { links.signal_host(signal) }
        }
    }
}
