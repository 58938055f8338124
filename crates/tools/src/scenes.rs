//! What a Table screen and a phone are sent in every phase and beat of an evening, for browser tests to show.
//!
//! Sixteen real browsers would take an hour to get there. Here the simulator plays, and a page is fed its messages.

use std::collections::BTreeSet;
use std::mem;
use std::path::Path;
use std::rc::Rc;

use anyhow::{Result, anyhow};
use data_encoding::HEXLOWER;
use parlour_content::BuiltIn;
use parlour_core::engine::{Cue, GameCard, Settings, to_wire};
use parlour_core::library::GameLink;
use parlour_core::pairing::split_frames;
use parlour_core::room::wire::ToGuest;
use parlour_core::room::{RoomView, Stage, patch};
use parlour_core::sim::{Party, Pools, stage_evening};
use parlour_games::GAMES;
use serde_json::{Value, json};

use crate::golden;

/// The small ones play every game that they can, and the large ones each game that they fill.
const CROWDS: [usize; 5] = [3, 4, 10, 12, 16];
const USUAL_CROWD: usize = 4;
const NAMES: [&str; 16] = [
    "Ada",
    "Gülşah",
    "Maximilian",
    "Bo",
    "Cy",
    "Priya",
    "Grandma Wilhelmina",
    "Tom",
    "İbrahim",
    "Noor",
    "Eleanor",
    "Kofi",
    "Mei",
    "Jean-Baptiste",
    "Sam",
    "Olu",
];
/// Each game takes the settings that it knows. Two rounds have all the kinds of beat.
const SHORT: &str = "rounds=2&questions=4&length=short&hands=2&races=2";
const TABLE: usize = 0;
const PHONE: usize = 1;

struct Scene {
    name: String,
    /// Scenes of one kind are drawn with the same parts.
    kind: BTreeSet<String>,
    /// The fullest of a kind is the one most likely to overflow.
    fullness: usize,
    is_first: bool,
    table: Vec<String>,
    phone: Vec<String>,
}

pub fn write(folder: &Path) -> Result<()> {
    let pools: Pools = Rc::new(BuiltIn::compile(parlour_games::RECIPES)?);
    std::fs::create_dir_all(folder)?;
    for people in CROWDS {
        let mut scenes = Vec::new();
        let mut last = None;
        let watch = &mut |party: &Party| {
            if mem::replace(&mut last, party.view(TABLE)) != last {
                keep(&mut scenes, party);
            }
        };
        play(&pools, people, watch)?;
        let as_json = |scene: &Scene| json!({ "name": scene.name, "table": scene.table, "phone": scene.phone });
        std::fs::write(
            folder.join(format!("{people}.json")),
            Value::from_iter(scenes.iter().map(as_json)).to_string(),
        )?;
    }
    Ok(())
}

fn play(pools: &Pools, people: usize, watch: &mut dyn FnMut(&Party)) -> Result<()> {
    let fits = |game: &&GameCard| match people {
        ..=USUAL_CROWD => game.players_needed(&Settings::default(), people) <= people,
        _ => game.max_players == people,
    };
    let link = |game: &GameCard| GameLink::read(GAMES.cards, &format!("play={}&{SHORT}", game.id));
    let plan: Result<Vec<GameLink>, _> = GAMES.cards.0.iter().filter(fits).map(link).collect();
    let plan = plan.map_err(|reason| anyhow!(reason.key))?;
    stage_evening(GAMES, pools, &plan, &NAMES[..people], watch).map_err(|complaint| anyhow!(complaint))
}

/// Keeps the first scene of each kind, and the fullest.
fn keep(scenes: &mut Vec<Scene>, party: &Party) {
    let Some(view) = party.view(TABLE) else { return };
    let (name, kind, fullness) = describe(&view);
    let is_first = scenes.iter().all(|scene| scene.kind != kind);
    if scenes.iter().any(|scene| scene.kind == kind && scene.fullness >= fullness) {
        return;
    }
    scenes.retain(|scene| scene.is_first || scene.kind != kind);
    scenes.push(Scene { name, kind, fullness, is_first, table: sent(party, TABLE), phone: sent(party, PHONE) });
}

/// A scene's name, kind and fullness.
fn describe(view: &RoomView) -> (String, BTreeSet<String>, usize) {
    let frame = view.game.as_ref();
    let game = view.stage.coming_game().or(frame.map(|frame| frame.game));
    let rules = game.and_then(|game| GAMES.rules_of(game));
    let second = rules.and_then(|rules| rules.second).filter(|_| frame.is_some_and(|frame| frame.is_second_form));
    let wire = second.or(rules).map(|rules| &rules.wire);
    let cue = frame.and_then(|frame| frame.reveal.as_ref()?.cues.last());
    let json = match (cue, frame.and_then(|frame| frame.view.as_ref())) {
        (Some(Cue::Moment(moment)), _) => wire.and_then(|wire| (wire.read_moment)(moment)),
        (Some(cue), _) => serde_json::to_string(cue).ok(),
        (None, Some(shown)) if view.stage == Stage::Playing => wire.and_then(|wire| (wire.read_view)(shown)),
        (None, _) => None,
    };
    let value: Value = json.as_ref().and_then(|json| serde_json::from_str(json).ok()).unwrap_or_default();
    let step = ["/flow/step", "/task", "/step"].iter().find_map(|path| value.pointer(path));
    let part = match (cue, step) {
        (Some(_), _) => format!("beat-{}", variant(&value)),
        (None, Some(step)) => variant(step),
        (None, None) => variant(&json!(view.stage)),
    };
    let name = format!("{}-{part}", game.as_deref().unwrap_or("room"));
    let mut kind = BTreeSet::from([name.clone()]);
    if cue.is_some() {
        golden::note_paths(&value, "", &mut kind);
    } else {
        kind.extend(step.map(Value::to_string).filter(|_| value.get("flow").is_some()));
        let fields = value.as_object().into_iter().flatten();
        kind.extend(fields.filter(|(_, field)| field.is_null()).map(|(key, _)| key.clone()));
    }
    let filled: usize = frame.iter().flat_map(|frame| &frame.filled).map(|count| usize::from(*count)).sum();
    let standings = if game.is_none() { view.standings.len() } else { 0 };
    // Counts of words and clicks grow without making the text longer.
    let progress = |json: &str| json.bytes().filter(|byte| (b'1'..=b'9').contains(byte)).count();
    (name, kind, json.map_or(standings, |json| json.len() + 4 * (filled + progress(&json))))
}

fn variant(value: &Value) -> String {
    let name = value.as_str().or_else(|| Some(value.as_object()?.keys().next()?));
    name.unwrap_or_default().to_lowercase()
}

/// The frames that would bring a device to this scene from any other, in hexadecimal.
fn sent(party: &Party, device: usize) -> Vec<String> {
    let Some((view, clock)) = party.view(device).and_then(|view| party.host.view_for(view.me)) else {
        return Vec::new();
    };
    let attachments = view.game.iter().flat_map(|frame| &frame.attachments);
    let mut messages: Vec<ToGuest> = attachments.map(|named| ToGuest::Attachment(named.bytes().to_vec())).collect();
    messages.push(ToGuest::View { whole: true, patch: patch::diff(&[], &to_wire(&view)), clock: Some(clock) });
    let framed = |message: &ToGuest| split_frames(&to_wire(message)).collect::<Vec<_>>();
    messages.iter().flat_map(framed).map(|frame| HEXLOWER.encode(&frame)).collect()
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeMap;

    use super::*;

    #[test]
    fn with_sixteen_players_every_reveal_is_in_step_and_under_25_seconds() {
        let mut spans = BTreeMap::new();
        let watch = &mut |party: &Party| {
            let frame = |device| party.view(device).and_then(|view| view.game.clone());
            let Some((game, reveal)) = frame(TABLE).and_then(|frame| Some((frame.game, frame.reveal?))) else { return };
            for phone in 1..party.devices.len() {
                assert_eq!(frame(phone).unwrap().reveal.as_ref(), Some(&reveal), "{game}");
            }
            spans.entry((game.to_string(), reveal.id)).or_insert(party.now_ms..0).end = party.now_ms;
        };
        play(&crate::fixtures::pools().unwrap(), 16, watch).unwrap();
        let revealed: BTreeSet<&str> = spans.keys().map(|(game, _)| game.as_str()).collect();
        assert_eq!(revealed.len(), GAMES.cards.0.iter().filter(|game| game.max_players >= 16).count());
        assert!(spans.values().all(|span| span.end - span.start < 24_500), "{spans:?}");
    }
}
