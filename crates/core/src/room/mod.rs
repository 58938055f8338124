//! The room: one [`Host`] that runs the rules, and a [`Guest`] on every device, the host's own included.
//!
//! Neither does I/O. Each takes an input and the time, and returns effects and when to call again.

mod command;
mod guest;
mod heartbeat;
pub mod host;
pub mod limits;
pub(crate) mod patch;
mod people;
mod view;
pub mod wire;

pub use command::Command;
pub use guest::{Guest, GuestEffect, GuestInput, Identity, LinkState};
pub use heartbeat::DEFAULT_PING_MS;
pub use host::{Host, HostEffect, HostInput, RoomPlan, StoredRoom};
pub use people::{COLOURS, DeviceId, Person, PersonId, Role, Standing};
pub use view::{
    AgainVote, ChatLine, Finished, GameChoice, GameFrame, MemberView, PackOffer, Pause, Player, RoomOptions, RoomView,
    SeatView, Stage,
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
