use serde::{Deserialize, Serialize};

use super::{Credentials, Description};
use crate::engine::{Phrase, from_wire};
use crate::room::DeviceId;

/// One opens at once. The other opens only when its holder has missed the device, so a sleeping holder cannot lose it.
pub const TICKETS_HELD: usize = 2;

/// What linked devices tell each other about making further links.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Signal {
    /// The sender's end of this link, for nudging, and the tickets that replace all its earlier ones.
    WaysBack {
        here: Description,
        tickets: Vec<Ticket>,
    },
    /// A member wants an invitation to show to a friend.
    WantInvitation,
    Invitation {
        code: String,
        /// Otherwise the host's browser can give it to one friend only.
        is_for_all: bool,
    },
    /// The friend's reply, on its way to the host.
    Reply(String),
    /// How a reply has fared.
    Outcome {
        problem: Option<Phrase>,
        /// Another that this member took is still under way.
        is_connecting: bool,
    },
    Move(Move),
}

/// Handing the room to an heir. The host passes on what links everybody to it, and then sends it the room.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Move {
    /// To the heir.
    Introduce(DeviceId),
    /// From the heir, and on to that device.
    Offer(DeviceId, Description),
    /// From that device, and on to the heir.
    Answer(DeviceId, Description),
    /// From a device whose link to the heir has opened, and to the heir once it has moved.
    Ready,
    /// To the heir.
    Estate { part: Vec<u8>, last: bool },
    /// From the heir.
    Declined(Phrase),
    /// To everybody.
    CalledOff,
}

/// The details of a standby connection that the other device holds open for this one.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Ticket {
    pub offer: Description,
    /// What the standby expects of whoever answers it.
    pub credentials: Credentials,
}

impl Signal {
    pub fn read(bytes: &[u8]) -> Option<Self> {
        from_wire(bytes).filter(|signal| match signal {
            Self::WaysBack { here, tickets } => {
                here.is_valid() && tickets.len() <= TICKETS_HELD && tickets.iter().all(Ticket::is_valid)
            }
            Self::Move(Move::Offer(_, end) | Move::Answer(_, end)) => end.is_valid(),
            _ => true,
        })
    }
}

impl Ticket {
    pub fn is_valid(&self) -> bool {
        self.offer.is_valid() && self.credentials.are_valid()
    }
}
