//! Which page shows, and the session behind it. A history entry's note names its room, so a reload resumes it.

use std::mem;
use std::rc::Rc;

use parlour_browser::{locks, page};
use parlour_cards::REGISTRY;
use parlour_core::engine::Refusal;
use parlour_core::library::{GameLink, Route};
use parlour_core::records::keys;
use parlour_core::room::{LinkState, Stage, first_history_id};
use parlour_kit::prelude::*;

use super::{App, Message};
use crate::parts::{self, LibraryPage, PartyPage};
use crate::profile::{FAMILY, UNHURRIED};
use crate::room::Room;
use crate::services::Request;
use crate::session::{Device, Opening, Session, SessionEvent, Snapshot, note_attempt, recent_room};
use crate::text;

#[derive(Default)]
pub struct Navigation {
    /// `None` until the first page is known.
    route: Option<Route>,
    /// Rises with each move, so that an answer to an earlier one is dropped.
    serial: u32,
    session: Option<Session>,
    snapshot: Option<Rc<Snapshot>>,
    /// An invitation or a card that came in the address.
    code: Option<String>,
    /// Opened by the app and not by a tap, so a failure needs no message.
    automatic: bool,
    replaces_entry: bool,
}

/// Changes whenever another page shows.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct PageKey {
    serial: u32,
    shows_room: bool,
}

impl Navigation {
    pub fn session(&self) -> Option<&Session> {
        self.session.as_ref()
    }

    pub fn page_key(&self) -> PageKey {
        PageKey { serial: self.serial, shows_room: self.session.is_some() && self.snapshot.is_some() }
    }

    pub fn shows_a_page(&self) -> bool {
        self.page_key().shows_room || self.route.is_some()
    }

    pub fn is_home(&self) -> bool {
        self.session.is_none() && self.route == Some(Route::Home)
    }

    pub fn is_in_room(&self) -> bool {
        self.snapshot.as_ref().and_then(|snapshot| snapshot.view.as_ref()).is_some_and(|view| !view.local)
    }

    fn ignores_back(&self) -> bool {
        let in_play =
            self.snapshot.iter().flat_map(|snapshot| &snapshot.view).filter(|view| view.stage == Stage::Playing);
        in_play.filter_map(|view| REGISTRY.find(view.game.as_ref()?.game)).any(|game| game.ignores_back)
    }

    pub fn page(&self) -> Html {
        if let Some(session) = self.session.clone().filter(|_| self.snapshot.is_some()) {
            return html! { <Room key={self.serial} {session} invitation={self.code.clone()} /> };
        }
        match self.route.clone() {
            Some(Route::Play(game)) if REGISTRY.find(game).is_some() => PartyPage::Game(game).view(),
            Some(Route::Home | Route::Play(_)) => parts::home(),
            Some(Route::Link(address)) => PartyPage::Link(address).view(),
            Some(Route::Daily(address)) => PartyPage::Daily(address).view(),
            Some(Route::History(open)) => LibraryPage::History(open).view(),
            Some(Route::Evening) => PartyPage::Evening.view(),
            Some(Route::Packs) => LibraryPage::Packs.view(),
            Some(Route::Settings) => LibraryPage::Settings.view(),
            Some(Route::About) => LibraryPage::About.view(),
            Some(Route::Card) => LibraryPage::Card(self.code.clone().unwrap_or_default()).view(),
            Some(Route::Host | Route::Join) | None => Html::default(),
        }
    }

    fn reset(&mut self, route: Option<Route>, code: Option<String>) {
        *self = Self { route, serial: self.serial + 1, code, ..Self::default() };
    }
}

impl App {
    pub(super) fn go(&mut self, route: Route, code: Option<String>, replace: bool) {
        page::set_address(&route.query(), code.as_deref(), replace);
        self.navigation.reset(Some(route), code);
    }

    /// A frozen page holds no room, so that another page can open it.
    pub(super) fn let_go(&mut self) {
        if self.navigation.session.is_some() {
            self.navigation.reset(None, None);
        }
        locks::release_all();
    }

    /// Other pages may have played on meanwhile, so everything is read again.
    pub(super) fn pick_up(&mut self, ctx: &Context<Self>) {
        ctx.link().send_message(Message::Request(Request::ReadProfile));
        if self.navigation.route.is_none() && self.profile.is_some() {
            self.follow_address(ctx, false);
        }
    }

    pub(super) fn follow_address(&mut self, ctx: &Context<Self>, starting: bool) {
        let page::Address { fragment, note, .. } = page::address();
        let route = present_route();
        let code = Some(fragment).filter(|code| !code.is_empty());
        let in_company = self.navigation.snapshot.as_ref().is_some_and(|snapshot| {
            match snapshot.link {
                LinkState::Linked => snapshot
                    .view
                    .as_ref()
                    .is_some_and(|view| view.members.iter().filter(|member| member.connected).count() > 1),
                // A guest that is waiting for its host may follow a new invitation.
                LinkState::Silent | LinkState::Unlinked => snapshot.view.is_some() && code.is_none(),
                LinkState::Dismissed(_) => false,
            }
        });
        if in_company || (self.navigation.ignores_back() && code.is_none()) {
            // A stray swipe must not end the party.
            self.show_session_address(false);
            return ctx.link().send_message(Message::Say(text::APP_LEAVE_BY_MENU));
        }
        self.navigation.reset(None, None);
        match (route, code, note) {
            (Route::Card, code, note) => self.go(Route::Card, code.or(note), true),
            (Route::Join, Some(code), _) => {
                // A fragment that changes later can cost an iPhone its camera permission.
                self.go(Route::Join, Some(code), true);
                self.open(ctx, Opening::Join, true);
            }
            (route, _, Some(note)) => {
                self.navigation.automatic = route != Route::Host;
                self.open(
                    ctx,
                    if note == keys::VISIT { Opening::Rejoin } else { Opening::Resume { room: note } },
                    true,
                );
            }
            (route @ (Route::Home | Route::Host | Route::Join), ..) => {
                let store = self.store.clone();
                let serial = self.navigation.serial;
                let as_host = starting && route != Route::Join;
                let as_guest = starting && route != Route::Host;
                ctx.link().send_future(async move {
                    Message::FoundRoom(serial, recent_room(&store, as_host, as_guest).await)
                });
            }
            (route, ..) => self.show_plain(ctx, route),
        }
    }

    pub(super) fn found_room(&mut self, ctx: &Context<Self>, serial: u32, found: Option<Opening>) {
        match found {
            _ if serial != self.navigation.serial => {}
            Some(opening) => {
                self.navigation.automatic = true;
                self.open(ctx, opening, true);
            }
            None => self.show_plain(ctx, present_route()),
        }
    }

    /// Shows a route with no earlier room behind it.
    fn show_plain(&mut self, ctx: &Context<Self>, route: Route) {
        if matches!(&route, Route::Play(game) if REGISTRY.find(*game).is_none()) {
            ctx.link().send_message(Message::Say(text::REFUSAL_UNKNOWN_GAME));
        }
        match route {
            Route::Host => self.open(ctx, Opening::Host { link: None, standings: Vec::new() }, true),
            Route::Join => self.open(ctx, Opening::Join, true),
            route => match deal_to_open(&route) {
                Some(link) => self.open(ctx, Opening::Local { link, friends: Vec::new() }, true),
                None => self.navigation.reset(Some(route), None),
            },
        }
    }

    pub(super) fn open(&mut self, ctx: &Context<Self>, opening: Opening, replaces_entry: bool) {
        let Some(profile) = &self.profile else { return };
        let game_settings = REGISTRY.0.iter().map(|game| (game.id, profile.game_settings(game.id))).collect();
        let device = Device {
            store: self.store.clone(),
            secret: profile.secret,
            name: profile.name(&self.ui),
            face: profile.face(),
            ping_ms: profile.ping_ms(),
            game_settings,
            is_family: profile.preferences.get(FAMILY),
            unhurried: profile.names(UNHURRIED),
        };
        let navigation = &mut self.navigation;
        navigation.serial += 1;
        navigation.code.take_if(|_| navigation.route != Some(Route::Join));
        (navigation.session, navigation.snapshot, navigation.replaces_entry) = (None, None, replaces_entry);
        let serial = navigation.serial;
        let on_event = ctx.link().callback(move |event| Message::Session(serial, event));
        ctx.link().send_future(async move {
            let session = Session::open(&opening, device, on_event).await;
            Message::Opened(serial, opening, session)
        });
    }

    pub(super) fn opened(
        &mut self,
        ctx: &Context<Self>,
        serial: u32,
        opening: &Opening,
        result: Result<Session, Refusal>,
    ) {
        if serial != self.navigation.serial {
            return;
        }
        match result {
            Ok(session) => {
                self.note_first_go(opening, &session);
                self.navigation.session = Some(session);
                if !matches!(opening, Opening::Local { .. } | Opening::Evening { .. }) {
                    self.put_home_behind();
                }
                self.show_session_address(self.navigation.replaces_entry);
                // Firefox asks the user, which is better done beside a button than in a game.
                if !page::user_agent().contains("Firefox/") || page::is_installed() {
                    page::ask_to_persist();
                }
                self.leave_if_over();
            }
            Err(reason) => {
                let expected = reason.is(text::SAVED_MISSING) || reason.is(text::SAVED_OTHER_TAB);
                let is_silent = mem::take(&mut self.navigation.automatic) && expected;
                if !is_silent && !reason.is(text::SAVED_MISSING) {
                    self.ui.toast.emit(self.ui.say(&reason));
                }
                if self.navigation.route.is_none() {
                    let route = present_route();
                    let fresh = matches!(opening, Opening::Resume { .. } | Opening::Rejoin) && expected;
                    match opening {
                        // The link's own page offers another try.
                        Opening::Local { .. } => self.navigation.reset(Some(route), None),
                        _ => self.show_plain(ctx, if fresh { route } else { Route::Home }),
                    }
                }
            }
        }
    }

    /// Not before now, or an opening that a second tap has overtaken would use the first go up.
    fn note_first_go(&self, opening: &Opening, session: &Session) -> Option<()> {
        let Opening::Local { link, .. } = opening else { return None };
        let origin = link.origin.as_ref()?;
        let room = session.hosted_room()?;
        let id = first_history_id(&room, origin)?;
        yew::platform::spawn_local(note_attempt(self.store.clone(), link.game, origin.code.clone(), id, Some(room)));
        Some(())
    }

    /// A room that was opened from outside has no entry of the app's behind it, so Back would leave the site.
    fn put_home_behind(&mut self) {
        let note = page::address().note;
        let is_first_entry = note.is_none() || note == self.navigation.code;
        if self.navigation.replaces_entry && is_first_entry {
            page::set_address(&Route::Home.query(), None, true);
            self.navigation.replaces_entry = false;
        }
    }

    fn show_session_address(&mut self, replace: bool) {
        let Some(session) = &self.navigation.session else { return };
        let snapshot = self.navigation.snapshot.as_ref();
        let view = snapshot.and_then(|snapshot| snapshot.view.as_ref());
        let local_game = view.filter(|view| view.local).and_then(|view| view.game.as_ref());
        let is_local_evening = view.is_some_and(|view| view.local && view.plan.is_some());
        let (route, note) = match (session.hosted_room(), local_game) {
            (Some(room), _) if is_local_evening => (Route::Evening, room),
            (Some(room), Some(frame)) => (Route::Play(frame.game), room),
            (Some(room), None) => (Route::Host, room),
            (None, _) => (Route::Join, keys::VISIT.to_owned()),
        };
        let address = page::address();
        if !replace || address.query != route.query() || address.note.as_ref() != Some(&note) {
            page::set_address(&route.query(), Some(&note), replace);
        }
    }

    /// Says whether anything outside the room has to be drawn again.
    pub(super) fn on_session(&mut self, serial: u32, event: SessionEvent) -> bool {
        let outside =
            |app: &Self| (app.navigation.page_key(), app.navigation.is_in_room(), app.revision, app.profile.clone());
        let before = outside(self);
        match event {
            _ if serial != self.navigation.serial => {}
            SessionEvent::LibraryChanged => self.revision += 1,
            SessionEvent::Notice(notice) => self.ui.toast.emit(self.ui.say(&notice)),
            SessionEvent::Changed(snapshot) => {
                self.remember_settings(&snapshot);
                let is_hosting = snapshot.is_hosting;
                if self.navigation.snapshot.replace(snapshot).is_some_and(|before| before.is_hosting != is_hosting) {
                    self.show_session_address(true);
                }
                // A game that was opened from a link needs an entry behind it too, if it is to ignore Back.
                if self.navigation.session.is_some()
                    && self.navigation.ignores_back()
                    && mem::take(&mut self.navigation.replaces_entry)
                {
                    self.show_session_address(false);
                }
                self.leave_if_over();
            }
        }
        outside(self) != before
    }

    /// The host has stored any change already; this keeps the pages outside the room in step.
    fn remember_settings(&mut self, snapshot: &Snapshot) {
        let choices = snapshot.view.iter().filter(|view| view.is_host()).flat_map(|view| &view.games);
        let before = self.navigation.snapshot.as_ref().and_then(|snapshot| snapshot.view.as_ref());
        for choice in choices.filter(|choice| {
            before.and_then(|view| view.choice(choice.id)).is_some_and(|old| old.settings != choice.settings)
        }) {
            if let Some(profile) = &mut self.profile {
                Rc::make_mut(profile).remember_game(choice.id, choice.settings.clone());
            }
        }
    }

    /// One device has a lobby only for a planned evening. When its game ends or cannot start, the room goes too.
    fn leave_if_over(&mut self) {
        let view = self.navigation.snapshot.as_ref().and_then(|snapshot| snapshot.view.clone());
        if let (Some(session), Some(view)) =
            (&self.navigation.session, view.filter(|view| view.local && view.plan.is_none()))
            && let Stage::Lobby { suggested } = &view.stage
        {
            session.leave();
            self.go(suggested.map_or(Route::Home, Route::Play), None, true);
        }
    }
}

fn present_route() -> Route {
    Route::parse(REGISTRY, &page::address().whole())
}

/// A plain seed link to a game that opens on its deal.
/// Beside the installed app, the offer to copy the link comes first.
fn deal_to_open(route: &Route) -> Option<GameLink> {
    let Route::Link(address) = route else { return None };
    let link = GameLink::read(REGISTRY, address).ok()?;
    let is_plain = link.origin.is_some() && !GameLink::has_score(address);
    (is_plain && REGISTRY.find(link.game)?.opens_on_deal && !page::is_beside_the_app()).then_some(link)
}
