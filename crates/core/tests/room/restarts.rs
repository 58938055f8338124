use parlour_core::engine::to_json;
use parlour_core::room::{HostInput, Pause};
use parlour_core::text;

use super::*;

#[test]
fn a_restarted_host_is_paused_with_its_clock_and_secrets() {
    let mut party = playing(3, "bids");
    party.advance(4000);
    party.bid(1, 6);
    party.restart_host().unwrap();
    party.dial(1);
    party.advance(20_000);
    assert_eq!((party.frame(1).pause, party.remaining_ms(0)), (Some(Pause::Restarted), Some(6000)));
    assert_eq!(party.bids(1).bids[1], Some((6, 4000)));
}

#[test]
fn unsaved_actions_are_resent_and_land_once_in_their_first_order() {
    let mut party = lobby(3);
    party.must(0, Command::Tune { game: GameId::new("bids"), key: "rounds".into(), value: "3".into() });
    party.start("bids");
    party.bid(0, 1);
    party.disk_stalled = true;
    assert_eq!([party.bid(2, 5), party.bid(1, 5)], [Fate::Done, Fate::Done]);
    party.restart_host().unwrap();
    party.disk_stalled = false;
    for device in [1, 2, 1] {
        party.reconnect(device);
    }
    party.must(0, Command::Pause(false));
    let log = to_json(&party.host.current_match().unwrap().log());
    let actors: Vec<_> = log.split(r#""viewer":{"seat":"#).skip(1).map(|rest| &rest[..1]).collect();
    assert_eq!(actors, ["0", "2", "1"]);
    let (_, fate) = party.devices[1].requests.last().unwrap();
    assert_eq!(*fate, Fate::Saved);
}

#[test]
fn a_room_put_away_during_a_save_keeps_its_later_actions() {
    let mut party = playing(3, "bids");
    party.disk_stalled = true;
    party.bid(1, 6);
    party.bid(0, 4);
    party.put_host_away();
    party.restart_host().unwrap();
    assert_eq!(party.bids(0).bids[0], Some((4, 0)));
}

#[test]
fn a_room_closed_during_a_save_is_not_stored_again() {
    let mut party = playing(3, "bids");
    party.disk_stalled = true;
    party.bid(1, 6);
    party.bid(0, 4);
    party.tell_host(HostInput::Close);
    assert_eq!(party.host.put_away(), []);
}

#[test]
fn a_tap_from_a_phase_that_the_restart_lost_is_refused() {
    let mut party = playing(2, "bids");
    party.disk_stalled = true;
    party.must(0, Command::Skip);
    party.must(0, Command::Skip);
    assert_eq!(party.bid(1, 9), Fate::Done);
    party.restart_host().unwrap();
    for command in [Command::Pause(false), Command::Skip, Command::Skip] {
        party.must(0, command);
    }
    party.dial(1);
    let (_, fate) = party.devices[1].requests.last().unwrap();
    assert_eq!(*fate, refused(text::REFUSAL_STALE));
}

#[test]
fn a_damaged_log_is_refused_whole() {
    for damage in [None, Some("{"), Some(r#"{"gone":7}"#)] {
        let mut party = playing(2, "bids");
        party.bid(1, 6);
        let key = party.disk.keys().find(|key| key.starts_with("log/")).unwrap().clone();
        party.disk.remove(&key);
        party.disk.extend(damage.map(|text| (key, text.to_owned())));
        assert_eq!(party.restart_host(), Err(text::REFUSAL_DAMAGED_SAVE.into()));
    }
}
