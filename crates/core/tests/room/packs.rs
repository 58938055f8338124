use parlour_core::engine::{Entry, Language, PackChoice, Refusal};
use parlour_core::packs::{Pack, count_usable};
use parlour_core::records::{keys, overlay};
use parlour_core::text;
use parlour_games::undercover::rules::{Action, Station};

use super::undercover::view;
use super::*;

pub fn pack(count: usize) -> Pack {
    let entries = (0..count).map(|number| Entry::new(0, &format!("own{number}"))).collect();
    Pack::new(GAMES.cards.kind("words").unwrap(), Language::English, "Ours", entries).unwrap()
}

fn choosing(pack: &Pack, built_in: bool) -> Party {
    let mut party = lobby(2);
    overlay(&mut party.disk, "", &keys::put_pack(pack));
    let value = PackChoice { built_in, own: vec![pack.label()], usable: None }.to_text();
    party.must(0, Command::Tune { game: GameId::new("undercover"), key: "packs".into(), value });
    party
}

#[test]
fn a_guest_plays_with_the_hosts_pack_alone_or_mixed() {
    for (built_in, own_words) in [(false, 25..=25), (true, 12..=24)] {
        let mut party = choosing(&pack(30), built_in);
        party.start("undercover");
        undercover::act(&mut party, 0, &Action::TakeStation(Station::Key));
        assert!(own_words.contains(&view(&party, 1).cards.iter().filter(|card| card.word.starts_with("own")).count()));
    }
}

#[test]
fn too_few_entries_is_said_before_the_start() {
    let mut party = choosing(&pack(24), false);
    party.must(0, Command::Pick { game: GameId::new("undercover") });
    let reason = Refusal::new(text::PACKS_TOO_FEW).with(25).with(24);
    assert_eq!(party.seen(1).choice(GameId::new("undercover")).unwrap().obstacle, Some(reason.clone()));
    assert_eq!(party.ask(0, Command::Proceed), Fate::Refused(reason));
}

#[test]
fn a_packs_id_follows_its_entries_and_not_their_order_or_its_name() {
    let mut other = Pack { name: "Theirs".into(), ..pack(30) };
    other.entries.reverse();
    assert_eq!(other.label().id, pack(30).label().id);
    assert_ne!(pack(31).label().id, pack(30).label().id);
}

#[test]
fn any_member_can_send_a_pack_and_any_other_can_keep_it() {
    let mut party = lobby(3);
    let sent = pack(9000);
    let commands = Command::offering(&sent).unwrap();
    assert_eq!(party.ask(1, commands[1].clone()), refused(text::PACKS_SEND_CUT));
    commands.into_iter().for_each(|command| party.must(1, command));
    party.must(2, Command::TakePack(party.seen(2).offer.clone().unwrap().label.id));
    assert_eq!(Pack::from_file(&party.devices[2].packs[0]), Some(Ok(sent)));
    assert_eq!(Command::offering(&pack(50_000)), Err(text::PACKS_SEND_TOO_LARGE.into()));
}

fn words(texts: &[&str]) -> Pack {
    let entries = texts.iter().map(|text| Entry::new(0, text)).collect();
    Pack::new(GAMES.cards.kind("words").unwrap(), Language::English, "Ours", entries).unwrap()
}

/// Seed links hold these numbers, which the first release gave.
#[test]
fn a_pack_keeps_the_fingerprint_and_the_ids_that_links_name() {
    let pack = words(&["apple", "café", "ｗｉｄｅ"]);
    let ids: Vec<u32> = pack.numbered().iter().map(|entry| entry.id).collect();
    assert_eq!((pack.label().id.as_str(), &ids[..]), ("ffba274e6c12", &[2227888717, 3066356269, 3305911717][..]));
}

#[test]
fn accents_make_different_words_and_all_are_dealt() {
    assert_eq!(words(&["bar", "bär", "Bar", "moño", "mono"]).numbered().len(), 4);
}

#[test]
fn an_edited_pack_keeps_its_identity_and_cannot_pass_for_what_it_was() {
    let before = pack(30).label();
    let edited = Pack { name: "Renamed".into(), identity: before.identity().into(), ..pack(31) };
    let after = Pack::from_file(&edited.to_file()).unwrap().unwrap().checked(GAMES.cards).unwrap().label();
    assert_eq!((after.identity(), after.fingerprint()), (before.identity(), pack(31).label().fingerprint()));
    assert_eq!(before.find_in(&[pack(5).label(), after.clone()]), Some(&after));
    let choice = PackChoice { built_in: false, own: vec![after], usable: Some(("words".into(), 9)) };
    assert_eq!(PackChoice::from_text(&choice.to_text()), choice);
}

#[test]
fn enough_counts_only_distinct_entries_that_can_be_dealt() {
    let packs = [pack(15), pack(16)];
    assert_eq!(count_usable(&packs, 25, |_| true), 16);
    assert_eq!(count_usable(&packs, 25, |entry| entry.text.ends_with('1')), 2);
    let own = packs.iter().map(Pack::label).collect();
    let value = PackChoice { built_in: false, own, usable: Some(("words".into(), 16)) }.to_text();
    let mut party = lobby(2);
    party.must(0, Command::Tune { game: GameId::new("undercover"), key: "packs".into(), value });
    party.must(0, Command::Pick { game: GameId::new("undercover") });
    assert_eq!(party.ask(0, Command::Proceed), Fate::Refused(Refusal::new(text::PACKS_TOO_FEW).with(25).with(16)));
}
