//! The screens outside a room, and the panels that a room shares with them.

mod about;
mod card;
mod diagnostics;
mod game;
mod home;
mod party_help;
mod saved_games;
mod settings;

pub use about::About;
pub use card::Card;
pub use diagnostics::Diagnostics;
pub use game::{GamePage, game_tile, instructions};
pub use home::Home;
pub use party_help::PartyHelp;
pub use settings::{GameSettings, SettingsPage, SettingsTabs};
use yew::prelude::*;

use super::routes::Route;
use super::services::Services;
use crate::ui::{Ui, button, page_bar};

fn bar_to_home(ui: &Ui, services: &Services, title: String) -> Html {
    page_bar(button(ui.t("common.home")).only_icon("arrow-left").on(services.go(Route::Home)), title, Html::default())
}
