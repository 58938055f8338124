//! Writing a punchline or a lie, and waiting for those who still are.

use parlour_core::engine::Seat;
use parlour_kit::prelude::*;
use parlour_kit::rounds::{Cast, Stage};
use parlour_kit::show::roll_call;
use parlour_kit::{Play, Typing, Ui, button};

use super::heading;
use crate::card::{ANSWER_CHARS, LIE_CHARS};
use crate::rules::{Action, Kind, Task, View};
use crate::text;

pub fn fill(stage: &mut Stage, ui: &Ui, play: &Play, view: &View) {
    let Some((seat, task)) = play.seat().zip(view.task) else { return watch(stage, ui, play, view) };
    let is_bluff = view.prompt.as_ref().is_some_and(|prompt| prompt.kind == Kind::Bluff);
    if view.passed || task.count > 1 {
        stage.title = ui.with(text::TASK_OF, &[&(task.number + 1).to_string(), &task.count.to_string()]);
    }
    let help = button(ui.t(text::STUCK)).icon("lightbulb").on(play.act_as(seat, &Action::Help { task: task.number }));
    stage.body = html! {
        <div class="to-answer">
            { heading(play, view, ui.t(if is_bluff { text::WRITE_LIE } else { text::WRITE_ANSWER })) }
            { task.has_ready_made.then_some(help) }
        </div>
    };
    stage.foot = typing(ui, play, view, seat, task, is_bluff);
}

fn typing(ui: &Ui, play: &Play, view: &View, seat: Seat, Task { number, .. }: Task, is_bluff: bool) -> Html {
    let write = move |text| Action::Write { task: number, text };
    let draft = match play.draft(seat) {
        Some(Action::Write { task, text }) if task == number => text,
        _ => String::new(),
    };
    html! {
        <>
            <Typing
                key={format!("{}/{}/{number}", view.round, seat.0)}
                label={ui.t(if is_bluff { text::YOUR_LIE } else { text::YOUR_ANSWER })}
                send_label={ui.t(text::ROUNDS_SEND)}
                max_chars={if is_bluff { LIE_CHARS } else { ANSWER_CHARS }}
                language={view.language.code()}
                {draft}
                on_edit={play.drafting(seat, write)}
                on_send={play.sending(seat, write)}
                keeps_text=true
            />
        </>
    }
}

fn watch(stage: &mut Stage, ui: &Ui, play: &Play, view: &View) {
    let note = ui.t(if view.kind == Kind::Bluff && !view.passed { text::WATCH_LIES } else { text::WATCH_ANSWERS });
    stage.prompt = match view.prompt {
        Some(_) => heading(play, view, note),
        None => html! {
            <div class="prompt">
                <h2>{ note }</h2>
            </div>
        },
    };
    let written = |answer: &String| html! { <bdi class="slip" lang={view.language.code()}>{ answer.clone() }</bdi> };
    stage.body = html! {
        <>
            <div class="slips">{ for view.written.iter().map(written) }</div>
            { roll_call(ui, &Cast::of_play(play), &view.waiting, |_| Html::default()) }
        </>
    };
}
