//! The score, the timer, whose turn it is, and the buttons around them.

use parlour_kit::prelude::*;
use parlour_kit::{Timer, button, emit, icon, peek_button};

use super::dialogs::Prompt;
use super::{Scene, mark};
use crate::rules::{Action, Step, Team};
use crate::text;

pub fn top(scene: &Scene, is_key: bool, show: &Callback<Option<Prompt>>) -> Html {
    let Scene { ui, play, view } = scene;
    let undo = scene.action(|actor| view.lineup.may_undo(actor), &Action::Undo);
    let (extra, symbol, prompt) = match (view.lineup.is_spoken(), is_key) {
        (false, _) => (text::LOG, "scroll-text", Prompt::Log),
        (true, true) => (text::NEW_MAP, "refresh-cw", Prompt::NewGame),
        (true, false) => (text::NEW_GAME_CONFIRM, "refresh-cw", Prompt::NewGame),
    };
    let extra = (prompt == Prompt::Log || play.frame.has_controls)
        .then(|| button(ui.t(extra)).only_icon(symbol).class("extra").on(emit(show, Some(prompt))));
    html! {
        <header class="top">
            <div class="row lead">
                <h1>{ ui.t(text::NAME) }</h1>
                { undo.map(|undo| button(ui.t(text::UNDO)).only_icon("undo-2").disabled(view.undo_left == 0).on(undo)) }
            </div>
            <div class="row middle">
                <div class="score" role="status">{ tally(scene, Team::Red) }{ tally(scene, Team::Blue) }</div>
                { timer(scene) }
            </div>
            <div class="row trail">{ extra }{ play.toolbar.clone() }</div>
        </header>
    }
}

fn tally(scene: &Scene, team: Team) -> Html {
    let (found, total) = scene.view.tallies[team as usize];
    html! {
        <span class={classes!("tally", team.name())}>
            { mark(team.colour()) }
            <small>{ scene.team_name(team) }</small>
            <b>
                { found }
                <span>{ "/" }</span>
                <em>{ total }</em>
            </b>
        </span>
    }
}

fn timer(scene: &Scene) -> Option<Html> {
    let Scene { ui, play, view } = scene;
    let clock = play.clock.filter(|_| view.step.is_turn())?;
    let pause = scene.action(|actor| view.lineup.may_pause_timer(actor), &Action::PauseTimer(!view.timer_paused));
    let (key, symbol) = if view.timer_paused { (text::TIMER_RESUME, "play") } else { (text::TIMER_PAUSE, "pause") };
    Some(html! {
        <div class="timer-box">
            <Timer {clock} />
            { pause.map(|pause| button(ui.t(key)).only_icon(symbol).class("quiet").on(pause)) }
        </div>
    })
}

/// The team and role of a phone's one player.
pub fn own_role(scene: &Scene) -> Option<Html> {
    let Scene { ui, play, view } = scene;
    let agent = view.lineup.agent(play.seat()?)?;
    let (title, symbol) = if agent.spymaster { (text::YOU_SPYMASTER, "shield") } else { (text::YOU_OPERATIVE, "eye") };
    let title = ui.with(title, &[&scene.team_name(agent.team)]);
    Some(html! { <p class={classes!("own-role", agent.team.name())}>{ icon(symbol) }{ title }</p> })
}

/// A device that is both board and key shows the key while a button is held.
pub struct Peek {
    pub is_held: bool,
    pub hold: Callback<bool>,
}

pub fn strip(scene: &Scene, peek: Option<Peek>, may_swap: bool, show: &Callback<Option<Prompt>>) -> Html {
    let Scene { ui, view, .. } = scene;
    let (team, text) = match view.outcome {
        Some(outcome) => (outcome.winner, ui.say(&outcome.summary())),
        None => (Some(view.team), ui.of(text::TURN, view.team.name())),
    };
    let pass = scene
        .action(|actor| view.step == Step::Guess && view.lineup.may_pass(actor, view.team), &Action::Pass)
        .map(|pass| {
            let (key, tapped) = if view.lineup.is_spoken() {
                (text::PASS_CONFIRM, emit(show, Some(Prompt::Pass)))
            } else {
                (text::END_TURN, pass)
            };
            button(ui.t(key)).icon("skip-forward").disabled(view.turning.is_some()).on(tapped)
        });
    let key_tools = peek.map(|peek| {
        html! {
            <>
                { peek_button(ui.t(text::PEEK), peek.is_held, &peek.hold) }
                { button(ui.t(text::CARD_TITLE)).icon("qr-code").on(emit(show, Some(Prompt::KeyCard))) }
            </>
        }
    });
    html! {
        <div class="strip">
            <div class="row lead">
                { key_tools }
                { may_swap.then(|| html! { <small>{ ui.t(text::SWAP_HINT) }</small> }) }
            </div>
            <div role="status">
                <p key={text.clone()} class={classes!("turn", team.map(Team::name))}>
                    { team.map(|team| mark(team.colour())) }
                    { text.clone() }
                </p>
            </div>
            <div class="row trail">{ pass }</div>
        </div>
    }
}
