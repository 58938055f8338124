use crate::room::Command;
use crate::room::limits::{MAX_UNANSWERED, MAX_UNSAVED};
use crate::room::wire::Request;

/// The requests that a restart of the host could still lose.
#[derive(Clone, Default)]
pub struct Outbox {
    pending: Vec<Pending>,
    counter: u32,
    saved: u32,
}

#[derive(Clone)]
struct Pending {
    request: Request,
    answered: bool,
}

impl Outbox {
    /// Numbers and keeps a command, unless too many are waiting for an answer.
    pub fn push(&mut self, phase: u64, command: Command) -> Option<Request> {
        if self.unanswered() >= MAX_UNANSWERED {
            return None;
        }
        if self.pending.len() >= MAX_UNSAVED {
            self.pending.remove(0);
        }
        self.counter = self.counter.saturating_add(1);
        let request = Request { counter: self.counter, phase, order: None, command };
        self.pending.push(Pending { request: request.clone(), answered: false });
        Some(request)
    }

    /// Everything to send again on a new link. Earlier answers may have come from a host that has since lost them.
    pub fn reopen(&mut self, host_counter: u32) -> Vec<Request> {
        self.counter = self.counter.max(host_counter);
        self.pending.iter_mut().for_each(|pending| pending.answered = false);
        self.pending.iter().map(|pending| pending.request.clone()).collect()
    }

    pub fn done(&mut self, counter: u32, order: Option<u32>) {
        if let Some(pending) = self.pending.iter_mut().find(|pending| pending.request.counter == counter) {
            pending.answered = true;
            pending.request.order = order.or(pending.request.order);
        }
        self.saved(self.saved);
    }

    /// Forgets a refused request, and says whether this is news.
    pub fn refused(&mut self, counter: u32) -> bool {
        let before = self.pending.len();
        self.pending.retain(|pending| pending.request.counter != counter);
        self.pending.len() < before
    }

    pub fn saved(&mut self, counter: u32) {
        self.saved = counter;
        self.pending.retain(|pending| !pending.answered || pending.request.counter > counter);
    }

    pub fn awaits_answer(&self, phase: u64, command: &Command) -> bool {
        let mut waiting = self.pending.iter().filter(|pending| !pending.answered);
        waiting.any(|Pending { request, .. }| request.phase == phase && request.command == *command)
    }

    pub fn unanswered(&self) -> usize {
        self.pending.iter().filter(|pending| !pending.answered).count()
    }
}
