//! The device's lasting WebRTC certificate, by which a standby connection knows it after a reload.

use wasm_bindgen::JsCast;
use web_sys::{RtcCertificate, RtcPeerConnection};

use super::store::Store;
use crate::bindings::{self, KeyAlgorithm};
use crate::js::{OrWarn, settled};
use crate::page;

const KEY: &str = "certificate";
const DAY_MS: f64 = 86_400_000.0;
/// The longest that browsers allow.
const LIFE_DAYS: f64 = 365.0;
const RENEW_DAYS: f64 = 30.0;

#[derive(Clone, Default)]
pub struct Certificate(pub(super) Option<RtcCertificate>);

impl Certificate {
    /// The stored certificate or a new one. A room that is under way keeps its own until that has expired.
    pub async fn load(store: &Store, between_rooms: bool) -> (Self, Continuity) {
        let needed_ms = page::calendar_ms() as f64 + if between_rooms { RENEW_DAYS * DAY_MS } else { 0.0 };
        let lasts = |stored: &RtcCertificate| stored.expires() > needed_ms;
        let answer = match store.get_object(KEY).await {
            None => store.get_object(KEY).await,
            answer => answer,
        };
        if let Some(stored) = answer.clone().flatten().and_then(|stored| stored.dyn_into().ok()).filter(lasts) {
            return (Self(Some(stored)), Continuity::Kept);
        }
        let algorithm: KeyAlgorithm = bindings::options();
        algorithm.set_name("ECDSA");
        algorithm.set_named_curve("P-256");
        algorithm.set_expires(LIFE_DAYS * DAY_MS);
        let making = RtcPeerConnection::generate_certificate_with_object(&algorithm);
        let made = settled::<RtcCertificate>(making).await.or_warn("make a certificate");
        if answer.is_none() {
            // A silent store may still hold the certificate that the tickets are for, so both are left alone.
            return (Self(made), Continuity::Kept);
        }
        if let Some(made) = made.clone() {
            let store = store.clone();
            wasm_bindgen_futures::spawn_local(async move { store.put_object(KEY, made.into()).await });
        }
        (Self(made), Continuity::Renewed)
    }
}

/// Tickets issued for an earlier certificate are worthless.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Continuity {
    Kept,
    Renewed,
}
