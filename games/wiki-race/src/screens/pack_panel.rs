//! The device's pack of real Wikipedia: getting it, its credit, and deleting it.

use parlour_browser::files::{File, Handed};
use parlour_browser::net;
use parlour_browser::store::Store;
use parlour_browser::unzip::Unzipping;
use parlour_core::engine::{Refusal, require};
use parlour_kit::prelude::*;
use parlour_kit::{Confirm, Ui, button, emit, file_button, setter, use_desk, use_loaded, use_ui, warning};

use super::library;
use crate::rules::pack::{Label, MAX_BYTES};
use crate::text;

/// Whoever deploys the site may put a pack here.
const OFFERED: &str = "wikipedia.wikipack";

#[derive(Clone)]
enum Task {
    Import(File),
    Download,
    Delete,
}

#[derive(Clone, PartialEq)]
enum Status {
    Idle(Option<Refusal>),
    Working { percent: usize },
}

#[component]
pub fn PackPanel() -> Html {
    let ui = use_ui();
    let store = use_desk().store;
    let status = use_state(|| Status::Idle(None));
    let asking = use_state(|| false);
    let reading = store.clone();
    let is_idle = matches!(*status, Status::Idle(_));
    let installed = use_loaded(is_idle, move || async move { library::installed(&reading).await.ok() });
    let offered_bytes = use_loaded((), || net::size_of(OFFERED)).flatten();
    let run = runner(store, setter(&status));
    let label = installed.iter().flatten().next().map(|installed| &installed.label);
    let ask = setter(&asking);
    // A pack that would replace another waits here for a yes.
    let arrived = use_state(|| None::<File>);
    let handed = use_context::<Handed>();
    let arrive = setter(&arrived);
    let is_first = matches!(*installed, Some(None));
    use_arrival(handed.clone(), (*arrived).clone().filter(|_| is_first), &arrive, &run);
    let replacing = label.zip((*arrived).clone()).map(|(label, file)| {
        let on_confirm = emit(&run, Task::Import(file));
        let on_close = emit(&arrive, None);
        html! { <Confirm text={text::PACKS_REPLACE_WIKI} about={label.name.clone()} {on_confirm} {on_close} /> }
    });
    let deleting = label.filter(|_| *asking).map(|label| {
        let on_confirm = emit(&run, Task::Delete);
        let on_close = emit(&ask, false);
        html! { <Confirm text={text::LIBRARY_DELETE} about={label.name.clone()} {on_confirm} {on_close} /> }
    });
    let download = offered_bytes.filter(|_| label.is_none()).map(|bytes| {
        let text = ui.with(text::PACK_DOWNLOAD, &[&bytes.div_ceil(1_000_000).to_string()]);
        button(text).icon("cloud-download").primary().on(emit(&run, Task::Download))
    });
    let delete = label.map(|label| {
        button(ui.with(text::LIBRARY_DELETE_NAMED, &[&label.name])).only_icon("trash-2").on(emit(&ask, true))
    });
    let controls = match &*status {
        Status::Working { percent } => {
            html! { <progress max="100" value={percent.to_string()} aria-label={ui.t(text::PACK_IMPORTING)} /> }
        }
        Status::Idle(problem) => html! {
            <>
                { problem.as_ref().map(|problem| warning(ui.say(problem))) }
                <div class="row">
                    { download }
                    { handed.is_none().then(|| file_button(ui.t(text::PACK_IMPORT), arrive.reform(Some))) }
                    { delete }
                </div>
            </>
        },
    };
    html! {
        <section class="stack article-pack">
            <h2>{ ui.t(text::PACK_TITLE) }</h2>
            { label.map_or_else(|| html! { <small>{ ui.t(text::PACK_HELP) }</small> }, |label| about(&ui, label)) }
            { controls }
            { replacing }
            { deleting }
        </section>
    }
}

/// Takes a file that the packs page hands over. A `first_pack` replaces nothing, so it needs no yes.
#[hook]
fn use_arrival(
    handed: Option<Handed>,
    first_pack: Option<File>,
    arrive: &Callback<Option<File>>,
    run: &Callback<Task>,
) {
    use_effect_with(handed.and_then(|Handed(file)| file), {
        let arrive = arrive.clone();
        move |file| arrive.emit(file.clone())
    });
    let run = run.clone();
    let arrive = arrive.clone();
    use_effect_with(first_pack, move |file| {
        if let Some(file) = file.clone() {
            arrive.emit(None);
            run.emit(Task::Import(file));
        }
    });
}

fn runner(store: Store, report: Callback<Status>) -> Callback<Task> {
    Callback::from(move |task: Task| {
        let store = store.clone();
        let report = report.clone();
        report.emit(Status::Working { percent: 0 });
        yew::platform::spawn_local(async move {
            let outcome = perform(task, &store, &|percent| report.emit(Status::Working { percent })).await;
            report.emit(Status::Idle(outcome.err()));
        });
    })
}

async fn perform(task: Task, store: &Store, progress: &dyn Fn(usize)) -> Result<(), Refusal> {
    require(matches!(task, Task::Delete) || Unzipping::is_supported(), text::PACK_TOO_OLD)?;
    let stream = match task {
        Task::Delete => return library::delete(store).await,
        Task::Download => Unzipping::download(OFFERED).await.ok_or(text::PACK_NO_DOWNLOAD)?,
        Task::Import(file) => {
            require(file.size() <= MAX_BYTES, text::PACK_TOO_LARGE)?;
            file.unzip().ok_or(text::LIBRARY_UNREADABLE_FILE)?
        }
    };
    library::import(store, stream, progress).await
}

fn about(ui: &Ui, label: &Label) -> Html {
    html! {
        <div role="status">
            <strong>
                <bdi>{ label.name.clone() }</bdi>
            </strong>
            <small>{ ui.with(text::PACK_SIZE, &[&label.articles.to_string(), &label.links.to_string()]) }</small>
            <small>{ label.credit.clone() }</small>
            <details class="fold">
                <summary>{ label.licence.clone() }</summary>
                <pre>{ label.licence_text.clone() }</pre>
            </details>
        </div>
    }
}
