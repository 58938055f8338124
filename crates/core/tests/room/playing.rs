use parlour_core::engine::{Draft, Pace, Viewer};
use parlour_core::room::{GuestInput, HostInput, Pause, RoomOptions};
use parlour_core::text;

use super::*;

#[test]
fn simultaneous_bids_all_count_and_stay_secret_until_the_reveal() {
    let mut party = playing(3, "bids");
    party.max_delay_ms = 300;
    party.bid(1, 7);
    party.bid(2, 4);
    party.advance(700);
    assert_eq!((party.bids(0).done, party.bids(0).bids), (vec![false, true, true], vec![None; 3]));
    party.bid(0, 5);
    party.advance(400);
    assert_eq!(party.bids(2).scores, [0, 1, 0]);
}

#[test]
fn on_one_passed_device_each_seat_has_its_own_curtain_and_clock() {
    let mut party = Party::new(GAMES, made_up_pools(), 1, true);
    party.must(0, Command::AddPerson { name: "Second".into() });
    party.must(0, Command::AddPerson { name: "Third".into() });
    party.must(0, Command::Pick { game: GameId::new("bids") });

    for (seat, think_ms) in [(Seat(0), 4000), (Seat(1), 1000)] {
        party.advance(60_000);
        assert_eq!((party.frame(0).curtain, party.bids(0).bids), (Some(seat), vec![None; 3]));
        assert_eq!(party.ask(0, Command::Play { seat: Some(seat), action: vec![9] }), refused(text::REFUSAL_CURTAINED));
        party.must(0, Command::Lift(seat));
        assert_eq!((party.frame(0).viewer, party.remaining_ms(0)), (Viewer::Seat(seat), Some(10_000)));
        party.advance(think_ms);
        party.bid(0, 9);
    }
    party.must(0, Command::Lift(Seat(2)));
    party.advance(10_000);
    // The second seat bid later by the wall clock, and quicker by its own.
    assert_eq!(party.bids(0).bids, [Some((9, 4000)), Some((9, 1000)), Some((0, 10_000))]);
    assert_eq!((party.bids(0).scores, party.frame(0).curtain), (vec![0, 1, 0], None));
}

#[test]
fn a_device_acts_only_for_its_own_seats_and_only_in_the_phase_it_saw() {
    let mut party = playing(2, "bids");
    assert_eq!(party.ask(1, Command::Play { seat: Some(Seat(0)), action: vec![1] }), refused(text::REFUSAL_NOT_YOURS));
    assert_eq!(party.ask(1, Command::Skip), refused(text::REFUSAL_HOST_ONLY));
    party.devices[1].cut = true;
    party.bid(1, 3);
    party.must(0, Command::Skip);
    party.must(0, Command::Skip);
    party.devices[1].cut = false;
    party.deliver();
    let (_, fate) = party.devices[1].requests.last().unwrap();
    assert_eq!(*fate, refused(text::REFUSAL_STALE));
    assert_eq!(party.bids(0).done, [false, false]);
}

#[test]
fn a_draft_survives_a_reload_and_is_committed_at_the_time_out() {
    let mut party = playing(2, "bids");
    for bid in [2, 8] {
        party.tell_guest(1, GuestInput::Draft(Draft { seat: Seat(1), action: vec![bid] }));
    }
    party.advance(500);
    party.reload(1);
    assert_eq!((party.devices[1].guest.draft(Seat(1)), party.devices[0].guest.draft(Seat(1))), (Some(&[8][..]), None));
    party.advance(9500);
    assert_eq!(party.bids(0).bids, [Some((0, 10_000)), Some((8, 10_000))]);
}

#[test]
fn a_command_takes_the_latest_draft_with_it() {
    let mut party = playing(2, "bids");
    for bid in [2, 8] {
        party.tell_guest(1, GuestInput::Draft(Draft { seat: Seat(1), action: vec![bid] }));
    }
    assert!(matches!(party.ask(1, Command::AddTime), Fate::Refused(_)));
    party.reload(1);
    assert_eq!(party.devices[1].guest.draft(Seat(1)), Some(&[8][..]));
}

#[test]
fn the_host_can_pause_add_time_and_change_the_pace() {
    let mut party = playing(2, "bids");
    party.advance(1000);
    party.must(0, Command::Pause(true));
    party.advance(30_000);
    assert_eq!((party.bid(1, 1), party.remaining_ms(1)), (refused(text::REFUSAL_PAUSED), Some(9000)));
    party.must(0, Command::Pause(false));
    party.must(0, Command::AddTime);
    assert_eq!(party.remaining_ms(1), Some(39_000));
    for (pace, remaining_ms) in [(Pace::Doubled, Some(49_000)), (Pace::Off, None)] {
        party.must(0, Command::SetOptions(RoomOptions { pace, ..RoomOptions::default() }));
        assert_eq!(party.remaining_ms(1), remaining_ms);
    }
    party.finish_bids();
}

#[test]
fn a_frozen_host_loses_no_time_and_drops_nobody() {
    let mut party = playing(2, "bids");
    party.advance(2000);
    party.now_ms += 60_000;
    party.tell_host(HostInput::Tick);
    party.deliver();
    assert_eq!((party.remaining_ms(1), party.bids(1).revealing), (Some(8000), false));
    assert!(party.seen(0).members.iter().all(|member| member.connected));
}

#[test]
fn an_idle_guest_costs_a_few_bytes_a_second() {
    let mut party = playing(2, "bids");
    let before = party.devices[1].bytes_received;
    party.advance(9000);
    assert!(party.devices[1].bytes_received - before <= 10);
}

#[test]
fn a_phase_does_not_wait_for_the_absent_and_too_few_players_pause_the_game() {
    let mut party = lobby(2);
    party.must(0, Command::Tune { game: GameId::new("bids"), key: "rounds".into(), value: "9".into() });
    party.start("bids");
    party.devices[1].cut = true;
    party.advance(5500);
    party.bid(0, 1);
    assert!(party.bids(0).revealing);
    party.advance(20_000);
    assert_eq!(party.frame(0).pause, Some(Pause::TooFewPlayers));

    party.must(0, Command::GiveToBot(Seat(1)));
    party.advance(4000);
    assert_eq!((party.frame(0).pause, party.bids(0).done), (None, vec![false, true]));
    party.devices[1].cut = false;
    party.advance(100);
    assert!(!party.frame(1).seats[1].player.bot);
}

#[test]
fn a_latecomer_is_seated_or_watches_as_the_game_says() {
    for (game, seats) in [("bids", vec![Seat(4)]), ("undercover", vec![])] {
        let mut party = playing(4, game);
        let late = party.join("Late", Role::Player);
        assert_eq!(party.frame(late).my_seats, seats);
    }
}

#[test]
fn a_flood_is_refused_and_the_others_play_on() {
    let mut party = playing(2, "bids");
    let fates: Vec<_> = (0..101).map(|_| party.ask(1, Command::Ready(false))).collect();
    assert_eq!((&fates[99], &fates[100]), (&Fate::Saved, &refused(text::REFUSAL_TOO_FAST)));
    assert_eq!(party.ask(1, Command::Hold(false)), Fate::Saved);
    assert_eq!(party.bid(0, 1), Fate::Saved);
}
