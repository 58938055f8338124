//! The one authority in a room.
//!
//! Each job's state has its own type: `Links`, `Roster`, `Evening`, `Table`, `Backlog`, `Chat`, `Stock` and `Saver`.
//! [`Host`] holds them, and does what needs more than one.

mod backlog;
mod bots;
mod chat;
mod content;
mod door;
mod evening;
mod handover;
#[cfg(not(target_family = "wasm"))]
mod inspect;
mod lineup;
mod links;
mod masking;
mod members;
mod planning;
mod play;
mod presence;
mod publish;
mod reactions;
mod requests;
mod revealing;
mod roster;
mod saving;
mod sharing;
mod stages;
mod standings;
mod state;
mod stock;
mod stored;
mod table;

use std::mem;

use self::backlog::Backlog;
pub use self::handover::Estate;
use self::handover::Handover;
use self::links::Links;
use self::saving::Saver;
pub use self::standings::first_history_id;
use self::state::Room;
use self::stock::Stock;
pub use self::stored::StoredRoom;
use self::table::Table;
use super::heartbeat::TICK_MS;
use super::wire::ToGuest;
use super::{Chore, DEFAULT_PING_MS, DeviceId, Dismissal, Hello, LinkId, Output, Reaction, Standing};
use crate::engine::{GameEntry, GameId, Origin, PoolId, Refusal, Registry, Seed, Settings, to_wire};
use crate::packs::{Asset, Fetched, Pool};
use crate::records::keys;

/// A longer gap between two calls means that the page was frozen, and no time passes in the room.
const FROZEN_MS: u64 = 2500;

/// What a new room starts from.
#[derive(Clone, Debug)]
pub struct RoomPlan {
    pub seed: Seed,
    /// One device with no links. A picked game then starts at once.
    pub local: bool,
    pub suggested: Option<GameId>,
    /// The seed of the suggested game.
    pub origin: Option<Origin>,
    pub settings: Vec<(GameId, Settings)>,
    /// Carried over from a room whose host has left.
    pub standings: Vec<Standing>,
}

#[derive(Clone, Debug)]
pub enum HostInput {
    Opened(LinkId),
    Received(LinkId, Vec<u8>),
    Closed(LinkId),
    Tick,
    /// Answers [`Chore::LoadRules`]. A room on one device must be given them before its game is picked.
    RulesLoaded(GameId, Option<&'static GameEntry>),
    /// Answers [`Chore::Load`]. With an empty pool a deal fails with its reason, and a match that needs none plays on.
    Loaded(PoolId, Pool),
    AssetLoaded(&'static str, Asset),
    /// Answers [`Chore::Fetch`].
    Fetched(String, Fetched),
    /// The writes of the last [`Chore::Save`] are stored.
    Saved,
    Signal(DeviceId, Vec<u8>),
    SetPingMs(u32),
    /// Answers [`HostEffect::Farewell`].
    Left(DeviceId),
    /// Calls off a handover, and says why.
    KeepRoom(Refusal),
    /// Ends the room for everybody and deletes it.
    Close,
}

#[derive(Clone, Debug, PartialEq)]
pub enum HostEffect {
    Send(LinkId, Vec<u8>),
    /// Close the link once what was sent on it has gone.
    HangUp(LinkId),
    Admitted(LinkId, DeviceId),
    /// The device left or was removed, and needs no way back in.
    Departed(DeviceId),
    /// The device was removed, and must not be welcomed back.
    Banned(DeviceId),
    /// Somebody who has not been let in again says goodbye. Only the link's certificate tells who.
    Farewell(LinkId),
    /// Link everybody to this device, and then [seal](Host::seal) the room and send it there.
    HandOver(DeviceId),
    Signal(DeviceId, Vec<u8>),
    Chore(Chore),
}

#[cfg_attr(not(target_family = "wasm"), derive(Clone))]
pub struct Host {
    registry: Registry,
    hello: Hello,
    ping_ms: u32,
    room: Room,
    table: Option<Table>,
    links: Links,
    stock: Stock,
    offer: Option<sharing::Offer>,
    reactions: Vec<Reaction>,
    saver: Saver,
    backlog: Backlog,
    handover: Option<Handover>,
    /// Added to the next phase token, to pass any that the last run of this room handed out and did not save.
    token_leap: u64,
    /// Until then, a restarted room does not take missing guests for absent ones.
    regathering_until_ms: u64,
    last_call_ms: Option<u64>,
    /// Something that a view shows may have changed.
    changed: bool,
    closed: bool,
    effects: Vec<HostEffect>,
    /// Sent after the views, so that an answer never arrives before its result.
    answers: Vec<(DeviceId, ToGuest)>,
    /// A planted fault: every device is taken for this viewer.
    #[cfg(not(target_family = "wasm"))]
    pub mistaken_viewer: Option<crate::engine::Viewer>,
}

impl Host {
    pub fn new(registry: Registry, build: &str, plan: RoomPlan) -> Self {
        Self::with_room(registry, build, Room::new(plan), None)
    }

    fn with_room(registry: Registry, build: &str, room: Room, table: Option<Table>) -> Self {
        Self {
            registry,
            hello: Hello::new(build, registry),
            ping_ms: DEFAULT_PING_MS,
            room,
            table,
            links: Links::default(),
            stock: Stock::default(),
            saver: Saver::default(),
            offer: None,
            reactions: Vec::new(),
            backlog: Backlog::default(),
            handover: None,
            token_leap: 0,
            regathering_until_ms: 0,
            last_call_ms: None,
            changed: false,
            closed: false,
            effects: Vec::new(),
            answers: Vec::new(),
            #[cfg(not(target_family = "wasm"))]
            mistaken_viewer: None,
        }
    }

    /// The room's public name, under which it is stored.
    pub fn id(&self) -> String {
        self.public_id().to_hex()
    }

    pub fn public_id(&self) -> Seed {
        self.room.id()
    }

    pub fn is_local(&self) -> bool {
        self.room.local
    }

    pub fn handle(&mut self, now_ms: u64, input: HostInput) -> Output<HostEffect> {
        if self.closed {
            return Output { effects: Vec::new(), wake_in_ms: None };
        }
        if matches!(input, HostInput::Close) {
            return self.close();
        }
        if !self.is_sealed() {
            self.pass_time(now_ms);
            // A deadline that has passed comes before a tap that arrives after it.
            self.settle();
        } else if !matches!(input, HostInput::KeepRoom(_)) {
            self.last_call_ms = Some(now_ms);
            self.take_while_sealed(input);
            return Output { effects: mem::take(&mut self.effects), wake_in_ms: Some(TICK_MS) };
        }
        self.take(input);
        self.check_heartbeats();
        self.settle();
        self.publish();
        self.save();
        Output { effects: mem::take(&mut self.effects), wake_in_ms: self.wake_in_ms() }
    }

    fn take(&mut self, input: HostInput) {
        match input {
            HostInput::Opened(link) => self.open_link(link),
            HostInput::Received(link, bytes) => self.receive(link, &bytes),
            HostInput::Closed(link) => self.drop_link(link),
            HostInput::Tick => self.ponder(),
            HostInput::RulesLoaded(id, rules) => self.take_rules(id, rules),
            HostInput::Loaded(id, pool) => self.take_pool(id, pool),
            HostInput::AssetLoaded(name, bytes) => self.stock.shelf.stock_asset(name, bytes),
            HostInput::Fetched(key, fetched) => self.stock.shelf.stock_document(key, fetched),
            HostInput::Saved => self.confirm_save(),
            HostInput::Signal(device, signal) => self.answers.push((device, ToGuest::Signal(signal))),
            HostInput::SetPingMs(ping_ms) => self.ping_ms = ping_ms,
            HostInput::Left(device) => self.see_out(device),
            HostInput::KeepRoom(reason) => self.keep_room(reason),
            HostInput::Close => {}
        }
    }

    fn pass_time(&mut self, now_ms: u64) {
        let gap_ms = now_ms.saturating_sub(self.last_call_ms.replace(now_ms).unwrap_or(now_ms));
        if gap_ms > FROZEN_MS {
            // The screens went on counting down, so they need the true reading again.
            self.links.forget_clocks();
            self.changed = true;
            return;
        }
        self.room.now_ms += gap_ms;
        self.run_clocks(gap_ms as u32);
    }

    /// Does everything that follows by itself from the present state.
    fn settle(&mut self) {
        self.settle_stage();
        self.settle_match();
        self.clear_backlog();
    }

    fn wake_in_ms(&self) -> Option<u32> {
        // A countdown that has run out is waiting for its rules.
        let stage_ms = self.stage_timing().map(|timing| timing.remaining_ms).filter(|left_ms| *left_ms > 0);
        let deadline_ms = [stage_ms, self.match_deadline_ms(), self.is_pondering().then_some(0)];
        match deadline_ms.into_iter().flatten().min() {
            Some(deadline_ms) => Some(deadline_ms.clamp(1, TICK_MS)),
            None => (!self.room.local || self.seat_clock_runs()).then_some(TICK_MS),
        }
    }

    fn close(&mut self) -> Output<HostEffect> {
        for link in self.links.ids() {
            self.dismiss(link, Dismissal::Closed);
        }
        self.closed = true;
        self.ask_for([Chore::Write(keys::delete_room(&self.id()))]);
        Output { effects: mem::take(&mut self.effects), wake_in_ms: None }
    }

    /// Notes a change that must be shown and saved.
    fn touch(&mut self) {
        self.changed = true;
        self.saver.mark_dirty();
    }

    /// Makes taps aimed at the present phase stale.
    fn next_token(&mut self) {
        self.room.token += 1 + mem::take(&mut self.token_leap);
        self.touch();
    }

    fn ask_for(&mut self, chores: impl IntoIterator<Item = Chore>) {
        self.effects.extend(chores.into_iter().map(HostEffect::Chore));
    }

    fn send(&mut self, link: LinkId, message: &ToGuest) {
        self.effects.push(HostEffect::Send(link, to_wire(message)));
    }
}
