use std::rc::Rc;

use yew::prelude::*;

use super::profile::Profile;
use super::routes::Route;
use super::session::Opening;
use crate::browser::offline::Readiness;
use crate::browser::store::Store;

/// What a page can ask of the app.
#[derive(Clone)]
pub enum Request {
    Go(Route),
    Open(Opening),
    /// Shows a scanned code that belongs to a game.
    ShowCard(String),
    /// Closes the session for good, and then opens another if one is given.
    Leave(Option<Opening>),
    /// Closes the session, keeping its game for later.
    PutAway,
    SetPreference(&'static str, String),
    TuneGame(String, &'static str, String),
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
    pub request: Callback<Request>,
}

impl Services {
    pub fn on(&self, request: Request) -> Callback<()> {
        crate::ui::emit(&self.request, request)
    }

    pub fn go(&self, route: Route) -> Callback<()> {
        self.on(Request::Go(route))
    }
}

#[hook]
pub fn use_services() -> Services {
    use_context().expect("the app provides its services to every page")
}
