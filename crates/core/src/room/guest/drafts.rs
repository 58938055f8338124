use std::mem;

use crate::engine::{Draft, Seat};

/// Typing is coalesced to one message in this time.
const INTERVAL_MS: u64 = 250;

/// This device's drafts for one phase, and which of them the host has yet to hear.
#[derive(Clone, Default)]
pub struct Drafts {
    phase: u64,
    slots: Vec<Slot>,
    next_send_ms: u64,
}

#[derive(Clone)]
struct Slot {
    draft: Draft,
    unsent: bool,
}

impl Drafts {
    pub fn get(&self, phase: u64, seat: Seat) -> Option<&[u8]> {
        let slot = self.slots.iter().find(|slot| phase == self.phase && slot.draft.seat == seat);
        slot.map(|slot| slot.draft.action.as_slice())
    }

    pub fn set(&mut self, phase: u64, draft: Draft) {
        self.enter(phase);
        self.slots.retain(|kept| kept.draft.seat != draft.seat);
        self.slots.push(Slot { draft, unsent: true });
    }

    /// Takes the host's copies after a reload. Where this device still has its own, that one is newer.
    pub fn merge(&mut self, phase: u64, from_host: Vec<Draft>) {
        self.enter(phase);
        self.slots.iter_mut().for_each(|slot| slot.unsent = true);
        for draft in from_host {
            if self.get(phase, draft.seat).is_none() {
                self.slots.push(Slot { draft, unsent: false });
            }
        }
    }

    /// Sends them with the next message, so that the host never keeps half of a word that has been entered.
    pub fn hurry(&mut self) {
        self.next_send_ms = 0;
    }

    pub fn take_unsent(&mut self, now_ms: u64) -> Vec<(u64, Draft)> {
        if self.due_in_ms(now_ms) != Some(0) {
            return Vec::new();
        }
        self.next_send_ms = now_ms + INTERVAL_MS;
        let unsent =
            self.slots.iter_mut().filter_map(|Slot { draft, unsent }| mem::take(unsent).then(|| draft.clone()));
        unsent.map(|draft| (self.phase, draft)).collect()
    }

    pub fn due_in_ms(&self, now_ms: u64) -> Option<u32> {
        self.slots.iter().any(|slot| slot.unsent).then(|| self.next_send_ms.saturating_sub(now_ms) as u32)
    }

    fn enter(&mut self, phase: u64) {
        if phase != self.phase {
            self.phase = phase;
            self.slots.clear();
        }
    }
}
