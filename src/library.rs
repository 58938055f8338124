//! Reading the device's packs, rulesets and history for the pages that list them.

use parlour_browser::store::Store;
use parlour_core::engine::{PackChoice, PackLabel, Refusal, Settings};
use parlour_core::packs::Pack;
use parlour_core::records::{keys, read_record};
use parlour_kit::prelude::*;
use parlour_kit::use_loaded;
use serde::de::DeserializeOwned;

use super::services::use_services;
use crate::text;

/// The readable records under a prefix.
pub async fn all<T: DeserializeOwned>(store: &Store, prefix: &str) -> Vec<T> {
    store.read_what_is_known(prefix).await.values().filter_map(|text| read_record(text).ok()).collect()
}

pub async fn one<T: DeserializeOwned>(store: &Store, key: &str) -> Result<T, Refusal> {
    read_record(store.read(key).await.ok_or(text::SAVED_UNREADABLE)?.get(key).ok_or(text::LIBRARY_MISSING)?)
}

pub async fn pack(store: &Store, id: &str) -> Result<Pack, Refusal> {
    one(store, &keys::pack(id)).await
}

/// Those that this device has. A game that is under way goes on with a pack as it has been edited since.
pub async fn chosen_packs(store: &Store, wanted: &[PackLabel]) -> Vec<Pack> {
    let held: Vec<PackLabel> = if wanted.is_empty() { Vec::new() } else { all(store, keys::PACK_LABELS).await };
    let mut packs = Vec::new();
    for label in wanted.iter().filter_map(|label| label.find_in(&held)) {
        packs.extend(pack(store, &label.id).await);
    }
    packs
}

/// By name, and read again whenever the library changes. `None` until then.
#[hook]
pub fn use_packs() -> Option<Vec<PackLabel>> {
    let services = use_services();
    let packs = use_loaded(services.revision, move || async move {
        let mut labels: Vec<PackLabel> = all(&services.store, keys::PACK_LABELS).await;
        labels.sort_unstable_by(|a, b| a.name.cmp(&b.name));
        labels
    });
    (*packs).clone()
}

/// Says so if these settings name a pack that is not among `held`, or that has other entries now.
pub fn check_packs(settings: &Settings, held: Option<&[PackLabel]>) -> Result<(), Refusal> {
    let Some(held) = held else { return Ok(()) };
    PackChoice::of(settings).own.iter().try_for_each(|wanted| match wanted.find_in(held) {
        Some(pack) if pack.fingerprint() == wanted.fingerprint() => Ok(()),
        Some(pack) => Err(Refusal::new(text::PACKS_CHANGED).with(&pack.name)),
        None => Err(Refusal::new(text::PACKS_MISSING).with(&wanted.name)),
    })
}
