use serde::{Deserialize, Serialize};

use crate::room::Finished;

/// A finished game, as each device that was there keeps it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct HistoryEntry {
    /// By this device's calendar clock, since 1970.
    pub ended_ms: u64,
    pub finished: Finished,
}
