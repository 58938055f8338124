//! Getting back in without a scan: a [`Partner`] for each device that this one has been linked to.

use std::collections::BTreeMap;

use super::links::Links;
use super::partner::Partner;
use super::{PeerError, Peers, Start};
use crate::pairing::{Advice, Description, Ticket};
use crate::records::{Write, read_record};
use crate::room::{DeviceId, Host, LinkId};

/// What a guest calls its one partner, whichever device that is.
pub const THE_HOST: DeviceId = DeviceId::FOUNDER;

pub struct Redial {
    is_hosting: bool,
    /// Tickets are stored under this and the device's number.
    prefix: String,
    partners: Vec<Partner>,
}

impl Redial {
    pub fn new(host: Option<&Host>, stored: &BTreeMap<String, String>) -> Self {
        let is_hosting = host.is_some();
        let prefix = Start::ticket_prefix(host);
        let read = |(key, value): (&String, &String)| {
            let device = DeviceId(key.strip_prefix(&prefix)?.trim_end_matches('/').parse().ok()?);
            let mut tickets: Vec<Ticket> = read_record(value).ok()?;
            tickets.retain(Ticket::is_valid);
            Some(Partner::new(device, is_hosting, key.clone(), tickets))
        };
        let partners = stored.iter().filter_map(read).collect();
        Self { is_hosting, prefix, partners }
    }

    /// Ends in a slash, so that clearing one device's key leaves the others'.
    fn key(&self, device: DeviceId) -> String {
        format!("{}{}/", self.prefix, device.0)
    }

    fn partner(&mut self, device: DeviceId) -> Option<&mut Partner> {
        self.partners.iter_mut().find(|partner| partner.device == device)
    }

    pub fn meet(&mut self, device: DeviceId) {
        if self.partner(device).is_none() {
            self.partners.push(Partner::new(device, self.is_hosting, self.key(device), Vec::new()));
        }
    }

    pub fn admitted(&mut self, links: &mut Links, device: DeviceId, link: LinkId) {
        self.meet(device);
        if let Some(partner) = self.partner(device) {
            partner.admitted(links, link);
        }
    }

    pub fn take_ways_back(&mut self, links: &mut Links, device: DeviceId, here: Description, tickets: Vec<Ticket>) {
        if let Some(partner) = self.partner(device) {
            partner.take_ways_back(links, here, tickets);
        }
    }

    pub fn forget(&mut self, links: &mut Links, device: DeviceId) {
        for partner in self.partners.extract_if(.., |partner| partner.device == device) {
            partner.hang_up_spares(links);
        }
        links.write(Write::Clear { prefix: self.key(device) });
    }

    pub fn prepared(&mut self, link: LinkId, result: Result<(), PeerError>) {
        self.partners.iter_mut().for_each(|partner| partner.prepared(link, result));
    }

    pub fn addresses_changed(&mut self, link: LinkId) {
        self.partners.iter_mut().for_each(|partner| partner.addresses_changed(link));
    }

    pub fn opened(&mut self, links: &mut Links, link: LinkId) {
        self.partners.iter_mut().for_each(|partner| partner.opened(links, link));
    }

    pub fn closed(&mut self, link: LinkId) {
        self.partners.iter_mut().for_each(|partner| partner.closed(link));
    }

    /// The device whose certificate a new link has proved.
    pub fn knocker(&self, link: LinkId) -> Option<DeviceId> {
        self.partners.iter().find(|partner| partner.is_knocking_on(link)).map(|partner| partner.device)
    }

    pub fn doubt_standbys(&mut self) {
        self.partners.iter_mut().for_each(Partner::doubt_standbys);
    }

    pub fn hurry(&mut self) {
        self.partners.iter_mut().for_each(|partner| partner.recovery.hurry());
    }

    pub fn work(&mut self, links: &mut Links, is_answering: &dyn Fn(DeviceId) -> bool) {
        self.partners.iter_mut().for_each(|partner| partner.work(links, is_answering(partner.device)));
    }

    pub fn advice(&self, peers: &dyn Peers, now_ms: u64) -> Option<Advice> {
        let host = self.partners.iter().find(|partner| !self.is_hosting && partner.device == THE_HOST)?;
        Some(host.advice(peers, now_ms))
    }
}
