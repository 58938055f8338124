//! A channel says `open` long after it has died, so only hearing from a peer proves that it is awake.

pub const DEFAULT_PING_MS: u32 = 2000;
/// How long a ping may go unanswered.
const PATIENCE_MS: u64 = 2500;
/// How often to look at the heartbeats.
pub(super) const TICK_MS: u32 = 500;

#[derive(Clone, Copy, Debug)]
pub(super) struct Heartbeat {
    heard_ms: u64,
    pinged_ms: u64,
}

impl Heartbeat {
    pub fn heard_at(now_ms: u64) -> Self {
        Self { heard_ms: now_ms, pinged_ms: now_ms }
    }

    pub fn is_silent(&self, now_ms: u64, ping_ms: u32) -> bool {
        now_ms >= self.heard_ms + u64::from(ping_ms) + PATIENCE_MS
    }

    /// Whether to ping now. Any message counts as a reply, so a busy link needs none.
    pub fn take_ping(&mut self, now_ms: u64, ping_ms: u32) -> bool {
        let due = now_ms >= self.pinged_ms + u64::from(ping_ms);
        if due {
            self.pinged_ms = now_ms;
        }
        due
    }
}
