//! The stored forms of the room's wire types. [`shape`] says why they have two.

use serde::{Deserialize, Serialize};

use super::{
    AgainVote, ChatLine, DeviceId, Finished, Hello, Memory, Pause, Person, PersonId, Plan, Player, Role, RoomOptions,
    Stage, Standing,
};
use crate::engine::shape::{self, shapes};
use crate::engine::stroke::Stroke;
use crate::engine::{Feat, GameId, Origin, Pace, Recap, Seat, Settings};

shapes! {
    AgainVote => AgainVoteShape,
    ChatLine => ChatLineShape,
    Feat => FeatShape,
    Finished => FinishedShape,
    Hello => HelloShape,
    Memory => MemoryShape,
    Pause => PauseShape,
    Person => PersonShape,
    Plan => PlanShape,
    Player => PlayerShape,
    Role => RoleShape,
    RoomOptions => RoomOptionsShape,
    Stage => StageShape,
    Standing => StandingShape,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "AgainVote")]
struct AgainVoteShape {
    asker: DeviceId,
    accepted: Vec<DeviceId>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "ChatLine")]
struct ChatLineShape {
    at_ms: u64,
    #[serde(with = "shape")]
    author: Person,
    text: String,
    audience: Option<Vec<PersonId>>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Finished")]
struct FinishedShape {
    id: String,
    game: GameId,
    settings: Settings,
    #[serde(with = "shape")]
    players: Vec<Player>,
    my_seats: Vec<Seat>,
    #[serde(with = "shape")]
    recap: Recap,
    #[serde(with = "shape")]
    origin: Origin,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Hello")]
struct HelloShape {
    room_version: u8,
    build: String,
    games: Vec<(String, u16)>,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Pause", rename_all = "snake_case")]
enum PauseShape {
    Asked,
    Restarted,
    TooFewPlayers,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Person")]
struct PersonShape {
    id: PersonId,
    name: String,
    colour: u8,
    #[serde(default)]
    face: u8,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Player")]
struct PlayerShape {
    #[serde(with = "shape")]
    person: Person,
    bot: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Role", rename_all = "snake_case")]
enum RoleShape {
    Player,
    Spectator,
    Table,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "RoomOptions")]
struct RoomOptionsShape {
    locked: bool,
    pace: Pace,
    spectators_see_secrets: bool,
    family_filter: bool,
    #[serde(default)]
    is_easy: bool,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Stage", rename_all = "snake_case")]
enum StageShape {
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
    Countdown {
        game: GameId,
        again: bool,
    },
    Playing,
    Results {
        #[serde(with = "shape")]
        again: Option<AgainVote>,
    },
    Finale,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Standing")]
struct StandingShape {
    #[serde(with = "shape")]
    person: Person,
    points: u32,
    gained: u32,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Plan")]
struct PlanShape {
    games: Vec<GameId>,
    played: usize,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Memory")]
struct MemoryShape {
    #[serde(with = "shape")]
    person: Person,
    game: GameId,
    merit: u32,
    #[serde(with = "shape")]
    feat: Feat,
}

#[derive(Serialize, Deserialize)]
#[serde(remote = "Feat", rename_all = "snake_case")]
enum FeatShape {
    Drawing { subject: String, strokes: Vec<Stroke> },
    Word(String),
    Upset { from_rank: u8 },
}
