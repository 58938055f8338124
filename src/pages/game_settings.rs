//! One game's settings: its form, its packs, its rulesets and its used list.

use parlour_cards::REGISTRY;
use parlour_core::engine::{ContentKind, GameId, PoolId, Settings};
use parlour_core::records::{Write, keys};
use parlour_core::room::Command;
use parlour_kit::prelude::*;
use parlour_kit::{Confirm, button, emit, setter, setting_row, settings_form, use_loaded, use_ui};

use super::packs::PackPicker;
use super::rulesets::Rulesets;
use super::supplies::Supplies;
use crate::services::use_services;
use crate::{library, text};

#[derive(Clone, PartialEq)]
pub enum Change {
    One(&'static str, String),
    All(Settings),
}

impl Change {
    pub fn apply(self, settings: Settings) -> Settings {
        match self {
            Self::One(key, value) => settings.with(key, &value),
            Self::All(settings) => settings,
        }
    }

    /// Sends a game's changes to the room.
    pub fn in_room(game: GameId, send: &Callback<Command>) -> Callback<Self> {
        send.reform(move |change| match change {
            Self::One(key, value) => Command::Tune { game, key: key.to_owned(), value },
            Self::All(settings) => Command::TuneAll { game, settings },
        })
    }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: GameId,
    pub values: Settings,
    /// With none, the values are only shown.
    pub change: Option<Callback<Change>>,
    /// The host deals, so only its packs and its used list matter.
    #[prop_or(true)]
    pub deals: bool,
}

#[component]
pub fn GameSettings(props: &Props) -> Html {
    let ui = use_ui();
    let Some(card) = REGISTRY.find(props.game) else { return Html::default() };
    let Props { game, values, change, deals } = props;
    let change_one = change.as_ref().map(|change| change.reform(|(key, value)| Change::One(key, value)));
    let own_change = change.clone().filter(|_| *deals);
    let pools = card
        .content
        .iter()
        .filter(|kind| *deals && kind.needed.under(values) > 0)
        .map(|kind| html! { <UsedEntries {kind} pool={kind.pool(values.language())} /> });
    html! {
        <>
            { settings_form(&ui, &card.id, card.settings, values, change_one.as_ref()) }
            if card.supplies.is_some() && *deals {
                <Supplies game={card.id} settings={values.clone()} />
            }
            if !card.content.is_empty() {
                <PackPicker game={card.id} values={values.clone()} change={own_change.clone()} />
            }
            <Rulesets game={*game} values={values.clone()} change={own_change} />
            { for pools }
        </>
    }
}

#[derive(Properties, PartialEq)]
struct PoolProps {
    kind: &'static ContentKind,
    pool: PoolId,
}

#[component]
fn UsedEntries(props: &PoolProps) -> Html {
    let ui = use_ui();
    let services = use_services();
    let store = services.store.clone();
    let prefix = keys::used(&props.pool);
    let asking = use_state(|| false);
    let used = use_loaded(props.pool.clone(), {
        let store = store.clone();
        let prefix = prefix.clone();
        move || async move { library::all::<Vec<u32>>(&store, &prefix).await.iter().map(Vec::len).sum::<usize>() }
    });
    let count = used.unwrap_or(0);
    let ask = setter(&asking);
    let reset = Callback::from(move |()| {
        store.write(vec![Write::Clear { prefix: prefix.clone() }]);
        used.set(Some(0));
    });
    let control = html! {
        <>
            { button(ui.t(text::POOL_RESET_CONFIRM)).icon("rotate-ccw").disabled(count == 0).on(emit(&ask, true)) }
            if *asking {
                <Confirm text={text::POOL_RESET} on_confirm={reset} on_close={emit(&ask, false)} />
            }
        </>
    };
    setting_row(
        ui.by_key(&format!("kind.{}", props.kind.id)),
        Some(ui.with(text::POOL_USED, &[&count.to_string()])),
        control,
    )
}
