//! The pages before a game: home, set-up, leaderboards, help, settings and the Lab.

mod boards;
mod help;
mod home;
mod invitation;
mod lab;
mod options;
mod settings;
mod setup;

use std::rc::Rc;

use parlour_browser::page;
use parlour_core::engine::{Game, Origin, Settings};
use parlour_core::library::{Daily, GameLink, Summary};
use parlour_kit::prelude::*;
use parlour_kit::{Desk, Errand, Hub, Ui, button, emit, setter, use_change, use_desk, use_history, use_screen, use_ui};

use super::ID;
use super::daily::use_dailies;
use crate::rules::RackFive;
use crate::text;

/// Rises only if the same moves would score differently.
const SCORING_VERSION: &str = "1";

#[derive(Clone, Copy, PartialEq)]
enum Page {
    Home,
    Setup(Mode),
    Boards,
    Help,
    Settings,
    Lab,
}

#[derive(Clone, Copy, PartialEq)]
enum Mode {
    Solo,
    Seed,
    Together,
}

/// All that a page is drawn from.
#[derive(Clone, PartialEq)]
struct Scene {
    ui: Ui,
    desk: Desk,
    hub: Rc<Hub>,
    history: Rc<Vec<Summary>>,
    dailies: Rc<Vec<Daily>>,
    go: Callback<Page>,
}

#[derive(Properties, PartialEq)]
pub struct SceneProps {
    scene: Scene,
}

impl Scene {
    fn open(&self, page: Page) -> Callback<()> {
        emit(&self.go, page)
    }

    fn set(&self, key: &str, value: &str) -> Callback<()> {
        emit(&self.hub.tune, self.hub.settings.clone().with(key, value))
    }
}

fn seeded(settings: Settings, code: String) -> GameLink {
    GameLink::new(ID, settings, Some(Origin::new(code, RackFive::CARD.edition)))
}

pub fn rules_version(ui: &Ui, is_custom: bool) -> String {
    let name = ui.t(if is_custom { text::FILTER_RULES_CUSTOM } else { text::FILTER_RULES_STANDARD });
    ui.with(text::RULES_VERSION, &[&name, SCORING_VERSION])
}

#[component]
pub fn Front(hub: &Hub) -> Html {
    let ui = use_ui();
    let desk = use_desk();
    let history = use_history(Some(ID));
    let shown = use_state(|| if hub.link.is_some() { Page::Setup(Mode::Solo) } else { Page::Home });
    use_change(*shown, |_, _| page::scroll_to_top());
    use_screen(*shown);
    let history = history.and_then(Result::ok).unwrap_or_default();
    let dailies = use_dailies(&history);
    let scene = Scene { ui, desk, hub: Rc::new(hub.clone()), history, dailies, go: setter(&shown) };
    let Scene { ui, desk, .. } = &scene;
    let home = button(ui.t(text::COMMON_HOME)).only_icon("arrow-left").on(desk.on(Errand::Visit(String::new())));
    if let Some(link) = hub.link.clone().filter(|link| link.origin.is_some()) {
        return html! {
            <main class="page r5 r5-hub" tabindex="-1">
                <nav>{ home }</nav>
                <invitation::Invitation scene={scene.clone()} {link} />
            </main>
        };
    }
    let tabs = [
        (Page::Home, text::NAME, "dices"),
        (Page::Boards, text::NAV_BOARDS, "trophy"),
        (Page::Help, text::GAME_HOW, "circle-question-mark"),
        (Page::Settings, text::SETTINGS_TITLE, "settings"),
    ];
    let tabs =
        tabs.map(|(page, key, symbol)| button(ui.t(key)).icon(symbol).pressed(*shown == page).on(scene.open(page)));
    let body = match *shown {
        Page::Home => home::home(&scene),
        Page::Setup(mode) => html! { <setup::Setup scene={scene.clone()} {mode} /> },
        Page::Boards => html! { <boards::Boards scene={scene.clone()} /> },
        Page::Help => help::help(&scene),
        Page::Settings => settings::settings(&scene),
        Page::Lab => lab::lab(&scene),
    };
    html! {
        <main class="page r5 r5-hub" tabindex="-1">
            <nav>{ home }{ for tabs }</nav>
            { hub.link_banner.clone() }
            { body }
        </main>
    }
}
