//! Golden bytes of each game's views, moments and actions, in a file for each of its versions.
//!
//! A line is what it holds, its bytes, and a hash of what they mean. The test only reads them back, so it pins the
//! wire and leaves the rules and the content free to change.

use std::collections::BTreeSet;
use std::path::PathBuf;

use anyhow::{Context, Result, anyhow};
use data_encoding::HEXLOWER;
use parlour_content::project_root;
use parlour_core::engine::{Event, GameCard, GameEntry, Logged, Match, Seat, Seed, Viewer, When};
use parlour_games::GAMES;
use serde_json::Value;

/// Each form of each game, with the setting that names a second one.
pub fn forms() -> impl Iterator<Item = (&'static GameEntry, Option<When>)> {
    let both = |game: &'static GameEntry| {
        [(game, None)].into_iter().chain(game.second.zip(game.card.second.map(|second| Some(second.when))))
    };
    GAMES.rules.iter().flat_map(both)
}

pub fn path(game: &GameCard, form: Option<When>) -> PathBuf {
    let form = form.map(|when| format!("-{}", when.value())).unwrap_or_default();
    project_root().join(format!("games/{}/tests/wire-{}{form}.txt", game.id, game.version))
}

/// A line for each view or action of this match that shows a field or a variant which no shorter one does.
pub fn lines_of(played: &Match) -> Result<String> {
    let game = played.entry();
    let mut replay = Match::start(game, played.header().clone()).map_err(|reason| anyhow!(reason.key))?;
    let seats = Seat::all(played.header().seats.len()).map(Viewer::Seat);
    let viewers: Vec<Viewer> = seats.chain([Viewer::Table, Viewer::Spectator { secrets: true }]).collect();
    let mut samples = BTreeSet::new();
    for event in played.log() {
        let action = action_in(event).and_then(game.wire.write_action);
        samples.extend(action.map(|bytes| (bytes.len(), "action", bytes)));
        replay.apply(event.clone()).map_err(|reason| anyhow!(reason.key))?;
        let views = viewers.iter().map(|viewer| replay.rules().view(*viewer));
        samples.extend(views.map(|bytes| (bytes.len(), "view", bytes)));
        let beats = replay.phase().reveal.map(|_| replay.rules().reveal(&|_| {}).beats).unwrap_or_default();
        let moments = beats.iter().filter_map(|beat| beat.cue.moment());
        samples.extend(moments.map(|bytes| (bytes.len(), "moment", bytes.clone())));
    }
    let mut seen = BTreeSet::new();
    let mut lines = String::new();
    for (_, kind, bytes) in samples {
        let read = reader(game, kind);
        let json = read(&bytes).with_context(|| format!("a {kind} does not read back"))?;
        let known = seen.len();
        match serde_json::from_str(&json)? {
            Value::String(variant) => _ = seen.insert(format!("{kind}/{variant}")),
            value => note_paths(&value, kind, &mut seen),
        }
        if seen.len() > known {
            lines += &format!("{kind} {} {}\n", HEXLOWER.encode(&bytes), meaning(&json));
        }
    }
    Ok(lines)
}

fn reader(game: &GameEntry, kind: &str) -> fn(&[u8]) -> Option<String> {
    match kind {
        "view" => game.wire.read_view,
        "moment" => game.wire.read_moment,
        _ => game.wire.read_action,
    }
}

fn action_in(event: &Logged) -> Option<&str> {
    match event {
        Event::Act { action, .. } | Event::Drafted { draft: action, .. } => Some(action.get()),
        _ => None,
    }
}

pub fn note_paths(value: &Value, path: &str, seen: &mut BTreeSet<String>) {
    match value {
        Value::Object(fields) => {
            fields.iter().for_each(|(name, field)| note_paths(field, &format!("{path}/{name}"), seen))
        }
        Value::Array(items) => items.iter().for_each(|item| note_paths(item, path, seen)),
        Value::Null => {}
        _ => _ = seen.insert(path.to_owned()),
    }
}

fn meaning(json: &str) -> String {
    Seed([0; 16]).derive(json).to_hex()[..8].to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn each_game_reads_the_bytes_that_its_version_was_given() {
        for (game, form) in forms() {
            let id = game.card.id;
            let lines = std::fs::read_to_string(path(game.card, form)).expect("run `cargo xtask fixtures`");
            assert!(["view ", "moment ", "action "].iter().all(|kind| lines.contains(kind)), "{id}");
            for line in lines.lines() {
                let [kind, bytes, expected] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
                let read = reader(game, kind);
                let meant = read(&HEXLOWER.decode(bytes.as_bytes()).unwrap()).map(|json| meaning(&json));
                assert_eq!(meant.as_deref(), Some(expected), "a {kind} of {id} has changed: raise its version");
            }
        }
    }
}
