//! The messages between guest and host, in postcard.
//!
//! Any change to them raises [`ROOM_VERSION`]; a test pins their bytes. `Hello` is the first variant in both
//! directions and never changes, so that any two builds can tell which of them must update.

use serde::{Deserialize, Serialize};

use super::limits::{MAX_SIGNAL_BYTES, MAX_TO_GUEST_BYTES, MAX_TO_HOST_BYTES};
use super::{Command, PersonId, Role};
use crate::engine::{Draft, GameId, Phrase, Refusal, Registry, Seed, Timing, from_wire};

/// Devices with different room versions cannot pair, so raising this is a last resort.
pub const ROOM_VERSION: u8 = 2;
const MAX_GAMES: usize = 64;
const MAX_LABEL_BYTES: usize = 64;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Hello {
    pub room_version: u8,
    /// For people to read; never compared.
    pub build: String,
    pub games: Vec<(String, u16)>,
}

impl Hello {
    pub fn new(build: &str, registry: Registry) -> Self {
        let games = registry.0.iter().map(|game| (game.id.to_string(), game.version)).collect();
        Self { room_version: ROOM_VERSION, build: build.to_owned(), games }
    }

    pub fn version_of(&self, game: GameId) -> Option<u16> {
        self.games.iter().find(|(id, _)| **id == *game).map(|(_, version)| *version)
    }

    fn is_within_limits(&self) -> bool {
        self.build.len() <= MAX_LABEL_BYTES
            && self.games.len() <= MAX_GAMES
            && self.games.iter().all(|(id, _)| id.len() <= MAX_LABEL_BYTES)
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToHost {
    Hello(Hello),
    Ping,
    Pong,
    Join(Join),
    Request(Request),
    Draft {
        phase: u64,
        draft: Draft,
    },
    /// Asks for the whole view and the clock again.
    Refresh,
    /// For the code that makes links; the room only carries it.
    Signal(Vec<u8>),
    Leave,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Join {
    /// Proves the right to a seat. It differs from room to room, so one host cannot use it on another.
    pub token: Seed,
    /// Equal for links opened in one attempt to get back in, of which the host keeps the first.
    pub attempt: u32,
    pub person: PersonId,
    pub name: String,
    pub face: u8,
    pub role: Role,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Request {
    /// Rises with each request, so that a resent one lands once.
    pub counter: u32,
    pub phase: u64,
    /// The place that an earlier ack gave it, which a restarted host puts it back in.
    pub order: Option<u32>,
    pub command: Command,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum ToGuest {
    Hello(Hello),
    Ping,
    Pong,
    /// Names the room, so that the guest can work out its token.
    Door {
        room: Seed,
    },
    Dismissed(Dismissal),
    /// `counter` is the highest that the host has seen from this device.
    Welcome {
        counter: u32,
        phase: u64,
        drafts: Vec<Draft>,
    },
    /// A difference from the last view, or with `whole` from nothing. The clock is sent only when it changes.
    View {
        whole: bool,
        patch: Vec<u8>,
        clock: Option<Option<Timing>>,
    },
    Done {
        counter: u32,
        order: Option<u32>,
    },
    Refused {
        counter: u32,
        reason: Refusal,
    },
    /// Requests up to this one will survive a restart of the host.
    Saved {
        counter: u32,
    },
    Signal(Vec<u8>),
    /// Something to show that answers no request.
    Notice(Phrase),
    /// The file of the pack that this device asked for.
    Pack(String),
    /// The bytes of an attachment that the next view names.
    Attachment(Vec<u8>),
}

/// Why the host ended a link.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Dismissal {
    Incompatible,
    Full,
    Locked,
    Kicked,
    /// The host closed the room.
    Closed,
    /// The same device joined on a newer link.
    Replaced,
}

impl ToHost {
    /// The one door by which a guest's bytes become a message.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let message = (bytes.len() <= MAX_TO_HOST_BYTES).then(|| from_wire(bytes))??;
        let within_limits = match &message {
            Self::Hello(hello) => hello.is_within_limits(),
            Self::Signal(signal) => signal.len() <= MAX_SIGNAL_BYTES,
            _ => true,
        };
        within_limits.then_some(message)
    }
}

impl ToGuest {
    /// The one door by which a host's bytes become a message.
    pub fn read(bytes: &[u8]) -> Option<Self> {
        let message = (bytes.len() <= MAX_TO_GUEST_BYTES).then(|| from_wire(bytes))??;
        let within_limits = match &message {
            Self::Hello(hello) => hello.is_within_limits(),
            _ => true,
        };
        within_limits.then_some(message)
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::to_wire;

    #[test]
    fn hello_is_frozen() {
        let hello = Hello { room_version: 1, build: "b7".into(), games: vec![("ab".into(), 300)] };
        let golden = [0, 1, 2, b'b', b'7', 1, 2, b'a', b'b', 0xac, 0x02];
        assert_eq!(to_wire(&ToHost::Hello(hello.clone())), golden);
        assert_eq!(to_wire(&ToGuest::Hello(hello)), golden);
        assert_eq!(to_wire(&ToGuest::Dismissed(Dismissal::Incompatible)), [4, 0]);
    }

    #[test]
    fn oversized_messages_stop_at_the_door() {
        assert_eq!(ToHost::read(&to_wire(&ToHost::Signal(vec![0; MAX_SIGNAL_BYTES + 1]))), None);
        assert_eq!(ToHost::read(&vec![1; MAX_TO_HOST_BYTES + 1]), None);
        assert_eq!(ToHost::read(&[1]), Some(ToHost::Ping));
    }
}
