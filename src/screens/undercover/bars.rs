//! The score, the timer, whose turn it is, and the buttons around them.

use parlour_core::games::undercover::{Action, Step, Team};

use super::table::Prompt;
use super::{Scene, mark};
use crate::prelude::*;
use crate::ui::{Timer, button, emit, peek_button};

pub fn top(scene: &Scene, is_key: bool, show: &Callback<Option<Prompt>>) -> Html {
    let Scene { ui, play, view } = scene;
    let undo = scene.action(|actor| view.lineup.may_undo(actor), &Action::Undo);
    let tally = |team: Team| {
        let (found, total) = view.tallies[team as usize];
        html! {
            <span class={classes!("tally", team.name())}>
                { mark(team.colour()) }<small>{ scene.team_name(team) }</small><b>{ found }<span>{ "/" }</span><em>{ total }</em></b>
            </span>
        }
    };
    let pause = scene.action(|actor| view.lineup.may_pause_timer(actor), &Action::PauseTimer(!view.timer_paused));
    let timer = play.clock.filter(|_| view.step.is_turn()).map(|clock| {
        let (key, symbol) = if view.timer_paused { ("undercover.timer.resume", "play") } else { ("undercover.timer.pause", "pause") };
        html! { <div class="timer-box"><Timer {clock} />{ pause.map(|pause| button(ui.t(key)).only_icon(symbol).class("quiet").on(pause)) }</div> }
    });
    let (extra, symbol, prompt) = match (view.lineup.is_spoken(), is_key) {
        (false, _) => ("undercover.log", "scroll-text", Prompt::Log),
        (true, true) => ("undercover.new-map", "refresh-cw", Prompt::NewGame),
        (true, false) => ("undercover.new-game.confirm", "refresh-cw", Prompt::NewGame),
    };
    let extra = (prompt == Prompt::Log || play.frame.has_controls)
        .then(|| button(ui.t(extra)).only_icon(symbol).class("extra").on(emit(show, Some(prompt))));
    html! {
        <header class="top">
            <div class="row lead">
                <h1>{ ui.t("undercover.name") }</h1>
                { undo.map(|undo| button(ui.t("undercover.undo")).only_icon("undo-2").disabled(view.undo_left == 0).on(undo)) }
            </div>
            <div class="row middle"><div class="score" role="status">{ tally(Team::Red) }{ tally(Team::Blue) }</div>{ timer }</div>
            <div class="row trail">{ extra }{ play.toolbar.clone() }</div>
        </header>
    }
}

/// `peek` is for the only device: whether the key is on show, and what shows it.
pub fn strip(
    scene: &Scene,
    peek: Option<(bool, &Callback<bool>)>,
    may_swap: bool,
    show: &Callback<Option<Prompt>>,
) -> Html {
    let Scene { ui, view, .. } = scene;
    let (team, text) = match view.outcome {
        Some(outcome) => (outcome.winner, ui.say(&outcome.summary())),
        None => (Some(view.team), ui.of("undercover.turn", view.team.name())),
    };
    let pass = scene
        .action(|actor| view.step == Step::Guess && view.lineup.may_pass(actor, view.team), &Action::Pass)
        .map(|pass| {
            let (key, tapped) = if view.lineup.is_spoken() {
                ("undercover.pass.confirm", emit(show, Some(Prompt::Pass)))
            } else {
                ("undercover.end-turn", pass)
            };
            button(ui.t(key)).icon("skip-forward").on(tapped)
        });
    let key_tools = peek.map(|(held, peek)| {
        html! { <>{ peek_button(ui.t("undercover.peek"), held, peek) }{ button(ui.t("card.title")).icon("qr-code").on(emit(show, Some(Prompt::KeyCard))) }</> }
    });
    html! {
        <div class="strip">
            <div class="row lead">{ key_tools }{ may_swap.then(|| html! { <small>{ ui.t("undercover.swap-hint") }</small> }) }</div>
            <div role="status"><p key={text.clone()} class={classes!("turn", team.map(Team::name))}>{ team.map(|team| mark(team.colour())) }{ text.clone() }</p></div>
            <div class="row trail">{ pass }</div>
        </div>
    }
}
