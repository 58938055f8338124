//! What the importer understood, what it left out and why, and what it is unsure of.

use std::rc::Rc;

use parlour_cards::REGISTRY;
use parlour_core::engine::{ContentKind, Language, Settings};
use parlour_core::packs::preview::{ColumnPreview, Doubt, Preview, Role, Skipped};
use parlour_kit::prelude::*;
use parlour_kit::{Paged, Ui, card, emit, notice, segments, select, setting_row, warning};

use super::entry_text;
use crate::text;

/// A doubt with more answers than this is a menu.
const MAX_BUTTONS: usize = 5;

/// Hears a key and its answer.
type OnAnswer = Callback<(String, String)>;

/// An open doubt comes first, since nothing can be saved until it is answered.
pub fn show(ui: &Ui, kind: &ContentKind, read: &Rc<Preview>, on_answer: &OnAnswer) -> Html {
    let (weighty, light): (Vec<&Doubt>, Vec<&Doubt>) =
        read.doubts.iter().partition(|doubt| ["answer", "key"].contains(&&*doubt.key));
    let has_language = kind.is_word && kind.languages.len() > 1 && !read.entries.is_empty();
    html! {
        <>
            { read.problem.as_ref().map(|problem| warning(ui.say(problem))) }
            { for weighty.into_iter().map(|doubt| right_answer(ui, doubt, on_answer)) }
            { (read.columns.len() > 1).then(|| columns(ui, read, on_answer)) }
            if has_language || !light.is_empty() {
                <div class="card">
                    { for light.into_iter().map(|doubt| reading_choice(ui, doubt, on_answer)) }
                    { has_language.then(|| language(ui, read.language, on_answer)) }
                </div>
            }
            { (!read.entries.is_empty()).then(|| entries(ui, kind, read)) }
            { (!read.skipped.is_empty()).then(|| skipped(ui, read)) }
        </>
    }
}

fn answer_buttons(ui: &Ui, question: String, doubt: &Doubt, on_answer: &OnAnswer) -> Html {
    let options = doubt.options.iter().map(|(value, wording)| {
        (ui.say(wording), Some(value) == doubt.chosen.as_ref(), emit(on_answer, (doubt.key.clone(), value.clone())))
    });
    segments(question, options.collect())
}

fn right_answer(ui: &Ui, doubt: &Doubt, on_answer: &OnAnswer) -> Html {
    let question = ui.of(text::PACKS_DOUBT, &doubt.key);
    html! {
        <section class={classes!("card", "pack-doubt", doubt.chosen.is_none().then_some("open"))}>
            <h2>{ question.clone() }</h2>
            <p dir="auto">{ doubt.example.clone() }</p>
            { answer_buttons(ui, question, doubt, on_answer) }
            <small>{ ui.t(text::PACKS_DOUBT_OPEN) }</small>
        </section>
    }
}

fn reading_choice(ui: &Ui, doubt: &Doubt, on_answer: &OnAnswer) -> Html {
    let question = ui.of(text::PACKS_DOUBT, &doubt.key);
    if doubt.options.len() <= MAX_BUTTONS {
        return setting_row(question.clone(), None, answer_buttons(ui, question, doubt, on_answer));
    }
    let key = doubt.key.clone();
    let options = doubt.options.iter().map(|(value, wording)| (value.clone(), ui.say(wording))).collect();
    let chosen = doubt.chosen.as_deref().unwrap_or_default();
    select(question, options, chosen, &on_answer.reform(move |value| (key.clone(), value)))
}

/// Turkish has its own capitals for I and i. Every other language is treated alike.
fn language(ui: &Ui, chosen: Language, on_answer: &OnAnswer) -> Html {
    let option = |language: Language| {
        let answer = emit(on_answer, ("language".to_owned(), language.code().to_owned()));
        (ui.of(text::PACKS_LANGUAGE, language.code()), language == chosen, answer)
    };
    let options = [Language::Turkish, Language::English].map(option).into();
    setting_row(ui.t(text::PACKS_LANGUAGE), None, segments(ui.t(text::PACKS_LANGUAGE), options))
}

fn columns(ui: &Ui, read: &Preview, on_answer: &OnAnswer) -> Html {
    let is_headed = read.columns.iter().any(|column| !column.heading.is_empty());
    let column = |column: &ColumnPreview| {
        let key = column.key.clone();
        let label = ui.with(text::PACKS_COLUMN, &[key.trim_start_matches("column-")]);
        let roles =
            read.roles.iter().map(|role| (role.name().to_owned(), ui.of(text::PACKS_ROLE, role.name()))).collect();
        let on_role = on_answer.reform(move |role| (key.clone(), role));
        html! {
            <div class={classes!("pack-column", format!("as-{}", column.role.name()))}>
                { select(label, roles, column.role.name(), &on_role) }
                if is_headed {
                    <b dir="auto">{ column.heading.clone() }</b>
                }
                { for column.cells.iter().map(|cell| html! { <span dir="auto">{ cell.clone() }</span> }) }
            </div>
        }
    };
    let body = html! {
        <>
            <small>{ ui.t(text::PACKS_COLUMNS_HELP) }</small>
            <div class="pack-columns">{ for read.columns.iter().map(column) }</div>
        </>
    };
    card(ui.t(text::PACKS_COLUMNS), body)
}

fn entries(ui: &Ui, kind: &ContentKind, read: &Rc<Preview>) -> Html {
    let count = read.entries.len();
    let game = REGISTRY.0.iter().find(|game| game.content.contains(kind));
    let needed = game.map_or(0, |game| kind.needed.under(&Settings::default().clamped(game.settings)));
    let too_few = ui.with(text::PACKS_SMALL, &[&needed.to_string()]);
    let is_question = Role::of_cells(kind.id).contains(&Role::Right);
    let read = read.clone();
    let row = Callback::from(move |place: usize| {
        html! { <li>{ read.entries.get(place).map(|entry| entry_text(entry, is_question)) }</li> }
    });
    let body = html! {
        <>
            <Paged class={if kind.is_word { "pills" } else { "lines" }} {count} {row} />
            { (count < needed).then(|| notice("plain", "info", too_few, Html::default())) }
        </>
    };
    card(ui.count(text::PACKS_UNDERSTOOD, count), body)
}

fn skipped(ui: &Ui, read: &Rc<Preview>) -> Html {
    let count = read.skipped.len();
    let title = ui.with(text::PACKS_SKIPPED, &[&count.to_string()]);
    let ui = ui.clone();
    let read = read.clone();
    let row = Callback::from(move |place: usize| {
        read.skipped.get(place).map(|skip| skipped_row(&ui, skip)).unwrap_or_default()
    });
    card(title, html! { <Paged class="lines" {count} {row} /> })
}

fn skipped_row(ui: &Ui, skip: &Skipped) -> Html {
    html! {
        <li class="pack-entry">
            <bdi>{ skip.text.clone() }</bdi>
            <small>{ ui.with(text::PACKS_LINE, &[&skip.line.to_string(), &ui.say(&skip.reason)]) }</small>
        </li>
    }
}
