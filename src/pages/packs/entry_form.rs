//! A field for each cell of one entry.

use std::rc::Rc;

use parlour_core::engine::{ContentKind, Entry, Level, Refusal};
use parlour_core::packs::preview::Role;
use parlour_kit::prelude::*;
use parlour_kit::{Field, Ui, button, segments, setter, use_editor, use_ui, warning};

use crate::text;

/// Puts what was typed in its place in an entry.
type Amend = Rc<dyn Fn(&mut Entry, String)>;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub kind: &'static ContentKind,
    /// With none, the form adds entries, and empties itself after each.
    pub entry: Option<Entry>,
    pub on_submit: Callback<Entry, Result<(), Refusal>>,
}

#[component]
pub fn EntryForm(props: &Props) -> Html {
    let ui = use_ui();
    let kind = props.kind;
    let (changed, edit) = use_editor::<Option<Entry>>();
    let problem = use_state(|| None::<Refusal>);
    let first = props.entry.clone().unwrap_or_default();
    let entry = (*changed).clone().unwrap_or_else(|| first.clone());
    let change = |apply: Amend| {
        let edit = edit.clone();
        let first = first.clone();
        Callback::from(move |text: String| {
            let first = first.clone();
            let apply = apply.clone();
            edit.edit(move |entry| apply(entry.get_or_insert(first), text));
        })
    };
    let cells = entry.cells();
    let field = |place: usize| {
        let value = cells.get(place).cloned().unwrap_or_default();
        let on_input = change(Rc::new(move |entry, text| set_cell(entry, place, text)));
        labelled(cell_name(&ui, kind, place), value, on_input, kind)
    };
    let level = |level: Option<Level>| {
        let pick = change(Rc::new(move |entry, _| entry.level = level)).reform(|()| String::new());
        (ui.of(text::PACKS_LEVEL, level.map_or("any", Level::name)), entry.level == level, pick)
    };
    let levels = [None].into_iter().chain(Level::ALL.map(Some)).map(level).collect();
    let is_brief = props.entry.is_none() && kind.columns.len() == 1;
    let on_group = change(Rc::new(|entry, text| entry.group = text));
    let details = html! {
        <>
            { labelled(ui.of(text::PACKS_ROLE, "group"), entry.group.clone(), on_group, kind) }
            { kind.has_levels.then(|| segments(ui.of(text::PACKS_ROLE, "level"), levels)) }
        </>
    };
    let onsubmit = Callback::from({
        let on_submit = props.on_submit.clone();
        let report = setter(&problem);
        let entry = entry.clone();
        let edit = edit.clone();
        move |event: SubmitEvent| {
            event.prevent_default();
            let outcome = on_submit.emit(entry.clone());
            if outcome.is_ok() {
                edit.edit(|entry| *entry = None);
            }
            report.emit(outcome.err());
        }
    });
    html! {
        <form class={classes!("entry-form", is_brief.then_some("brief"))} {onsubmit}>
            { for (0..kind.columns.len()).map(field) }
            { (!is_brief).then_some(details) }
            { submit_button(&ui, props.entry.is_some(), &entry) }
            { problem.as_ref().map(|reason| warning(ui.with(text::PACKS_UNFIT, &[&ui.say(reason)]))) }
        </form>
    }
}

fn submit_button(ui: &Ui, is_change: bool, entry: &Entry) -> Html {
    let submit = if is_change {
        button(ui.t(text::PACKS_KEEP_CHANGE)).primary()
    } else {
        button(ui.t(text::PACKS_ADD)).icon("plus")
    };
    submit.disabled(entry.text.trim().is_empty()).submit()
}

fn labelled(label: String, value: String, on_input: Callback<String>, kind: &ContentKind) -> Html {
    html! {
        <label>
            <small aria-hidden="true">{ label.clone() }</small>
            <Field {label} {value} {on_input} hint={String::new()} verbatim={kind.is_word} enter="done" />
        </label>
    }
}

fn cell_name(ui: &Ui, kind: &ContentKind, place: usize) -> String {
    match Role::of_cells(kind.id).get(place).unwrap_or(&Role::Entry) {
        Role::Option => ui.with(text::PACKS_WRONG_OPTION, &[&(place - 1).to_string()]),
        role => ui.of(text::PACKS_ROLE, role.name()),
    }
}

fn set_cell(entry: &mut Entry, place: usize, text: String) {
    let Some(field) = place.checked_sub(1) else { return entry.text = text };
    entry.fields.resize(entry.fields.len().max(place), String::new());
    entry.fields[field] = text;
    while entry.fields.pop_if(|last| last.is_empty()).is_some() {}
}
