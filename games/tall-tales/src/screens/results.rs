//! Every prompt of a finished game, with its answers.

use std::cmp::Reverse;

use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::{Ui, fold, icon};

use super::reveal::{seats, source_line};
use super::worded;
use crate::rules::{Detail, Outcome, Verdict};
use crate::text;

pub fn all_rounds(ui: &Ui, cast: &Cast, detail: &Detail) -> Html {
    let line = |outcome: &Outcome| {
        html! {
            <li>
                { outcome.is_truth.then(|| icon("circle-check")) }
                <bdi lang={detail.language.code()}>{ outcome.text.clone() }</bdi>
                { cast.tags(&seats(outcome)) }
                <small>{ ui.count(text::VOTES, outcome.votes) }</small>
            </li>
        }
    };
    let bout = |verdict: &Verdict| {
        let mut outcomes: Vec<&Outcome> = verdict.outcomes.iter().collect();
        outcomes.retain(|outcome| outcome.is_truth || outcome.votes > 0 || !outcome.authors.is_empty());
        outcomes.sort_by_key(|outcome| Reverse((outcome.is_truth, outcome.votes)));
        let body = html! {
            <>
                <ul class="verdicts">{ for outcomes.into_iter().map(line) }</ul>
                <small translate="no">{ source_line(ui, &verdict.source, verdict.is_from_wikipedia) }</small>
            </>
        };
        fold(false, worded(cast, &verdict.prompt, detail.language, None), body)
    };
    detail.verdicts.iter().filter(|verdict| !verdict.outcomes.is_empty()).map(bout).collect()
}
