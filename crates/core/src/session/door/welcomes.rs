//! The connections that one invitation holds open for known devices.

use crate::pairing::{Description, Fingerprint, Welcome};
use crate::room::LinkId;
use crate::session::links::Links;
use crate::session::{Peers, Preparation};

/// A device that reloads is back sooner than this by itself, and then the code need not change.
const MISSED_MS: u64 = 3000;

/// A known device, as the room has it now.
pub struct Expected {
    pub fingerprint: Fingerprint,
    pub is_here: bool,
}

#[derive(Default)]
pub struct Welcomes(Vec<Held>);

struct Held {
    fingerprint: Fingerprint,
    /// `None` once it is spent. Its port stays in the code, so that the code stays as it is.
    link: Option<LinkId>,
    is_preparing: bool,
    port: Option<u16>,
    missed_since_ms: Option<u64>,
}

impl Welcomes {
    /// Holds one for every known device from the start.
    pub fn open(links: &mut Links, invitation: &Description, expected: &[Expected]) -> Self {
        let hold = |device: &Expected| {
            let mut held = Held::new(device.fingerprint);
            held.open(links, invitation);
            held
        };
        Self(expected.iter().map(hold).collect())
    }

    /// Drops those of forgotten devices, and opens one for each device that is missing and has none.
    pub fn keep_up(&mut self, links: &mut Links, invitation: &Description, expected: &[Expected], is_on_show: bool) {
        let now_ms = links.now.steady_ms;
        let is_forgotten = |held: &mut Held| expected.iter().all(|device| device.fingerprint != held.fingerprint);
        for mut held in self.0.extract_if(.., is_forgotten) {
            held.close(links);
        }
        for device in expected {
            if self.0.iter().all(|held| held.fingerprint != device.fingerprint) {
                self.0.push(Held::new(device.fingerprint));
            }
            let Some(held) = self.0.iter_mut().find(|held| held.fingerprint == device.fingerprint) else { continue };
            if held.link.is_some_and(|link| links.was_reached(link) && !links.is_reachable(link)) {
                held.close(links);
            }
            if device.is_here || held.link.is_some() {
                held.missed_since_ms = None;
            } else if now_ms >= *held.missed_since_ms.get_or_insert(now_ms) + MISSED_MS && is_on_show {
                held.open(links, invitation);
            }
        }
    }

    pub fn prepared(&mut self, links: &Links, link: LinkId, invitation: &Description) {
        let Some(held) = self.0.iter_mut().find(|held| held.link == Some(link)) else { return };
        let first = invitation.addresses.first().map(|(address, _)| *address);
        let addresses = links.local(link).map(|end| end.addresses).unwrap_or_default();
        held.port = addresses.iter().find(|(address, _)| Some(*address) == first).map(|(_, port)| *port);
        held.is_preparing = false;
    }

    /// It has opened, and so belongs to the room, or has closed.
    pub fn release(&mut self, link: LinkId) {
        for held in self.0.iter_mut().filter(|held| held.link == Some(link)) {
            held.link = None;
            held.is_preparing = false;
        }
    }

    /// Somebody with another certificate got through to it.
    pub fn failed(&mut self, links: &mut Links, link: LinkId) {
        if let Some(held) = self.0.iter_mut().find(|held| held.link == Some(link) && links.was_reached(link)) {
            held.close(links);
        }
    }

    pub fn close(&mut self, links: &mut Links) {
        self.0.drain(..).for_each(|mut held| held.close(links));
    }

    /// `None` while any is being prepared.
    pub fn listed(&self, invitation: u16) -> Option<Vec<Welcome>> {
        let entry =
            |held: &Held| Some(Welcome { tag: Welcome::tag_of(invitation, &held.fingerprint), port: held.port? });
        self.0.iter().all(|held| !held.is_preparing).then(|| self.0.iter().filter_map(entry).collect())
    }
}

impl Held {
    fn new(fingerprint: Fingerprint) -> Self {
        Self { fingerprint, link: None, is_preparing: false, port: None, missed_since_ms: None }
    }

    fn open(&mut self, links: &mut Links, invitation: &Description) {
        let answer = Welcome::answer_of(&invitation.credentials, &self.fingerprint);
        self.link = Some(links.open(Preparation::like_invitation(&invitation.credentials, answer)));
        self.is_preparing = true;
    }

    fn close(&mut self, links: &mut Links) {
        self.is_preparing = false;
        if let Some(link) = self.link.take() {
            links.hang_up(link);
        }
    }
}
