use std::collections::BTreeMap;

use parlour_core::engine::{Seed, Settings, to_json};
use parlour_core::library::backup::{export, merge};
use parlour_core::library::{HistoryEntry, Ruleset};
use parlour_core::records::{keys, overlay, record};
use parlour_core::text;

use super::*;

/// A device with a finished game, an unfinished one, a pack, a ruleset and its secrets.
fn well_used() -> Party {
    let mut party = playing(2, "bids");
    party.finish_bids();
    let history = HistoryEntry { ended_ms: 5, finished: party.devices[0].history[0].clone() }.put();
    party.must(0, Command::Restart);
    party.bid(1, 7);
    let ruleset = Ruleset::new(GameId::new("bids"), "Long", Settings::default().with("rounds", "9")).unwrap();
    overlay(&mut party.disk, "", &[history, keys::put_pack(&packs::pack(3)), vec![ruleset.put()]].concat());
    party.disk.insert(keys::SECRET.into(), record(&Seed([7; 16])));
    party.disk.insert(keys::tickets("visit"), record(&"a ticket"));
    party
}

#[test]
fn a_backup_brings_back_everything_but_keys_and_tokens() {
    let party = well_used();
    let (file, left_out) = export(GAMES.cards, party.disk.clone());
    let token = party.devices[1].identity.secret.derive(Seed::from_number(1).derive("room").0);
    assert!(party.disk.values().any(|value| value.contains(&to_json(&token))));
    assert!([to_json(&token), to_json(&Seed([7; 16])), "a ticket".into()].iter().all(|secret| !file.contains(secret)));

    let merged = merge(GAMES.cards, file.as_bytes(), |_| false).unwrap();
    assert_eq!((left_out, merged.games, merged.unfinished, merged.packs, merged.rulesets), (0, 1, 1, 1, 1));
    let mut restored = lobby(1);
    restored.disk = BTreeMap::new();
    overlay(&mut restored.disk, "", &merged.writes);
    let lost: Vec<_> = party.disk.keys().filter(|key| !restored.disk.contains_key(*key)).collect();
    assert_eq!(lost, [keys::SECRET, &keys::tickets("visit")]);
    assert_eq!(merge(GAMES.cards, file.as_bytes(), |key| restored.disk.contains_key(key)).unwrap().writes, []);
    restored.restart_host().unwrap();
    assert_eq!(restored.bids(0).done, [false, true]);
}

#[test]
fn a_backup_holds_neither_the_rooms_secret_nor_its_chat() {
    let mut party = well_used();
    party.must(1, Command::Chat { text: "between ourselves".into(), team_only: false });
    let secrets = [to_json(&Seed::from_number(1)), "between ourselves".to_owned()];
    assert!(secrets.iter().all(|secret| party.disk.values().any(|value| value.contains(secret))));
    let (file, _) = export(GAMES.cards, party.disk);
    assert!(secrets.iter().all(|secret| !file.contains(secret)) && !file.contains("\\\"secret\\\""));
}

#[test]
fn a_backup_made_in_mid_game_does_not_bring_back_what_has_since_been_finished() {
    let mut party = playing(2, "bids");
    let (file, _) = export(GAMES.cards, party.disk.clone());
    party.finish_bids();
    let kept = keys::history(&party.devices[0].history[0].id);
    assert_eq!(merge(GAMES.cards, file.as_bytes(), |key| key == kept).unwrap().writes, []);
    assert_eq!(merge(GAMES.cards, file.as_bytes(), |_| false).unwrap().unfinished, 1);
}

#[test]
fn a_damaged_or_newer_backup_is_refused_whole() {
    let (file, _) = export(GAMES.cards, well_used().disk);
    let cases = [
        (file[..file.len() / 2].to_owned(), text::BACKUP_DAMAGED),
        (file.replace("Long", "Lung"), text::BACKUP_DAMAGED),
        (file.replace("\"parlour_backup\":2", "\"parlour_backup\":3"), text::BACKUP_NEWER),
        ("[\"apple\"]".to_owned(), text::BACKUP_FOREIGN),
    ];
    for (text, reason) in cases {
        assert_eq!(merge(GAMES.cards, text.as_bytes(), |_| false), Err(reason.into()));
    }
}

#[test]
fn one_damaged_record_does_not_spoil_an_export() {
    let mut disk = well_used().disk;
    disk.insert(keys::history("torn"), "{\"format\":1,\"rec".into());
    let (file, left_out) = export(GAMES.cards, disk);
    assert_eq!((left_out, merge(GAMES.cards, file.as_bytes(), |_| false).unwrap().games), (1, 1));
}
