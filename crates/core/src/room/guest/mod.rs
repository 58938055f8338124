//! One device's side of the room.

mod drafts;
mod outbox;
mod receive;

use std::mem;
use std::rc::Rc;

use self::drafts::Drafts;
use self::outbox::Outbox;
use super::heartbeat::{Heartbeat, TICK_MS};
use super::wire::ToHost;
use super::{Command, Dismissal, Finished, Hello, LinkId, Output, PersonId, Role, RoomView};
use crate::engine::{Attachment, Draft, Phrase, Refusal, Seat, Seed, Timing, to_wire};
use crate::text;

/// Who a device is.
#[derive(Clone, Debug)]
pub struct Identity {
    /// Kept on the device. Its seat tokens derive from it.
    pub secret: Seed,
    pub name: String,
    pub face: u8,
    pub role: Role,
    pub hello: Hello,
}

impl Identity {
    fn person(&self) -> PersonId {
        PersonId(self.secret.derive("person").to_u32())
    }
}

#[derive(Clone, Debug)]
pub enum GuestInput {
    Opened(LinkId),
    Received(LinkId, Vec<u8>),
    Closed(LinkId),
    Tick,
    Command(Command),
    Draft(Draft),
    Signal(Vec<u8>),
    SetPingMs(u32),
    /// How the owner wants to be shown, whether or not the device is in yet.
    Introduce {
        name: String,
        face: u8,
    },
    Leave,
}

#[derive(Clone, Debug, PartialEq)]
pub enum GuestEffect {
    Send(LinkId, Vec<u8>),
    HangUp(LinkId),
    /// The host took this link as the device's own.
    Admitted {
        link: LinkId,
        room: Seed,
    },
    Done {
        counter: u32,
    },
    Refused {
        counter: u32,
        reason: Refusal,
    },
    Notice(Phrase),
    Signal(Vec<u8>),
    /// A game to keep in the history. The same one may be reported again after a reload.
    Finished(Box<Finished>),
    /// The file of a pack that was asked for. It is still to be checked.
    Pack(String),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkState {
    Unlinked,
    Linked,
    /// The link is open, but the host has stopped answering.
    Silent,
    Dismissed(Dismissal),
}

/// A link that has opened and not yet been welcomed.
#[derive(Clone, Copy)]
struct Knock {
    link: LinkId,
    /// The room behind it, once that is known.
    room: Option<Seed>,
}

#[derive(Clone)]
pub struct Guest {
    identity: Identity,
    has_new_looks: bool,
    ping_ms: u32,
    attempt: u32,
    state: LinkState,
    knocking: Vec<Knock>,
    link: Option<(LinkId, Heartbeat)>,
    room: Option<Seed>,
    outbox: Outbox,
    drafts: Drafts,
    view_bytes: Vec<u8>,
    /// Those of the last view, and any that have come since.
    attachments: Vec<Attachment>,
    view: Option<Rc<RoomView>>,
    /// The last reading sent, and this device's time when it arrived.
    clock: Option<(Timing, u64)>,
    now_ms: u64,
    effects: Vec<GuestEffect>,
}

impl Guest {
    /// `attempt` must be random, so that a reloaded page is not taken for the one before it.
    pub fn new(identity: Identity, attempt: u32, ping_ms: u32) -> Self {
        Self {
            identity,
            has_new_looks: false,
            ping_ms,
            attempt,
            state: LinkState::Unlinked,
            knocking: Vec::new(),
            link: None,
            room: None,
            outbox: Outbox::default(),
            drafts: Drafts::default(),
            view_bytes: Vec::new(),
            attachments: Vec::new(),
            view: None,
            clock: None,
            now_ms: 0,
            effects: Vec::new(),
        }
    }

    pub fn view(&self) -> Option<&Rc<RoomView>> {
        self.view.as_ref()
    }

    pub fn room(&self) -> Option<Seed> {
        self.room
    }

    pub fn state(&self) -> LinkState {
        self.state
    }

    pub fn link(&self) -> Option<LinkId> {
        self.link.map(|(link, _)| link)
    }

    /// The clock's last reading, and when it was taken.
    pub fn clock(&self) -> Option<(Timing, u64)> {
        self.clock
    }

    pub fn draft(&self, seat: Seat) -> Option<&[u8]> {
        self.drafts.get(self.view.as_ref()?.phase, seat)
    }

    pub fn unanswered(&self) -> usize {
        self.outbox.unanswered()
    }

    pub fn handle(&mut self, now_ms: u64, input: GuestInput) -> Output<GuestEffect> {
        self.now_ms = now_ms;
        match input {
            GuestInput::Opened(link) => {
                self.knocking.push(Knock { link, room: None });
                self.send_on(link, &ToHost::Hello(self.identity.hello.clone()));
            }
            GuestInput::Received(link, bytes) => self.receive(link, &bytes),
            GuestInput::Closed(link) => {
                self.knocking.retain(|knock| knock.link != link);
                if self.link() == Some(link) {
                    self.link = None;
                    self.lose_host(LinkState::Unlinked);
                }
            }
            GuestInput::Tick => self.check_heartbeat(),
            GuestInput::Command(command) => {
                self.drafts.hurry();
                self.request(command);
            }
            GuestInput::Draft(draft) => self.drafts.set(self.phase(), draft),
            GuestInput::Signal(signal) => self.send(&ToHost::Signal(signal)),
            GuestInput::SetPingMs(ping_ms) => self.ping_ms = ping_ms,
            GuestInput::Introduce { name, face } => self.introduce(name, face),
            GuestInput::Leave => self.say_goodbye(),
        }
        let mut wake_in_ms = self.link().filter(|link| *link != LinkId::LOCAL).map(|_| TICK_MS);
        if self.state == LinkState::Linked {
            self.send_looks();
            for (phase, draft) in self.drafts.take_unsent(now_ms) {
                self.send(&ToHost::Draft { phase, draft });
            }
            wake_in_ms = wake_in_ms.into_iter().chain(self.drafts.due_in_ms(now_ms)).min();
        }
        Output { effects: mem::take(&mut self.effects), wake_in_ms }
    }

    fn introduce(&mut self, name: String, face: u8) {
        self.identity.name = name;
        self.identity.face = face;
        self.has_new_looks = true;
    }

    /// Until there is a view, the device does not know whom to rename.
    fn send_looks(&mut self) {
        let person = self.view.as_ref().and_then(|view| Some(view.member(view.me)?.owner.id));
        if let Some(person) = person.filter(|_| mem::take(&mut self.has_new_looks)) {
            self.request(Command::Rename { person, name: self.identity.name.clone() });
            self.request(Command::SetFace { person, face: self.identity.face });
        }
    }

    /// A host that is asleep finds it on a link that it has yet to answer.
    fn say_goodbye(&mut self) {
        self.send(&ToHost::Leave);
        for knock in self.knocking.clone() {
            self.send_on(knock.link, &ToHost::Leave);
        }
    }

    fn phase(&self) -> u64 {
        self.view.as_ref().map_or(0, |view| view.phase)
    }

    fn request(&mut self, command: Command) {
        // Before the first view, this device does not know which counter to go on from.
        let phase = self.view.as_ref().map(|view| view.phase);
        // Moves made blind, with nothing answering, would all land at once later.
        let phase = phase.filter(|_| self.state == LinkState::Linked || !command.goes_stale());
        let is_second_tap = phase.is_some_and(|phase| self.outbox.awaits_answer(phase, &command));
        if is_second_tap && command.ends_phase() {
            return;
        }
        match phase.and_then(|phase| self.outbox.push(phase, command)) {
            Some(request) => self.send(&ToHost::Request(request)),
            None => self.effects.push(GuestEffect::Notice(text::REFUSAL_HOST_UNREACHABLE.into())),
        }
    }

    fn check_heartbeat(&mut self) {
        let Some((_, heartbeat)) = self.link.as_mut().filter(|(link, _)| *link != LinkId::LOCAL) else { return };
        let silent = heartbeat.is_silent(self.now_ms, self.ping_ms);
        if heartbeat.take_ping(self.now_ms, self.ping_ms) {
            self.send(&ToHost::Ping);
        }
        if silent && self.state == LinkState::Linked {
            self.lose_host(LinkState::Silent);
        }
    }

    fn lose_host(&mut self, state: LinkState) {
        if self.state == LinkState::Linked {
            self.attempt = self.attempt.wrapping_add(1);
        }
        self.state = state;
        // The host may be frozen, in which case no time is passing in the game.
        if let Some((timing, at_ms)) = self.clock {
            let stopped = Timing { running: false, ..timing.after(self.now_ms.saturating_sub(at_ms)) };
            self.clock = Some((stopped, self.now_ms));
        }
    }

    fn send(&mut self, message: &ToHost) {
        if let Some(link) = self.link() {
            self.send_on(link, message);
        }
    }

    fn send_on(&mut self, link: LinkId, message: &ToHost) {
        self.effects.push(GuestEffect::Send(link, to_wire(message)));
    }
}
