use serde::{Deserialize, Serialize};

/// A place in one match, numbered from zero in joining order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Seat(pub u8);

impl Seat {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// The seats of a match with `count` of them.
    pub fn all(count: usize) -> impl Iterator<Item = Seat> + Clone {
        (0..=u8::MAX).take(count).map(Seat)
    }
}

/// What the rules are told about a seat's holder.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct SeatInfo {
    pub name: String,
    /// Equal for seats that share a device.
    pub device: u32,
    /// What [`Game::position`](super::Game::position) said in the match that this one follows.
    pub last_position: Option<u8>,
    /// A computer player that the settings asked for.
    pub bot: bool,
}

/// Whom a view is built for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Viewer {
    Seat(Seat),
    /// A screen that everybody can see. It may act, and never learns a secret.
    Table,
    Spectator {
        secrets: bool,
    },
}

/// Who sent an action. Hosting grants controls, never a wider view.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Actor {
    pub viewer: Viewer,
    pub host: bool,
}

impl Actor {
    pub fn seat(self) -> Option<Seat> {
        match self.viewer {
            Viewer::Seat(seat) => Some(seat),
            Viewer::Table | Viewer::Spectator { .. } => None,
        }
    }

    pub fn is_table(self) -> bool {
        self.viewer == Viewer::Table
    }
}
