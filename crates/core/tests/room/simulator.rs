//! The simulator passes an honest game, and each of its checks catches a game built to break it.

use parlour_core::sim::{Report, flaw, simulate};

use super::*;

fn run(registry: Registry, seeds: u64) -> Vec<Result<Report, String>> {
    (1..=seeds).map(|seed| simulate(registry, &registry.0[0], &made_up_pools(), seed)).collect()
}

#[test]
fn an_honest_game_passes_with_every_check_exercised() {
    let reports: Vec<Report> = run(GAMES, 150)
        .into_iter()
        .enumerate()
        .map(|(index, run)| run.map_err(|why| (index + 1, why)).unwrap())
        .collect();
    assert!(reports.iter().map(|report| report.scrambles).sum::<usize>() > 100);
    assert!(reports.iter().map(|report| report.host_restarts).sum::<usize>() > 20);
}

#[test]
fn each_flaw_is_caught() {
    const FLAWED: &[GameEntry] = &[
        GameEntry::of::<Bids<{ flaw::SHOWS_BIDS }>>(),
        GameEntry::of::<Bids<{ flaw::TELLS_IN_REFUSAL }>>(),
        GameEntry::of::<Bids<{ flaw::REFUSAL_SCORES }>>(),
        GameEntry::of::<Bids<{ flaw::SCRAMBLES_NOTHING }>>(),
        GameEntry::of::<Bids<{ flaw::IMPURE }>>(),
        GameEntry::of::<Bids<{ flaw::NEVER_ENDS }>>(),
    ];
    let complaints = [
        "a secret reached",
        "a secret reached",
        "changed the state",
        "did not change the state",
        "replay gives",
        "did not finish",
    ];
    for (index, complaint) in complaints.into_iter().enumerate() {
        let registry = Registry(&FLAWED[index..=index]);
        let caught =
            |seed| simulate(registry, &registry.0[0], &made_up_pools(), seed).is_err_and(|why| why.contains(complaint));
        assert!((1..=40).any(caught), "flaw {index} was never caught");
    }
}
