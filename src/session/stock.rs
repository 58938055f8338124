//! What a room takes from the device's library, and what it adds to it.

use gloo::timers::future::TimeoutFuture;
use parlour_browser::store::Store;
use parlour_browser::{assets, net, page};
use parlour_cards::REGISTRY;
use parlour_core::engine::{GameId, Refusal, from_json, require};
use parlour_core::library::{Attempt, HistoryEntry};
use parlour_core::packs::{Order, Pack, Pool, set_of};
use parlour_core::records::{Write, keys, record};
use parlour_core::room::{Chore, Finished, HostInput};
use parlour_core::session::Input;

use super::SessionEvent;
use super::mailbox::Mailbox;
use crate::{games, library, text};

const ASSET_RETRY_MS: u32 = 5000;

pub fn do_chore(mail: &Mailbox, store: &Store, chore: Chore) {
    match chore {
        Chore::LoadRules(game) => mail.post_later(load_rules(game)),
        Chore::Load(order) => mail.post_later(load_pool(store.clone(), order)),
        Chore::LoadAsset(name) => yew::platform::spawn_local(load_asset(mail.clone(), name)),
        Chore::Fetch { game, key } => mail.post_later(fetch_document(store.clone(), game, key)),
        Chore::Save(writes) => {
            let mail = mail.clone();
            store.write_then(writes, move || mail.post(Input::Host(HostInput::Saved)));
        }
        Chore::Write(writes) => store.write(writes),
    }
}

async fn load_rules(game: GameId) -> Input {
    Input::Host(HostInput::RulesLoaded(game, games::load(game).await.map(|loaded| &loaded.rules)))
}

async fn load_pool(store: Store, order: Order) -> Input {
    let built_in = net::fetch_text(&format!("packs/{}.json", order.pool.0)).await.and_then(|text| from_json(&text));
    let used = set_of(library::all::<Vec<u32>>(&store, &keys::used(&order.pool)).await.into_iter().flatten());
    let own = library::chosen_packs(&store, &order.packs.own).await;
    let entries = order.fill(built_in.unwrap_or_default(), &own);
    Input::Host(HostInput::Loaded(order.pool, Pool { entries, used }))
}

/// The game waits for it, so it is tried for as long as the session lasts.
async fn load_asset(mail: Mailbox, name: &'static str) {
    while mail.is_open() {
        if let Some(bytes) = assets::load(name).await {
            return mail.post(Input::Host(HostInput::AssetLoaded(name, bytes)));
        }
        mail.post(SessionEvent::Notice(text::REFUSAL_NO_ASSET.into()));
        TimeoutFuture::new(ASSET_RETRY_MS).await;
    }
}

async fn fetch_document(store: Store, game: GameId, key: String) -> Input {
    let fetched = match games::load(game).await.and_then(|loaded| loaded.screens.fetch) {
        Some(fetch) => fetch(store, key.clone()).await,
        None => Err(text::REFUSAL_NO_ASSET.into()),
    };
    Input::Host(HostInput::Fetched(key, fetched))
}

/// Adds a game to the history. One that is reported again after a reload keeps its first date.
pub async fn keep(store: Store, finished: Finished) -> SessionEvent {
    note_attempt(store.clone(), finished.game, finished.origin.code.clone(), finished.id.clone(), None).await;
    let key = keys::summary(&finished.id);
    if !store.read_what_is_known(&key).await.contains_key(&key) {
        store.write(HistoryEntry { ended_ms: page::calendar_ms(), finished }.put());
    }
    SessionEvent::LibraryChanged
}

/// Only the first sight of a seed is kept.
pub async fn note_attempt(store: Store, game: GameId, code: String, history_id: String, room: Option<String>) {
    let key = keys::attempt(game, &code);
    let has_contests = REGISTRY.find(game).is_some_and(|game| game.contest_unless.is_some());
    if has_contests && store.read(&key).await.is_some_and(|kept| kept.is_empty()) {
        store.write(vec![Write::Put { key, value: record(&Attempt { history_id, room, date: page::local_date() }) }]);
    }
}

pub async fn keep_pack(store: Store, file: String) -> SessionEvent {
    let kept = async {
        let pack = Pack::from_file(&file).ok_or(text::PACKS_SEND_CUT)??.checked(REGISTRY)?;
        require(store.write_now(keys::put_pack(&pack)).await, text::BACKUP_STORAGE)
    };
    kept.await.map_or_else(|reason: Refusal| SessionEvent::Notice(reason), |()| SessionEvent::LibraryChanged)
}
