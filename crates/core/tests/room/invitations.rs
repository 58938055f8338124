//! One invitation for all, and the replies to it.

use parlour_core::pairing::Address;
use parlour_core::room::{GuestInput, RoomOptions};
use parlour_core::session::Input;
use parlour_core::sim::Gathering;
use parlour_core::text;

use super::sessions::{HOST, command, members, with_guests};
use super::*;

fn replies_to(gathering: &mut Gathering, invitation: &str, friends: usize) -> Vec<String> {
    let reply = |_| {
        let friend = gathering.add_guest();
        gathering.reply_of(friend, invitation).unwrap()
    };
    (0..friends).map(reply).collect()
}

#[test]
fn eight_friends_answer_one_code_and_any_member_takes_their_replies_in_any_order() {
    let mut gathering = with_guests(1);
    let invitation = gathering.invitation_of(HOST).unwrap();
    assert_eq!(gathering.invitation_of(1).as_ref(), Some(&invitation));
    for (number, reply) in replies_to(&mut gathering, &invitation, 8).into_iter().enumerate().rev() {
        gathering.tell(number % 2, Input::ReadReply(reply));
    }
    gathering.advance(2000);

    assert_eq!(members(&gathering), 10);
    for member in [HOST, 1] {
        let inviting = gathering.seen(member).inviting;
        assert_eq!((inviting.connecting, inviting.problem), (false, None));
        assert_eq!(gathering.invitation_of(member).as_ref(), Some(&invitation));
    }
}

#[test]
fn a_browser_that_refuses_edits_gives_each_friend_an_invitation() {
    let mut gathering = with_guests(0);
    gathering.network.wiring[HOST].refuses_edited_credentials = true;
    let invitation = gathering.invitation_of(HOST).unwrap();
    let replies = replies_to(&mut gathering, &invitation, 2);
    gathering.read_reply(HOST, &replies[0]);
    let inviting = gathering.seen(HOST).inviting;
    assert!(inviting.one_at_a_time && inviting.problem.is_none());
    assert!(inviting.code.is_some_and(|next| next != invitation));

    gathering.read_reply(HOST, &replies[1]);
    assert_eq!(gathering.seen(HOST).inviting.problem, Some(text::PAIRING_USED.into()));
    gathering.scan(2, HOST);
    assert_eq!(members(&gathering), 3);
}

#[test]
fn a_friend_behind_a_firewall_gets_in_by_the_port_that_it_knocks_at() {
    let mut gathering = with_guests(0);
    let invitation = gathering.invitation_of(HOST).unwrap();
    let replies = replies_to(&mut gathering, &invitation, 2);
    gathering.network.wiring[1].has_firewall = true;
    gathering.read_reply(HOST, &replies[0]);
    gathering.advance(5000);
    gathering.read_reply(HOST, &replies[1]);
    assert_eq!(members(&gathering), 3);
}

#[test]
fn a_reply_that_is_sent_from_a_chat_app_waits_for_its_frozen_page() {
    let mut gathering = with_guests(0);
    let invitation = gathering.invitation_of(HOST).unwrap();
    let replies = replies_to(&mut gathering, &invitation, 1);
    gathering.phones[1].frozen = true;
    gathering.read_reply(HOST, &replies[0]);
    gathering.advance(60_000);
    assert_eq!(gathering.seen(HOST).inviting.problem, None);
    gathering.phones[1].frozen = false;
    gathering.advance(1000);
    assert!(gathering.is_linked(1));
}

#[test]
fn a_reply_that_did_not_get_through_can_be_read_again() {
    let mut gathering = with_guests(0);
    let invitation = gathering.invitation_of(HOST).unwrap();
    let replies = replies_to(&mut gathering, &invitation, 1);
    gathering.network.wiring[1].cut = true;
    gathering.read_reply(HOST, &replies[0]);
    gathering.advance(13_000);
    gathering.network.wiring[1].cut = false;
    gathering.read_reply(HOST, &replies[0]);
    assert!(gathering.is_linked(1));
}

#[test]
fn the_code_follows_a_change_of_address() {
    let mut gathering = with_guests(0);
    let before = gathering.invitation_of(HOST);
    gathering.move_to(HOST, Address::V4([10, 0, 0, 7]));
    assert_ne!(gathering.invitation_of(HOST), before);
}

#[test]
fn a_doubtful_address_gets_its_advice_at_once_and_only_on_its_own_device() {
    let cases = [
        (Address::Mdns([7; 16]), Some(text::PAIRING_HIDDEN)),
        (Address::V4([192, 0, 0, 2]), Some(text::PAIRING_MOBILE)),
        (Address::V4([100, 127, 3, 4]), Some(text::PAIRING_MOBILE)),
        (Address::V4([100, 128, 3, 4]), None),
        (Address::V4([172, 20, 10, 2]), None),
    ];
    for ((address, advice), device) in cases.into_iter().flat_map(|case| [(case, HOST), (case, 1)]) {
        let mut gathering = with_guests(0);
        gathering.add_guest();
        gathering.move_to(device, address);
        let invitation = gathering.invitation_of(HOST).unwrap();
        gathering.reply_of(1, &invitation);
        let shown = [gathering.seen(HOST).inviting.advice, gathering.seen(1).joining.advice];
        assert_eq!([shown[device], shown[1 - device]], [advice, None], "{address}");
    }
}

#[test]
fn a_name_and_a_face_count_whether_they_are_chosen_before_or_after_the_reply_is_read() {
    let mut gathering = with_guests(0);
    let invitation = gathering.invitation_of(HOST).unwrap();
    let replies = replies_to(&mut gathering, &invitation, 1);
    let shown_after = |gathering: &mut Gathering, name: &str, face| {
        gathering.tell(1, Input::Guest(GuestInput::Introduce { name: name.to_owned(), face }));
        gathering.read_reply(HOST, &replies[0]);
        let owner = gathering.seen(HOST).view.unwrap().members[1].owner.clone();
        format!("{} {}", owner.face, owner.name)
    };
    assert_eq!(shown_after(&mut gathering, "Sa", 1), "1 Sa");
    assert_eq!(shown_after(&mut gathering, "Sam", 200), "0 Sam");
}

#[test]
fn a_reply_that_the_camera_reads_twice_is_no_problem() {
    let mut gathering = with_guests(0);
    let friend = gathering.add_guest();
    let invitation = gathering.invitation_of(HOST).unwrap();
    let reply = gathering.reply_of(friend, &invitation).unwrap();
    gathering.tell(HOST, Input::ReadReply(reply.clone()));
    gathering.read_reply(HOST, &reply);
    assert!(gathering.is_linked(friend));
    assert_eq!(gathering.seen(HOST).inviting.problem, None);
}

#[test]
fn devices_that_cannot_reach_each_other_both_say_so() {
    let mut gathering = with_guests(0);
    let friend = gathering.add_guest();
    gathering.network.wiring[friend].cut = true;
    gathering.scan(friend, HOST);
    gathering.advance(13_000);
    assert_eq!(gathering.seen(HOST).inviting.problem, Some(text::PAIRING_UNREACHABLE.into()));
    assert_eq!(gathering.seen(friend).joining.problem, Some(text::PAIRING_UNHEARD.into()));
}

#[test]
fn a_locked_room_says_why_it_turns_a_friend_away() {
    let mut gathering = with_guests(0);
    command(&mut gathering, HOST, Command::SetOptions(RoomOptions { locked: true, ..RoomOptions::default() }));
    let friend = gathering.add_guest();
    gathering.scan(friend, HOST);
    assert_eq!(gathering.seen(friend).joining.problem, Some(text::PAIRING_LOCKED.into()));
    assert_eq!(gathering.seen(HOST).inviting.problem, Some(text::PAIRING_TURNED_AWAY.into()));
}
