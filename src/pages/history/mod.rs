//! Every game that this device finished: the list, and one game in full.

mod filters;
mod statistics;

use std::rc::Rc;

use parlour_cards::REGISTRY;
use parlour_core::library::{HistoryEntry, Route, Search, Summary};
use parlour_core::records::keys;
use parlour_kit::prelude::*;
use parlour_kit::{Confirm, Paged, Ui, both, button, emit, page_bar, setter, use_history, use_loaded, use_ui, warning};

use super::bar_to_home;
use crate::outcome::Outcome;
use crate::services::{Request, Services, use_services};
use crate::{library, text};

#[derive(Properties, PartialEq)]
pub struct Props {
    /// The game on show. The list keeps its search meanwhile.
    pub open: Option<String>,
}

#[component]
pub fn HistoryPage(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    let history = use_history(None);
    let search = use_state(Search::default);
    if let Some(id) = props.open.clone() {
        return html! { <Detail {id} /> };
    }
    let body = history.map(|history| match history {
        Err(reason) => warning(ui.say(&reason)),
        Ok(all) if all.is_empty() => html! { <p class="empty">{ ui.t(text::HISTORY_EMPTY) }</p> },
        Ok(all) => {
            let places = search.run(&all, |game| ui.game_name(game));
            let found: Vec<&Summary> = places.iter().map(|place| &all[*place]).collect();
            let count = places.len();
            let words = ui.clone();
            let services = services.clone();
            let games = Rc::clone(&all);
            let row = Callback::from(move |place: usize| row(&words, &services, &games[places[place]]));
            html! {
                <>
                    { filters::filters(&ui, &all, &search, &setter(&search)) }
                    { statistics::statistics(&ui, &found) }
                    if count == 0 {
                        <p class="empty">{ ui.t(text::HISTORY_NO_MATCH) }</p>
                    }
                    <Paged
                        class="stack history"
                        {count}
                        {row}
                    />
                </>
            }
        }
    });
    html! {
        <main class="page narrow" tabindex="-1">
            { bar_to_home(&ui, &services, ui.t(text::HISTORY_TITLE)) }
            { body }
        </main>
    }
}

fn row(ui: &Ui, services: &Services, summary: &Summary) -> Html {
    let names: Vec<&str> = summary.results.iter().take(4).map(|result| result.name.as_str()).collect();
    let notes = [ui.time(summary.ended_ms), names.join(", ")];
    let result = summary.mine().map(|me| {
        let players = summary.results.len();
        html! {
            <span class="result">
                <b>{ me.score }</b>
                if players > 1 {
                    <small>{ format!("{} / {players}", me.rank) }</small>
                }
            </span>
        }
    });
    html! {
        <li>
            <button class="saved" onclick={services.go(Route::History(Some(summary.id.clone()))).reform(drop)}>
                <div>
                    <strong>{ ui.game_name(summary.game) }</strong>
                    <span>{ ui.say(&summary.headline) }</span>
                    <small>
                        { notes.into_iter().filter(|note| !note.is_empty()).collect::<Vec<_>>().join(" · ") }
                    </small>
                </div>
                { result }
            </button>
        </li>
    }
}

#[derive(Properties, PartialEq)]
struct DetailProps {
    id: String,
}

#[component]
fn Detail(props: &DetailProps) -> Html {
    let ui = use_ui();
    let services = use_services();
    let deleting = use_state(|| false);
    let store = services.store.clone();
    let key = keys::history(&props.id);
    let entry = use_loaded(key.clone(), move || async move { library::one::<HistoryEntry>(&store, &key).await });
    let to_list = services.go(Route::History(None));
    let ask = setter(&deleting);
    let back = button(ui.t(text::HISTORY_TITLE)).only_icon("arrow-left").on(to_list.clone());
    let (title, body) = match entry.as_ref() {
        Some(Ok(HistoryEntry { ended_ms, finished })) => {
            let body = html! {
                <>
                    <small class="centre">{ ui.time(*ended_ms) }</small>
                    { REGISTRY.find(finished.game).is_none().then(|| warning(ui.t(text::REFUSAL_UNKNOWN_GAME))) }
                    <Outcome finished={finished.clone()} />
                </>
            };
            (ui.game_title(finished.game), body)
        }
        Some(Err(reason)) => (ui.t(text::HISTORY_TITLE).into(), warning(ui.say(reason))),
        None => Default::default(),
    };
    let delete = services.on(Request::Keep(keys::delete_history(&props.id), text::LIBRARY_DELETED));
    let on_confirm = both(delete, to_list);
    let bin = button(ui.t(text::SAVED_DELETE_CONFIRM)).only_icon("trash-2").class("quiet").on(emit(&ask, true));
    html! {
        <main class="page" tabindex="-1">
            { page_bar(back, title, bin) }
            { body }
            if *deleting {
                <Confirm text={text::SAVED_DELETE} {on_confirm} on_close={emit(&ask, false)} />
            }
        </main>
    }
}
