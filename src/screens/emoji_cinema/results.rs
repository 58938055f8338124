//! The film behind the emoji, and who named it.

use parlour_core::engine::Seat;
use parlour_core::games::emoji_cinema::{Detail, Film, Guess, RoundResult, View};

use crate::prelude::*;
use crate::screens::rounds::{Cast, signed};
use crate::ui::{Ui, fold};

pub fn about(ui: &Ui, film: &Film) -> Html {
    let parts =
        [Some(film.year.clone()).filter(|year| !year.is_empty()), film.level.map(|level| ui.of("level", level.name()))];
    html! { <small>{ parts.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</small> }
}

fn credits(ui: &Ui, cast: &Cast, result: &RoundResult) -> String {
    let names: Vec<&str> = result.right().map(|guess| cast.name(guess.seat)).collect();
    match names.is_empty() {
        _ if result.skipped => ui.t("emoji-cinema.skipped"),
        true => ui.t("emoji-cinema.nobody"),
        false => ui.with("emoji-cinema.named-by", &[&names.join(", ")]),
    }
}

pub fn round(ui: &Ui, cast: &Cast, view: &View, result: &RoundResult) -> Html {
    let gain = |seat: Seat| result.points.get(seat.index()).copied().filter(|points| *points > 0).map(signed);
    html! {
        <div class="columns premiere">
            <section class="card spotlight" role="status">
                { super::marquee(ui, &result.emoji) }<h2><bdi>{ result.film.title.clone() }</bdi></h2>{ about(ui, &result.film) }<p>{ credits(ui, cast, result) }</p>
            </section>
            { cast.scores_card(ui, &view.scores, gain) }
        </div>
    }
}

pub fn all_rounds(ui: &Ui, cast: &Cast, detail: &Detail) -> Html {
    let guess = |guess: &Guess| {
        super::guess_pill(
            ui,
            Some(&format!("{} {}", crate::ui::minutes_and_seconds(guess.elapsed_ms / 1000), cast.name(guess.seat))),
            guess,
        )
    };
    let round = |result: &RoundResult| {
        let summary = html! { <><bdi>{ result.film.title.clone() }</bdi><span>{ result.emoji.iter().take(4).cloned().collect::<String>() }</span></> };
        let body = html! {<>
            { super::marquee(ui, &result.emoji) }
            <div class="row spread">{ cast.tags(&[result.producer]) }{ about(ui, &result.film) }</div>
            <p>{ credits(ui, cast, result) }</p><ul class="pills own-words">{ for result.guesses.iter().map(guess) }</ul>
        </>};
        fold(false, summary, body)
    };
    html! { <div class="columns">{ for detail.rounds.iter().map(round) }</div> }
}
