//! Fact or Friction's screens.

mod aloud;
mod answering;
mod buzzers;
mod pot;
mod question;
mod results;
mod reveal;

use parlour_browser::audio::Sound;
use parlour_browser::input;
use parlour_core::engine::RoundStep;
use parlour_kit::prelude::*;
use parlour_kit::rounds::{self, Stage};
use parlour_kit::{Play, PlayProps, Screens, Ui, use_ui, use_view};

use self::question::LETTERS;
use crate::rules::{Action, Detail, View};
use crate::text;

pub const SCREENS: Screens = Screens {
    second: Some(&Screens::out_loud::<crate::rules::aloud::View>()),
    ..Screens::new::<Table>(
        reveal::shoot,
        |ui, finished| rounds::recap(finished, |cast, detail: Detail| results::all_questions(ui, cast, &detail)),
        include_str!("../../sketches.html"),
    )
};

#[component]
fn Table(props: &PlayProps) -> Html {
    let ui = use_ui();
    let play = &props.play;
    let view = use_view::<View>(play);
    use_sounds(&ui, view.as_deref());
    use_keys(play, view.as_deref());
    let Some(view) = view else { return play.unreadable() };
    let flow = &view.flow;
    let mut stage = Stage::new(&ui, text::QUESTION, flow);
    let Some(question) = &view.question else {
        return Stage { prompt: rounds::kept_back(&ui, flow), ..stage }.show(play, "fact");
    };
    stage.prompt = question::prompt(&ui, question, flow.round);
    stage.body = answering::body(play, &view, question);
    stage.foot = answering::foot(&ui, play, &view);
    stage.show(play, "fact")
}

#[hook]
fn use_sounds(ui: &Ui, view: Option<&View>) {
    let sounds = ui.clone();
    let moment = view.map(|view| (view.flow.round, view.flow.step, view.own.is_some()));
    use_effect_with(moment, move |moment| match moment {
        Some((_, RoundStep::Intro, _)) => sounds.sound(Sound::Chime),
        Some((_, RoundStep::Play, true)) => sounds.sound(Sound::Flip),
        _ => {}
    });
}

/// A to D and 1 to 4 choose, and P passes.
#[hook]
fn use_keys(play: &Play, view: Option<&View>) {
    let seat = view.and_then(|view| rounds::answering(play, &view.flow));
    let offered = view.and_then(|view| view.question.as_ref()).map_or(0, |question| question.options.len());
    let play = play.clone();
    use_memo((seat, offered), move |_| {
        let seat = seat?;
        Some(input::on_typing(move |key, _| {
            let place =
                ["a", "b", "c", "d", "1", "2", "3", "4"].iter().position(|known| known.eq_ignore_ascii_case(key));
            let action = place
                .map(|place| place % LETTERS.len())
                .filter(|place| *place < offered)
                .map(|place| Action::Choose(place as u8))
                .or(key.eq_ignore_ascii_case("p").then_some(Action::Pass));
            action.map(|action| play.act_as(seat, &action).emit(())).is_some()
        }))
    });
}
