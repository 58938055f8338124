//! Category Crash's screens.

mod aloud;
mod results;
mod reveal;
mod review;
mod sheet;

use std::rc::Rc;

use parlour_browser::audio::Sound;
use parlour_core::engine::text::upper;
use parlour_core::engine::{RoundStep, Seat, Text};
use parlour_kit::prelude::*;
use parlour_kit::rounds::{self, Cast, Stage};
use parlour_kit::show::{Face, roll};
use parlour_kit::{Play, PlayProps, Screens, Ui, use_change, use_ui, use_view};

use self::sheet::Sheet;
use crate::rules::View;
use crate::text;

pub const SCREENS: Screens = Screens {
    second: Some(&Screens::out_loud::<crate::rules::aloud::View>()),
    ..Screens::new::<Table>(
        reveal::shoot,
        |ui, finished| rounds::recap(finished, |cast, detail| results::all_rounds(ui, cast, &detail)),
        include_str!("../../sketches.html"),
    )
};

#[component]
fn Table(props: &PlayProps) -> Html {
    let ui = use_ui();
    let play = &props.play;
    let view = use_view::<View>(play);
    rounds::use_step_sounds(&ui, view.as_deref().map(|view| &view.flow));
    use_sounds(&ui, view.as_deref());
    let Some(view) = view else { return play.unreadable() };
    stage(&ui, play, &view).show(play, "crash-game")
}

#[derive(Clone, PartialEq)]
struct Heard {
    /// `None` outside a review.
    crashes: Option<usize>,
    has_handed_in: bool,
}

#[hook]
fn use_sounds(ui: &Ui, view: Option<&View>) {
    let ui = ui.clone();
    let review = view.and_then(|view| view.review.as_ref());
    let heard = Heard {
        crashes: review.map(|review| review.cards.iter().flat_map(|(_, cards)| cards).map(|card| card.crashes).sum()),
        has_handed_in: view.is_some_and(|view| view.own.is_some()),
    };
    use_change(heard, move |before, now| match before.crashes.zip(now.crashes) {
        Some((before, now)) => ui.sound(if now > before { Sound::Miss } else { Sound::Tick }),
        None if now.has_handed_in => ui.sound(Sound::Flip),
        None => {}
    });
}

fn stage(ui: &Ui, play: &Play, view: &Rc<View>) -> Stage {
    let flow = &view.flow;
    let mut stage = Stage::new(ui, text::ROUNDS_ROUND, flow);
    stage.prompt = letter(ui, play, view);
    match (rounds::answering(play, flow), &view.review) {
        (Some(seat), _) => {
            let key = format!("{}/{}", flow.round, seat.0);
            stage.body = html! { <Sheet {key} play={play.clone()} view={view.clone()} {seat} /> };
        }
        (_, Some(review)) => {
            stage.body = review::cards(ui, play, view, review);
            stage.foot = review::foot(ui, play, view, review);
        }
        _ if flow.step == RoundStep::Deal => {}
        _ if play.is_table_screen() => stage.body = html! { <>{ categories(view) }{ sheets(ui, play, view) }</> },
        _ => {
            stage.body = categories(view);
            stage.foot = html! {
                <>
                    { rounds::latecomer_notice(ui, play, view.own.is_some(), flow) }
                    { (flow.step == RoundStep::Play).then(|| progress(ui, text::HANDED_IN, view)) }
                </>
            };
        }
    }
    stage
}

/// With what the viewer handed in, if anything.
fn categories(view: &View) -> Html {
    let row = |(place, category): (usize, &String)| {
        let answer = view.own.as_ref().and_then(|own| own.get(place)).filter(|answer| !answer.is_empty());
        html! {
            <li style={format!("--i:{place}")}>
                <span>{ category.clone() }</span>
                { answer.map(|answer| html! { <bdi>{ answer.clone() }</bdi> }) }
            </li>
        }
    };
    let rows = view.categories.iter().enumerate().map(row);
    html! { <ol class="categories" lang={view.language.code()}>{ for rows }</ol> }
}

/// How many answers each has, typed or handed in.
fn sheets(ui: &Ui, play: &Play, view: &View) -> Html {
    let cast = Cast::of_play(play);
    let face = |seat: Seat| {
        let handed = view.handed.get(seat.index()).copied();
        let filled = handed.flatten().or(play.frame.filled.get(seat.index()).copied()).unwrap_or(0);
        let pip = |place: usize| html! { <i class={classes!((place < usize::from(filled)).then_some("lit"))} /> };
        let label = format!("{filled} / {}", view.categories.len());
        let note = html! {
            <span class="pips" role="img" aria-label={label}>{ for (0..view.categories.len()).map(pip) }</span>
        };
        Face { seat, is_done: handed.map(|handed| handed.is_some()), note }
    };
    roll(ui, &cast, cast.seats().map(face).collect())
}

fn letter(ui: &Ui, play: &Play, view: &View) -> Html {
    let Some(letter) = view.letter else { return rounds::kept_back(ui, &view.flow) };
    let key = match view.review {
        Some(_) if view.flow.passed => text::REVIEW_ALOUD,
        Some(_) if play.is_table_screen() => text::REVIEW_ON_PHONES,
        Some(_) => text::REVIEW,
        None => text::STARTS_WITH,
    };
    html! {
        <div class="prompt lettered" aria-live="polite">
            <>
                <b key={view.flow.round} class="big-letter">{ upper(&letter.to_string(), view.language) }</b>
            </>
            <h2>{ ui.t(key) }</h2>
        </div>
    }
}

fn progress(ui: &Ui, key: Text, view: &View) -> Html {
    let (done, players) = view.done;
    let count = (!view.flow.passed).then(|| ui.with(key, &[&done.to_string(), &players.to_string()]));
    html! { <small class="centre" role="status">{ count }</small> }
}
