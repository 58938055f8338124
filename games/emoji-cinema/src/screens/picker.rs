//! The palette: its groups, a search, and the emoji that this device used last.

use std::collections::BTreeSet;
use std::sync::OnceLock;

use parlour_browser::assets;
use parlour_core::engine::Language;
use parlour_core::records::{Write, keys, read_record, record};
use parlour_kit::prelude::*;
use parlour_kit::{Field, Ui, both, button, emit, setter, use_desk, use_loaded, use_ui, warning};

use super::grid::Grid;
use crate::rules::palette::{Emoji, file, read_palette, search_among};
use crate::text;

type Palette = &'static [Emoji<'static>];

const RECENT: &str = "recent";
const RECENTS_KEPT: usize = 24;
const MAX_FOUND: usize = 120;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub on_pick: Callback<String>,
    /// The guessers are looking at this screen, so no search word may show on it.
    pub is_watched: bool,
    /// That of the films.
    pub language: Language,
}

#[component]
pub fn Picker(props: &Props) -> Html {
    let ui = use_ui();
    let group = use_state(|| None::<&'static str>);
    let typed = use_state(String::new);
    let languages = [Language::from_code(ui.locale()).unwrap_or_default(), props.language, Language::English];
    let palettes = use_loaded(languages, move || load_palettes(languages));
    let recents = use_recents();
    let palettes = match &*palettes {
        Some(Some(palettes)) => palettes,
        Some(None) => return warning(ui.t(text::REFUSAL_NO_ASSET)),
        None => return Html::default(),
    };
    let (_, palette) = palettes[0];
    let chosen = group.or(palette.first().map(|emoji| emoji.group)).unwrap_or_default();
    let emoji = shown_emoji(palettes, typed.trim(), chosen, &recents.symbols);
    let open_tab = typed.is_empty().then_some(chosen);
    let clear_search = emit(&setter(&typed), String::new());
    let open = both(setter(&group).reform(Some), clear_search.reform(drop));
    let is_watched = props.is_watched;
    let pass_on = props.on_pick.clone();
    let on_pick = Callback::from(move |symbol: &'static str| {
        if is_watched {
            clear_search.emit(());
        }
        // The recent ones stay where they are while they are being tapped.
        if open_tab != Some(RECENT) {
            recents.remember.emit(symbol);
        }
        pass_on.emit(symbol.to_owned());
    });
    html! {
        <div class="picker">
            { search_field(&ui, &typed, is_watched) }
            { tabs(&ui, palette, open_tab, &open) }
            <Grid {emoji} {on_pick} />
        </div>
    }
}

/// A search looks in each in turn. They are parsed once and kept for the life of the page, as their files are.
async fn load_palettes(languages: [Language; 3]) -> Option<Vec<(Language, Palette)>> {
    static PARSED: [OnceLock<Vec<Emoji<'static>>>; Language::ALL.len()] = [const { OnceLock::new() }; _];
    let mut palettes = Vec::new();
    for language in languages {
        let bytes = assets::load(&file(language)).await?;
        let palette: Palette = PARSED[language as usize].get_or_init(|| read_palette(bytes.to_vec().leak()).collect());
        palettes.extend(palettes.iter().all(|(held, _)| *held != language).then_some((language, palette)));
    }
    Some(palettes)
}

struct Recents {
    /// Latest first, with spaces between.
    symbols: String,
    remember: Callback<&'static str>,
}

#[hook]
fn use_recents() -> Recents {
    let store = use_desk().store;
    let key = || format!("{}recent-emoji", keys::PREFERENCES);
    let reader = store.clone();
    let stored = use_loaded((), move || async move {
        let key = key();
        let known = reader.read_what_is_known(&key).await;
        known.get(&key).and_then(|text| read_record::<String>(text).ok()).unwrap_or_default()
    });
    let symbols = (*stored).clone().unwrap_or_default();
    let before = symbols.clone();
    let remember = Callback::from(move |symbol: &'static str| {
        let others = before.split(' ').filter(|other| *other != symbol).take(RECENTS_KEPT - 1);
        let latest = others.fold(symbol.to_owned(), |all, other| all + " " + other);
        store.write(vec![Write::Put { key: key(), value: record(&latest) }]);
        stored.set(Some(latest));
    });
    Recents { symbols, remember }
}

fn shown_emoji(palettes: &[(Language, Palette)], typed: &str, group: &str, recents: &str) -> Vec<Emoji<'static>> {
    let all = || palettes[0].1.iter().copied();
    match (typed, group) {
        ("", RECENT) => recents.split(' ').filter_map(|symbol| all().find(|emoji| emoji.symbol == symbol)).collect(),
        ("", _) => all().filter(|emoji| emoji.group == group).collect(),
        _ => {
            let search =
                |(language, palette): &(Language, Palette)| search_among(palette.iter().copied(), typed, *language);
            let mut seen = BTreeSet::new();
            palettes.iter().flat_map(search).filter(|emoji| seen.insert(emoji.symbol)).take(MAX_FOUND).collect()
        }
    }
}

fn search_field(ui: &Ui, typed: &UseStateHandle<String>, concealed: bool) -> Html {
    html! {
        <div class="row fields">
            <Field
                label={ui.t(text::SEARCH)}
                value={(**typed).clone()}
                on_input={setter(typed)}
                max_chars=30
                verbatim=true
                {concealed}
                enter="search"
            />
        </div>
    }
}

fn tabs(ui: &Ui, palette: Palette, open_tab: Option<&str>, open: &Callback<&'static str>) -> Html {
    let tab = |(name, symbol): (&'static str, &str)| {
        let tab = button(ui.of(text::GROUP, name)).class("only-icon").pressed(open_tab == Some(name));
        html! { <span style={format!("--symbol:'{symbol}'")}>{ tab.on(emit(open, name)) }</span> }
    };
    let groups = palette.chunk_by(|one, next| one.group == next.group).map(|group| (group[0].group, group[0].symbol));
    html! { <div class="strip aside">{ for [(RECENT, "🕘")].into_iter().chain(groups).map(tab) }</div> }
}
