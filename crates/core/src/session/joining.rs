//! A guest's answer to an invitation: straight in if the host knows this device, and otherwise a reply to show.

use super::inviting::NO_NETWORK;
use super::links::Links;
use super::{Peers, Preparation};
use crate::engine::{Phrase, Text};
use crate::pairing::{CodeKind, PairingCode};
use crate::room::{Dismissal, LinkId, LinkState};
use crate::text;

/// This device cannot tell when its reply is scanned, but it can tell whether the host's answers its knocking.
const UNHEARD_MS: u64 = 13_000;
/// A known device is in well within this. After it the reply is shown too.
const WELCOME_MS: u64 = 3000;

/// This device's own way in.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Joining {
    /// The host seems to know this device, so there may be no need for a reply.
    pub is_returning: bool,
    pub reply: Option<String>,
    /// What this device's owner should do about its address.
    pub advice: Option<Text>,
    pub problem: Option<Phrase>,
}

pub(super) struct Reply {
    pub shown: Joining,
    attempt: Option<Attempt>,
    expires: bool,
}

struct Attempt {
    invitation: PairingCode,
    link: LinkId,
    started_ms: u64,
    is_prepared: bool,
    /// `None` until the browser has found an address.
    reply: Option<PairingCode>,
    welcome: Option<Dial>,
}

struct Dial {
    link: LinkId,
    started_ms: u64,
}

impl Attempt {
    fn answers(&self, invitation: &PairingCode) -> bool {
        self.invitation == *invitation && (self.reply.is_some() || !self.is_prepared)
    }

    fn links(&self) -> impl Iterator<Item = LinkId> {
        self.welcome.iter().map(|dial| dial.link).chain([self.link])
    }
}

impl Reply {
    pub fn new(expires: bool) -> Self {
        Self { shown: Joining::default(), attempt: None, expires }
    }

    pub fn read_invitation(&mut self, links: &mut Links, text: &str) {
        match PairingCode::expect(CodeKind::Invitation, text) {
            // The camera has only read it twice.
            Ok(invitation) if self.attempt.as_ref().is_some_and(|attempt| attempt.answers(&invitation)) => {}
            Ok(invitation) => self.answer(links, invitation, links.now.steady_ms),
            Err(problem) => self.shown.problem = Some(problem),
        }
    }

    fn answer(&mut self, links: &mut Links, invitation: PairingCode, started_ms: u64) {
        let link = links.open(Preparation::guest_answer(invitation.description.clone()));
        let attempt = Attempt { invitation, link, started_ms, is_prepared: false, reply: None, welcome: None };
        for old in self.attempt.replace(attempt).iter().flat_map(Attempt::links) {
            links.hang_up(old);
        }
    }

    pub fn prepared(&mut self, links: &mut Links, link: LinkId, worked: bool) {
        let Some(attempt) = &mut self.attempt else { return };
        if attempt.link != link {
            if attempt.welcome.take_if(|dial| dial.link == link && !worked).is_some() {
                links.hang_up(link);
            }
            return;
        }
        if !worked {
            return self.end(links, Some(text::PAIRING_UNSUPPORTED));
        }
        attempt.is_prepared = true;
        let Some(description) = links.reachable_end(link) else {
            return self.shown = Joining { problem: Some(NO_NETWORK.into()), ..Joining::default() };
        };
        let ticket = attempt.invitation.ticket_for(&description.fingerprint);
        let started_ms = links.now.steady_ms;
        attempt.welcome = ticket.map(|ticket| Dial { link: links.open(Preparation::dial(ticket)), started_ms });
        let invitation = attempt.invitation.invitation;
        attempt.reply = Some(PairingCode { kind: CodeKind::Reply, invitation, description, welcomes: Vec::new() });
    }

    /// A busy phone may find its address only after it has been given up for offline.
    pub fn addresses_changed(&mut self, links: &mut Links, link: LinkId) {
        let is_lacking = |attempt: &Attempt| attempt.link == link && attempt.is_prepared && attempt.reply.is_none();
        if self.attempt.as_ref().is_some_and(is_lacking) {
            self.prepared(links, link, true);
        }
    }

    /// A reply that has expired is replaced by a fresh one. Most browsers recover by themselves.
    pub fn failed(&mut self, links: &mut Links, link: LinkId) {
        if let Some(attempt) = self.attempt.as_ref().filter(|attempt| attempt.link == link && self.expires) {
            let invitation = PairingCode { welcomes: Vec::new(), ..attempt.invitation.clone() };
            self.answer(links, invitation, attempt.started_ms);
        }
    }

    pub fn check_progress(&mut self, links: &Links) {
        let Some(attempt) = &self.attempt else { return };
        let Some(reply) = &attempt.reply else { return };
        let now_ms = links.now.steady_ms;
        let is_returning = attempt.welcome.as_ref().is_some_and(|dial| now_ms < dial.started_ms + WELCOME_MS);
        let is_unheard = now_ms >= attempt.started_ms + UNHEARD_MS && !links.was_reached(attempt.link);
        self.shown = Joining {
            is_returning,
            reply: (!is_returning).then(|| reply.to_text()),
            advice: reply.description.advice(),
            problem: is_unheard.then(|| Phrase::new(text::PAIRING_UNHEARD)),
        };
    }

    pub fn closed(&mut self, links: &mut Links, link: LinkId, state: LinkState) {
        let Some(attempt) = self.attempt.as_mut().filter(|attempt| attempt.links().any(|own| own == link)) else {
            return;
        };
        let problem = match state {
            LinkState::Dismissed(Dismissal::Full) => text::PAIRING_FULL,
            LinkState::Dismissed(Dismissal::Locked) => text::PAIRING_LOCKED,
            LinkState::Dismissed(Dismissal::Kicked) => text::PAIRING_KICKED,
            LinkState::Dismissed(Dismissal::Incompatible) => text::PAIRING_INCOMPATIBLE,
            _ if attempt.link != link => return attempt.welcome = None,
            _ => text::PAIRING_DROPPED,
        };
        self.end(links, Some(problem));
    }

    /// The device is in, by this invitation or by another way.
    pub fn admitted(&mut self, links: &mut Links, link: LinkId) {
        for other in self.attempt.take().iter().flat_map(Attempt::links).filter(|other| *other != link) {
            links.hang_up(other);
        }
        self.shown = Joining::default();
    }

    pub fn end(&mut self, links: &mut Links, problem: Option<Text>) {
        for link in self.attempt.take().iter().flat_map(Attempt::links) {
            links.hang_up(link);
        }
        self.shown = Joining { problem: problem.map(Phrase::new), ..Joining::default() };
    }
}
