//! Reveals, reactions, and an evening with a plan.

use parlour_core::engine::{Company, Cue, Feat, Rng, Seed};
use parlour_core::room::{Plan, RevealView};
use parlour_core::text;
use parlour_games::fact_or_friction::rules::{Action, View};

use super::*;

const BIDS: GameId = GameId::new("bids");

/// Three people have answered a quiz's first question.
fn revealing() -> Party {
    let mut party = Party::new(parlour_games::GAMES, Rc::new(sharing::Stock), 1, false);
    ["Ada", "Bo"].into_iter().for_each(|name| _ = party.join(name, Role::Player));
    party.start("fact-or-friction");
    party.advance(2000);
    for seat in 0..3 {
        party.must(seat.into(), Command::Play { seat: Some(Seat(seat)), action: to_wire(&Action::Choose(seat)) });
    }
    party
}

fn reveal(party: &Party, device: usize) -> Option<RevealView> {
    party.frame(device).reveal
}

fn beats(party: &Party) -> usize {
    reveal(party, 1).map_or(0, |reveal| reveal.cues.len())
}

#[test]
fn a_beat_is_sent_when_its_time_comes_and_nothing_else_tells_the_outcome() {
    let mut party = revealing();
    let first = reveal(&party, 1).unwrap();
    assert_eq!((first.cues.len(), party.frame(1).view), (1, None));
    party.advance(u64::from(first.beat_ms) - 1);
    assert_eq!(beats(&party), 1);
    party.advance(1);
    assert_eq!(beats(&party), 2);
    assert!(matches!(reveal(&party, 2).unwrap().cues[1], Cue::Moment(_)));
}

#[test]
fn the_host_alone_can_hold_hurry_or_skip_and_a_second_tap_takes_no_second_beat() {
    let mut party = revealing();
    let id = reveal(&party, 0).unwrap().id;
    let hurry = Command::Hurry { reveal: id, beat: 0 };
    for command in [hurry.clone(), Command::HoldReveal(true), Command::SkipReveal(id)] {
        assert_eq!(party.ask(1, command), refused(text::REFUSAL_HOST_ONLY));
    }
    party.must(0, Command::HoldReveal(true));
    party.advance(60_000);
    assert_eq!(beats(&party), 1);
    (0..2).for_each(|_| party.must(0, hurry.clone()));
    assert_eq!(beats(&party), 2);
    (0..2).for_each(|_| party.must(0, Command::SkipReveal(id)));
    let view: View = from_wire(&party.frame(1).view.unwrap()).unwrap();
    assert_eq!((beats(&party), view.flow.round), (0, 1));
}

#[test]
fn a_device_that_comes_midway_lands_on_the_beat_that_the_others_see() {
    let mut party = revealing();
    party.advance(reveal(&party, 0).unwrap().beat_ms.into());
    party.reload(2);
    party.dial(2);
    party.advance(1);
    let late = party.join("Late", Role::Spectator);
    assert_eq!(beats(&party), 2);
    assert_eq!([reveal(&party, 2), reveal(&party, late)], [reveal(&party, 0), reveal(&party, 0)]);
}

#[test]
fn reactions_go_to_the_table_alone_and_a_flood_is_thinned() {
    let mut party = lobby(2);
    party.must(1, Command::React(2));
    assert_eq!(party.seen(0).reactions.len(), 1, "with no Table screen everybody sees them");
    let table = party.join("Television", Role::Table);
    party.advance(5000);
    party.must(1, Command::React(200));
    (0..30).for_each(|_| party.must(1, Command::React(3)));
    let kinds: Vec<u8> = party.seen(table).reactions.iter().map(|reaction| reaction.kind).collect();
    assert_eq!((kinds, party.seen(0).reactions.len()), (vec![2, 3, 3, 3, 3], 0));
}

#[test]
fn one_tap_starts_a_game_and_its_instructions_come_only_once() {
    let mut party = playing(2, "bids");
    party.finish_bids();
    party.must(0, Command::ToLobby);
    party.must(0, Command::Pick { game: BIDS });
    assert_eq!(party.stage(), Stage::Countdown { game: BIDS, again: false });
}

#[test]
fn a_planned_evening_survives_a_restart_and_ends_on_a_finale_that_recalls_the_upset() {
    let mut party = lobby(3);
    assert_eq!(party.ask(0, Command::Finale), refused(text::REFUSAL_NO_STANDINGS));
    party.must(0, Command::Plan(vec![BIDS; 2]));
    party.must(0, Command::NextGame);
    party.must(0, Command::Proceed);
    party.advance(3000);
    party.finish_bids();
    party.restart_host().unwrap();
    (1..3).for_each(|device| party.dial(device));
    party.advance(1000);
    assert_eq!(party.seen(1).plan, Some(Plan { games: vec![BIDS; 2], played: 1 }));

    party.must(0, Command::NextGame);
    party.advance(3000);
    for _ in 0..2 {
        (0..3).for_each(|device| drop(party.bid(device, 5 - device as u8)));
        party.advance(2000);
    }
    assert!(party.seen(1).memories.is_empty());
    party.must(0, Command::NextGame);
    let finale = party.seen(1);
    let recalled: Vec<_> = finale.memories.iter().map(|memory| (&*memory.person.name, &memory.feat)).collect();
    assert_eq!((&finale.stage, recalled), (&Stage::Finale, vec![("Host", &Feat::Upset { from_rank: 2 })]));
    party.must(0, Command::NewEvening);
    assert_eq!((party.seen(1).standings.len(), &party.seen(1).plan), (0, &None));
}

#[test]
fn a_drawn_plan_fills_its_time_and_has_no_game_twice_running() {
    for seed in 0..300 {
        let mut rng = Rng::new(Seed::from_number(seed), "test");
        let company = Company { people: 2 + rng.below(7), passed: rng.one_in(2) };
        let minutes = [30, 60, 90][rng.below(3)];
        let cards = parlour_games::GAMES.cards;
        let fitting: Vec<_> = cards.0.iter().filter(|game| game.max_players >= company.people).collect();
        let games = Plan::draw(&fitting, company, minutes, &mut rng);
        let planned: u32 = games.iter().map(|game| Plan::minutes_of(cards.find(*game).unwrap(), company)).sum();
        assert!((minutes * 7 / 10..=minutes * 11 / 10).contains(&planned), "seed {seed}: {planned} of {minutes}");
        assert!(games.len() > 1 && games.windows(2).all(|pair| pair[0] != pair[1]), "seed {seed}: {games:?}");
    }
}
