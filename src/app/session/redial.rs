//! Getting back in without a scan: standby connections held for each peer, and its tickets for dialling theirs.
//!
//! `Recovery` decides which step to try; this carries the steps out.

use parlour_core::library::{Write, record};
use parlour_core::pairing::{Advice, Contact, Credentials, Description, Recovery, Signal, Step, TICKETS_HELD, Ticket};
use parlour_core::room::{DeviceId, LinkId};

use super::links::Links;
use super::mailbox::Message;
use crate::browser::page;
use crate::browser::peer::PeerError;
use crate::browser::store::Store;

pub struct Redial {
    store: Store,
    /// Tickets are stored under this and the device's number.
    prefix: String,
    partners: Vec<Partner>,
}

/// Another device that this one is, or was, linked to.
#[derive(Default)]
struct Partner {
    device: u32,
    link: Option<LinkId>,
    answering: bool,
    /// Its end of that link.
    remote: Option<Description>,
    standbys: Vec<Standby>,
    last_sent: Option<Signal>,
    /// Something in `last_sent` may be out of date.
    resend: bool,
    /// The next to try is first.
    tickets: Vec<Ticket>,
    dial: Option<(LinkId, Ticket)>,
    /// Links that have opened and wait to be admitted.
    knocking: Vec<LinkId>,
    recovery: Recovery,
}

struct Standby {
    link: LinkId,
    /// The answer that it expects.
    answer: Description,
    ready: bool,
}

impl Redial {
    pub fn new(store: Store, prefix: String, tickets: Vec<(DeviceId, Vec<Ticket>)>) -> Self {
        let partners =
            tickets.into_iter().map(|(device, tickets)| Partner { device: device.0, tickets, ..Partner::default() });
        Self { store, prefix, partners: partners.collect() }
    }

    fn partner(&mut self, device: DeviceId) -> Option<&mut Partner> {
        self.partners.iter_mut().find(|partner| partner.device == device.0)
    }

    pub fn admitted(&mut self, links: &mut Links, device: DeviceId, link: LinkId) {
        if self.partner(device).is_none() {
            self.partners.push(Partner { device: device.0, ..Partner::default() });
        }
        let Some(partner) = self.partner(device) else { return };
        partner.knocking.drain(..).filter(|other| *other != link).for_each(|other| links.hang_up(other));
        (partner.link, partner.last_sent, partner.resend) = (Some(link), None, true);
        partner.remote = links.get(link).and_then(|peer| peer.remote());
        partner.renew_standbys(links);
    }

    pub fn take_ways_back(&mut self, device: DeviceId, here: Description, tickets: Vec<Ticket>) {
        let Some(partner) = self.partner(device) else { return };
        (partner.remote, partner.tickets) = (Some(here), tickets);
        self.save(device.0);
    }

    fn save(&self, device: u32) {
        let Some(partner) = self.partners.iter().find(|partner| partner.device == device) else { return };
        self.store.write(vec![Write::Put { key: self.key(device), value: record(&partner.tickets) }]);
    }

    /// Ends in a slash, so that clearing one device's key leaves the others'.
    fn key(&self, device: u32) -> String {
        format!("{}{device}/", self.prefix)
    }

    pub fn forget(&mut self, links: &Links, device: DeviceId) {
        for partner in self.partners.extract_if(.., |partner| partner.device == device.0) {
            let spare = partner.standbys.iter().map(|standby| standby.link).chain(partner.dial.map(|(link, _)| link));
            spare.chain(partner.knocking).for_each(|link| links.hang_up(link));
        }
        self.store.write(vec![Write::Clear { prefix: self.key(device.0) }]);
    }

    pub fn prepared(&mut self, link: LinkId, result: Result<(), PeerError>) {
        for partner in &mut self.partners {
            if let Some(standby) = partner.standbys.iter_mut().find(|standby| standby.link == link) {
                (standby.ready, partner.resend) = (result.is_ok(), true);
            }
            if result == Err(PeerError::EditRefused) {
                partner.recovery.dial_refused();
            }
        }
    }

    pub fn addresses_changed(&mut self, link: LinkId) {
        for partner in &mut self.partners {
            partner.resend |= partner.link == Some(link)
                || partner.standbys.iter().any(|standby| standby.link == link && standby.ready);
        }
    }

    pub fn opened(&mut self, link: LinkId) {
        let mut spent_by = None;
        for partner in &mut self.partners {
            if let Some((_, spent)) = partner.dial.take_if(|(dialled, _)| *dialled == link) {
                partner.tickets.retain(|ticket| ticket.credentials != spent.credentials);
                spent_by = Some(partner.device);
                partner.knocking.push(link);
            }
            partner
                .knocking
                .extend(partner.standbys.extract_if(.., |standby| standby.link == link).map(|standby| standby.link));
        }
        spent_by.into_iter().for_each(|device| self.save(device));
    }

    pub fn closed(&mut self, link: LinkId) {
        for partner in &mut self.partners {
            partner.link.take_if(|current| *current == link);
            partner.knocking.retain(|other| *other != link);
            partner.standbys.retain(|standby| standby.link != link);
        }
    }

    pub fn hurry(&mut self) {
        self.partners.iter_mut().for_each(|partner| partner.recovery.hurry());
    }

    /// Takes whichever steps are due.
    pub fn work(&mut self, links: &mut Links, now_ms: u64, is_answering: &dyn Fn(DeviceId) -> bool) {
        let mut dialled = Vec::new();
        for partner in &mut self.partners {
            partner.answering = partner.link.is_some() && is_answering(DeviceId(partner.device));
            for step in partner.recovery.next_steps(now_ms, partner.contact(links), !partner.tickets.is_empty()) {
                dialled.extend((step == Step::Dial).then_some(partner.device));
                partner.take(step, links);
            }
            if partner.answering {
                partner.renew_standbys(links);
                partner.send_ways_back(links);
            }
        }
        dialled.into_iter().for_each(|device| self.save(device));
    }

    pub fn advice(&self, links: &Links, now_ms: u64) -> Option<Advice> {
        let host = self.partners.iter().find(|partner| partner.device == DeviceId::HOST.0)?;
        Some(host.recovery.advice(now_ms, host.contact(links), !host.tickets.is_empty() || host.dial.is_some()))
    }
}

impl Partner {
    fn contact(&self, links: &Links) -> Contact {
        if self.answering {
            Contact::Answering
        } else if self.knocking.iter().any(|link| links.get(*link).is_some_and(|peer| peer.is_reachable())) {
            Contact::Knocking
        } else if self.link.is_some() {
            Contact::Silent
        } else {
            Contact::Unlinked
        }
    }

    fn take(&mut self, step: Step, links: &mut Links) {
        match step {
            Step::Nudge => self
                .link
                .and_then(|link| links.get(link))
                .zip(self.remote.as_ref())
                .into_iter()
                .for_each(|(peer, remote)| peer.nudge(remote)),
            Step::AbandonDial => self.dial.take().into_iter().for_each(|(link, _)| links.hang_up(link)),
            Step::Dial => {
                let Some(ticket) = self.tickets.first().cloned() else { return };
                // If this page dies in mid-dial the ticket may be spent, so the next page starts with the other.
                self.tickets.rotate_left(1);
                let Ticket { offer, credentials } = ticket.clone();
                self.dial =
                    Some((links.open(|peer| async move { peer.answer(&offer, Some(&credentials)).await }), ticket));
            }
        }
    }

    /// Replaces only the standbys that are spent, since the partner may reload before it hears of new ones.
    fn renew_standbys(&mut self, links: &mut Links) {
        let Some(fingerprint) = self.remote.as_ref().map(|remote| remote.fingerprint) else { return };
        let spent = |standby: &mut Standby| {
            standby.answer.fingerprint != fingerprint
                || links.get(standby.link).is_some_and(|peer| peer.was_reached() && !peer.is_reachable())
        };
        self.standbys.extract_if(.., spent).for_each(|standby| links.hang_up(standby.link));
        while self.standbys.len() < TICKETS_HELD {
            let answer = Description {
                credentials: Credentials::from_seed(page::random_seed()),
                fingerprint,
                addresses: Vec::new(),
            };
            let expected = answer.clone();
            let link = links.open(|peer| async move { peer.offer(Some(&expected)).await });
            self.standbys.push(Standby { link, answer, ready: false });
        }
    }

    fn send_ways_back(&mut self, links: &Links) {
        if !std::mem::take(&mut self.resend) {
            return;
        }
        let ticket = |standby: &Standby| {
            Some(Ticket { offer: links.reachable_end(standby.link)?, credentials: standby.answer.credentials.clone() })
        };
        let tickets: Vec<Ticket> = self.standbys.iter().filter(|standby| standby.ready).filter_map(ticket).collect();
        let Some(here) = self.link.and_then(|link| links.get(link)?.local()).filter(|_| !tickets.is_empty()) else {
            return;
        };
        let signal = Signal::WaysBack { here, tickets };
        if self.last_sent.as_ref() != Some(&signal) {
            self.last_sent = Some(signal.clone());
            links.mail.post(Message::Signal(DeviceId(self.device), signal));
        }
    }
}
