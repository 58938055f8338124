//! Reactions. They are shown for a moment, and never stored.

use super::Host;
use crate::room::limits::{REACTING, REACTIONS, REACTIONS_KEPT};
use crate::room::{DeviceId, Reaction, Role};

impl Host {
    /// One too many is dropped with no word, since nothing hangs on it.
    pub(super) fn react(&mut self, from: DeviceId, kind: u8) {
        let now_ms = self.room.now_ms;
        if kind < REACTIONS && self.links.of_mut(from).is_some_and(|link| link.reactions.allows(REACTING, now_ms)) {
            let at_ms = self.reactions.last().map_or(now_ms, |last| now_ms.max(last.at_ms + 1));
            self.reactions.drain(..self.reactions.len().saturating_sub(REACTIONS_KEPT - 1));
            self.reactions.push(Reaction { at_ms, from, kind });
        }
    }

    pub(super) fn reactions_for(&self, role: Role) -> Vec<Reaction> {
        let has_table = self.room.roster.present().any(|member| member.role == Role::Table && member.is_connected());
        if role == Role::Table || !has_table { self.reactions.clone() } else { Vec::new() }
    }
}
