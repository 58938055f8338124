//! Reading a first attempt, and adding to a table.

use parlour_browser::page;
use parlour_browser::store::Store;
use parlour_core::library::{Attempt, Contest, Entered, Entrant, Heard, HistoryEntry};
use parlour_core::records::{Write, keys, record};

use crate::{games, library};

/// What became of this device's first sight of a seed.
#[derive(Clone, PartialEq)]
pub enum First {
    ToCome,
    UnderWay {
        attempt: Attempt,
        room: String,
    },
    /// With nothing entered, it was given up or its score does not compare.
    Over {
        attempt: Attempt,
        entered: Option<Entered>,
    },
}

impl First {
    pub fn entered(&self) -> Option<&Entered> {
        if let Self::Over { entered, .. } = self { entered.as_ref() } else { None }
    }
}

pub async fn first_attempt(store: &Store, contest: &Contest) -> First {
    let game = contest.game.id;
    let code = &contest.origin.code;
    let Ok(attempt) = library::one::<Attempt>(store, &keys::attempt(game, code)).await else { return First::ToCome };
    let key = keys::entered(game, code);
    if let Ok(entered) = library::one(store, &key).await {
        return First::Over { attempt, entered: Some(entered) };
    }
    if let Ok(entry) = library::one::<HistoryEntry>(store, &keys::history(&attempt.history_id)).await {
        let scored = games::load(game).await.and_then(|loaded| Contest::of_finished(&loaded.rules, &entry.finished));
        let entered = scored.map(|(_, entered)| entered);
        entered.iter().for_each(|entered| store.write(vec![Write::Put { key: key.clone(), value: record(entered) }]));
        return First::Over { attempt, entered };
    }
    match attempt.room.clone() {
        Some(room) if store.read(&keys::room(&room)).await.is_none_or(|kept| !kept.is_empty()) => {
            First::UnderWay { attempt, room }
        }
        _ => First::Over { attempt, entered: None },
    }
}

/// Adds a link's table to the stored one, and gives the whole.
pub async fn hear(store: &Store, contest: &str, table: &[Entrant]) -> Vec<Heard> {
    let before: Vec<Heard> = library::all(store, &keys::table(contest)).await;
    let mut all = before.clone();
    Heard::merge(&mut all, table, page::calendar_ms());
    let writes: Vec<Write> = all.iter().filter(|now| !before.contains(now)).map(|now| put(contest, now)).collect();
    if !writes.is_empty() {
        store.write(writes);
    }
    all
}

pub(super) fn put(contest: &str, heard: &Heard) -> Write {
    Write::Put { key: format!("{}{:05x}", keys::table(contest), heard.entrant.id), value: record(heard) }
}
