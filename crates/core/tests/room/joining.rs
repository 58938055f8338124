use parlour_core::engine::{Phrase, Seed, Viewer};
use parlour_core::room::{DeviceId, Dismissal, GuestInput, HostInput, LinkState, RoomOptions, RoomPlan};
use parlour_core::text;

use super::*;

fn state(party: &Party, device: usize) -> LinkState {
    party.devices[device].guest.state()
}

#[test]
fn sixteen_play_eight_watch_and_the_next_is_told_that_it_is_full() {
    let party = lobby(25);
    let roles: Vec<_> = party.seen(0).members.iter().map(|member| member.role).collect();
    assert_eq!(roles, [[Role::Player; 16].as_slice(), &[Role::Spectator; 8]].concat());
    assert_eq!(state(&party, 24), LinkState::Dismissed(Dismissal::Full));
}

#[test]
fn a_locked_room_lets_only_its_own_back_in() {
    let mut party = lobby(2);
    party.must(0, Command::SetOptions(RoomOptions { locked: true, ..RoomOptions::default() }));
    party.reload(1);
    party.join("Late", Role::Player);
    assert_eq!(
        [1, 2].map(|device| state(&party, device)),
        [LinkState::Linked, LinkState::Dismissed(Dismissal::Locked)]
    );
}

#[test]
fn names_are_cleaned_capped_and_told_apart() {
    let mut party = lobby(1);
    for name in ["Sam", " SAM\n", "sam", &"x".repeat(99), &"x".repeat(99), "\u{200b}"] {
        party.join(name, Role::Player);
    }
    let names: Vec<_> = party.seen(0).members[1..].iter().map(|member| member.owner.name.clone()).collect();
    assert_eq!(names, ["Sam", "SAM 2", "sam 3", &"x".repeat(24), &format!("{} 2", "x".repeat(21)), "?"]);
    let person = party.seen(0).members[1].owner.id;
    assert_eq!(party.ask(2, Command::Rename { person, name: "Mine".into() }), refused(text::REFUSAL_NOT_YOURS));
    let too_long = party.ask(1, Command::Rename { person, name: "y".repeat(25) });
    assert_eq!(too_long, Fate::Refused(Phrase::new(text::REFUSAL_NAME_TOO_LONG).with(24)));
}

#[test]
fn both_ends_notice_a_cut_within_six_seconds_and_recover() {
    let mut party = lobby(2);
    party.devices[1].cut = true;
    party.advance(5500);
    assert_eq!((state(&party, 1), party.seen(0).members[1].connected), (LinkState::Silent, false));
    party.devices[1].cut = false;
    party.advance(100);
    assert_eq!((state(&party, 1), party.seen(1).members[1].connected), (LinkState::Linked, true));
}

#[test]
fn two_links_at_once_leave_one_link_and_one_seat() {
    for seed_delay_ms in [0, 50, 200] {
        let mut party = playing(2, "bids");
        party.restart_host().unwrap();
        party.max_delay_ms = seed_delay_ms;
        party.open_link(1);
        party.open_link(1);
        party.advance(2000);
        assert_eq!((party.links_of(1), state(&party, 1), party.seen(0).members.len()), (1, LinkState::Linked, 2));
    }
}

#[test]
fn a_kicked_device_stays_out_and_its_seat_cannot_be_claimed() {
    let mut party = playing(4, "undercover");
    party.must(0, Command::Kick(party.seen(1).me));
    party.reload(1);
    assert_eq!((state(&party, 1), party.view(1)), (LinkState::Dismissed(Dismissal::Kicked), None));
    let impostor = party.join("Guest 1", Role::Player);
    assert_eq!(party.frame(impostor).my_seats, []);
}

#[test]
fn the_host_can_hand_an_absent_devices_seat_to_another() {
    for game in ["undercover", "bids"] {
        let mut party = playing(4, game);
        let heir = party.join("Emptied", Role::Player);
        let inherit = Command::Inherit { from: party.seen(1).me, to: party.seen(heir).me };
        assert_eq!(party.ask(0, inherit.clone()), refused(text::REFUSAL_STILL_HERE));
        party.devices[1].cut = true;
        party.advance(6000);
        party.must(0, inherit);
        party.reload(heir);
        assert_eq!((party.frame(heir).my_seats, party.seen(0).members.len()), (vec![Seat(1)], 4));
    }
}

#[test]
fn a_guest_that_left_can_reclaim_its_seat() {
    let mut party = playing(4, "undercover");
    party.tell_guest(2, GuestInput::Leave);
    party.deliver();
    assert_eq!(party.seen(0).members.len(), 3);
    party.reload(2);
    assert_eq!(party.frame(2).my_seats, [Seat(2)]);
}

#[test]
fn another_build_plays_the_games_whose_versions_match() {
    for (their_version, to_update) in [(0, "Other"), (u16::MAX, "Host")] {
        let mut party = lobby(1);
        let mut identity = party.identity("Other", Role::Player);
        let (_, version) = &mut identity.hello.games[1];
        *version = their_version;
        party.join_as(identity);
        let obstacle = Phrase::new(text::REFUSAL_NEEDS_UPDATE).with(to_update);
        assert_eq!(
            party.seen(1).games.iter().map(|game| game.obstacle.clone()).collect::<Vec<_>>(),
            [None, Some(obstacle.clone())]
        );
        assert_eq!(party.ask(0, Command::Pick { game: GameId::new("undercover") }), Fate::Refused(obstacle));
        party.start("bids");
        party.finish_bids();
    }
}

#[test]
fn only_another_room_version_refuses_to_pair() {
    let mut party = lobby(1);
    let mut identity = party.identity("Other", Role::Player);
    identity.hello.room_version += 1;
    party.join_as(identity);
    assert_eq!((state(&party, 1), party.seen(0).members.len()), (LinkState::Dismissed(Dismissal::Incompatible), 1));
}

#[test]
fn when_the_host_leaves_a_guest_can_carry_the_standings_on() {
    let mut party = playing(3, "bids");
    party.finish_bids();
    party.tell_host(HostInput::Close);
    party.deliver();
    assert_eq!((state(&party, 2), party.devices[2].history.len()), (LinkState::Dismissed(Dismissal::Closed), 1));
    assert!(party.disk.keys().all(|key| !key.starts_with("room/") && !key.starts_with("log/")));

    let standings = party.seen(2).standings.clone();
    let plan = RoomPlan {
        seed: Seed::from_number(2),
        local: false,
        suggested: None,
        origin: None,
        settings: Vec::new(),
        standings,
    };
    let mut next = Party::from_plan(GAMES, made_up_pools(), plan);
    next.join_as(party.devices[2].identity.clone());
    next.start("bids");
    next.finish_bids();
    let leader = &next.seen(0).standings[0];
    assert_eq!((leader.person.name.as_str(), leader.points, next.seen(0).me), ("Guest 2", 3 + 2, DeviceId::FOUNDER));
}

#[test]
fn a_place_in_a_full_room_is_kept_for_a_player_who_leaves_in_mid_game() {
    let mut party = playing(16, "undercover");
    party.tell_guest(2, GuestInput::Leave);
    party.deliver();
    let late = party.join("Late", Role::Player);
    party.reload(2);
    assert_eq!((party.frame(2).my_seats, party.seen(late).my_role()), (vec![Seat(2)], Role::Spectator));
}

#[test]
fn only_those_who_chose_to_spectate_see_secrets() {
    let mut party = playing(4, "undercover");
    party.must(0, Command::SetOptions(RoomOptions { spectators_see_secrets: true, ..RoomOptions::default() }));
    for (role, secrets) in [(Role::Player, false), (Role::Spectator, true)] {
        let late = party.join("Late", role);
        assert_eq!(party.frame(late).viewer, Viewer::Spectator { secrets });
    }
}
