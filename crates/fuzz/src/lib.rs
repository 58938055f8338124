//! Each door for outside bytes, as a function that a fuzzer can call. None may panic.
//!
//! A fuzzer cannot guess a checksum, so each also wraps its input in a right one.

use std::collections::BTreeMap;

use parlour_cards::REGISTRY;
use parlour_core::engine::sealed::seal;
use parlour_core::engine::{from_json, from_wire, to_wire};
use parlour_core::library::{Address, GameLink, Route, Today, backup, table};
use parlour_core::packs::Pack;
use parlour_core::pairing::{PairingCode, Reassembler, Side, Signal};
use parlour_core::room::wire::{ToGuest, ToHost};
use parlour_core::room::{Command, GuestInput, Role, RoomView, patch};
use parlour_core::session::Parcel;
use parlour_core::sim::{Party, made_up_pools};
use parlour_games::GAMES;
use parlour_games::rack_five::rules::{Ruleset, challenge};
use parlour_games::undercover::rules::KeyCard;
use parlour_games::wiki_race::rules::pack::Reader;

type Parser = (&'static str, fn(&[u8]));

pub const PARSERS: [Parser; 6] =
    [("codes", codes), ("wire", wire), ("room", room), ("links", links), ("packs", packs), ("backups", backups)];

fn codes(bytes: &[u8]) {
    for text in [String::from_utf8_lossy(bytes).into_owned(), seal("PRL-", bytes), seal("PRLKEY-", bytes)] {
        drop(KeyCard::from_text(&text));
        if let Ok(code) = PairingCode::from_text(&text) {
            code.description.to_sdp(Side::Offer);
            assert_eq!(PairingCode::from_text(&code.to_text()), Ok(code));
        }
    }
}

/// The decoders alone, which is far quicker than a room.
fn wire(bytes: &[u8]) {
    let mut pieces = Reassembler::new(64);
    bytes.split(|byte| *byte == 0xFE).for_each(|piece| drop(pieces.push(piece)));
    drop((Signal::read(bytes), from_wire::<RoomView>(bytes), from_wire::<Parcel>(bytes)));
    if let Some(message) = ToHost::read(bytes) {
        assert_eq!(ToHost::read(&to_wire(&message)), Some(message));
    }
    if let Some(message) = ToGuest::read(bytes) {
        assert_eq!(ToGuest::read(&to_wire(&message)), Some(message));
    }
    let (old, new) = bytes.split_at(bytes.len() / 2);
    drop(patch::apply(old, new));
    assert_eq!(patch::apply(old, &patch::diff(old, new)).as_deref(), Some(new));
}

/// The first byte picks a game. The rest is messages, cut at 0xFE, for its host and a guest, and as actions.
fn room(bytes: &[u8]) {
    let Some((game, messages)) = bytes.split_first() else { return };
    let game = REGISTRY.0[usize::from(*game) % REGISTRY.0.len()].id;
    let mut party = Party::new(GAMES, made_up_pools(), 1, false);
    (0..3).for_each(|_| _ = party.join("Guest", Role::Player));
    for command in [Command::Pick { game }, Command::Proceed] {
        party.ask(0, command);
    }
    for _ in 0..3 {
        party.now_ms += 2000;
        party.advance(1);
    }
    for (number, message) in messages.split(|byte| *byte == 0xFE).take(24).enumerate() {
        let device = number % 4;
        let seat = party.view(device).and_then(|view| view.game.as_ref()?.my_seats.first().copied());
        match (message.split_first(), party.devices[3].guest.link()) {
            (Some((0, rest)), _) => party.inject(device.max(1), rest.to_vec()),
            (Some((1, rest)), Some(link)) => party.tell_guest(3, GuestInput::Received(link, rest.to_vec())),
            (Some((_, rest)), _) => party.send(device, Command::Play { seat, action: rest.to_vec() }),
            (None, _) => party.send(0, Command::Skip),
        }
        party.deliver();
    }
}

fn links(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    drop(Route::parse(REGISTRY, Address::find_in(&text).unwrap_or(&text)));
    drop(Today::read(&text).map(|today| today.legs(REGISTRY)));
    let sealed = |key, marker| format!("play=rack-five&seed=RF-7K4M2&beat=0&{key}={}", seal(marker, bytes));
    let tabled = format!("play=rhyme-time&seed=ABC#table={}", table::encode(bytes));
    for address in [text.into_owned(), sealed("run", "R-"), sealed("deal", "D-"), tabled] {
        if let [sender, others @ ..] = &table::read_table(&address).unwrap_or_default()[..] {
            let sent = table::with_table("daily=20261231", sender, others);
            assert!(sent.len() <= table::LINK_CHARS);
            assert_eq!(table::read_table(&sent).map(|again| again.len()), Ok(others.len() + 1));
        }
        let Ok(link) = GameLink::read(REGISTRY, &address) else { continue };
        if let Some(origin) = link.origin.as_ref().filter(|_| &*link.game == "rack-five") {
            drop(challenge::read(&Ruleset::read(&link.settings, &origin.code), origin, None));
        }
        let again = REGISTRY.find(link.game).map(|game| GameLink::read(REGISTRY, &link.write(game)));
        assert_eq!(again.and_then(Result::ok).map(|again| again.origin), Some(link.origin));
    }
}

fn packs(bytes: &[u8]) {
    let mut reader = Reader::default();
    drop(reader.feed(bytes).and_then(|_| reader.finish()));
    if let Some(Ok(pack)) = Pack::from_file(&String::from_utf8_lossy(bytes)) {
        drop(pack.checked(REGISTRY).map(|pack| pack.label()));
    }
}

fn backups(bytes: &[u8]) {
    #[derive(serde::Deserialize)]
    struct File {
        records: BTreeMap<String, String>,
    }
    drop(backup::merge(REGISTRY, bytes, |_| false));
    if let Some(File { records }) = str::from_utf8(bytes).ok().and_then(from_json) {
        drop(backup::merge(REGISTRY, backup::export(REGISTRY, records).0.as_bytes(), |_| false));
    }
}
