//! What the parts of a session work through while one input is handled: the links, the time and the effects.

use std::collections::VecDeque;

use super::{Effect, Input, Moment, PeerEvent, Peers, Preparation};
use crate::engine::Seed;
use crate::pairing::{Description, Signal};
use crate::records::Write;
use crate::room::{Chore, DeviceId, LinkId, Output};

/// Tasks are done one at a time, so that none finds the session half-way through another.
pub enum Task {
    Input(Input),
    ToGuest(DeviceId, Signal),
    ToHost(Signal),
}

/// What lasts from one input to the next.
#[derive(Default)]
pub struct Ledger {
    open: Vec<LinkId>,
    last_link: u32,
    seed: Seed,
    draws: u64,
}

impl Ledger {
    pub fn new(seed: Seed) -> Self {
        Self { last_link: LinkId::LOCAL.0, seed, ..Self::default() }
    }
}

pub struct Links<'a> {
    pub now: Moment,
    peers: &'a dyn Peers,
    ledger: Ledger,
    tasks: VecDeque<Task>,
    output: Output<Effect>,
}

impl<'a> Links<'a> {
    pub fn new(now: Moment, peers: &'a dyn Peers, ledger: Ledger) -> Self {
        let output = Output { effects: Vec::new(), wake_in_ms: None };
        Self { now, peers, ledger, tasks: VecDeque::new(), output }
    }

    pub fn finish(self) -> (Ledger, Output<Effect>) {
        (self.ledger, self.output)
    }

    pub fn post(&mut self, task: Task) {
        self.tasks.push_back(task);
    }

    pub fn has_tasks(&self) -> bool {
        !self.tasks.is_empty()
    }

    pub fn next_task(&mut self) -> Option<Task> {
        self.tasks.pop_front()
    }

    pub fn signal_guest(&mut self, to: DeviceId, signal: Signal) {
        self.post(Task::ToGuest(to, signal));
    }

    pub fn signal_host(&mut self, signal: Signal) {
        self.post(Task::ToHost(signal));
    }

    pub fn ask(&mut self, effect: Effect) {
        self.output.effects.push(effect);
    }

    pub fn write(&mut self, write: Write) {
        self.ask(Effect::Chore(Chore::Write(vec![write])));
    }

    pub fn wake_in(&mut self, delay_ms: Option<u32>) {
        self.output.wake_in_ms = self.output.wake_in_ms.into_iter().chain(delay_ms).min();
    }

    pub fn random(&mut self) -> Seed {
        self.ledger.draws += 1;
        self.ledger.seed.derive(self.ledger.draws.to_le_bytes())
    }

    pub fn open(&mut self, preparation: Preparation) -> LinkId {
        self.ledger.last_link += 1;
        let link = LinkId(self.ledger.last_link);
        self.ledger.open.push(link);
        self.ask(Effect::Open(link, preparation));
        link
    }

    /// Asks for a link to be closed, so that everything which knows of it is told.
    pub fn hang_up(&mut self, link: LinkId) {
        self.post(Task::Input(Input::Peer(link, PeerEvent::Closed)));
    }

    pub fn remove(&mut self, link: LinkId) {
        if self.is_open(link) {
            self.ledger.open.retain(|open| *open != link);
            self.ask(Effect::Close(link));
        }
    }

    pub fn all_open(&self) -> Vec<LinkId> {
        self.ledger.open.clone()
    }

    pub fn is_open(&self, link: LinkId) -> bool {
        self.ledger.open.contains(&link)
    }

    /// This end of a link, if it has an address to be reached at.
    pub fn reachable_end(&self, link: LinkId) -> Option<Description> {
        self.local(link).filter(|description| !description.addresses.is_empty())
    }
}

/// A link that was removed is gone at once, although the driver has yet to close it.
impl Peers for Links<'_> {
    fn local(&self, link: LinkId) -> Option<Description> {
        self.is_open(link).then(|| self.peers.local(link))?
    }

    fn remote(&self, link: LinkId) -> Option<Description> {
        self.is_open(link).then(|| self.peers.remote(link))?
    }

    fn is_reachable(&self, link: LinkId) -> bool {
        self.is_open(link) && self.peers.is_reachable(link)
    }

    fn was_reached(&self, link: LinkId) -> bool {
        self.is_open(link) && self.peers.was_reached(link)
    }
}
