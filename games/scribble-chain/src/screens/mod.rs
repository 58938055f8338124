//! The screens.

mod album;
mod poster;
mod results;
mod tasks;

use parlour_browser::audio::Sound;
use parlour_kit::prelude::*;
use parlour_kit::rounds::{self, Cast, Stage};
use parlour_kit::show::roll_call;
use parlour_kit::{Play, PlayProps, Screens, Ui, icon, use_change, use_screen, use_ui, use_view};

use self::results::Albums;
use crate::rules::{Step, View};
use crate::text;

pub const SCREENS: Screens = Screens::new::<Table>(
    album::shoot,
    |_, finished| {
        rounds::recap(
            finished,
            |cast, detail| html! { <Albums cast={cast.clone()} detail={std::rc::Rc::new(detail)} /> },
        )
    },
    include_str!("../../sketches.html"),
);

#[component]
fn Table(props: &PlayProps) -> Html {
    let ui = use_ui();
    let play = &props.play;
    let view = use_view::<View>(play);
    use_sounds(&ui, view.as_deref());
    use_screen(view.as_ref().map(|view| view.step));
    let Some(view) = view else { return play.unreadable() };
    match view.step {
        Step::Play(step) => working(&ui, play, &view, step).show(play, "scribble"),
        Step::Album { chain, .. } => album::stage(&ui, play, &view, chain).show(play, "scribble"),
        _ => Stage::numbered(&ui, text::STEP_OF, (0, view.steps), true).show(play, "scribble"),
    }
}

#[hook]
fn use_sounds(ui: &Ui, view: Option<&View>) {
    let turning = ui.clone();
    use_effect_with(view.map(|view| view.step), move |step| match step {
        Some(Step::Play(_)) => turning.sound(Sound::Swap),
        Some(Step::Album { page: 0, .. }) => turning.sound(Sound::Fanfare),
        Some(Step::Album { .. }) => turning.sound(Sound::Whoosh),
        _ => {}
    });
    let loving = ui.clone();
    let hearts = view.map(|view| (view.step, view.leaves.iter().map(|leaf| leaf.hearts.len()).sum::<usize>()));
    use_change(hearts, move |before, now| {
        if before.zip(*now).is_some_and(|((step, before), (same, now))| step == same && now > before) {
            loving.sound(Sound::Chime);
        }
    });
}

fn working(ui: &Ui, play: &Play, view: &View, step: usize) -> Stage {
    let mut stage = Stage::numbered(ui, text::STEP_OF, (step, view.steps), false);
    if let Some((seat, task)) = play.seat().zip(view.task.as_ref()) {
        tasks::Desk { ui, play, view, seat, step }.fill(&mut stage, task);
        return stage;
    }
    let caption = match step {
        0 => text::WATCH_BEGIN,
        _ if step % 2 == 1 => text::WATCH_DRAW,
        _ => text::WATCH_DESCRIBE,
    };
    let link = |place: usize| {
        let class = classes!((place < step).then_some("done"), (place == step).then_some("now"));
        html! { <li {class}>{ icon(if place % 2 == 1 { "brush" } else { "pencil" }) }</li> }
    };
    stage.prompt = html! {
        <div class="prompt" aria-live="polite">
            <h2>{ ui.t(caption) }</h2>
        </div>
    };
    stage.body = html! {
        <>
            <ol class="chain-links" aria-hidden="true">{ for (0..view.steps).map(link) }</ol>
            if view.passed {
                { play.waiting_for(ui, &view.waiting) }
            } else {
                { roll_call(ui, &Cast::of_play(play), &view.waiting, |_| Html::default()) }
            }
        </>
    };
    stage
}
