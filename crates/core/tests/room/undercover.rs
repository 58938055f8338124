use parlour_core::text;
use parlour_games::undercover::rules::{Action, Agent, Clue, Colour, Station, Step, View};

use super::*;

pub fn view(party: &Party, device: usize) -> View {
    from_wire(&party.frame(device).view.unwrap()).unwrap()
}

pub fn act(party: &mut Party, device: usize, action: &Action) {
    let (seat, _) = party.frame(device).acting_as(None);
    party.must(device, Command::Play { seat, action: to_wire(action) });
}

fn board_and_key() -> Party {
    let mut party = playing(2, "undercover");
    act(&mut party, 1, &Action::TakeStation(Station::Board));
    party
}

#[test]
fn a_guest_board_is_sent_no_colour_until_a_card_is_turned_and_then_only_a_few_bytes() {
    let mut party = board_and_key();
    assert!(view(&party, 1).cards.iter().all(|card| card.colour.is_none()));
    let before = party.devices[1].bytes_received;
    act(&mut party, 1, &Action::Reveal { card: 12 });
    assert_eq!((view(&party, 1).turning, view(&party, 1).cards[12].colour), (Some(12), None));
    party.advance(800);
    assert!(party.devices[1].bytes_received - before <= 2 * 64, "{}", party.devices[1].bytes_received - before);
    assert_eq!(view(&party, 1).cards[12], view(&party, 0).cards[12]);
}

#[test]
fn a_new_map_keeps_the_stations_and_deals_unused_words_until_the_pool_restarts() {
    let mut party = board_and_key();
    let mut seen: Vec<String> = Vec::new();
    for _ in 0..4 {
        assert!(view(&party, 1).cards.iter().all(|card| card.colour.is_none() && !seen.contains(&card.word)));
        assert_eq!(party.frame(1).pool_restarts, 0);
        seen.extend(view(&party, 1).cards.into_iter().map(|card| card.word));
        party.must(1, Command::Restart);
    }
    assert_eq!(party.frame(1).pool_restarts, 1);
}

#[test]
fn a_board_that_hosts_plays_and_undoes_with_no_link() {
    let mut party = playing(2, "undercover");
    act(&mut party, 0, &Action::TakeStation(Station::Board));
    party.devices[1].cut = true;
    party.advance(200_000);
    act(&mut party, 0, &Action::Reveal { card: 0 });
    act(&mut party, 0, &Action::Undo);
    assert!(!view(&party, 0).cards[0].revealed);
}

#[test]
fn a_missing_spymaster_is_waited_for_two_minutes() {
    let mut party = playing(6, "undercover");
    act(&mut party, 0, &Action::Start);
    party.advance(2000);
    let first = view(&party, 0);
    let spymaster = first.lineup.seats_of(Agent { team: first.team, spymaster: true })[0];
    party.devices[spymaster.index()].cut = true;
    party.advance(120_000);
    assert_eq!((view(&party, 0).step, view(&party, 0).team), (Step::Clue, first.team));
    party.advance(6000);
    assert_eq!(view(&party, 0).team, first.team.other());
}

#[test]
fn a_phone_that_was_locked_between_games_keeps_the_key() {
    let mut party = playing(2, "undercover");
    act(&mut party, 0, &Action::TakeStation(Station::Board));
    party.devices[1].cut = true;
    party.advance(300_000);
    party.must(0, Command::Restart);
    party.devices[1].cut = false;
    party.advance(100);
    assert!(view(&party, 1).cards.iter().all(|card| card.colour.is_some()) && party.frame(1).serial == 2);
}

#[test]
fn taps_on_a_board_that_has_lost_its_host_are_not_saved_up() {
    let mut party = board_and_key();
    party.devices[1].cut = true;
    party.advance(6000);
    party.send(1, Command::Play { seat: Some(Seat(1)), action: to_wire(&Action::Reveal { card: 0 }) });
    party.devices[1].cut = false;
    party.advance(100);
    assert!(!view(&party, 1).cards[0].revealed);
    assert_eq!(party.devices[1].notices, [text::REFUSAL_HOST_UNREACHABLE]);
}

#[test]
fn a_guest_board_with_an_unsaved_move_can_resume_a_restarted_game() {
    let mut party = board_and_key();
    party.disk_stalled = true;
    act(&mut party, 1, &Action::Pass);
    party.restart_host().unwrap();
    party.dial(1);
    party.must(1, Command::Pause(false));
    assert_eq!((party.frame(0).pause, view(&party, 0).turn), (None, 2));
}

#[test]
fn a_restarted_game_whose_last_reveal_is_skipped_leaves_no_pause_and_nobody_unanswered() {
    let mut party = board_and_key();
    let assassin = view(&party, 0).cards.iter().position(|card| card.colour == Some(Colour::Assassin)).unwrap();
    act(&mut party, 1, &Action::Reveal { card: assassin as u8 });
    while party.host.current_match().unwrap().rules().recap().is_none() {
        party.advance(100);
    }
    party.restart_host().unwrap();
    party.dial(1);
    party.send(1, Command::Play { seat: Some(Seat(1)), action: to_wire(&Action::Pass) });
    party.advance(100);
    assert_eq!(party.devices[1].guest.unanswered(), 1);
    party.must(0, Command::SkipReveal(party.frame(0).reveal.unwrap().id));
    party.advance(100);
    assert_eq!(party.view(1).unwrap().stage, Stage::Results { again: None });
    assert_eq!((party.frame(1).pause, party.devices[1].guest.unanswered()), (None, 0));
}

#[test]
fn a_bot_operative_leaves_the_guessing_to_its_human_team_mates() {
    let mut party = playing(8, "undercover");
    act(&mut party, 0, &Action::Start);
    party.advance(2000);
    let first = view(&party, 0);
    let seats = |spymaster| first.lineup.seats_of(Agent { team: first.team, spymaster });
    let absent = *seats(false).last().unwrap();
    party.devices[absent.index()].cut = true;
    party.advance(6000);
    party.must(0, Command::GiveToBot(absent));
    act(&mut party, seats(true)[0].index(), &Action::GiveClue(Clue { word: "zzz".into(), number: None }));
    party.advance(20_000);
    assert_eq!(view(&party, 0).log.len(), 1);
}
