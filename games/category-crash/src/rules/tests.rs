use parlour_core::engine::{Entry, Language, Level, SeatInfo, Seed};
use parlour_core::packs::{Pool, Shelf};
use parlour_core::sim::testing::Table;

use super::*;
use crate::text;

/// At the first round's answers, whose letter is P.
fn game(people: usize, chosen: &[(&str, &str)]) -> Table<CategoryCrash> {
    let entries: Vec<Entry> = (0..60)
        .map(|id| Entry {
            level: Some(Level::ALL[id % 3]),
            ..Entry::new(0, &format!("{} {id}", Level::ALL[id % 3].name()))
        })
        .collect();
    let mut shelf = Shelf::default();
    shelf.stock(CATEGORIES.pool(Language::English), Pool { entries, ..Pool::default() });
    shelf.stock(CATEGORIES.pool(Language::Turkish), shelf.get(&CATEGORIES.pool(Language::English)).unwrap().clone());
    let mut table = Table::<CategoryCrash>::seeded(people, chosen, "ABC", shelf);
    table.game.rounds[0].letter = 'p';
    table.apply(Event::PhaseEnded);
    table
}

trait Moves {
    fn write(&mut self, sheets: &[&str]);
    fn crash(&mut self, seat: u8, text: &str, crash: bool) -> Result<(), Refusal>;
    fn points(&mut self) -> Vec<i32>;
}

impl Moves for Table<CategoryCrash> {
    fn write(&mut self, sheets: &[&str]) {
        for (seat, sheet) in (0..).zip(sheets) {
            let answers = Action::Answers(sheet.split(',').map(String::from).collect());
            self.act_at(Viewer::Seat(Seat(seat)), answers, 9000 - 100 * u32::from(seat)).unwrap();
        }
    }

    fn crash(&mut self, seat: u8, text: &str, crash: bool) -> Result<(), Refusal> {
        let cards = self.view(seat).review.unwrap().cards;
        let place = cards
            .iter()
            .find_map(|(category, cards)| Some((*category, cards.iter().position(|card| card.text == text)? as u8)));
        let (category, card) = place.unwrap();
        self.act(seat, Action::Crash { category, card, crash })
    }

    fn points(&mut self) -> Vec<i32> {
        while self.game.phase().reveal.is_none() {
            self.apply(Event::PhaseEnded);
        }
        self.view(0).scores
    }
}

#[test]
fn a_round_has_two_easy_two_medium_and_one_hard_and_letters_never_repeat() {
    let levels: Vec<String> = game(3, &[]).view(0).categories.iter().map(|name| name[..4].to_owned()).collect();
    assert_eq!(levels, ["easy", "easy", "medi", "medi", "hard"]);
    let drawn = |language, seed| letters::draw(language, 4, "", &mut Rng::new(Seed::from_number(seed), "test"));
    let all: Vec<Vec<char>> = (0..2000).map(|seed| drawn(Language::Turkish, seed)).collect();
    assert!(all.iter().all(|letters| (1..4).all(|place| !letters[..place].contains(&letters[place]))));
    let times = |letter| all.iter().flatten().filter(|drawn| **drawn == letter).count();
    assert!(times('ğ') == 0 && times('z') > 0 && times('k') > 5 * times('j'));
}

#[test]
fn unique_shared_fuzzy_wrong_and_empty_answers() {
    let mut table = game(3, &[]);
    table.write(&["Pepperoni,The Pope,pear,pin", " PEPERONI ,pope!,peas,\u{a0}", "pizza,an owl,a Pigeon"]);
    assert_eq!(table.points(), [30, 20, 20]);
    assert!(
        starts_with("IŞIK", 'ı', Language::Turkish)
            && !starts_with("İnek", 'ı', Language::Turkish)
            && !starts_with("çay", 'c', Language::Turkish)
    );
    assert_eq!(clean(&"Ab ".repeat(40), table.game.options).chars().count(), MAX_ANSWER_CHARS);
}

#[test]
fn plurals_and_accents_make_no_new_answer_and_the_bare_letter_is_none() {
    let mut table = game(3, &[]);
    table.write(&["Pear,Pâté,P,pots of tea,plan", "pears,pate,the p.,Pot of tea,planes", "Peach,ｐａｔｅ"]);
    let cards = table.view(0).review.unwrap().cards;
    let texts: Vec<Vec<&str>> = cards.iter().map(|(_, cards)| cards.iter().map(|card| &*card.text).collect()).collect();
    assert_eq!(texts[..3], [vec!["Peach", "Pear / pears"], vec!["pate / Pâté / ｐａｔｅ"], vec![]]);
    assert_eq!(table.points(), [25, 25, 15]);
}

#[test]
fn in_turkish_a_typed_i_and_a_missing_accent_make_no_other_word() {
    for (letter, sheets, expected) in [
        ('i', ["Istanbul,Inek", "İstanbul,ip", "istanbul,ırmak"], [15, 15, 5]),
        ('k', ["köpek,kediler", "kopek,Kedi", "KIRAZ,k"], [10, 10, 10]),
        ('ç', ["çay,ceviz", "cay,çilek", ""], [5, 15, 0]),
        ('c', ["cam", "çam", ""], [10, 0, 0]),
    ] {
        let mut table = game(3, &[("language", "tr")]);
        table.game.rounds[0].letter = letter;
        table.write(&sheets);
        assert_eq!(table.points(), expected, "{letter}");
    }
}

#[test]
fn a_first_version_log_finds_its_cards_where_they_were() {
    let mut table = game(3, &[("first-version", "on")]);
    table.write(&["P", "pear", "Pears"]);
    table.crash(1, "p", true).unwrap();
    table.act(0, Action::Crash { category: 0, card: 2, crash: true }).unwrap();
    assert_eq!(table.points(), [2, 12, 0]);
}

#[test]
fn the_family_filter_covers_the_answers() {
    let mut table = game(3, &[("rounds", "1")]);
    table.write(&["pretty darn", "plum", ""]);
    while table.game.recap().is_none() {
        assert!(!table.filtered(Viewer::Seat(Seat(1))).contains("darn"));
        table.apply(Event::PhaseEnded);
    }
    assert!(table.filtered(Viewer::Table).contains("pretty ****") && !table.filtered(Viewer::Table).contains("darn"));
}

#[test]
fn crashes_are_sealed_where_a_phone_is_shared() {
    let mut table = game(4, &[("sharing", "on")]);
    table.write(&["", "", "pfff", ""]);
    let before = table.view(1);
    table.crash(3, "pfff", true).unwrap();
    assert_eq!(table.view(1), before);
}

#[test]
fn among_six_three_crashes_bring_an_answer_down_and_fewer_cost_their_senders() {
    let mut table = game(6, &[]);
    table.write(&["pfff", "plum", "", "", "", ""]);
    assert_eq!(table.crash(0, "pfff", true), Err(text::REFUSAL_OWN.into()));
    for (seat, text, crash) in [
        (1, "pfff", true),
        (2, "pfff", true),
        (3, "pfff", true),
        (3, "plum", true),
        (4, "plum", true),
        (5, "plum", true),
        (5, "plum", false),
    ] {
        table.crash(seat, text, crash).unwrap();
    }
    assert_eq!(table.points(), [0, 12, 2, 1, -1, 0]);
}

#[test]
fn a_small_party_has_five_crashes_and_a_large_one_two_for_each_category() {
    for (people, limit_ms, categories, allowed) in [(6, 30_000, 5, 5), (7, 15_000, 1, 2)] {
        let mut table = game(people, &[]);
        table.write(&["", "p1,pa", "p2,pb", "p3,pc", "", "", ""][..people]);
        assert_eq!(
            (table.game.phase().awaited[0].limit_ms, table.view(0).review.unwrap().cards.len()),
            (Some(limit_ms), categories)
        );
        let texts = ["p1", "p2", "p3", "pa", "pb", "pc"];
        texts[..allowed].iter().for_each(|text| table.crash(0, text, true).unwrap());
        assert_eq!(table.crash(0, texts[allowed], true), Err(text::REFUSAL_NONE_LEFT.into()));
        table.apply(Event::PhaseEnded);
        assert_eq!(table.view(0).review.map(|review| review.crashes_left), (people == 7).then_some(Some(2)));
    }
}

#[test]
fn the_review_is_the_same_whoever_wrote_what() {
    let seen = |sheets: &[&str]| {
        let mut table = game(3, &[]);
        table.write(sheets);
        (table.view(0), table.game.view(Viewer::Spectator { secrets: true }))
    };
    assert_eq!(seen(&["pea", "plum,pot", "the pear"]), seen(&["pea", "the pear", "plum,pot"]));
}

#[test]
fn a_draft_is_handed_in_at_the_time_out_and_a_late_sheet_is_refused() {
    let mut table = game(3, &[]);
    table.write(&["pea"]);
    assert_eq!(table.act(0, Action::Answers(Vec::new())), Err(text::REFUSAL_ALREADY_DONE.into()));
    table.apply(Event::TimedOut { seat: Seat(1), draft: Some(Action::Answers(vec![String::new(), "plum".into()])) });
    assert_eq!(table.points(), [10, 10, 0]);
    assert_eq!(table.act(2, Action::Answers(Vec::new())), Err(text::REFUSAL_NOT_NOW.into()));
}

#[test]
fn a_latecomer_joins_at_the_next_round() {
    let mut table = game(3, &[]);
    table.apply(Event::Joined(SeatInfo { name: "Late".into(), device: 9, last_position: None, bot: false }));
    assert_eq!(table.act(3, Action::Answers(Vec::new())), Err(text::REFUSAL_NEXT_ROUND.into()));
    while (table.game.flow.round, table.game.flow.step) != (1, RoundStep::Play) {
        table.apply(Event::PhaseEnded);
    }
    assert_eq!((table.act(3, Action::Answers(Vec::new())), table.view(3).done), (Ok(()), (1, 4)));
}

#[test]
fn on_a_passed_device_one_tap_crashes_an_answer() {
    let mut table = game(3, &[("rounds", "1"), ("passed", "on")]);
    for (seat, answer) in [(0, "pfff"), (1, "plum"), (2, "pea")] {
        table.act(seat, Action::Answers(vec![answer.into()])).unwrap();
        if seat < 2 {
            table.apply(Event::PhaseEnded);
        }
    }
    assert!(!table.game.phase().private && table.game.phase().limit.is_none());
    table.act_at(Viewer::Table, Action::Crash { category: 0, card: 1, crash: true }, 0).unwrap();
    assert_eq!(table.points(), [0, 10, 10]);
}

#[test]
fn every_award_can_be_won() {
    let mut table = game(3, &[("rounds", "1"), ("categories", "3")]);
    table.write(&["pea,pot,pin", "pfff,pot,pun", "plum"]);
    table.crash(2, "pfff", true).unwrap();
    (0..3).for_each(|_| table.apply(Event::PhaseEnded));
    assert_eq!(table.awards(), ["snowflake 0", "speed-demon 1", "dummy 1", "vigilante 2", "full-house 0"]);
}

#[test]
fn an_answer_that_several_gave_takes_as_many_crashes_as_any() {
    let table = game(6, &[]);
    assert_eq!([1, 2, 4, 6].map(|authors| table.game.threshold(authors)), [3, 3, 2, 1]);
}

#[test]
fn the_reveal_keeps_the_worst_crash_for_last() {
    let mut table = game(3, &[]);
    let letter = table.view(0).letter.unwrap();
    for (seat, own) in [(0, "ne"), (1, "wo"), (2, "ree")] {
        table.act(seat, Action::Answers(vec![format!("{letter}same"), format!("{letter}{own}{own}")])).unwrap();
    }
    table.points();
    let moments = table.moments();
    let [.., Moment::Category { name, .. }, Moment::Answers(answers)] = &moments[..] else { panic!("{moments:?}") };
    assert_eq!((moments.len(), name), (10, &table.view(0).categories[0]));
    assert_eq!((answers.len(), answers[0].fate, answers[0].authors.len()), (1, Fate::Shared, 3));
}
