use super::*;
use crate::engine::Entry;
use crate::games::testing::Table;
use crate::packs::rhymes::{family_key, sound_key};
use crate::packs::{Pool, dictionary};

fn game(people: usize, chosen: &[(&str, &str)]) -> Table<RhymeTime> {
    let mut shelf =
        dictionary::for_tests("power tower flower sour scour? sunflower? shower hour mower cat hat flour zower?");
    let sounds = [
        ("power", 2, 1),
        ("tower", 2, 1),
        ("flower", 2, 1),
        ("sour", 2, 1),
        ("scour", 2, 1),
        ("sunflower", 3, 1),
        ("shower", 2, 1),
        ("gower", 2, 1),
        ("mower", 2, 2),
        ("cat", 1, 3),
        ("hat", 1, 3),
    ];
    let keys = sounds.iter().flat_map(|(word, syllables, tail)| {
        [(sound_key(word, *syllables, *tail), u64::from(*tail)), (family_key((*tail).into(), word), 0)]
    });
    shelf.stock_asset(
        RHYMES,
        fst::Map::from_iter(keys.collect::<std::collections::BTreeMap<_, _>>()).unwrap().as_fst().as_bytes().into(),
    );
    let entries = ["power", "orange", "cat"].map(|root| Entry::new(0, root)).into();
    shelf.stock(ROOTS.pool(Language::English), Pool { entries, ..Pool::default() });
    let mut table = Table::seeded(people, &[&[("rounds", "1")], chosen].concat(), "ABC", shelf);
    table.apply(Event::PhaseEnded);
    table
}

impl Table<RhymeTime> {
    fn say(&mut self, seat: u8, words: &str, elapsed_ms: u32) {
        words
            .split(' ')
            .for_each(|word| self.act_at(Viewer::Seat(Seat(seat)), Action::Rhyme(word.into()), elapsed_ms).unwrap());
    }

    fn points(&mut self) -> Vec<i32> {
        self.apply(Event::PhaseEnded);
        self.view(0).result.unwrap().points
    }
}

#[test]
fn rarity_syllables_speed_and_the_penalty() {
    let cases: [(&[_], _); 2] = [
        (&[], [14, 11, -1]),
        (&[("speed-bonus", "off"), ("syllable-bonus", "off"), ("penalty", "5"), ("names", "on")], [9, 9, 1]),
    ];
    for (chosen, expected) in cases {
        let mut table = game(3, chosen);
        table.say(0, "tower flower sunflower", 9000);
        // It arrives later, but took its sender less time.
        table.say(1, "tower flower sour", 4000);
        table.say(2, "tower mower gower zower", 1000);
        assert_eq!(table.points(), expected);
        assert_eq!(table.view(0).result.unwrap().missed, ["shower"]);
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
        assert_eq!(table.act(0, Action::Rhyme(word.into())), Err(format!("rhyme-time.{reason}")));
    }
    assert_eq!((table.view(1).own, table.view(1).counts), (Vec::new(), vec![1, 0]));
    assert_eq!(table.points(), [7, 0]);
    assert_eq!(table.act(0, Action::Rhyme("sour".into())), Err("refusal.not-now".into()));
}

#[test]
fn a_word_left_in_the_field_counts_if_it_rhymes_and_is_forgotten_if_not() {
    let mut table = game(2, &[]);
    for (seat, word) in [(0, "sour"), (1, "sunfl")] {
        table.apply(Event::TimedOut { seat: Seat(seat), draft: Some(Action::Rhyme(word.into())) });
    }
    assert_eq!(table.view(0).result.unwrap().points, [7, 0]);
}

#[test]
fn a_full_hand_ends_a_players_round_and_every_award_can_be_won() {
    let mut table = game(2, &[("most-words", "10")]);
    table.say(0, "aa bb cc dd ee ff gg tower sour flower", 500);
    assert_eq!(table.act(0, Action::Rhyme("shower".into())), Err("refusal.already-done".into()));
    table.say(1, "tower sour sunflower", 100);
    (0..2).for_each(|_| table.apply(Event::PhaseEnded));
    assert_eq!(table.awards(), ["wordsmith 0 1", "diamond 0 1", "surfer 1", "quick-draw 1", "overachiever 0"]);
}

#[test]
fn on_a_passed_device_each_plays_all_rounds_and_a_root_with_no_rhyme_is_replaced() {
    let mut table = game(2, &[("rounds", "2"), ("passed", "on")]);
    let mut order = Vec::new();
    while table.game.flow.beat != Beat::Over {
        let (flow, phase) = (table.game.flow.view(), table.game.phase());
        if flow.beat == Beat::Play {
            assert!(phase.private && phase.keeps_curtain && table.game.view(Viewer::Table).root.is_none());
        }
        if flow.beat != Beat::Intro {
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
