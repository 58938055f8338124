//! The screens outside a room, and the panels that a room shares with them.

mod about;
mod backup;
mod card;
mod challenge;
mod company;
mod daily;
mod daily_door;
mod diagnostics;
mod evening;
mod game;
mod game_list;
mod game_settings;
mod history;
mod home;
mod link_page;
mod links;
mod packs;
mod party_help;
mod planner;
mod players;
mod rulesets;
mod saved_games;
mod settings;
mod storage_advice;
mod supplies;
mod waiting_link;

pub use about::About;
pub use backup::Backup;
pub use card::Card;
pub use diagnostics::Diagnostics;
pub use evening::EveningPage;
pub use game::{GamePage, instructions};
pub use game_list::{art, game_tile};
pub use game_settings::{Change, GameSettings};
pub use history::HistoryPage;
pub use home::Home;
pub use link_page::{daily_page, link_page};
pub use links::{OpenLink, SeedPanel, share_deal};
pub use packs::{PacksPage, pack_row};
use parlour_core::library::Route;
use parlour_kit::prelude::*;
use parlour_kit::{Ui, button, page_bar};
pub use party_help::{InstallHelp, PartyHelp};
pub use planner::Planner;
pub use settings::{SettingsPage, SettingsTabs};

use crate::services::Services;
use crate::text;

fn bar_to_home(ui: &Ui, services: &Services, title: impl Into<Html>) -> Html {
    page_bar(
        button(ui.t(text::COMMON_HOME)).only_icon("arrow-left").on(services.go(Route::Home)),
        title,
        Html::default(),
    )
}
