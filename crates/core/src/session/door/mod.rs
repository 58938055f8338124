//! The host's side of letting devices in: one invitation, shown on any member's screen, and the replies to it.

mod arrivals;
mod invitations;
mod welcomes;

use self::arrivals::Arrivals;
use self::invitations::Invitations;
pub use self::welcomes::Expected;
use super::links::Links;
use super::{PeerError, PeerEvent};
use crate::pairing::{Fingerprint, Signal};
use crate::room::{DeviceId, LinkId};
use crate::text;

/// A screen that shows the invitation asks for it again more often than this.
const ON_SHOW_MS: u64 = 30_000;

pub struct Door {
    invitations: Invitations,
    arrivals: Arrivals,
    screens: Vec<Screen>,
}

/// A member that shows the invitation. The host's own screen asks like any other.
struct Screen {
    device: DeviceId,
    until_ms: u64,
    told: Option<Signal>,
}

impl Door {
    pub fn new(standbys_expire: bool) -> Self {
        Self { invitations: Invitations::new(standbys_expire), arrivals: Arrivals::default(), screens: Vec::new() }
    }

    pub fn want_invitation(&mut self, links: &Links, device: DeviceId) {
        self.screens.retain(|screen| screen.device != device);
        self.screens.push(Screen { device, until_ms: links.now.steady_ms + ON_SHOW_MS, told: None });
        self.invitations.check();
    }

    pub fn take_reply(&mut self, links: &mut Links, from: DeviceId, text: &str) {
        self.arrivals.take_reply(links, &mut self.invitations, from, text);
    }

    pub fn doubt_sockets(&mut self) {
        self.invitations.doubt();
    }

    pub fn prepared(&mut self, links: &mut Links, link: LinkId, result: Result<(), PeerError>, expected: &[Expected]) {
        self.invitations.prepared(links, link, result, expected);
    }

    pub fn hear(&mut self, links: &mut Links, link: LinkId, event: &PeerEvent) {
        match event {
            PeerEvent::Candidate => self.invitations.addresses_changed(links, link),
            PeerEvent::Opened => self.invitations.opened(link),
            PeerEvent::Failed => self.invitations.failed(links, link),
            PeerEvent::Closed => {
                self.invitations.closed(link);
                self.arrivals.conclude(links, link, Some(text::PAIRING_TURNED_AWAY));
            }
            PeerEvent::Message(_) => {}
        }
    }

    pub fn admitted(&mut self, links: &mut Links, link: LinkId, device: &Fingerprint) {
        self.arrivals.conclude(links, link, None);
        self.arrivals.withdraw(links, device);
    }

    pub fn keep_up(&mut self, links: &mut Links, expected: &[Expected]) {
        self.screens.retain(|screen| links.now.steady_ms < screen.until_ms);
        self.arrivals.keep_up(links, &mut self.invitations);
        self.invitations.keep_up(links, expected, !self.screens.is_empty());
        if self.screens.is_empty() {
            return;
        }
        let news = match (self.invitations.code(), self.invitations.problem) {
            (Some(code), _) => Signal::Invitation { code: code.to_text(), is_for_all: self.invitations.are_for_all() },
            (None, Some(problem)) => Signal::Outcome { problem: Some(problem.into()), is_connecting: false },
            (None, None) => return,
        };
        for screen in self.screens.iter_mut().filter(|screen| screen.told.as_ref() != Some(&news)) {
            screen.told = Some(news.clone());
            links.signal_guest(screen.device, news.clone());
        }
    }
}
