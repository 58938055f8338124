//! Making a pack from a file or from pasted text. The worker reads it again after each answer.

use std::rc::Rc;

use futures::future::abortable;
use gloo::timers::future::TimeoutFuture;
use parlour_browser::files::File;
use parlour_browser::importer::Importer;
use parlour_cards::REGISTRY;
use parlour_core::engine::{ContentKind, PackLabel, Settings};
use parlour_core::packs::Pack;
use parlour_core::packs::preview::Preview;
use parlour_kit::prelude::*;
use parlour_kit::{Confirm, Ui, emit, file_button, notice, select, setter, text_area, use_editor, use_ui, use_unsaved};

use super::clash::{self, Labelled};
use super::{draft_page, name_field, preview};
use crate::services::{Services, use_services};
use crate::text;

/// Typing is read once it pauses.
const PAUSE_MS: u32 = 200;

/// A chosen file.
#[derive(Clone)]
pub struct Upload {
    pub name: String,
    pub bytes: Rc<[u8]>,
}

impl PartialEq for Upload {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.bytes, &other.bytes)
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub upload: Option<Upload>,
    pub held: Vec<PackLabel>,
    pub importer: Importer,
    pub on_file: Callback<File>,
    pub on_close: Callback<()>,
}

#[derive(Clone, Default, PartialEq)]
struct Input {
    typed: Rc<String>,
    answers: Settings,
}

impl Input {
    fn answer(&mut self, key: &str, value: &str) {
        // Another kind, sheet or way of parting lines has other columns, to which earlier answers do not apply.
        let kept: &[&str] = match key {
            "kind" | "sheet" => &["encoding", "language", "kind", "sheet"],
            "layout" => &["encoding", "language", "kind", "sheet", "header", "title"],
            _ => return self.answers = self.answers.clone().with(key, value),
        };
        let fresh = kept.iter().fold(Settings::default(), |all, key| all.with(key, self.answers.text(key)));
        self.answers = fresh.with(key, value);
    }
}

#[derive(Clone, PartialEq)]
enum Step {
    Reading,
    Leaving,
    Saving,
    Asking(Labelled),
}

#[component]
pub fn Import(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    let (input, edit) = use_editor::<Input>();
    let typed_name = use_state(|| None::<String>);
    let step = use_state(|| Step::Reading);
    let (read, percent) = use_reading(&props.importer, props.upload.clone(), &input);
    let go = setter(&step);
    use_unsaved(!input.typed.is_empty(), emit(&go, Step::Leaving));

    let suggested = [Some(&read.name), props.upload.as_ref().map(|upload| &upload.name)];
    let suggested = suggested.into_iter().flatten().map(|name| Pack::tidy_name(name)).find(|name| !name.is_empty());
    let name = (*typed_name).clone().or(suggested).unwrap_or_default();
    let final_name =
        Some(Pack::tidy_name(&name)).filter(|name| !name.is_empty()).unwrap_or_else(|| ui.t(text::PACKS_UNTITLED));
    let save = saver(&ui, &services, props, &read, final_name, &go);

    let on_answer = Callback::from({
        let edit = edit.clone();
        move |(key, value): (String, String)| edit.edit(move |input| input.answer(&key, &value))
    });
    let on_typed = Callback::from(move |text: String| edit.edit(|input| input.typed = Rc::new(text)));
    let known_kind = REGISTRY.kind(input.answers.text("kind")).or_else(|| REGISTRY.kind(&read.kind));
    let Some(kind) = known_kind.or_else(|| REGISTRY.kinds().next()) else { return Html::default() };
    let kinds = REGISTRY.kinds().map(|kind| (kind.id.to_owned(), ui.by_key(&format!("kind.{}", kind.id)))).collect();
    let back = if input.typed.is_empty() { props.on_close.clone() } else { emit(&go, Step::Leaving) };
    let can_save = percent.is_none() && *step != Step::Saving && !read.entries.is_empty();
    let body = html! {
        <>
            <div class="card">
                { name_field(&ui, name, setter(&typed_name).reform(Some)) }
                { select(ui.t(text::PACKS_KIND), kinds, kind.id, &on_answer.reform(|id| ("kind".to_owned(), id))) }
                { source(&ui, props, kind, &input.typed, &on_typed) }
            </div>
            <progress
                class={classes!("pack-progress", percent.is_none().then_some("idle"))}
                max="100"
                value={percent.unwrap_or(0).to_string()}
                aria-label={ui.t(text::PACKS_READING)}
            />
            { preview::show(&ui, kind, &read, &on_answer) }
            { dialog(&ui, &services, props, &step, &go) }
        </>
    };
    draft_page(&ui, text::PACKS_NEW, back, can_save.then_some(save), body)
}

/// The file's name, or a box to type in.
fn source(ui: &Ui, props: &Props, kind: &ContentKind, typed: &str, on_typed: &Callback<String>) -> Html {
    match &props.upload {
        Some(upload) => notice("plain", "file-text", upload.name.clone(), Html::default()),
        None => html! {
            <>
                <small>{ ui.by_key(&format!("kind.{}.help", kind.id)) }</small>
                { text_area(ui.t(text::PACKS_TYPE), typed.to_owned(), on_typed) }
                if typed.is_empty() {
                    <div class="row">{ file_button(ui.t(text::PACKS_CHOOSE_FILE), props.on_file.clone()) }</div>
                }
            </>
        },
    }
}

fn dialog(ui: &Ui, services: &Services, props: &Props, step: &Step, go: &Callback<Step>) -> Html {
    match step {
        Step::Leaving => {
            let on_confirm = props.on_close.clone();
            html! { <Confirm text={text::PACKS_DISCARD} {on_confirm} on_close={emit(go, Step::Reading)} /> }
        }
        Step::Asking(new) => new.rival(&props.held).map_or_else(Html::default, |rival| {
            let on_answer = services.request.reform({
                let new = new.clone();
                let rival = rival.clone();
                let held = props.held.clone();
                let on_close = props.on_close.clone();
                move |replaces| match replaces {
                    true => new.clone().with_identity(rival.identity()).request(Some(&rival), &on_close),
                    false => new.clone().apart_from(&held).request(None, &on_close),
                }
            });
            clash::question(ui, &new.label, rival, &on_answer, emit(go, Step::Reading))
        }),
        Step::Reading | Step::Saving => Html::default(),
    }
}

fn saver(
    ui: &Ui,
    services: &Services,
    props: &Props,
    read: &Rc<Preview>,
    name: String,
    go: &Callback<Step>,
) -> Callback<()> {
    let ui = ui.clone();
    let read = read.clone();
    let importer = props.importer.clone();
    let held = props.held.clone();
    let request = services.request.clone();
    let on_close = props.on_close.clone();
    let go = go.clone();
    let conclude = Callback::from({
        let go = go.clone();
        move |labelled: Result<Labelled, _>| match labelled {
            Ok(new) if new.rival(&held).is_some() => go.emit(Step::Asking(new)),
            Ok(new) => {
                go.emit(Step::Reading);
                request.emit(new.request(None, &on_close));
            }
            Err(reason) => {
                go.emit(Step::Reading);
                ui.toast.emit(ui.say(&reason));
            }
        }
    });
    Callback::from(move |()| {
        let pack = pack_of(&read, &name);
        let importer = importer.clone();
        let conclude = conclude.clone();
        go.emit(Step::Saving);
        yew::platform::spawn_local(async move {
            conclude.emit(importer.label(&pack).await.map(|label| Labelled { pack: Rc::new(pack), label }));
        });
    })
}

/// The worker has tidied and checked every entry.
fn pack_of(read: &Preview, name: &str) -> Pack {
    Pack {
        kind: read.kind.clone(),
        language: read.language,
        name: name.to_owned(),
        entries: read.entries.clone(),
        identity: read.identity.clone(),
    }
}

/// The last preview, and while a newer one is being made, how far that is.
#[hook]
fn use_reading(importer: &Importer, upload: Option<Upload>, input: &Rc<Input>) -> (Rc<Preview>, Option<usize>) {
    let finished = use_state(|| (None::<Rc<Input>>, Rc::new(Preview::default())));
    let percent = use_state(|| 0);
    let importer = importer.clone();
    let finish = setter(&finished);
    let advance = setter(&percent);
    use_effect_with(input.clone(), move |input| {
        let input = input.clone();
        advance.emit(0);
        let (work, handle) = abortable(async move {
            let bytes = upload.as_ref().map_or(input.typed.as_bytes(), |upload| &upload.bytes);
            let mut read = Ok(Preview::default());
            if upload.is_some() || !input.typed.trim().is_empty() {
                TimeoutFuture::new(if upload.is_some() { 0 } else { PAUSE_MS }).await;
                read = importer.read(bytes, input.answers.clone(), Rc::new(move |percent| advance.emit(percent))).await;
            }
            let read = read.unwrap_or_else(|reason| Preview { problem: Some(reason), ..Preview::default() });
            finish.emit((Some(input), Rc::new(read)));
        });
        yew::platform::spawn_local(async move { work.await.unwrap_or_default() });
        move || handle.abort()
    });
    let (read_from, preview) = &*finished;
    (preview.clone(), (read_from.as_ref() != Some(input)).then_some(*percent))
}
