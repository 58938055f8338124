//! Handing the room to another device.

use parlour_core::engine::Origin;
use parlour_core::records::keys;
use parlour_core::room::{GuestInput, StoredRoom};
use parlour_core::session::Input;
use parlour_core::sim::Gathering;
use parlour_core::text;

use super::sessions::{HOST, command, id_of, members, stores_under, with_guests};
use super::welcome::returns_by_one_scan;
use super::*;

const HEIR: usize = 1;

fn bids() -> GameId {
    GameId::new("bids")
}

fn mid_game(guests: usize) -> Gathering {
    let mut gathering = with_guests(guests);
    for step in [Command::Pick { game: bids() }, Command::Proceed] {
        command(&mut gathering, HOST, step);
    }
    gathering.advance(2500);
    gathering
}

fn bid(gathering: &mut Gathering, device: usize, bid: u8) {
    let play = Command::Play { seat: Some(Seat(device as u8)), action: to_wire(&bid) };
    gathering.tell(device, Input::Guest(GuestInput::Command(play)));
}

fn begin(gathering: &mut Gathering, from: usize, to: usize) {
    let heir = id_of(gathering, to);
    gathering.tell(from, Input::Guest(GuestInput::Command(Command::HandOver(heir))));
}

fn bids_seen_by(gathering: &Gathering, device: usize) -> BidsView {
    from_wire(gathering.seen(device).view.unwrap().game.as_ref().unwrap().view.as_ref().unwrap()).unwrap()
}

#[test]
fn the_match_and_the_chat_go_on_and_every_screen_shows_what_it_showed() {
    let mut gathering = mid_game(3);
    bid(&mut gathering, HOST, 4);
    command(&mut gathering, 2, Command::Chat { text: "hello".into(), team_only: false });
    let before: Vec<_> = (0..4).map(|device| gathering.seen(device).view.unwrap()).collect();
    begin(&mut gathering, HOST, HEIR);
    for _ in 0..60 {
        gathering.advance(50);
        let sees_all = |device| gathering.seen(device).view.unwrap().members.iter().all(|member| member.connected);
        assert!((0..4).all(|device| gathering.is_linked(device) && sees_all(device)));
    }

    assert_eq!(gathering.host(), Some(HEIR));
    for (device, before) in before.iter().enumerate() {
        let mut expected = RoomView { host: id_of(&gathering, HEIR), ..(**before).clone() };
        expected.game.as_mut().unwrap().has_controls = device == HEIR;
        assert_eq!(*gathering.seen(device).view.unwrap(), expected);
    }
    assert!(!stores_under(&gathering, HOST, keys::ROOMS) && !stores_under(&gathering, HEIR, keys::VISIT));
}

#[test]
fn a_move_made_at_any_moment_of_it_lands_once() {
    for (delay_ms, device) in
        (0..1800).step_by(100).flat_map(|delay_ms| [HOST, HEIR, 2].map(|device| (delay_ms, device)))
    {
        let mut gathering = mid_game(2);
        begin(&mut gathering, HOST, HEIR);
        gathering.advance(delay_ms);
        bid(&mut gathering, device, 7);
        gathering.advance(3000);
        assert!(bids_seen_by(&gathering, HEIR).done[device], "device {device} at {delay_ms} ms");
        assert!(gathering.phones[device].notices.is_empty());
    }
}

#[test]
fn afterwards_anybody_can_reload_or_leave_and_the_room_can_be_handed_back() {
    let mut gathering = mid_game(2);
    begin(&mut gathering, HOST, HEIR);
    gathering.advance(8000);
    for device in [HOST, HEIR, 2] {
        gathering.reload(device).unwrap();
        gathering.advance(3000);
        assert!((0..3).all(|device| gathering.is_linked(device)), "after device {device} reloaded");
    }
    begin(&mut gathering, HEIR, HOST);
    gathering.advance(3000);
    gathering.tell(HEIR, Input::Leave);
    gathering.advance(1000);
    assert_eq!((gathering.host(), members(&gathering)), (Some(HOST), 2));
}

#[test]
fn it_needs_no_edited_credentials() {
    let mut gathering = mid_game(2);
    gathering.network.wiring.iter_mut().for_each(|wiring| wiring.refuses_edited_credentials = true);
    begin(&mut gathering, HOST, HEIR);
    gathering.advance(3000);
    assert_eq!(gathering.host(), Some(HEIR));
    assert!((0..3).all(|device| gathering.is_linked(device)));
}

#[test]
fn an_heir_that_falls_asleep_at_any_moment_leaves_one_room_with_everybody_in_it() {
    for delay_ms in (0..1500).step_by(100) {
        let mut gathering = with_guests(2);
        begin(&mut gathering, HOST, HEIR);
        gathering.advance(delay_ms);
        gathering.phones[HEIR].frozen = true;
        command(&mut gathering, 2, Command::Chat { text: "hello".into(), team_only: false });
        gathering.advance(30_000);
        gathering.phones[HEIR].frozen = false;
        gathering.advance(15_000);

        let hosts = (0..3).filter(|device| gathering.seen(*device).is_hosting).count();
        assert_eq!(hosts, 1, "at {delay_ms} ms");
        for view in (0..3).map(|device| gathering.seen(device).view.unwrap()) {
            assert!(view.chat.len() == 1 && view.members.iter().all(|member| member.connected), "at {delay_ms} ms");
        }
        let was_told = gathering.phones[HOST].notices.iter().any(|notice| notice.is(text::HANDOVER_FAILED));
        assert_eq!(was_told, gathering.host() == Some(HOST), "at {delay_ms} ms");
    }
}

#[test]
fn a_cut_at_any_moment_of_it_keeps_the_guests_together_and_costs_at_most_one_scan() {
    for (delay_ms, device) in (0..1500).step_by(50).flat_map(|delay_ms| [(delay_ms, HOST), (delay_ms, HEIR)]) {
        let mut gathering = with_guests(2);
        begin(&mut gathering, HOST, HEIR);
        gathering.advance(delay_ms);
        gathering.network.wiring[device].cut = true;
        gathering.advance(30_000);
        gathering.network.wiring[device].cut = false;
        gathering.advance(20_000);

        let mut hosts: Vec<usize> = (0..3).filter(|device| gathering.seen(*device).is_hosting).collect();
        // If the heir's very last word is lost, neither can know it, and one is left with an empty room.
        if hosts.len() == 2 {
            let followed = gathering.seen(2).view.unwrap().host;
            let abandoned = hosts.iter().position(|host| id_of(&gathering, *host) != followed).unwrap();
            gathering.start_afresh(hosts.remove(abandoned), false);
        }
        assert_eq!(hosts.len(), 1, "device {device} at {delay_ms} ms");
        for guest in 0..3 {
            let is_in = gathering.is_linked(guest) || returns_by_one_scan(&mut gathering, guest, hosts[0]);
            assert!(is_in, "device {guest}, with device {device} cut at {delay_ms} ms");
        }
    }
}

#[test]
fn a_member_who_is_away_meanwhile_needs_one_scan() {
    let mut gathering = with_guests(2);
    let seat = id_of(&gathering, 2);
    gathering.network.wiring[2].cut = true;
    begin(&mut gathering, HOST, HEIR);
    gathering.advance(15_000);
    gathering.network.wiring[2].cut = false;
    assert!(returns_by_one_scan(&mut gathering, 2, HEIR));
    assert_eq!(id_of(&gathering, 2), seat);
}

#[test]
fn the_heir_is_not_shown_a_chosen_seed_and_the_old_host_cannot_foresee_later_games() {
    let mut gathering = with_guests(1);
    command(&mut gathering, HOST, Command::Seed { game: bids(), origin: Some(Origin::new("SECRET".into(), 1)) });
    let secret_on = |gathering: &Gathering, device| {
        let room = gathering.stored_under(device, keys::ROOMS).into_values().next().unwrap();
        assert!(StoredRoom::read(&room).is_ok());
        serde_json::from_str::<serde_json::Value>(&room).unwrap()["record"]["room"]["secret"].to_string()
    };
    let old_secret = secret_on(&gathering, HOST);
    begin(&mut gathering, HOST, HEIR);
    gathering.advance(3000);
    let choice = gathering.seen(HEIR).view.unwrap().choice(bids()).unwrap().clone();
    assert_eq!((choice.is_seeded, choice.origin), (true, None));
    assert_ne!(secret_on(&gathering, HEIR), old_secret);
}
