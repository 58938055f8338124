use crate::engine::{Attachment, Timing};
use crate::room::heartbeat::Heartbeat;
use crate::room::limits::Meter;
use crate::room::{DeviceId, Hello, LinkId};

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
    pub sent_view: Vec<u8>,
    pub sent_attachments: Vec<Attachment>,
    /// The last clock sent and the room's time then; `None` when it must be sent again.
    pub sent_clock: Option<(Option<Timing>, u64)>,
    pub sent_saved: u32,
    /// How many dialogs on that device have stopped the clocks.
    pub holds: u8,
    /// What has arrived of a pack that the device is offering.
    pub upload: Vec<u8>,
    pub messages: Meter,
    pub actions: Meter,
    pub chat: Meter,
    pub signals: Meter,
    pub refreshes: Meter,
}

impl Link {
    pub fn new(id: LinkId, now_ms: u64) -> Self {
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
            signals: Meter::default(),
            refreshes: Meter::default(),
        }
    }

    pub fn forget_clock(&mut self) {
        self.sent_clock = None;
    }
}
