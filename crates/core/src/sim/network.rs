//! Pretend WebRTC: ends find each other by their credentials and certificates, as real ones do.

use std::collections::VecDeque;

use crate::engine::{Rng, Seed};
use crate::pairing::{Address, Credentials, Description, Side};
use crate::room::LinkId;
use crate::session::{Input, PeerError, PeerEvent, Peers, Preparation};

const PREPARE_MS: u64 = 100;
/// After this long with no packets ICE stops trying, until it is nudged.
const LAPSE_MS: u64 = 15_000;

/// How a device's browser and network behave.
#[derive(Clone, Copy, Default)]
pub struct Wiring {
    /// Nothing gets in or out, and nobody is told.
    pub cut: bool,
    pub refuses_edited_credentials: bool,
    /// Takes packets only from where it has sent some.
    pub has_firewall: bool,
    /// In place of the one that its number gives it.
    pub address: Option<Address>,
}

struct End {
    /// Never reused, unlike a link's number, which starts again with each page.
    serial: u64,
    device: usize,
    link: LinkId,
    side: Side,
    local: Description,
    remote: Option<Description>,
    /// When to say that it is prepared, and how that went.
    preparing: Option<(u64, Result<(), PeerError>)>,
    is_usable: bool,
    /// Its socket has gone, and nobody is told.
    is_dead: bool,
    other: Option<u64>,
    was_reached: bool,
    last_packet_ms: u64,
    /// What the other end has sent, and when each is due.
    inbox: VecDeque<(u64, PeerEvent)>,
}

impl End {
    fn knows_where(&self) -> bool {
        self.remote.as_ref().is_some_and(|remote| !remote.addresses.is_empty())
    }
}

pub struct Network {
    pub wiring: Vec<Wiring>,
    pub now_ms: u64,
    ends: Vec<End>,
    /// Connections ever made.
    pub opened: u64,
    rng: Rng,
}

impl Network {
    pub fn new(seed: Seed) -> Self {
        Self { wiring: Vec::new(), now_ms: 0, ends: Vec::new(), opened: 0, rng: Rng::new(seed, "network") }
    }

    pub fn peers_of(&self, device: usize) -> impl Peers {
        DevicePeers { network: self, device }
    }

    pub fn connections_of(&self, device: usize) -> usize {
        self.ends.iter().filter(|end| end.device == device).count()
    }

    fn position(&self, device: usize, link: LinkId) -> Option<usize> {
        self.ends.iter().position(|end| end.device == device && end.link == link)
    }

    fn other_of(&self, end: &End) -> Option<usize> {
        self.ends.iter().position(|other| Some(other.serial) == end.other)
    }

    fn can_talk(&self, one: &End, other: &End) -> bool {
        [one, other].iter().all(|end| !self.wiring[end.device].cut && !end.is_dead)
    }

    fn is_reachable(&self, end: &End) -> bool {
        let other = self.other_of(end).map(|index| &self.ends[index]);
        other.is_some_and(|other| self.can_talk(end, other)) && self.now_ms < end.last_packet_ms + LAPSE_MS
    }

    fn delay_ms(&mut self) -> u64 {
        self.rng.below(150) as u64
    }

    pub fn open(&mut self, device: usize, link: LinkId, preparation: Preparation) {
        self.opened += 1;
        let fresh = Credentials::from_seed(Seed::from_number(self.opened));
        let Preparation { side, other_end: remote, credentials, .. } = preparation;
        let is_refused = credentials.is_some() && self.wiring[device].refuses_edited_credentials;
        let credentials = credentials.unwrap_or(fresh);
        let address = self.wiring[device].address.unwrap_or(Address::V4([192, 168, 0, device as u8 + 1]));
        let port = 1024 + self.opened as u16;
        let outcome = if is_refused { Err(PeerError::EditRefused) } else { Ok(()) };
        self.ends.push(End {
            serial: self.opened,
            device,
            link,
            side,
            local: Description { credentials, fingerprint: [device as u8; 32], addresses: vec![(address, port)] },
            remote,
            preparing: Some((self.now_ms + PREPARE_MS, outcome)),
            is_usable: false,
            is_dead: false,
            other: None,
            was_reached: false,
            last_packet_ms: self.now_ms,
            inbox: VecDeque::new(),
        });
    }

    /// As iOS does to a suspended app, and as a change of address does.
    pub fn reset_sockets(&mut self, device: usize) {
        self.ends.iter_mut().filter(|end| end.device == device).for_each(|end| end.is_dead = true);
    }

    pub fn accept(&mut self, device: usize, link: LinkId, reply: Description) {
        if let Some(index) = self.position(device, link) {
            self.ends[index].remote = Some(reply);
            self.ends[index].preparing = Some((self.now_ms, Ok(())));
        }
    }

    pub fn send(&mut self, device: usize, link: LinkId, event: PeerEvent) {
        let due_ms = self.now_ms + self.delay_ms();
        if let Some(other) = self.position(device, link).and_then(|index| self.other_of(&self.ends[index])) {
            self.ends[other].inbox.push_back((due_ms, event));
        }
    }

    pub fn nudge(&mut self, device: usize, link: LinkId) {
        let Some(index) = self.position(device, link) else { return };
        if let Some(other) = self.other_of(&self.ends[index])
            && self.can_talk(&self.ends[index], &self.ends[other])
        {
            self.ends[index].last_packet_ms = self.now_ms;
            self.ends[other].last_packet_ms = self.now_ms;
        }
    }

    /// Only a farewell that gets through tells the other end. What it has not yet received is otherwise lost.
    pub fn close(&mut self, device: usize, link: LinkId, says_farewell: bool) {
        let Some(index) = self.position(device, link) else { return };
        let other = self.other_of(&self.ends[index]);
        let has_opened = !matches!(self.ends[index].inbox.front(), Some((_, PeerEvent::Opened)));
        if says_farewell && has_opened && self.is_reachable(&self.ends[index]) {
            self.send(device, link, PeerEvent::Closed);
        } else if let Some(other) = other {
            self.ends[other].inbox.clear();
        }
        self.ends.remove(index);
    }

    /// A page that goes away may or may not get its farewells out.
    pub fn close_all(&mut self, device: usize) {
        let says_farewell = self.rng.one_in(2);
        while let Some(link) = self.ends.iter().find(|end| end.device == device).map(|end| end.link) {
            self.close(device, link, says_farewell);
        }
    }

    /// Lets packets flow up to the present.
    pub fn flow(&mut self) {
        for index in 0..self.ends.len() {
            if self.is_reachable(&self.ends[index]) {
                self.ends[index].last_packet_ms = self.now_ms;
            } else if self.ends[index].other.is_none() && self.ends[index].knows_where() {
                self.knock(index);
            }
        }
    }

    /// Whether one end's packets go to the other, and are of a kind that it answers.
    fn knocks_at(&self, one: &End, other: &End) -> bool {
        let is_meant = |remote: &Description| {
            remote.credentials == other.local.credentials && remote.addresses == other.local.addresses
        };
        one.is_usable && other.is_usable && self.can_talk(one, other) && one.remote.as_ref().is_some_and(is_meant)
    }

    /// An offer answers any knock, even one that it is not going to open for.
    fn is_heard(&self, end: &End) -> bool {
        end.side == Side::Answer && end.other.is_none() && self.ends.iter().any(|other| self.knocks_at(end, other))
    }

    fn knock(&mut self, index: usize) {
        let end = &self.ends[index];
        let expects = |one: &End, other: &End| {
            let is_other = |remote: &Description| {
                remote.credentials == other.local.credentials && remote.fingerprint == other.local.fingerprint
            };
            one.remote.as_ref().is_some_and(is_other)
        };
        let gets_through = |other: &End| {
            self.knocks_at(end, other) && (!self.wiring[other.device].has_firewall || self.knocks_at(other, end))
        };
        let is_match =
            |other: &End| other.other.is_none() && gets_through(other) && expects(end, other) && expects(other, end);
        let found = self.ends.iter().position(is_match);
        let is_heard = self.is_heard(end);
        self.ends[index].was_reached |= is_heard;
        let Some(found) = found else { return };
        let handshake_ms = 100 + 2 * self.delay_ms();
        for (one, other) in [(index, found), (found, index)] {
            let serial = self.ends[other].serial;
            let end = &mut self.ends[one];
            end.other = Some(serial);
            end.was_reached = true;
            end.last_packet_ms = self.now_ms;
            end.inbox.push_back((self.now_ms + handshake_ms, PeerEvent::Opened));
        }
    }

    /// The next thing that the device's browser has to tell its page.
    pub fn next_input(&mut self, device: usize) -> Option<Input> {
        let now_ms = self.now_ms;
        for index in 0..self.ends.len() {
            let end = &self.ends[index];
            if end.device != device {
                continue;
            }
            let gets_through = self.other_of(end).is_none() || self.is_reachable(end);
            let end = &mut self.ends[index];
            if let Some((_, outcome)) = end.preparing.take_if(|(due_ms, _)| *due_ms <= now_ms) {
                end.is_usable = outcome.is_ok();
                return Some(Input::Prepared(end.link, outcome));
            }
            if gets_through && end.inbox.front().is_some_and(|(due_ms, _)| *due_ms <= now_ms) {
                return end.inbox.pop_front().map(|(_, event)| Input::Peer(end.link, event));
            }
        }
        None
    }
}

struct DevicePeers<'a> {
    network: &'a Network,
    device: usize,
}

impl DevicePeers<'_> {
    fn end(&self, link: LinkId) -> Option<&End> {
        self.network.position(self.device, link).map(|index| &self.network.ends[index])
    }
}

impl Peers for DevicePeers<'_> {
    fn local(&self, link: LinkId) -> Option<Description> {
        self.end(link).filter(|end| end.is_usable).map(|end| end.local.clone())
    }

    fn remote(&self, link: LinkId) -> Option<Description> {
        self.end(link)?.remote.clone()
    }

    fn is_reachable(&self, link: LinkId) -> bool {
        self.end(link).is_some_and(|end| self.network.is_reachable(end) || self.network.is_heard(end))
    }

    fn was_reached(&self, link: LinkId) -> bool {
        self.end(link).is_some_and(|end| end.was_reached)
    }
}
