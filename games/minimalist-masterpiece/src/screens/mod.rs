//! Minimalist Masterpiece's screens.

mod aloud;
mod gallery;
mod results;
mod reveal;

use parlour_browser::audio::Sound;
use parlour_core::engine::{RoundStep, Seat};
use parlour_kit::drawing::{Easel, OpenStroke};
use parlour_kit::prelude::*;
use parlour_kit::rounds::{self, Cast, Stage};
use parlour_kit::show::roll_call;
use parlour_kit::{Play, PlayProps, Screens, Ui, icon, use_change, use_ui, use_view};

use self::gallery::{gallery, purse};
use crate::rules::{AUCTION, Action, GALLERY, SOLD, View};
use crate::text;

pub const SCREENS: Screens = Screens {
    second: Some(&Screens::out_loud::<crate::rules::aloud::View>()),
    ..Screens::new::<Table>(
        reveal::shoot,
        |ui, finished| rounds::recap(finished, |cast, detail| results::all_rounds(ui, cast, detail)),
        include_str!("../../sketches.html"),
    )
};

#[component]
fn Table(props: &PlayProps) -> Html {
    let ui = use_ui();
    let play = &props.play;
    let view = use_view::<View>(play);
    let sounds = ui.clone();
    rounds::use_step_sounds(&ui, view.as_deref().map(|view| &view.flow));
    let staked = view.iter().flat_map(|view| &view.lots).map(|lot| lot.value.unwrap_or(lot.own_bid)).sum::<i32>();
    use_change(staked, move |before, now| sounds.sound(if now > before { Sound::Flip } else { Sound::Tick }));
    let Some(view) = view else { return play.unreadable() };
    stage(&ui, play, &view).show(play, "masterpiece-game")
}

fn stage(ui: &Ui, play: &Play, view: &View) -> Stage {
    let flow = &view.flow;
    let mut stage = Stage::new(ui, text::ROUNDS_ROUND, flow);
    stage.prompt = prompt(ui, view);
    let awaited = play.seat().filter(|seat| flow.waiting.contains(seat));
    let is_watched = play.is_table_screen();
    match (flow.step, awaited) {
        (RoundStep::Deal | SOLD, _) => {}
        (RoundStep::Play, Some(seat)) => stage.body = easel(play, view, seat),
        (GALLERY, _) => {
            stage.body = gallery(ui, play, view, None);
            stage.foot = rounds::onward(ui, play, &flow.waiting, &Action::Done);
        }
        (AUCTION, Some(seat)) => {
            stage.body = gallery(ui, play, view, Some(seat));
            stage.foot = purse(ui, play, view, seat);
        }
        (step, _) => {
            stage.body = if view.lots.is_empty() { easels(view) } else { gallery(ui, play, view, None) };
            stage.foot = match step {
                RoundStep::Intro => Html::default(),
                RoundStep::Play if is_watched => {
                    roll_call(ui, &Cast::of_play(play), &flow.waiting, |_| Html::default())
                }
                _ => play.waiting_for(ui, &flow.waiting),
            };
        }
    }
    stage
}

/// Their backs are to the room. Only the paint that has gone on them shows.
fn easels(view: &View) -> Html {
    if view.easels.is_empty() {
        return html! { <div class="cover">{ icon("brush") }</div> };
    }
    let easel = |(place, strokes): (usize, &usize)| {
        let style = format!("--filled:{}%;--hue:{}", 100 * strokes / view.max_strokes.max(1), 30 + 67 * place);
        html! {
            <li {style}>
                <span>{ format!("{strokes}/{}", view.max_strokes) }</span>
            </li>
        }
    };
    html! { <ul class="easels">{ for view.easels.iter().enumerate().map(easel) }</ul> }
}

fn prompt(ui: &Ui, view: &View) -> Html {
    let Some(prompt) = view.prompt.clone() else { return rounds::kept_back(ui, &view.flow) };
    let note = match view.flow.step {
        GALLERY => ui.t(text::GALLERY),
        AUCTION if view.lots.iter().any(|lot| lot.value.is_none()) => ui.t(text::SEALED),
        AUCTION => ui.t(text::AUCTION),
        RoundStep::After(_) => ui.t(text::SOLD),
        _ => ui.with(text::DRAW, &[&view.max_strokes.to_string()]),
    };
    html! {
        <div class="prompt" aria-live="polite">
            <small>{ note }</small>
            <h2 lang={view.language.code()}>{ prompt }</h2>
        </div>
    }
}

fn easel(play: &Play, view: &View, seat: Seat) -> Html {
    let as_draft = |open: Option<OpenStroke>| match open {
        Some(OpenStroke { place, stroke }) => Action::Drawing { place: place as u8, stroke },
        None => Action::Done,
    };
    html! {
        <>
            <Easel
                key={format!("{}/{}", view.flow.round, seat.0)}
                picture={view.lots.first().and_then(|lot| play.attachment(&lot.picture))}
                max_strokes={view.max_strokes}
                on_stroke={play.sending(seat, Action::Draw)}
                on_pen={play.drafting(seat, as_draft)}
                on_undo={play.act_as(seat, &Action::Undo)}
                on_done={play.act_as(seat, &Action::Done)}
            />
        </>
    }
}
