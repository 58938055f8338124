//! A host on a large screen is asked, once, whether everybody will be looking at it.

use parlour_browser::page;
use parlour_core::room::{Command, Role};
use parlour_kit::prelude::*;
use parlour_kit::{button, icon};

use super::{Scene, SceneProps};
use crate::text;

const ANSWER: &str = "shared-screen";
const YES: &str = "yes";

/// Gives this device a role. A host's next room starts with it.
pub fn take_role(scene: &Scene, role: Role) -> Callback<()> {
    let device = scene.view.me;
    let is_host = scene.view.is_host();
    scene.send.reform(move |()| {
        if is_host {
            page::remember(ANSWER, if role == Role::Table { YES } else { "no" });
        }
        Command::SetRole { device, role }
    })
}

#[component]
pub fn SharedScreen(props: &SceneProps) -> Html {
    let scene = &props.scene;
    let Scene { ui, view, .. } = scene;
    let answer = use_state(|| page::recall(ANSWER));
    let is_alone_on_it = view.member(view.me).is_some_and(|me| me.role == Role::Player && me.friends.is_empty());
    let may_be_shared = page::is_large() && is_alone_on_it && view.phase == 0;
    let is_usually_shared = may_be_shared && answer.as_deref() == Some(YES) && view.members.len() == 1;
    let share = take_role(scene, Role::Table);
    use_effect_with((), {
        let share = share.clone();
        move |()| {
            if is_usually_shared {
                share.emit(());
            }
        }
    });
    let is_asking = may_be_shared && answer.is_none();
    let keep = take_role(scene, Role::Player);
    let decline = Callback::from(move |()| {
        keep.emit(());
        answer.set(Some(String::new()));
    });
    html! {
        if is_asking && page::recall(ANSWER).is_none() {
            <section class="notice question">
                { icon("tablet-smartphone") }
                <p>
                    <strong>{ ui.t(text::SHARED_QUESTION) }</strong>
                    <small>{ ui.t(text::SHARED_HELP) }</small>
                </p>
                { button(ui.t(text::SHARED_NO)).on(decline) }
                { button(ui.t(text::SHARED_YES)).primary().on(share) }
            </section>
        }
    }
}
