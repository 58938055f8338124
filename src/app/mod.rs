//! The root: it holds the route, the device's profile and the session, and shows the page for them.

mod keeping;
mod navigation;
mod toasts;

use std::rc::Rc;

use gloo::events::EventListener;
use gloo::timers::future::TimeoutFuture;
use parlour_browser::offline::{self, OfflineEvent, Readiness};
use parlour_browser::store::Store;
use parlour_browser::{audio, locks, page, taps};
use parlour_cards::REGISTRY;
use parlour_core::engine::{Refusal, Text};
use parlour_core::library::Route;
use parlour_core::records::keys;
use parlour_kit::preferences::LOCALE;
use parlour_kit::preferences::SOUND;
use parlour_kit::prelude::*;
use parlour_kit::{Desk, Errand, Texts, Ui, are_parts_loading};

use self::navigation::{Navigation, PageKey};
use self::toasts::Toasts;
use crate::profile::Profile;
use crate::services::{Request, Services};
use crate::session::{Opening, Session, SessionEvent};
use crate::{parts, text};

/// Time for a screen to be painted, and to ask for the parts that it needs.
const SETTLE_MS: u32 = 50;

pub enum Message {
    Started(Box<Profile>, Texts),
    ProfileRead(Box<Profile>, Texts),
    TextsLoaded(Option<Texts>),
    Request(Request),
    Errand(Errand),
    /// The address changed by itself: Back, Forward, or an invitation opened in this tab.
    Moved,
    /// These three carry the serial of the navigation that they answer.
    FoundRoom(u32, Option<Opening>),
    Opened(u32, Opening, Result<Session, Refusal>),
    Session(u32, SessionEvent),
    Offline(OfflineEvent),
    StorageWorks(bool),
    Toast(String),
    Say(Text),
    ToastOver(u32),
    Hush,
    /// The browser is freezing the page, and Back may restore it.
    Left,
    Returned,
}

pub struct App {
    store: Store,
    /// `None` until the store has answered.
    profile: Option<Rc<Profile>>,
    ui: Ui,
    navigation: Navigation,
    toasts: Toasts,
    readiness: Readiness,
    update_waiting: bool,
    revision: u32,
    storage_works: bool,
    request: Callback<Request>,
    errand: Callback<Errand>,
    /// Only while sound is on.
    audio_waker: Option<[EventListener; 2]>,
    /// The page that was last drawn.
    drawn: PageKey,
    has_shown_a_page: bool,
    _back: EventListener,
    _freezing: [EventListener; 2],
    _taps: [EventListener; 4],
}

impl Component for App {
    type Message = Message;
    type Properties = ();

    fn create(ctx: &Context<Self>) -> Self {
        let link = ctx.link();
        let health = link.callback(Message::StorageWorks);
        let moved = link.callback(|()| Message::Moved);
        // Before the store's own listeners, so that it gets the session's last writes in time.
        let freezing = watch_freezing(ctx);
        let store = Store::new(move |works| health.emit(works));
        let loading = store.clone();
        link.send_future(async move {
            let (profile, texts) = Profile::load(&loading).await;
            Message::Started(Box::new(profile), texts)
        });
        Self {
            store,
            profile: None,
            ui: Ui { toast: link.callback(Message::Toast), hush: link.callback(|()| Message::Hush), ..Ui::default() },
            navigation: Navigation::default(),
            toasts: Toasts::default(),
            readiness: Readiness::Checking,
            update_waiting: false,
            revision: 0,
            storage_works: true,
            request: link.callback(Message::Request),
            errand: link.callback(Message::Errand),
            audio_waker: None,
            drawn: PageKey::default(),
            has_shown_a_page: false,
            _taps: taps::watch(),
            _freezing: freezing,
            _back: page::on_back(move || moved.emit(())),
        }
    }

    fn update(&mut self, ctx: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Started(profile, texts) => {
                self.ui.texts = Rc::new(texts);
                self.set_profile(*profile);
                self.follow_address(ctx, true);
            }
            Message::TextsLoaded(Some(texts)) if texts.locale == self.ui.preferences.get(LOCALE) => {
                self.ui.texts = Rc::new(texts)
            }
            Message::TextsLoaded(_) => {}
            Message::ProfileRead(profile, texts) => {
                self.ui.texts = Rc::new(texts);
                self.revision += 1;
                self.set_profile(*profile);
            }
            Message::Request(request) => self.serve(ctx, request),
            Message::Errand(errand) => self.run_errand(ctx, errand),
            Message::Moved => self.follow_address(ctx, false),
            Message::FoundRoom(serial, found) => self.found_room(ctx, serial, found),
            Message::Opened(serial, opening, result) => self.opened(ctx, serial, &opening, result),
            Message::Session(serial, event) => return self.on_session(serial, event),
            Message::Offline(event) => self.on_offline(ctx, event),
            Message::StorageWorks(works) => return std::mem::replace(&mut self.storage_works, works) != works,
            Message::Toast(text) => self.toasts.show(text, ctx.link().callback(Message::ToastOver)),
            Message::Say(key) => self.ui.toast.emit(self.ui.t(key)),
            Message::ToastOver(id) => self.toasts.hide(id),
            Message::Hush => self.toasts.hide_all(),
            Message::Left => self.let_go(),
            Message::Returned => self.pick_up(ctx),
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        let Some(profile) = self.profile.clone() else { return Html::default() };
        let store = self.store.clone();
        let request = self.request.clone();
        let services = Services {
            store,
            profile,
            readiness: self.readiness,
            update_waiting: self.update_waiting,
            revision: self.revision,
            request,
        };
        let desk = Desk {
            store: self.store.clone(),
            revision: self.revision,
            may_leave: !self.navigation.is_in_room(),
            errand: self.errand.clone(),
        };
        let warning = (!self.storage_works).then(|| self.ui.t(text::APP_STORAGE_FAILING));
        html! {
            <ContextProvider<Ui> context={self.ui.clone()}>
                <ContextProvider<Services> context={services}>
                    <ContextProvider<Desk> context={desk}>{ self.navigation.page() }</ContextProvider<Desk>>
                    { self.toasts.view(warning) }
                </ContextProvider<Services>>
            </ContextProvider<Ui>>
        }
    }

    fn rendered(&mut self, ctx: &Context<Self>, _: bool) {
        if self.navigation.shows_a_page() && !std::mem::replace(&mut self.has_shown_a_page, true) {
            let is_home = self.navigation.is_home();
            yew::platform::spawn_local(after_first_screen(is_home, ctx.link().callback(Message::Offline)));
        }
        page::rescue_focus();
        let page = self.navigation.page_key();
        if std::mem::replace(&mut self.drawn, page) != page {
            taps::screen_changed();
        }
    }
}

impl App {
    fn set_profile(&mut self, profile: Profile) {
        profile.apply_look();
        if profile.preferences.get(SOUND) {
            self.audio_waker.get_or_insert_with(audio::wake_on_taps);
        } else if self.audio_waker.take().is_some() {
            audio::release();
        }
        self.navigation.session().into_iter().for_each(|session| session.set_ping_ms(profile.ping_ms()));
        self.ui.preferences = Rc::new(profile.preferences.clone());
        self.profile = Some(Rc::new(profile));
    }

    fn serve(&mut self, ctx: &Context<Self>, request: Request) {
        let Some(mut profile) = self.profile.as_deref().cloned() else { return };
        match request {
            Request::Go(route) => {
                self.go(route, None, false);
            }
            Request::Keep(writes, news) => self.keep(ctx, writes, news),
            Request::ReplacePack { old, new, then } => self.replace_pack(ctx, old, new, then),
            Request::ReadProfile => {
                let store = self.store.clone();
                ctx.link().send_future(async move {
                    let (profile, texts) = profile.read_again(&store).await;
                    Message::ProfileRead(Box::new(profile), texts)
                });
            }
            Request::Open(opening) => {
                if profile.add_typed_friend(&self.store) {
                    self.set_profile(profile);
                }
                self.open(ctx, opening, false);
            }
            Request::ShowCard(text) => self.go(Route::Card, Some(text), true),
            Request::Leave(next) => {
                self.navigation.session().into_iter().for_each(Session::leave);
                self.go(Route::Home, None, true);
                next.into_iter().for_each(|opening| self.open(ctx, opening, false));
            }
            Request::LeaveFor(route) => {
                self.navigation.session().into_iter().for_each(Session::leave);
                self.go(route, None, true);
            }
            Request::PutAway => self.go(Route::Home, None, true),
            Request::SetPreference(key, value) => {
                profile.set(&self.store, key, &value);
                let locale = profile.preferences.get(LOCALE);
                if locale != self.ui.texts.locale {
                    ctx.link().send_future(async move { Message::TextsLoaded(Texts::load(locale).await) });
                }
                self.set_profile(profile);
            }
            Request::TuneGame(game, settings) => {
                self.store.write(vec![keys::put_game_settings(game, &settings)]);
                profile.remember_game(game, settings);
                self.set_profile(profile);
            }
            Request::Update => ctx.link().send_future_batch(update(self.store.clone())),
            Request::Repair => ctx.link().send_future_batch(async {
                (!offline::repair().await).then_some(Message::Say(text::APP_REPAIR_FAILED))
            }),
        }
    }

    fn run_errand(&mut self, ctx: &Context<Self>, errand: Errand) {
        let friends = self.profile.as_ref().map(|profile| profile.friends()).unwrap_or_default();
        let request = match errand {
            Errand::Prefer(key, value) => return self.serve(ctx, Request::SetPreference(key, value)),
            Errand::PlayInPlace(link) => return self.open(ctx, Opening::Local { link, friends: Vec::new() }, true),
            Errand::Play(link) => Request::Open(Opening::Local { link, friends: Vec::new() }),
            Errand::Pass(link) => Request::Open(Opening::Local { link, friends }),
            Errand::Host(link) => Request::Open(Opening::Host { link: Some(link), standings: Vec::new() }),
            Errand::Resume(room) => Request::Open(Opening::Resume { room }),
            Errand::Visit(query) => Request::Go(Route::parse(REGISTRY, &query)),
        };
        // An errand from the results ends the room that showed them.
        self.navigation.session().into_iter().for_each(Session::leave);
        self.serve(ctx, request);
    }

    fn on_offline(&mut self, ctx: &Context<Self>, event: OfflineEvent) {
        match event {
            // The next build's download takes nothing away from this one.
            OfflineEvent::Readiness(Readiness::Downloading { .. }) if self.readiness == Readiness::Ready => {}
            OfflineEvent::Readiness(readiness) => self.readiness = readiness,
            OfflineEvent::Replaced if self.navigation.session().is_none() => page::reload(),
            OfflineEvent::UpdateWaiting | OfflineEvent::Replaced => self.update_waiting = true,
            OfflineEvent::Repaired(true) => {
                self.readiness = Readiness::Ready;
                ctx.link().send_message(Message::Say(text::APP_REPAIRED));
            }
            OfflineEvent::Repaired(false) => ctx.link().send_message(Message::Say(text::APP_REPAIR_FAILED)),
        }
    }
}

/// The rest of the app is downloaded only now, so that it takes no bandwidth from what is waited for.
async fn after_first_screen(is_home: bool, on_offline: Callback<OfflineEvent>) {
    if is_home {
        parts::load_all().await;
    }
    TimeoutFuture::new(SETTLE_MS).await;
    while are_parts_loading() {
        TimeoutFuture::new(SETTLE_MS).await;
    }
    offline::watch(move |event| on_offline.emit(event));
}

fn watch_freezing(ctx: &Context<App>) -> [EventListener; 2] {
    let left = ctx.link().batch_callback(|may_return: bool| may_return.then_some(Message::Left));
    let returned = ctx.link().callback(|()| Message::Returned);
    [page::on_leave(move |may_return| left.emit(may_return)), page::on_return(move || returned.emit(()))]
}

/// Reloads into the waiting build, or says why not.
async fn update(store: Store) -> Option<Message> {
    // A room that this tab has left keeps its lock until it is saved, and a reload would lose the rest.
    let saved = store.catch_up().await;
    if locks::any_held().await {
        return Some(Message::Say(if saved { text::APP_UPDATE_BLOCKED } else { text::APP_STORAGE_FAILING }));
    }
    (!offline::apply_update().await).then_some(Message::Say(text::APP_REPAIR_FAILED))
}
