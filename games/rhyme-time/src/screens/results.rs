//! A round's words by rarity, with who found each.

use parlour_core::engine::Text;
use parlour_kit::prelude::*;
use parlour_kit::rounds::{Cast, signed};
use parlour_kit::{Ui, fold, icon};

use crate::rules::{Rarity, RoundResult, SPEED_BONUS, Scored};
use crate::text;

fn words(ui: &Ui, cast: &Cast, result: &RoundResult) -> Html {
    let mark = |symbol, key: Text, worth: String| {
        html! {
            <span class="bonus" role="img" aria-label={ui.t(key)} title={ui.t(key)}>{ icon(symbol) }{ worth }</span>
        }
    };
    let word = |word: &Scored| {
        html! {
            <li>
                <bdi lang="en">{ word.word.clone() }</bdi>
                { word.is_long.then(|| mark("waves", text::LONGER, String::new())) }
                { (!word.fastest.is_empty()).then(|| mark("zap", text::FASTEST, signed(SPEED_BONUS))) }
                { cast.tags(&word.seats) }
                <b>{ signed(word.points) }</b>
            </li>
        }
    };
    let tier = |rarity: Rarity| {
        let found: Vec<Html> = result.words.iter().filter(|word| word.rarity == rarity).map(word).collect();
        (!found.is_empty()).then(|| {
            html! {
                <>
                    <h3>{ ui.of(text::RARITY, rarity.name()) }</h3>
                    <ul class={classes!("verdicts", rarity.name())}>{ for found }</ul>
                </>
            }
        })
    };
    html! {
        <>
            { for Rarity::ALL.into_iter().filter_map(tier) }
            if !result.missed.is_empty() {
                <h3>{ ui.t(text::MISSED) }</h3>
                <ul class="pills" lang="en">
                    { for result.missed.iter().map(|word| html! { <li>{ word.clone() }</li> }) }
                </ul>
            }
        </>
    }
}

pub fn all_rounds(ui: &Ui, cast: &Cast, rounds: &[RoundResult]) -> Html {
    let round = |result: &RoundResult| {
        let summary = html! {
            <>
                <span class="root" lang="en">{ result.root.word.clone() }</span>
                { (!result.winners().is_empty()).then(|| icon("crown")) }
                { cast.tags(&result.winners()) }
            </>
        };
        let body = html! { <>{ words(ui, cast, result) }{ cast.scoreboard(&result.points) }</> };
        fold(rounds.len() == 1, summary, body)
    };
    html! { <div class="columns">{ for rounds.iter().map(round) }</div> }
}
