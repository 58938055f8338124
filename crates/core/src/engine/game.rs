use std::fmt::Debug;

use serde::Serialize;
use serde::de::DeserializeOwned;

use super::{
    Content, Event, Phase, PoolId, Query, Recap, Refusal, Rng, Seat, SeatInfo, Seed, Setting, Settings, Viewer,
};

/// What the room knows about a game before it starts.
#[derive(Debug)]
pub struct GameInfo {
    pub id: &'static str,
    /// Raised when actions or views change on the wire, or when the rules would read an old log differently.
    pub version: u16,
    pub max_players: usize,
    pub minutes: u16,
    pub settings: &'static [Setting],
    pub late_join: LateJoin,
    /// How long an absent seat is waited for before it is [`Gone`](Event::Gone).
    pub grace_ms: u32,
    /// The fewest players that these settings need, given how many there are.
    pub min_players: fn(&Settings, usize) -> usize,
    /// Whether it is played out loud with no named players. Each device then holds one seat and the
    /// table's controls, nobody is waited for, and the standings do not move.
    pub informal: fn(&Settings, usize) -> bool,
    /// The pools that its queries and its bot use.
    pub pools: fn(&Settings) -> Vec<PoolId>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LateJoin {
    /// Latecomers watch until the next game.
    Watch,
    /// Latecomers are offered to the rules as [`Event::Joined`].
    Seat,
}

/// All that a match starts from.
#[derive(Clone, Copy, Debug)]
pub struct Setup<'a> {
    /// The rules version that the match began under.
    pub version: u16,
    pub settings: &'a Settings,
    pub seats: &'a [SeatInfo],
    pub has_table: bool,
    pub seed: Seed,
}

/// The rules of one game. They are pure: no clock, no I/O, no hash-map order, no floats.
pub trait Game: Clone + Debug + 'static {
    const INFO: GameInfo;
    type Action: Serialize + DeserializeOwned;
    type View: Serialize + DeserializeOwned;

    fn start(setup: Setup) -> Result<Self, Refusal>;

    fn phase(&self) -> Phase;

    /// What the rules must learn from outside before they can go on.
    fn needs(&self) -> Option<Query> {
        None
    }

    /// A refusal must change nothing.
    fn apply(&mut self, event: Event<Self::Action>) -> Result<(), Refusal>;

    /// All that this viewer may know, built up from nothing.
    fn view(&self, viewer: Viewer) -> Self::View;

    /// `Some` once the game is over.
    fn recap(&self) -> Option<Recap>;

    /// The seat's team, for team chat. Teams must be public.
    fn team(&self, _seat: Seat) -> Option<u8> {
        None
    }

    /// Where the seat sat, handed back as [`SeatInfo::last_position`] when the same people play again.
    fn position(&self, _seat: Seat) -> Option<u8> {
        None
    }

    /// What a computer player would do now. It sees a view, never the state.
    fn bot(view: &Self::View, viewer: Viewer, content: &dyn Content, rng: &mut Rng) -> Option<Self::Action>;

    /// Changes everything that `viewer` may not know, and says whether there was any such thing.
    #[cfg(feature = "sim")]
    fn scramble(&mut self, viewer: Viewer, rng: &mut Rng) -> bool;
}
