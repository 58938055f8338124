//! Which way back in to try when a peer stops answering: nudge the old link, redial, or ask for a scan.

const NUDGE_EVERY_MS: u64 = 2000;
/// A nudge is cheaper than a dial and spends no ticket, so it gets the first chance.
const NUDGE_FIRST_MS: u64 = 2500;
const DIAL_DEADLINE_MS: u64 = 4000;
const SLOWEST_GUEST_DIAL_MS: u64 = 60_000;
/// A guest goes on for this long after it was last woken.
const GUEST_TRIES_MS: u64 = 30 * 60_000;
/// Browsers allow a page only so many connections, and a host may be missing everybody. A guest that wakes dials too.
const HOST_TRIES_MS: u64 = 5 * 60_000;
const SUGGEST_SCAN_MS: u64 = 12_000;

/// What is known of the peer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Contact {
    Answering,
    /// The link is open, and nothing comes back.
    Silent,
    /// A new link is up and waits for the peer's page, which may be frozen. Another dial would only spend a ticket.
    Knocking,
    Unlinked,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Step {
    /// Add the peer's candidates to the old link again.
    Nudge,
    /// Answer the next ticket.
    Dial,
    AbandonDial,
}

/// What to tell the person holding the device.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Advice {
    Linked,
    Wait,
    Scan,
}

#[derive(Clone, Debug, Default)]
pub struct Recovery {
    is_host: bool,
    lost_ms: Option<u64>,
    gives_up_ms: Option<u64>,
    next_nudge_ms: u64,
    next_dial_ms: u64,
    dial_deadline_ms: Option<u64>,
    dial_refused: bool,
}

impl Recovery {
    pub fn new(is_host: bool) -> Self {
        Self { is_host, ..Self::default() }
    }

    pub fn next_steps(&mut self, now_ms: u64, contact: Contact, has_ticket: bool) -> Vec<Step> {
        let mut steps = Vec::new();
        let overdue = |deadline_ms: &mut u64| contact == Contact::Answering || now_ms >= *deadline_ms;
        if self.dial_deadline_ms.take_if(overdue).is_some() {
            steps.push(Step::AbandonDial);
        }
        if contact == Contact::Answering {
            *self = Self { dial_refused: self.dial_refused, ..Self::new(self.is_host) };
            return steps;
        }
        let lost_for_ms = now_ms.saturating_sub(*self.lost_ms.get_or_insert(now_ms));
        let tries_ms = if self.is_host { HOST_TRIES_MS } else { GUEST_TRIES_MS };
        if now_ms >= *self.gives_up_ms.get_or_insert(now_ms + tries_ms) {
            return steps;
        }
        if contact != Contact::Unlinked && now_ms >= self.next_nudge_ms {
            self.next_nudge_ms = now_ms + NUDGE_EVERY_MS;
            steps.push(Step::Nudge);
        }
        let dial_would_help =
            contact == Contact::Unlinked || (contact == Contact::Silent && lost_for_ms >= NUDGE_FIRST_MS);
        if dial_would_help
            && self.can_dial(has_ticket)
            && self.dial_deadline_ms.is_none()
            && now_ms >= self.next_dial_ms
        {
            self.dial_deadline_ms = Some(now_ms + DIAL_DEADLINE_MS);
            let gap_ms = if self.is_host { lost_for_ms / 2 } else { (lost_for_ms / 10).min(SLOWEST_GUEST_DIAL_MS) };
            self.next_dial_ms = now_ms + gap_ms.max(DIAL_DEADLINE_MS);
            steps.push(Step::Dial);
        }
        steps
    }

    /// The browser will not take edited ICE credentials, so no dial can work.
    pub fn dial_refused(&mut self) {
        self.dial_refused = true;
    }

    /// The page came back to the front, or the network changed: the next dial need not wait.
    pub fn hurry(&mut self) {
        self.next_dial_ms = 0;
        self.gives_up_ms.take_if(|_| !self.is_host);
    }

    pub fn advice(&self, now_ms: u64, contact: Contact, has_ticket: bool) -> Advice {
        let tried_long_enough = self.lost_ms.is_some_and(|lost_ms| now_ms >= lost_ms + SUGGEST_SCAN_MS);
        match contact {
            Contact::Answering => Advice::Linked,
            Contact::Knocking => Advice::Wait,
            Contact::Unlinked if !self.can_dial(has_ticket) => Advice::Scan,
            Contact::Silent | Contact::Unlinked if tried_long_enough => Advice::Scan,
            Contact::Silent | Contact::Unlinked => Advice::Wait,
        }
    }

    fn can_dial(&self, has_ticket: bool) -> bool {
        has_ticket && !self.dial_refused
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The times at which `step` is taken over `span_ms` of unchanging contact.
    fn times(recovery: &mut Recovery, contact: Contact, span_ms: u64, step: Step) -> Vec<u64> {
        (0..span_ms).step_by(500).filter(|now_ms| recovery.next_steps(*now_ms, contact, true).contains(&step)).collect()
    }

    #[test]
    fn a_silent_link_is_nudged_first_and_then_also_dialled() {
        assert_eq!(times(&mut Recovery::default(), Contact::Silent, 7000, Step::Nudge), [0, 2000, 4000, 6000]);
        assert_eq!(times(&mut Recovery::default(), Contact::Silent, 7000, Step::Dial), [2500, 6500]);
    }

    #[test]
    fn a_reloaded_page_dials_at_once_and_gives_each_dial_a_deadline() {
        let mut recovery = Recovery::default();
        assert_eq!(recovery.next_steps(0, Contact::Unlinked, true), [Step::Dial]);
        assert_eq!(recovery.next_steps(3999, Contact::Unlinked, true), []);
        assert_eq!(recovery.next_steps(4000, Contact::Unlinked, true), [Step::AbandonDial, Step::Dial]);
        assert_eq!(recovery.next_steps(4100, Contact::Answering, true), [Step::AbandonDial]);
        assert_eq!(recovery.advice(4100, Contact::Answering, true), Advice::Linked);
    }

    #[test]
    fn no_ticket_is_spent_on_a_frozen_peer() {
        let mut recovery = Recovery::default();
        assert_eq!(times(&mut recovery, Contact::Knocking, 60_000, Step::Dial), [0; 0]);
        assert_eq!(recovery.advice(60_000, Contact::Knocking, true), Advice::Wait);
    }

    #[test]
    fn a_guest_stops_dialling_until_it_is_woken() {
        let mut recovery = Recovery::default();
        let dials = times(&mut recovery, Contact::Unlinked, 3_600_000, Step::Dial);
        assert!(dials.len() < 70 && dials.last() < Some(&GUEST_TRIES_MS));
        recovery.hurry();
        assert_eq!(recovery.next_steps(3_600_000, Contact::Unlinked, true), [Step::Dial]);
    }

    #[test]
    fn a_host_backs_off_and_stops_for_good() {
        let mut recovery = Recovery::new(true);
        assert_eq!(times(&mut recovery, Contact::Unlinked, 3_600_000, Step::Dial).len(), 11);
        recovery.hurry();
        assert_eq!(recovery.next_steps(3_600_000, Contact::Silent, true), []);
    }

    #[test]
    fn a_scan_is_suggested_at_once_when_nothing_else_can_work_and_otherwise_later() {
        let mut recovery = Recovery::default();
        recovery.next_steps(0, Contact::Unlinked, true);
        assert_eq!(recovery.advice(0, Contact::Unlinked, false), Advice::Scan);
        assert_eq!(recovery.advice(0, Contact::Unlinked, true), Advice::Wait);
        assert_eq!(recovery.advice(SUGGEST_SCAN_MS, Contact::Unlinked, true), Advice::Scan);
        recovery.dial_refused();
        assert_eq!(recovery.advice(0, Contact::Unlinked, true), Advice::Scan);
        assert_eq!(times(&mut recovery, Contact::Silent, 20_000, Step::Dial), [0; 0]);
    }
}
