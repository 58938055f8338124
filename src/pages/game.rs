//! A game outside a room: its instructions, and the page that starts it.

use parlour_cards::REGISTRY;
use parlour_core::engine::{Company, GameCard, GameId, Origin, Refusal, Setting, Settings};
use parlour_core::library::GameLink;
use parlour_kit::prelude::*;
use parlour_kit::{Hub, Ui, button, card, emit, icon, notice, setter, use_loaded, use_ui};

use super::links::{SeedPanel, link_banner};
use super::players::Players;
use super::rulesets::Rulesets;
use super::saved_games::SavedGames;
use super::waiting_link::{lack_notice, use_lack};
use super::{Change, GameSettings, bar_to_home};
use crate::games::use_game;
use crate::services::{Request, Services, use_services};
use crate::session::Opening;
use crate::{saved, text};

/// Those of a second form are under the value of the setting that names it.
pub fn instructions(ui: &Ui, game: &GameCard, is_second_form: bool) -> Html {
    let second = game.second.filter(|_| is_second_form);
    let owner = second.map_or_else(|| game.id.to_string(), |second| format!("{}.{}", game.id, second.when.value()));
    let steps = (1..).map_while(|number| ui.optional(&format!("{owner}.how.{number}")));
    html! { <ol class="steps">{ for steps.map(|step| html! { <li>{ step }</li> }) }</ol> }
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub game: GameId,
    /// Its settings are used in place of the device's own, and are not remembered.
    #[prop_or_default]
    pub link: Option<GameLink>,
}

#[component]
pub fn GamePage(props: &Props) -> Html {
    let ui = use_ui();
    let services = use_services();
    let store = services.store.clone();
    let rooms = use_loaded(services.revision, move || async move { saved::rooms(&store).await });
    let linked_settings = use_state(|| props.link.as_ref().map(|link| link.settings.clone()));
    let origin = use_state(|| props.link.as_ref().and_then(|link| link.origin.clone()));
    let loaded = use_game(Some(props.game));
    let settings = (*linked_settings).clone().unwrap_or_else(|| services.profile.game_settings(props.game));
    let given = props.link.as_ref().zip(REGISTRY.find(props.game)).map(|(link, game)| link.write(game));
    let lack = use_lack(props.game, &settings, given.as_deref());
    let Some(game) = REGISTRY.find(props.game) else { return Html::default() };
    let loaded = match loaded {
        Ok(loaded) => loaded,
        Err(loading) => {
            let bar = bar_to_home(&ui, &services, ui.game_title(game.id));
            return html! { <main class="page" tabindex="-1">{ bar }{ loading.view() }</main> };
        }
    };
    let link = GameLink::new(game.id, settings.clone(), (*origin).clone());

    let change = tuner(&services, game, link.clone(), linked_settings, setter(&origin));

    let friends = services.profile.friends();
    if let Some(hub) = loaded.screens.hub {
        let unfinished = rooms.iter().flatten().filter(|room| room.local).filter_map(|room| room.unfinished.clone());
        let unseeded = GameLink { origin: None, ..link };
        let banner = props.link.as_ref().map(|given| link_banner(&ui, &services, game, given, &unseeded));
        return hub(Hub {
            link: props.link.clone(),
            link_banner: banner.unwrap_or_default(),
            tune: change.reform(Change::All),
            friends: friends.len(),
            unfinished: unfinished.filter(|saved| saved.link.game == game.id).collect(),
            saved_games: html! { <SavedGames game={Some(props.game)} /> },
            players: html! { <Players most={game.max_players} /> },
            rulesets: html! { <Rulesets game={game.id} values={settings.clone()} change={Some(change)} /> },
            settings,
        });
    }
    let pack_problem = lack.flatten().or_else(|| game.check_packs(&settings).err());
    let company = Company { people: 1 + friends.len(), passed: !friends.is_empty() };
    let settled = game.settled(&settings, company, origin.is_some());
    let problem = pack_problem.clone().or_else(|| game.check_start(&settled, company.people).err());
    let doors = Doors {
        in_room: pack_problem.is_none().then(|| Opening::Host { link: Some(link.clone()), standings: Vec::new() }),
        on_one_device: problem.is_none().then(|| Opening::Local { link: link.clone(), friends }),
        minutes: (loaded.rules.in_form(&settled).minutes)(&settled, company),
    };
    let obstacle = problem.map(|problem| match pack_problem {
        Some(_) => lack_notice(&ui, &services, &problem),
        None => start_obstacle(&ui, game, &problem, &change),
    });
    let banner = props.link.as_ref().map(|given| link_banner(&ui, &services, game, given, &link));
    let tuning = html! {
        <>
            <GameSettings game={props.game} values={settings} change={Some(change)} />
            <SeedPanel {link} on_origin={setter(&origin)} />
        </>
    };
    html! {
        <main class="page" tabindex="-1">
            { bar_to_home(&ui, &services, ui.game_title(game.id)) }
            { banner }
            { doors.view(&ui, &services, game.id) }
            { obstacle }
            <SavedGames game={Some(props.game)} />
            { columns(&ui, game, &settled, tuning) }
        </main>
    }
}

/// Changes the link's settings if there are any, and otherwise the device's own.
fn tuner(
    services: &Services,
    game: &'static GameCard,
    before: GameLink,
    linked_settings: UseStateHandle<Option<Settings>>,
    set_origin: Callback<Option<Origin>>,
) -> Callback<Change> {
    let request = services.request.clone();
    Callback::from(move |change: Change| {
        let settings = change.apply(before.settings.clone()).clamped(game.settings);
        // It is no longer the game that the score was made on, and unless only the company differs, not its deal.
        let is_same_deal = game.for_any_company(&settings) == game.for_any_company(&before.settings);
        set_origin.emit(before.origin.clone().map(|Origin { code, edition, dealt, .. }| Origin {
            dealt: if is_same_deal { dealt } else { Vec::new() },
            ..Origin::new(code, edition)
        }));
        match *linked_settings {
            Some(_) => linked_settings.set(Some(settings)),
            None => request.emit(Request::TuneGame(game.id, settings)),
        }
    })
}

/// The two ways to start. One with no opening is shut.
struct Doors {
    in_room: Option<Opening>,
    on_one_device: Option<Opening>,
    minutes: u32,
}

impl Doors {
    fn view(self, ui: &Ui, services: &Services, game: GameId) -> Html {
        let door = |class: &'static str, symbol, way: &str, note: String, opening: Option<Opening>| {
            let onclick = opening.map(|opening| services.on(Request::Open(opening)).reform(drop));
            html! {
                <button class={classes!("door", class)} disabled={onclick.is_none()} {onclick}>
                    { icon(symbol) }
                    <strong>{ ui.of(text::GAME, way) }</strong>
                    <small>{ note }</small>
                </button>
            }
        };
        let length = ui.with(text::GAME_LENGTH, &[&self.minutes.to_string()]);
        let one_device = format!("{} {length}", ui.of_game(game, "one-device"));
        html! {
            <div class="doors">
                { door("primary", "tablet-smartphone", "linked", ui.of_game(game, "linked"), self.in_room) }
                { door("plain", "tablet", "one-device", one_device, self.on_one_device) }
            </div>
        }
    }
}

fn start_obstacle(ui: &Ui, game: &GameCard, problem: &Refusal, change: &Callback<Change>) -> Html {
    let add_bots = game.most_bots().map(|most| {
        let fill = emit(change, Change::One(Setting::BOTS_KEY, most.to_string()));
        button(ui.t(text::GAME_ADD_BOTS)).icon("bot").primary().on(fill)
    });
    notice("plain", "info", ui.say(problem), add_bots.unwrap_or_default())
}

fn columns(ui: &Ui, game: &GameCard, settings: &Settings, tuning: Html) -> Html {
    html! {
        <div class="columns">
            <div class="stack">
                { card(ui.t(text::PLAYERS_TITLE), html! { <Players most={game.most_players(settings)} /> }) }
                { card(ui.t(text::GAME_HOW), instructions(ui, game, game.second_form(settings).is_some())) }
            </div>
            { card(ui.t(text::SETTINGS_TITLE), tuning) }
        </div>
    }
}
