use crate::engine::GameId;
use crate::packs::Order;
use crate::records::Write;

/// What a room needs from the device's files and store. Most are answered by a [`HostInput`](super::HostInput).
#[derive(Clone, Debug, PartialEq)]
pub enum Chore {
    LoadRules(GameId),
    Load(Order),
    LoadAsset(&'static str),
    /// One of a game's documents.
    Fetch {
        game: GameId,
        key: String,
    },
    /// Store these all or not at all, then say [`Saved`](super::HostInput::Saved). No other is asked for until then.
    Save(Vec<Write>),
    /// Store these; nothing waits for them.
    Write(Vec<Write>),
}
