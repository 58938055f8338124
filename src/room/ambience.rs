//! What a room adds to every screen: its music, and reactions floating up.

use parlour_browser::music::Music;
use parlour_cards::REGISTRY;
use parlour_core::room::{Reaction, Role, RoomView, Stage};
use parlour_kit::prelude::*;
use parlour_kit::show::REACTIONS;
use parlour_kit::{avatar, preferences, use_page_hidden};

use super::{Scene, SceneProps};

/// A shorter clock is only a pause, and nobody is racing it.
const SHORTEST_TENSE_MS: u32 = 10_000;

#[component]
pub fn Ambience(props: &SceneProps) -> Html {
    let scene = &props.scene;
    let view = &scene.view;
    use_music(scene);
    // Those that were sent before this screen came up are over.
    let stale_until_ms = *use_memo(view.host, |_| view.reactions.last().map(|latest| latest.at_ms));
    let float = |reaction: &Reaction| {
        let (symbol, _) = REACTIONS.get(usize::from(reaction.kind))?;
        let sender = view.member(reaction.from)?;
        let style = format!("--across:{}", reaction.at_ms.wrapping_mul(61) % 89);
        Some(html! { <li key={reaction.at_ms} {style}>{ symbol }{ avatar(&sender.owner) }</li> })
    };
    let fresh = view.reactions.iter().filter(|reaction| Some(reaction.at_ms) > stale_until_ms);
    html! { <ul class="floats" aria-hidden="true">{ for fresh.filter_map(float) }</ul> }
}

/// One person on one device is no party.
pub fn has_company(view: &RoomView) -> bool {
    !view.local || view.members.iter().any(|member| !member.friends.is_empty())
}

/// The first Table screen, or with none the host.
pub fn plays_music(view: &RoomView) -> bool {
    let table = view.members.iter().find(|member| member.role == Role::Table && member.connected);
    table.map_or(view.host, |table| table.id) == view.me
}

#[hook]
fn use_music(scene: &Scene) {
    let Scene { ui, view, snapshot, .. } = scene;
    let is_hidden = use_page_hidden();
    let is_wanted = ui.preferences.get(preferences::MUSIC) && plays_music(view) && !is_hidden;
    let frame = view.game.as_ref().filter(|_| view.stage == Stage::Playing);
    // A reveal has sounds of its own.
    let is_hushed = frame.is_some_and(|frame| frame.view.is_none() || frame.pause.is_some())
        || matches!(view.stage, Stage::Countdown { .. } | Stage::Results { .. } | Stage::Finale);
    let tune =
        frame.and_then(|frame| REGISTRY.0.iter().position(|game| game.id == frame.game)).map_or(0, |game| game + 1);
    let music = use_memo((is_wanted && !is_hushed).then_some(tune), |tune| tune.map(Music::start));
    if let Some(music) = &*music {
        let clock = snapshot.clock.filter(|clock| clock.timing.running && clock.timing.total_ms >= SHORTEST_TENSE_MS);
        music.tighten_before(clock.map(|clock| clock.at_ms + u64::from(clock.timing.remaining_ms)));
    }
}
