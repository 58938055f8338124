//! The host's connections, and what each has been sent.

use std::mem;

use crate::engine::{Attachment, Timing};
use crate::room::heartbeat::Heartbeat;
use crate::room::limits::{MAX_PLAYERS, MAX_WATCHERS, Meter};
use crate::room::wire::ToGuest;
use crate::room::{DeviceId, Hello, LinkId, patch};

/// Every device may be redialling at once, with its old link still open.
const MAX_LINKS: usize = 3 * (MAX_PLAYERS + MAX_WATCHERS);
/// A frozen phone accepts a link and says nothing until it wakes, which is worth waiting for.
const DOORSTEP_MS: u32 = 30 * 60_000;

#[derive(Clone, Default)]
pub struct Links(Vec<Link>);

/// What the heartbeats call for.
pub enum Pulse {
    Abandoned(LinkId),
    Silent(DeviceId),
    Ping(LinkId),
}

impl Links {
    /// Says whether there was room for it.
    pub fn open(&mut self, id: LinkId, now_ms: u64) -> bool {
        let has_room = self.0.len() < MAX_LINKS;
        self.0.extend(has_room.then(|| Link::new(id, now_ms)));
        has_room
    }

    pub fn remove(&mut self, id: LinkId) -> Option<Link> {
        Some(self.0.remove(self.0.iter().position(|link| link.id == id)?))
    }

    pub fn iter(&self) -> impl Iterator<Item = &Link> {
        self.0.iter()
    }

    pub fn ids(&self) -> Vec<LinkId> {
        self.iter().map(|link| link.id).collect()
    }

    pub fn get(&self, id: LinkId) -> Option<&Link> {
        self.iter().find(|link| link.id == id)
    }

    pub fn get_mut(&mut self, id: LinkId) -> Option<&mut Link> {
        self.0.iter_mut().find(|link| link.id == id)
    }

    pub fn of(&self, device: DeviceId) -> Option<&Link> {
        self.iter().find(|link| link.device == Some(device))
    }

    pub fn of_mut(&mut self, device: DeviceId) -> Option<&mut Link> {
        self.0.iter_mut().find(|link| link.device == Some(device))
    }

    pub fn forget_clocks(&mut self) {
        self.0.iter_mut().for_each(|link| link.sent_clock = None);
    }

    /// A member's silent link stays open, because it may well come back to life.
    pub fn take_pulses(&mut self, now_ms: u64, ping_ms: u32) -> Vec<Pulse> {
        let mut pulses = Vec::new();
        for link in self.0.iter_mut().filter(|link| link.id != LinkId::LOCAL) {
            let Some(device) = link.device else {
                pulses.extend(link.heartbeat.is_silent(now_ms, DOORSTEP_MS).then_some(Pulse::Abandoned(link.id)));
                continue;
            };
            pulses.extend(link.heartbeat.is_silent(now_ms, ping_ms).then_some(Pulse::Silent(device)));
            pulses.extend(link.heartbeat.take_ping(now_ms, ping_ms).then_some(Pulse::Ping(link.id)));
        }
        pulses
    }
}

/// What the host knows about one connection.
#[derive(Clone)]
pub struct Link {
    pub id: LinkId,
    pub hello: Option<Hello>,
    /// Set once it has been admitted.
    pub device: Option<DeviceId>,
    pub attempt: u32,
    pub heartbeat: Heartbeat,
    /// The last view sent, which the next is a difference from. Empty when a whole one is due.
    sent_view: Vec<u8>,
    sent_attachments: Vec<Attachment>,
    /// `None` when it must be sent again.
    sent_clock: Option<SentClock>,
    pub sent_saved: u32,
    /// How many dialogs on that device have stopped the clocks.
    pub holds: u8,
    /// What has arrived of a pack that the device is offering.
    pub upload: Vec<u8>,
    pub messages: Meter,
    pub actions: Meter,
    pub chat: Meter,
    pub reactions: Meter,
    pub signals: Meter,
    pub refreshes: Meter,
}

/// The last clock sent, and the room's time then.
#[derive(Clone, Copy)]
struct SentClock {
    timing: Option<Timing>,
    at_ms: u64,
}

impl Link {
    fn new(id: LinkId, now_ms: u64) -> Self {
        Self {
            id,
            hello: None,
            device: None,
            attempt: 0,
            heartbeat: Heartbeat::heard_at(now_ms),
            sent_view: Vec::new(),
            sent_attachments: Vec::new(),
            sent_clock: None,
            sent_saved: 0,
            holds: 0,
            upload: Vec::new(),
            messages: Meter::default(),
            actions: Meter::default(),
            chat: Meter::default(),
            reactions: Meter::default(),
            signals: Meter::default(),
            refreshes: Meter::default(),
        }
    }

    /// The next update will be whole.
    pub fn forget_sent(&mut self) {
        self.sent_view.clear();
        self.sent_attachments.clear();
        self.sent_clock = None;
    }

    /// A guest keeps those that its last view named, so only the others are sent.
    pub fn new_attachments(&mut self, named: &[Attachment]) -> Vec<ToGuest> {
        let mut held = mem::replace(&mut self.sent_attachments, named.to_vec());
        let mut messages = Vec::new();
        for attachment in named {
            if !held.contains(attachment) {
                messages.push(ToGuest::Attachment(attachment.bytes().to_vec()));
                held.push(attachment.clone());
            }
        }
        messages
    }

    /// `None` when nothing visible changed: an empty update would show that somebody had acted in secret.
    pub fn update(&mut self, view: Vec<u8>, clock: Option<Timing>, now_ms: u64) -> Option<ToGuest> {
        let counted_down = self.sent_clock.map(|sent| sent.timing.map(|timing| timing.after(now_ms - sent.at_ms)));
        let clock_changed = counted_down != Some(clock);
        if !clock_changed && view == self.sent_view {
            return None;
        }
        let message = ToGuest::View {
            whole: self.sent_view.is_empty(),
            patch: patch::diff(&self.sent_view, &view),
            clock: clock_changed.then_some(clock),
        };
        self.sent_view = view;
        self.sent_clock = Some(SentClock { timing: clock, at_ms: now_ms });
        Some(message)
    }
}
