//! What became of each answer, now with its authors.

use parlour_core::engine::Language;
use parlour_core::engine::text::upper;
use parlour_kit::prelude::*;
use parlour_kit::rounds::{Cast, signed};
use parlour_kit::{Ui, fold, icon};

use crate::rules::{Detail, Fate, Judged, RoundResult};
use crate::text;

fn answer(ui: &Ui, cast: &Cast, answer: &Judged) -> Html {
    html! {
        <li class={answer.fate.name()}>
            <bdi>{ answer.text.clone() }</bdi>
            <small>{ (answer.fate != Fate::Unique).then(|| ui.of(text::FATE, answer.fate.name())) }</small>
            if !answer.crashers.is_empty() {
                <span class="crashes">{ icon("zap") }{ answer.crashers.len() }</span>
            }
            { cast.tags(&answer.authors) }
            <b>
                { signed(answer.fate.points()) }
            </b>
        </li>
    }
}

fn answers(ui: &Ui, cast: &Cast, language: Language, result: &RoundResult) -> Html {
    let category = |(name, all): &(String, Vec<Judged>)| {
        let shown: Vec<Html> = all.iter().map(|judged| answer(ui, cast, judged)).collect();
        (!shown.is_empty()).then(|| {
            html! {
                <>
                    <h3 lang={language.code()}>{ name.clone() }</h3>
                    <ul class="verdicts">{ for shown }</ul>
                </>
            }
        })
    };
    result.categories.iter().filter_map(category).collect()
}

pub fn all_rounds(ui: &Ui, cast: &Cast, detail: &Detail) -> Html {
    let round = |(number, result): (usize, &RoundResult)| {
        let points: Vec<i32> = result.points.iter().map(|(points, _)| *points).collect();
        let summary = html! {
            <>
                <b class="big-letter">{ upper(&result.letter.to_string(), detail.language) }</b>
                { ui.with(text::ROUNDS_ROUND, &[&(number + 1).to_string(), &detail.rounds.len().to_string()]) }
            </>
        };
        let body = html! { <>{ answers(ui, cast, detail.language, result) }{ cast.scoreboard(&points) }</> };
        fold(detail.rounds.len() == 1, summary, body)
    };
    html! { <div class="columns">{ for detail.rounds.iter().enumerate().map(round) }</div> }
}
