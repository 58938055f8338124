//! Opening a room that has been handed to this device.

use parlour_browser::store::Store;
use parlour_browser::{locks, page};
use parlour_cards::REGISTRY;
use parlour_core::engine::{PackChoice, PackLabel, Refusal, require};
use parlour_core::records::keys;
use parlour_core::room::{Estate, Host};
use parlour_core::session::{Inherited, Input};

use super::mailbox::Message;
use super::opening::rules_of;
use crate::parts::ROOM_READER;
use crate::{games, library, text};

pub async fn take_over(store: Store, estate: Estate) -> Message {
    open(store, estate).await.unwrap_or_else(|reason| Input::TookOver(Err(reason)).into())
}

async fn open(store: Store, estate: Estate) -> Result<Message, Refusal> {
    let reader = ROOM_READER.load().await.ok_or(text::COMMON_PART_FAILED)?;
    let stored = (reader.read)(&estate.room)?;
    let rules = rules_of(&stored).await?;
    let host = (reader.take_over)(REGISTRY, &page::build(), stored, &estate, rules, page::random_seed())?;
    require(has_sources(&store, &host).await, text::HANDOVER_NO_PACK)?;
    let lock = locks::take(&host.id(), locks::RELOAD_MS).await.ok_or(text::SAVED_OTHER_TAB)?;
    Ok(Message::Inherited(Inherited(Box::new(host)), lock))
}

/// Without them the match would go on with other words than it began with, or not at all.
async fn has_sources(store: &Store, host: &Host) -> bool {
    let Some((game, settings, documents)) = host.sources() else { return true };
    let held: Vec<PackLabel> = library::all(store, keys::PACK_LABELS).await;
    let has_packs = PackChoice::of(&settings).own.iter().all(|wanted| wanted.find_in(&held).is_some());
    let fetch = games::load(game).await.and_then(|loaded| loaded.screens.fetch);
    match fetch.zip(documents.into_iter().next()) {
        Some((fetch, key)) => has_packs && fetch(store.clone(), key).await.is_ok(),
        None => has_packs,
    }
}
