//! How many default games of six players each pool lasts before anything comes again.

use std::collections::BTreeSet;
use std::rc::Rc;

use anyhow::{Context, Result, anyhow, ensure};
use parlour_content::BuiltIn;
use parlour_core::engine::{Deal, GameCard, Key, Language, Match, Query, Rng, Seed, Settings, to_wire};
use parlour_core::packs::{EDITION, deal};
use parlour_core::room::{Command, Role};
use parlour_core::sim::{Party, Pools};
use parlour_games::{GAMES, undercover};

const PLAYERS: usize = 6;
const ENGLISH_GAMES: usize = 50;
const OTHER_GAMES: usize = 25;
const MOST_COUNTED: usize = 100;
/// What one game asks for is asked again and again. If that depends on its letters, this many games take turns.
const LETTERED_SAMPLES: u64 = 25;

pub fn print() -> Result<()> {
    let pools: Pools = Rc::new(BuiltIn::compile(parlour_games::RECIPES)?);
    let mut shallow = Vec::new();
    println!("{:<12}{}", "", Language::CODES.map(|code| format!("{code:>6}")).concat());
    for game in GAMES.cards.0 {
        for kind in game.content.iter().filter(|kind| kind.needed.under(&Settings::default()) > 0) {
            let mut row = format!("{:<12}", kind.id);
            for language in Language::ALL {
                if !kind.languages.contains(&language) {
                    row += &format!("{:>6}", "-");
                    continue;
                }
                let mut samples = samples(&pools, game, language)?;
                samples.iter_mut().for_each(|deals| deals.retain(|deal| deal.pool == kind.pool(language)));
                let games = games_until_a_repeat(&pools, &samples, game.offered_for_one)?;
                row += &format!("{:>6}", if games == MOST_COUNTED { format!("{games}+") } else { games.to_string() });
                let wanted = if language == Language::English { ENGLISH_GAMES } else { OTHER_GAMES };
                shallow.extend((games < wanted).then(|| kind.pool(language).0));
            }
            println!("{row}");
        }
    }
    ensure!(shallow.is_empty(), "these must last {ENGLISH_GAMES} games in English, or {OTHER_GAMES}: {shallow:?}");
    Ok(())
}

fn samples(pools: &Pools, game: &'static GameCard, language: Language) -> Result<Vec<Vec<Deal>>> {
    let first = requests(pools, game, language, 0)?;
    let count = if first.iter().any(|deal| deal.initial.is_some()) { LETTERED_SAMPLES } else { 1 };
    [Ok(first)].into_iter().chain((1..count).map(|seed| requests(pools, game, language, seed))).collect()
}

/// All that one game asks for at its start.
fn requests(pools: &Pools, game: &'static GameCard, language: Language, seed: u64) -> Result<Vec<Deal>> {
    let mut party = Party::new(GAMES, pools.clone(), seed, false);
    (1..PLAYERS).for_each(|number| _ = party.join(&format!("Guest {number}"), Role::Player));
    party.ask(0, Command::TuneAll { game: game.id, settings: Settings::default().set(Key::LANGUAGE, language) });
    party.ask(0, Command::Pick { game: game.id });
    party.ask(0, Command::Proceed);
    party.advance(3000);
    if game.id == undercover::card::CARD.id {
        let seat = party.view(0).and_then(|view| view.game.as_ref()?.acting_as(None).0);
        party.ask(0, Command::Play { seat, action: to_wire(&undercover::rules::Action::Start) });
    }
    let played = party.host.current_match().context("the game did not start")?;
    let rules = GAMES.rules_of(game.id).context("the game has no rules")?;
    let mut again = Match::start(rules, played.header().clone()).map_err(|reason| anyhow!(reason.key))?;
    let mut deals = Vec::new();
    for event in played.log() {
        if let Some(Query::Deal(request)) = again.rules().needs() {
            deals.push(Deal { in_play: Vec::new(), taken: Vec::new(), ..request });
        }
        again.apply(event.clone()).map_err(|reason| anyhow!(reason.key))?;
    }
    Ok(deals)
}

/// Of what is offered, players take one at random and the rest go back.
fn games_until_a_repeat(pools: &Pools, samples: &[Vec<Deal>], offered: usize) -> Result<usize> {
    let pool = pools.entries(&samples[0].first().context("nothing was dealt")?.pool);
    let mut rng = Rng::new(Seed::from_number(1), "depth");
    let mut used = BTreeSet::new();
    for (played, requests) in samples.iter().cycle().take(MOST_COUNTED).enumerate() {
        let mut ids = Vec::new();
        for request in requests {
            let dealt = deal(&pool, &used, EDITION, request, &mut rng).context("the pool is too small")?;
            if !dealt.entries.iter().all(|entry| used.insert(entry.id)) {
                return Ok(played);
            }
            ids.extend(dealt.entries.iter().map(|entry| entry.id));
        }
        for offer in ids.chunks_mut(offered) {
            rng.shuffle(offer);
            offer[1..].iter().for_each(|id| _ = used.remove(id));
        }
    }
    Ok(MOST_COUNTED)
}

#[cfg(test)]
mod tests {
    use parlour_core::library::GameLink;
    use parlour_core::records::{keys, read_record};
    use parlour_core::sim::rehearse;
    use parlour_games::emoji_cinema::card::{CARD, FILMS};

    use super::*;

    #[test]
    fn films_that_were_offered_and_not_chosen_go_back() {
        let link = GameLink::new(CARD.id, Settings::default(), None);
        let party = rehearse(GAMES, &crate::fixtures::pools().unwrap(), link, 4).unwrap();
        let prefix = keys::used(&FILMS.pool(Language::English));
        let records = party.disk.iter().filter(|(key, _)| key.starts_with(&prefix));
        let used: Vec<u32> = records.flat_map(|(_, ids)| read_record::<Vec<u32>>(ids).unwrap()).collect();
        assert_eq!((party.host.current_match().unwrap().dealt().count(), used.len()), (12, 4));
    }
}
