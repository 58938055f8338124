//! A backup of one finished game of each kind. They are never rewritten, so they show that what was stored still opens,
//! and that a link still deals the same.

use std::path::PathBuf;
use std::rc::Rc;

use anyhow::{Context, Result, anyhow};
use parlour_content::BuiltIn;
use parlour_core::engine::{GameCard, When};
use parlour_core::library::{GameLink, HistoryEntry, backup};
use parlour_core::records::overlay;
use parlour_core::sim::{Party, Pools, rehearse};
use parlour_games::GAMES;

use crate::golden;

const PEOPLE: usize = 4;
const ENDED_MS: u64 = 1_798_000_000_000;

fn path(game: &GameCard) -> PathBuf {
    parlour_content::project_root().join(format!("tests/fixtures/format-1/backups/{}.json", game.id))
}

pub fn pools() -> Result<Pools> {
    let mut content = BuiltIn::compile(parlour_games::RECIPES)?;
    content.thin_known_words()?;
    Ok(Rc::new(content))
}

fn play(game: &GameCard, pools: &Pools) -> Result<Party> {
    play_as(game, None, pools)
}

fn play_as(game: &GameCard, form: Option<When>, pools: &Pools) -> Result<Party> {
    let link = GameLink::read(GAMES.cards, &format!("play={}&seed=7K4M2", game.id));
    let mut link = link.map_err(|reason| anyhow!(reason.key))?;
    link.settings = form.map(|when| when.made_to_hold(&link.settings)).unwrap_or(link.settings);
    rehearse(GAMES, pools, link, PEOPLE).map_err(|complaint| anyhow!(complaint))
}

pub fn write_missing() -> Result<()> {
    let pools = pools()?;
    for game in GAMES.cards.0.iter().filter(|game| !path(game).exists()) {
        let mut party = play(game, &pools)?;
        let finished = party.devices[0].history.pop().context("the game left no history")?;
        overlay(&mut party.disk, "", &HistoryEntry { ended_ms: ENDED_MS, finished }.put());
        std::fs::write(path(game), backup::export(GAMES.cards, party.disk).0)?;
        println!("stored a game of {}", game.id);
    }
    let forms = golden::forms().map(|(rules, form)| (rules.card, form));
    for (game, form) in forms.filter(|(game, form)| !golden::path(game, *form).exists()) {
        let party = play_as(game, form, &pools)?;
        std::fs::write(
            golden::path(game, form),
            golden::lines_of(party.host.current_match().context("no match was played")?)?,
        )?;
        println!("pinned version {} of {}", game.version, game.id);
    }
    Ok(())
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use parlour_core::engine::Seed;
    use parlour_core::records::{keys, read_record};
    use parlour_core::room::{Host, StoredRoom};

    use super::*;

    #[test]
    fn every_stored_game_replays_to_its_recap_and_its_link_deals_the_same() {
        let thinned = pools().unwrap();
        let whole: Pools = Rc::new(BuiltIn::compile(parlour_games::RECIPES).unwrap());
        for game in GAMES.cards.0.iter() {
            let file = std::fs::read(path(game)).expect("run `cargo xtask fixtures`");
            let mut disk = BTreeMap::new();
            overlay(&mut disk, "", &backup::merge(GAMES.cards, &file, |_| false).unwrap().writes);
            let under = |prefix| -> Vec<String> {
                disk.iter().filter(|(key, _)| key.starts_with(prefix)).map(|(_, value)| value.clone()).collect()
            };
            let room = StoredRoom::read(&under(keys::ROOMS)[0]).unwrap();
            let stored =
                Host::resume(GAMES.cards, "", room, &under(keys::LOGS), GAMES.rules_of(game.id), Seed([0; 16]))
                    .unwrap();
            let entry: HistoryEntry = read_record(&under(keys::HISTORY)[0]).unwrap();
            let replayed = stored.current_match().unwrap().rules().recap().unwrap();
            assert_eq!(replayed, entry.finished.recap.without_common_awards(), "{}", game.id);

            let ids = |host: &Host| host.current_match().unwrap().dealt().map(|entry| entry.id).collect::<Vec<_>>();
            let mut dealt = ids(&stored);
            let is_rhyme_time = &*game.id == "rhyme-time";
            if is_rhyme_time {
                // The thinned words left some of its roots with no rhyme, and others were dealt after them.
                dealt.truncate(3);
            }
            let pools = if is_rhyme_time { &whole } else { &thinned };
            assert_eq!(ids(&play(game, pools).unwrap().host), dealt, "{}", game.id);
        }
    }
}
