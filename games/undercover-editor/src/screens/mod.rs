//! Undercover Editor's screens.

mod accuse;
mod aloud;
mod page;
mod results;
mod reveal;
mod swapping;
mod watching;
mod writing;

use parlour_browser::audio::Sound;
use parlour_core::engine::Seat;
use parlour_kit::prelude::*;
use parlour_kit::rounds::{self, Cast, Stage};
use parlour_kit::{Drafted, Play, PlayProps, Screens, Ui, button, icon, use_change, use_ui, use_view};

use self::page::{Marks, page};
use self::swapping::{Swapping, use_swapping};
use self::watching::Watching;
use self::writing::use_sentence;
use crate::rules::{Action, Plot, Task, View};
use crate::text;

pub const SCREENS: Screens = Screens {
    second: Some(&Screens::out_loud::<crate::rules::aloud::View>()),
    ..Screens::new::<Table>(
        reveal::shoot,
        |ui, finished| rounds::recap(finished, |cast, detail| results::all_stories(ui, cast, detail)),
        include_str!("../../sketches.html"),
    )
};

#[component]
fn Table(props: &PlayProps) -> Html {
    let ui = use_ui();
    let play = &props.play;
    let view = use_view::<View>(play);
    let sounds = ui.clone();
    use_change(view.as_deref().map(|view| (view.step, view.task)), move |_, now| {
        sounds.sound(match now {
            Some((_, Task::Write(Some(_)) | Task::Edit)) => Sound::Chime,
            _ => Sound::Swap,
        });
    });
    let swapping = use_swapping(play, view.as_deref());
    let sentence = use_sentence(play, view.as_deref());
    let Some(view) = view else { return play.unreadable() };
    let scene = Scene { ui: &ui, play, view: &view, cast: Cast::of_play(play), sentence, swapping };
    scene.stage().show(play, "editor-game")
}

/// What every part of the screen is drawn from.
struct Scene<'a> {
    ui: &'a Ui,
    play: &'a Play,
    view: &'a View,
    cast: Cast,
    sentence: Drafted<String>,
    swapping: Option<Swapping>,
}

impl Scene<'_> {
    fn stage(&self) -> Stage {
        let Self { ui, play, view, .. } = *self;
        let mut stage = Stage::numbered(ui, text::ROUNDS_ROUND, view.round, view.task == Task::Deal);
        let own_plot = play.seat().and(view.plots.first()).map(|(_, plot)| plot);
        let awaited = play.seat().filter(|seat| view.waiting.contains(seat));
        stage.prompt = heading(ui, view, play.seat().is_some(), own_plot);
        if play.is_table_screen() && view.task != Task::Deal {
            stage.scene = view.step.to_string();
            stage.body = html! { <Watching play={play.clone()} view={view.clone()} /> };
            if view.task == Task::Review {
                stage.foot = self.foot(None);
            }
            return stage;
        }
        if let Some(body) = self.body(awaited) {
            stage.body = body;
        }
        let swap_form = self.swapping.as_ref().and_then(|swapping| swapping.form(ui, play, view));
        stage.foot = swap_form.unwrap_or_else(|| self.foot(awaited));
        stage
    }

    fn body(&self, awaited: Option<Seat>) -> Option<Html> {
        let Self { ui, view, .. } = *self;
        Some(match (view.task, awaited) {
            (Task::Deal | Task::Reveal(_) | Task::Over, _) => return None,
            (Task::Write(Some(story)), _) => self.story(story),
            (Task::Write(None) | Task::Review, _) => self.every_story(),
            (Task::Edit, Some(_)) => self.story(view.plots.first().map_or(0, |(story, _)| *story)),
            (Task::Edit, None) => editing_progress(ui, view),
            (Task::Accuse, Some(seat)) => accuse::ballots(self, seat),
            (Task::Accuse, None) => html! { <>{ self.every_story() }{ accuse::cast_votes(self) }</> },
        })
    }

    fn foot(&self, awaited: Option<Seat>) -> Html {
        let Self { ui, play, view, .. } = *self;
        match (view.task, awaited) {
            (Task::Deal | Task::Reveal(_) | Task::Over, _) | (Task::Edit, None) => Html::default(),
            (Task::Write(Some(_)), Some(seat)) => writing::form(self, seat),
            (Task::Edit, Some(seat)) => {
                let label = if view.may_swap { text::SKIP } else { text::ROUNDS_DONE };
                button(ui.t(label)).on(play.act_as(seat, &Action::Done))
            }
            (Task::Accuse, Some(seat)) => accuse::lock_in(self, seat),
            (Task::Write(_) | Task::Accuse, _) => play.waiting_for(ui, &view.waiting),
            (Task::Review, _) => rounds::onward(ui, play, &view.waiting, &Action::Done),
        }
    }

    fn story(&self, number: usize) -> Html {
        let Some(story) = self.view.stories.get(number) else { return Html::default() };
        let draft = self.sentence.get();
        let marks = Marks {
            plot: self.view.plots.iter().find(|(story, _)| *story == number).map(|(_, plot)| plot),
            picking: self.swapping.as_ref().map(Swapping::picking),
            draft: draft.as_deref(),
        };
        page(self.ui, &self.cast, self.view.language, story, &marks)
    }

    fn every_story(&self) -> Html {
        html! { <div class="columns">{ for (0..self.view.stories.len()).map(|number| self.story(number)) }</div> }
    }
}

fn editing_progress(ui: &Ui, view: &View) -> Html {
    let progress = ui.with(text::ROUNDS_DONE_COUNT, &[&view.done.to_string(), &view.players.to_string()]);
    html! {
        <div class="cover" role="status">
            { icon("venetian-mask") }
            <p>{ progress }</p>
        </div>
    }
}

/// What to do now, and under it the viewer's secret.
fn heading(ui: &Ui, view: &View, has_seat: bool, own: Option<&Plot>) -> Html {
    let key = match view.task {
        Task::Write(Some(_)) if !view.waiting.is_empty() => text::TASK_WRITE,
        Task::Write(_) | Task::Edit if view.may_swap => text::TASK_EDIT,
        Task::Write(_) => text::TASK_WRITING,
        Task::Edit if has_seat && own.is_none() => text::TASK_LOOK_BUSY,
        Task::Edit => text::TASK_EDITING,
        Task::Review => text::TASK_REVIEW,
        Task::Accuse if view.one_editor => text::TASK_ACCUSE,
        Task::Accuse => text::TASK_MATCH,
        Task::Deal | Task::Reveal(_) | Task::Over => return Html::default(),
    };
    let secret = match own {
        Some(plot) => ui.with(if view.one_editor { text::YOU_EDIT } else { text::YOUR_KEYWORD }, &[&plot.keyword]),
        None => ui.t(text::YOU_WRITE),
    };
    html! {
        <div class="prompt" aria-live="polite">
            <h2 class="aside">{ ui.t(key) }</h2>
            { has_seat.then(|| html! { <p class="chip secret">{ icon("key-round") }{ secret }</p> }) }
        </div>
    }
}
