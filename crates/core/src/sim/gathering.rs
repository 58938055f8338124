//! Whole sessions on the pretend network, each with its own page and disk. Device 0 hosts at first.

use std::collections::BTreeMap;

use super::Games;
use super::network::{Network, Wiring};
use crate::engine::{Phrase, Refusal, Seed};
use crate::pairing::Address;
use crate::records::{Write, keys, overlay, read_record};
use crate::room::{
    Chore, DEFAULT_PING_MS, Estate, Hello, Host, HostInput, Identity, LinkState, Role, RoomPlan, StoredRoom,
};
use crate::session::{Effect, Inherited, Input, Moment, PeerEvent, Session, Snapshot, Start};

const BUILD: &str = "sim";
const STEP_MS: u64 = 50;
/// Long enough for any one step of pairing.
const SCAN_STEP_MS: u64 = 2000;

pub struct Phone {
    pub disk: BTreeMap<String, String>,
    /// The page runs no code, while the browser keeps its connections up.
    pub frozen: bool,
    pub notices: Vec<Phrase>,
    session: Session,
    wake_ms: Option<u64>,
}

pub struct Gathering {
    pub phones: Vec<Phone>,
    pub network: Network,
    games: Games,
    seed: Seed,
    pages_opened: u32,
}

impl Gathering {
    pub fn new(games: Games, seed: u64) -> Self {
        let seed = Seed::from_number(seed);
        let mut gathering = Self { phones: Vec::new(), network: Network::new(seed), games, seed, pages_opened: 0 };
        gathering.add(Some(gathering.new_room()));
        gathering
    }

    fn new_room(&self) -> Host {
        let seed = self.seed.derive(format!("room/{}", self.pages_opened));
        let plan =
            RoomPlan { seed, local: false, suggested: None, origin: None, settings: Vec::new(), standings: Vec::new() };
        Host::new(self.games.cards, BUILD, plan)
    }

    /// A new device, with the app open to scan.
    pub fn add_guest(&mut self) -> usize {
        self.add(None)
    }

    fn add(&mut self, host: Option<Host>) -> usize {
        let device = self.phones.len();
        let start = self.start(device, host);
        self.phones.push(Phone {
            disk: BTreeMap::new(),
            frozen: false,
            notices: Vec::new(),
            session: Session::new(start),
            wake_ms: None,
        });
        self.network.wiring.push(Wiring::default());
        self.tell(device, Input::Begin { ping_ms: DEFAULT_PING_MS });
        device
    }

    fn start(&mut self, device: usize, host: Option<Host>) -> Start {
        let identity = Identity {
            secret: self.seed.derive(format!("device/{device}")),
            name: format!("Phone {device}"),
            face: 0,
            role: Role::Player,
            hello: Hello::new(BUILD, self.games.cards),
        };
        self.pages_opened += 1;
        Start {
            holds_lock: host.is_some(),
            host,
            visit: None,
            tickets: BTreeMap::new(),
            known: self.stored_under(device, keys::KNOWN),
            identity,
            seed: self.seed.derive(self.pages_opened.to_le_bytes()),
            standbys_expire: false,
        }
    }

    pub fn stored_under(&self, device: usize, prefix: &str) -> BTreeMap<String, String> {
        let mut records = self.phones.get(device).map(|phone| phone.disk.clone()).unwrap_or_default();
        records.retain(|key, _| key.starts_with(prefix));
        records
    }

    /// Opens the page again with only what its disk holds.
    pub fn reload(&mut self, device: usize) -> Result<(), String> {
        let room = self.phones[device].session.hosted_room();
        let host = room.map(|room| self.resume(device, &room)).transpose()?;
        let tickets = self.stored_under(device, &Start::ticket_prefix(host.as_ref()));
        let visit = self.phones[device].disk.get(keys::VISIT).and_then(|text| read_record(text).ok());
        let start = Start { visit, tickets, holds_lock: true, ..self.start(device, host) };
        self.open_page(device, start);
        Ok(())
    }

    /// Opens the app on another day, to host a new room or to scan.
    pub fn start_afresh(&mut self, device: usize, hosts: bool) {
        let start = self.start(device, hosts.then(|| self.new_room()));
        self.open_page(device, start);
    }

    fn open_page(&mut self, device: usize, start: Start) {
        self.network.close_all(device);
        let phone = &mut self.phones[device];
        phone.session = Session::new(start);
        phone.frozen = false;
        phone.wake_ms = None;
        self.tell(device, Input::Begin { ping_ms: DEFAULT_PING_MS });
    }

    pub fn move_to(&mut self, device: usize, address: Address) {
        self.network.wiring[device].address = Some(address);
        self.network.reset_sockets(device);
    }

    fn resume(&self, device: usize, room: &str) -> Result<Host, String> {
        let text = self.phones[device].disk.get(&keys::room(room)).ok_or("the room was never saved")?;
        let log: Vec<String> = self.stored_under(device, &keys::log(room)).into_values().collect();
        let seed = self.seed.derive(format!("resumed/{}", self.pages_opened));
        let resumed = StoredRoom::read(text).and_then(|stored| {
            let rules = stored.game().and_then(|game| self.games.rules_of(game));
            Host::resume(self.games.cards, BUILD, stored, &log, rules, seed)
        });
        resumed.map_err(|why| format!("the room did not open again: {why:?}"))
    }

    fn take_over(&self, estate: &Estate) -> Result<Inherited, Refusal> {
        let stored = StoredRoom::read(&estate.room)?;
        let rules = stored.game().and_then(|game| self.games.rules_of(game));
        let seed = self.seed.derive(self.network.now_ms.to_le_bytes());
        Ok(Inherited(Box::new(Host::take_over(self.games.cards, BUILD, stored, estate, rules, seed)?)))
    }

    /// The first device that is running the room.
    pub fn host(&self) -> Option<usize> {
        self.phones.iter().position(|phone| phone.session.hosted_room().is_some())
    }

    pub fn seen(&self, device: usize) -> Snapshot {
        self.phones[device].session.snapshot(self.network.now_ms, &self.network.peers_of(device))
    }

    pub fn is_linked(&self, device: usize) -> bool {
        self.seen(device).link == LinkState::Linked
    }

    pub fn tell(&mut self, device: usize, input: Input) {
        let now_ms = self.network.now_ms;
        let now = Moment { steady_ms: now_ms, calendar_ms: now_ms };
        let phone = &mut self.phones[device];
        let output = phone.session.handle(now, &self.network.peers_of(device), input);
        let asked_ms = output.wake_in_ms.map(|delay_ms| now_ms + u64::from(delay_ms));
        phone.wake_ms = phone.wake_ms.into_iter().chain(asked_ms).min();
        let answers: Vec<Input> = output.effects.into_iter().filter_map(|effect| self.follow(device, effect)).collect();
        for answer in answers {
            self.tell(device, answer);
        }
    }

    fn follow(&mut self, device: usize, effect: Effect) -> Option<Input> {
        match effect {
            Effect::Open(link, preparation) => self.network.open(device, link, preparation),
            Effect::Accept(link, reply) => self.network.accept(device, link, reply),
            Effect::Send(link, bytes) => self.network.send(device, link, PeerEvent::Message(bytes)),
            Effect::Nudge(link, _) => self.network.nudge(device, link),
            Effect::Close(link) => self.network.close(device, link, true),
            Effect::Chore(Chore::Write(writes)) => self.store(device, &writes),
            Effect::Chore(Chore::Save(writes)) => {
                self.store(device, &writes);
                return Some(Input::Host(HostInput::Saved));
            }
            Effect::TakeLock => return Some(Input::Locked(true)),
            Effect::TakeOver(estate) => return Some(Input::TookOver(self.take_over(&estate))),
            Effect::Chore(Chore::LoadRules(game)) => {
                return Some(Input::Host(HostInput::RulesLoaded(game, self.games.rules_of(game))));
            }
            Effect::Notice(notice) => self.phones[device].notices.push(notice),
            // Only games with no content are played here. `Party` plays the rest.
            Effect::Chore(_) | Effect::KeepFinished(_) => {}
            Effect::KeepPack(_) | Effect::ReleaseLock => {}
        }
        None
    }

    fn store(&mut self, device: usize, writes: &[Write]) {
        overlay(&mut self.phones[device].disk, "", writes);
    }

    pub fn advance(&mut self, span_ms: u64) {
        for _ in 0..span_ms.div_ceil(STEP_MS) {
            self.network.now_ms += STEP_MS;
            self.network.flow();
            for device in 0..self.phones.len() {
                self.run_page(device);
            }
        }
    }

    fn run_page(&mut self, device: usize) {
        if self.phones[device].frozen {
            return;
        }
        while let Some(input) = self.network.next_input(device) {
            self.tell(device, input);
        }
        let now_ms = self.network.now_ms;
        if self.phones[device].wake_ms.take_if(|wake_ms| *wake_ms <= now_ms).is_some() {
            self.tell(device, Input::Tick);
        }
    }

    /// The invitation that a member shows when asked.
    pub fn invitation_of(&mut self, member: usize) -> Option<String> {
        self.tell(member, Input::WantInvitation);
        self.advance(SCAN_STEP_MS);
        self.seen(member).inviting.code
    }

    /// The reply that a device shows once it has read an invitation.
    pub fn reply_of(&mut self, device: usize, invitation: &str) -> Option<String> {
        self.tell(device, Input::ReadInvitation(invitation.to_owned()));
        self.advance(SCAN_STEP_MS);
        while self.seen(device).joining.is_returning {
            self.advance(STEP_MS);
        }
        self.seen(device).joining.reply
    }

    pub fn read_reply(&mut self, member: usize, reply: &str) {
        self.tell(member, Input::ReadReply(reply.to_owned()));
        self.advance(SCAN_STEP_MS);
    }

    /// Both scans, as two people do them. The device may get back in by another way meanwhile.
    pub fn scan(&mut self, device: usize, member: usize) {
        let invitation = self.invitation_of(member);
        if let Some(reply) = invitation.and_then(|invitation| self.reply_of(device, &invitation)) {
            self.read_reply(member, &reply);
        }
    }
}
