use parlour_core::packs::Shelf;
use parlour_core::sim::testing::Table;
use parlour_core::sim::{Games, made_up_pools, simulate};

use super::*;

#[test]
fn a_number_scores_only_if_nobody_else_picked_it() {
    let mut table = Table::<TemplateGame>::seeded(3, &[], "SEED", Shelf::default());
    table.apply(Event::PhaseEnded);
    for (seat, number) in [(0, 5), (1, 5), (2, 2)] {
        table.act(seat, Action::Pick(number)).unwrap();
    }
    assert_eq!(table.game.scores(), [0, 0, 2]);
}

#[test]
fn it_survives_a_faulty_network() {
    const GAMES: Games = parlour_core::games![TemplateGame];
    for seed in 1..=5 {
        simulate(GAMES, &GAMES.rules[0], &made_up_pools(), seed).unwrap();
    }
}
