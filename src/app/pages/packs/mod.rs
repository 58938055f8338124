//! People's own packs: the list, and what can be done with each.

mod editor;
mod preview;

use parlour_core::engine::PackLabel;
use parlour_core::games::REGISTRY;
use parlour_core::packs::Pack;

use self::editor::Editor;
use super::bar_to_home;
use crate::app::library::{self, use_packs};
use crate::app::services::{Request, use_services};
use crate::browser::files::File;
use crate::prelude::*;
use crate::ui::{Confirm, Dialog, Ui, button, emit, icon, setter, use_ui};

#[derive(Clone, PartialEq)]
enum Task {
    Edit(Option<Pack>),
    Export(Pack),
    Delete(PackLabel),
}

pub fn pack_row(ui: &Ui, pack: &PackLabel, tools: Html) -> Html {
    let kind = ui.optional(&format!("kind.{}", pack.kind)).unwrap_or_default();
    html! { <li class="saved">{ icon("package") }<div><strong><bdi>{ pack.name.clone() }</bdi></strong><small>{ format!("{kind} · {}", pack.count) }</small></div>{ tools }</li> }
}

#[component]
pub fn PacksPage() -> Html {
    let (ui, services, packs, task) = (use_ui(), use_services(), use_packs(), use_state(|| None));
    let (begin, close) = (setter(&task), emit(&setter(&task), None));
    let with_pack = |label: &PackLabel, task: fn(Pack) -> Task| {
        let (ui, store, id, begin) = (ui.clone(), services.store.clone(), label.id.clone(), begin.clone());
        Callback::from(move |()| {
            let (ui, store, id, begin) = (ui.clone(), store.clone(), id.clone(), begin.clone());
            yew::platform::spawn_local(async move {
                match library::pack(&store, &id).await {
                    Ok(pack) => begin.emit(Some(task(pack))),
                    Err(reason) => ui.toast.emit(ui.say(&reason)),
                }
            });
        })
    };
    let row = |label: &PackLabel| {
        let tool =
            |key, symbol, tapped| button(ui.with(key, &[&label.name])).only_icon(symbol).class("quiet").on(tapped);
        pack_row(
            &ui,
            label,
            html! {<div class="tools">
                { tool("people.edit", "pencil", with_pack(label, |pack| Task::Edit(Some(pack)))) }
                { tool("packs.export", "download", with_pack(label, Task::Export)) }
                { tool("library.delete-named", "trash-2", emit(&begin, Some(Task::Delete(label.clone())))) }
            </div>},
        )
    };
    let dialog = match (*task).clone() {
        Some(Task::Edit(pack)) => return html! { <Editor {pack} on_close={close} /> },
        Some(Task::Export(pack)) => {
            html! { <Dialog title={ui.with("packs.export", &[&pack.name])} on_close={close}>{ exports(&ui, &pack) }</Dialog> }
        }
        Some(Task::Delete(label)) => {
            let on_confirm =
                services.on(Request::ReplacePack { old: Some(label.id), new: None, then: Callback::noop() });
            html! { <Confirm text="library.delete" about={label.name} {on_confirm} on_close={close} /> }
        }
        None => Html::default(),
    };
    html! {
        <main class="page narrow" tabindex="-1">
            { bar_to_home(&ui, &services, ui.t("packs.title")) }
            <p>{ ui.t("packs.help") }</p>
            <ul class="stack">{ for packs.iter().flatten().map(row) }</ul>
            { for crate::screens::all_supplies().map(|panel| html! { <div class="card">{ panel }</div> }) }
            <div class="actions">{ button(ui.t("packs.new")).icon("plus").primary().on(emit(&begin, Some(Task::Edit(None)))) }</div>
            { dialog }
        </main>
    }
}

fn exports(ui: &Ui, pack: &Pack) -> Html {
    let offer = |key: &str, extension: &str, media_type: &str, text: String| {
        let file = File::new(&format!("{}.{extension}", pack.name), media_type, text.as_bytes());
        button(ui.t(key)).icon("download").on(Callback::from(move |()| file.download()))
    };
    // Without the byte-order mark a spreadsheet takes UTF-8 for a Windows encoding.
    let csv = REGISTRY
        .kind(&pack.kind)
        .map(|kind| offer("packs.as-csv", "csv", "text/csv", format!("\u{feff}{}", pack.to_csv(kind))));
    html! { <div class="menu">{ offer("packs.as-file", "json", "application/json", pack.to_file()) }{ csv }</div> }
}
