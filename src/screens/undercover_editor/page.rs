//! A story on paper.

use parlour_core::engine::Language;
use parlour_core::games::undercover_editor::{Line, Plot, Story};

use crate::prelude::*;
use crate::screens::rounds::Cast;
use crate::ui::Ui;

/// A sentence, and a word of it.
pub type Spot = (usize, usize);

#[derive(Default)]
pub struct Marks<'a> {
    /// Its edits are shown.
    pub plot: Option<&'a Plot>,
    /// The word that is picked for a swap, and what picks one.
    pub picking: Option<(Option<Spot>, Callback<Spot>)>,
    /// The sentence being typed.
    pub draft: Option<&'a str>,
}

pub fn page(ui: &Ui, cast: &Cast, language: Language, story: &Story, marks: &Marks) -> Html {
    let token = |spot: Spot, text: &String| {
        let may_edit = marks.plot.is_some_and(|plot| plot.may_edit(story, spot.0, spot.1));
        match (marks.plot.and_then(|plot| plot.edit_at(spot.0, spot.1)), marks.picking.as_ref().filter(|_| may_edit)) {
            (Some(edit), _) => html! { <><del>{ edit.from.clone() }</del><ins>{ edit.to.clone() }</ins></> },
            (None, Some((picked, pick))) => {
                html! { <button class="word" aria-pressed={(*picked == Some(spot)).to_string()} onclick={pick.reform(move |_| spot)}>{ text.clone() }</button> }
            }
            (None, None) => text.clone().into(),
        }
    };
    let line = |(number, line): (usize, &Line)| {
        let words =
            line.words.iter().enumerate().map(|(word, text)| html! { <>{ token((number, word), text) }{ " " }</> });
        html! { <li><bdi>{ for words }</bdi>{ cast.tags(&[line.author]) }</li> }
    };
    html! {
        <article class="story" lang={language.code()}>
            { story.owner.map(|owner| html! { <h3>{ ui.with("undercover-editor.story-of", &[cast.name(owner)]) }</h3> }) }
            <p>{ story.prompt.clone() }</p>
            <ol>{ for story.lines.iter().enumerate().map(line) }</ol>
            { marks.draft.map(|draft| html! { <bdi class="draft">{ draft.to_owned() }</bdi> }) }
        </article>
    }
}
