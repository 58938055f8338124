//! The search field, and the filters that the chosen game's recaps offer.

use std::collections::BTreeSet;
use std::iter;

use parlour_core::engine::{GameId, Text};
use parlour_core::library::{Facet, Search, Summary, Wanted};
use parlour_kit::prelude::*;
use parlour_kit::{Field, Ui, select};

use crate::text;

pub fn filters(ui: &Ui, all: &[Summary], search: &Search, on_search: &Callback<Search>) -> Html {
    let game = search.game.unwrap_or_default();
    let games: BTreeSet<GameId> = all.iter().map(|summary| summary.game).collect();
    let games = games.into_iter().map(|game| (game.to_string(), ui.game_name(game)));
    let games = any(ui, text::HISTORY_ALL_GAMES).chain(games).collect();
    let before = search.clone();
    let on_input = on_search.reform(move |text| Search { text, ..before.clone() });
    let typed = search.text.clone();
    let on_game = on_search.reform(move |id: String| Search {
        game: GameId::parse(&id).filter(|_| !id.is_empty()),
        text: typed.clone(),
        ..Search::default()
    });
    let facets =
        Search::facets(all, game).into_iter().filter_map(|(key, facet)| filter(ui, search, &key, facet, on_search));
    html! {
        <>
            <div class="row fields">
                <Field label={ui.t(text::HISTORY_SEARCH)} value={search.text.clone()} {on_input} />
            </div>
            <div class="filters">{ select(ui.t(text::HISTORY_GAME), games, &game, &on_game) }{ for facets }</div>
        </>
    }
}

/// The option that leaves a filter off.
fn any(ui: &Ui, label: Text) -> iter::Once<(String, String)> {
    iter::once((String::new(), ui.t(label)))
}

fn filter(ui: &Ui, search: &Search, key: &str, facet: Facet, on_search: &Callback<Search>) -> Option<Html> {
    let game = search.game.unwrap_or_default();
    // A value with no label is kept for the game's own use.
    let label = ui.optional(&format!("{game}.filter.{key}"))?;
    let wanted = search.wanted.get(key);
    let want = on_search.reform({
        let before = search.clone();
        let key = key.to_owned();
        move |wanted: Option<Wanted>| {
            let mut search = before.clone();
            search.wanted.remove(&key);
            search.wanted.extend(wanted.map(|wanted| (key.clone(), wanted)));
            search
        }
    });
    Some(match facet {
        Facet::Values(values) => {
            let options =
                values.into_iter().map(|value| (value.clone(), value_name(ui, game, key, &value).unwrap_or(value)));
            let chosen = if let Some(Wanted::Value(value)) = wanted { value } else { "" };
            let on_change = want.reform(|value: String| (!value.is_empty()).then_some(Wanted::Value(value)));
            select(label, any(ui, text::HISTORY_ANY).chain(options).collect(), chosen, &on_change)
        }
        Facet::Numbers(numbers) => {
            let options = numbers.iter().map(|number| (number.to_string(), number.to_string()));
            range(ui, &label, any(ui, text::HISTORY_ANY).chain(options).collect(), wanted, &want)
        }
    })
}

fn value_name(ui: &Ui, game: GameId, key: &str, value: &str) -> Option<String> {
    let candidates = [
        format!("{game}.filter.{key}.{value}"),
        format!("{game}.setting.{key}.{value}"),
        format!("{game}.setting.{value}"),
        format!("setting.{key}.{value}"),
        format!("value.{value}"),
        format!("level.{value}"),
    ];
    candidates.iter().find_map(|key| ui.optional(key))
}

fn range(
    ui: &Ui,
    label: &str,
    options: Vec<(String, String)>,
    wanted: Option<&Wanted>,
    want: &Callback<Option<Wanted>>,
) -> Html {
    let (least, most) = match wanted {
        Some(Wanted::Between(least, most)) => (*least, *most),
        _ => (i64::MIN, i64::MAX),
    };
    let on_least = want.reform(move |text: String| Some(Wanted::Between(text.parse().unwrap_or(i64::MIN), most)));
    let on_most = want.reform(move |text: String| Some(Wanted::Between(least, text.parse().unwrap_or(i64::MAX))));
    html! {
        <>
            { select(ui.with(text::HISTORY_AT_LEAST, &[label]), options.clone(), &least.to_string(), &on_least) }
            { select(ui.with(text::HISTORY_AT_MOST, &[label]), options, &most.to_string(), &on_most) }
        </>
    }
}
