//! What a game's screens may ask of the app, beyond their match.

use std::cmp::Reverse;
use std::rc::Rc;

use parlour_browser::page;
use parlour_browser::store::Store;
use parlour_core::engine::{GameId, Refusal, Settings};
use parlour_core::library::{GameLink, Summary};
use parlour_core::records::{Write, keys, read_record, record};

use crate::prelude::*;
use crate::{emit, text, use_loaded};

#[derive(Clone, PartialEq)]
pub enum Errand {
    /// Starts a game for the device's owner alone.
    Play(GameLink),
    /// The same, in place of the page that asked, so that Back does not ask again.
    PlayInPlace(GameLink),
    /// Starts it for everybody who shares the device.
    Pass(GameLink),
    Host(GameLink),
    Resume(String),
    /// Goes to the route with this query.
    Visit(String),
    Prefer(&'static str, String),
}

#[derive(Clone, PartialEq)]
pub struct Desk {
    pub store: Store,
    /// Rises whenever the library has changed.
    pub revision: u32,
    /// False in a room, which an errand elsewhere would break up.
    pub may_leave: bool,
    pub errand: Callback<Errand>,
}

/// A game's own front page, in place of the usual one. The app lends it the panels that all games share.
#[derive(Clone, PartialEq, Properties)]
pub struct Hub {
    /// The link that the page was opened with.
    pub link: Option<GameLink>,
    pub link_banner: Html,
    pub settings: Settings,
    pub tune: Callback<Settings>,
    pub friends: usize,
    /// Games on this device alone, latest first.
    pub unfinished: Vec<Unfinished>,
    pub saved_games: Html,
    pub players: Html,
    pub rulesets: Html,
}

#[derive(Clone, PartialEq)]
pub struct Unfinished {
    pub room: String,
    pub link: GameLink,
    pub progress: Option<(usize, usize)>,
}

impl Desk {
    pub fn on(&self, errand: Errand) -> Callback<()> {
        emit(&self.errand, errand)
    }

    /// Keeps a line about what was done on this device, for a playtest's export.
    pub fn jot(&self, game: GameId, line: &str) {
        let key = format!("{}{game}/{}-{:08x}", keys::NOTES, page::calendar_ms(), page::random_seed().to_u32());
        self.store.write(vec![Write::Put { key, value: record(&format!("{} {line}", page::calendar_ms())) }]);
    }
}

#[hook]
pub fn use_desk() -> Desk {
    use_context().expect("the app provides a desk to every screen")
}

/// The finished games of one kind, or with `None` of all, latest first. `None` until they are read.
#[hook]
pub fn use_history(game: Option<GameId>) -> Option<Result<Rc<Vec<Summary>>, Refusal>> {
    let desk = use_desk();
    let history = use_loaded(desk.revision, move || async move {
        let records = desk.store.read_at_length(keys::SUMMARIES).await.ok_or(text::SAVED_UNREADABLE)?;
        let all = records.values().filter_map(|text| read_record::<Summary>(text).ok());
        let mut games: Vec<Summary> = all.filter(|summary| game.is_none_or(|game| game == summary.game)).collect();
        games.sort_unstable_by_key(|game| Reverse(game.ended_ms));
        Ok(Rc::new(games))
    });
    (*history).clone()
}
