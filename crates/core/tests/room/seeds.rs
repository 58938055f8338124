//! A seed deals the same on every device, and one device can be passed around or play against bots.

use parlour_core::engine::{Origin, Settings};
use parlour_core::library::GameLink;
use parlour_core::room::{DeviceId, HostInput};
use parlour_core::sim::flaw;
use parlour_core::text;
use parlour_games::undercover::rules::{Action, Colour};

use super::undercover::{act, view};
use super::*;

fn alone(room: u64) -> Party {
    Party::new(GAMES, made_up_pools(), room, true)
}

fn board(party: &mut Party, origin: Option<Origin>) -> Vec<(String, Option<Colour>)> {
    party.must(0, Command::ToLobby);
    party.must(0, Command::Seed { game: GameId::new("undercover"), origin });
    party.must(0, Command::Pick { game: GameId::new("undercover") });
    view(party, 0).cards.into_iter().map(|card| (card.word, card.colour)).collect()
}

#[test]
fn a_seed_deals_the_same_whatever_a_device_has_seen() {
    let origin = Some(Origin::new("7K4M2".into(), 1));
    let mut fresh = alone(1);
    let mut worn = alone(2);
    (0..3).for_each(|_| drop(board(&mut worn, None)));
    let first = board(&mut fresh, origin.clone());
    assert_eq!(board(&mut worn, origin.clone()), first);
    assert_eq!(board(&mut fresh, origin), first);
    fresh.must(0, Command::Restart);
    assert!(view(&fresh, 0).cards.iter().all(|card| first.iter().all(|(word, _)| *word != card.word)));
}

#[test]
fn the_link_of_a_game_that_had_no_seed_deals_it_again() {
    let mut party = alone(1);
    board(&mut party, None);
    let played = board(&mut party, None);
    let assassin = played.iter().position(|(_, colour)| *colour == Some(Colour::Assassin)).unwrap();
    act(&mut party, 0, &Action::Reveal { card: assassin as u8 });
    party.advance(10_000);
    let finished = party.seen(0).finished.clone().unwrap();
    let query =
        GameLink::new(GameId::new("undercover"), finished.settings, Some(finished.origin)).write(&GAMES.cards.0[1]);
    assert_eq!(board(&mut alone(2), GameLink::read(GAMES.cards, &query).unwrap().origin), played);
}

#[test]
fn the_link_of_a_board_keeps_the_cards_that_were_swapped_in() {
    for origin in [None, Some(Origin::new("7K4M2".into(), 1))] {
        let mut party = alone(1);
        let dealt = board(&mut party, origin);
        for card in [3, 7, 3] {
            act(&mut party, 0, &Action::Swap { card });
        }
        let played: Vec<_> = view(&party, 0).cards.into_iter().map(|card| (card.word, card.colour)).collect();
        assert_ne!(played, dealt);
        let assassin = played.iter().position(|(_, colour)| *colour == Some(Colour::Assassin)).unwrap();
        act(&mut party, 0, &Action::Reveal { card: assassin as u8 });
        party.advance(10_000);
        assert_eq!(board(&mut alone(2), Some(party.seen(0).finished.clone().unwrap().origin)), played);
    }
}

#[test]
fn only_the_host_is_told_the_seed() {
    let mut party = lobby(2);
    let choose = Command::Seed { game: GameId::new("undercover"), origin: Some(Origin::new("ABC".into(), 1)) };
    assert_eq!(party.ask(1, choose.clone()), refused(text::REFUSAL_HOST_ONLY));
    party.must(0, choose);
    let told = |device| {
        party.seen(device).choice(GameId::new("undercover")).map(|choice| (choice.is_seeded, choice.origin.is_some()))
    };
    assert_eq!([told(0), told(1)], [Some((true, true)), Some((true, false))]);
}

#[test]
fn bots_make_up_the_numbers_and_nobody_waits_for_them() {
    let mut party = alone(1);
    assert!(matches!(party.ask(0, Command::Pick { game: GameId::new("bids") }), Fate::Refused(_)));
    party.must(0, Command::TuneAll { game: GameId::new("bids"), settings: Settings::default().with("bots", "2") });
    party.must(0, Command::Pick { game: GameId::new("bids") });
    for _ in 0..2 {
        party.bid(0, 9);
        assert!(party.bids(0).revealing);
        party.advance(2000);
    }
    let view = party.seen(0);
    assert_eq!(view.finished.as_ref().unwrap().players.iter().filter(|player| player.bot).count(), 2);
    assert_eq!(view.standings.iter().map(|standing| standing.points).collect::<Vec<_>>(), [1]);
}

#[test]
fn bots_do_not_play_the_game_away_while_its_only_person_is_gone() {
    let mut party = lobby(2);
    party.must(0, Command::SetRole { device: DeviceId::FOUNDER, role: Role::Table });
    party.must(0, Command::TuneAll { game: GameId::new("bids"), settings: Settings::default().with("bots", "2") });
    party.start("bids");
    party.devices[1].cut = true;
    party.advance(8000);
    assert_eq!((party.stage(), party.bids(0).revealing), (Stage::Playing, false));
}

#[test]
fn a_slow_bot_gets_one_slice_a_tick_and_none_in_a_pause() {
    const SLOW: Games = games![Bids<{ flaw::SLOW_BOTS }>];
    let mut party = Party::new(SLOW, made_up_pools(), 1, true);
    party.must(0, Command::TuneAll { game: GameId::new("bids"), settings: Settings::default().with("bots", "2") });
    party.must(0, Command::Pick { game: GameId::new("bids") });
    party.bid(0, 9);
    party.must(0, Command::Pause(true));
    party.advance(5000);
    party.must(0, Command::Pause(false));
    let mut bidders = Vec::new();
    while !party.bids(0).revealing && bidders.len() < 10 {
        bidders.push(party.bids(0).done.iter().filter(|done| **done).count());
        party.tell_host(HostInput::Tick);
        party.deliver();
    }
    assert_eq!(bidders, [1, 1, 1, 2, 2, 2]);
}
