//! One place in the queue of writes.

use futures::channel::oneshot;
use parlour_core::records::Write;

/// Writes that land together or not at all.
pub struct Entry {
    pub writes: Vec<Write>,
    pub reply: Reply,
}

pub enum Reply {
    /// Tried until it lands.
    WhenStored(Box<dyn FnOnce()>),
    /// Tried once, and the caller hears how it went.
    EitherWay(oneshot::Sender<bool>),
}

impl Entry {
    pub fn is_retried(&self) -> bool {
        matches!(self.reply, Reply::WhenStored(_))
    }

    pub fn answer(self, stored: bool) {
        match self.reply {
            Reply::WhenStored(callback) => callback(),
            Reply::EitherWay(sender) => sender.send(stored).unwrap_or(()),
        }
    }

    /// Drops what a later write, which has landed already, would have replaced.
    pub fn yield_to(&mut self, landed: &[Write]) {
        self.writes.retain(|put| !landed.iter().any(|write| replaces(write, put)));
    }

    /// Whether it deletes something, and none of the `earlier` writes would undo it by landing later.
    pub fn may_make_room(&self, earlier: &[Entry]) -> bool {
        let undone = |put: &Write| {
            earlier.iter().flat_map(|entry| &entry.writes).any(|write| is_deletion(write) && replaces(write, put))
        };
        let deletes = match self.reply {
            Reply::WhenStored(_) => !self.writes.is_empty() && self.writes.iter().all(is_deletion),
            Reply::EitherWay(_) => self.writes.iter().any(is_deletion),
        };
        deletes && !self.writes.iter().any(undone)
    }
}

fn is_deletion(write: &Write) -> bool {
    matches!(write, Write::Clear { .. })
}

/// Whether `write` leaves nothing of `put`.
fn replaces(write: &Write, put: &Write) -> bool {
    match (write, put) {
        (Write::Put { key: new, .. }, Write::Put { key, .. }) => new == key,
        (Write::Clear { prefix }, Write::Put { key, .. }) => key.starts_with(prefix),
        (_, Write::Clear { .. }) => false,
    }
}
