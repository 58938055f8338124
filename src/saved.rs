//! What the store holds, in the shape that the screens list it.

use parlour_browser::page;
use parlour_browser::store::Store;
use parlour_core::engine::{GameId, Refusal, Settings};
use parlour_core::library::GameLink;
use parlour_core::records::{keys, read_record};
use parlour_core::room::{Plan, StoredRoom};
use parlour_kit::Unfinished;

use crate::parts::ROOM_READER;
use crate::text;

#[derive(Clone, PartialEq)]
pub struct SavedRoom {
    pub id: String,
    /// The game in play; an error if the record cannot be read.
    pub game: Result<Option<GameId>, Refusal>,
    pub local: bool,
    pub unfinished: Option<Unfinished>,
    pub plan: Option<Plan>,
    pub devices: usize,
    pub played_ms: u64,
    history_ids: Vec<String>,
}

impl SavedRoom {
    fn new(id: String, stored: Result<&StoredRoom, &Refusal>, played_ms: u64) -> Self {
        let unfinished = stored.ok().and_then(|room| {
            let header = room.unfinished()?;
            Some(Unfinished {
                room: id.clone(),
                link: GameLink::new(header.game, header.settings.clone(), header.origin.clone()),
                progress: room.progress(),
            })
        });
        Self {
            id,
            game: stored.map(|room| room.unfinished().map(|header| header.game)).map_err(Refusal::clone),
            local: stored.map_or(true, StoredRoom::is_local),
            unfinished,
            plan: stored.ok().and_then(StoredRoom::plan).cloned(),
            devices: stored.map_or(0, StoredRoom::device_count),
            played_ms,
            history_ids: stored.map(StoredRoom::history_ids).unwrap_or_default(),
        }
    }

    fn is_empty(&self) -> bool {
        self.game == Ok(None) && self.devices <= 1
    }
}

/// Those last played before `until_ms`. With none, their reader is not fetched.
async fn rooms_until(store: &Store, until_ms: u64) -> Vec<SavedRoom> {
    let (mut records, played) =
        futures::future::join(store.read_what_is_known(keys::ROOMS), store.read_what_is_known(keys::PLAYED)).await;
    let played_ms = |key: &str| {
        let stored = played.get(&keys::played(&key[keys::ROOMS.len()..]));
        stored.and_then(|text| read_record(text).ok()).unwrap_or(0)
    };
    records.retain(|key, _| played_ms(key) < until_ms);
    let reader = if records.is_empty() { None } else { ROOM_READER.load().await };
    let read = |(key, text): (String, String)| {
        let id = key[keys::ROOMS.len()..].to_owned();
        let stored = reader.map_or(Err(text::COMMON_PART_FAILED.into()), |reader| (reader.read)(&text));
        SavedRoom::new(id, stored.as_ref(), played_ms(&key))
    };
    records.into_iter().map(read).collect()
}

/// The rooms worth going back to, latest first: those with a game in play, a plan or guests.
pub async fn rooms(store: &Store) -> Vec<SavedRoom> {
    let mut rooms: Vec<SavedRoom> = Vec::new();
    for room in rooms_until(store, u64::MAX).await {
        if !is_spent(store, &room).await {
            rooms.insert(rooms.partition_point(|later| later.played_ms > room.played_ms), room);
        }
    }
    rooms
}

/// Deletes old rooms that nobody could want to go back to.
pub async fn clear_abandoned(store: Store) {
    for room in rooms_until(&store, page::calendar_ms().saturating_sub(ABANDONED_MS)).await {
        if is_spent(&store, &room).await {
            store.write(keys::delete_room(&room.id));
        }
    }
}

async fn is_spent(store: &Store, room: &SavedRoom) -> bool {
    room.plan.is_none() && (room.is_empty() || (room.local && was_finished_elsewhere(store, room).await))
}

/// A backup can bring the finished game to a device that still has an earlier copy of it.
async fn was_finished_elsewhere(store: &Store, room: &SavedRoom) -> bool {
    for id in &room.history_ids {
        if !store.read_what_is_known(&keys::summary(id)).await.is_empty() {
            return true;
        }
    }
    false
}

/// An empty room may be open in another tab, so it is cleared away only after this long.
const ABANDONED_MS: u64 = 7 * 86_400_000;

/// The settings that each game was last played with.
pub async fn game_settings(store: &Store) -> Vec<(GameId, Settings)> {
    let read = |(key, text): (String, String)| {
        Some((GameId::parse(&key[keys::GAME_SETTINGS.len()..])?, read_record(&text).ok()?))
    };
    store.read_what_is_known(keys::GAME_SETTINGS).await.into_iter().filter_map(read).collect()
}
