//! What an earlier build stored must open in this one. The fixtures are never rewritten, only added to.

use std::collections::BTreeMap;
use std::fs;

use parlour_core::library::HistoryEntry;
use parlour_core::records::read_record;
use parlour_core::room::StoredRoom;
use parlour_games::undercover::rules::Step;

use super::undercover::view;
use super::*;

fn fixture(name: &str) -> (serde_json::Value, BTreeMap<String, String>) {
    let path = format!("{}/../../tests/fixtures/format-1/{name}.json", env!("CARGO_MANIFEST_DIR"));
    let fixture: serde_json::Value = serde_json::from_str(&fs::read_to_string(path).unwrap()).unwrap();
    let records = serde_json::from_value(fixture["records"].clone()).unwrap();
    (fixture, records)
}

/// Every fixture was played in the room of seed 1.
fn reopened(records: BTreeMap<String, String>) -> Party {
    let mut party = lobby(1);
    party.disk = records;
    party.restart_host().unwrap();
    party
}

#[test]
fn a_spoken_undercover_game_replays_to_the_same_key() {
    let (expected, records) = fixture("undercover-spoken");
    let mut party = reopened(records);
    party.must(0, Command::Pause(false));
    // Its last card is still turning.
    party.advance(1000);
    let cards = view(&party, 0).cards;
    assert_eq!(serde_json::json!(cards.iter().map(|card| card.colour).collect::<Vec<_>>()), expected["key"]);
    assert_eq!(cards.iter().filter(|card| card.revealed).count(), expected["revealed"]);
}

#[test]
fn a_typed_undercover_game_replays_to_the_recap_in_its_history_entry() {
    let (_, records) = fixture("undercover-typed");
    let entry: HistoryEntry =
        read_record(records.iter().find(|(key, _)| key.starts_with("history/")).unwrap().1).unwrap();
    let party = reopened(records);
    assert_eq!(view(&party, 0).step, Step::Over);
    assert_eq!(party.host.current_match().unwrap().rules().recap(), Some(entry.finished.recap));
}

#[test]
fn a_room_of_format_1_is_upgraded_and_keeps_its_first_history_id_through_a_backup() {
    let (_, records) = fixture("undercover-spoken");
    let (_, first) = records.iter().find(|(key, _)| key.starts_with("room/")).unwrap();
    assert!(first.starts_with(r#"{"format":1,"#));
    let upgraded = StoredRoom::read(first).unwrap();
    let ids = upgraded.history_ids();
    assert!(ids.len() == 2 && ids[0] != ids[1]);
    let second = upgraded.without_secrets().write();
    assert!(second.starts_with(r#"{"format":2,"#));
    assert_eq!(StoredRoom::read(&second).unwrap().history_ids(), ids);
}
