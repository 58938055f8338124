use parlour_core::packs::Shelf;
use parlour_core::sim::testing::Table;

use super::*;
use crate::text;

const OPENING: &str = "r11 r12 r13, b11 b12 b13, k9 k10 k11";
const PAIRS: &str = "r1 r1, r2 r2, r3 r3, r4 r4, r5 r5";

/// Seat 0 has drawn, and is to play.
fn table(chosen: &[(&str, &str)], racks: [&str; 4]) -> Table<Okey101> {
    let mut table = Table::<Okey101>::seeded(4, chosen, "ABC", Shelf::default());
    let hand = &mut table.game.hand;
    (hand.board.indicator, hand.racks, hand.stock) = (tiles("y1")[0], racks.map(tiles).into(), vec![tiles("y7")[0]; 9]);
    table
}

fn lay(text: &str) -> Action {
    Action::Lay(text.split(',').map(tiles).collect())
}

fn discard(text: &str) -> Action {
    Action::Discard(tiles(text)[0])
}

fn add(tile: &str, meld: u8, spot: Spot) -> Action {
    Action::Add { tile: tiles(tile)[0], meld, spot }
}

trait Moves {
    fn turn(&mut self, actions: &[Action]);
    fn refusal(&mut self, action: Action) -> String;
    fn last_hand(&self) -> Vec<i32>;
}

impl Moves for Table<Okey101> {
    fn turn(&mut self, actions: &[Action]) {
        let seat = self.game.hand.seat.0;
        actions.iter().for_each(|action| self.act(seat, action.clone()).unwrap());
    }

    fn refusal(&mut self, action: Action) -> String {
        self.act(self.game.hand.seat.0, action).unwrap_err().key.replace("okey-101.", "")
    }

    fn last_hand(&self) -> Vec<i32> {
        self.game.sheet.hands.last().unwrap().lines.iter().map(Line::total).collect()
    }
}

#[test]
fn each_row_of_the_scoring_table() {
    let melds = Some(Opening::Points(101));
    let pairs = Some(Opening::Pairs(5));
    for (winner, last, expected) in [
        (melds, "k1", [-101, 12, 24, 202]),
        (melds, "*", [-202, 24, 48, 404]),
        (pairs, "k1", [-202, 24, 48, 404]),
        (pairs, "*", [-404, 48, 96, 404]),
    ] {
        let mut table = table(&[], [last, "r10 F", "b5 b7", "k13 *"]);
        table.game.hand.board.openings = vec![winner, melds, pairs, None];
        table.turn(&[discard(last)]);
        assert_eq!(table.last_hand(), expected);
    }
    for (last, expected) in [("k1", [-202, 404, 404, 404]), ("*", [-404, 808, 808, 808])] {
        let mut table = table(&[], [&format!("{OPENING} {last}"), "r1", "r1", "r2"]);
        table.turn(&[lay(OPENING), discard(last)]);
        assert_eq!(table.last_hand(), expected);
    }
}

#[test]
fn an_empty_stock_scores_as_the_first_row_and_an_okey_left_is_fined() {
    let mut table = table(&[], ["k1 k5", "r10 *", "b5 b7", "k13 *"]);
    table.game.hand.stock.clear();
    table.game.hand.board.openings =
        vec![Some(Opening::Points(101)), Some(Opening::Points(101)), Some(Opening::Pairs(5)), None];
    table.turn(&[discard("k1")]);
    assert_eq!((table.last_hand(), table.game.sheet.hands[0].finish), (vec![5, 12 + 101, 24, 202], None));
}

#[test]
fn partners_add_up_and_the_lowest_total_wins() {
    let mut table = table(&[("partners", "on"), ("hands", "1")], ["k1", "r10", "b5 *", "k13"]);
    table.game.hand.board.openings[..3].fill(Some(Opening::Points(101)));
    table.turn(&[discard("k1")]);
    table.apply(Event::PhaseEnded);
    let placings = table.game.recap().unwrap().placings;
    assert_eq!(
        Vec::from_iter(placings.iter().map(|placing| (placing.seat.0, placing.rank, placing.score))),
        [(0, 1, -101), (2, 1, -101), (1, 3, 212), (3, 3, 212)]
    );
}

#[test]
fn illegal_moves_are_refused_with_their_reasons() {
    let mut table = table(&[], [&format!("{OPENING} {PAIRS} r10 k5"), "r10 y9", "", ""]);
    assert_eq!(table.act(1, Action::Draw).unwrap_err(), text::NOT_YOUR_TURN);
    assert_eq!(table.refusal(Action::Draw), "has-drawn");
    assert_eq!(table.refusal(lay("r11 r12 r13, b11 b12 b13")), "too-few-points");
    assert_eq!(table.refusal(lay("r1 r1, r2 r2")), "too-few-pairs");
    assert_eq!(table.refusal(lay(&format!("{OPENING}, r1 r1"))), "mixed-opening");
    assert_eq!(table.refusal(lay("y11 y12 y13")), "not-held");
    assert_eq!(table.refusal(Action::Discard(Tile(200))), "not-held");
    table.turn(&[lay(OPENING)]);
    assert_eq!(table.refusal(lay("r1 r1")), "no-pairs-yet");
    assert_eq!(table.refusal(add("k5", 0, Spot::Before)), "does-not-fit");
    table.turn(&[Action::TakeBack, lay(PAIRS)]);
    assert_eq!(table.refusal(lay("r11 r12 r13")), "pairs-only");
    table.turn(&[Action::TakeBack, lay(OPENING), discard("k5")]);
    assert_eq!(table.refusal(discard("y9")), "draw-first");
    table.turn(&[Action::Take]);
    assert_eq!(table.refusal(add("r10", 0, Spot::Before)), "open-first");
    assert_eq!(table.refusal(discard("y9")), "lay-taken");
    table.turn(&[Action::PutBack]);
    assert_eq!(table.refusal(Action::Take), "declined");
    assert_eq!(table.view(1).players[0].discards, tiles("k5"));
}

#[test]
fn going_out_needs_a_last_discard_and_a_swap_wins_the_okey() {
    let mut table = table(&[], ["r11 * r13 b11 b12 b13 k9 k10 k11 r12", "", "", ""]);
    table.turn(&[lay("r11 * r13, b11 b12 b13, k9 k10 k11"), add("r12", 0, Spot::Swap)]);
    assert_eq!(table.game.hand.board.opening(Seat(0)), Some(Opening::Points(102)));
    assert_eq!(table.refusal(add("*", 0, Spot::Before)), "keep-one");
    table.turn(&[discard("*")]);
    assert_eq!(table.last_hand()[0], -404);
}

#[test]
fn careless_discards_and_time_outs_are_fined() {
    let mut table = table(&[], [&format!("{OPENING} r10 k2"), "* k3", &format!("{PAIRS} k4 b10"), "k6"]);
    table.turn(&[lay(OPENING), discard("r10")]);
    table.turn(&[Action::Draw, discard("*")]);
    table.game.hand.stock.push(tiles("k8")[0]);
    table.turn(&[Action::Take, lay("r1 r1, r2 r2, r3 r3, r4 r4, k4 *")]);
    table.apply(Event::TimedOut { seat: Seat(2), draft: None });
    let hand = &table.game.hand;
    assert_eq!(
        (&hand.fines[..], hand.board.melds.len(), hand.board.opening(Seat(2))),
        (&[101, 101, 10, 0][..], 3, None)
    );
    assert_eq!((&hand.discards[1], &hand.discards[2], hand.racks[2].len()), (&tiles("*"), &tiles("k4"), 12));
}

#[test]
fn a_rising_opening_must_beat_the_last_and_four_pairs_openers_redeal() {
    let rack = format!("{OPENING} {PAIRS} k1 k2");
    let mut rising = table(&[("rising", "on")], [&rack; 4].map(String::as_str));
    rising.turn(&[lay(OPENING), discard("k1")]);
    rising.turn(&[Action::Draw]);
    assert_eq!(rising.refusal(lay(OPENING)), "too-few-points");
    rising.turn(&[lay(PAIRS), discard("k1")]);
    assert_eq!(rising.game.hand.board.bar(), (103, 6));

    let mut table = table(&[], [&rack; 4].map(String::as_str));
    table.turn(&[lay(PAIRS), discard("k1")]);
    (1..4).for_each(|_| table.turn(&[Action::Draw, lay(PAIRS), discard("k1")]));
    let view = table.view(0);
    assert_eq!((view.deal, view.hand, view.players[0].held, view.stock), (2, 0, 22, 20));
}

#[test]
fn the_clock_is_off_alone_and_the_start_moves_on() {
    let limit = |people| {
        Table::<Okey101>::seeded(people, &[("bots", "3")], "ABC", Shelf::default()).game.phase().awaited[0].limit_ms
    };
    assert_eq!([limit(1), limit(2)], [None, Some(30_000)]);
    let mut table = table(&[], ["k1", "r1", "r1", "r2"]);
    table.turn(&[discard("k1")]);
    table.apply(Event::PhaseEnded);
    assert_eq!(Vec::from_iter(table.view(0).players.iter().map(|player| player.held)), [21, 22, 21, 21]);
}

#[test]
fn all_106_tiles_are_there_after_every_action_and_the_strong_bot_does_better() {
    let mut rng = rng(4);
    let mut totals = [0; 2];
    for seed in 0..60 {
        let rising = if seed % 3 == 0 { "on" } else { "off" };
        let mut table = Table::<Okey101>::seeded(4, &[("rising", rising)], &format!("S{seed:03}"), Shelf::default());
        while table.game.tally.is_none() {
            let seat = table.game.hand.seat;
            let strength = [Strength::Easy, Strength::Strong][(seat.index() + seed) % 2];
            let advised = advise(&table.view(seat.0), seat, strength, &mut rng).unwrap();
            match rng.below(60) {
                0 => table.apply(Event::PhaseEnded),
                1..=3 => {
                    drop(table.act(seat.0, [Action::Take, Action::PutBack, Action::TakeBack][rng.below(3)].clone()))
                }
                _ => table.act(seat.0, advised).unwrap(),
            }
            let hand = &table.game.hand;
            let mut all =
                [hand.racks.concat(), hand.discards.concat(), hand.stock.clone(), vec![hand.board.indicator]].concat();
            all.extend(hand.board.melds.iter().flat_map(|(_, meld)| &meld.tiles));
            all.sort_unstable();
            assert_eq!(all, Tile::full_set());
        }
        table.last_hand().iter().enumerate().for_each(|(seat, points)| totals[(seat + seed) % 2] += points);
    }
    assert!(totals[1] < totals[0] * 9 / 10, "{totals:?}");
}
