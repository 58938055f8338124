//! Saving, reusing and sharing a game's settings under a name.

use parlour_cards::REGISTRY;
use parlour_core::engine::{GameCard, GameId, Key, Settings};
use parlour_core::library::{GameLink, MAX_RULESET_NAME_CHARS, Ruleset};
use parlour_core::records::keys;
use parlour_kit::prelude::*;
use parlour_kit::{
    Confirm, Dialog, Field, Ui, button, emit, form, link_to, setter, setting_row, share_link, use_loaded, use_ui,
};

use super::Change;
use crate::services::{Request, Services, use_services};
use crate::{library, text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: GameId,
    pub values: Settings,
    /// With none, the settings on show can still be saved.
    pub change: Option<Callback<Change>>,
}

#[derive(Clone, PartialEq)]
enum Prompt {
    Share(Ruleset),
    Delete(Ruleset),
}

#[component]
pub fn Rulesets(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    let name = use_state(String::new);
    let prompt = use_state(|| None);
    let store = services.store.clone();
    let prefix = keys::rulesets(props.game);
    let saved = use_loaded((services.revision, prefix.clone()), move || async move {
        let mut saved: Vec<Ruleset> = library::all(&store, &prefix).await;
        saved.sort_unstable_by(|a, b| a.name.cmp(&b.name));
        saved
    });
    let Some(card) = REGISTRY.find(props.game) else { return Html::default() };
    let saved = (*saved).clone().unwrap_or_default();
    let ask = setter(&prompt);
    let choice = |label: String, settings: &Settings| {
        let apply = props.change.as_ref().map(|change| emit(change, Change::All(settings.clone())));
        button(label)
            .pressed(settings.clamped(card.settings) == props.values)
            .disabled(apply.is_none())
            .on(apply.unwrap_or_default())
    };
    let row = |ruleset: &Ruleset| row(&ui, ruleset, choice(ruleset.name.clone(), &ruleset.settings), &ask);
    let field = name.clone();
    let values = props.values.clone();
    let known = saved.clone();
    let request = services.request.clone();
    let words = ui.clone();
    let save = Callback::from(move |()| match Ruleset::new(card.id, &field, values.clone()) {
        Ok(ruleset) => {
            let replaced = known.iter().filter(|old| old.name == ruleset.name).map(Ruleset::delete);
            request.emit(Request::Keep(replaced.chain([ruleset.put()]).collect(), text::RULESETS_SAVED));
            field.set(String::new());
        }
        Err(reason) => words.toast.emit(words.say(&reason)),
    });
    let standard = Settings::default().set(Key::LANGUAGE, props.values.language());
    html! {
        <>
            { setting_row(ui.t(text::RULESETS_TITLE), None, choice(ui.t(text::RULESETS_STANDARD), &standard)) }
            { for saved.iter().map(row) }
            { form(save, name_fields(&ui, &name)) }
            { prompt.as_ref().map(|prompt| dialog(&ui, &services, card, prompt, emit(&ask, None))) }
        </>
    }
}

fn row(ui: &Ui, ruleset: &Ruleset, choice: Html, ask: &Callback<Option<Prompt>>) -> Html {
    let tool = |key, symbol, prompt| {
        button(ui.with(key, &[&ruleset.name])).only_icon(symbol).class("quiet").on(emit(ask, Some(prompt)))
    };
    html! {
        <div class="row fields ruleset">
            { choice }
            { tool(text::RULESETS_SHARE, "share-2", Prompt::Share(ruleset.clone())) }
            { tool(text::LIBRARY_DELETE_NAMED, "trash-2", Prompt::Delete(ruleset.clone())) }
        </div>
    }
}

fn name_fields(ui: &Ui, name: &UseStateHandle<String>) -> Html {
    html! {
        <>
            <Field
                label={ui.t(text::RULESETS_NAME)}
                value={(**name).clone()}
                max_chars={MAX_RULESET_NAME_CHARS}
                on_input={setter(name)}
            />
            { button(ui.t(text::RULESETS_KEEP)).only_icon("save").submit() }
        </>
    }
}

fn dialog(ui: &Ui, services: &Services, card: &GameCard, prompt: &Prompt, on_close: Callback<()>) -> Html {
    match prompt {
        Prompt::Share(Ruleset { name, settings, .. }) => {
            let link = GameLink { ruleset: Some(name.clone()), ..GameLink::new(card.id, settings.clone(), None) };
            html! {
                <Dialog title={name.clone()} {on_close}>
                    { share_link(ui, link_to(&link.write(card)), ui.with(text::RULESETS_NAMED, &[name])) }
                </Dialog>
            }
        }
        Prompt::Delete(ruleset) => {
            let on_confirm = services.on(Request::Keep(vec![ruleset.delete()], text::LIBRARY_DELETED));
            html! { <Confirm text={text::LIBRARY_DELETE} about={ruleset.name.clone()} {on_confirm} {on_close} /> }
        }
    }
}
