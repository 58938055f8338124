//! Safari clears a site that has gone unused for seven days, unless it is installed.

use parlour_browser::page;
use parlour_browser::store::Store;
use parlour_core::records::keys;
use parlour_kit::prelude::*;
use parlour_kit::{Dialog, button, emit, notice, setter, use_loaded, use_ui};

use crate::parts::{LibraryPage, PartyPage};
use crate::services::use_services;
use crate::text;

const DISMISSED: &str = "storage-advice";
const WORTH_KEEPING: [&str; 5] = [keys::LOGS, keys::SUMMARIES, keys::PACK_LABELS, keys::RULESETS, keys::ARTICLES];

#[derive(Clone, Copy, PartialEq)]
enum Remedy {
    Install,
    Backup,
}

async fn is_due(store: Store) -> bool {
    if !page::is_safari_tab() || page::recall(DISMISSED).is_some() {
        return false;
    }
    let held = store.all_keys().await.unwrap_or_default();
    held.iter().any(|key| WORTH_KEEPING.iter().any(|prefix| key.starts_with(prefix)))
}

/// Shows once there is something to lose, until it is dismissed.
#[component]
pub fn StorageAdvice() -> Html {
    let ui = use_ui();
    let services = use_services();
    let due = use_loaded(services.revision, move || is_due(services.store));
    let dismissed = use_state(|| false);
    let remedy = use_state(|| None);
    if *due != Some(true) || *dismissed {
        return Html::default();
    }

    let show = setter(&remedy);
    let dismiss = setter(&dismissed).reform(|()| {
        page::remember(DISMISSED, "seen");
        true
    });
    let actions = html! {
        <div class="row">
            { button(ui.t(text::INSTALL_TITLE)).primary().on(emit(&show, Some(Remedy::Install))) }
            { button(ui.t(text::EVICTION_BACK_UP)).on(emit(&show, Some(Remedy::Backup))) }
            { button(ui.t(text::COMMON_DISMISS)).class("quiet").on(dismiss) }
        </div>
    };
    let dialog = remedy.map(|remedy| {
        let (title, body) = match remedy {
            Remedy::Install => (ui.t(text::INSTALL_TITLE), PartyPage::InstallHelp.view()),
            Remedy::Backup => (ui.t(text::EVICTION_BACK_UP), LibraryPage::Backup.view()),
        };
        html! { <Dialog {title} on_close={emit(&show, None)}>{ body }</Dialog> }
    });
    html! { <>{ notice("plain", "hard-drive", ui.t(text::EVICTION_WARNING), actions) }{ dialog }</> }
}
