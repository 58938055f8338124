//! The simulator passes an honest game, and each of its checks catches a game built to break it.

use parlour_core::engine::Viewer;
use parlour_core::sim::{Report, checks, flaw, leaks, simulate};

use super::*;

fn run(games: Games, seeds: u64) -> Vec<Result<Report, String>> {
    (1..=seeds).map(|seed| simulate(games, &games.rules[0], &made_up_pools(), seed)).collect()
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
    const FLAWED: &[Games] = &[
        games![Bids<{ flaw::SHOWS_BIDS }>],
        games![Bids<{ flaw::TELLS_IN_REFUSAL }>],
        games![Bids<{ flaw::REFUSAL_SCORES }>],
        games![Bids<{ flaw::SCRAMBLES_NOTHING }>],
        games![Bids<{ flaw::IMPURE }>],
        games![Bids<{ flaw::NEVER_ENDS }>],
        games![Bids<{ flaw::NEW_PHASE_EACH_BID }>],
        games![Bids<{ flaw::SPY_GOES_FIRST }>],
    ];
    let complaints = [
        "a secret reached",
        "a secret reached",
        "changed the state",
        "did not change the state",
        "replay gives",
        "did not finish",
        "a simultaneous action",
        "the hand-overs",
    ];
    for (index, complaint) in complaints.into_iter().enumerate() {
        let games = FLAWED[index];
        let caught =
            |seed| simulate(games, &games.rules[0], &made_up_pools(), seed).is_err_and(|why| why.contains(complaint));
        assert!((1..=40).any(caught), "flaw {index} was never caught");
    }
}

#[test]
fn a_lost_action_and_an_outdated_view_are_caught() {
    let mut party = playing(2, "bids");
    party.bid(1, 4);
    assert_eq!((checks::actions_count_once(&party, 0, &[]), checks::views_agree(&party, None)), (Ok(()), Ok(())));
    let acknowledged = party.devices[1].requests[0].clone();
    party.devices[1].requests.push(acknowledged);
    party.devices[1].cut = true;
    party.bid(0, 4);
    assert!(checks::actions_count_once(&party, 0, &[]).unwrap_err().contains("exactly once"));
    assert!(checks::views_agree(&party, None).unwrap_err().contains("another view"));
}

#[test]
fn a_host_that_takes_a_device_for_the_wrong_viewer_is_caught() {
    for mistake in [Viewer::Seat(Seat(0)), Viewer::Spectator { secrets: true }] {
        let mut party = Party::new(parlour_games::GAMES, made_up_pools(), 1, false);
        let rival = party.join("Rival", Role::Player);
        let shared = party.join("Sharer", Role::Player);
        party.must(shared, Command::AddPerson { name: "Friend".into() });
        let table = party.join("Television", Role::Table);
        party.start("okey-101");
        for device in [rival, shared, table] {
            party.host.mistaken_viewer = None;
            assert_eq!(leaks::secrets_stay_secret(&mut party, Some(device)), Ok(true));
            party.host.mistaken_viewer = Some(mistake);
            assert!(leaks::secrets_stay_secret(&mut party, Some(device)).unwrap_err().contains("a secret reached"));
        }
    }
}
