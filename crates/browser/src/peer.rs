//! One WebRTC connection with one pre-negotiated data channel, and no STUN or other server.

use std::cell::{Cell, RefCell};
use std::collections::VecDeque;
use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use js_sys::{Array, ArrayBuffer, Promise, Uint8Array};
use parlour_core::pairing::{Description, Reassembler, Side, split_frames};
use parlour_core::session::{PeerError, PeerEvent, Preparation};
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{
    MessageEvent, RtcConfiguration, RtcDataChannel, RtcDataChannelInit, RtcDataChannelState, RtcDataChannelType,
    RtcIceCandidateInit, RtcIceConnectionState, RtcIceGatheringState, RtcPeerConnection, RtcPeerConnectionState,
    RtcSdpType, RtcSessionDescriptionInit,
};

use super::certificate::Certificate;
use crate::js::{self, OrWarn, settled};
use crate::page;

/// Frames wait in our own queue while the browser holds more than this.
const HIGH_WATER_BYTES: u32 = 256 * 1024;
const GATHER_POLL_MS: u32 = 10;
const GATHER_MS: u64 = 2000;
/// For a busy device that is on a network, and has yet to find its address.
const SLOW_GATHER_MS: u64 = 6000;
/// Time for a last message to leave before the connection closes.
const LINGER_MS: u32 = 500;

type ReadEvent = Box<dyn FnMut(&web_sys::Event) -> Option<PeerEvent>>;

/// Closes when the last clone is dropped.
#[derive(Clone)]
pub struct Peer(Rc<Inner>);

struct Inner {
    connection: RtcPeerConnection,
    channel: RtcDataChannel,
    outbox: Rc<RefCell<VecDeque<Vec<u8>>>>,
    was_reached: Rc<Cell<bool>>,
    nudges: Cell<u32>,
    _listeners: [EventListener; 6],
}

impl Peer {
    pub fn new(
        certificate: &Certificate,
        max_message_bytes: usize,
        on_event: impl Fn(PeerEvent) + 'static,
    ) -> Option<Self> {
        let certificates: Array = certificate.0.iter().collect();
        let configuration = RtcConfiguration::new();
        configuration.set_ice_servers(&Array::new());
        configuration.set_certificates(&certificates);
        let connection = RtcPeerConnection::new_with_configuration(&configuration).or_warn("make a connection")?;
        let options = RtcDataChannelInit::new();
        options.set_negotiated(true);
        options.set_id(0);
        let channel = connection.create_data_channel_with_data_channel_dict("parlour", &options);
        channel.set_binary_type(RtcDataChannelType::Arraybuffer);
        channel.set_buffered_amount_low_threshold(HIGH_WATER_BYTES / 2);

        let on_event: Rc<dyn Fn(PeerEvent)> = Rc::new(on_event);
        let outbox = Rc::<RefCell<VecDeque<Vec<u8>>>>::default();
        let was_reached = Rc::<Cell<bool>>::default();
        let relay = |target: &web_sys::EventTarget, name: &'static str, mut read: ReadEvent| {
            let on_event = on_event.clone();
            EventListener::new(target, name, move |event| read(event).into_iter().for_each(|event| on_event(event)))
        };
        let mut reassembler = Reassembler::new(max_message_bytes);
        let read_frame = move |event: &web_sys::Event| {
            let frame = event.unchecked_ref::<MessageEvent>().data().dyn_into::<ArrayBuffer>().ok()?;
            reassembler.push(&Uint8Array::new(&frame).to_vec()).map(PeerEvent::Message)
        };
        let watched = connection.clone();
        let reached = was_reached.clone();
        let read_state = move |_: &web_sys::Event| {
            reached.set(reached.get() || is_connected(&watched));
            (watched.ice_connection_state() == RtcIceConnectionState::Failed
                || watched.connection_state() == RtcPeerConnectionState::Failed)
                .then_some(PeerEvent::Failed)
        };
        let drained = channel.clone();
        let queued = outbox.clone();
        let listeners = [
            relay(&channel, "open", Box::new(|_| Some(PeerEvent::Opened))),
            relay(&channel, "close", Box::new(|_| Some(PeerEvent::Closed))),
            relay(&channel, "message", Box::new(read_frame)),
            relay(&connection, "icecandidate", Box::new(|_| Some(PeerEvent::Candidate))),
            relay(&connection, "connectionstatechange", Box::new(read_state)),
            EventListener::new(&channel, "bufferedamountlow", move |_| pump(&drained, &mut queued.borrow_mut())),
        ];
        Some(Self(Rc::new(Inner {
            connection,
            channel,
            outbox,
            was_reached,
            nudges: Cell::new(0),
            _listeners: listeners,
        })))
    }

    pub async fn prepare(&self, preparation: Preparation) -> Result<(), PeerError> {
        let Preparation { side, other_end, credentials, .. } = preparation;
        let connection = &self.0.connection;
        if let (Side::Answer, Some(offer)) = (side, &other_end) {
            self.accept(offer, Side::Offer).await?;
        }
        let making = if side == Side::Offer { connection.create_offer() } else { connection.create_answer() };
        let own: RtcSessionDescriptionInit = step(making).await?.unchecked_into();
        match credentials {
            Some(credentials) => {
                let edited = description_of(side, &credentials.written_into(&own.get_sdp().unwrap_or_default()));
                // A refusal is expected of some browsers, so it is not logged.
                let setting = settled::<JsValue>(Ok(connection.set_local_description(&edited)));
                setting.await.map_err(|_| PeerError::EditRefused)?
            }
            None => step(connection.set_local_description(&own)).await?,
        };
        if let (Side::Offer, Some(answer)) = (side, &other_end) {
            self.accept(answer, Side::Answer).await?;
        }
        self.gather().await;
        Ok(())
    }

    /// Takes the other device's description.
    pub async fn accept(&self, description: &Description, side: Side) -> Result<(), PeerError> {
        let description = description_of(side, &description.to_sdp(side));
        step(self.0.connection.set_remote_description(&description)).await.map(drop)
    }

    /// With no network at all, gathering never completes.
    async fn gather(&self) {
        let began_ms = page::now_ms();
        while self.0.connection.ice_gathering_state() != RtcIceGatheringState::Complete {
            let is_slow = gloo::utils::window().navigator().on_line() && self.lacks_address();
            if page::now_ms() >= began_ms + if is_slow { SLOW_GATHER_MS } else { GATHER_MS } {
                return;
            }
            TimeoutFuture::new(GATHER_POLL_MS).await;
        }
    }

    fn lacks_address(&self) -> bool {
        self.local().is_none_or(|end| end.addresses.is_empty())
    }

    pub fn local(&self) -> Option<Description> {
        Description::from_sdp(&self.0.connection.local_description()?.sdp())
    }

    pub fn remote(&self) -> Option<Description> {
        Description::from_sdp(&self.0.connection.remote_description()?.sdp())
    }

    /// Adds the other device's candidates again, which makes the browser try them afresh.
    pub fn nudge(&self, remote: &Description) {
        self.0.nudges.set(self.0.nudges.get() + 1);
        for candidate in remote.candidates(self.0.nudges.get()) {
            let candidate = RtcIceCandidateInit::new(&candidate);
            candidate.set_sdp_mid(Some("0"));
            let adding = self.0.connection.add_ice_candidate_with_opt_rtc_ice_candidate_init(Some(&candidate));
            js::start("try an address again", Ok(adding));
        }
    }

    pub fn send(&self, message: &[u8]) {
        let mut outbox = self.0.outbox.borrow_mut();
        outbox.extend(split_frames(message));
        pump(&self.0.channel, &mut outbox);
    }

    /// Whether packets are getting through now.
    pub fn is_reachable(&self) -> bool {
        is_connected(&self.0.connection)
    }

    /// Whether anybody has ever got through, which spends a standby.
    pub fn was_reached(&self) -> bool {
        self.0.was_reached.get() || self.is_reachable()
    }

    pub fn state(&self) -> String {
        let name = |state: JsValue| state.as_string().unwrap_or_default();
        let ice = name(self.0.connection.ice_connection_state().into());
        format!("ice {ice}, channel {}", name(self.0.channel.ready_state().into()))
    }
}

async fn step(promise: Promise) -> Result<JsValue, PeerError> {
    settled(Ok(promise)).await.or_warn("set up a connection").ok_or(PeerError::Failed)
}

fn description_of(side: Side, sdp: &str) -> RtcSessionDescriptionInit {
    let kind = if side == Side::Offer { RtcSdpType::Offer } else { RtcSdpType::Answer };
    let description = RtcSessionDescriptionInit::new(kind);
    description.set_sdp(sdp);
    description
}

fn is_connected(connection: &RtcPeerConnection) -> bool {
    matches!(connection.ice_connection_state(), RtcIceConnectionState::Connected | RtcIceConnectionState::Completed)
}

fn pump(channel: &RtcDataChannel, outbox: &mut VecDeque<Vec<u8>>) {
    while channel.buffered_amount() < HIGH_WATER_BYTES
        && let Some(frame) = outbox.pop_front()
    {
        // A closed channel throws, and the heartbeat notices that by itself.
        channel.send_with_u8_array(&frame).ok();
    }
}

impl Drop for Inner {
    fn drop(&mut self) {
        let connection = self.connection.clone();
        let linger_ms = if self.channel.ready_state() == RtcDataChannelState::Open { LINGER_MS } else { 0 };
        gloo::timers::callback::Timeout::new(linger_ms, move || connection.close()).forget();
    }
}
