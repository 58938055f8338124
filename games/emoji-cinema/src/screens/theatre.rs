//! The Table screen: a cinema, with wrong guesses drifting past and the audience in its seats.

use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::show::{Face, roll};
use parlour_kit::{Ui, icon};

use crate::rules::{Guesser, View};
use crate::text;

const LANES: usize = 2;
const DRIFTING: usize = 4;

pub fn screen(ui: &Ui, emoji: &[String]) -> Html {
    html! {
        <p class="silver-screen" style={format!("--count:{}", emoji.len().max(1))}>
            { for emoji.iter().map(|emoji| html! { <span>{ emoji.clone() }</span> }) }
            { emoji.is_empty().then(|| html! { <small>{ ui.t(text::NO_EMOJI) }</small> }) }
        </p>
    }
}

pub fn theatre(ui: &Ui, cast: &Cast, view: &View) -> Html {
    let drifting = |(number, guess): (usize, &String)| {
        html! {
            <li key={number} style={format!("--lane:{}", number % LANES)}>
                <bdi>{ guess.clone() }</bdi>
            </li>
        }
    };
    let latest = view.aired.iter().enumerate().skip(view.aired.len().saturating_sub(DRIFTING));
    let face = |guesser: &Guesser| Face {
        seat: guesser.seat,
        is_done: (guesser.is_right || guesser.is_guessing).then_some(guesser.is_right),
        note: Html::default(),
    };
    let near = (view.close_guesses > 0)
        .then(|| html! { <span class="near">{ icon("flame") }{ ui.count(text::CLOSE, view.close_guesses) }</span> });
    html! {
        <>
            <p class="line cue">
                { cast.faces(&[view.producer]) }
                { ui.with(text::PRESENTS, &[cast.name(view.producer)]) }
                { near }
            </p>
            { screen(ui, &view.emoji) }
            <ul class="drift" aria-label={ui.t(text::REVEAL_MISSES)}>{ for latest.map(drifting) }</ul>
            { roll(ui, cast, view.guessers.iter().map(face).collect()) }
        </>
    }
}
