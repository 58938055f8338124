//! A bound on everything that a device can make the room hold.

use std::collections::VecDeque;

pub const MAX_PLAYERS: usize = 16;
pub const MAX_WATCHERS: usize = 8;
pub const MAX_NAME_CHARS: usize = 24;
pub const MAX_CHAT_CHARS: usize = 200;
pub const CHAT_LINES_KEPT: usize = 100;
pub const MAX_PLANNED: usize = 16;
/// How many kinds of reaction there are, and how many of the latest a view holds.
pub const REACTIONS: u8 = 5;
pub(super) const REACTIONS_KEPT: usize = 12;
pub const MAX_TO_HOST_BYTES: usize = 64 * 1024;
pub const MAX_TO_GUEST_BYTES: usize = 1024 * 1024;
pub(super) const MAX_ATTACHMENTS: usize = 32;
pub const MAX_SIGNAL_BYTES: usize = 1024;
/// A room that is handed on, with its match.
pub const MAX_ESTATE_BYTES: usize = 32 * 1024 * 1024;
pub const MAX_SENT_PACK_BYTES: usize = 900_000;
pub(super) const PACK_PART_BYTES: usize = 48 * 1024;
/// Commands that a guest may have sent without an answer. The host remembers as many refusals.
pub const MAX_UNANSWERED: usize = 32;
/// Commands that a guest keeps while the host cannot save.
pub const MAX_UNSAVED: usize = 256;

pub(super) const ACTIONS: Rate = Rate { most: 100, window_ms: 10_000 };
pub(super) const CHAT: Rate = Rate { most: 20, window_ms: 60_000 };
pub(super) const REACTING: Rate = Rate { most: 4, window_ms: 4000 };
pub(super) const SIGNALS: Rate = Rate { most: 100, window_ms: 10_000 };
pub(super) const REFRESHES: Rate = Rate { most: 10, window_ms: 10_000 };
/// No honest guest comes near this, so a link that passes it is closed.
pub(super) const MESSAGES: Rate = Rate { most: 1000, window_ms: 10_000 };

#[derive(Clone, Copy)]
pub(super) struct Rate {
    most: usize,
    window_ms: u64,
}

/// The times of the latest events that a [`Rate`] allowed.
#[derive(Clone, Default)]
pub(super) struct Meter(VecDeque<u64>);

impl Meter {
    pub fn allows(&mut self, rate: Rate, now_ms: u64) -> bool {
        while self.0.front().is_some_and(|at_ms| at_ms + rate.window_ms <= now_ms) {
            self.0.pop_front();
        }
        let allowed = self.0.len() < rate.most;
        if allowed {
            self.0.push_back(now_ms);
        }
        allowed
    }
}
