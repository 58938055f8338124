//! What passes between a [`Session`](super::Session) and whoever drives it.

use std::fmt;

use crate::engine::{Phrase, Refusal};
use crate::pairing::{Credentials, Description, Fingerprint, Side, Ticket};
use crate::room::{Chore, Estate, Finished, GuestInput, Host, HostInput, LinkId};

#[derive(Clone, Copy, Debug)]
pub struct Moment {
    /// By a clock that never goes back.
    pub steady_ms: u64,
    /// Since 1970.
    pub calendar_ms: u64,
}

#[derive(Debug)]
pub enum Input {
    Begin {
        ping_ms: u32,
    },
    Tick,
    /// The page is at the front again, or the network is back.
    Woke,
    Guest(GuestInput),
    Host(HostInput),
    Peer(LinkId, PeerEvent),
    /// Answers [`Effect::Open`] and [`Effect::Accept`].
    Prepared(LinkId, Result<(), PeerError>),
    /// Answers [`Effect::TakeLock`].
    Locked(bool),
    /// Must be repeated every few seconds for as long as the invitation is on show.
    WantInvitation,
    HideInvitation,
    /// Text that should be a friend's reply.
    ReadReply(String),
    /// Text that should be an invitation.
    ReadInvitation(String),
    ForgetReply,
    /// Stops welcoming a device back.
    Forget(Fingerprint),
    /// Answers [`Effect::TakeOver`].
    TookOver(Result<Inherited, Refusal>),
    SetPingMs(u32),
    /// Leaves for good. A host's room ends with it.
    Leave,
}

pub struct Inherited(pub Box<Host>);

impl fmt::Debug for Inherited {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str("Inherited")
    }
}

#[derive(Clone, Debug)]
pub enum PeerEvent {
    Opened,
    Message(Vec<u8>),
    Closed,
    /// ICE has given up, though it may yet recover.
    Failed,
    /// An address has come or changed.
    Candidate,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PeerError {
    Failed,
    /// The browser will not take edited ICE credentials.
    EditRefused,
}

#[derive(Debug, PartialEq)]
pub enum Effect {
    Open(LinkId, Preparation),
    /// Give an offer its answer.
    Accept(LinkId, Description),
    Send(LinkId, Vec<u8>),
    /// Try the other end's addresses afresh.
    Nudge(LinkId, Description),
    /// Close the link once what was sent on it has gone, and report nothing more of it.
    Close(LinkId),
    Chore(Chore),
    Notice(Phrase),
    /// The file of a pack that was asked for. It is still to be checked.
    KeepPack(String),
    KeepFinished(Box<Finished>),
    /// Take the lock on a guest's visit, waiting for any tab that is handing it over.
    TakeLock,
    ReleaseLock,
    /// Open a room that was handed to this device, if the device has all that its match needs.
    TakeOver(Estate),
}

/// How a new connection is to start.
#[derive(Clone, Debug, PartialEq)]
pub struct Preparation {
    pub side: Side,
    /// An offer may know its answer already, from a device that has yet to turn up.
    pub other_end: Option<Description>,
    /// To be written in place of the browser's own.
    pub credentials: Option<Credentials>,
    /// A host takes shorter messages than a guest.
    pub is_hosts_end: bool,
}

impl Preparation {
    pub(super) fn host_offer() -> Self {
        Self { side: Side::Offer, other_end: None, credentials: None, is_hosts_end: true }
    }

    /// An offer that passes for an invitation, to the one device that will give this answer.
    pub(super) fn like_invitation(credentials: &Credentials, answer: Description) -> Self {
        Self { other_end: Some(answer), credentials: Some(credentials.clone()), ..Self::host_offer() }
    }

    pub(super) fn guest_answer(offer: Description) -> Self {
        Self { side: Side::Answer, other_end: Some(offer), credentials: None, is_hosts_end: false }
    }

    pub(super) fn dial(ticket: Ticket) -> Self {
        Self { credentials: Some(ticket.credentials), ..Self::guest_answer(ticket.offer) }
    }
}

/// What can be read from the open connections. For an unknown link every answer is `None` or `false`.
pub trait Peers {
    fn local(&self, link: LinkId) -> Option<Description>;
    fn remote(&self, link: LinkId) -> Option<Description>;
    /// Whether packets are getting through now.
    fn is_reachable(&self, link: LinkId) -> bool;
    /// Whether anybody has ever got through, which spends a standby.
    fn was_reached(&self, link: LinkId) -> bool;
}
