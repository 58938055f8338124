//! Rhyme Time's screens.

mod aloud;
mod entry;
mod results;
mod reveal;

use std::rc::Rc;

use parlour_core::engine::{RoundStep, Seat};
use parlour_kit::prelude::*;
use parlour_kit::rounds::{self, Cast, Stage};
use parlour_kit::show::{Face, roll};
use parlour_kit::{Play, PlayProps, Screens, Ui, icon, use_ui, use_view};

use self::entry::Entry;
use crate::rules::{Detail, View};
use crate::text;

pub const SCREENS: Screens = Screens {
    second: Some(&Screens::out_loud::<crate::rules::aloud::View>()),
    ..Screens::new::<Table>(
        reveal::shoot,
        |ui, finished| rounds::recap(finished, |cast, Detail { rounds }| results::all_rounds(ui, cast, &rounds)),
        include_str!("../../sketches.html"),
    )
};

/// A pile stops growing at this many words.
const TALLEST_PILE: usize = 12;

#[component]
fn Table(props: &PlayProps) -> Html {
    let ui = use_ui();
    let play = &props.play;
    let view = use_view::<View>(play);
    rounds::use_step_sounds(&ui, view.as_deref().map(|view| &view.flow));
    let Some(view) = view else { return play.unreadable() };
    stage(&ui, play, &view).show(play, "rhyme")
}

fn stage(ui: &Ui, play: &Play, view: &Rc<View>) -> Stage {
    let flow = &view.flow;
    let cast = Cast::of_play(play);
    let mut stage = Stage::new(ui, text::ROUNDS_ROUND, flow);
    stage.prompt = root(ui, view);
    match flow.step {
        RoundStep::Intro | RoundStep::Play if play.is_table_screen() => stage.body = piles(ui, &cast, view),
        RoundStep::Intro => stage.body = html! { <p class="cover">{ ui.t(text::GET_READY) }</p> },
        RoundStep::Play => {
            stage.body = html! { <>{ entry::own_words(ui, view) }{ counts(ui, play, &cast, view) }</> };
            stage.foot = match rounds::answering(play, flow) {
                Some(seat) => {
                    let key = format!("{}/{}", flow.round, seat.0);
                    html! { <Entry {key} play={play.clone()} view={view.clone()} {seat} /> }
                }
                None => play.waiting_for(ui, &flow.waiting),
            };
        }
        _ => {}
    }
    stage
}

fn root(ui: &Ui, view: &View) -> Html {
    let Some(root) = &view.root else { return rounds::kept_back(ui, &view.flow) };
    let notes = [
        Some(ui.count(text::SYLLABLES, usize::from(root.syllables))),
        root.level.map(|level| ui.of(text::LEVEL, level.name())),
    ];
    html! {
        <div class="prompt" aria-live="polite">
            <h2 key={root.word.clone()} class="root" lang="en">{ root.word.clone() }</h2>
            <small>{ notes.into_iter().flatten().collect::<Vec<_>>().join(" · ") }</small>
        </div>
    }
}

/// How many words each rival has sent, and never which.
fn counts(ui: &Ui, play: &Play, cast: &Cast, view: &View) -> Html {
    let rivals = Seat::all(view.counts.len()).zip(&view.counts).filter(|(seat, _)| Some(*seat) != play.seat());
    let rival = |(seat, count): (Seat, &usize)| {
        html! {
            <li key={seat.0}>
                { cast.tags(&[seat]) }
                <>
                    <b key={*count}>{ count }</b>
                </>
                { (!view.flow.waiting.contains(&seat)).then(|| icon("check")) }
            </li>
        }
    };
    html! { <ul class="pills tallies" aria-label={ui.t(text::WORDS_SENT)}>{ for rivals.map(rival) }</ul> }
}

fn piles(ui: &Ui, cast: &Cast, view: &View) -> Html {
    let face = |(seat, count): (Seat, &usize)| {
        let note = html! {
            <span class="word-pile">
                { for (0..TALLEST_PILE.min(*count)).map(|place| html! { <i key={place} /> }) }
                <>
                    <b key={*count}>{ count }</b>
                </>
            </span>
        };
        Face { seat, is_done: (view.flow.step == RoundStep::Play).then(|| !view.flow.waiting.contains(&seat)), note }
    };
    html! {
        <>
            <p class="cue">
                { ui.t(if view.flow.step == RoundStep::Play { text::RHYME_NOW } else { text::GET_READY }) }
            </p>
            { roll(ui, cast, cast.seats().zip(&view.counts).map(face).collect()) }
        </>
    }
}
