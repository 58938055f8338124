//! A pack as a list, to search, add to, change and delete from. Entries that are not touched stay exactly as they are.

use std::cell::OnceCell;
use std::rc::Rc;

use parlour_browser::importer::Importer;
use parlour_cards::REGISTRY;
use parlour_core::engine::text::{lower, normalise};
use parlour_core::engine::{ContentKind, Entry, Language, PackLabel, Refusal, require};
use parlour_core::packs::preview::Role;
use parlour_core::packs::{MAX_ENTRIES, Pack, check_entry, repeat_key, tidy_entry};
use parlour_kit::prelude::*;
use parlour_kit::{Confirm, Dialog, Field, Paged, Ui, button, card, emit, fold, setter, use_ui, use_unsaved};

use super::clash::Labelled;
use super::entry_form::EntryForm;
use super::{draft_page, entry_text, name_field};
use crate::services::{Services, use_services};
use crate::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub pack: Rc<Pack>,
    pub label: PackLabel,
    pub held: Vec<PackLabel>,
    pub importer: Importer,
    pub on_close: Callback<()>,
}

/// Shared, so that a change copies no other entry.
type Entries = Rc<Vec<Rc<Listed>>>;

struct Listed {
    entry: Entry,
    /// What a search looks in, made when first needed.
    folded: OnceCell<String>,
}

impl Listed {
    fn new(entry: Entry) -> Rc<Self> {
        Rc::new(Self { entry, folded: Default::default() })
    }

    fn holds(&self, wanted: &str) -> bool {
        let fold = || searchable(&[self.entry.cells().join(" "), self.entry.group.clone()].join(" "));
        wanted.is_empty() || self.folded.get_or_init(fold).contains(wanted)
    }
}

fn searchable(text: &str) -> String {
    if text.is_ascii() { text.trim().to_ascii_lowercase() } else { normalise(text, Language::English) }
}

#[derive(Clone, Copy, PartialEq)]
enum Step {
    Listing,
    Changing(usize),
    Leaving,
    Saving,
}

#[component]
pub fn PackEditor(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    let first: Entries = use_memo((), |()| props.pack.entries.iter().cloned().map(Listed::new).collect());
    let entries = use_state(|| first.clone());
    let name = use_state(|| props.pack.name.clone());
    let search = use_state(String::new);
    let step = use_state(|| Step::Listing);
    let go = setter(&step);
    let is_touched = !Rc::ptr_eq(&first, &entries) || *name != props.pack.name;
    use_unsaved(is_touched, emit(&go, Step::Leaving));
    let Some(kind) = REGISTRY.kind(&props.pack.kind) else { return Html::default() };

    let put = |place: Option<usize>| {
        let entries = entries.clone();
        let language = props.pack.language;
        let go = go.clone();
        Callback::from(move |entry: Entry| {
            entries.set(with_entry(&entries, place, entry, kind, language)?);
            go.emit(Step::Listing);
            Ok(())
        })
    };
    let delete = Callback::from({
        let entries = entries.clone();
        move |gone: Rc<Listed>| {
            entries.set(Rc::new(entries.iter().filter(|kept| !Rc::ptr_eq(kept, &gone)).cloned().collect()))
        }
    });
    let save = saver(&ui, &services, props, &entries, &name, &go);

    let on_close = emit(&go, Step::Listing);
    let dialog = match *step {
        Step::Changing(place) => html! {
            <Dialog title={ui.t(text::PACKS_CHANGE_ENTRY)} {on_close}>
                <EntryForm
                    {kind}
                    entry={entries.get(place).map(|listed| listed.entry.clone())}
                    on_submit={put(Some(place))}
                />
            </Dialog>
        },
        Step::Leaving => {
            html! { <Confirm text={text::PACKS_DISCARD} on_confirm={props.on_close.clone()} {on_close} /> }
        }
        Step::Listing | Step::Saving => Html::default(),
    };
    let adding = html! { <EntryForm {kind} entry={None::<Entry>} on_submit={put(None)} /> };
    let list = html! {
        <>{ search_field(&ui, &search) }{ list(&ui, kind, &entries, &search, go.reform(Step::Changing), delete) }</>
    };
    let back = if is_touched { emit(&go, Step::Leaving) } else { props.on_close.clone() };
    let save = if is_touched { save } else { props.on_close.clone() };
    let can_save = *step != Step::Saving && !entries.is_empty() && !Pack::tidy_name(&name).is_empty();
    let adding = match kind.columns.len() {
        1 => card(ui.t(text::PACKS_ADD_ENTRY), adding),
        _ => fold(false, ui.t(text::PACKS_ADD_ENTRY).into(), adding),
    };
    let body = html! {
        <>
            <div class="card">
                { name_field(&ui, (*name).clone(), setter(&name)) }
                <small>{ ui.by_key(&format!("kind.{}", kind.id)) }</small>
            </div>
            { adding }
            { card(ui.count(text::PACKS_UNDERSTOOD, entries.len()), list) }
            { dialog }
        </>
    };
    draft_page(&ui, text::PACKS_EDIT, back, can_save.then_some(save), body)
}

fn saver(
    ui: &Ui,
    services: &Services,
    props: &Props,
    entries: &Entries,
    name: &str,
    go: &Callback<Step>,
) -> Callback<()> {
    let ui = ui.clone();
    let request = services.request.clone();
    let old = props.label.clone();
    let others: Vec<PackLabel> = props.held.iter().filter(|pack| pack.id != old.id).cloned().collect();
    let on_close = props.on_close.clone();
    let go_back = go.clone();
    let conclude = Callback::from(move |labelled: Result<Labelled, Refusal>| {
        go_back.emit(Step::Listing);
        match labelled.map(|new| new.with_identity(old.identity())) {
            Ok(new) if others.iter().all(|other| other.id != new.label.id) => {
                request.emit(new.request(Some(&old), &on_close))
            }
            Ok(new) => request.emit(new.apart_from(&others).request(Some(&old), &on_close)),
            Err(reason) => ui.toast.emit(ui.say(&reason)),
        }
    });
    let importer = props.importer.clone();
    let before = props.pack.clone();
    let entries = entries.clone();
    let name = Pack::tidy_name(name);
    let go = go.clone();
    Callback::from(move |()| {
        let pack = Pack {
            kind: before.kind.clone(),
            language: before.language,
            name: name.clone(),
            entries: entries.iter().map(|listed| listed.entry.clone()).collect(),
            identity: before.identity.clone(),
        };
        let importer = importer.clone();
        let conclude = conclude.clone();
        go.emit(Step::Saving);
        yew::platform::spawn_local(async move {
            conclude.emit(importer.label(&pack).await.map(|label| Labelled { pack: Rc::new(pack), label }));
        });
    })
}

fn search_field(ui: &Ui, search: &UseStateHandle<String>) -> Html {
    html! {
        <div class="row fields">
            <Field
                label={ui.t(text::PACKS_SEARCH)}
                value={(**search).clone()}
                on_input={setter(search)}
                enter="search"
                verbatim=true
            />
        </div>
    }
}

fn list(
    ui: &Ui,
    kind: &ContentKind,
    entries: &Entries,
    search: &str,
    change: Callback<usize>,
    delete: Callback<Rc<Listed>>,
) -> Html {
    let wanted = searchable(search);
    let found: Vec<usize> = (0..entries.len()).filter(|place| entries[*place].holds(&wanted)).collect();
    let count = found.len();
    if count == 0 {
        let reason = if entries.is_empty() { text::PACKS_EMPTY } else { text::PACKS_NO_MATCH };
        return html! { <p class="empty">{ ui.t(reason) }</p> };
    }
    let is_question = Role::of_cells(kind.id).contains(&Role::Right);
    let ui = ui.clone();
    let entries = entries.clone();
    let row = Callback::from(move |shown: usize| {
        let place = found[shown];
        let listed = &entries[place];
        let tool = |key, symbol| button(ui.with(key, &[&listed.entry.text])).only_icon(symbol).class("quiet");
        html! {
            <li>
                { entry_text(&listed.entry, is_question) }
                { tool(text::PACKS_CHANGE, "pencil").on(emit(&change, place)) }
                { tool(text::LIBRARY_DELETE_NAMED, "trash-2").on(emit(&delete, listed.clone())) }
            </li>
        }
    });
    html! { <Paged class="lines editable" {count} {row} /> }
}

/// The list with the entry at `place` changed, or with a new one first, where it can be seen.
fn with_entry(
    entries: &Entries,
    place: Option<usize>,
    typed: Entry,
    kind: &ContentKind,
    language: Language,
) -> Result<Entries, Refusal> {
    if place.is_some_and(|place| entries[place].entry == typed) {
        return Ok(entries.clone());
    }
    let mut entry = tidy_entry(kind, &typed);
    if kind.is_word {
        entry.text = lower(&entry.text, language);
    }
    check_entry(kind, &entry)?;
    let key = repeat_key(&entry, language);
    // Comparing lengths first spares making a key for every entry of a large pack.
    let is_repeat =
        |other: &Entry| other.text.chars().count() == entry.text.chars().count() && repeat_key(other, language) == key;
    let mut others = entries.iter().enumerate().filter(|(other, _)| Some(*other) != place);
    require(!others.any(|(_, other)| is_repeat(&other.entry)), text::PACKS_REPEAT)?;
    let mut changed = (**entries).clone();
    match place {
        Some(place) => changed[place] = Listed::new(entry),
        None => changed.insert(0, Listed::new(entry)),
    }
    require(changed.len() <= MAX_ENTRIES, text::PACKS_TOO_MANY)?;
    Ok(Rc::new(changed))
}
