//! People's own packs: the list, and what can be done with each.

mod clash;
mod editor;
mod entry_form;
mod exports;
mod import;
mod picker;
mod preview;

use std::rc::Rc;

use parlour_browser::files::{File, Handed};
use parlour_browser::importer::Importer;
use parlour_cards::REGISTRY;
use parlour_core::engine::{Entry, MAX_PACK_NAME_CHARS, PackLabel, Phrase, Refusal, Text, require};
use parlour_core::packs::{MAX_FILE_BYTES, Pack};
use parlour_kit::prelude::*;
use parlour_kit::{
    Confirm, Dialog, Field, Ui, button, emit, file_button, icon, notice, page_bar, setter, use_ui, warning,
};

use self::editor::PackEditor;
use self::exports::Exports;
use self::import::{Import, Upload};
pub use self::picker::PackPicker;
use super::supplies::Supplies;
use super::waiting_link::WaitingLink;
use super::{backup, bar_to_home};
use crate::library::{self, use_packs};
use crate::services::{Request, Services, use_services};
use crate::text;

const GZIP_START: [u8; 2] = [0x1f, 0x8b];
const OPENING_BYTES: i32 = 100;

#[derive(Clone, PartialEq)]
enum Task {
    /// With no file, the entries are typed or pasted.
    Import(Option<Upload>),
    Edit(Rc<Pack>, PackLabel),
    Export(Rc<Pack>),
    Delete(PackLabel),
    /// Leaves a Wikipedia pack to its panel.
    Hand(File),
    Tell(Result<Phrase, Refusal>),
}

pub fn pack_row(ui: &Ui, pack: &PackLabel, tools: Html) -> Html {
    let kind = ui.optional(&format!("kind.{}", pack.kind)).unwrap_or_default();
    html! {
        <li class="saved">
            { icon("package") }
            <div>
                <strong>
                    <bdi>{ pack.name.clone() }</bdi>
                </strong>
                <small>{ format!("{kind} · {}", pack.count) }</small>
            </div>
            { tools }
        </li>
    }
}

/// An entry's text, and under it its other cells. A question's right answer is marked.
fn entry_text(entry: &Entry, is_question: bool) -> Html {
    let field = |(place, text): (usize, &String)| {
        let is_right = is_question && place == 0;
        let tick = is_right.then(|| icon("check"));
        html! { <bdi class={classes!(is_right.then_some("right"))}>{ tick }{ text.clone() }</bdi> }
    };
    let fields = entry.fields.iter().enumerate().filter(|(_, text)| !text.is_empty());
    html! {
        <div class="pack-entry" dir="auto">
            { entry.text.clone() }
            if !entry.fields.is_empty() {
                <small>{ for fields.map(field) }</small>
            }
        </div>
    }
}

/// A page on which a pack is made or changed. `save` is `None` while there is nothing to save.
fn draft_page(ui: &Ui, title: Text, back: Callback<()>, save: Option<Callback<()>>, body: Html) -> Html {
    let back = button(ui.t(text::COMMON_BACK)).only_icon("arrow-left").on(back);
    let save =
        button(ui.t(text::PACKS_SAVE)).icon("check").primary().disabled(save.is_none()).on(save.unwrap_or_default());
    html! {
        <main class="page narrow" tabindex="-1">
            { page_bar(back, ui.t(title), Html::default()) }
            { body }
            <div class="actions">{ save }</div>
        </main>
    }
}

fn name_field(ui: &Ui, value: String, on_input: Callback<String>) -> Html {
    html! {
        <div class="row fields">
            <Field label={ui.t(text::PACKS_NAME)} {value} {on_input} max_chars={MAX_PACK_NAME_CHARS} enter="done" />
        </div>
    }
}

#[component]
pub fn PacksPage() -> Html {
    let ui = use_ui();
    let services = use_services();
    let held = use_packs().unwrap_or_default();
    let importer = (*use_state(Importer::default)).clone();
    let task = use_state(|| None);
    let begin = setter(&task).reform(Some);
    let on_close = emit(&setter(&task), None);
    let on_file = file_taker(&services, &begin);
    let mut handed = Handed(None);
    let mut news = Html::default();
    let mut dialog = Html::default();
    match (*task).clone() {
        Some(Task::Import(upload)) => {
            // Another file starts afresh.
            let key = upload.as_ref().map_or(0, |upload| upload.bytes.as_ptr() as usize);
            return html! {
                <>
                    <Import {key} {upload} {held} {importer} {on_file} {on_close} />
                </>
            };
        }
        Some(Task::Edit(pack, label)) => return html! { <PackEditor {pack} {label} {held} {importer} {on_close} /> },
        Some(Task::Export(pack)) => {
            let title = ui.with(text::PACKS_EXPORT, &[&pack.name]);
            dialog = html! {
                <Dialog {title} {on_close}>
                    <Exports {pack} {importer} />
                </Dialog>
            };
        }
        Some(Task::Delete(label)) => {
            let on_confirm =
                services.on(Request::ReplacePack { old: Some(label.id), new: None, then: Callback::noop() });
            dialog = html! { <Confirm text={text::LIBRARY_DELETE} about={label.name} {on_confirm} {on_close} /> };
        }
        Some(Task::Hand(file)) => handed = Handed(Some(file)),
        Some(Task::Tell(Ok(told))) => news = notice("ok", "info", ui.say(&told), Html::default()),
        Some(Task::Tell(Err(reason))) => news = warning(ui.say(&reason)),
        None => {}
    }
    let rows = held.iter().map(|label| pack_row(&ui, label, tools(&ui, &services, label, &begin)));
    html! {
        <main class="page narrow" tabindex="-1">
            { bar_to_home(&ui, &services, ui.t(text::PACKS_TITLE)) }
            <WaitingLink />
            <p>{ ui.t(text::PACKS_HELP) }</p>
            <div class="row pack-doors">
                { file_button(ui.t(text::PACKS_IMPORT), on_file) }
                { button(ui.t(text::PACKS_NEW)).icon("plus").primary().on(emit(&begin, Task::Import(None))) }
            </div>
            <small>{ ui.t(text::PACKS_IMPORT_HELP) }</small>
            { news }
            <ul class="stack">{ for rows }</ul>
            <ContextProvider<Handed> context={handed}>{ supplies() }</ContextProvider<Handed>>
            { dialog }
        </main>
    }
}

fn file_taker(services: &Services, begin: &Callback<Task>) -> Callback<File> {
    let services = services.clone();
    let begin = begin.clone();
    Callback::from(move |file: File| {
        let services = services.clone();
        let begin = begin.clone();
        yew::platform::spawn_local(async move {
            let next = sort_file(file, &services, &begin).await;
            begin.emit(next.unwrap_or_else(|reason| Task::Tell(Err(reason))));
        });
    })
}

/// What games keep on the device besides packs of entries.
fn supplies() -> Html {
    let games = REGISTRY.0.iter().filter(|game| game.supplies.is_some());
    games
        .map(|game| {
            html! {
                <div class="card">
                    <Supplies game={game.id} />
                </div>
            }
        })
        .collect()
}

fn tools(ui: &Ui, services: &Services, label: &PackLabel, begin: &Callback<Task>) -> Html {
    let with_pack = |task: fn(Rc<Pack>, PackLabel) -> Task| {
        let store = services.store.clone();
        let label = label.clone();
        let begin = begin.clone();
        Callback::from(move |()| {
            let store = store.clone();
            let label = label.clone();
            let begin = begin.clone();
            yew::platform::spawn_local(async move {
                let pack = library::pack(&store, &label.id).await;
                begin.emit(pack.map_or_else(|reason| Task::Tell(Err(reason)), |pack| task(Rc::new(pack), label)));
            });
        })
    };
    let tool = |key, symbol, tapped| button(ui.with(key, &[&label.name])).only_icon(symbol).class("quiet").on(tapped);
    html! {
        <div class="tools">
            { tool(text::PEOPLE_EDIT, "pencil", with_pack(Task::Edit)) }
            { tool(text::PACKS_EXPORT, "download", with_pack(|pack, _| Task::Export(pack))) }
            { tool(text::LIBRARY_DELETE_NAMED, "trash-2", emit(begin, Task::Delete(label.clone()))) }
        </div>
    }
}

/// Tells a Wikipedia pack and a backup by their first bytes. The importer works out any other file.
async fn sort_file(file: File, services: &Services, begin: &Callback<Task>) -> Result<Task, Refusal> {
    let opening = file.opening(OPENING_BYTES).await.ok_or(text::LIBRARY_UNREADABLE_FILE)?;
    if opening.starts_with(&GZIP_START) {
        return Ok(Task::Hand(file));
    }
    if String::from_utf8_lossy(&opening).contains("\"parlour_backup\"") {
        begin.emit(Task::Tell(Ok(text::BACKUP_WORKING.into())));
        let merged = backup::merge(&services.store, &file).await;
        services.request.emit(Request::ReadProfile);
        return Ok(Task::Tell(merged));
    }
    require(file.size() <= MAX_FILE_BYTES, text::PACKS_TOO_LARGE)?;
    let bytes = file.bytes().await.ok_or(text::LIBRARY_UNREADABLE_FILE)?;
    Ok(Task::Import(Some(Upload { name: file.stem(), bytes: bytes.into() })))
}
