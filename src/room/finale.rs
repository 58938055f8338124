//! The end of an evening: its best moments one at a time, and then its champion.

use parlour_browser::audio::Sound;
use parlour_core::engine::{Feat, Placing, Seat, placings_by_score};
use parlour_core::room::{Command, Memory, RoomView};
use parlour_kit::drawing::{framed, traced};
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::show::{Fitted, breath};
use parlour_kit::{Ui, button, icon, page_bar, person_tag, use_ticks};

use super::results::use_cheer;
use super::toolbar::toolbar;
use super::{Panel, Scene, SceneProps};
use crate::outcome::{podium, winners};
use crate::services::Request;
use crate::text;

const ACT_MS: u32 = 3600;

/// The people of the standings, with their places.
pub fn ranking(view: &RoomView) -> (Cast, Vec<Placing>) {
    let people: Vec<_> = view.standings.iter().map(|standing| standing.person.clone()).collect();
    let points: Vec<i32> = view.standings.iter().map(|standing| standing.points.cast_signed()).collect();
    let owner = view.member(view.me).filter(|me| me.friends.is_empty()).map(|me| me.owner.id);
    let own: Vec<Seat> = Seat::all(people.len()).filter(|seat| Some(people[seat.index()].id) == owner).collect();
    (Cast::new(people, &own), placings_by_score(&points, |_| Vec::new()))
}

/// What it is, and a line about it.
pub fn memory_words(ui: &Ui, memory: &Memory) -> (String, String) {
    match &memory.feat {
        Feat::Drawing { subject, .. } => (ui.t(text::FINALE_DRAWING), subject.clone()),
        Feat::Word(_) => (ui.t(text::FINALE_WORD), ui.game_name(memory.game)),
        Feat::Upset { from_rank } => (
            ui.t(text::FINALE_UPSET),
            ui.with(text::FINALE_UPSET_HOW, &[&ui.game_name(memory.game), &from_rank.to_string()]),
        ),
    }
}

#[component]
pub fn Finale(props: &SceneProps) -> Html {
    let scene = &props.scene;
    let Scene { ui, view, .. } = scene;
    let crowning = view.memories.len() + 1;
    let act = use_ticks(view.phase, ACT_MS).min(crowning);
    let sounds = ui.clone();
    use_effect_with(act, move |act| sounds.sound(if act + 1 < crowning { Sound::Fanfare } else { Sound::Drumroll }));
    use_cheer(ui, act == crowning);
    let picture = match view.memories.get(act) {
        Some(memory) => recalled(ui, memory),
        None if act < crowning => {
            let shot = breath(ui.t(text::FINALE_BREATH));
            html! {
                <>
                    <h2 class="caption">{ shot.caption }</h2>
                    { shot.picture }
                </>
            }
        }
        None => champion(ui, view),
    };
    let title = html! { <span id="stage-name">{ ui.t(text::FINALE_TITLE) }</span> };
    html! {
        <main class="stage showing finale fresh" data-act={act.to_string()} tabindex="-1">
            { page_bar(Html::default(), title, toolbar(scene)) }
            <div class="act" aria-live="polite">
                <Fitted key={act} scene={act.to_string()}>{ picture }</Fitted>
            </div>
            <footer>{ if act == crowning { actions(scene) } else { scene.reactions().unwrap_or_default() } }</footer>
        </main>
    }
}

fn recalled(ui: &Ui, memory: &Memory) -> Html {
    let (title, about) = memory_words(ui, memory);
    let feat = match &memory.feat {
        Feat::Drawing { subject, strokes } => {
            html! { <div class="keepsake">{ framed(subject.clone(), traced(strokes)) }</div> }
        }
        Feat::Word(word) => html! { <bdi class="headline-word">{ word.clone() }</bdi> },
        Feat::Upset { .. } => html! { <p class="breath">{ icon("trending-up") }</p> },
    };
    html! {
        <>
            <h2 class="caption">{ title }</h2>
            { feat }
            <p class="line memory-credit">
                { person_tag(&memory.person) }
                <span translate="no">{ about }</span>
            </p>
        </>
    }
}

fn champion(ui: &Ui, view: &RoomView) -> Html {
    let (cast, placings) = ranking(view);
    let own = placings.iter().find(|placing| Some(placing.seat) == cast.own && placing.rank > 1).map(|own| {
        let figures = [own.score.to_string(), own.rank.to_string(), placings.len().to_string()];
        html! { <p class="own-place">{ ui.with(text::WINNER_YOU_PLACED, &figures.each_ref().map(String::as_str)) }</p> }
    });
    html! { <>{ winners(ui, &cast, &placings, text::FINALE_CHAMPION) }{ podium(&cast, &placings) }{ own }</> }
}

fn actions(scene: &Scene) -> Html {
    let Scene { ui, view, .. } = scene;
    let onward = match (view.local, view.leads()) {
        (true, _) => button(ui.t(text::COMMON_HOME)).icon("house").on(scene.services.on(Request::Leave(None))),
        (false, true) => html! {
            <>
                { button(ui.t(text::FINALE_PLAY_ON)).icon("users").on(scene.on(Command::ToLobby)) }
                { button(ui.t(text::FINALE_NEW)).icon("rotate-ccw").on(scene.on(Command::NewEvening)) }
            </>
        },
        (false, false) => Html::default(),
    };
    html! {
        <div class="row centre direction">
            { button(ui.t(text::FINALE_PICTURE)).icon("image").primary().on(scene.open(Panel::FinaleCard)) }
            { button(ui.t(text::RESULTS_SCORES)).icon("trophy").on(scene.open(Panel::Standings)) }
            { onward }
        </div>
    }
}
