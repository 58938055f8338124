//! Everything that one device is told about the room.

use serde::{Deserialize, Serialize};

use super::{DeviceId, Memory, Person, PersonId, Plan, Role, Standing};
use crate::engine::aloud::Circle;
use crate::engine::{Attachment, Cue, GameId, Origin, Pace, PackLabel, Phrase, Recap, Seat, Settings, Viewer};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomView {
    pub me: DeviceId,
    /// The device that runs the room.
    pub host: DeviceId,
    /// The phone that has the host's controls too, while the host is a Table screen.
    pub remote: Option<DeviceId>,
    /// The device that the room is being handed to.
    pub heir: Option<DeviceId>,
    /// One device with no links: solo play, or passing it around.
    pub local: bool,
    pub options: RoomOptions,
    pub members: Vec<MemberView>,
    pub games: Vec<GameChoice>,
    /// Best first.
    pub standings: Vec<Standing>,
    /// Who has extra time.
    pub unhurried: Vec<PersonId>,
    pub plan: Option<Plan>,
    /// Empty until the finale.
    pub memories: Vec<Memory>,
    pub stage: Stage,
    /// Names the current stage or phase, so that a late tap can be refused. Never reused.
    pub phase: u64,
    pub game: Option<GameFrame>,
    /// The latest game that finished while this device was in the room.
    pub finished: Option<Finished>,
    pub chat: Vec<ChatLine>,
    pub offer: Option<PackOffer>,
    /// The latest, for a Table screen or, in a room with none, for everybody.
    pub reactions: Vec<Reaction>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Reaction {
    /// The room's time when it was sent, made unique.
    pub at_ms: u64,
    pub from: DeviceId,
    pub kind: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct PackOffer {
    pub from: DeviceId,
    pub label: PackLabel,
}

impl RoomView {
    pub fn is_host(&self) -> bool {
        self.me == self.host
    }

    /// Whether this device has the host's controls.
    pub fn leads(&self) -> bool {
        self.is_host() || self.remote == Some(self.me)
    }

    pub fn member(&self, device: DeviceId) -> Option<&MemberView> {
        self.members.iter().find(|member| member.id == device)
    }

    pub fn my_role(&self) -> Role {
        self.member(self.me).map_or(Role::Spectator, |member| member.role)
    }

    pub fn choice(&self, game: GameId) -> Option<&GameChoice> {
        self.games.iter().find(|choice| choice.id == game)
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RoomOptions {
    pub locked: bool,
    pub pace: Pace,
    pub spectators_see_secrets: bool,
    pub family_filter: bool,
    /// Only easy content is dealt.
    pub is_easy: bool,
}

impl RoomOptions {
    /// Easy content, with the filter on.
    #[must_use]
    pub fn for_family(self, is_on: bool) -> Self {
        Self { is_easy: is_on, family_filter: is_on, ..self }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct MemberView {
    pub id: DeviceId,
    pub role: Role,
    pub owner: Person,
    /// Further players who share the device.
    pub friends: Vec<Person>,
    pub connected: bool,
    pub ready: bool,
    pub build: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameChoice {
    pub id: GameId,
    pub settings: Settings,
    /// Why it cannot start now.
    pub obstacle: Option<Phrase>,
    pub is_seeded: bool,
    /// A seed gives away the deal, so only the host who chose it is told, and not on a screen that all can see.
    pub origin: Option<Origin>,
}

/// Where the evening is.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Stage {
    /// `suggested` is one tap away.
    Lobby {
        suggested: Option<GameId>,
    },
    Vote {
        options: Vec<GameId>,
        votes: Vec<(DeviceId, GameId)>,
    },
    Settings {
        game: GameId,
    },
    Instructions {
        game: GameId,
    },
    /// `again` keeps people where they sat in the last match.
    Countdown {
        game: GameId,
        again: bool,
    },
    Playing,
    Results {
        again: Option<AgainVote>,
    },
    Finale,
}

impl Stage {
    /// Whether a match is on show, in play or with its results.
    pub fn is_in_game(&self) -> bool {
        matches!(self, Self::Playing | Self::Results { .. })
    }

    /// The game that is about to be played.
    pub fn coming_game(&self) -> Option<GameId> {
        match self {
            Self::Settings { game } | Self::Instructions { game } | Self::Countdown { game, .. } => Some(*game),
            Self::Lobby { .. } | Self::Vote { .. } | Self::Playing | Self::Results { .. } | Self::Finale => None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct AgainVote {
    pub asker: DeviceId,
    pub accepted: Vec<DeviceId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Pause {
    Asked,
    /// The host reloaded, and waits for its guests.
    Restarted,
    TooFewPlayers,
}

/// The match in play, as one device sees it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct GameFrame {
    pub game: GameId,
    /// Counts the room's matches.
    pub serial: u32,
    pub informal: bool,
    pub is_second_form: bool,
    pub circle: Option<Circle>,
    pub seats: Vec<SeatView>,
    pub my_seats: Vec<Seat>,
    pub viewer: Viewer,
    /// May act as the Table.
    pub is_table: bool,
    /// May pause, restart and change settings.
    pub has_controls: bool,
    pub has_team: bool,
    /// The seat that must take the device before anything more is shown.
    pub curtain: Option<Seat>,
    pub pause: Option<Pause>,
    /// How many deals have used up their pool and started it again.
    pub pool_restarts: u32,
    /// One of this device's seats has something to do.
    pub is_awaited: bool,
    /// For those who watch, by seat: how much of an answer each has drafted, in a game that shows that.
    pub filled: Vec<u8>,
    /// The game's own view. `None` during a reveal with no backdrop, or if this device has another version of the game.
    pub view: Option<Vec<u8>>,
    pub reveal: Option<RevealView>,
    /// Those that the view names. A guest fills in their bytes.
    pub attachments: Vec<Attachment>,
}

/// A reveal, as far as it has got.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct RevealView {
    /// Differs from that of the match's other reveals.
    pub id: u32,
    /// The round, from 1, and how many there are.
    pub progress: Option<(usize, usize)>,
    /// The last is on show. Moments are in wire form.
    pub cues: Vec<Cue<Vec<u8>>>,
    pub beat_ms: u32,
    pub is_held: bool,
}

impl GameFrame {
    /// Whether this device referees an out-loud form for people who all sit round it.
    pub fn lies_in_middle(&self) -> bool {
        self.circle.is_some() && self.is_table && !self.my_seats.is_empty()
    }

    /// The seat to name in an action, and whom the rules will take it to be from.
    /// `preferred` chooses among the seats of a shared phone while they all look on.
    pub fn acting_as(&self, preferred: Option<Seat>) -> (Option<Seat>, Viewer) {
        match (self.viewer, preferred) {
            (Viewer::Seat(seat), _) | (Viewer::Table, Some(seat)) => (Some(seat), Viewer::Seat(seat)),
            (viewer, _) => (None, viewer),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatView {
    pub player: Player,
    pub present: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Player {
    pub person: Person,
    pub bot: bool,
}

/// A game that has ended.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Finished {
    /// The same on every device, and unique among all rooms.
    pub id: String,
    pub game: GameId,
    pub settings: Settings,
    /// By seat.
    pub players: Vec<Player>,
    pub my_seats: Vec<Seat>,
    pub recap: Recap,
    /// What deals it again, with any score that it was played against.
    pub origin: Origin,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct ChatLine {
    /// The room's time when it was said, made unique. A running count would reveal other teams' lines.
    pub at_ms: u64,
    pub author: Person,
    pub text: String,
    /// Who may read it, if not everybody.
    pub audience: Option<Vec<PersonId>>,
}
