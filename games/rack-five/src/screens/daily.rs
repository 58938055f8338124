//! Keeping and reading the record of each date's first attempt.

use std::rc::Rc;

use parlour_browser::page;
use parlour_core::library::{Daily, Summary};
use parlour_core::records::{keys, read_record};
use parlour_kit::prelude::*;
use parlour_kit::{Play, use_desk, use_loaded};

use super::ID;
use crate::rules::{Sheet, View, daily};

/// The attempt counts from the moment that its rack shows, and its score is kept after each turn.
#[hook]
pub fn use_daily_record(play: &Play, view: &View, sheet: Option<&Sheet>) {
    let store = use_desk().store;
    let attempt = view
        .daily
        .zip(sheet)
        .map(|(date, sheet)| daily::in_play(&play.match_id, date, page::local_date(), &view.rules, sheet));
    use_effect_with(attempt, move |attempt| {
        let Some(attempt) = attempt.clone() else { return };
        yew::platform::spawn_local(async move {
            let Some(records) = store.read(&attempt.key()).await else { return };
            let kept: Option<Daily> = records.get(&attempt.key()).and_then(|text| read_record(text).ok());
            attempt.after(kept.as_ref()).iter().for_each(|further| store.write(vec![further.put()]));
        });
    });
}

/// Every first attempt. Those that only the history knows of are recorded now, so that deleting them changes nothing.
#[hook]
pub fn use_dailies(history: &Rc<Vec<Summary>>) -> Rc<Vec<Daily>> {
    let store = use_desk().store;
    let history = history.clone();
    let dailies = use_loaded(history.len(), move || async move {
        let records = store.read(&format!("{}{ID}/", keys::DAILIES)).await?;
        let recorded: Vec<Daily> = records.values().filter_map(|text| read_record(text).ok()).collect();
        let found = daily::unrecorded(&recorded, &history, page::local_date_of);
        if !found.is_empty() {
            store.write(found.iter().map(Daily::put).collect());
        }
        Some(Rc::new([recorded, found].concat()))
    });
    (*dailies).clone().flatten().unwrap_or_default()
}
