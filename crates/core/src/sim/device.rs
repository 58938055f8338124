//! One simulated device, and its own record of what became of each request.

use crate::engine::{Phrase, Refusal};
use crate::room::wire::{Request, ToGuest, ToHost};
use crate::room::{Finished, Guest, Identity};

/// What a device was last told about a request.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Fate {
    Unanswered,
    Done,
    Saved,
    Refused(Refusal),
    /// The page that sent it closed before it was saved, so it may or may not count.
    Unknown,
}

pub struct Device {
    pub guest: Guest,
    pub identity: Identity,
    pub requests: Vec<(Request, Fate)>,
    pub notices: Vec<Phrase>,
    pub history: Vec<Finished>,
    pub packs: Vec<String>,
    pub bytes_received: usize,
    /// Nothing gets through, and neither end is told.
    pub cut: bool,
    /// Index of the first request that the page now open has sent.
    first_of_page: usize,
}

impl Device {
    pub(super) fn new(guest: Guest, identity: Identity) -> Self {
        let (requests, notices, history, packs) = Default::default();
        Self { guest, identity, requests, notices, history, packs, bytes_received: 0, cut: false, first_of_page: 0 }
    }

    fn fate_mut(&mut self, counter: u32) -> Option<&mut Fate> {
        let mut of_page = self.requests[self.first_of_page..].iter_mut();
        of_page.find(|(request, _)| request.counter == counter).map(|(_, fate)| fate)
    }

    pub(super) fn set_fate(&mut self, counter: u32, new: Fate) {
        if let Some(fate) = self.fate_mut(counter) {
            *fate = new;
        }
    }

    pub(super) fn note_sent(&mut self, bytes: &[u8]) {
        let Some(ToHost::Request(request)) = ToHost::read(bytes) else { return };
        match self.fate_mut(request.counter) {
            None => self.requests.push((request, Fate::Unanswered)),
            // It is asked again because the host that took it may have lost it.
            Some(fate @ Fate::Done) => *fate = Fate::Unanswered,
            Some(_) => {}
        }
    }

    pub(super) fn note_received(&mut self, bytes: &[u8]) {
        self.bytes_received += bytes.len();
        if let Some(ToGuest::Saved { counter }) = ToGuest::read(bytes) {
            let saved =
                self.requests[self.first_of_page..].iter_mut().filter(|(request, _)| request.counter <= counter);
            saved.filter(|(_, fate)| *fate == Fate::Done).for_each(|(_, fate)| *fate = Fate::Saved);
        }
    }

    pub(super) fn forget_unsaved(&mut self) {
        let unsaved = self.requests.iter_mut().filter(|(_, fate)| matches!(fate, Fate::Unanswered | Fate::Done));
        unsaved.for_each(|(_, fate)| *fate = Fate::Unknown);
        self.first_of_page = self.requests.len();
    }
}
