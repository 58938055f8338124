use parlour_core::engine::{Entry, SeatInfo};
use parlour_core::packs::dictionary::{ALL_WORDS, KNOWN_WORDS, for_tests};
use parlour_core::sim::testing::{Table, shelf_of};

use super::*;
use crate::text;

const ORDINARY: &str = "loin ring kings cream store paws barmaid conception furniture saved";
const EMOJI: &str = "🦁\tanimals\tlion\t lion\n\
                     👑\tobjects\tcrown\t crown king\n\
                     🧸\tobjects\tteddy\t kingsize toy\n";

/// Its first producer is composing "The Lion King". The seats come producer first.
fn game(people: usize, chosen: &[(&str, &str)]) -> (Table<EmojiCinema>, Vec<u8>) {
    let films = ["The Lion King".to_owned()].into_iter().chain((1..36).map(|number| format!("Film {number}")));
    let mut shelf = shelf_of([(FILMS, (0..).zip(films).map(|(id, title)| Entry::new(id, &title)).collect())]);
    for name in [ALL_WORDS, KNOWN_WORDS] {
        shelf.stock_asset(name, for_tests(ORDINARY).shared_asset(name).unwrap().clone());
    }
    shelf.stock_asset(PALETTE, EMOJI.as_bytes().into());
    let mut table: Table<EmojiCinema> = Table::seeded(people, chosen, "ABC", shelf);
    table.apply(Event::PhaseEnded);
    table.apply(Event::TimedOut { seat: table.game.producer(), draft: None });
    let seats = [table.game.producer()].into_iter().chain(table.game.audience()).map(|seat| seat.0).collect();
    (table, seats)
}

trait Moves {
    fn guess(&mut self, seat: u8, text: &str, elapsed_ms: u32) -> Result<(), Refusal>;
    fn paid(&self, seats: &[u8]) -> Vec<i32>;
}

impl Moves for Table<EmojiCinema> {
    fn guess(&mut self, seat: u8, text: &str, elapsed_ms: u32) -> Result<(), Refusal> {
        self.act_at(Viewer::Seat(Seat(seat)), Action::Guess(text.into()), elapsed_ms)
    }

    fn paid(&self, seats: &[u8]) -> Vec<i32> {
        seats.iter().map(|seat| self.game.totals()[usize::from(*seat)]).collect()
    }
}

#[test]
fn guesses_get_the_verdicts_in_the_table_of_cases() {
    let cases: Vec<Vec<&str>> =
        include_str!("cases.txt").lines().skip(1).map(|line| line.split(" | ").collect()).collect();
    let entry = |names: &str| {
        let (title, aliases) = names.split_once(';').unwrap_or((names, ""));
        Entry { fields: vec![String::new(), aliases.into()], ..Entry::new(0, title) }
    };
    let pool: Vec<Entry> = cases.iter().map(|case| entry(case[0])).collect();
    let shelf = for_tests(ORDINARY);
    for (case, mut judge) in cases.iter().zip(pool.iter().map(|film| Judge::of(film, Language::English))) {
        judge.set_lookalikes(judge.find_lookalikes(&pool, &Dictionary::of(&shelf).unwrap()));
        assert_eq!(judge.verdict(case[1]).name(), case[2], "{case:?}");
    }
}

#[test]
fn the_palette_is_searched_with_whole_words_first() {
    let found = |typed| {
        palette::search(EMOJI.as_bytes(), typed, Language::English).iter().map(|emoji| emoji.symbol).collect::<String>()
    };
    assert_eq!([" LIO", "Crówn", "king", "toy king", "ion"].map(found), ["🦁", "👑", "👑🧸", "🧸", ""]);
}

#[test]
fn only_the_producer_composes_and_only_from_the_palette() {
    let (mut table, seats) = game(3, &[("emoji", "3")]);
    let row = |text: &str| Action::Compose(text.chars().map(String::from).collect());
    table.act(seats[0], row("🦁👑🦁")).unwrap();
    assert_eq!(table.act(seats[0], row("🦁👑🦁👑")), Err(text::REFUSAL_FULL.into()));
    assert_eq!(table.act(seats[0], row("🦁L")), Err(text::REFUSAL_PALETTE.into()));
    assert_eq!(table.act(seats[1], row("🦁")), Err(text::REFUSAL_NOT_NOW.into()));
    assert_eq!((table.view(seats[1]).emoji.concat(), table.view(seats[1]).films), ("🦁👑🦁".into(), vec![]));
}

#[test]
fn speed_decides_the_points_and_no_guess_reaches_another_player() {
    let (mut table, seats) = game(6, &[("rounds", "2"), ("guesses", "2")]);
    table.act(seats[0], Action::Compose(vec!["🦁".into()])).unwrap();
    table.act(seats[5], Action::Done).unwrap();
    table.guess(seats[1], "lion king", 20_000).unwrap();
    table.guess(seats[2], "Lion Kng", 14_500).unwrap();
    table.guess(seats[3], "lion kingdom", 1000).unwrap();
    for (text, reason) in [(" LION  kingdom!", "repeat"), ("?!", "empty"), (&"x".repeat(201), "long")] {
        assert_eq!(
            table.guess(seats[3], text, 0),
            Err(Refusal { key: text::REFUSAL.key(reason).into(), args: Vec::new() })
        );
    }
    table.guess(seats[3], "cats", 2000).unwrap();
    assert_eq!(table.guess(seats[3], "lion king", 0), Err(text::REFUSAL_ALREADY_DONE.into()));
    assert!(!format!("{:?}", table.view(seats[4])).to_lowercase().contains("lion"));
    table.guess(seats[4], "lion king", 30_000).unwrap();
    assert_eq!(table.paid(&seats), [400, 150, 300, 0, 75, 0]);
    while table.game.recap().is_none() {
        table.act(table.game.producer().0, Action::Compose(vec!["👑".into()])).ok();
        table.apply(Event::PhaseEnded);
    }
    let stumper = table.game.producer().0;
    let buffs = [1, 2, 4].map(|place| seats[place].to_string()).join(" ");
    let expected = [
        format!("buff {buffs}"),
        format!("picasso {}", seats[0]),
        format!("stumper {stumper}"),
        format!("speed {}", seats[2]),
        format!("close {}", seats[3]),
    ];
    assert_eq!(table.awards(), expected);
}

#[test]
fn a_round_is_skipped_without_its_producer_and_a_latecomer_joins_the_next() {
    let (mut table, seats) = game(3, &[]);
    table.guess(seats[1], "lion king", 0).unwrap();
    table.apply(Event::Joined(SeatInfo { name: "Late".into(), device: 9, last_position: None, bot: false }));
    assert_eq!(table.guess(3, "lion king", 0), Err(text::REFUSAL_NEXT_ROUND.into()));
    table.apply(Event::Gone(Seat(seats[0])));
    assert_eq!((table.view(0).step, table.game.totals()), (Step::Reveal, vec![0; 4]));
    (0..4).for_each(|_| table.apply(Event::PhaseEnded));
    assert_eq!((table.guess(3, "a guess", 0), table.view(3).round), (Ok(()), (1, 3)));
}

#[test]
fn on_a_passed_device_the_producer_taps_who_called_out() {
    let (mut table, seats) = game(3, &[("passed", "on")]);
    assert_eq!(table.game.phase().awaited.len(), 1);
    table.act_at(Viewer::Seat(Seat(seats[0])), Action::CalledOut(Seat(seats[2])), 5000).unwrap();
    table.act(seats[0], Action::Done).unwrap();
    assert_eq!(table.paid(&seats), [500, 0, 300]);
}

#[test]
fn a_mistapped_name_is_taken_back_in_the_round_or_at_its_reveal() {
    let (mut table, seats) = game(3, &[("passed", "on")]);
    let call = |place: usize| Action::CalledOut(Seat(seats[place]));
    assert_eq!(table.act(seats[0], Action::Undo), Err(text::REFUSAL_NOT_NOW.into()));
    for (action, elapsed_ms) in [(call(1), 4000), (Action::Undo, 4500), (call(2), 5000), (call(1), 6000)] {
        table.act_at(Viewer::Seat(Seat(seats[0])), action, elapsed_ms).unwrap();
    }
    assert_eq!(table.paid(&seats), [500, 150, 300]);
    assert_eq!(table.act(seats[1], Action::Undo), Err(text::REFUSAL_NOT_NOW.into()));
    table.act(seats[0], Action::Undo).unwrap();
    assert_eq!(table.paid(&seats), [500, 0, 300]);
}

#[test]
fn an_unsent_guess_comes_after_one_sent_late_under_longer_timers() {
    let (mut table, seats) = game(3, &[]);
    table.guess(seats[1], "lion king", 50_000).unwrap();
    table.apply(Event::TimedOut { seat: Seat(seats[2]), draft: Some(Action::Guess("lion king".into())) });
    assert_eq!(table.paid(&seats), [100, 300, 150]);
}

#[test]
fn a_producer_who_places_no_emoji_stumps_nobody_and_guesses_are_filtered() {
    let (mut table, seats) = game(4, &[("rounds", "2")]);
    table.guess(seats[1], "that darn cat", 0).unwrap();
    assert!(!table.filtered(Viewer::Spectator { secrets: true }).contains("darn"));
    while table.game.recap().is_none() {
        table.apply(Event::PhaseEnded);
    }
    assert_eq!(table.awards(), [""; 0]);
    assert!(table.filtered(Viewer::Table).contains("that **** cat") && !table.filtered(Viewer::Table).contains("darn"));
}

#[test]
fn a_first_version_log_goes_on_after_a_guess_that_is_right_today() {
    let (mut table, seats) = game(3, &[("first-version", "on")]);
    for guess in ["loin king", "ｌｉｏｎ ｋｉｎｇ", "lion king"] {
        table.guess(seats[1], guess, 0).unwrap();
    }
}

#[test]
fn only_wrong_guesses_that_give_nothing_away_drift_past() {
    let (mut table, seats) = game(3, &[]);
    for guess in ["Frozen", "King Kong", "lions", "The Matrix"] {
        table.guess(seats[1], guess, 0).unwrap();
    }
    let aired = format!("{:?}", table.game.view(Viewer::Table).aired).to_lowercase();
    assert!(aired.contains("frozen") && aired.contains("matrix"), "{aired}");
    assert!(!aired.contains("king") && !aired.contains("lion"), "{aired}");
}

#[test]
fn titles_are_judged_by_their_language_s_articles_numbers_and_accents() {
    let cases = [
        (Language::Spanish, "El rey león", "rey leon", "right"),
        (Language::Spanish, "El rey león", "elreyleon", "right"),
        (Language::Spanish, "La bella y la bestia", "bella & bestia", "right"),
        (Language::Spanish, "Los increíbles 2", "increibles dos", "right"),
        (Language::Spanish, "Los increíbles 2", "los increibles tres", "close"),
        (Language::Spanish, "Up", "el", "wrong"),
        (Language::German, "Der weiße Hai", "weisse hai", "right"),
        (Language::German, "Der König der Löwen", "Koenig der Loewen", "right"),
        (Language::French, "L’Âge de glace", "age de glace", "right"),
        (Language::French, "Les Trois Frères", "3 freres", "right"),
    ];
    for (language, title, guess, verdict) in cases {
        assert_eq!(Judge::of(&Entry::new(1, title), language).verdict(guess).name(), verdict, "{guess}");
    }
}
