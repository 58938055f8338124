//! A guest's reply to an invitation.

use parlour_core::engine::Phrase;
use parlour_core::pairing::{CodeKind, PairingCode};
use parlour_core::room::{Dismissal, LinkId, LinkState};

use super::Joining;
use super::links::Links;
use crate::browser::page;

/// This device cannot tell when its reply is scanned, but it can tell whether the host's answers its knocking.
const UNHEARD_MS: u64 = 13_000;

#[derive(Default)]
pub struct Reply {
    pub shown: Joining,
    attempt: Option<Attempt>,
}

struct Attempt {
    invitation: PairingCode,
    link: LinkId,
    started_ms: u64,
}

impl Reply {
    pub fn read_invitation(&mut self, links: &mut Links, text: &str) {
        match PairingCode::expect(CodeKind::Invitation, text) {
            Ok(invitation) => self.answer(links, invitation, page::now_ms()),
            Err(problem) => self.shown.problem = Some(problem),
        }
    }

    fn answer(&mut self, links: &mut Links, invitation: PairingCode, started_ms: u64) {
        let offer = invitation.description.clone();
        let link = links.open(|peer| async move { peer.answer(&offer, None).await });
        self.attempt
            .replace(Attempt { invitation, link, started_ms })
            .into_iter()
            .for_each(|old| links.hang_up(old.link));
    }

    fn attempt_on(&self, link: LinkId) -> Option<&Attempt> {
        self.attempt.as_ref().filter(|attempt| attempt.link == link)
    }

    pub fn prepared(&mut self, links: &Links, link: LinkId, worked: bool) {
        let Some(attempt) = self.attempt_on(link) else { return };
        let invitation = attempt.invitation.invitation;
        match links.reachable_end(link).filter(|_| worked) {
            Some(description) => {
                self.shown = Joining {
                    reply: Some(PairingCode { kind: CodeKind::Reply, invitation, description }.to_text()),
                    problem: None,
                };
            }
            None => self.end(links, Some(if worked { "pairing.no-network" } else { "pairing.unsupported" })),
        }
    }

    /// Firefox gives up for good within seconds, so it needs a fresh reply on show. Other browsers recover.
    pub fn failed(&mut self, links: &mut Links, link: LinkId) {
        if let Some(attempt) = self.attempt_on(link).filter(|_| page::user_agent().contains("Firefox/")) {
            self.answer(links, attempt.invitation.clone(), attempt.started_ms);
        }
    }

    pub fn check_progress(&mut self, links: &Links, now_ms: u64) {
        let Some(attempt) = self.attempt.as_ref().filter(|_| self.shown.reply.is_some()) else { return };
        let unheard = now_ms >= attempt.started_ms + UNHEARD_MS
            && !links.get(attempt.link).is_some_and(|peer| peer.was_reached());
        self.shown.problem = unheard.then(|| Phrase::new("pairing.unheard"));
    }

    pub fn closed(&mut self, links: &Links, link: LinkId, state: LinkState) {
        if self.attempt_on(link).is_some() {
            let problem = match state {
                LinkState::Dismissed(Dismissal::Full) => "pairing.full",
                LinkState::Dismissed(Dismissal::Locked) => "pairing.locked",
                LinkState::Dismissed(Dismissal::Kicked) => "pairing.kicked",
                LinkState::Dismissed(Dismissal::Incompatible) => "pairing.incompatible",
                _ => "pairing.dropped",
            };
            self.end(links, Some(problem));
        }
    }

    /// The device is in, by this reply or by another way.
    pub fn admitted(&mut self, links: &Links, link: LinkId) {
        self.attempt.take_if(|attempt| attempt.link == link);
        self.end(links, None);
    }

    pub fn end(&mut self, links: &Links, problem: Option<&'static str>) {
        self.attempt.take().into_iter().for_each(|attempt| links.hang_up(attempt.link));
        self.shown = Joining { reply: None, problem: problem.map(Phrase::new) };
    }
}
