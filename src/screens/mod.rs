//! Each game's screens, and the registry that lists them.

mod category_crash;
mod desk;
mod emoji_cinema;
mod fact_or_friction;
mod minimalist_masterpiece;
mod okey_101;
mod play;
mod rack_five;
mod rhyme_time;
mod rounds;
mod undercover;
mod undercover_editor;
mod wiki_race;

use futures::future::LocalBoxFuture;
use parlour_core::engine::{Refusal, Seat, Settings};
use parlour_core::packs::Fetched;
use parlour_core::room::Finished;
use yew::Html;

pub use self::desk::{Desk, Errand, Hub, Unfinished, use_desk, use_history};
pub use self::play::{Hold, Play, PlayProps};
use crate::browser::store::Store;
use crate::ui::Ui;

/// `None` when a scanned code is not this game's.
type CardReader = fn(&str) -> Option<Result<Html, Refusal>>;

type Fetcher = fn(Store, String) -> LocalBoxFuture<'static, Fetched>;
type Supplies = fn(Option<&Settings>) -> Option<Html>;
type RunWriter = fn(&Finished, Seat) -> Option<Vec<u8>>;

pub struct Screen {
    id: &'static str,
    /// The picture on its tile.
    pub art: fn(&Ui) -> Html,
    pub play: fn(Play) -> Html,
    /// The game's own part of the results.
    pub detail: fn(&Ui, &Finished) -> Html,
    read_card: Option<CardReader>,
    /// A seat's whole run, for a challenge link to carry.
    pub run: Option<RunWriter>,
    pub hub: Option<fn(Hub) -> Html>,
    /// Gets one of the game's documents for the host.
    pub fetch: Option<Fetcher>,
    /// A panel for what the game keeps on the device: under its settings, or with `None` among the packs.
    pub supplies: Option<Supplies>,
    /// People reach for Back out of habit in it, so that does not leave even a game played alone.
    pub ignores_back: bool,
}

impl Screen {
    const fn new(
        id: &'static str,
        art: fn(&Ui) -> Html,
        play: fn(Play) -> Html,
        detail: fn(&Ui, &Finished) -> Html,
    ) -> Self {
        Self {
            id,
            art,
            play,
            detail,
            read_card: None,
            run: None,
            hub: None,
            fetch: None,
            supplies: None,
            ignores_back: false,
        }
    }
}

const SCREENS: &[Screen] = &[
    undercover::SCREEN,
    rack_five::SCREEN,
    rhyme_time::SCREEN,
    category_crash::SCREEN,
    fact_or_friction::SCREEN,
    undercover_editor::SCREEN,
    minimalist_masterpiece::SCREEN,
    emoji_cinema::SCREEN,
    wiki_race::SCREEN,
    okey_101::SCREEN,
];

pub fn find(game: &str) -> Option<&'static Screen> {
    SCREENS.iter().find(|screen| screen.id == game)
}

pub fn all_supplies() -> impl Iterator<Item = Html> {
    SCREENS.iter().filter_map(|screen| screen.supplies?(None))
}

/// What some game shows for a scanned code, if it is one of theirs.
pub fn read_card(text: &str) -> Option<Result<Html, Refusal>> {
    SCREENS.iter().find_map(|screen| screen.read_card?(text))
}

#[cfg(test)]
mod tests {
    #[test]
    fn every_game_has_its_screens() {
        assert!(parlour_core::games::REGISTRY.0.iter().all(|game| super::find(game.info.id).is_some()));
    }
}
