//! The replies that members have taken, until their devices are in.

use std::mem;

use super::invitations::Invitations;
use crate::engine::{Phrase, Text, require};
use crate::pairing::{CodeKind, Credentials, Description, Fingerprint, MAX_KNOWN, PairingCode, Signal};
use crate::room::{DeviceId, LinkId};
use crate::session::links::Links;
use crate::session::{Effect, Peers, Preparation};
use crate::text;

/// Devices that can reach each other do so in a second or two.
const CONNECT_MS: u64 = 12_000;
/// A guest behind a firewall, or with a hidden address, can be reached only from the port that it knocks at.
const BEACON_AFTER_MS: u64 = 5000;
const USED_REMEMBERED: usize = 256;

#[derive(Default)]
pub struct Arrivals {
    coming: Vec<Arrival>,
    /// The credentials of each reply that has had its link, and that link.
    used: Vec<(Credentials, LinkId)>,
}

struct Arrival {
    invitation: u16,
    reply: Description,
    link: LinkId,
    taken_by: DeviceId,
    began_ms: u64,
    has_tried_beacon: bool,
}

impl Arrivals {
    pub fn take_reply(&mut self, links: &mut Links, invitations: &mut Invitations, from: DeviceId, text: &str) {
        let problem = self.connect(links, invitations, from, text).err();
        self.report(links, from, problem);
    }

    fn connect(
        &mut self,
        links: &mut Links,
        invitations: &mut Invitations,
        from: DeviceId,
        text: &str,
    ) -> Result<(), Phrase> {
        let PairingCode { invitation, description: reply, .. } = PairingCode::expect(CodeKind::Reply, text)?;
        // A camera reads the same reply many times.
        if self.coming.iter().any(|arrival| arrival.reply == reply) {
            return Ok(());
        }
        if let Some((_, link)) = self.used.iter().find(|(used, _)| *used == reply.credentials) {
            return require(links.is_open(*link), text::PAIRING_USED);
        }
        let credentials = invitations.credentials(invitation).ok_or(text::PAIRING_UNKNOWN)?;
        require(self.coming.len() < MAX_KNOWN, text::PAIRING_FULL)?;
        let link = if invitations.are_for_all() {
            links.open(Preparation::like_invitation(credentials, reply.clone()))
        } else {
            let beacon = invitations.take_beacon(invitation).ok_or(text::PAIRING_USED)?;
            links.ask(Effect::Accept(beacon, reply.clone()));
            beacon
        };
        self.withdraw(links, &reply.fingerprint);
        let began_ms = links.now.steady_ms;
        self.coming.push(Arrival { invitation, reply, link, taken_by: from, began_ms, has_tried_beacon: false });
        Ok(())
    }

    /// The device has made a newer reply, or has come in by another way.
    pub fn withdraw(&mut self, links: &mut Links, device: &Fingerprint) {
        let outdated: Vec<Arrival> = self.coming.extract_if(.., |old| old.reply.fingerprint == *device).collect();
        for arrival in outdated {
            links.hang_up(arrival.link);
            self.report(links, arrival.taken_by, None);
        }
    }

    /// Tells whoever took a reply how it ended; with no problem, the friend is in.
    pub fn conclude(&mut self, links: &mut Links, link: LinkId, problem: Option<Text>) {
        let Some(arrival) = self.remove(link) else { return };
        if self.used.len() >= USED_REMEMBERED {
            self.used.remove(0);
        }
        self.used.push((arrival.reply.credentials, link));
        self.report(links, arrival.taken_by, problem.map(Phrase::new));
    }

    fn remove(&mut self, link: LinkId) -> Option<Arrival> {
        Some(self.coming.remove(self.coming.iter().position(|arrival| arrival.link == link)?))
    }

    fn report(&self, links: &mut Links, to: DeviceId, problem: Option<Phrase>) {
        let is_connecting = self.coming.iter().any(|arrival| arrival.taken_by == to);
        links.signal_guest(to, Signal::Outcome { problem, is_connecting });
    }

    pub fn keep_up(&mut self, links: &mut Links, invitations: &mut Invitations) {
        let now_ms = links.now.steady_ms;
        for arrival in &mut self.coming {
            let is_stuck = now_ms >= arrival.began_ms + BEACON_AFTER_MS && !links.was_reached(arrival.link);
            if is_stuck
                && !mem::replace(&mut arrival.has_tried_beacon, true)
                && let Some(beacon) = invitations.take_beacon(arrival.invitation)
            {
                links.hang_up(mem::replace(&mut arrival.link, beacon));
                links.ask(Effect::Accept(beacon, arrival.reply.clone()));
            }
        }
        // A page that is frozen, as behind a chat app, says nothing while its connection is up.
        let is_overdue =
            |arrival: &mut Arrival| now_ms >= arrival.began_ms + CONNECT_MS && !links.is_reachable(arrival.link);
        let overdue: Vec<Arrival> = self.coming.extract_if(.., is_overdue).collect();
        for arrival in overdue {
            links.hang_up(arrival.link);
            self.report(links, arrival.taken_by, Some(text::PAIRING_UNREACHABLE.into()));
        }
    }
}
