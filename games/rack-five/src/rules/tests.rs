use std::collections::BTreeSet;

use parlour_core::engine::{Rng, Seed};
use parlour_core::packs::dictionary::{Letters, for_tests};
use parlour_core::sim::testing::{Table, settings};
use proptest::collection::{btree_set, vec};
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;
use crate::text;

const CODE: &str = "RF-7K4M2";
const WORDS: &str =
    "jazz? quiz zero size grey gaze wax vex sea tie toe rot one two ice oil loot moose zoo? organizes realities";

fn game(people: usize, chosen: &[(&str, &str)]) -> Table<RackFive> {
    Table::seeded(people, chosen, CODE, for_tests(WORDS))
}

trait Moves {
    fn own(&self, seat: u8) -> Own;
    fn place(&mut self, word: &str) -> Result<(), Refusal>;
    fn score(&mut self, seat: u8, category: Category);
    fn turn(&mut self, words: &[&str], category: Category) -> Turn;
}

impl Moves for Table<RackFive> {
    fn own(&self, seat: u8) -> Own {
        self.view(seat).own.unwrap()
    }

    /// The refusal's key, whether it came at once or from the dictionary.
    fn place(&mut self, word: &str) -> Result<(), Refusal> {
        let before = self.own(0);
        self.act(0, Action::Move(Move::Place(before.hand.spelling_of(word).unwrap())))?;
        match self.own(0).reply.filter(|reply| Some(reply) != before.reply.as_ref()) {
            Some((_, Reply::Refused(reason))) => Err(Refusal { args: Vec::new(), ..reason }),
            _ => Ok(()),
        }
    }

    fn score(&mut self, seat: u8, category: Category) {
        self.act(seat, Action::Move(Move::Score { category, keep: Vec::new() })).unwrap();
    }

    fn turn(&mut self, words: &[&str], category: Category) -> Turn {
        words.iter().for_each(|word| self.place(word).unwrap());
        self.score(0, category);
        self.act(0, Action::Next).unwrap();
        self.own(0).sheet.turns.pop().unwrap()
    }
}

fn letters(tiles: &[Tile]) -> String {
    tiles.iter().map(|tile| char::from(tile.letter)).collect()
}

#[test]
fn the_three_pinned_deals() {
    let cases = [
        (CODE, 1, "medium", "EMJ_OYOIOSAOIVWXSREAOQUITNRCEIZHGELEIIYT", "RRPUGLT_BGTENRNILECE"),
        (CODE, 2, "easy", "EISTC_HNTURP_UHOATVANOWSDADNTNVILEIEDBDWOEIOA", "LEYBENSJTGEEAITRREGU"),
        ("RF-QB92X", 13, "hard", "IUIBRTAQ_UAAEIFNNAANRUOEEEGNVILDOLO", "GZOOHSAOIMAJDSHGRMTN"),
    ];
    for (code, turn, difficulty, rack, queue) in cases {
        let mut table = Table::<RackFive>::seeded(1, &[("difficulty", difficulty)], code, for_tests(""));
        Category::ALL.into_iter().take(turn - 1).for_each(|category| drop(table.turn(&[], category)));
        assert_eq!((&*letters(&table.own(0).hand.loose), &*letters(&table.game.players[0].run.queue)), (rack, queue));
    }
}

/// Written from the rules' wording, by sorting and by matching text.
fn second_opinion(ranks: Ranks) -> [u32; 13] {
    let mut digits: Vec<char> = ranks.iter().filter(|rank| **rank != 0).map(|rank| char::from(b'0' + rank)).collect();
    digits.sort_unstable();
    let text: String = digits.iter().collect();
    digits.dedup();
    let distinct: String = digits.iter().collect();
    let sum: u32 = text.chars().map(|digit| digit.to_digit(10).unwrap()).sum();
    let alike = |times| distinct.chars().any(|digit| text.contains(&digit.to_string().repeat(times)));
    let upper = |face: u32| face * text.matches(&face.to_string()).count() as u32;
    let when = |holds: bool, points| u32::from(holds) * points;
    [
        upper(1),
        upper(2),
        upper(3),
        upper(4),
        upper(5),
        upper(6),
        when(alike(3), sum),
        when(alike(4), sum),
        when(text.len() == 5 && distinct.len() == 2 && !alike(4), 25),
        when(["1234", "2345", "3456"].iter().any(|run| distinct.contains(run)), 30),
        when(text == "12345" || text == "23456", 40),
        sum,
        when(alike(5), 2 * sum),
    ]
}

#[test]
fn all_16_807_hands_agree_with_a_second_scorer() {
    for number in 0..16_807u32 {
        let ranks: Ranks = std::array::from_fn(|slot| (number / 7u32.pow(slot as u32) % 7) as u8);
        assert_eq!(Category::ALL.map(|category| category.pays(ranks)), second_opinion(ranks), "{ranks:?}");
    }
    assert_eq!([0, 2, 3, 4, 7, 8, 15].map(rank), [0, 0, 1, 2, 5, 6, 6]);
}

#[test]
fn the_tutorials_words_are_in_its_rack() {
    let mut table = Table::<RackFive>::seeded(1, &[("strict", "off")], ruleset::TUTORIAL_CODE, for_tests(""));
    let turn = table.turn(&ruleset::TUTORIAL_WORDS, Category::Threes);
    assert_eq!((turn.words, table.game.step), (ruleset::TUTORIAL_WORDS.map(String::from).into(), Step::Over));
}

#[test]
fn a_word_is_refused_for_the_first_reason_in_order() {
    let mut table = game(1, &[]);
    ["sea", "tie", "rot", "one", "ice"].into_iter().for_each(|word| table.place(word).unwrap());
    let unassigned = Spelling { tiles: vec![3], blanks: String::new() };
    assert_eq!(table.act(0, Action::Move(Move::Place(unassigned))), Err(text::REFUSAL_BLANK.into()));
    for (word, reason) in [("ox", "short"), ("sea", "duplicate"), ("xyz", "unknown"), ("oil", "full")] {
        assert_eq!(
            table.place(word),
            Err(Refusal { key: text::REFUSAL.key(reason).into(), args: Vec::new() }),
            "{word}"
        );
    }
    assert_eq!(game(1, &[("strict", "off")]).place("xyz"), Ok(()));
}

#[test]
fn a_refresh_draws_from_the_queue_and_makes_words_permanent() {
    let mut table = game(1, &[]);
    table.place("quiz").unwrap();
    let quiz = table.own(0).hand.words[0].tiles[0].id;
    assert_eq!(table.act(0, Action::Move(Move::Refresh((8..19).collect()))), Err(text::REFUSAL_HOW_MANY.into()));
    table.act(0, Action::Move(Move::Refresh(vec![0, 1, 2]))).unwrap();
    assert!(letters(&table.own(0).hand.loose).ends_with("YTRRP"));
    assert_eq!(table.act(0, Action::Move(Move::Remove(quiz))), Err(text::REFUSAL_PERMANENT.into()));
    table.act(0, Action::Move(Move::Refresh(vec![4]))).unwrap();
    assert_eq!(table.act(0, Action::Move(Move::Refresh(vec![5]))), Err(text::REFUSAL_NO_REFRESHES.into()));
}

#[test]
fn the_total_is_card_bonus_bank_and_jumbo_with_hints_paid_once() {
    let mut table = game(1, &[("threshold", "30"), ("strict", "off")]);
    assert_eq!(table.act(0, Action::Hint { length: 3 }), Err(text::REFUSAL_BANK.into()));
    let racks = table.own(0).hand.loose.chunks(8).map(letters).map(|word| word.replace('_', "k")).collect::<Vec<_>>();
    let first = table.turn(&racks.iter().map(String::as_str).collect::<Vec<_>>(), Category::Sixes);
    assert_eq!((first.points, first.banked), (30, 22));
    for (length, found) in [(8, None), (3, Some("ICE")), (5, Some("MOOSE"))] {
        table.act(0, Action::Hint { length }).unwrap();
        assert_eq!(table.own(0).reply.unwrap().1, Reply::Hint(found.map(String::from)));
    }
    assert_eq!(table.act(0, Action::Hint { length: 3 }), Err(text::REFUSAL_NO_HINTS.into()));
    assert_eq!(table.own(0).hinted, ["ICE", "MOOSE"]);
    let second = table.turn(&["realities"], Category::Ones);
    let totals = table.own(0).sheet.totals(&table.game.rules);
    assert_eq!((totals.bonus, totals.jumbo.clone()), (35, Some(("REALITIES".into(), 27))));
    assert_eq!(totals.score(), 30 + 35 + 22 + second.banked - 6 + 27);
}

#[test]
fn a_hint_uses_blanks_last_and_offers_only_a_known_word() {
    let shelf = for_tests("zoo? zit? toe tot");
    let hand = |rack: &str| Hand {
        loose: (0..).zip(rack.bytes()).map(|(id, letter)| Tile { id, letter }).collect(),
        ..Hand::default()
    };
    let hints =
        ["ZOOTEI", "ZOO", "ZIT", "T_T", "TTO_"].map(|rack| hint(&Dictionary::of(&shelf).unwrap(), &hand(rack), 3, &[]));
    assert_eq!(hints, [Some("TOE"), None, None, Some("TOT"), Some("TOT")].map(|word| word.map(String::from)));
    assert_ne!(hint(&Dictionary::of(&shelf).unwrap(), &hand("ZOOTEI"), 3, &["TOE".into()]), Some("TOE".into()));
}

#[test]
fn the_labs_variants_and_bank_methods() {
    let pays = |chosen: &[(&str, &str)], category| {
        let turn = game(1, chosen).turn(&["quiz", "grey", "loot"], category);
        (turn.points, turn.banked)
    };
    // The words are worth 22, 8 and 4.
    assert_eq!(pays(&[("bank", "two")], Category::ThreeOfAKind), (6, 15));
    assert_eq!(pays(&[("bank", "capped"), ("tile-value", "on")], Category::Chance), (26, 20));
    assert_eq!(pays(&[("tile-value", "on")], Category::FourOfAKind), (0, 22));
    assert_eq!(pays(&[("tile-value", "on")], Category::Twos), (6, 22));

    let mut blind = game(1, &[("blind", "on")]);
    assert_eq!(blind.own(0).hand.loose, []);
    blind.act(0, Action::Move(Move::Declare(Category::Sixes))).unwrap();
    assert_eq!(blind.turn(&["sea", "tie", "rot"], Category::Ones).points, 1);

    let mut carry = game(1, &[("carry", "on"), ("difficulty", "easy")]);
    carry.act(0, Action::Move(Move::Score { category: Category::Ones, keep: vec![2, 3] })).unwrap();
    carry.act(0, Action::Next).unwrap();
    assert_eq!(letters(&carry.own(0).hand.loose), "J_EISTC_HNTURP_UHOATVANOWSDADNTNVILEIEDBDWOEI");

    let mut power = game(1, &[("power", "on")]);
    assert!(power.act(0, Action::Move(Move::Swap(1))).is_err());
    power.place("quiz").unwrap();
    power.act(0, Action::Move(Move::Swap(1))).unwrap();
    power.place("wax").unwrap();
    let hand = power.own(0).hand;
    assert_eq!((hand.power, hand.refreshes_left, hand.words[0].permanent), (Power::Spent, 2, false));

    let on = ruleset::adjusted(&settings(&[]).clamped(card::SETTINGS), "tile-value", "on");
    assert_eq!(
        (on.text("bonus"), Ruleset::read(&ruleset::adjusted(&on, "tile-value", "off"), "").is_custom),
        ("100", false)
    );
}

#[test]
fn the_short_game_takes_one_row_of_each_pair_chance_and_two_patterns() {
    let mut table = game(1, &[("length", "short")]);
    for category in [Category::Twos, Category::Threes, Category::FullHouse, Category::RackFive] {
        table.turn(&[], category);
    }
    assert_eq!(table.own(0).sheet.open(&table.game.rules), [Category::Fives, Category::Sixes, Category::Chance]);
    [Category::Sixes, Category::Chance].into_iter().for_each(|category| drop(table.turn(&[], category)));
    assert!(table.game.recap().is_some());
}

#[test]
fn alone_the_clock_waits_for_a_tap_and_at_zero_for_a_choice() {
    let mut table = game(1, &[]);
    assert!(!table.game.phase().awaited[0].running);
    table.place("sea").unwrap();
    table.apply(Event::Interrupted);
    table.apply(Event::TimedOut { seat: Seat(0), draft: None });
    assert_eq!((table.game.phase().awaited[0].limit_ms, table.place("tie")), (None, Err(text::REFUSAL_EXPIRED.into())));
    assert!(table.own(0).hand.words[0].permanent && table.own(0).sheet.interrupted);
}

#[test]
fn with_company_the_best_row_is_taken_20_s_after_zero_and_hands_show_only_then() {
    let mut table = game(2, &[]);
    ["quiz", "grey", "sea"].into_iter().for_each(|word| table.place(word).unwrap());
    table.score(1, Category::Ones);
    table.apply(Event::TimedOut { seat: Seat(0), draft: None });
    assert_eq!((table.game.phase().awaited[0].limit_ms, &table.view(1).standings[0].revealed), (Some(200_000), &None));
    table.apply(Event::TimedOut { seat: Seat(0), draft: None });
    let Standing { score, revealed, .. } = table.view(1).standings.remove(0);
    assert_eq!((score, revealed.map(|turn| turn.category)), (27, Some(Category::Chance)));
}

#[test]
fn a_challenge_is_played_out_again_and_any_lie_is_refused() {
    let mut table = game(1, &[("length", "short")]);
    table.place("wax").unwrap();
    let wax = table.own(0).hand.words[0].tiles[1].id;
    table.act(0, Action::Move(Move::Remove(wax))).unwrap();
    table.turn(&["quiz", "wax"], Category::Chance);
    [Category::Ones, Category::Threes, Category::Fives, Category::FullHouse, Category::RackFive]
        .into_iter()
        .for_each(|row| drop(table.turn(&[], row)));
    let Detail { rules, runs, .. } = from_json(&table.game.recap().unwrap().detail).unwrap();
    let read = |moves: &[Move], beat, words| {
        let origin = Origin { beat: Some(beat), run: challenge::write("Ada", 0, moves), ..Origin::new(CODE.into(), 1) };
        challenge::read(&rules, &origin, Dictionary::of(&for_tests(words)).as_ref())
            .map(|rival| rival.sheet)
            .map_err(|reason| reason.key)
    };
    let moves = &runs[0].moves;
    assert_eq!((moves.len(), read(moves, 25, WORDS)), (8, Ok(runs[0].sheet.clone())));
    let lies = [
        (read(moves, 26, WORDS), "wrong-score"),
        (read(moves, 25, "wax"), "illegal"),
        (read(&[&moves[..1], moves].concat(), 25, WORDS), "illegal"),
        (read(&[moves, &moves[7..]].concat(), 25, WORDS), "illegal"),
        (read(&moves[..7], 25, WORDS), "unfinished"),
    ];
    for (outcome, reason) in lies {
        assert_eq!(outcome.unwrap_err(), format!("rack-five.challenge.{reason}"));
    }
}

fn any_move() -> impl Strategy<Value = Move> {
    let tile = 0..70u8;
    let category = (0..13usize).prop_map(|row| Category::ALL[row]);
    let tiles = |most| vec(0..70u8, 0..most);
    prop_oneof![
        6 => tiles(6).prop_map(|tiles| Move::Place(Spelling { tiles, blanks: "ab".into() })),
        3 => tile.clone().prop_map(Move::Remove),
        2 => tiles(4).prop_map(Move::Refresh),
        1 => tile.prop_map(Move::Swap),
        1 => (category, tiles(3)).prop_map(|(category, keep)| Move::Score { category, keep }),
    ]
}

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn the_budget_holds_and_the_kept_moves_lead_to_the_same_hand(
        budget in 25..=60usize,
        moves in vec(any_move(), 0..150),
    ) {
        let chosen = [("own-budget", "on"), ("budget", &budget.to_string()), ("carry", "on"), ("power", "on")];
        let rules = Ruleset::read(&settings(&chosen), CODE);
        let play_all = |moves: Vec<Move>| {
            let mut run = Run::new(&rules, CODE);
            for next in moves {
                if run.play(&rules, next.clone()).is_ok() && matches!(next, Move::Score { .. }) {
                    run.deal(&rules, CODE);
                }
                let placed = run.hand.words.iter().flat_map(|word| &word.tiles);
                let ids: BTreeSet<u8> = run.hand.loose.iter().chain(placed).map(|tile| tile.id).collect();
                assert_eq!((run.hand.loose.len() + run.hand.placed(), ids.len()), (budget, budget));
            }
            run
        };
        let run = play_all(moves);
        let again = play_all(run.moves.clone());
        prop_assert_eq!((again.hand, again.sheet), (run.hand, run.sheet));
    }

    #[test]
    fn the_search_finds_what_trying_every_hand_finds(
        rack in "[A-E]{8,20}_?",
        words in btree_set("[a-e]{3,5}", 9),
        row in 0..13usize,
    ) {
        let category = Category::ALL[row];
        let words: Vec<String> = words.into_iter().collect();
        let fits = |hand: &[String]| Letters::of(rack.bytes()).without(hand.concat().as_bytes()).is_some();
        let hand_of = |set: u32| -> Vec<String> {
            (0..9).filter(|word| set >> word & 1 == 1).map(|word| words[word].clone()).collect()
        };
        let hands = (0..1u32 << 9).filter(|set| set.count_ones() <= 5).map(hand_of);
        let best = hands.filter(|hand| fits(hand)).map(|hand| category.pays(ranks_of(&hand))).max();
        let shelf = for_tests(&words.join(" "));
        let (_, found) = Search::for_rack(&rack, category).finish(&Dictionary::of(&shelf).unwrap()).unwrap();
        prop_assert!(fits(&found));
        prop_assert_eq!(Some(category.pays(ranks_of(&found))), best);
    }
}

#[test]
fn a_typed_seed_ignores_case_spaces_and_its_prefix() {
    for typed in ["rf-7k4m2", "7K4 M2", "RF 7K4M2", " rf - 7k4m2"] {
        assert_eq!(Origin::read_code(RackFive::CARD, typed).unwrap(), "RF-7K4M2");
    }
}

#[test]
fn the_bot_moves_on_from_the_view_that_a_shared_device_has() {
    let mut table = game(2, &[]);
    (0..2).for_each(|seat| table.score(seat, Category::Chance));
    let shared = View { own: None, ..table.view(0) };
    let mut rng = Rng::new(Seed::from_number(1), "bot");
    assert_eq!(bot::choose(&shared, Viewer::Seat(Seat(1)), &for_tests(WORDS), &mut rng), Some(Action::Next));
}

#[test]
fn a_run_with_more_time_than_its_rules_give_is_ranked_apart() {
    for (timing, board) in [("standard", "eased"), ("relaxed", "standard")] {
        let mut table = game(1, &[("timing", timing), ("length", "short")]);
        table.game.apply(Event::Eased).ok();
        while table.game.recap().is_none() {
            table.apply(Event::PhaseEnded);
        }
        assert!(table.game.recap().unwrap().filters.contains(&("rules".into(), board.into())));
    }
}

#[test]
fn the_family_filter_covers_other_players_words() {
    let mut table = game(2, &[("strict", "off"), ("length", "short")]);
    table.place("darn").unwrap();
    assert!(table.filtered(Viewer::Spectator { secrets: true }).contains("****"));
    while table.game.recap().is_none() {
        table.apply(Event::PhaseEnded);
        assert!(!table.filtered(Viewer::Seat(Seat(1))).contains("darn"));
    }
}
