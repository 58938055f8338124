//! The dialogs over the board.

use parlour_core::room::Command;
use parlour_kit::prelude::*;
use parlour_kit::{Confirm, Dialog, Hold, button, emit};

use super::{Scene, key_card, sides};
use crate::rules::{Action, KeyCard};
use crate::text;

#[derive(Clone, Copy, PartialEq)]
pub enum Prompt {
    Pass,
    NewGame,
    KeyCard,
    Log,
}

pub fn dialog(scene: &Scene, prompt: Option<Prompt>, on_close: Callback<()>) -> Option<Html> {
    let Scene { ui, play, view } = scene;
    if let Some(answer) = scene.action(|_| view.idle, &Action::StillHere) {
        return Some(html! {
            <Dialog title={ui.t(text::IDLE_TITLE)}>
                <p>{ ui.t(text::IDLE_BODY) }</p>
                { button(ui.t(text::IDLE_CONFIRM)).primary().on(answer) }
            </Dialog>
        });
    }
    let shown = match prompt? {
        Prompt::Pass => {
            let on_confirm = scene.action(|actor| view.lineup.may_pass(actor, view.team), &Action::Pass)?;
            html! { <Confirm text={text::PASS} about={scene.team_name(view.team.other())} {on_confirm} {on_close} /> }
        }
        Prompt::NewGame => {
            html! { <Confirm text={text::NEW_GAME} on_confirm={emit(&play.send, Command::Restart)} {on_close} /> }
        }
        Prompt::KeyCard => {
            html! {
                <Dialog title={ui.t(text::CARD_TITLE)} {on_close}>
                    { key_card::code(ui, &KeyCard::from_view(view)?) }
                </Dialog>
            }
        }
        Prompt::Log => {
            html! { <Dialog title={ui.t(text::LOG)} {on_close}>{ sides::teams(scene) }{ sides::log(scene) }</Dialog> }
        }
    };
    let holds_clock = play.frame.informal && play.frame.has_controls;
    let hold = holds_clock.then(|| html! { <Hold send={play.send.clone()} /> });
    Some(html! { <>{ shown }{ hold }</> })
}
