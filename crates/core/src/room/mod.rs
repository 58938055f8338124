//! The room: one [`Host`] that runs the rules, and a [`Guest`] on every device, the host's own included.
//!
//! Neither does I/O. Each takes an input and the time, and returns effects and when to call again.

mod chore;
mod command;
mod guest;
mod heartbeat;
pub mod host;
pub mod limits;
pub mod patch;
mod people;
mod plan;
mod shapes;
mod view;
pub mod wire;

pub use chore::Chore;
pub use command::Command;
pub use guest::{Guest, GuestEffect, GuestInput, Identity, LinkState};
pub use heartbeat::DEFAULT_PING_MS;
pub use host::{Estate, Host, HostEffect, HostInput, RoomPlan, StoredRoom, first_history_id};
pub use people::{COLOURS, DeviceId, FACES, Person, PersonId, ROBOT_FACE, Role, Standing};
pub use plan::{Memory, Plan};
pub use view::{
    AgainVote, ChatLine, Finished, GameChoice, GameFrame, MemberView, PackOffer, Pause, Player, Reaction, RevealView,
    RoomOptions, RoomView, SeatView, Stage,
};
pub use wire::{Dismissal, Hello};

/// One connection between a guest and the host. Whoever drives them numbers the links.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LinkId(pub u32);

impl LinkId {
    /// The in-memory link to the host's own screen. It is trusted, and never falls silent.
    pub const LOCAL: LinkId = LinkId(0);
}

/// What a [`Host`] or [`Guest`] wants done.
#[derive(Debug, PartialEq)]
#[must_use]
pub struct Output<E> {
    pub effects: Vec<E>,
    /// When to send a `Tick`, counted from now.
    pub wake_in_ms: Option<u32>,
}
