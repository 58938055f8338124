//! What the simulator may look at, and tamper with, inside a host.

use super::Host;
use crate::engine::{Match, Rng, Timing};
use crate::room::{DeviceId, RoomView};

impl Host {
    pub fn current_match(&self) -> Option<&Match> {
        self.table.as_ref().map(|table| &table.game)
    }

    /// The view and clock that a device should have.
    pub fn view_for(&self, device: DeviceId) -> Option<(RoomView, Option<Timing>)> {
        let mut view = self.common_view();
        let clock = self.personalise(&mut view, &self.seat_views(), self.room.member(device)?);
        Some((view, clock))
    }

    /// Changes all that a device may not know, and says whether there was any such thing.
    pub fn scramble_for(&mut self, device: DeviceId, rng: &mut Rng) -> bool {
        let Some((table, member)) = self.table.as_mut().zip(self.room.member(device)) else { return false };
        let (viewer, _) = table.viewpoint(member, &self.room);
        self.changed = true;
        table.game.scramble(viewer, rng)
    }
}
