use std::collections::BTreeSet;

use parlour_core::engine::stroke::{ERASER, FILL, Point};
use parlour_core::engine::{Entry, from_json, to_wire};
use parlour_core::room::limits::MAX_TO_GUEST_BYTES;
use parlour_core::room::{Command, Role};
use parlour_core::sim::testing::{Table, shelf_of};
use parlour_core::sim::{Games, made_up_pools, simulate};

use super::*;

const GAMES: Games = parlour_core::games![ScribbleChain];

type Party = Table<ScribbleChain>;

fn table(people: usize, chosen: &[(&str, &str)]) -> Party {
    let lines = (0..60).map(|id| Entry::new(id, &format!("line {id}"))).collect();
    Table::seeded(people, chosen, "SEED", shelf_of([(LINES, lines)]))
}

fn stroke(points: u16) -> Stroke {
    Stroke { colour: 9, width: 1, points: (0..points).map(|at| Point(at % 400, at * 7 % 400, 8)).collect() }
}

/// Everybody who is awaited takes their step. A line names its writer and the step.
fn play_step(table: &mut Party, strokes: &[Stroke]) {
    let step = table.game.step;
    for Seat(seat) in table.view(0).waiting {
        if matches!(table.view(seat).task, Some(Task::Draw { .. })) {
            for stroke in strokes {
                let actor = Actor { viewer: Viewer::Seat(Seat(seat)), host: false };
                table.apply(Event::Act { actor, action: Action::Draw(stroke.clone()), elapsed_ms: 0 });
            }
            table.game.work(Actor { viewer: Viewer::Seat(Seat(seat)), host: false }, Action::Done).unwrap();
        } else {
            table.game.hand_in(Seat(seat), Some(Action::Write(format!("darn {seat} {step:?}"))));
        }
    }
}

fn play_to_album(table: &mut Party, strokes: &[Stroke]) {
    while matches!(table.game.step, Step::Play(_)) {
        play_step(table, strokes);
    }
}

fn finish(table: &mut Party) -> Recap {
    while table.game.step != Step::Over {
        table.apply(Event::PhaseEnded);
    }
    table.game.recap().unwrap()
}

#[test]
fn nobody_gets_a_chain_twice_and_everybody_has_one_at_every_step() {
    for people in 3..=16 {
        let chains = table(people, &[]).game.chains;
        let steps = people.min(8);
        assert_eq!(chains.len(), people);
        assert!(chains.iter().all(|chain| chain.route.iter().collect::<BTreeSet<_>>().len() == steps));
        for step in 0..steps {
            assert_eq!(chains.iter().map(|chain| chain.route[step]).collect::<BTreeSet<_>>().len(), people);
        }
    }
}

#[test]
fn each_is_offered_three_lines_and_then_sees_only_the_step_before() {
    let mut table = table(4, &[]);
    let offers = |seat| if let Some(Task::Begin { offers }) = table.view(seat).task { offers } else { Vec::new() };
    assert_eq!((0..4).flat_map(offers).collect::<BTreeSet<_>>().len(), 12);
    assert_eq!(table.game.phase().awaited[0].limit_ms, Some(30_000));
    assert_eq!(table.act(0, Action::Write(" \u{200b}".into())), Err(text::REFUSAL_NO_LINE.into()));
    assert_eq!(table.act(0, Action::Write("x".repeat(81))), Err(text::REFUSAL_LONG_LINE.into()));
    play_step(&mut table, &[]);
    assert_eq!(table.game.phase().awaited[0].limit_ms, Some(60_000));
    assert_eq!(table.act(0, Action::Done), Err(text::REFUSAL_BLANK.into()));
    assert!(table.filtered(Viewer::Seat(Seat(0))).contains("****"));
    play_step(&mut table, &[stroke(5)]);
    assert!(!format!("{:?}", table.view(0)).contains("darn"));
    assert_eq!(table.game.attachments(Viewer::Seat(Seat(0)))[0].read(), Some(vec![stroke(5)]));
    assert!(table.game.attachments(Viewer::Table).is_empty());
}

#[test]
fn a_time_out_hands_in_the_draft_and_a_missed_step_is_skipped() {
    let mut table = table(4, &[]);
    let route = table.game.chains[0].route.clone();
    let time_out = |table: &mut Party, step: usize, draft| {
        table.apply(Event::TimedOut { seat: route[step], draft });
        play_step(table, &[stroke(2)]);
    };
    time_out(&mut table, 0, None);
    time_out(&mut table, 1, None);
    assert!(matches!(table.view(route[2].0).task, Some(Task::Draw { line, .. }) if line == "line 0"));
    table.act(route[2].0, Action::Draw(stroke(3))).unwrap();
    time_out(&mut table, 2, Some(Action::Drawing { place: 1, stroke: stroke(4) }));
    time_out(&mut table, 3, Some(Action::Write("half a th".into())));
    let pages = &table.game.chains[0].pages;
    assert_eq!(pages.iter().map(|page| page.author).collect::<Vec<_>>(), [route[0], route[2], route[3]]);
    assert_eq!(pages[1].drawing().unwrap().strokes, [stroke(3), stroke(4)]);
    assert_eq!(pages[2].line(), Some("half a th"));
}

#[test]
fn the_author_turns_the_pages_and_most_hearts_wins() {
    let mut table = table(3, &[]);
    play_to_album(&mut table, &[stroke(2)]);
    let [author, artist, writer] = [0, 1, 2].map(|step| table.game.chains[0].route[step].0);
    let heart = |page, is_given| Action::Heart { page, is_given };
    assert_eq!(table.act(artist, Action::TurnPage(0)), Err(text::REFUSAL_NOT_YOUR_TURN.into()));
    assert_eq!(table.act(author, heart(0, true)), Err(text::REFUSAL_OWN.into()));
    assert_eq!(table.act(author, heart(1, true)), Err(text::REFUSAL_NOT_NOW.into()));
    let opened = table.game.phase().id;
    table.act(author, Action::TurnPage(0)).unwrap();
    for (seat, action) in [(author, heart(1, true)), (writer, heart(1, true)), (writer, heart(1, true))] {
        table.act(seat, action).unwrap();
    }
    table.act(artist, heart(0, true)).unwrap();
    table.act(artist, heart(0, false)).unwrap();
    for page in [1, 1, 2] {
        table.act(author, Action::TurnPage(page)).unwrap();
    }
    assert_eq!(table.game.phase().id, opened);
    let [Moment::Began { first, .. }, Moment::Ended(last)] = &table.moments()[..] else { panic!() };
    assert_eq!((first.page, last[0].page, last.len()), (0, 2, 1));
    assert!(!table.filtered(Viewer::Table).contains("darn"));
    let best = finish(&mut table).placings.remove(0);
    assert_eq!((best.seat.0, best.score), (artist, 2));
    assert_eq!(table.awards(), [format!("artist {artist}")]);
    assert_eq!(table.game.highlight().unwrap().seat.0, artist);
    assert!(!table.filtered(Viewer::Table).contains("darn"));
}

#[test]
fn on_one_device_a_single_chain_goes_round() {
    let mut table = table(5, &[("passed", "on"), ("steps", "3")]);
    assert_eq!(table.game.phase().awaited.len(), 1);
    play_to_album(&mut table, &[stroke(2)]);
    assert_eq!(table.game.chains.iter().map(|chain| chain.pages.len()).collect::<Vec<_>>(), [5]);
}

#[test]
fn history_keeps_a_usual_game_whole_with_its_fills_and_erasing() {
    let fill = Stroke { colour: 4, width: FILL, points: vec![Point(0, 0, 0), Point(800, 0, 1), Point(800, 800, 1)] };
    let drawn = [vec![stroke(80); 30], vec![fill, Stroke { colour: ERASER, ..stroke(9) }]].concat();
    let mut table = table(6, &[]);
    play_to_album(&mut table, &drawn);
    let detail: Detail = from_json(&finish(&mut table).detail).unwrap();
    assert_eq!(detail.albums[5][3].work.strokes(), drawn);
}

#[test]
fn the_fullest_game_keeps_every_stroke_in_one_message() {
    let mut table = table(16, &[]);
    play_to_album(&mut table, &vec![stroke(400); 20]);
    let recap = finish(&mut table);
    assert!(recap.detail.len() < MAX_TO_GUEST_BYTES / 3);
    assert_eq!(from_json::<Detail>(&recap.detail).unwrap().albums[15][7].work.strokes().len(), 20);
}

#[test]
fn sixteen_full_drawings_arrive_whole() {
    let full: Vec<Stroke> = (420..480).map(stroke).collect();
    let mut party = parlour_core::sim::Party::new(GAMES, made_up_pools(), 1, false);
    (1..16).for_each(|number| _ = party.join(&format!("Guest {number}"), Role::Player));
    party.ask(0, Command::Pick { game: card::CARD.id });
    party.ask(0, Command::Proceed);
    party.advance(4000);
    let drawing = full.iter().cloned().map(Action::Draw);
    for action in [Action::Write("A cat".into())].into_iter().chain(drawing).chain([Action::Done]) {
        for device in 0..16 {
            let seat = party.view(device).unwrap().game.as_ref().unwrap().my_seats.first().copied();
            party.send(device, Command::Play { seat, action: to_wire(&action) });
        }
        party.advance(300);
    }
    for device in 0..16 {
        let pictures = party.view(device).unwrap().game.as_ref().unwrap().attachments.clone();
        assert!(pictures[0].read() == Some(full.clone()));
    }
}

#[test]
fn it_survives_a_faulty_network() {
    for seed in 1..=5 {
        simulate(GAMES, &GAMES.rules[0], &made_up_pools(), seed).unwrap();
    }
}
