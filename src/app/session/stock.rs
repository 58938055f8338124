//! What a room takes from the device's library, and what it adds to it.

use parlour_core::engine::{PoolId, from_json};
use parlour_core::library::{HistoryEntry, Write, keys, read_record, record};
use parlour_core::packs::Pool;
use parlour_core::room::{Finished, HostInput};

use super::mailbox::Message;
use crate::browser::page;
use crate::browser::store::Store;

pub async fn load_pool(store: Store, id: PoolId) -> Message {
    let entries = page::fetch_text(&format!("packs/{}.json", id.0)).await.and_then(|text| from_json(&text));
    let deals = store.read_what_is_known(&keys::used(&id)).await;
    let used = deals.values().flat_map(|ids| read_record::<Vec<u32>>(ids).unwrap_or_default()).collect();
    Message::Host(HostInput::Loaded(id, entries.map(|entries| Pool { entries, used })))
}

/// Adds a game to the history. One that is reported again after a reload keeps its first date.
pub async fn keep(store: Store, finished: Finished) {
    let key = format!("{}{}", keys::HISTORY, finished.id);
    if !store.read_what_is_known(&key).await.contains_key(&key) {
        store.write(vec![Write::Put { key, value: record(&HistoryEntry { ended_ms: page::calendar_ms(), finished }) }]);
    }
}
