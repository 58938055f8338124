use super::{Actor, Awaited, Refusal, Seat};
use crate::text;

/// Which seats have yet to finish a phase.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RollCall(Vec<Seat>);

impl RollCall {
    pub fn of(seats: impl IntoIterator<Item = Seat>) -> Self {
        Self(seats.into_iter().collect())
    }

    pub fn waiting(&self) -> &[Seat] {
        &self.0
    }

    pub fn awaits(&self, seat: Seat) -> bool {
        self.0.contains(&seat)
    }

    pub fn awaited(&self, limit_ms: Option<u32>) -> Vec<Awaited> {
        self.0.iter().map(|seat| Awaited { seat: *seat, limit_ms, running: true }).collect()
    }

    /// The actor's seat, if it is still awaited.
    pub fn expect(&self, actor: Actor) -> Result<Seat, Refusal> {
        let seat = actor.seat().ok_or(text::REFUSAL_PLAYERS_ONLY)?;
        Ok(self.awaits(seat).then_some(seat).ok_or(text::REFUSAL_ALREADY_DONE)?)
    }

    /// Ticks a seat off, and says whether that was the last.
    pub fn tick(&mut self, seat: Seat) -> bool {
        self.0.retain(|waiting| *waiting != seat);
        self.0.is_empty()
    }

    /// Like [`tick`](Self::tick), in a phase that everybody looks at together. The Table speaks for all.
    pub fn tick_actor(&mut self, actor: Actor) -> Result<bool, Refusal> {
        Ok(actor.is_table() || self.expect(actor).map(|seat| self.tick(seat))?)
    }
}
