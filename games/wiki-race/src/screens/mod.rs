//! Wiki-Race's screens.

mod aloud;
mod course;
mod library;
mod pack_panel;
mod racing;
mod reading;
mod results;
mod reveal;
mod wikipedia;

use parlour_browser::audio::Sound;
use parlour_core::engine::{Seat, Settings};
use parlour_kit::prelude::*;
use parlour_kit::rounds::{self, Cast, Stage};
use parlour_kit::{PlayProps, Screens, Ui, emit, setter, use_change, use_screen, use_ui, use_view};

use self::pack_panel::PackPanel;
use self::racing::Racing;
use crate::rules::{Source, View};
use crate::text;

pub const SCREENS: Screens = Screens {
    second: Some(&Screens::out_loud::<crate::rules::aloud::View>()),
    fetch: Some(|store, key| Box::pin(library::fetch(store, key))),
    supplies: Some(|settings: Option<&Settings>| {
        settings.is_none_or(|settings| Source::of(settings) == Source::Pack).then(|| html! { <PackPanel /> })
    }),
    check_supplies: Some(|store| Box::pin(async move { library::installed(&store).await.map(drop) })),
    ..Screens::new::<Table>(
        reveal::shoot,
        |ui, finished| rounds::recap(finished, |cast, detail| results::all_races(ui, cast, detail)),
        include_str!("../../sketches.html"),
    )
};

#[component]
fn Table(props: &PlayProps) -> Html {
    let ui = use_ui();
    let play = &props.play;
    let followed = use_state(|| Seat(0));
    let aside = use_state(|| None);
    let view = use_view::<View>(play);
    let show = setter(&aside);
    use_sounds(&ui, view.as_deref());
    let own_trail = view.as_deref().and_then(|view| view.trails.first()).filter(|_| play.seat().is_some());
    use_screen(own_trail.map(|trail| trail.path.len()));
    let close = emit(&show, None);
    use_change(view.as_deref().map(|view| view.flow.step), move |_, _| close.emit(()));
    let Some(view) = view else { return play.unreadable() };
    let flow = &view.flow;
    let cast = Cast::of_play(play);
    let mut stage = Stage::new(&ui, text::RACE, &view.flow);
    let Some(course) = &view.course else {
        return Stage { prompt: rounds::kept_back(&ui, flow), ..stage }.show(play, "race");
    };
    let seat = rounds::answering(play, flow);
    let trail = view.trails.iter().find(|trail| trail.seat == *followed).or(view.trails.first());
    let is_spectator = play.seat().is_none();
    match trail.filter(|_| seat.is_some() || is_spectator) {
        Some(trail) => {
            let racing = Racing { ui: &ui, play, view: &view, course, trail, show };
            stage.prompt = racing.prompt(*aside);
            stage.body = racing.body();
            stage.foot = racing.foot(&cast, &setter(&followed));
        }
        None => stage.body = course::overview(&ui, &cast, &view, course),
    }
    stage.show(play, "race")
}

#[hook]
fn use_sounds(ui: &Ui, view: Option<&View>) {
    rounds::use_step_sounds(ui, view.map(|view| &view.flow));
    let counts = view.map_or([0; 3], |view| {
        [
            view.progress.iter().filter(|racer| racer.finished_ms.is_some()).count(),
            view.trails.iter().filter(|trail| trail.failed.is_some()).count(),
            view.trails.iter().map(|trail| trail.path.len().saturating_sub(1)).sum(),
        ]
    });
    rounds::use_rising_sounds(ui, counts.into(), &[Sound::Chime, Sound::Miss, Sound::Flip]);
}
