use parlour_core::engine::Entry;
use parlour_core::packs::{Pool, dictionary};
use parlour_core::sim::testing::Table;

use super::*;
use crate::card::RHYMES;
use crate::rules::rhymes::{Sound, Tail, write_index};
use crate::text;

fn game(people: usize, chosen: &[(&str, &str)]) -> Table<RhymeTime> {
    let mut shelf =
        dictionary::for_tests("power tower flower sour scour? sunflower? shower hour mower town cat hat flour zower?");
    let sounds: [(&str, u8, u8); 12] = [
        ("power", 2, 1),
        ("tower", 2, 1),
        ("flower", 2, 1),
        ("sour", 2, 1),
        ("scour", 2, 1),
        ("sunflower", 3, 1),
        ("shower", 2, 1),
        ("gower", 2, 1),
        ("mower", 2, 2),
        ("town", 1, 4),
        ("cat", 1, 3),
        ("hat", 1, 3),
    ];
    let sound = |(word, syllables, number): (&'static str, u8, u8)| {
        (word, Sound { syllables, tails: [Tail { vowel: number % 3, number: number.into() }].into() })
    };
    shelf.stock_asset(RHYMES, write_index(&sounds.map(sound).into(), |_| true).into());
    let entries = (1..).zip(["power", "orange", "cat"]).map(|(id, root)| Entry::new(id, root)).collect();
    shelf.stock(card::ROOTS.pool(Language::English), Pool { entries, ..Pool::default() });
    let mut table = Table::seeded(people, &[&[("rounds", "1")], chosen].concat(), "ABC", shelf);
    table.apply(Event::PhaseEnded);
    table
}

trait Moves {
    fn say(&mut self, seat: u8, words: &str, elapsed_ms: u32);
    fn points(&mut self) -> Vec<i32>;
}

impl Moves for Table<RhymeTime> {
    fn say(&mut self, seat: u8, words: &str, elapsed_ms: u32) {
        words
            .split(' ')
            .for_each(|word| self.act_at(Viewer::Seat(Seat(seat)), Action::Rhyme(word.into()), elapsed_ms).unwrap());
    }

    fn points(&mut self) -> Vec<i32> {
        self.apply(Event::PhaseEnded);
        self.game.results.last().unwrap().points.clone()
    }
}

#[test]
fn rarity_syllables_speed_and_the_penalty() {
    let cases: [(&[_], _); 2] = [
        (&[], [14, 11, 0]),
        (&[("speed-bonus", "off"), ("syllable-bonus", "off"), ("penalty", "5"), ("names", "on")], [9, 9, 1]),
    ];
    for (chosen, expected) in cases {
        let mut table = game(3, chosen);
        table.say(0, "tower flower sunflower", 9000);
        // It arrives later, but took its sender less time.
        table.say(1, "tower flower sour", 4000);
        table.say(2, "tower mower gower zower town", 1000);
        assert_eq!(table.points(), expected);
        assert_eq!(table.game.results[0].missed, ["shower"]);
    }
}

#[test]
fn alone_or_against_bots_rarity_follows_the_language() {
    let mut table = game(1, &[("bots", "1")]);
    table.say(0, "tower scour", 0);
    table.say(1, "scour", 1);
    assert_eq!(table.points(), [8, 5]);
}

#[test]
fn bad_input_is_cleaned_or_refused_and_costs_nothing() {
    let mut table = game(2, &[]);
    table.act(0, Action::Rhyme("\u{a0} TÓWER. ".into())).unwrap();
    let long = "x".repeat(31);
    for (word, reason) in [
        (" ", "refusal.short"),
        ("a", "refusal.short"),
        (&long, "refusal.long"),
        ("sour flower", "refusal.one-word"),
        ("Power", "verdict.the-root"),
        ("tower", "refusal.repeat"),
    ] {
        assert_eq!(
            table.act(0, Action::Rhyme(word.into())),
            Err(Refusal { key: format!("rhyme-time.{reason}").into(), args: Vec::new() })
        );
    }
    assert_eq!((table.view(1).own, table.view(1).counts), (Vec::new(), vec![1, 0]));
    assert_eq!(table.points(), [7, 0]);
    assert_eq!(table.act(0, Action::Rhyme("sour".into())), Err(text::REFUSAL_NOT_NOW.into()));
}

#[test]
fn a_word_left_in_the_field_counts_if_it_rhymes_and_is_forgotten_if_not() {
    let mut table = game(2, &[]);
    for (seat, word) in [(0, "sour"), (1, "sunfl")] {
        table.apply(Event::TimedOut { seat: Seat(seat), draft: Some(Action::Rhyme(word.into())) });
    }
    assert_eq!(table.game.results[0].points, [7, 0]);
}

#[test]
fn a_word_left_in_the_field_on_done_is_as_free_as_at_the_time_out() {
    let mut table = game(3, &[]);
    for (seat, word) in [(0, "sour"), (1, "cat"), (2, "s")] {
        table.act(seat, Action::Finish(word.into())).unwrap();
    }
    let result = table.game.results[0].clone();
    assert_eq!((result.points, result.words.len()), (vec![7, 0, 0], 1));
}

#[test]
fn an_unsent_word_does_not_take_the_speed_bonus_from_one_sent_under_longer_timers() {
    let mut table = game(2, &[]);
    table.say(0, "sour", 50_000);
    table.apply(Event::TimedOut { seat: Seat(1), draft: Some(Action::Rhyme("tower".into())) });
    assert_eq!(table.points(), [7, 5]);
}

#[test]
fn the_family_filter_covers_the_words() {
    let mut table = game(2, &[]);
    table.say(0, "darn", 0);
    for _ in 0..2 {
        table.apply(Event::PhaseEnded);
        let shown = table.filtered(Viewer::Table);
        assert!(shown.contains("****") && !shown.contains("darn"));
    }
}

#[test]
fn a_first_version_log_may_hold_a_word_in_two_widths() {
    for (chosen, expected) in [(&[("first-version", "on")][..], true), (&[], false)] {
        let mut table = game(2, chosen);
        table.say(0, "ｓｏｕｒ", 0);
        assert_eq!(table.act(0, Action::Rhyme("sour".into())).is_ok(), expected);
    }
}

#[test]
fn a_screen_that_all_see_keeps_the_root_back_until_a_shared_phone_is_done() {
    let mut table = game(3, &[("sharing", "on")]);
    let is_public = |table: &Table<RhymeTime>| table.game.view(Viewer::Table).root.is_some();
    table.act(0, Action::Done).unwrap();
    assert!(!is_public(&table) && table.view(2).root.is_some());
    table.act(1, Action::Done).unwrap();
    assert!(is_public(&table));
}

#[test]
fn a_full_hand_ends_a_players_round_and_every_award_can_be_won() {
    let mut table = game(4, &[("most-words", "10")]);
    table.say(0, "aa bb cc dd ee scour shower tower sour flower", 500);
    assert_eq!(table.act(0, Action::Rhyme("hour".into())), Err(text::REFUSAL_ALREADY_DONE.into()));
    table.say(1, "tower sour sunflower", 100);
    table.say(2, "aa bb cc dd ee ff gg hh ii town", 100);
    (0..2).for_each(|_| table.apply(Event::PhaseEnded));
    assert_eq!(table.awards(), ["wordsmith 0", "diamond 0", "surfer 1", "quick-draw 1", "overachiever 0"]);
}

#[test]
fn on_a_passed_device_each_plays_all_rounds_and_a_root_with_no_rhyme_is_replaced() {
    let mut table = game(2, &[("rounds", "2"), ("passed", "on")]);
    let mut order = Vec::new();
    while table.game.flow.step != RoundStep::Over {
        let flow = table.game.flow.view();
        let phase = table.game.phase();
        if flow.step == RoundStep::Play {
            assert!(phase.private && phase.keeps_curtain && table.game.view(Viewer::Table).root.is_none());
        }
        if flow.step != RoundStep::Intro {
            order.push((
                flow.waiting.iter().map(|seat| seat.0).collect::<Vec<_>>(),
                table.view(flow.waiting[0].0).root.unwrap().word,
            ));
        }
        table.apply(Event::PhaseEnded);
    }
    let expected = [vec![0], vec![1], vec![0, 1]]
        .into_iter()
        .flat_map(|seats| ["power", "cat"].map(|root| (seats.clone(), root.to_owned())));
    assert_eq!(order, expected.collect::<Vec<_>>());
}

#[test]
fn the_reveal_goes_from_common_words_to_the_rarest() {
    let mut table = game(3, &[]);
    table.say(0, "tower flower sunflower", 0);
    table.say(1, "tower flower", 1);
    table.say(2, "tower town", 2);
    table.points();
    let shown = |moment: Moment| match moment {
        Moment::Words { words, .. } => words.into_iter().map(|scored| scored.word).collect(),
        Moment::Best(scored) => vec![scored.word],
        _ => Vec::new(),
    };
    let words: Vec<String> = table.moments().into_iter().flat_map(shown).collect();
    assert_eq!(words, ["town", "tower", "flower", "sunflower"]);
}
