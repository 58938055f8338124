//! The end of a game, the evening's standings, and the vote to play again.

use gloo::timers::callback::Timeout;
use parlour_browser::audio::Sound;
use parlour_cards::REGISTRY;
use parlour_core::engine::rank_by;
use parlour_core::library::{Route, Today};
use parlour_core::records::keys;
use parlour_core::room::{AgainVote, Command, Role, Standing};
use parlour_kit::prelude::*;
use parlour_kit::{Ui, button, card, ranked, use_loaded};

use super::stages::waiting_for;
use super::toolbar::room_page;
use super::{Panel, Scene, evening};
use crate::outcome::{Ceremony, Outcome};
use crate::services::Request;
use crate::text;

/// When the first place rises.
const CHEER_MS: u32 = 1700;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub scene: Scene,
    pub again: Option<AgainVote>,
}

#[component]
pub fn Results(props: &Props) -> Html {
    let scene = &props.scene;
    let Scene { ui, view, .. } = scene;
    let is_leg = use_return_to_daily(scene);
    use_cheer(ui, view.finished.is_some() && !is_leg);
    if is_leg {
        return Html::default();
    }
    let actions = actions(scene, props.again.as_ref());
    let Some(finished) = view.finished.clone() else { return room_page(scene, ui.t(text::RESULTS_TITLE), actions) };
    let title = ui.game_title(finished.game);
    // They would give the finale away.
    let keeps_standings_back = view.plan.as_ref().is_some_and(|plan| plan.next().is_none());
    let has_history = !keeps_standings_back && view.standings.iter().any(|standing| standing.points != standing.gained);
    let outcome = if scene.is_table_screen() {
        html! { <Ceremony {finished} standings={if has_history { view.standings.clone() } else { Vec::new() }} /> }
    } else {
        let evening =
            (!keeps_standings_back).then(|| card(ui.t(text::STANDINGS_TITLE), standings(ui, &view.standings)));
        html! { <Outcome {finished} standings={evening} is_fresh=true /> }
    };
    let details = button(ui.t(text::RESULTS_DETAILS)).icon("file-text").on(scene.open(Panel::Outcome));
    let body = html! {
        <>
            { outcome }
            <div class="actions">{ scene.is_table_screen().then_some(details) }{ actions }</div>
        </>
    };
    room_page(scene, title, body)
}

/// A leg of the daily has no results of its own. It goes back once the history has it, and says whether it will.
#[hook]
fn use_return_to_daily(scene: &Scene) -> bool {
    let finished = scene.view.finished.as_ref().filter(|finished| scene.view.local && finished.players.len() == 1);
    let leg = finished.and_then(|finished| {
        Some((Today::of_finished(REGISTRY.find(finished.game)?, finished)?, keys::summary(&finished.id)))
    });
    let is_leg = leg.is_some();
    let services = scene.services.clone();
    use_loaded((leg.clone(), services.revision), move || async move {
        let (today, key) = leg?;
        let is_kept = services.store.read_what_is_known(&key).await.contains_key(&key);
        is_kept.then(|| services.request.emit(Request::LeaveFor(Route::Daily(today.address()))))
    });
    is_leg
}

#[hook]
pub fn use_cheer(ui: &Ui, is_due: bool) {
    let ui = ui.clone();
    use_memo(is_due, move |is_due| {
        is_due.then(|| {
            ui.sound(Sound::Drumroll);
            Timeout::new(CHEER_MS, move || ui.sound(Sound::Win))
        })
    });
}

pub fn standings(ui: &Ui, standings: &[Standing]) -> Html {
    let ranks = rank_by(&standings.iter().map(|standing| standing.points.cast_signed()).collect::<Vec<_>>());
    let row = |(standing, rank): (&Standing, u8)| {
        ranked(
            rank,
            &standing.person,
            (standing.gained > 0).then(|| format!("+{}", standing.gained)),
            standing.points.to_string(),
        )
    };
    html! {
        <>
            <ol class="ranking">{ for standings.iter().zip(ranks).map(row) }</ol>
            <small>{ ui.t(text::STANDINGS_HELP) }</small>
        </>
    }
}

fn actions(scene: &Scene, again: Option<&AgainVote>) -> Html {
    let Scene { ui, view, .. } = scene;
    let may_ask = view.my_role() == Role::Player || view.game.as_ref().is_some_and(|frame| frame.has_controls);
    let Some(vote) = again else {
        if let Some(plan) = &view.plan {
            let lobby =
                button(ui.t(if view.local { text::PLAN_EVENING } else { text::RESULTS_TO_LOBBY })).icon("users");
            let coming = plan.next().map_or_else(|| ui.t(text::FINALE_TITLE), |game| ui.game_name(game));
            return match evening::next_button(scene) {
                Some(next) => html! { <>{ lobby.on(scene.on(Command::ToLobby)) }{ next }</> },
                None => html! { <p>{ ui.with(text::PLAN_NEXT, &[&coming]) }</p> },
            };
        }
        let back = match (view.local, view.leads()) {
            (true, _) => {
                Some(button(ui.t(text::COMMON_HOME)).icon("house").on(scene.services.on(Request::Leave(None))))
            }
            (false, host) => {
                host.then(|| button(ui.t(text::RESULTS_TO_LOBBY)).icon("users").on(scene.on(Command::ToLobby)))
            }
        };
        let ask = may_ask
            .then(|| button(ui.t(text::AGAIN_ASK)).icon("rotate-ccw").primary().on(scene.on(Command::Again(true))));
        return html! { <>{ back }{ ask }</> };
    };
    let asker = view.member(vote.asker).map_or("", |member| &member.owner.name);
    html! {
        <>
            <p role="alert">{ ui.with(text::AGAIN_ASKED, &[asker]) }</p>
            { waiting_for(scene, &|member| vote.accepted.contains(&member.id)) }
            if may_ask && !vote.accepted.contains(&view.me) {
                { button(ui.t(text::AGAIN_REFUSE)).on(scene.on(Command::Again(false))) }
                { button(ui.t(text::AGAIN_ACCEPT)).icon("check").primary().on(scene.on(Command::Again(true))) }
            }
        </>
    }
}
