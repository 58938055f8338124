//! What the simulator may look at, and tamper with, inside a host.

use super::Host;
use crate::engine::{Match, Rng, Timing, Viewer};
use crate::room::{DeviceId, LinkId, RoomView};

impl Host {
    pub fn current_match(&self) -> Option<&Match> {
        self.table.as_ref().map(|table| &table.game)
    }

    /// The view and clock that a device should have.
    pub fn view_for(&self, device: DeviceId) -> Option<(RoomView, Option<Timing>)> {
        let mut view = self.common_view();
        let clock = self.personalise(&mut view, &self.common_frame(), self.room.roster.member(device)?);
        Some((view, clock))
    }

    /// Changes all that a viewer may not know, and says whether there was any such thing.
    pub fn scramble(&mut self, viewer: Viewer, rng: &mut Rng) -> bool {
        self.changed = true;
        self.table.as_mut().is_some_and(|table| table.game.scramble(viewer, rng))
    }

    /// Whether a request with this counter would be new to the host.
    pub fn is_fresh(&self, link: LinkId, counter: u32) -> bool {
        let device = self.links.get(link).and_then(|link| link.device);
        device.is_some_and(|device| counter > self.highest_counter(device))
    }

    pub fn phase_token(&self) -> u64 {
        self.room.token
    }
}
