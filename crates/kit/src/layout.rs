//! Small pieces of markup that many screens use.

use parlour_core::room::{COLOURS, Person};

use super::{button, icon};
use crate::prelude::*;

pub fn page_bar(leading: Html, title: impl Into<Html>, trailing: Html) -> Html {
    let title: Html = title.into();
    html! {
        <header class="page-bar">
            { leading }
            <h1>{ title }</h1>
            { trailing }
        </header>
    }
}

pub fn card(title: String, body: Html) -> Html {
    html! {
        <section class="card">
            <h2>{ title }</h2>
            { body }
        </section>
    }
}

/// A card that shows only its summary until it is opened.
pub fn fold(is_open: bool, summary: Html, body: Html) -> Html {
    html! {
        <details class="card fold" open={is_open}>
            <summary>{ summary }</summary>
            <div class="stack">{ body }</div>
        </details>
    }
}

/// A message that screen readers announce when it appears. `tone` is `warn`, `ok` or `plain`.
pub fn notice(tone: &'static str, symbol: &str, text: String, actions: Html) -> Html {
    let role = if tone == "warn" { "alert" } else { "status" };
    html! {
        <div class={classes!("notice", tone)} {role}>
            { icon(symbol) }
            <p>{ text }</p>
            { actions }
        </div>
    }
}

/// The class that sets `--person`.
pub fn colour(person: &Person) -> String {
    format!("colour-{}", person.colour % COLOURS)
}

pub fn avatar(person: &Person) -> Html {
    let class = format!("avatar {}", colour(person));
    html! { <span {class} style={format!("--face:{}", person.shown_face())} aria-hidden="true" /> }
}

pub fn person_tag(person: &Person) -> Html {
    html! {
        <span class="person">
            { avatar(person) }
            <bdi>{ person.name.clone() }</bdi>
        </span>
    }
}

/// One choice among a few, each given as its label, whether it is chosen, and what choosing it does.
pub fn segments(label: String, choices: Vec<(String, bool, Callback<()>)>) -> Html {
    let buttons = choices.into_iter().map(|(label, chosen, choose)| button(label).pressed(chosen).on(choose));
    html! { <div class="segments" role="group" aria-label={label}>{ for buttons }</div> }
}

/// A row of a settings list: what it is, a line of help, and its control.
pub fn setting_row(label: String, help: Option<String>, control: Html) -> Html {
    html! {
        <div class="setting">
            <div>
                <span>{ label }</span>
                { help.map(|help| html! { <small>{ help }</small> }) }
            </div>
            { control }
        </div>
    }
}

pub fn warning(text: String) -> Html {
    notice("warn", "triangle-alert", text, Html::default())
}

/// One figure of some statistics.
pub fn figure(label: String, value: String, note: Option<String>) -> Html {
    html! {
        <div class="figure">
            <small>{ label }</small>
            <b>{ value }</b>
            { note.map(|note| html! { <small>{ note }</small> }) }
        </div>
    }
}

/// A line of a ranking.
pub fn ranked(rank: u8, person: &Person, note: Option<String>, value: String) -> Html {
    html! {
        <li class={classes!((rank == 1).then_some("first"))}>
            <b>{ rank }</b>
            { person_tag(person) }
            <small>{ note }</small>
            <output>{ value }</output>
        </li>
    }
}
