//! The same link is the same deal, in every form and for any number of players.

use std::rc::Rc;

use parlour_content::BuiltIn;
use parlour_core::engine::{Entry, GameCard, Key, Origin, Seat, Seed, Settings, Viewer, Way, from_wire, to_wire};
use parlour_core::library::{Contest, GameLink, Today};
use parlour_core::room::{Command, Role, RoomPlan, Stage};
use parlour_core::sim::{Party, Pools, rehearse};
use parlour_games::{GAMES, okey_101, rack_five, undercover};

const SEEDS: u64 = 4;

fn pools() -> Pools {
    Rc::new(BuiltIn::compile(parlour_games::RECIPES).unwrap())
}

/// `None` if this company cannot start it.
fn start(pools: &Pools, link: &GameLink, people: usize, is_one_device: bool) -> Option<Party> {
    let plan = RoomPlan {
        seed: Seed::from_number(people as u64),
        local: is_one_device,
        suggested: Some(link.game),
        origin: link.origin.clone(),
        settings: vec![(link.game, link.settings.clone())],
        standings: Vec::new(),
    };
    let mut party = Party::from_plan(GAMES, pools.clone(), plan);
    for name in (1..people).map(|number| format!("Guest {number}")) {
        if is_one_device {
            party.ask(0, Command::AddPerson { name });
        } else {
            party.join(&name, Role::Player);
        }
    }
    party.ask(0, Command::Pick { game: link.game });
    party.ask(0, Command::Proceed);
    party.advance(3000);
    if party.host.current_match().is_some_and(|game| game.card().id == undercover::card::CARD.id) {
        let seat = party.view(0)?.game.as_ref()?.acting_as(None).0;
        party.ask(0, Command::Play { seat, action: to_wire(&undercover::rules::Action::Start) });
    }
    (party.view(0)?.stage == Stage::Playing).then_some(party)
}

/// In the order of play. Tiles are no entries, so for those it is what the first seat sees.
fn deal_of(party: &Party) -> Vec<String> {
    let game = party.host.current_match().unwrap();
    let view = game.rules().view(Viewer::Seat(Seat(0)));
    match &*game.card().id {
        "rack-five" => {
            let own = from_wire::<rack_five::rules::View>(&view).unwrap().own.unwrap();
            vec![own.hand.loose.iter().map(|tile| char::from(tile.letter)).collect()]
        }
        "okey-101" => {
            let view: okey_101::rules::View = from_wire(&view).unwrap();
            vec![format!("{:?} {:?}", view.board.indicator, view.players[0].rack.as_ref().unwrap())]
        }
        _ => game.dealt().map(|entry: &Entry| format!("{} {}", entry.id, entry.text)).collect(),
    }
}

/// The link as it is written and read, and then each form of it in each company.
fn every_deal(pools: &Pools, game: &'static GameCard, link: &GameLink) -> Vec<Vec<String>> {
    let link = GameLink::read(GAMES.cards, &link.write(game)).unwrap();
    let mut forms = vec![link.settings.clone()];
    forms.extend(game.second.map(|second| second.when.made_to_hold(&link.settings)));
    forms.extend(game.most_bots().map(|most| link.settings.clone().set(Key::bots(most), 1)));
    let mut deals = Vec::new();
    for settings in forms {
        let link = GameLink { settings, ..link.clone() };
        for (people, is_one_device) in [(1, true), (2, true), (3, true), (4, true), (5, false), (16, true)] {
            let Some(party) = start(pools, &link, people, is_one_device) else { continue };
            let mut deal = deal_of(&party);
            if &*game.id == "category-crash"
                && party.host.current_match().unwrap().header().settings.get(Key::WAY) == Way::Aloud
            {
                // It plays each round's first category, and one round more.
                deal.pop();
            }
            deals.push(deal);
        }
    }
    deals
}

fn assert_agree(game: &GameCard, deals: &[Vec<String>]) {
    assert!(deals.len() >= 3, "{}", game.id);
    let longest = deals.iter().max_by_key(|deal| deal.len()).unwrap();
    for deal in deals {
        assert!(!deal.is_empty() && longest.starts_with(deal), "{}: {deal:?} against {longest:?}", game.id);
    }
}

#[test]
fn a_seed_starts_the_same_in_every_form_and_company() {
    let pools = pools();
    for game in GAMES.cards.0 {
        for seed in (0..SEEDS).map(Seed::from_number) {
            let origin = Origin::new(Origin::new_code(game.seed_prefix, seed), game.edition);
            assert_agree(game, &every_deal(&pools, game, &GameLink::new(game.id, Settings::default(), Some(origin))));
        }
    }
}

#[test]
fn so_does_the_link_of_a_finished_game_and_its_contest_is_the_same_at_both_ends() {
    let pools = crate::fixtures::pools().unwrap();
    for rules in GAMES.rules {
        let game = rules.card;
        let short = [("hands", "1"), ("length", "single")];
        let settings = short.iter().fold(Settings::default(), |all, (key, value)| all.with(key, value));
        let people = if game.contest_unless.is_some() { 1 } else { 4 };
        let mut sender = rehearse(GAMES, &pools, GameLink::new(game.id, settings, None), people).unwrap();
        let finished = sender.devices[0].history.pop().unwrap();
        let link = GameLink::new(game.id, finished.settings.clone(), Some(finished.origin.clone()));
        let mut deals = every_deal(&pools, game, &link);
        deals.extend((!game.content.is_empty() && &*game.id != "undercover").then(|| deal_of(&sender)));
        assert_agree(game, &deals);

        let entered = Contest::of_finished(rules, &finished);
        assert_eq!(entered.is_some(), game.contest_unless.is_some(), "{}", game.id);
        let Some((contest, entered)) = entered else { continue };
        assert_eq!(entered.scorecard.score, finished.recap.placings[0].score, "{}", game.id);
        assert!(entered.scorecard.grid.iter().all(|row| !row.is_empty() && !row.contains(char::is_alphanumeric)));
        let received = GameLink::read(GAMES.cards, &format!("{}#table", contest.before_table(None))).unwrap();
        let answer = rehearse(GAMES, &pools, received.clone(), 1).unwrap().devices[0].history.pop().unwrap();
        assert_eq!(Contest::of_finished(rules, &answer).unwrap().1.contest, entered.contest, "{}", game.id);

        let in_company = rehearse(GAMES, &pools, received, 3).unwrap().devices[0].history.pop().unwrap();
        let compares = ["rack-five", "fact-or-friction"].contains(&&*game.id);
        assert_eq!(Contest::of_finished(rules, &in_company).is_some(), compares, "{}", game.id);
    }
}

#[test]
fn a_link_of_the_first_release_keeps_what_it_dealt() {
    let pools = pools();
    let link = GameLink::read(GAMES.cards, "play=wiki-race&seed=KEPT1").unwrap();
    let opener = |people| {
        let party = start(&pools, &link, people, true).unwrap();
        party.host.current_match().unwrap().dealt().next().unwrap().cells().join(" to ")
    };
    assert_eq!([1, 2].map(opener), ["Elephant to Planet", "Potato to Bicycle"]);
}

#[test]
fn a_dates_deal_is_pinned() {
    const RACK: &str = "WOOEVSBLDXGEODITNUDRYEAEVUNLTARETAOALAOW";
    let pools = pools();
    let leg = |leg: Contest| {
        let deal = deal_of(&start(&pools, &leg.link(), 1, true).unwrap());
        // An entry's text may be corrected.
        let ids: Vec<&str> = deal.iter().filter_map(|entry| entry.split(' ').next()).collect();
        format!("{}: {}", leg.link().write(leg.game), ids.join(" "))
    };
    let legs: Vec<String> = Today { date: 20_261_231 }.legs(GAMES.cards).into_iter().map(leg).collect();
    assert_eq!(
        legs,
        [
            "play=fact-or-friction&sum=b5987&seed=T20261231&questions=4: 1160 1007 1212 1076",
            "play=rhyme-time&sum=9cda6&seed=T20261231&rounds=1&time=30: 1",
            &format!("play=rack-five&sum=07656&seed=RF-T20261231&timing=blitz&length=single: {RACK}"),
            "play=wiki-race&sum=94859&seed=T20261231&races=1&time=90: 186"
        ]
    );
}
