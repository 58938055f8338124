use parlour_core::engine::Level;
use serde::{Deserialize, Serialize};

/// The set time is cut into this many ticks, and each takes a twentieth of the pot, until a tenth is left.
const TICKS: u64 = 30;
const DRAINING_TICKS: u32 = 18;

/// Screens work it out from their own clock, so it costs no messages.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Pot {
    pub start: u32,
    pub time_ms: u32,
}

impl Pot {
    /// What an answer would win or lose after this long.
    pub fn stake(self, level: Level, elapsed_ms: u32) -> u32 {
        let ticks =
            (u64::from(elapsed_ms) * TICKS / u64::from(self.time_ms.max(1))).min(u64::from(DRAINING_TICKS)) as u32;
        let left = self.start.saturating_mul(20 - ticks) / 20;
        left.saturating_mul([8, 10, 15][level as usize]) / 10
    }

    pub fn draining_ms(self) -> u32 {
        self.time_ms / TICKS as u32 * DRAINING_TICKS
    }
}
