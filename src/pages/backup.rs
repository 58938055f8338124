//! Exporting the device's library to a file, and merging one in.

use parlour_browser::files::File;
use parlour_browser::page;
use parlour_browser::store::Store;
use parlour_cards::REGISTRY;
use parlour_core::engine::{Phrase, Refusal, require};
use parlour_core::library::backup::{self, MAX_BACKUP_BYTES};
use parlour_kit::prelude::*;
use parlour_kit::{button, card, file_button, notice, setter, use_ui, warning};

use crate::services::{Request, use_services};
use crate::text;

#[component]
pub fn Backup() -> Html {
    let ui = use_ui();
    let services = use_services();
    let status = use_state(|| None::<Result<Phrase, Refusal>>);
    let report = setter(&status);
    let store = services.store.clone();
    let request = services.request.clone();
    let run = Callback::from(move |file: Option<File>| {
        let report = report.clone();
        let store = store.clone();
        let request = request.clone();
        report.emit(Some(Ok(text::BACKUP_WORKING.into())));
        yew::platform::spawn_local(async move {
            let outcome = match file {
                Some(file) => merge(&store, &file).await.inspect(|_| request.emit(Request::ReadProfile)),
                None => export(&store).await,
            };
            report.emit(Some(outcome));
        });
    });
    let shown = status.as_ref().map(|status| match status {
        Ok(news) => notice("ok", "info", ui.say(news), Html::default()),
        Err(reason) => warning(ui.say(reason)),
    });
    card(
        ui.t(text::BACKUP_TITLE),
        html! {
            <>
                <small>{ ui.t(text::BACKUP_HELP) }</small>
                <div class="row">
                    { button(ui.t(text::BACKUP_EXPORT)).icon("download").on(run.reform(|()| None)) }
                    { file_button(ui.t(text::BACKUP_MERGE), run.reform(Some)) }
                </div>
                { shown }
            </>
        },
    )
}

async fn export(store: &Store) -> Result<Phrase, Refusal> {
    let (text, damaged) = backup::export(REGISTRY, store.read_at_length("").await.ok_or(text::BACKUP_STORAGE)?);
    require(text.len() <= MAX_BACKUP_BYTES, text::BACKUP_TOO_LARGE)?;
    File::new(&format!("parlour-backup-{}.json", page::local_date()), "application/json", text.as_bytes()).download();
    Ok(if damaged == 0 {
        Phrase::new(text::BACKUP_EXPORTED)
    } else {
        Phrase::new(text::BACKUP_EXPORTED_MOST).with(damaged)
    })
}

pub async fn merge(store: &Store, file: &File) -> Result<Phrase, Refusal> {
    require(file.size() <= MAX_BACKUP_BYTES, text::BACKUP_TOO_LARGE)?;
    let bytes = file.bytes().await.ok_or(text::LIBRARY_UNREADABLE_FILE)?;
    let held = store.all_keys().await.ok_or(text::BACKUP_STORAGE)?;
    let merge = backup::merge(REGISTRY, &bytes, |key| held.contains(key))?;
    require(store.write_now(merge.writes).await, text::BACKUP_STORAGE)?;
    Ok(Phrase::new(text::BACKUP_MERGED).with(merge.games).with(merge.unfinished).with(merge.packs).with(merge.rulesets))
}
