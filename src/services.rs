use std::rc::Rc;

use parlour_browser::offline::Readiness;
use parlour_browser::store::Store;
use parlour_core::engine::{GameId, PackLabel, Settings, Text};
use parlour_core::library::Route;
use parlour_core::packs::Pack;
use parlour_core::records::Write;
use parlour_kit::emit;
use parlour_kit::prelude::*;

use super::profile::Profile;
use super::session::Opening;

/// What a page can ask of the app.
#[derive(Clone)]
pub enum Request {
    Go(Route),
    Open(Opening),
    /// Shows a scanned code that belongs to a game.
    ShowCard(String),
    /// Closes the session for good, and then opens another if one is given.
    Leave(Option<Opening>),
    /// The same, and then shows this page in its place.
    LeaveFor(Route),
    /// Closes the session, keeping its game for later.
    PutAway,
    SetPreference(&'static str, String),
    TuneGame(GameId, Settings),
    /// Changes the library, and then says this.
    Keep(Vec<Write>, Text),
    /// Deletes a pack by its id, adds one, or both. `then` hears once that is stored.
    ReplacePack {
        old: Option<String>,
        new: Option<(Rc<Pack>, PackLabel)>,
        then: Callback<()>,
    },
    /// Reads everything again, after a change to the library.
    ReadProfile,
    Update,
    Repair,
}

/// What the app's own pages share. Game screens get none of it.
#[derive(Clone, PartialEq)]
pub struct Services {
    pub store: Store,
    pub profile: Rc<Profile>,
    pub readiness: Readiness,
    pub update_waiting: bool,
    /// Rises whenever the library has changed.
    pub revision: u32,
    pub request: Callback<Request>,
}

impl Services {
    pub fn on(&self, request: Request) -> Callback<()> {
        emit(&self.request, request)
    }

    pub fn go(&self, route: Route) -> Callback<()> {
        self.on(Request::Go(route))
    }
}

#[hook]
pub fn use_services() -> Services {
    use_context().expect("the app provides its services to every page")
}
