//! Making or changing a pack. Typing, pasting and choosing a file all go through the one importer.

use std::rc::Rc;

use parlour_core::engine::{ContentKind, Language, MAX_PACK_NAME_CHARS, Refusal, Settings, require};
use parlour_core::games::REGISTRY;
use parlour_core::packs::import::{self, MAX_FILE_BYTES};
use parlour_core::packs::{Pack, to_csv};

use super::preview::preview;
use crate::app::services::{Request, use_services};
use crate::browser::files::File;
use crate::prelude::*;
use crate::ui::{
    Confirm, Field, button, emit, file_button, notice, page_bar, segments, setter, setting_row, text_area, use_ui,
    warning,
};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub pack: Option<Pack>,
    pub on_close: Callback<()>,
}

#[derive(Clone, PartialEq)]
struct Draft {
    kind: &'static ContentKind,
    name: String,
    typed: Rc<String>,
    /// A chosen file's name and bytes, read in place of the typed text.
    file: Option<(String, Rc<Vec<u8>>)>,
    answers: Settings,
}

impl Draft {
    fn of(pack: Option<&Pack>) -> Option<Self> {
        let kind = pack.and_then(|pack| REGISTRY.kind(&pack.kind)).or_else(|| REGISTRY.kinds().next())?;
        Some(Self {
            kind,
            name: pack.map(|pack| pack.name.clone()).unwrap_or_default(),
            typed: Rc::new(pack.map(|pack| pack.to_csv(kind).replace('\r', "")).unwrap_or_default()),
            file: None,
            answers: Settings::default().with("language", pack.map_or("", |pack| pack.language.code())),
        })
    }
}

#[component]
pub fn Editor(props: &Props) -> Html {
    let (ui, services) = (use_ui(), use_services());
    let first = use_memo((), |()| Draft::of(props.pack.as_ref()));
    let (state, file_problem, leaving) =
        (use_state(|| (*first).clone()), use_state(|| None::<Refusal>), use_state(|| false));
    let source = state.as_ref().map(|draft| Draft { name: String::new(), ..draft.clone() });
    let read = use_memo(source, |draft| {
        let draft = draft.as_ref()?;
        Some(import::read(
            draft.kind,
            draft.file.as_ref().map_or(draft.typed.as_bytes(), |(_, bytes)| bytes),
            &draft.answers,
        ))
    });
    let Some((draft, read)) = state.as_ref().zip(read.as_ref().as_ref()) else { return Html::default() };
    let (edit, kind) = (setter(&state).reform(Some), draft.kind);
    let understood = read.as_ref().ok();
    let language = match draft.answers.text("language") {
        "" => understood.and_then(|preview| preview.language).unwrap_or_default(),
        _ => draft.answers.language(),
    };
    let name = [
        Some(&draft.name),
        understood.and_then(|preview| preview.name.as_ref()),
        draft.file.as_ref().map(|(name, _)| name),
    ]
    .into_iter()
    .flatten()
    .find(|name| !name.trim().is_empty())
    .cloned()
    .unwrap_or_else(|| ui.t("packs.untitled"));

    let (base, changed, report) = (draft.clone(), edit.clone(), setter(&file_problem));
    let on_file = Callback::from(move |file: File| {
        let (base, changed, report) = (base.clone(), changed.clone(), report.clone());
        yew::platform::spawn_local(async move {
            let loaded = load(&file, base).await;
            report.emit(loaded.clone().map(|draft| changed.emit(draft)).err());
        });
    });
    let (words, request, old, close, parsed, title) =
        (ui.clone(), services.request.clone(), props.pack.clone(), props.on_close.clone(), read.clone(), name.clone());
    let save = Callback::from(move |()| {
        match parsed.clone().and_then(|preview| Pack::new(kind, language, &title, preview.entries)) {
            Ok(pack) => request.emit(Request::ReplacePack {
                old: old.as_ref().map(|pack| pack.label().id),
                new: Some(pack),
                then: close.clone(),
            }),
            Err(reason) => words.toast.emit(words.say(&reason)),
        }
    });

    let kinds = REGISTRY
        .kinds()
        .map(|each| (ui.of("kind", each.id), each == kind, emit(&edit, Draft { kind: each, ..draft.clone() })));
    let base = draft.clone();
    let answer = edit.reform(move |(key, value): (&str, String)| Draft {
        answers: base.answers.clone().with(key, &value),
        ..base.clone()
    });
    let languages = kind.languages.iter().map(|each: &Language| {
        (
            ui.of("app.setting.language", each.code()),
            *each == language,
            emit(&answer, ("language", each.code().to_owned())),
        )
    });
    let (named, typed) = (draft.clone(), draft.clone());
    let entries = match &draft.file {
        Some((name, _)) => {
            let (base, as_text) = (
                draft.clone(),
                understood.map(|preview| to_csv(kind, &preview.entries).replace('\r', "")).unwrap_or_default(),
            );
            let answers = Settings::default().with("language", language.code());
            let name_kept = if base.name.is_empty() { name.clone() } else { base.name.clone() };
            let take = emit(&edit, Draft { file: None, typed: Rc::new(as_text), answers, name: name_kept, ..base });
            notice("plain", "file-text", name.clone(), button(ui.t("packs.edit-text")).icon("pencil").on(take))
        }
        None => text_area(
            ui.t("packs.type"),
            (*draft.typed).clone(),
            &edit.reform(move |text| Draft { typed: Rc::new(text), ..typed.clone() }),
        ),
    };
    let back = if *state == *first { props.on_close.clone() } else { emit(&setter(&leaving), true) };
    html! {
        <main class="page narrow" tabindex="-1">
            { page_bar(button(ui.t("common.back")).only_icon("arrow-left").on(back), ui.t(if props.pack.is_some() { "packs.edit" } else { "packs.new" }), Html::default()) }
            <div class="card">
                <div class="row fields">
                    <Field label={ui.t("packs.name")} value={draft.name.clone()} max_chars={MAX_PACK_NAME_CHARS} on_input={edit.reform(move |name| Draft { name, ..named.clone() })} />
                </div>
                { setting_row(ui.t("packs.kind"), None, segments(ui.t("packs.kind"), kinds.collect())) }
                { setting_row(ui.t("packs.language"), None, segments(ui.t("packs.language"), languages.collect())) }
                <small>{ ui.t(&format!("kind.{}.help", kind.id)) }</small>
                { entries }
                <div class="row">{ file_button(ui.t("packs.choose-file"), on_file) }</div>
                { file_problem.as_ref().map(|problem| warning(ui.say(problem))) }
            </div>
            { match read { Ok(understood) => preview(&ui, kind, understood, &answer), Err(reason) => warning(ui.say(reason)) } }
            <div class="actions">{ button(ui.t("packs.save")).icon("check").primary().disabled(understood.is_none_or(|preview| preview.entries.is_empty())).on(save) }</div>
            if *leaving { <Confirm text="packs.discard" on_confirm={props.on_close.clone()} on_close={emit(&setter(&leaving), false)} /> }
        </main>
    }
}

async fn load(file: &File, draft: Draft) -> Result<Draft, Refusal> {
    require(file.size() <= MAX_FILE_BYTES, "packs.too-large")?;
    let bytes = file.bytes().await.ok_or("library.unreadable-file")?;
    // One of our own files says what kind it is.
    let own = str::from_utf8(&bytes).ok().and_then(Pack::from_file).and_then(Result::ok);
    let kind = own.and_then(|pack| REGISTRY.kind(&pack.kind)).unwrap_or(draft.kind);
    import::read(kind, &bytes, &Settings::default())?;
    Ok(Draft { kind, file: Some((file.stem(), Rc::new(bytes))), answers: Settings::default(), ..draft })
}
