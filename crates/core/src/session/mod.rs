//! One device's part in a room: its [`Guest`], its [`Host`] if it has one, and the making and mending of links.
//!
//! A [`Session`] does no I/O. It takes an input, and returns effects and when to call again.

mod door;
mod handover;
mod inviting;
mod joining;
mod known;
mod links;
mod messages;
mod partner;
mod redial;
mod routing;
mod snapshot;
mod standbys;
mod visit;

use std::collections::BTreeMap;
use std::mem;

use self::door::{Door, Expected};
use self::handover::Handover;
pub use self::handover::Parcel;
pub use self::inviting::Inviting;
pub use self::joining::Joining;
use self::joining::Reply;
use self::known::Known;
pub use self::known::KnownDevice;
use self::links::{Ledger, Links, Task};
pub use self::messages::{Effect, Inherited, Input, Moment, PeerError, PeerEvent, Peers, Preparation};
use self::redial::{Redial, THE_HOST};
pub use self::snapshot::{Clock, Snapshot};
use self::visit::VisitNote;
use crate::engine::Seed;
use crate::library::Visit;
use crate::records::{Write, keys};
use crate::room::{DEFAULT_PING_MS, Dismissal, Guest, Host, Identity, LinkState, Output};

/// How often links are looked after.
const UPKEEP_MS: u32 = 500;
/// A longer gap between two inputs means that the page was suspended, and iOS resets the sockets of such a page.
const SUSPENDED_MS: u64 = 5000;

/// What a session starts from.
pub struct Start {
    pub host: Option<Host>,
    /// The room that a guest is coming back to.
    pub visit: Option<Visit>,
    /// The records under [`Start::ticket_prefix`], for a device that is coming back.
    pub tickets: BTreeMap<String, String>,
    /// The records under [`keys::KNOWN`].
    pub known: BTreeMap<String, String>,
    pub identity: Identity,
    /// Random, and new for each session.
    pub seed: Seed,
    /// No other tab can be using what is stored about the room.
    pub holds_lock: bool,
    /// The browser gives up for good on a connection that has to wait, as Firefox does within seconds.
    pub standbys_expire: bool,
}

impl Start {
    pub fn ticket_prefix(host: Option<&Host>) -> String {
        keys::tickets(&host.map_or(keys::VISIT.to_owned(), Host::id))
    }
}

pub struct Session {
    host: Option<Host>,
    guest: Guest,
    ledger: Ledger,
    redial: Redial,
    door: Door,
    known: Known,
    handover: Handover,
    inviting: Inviting,
    reply: Reply,
    visit: VisitNote,
    holds_lock: bool,
    has_left: bool,
    standbys_expire: bool,
    ping_ms: u32,
    last_input_ms: Option<u64>,
}

impl Session {
    /// Nothing happens until it is given [`Input::Begin`].
    pub fn new(start: Start) -> Self {
        let mut redial = Redial::new(start.host.as_ref(), &start.tickets);
        if start.visit.is_some() {
            redial.meet(THE_HOST);
        }
        Self {
            guest: Guest::new(start.identity, start.seed.derive("attempt").to_u32(), DEFAULT_PING_MS),
            host: start.host,
            ledger: Ledger::new(start.seed),
            redial,
            door: Door::new(start.standbys_expire),
            known: Known::new(&start.known),
            handover: Handover::default(),
            inviting: Inviting::default(),
            reply: Reply::new(start.standbys_expire),
            visit: VisitNote::new(start.visit),
            holds_lock: start.holds_lock,
            has_left: false,
            standbys_expire: start.standbys_expire,
            ping_ms: DEFAULT_PING_MS,
            last_input_ms: None,
        }
    }

    /// The id of the room that this device hosts.
    pub fn hosted_room(&self) -> Option<String> {
        self.host.as_ref().map(Host::id)
    }

    pub fn handle(&mut self, now: Moment, peers: &dyn Peers, input: Input) -> Output<Effect> {
        let mut links = Links::new(now, peers, mem::take(&mut self.ledger));
        if self.last_input_ms.replace(now.steady_ms).is_some_and(|last_ms| now.steady_ms > last_ms + SUSPENDED_MS) {
            self.redial.doubt_standbys();
            self.door.doubt_sockets();
            self.wake_as_heir(&mut links);
        }
        links.post(Task::Input(input));
        while links.has_tasks() {
            while let Some(task) = links.next_task() {
                self.route(&mut links, task);
            }
            self.keep_up(&mut links);
        }
        let (ledger, output) = links.finish();
        self.ledger = ledger;
        output
    }

    /// Ends the session. What it returns must be stored before another tab opens the room.
    pub fn put_away(&mut self) -> Vec<Write> {
        self.host.take().map(Host::put_away).unwrap_or_default()
    }

    /// Does whatever has come due.
    fn keep_up(&mut self, links: &mut Links) {
        self.keep_up_handover(links);
        let state = self.guest.state();
        let view = self.guest.view();
        let hosting = self.host.is_some();
        let networked = self.host.as_ref().is_none_or(|host| !host.is_local());
        if networked && state != LinkState::Dismissed(Dismissal::Replaced) {
            let connected = |device| view.and_then(|view| view.member(device)).is_some_and(|member| member.connected);
            self.redial.work(links, &|device| state == LinkState::Linked && (!hosting || connected(device)));
            if let Some((room, view)) = self.guest.room().zip(view).filter(|_| hosting) {
                self.known.follow_names(links, room, view);
                let expected = self.expected();
                self.door.keep_up(links, &expected);
            }
            self.reply.check_progress(links);
            links.wake_in(Some(UPKEEP_MS));
        }
        if let Some(view) = view.filter(|_| state == LinkState::Linked && !hosting && !self.has_left) {
            self.visit.refresh(links, &view.standings);
        }
    }

    fn expected(&self) -> Vec<Expected> {
        let room = self.guest.room().zip(self.guest.view());
        let expect = |known: &KnownDevice| Expected {
            fingerprint: known.fingerprint,
            is_here: room.is_some_and(|(room, view)| known.is_connected_to(room, view)),
        };
        self.known.all().iter().map(expect).collect()
    }
}
