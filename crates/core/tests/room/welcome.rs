//! Known devices, which one scan lets in.

use parlour_core::pairing::{Address, MAX_KNOWN, PairingCode, Welcome};
use parlour_core::records::keys;
use parlour_core::room::RoomOptions;
use parlour_core::session::Input;
use parlour_core::sim::Gathering;
use parlour_core::text;

use super::sessions::{HOST, command, id_of, members, with_guests};
use super::*;

/// Scans and shows nobody anything. Says whether that was enough.
pub fn returns_by_one_scan(gathering: &mut Gathering, device: usize, member: usize) -> bool {
    gathering.invitation_of(member);
    gathering.advance(2000);
    let invitation = gathering.seen(member).inviting.code.unwrap();
    gathering.reply_of(device, &invitation).is_none() && gathering.is_linked(device)
}

fn next_week(gathering: &mut Gathering) {
    for device in 0..gathering.phones.len() {
        gathering.start_afresh(device, device == HOST);
    }
}

#[test]
fn after_all_have_reloaded_on_new_addresses_one_code_returns_every_seat_at_once() {
    let mut gathering = with_guests(8);
    let seats: Vec<_> = (1..=8).map(|guest| id_of(&gathering, guest)).collect();
    for device in 0..=8 {
        gathering.move_to(device, Address::V4([10, 0, 0, 50 + device as u8]));
    }
    (0..=8).for_each(|device| gathering.reload(device).unwrap());
    let invitation = gathering.invitation_of(HOST).unwrap();
    (1..=8).for_each(|guest| gathering.tell(guest, Input::ReadInvitation(invitation.clone())));
    gathering.advance(1500);
    assert_eq!((1..=8).map(|guest| id_of(&gathering, guest)).collect::<Vec<_>>(), seats);
    assert_eq!(gathering.invitation_of(HOST), Some(invitation));
}

#[test]
fn next_week_one_code_serves_the_known_and_the_new() {
    let mut gathering = with_guests(2);
    next_week(&mut gathering);
    let newcomer = gathering.add_guest();
    let invitation = gathering.invitation_of(HOST).unwrap();
    let reply = gathering.reply_of(newcomer, &invitation).unwrap();
    assert_eq!([1, 2].map(|guest| gathering.reply_of(guest, &invitation)), [None, None]);
    gathering.read_reply(HOST, &reply);
    assert_eq!(members(&gathering), 4);
}

#[test]
fn a_device_that_first_came_tonight_needs_no_reply_the_second_time() {
    let mut gathering = with_guests(1);
    for _ in 0..2 {
        gathering.tell(1, Input::Leave);
        gathering.advance(1000);
        gathering.start_afresh(1, false);
        assert!(returns_by_one_scan(&mut gathering, 1, HOST));
    }
}

#[test]
fn only_the_latest_are_remembered_and_each_finds_its_own_way_in() {
    let mut gathering = with_guests(0);
    for _ in 0..=MAX_KNOWN {
        let guest = gathering.add_guest();
        gathering.scan(guest, HOST);
        gathering.tell(guest, Input::Leave);
    }
    gathering.advance(1000);
    assert_eq!(gathering.stored_under(HOST, keys::KNOWN).len(), MAX_KNOWN);
    next_week(&mut gathering);
    let code = PairingCode::from_text(&gathering.invitation_of(HOST).unwrap()).unwrap();
    let mut ports: Vec<u16> =
        (2..=25).map(|guest| code.ticket_for(&[guest; 32]).unwrap().offer.addresses[0].1).collect();
    ports.sort_unstable();
    ports.dedup();
    assert_eq!((ports.len(), code.welcomes.len()), (MAX_KNOWN, MAX_KNOWN));
    assert!(!returns_by_one_scan(&mut gathering, 1, HOST));
}

#[test]
fn a_stranger_who_knocks_at_a_known_devices_port_gets_no_seat_and_does_not_spend_it() {
    let mut gathering = with_guests(1);
    next_week(&mut gathering);
    let stranger = gathering.add_guest();
    let invitation = gathering.invitation_of(HOST).unwrap();
    let mut forged = PairingCode::from_text(&invitation).unwrap();
    forged.welcomes[0].tag = Welcome::tag_of(forged.invitation, &[stranger as u8; 32]);
    gathering.reply_of(stranger, &forged.to_text());
    gathering.advance(2000);
    assert!(members(&gathering) == 1 && gathering.seen(stranger).joining.reply.is_some());
    assert_eq!(gathering.reply_of(1, &invitation), None);
    assert!(gathering.is_linked(1));
}

#[test]
fn a_locked_room_stays_shut_to_a_known_device() {
    let mut gathering = with_guests(1);
    next_week(&mut gathering);
    command(&mut gathering, HOST, Command::SetOptions(RoomOptions { locked: true, ..RoomOptions::default() }));
    assert!(!returns_by_one_scan(&mut gathering, 1, HOST));
    assert_eq!(gathering.seen(1).joining.problem, Some(text::PAIRING_LOCKED.into()));

    command(&mut gathering, HOST, Command::SetOptions(RoomOptions::default()));
    assert!(returns_by_one_scan(&mut gathering, 1, HOST));
}

#[test]
fn a_removed_or_forgotten_device_is_a_stranger_even_to_a_code_that_named_it() {
    let mut gathering = with_guests(3);
    let kick = Command::Kick(id_of(&gathering, 1));
    command(&mut gathering, HOST, kick);
    next_week(&mut gathering);
    let invitation = gathering.invitation_of(HOST).unwrap();
    let known = gathering.seen(HOST).known;
    assert_eq!(known.iter().map(|device| device.name.as_str()).collect::<Vec<_>>(), ["Phone 2", "Phone 3"]);
    gathering.tell(HOST, Input::Forget(known[0].fingerprint));
    for guest in 1..=3 {
        gathering.reply_of(guest, &invitation);
    }
    assert_eq!([1, 2, 3].map(|guest| gathering.is_linked(guest)), [false, false, true]);
    assert_eq!(gathering.stored_under(HOST, keys::KNOWN).len(), 1);
}

#[test]
fn a_known_device_that_refuses_edits_shows_a_reply_with_no_error() {
    let mut gathering = with_guests(1);
    next_week(&mut gathering);
    gathering.network.wiring[1].refuses_edited_credentials = true;
    let invitation = gathering.invitation_of(HOST).unwrap();
    let reply = gathering.reply_of(1, &invitation).unwrap();
    assert_eq!(gathering.seen(1).joining.problem, None);
    gathering.read_reply(HOST, &reply);
    assert!(gathering.is_linked(1));
}
