//! What the importer understood, what it left out and why, and what it is unsure of.

use parlour_core::engine::{ContentKind, Entry, Settings};
use parlour_core::games::REGISTRY;
use parlour_core::packs::import::{Doubt, Preview, Skipped};

use crate::prelude::*;
use crate::ui::{Paged, Ui, card, emit, notice, segments};

pub fn preview(ui: &Ui, kind: &ContentKind, preview: &Preview, answer: &Callback<(&'static str, String)>) -> Html {
    let Preview { entries, skipped, doubts, .. } = preview;
    let doubt = |doubt: &Doubt| {
        let options = doubt.options.iter().map(|(value, wording)| {
            (ui.say(wording), *value == doubt.chosen, emit(answer, (doubt.key, value.clone())))
        });
        let question = ui.t(&format!("packs.doubt.{}", doubt.key));
        card(question.clone(), segments(question, options.collect()))
    };
    let game = REGISTRY.0.iter().map(|game| &game.info).find(|game| game.content.contains(kind));
    let needed = game.map_or(0, |game| (kind.needed)(&Settings::default().clamped(game.settings)));
    let too_few = (1..needed)
        .contains(&entries.len())
        .then(|| notice("plain", "info", ui.with("packs.small", &[&needed.to_string()]), Html::default()));
    let (shown, left_out, words) = (entries.clone(), skipped.clone(), ui.clone());
    let entry = Callback::from(move |place: usize| shown.get(place).map(entry_row).unwrap_or_default());
    let skip = Callback::from(move |place: usize| {
        left_out.get(place).map(|skip| skipped_row(&words, skip)).unwrap_or_default()
    });
    let class = if kind.is_word { "pills" } else { "lines" };
    html! {<>
        { for doubts.iter().map(doubt) }
        { (!entries.is_empty()).then(|| card(ui.count("packs.understood", entries.len()), html! { <><Paged {class} count={entries.len()} row={entry} />{ too_few }</> })) }
        { (!skipped.is_empty()).then(|| card(ui.with("packs.skipped", &[&skipped.len().to_string()]), html! { <Paged class="lines" count={skipped.len()} row={skip} /> })) }
    </>}
}

fn entry_row(entry: &Entry) -> Html {
    html! { <li><bdi>{ entry.text.clone() }</bdi>if !entry.fields.is_empty() { <small>{ entry.fields.join(" · ") }</small> }</li> }
}

fn skipped_row(ui: &Ui, skip: &Skipped) -> Html {
    html! { <li><bdi>{ skip.text.clone() }</bdi><small>{ ui.with("packs.line", &[&skip.line.to_string(), &ui.say(&skip.reason)]) }</small></li> }
}
