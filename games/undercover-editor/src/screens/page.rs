//! A story on paper.

use parlour_core::engine::Language;
use parlour_kit::Ui;
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;

use crate::rules::{Line, Plot, Story};
use crate::text;

/// A sentence, and a word of it.
#[derive(Clone, Copy, PartialEq)]
pub struct Spot {
    pub line: usize,
    pub word: usize,
}

/// The word that is picked for a swap, and what picks one.
pub struct Picking {
    pub picked: Option<Spot>,
    pub pick: Callback<Spot>,
}

#[derive(Default)]
pub struct Marks<'a> {
    /// Its edits are shown.
    pub plot: Option<&'a Plot>,
    pub picking: Option<Picking>,
    /// The sentence being typed.
    pub draft: Option<&'a str>,
}

pub fn page(ui: &Ui, cast: &Cast, language: Language, story: &Story, marks: &Marks) -> Html {
    let line = |(number, line): (usize, &Line)| {
        let spaced = |(place, text): (usize, &String)| {
            html! { <>{ word(story, marks, Spot { line: number, word: place }, text) }{ " " }</> }
        };
        html! {
            <li>
                <bdi>{ for line.words.iter().enumerate().map(spaced) }</bdi>
                { cast.tags(&[line.author]) }
            </li>
        }
    };
    html! {
        <article class="story" lang={language.code()}>
            { story.owner.map(|owner| html! { <h3>{ ui.with(text::STORY_OF, &[cast.name(owner)]) }</h3> }) }
            <p>{ story.prompt.clone() }</p>
            <ol>{ for story.lines.iter().enumerate().map(line) }</ol>
            { marks.draft.map(|draft| html! { <bdi class="draft">{ draft.to_owned() }</bdi> }) }
        </article>
    }
}

fn word(story: &Story, marks: &Marks, spot: Spot, text: &str) -> Html {
    if let Some(edit) = marks.plot.and_then(|plot| plot.edit_at(spot.line, spot.word)) {
        return html! {
            <>
                <del>{ edit.from.clone() }</del>
                <ins>{ edit.to.clone() }</ins>
            </>
        };
    }
    let may_edit = marks.plot.is_some_and(|plot| plot.may_edit(story, spot.line, spot.word));
    let Some(picking) = marks.picking.as_ref().filter(|_| may_edit) else { return text.to_owned().into() };
    let is_picked = picking.picked == Some(spot);
    let onclick = picking.pick.reform(move |_| spot);
    html! { <button class="word" aria-pressed={is_picked.to_string()} {onclick}>{ text.to_owned() }</button> }
}
