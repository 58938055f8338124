use std::mem;

use serde::{Deserialize, Serialize};

use super::{Awaited, Limit, Phase, Playhead, Seat};

/// With extra time a seat's clock takes this many times as long.
const SLOWNESS: u32 = 2;

/// The room's choice for all thinking time.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Pace {
    #[default]
    Normal,
    Doubled,
    Off,
}

crate::choice!(impl Pace { Normal = "normal", Doubled = "doubled", Off = "off" });

/// One clock's reading.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Timing {
    pub total_ms: u32,
    pub remaining_ms: u32,
    pub running: bool,
    /// Somebody has extra time, so the rules count only a part of what passes.
    pub is_slowed: bool,
}

impl Timing {
    /// Whether it only counts the time spent, and never runs out.
    pub fn is_stopwatch(self) -> bool {
        self.total_ms == u32::MAX
    }

    /// The time spent, as the rules count it.
    pub fn counted_ms(self) -> u32 {
        self.total_ms.saturating_sub(self.remaining_ms) / slowness(self.is_slowed)
    }

    fn new(total_ms: u32, (counted_ms, spare_ms): (u32, u32), running: bool, is_slowed: bool) -> Self {
        let real = |ms: u32| ms.saturating_mul(slowness(is_slowed));
        let total_ms = real(total_ms);
        Self {
            total_ms,
            remaining_ms: total_ms.saturating_sub(real(counted_ms).saturating_add(spare_ms)),
            running,
            is_slowed,
        }
    }

    /// The reading `passed_ms` later.
    #[must_use]
    pub fn after(self, passed_ms: u64) -> Self {
        let passed_ms = if self.running { u32::try_from(passed_ms).unwrap_or(u32::MAX) } else { 0 };
        Self { remaining_ms: self.remaining_ms.saturating_sub(passed_ms), ..self }
    }
}

/// The time spent in the current phase, by everybody and by each seat.
///
/// `curtained` lists the seats that are waiting their turn on a passed device. Their clocks stand still,
/// unless the phase is played in the open.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Clocks {
    shared_ms: u32,
    seats_ms: Vec<u32>,
    added_ms: u32,
    #[serde(default)]
    pub(super) reveal: Playhead,
    /// What has passed on each slowed clock and is too little to count. Without it their readings would drift.
    #[serde(default)]
    shared_spare_ms: u32,
    #[serde(default)]
    seats_spare_ms: Vec<u32>,
    /// The seats that have extra time.
    #[serde(default)]
    pub(super) unhurried: Vec<Seat>,
}

impl Clocks {
    pub(super) fn enter(&mut self, phase: &Phase) {
        self.seats_ms.clear();
        self.seats_spare_ms.clear();
        if !phase.keeps_clock {
            *self = Self { reveal: self.reveal, unhurried: mem::take(&mut self.unhurried), ..Self::default() };
        }
    }

    pub(super) fn advance(&mut self, passed_ms: u32, phase: &Phase, curtained: &[Seat]) {
        if shared_runs(phase, curtained) {
            let is_slowed = self.slows_shared(phase);
            self.shared_ms = self.shared_ms.saturating_add(count(passed_ms, &mut self.shared_spare_ms, is_slowed));
        }
        for awaited in phase.awaited.iter().filter(|awaited| seat_runs(awaited, phase, curtained)) {
            let index = awaited.seat.index();
            self.seats_ms.resize(self.seats_ms.len().max(index + 1), 0);
            self.seats_spare_ms.resize(self.seats_ms.len(), 0);
            let counted_ms = count(passed_ms, &mut self.seats_spare_ms[index], self.unhurried.contains(&awaited.seat));
            self.seats_ms[index] = self.seats_ms[index].saturating_add(counted_ms);
        }
    }

    pub(super) fn add(&mut self, extra_ms: u32) {
        self.added_ms = self.added_ms.saturating_add(extra_ms);
    }

    pub(super) fn elapsed_ms(&self, seat: Option<Seat>) -> u32 {
        seat.map_or(self.shared_ms, |seat| self.seats_ms.get(seat.index()).copied().unwrap_or(0))
    }

    pub(super) fn shared(&self, phase: &Phase, pace: Pace, curtained: &[Seat]) -> Option<Timing> {
        let total_ms = match phase.limit? {
            Limit::Thinking { ms } => self.thinking_ms(ms, pace)?,
            Limit::Showing { ms } => ms,
        };
        Some(Timing::new(
            total_ms,
            (self.shared_ms, self.shared_spare_ms),
            shared_runs(phase, curtained),
            self.slows_shared(phase),
        ))
    }

    fn slows_shared(&self, phase: &Phase) -> bool {
        matches!(phase.limit, Some(Limit::Thinking { .. })) && self.unhurried.iter().any(|seat| phase.awaits(*seat))
    }

    fn own(&self, total_ms: u32, awaited: &Awaited, phase: &Phase, curtained: &[Seat]) -> Timing {
        let is_slowed = self.unhurried.contains(&awaited.seat);
        let spare_ms = self.seats_spare_ms.get(awaited.seat.index()).copied().unwrap_or(0);
        Timing::new(
            total_ms,
            (self.elapsed_ms(Some(awaited.seat)), spare_ms),
            seat_runs(awaited, phase, curtained),
            is_slowed,
        )
    }

    pub(super) fn seat(&self, awaited: &Awaited, phase: &Phase, pace: Pace, curtained: &[Seat]) -> Option<Timing> {
        Some(self.own(self.thinking_ms(awaited.limit_ms?, pace)?, awaited, phase, curtained))
    }

    pub(super) fn stopwatch(&self, phase: &Phase, curtained: &[Seat]) -> Option<Timing> {
        let awaited = phase.awaited.first().filter(|_| phase.shows_time_spent)?;
        Some(self.own(u32::MAX, awaited, phase, curtained))
    }

    fn thinking_ms(&self, set_ms: u32, pace: Pace) -> Option<u32> {
        let paced_ms = match pace {
            Pace::Normal => set_ms,
            Pace::Doubled => set_ms.saturating_mul(2),
            Pace::Off => return None,
        };
        Some(paced_ms.saturating_add(self.added_ms))
    }
}

fn slowness(is_slowed: bool) -> u32 {
    if is_slowed { SLOWNESS } else { 1 }
}

fn count(passed_ms: u32, spare_ms: &mut u32, is_slowed: bool) -> u32 {
    let real_ms = passed_ms.saturating_add(*spare_ms);
    *spare_ms = real_ms % slowness(is_slowed);
    real_ms / slowness(is_slowed)
}

fn shared_runs(phase: &Phase, curtained: &[Seat]) -> bool {
    let all_curtained = !curtained.is_empty() && phase.awaited.iter().all(|awaited| curtained.contains(&awaited.seat));
    phase.limit.is_some() && !phase.stopped && (phase.in_the_open || !all_curtained)
}

fn seat_runs(awaited: &Awaited, phase: &Phase, curtained: &[Seat]) -> bool {
    awaited.running && (phase.in_the_open || !curtained.contains(&awaited.seat))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn extra_time_lasts_twice_as_long_to_the_millisecond_and_counts_half() {
        let awaited: Vec<Awaited> =
            Seat::all(2).map(|seat| Awaited { seat, limit_ms: Some(1000), running: true }).collect();
        let phase = Phase { awaited, ..Phase::default() };
        let mut clocks = Clocks { unhurried: vec![Seat(1)], ..Clocks::default() };
        (0..101).for_each(|_| clocks.advance(3, &phase, &[]));
        let left_ms = |awaited| clocks.seat(awaited, &phase, Pace::Normal, &[]).unwrap().remaining_ms;
        assert_eq!(phase.awaited.iter().map(left_ms).collect::<Vec<_>>(), [697, 1697]);
        assert_eq!([0, 1].map(|seat| clocks.elapsed_ms(Some(Seat(seat)))), [303, 151]);
    }
}
