//! The dialogs over the table. For somebody playing alone they stop the clock.

use parlour_core::games::rack_five::{Action, MIN_LETTERS, Move, Step, rank};

use super::{Modal, Scene, reveal};
use crate::prelude::*;
use crate::screens::Hold;
use crate::ui::{Dialog, both, button, notice};

pub fn dialog(scene: &Scene) -> Option<Html> {
    let Scene { ui, play, view, selection, .. } = scene;
    if view.step == Step::Reveal {
        return Some(
            html! { <Dialog key="summary" title={ui.with("rack-five.turn-done", &[&view.turn.to_string()])}>{ reveal::summary(scene) }</Dialog> },
        );
    }
    let close = scene.show(None);
    let carry_on = |key: &str| button(ui.t(key)).primary().on(close.clone());
    let (title, body) = match selection.modal.clone().filter(|_| scene.is_playing())? {
        Modal::Refresh => {
            let count = selection.picked.len();
            let commit = both(
                scene.send(Move::Refresh(selection.picked.clone())),
                scene.editor.on(|selection| selection.begin_picking(None)),
            );
            (
                "rack-five.refresh.title",
                html! {<>
                    <p>{ ui.count("rack-five.refresh.body", count) }</p>
                    { notice("ok", "info", ui.t("rack-five.refresh.safe"), Html::default()) }
                    <div class="r5-actions">{ button(ui.t("rack-five.refresh.back")).on(close.clone()) }{ button(ui.count("rack-five.refresh.commit", count)).primary().on(commit) }</div>
                </>},
            )
        }
        Modal::Blank(id) => {
            let letter = |letter: char| {
                button(letter.to_ascii_uppercase().to_string()).on(scene.choose(
                    format!("blank-assigned {letter}"),
                    move |selection| {
                        selection
                            .build
                            .iter_mut()
                            .filter(|(tile, _)| tile.id == id)
                            .for_each(|(_, given)| *given = Some(letter));
                        (selection.modal, selection.error) = (None, None);
                    },
                ))
            };
            let give_back = scene.editor.on(move |selection| selection.build.retain(|(tile, _)| tile.id != id));
            (
                "rack-five.blank.title",
                html! { <><div class="r5-letters" lang="en">{ for ('a'..='z').map(letter) }</div>{ button(ui.t("rack-five.blank.back")).class("quiet").on(both(give_back, close.clone())) }</> },
            )
        }
        Modal::Hint => {
            let length = |length: usize| {
                let label = ui.with("rack-five.hint.length", &[&length.to_string(), &rank(length).to_string()]);
                button(label).on(both(close.clone(), scene.act(&Action::Hint { length: length as u8 })))
            };
            let used = scene.own.sheet.totals_during(&view.rules, &[], scene.own.hand.hints).hints;
            let numbers = [view.rules.hint_cost, view.rules.hints.saturating_sub(used), view.rules.hints]
                .map(|number| number.to_string());
            (
                "rack-five.hint",
                html! { <><p>{ ui.with("rack-five.hint.body", &[&numbers[0], &numbers[1], &numbers[2]]) }</p><div class="r5-declare">{ for (MIN_LETTERS..=8).map(length) }</div></> },
            )
        }
        Modal::HintResult(Some(word)) => (
            "rack-five.hint",
            html! { <><p class="r5-word" lang="en">{ word }</p><small>{ ui.t("rack-five.hint.caveat") }</small>{ carry_on("common.continue") }</> },
        ),
        Modal::HintResult(None) => {
            ("rack-five.hint", html! { <><p>{ ui.t("rack-five.hint.none") }</p>{ carry_on("common.continue") }</> })
        }
        Modal::Jumbo(word, points) => (
            "rack-five.jumbo.title",
            html! {<>
                <p class="r5-glow">{ ui.t("rack-five.jumbo") }</p><p class="r5-word" lang="en">{ word }</p>
                <p class="centre">{ ui.with("rack-five.jumbo.body", &[&points.to_string()]) }</p>{ carry_on("common.continue") }
            </>},
        ),
        Modal::Timeout => (
            "rack-five.timeout.title",
            html! { <><p class="r5-timeout">{ ui.t("rack-five.timeout.body") }</p>{ carry_on("rack-five.timeout.choose") }</> },
        ),
    };
    Some(
        html! { <><Dialog title={ui.t(title)} on_close={close}>{ body }</Dialog>if view.alone { <Hold send={play.send.clone()} /> }</> },
    )
}
