//! The dialogs over the table. For somebody playing alone they stop the clock.

use parlour_core::engine::Text;
use parlour_kit::prelude::*;
use parlour_kit::{Dialog, Hold, both, button, notice};

use super::{Modal, Scene, summary};
use crate::rules::{Action, MIN_LETTERS, Move, Step, rank};
use crate::text;

pub fn dialog(scene: &Scene) -> Option<Html> {
    let Scene { ui, play, view, selection, .. } = scene;
    if view.step == Step::Reveal {
        return Some(html! {
            <Dialog key="summary" title={ui.with(text::TURN_DONE, &[&view.turn.to_string()])}>
                { summary::summary(scene) }
            </Dialog>
        });
    }
    let (title, body) = match selection.modal.as_ref().filter(|_| scene.is_playing())? {
        Modal::Refresh => (text::REFRESH_TITLE, refresh(scene)),
        Modal::Blank(id) => (text::BLANK_TITLE, blank(scene, *id)),
        Modal::Hint => (text::HINT, hint(scene)),
        Modal::HintResult(Some(word)) => (text::HINT, hinted_word(scene, word)),
        Modal::HintResult(None) => (text::HINT, no_hint(scene)),
        Modal::Jumbo { word, points } => (text::JUMBO_TITLE, jumbo(scene, word, *points)),
        Modal::Timeout => (text::TIMEOUT_TITLE, timeout(scene)),
    };
    Some(html! {
        <>
            <Dialog title={ui.t(title)} on_close={scene.show(None)}>{ body }</Dialog>
            if view.alone {
                <Hold send={play.send.clone()} />
            }
        </>
    })
}

fn carry_on(scene: &Scene, label: Text) -> Html {
    button(scene.ui.t(label)).primary().on(scene.show(None))
}

fn refresh(scene: &Scene) -> Html {
    let Scene { ui, selection, editor, .. } = scene;
    let count = selection.picked.len();
    let send = scene.send(Move::Refresh(selection.picked.clone()));
    let commit = both(send, editor.on(|selection| selection.begin_picking(None)));
    html! {
        <>
            <p>{ ui.count(text::REFRESH_BODY, count) }</p>
            { notice("ok", "info", ui.t(text::REFRESH_SAFE), Html::default()) }
            <div class="r5-actions">
                { button(ui.t(text::REFRESH_BACK)).on(scene.show(None)) }
                { button(ui.count(text::REFRESH_COMMIT, count)).primary().on(commit) }
            </div>
        </>
    }
}

fn blank(scene: &Scene, id: u8) -> Html {
    let letter = |letter: char| {
        let name = scene.choose(format!("blank-assigned {letter}"), move |selection| selection.name_blank(id, letter));
        button(letter.to_ascii_uppercase().to_string()).on(name)
    };
    let give_back = scene.editor.on(move |selection| selection.give_back(id));
    html! {
        <>
            <div class="r5-letters" lang="en">{ for ('a'..='z').map(letter) }</div>
            { button(scene.ui.t(text::BLANK_BACK)).class("quiet").on(both(give_back, scene.show(None))) }
        </>
    }
}

fn hint(scene: &Scene) -> Html {
    let Scene { ui, view, own, .. } = scene;
    let rules = &view.rules;
    let length = |length: usize| {
        let label = ui.with(text::HINT_LENGTH, &[&length.to_string(), &rank(length).to_string()]);
        button(label).on(both(scene.show(None), scene.act(&Action::Hint { length: length as u8 })))
    };
    let used = own.sheet.totals_during(rules, &[], own.hand.hints).hints;
    let left = rules.hints.saturating_sub(used);
    let terms = ui.with(text::HINT_BODY, &[&rules.hint_cost.to_string(), &left.to_string(), &rules.hints.to_string()]);
    html! {
        <>
            <p>{ terms }</p>
            <div class="r5-declare">{ for (MIN_LETTERS..=8).map(length) }</div>
        </>
    }
}

fn hinted_word(scene: &Scene, word: &str) -> Html {
    html! {
        <>
            <p class="r5-word" lang="en">{ word }</p>
            <small>{ scene.ui.t(text::HINT_CAVEAT) }</small>
            { carry_on(scene, text::COMMON_CONTINUE) }
        </>
    }
}

fn no_hint(scene: &Scene) -> Html {
    html! {
        <>
            <p>{ scene.ui.t(text::HINT_NONE) }</p>
            { carry_on(scene, text::COMMON_CONTINUE) }
        </>
    }
}

fn jumbo(scene: &Scene, word: &str, points: u32) -> Html {
    let ui = &scene.ui;
    html! {
        <>
            <p class="r5-glow">{ ui.t(text::JUMBO) }</p>
            <p class="r5-word" lang="en">{ word }</p>
            <p class="centre">{ ui.with(text::JUMBO_BODY, &[&points.to_string()]) }</p>
            { carry_on(scene, text::COMMON_CONTINUE) }
        </>
    }
}

fn timeout(scene: &Scene) -> Html {
    html! {
        <>
            <p class="r5-timeout">{ scene.ui.t(text::TIMEOUT_BODY) }</p>
            { carry_on(scene, text::TIMEOUT_CHOOSE) }
        </>
    }
}
