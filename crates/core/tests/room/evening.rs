use parlour_core::engine::Entry;
use parlour_core::room::RoomOptions;
use parlour_core::sim::SameForAll;
use parlour_core::text;

use super::*;

fn back_in_lobby() -> Stage {
    Stage::Lobby { suggested: Some(GameId::new("bids")) }
}

fn say(text: &str, team_only: bool) -> Command {
    Command::Chat { text: text.into(), team_only }
}

#[test]
fn instructions_wait_until_all_are_ready() {
    let mut party = lobby(2);
    party.must(0, Command::Pick { game: GameId::new("bids") });
    party.must(0, Command::Ready(true));
    party.advance(60_000);
    assert!(matches!(party.stage(), Stage::Instructions { .. }));
    party.must(1, Command::Ready(true));
    assert!(matches!(party.stage(), Stage::Countdown { .. }));
    assert_eq!(party.remaining_ms(1), Some(3000));
}

#[test]
fn a_vote_goes_to_the_majority_and_a_tie_falls_either_way() {
    let mut party = lobby(3);
    party.must(0, Command::CallVote);
    for (device, game) in [(0, "bids"), (1, "undercover"), (2, "undercover")] {
        party.must(device, Command::Vote { game: GameId::new(game) });
    }
    assert_eq!(party.stage(), Stage::Instructions { game: GameId::new("undercover") });

    let mut winners = Vec::new();
    for _ in 0..12 {
        party.must(0, Command::ToLobby);
        party.must(0, Command::CallVote);
        party.advance(30_000);
        winners.push(party.stage());
    }
    assert!(
        ["bids", "undercover"].iter().all(|game| winners.contains(&Stage::Instructions { game: GameId::new(game) }))
    );
}

#[test]
fn playing_again_needs_everybody_who_is_connected() {
    let mut party = playing(3, "bids");
    party.finish_bids();
    party.devices[2].cut = true;
    party.must(1, Command::Again(true));
    party.must(0, Command::Again(true));
    party.advance(5500 + 3000);
    assert_eq!((party.stage(), party.frame(0).serial), (Stage::Playing, 2));
}

#[test]
fn a_refusal_or_thirty_seconds_lead_back_to_the_lobby() {
    for refuse in [true, false] {
        let mut party = playing(2, "bids");
        party.finish_bids();
        party.must(1, Command::Again(true));
        if refuse {
            party.must(0, Command::Again(false))
        } else {
            party.advance(30_000)
        }
        assert_eq!(party.seen(1).stage, back_in_lobby());
    }
}

#[test]
fn standings_count_people_beaten_and_those_who_sit_out_take_turns_and_get_the_mean() {
    let mut party = playing(7, "bids");
    assert_eq!(party.frame(6).my_seats, []);
    party.finish_bids();
    let points: Vec<_> =
        party.seen(0).standings.iter().map(|standing| (standing.person.name.clone(), standing.points)).collect();
    assert_eq!(points[..3], [("Guest 5".into(), 6), ("Guest 6".into(), 2), ("Host".into(), 1)]);
    party.must(0, Command::Restart);
    assert_eq!([5, 6].map(|device| party.frame(device).my_seats.len()), [0, 1]);
}

#[test]
fn chat_is_capped_in_length_pace_and_history() {
    let mut party = lobby(2);
    let fate = party.ask(1, say(&"x".repeat(201), false));
    assert!(matches!(fate, Fate::Refused(reason) if reason.is(text::REFUSAL_CHAT_TOO_LONG)));
    for minute in 0..6 {
        (0..20).for_each(|line| party.must(1, say(&format!("{minute}/{line}"), false)));
        assert_eq!(party.ask(1, say("more", false)), refused(text::REFUSAL_CHAT_TOO_FAST));
        party.advance(60_000);
    }
    let chat = &party.seen(0).chat;
    assert_eq!((chat.len(), chat[0].text.as_str()), (100, "1/0"));
}

#[test]
fn team_chat_sends_not_a_byte_to_the_other_team() {
    let mut party = playing(4, "undercover");
    let before = party.devices[1].bytes_received;
    party.must(0, say("ours", true));
    assert_eq!([0, 1, 2, 3].map(|device| party.seen(device).chat.len()), [1, 0, 1, 0]);
    assert_eq!(party.devices[1].bytes_received, before);
}

#[test]
fn the_family_filter_masks_whole_words_in_names_and_chat() {
    let pools = Rc::new(SameForAll(vec![Entry::new(1, "darn")]));
    let mut party = Party::new(GAMES, pools, 1, false);
    party.join("Big DARN", Role::Player);
    party.must(1, say("darn it", false));
    party.must(0, Command::SetOptions(RoomOptions { family_filter: true, ..RoomOptions::default() }));
    party.must(1, say("Dárn! darning", false));
    let view = party.seen(0);
    assert_eq!(
        [&view.members[1].owner.name, &view.chat[0].text, &view.chat[1].text],
        ["Big ****", "**** it", "****! darning"]
    );
}

#[test]
fn a_game_that_cannot_be_dealt_says_so_and_returns_to_the_lobby() {
    let mut party = Party::new(GAMES, Rc::new(SameForAll(Vec::new())), 1, true);
    party.must(0, Command::Pick { game: GameId::new("undercover") });
    assert!(matches!(party.stage(), Stage::Lobby { .. }));
    assert_eq!(party.devices[0].notices, [text::REFUSAL_POOL_TOO_SMALL]);
}
