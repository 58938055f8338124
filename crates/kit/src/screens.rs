//! What a game gives the app once it has loaded.

use futures::future::LocalBoxFuture;
use parlour_browser::store::Store;
use parlour_core::engine::{GameEntry, GameId, Refusal, Seat, Settings};
use parlour_core::library::GameLink;
use parlour_core::packs::Fetched;
use parlour_core::room::Finished;

use crate::prelude::*;
use crate::show::{Shot, Showing};
use crate::{Hub, Part, Play, PlayProps, Ui};

pub struct GamePart {
    pub id: GameId,
    pub part: &'static Part<&'static LoadedGame>,
}

pub struct LoadedGame {
    pub rules: GameEntry,
    pub screens: Screens,
}

type Shoot = fn(&Showing) -> Option<Shot>;
type CodeReader = fn(&str) -> Result<Html, Refusal>;
type Fetcher = fn(Store, String) -> LocalBoxFuture<'static, Fetched>;
type Supplies = fn(Option<&Settings>) -> Option<Html>;
type SupplyCheck = fn(Store) -> LocalBoxFuture<'static, Result<(), Refusal>>;

/// A player's moves, from which a score can be played out again.
#[derive(Clone, Copy)]
pub struct Runs {
    pub write: fn(&Finished, Seat) -> Option<Vec<u8>>,
    /// Gives the player's name, if the link's run makes its score.
    pub check: fn(GameLink) -> LocalBoxFuture<'static, Result<String, Refusal>>,
}

pub struct Screens {
    pub play: fn(Play) -> Html,
    /// What the latest moment of its reveal looks like.
    pub shoot: Shoot,
    /// A picture in HTML for each of its texts `ID.step.N`, with a blank line between them.
    /// `{0}`, `{1}`... stand for the words of `ID.sketches`.
    pub sketches: &'static str,
    /// The game's own part of the results.
    pub detail: fn(&Ui, &Finished) -> Html,
    /// Shows a scanned code that has its card's marker.
    pub read_code: Option<CodeReader>,
    pub runs: Option<Runs>,
    pub hub: Option<fn(Hub) -> Html>,
    /// Gets one of the game's documents for the host.
    pub fetch: Option<Fetcher>,
    /// A panel for what the game keeps on the device: under its settings, or with `None` among the packs.
    pub supplies: Option<Supplies>,
    /// Says so if the device lacks that.
    pub check_supplies: Option<SupplyCheck>,
    /// Those of its card's second form. They need only a way to play, to shoot and to detail.
    pub second: Option<&'static Screens>,
    /// It stays up while a passed device waits for its next holder, and offers them the way to look.
    pub draws_curtain: bool,
}

impl Screens {
    /// `Table` is the screen in play. Each match gets a new one.
    pub const fn new<Table: BaseComponent<Properties = PlayProps>>(
        shoot: Shoot,
        detail: fn(&Ui, &Finished) -> Html,
        sketches: &'static str,
    ) -> Self {
        Self {
            play: |play| html! { <Table key={play.frame.serial} play={play.clone()} /> },
            shoot,
            sketches,
            detail,
            read_code: None,
            runs: None,
            hub: None,
            fetch: None,
            supplies: None,
            check_supplies: None,
            second: None,
            draws_curtain: false,
        }
    }

    pub fn in_form(&self, is_second: bool) -> &Self {
        self.second.filter(|_| is_second).unwrap_or(self)
    }
}
