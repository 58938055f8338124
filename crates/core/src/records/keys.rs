//! Where each record lives. Nothing that two tabs might both change shares a key.

use super::{Write, record};
use crate::engine::shape::Shaped;
use crate::engine::{GameId, PackLabel, PoolId, Settings};
use crate::packs::Pack;

pub const PREFERENCES: &str = "preference/";
/// The device key that seat tokens derive from.
pub const SECRET: &str = "preference/secret";
pub const GAME_SETTINGS: &str = "settings/";
pub const ROOMS: &str = "room/";
/// When each hosted room was last played, by the calendar clock.
pub const PLAYED: &str = "played/";
pub const HISTORY: &str = "history/";
/// The short form of each game in the history.
pub const SUMMARIES: &str = "summary/";
pub const RULESETS: &str = "ruleset/";
pub const PACKS: &str = "pack/";
/// The label of each pack, so that listing them reads no entries.
pub const PACK_LABELS: &str = "pack-label/";
/// What a game noted on this device for a playtest.
pub const NOTES: &str = "note/";
/// The first attempt at each date's daily game. It stands apart from the history, which can be deleted.
pub const DAILIES: &str = "daily/";
/// Each seed's first attempt, and what it came to.
pub const ATTEMPTS: &str = "attempt/";
pub const ENTERED: &str = "entered/";
/// Those who have played a deal, one to a record.
pub const TABLES: &str = "table/";
/// An imported pack of articles. Backups leave it out, for its size.
pub const ARTICLES: &str = "articles/";
pub const USED: &str = "used/";
pub const LOGS: &str = "log/";
/// The devices that have been in this one's rooms. Backups leave them out, like the certificate that they know it by.
pub const KNOWN: &str = "known/";
/// The room that this device is a guest in.
pub const VISIT: &str = "visit";

pub fn room(id: &str) -> String {
    format!("{ROOMS}{id}")
}

pub fn played(room: &str) -> String {
    format!("{PLAYED}{room}")
}

pub fn log(room: &str) -> String {
    format!("{LOGS}{room}/")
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

pub fn put_game_settings(game: GameId, settings: &Settings) -> Write {
    Write::Put { key: format!("{GAME_SETTINGS}{game}"), value: record(settings) }
}

/// Under this prefix is one list of entry ids for each deal.
pub fn used(pool: &PoolId) -> String {
    format!("{USED}{}/", pool.0)
}

pub fn mark_used(pool: &PoolId, deal: &str, ids: &[u32], pool_restarted: bool) -> Vec<Write> {
    let clear = pool_restarted.then(|| Write::Clear { prefix: used(pool) });
    clear.into_iter().chain([Write::Put { key: format!("{}{deal}", used(pool)), value: record(&ids) }]).collect()
}

pub fn history(id: &str) -> String {
    format!("{HISTORY}{id}")
}

pub fn summary(id: &str) -> String {
    format!("{SUMMARIES}{id}")
}

pub fn delete_history(id: &str) -> Vec<Write> {
    [history(id), summary(id)].map(|prefix| Write::Clear { prefix }).into()
}

pub fn attempt(game: GameId, code: &str) -> String {
    format!("{ATTEMPTS}{game}/{code}/")
}

pub fn entered(game: GameId, code: &str) -> String {
    format!("{ENTERED}{game}/{code}/")
}

pub fn table(contest: &str) -> String {
    format!("{TABLES}{contest}/")
}

pub fn rulesets(game: GameId) -> String {
    format!("{RULESETS}{game}/")
}

pub fn pack(id: &str) -> String {
    format!("{PACKS}{id}")
}

pub fn put_pack(pack: &Pack) -> Vec<Write> {
    put_labelled_pack(pack, &pack.label())
}

/// For a label that is already known, since making one takes long for a large pack.
pub fn put_labelled_pack(pack: &Pack, label: &PackLabel) -> Vec<Write> {
    vec![
        Write::Put { key: self::pack(&label.id), value: record(pack) },
        Write::Put { key: format!("{PACK_LABELS}{}", label.id), value: record(&Shaped(label)) },
    ]
}

pub fn delete_pack(id: &str) -> Vec<Write> {
    [pack(id), format!("{PACK_LABELS}{id}")].map(|prefix| Write::Clear { prefix }).into()
}
