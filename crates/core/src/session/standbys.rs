//! The connections that wait for one other device to dial them.

use super::links::Links;
use super::{Effect, Peers, Preparation};
use crate::pairing::{Credentials, Description, Fingerprint, Ticket};
use crate::room::LinkId;

/// The other device may reload before it hears of new standbys, so those that they replace stay this long.
const RETIRED_MS: u64 = 5000;

#[derive(Default)]
pub struct Standbys(Vec<Standby>);

struct Standby {
    link: LinkId,
    /// The answer that it expects.
    answer: Description,
    /// Until it has been given that answer, no dial can open it, and so none can spend it.
    is_armed: bool,
    is_ready: bool,
    state: State,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Fresh,
    /// To be replaced.
    Doubted,
    Retired {
        until_ms: u64,
    },
}

impl Standbys {
    pub fn links(&self) -> impl Iterator<Item = LinkId> {
        self.0.iter().map(|standby| standby.link)
    }

    /// Says whether it was one of these.
    pub fn prepared(&mut self, link: LinkId, worked: bool) -> bool {
        self.0.iter_mut().find(|standby| standby.link == link).map(|standby| standby.is_ready = worked).is_some()
    }

    /// Says whether it was one of these.
    pub fn remove(&mut self, link: LinkId) -> bool {
        self.0.extract_if(.., |standby| standby.link == link).count() > 0
    }

    /// Their sockets may have been reset, which nothing reports.
    pub fn doubt(&mut self) {
        self.0.iter_mut().for_each(|standby| standby.state = State::Doubted);
    }

    /// This page is awake and misses the device, so the reserve can be let open.
    pub fn arm(&mut self, links: &mut Links) {
        for standby in self.0.iter_mut().filter(|standby| standby.is_ready && !standby.is_armed) {
            standby.is_armed = true;
            standby.state = State::Doubted;
            links.ask(Effect::Accept(standby.link, standby.answer.clone()));
        }
    }

    /// Keeps one that is armed, and one in reserve.
    pub fn renew(&mut self, links: &mut Links, fingerprint: Fingerprint, is_hosts_end: bool) {
        let now_ms = links.now.steady_ms;
        for standby in &mut self.0 {
            // A page that has just woken may have yet to read what was left on it.
            let was_used = links.was_reached(standby.link) && !links.is_reachable(standby.link);
            if standby.state == State::Doubted || (standby.state == State::Fresh && was_used) {
                standby.state = State::Retired { until_ms: now_ms + RETIRED_MS };
            }
        }
        let is_spent = |standby: &mut Standby| {
            standby.answer.fingerprint != fingerprint
                || matches!(standby.state, State::Retired { until_ms } if now_ms >= until_ms)
        };
        let spent: Vec<Standby> = self.0.extract_if(.., is_spent).collect();
        for standby in spent {
            links.hang_up(standby.link);
        }
        for is_armed in [true, false] {
            if self.fresh(is_armed).is_none() {
                let credentials = Credentials::from_seed(links.random());
                let answer = Description { credentials, fingerprint, addresses: Vec::new() };
                let other_end = is_armed.then(|| answer.clone());
                let link = links.open(Preparation { other_end, is_hosts_end, ..Preparation::host_offer() });
                self.0.push(Standby { link, answer, is_armed, is_ready: false, state: State::Fresh });
            }
        }
    }

    fn fresh(&self, is_armed: bool) -> Option<&Standby> {
        self.0.iter().find(|standby| standby.state == State::Fresh && standby.is_armed == is_armed)
    }

    /// The reserve is last.
    pub fn tickets(&self, links: &Links) -> Vec<Ticket> {
        let ticket = |is_armed| {
            let standby = self.fresh(is_armed).filter(|standby| standby.is_ready)?;
            Some(Ticket { offer: links.reachable_end(standby.link)?, credentials: standby.answer.credentials.clone() })
        };
        [true, false].into_iter().filter_map(ticket).collect()
    }
}
