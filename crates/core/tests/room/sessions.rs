//! Whole sessions on a pretend network: getting back in.

use parlour_core::pairing::Advice;
use parlour_core::records::keys;
use parlour_core::room::{DeviceId, Dismissal, GuestInput, LinkState};
use parlour_core::session::Input;
use parlour_core::sim::{Gathering, simulate_outages};

use super::*;

pub const HOST: usize = 0;

pub fn with_guests(guests: usize) -> Gathering {
    let mut gathering = Gathering::new(GAMES, 1);
    for _ in 0..guests {
        let guest = gathering.add_guest();
        gathering.scan(guest, HOST);
        assert!(gathering.is_linked(guest));
    }
    gathering
}

pub fn command(gathering: &mut Gathering, device: usize, command: Command) {
    gathering.tell(device, Input::Guest(GuestInput::Command(command)));
    gathering.advance(1000);
}

pub fn members(gathering: &Gathering) -> usize {
    gathering.seen(gathering.host().unwrap()).view.unwrap().members.len()
}

pub fn id_of(gathering: &Gathering, device: usize) -> DeviceId {
    gathering.seen(device).view.unwrap().me
}

pub fn stores_under(gathering: &Gathering, device: usize, prefix: &str) -> bool {
    gathering.phones[device].disk.keys().any(|key| key.starts_with(prefix))
}

#[test]
fn everybody_gets_back_after_any_outage() {
    let scans: Vec<usize> =
        (1..=40).map(|seed| simulate_outages(GAMES, seed).map_err(|why| (seed, why)).unwrap()).collect();
    assert!(scans.contains(&0) && scans.iter().any(|scans| *scans > 0), "{scans:?}");
}

#[test]
fn when_both_ends_reload_a_scan_is_advised_and_gives_the_same_seat() {
    let mut gathering = with_guests(1);
    let seat = id_of(&gathering, 1);
    gathering.reload(HOST).unwrap();
    gathering.reload(1).unwrap();
    gathering.advance(13_000);
    assert_eq!(gathering.seen(1).advice, Some(Advice::Scan));
    gathering.scan(1, HOST);
    assert_eq!(id_of(&gathering, 1), seat);
    assert_eq!(members(&gathering), 2);
}

#[test]
fn a_browser_that_cannot_dial_is_dialled_by_the_host() {
    let mut gathering = with_guests(1);
    gathering.network.wiring[1].refuses_edited_credentials = true;
    gathering.reload(HOST).unwrap();
    gathering.advance(5000);
    assert!(gathering.is_linked(1));

    gathering.reload(1).unwrap();
    gathering.advance(500);
    assert_eq!(gathering.seen(1).advice, Some(Advice::Scan));
}

#[test]
fn a_guest_that_leaves_or_is_removed_keeps_no_way_back() {
    let mut gathering = with_guests(2);
    assert!(stores_under(&gathering, 1, keys::VISIT) && stores_under(&gathering, HOST, "tickets/"));
    gathering.tell(1, Input::Leave);
    let kick = Command::Kick(id_of(&gathering, 2));
    command(&mut gathering, HOST, kick);
    gathering.advance(20_000);

    assert_eq!(members(&gathering), 1);
    assert!(!stores_under(&gathering, HOST, "tickets/"));
    for guest in [1, 2] {
        assert_eq!(gathering.phones[guest].disk.len(), 0);
        assert_eq!(gathering.network.connections_of(guest), 0);
    }
}

#[test]
fn a_closed_room_stays_closed_for_a_guest_that_reloads() {
    let mut gathering = with_guests(1);
    gathering.tell(HOST, Input::Leave);
    gathering.advance(1000);
    gathering.reload(1).unwrap();
    gathering.advance(1000);
    assert_eq!(gathering.seen(1).link, LinkState::Dismissed(Dismissal::Closed));
    assert!(!stores_under(&gathering, HOST, keys::ROOMS));
}

fn wake(gathering: &mut Gathering, device: usize) {
    gathering.phones[device].frozen = false;
    gathering.tell(device, Input::Woke);
}

#[test]
fn no_number_of_reloads_uses_up_the_way_back_to_a_sleeping_device() {
    for (sleeper, restless) in [(HOST, 1), (1, HOST)] {
        let mut gathering = with_guests(1);
        gathering.phones[sleeper].frozen = true;
        for _ in 0..5 {
            gathering.reload(restless).unwrap();
            gathering.advance(20_000);
        }
        wake(&mut gathering, sleeper);
        gathering.advance(8000);
        assert!(gathering.is_linked(1), "after device {restless} reloaded");
    }
}

#[test]
fn a_host_whose_sockets_were_reset_can_be_dialled_again() {
    for sleep_ms in [0, 20_000] {
        let mut gathering = with_guests(1);
        gathering.phones[HOST].frozen = true;
        gathering.advance(sleep_ms);
        gathering.network.reset_sockets(HOST);
        wake(&mut gathering, HOST);
        gathering.advance(12_000);
        gathering.reload(1).unwrap();
        gathering.advance(2000);
        assert!(gathering.is_linked(1), "after {sleep_ms} ms asleep");
    }
}

#[test]
fn a_guest_that_leaves_while_the_host_sleeps_is_not_waited_for() {
    let mut gathering = with_guests(1);
    gathering.phones[HOST].frozen = true;
    gathering.reload(1).unwrap();
    gathering.advance(3000);
    gathering.tell(1, Input::Leave);
    gathering.advance(1000);
    wake(&mut gathering, HOST);
    gathering.advance(1000);
    assert_eq!(members(&gathering), 1);
}

#[test]
fn fifteen_guests_who_go_home_are_not_dialled_for_ever() {
    let mut gathering = with_guests(15);
    for guest in 1..=15 {
        gathering.phones[guest].frozen = true;
        gathering.network.close_all(guest);
    }
    let before = gathering.network.opened;
    gathering.advance(7 * 60_000);
    let after_seven_minutes = gathering.network.opened;
    assert!(after_seven_minutes - before < 200, "{}", after_seven_minutes - before);
    gathering.tell(HOST, Input::Woke);
    gathering.advance(5 * 60_000);
    assert_eq!(gathering.network.opened, after_seven_minutes);
}
