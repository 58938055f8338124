//! Everything that a device has made, as one file. It holds no key, seat token or chat.

use std::collections::BTreeMap;
use std::iter;

use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;

use super::{Attempt, Daily, Entered, Heard, HistoryEntry, Ruleset};
use crate::engine::{Refusal, Registry, Seed, Settings, from_json, require, to_json};
use crate::packs::Pack;
use crate::records::{Write, keys, read_record};
use crate::room::StoredRoom;
use crate::text;

/// The second added dailies, contests, and rooms with no secret.
const FORMAT: u16 = 2;
pub const MAX_BACKUP_BYTES: usize = 200_000_000;

/// The prefixes that a backup holds. Summaries and pack labels are made again from these.
pub const BACKED_UP: [&str; 14] = [
    keys::PREFERENCES,
    keys::GAME_SETTINGS,
    keys::RULESETS,
    keys::PACKS,
    keys::USED,
    keys::NOTES,
    keys::DAILIES,
    keys::ATTEMPTS,
    keys::ENTERED,
    keys::TABLES,
    keys::HISTORY,
    keys::ROOMS,
    keys::PLAYED,
    keys::LOGS,
];

type Records = BTreeMap<String, String>;

#[derive(Serialize, Deserialize)]
struct File<R> {
    parlour_backup: u16,
    checksum: String,
    records: R,
}

#[derive(Deserialize)]
struct Version {
    parlour_backup: u16,
}

/// What merging a backup would add.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Merge {
    pub writes: Vec<Write>,
    pub games: usize,
    pub unfinished: usize,
    pub packs: usize,
    pub rulesets: usize,
}

fn checksum(records: &Records) -> String {
    records.iter().fold(Seed([0; 16]), |sum, (key, value)| sum.derive(key).derive(value)).to_hex()
}

/// The file, and how many stored records were too damaged to go in it. One of those would spoil the whole.
pub fn export(registry: Registry, mut records: Records) -> (String, usize) {
    records.retain(|key, _| key != keys::SECRET && BACKED_UP.iter().any(|prefix| key.starts_with(prefix)));
    let damaged: Vec<String> =
        records.keys().filter(|key| restore(registry, key, &records).is_err()).cloned().collect();
    records.retain(|key, _| !damaged.contains(key));
    for (_, value) in records.iter_mut().filter(|(key, _)| key.starts_with(keys::ROOMS)) {
        *value = StoredRoom::read(value).map(|room| room.without_secrets().write()).unwrap_or_default();
    }
    (to_json(&File { parlour_backup: FORMAT, checksum: checksum(&records), records }), damaged.len())
}

/// Checks the whole file, and gives the writes for what this device lacks. Nothing that it has is replaced.
pub fn merge(registry: Registry, bytes: &[u8], has: impl Fn(&str) -> bool) -> Result<Merge, Refusal> {
    require(bytes.len() <= MAX_BACKUP_BYTES, text::BACKUP_TOO_LARGE)?;
    let opening = String::from_utf8_lossy(&bytes[..bytes.len().min(100)]);
    let unreadable = if opening.contains("parlour_backup") { text::BACKUP_DAMAGED } else { text::BACKUP_FOREIGN };
    let text = str::from_utf8(bytes).map_err(|_| unreadable)?.trim_start_matches('\u{feff}');
    require(from_json::<Version>(text).ok_or(unreadable)?.parlour_backup <= FORMAT, text::BACKUP_NEWER)?;
    let File { checksum: expected, records, .. } = from_json::<File<Records>>(text).ok_or(text::BACKUP_DAMAGED)?;
    require(checksum(&records) == expected, text::BACKUP_DAMAGED)?;
    let mut merge = Merge::default();
    let is_in_history = |id: &String| has(&keys::history(id)) || records.contains_key(&keys::history(id));
    let was_finished_since = |room: &str| {
        let stored = records.get(&keys::room(room)).and_then(|text| StoredRoom::read(text).ok());
        stored.is_some_and(|stored| stored.history_ids().iter().any(is_in_history))
    };
    for key in records.keys() {
        let room = key.strip_prefix(keys::ROOMS).or(key.strip_prefix(keys::PLAYED));
        let is_newer = |reason: &Refusal| reason.is(text::REFUSAL_NEWER_SAVE) || reason.is(text::PACKS_NEWER);
        let writes = restore(registry, key, &records)
            .map_err(|reason| if is_newer(&reason) { text::BACKUP_NEWER } else { text::BACKUP_DAMAGED })?;
        if !has(key) && !room.is_some_and(was_finished_since) {
            merge.writes.extend(writes);
            merge.games += usize::from(key.starts_with(keys::HISTORY));
            merge.packs += usize::from(key.starts_with(keys::PACKS));
            merge.rulesets += usize::from(key.starts_with(keys::RULESETS));
            merge.unfinished +=
                usize::from(key.starts_with(keys::ROOMS) && StoredRoom::read(&records[key])?.unfinished().is_some());
        }
    }
    Ok(merge)
}

/// Reads one record as its own type, and gives the writes that would store it.
fn restore(registry: Registry, key: &str, records: &Records) -> Result<Vec<Write>, Refusal> {
    let value = &records[key];
    let prefix = BACKED_UP
        .into_iter()
        .find(|prefix| key.starts_with(prefix) && key != keys::SECRET)
        .ok_or(text::BACKUP_DAMAGED)?;
    let put = |(key, value): (&str, &String)| Write::Put { key: key.to_owned(), value: value.clone() };
    let writes = match prefix {
        keys::HISTORY => read_record::<HistoryEntry>(value)?.put(),
        keys::PACKS => keys::put_pack(&read_record::<Pack>(value)?.checked(registry)?),
        keys::RULESETS => vec![read_record::<Ruleset>(value)?.put()],
        keys::DAILIES => vec![read_record::<Daily>(value)?.put()],
        // A log goes in with its room, or not at all.
        keys::LOGS => return Ok(from_json::<&RawValue>(value).map(|_| Vec::new()).ok_or(text::BACKUP_DAMAGED)?),
        keys::ROOMS => {
            let log_prefix = keys::log(&key[prefix.len()..]);
            let log = records.range(log_prefix.clone()..).take_while(|(key, _)| key.starts_with(&log_prefix));
            let events: Vec<String> = log.clone().map(|(_, event)| event.clone()).collect();
            let room = StoredRoom::read(value)?;
            room.check(registry, &events)?;
            require(keys::room(&room.id().to_hex()) == key, text::BACKUP_DAMAGED)?;
            iter::once((key, value)).chain(log.map(|(key, event)| (key.as_str(), event))).map(put).collect()
        }
        _ => {
            match prefix {
                keys::PREFERENCES | keys::NOTES => read_record::<String>(value).map(drop),
                keys::GAME_SETTINGS => read_record::<Settings>(value).map(drop),
                keys::ATTEMPTS => read_record::<Attempt>(value).map(drop),
                keys::ENTERED => read_record::<Entered>(value).map(drop),
                keys::TABLES => read_record::<Heard>(value).map(drop),
                keys::USED => read_record::<Vec<u32>>(value).map(drop),
                _ => read_record::<u64>(value).map(drop),
            }?;
            vec![put((key, value))]
        }
    };
    require(matches!(writes.first(), Some(Write::Put { key: stored, .. }) if stored == key), text::BACKUP_DAMAGED)?;
    Ok(writes)
}
