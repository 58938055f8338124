//! Whatever a game in play does not need, in parts that are fetched when they are wanted.

use parlour_core::engine::{GameEntry, GameId, Refusal, Registry, Seed};
use parlour_core::room::{Estate, Host, StoredRoom};
use parlour_kit::prelude::*;
use parlour_kit::{Lazy, part};

use crate::pages::{
    About, Backup, Card, EveningPage, GamePage, HistoryPage, Home, InstallHelp, OpenLink, PacksPage, PartyHelp,
    SettingsPage, daily_page, link_page,
};
use crate::room::{self, Aside};

part!(static HOME: fn(&()) -> Html = home => |()| html! { <Home /> });
part!(pub static ROOM_READER: RoomReader = saved => RoomReader {
    read: StoredRoom::read,
    resume: Host::resume,
    take_over: Host::take_over,
});
part!(static PARTY: fn(&PartyPage) -> Html = party => PartyPage::draw);
part!(static LIBRARY: fn(&LibraryPage) -> Html = library => LibraryPage::draw);

type Resume = fn(Registry, &str, StoredRoom, &[String], Option<&'static GameEntry>, Seed) -> Result<Host, Refusal>;
type TakeOver = fn(Registry, &str, StoredRoom, &Estate, Option<&'static GameEntry>, Seed) -> Result<Host, Refusal>;

/// A first visit has no room to read.
#[derive(Clone, Copy)]
pub struct RoomReader {
    pub read: fn(&str) -> Result<StoredRoom, Refusal>,
    pub resume: Resume,
    pub take_over: TakeOver,
}

pub fn home() -> Html {
    html! { <Lazy<()> part={&HOME} show={()} /> }
}

/// What leads up to a game, and what follows it.
#[derive(PartialEq)]
pub enum PartyPage {
    Game(GameId),
    Evening,
    Link(String),
    Daily(String),
    Room(Box<Aside>),
    InstallHelp,
    Checklist,
    OpenLink,
}

#[derive(PartialEq)]
pub enum LibraryPage {
    History(Option<String>),
    Packs,
    Settings,
    About,
    Backup,
    Card(String),
}

impl PartyPage {
    pub fn view(self) -> Html {
        html! { <Lazy<Self> part={&PARTY} show={self} /> }
    }

    fn draw(&self) -> Html {
        match self {
            Self::Game(game) => html! { <GamePage key={game.to_string()} game={*game} /> },
            Self::Evening => html! { <EveningPage /> },
            Self::Link(address) => link_page(address),
            Self::Daily(address) => daily_page(address),
            Self::Room(aside) => room::draw_aside(aside),
            Self::InstallHelp => html! { <InstallHelp /> },
            Self::Checklist => html! { <PartyHelp /> },
            Self::OpenLink => html! { <OpenLink /> },
        }
    }
}

impl LibraryPage {
    pub fn view(self) -> Html {
        html! { <Lazy<Self> part={&LIBRARY} show={self} /> }
    }

    fn draw(&self) -> Html {
        match self {
            Self::History(open) => html! { <HistoryPage open={open.clone()} /> },
            Self::Packs => html! { <PacksPage /> },
            Self::Settings => html! { <SettingsPage /> },
            Self::Backup => html! { <Backup /> },
            Self::About => html! { <About /> },
            Self::Card(code) => html! { <Card code={code.clone()} /> },
        }
    }
}

/// Fetches Home and then the pages behind it, so that its buttons answer at once.
pub async fn load_all() {
    HOME.load().await;
    futures::future::join(PARTY.load(), LIBRARY.load()).await;
}
