//! The finished stories, each with its editor.

use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::{Replay, Ui, button, fold, icon, voting};

use super::page::{Marks, page};
use crate::rules::{Detail, Outcome, Plot, Story};
use crate::text;

fn verdict(ui: &Ui, cast: &Cast, outcome: &Outcome) -> Html {
    let (fate, symbol) = if outcome.caught { (text::CAUGHT, "crosshair") } else { (text::ESCAPED, "venetian-mask") };
    let keyword = ui.with(if outcome.planted { text::PLANTED } else { text::NOT_PLANTED }, &[&outcome.plot.keyword]);
    html! {
        <section class="card unmasking">
            <div>
                <h3>{ ui.t(text::SUSPECTS) }</h3>
                { voting::tally(cast, &outcome.votes) }
            </div>
            <p class="culprit">{ icon(symbol) }{ ui.with(fate, &[cast.name(outcome.plot.editor)]) }</p>
            <p translate="no" class={classes!(outcome.planted.then_some("ok"))}>{ keyword }</p>
        </section>
    }
}

/// A story and its plot as they were after so many steps, where each sentence and each edit is one.
fn after_steps(story: &Story, plot: &Plot, steps: usize) -> (Story, Plot) {
    let made = plot.edits.iter().enumerate().filter(|(earlier, edit)| edit.after_lines + earlier < steps).count();
    let mut story = story.clone();
    let mut plot = plot.clone();
    for edit in plot.edits.split_off(made) {
        if let Some(word) = story.lines.get_mut(edit.line).and_then(|line| line.words.get_mut(edit.word)) {
            *word = edit.from;
        }
    }
    story.lines.truncate(steps.saturating_sub(made));
    (story, plot)
}

pub fn all_stories(ui: &Ui, cast: &Cast, detail: Detail) -> Html {
    let whole: Vec<String> = detail.stories.iter().map(|(story, _)| story.text()).collect();
    let entry = |(story, outcome): (Story, Outcome)| {
        let last = story.lines.len() + outcome.plot.edits.len();
        let copy = ui.copier(story.text());
        let summary = story.prompt.clone();
        let words = ui.clone();
        let people = cast.clone();
        let plot = outcome.plot.clone();
        let render = Callback::from(move |steps| {
            let (story, plot) = after_steps(&story, &plot, steps);
            page(&words, &people, detail.language, &story, &Marks { plot: Some(&plot), ..Marks::default() })
        });
        let summary = html! { <span lang={detail.language.code()}>{ summary }</span> };
        let body = html! {
            <>
                <Replay {last} {render} />
                { verdict(ui, cast, &outcome) }
                { button(ui.t(text::COPY)).icon("copy").on(copy) }
            </>
        };
        fold(whole.len() == 1, summary, body)
    };
    let copy_all = || {
        let copy = button(ui.t(text::COPY_ALL)).icon("copy").on(ui.copier(whole.join("\n\n")));
        html! { <div class="row centre">{ copy }</div> }
    };
    html! {
        <>
            <div class="columns">{ for detail.stories.into_iter().map(entry) }</div>
            { (whole.len() > 1).then(copy_all) }
        </>
    }
}
