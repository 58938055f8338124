//! The home screen's games, with those first that play best in this company.

use parlour_cards::REGISTRY;
use parlour_core::engine::{Company, GameCard, PackChoice, Settings, fill};
use parlour_core::library::{GameLink, Route};
use parlour_kit::prelude::*;
use parlour_kit::{Ui, button, icon, use_ui};

use super::company::company;
use crate::profile::{DEVICES, Devices};
use crate::services::{Request, Services, use_services};
use crate::session::Opening;
use crate::text;

/// How well a game plays in a company, best first.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fit {
    AllAtOnce,
    InTurns,
    /// It needs computer players, or other settings.
    NotAsItIs,
}

struct Offer {
    game: &'static GameCard,
    fit: Fit,
    /// With none, the game's page opens.
    opening: Option<Opening>,
}

#[component]
pub fn GameList() -> Html {
    let ui = use_ui();
    let services = use_services();
    let mut offers: Vec<Offer> = REGISTRY.0.iter().filter_map(|game| offer(&services, game)).collect();
    offers.sort_by_key(|offer| offer.fit);
    let tile = |Offer { game, fit, opening }: Offer| {
        let page = services.go(Route::Play(game.id));
        let settings =
            button(ui.with(text::LOBBY_SETTINGS_OF, &[&ui.game_name(game.id)])).only_icon("sliders-horizontal");
        let note =
            (fit == Fit::InTurns).then(|| format!("{} {}", ui.of_game(game.id, "tagline"), ui.t(text::HOME_IN_TURNS)));
        let start = opening.map(|opening| services.on(Request::Open(opening)));
        html! {
            <div key={game.id.to_string()} class="offer">
                { game_tile(&ui, game, note, start.clone().unwrap_or_else(|| page.clone())) }
                { start.map(|_| settings.class("quiet").on(page)) }
            </div>
        }
    };
    html! {
        <section class="stack" aria-label={ui.t(text::HOME_GAMES)}>
            { company(&ui, &services) }
            <div class="tiles">{ for offers.into_iter().map(tile) }</div>
        </section>
    }
}

/// `None` if it does not suit the company.
fn offer(services: &Services, game: &'static GameCard) -> Option<Offer> {
    let profile = &services.profile;
    let Some(people) = profile.people() else { return Some(Offer { game, fit: Fit::AllAtOnce, opening: None }) };
    let devices = match profile.preferences.get(DEVICES) {
        Devices::One => 1,
        Devices::Two => people.min(2),
        Devices::Each => people,
    };
    let settings = game.suggested(&profile.game_settings(game.id), people, devices == 1);
    let settled = game.settled(&settings, Company { people, passed: devices == 1 && people > 1 }, false);
    let fit = fit(game, &settled, people, devices);
    // The game's page checks that own packs are still there.
    let starts_at_once = fit != Fit::NotAsItIs && PackChoice::of(&settings).own.is_empty();
    let link = GameLink::new(game.id, settings, None);
    let opening = match devices {
        1 => Opening::Local { link, friends: profile.friends().into_iter().take(people - 1).collect() },
        _ => Opening::Host { link: Some(link), standings: Vec::new() },
    };
    game.suits(&settled, people, devices).then(|| Offer { game, fit, opening: starts_at_once.then_some(opening) })
}

fn fit(game: &GameCard, settings: &Settings, people: usize, devices: usize) -> Fit {
    let is_shared_by_all = game.second_form(settings).is_some() || game.is_informal(settings, people);
    match game.check_start(settings, people) {
        Err(_) => Fit::NotAsItIs,
        Ok(()) if devices >= people || is_shared_by_all => Fit::AllAtOnce,
        Ok(()) => Fit::InTurns,
    }
}

/// `note` replaces the tagline, for a reason or a count of votes.
pub fn game_tile(ui: &Ui, game: &GameCard, note: Option<String>, chosen: Callback<()>) -> Html {
    html! {
        <button class="tile" data-testid="game-tile" data-game={game.id.to_string()} onclick={chosen.reform(drop)}>
            <span class="art" aria-hidden="true">{ art(ui, game) }</span>
            <span class="about">
                <strong>{ ui.of_game(game.id, "name") }</strong>
                <span>{ note.unwrap_or_else(|| ui.of_game(game.id, "tagline")) }</span>
                <small>
                    { icon("users") }
                    { format!("{}–{}", game.min_people, game.max_players) }
                    { icon("timer") }
                    { ui.with(text::COMMON_MINUTES, &[&game.usual_minutes.to_string()]) }
                </small>
            </span>
        </button>
    }
}

/// Both the markup and its words are the game's own, never anybody's input.
pub fn art(ui: &Ui, game: &GameCard) -> Html {
    let words = ui.optional(&format!("{}.art", game.id)).unwrap_or_default();
    let markup: String = game.art.lines().map(str::trim).collect();
    Html::from_html_unchecked(fill(&markup, &words.split(' ').collect::<Vec<_>>()).into())
}
