//! Where each record lives. Nothing that two tabs might both change shares a key.

use super::{Write, record};
use crate::engine::{PoolId, Settings};

pub const PREFERENCES: &str = "preference/";
pub const GAME_SETTINGS: &str = "settings/";
pub const ROOMS: &str = "room/";
/// When each hosted room was last played, by the calendar clock.
pub const PLAYED: &str = "played/";
pub const HISTORY: &str = "history/";
/// The room that this device is a guest in.
pub const VISIT: &str = "visit";

pub fn room(id: &str) -> String {
    format!("{ROOMS}{id}")
}

pub fn played(room: &str) -> String {
    format!("{PLAYED}{room}")
}

pub fn log(room: &str) -> String {
    format!("log/{room}/")
}

/// Padded, so that the keys sort in the order of the events.
pub fn event(room: &str, index: usize) -> String {
    format!("{}{index:07}", log(room))
}

/// The tickets for redialling each device of a hosted room or, under [`VISIT`], the host.
pub fn tickets(room: &str) -> String {
    format!("tickets/{room}/")
}

pub fn delete_room(id: &str) -> Vec<Write> {
    [room(id), played(id), log(id), tickets(id)].map(|prefix| Write::Clear { prefix }).into()
}

pub fn delete_visit() -> Vec<Write> {
    [VISIT.to_owned(), tickets(VISIT)].map(|prefix| Write::Clear { prefix }).into()
}

pub fn put_game_settings(game: &str, settings: &Settings) -> Write {
    Write::Put { key: format!("{GAME_SETTINGS}{game}"), value: record(settings) }
}

/// Under this prefix is one list of entry ids for each deal.
pub fn used(pool: &PoolId) -> String {
    format!("used/{}/", pool.0)
}

pub fn mark_used(pool: &PoolId, deal: &str, ids: &[u32], pool_restarted: bool) -> Vec<Write> {
    let clear = pool_restarted.then(|| Write::Clear { prefix: used(pool) });
    clear.into_iter().chain([Write::Put { key: format!("{}{deal}", used(pool)), value: record(&ids) }]).collect()
}
