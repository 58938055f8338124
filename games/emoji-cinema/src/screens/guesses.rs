//! What the audience sees and does while the emoji go up.

use parlour_core::engine::Seat;
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::{Play, Typing, Ui, button, icon, notice};

use crate::rules::{Action, Guess, Guesser, MAX_GUESS_CHARS, Verdict, View};
use crate::text;

pub fn marquee(ui: &Ui, emoji: &[String]) -> Html {
    let waiting = emoji.is_empty().then(|| html! { <small>{ ui.t(text::NO_EMOJI) }</small> });
    html! {
        <p class="marquee" aria-live="polite">
            { for emoji.iter().map(|emoji| html! { <span>{ emoji.clone() }</span> }) }
            { waiting }
        </p>
    }
}

pub fn guess_pill(ui: &Ui, author: Option<&str>, guess: &Guess) -> Html {
    let (class, symbol) = match guess.verdict {
        Verdict::Right => ("ok", "check"),
        Verdict::Close => ("near", "flame"),
        Verdict::Wrong => ("warn", "x"),
    };
    let verdict = html! {
        <small class={classes!((guess.verdict != Verdict::Close).then_some("unseen"))}>
            { ui.of(text::VERDICT, guess.verdict.name()) }
        </small>
    };
    html! {
        <li {class}>
            { author.map(|name| html! { <small>{ name.to_owned() }</small> }) }
            <bdi>{ guess.text.clone() }</bdi>
            { icon(symbol) }
            { verdict }
        </li>
    }
}

/// Latest first, so that it is in sight above a keyboard.
pub fn guesses(ui: &Ui, cast: &Cast, play: &Play, view: &View) -> Html {
    let pill = |guess: &Guess| guess_pill(ui, play.seat().is_none().then(|| cast.name(guess.seat)), guess);
    html! { <ul class="pills own-words" aria-live="polite">{ for view.guesses.iter().rev().map(pill) }</ul> }
}

pub fn audience(ui: &Ui, cast: &Cast, view: &View) -> Html {
    let chip = |guesser: &Guesser| {
        html! {
            <li class={classes!("chip", guesser.is_right.then_some("ok"))}>
                { cast.tags(&[guesser.seat]) }
                if guesser.is_right {
                    { icon("check") }
                } else {
                    <b>{ guesser.guesses }</b>
                }
            </li>
        }
    };
    let near = (view.close_guesses > 0)
        .then(|| html! { <li class="chip near">{ icon("flame") }{ ui.count(text::CLOSE, view.close_guesses) }</li> });
    html! {
        <ul class="row centre audience aside">
            { for view.guessers.iter().filter(|guesser| !guesser.calls_out).map(chip) }
            { near }
        </ul>
    }
}

pub fn guessing(ui: &Ui, play: &Play, view: &View, seat: Seat) -> Html {
    let told = |tone, symbol, key| notice(tone, symbol, ui.t(key), Html::default());
    match view.guessers.iter().find(|guesser| guesser.seat == seat) {
        None => told("plain", "clock", text::ROUNDS_SITTING_OUT),
        Some(own) if own.is_right => told("ok", "check", text::GOT_IT),
        Some(own) if !own.is_guessing => told("plain", "clock", text::OUT),
        Some(own) => guess_form(ui, play, view, own),
    }
}

fn guess_form(ui: &Ui, play: &Play, view: &View, own: &Guesser) -> Html {
    let seat = own.seat;
    let draft = if let Some(Action::Guess(text)) = play.draft(seat) { text } else { String::new() };
    html! {
        <>
            <Typing
                label={ui.t(text::GUESS)}
                send_label={ui.t(text::ROUNDS_SEND)}
                max_chars={MAX_GUESS_CHARS}
                language={view.language.code()}
                {draft}
                on_edit={play.drafting(seat, Action::Guess)}
                on_send={play.sending(seat, Action::Guess)}
            />
            <div class="row spread aside">
                <small>{ ui.count(text::GUESSES_LEFT, view.max_guesses.saturating_sub(own.guesses)) }</small>
                { button(ui.t(text::GIVE_UP)).class("quiet").on(play.act_as(seat, &Action::Done)) }
            </div>
        </>
    }
}
