//! A question with its answer, its source, and who chose what.

use parlour_kit::prelude::*;
use parlour_kit::rounds::{Cast, signed};
use parlour_kit::{Ui, fold, icon};

use super::question::{LETTERS, direction_of, language_of, tags};
use crate::rules::{Detail, Outcome, QuestionResult};
use crate::text;

fn options(ui: &Ui, cast: &Cast, result: &QuestionResult, explanation: &str) -> Html {
    let choosers = |option: u8| {
        result
            .outcomes
            .iter()
            .filter(|outcome| outcome.option == Some(option))
            .map(|outcome| outcome.seat)
            .collect::<Vec<_>>()
    };
    let option = |((place, letter), text): ((u8, &'static str), &String)| {
        let is_right = place == result.right;
        let mark =
            is_right.then(|| html! { <span role="img" aria-label={ui.t(text::RIGHT)}>{ icon("circle-check") }</span> });
        html! {
            <div class={classes!("option", if is_right { "right" } else { "wrong" })}>
                <b>{ letter }</b>
                <bdi lang={language_of(&result.question)}>{ text.clone() }</bdi>
                { cast.tags(&choosers(place)) }
                { mark }
            </div>
        }
    };
    html! {
        <>
            <div class="options revealed" dir={direction_of(&result.question)}>
                { for (0..).zip(LETTERS).zip(&result.question.options).map(option) }
            </div>
            { footnotes(ui, explanation, &result.source, result.is_own) }
        </>
    }
}

pub fn footnotes(ui: &Ui, explanation: &str, source: &str, is_own: bool) -> Html {
    html! {
        <>
            if !explanation.is_empty() {
                <p class="explanation" dir="auto">{ explanation }</p>
            }
            if !source.is_empty() {
                <small class="source fine">
                    { icon("book-open") }
                    { ui.with(if is_own { text::SOURCE } else { text::ARTICLE }, &[source]) }
                </small>
            }
        </>
    }
}

pub fn all_questions(ui: &Ui, cast: &Cast, detail: &Detail) -> Html {
    let question = |(number, result): (usize, &QuestionResult)| {
        let explanation = detail.explanations.get(number).map_or("", String::as_str);
        let line = |outcome: &Outcome| {
            let note = match (outcome.option, outcome.elapsed_ms) {
                (Some(_), _) if outcome.change.unsigned_abs() < outcome.stake => {
                    ui.with(text::FLOORED, &[&outcome.stake.to_string()])
                }
                (Some(_), _) => ui.with(
                    if result.is_right(outcome) { text::RIGHT_AT } else { text::WRONG_AT },
                    &[&outcome.stake.to_string()],
                ),
                (None, Some(_)) => ui.t(text::PASSED),
                (None, None) => ui.t(text::TIMED_OUT),
            };
            html! {
                <li>
                    { cast.tags(&[outcome.seat]) }
                    <small>{ note }</small>
                    { result.fastest().contains(&outcome.seat).then(|| icon("zap")) }
                    <b>{ signed(outcome.change) }</b>
                </li>
            }
        };
        let summary = html! {
            <span>
                { tags(ui, &result.question) }
                <span lang={language_of(&result.question)} dir={direction_of(&result.question)}>
                    { result.question.text.clone() }
                </span>
            </span>
        };
        let body = html! {
            <>
                { options(ui, cast, result, explanation) }
                <ul class="verdicts named">{ for result.outcomes.iter().map(line) }</ul>
            </>
        };
        fold(false, summary, body)
    };
    html! { <div class="columns">{ for detail.questions.iter().enumerate().map(question) }</div> }
}
