use std::rc::Rc;

use parlour_core::engine::{Entry, from_wire, to_wire};
use parlour_core::room::{Command, Role};
use parlour_core::sim::testing::{Table, settings, shelf_of};
use parlour_core::sim::{Games, Party, Pools, simulate};

use super::wording::{is_same_punchline, uniform};
use super::*;
use crate::card::{FACTS, PROMPTS};

const GAMES: Games = parlour_core::games![TallTales];
const PUNCHLINES: [(&str, &str); 2] = [("mix", "punchline"), ("length", "short")];

fn entry(id: u32, text: &str, fields: &str) -> Entry {
    Entry { fields: fields.split('|').map(str::to_owned).collect(), ..Entry::new(id, &format!("{text} {id}")) }
}

fn fact(id: u32) -> Entry {
    entry(id, "He kept ___", "an elk|a goat|a walrus|a badger|Tycho Brahe|moose / red deer")
}

/// In the first step of writing.
fn table(people: usize, chosen: &[(&str, &str)]) -> Table<TallTales> {
    let prompts = (0..80).map(|id| entry(id, "{name} says", "Ready one / Ready two")).collect();
    let shelf = shelf_of([(PROMPTS, prompts), (FACTS, (0..10).map(fact).collect())]);
    let mut table = Table::<TallTales>::seeded(people, chosen, "SEED", shelf);
    if table.game.step == Step::Intro(0) {
        table.apply(Event::PhaseEnded);
    }
    table
}

fn write(table: &mut Table<TallTales>, seat: u8, text: &str) -> Result<(), Refusal> {
    let task = table.view(seat).task.unwrap().number;
    table.act(seat, Action::Write { task, text: text.into() })
}

fn write_all(table: &mut Table<TallTales>) {
    for seat in 0..table.game.seat_count as u8 {
        while table.view(seat).task.is_some() {
            write(table, seat, &format!("darn {seat}")).unwrap();
        }
    }
}

fn place_of(table: &Table<TallTales>, text: &str) -> usize {
    table.game.view(Viewer::Table).ballot.unwrap().options.iter().position(|option| option.text == text).unwrap()
}

fn vote(table: &mut Table<TallTales>, seat: u8, text: &str) -> Result<(), Refusal> {
    table.act(seat, Action::Vote(place_of(table, text)))
}

/// The two writers of the bout that is being voted on, and then everybody else.
fn sides(table: &Table<TallTales>) -> ([u8; 2], Vec<u8>) {
    let bout = &table.game.bouts[table.game.verdicts.len()];
    let voters = Seat::all(table.game.seat_count).filter(|seat| bout.may_vote(*seat)).map(|seat| seat.0).collect();
    ([0, 1].map(|side| bout.writers[side].seat.0), voters)
}

fn last_points(table: &Table<TallTales>, seat: u8) -> i32 {
    table.game.verdicts.last().unwrap().points(Seat(seat))
}

#[test]
fn each_prompt_goes_to_two_and_the_last_to_all() {
    for people in [3, 7, 16] {
        let game = table(people, &PUNCHLINES).game;
        let (finale, pairs) = game.bouts.split_last().unwrap();
        assert_eq!((finale.writers.len(), pairs.len()), (people, people));
        assert!(pairs.iter().all(|bout| bout.writers.len() == 2 && bout.prompt.text != finale.prompt.text));
        assert!(Seat::all(people).all(|seat| game.tasks_of(seat).count() == 2));
    }
}

#[test]
fn points_follow_the_share_of_votes_with_the_audience_and_names_come_last() {
    let mut table = table(5, &PUNCHLINES);
    write_all(&mut table);
    let ([one, other], voters) = sides(&table);
    let [ones, others] = [one, other].map(|seat| format!("darn {seat}"));
    assert!(table.game.view(Viewer::Table).waiting.is_empty());
    assert!(!table.filtered(Viewer::Table).contains("darn"));
    assert_eq!(vote(&mut table, one, &others), Err(text::REFUSAL_OWN.into()));
    voters.iter().for_each(|voter| vote(&mut table, *voter, &ones).unwrap());
    for text in [&ones, &others] {
        table.apply(Event::Watched { device: 9, action: Action::Vote(place_of(&table, text)) });
    }
    table.apply(Event::PhaseEnded);
    assert_eq!([one, other].map(|seat| last_points(&table, seat)), [750, 250]);
    let has_names = |moment: &Moment| moment.outcomes.iter().any(|outcome| !outcome.authors.is_empty());
    assert_eq!(table.moments().iter().map(has_names).collect::<Vec<_>>(), [false, true]);
    assert!(!table.filtered(Viewer::Table).contains("darn"));
}

#[test]
fn a_sweep_pays_a_bonus_and_a_ready_made_answer_half() {
    let mut table = table(4, &PUNCHLINES);
    let ([one, _], voters) = sides(&table);
    table.act(one, Action::Help { task: 0 }).unwrap();
    assert_eq!(table.act(one, Action::Help { task: 0 }), Err(text::REFUSAL_ALREADY_DONE.into()));
    write_all(&mut table);
    voters.iter().for_each(|voter| vote(&mut table, *voter, "Ready one").unwrap());
    table.apply(Event::PhaseEnded);
    assert_eq!(last_points(&table, one), 1250 / 2);
}

#[test]
fn a_time_out_hands_in_the_draft_and_silence_earns_nothing() {
    let mut table = table(3, &PUNCHLINES);
    let ([one, other], voters) = sides(&table);
    table.apply(Event::TimedOut { seat: Seat(one), draft: Some(Action::Write { task: 0, text: "half a".into() }) });
    table.apply(Event::PhaseEnded);
    assert!(place_of(&table, "half a") < 2);
    vote(&mut table, voters[0], "Ready two").unwrap();
    table.apply(Event::PhaseEnded);
    assert_eq!([one, other].map(|seat| last_points(&table, seat)), [0, 0]);
}

#[test]
fn the_same_punchline_twice_splits_the_pot_with_no_vote() {
    let mut table = table(3, &PUNCHLINES);
    let ([one, other], _) = sides(&table);
    write(&mut table, one, "A fish!").unwrap();
    write(&mut table, other, "fish").unwrap();
    write_all(&mut table);
    assert_eq!(table.game.step, Step::Reveal(0));
    assert_eq!([one, other].map(|seat| last_points(&table, seat)), [500, 500]);
}

#[test]
fn punchlines_that_differ_in_one_sign_or_small_word_stay_apart() {
    for (one, other) in [("I ❤️ cats", "I 🤮 cats"), ("His mum", "Her mum"), ("2+2", "22"), ("?", "!")] {
        assert!(!is_same_punchline(one, other, Language::English), "{one}");
    }
}

#[test]
fn the_only_answer_of_a_finale_takes_its_pot() {
    let mut table = table(3, &PUNCHLINES);
    while table.game.step != Step::Write(1) {
        table.apply(Event::PhaseEnded);
    }
    write(&mut table, 0, "Anybody?").unwrap();
    table.apply(Event::PhaseEnded);
    assert_eq!(last_points(&table, 0), 1500);
}

#[test]
fn in_the_finale_all_vote_and_the_winner_may_sweep_though_they_voted_too() {
    let mut table = table(4, &PUNCHLINES);
    while table.game.step != Step::Write(1) {
        table.apply(Event::PhaseEnded);
    }
    write_all(&mut table);
    assert_eq!(vote(&mut table, 0, "darn 0"), Err(text::REFUSAL_OWN.into()));
    vote(&mut table, 0, "darn 1").unwrap();
    (1..4).for_each(|seat| vote(&mut table, seat, "darn 0").unwrap());
    table.apply(Event::PhaseEnded);
    assert_eq!([0, 1, 2].map(|seat| last_points(&table, seat)), [1750, 500, 0]);
    table.apply(Event::PhaseEnded);
    assert_eq!(table.awards(), ["comic 0"]);
    assert!(!table.filtered(Viewer::Table).contains("darn"));
}

#[test]
fn a_lie_that_is_the_truth_is_sent_back() {
    let mut table = table(3, &[("mix", "bluff")]);
    for truth in ["ELK!", "the elks", "a pet elk", "Moose", "red-deer", "reddeer"] {
        assert_eq!(write(&mut table, 0, truth), Err(text::REFUSAL_TRUTH.into()), "{truth}");
    }
    assert_eq!(write(&mut table, 0, "?!"), Err(text::REFUSAL_WORDLESS.into()));
    for (seat, lie) in (0..).zip(["an elf", "a goose", "whelk"]) {
        write(&mut table, seat, lie).unwrap();
    }
}

#[test]
fn case_and_punctuation_give_nothing_away() {
    let cases = [
        ("Crème-brûlée!!", "CREME BRULEE"),
        ("“don’t”  🙂", "DONT"),
        ("3.5%, approx.", "3.5% APPROX"),
        ("darn'em", "DARN EM"),
    ];
    cases.iter().for_each(|(typed, shown)| assert_eq!(uniform(typed, Language::English), *shown));
    assert_eq!(uniform("içli köfte.", Language::Turkish), "İÇLİ KÖFTE");
}

#[test]
fn equal_lies_merge_and_the_truth_and_each_friend_fooled_pay() {
    let mut table = table(4, &[("mix", "bluff")]);
    for (seat, lie) in (0..).zip(["a llama", "Llamas!", "a yak", "a goat"]) {
        write(&mut table, seat, lie).unwrap();
    }
    let options = table.view(1).ballot.unwrap().options;
    let llama = options.iter().find(|option| option.is_own).unwrap().text.clone();
    assert_eq!(options.len(), 5);
    assert_eq!(vote(&mut table, 0, &llama), Err(text::REFUSAL_OWN.into()));
    for (seat, text) in (0..).zip(["AN ELK", "A WALRUS", &llama, &llama]) {
        vote(&mut table, seat, text).unwrap();
    }
    assert_eq!([0, 1, 2, 3].map(|seat| last_points(&table, seat)), [1000, 500, 0, 0]);
    let truth = Part::Truth { source: "Tycho Brahe".into(), is_from_wikipedia: true };
    assert_eq!(table.moments().pop().unwrap().part, truth);
}

#[test]
fn on_one_device_all_is_written_in_one_go_and_hands_are_counted() {
    let mut table = table(4, &[("passed", "on")]);
    assert_eq!(table.view(0).task.unwrap().count, 4);
    assert_eq!(table.game.view(Viewer::Table).prompt, None);
    write_all(&mut table);
    table.apply(Event::PhaseEnded);
    let ([one, _], _) = sides(&table);
    let choice = place_of(&table, &format!("darn {one}"));
    for action in [Action::Hands { choice, count: 2 }, Action::Hands { choice: 1 - choice, count: 1 }, Action::Done] {
        table.act_at(Viewer::Table, action, 0).unwrap();
    }
    assert_eq!(last_points(&table, one), 666);
    while !matches!(table.game.step, Step::Vote(4)) {
        table.apply(Event::PhaseEnded);
    }
    vote(&mut table, 0, "AN ELK").unwrap();
    table.act_at(Viewer::Table, Action::Undo, 0).unwrap();
    assert_eq!(table.view(0).waiting, Seat::all(4).collect::<Vec<_>>());
    (0..4).for_each(|seat| vote(&mut table, seat, "DARN 0").unwrap());
    assert_eq!(last_points(&table, 0), 750);
}

#[test]
fn a_shared_phone_goes_to_its_contenders_too() {
    let mut table = table(3, &[PUNCHLINES[0], ("sharing", "on")]);
    write_all(&mut table);
    assert!([0, 1].iter().all(|seat| table.game.phase().awaits(Seat(*seat))));
    table.act(0, Action::Done).unwrap();
    assert_eq!(table.game.view(Viewer::Table).ballot.unwrap().votes_in, 1);
}

#[test]
fn a_large_room_stays_under_a_quarter_of_an_hour_whatever_it_chose() {
    for mix in ["mixed", "punchline", "bluff"] {
        for (time, people) in [("45", 9), ("45", 16), ("90", 16)] {
            let chosen = settings(&[("mix", mix), ("length", "long"), ("time", time)]);
            assert!(TallTales::minutes(&chosen, Company { people, passed: false }) <= 15, "{mix} {time} {people}");
        }
    }
    let usual = schedule::rounds(&Settings::default(), Company { people: 16, passed: false });
    assert!([Kind::Punchline, Kind::Bluff, Kind::Finale].iter().all(|kind| usual.contains(kind)));
}

fn pools() -> Pools {
    let mut content = parlour_content::BuiltIn::default();
    for language in Language::ALL {
        content.add(FACTS.pool(language), (0..40).map(fact).collect());
        content.add(PROMPTS.pool(language), (0..90).map(|id| entry(id, "Say", &format!("x{id}a / x{id}b"))).collect());
    }
    Rc::new(content)
}

#[test]
fn a_vote_waits_for_a_spectator_and_ends_with_theirs() {
    let mut party = Party::new(GAMES, pools(), 1, false);
    let joiners = [("Bo", Role::Player), ("Cy", Role::Player), ("Di", Role::Spectator)];
    joiners.into_iter().for_each(|(name, role)| _ = party.join(name, role));
    party.ask(0, Command::TuneAll { game: card::CARD.id, settings: settings(&PUNCHLINES) });
    party.ask(0, Command::Pick { game: card::CARD.id });
    party.ask(0, Command::Proceed);
    let view = |party: &Party| from_wire::<View>(party.view(3)?.game.as_ref()?.view.as_ref()?);
    let play = |party: &mut Party, device: usize, action: &Action| {
        let seat = party.view(device).unwrap().game.as_ref().unwrap().my_seats.first().copied();
        party.ask(device, Command::Play { seat, action: to_wire(action) });
    };
    party.advance(7000);
    for (device, task) in (0..3).flat_map(|device| [(device, 0), (device, 1)]) {
        play(&mut party, device, &Action::Help { task });
    }
    (0..3).for_each(|device| play(&mut party, device, &Action::Vote(0)));
    assert_eq!(view(&party).unwrap().ballot.unwrap().votes_in, 1);
    play(&mut party, 3, &Action::Vote(1));
    let reveal = party.view(3).unwrap().game.as_ref().unwrap().reveal.clone().unwrap();
    let moment: Moment = from_wire(reveal.cues[0].moment().unwrap()).unwrap();
    assert_eq!(moment.outcomes.iter().map(|outcome| outcome.percent).collect::<Vec<_>>(), [50, 50]);
}

#[test]
fn it_survives_a_faulty_network() {
    for seed in 1..=5 {
        simulate(GAMES, &GAMES.rules[0], &pools(), seed).unwrap();
    }
}
