//! A host and its guests, joined by pretend links and a pretend disk.

use std::collections::{BTreeMap, VecDeque};
use std::mem;
use std::rc::Rc;

use super::{Device, Fate, Games, checks};
use crate::engine::{Entry, PoolId, Refusal, Rng, Seed};
use crate::packs::{Asset, Fetched, Order, Pack, Pool};
use crate::records::{Write, keys, overlay, read_record};
use crate::room::{
    Chore, Command, DEFAULT_PING_MS, Guest, GuestEffect, GuestInput, Hello, Host, HostEffect, HostInput, Identity,
    LinkId, Role, RoomPlan, RoomView, StoredRoom,
};
use crate::text;

const BUILD: &str = "sim";
const STEP_MS: u64 = 100;
const SLICES_A_STEP: usize = 12;

/// Where a party's built-in content comes from.
pub trait Supply {
    fn entries(&self, pool: &PoolId) -> Vec<Entry>;
    fn asset(&self, name: &str) -> Option<Asset>;

    fn document(&self, _key: &str) -> Fetched {
        Err(text::REFUSAL_NO_ASSET.into())
    }
}

pub type Pools = Rc<dyn Supply>;

/// These entries in every pool, and no assets.
pub struct SameForAll(pub Vec<Entry>);

impl Supply for SameForAll {
    fn entries(&self, _: &PoolId) -> Vec<Entry> {
        self.0.clone()
    }

    fn asset(&self, _: &str) -> Option<Asset> {
        None
    }
}

/// 120 nonsense words in 20 groups, whatever the pool.
pub fn made_up_pools() -> Pools {
    Rc::new(SameForAll(
        (0..120).map(|id| Entry { group: format!("g{}", id % 20), ..Entry::new(id, &format!("w{id:03}x")) }).collect(),
    ))
}

/// A message, or with `None` the news that the link has closed.
type Packet = (u64, Option<Vec<u8>>);

struct Wire {
    link: LinkId,
    device: usize,
    to_host: VecDeque<Packet>,
    to_guest: VecDeque<Packet>,
}

/// Device 0 is the host's own screen.
pub struct Party {
    pub host: Host,
    pub devices: Vec<Device>,
    pub disk: BTreeMap<String, String>,
    /// Saves are held back until this is cleared.
    pub disk_stalled: bool,
    pub max_delay_ms: usize,
    pub now_ms: u64,
    pub games: Games,
    /// Broken promises that the party noticed as messages passed.
    pub violations: Vec<String>,
    pub(super) rng: Rng,
    seed: Seed,
    pub(super) pools: Pools,
    wires: Vec<Wire>,
    pending_save: Option<Vec<Write>>,
    next_link: u32,
    waits: checks::Waits,
}

impl Party {
    pub fn new(games: Games, pools: Pools, seed: u64, local: bool) -> Self {
        let seed = Seed::from_number(seed);
        let plan = RoomPlan { seed, local, suggested: None, origin: None, settings: Vec::new(), standings: Vec::new() };
        Self::from_plan(games, pools, plan)
    }

    pub fn from_plan(games: Games, pools: Pools, plan: RoomPlan) -> Self {
        let seed = plan.seed;
        let is_local = plan.local;
        let mut party = Self {
            host: Host::new(games.cards, BUILD, plan),
            devices: Vec::new(),
            disk: BTreeMap::new(),
            disk_stalled: false,
            max_delay_ms: 0,
            now_ms: 0,
            games,
            violations: Vec::new(),
            rng: Rng::new(seed, "party"),
            seed,
            pools,
            wires: Vec::new(),
            pending_save: None,
            next_link: 1,
            waits: checks::Waits::default(),
        };
        for rules in games.rules.iter().filter(|_| is_local) {
            party.tell_host(HostInput::RulesLoaded(rules.card.id, Some(rules)));
        }
        party.join("Host", Role::Player);
        party
    }

    pub fn identity(&self, name: &str, role: Role) -> Identity {
        let secret = self.seed.derive(format!("device/{}", self.devices.len()));
        Identity { secret, name: name.to_owned(), face: 0, role, hello: Hello::new(BUILD, self.games.cards) }
    }

    pub fn join(&mut self, name: &str, role: Role) -> usize {
        self.join_as(self.identity(name, role))
    }

    pub fn join_as(&mut self, identity: Identity) -> usize {
        let guest = self.new_guest(&identity);
        self.devices.push(Device::new(guest, identity));
        self.dial(self.devices.len() - 1);
        self.devices.len() - 1
    }

    pub(super) fn new_guest(&mut self, identity: &Identity) -> Guest {
        Guest::new(identity.clone(), self.rng.below(1 << 30) as u32, DEFAULT_PING_MS)
    }

    /// Opens a new link from a device to the host.
    pub fn dial(&mut self, device: usize) {
        self.open_link(device);
        self.deliver();
    }

    /// Opens a link, and leaves its first messages on the way.
    pub fn open_link(&mut self, device: usize) {
        let link = if device == 0 { LinkId::LOCAL } else { LinkId(self.next_link) };
        self.next_link += 1;
        self.wires.push(Wire { link, device, to_host: VecDeque::new(), to_guest: VecDeque::new() });
        self.tell_host(HostInput::Opened(link));
        self.tell_guest(device, GuestInput::Opened(link));
    }

    /// Closes the device's link, telling both ends, and opens another.
    pub fn reconnect(&mut self, device: usize) {
        if let Some(link) = self.devices[device].guest.link() {
            self.post(link, true, None);
            self.deliver();
        }
        self.dial(device);
    }

    pub fn links_of(&self, device: usize) -> usize {
        self.wires.iter().filter(|wire| wire.device == device).count()
    }

    /// The device's page starts again with only its identity. Its old links die without a word.
    pub fn reload(&mut self, device: usize) {
        self.wires.retain(|wire| wire.device != device);
        let guest = self.new_guest(&self.devices[device].identity.clone());
        self.devices[device].guest = guest;
        self.devices[device].forget_unsaved();
        self.dial(device);
    }

    /// The host is stopped by choice, and all that it has asked to store lands.
    pub fn put_host_away(&mut self) {
        let writes = [self.pending_save.take().unwrap_or_default(), self.host.clone().put_away()].concat();
        overlay(&mut self.disk, "", &writes);
    }

    /// The host starts again from the disk. Its guests' links die, and they have to dial.
    pub fn restart_host(&mut self) -> Result<(), Refusal> {
        let id = self.host.id();
        let stored = StoredRoom::read(self.disk.get(&keys::room(&id)).ok_or(text::REFUSAL_DAMAGED_SAVE)?)?;
        let log: Vec<String> = self.stored(&keys::log(&id)).cloned().collect();
        let entropy = self.seed.derive(format!("restart/{}", self.rng.below(1 << 30)));
        let rules = stored.game().and_then(|game| self.games.rules_of(game));
        self.host = Host::resume(self.games.cards, BUILD, stored, &log, rules, entropy)?;
        (self.pending_save, self.waits) = Default::default();
        for wire in mem::take(&mut self.wires).into_iter().filter(|wire| wire.device != 0) {
            self.tell_guest(wire.device, GuestInput::Closed(wire.link));
        }
        self.reload(0);
        Ok(())
    }

    fn stored<'a>(&'a self, prefix: &'a str) -> impl Iterator<Item = &'a String> {
        self.disk.iter().filter(move |(key, _)| key.starts_with(prefix)).map(|(_, value)| value)
    }

    pub fn view(&self, device: usize) -> Option<Rc<RoomView>> {
        self.devices[device].guest.view().cloned()
    }

    /// Sends a command, and leaves it on its way.
    pub fn send(&mut self, device: usize, command: Command) {
        self.tell_guest(device, GuestInput::Command(command));
    }

    /// Sends a command, delivers all that is due, and says what has become of it.
    pub fn ask(&mut self, device: usize, command: Command) -> Fate {
        let index = self.devices[device].requests.len();
        self.send(device, command);
        self.deliver();
        self.devices[device].requests.get(index).map_or(Fate::Unanswered, |(_, fate)| fate.clone())
    }

    /// Puts raw bytes on a device's link.
    pub fn inject(&mut self, device: usize, bytes: Vec<u8>) {
        if let Some(link) = self.devices[device].guest.link() {
            self.post(link, true, Some(bytes));
        }
    }

    pub fn advance(&mut self, span_ms: u64) {
        let end_ms = self.now_ms + span_ms;
        while self.now_ms < end_ms {
            self.now_ms = end_ms.min(self.now_ms + STEP_MS);
            self.tell_host(HostInput::Tick);
            // A pondering host asks for its next tick at once.
            for _ in 0..SLICES_A_STEP {
                if self.host.is_pondering() {
                    self.tell_host(HostInput::Tick);
                }
            }
            (0..self.devices.len()).for_each(|device| self.tell_guest(device, GuestInput::Tick));
            self.deliver();
        }
    }

    pub fn deliver(&mut self) {
        while self.deliver_one() || self.finish_save() {}
    }

    fn deliver_one(&mut self) -> bool {
        let now_ms = self.now_ms;
        let due = |queue: &mut VecDeque<Packet>| {
            let is_due = queue.front().is_some_and(|(due_ms, _)| *due_ms <= now_ms);
            is_due.then(|| queue.pop_front()).flatten().map(|(_, bytes)| bytes)
        };
        let mut open = self.wires.iter_mut().filter(|wire| !self.devices[wire.device].cut);
        let next = open.find_map(|wire| {
            let packet =
                due(&mut wire.to_host).map(|bytes| (true, bytes)).or_else(|| Some((false, due(&mut wire.to_guest)?)));
            Some((wire.link, wire.device, packet?))
        });
        match next {
            None => return false,
            Some((link, _, (true, Some(bytes)))) => {
                let before = checks::Before::request(&self.host, &self.waits, link, &bytes);
                let effects = self.host.handle(now_ms, HostInput::Received(link, bytes)).effects;
                self.violations.extend(before.and_then(|before| before.check(&self.host, link, &effects).err()));
                self.carry_out(effects);
            }
            Some((link, device, (false, Some(bytes)))) => {
                self.devices[device].note_received(&bytes);
                self.tell_guest(device, GuestInput::Received(link, bytes));
            }
            Some((link, device, (_, None))) => {
                self.wires.retain(|wire| wire.link != link);
                self.tell_host(HostInput::Closed(link));
                self.tell_guest(device, GuestInput::Closed(link));
            }
        }
        true
    }

    fn finish_save(&mut self) -> bool {
        let Some(writes) = self.pending_save.take_if(|_| !self.disk_stalled) else { return false };
        overlay(&mut self.disk, "", &writes);
        self.tell_host(HostInput::Saved);
        true
    }

    fn post(&mut self, link: LinkId, to_host: bool, bytes: Option<Vec<u8>>) {
        let delay_ms = if link == LinkId::LOCAL { 0 } else { self.rng.below(self.max_delay_ms + 1) as u64 };
        if let Some(wire) = self.wires.iter_mut().find(|wire| wire.link == link) {
            let queue = if to_host { &mut wire.to_host } else { &mut wire.to_guest };
            queue.push_back((self.now_ms + delay_ms, bytes));
        }
    }

    pub fn tell_host(&mut self, input: HostInput) {
        let effects = self.host.handle(self.now_ms, input).effects;
        self.carry_out(effects);
    }

    fn carry_out(&mut self, effects: Vec<HostEffect>) {
        self.waits.observe(&self.host);
        let mut loads = Vec::new();
        for effect in effects {
            match effect {
                HostEffect::Send(link, bytes) => self.post(link, false, Some(bytes)),
                HostEffect::HangUp(link) => self.post(link, false, None),
                HostEffect::Chore(chore) => loads.extend(self.do_chore(chore)),
                HostEffect::Admitted(..)
                | HostEffect::Departed(_)
                | HostEffect::Banned(_)
                | HostEffect::Farewell(_)
                | HostEffect::HandOver(_)
                | HostEffect::Signal(..) => {}
            }
        }
        loads.into_iter().for_each(|loaded| self.tell_host(loaded));
    }

    fn do_chore(&mut self, chore: Chore) -> Option<HostInput> {
        match chore {
            Chore::LoadRules(game) => return Some(HostInput::RulesLoaded(game, self.games.rules_of(game))),
            Chore::Load(order) => return Some(self.load(order)),
            Chore::LoadAsset(name) => return self.pools.asset(name).map(|bytes| HostInput::AssetLoaded(name, bytes)),
            Chore::Fetch { key, .. } => return Some(HostInput::Fetched(key.clone(), self.pools.document(&key))),
            Chore::Save(writes) => self.pending_save = Some(writes),
            Chore::Write(writes) => overlay(&mut self.disk, "", &writes),
        }
        None
    }

    fn load(&self, order: Order) -> HostInput {
        let used = self
            .stored(&keys::used(&order.pool))
            .flat_map(|ids| read_record::<Vec<u32>>(ids).unwrap_or_default())
            .collect();
        let own: Vec<Pack> =
            order.packs.own.iter().filter_map(|pack| read_record(self.disk.get(&keys::pack(&pack.id))?).ok()).collect();
        let entries = order.fill(self.pools.entries(&order.pool), &own);
        HostInput::Loaded(order.pool, Pool { entries, used })
    }

    pub fn tell_guest(&mut self, index: usize, input: GuestInput) {
        for effect in self.devices[index].guest.handle(self.now_ms, input).effects {
            let device = &mut self.devices[index];
            match effect {
                GuestEffect::Send(link, bytes) => {
                    device.note_sent(&bytes);
                    self.post(link, true, Some(bytes));
                }
                GuestEffect::HangUp(link) => self.post(link, true, None),
                GuestEffect::Done { counter } => device.set_fate(counter, Fate::Done),
                GuestEffect::Refused { counter, reason } => device.set_fate(counter, Fate::Refused(reason)),
                GuestEffect::Notice(notice) => device.notices.push(notice),
                GuestEffect::Finished(finished) => device.history.push(*finished),
                GuestEffect::Pack(file) => device.packs.push(file),
                GuestEffect::Admitted { .. } | GuestEffect::Signal(_) => {}
            }
        }
    }
}
