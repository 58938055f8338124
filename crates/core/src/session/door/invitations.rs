//! The invitation on show, and those before it that a friend may still be answering.
//!
//! The port in the code belongs to a beacon: an offer that is given no answer. It only shows each guest that the host
//! can be reached. The guest is then let in by a connection of its own, made with the beacon's credentials.

use std::{iter, mem};

use super::welcomes::{Expected, Welcomes};
use crate::engine::Text;
use crate::pairing::{Address, CodeKind, Credentials, Description, PairingCode, Welcome};
use crate::room::LinkId;
use crate::session::inviting::NO_NETWORK;
use crate::session::links::Links;
use crate::session::{PeerError, Preparation};
use crate::text;

const EARLIER_KEPT: usize = 8;
/// Each look at the addresses takes a connection.
const SCOUT_GAP_MS: u64 = 1000;

pub struct Invitations {
    /// The last is on show.
    issued: Vec<Invitation>,
    /// A new offer, which shows whether the addresses have changed, and becomes the beacon if they have.
    scout: Option<LinkId>,
    next_scout_ms: u64,
    is_scout_due: bool,
    /// Why the last scout found no address.
    pub problem: Option<Text>,
    /// The one on show must be replaced, whatever the scout finds.
    is_doubted: bool,
    edits: Edits,
    /// A connection that waits for its device dies within seconds, as in Firefox.
    standbys_expire: bool,
}

/// Whether the browser takes edited credentials. Without, an invitation serves one guest, and no device is known.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Edits {
    Untried,
    Trying(LinkId),
    Taken,
    Refused,
}

struct Invitation {
    id: u16,
    /// `None` once it has been given to a guest.
    beacon: Option<LinkId>,
    end: Description,
    welcomes: Welcomes,
}

impl Invitations {
    pub fn new(standbys_expire: bool) -> Self {
        Self {
            issued: Vec::new(),
            scout: None,
            next_scout_ms: 0,
            is_scout_due: false,
            problem: None,
            is_doubted: false,
            edits: Edits::Untried,
            standbys_expire,
        }
    }

    pub fn are_for_all(&self) -> bool {
        self.edits != Edits::Refused
    }

    /// Sees to it that the one on show is still good.
    pub fn check(&mut self) {
        self.is_scout_due = true;
    }

    /// Its sockets may have been reset, which nothing reports.
    pub fn doubt(&mut self) {
        self.is_doubted = true;
    }

    pub fn keep_up(&mut self, links: &mut Links, expected: &[Expected], is_on_show: bool) {
        let is_lacking = self.is_doubted && is_on_show && self.problem.is_none();
        let is_due = is_lacking || (self.is_scout_due && links.now.steady_ms >= self.next_scout_ms);
        if is_due && self.edits == Edits::Untried {
            let credentials = Some(Credentials::from_seed(links.random()));
            self.edits = Edits::Trying(links.open(Preparation { credentials, ..Preparation::host_offer() }));
        }
        if is_due && self.scout.is_none() && !matches!(self.edits, Edits::Trying(_)) {
            self.scout = Some(links.open(Preparation::host_offer()));
            self.next_scout_ms = links.now.steady_ms + SCOUT_GAP_MS;
            self.is_scout_due = false;
        }
        let expected = self.welcomed(expected);
        if let Some(earlier) = self.issued.iter_mut().nth_back(1) {
            earlier.welcomes.keep_up(links, &earlier.end, expected, false);
        }
        if let Some(shown) = self.issued.last_mut() {
            shown.welcomes.keep_up(links, &shown.end, expected, is_on_show);
            let tags: Vec<u8> = shown.welcomes.listed(shown.id).iter().flatten().map(|welcome| welcome.tag).collect();
            self.is_doubted |= has_twins(&tags);
        }
    }

    fn welcomed<'a>(&self, expected: &'a [Expected]) -> &'a [Expected] {
        if self.edits == Edits::Taken && !self.standbys_expire { expected } else { &[] }
    }

    pub fn prepared(&mut self, links: &mut Links, link: LinkId, result: Result<(), PeerError>, expected: &[Expected]) {
        if self.edits == Edits::Trying(link) {
            self.edits = if result == Err(PeerError::EditRefused) { Edits::Refused } else { Edits::Taken };
            links.hang_up(link);
        } else if self.scout.take_if(|scout| *scout == link).is_some() {
            let end = links.reachable_end(link);
            self.problem = end.is_none().then_some(if result.is_ok() { NO_NETWORK } else { text::PAIRING_UNSUPPORTED });
            match end.filter(|end| self.is_doubted || self.issued.last().is_none_or(|shown| shown.is_outdated_by(end)))
            {
                Some(end) => self.issue(links, link, end, expected),
                None => links.hang_up(link),
            }
            // An address that has gone takes its sockets with it.
            self.is_doubted = self.problem.is_some();
        } else if let Some(shown) = self.issued.last_mut() {
            shown.welcomes.prepared(links, link, &shown.end);
        }
    }

    fn issue(&mut self, links: &mut Links, beacon: LinkId, end: Description, expected: &[Expected]) {
        let expected = self.welcomed(expected);
        let is_fit = |id: &u16| {
            let tags: Vec<u8> = expected.iter().map(|device| Welcome::tag_of(*id, &device.fingerprint)).collect();
            !has_twins(&tags) && self.issued.iter().all(|earlier| earlier.id != *id)
        };
        let id = iter::repeat_with(|| links.random().to_u32() as u16).find(is_fit).unwrap_or_default();
        // Somebody may be half-way in by the one on show.
        if let Some(before_last) = self.issued.iter_mut().nth_back(1) {
            before_last.welcomes.close(links);
        }
        if self.issued.len() > EARLIER_KEPT {
            self.issued.remove(0).beacon.into_iter().for_each(|beacon| links.hang_up(beacon));
        }
        let welcomes = Welcomes::open(links, &end, expected);
        self.issued.push(Invitation { id, beacon: Some(beacon), end, welcomes });
    }

    pub fn addresses_changed(&mut self, links: &Links, link: LinkId) {
        let shown = self.issued.last().filter(|shown| shown.beacon == Some(link));
        self.is_doubted |= shown.is_some_and(|shown| links.reachable_end(link).as_ref() != Some(&shown.end));
    }

    pub fn opened(&mut self, link: LinkId) {
        self.issued.iter_mut().for_each(|invitation| invitation.welcomes.release(link));
    }

    pub fn failed(&mut self, links: &mut Links, link: LinkId) {
        self.issued.iter_mut().for_each(|invitation| invitation.welcomes.failed(links, link));
    }

    pub fn closed(&mut self, link: LinkId) {
        self.opened(link);
        if let Some(id) = self.issued.iter().find(|invitation| invitation.beacon == Some(link)).map(|lost| lost.id) {
            self.take_beacon(id);
        }
    }

    pub fn credentials(&self, id: u16) -> Option<&Credentials> {
        self.issued.iter().find(|invitation| invitation.id == id).map(|invitation| &invitation.end.credentials)
    }

    /// Gives an invitation's own connection to one guest. Whoever comes next needs a new invitation.
    pub fn take_beacon(&mut self, id: u16) -> Option<LinkId> {
        self.is_doubted |= self.issued.last().is_some_and(|shown| shown.id == id);
        mem::take(&mut self.issued.iter_mut().find(|invitation| invitation.id == id)?.beacon)
    }

    /// `None` while it is being made or replaced.
    pub fn code(&self) -> Option<PairingCode> {
        let shown = self.issued.last().filter(|_| !self.is_doubted && self.scout.is_none() && !self.is_scout_due)?;
        Some(PairingCode {
            kind: CodeKind::Invitation,
            invitation: shown.id,
            description: shown.end.clone(),
            welcomes: shown.welcomes.listed(shown.id)?,
        })
    }
}

impl Invitation {
    fn is_outdated_by(&self, newer: &Description) -> bool {
        let is_listed = |wanted: &Address| self.end.addresses.iter().any(|(address, _)| address == wanted);
        !newer.is_hidden() && !newer.addresses.iter().all(|(address, _)| is_listed(address))
    }
}

fn has_twins(tags: &[u8]) -> bool {
    tags.iter().enumerate().any(|(index, tag)| tags[..index].contains(tag))
}
