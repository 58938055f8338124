//! What became of each answer, now with its authors.

use parlour_core::engine::Language;
use parlour_core::engine::text::upper;
use parlour_core::games::category_crash::{Detail, Fate, Judged, RoundResult, View};

use crate::prelude::*;
use crate::screens::rounds::{Cast, signed};
use crate::ui::{Ui, card, fold, icon};

fn answer(ui: &Ui, cast: &Cast, answer: &Judged) -> Html {
    html! {
        <li class={answer.fate.name()}>
            <bdi>{ answer.text.clone() }</bdi>
            <small>{ (answer.fate != Fate::Unique).then(|| ui.t(&format!("category-crash.fate.{}", answer.fate.name()))) }</small>
            if !answer.crashers.is_empty() { <span class="crashes">{ icon("zap") }{ answer.crashers.len() }</span> }
            { cast.tags(&answer.authors) }<b>{ signed(answer.fate.points()) }</b>
        </li>
    }
}

/// The categories that have an answer of which `shows` holds.
fn answers(ui: &Ui, cast: &Cast, language: Language, result: &RoundResult, shows: fn(&Judged) -> bool) -> Html {
    let category = |(name, all): &(String, Vec<Judged>)| {
        let shown: Vec<Html> =
            all.iter().filter(|judged| shows(judged)).map(|judged| answer(ui, cast, judged)).collect();
        (!shown.is_empty()).then(
            || html! { <><h3 lang={language.code()}>{ name.clone() }</h3><ul class="verdicts">{ for shown }</ul></> },
        )
    };
    result.categories.iter().filter_map(category).collect()
}

fn gain(ui: &Ui, result: &RoundResult, seat: usize) -> Option<String> {
    let (points, crashing) = *result.points.get(seat)?;
    Some(if crashing == 0 {
        signed(points)
    } else {
        ui.with("category-crash.with-crashes", &[&signed(points), &signed(crashing)])
    })
}

pub fn round(ui: &Ui, cast: &Cast, view: &View, result: &RoundResult) -> Html {
    let was_doubted = |judged: &Judged| judged.fate == Fate::Crashed || !judged.crashers.is_empty();
    match (view.is_resolving, result.answers().any(was_doubted)) {
        (true, true) => {
            html! { <section class="card reading">{ answers(ui, cast, view.language, result, was_doubted) }</section> }
        }
        (true, false) => html! { <p class="cover">{ icon("shield") }{ ui.t("category-crash.no-crashes") }</p> },
        (false, _) => html! {
            <div class="columns">
                { cast.scores_card(ui, &view.scores, |seat| gain(ui, result, seat.index())) }
                { card(ui.t("category-crash.answers"), answers(ui, cast, view.language, result, |_| true)) }
            </div>
        },
    }
}

pub fn all_rounds(ui: &Ui, cast: &Cast, detail: &Detail) -> Html {
    let round = |(number, result): (usize, &RoundResult)| {
        let points: Vec<i32> = result.points.iter().map(|(points, _)| *points).collect();
        let summary = html! { <><b class="big-letter">{ upper(&result.letter.to_string(), detail.language) }</b>{ ui.with("rounds.round", &[&(number + 1).to_string(), &detail.rounds.len().to_string()]) }</> };
        let body = html! { <>{ answers(ui, cast, detail.language, result, |_| true) }{ cast.scoreboard(&points, |_| None) }</> };
        fold(detail.rounds.len() == 1, summary, body)
    };
    html! { <div class="columns">{ for detail.rounds.iter().enumerate().map(round) }</div> }
}
