//! Choosing the packs that a game deals from.

use parlour_browser::assets;
use parlour_browser::store::Store;
use parlour_cards::REGISTRY;
use parlour_core::engine::{GameCard, GameId, MAX_PACKS_MIXED, PackChoice, PackLabel, Setting, Settings};
use parlour_core::packs::{Order, Shelf, count_usable};
use parlour_kit::prelude::*;
use parlour_kit::{button, emit, setting_row, use_loaded, use_ui};

use crate::library::{self, use_packs};
use crate::pages::Change;
use crate::services::use_services;
use crate::{games, text};

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: GameId,
    pub values: Settings,
    /// With none, the choice is only shown.
    pub change: Option<Callback<Change>>,
}

#[component]
pub fn PackPicker(props: &Props) -> Html {
    let ui = use_ui();
    let held = use_packs().unwrap_or_default();
    let card = REGISTRY.find(props.game);
    let choice = PackChoice::of(&props.values);
    let choose = props
        .change
        .as_ref()
        .map(|change| change.reform(|choice: PackChoice| Change::One(Setting::PACKS.key, choice.to_text())));
    use_usable_count(card, &props.values, choose.clone());

    let toggle = |label: String, is_on: bool, next: Option<PackChoice>| {
        let tapped = choose.as_ref().zip(next).map(|(choose, next)| emit(choose, PackChoice { usable: None, ..next }));
        button(label).pressed(is_on).disabled(tapped.is_none()).on(tapped.unwrap_or_default())
    };
    let is_chosen = |pack: &PackLabel| choice.own.iter().any(|chosen| chosen.id == pack.id);
    let stands_for_chosen = |pack: &PackLabel| choice.own.iter().any(|chosen| chosen.find_in(&held) == Some(pack));
    let suits = |pack: &PackLabel| card.is_some_and(|card| card.content.iter().any(|kind| kind.id == pack.kind));
    let offered = held.iter().filter(|pack| choose.is_some() && suits(pack) && !stands_for_chosen(pack));
    let mut packs: Vec<&PackLabel> = choice.own.iter().chain(offered).collect();
    packs.sort_unstable_by(|one, other| one.name.cmp(&other.name));
    let own = packs.iter().map(|pack| {
        let mut next = choice.clone();
        next.own.retain(|chosen| chosen.id != pack.id);
        next.own.extend((!is_chosen(pack)).then(|| (*pack).clone()));
        let fits = next.own.len() <= MAX_PACKS_MIXED;
        toggle(format!("{} · {}", pack.name, pack.count), is_chosen(pack), fits.then_some(next))
    });
    let edited = choice.own.iter().enumerate().filter_map(|(place, chosen)| {
        let now = chosen.find_in(&held).filter(|now| now.fingerprint() != chosen.fingerprint())?;
        let mut next = PackChoice { usable: None, ..choice.clone() };
        next.own[place] = now.clone();
        Some(button(ui.with(text::PACKS_USE_MINE, &[&now.name])).icon("refresh-cw").on(emit(choose.as_ref()?, next)))
    });
    let flipped = (!choice.own.is_empty()).then(|| PackChoice { built_in: !choice.built_in, ..choice.clone() });
    let control = html! {
        <div class="segments picks" role="group" aria-label={ui.t(text::PACKS_TITLE)}>
            { toggle(ui.t(text::PACKS_BUILT_IN), choice.built_in, flipped) }
            { for own }
            { for edited }
        </div>
    };
    let help =
        choose.as_ref().map(|_| ui.t(if packs.is_empty() { text::PACKS_NONE_HELP } else { text::PACKS_MIX_HELP }));
    setting_row(ui.t(text::PACKS_TITLE), help, control)
}

/// Notes in the setting when the chosen packs hold fewer usable entries than their labels say, and too few.
#[hook]
fn use_usable_count(card: Option<&'static GameCard>, values: &Settings, choose: Option<Callback<PackChoice>>) {
    let services = use_services();
    let counted = use_loaded((values.clone(), services.revision, choose.is_some()), {
        let values = values.clone();
        let card = card.filter(|_| choose.is_some());
        move || async move { Some((shortfall(&services.store, card?, &values).await?, values)) }
    });
    let choice = PackChoice::of(values);
    let current = (*counted).clone().flatten().filter(|(_, counted_for)| counted_for == values);
    let correction = current.map(|(usable, _)| usable).filter(|usable| *usable != choice.usable);
    use_effect_with(correction, move |correction| {
        if let Some((choose, usable)) = choose.zip(correction.clone()) {
            choose.emit(PackChoice { usable, ..choice });
        }
    });
}

/// The first kind of which too few entries can be dealt, and how many can. The outer `None` is not knowing.
async fn shortfall(store: &Store, card: &GameCard, values: &Settings) -> Option<Option<(String, usize)>> {
    for (kind, order) in
        card.content.iter().zip(Order::for_game(card, values)).filter(|(_, order)| !order.packs.built_in)
    {
        let packs = library::chosen_packs(store, &order.packs.own).await;
        (packs.len() == order.packs.own.len()).then_some(())?;
        let mut shelf = Shelf::default();
        for name in card.assets {
            shelf.stock_asset(name, assets::load(name).await?);
        }
        let can_deal = games::load(card.id).await?.rules.can_deal;
        let needed = kind.needed.under(values);
        let usable = count_usable(&packs, needed, |entry| can_deal(entry, &shelf));
        let listed: usize = order.packs.own.iter().map(|pack| pack.count).sum();
        if usable < needed.min(listed) {
            return Some(Some((kind.id.to_owned(), usable)));
        }
    }
    Some(None)
}
