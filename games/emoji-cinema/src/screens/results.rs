//! The film behind the emoji, and who named it.

use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::{Ui, fold, minutes_and_seconds};

use super::guesses::{guess_pill, marquee};
use crate::rules::{Detail, Film, Guess, RoundResult};
use crate::text;

pub fn about(ui: &Ui, film: &Film) -> Html {
    let parts = [
        Some(film.year.clone()).filter(|year| !year.is_empty()),
        film.level.map(|level| ui.of(text::LEVEL, level.name())),
    ];
    html! { <small>{ parts.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</small> }
}

fn credits(ui: &Ui, cast: &Cast, result: &RoundResult) -> String {
    let names: Vec<&str> = result.right().map(|guess| cast.name(guess.seat)).collect();
    match names.is_empty() {
        _ if result.skipped => ui.t(text::SKIPPED),
        true => ui.t(text::NOBODY),
        false => ui.with(text::NAMED_BY, &[&names.join(", ")]),
    }
}

pub fn all_rounds(ui: &Ui, cast: &Cast, detail: &Detail) -> Html {
    let guess = |guess: &Guess| {
        let author = format!("{} {}", minutes_and_seconds(guess.elapsed_ms / 1000), cast.name(guess.seat));
        guess_pill(ui, Some(&author), guess)
    };
    let round = |result: &RoundResult| {
        let summary = html! {
            <>
                <bdi>{ result.film.title.clone() }</bdi>
                <span>{ result.emoji.iter().take(4).cloned().collect::<String>() }</span>
            </>
        };
        let body = html! {
            <>
                { marquee(ui, &result.emoji) }
                <div class="row spread">{ cast.tags(&[result.producer]) }{ about(ui, &result.film) }</div>
                <p>{ credits(ui, cast, result) }</p>
                <ul class="pills own-words">{ for result.guesses.iter().map(guess) }</ul>
            </>
        };
        fold(false, summary, body)
    };
    html! { <div class="columns">{ for detail.rounds.iter().map(round) }</div> }
}
