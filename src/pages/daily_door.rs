//! Home's way into Today's Parlour.

use parlour_browser::page;
use parlour_browser::store::Store;
use parlour_core::library::{Daily, Route, Today};
use parlour_core::records::keys;
use parlour_kit::prelude::*;
use parlour_kit::{Ui, icon, use_loaded, use_ui};

use crate::services::{Request, use_services};
use crate::{library, text};

pub async fn dailies(store: &Store) -> Vec<Daily> {
    library::all(store, &format!("{}{}/", keys::DAILIES, Today::ID)).await
}

pub fn streak(ui: &Ui, dailies: &[Daily]) -> Option<String> {
    let days = Daily::streak(dailies, page::local_date());
    (days > 0).then(|| ui.count(text::DAILY_STREAK, days))
}

#[component]
pub fn DailyDoor() -> Html {
    let ui = use_ui();
    let services = use_services();
    let store = services.store.clone();
    let kept = use_loaded(services.revision, move || async move { dailies(&store).await });
    let kept = kept.as_deref().unwrap_or_default();
    let news = match kept.iter().find(|daily| daily.date == page::local_date()) {
        None => ui.t(text::DAILY_HELP),
        Some(daily) if daily.is_finished => ui.with(text::DAILY_SCORED, &[&daily.score.to_string()]),
        Some(_) => ui.t(text::DAILY_UNFINISHED),
    };
    let note: Vec<String> = [news].into_iter().chain(streak(&ui, kept)).collect();
    // The page may have been open since yesterday.
    let onclick = services.request.reform(|_| Request::Go(Route::Daily(Today { date: page::local_date() }.address())));
    html! {
        <button class="door" {onclick}>
            { icon("sun") }
            <strong>{ ui.t(text::DAILY_TITLE) }</strong>
            <small>{ note.join(" · ") }</small>
        </button>
    }
}
