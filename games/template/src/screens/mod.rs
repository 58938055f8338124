//! The screens.

use parlour_browser::audio::Sound;
use parlour_core::engine::{RoundStep, Seat};
use parlour_kit::prelude::*;
use parlour_kit::rounds::{self, Cast, Stage};
use parlour_kit::show::{Shot, Showing, roll_call};
use parlour_kit::{Play, PlayProps, Screens, Ui, button, card, use_ui, use_view};

use crate::rules::{Action, HIGHEST, Moment, Picks, View};
use crate::text;

pub const SCREENS: Screens = Screens::new::<Table>(
    shoot,
    |ui, finished| rounds::recap(finished, |cast, all| all_rounds(ui, cast, all)),
    include_str!("../../sketches.html"),
);

#[component]
fn Table(props: &PlayProps) -> Html {
    let ui = use_ui();
    let play = &props.play;
    let view = use_view::<View>(play);
    rounds::use_step_sounds(&ui, view.as_ref().map(|view| &view.flow));
    let Some(view) = view else { return play.unreadable() };
    let mut stage = Stage::new(&ui, text::ROUND, &view.flow);
    match rounds::answering(play, &view.flow) {
        Some(seat) => stage.body = numbers(&ui, play, seat),
        None if view.flow.step == RoundStep::Play => {
            stage.body = roll_call(&ui, &Cast::of_play(play), &view.flow.waiting, |_| Html::default());
        }
        None => {}
    }
    stage.show(play, "template")
}

fn shoot(showing: &Showing) -> Option<Shot> {
    let Showing { ui, cast, .. } = showing;
    let Moment { number, pickers } = showing.moments().pop()?;
    let sound = if pickers.len() == 1 { Sound::Chime } else { Sound::Crash };
    let caption = ui.with(text::PICKED, &[&number.to_string()]);
    Some(Shot::new(sound, caption, cast.stars(&pickers)).saying(cast.names(ui, &pickers)))
}

fn numbers(ui: &Ui, play: &Play, seat: Seat) -> Html {
    let pick = |number: u8| button(number.to_string()).on(play.act_as(seat, &Action::Pick(number)));
    html! {
        <>
            <h2 class="centre">{ ui.t(text::PICK) }</h2>
            <div class="row centre template-numbers">{ for (1..=HIGHEST).map(pick) }</div>
        </>
    }
}

fn all_rounds(ui: &Ui, cast: &Cast, all: Vec<Picks>) -> Html {
    let total = all.len().to_string();
    let round = |(number, picks): (usize, Picks)| {
        let line = |(seat, pick): (Seat, Option<u8>)| {
            html! {
                <p class="row spread">
                    { cast.tags(&[seat]) }
                    <b>{ pick }</b>
                </p>
            }
        };
        let title = ui.with(text::ROUND, &[&number.to_string(), &total]);
        card(title, Seat::all(picks.len()).zip(picks).map(line).collect())
    };
    html! { <div class="columns">{ for (1..).zip(all).map(round) }</div> }
}
