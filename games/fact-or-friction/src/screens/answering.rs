//! An open question: its pot, its options, and the way to pass.

use parlour_core::engine::{RoundStep, Seat};
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::show::{Face, roll};
use parlour_kit::{Play, Ui, button, rounds};

use super::pot::PotMeter;
use super::question::{LETTERS, direction_of, language_of};
use crate::rules::{Action, Question, View};
use crate::text;

pub fn body(play: &Play, view: &View, question: &Question) -> Html {
    let drains = view.flow.step == RoundStep::Play;
    let clock = play.clock.filter(|_| drains);
    let locked = view.own.map(|(option, stake)| option.map_or(0, |_| stake));
    html! {
        <>
            <>
                <PotMeter
                    key={format!("{}/{drains}", view.flow.round)}
                    pot={view.pot}
                    level={question.level}
                    {clock}
                    {drains}
                    {locked}
                />
            </>
            { options(play, view, question) }
        </>
    }
}

pub fn foot(ui: &Ui, play: &Play, view: &View) -> Html {
    let flow = &view.flow;
    match rounds::answering(play, flow) {
        None if play.is_table_screen() => faces(ui, play, view),
        Some(seat) => html! {
            <div class="row spread">
                <small>{ own_score(ui, play, view) }</small>
                { button(ui.t(text::PASS)).icon("skip-forward").on(play.act_as(seat, &Action::Pass)) }
            </div>
        },
        None if flow.step == RoundStep::Play => html! {
            <>{ rounds::latecomer_notice(ui, play, view.own.is_some(), flow) }{ play.waiting_for(ui, &flow.waiting) }</>
        },
        None => Html::default(),
    }
}

fn faces(ui: &Ui, play: &Play, view: &View) -> Html {
    let cast = Cast::of_play(play);
    let face = |seat: Seat| Face {
        seat,
        is_done: (view.flow.step == RoundStep::Play).then(|| !view.flow.waiting.contains(&seat)),
        note: html! { <b class="score-note">{ view.scores.get(seat.index()).copied() }</b> },
    };
    roll(ui, &cast, cast.seats().map(face).collect())
}

fn own_score(ui: &Ui, play: &Play, view: &View) -> Option<String> {
    let score = view.scores.get(play.seat()?.index()).filter(|_| !view.flow.passed)?;
    Some(ui.with(text::SCORE, &[&score.to_string()]))
}

fn options(play: &Play, view: &View, question: &Question) -> Html {
    let seat = rounds::answering(play, &view.flow);
    let chosen = view.own.and_then(|(option, _)| option);
    let option = |((place, letter), text): ((u8, &'static str), &String)| {
        let onclick = seat.map(|seat| play.act_as(seat, &Action::Choose(place)).reform(drop));
        html! {
            <button
                class="option"
                aria-pressed={(chosen == Some(place)).to_string()}
                aria-disabled={seat.is_none().to_string()}
                {onclick}
            >
                <b>{ letter }</b>
                <bdi lang={language_of(question)}>{ text.clone() }</bdi>
            </button>
        }
    };
    html! {
        <div
            class={classes!("options", (view.flow.step == RoundStep::Intro).then_some("early"))}
            dir={direction_of(question)}
        >
            { for (0..).zip(LETTERS).zip(&question.options).map(option) }
        </div>
    }
}
