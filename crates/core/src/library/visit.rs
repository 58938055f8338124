use serde::{Deserialize, Serialize};

use crate::engine::shape;
use crate::room::Standing;

/// What a guest remembers of the room that it is in.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Visit {
    /// When it was last there, by this device's calendar clock.
    pub seen_ms: u64,
    /// Kept so that the evening can go on in a new room if the host is lost.
    #[serde(with = "shape")]
    pub standings: Vec<Standing>,
    /// The host has closed the room.
    pub closed: bool,
}
