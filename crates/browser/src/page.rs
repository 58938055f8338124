//! The page itself: its address, clocks, look and life cycle.

use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::events::{EventListener, EventListenerOptions};
use gloo::utils::{document, document_element, window};
use parlour_core::engine::Seed;
use wasm_bindgen::JsCast;
use web_sys::{CustomEvent, CustomEventInit, Element, Event, FocusOptions, HtmlElement, PageTransitionEvent};

use crate::bindings::{self, Popover, navigator};
use crate::js::{self, OrWarn};

/// A clock that never goes back, for measuring spans on this device.
pub fn now_ms() -> u64 {
    window().performance().map_or(0.0, |performance| performance.now()) as u64
}

/// Since 1970, by the device's calendar.
pub fn calendar_ms() -> u64 {
    js_sys::Date::now() as u64
}

/// Today by the device's calendar and time zone, as YYYYMMDD.
pub fn local_date() -> u32 {
    local_date_of(calendar_ms())
}

pub fn local_date_of(calendar_ms: u64) -> u32 {
    let moment = js_sys::Date::new(&(calendar_ms as f64).into());
    moment.get_full_year() * 10_000 + (moment.get_month() + 1) * 100 + moment.get_date()
}

pub fn random_seed() -> Seed {
    let mut bytes = [0; 16];
    window()
        .crypto()
        .and_then(|crypto| crypto.get_random_values_with_u8_array(&mut bytes))
        .expect("every browser has random numbers");
    Seed(bytes)
}

pub fn build() -> String {
    let meta = document().query_selector("meta[name=build]").ok().flatten();
    meta.and_then(|meta| meta.get_attribute("content")).unwrap_or_default()
}

pub fn user_agent() -> String {
    window().navigator().user_agent().unwrap_or_default()
}

pub fn preferred_language() -> String {
    window().navigator().language().unwrap_or_default()
}

/// Where the app lives, with no query.
pub fn base_url() -> String {
    let location = window().location();
    let path = location.pathname().unwrap_or_default();
    location.origin().unwrap_or_default() + path.trim_end_matches("index.html")
}

/// The address bar, and the note that this history entry carries across a reload.
pub struct Address {
    pub query: String,
    pub fragment: String,
    pub note: Option<String>,
}

impl Address {
    /// All that follows the `?`.
    pub fn whole(&self) -> String {
        if self.fragment.is_empty() { self.query.clone() } else { format!("{}#{}", self.query, self.fragment) }
    }
}

pub fn address() -> Address {
    let location = window().location();
    Address {
        query: location.search().unwrap_or_default().trim_start_matches('?').to_owned(),
        fragment: location.hash().unwrap_or_default().trim_start_matches('#').to_owned(),
        note: window().history().and_then(|history| history.state()).ok().and_then(|state| state.as_string()),
    }
}

pub fn set_address(query: &str, note: Option<&str>, replace: bool) {
    let url = if query.is_empty() { "./".to_owned() } else { format!("./?{query}") };
    let write = if replace { web_sys::History::replace_state_with_url } else { web_sys::History::push_state_with_url };
    window().history().and_then(|history| write(&history, &note.into(), "", Some(&url))).or_warn("set the address");
    scroll_to_top();
}

/// A tablet, a laptop or a television, whichever way up.
pub fn is_large() -> bool {
    let sides = [window().inner_width(), window().inner_height()];
    sides.iter().all(|side| side.as_ref().ok().and_then(|side| side.as_f64()).is_some_and(|pixels| pixels >= 560.0))
}

pub fn scroll_to_top() {
    window().scroll_to_with_x_and_y(0.0, 0.0);
}

/// While it lives, Back stays on the page.
pub struct BackCatch {
    _stay: Rc<dyn Fn()>,
}

/// While it lives, the browser also asks before a reload.
pub struct Hold {
    _back: BackCatch,
    _reload: EventListener,
}

thread_local! {
    /// The latest that still lives hears of Back.
    static CATCHES: RefCell<Vec<Weak<dyn Fn()>>> = const { RefCell::new(Vec::new()) };
}

pub fn on_back(handle: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "popstate", move |_| {
        let catch = CATCHES.with_borrow(|catches| catches.iter().rev().find_map(Weak::upgrade));
        // A link that differs only by its code comes this way too.
        match catch.filter(|_| address().fragment.is_empty()) {
            Some(stay) => stay(),
            None => handle(),
        }
    })
}

pub fn catch_back(on_back: impl Fn() + 'static) -> BackCatch {
    let held = address();
    let stay: Rc<dyn Fn()> = Rc::new(move || {
        set_address(&held.query, held.note.as_deref(), false);
        on_back();
    });
    CATCHES.with_borrow_mut(|catches| {
        catches.retain(|catch| catch.strong_count() > 0);
        catches.push(Rc::downgrade(&stay));
    });
    BackCatch { _stay: stay }
}

pub fn hold(on_back: impl Fn() + 'static) -> Hold {
    let options = EventListenerOptions::enable_prevent_default();
    let reload = EventListener::new_with_options(&window(), "beforeunload", options, web_sys::Event::prevent_default);
    Hold { _back: catch_back(on_back), _reload: reload }
}

/// Calls back when the page returns to the front or the network returns.
pub fn on_wake(handle: impl Fn() + Clone + 'static) -> [EventListener; 2] {
    let when_visible = handle.clone();
    [
        EventListener::new(&window(), "online", move |_| handle()),
        on_visibility(move |hidden| {
            if !hidden {
                when_visible();
            }
        }),
    ]
}

/// Calls back with whether the page is now hidden.
pub fn on_visibility(handle: impl Fn(bool) + 'static) -> EventListener {
    EventListener::new(&document(), "visibilitychange", move |_| handle(document().hidden()))
}

/// Calls back as the page is left, with whether the browser is keeping it, frozen, for Back.
pub fn on_leave(handle: impl Fn(bool) + 'static) -> EventListener {
    EventListener::new(&window(), "pagehide", move |event| handle(is_persisted(event)))
}

/// Calls back when Back or Forward has restored a frozen page.
pub fn on_return(handle: impl Fn() + 'static) -> EventListener {
    EventListener::new(&window(), "pageshow", move |event| {
        if is_persisted(event) {
            handle();
        }
    })
}

fn is_persisted(event: &Event) -> bool {
    event.dyn_ref().is_some_and(PageTransitionEvent::persisted)
}

pub fn reload() {
    window().location().reload().ok();
}

/// Sets attributes of the root element, which the styles read.
pub fn set_look(attributes: &[(&str, &str)]) {
    let root = document_element();
    for (name, value) in attributes {
        root.set_attribute(name, value).ok();
    }
    for (name, attribute) in [("theme", "data-theme"), ("lang", "lang")] {
        root.get_attribute(attribute).into_iter().for_each(|value| remember(name, &value));
    }
    let style = window().get_computed_style(&root).ok().flatten();
    let colour = style.and_then(|style| style.get_property_value("--bg").ok());
    if let (Ok(Some(meta)), Some(colour)) = (document().query_selector("meta[name=theme-color]"), colour) {
        meta.set_attribute("content", &colour).ok();
    }
}

/// Keeps a note that is needed before IndexedDB could answer, and that nobody would miss.
pub fn remember(name: &str, note: &str) {
    if let Ok(Some(storage)) = window().local_storage() {
        storage.set_item(&format!("parlour-{name}"), note).ok();
    }
}

pub fn recall(name: &str) -> Option<String> {
    window().local_storage().ok()??.get_item(&format!("parlour-{name}")).ok()?
}

/// Gives the focus to the main content if whatever had it has gone.
pub fn rescue_focus() {
    let lost = document().active_element().is_none_or(|element| element.tag_name() == "BODY");
    if let Some(main) = document().query_selector("main").ok().flatten().filter(|_| lost) {
        focus_in_place(&main);
    }
}

pub(crate) fn focus_in_place(element: &Element) {
    let options = FocusOptions::new();
    options.set_prevent_scroll(true);
    element.unchecked_ref::<HtmlElement>().focus_with_options(&options).or_warn("move the focus");
}

pub fn focused() -> Option<HtmlElement> {
    document().active_element()?.dyn_into().ok()
}

pub fn focus(element: Option<HtmlElement>) {
    element.into_iter().for_each(|element| drop(element.focus()));
}

pub fn log_error(message: &str) {
    web_sys::console::error_1(&message.into());
}

/// Hands a panic to `boot.js`, which can still draw a page when the wasm cannot.
pub fn report_panics() {
    // Yew would replace a hook that was set behind its back.
    yew::set_custom_panic_hook(Box::new(|panic| {
        let init = CustomEventInit::new();
        init.set_detail(&panic.to_string().into());
        log_error(&panic.to_string());
        CustomEvent::new_with_event_init_dict("parlour-panic", &init)
            .and_then(|event| window().dispatch_event(&event))
            .ok();
    }));
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Platform {
    Ios,
    Android,
    Other,
}

pub fn platform() -> Platform {
    let agent = user_agent();
    // An iPad calls itself a Mac, and gives itself away by having a touch screen.
    if agent.contains("iPhone")
        || agent.contains("iPad")
        || (agent.contains("Macintosh") && window().navigator().max_touch_points() > 1)
    {
        Platform::Ios
    } else if agent.contains("Android") {
        Platform::Android
    } else {
        Platform::Other
    }
}

/// Major and minor. An iPad that calls itself a Mac gives only Safari's version, which is the same.
pub fn ios_version() -> Option<(u32, u32)> {
    let agent = Some(user_agent()).filter(|_| platform() == Platform::Ios)?;
    let after = |mark: &str| {
        let mut numbers = agent.split_once(mark)?.1.split(['.', '_', ' ']).map(str::parse);
        Some((numbers.next()?.ok()?, numbers.next()?.ok()?))
    };
    after("Version/").or_else(|| after("iPhone OS ")).or_else(|| after("CPU OS "))
}

pub fn is_installed() -> bool {
    let standalone =
        window().match_media("(display-mode: standalone)").ok().flatten().is_some_and(|query| query.matches());
    standalone || navigator().standalone() == Some(true)
}

/// An iPhone opens links in Safari, whose storage is not the installed app's.
pub fn is_beside_the_app() -> bool {
    platform() == Platform::Ios && !is_installed()
}

/// Every browser on an iPhone or iPad counts, since all of them are Safari inside.
pub fn is_safari_tab() -> bool {
    let is_safari = platform() == Platform::Ios || navigator().vendor().as_deref() == Some("Apple Computer, Inc.");
    is_safari && !is_installed()
}

pub fn can_prompt_install() -> bool {
    bindings::window().install_prompt().is_some()
}

pub fn prompt_install() {
    if let Some(prompt) = bindings::window().install_prompt() {
        js::start("offer to install", prompt.prompt());
    }
    bindings::window().set_install_prompt(None);
}

/// Asks the browser not to evict saved games.
pub fn ask_to_persist() {
    if let Some(storage) = navigator().storage() {
        js::start("make storage last", storage.persist());
    }
}

/// Puts a popover at the top of the layer that modal dialogs live in.
pub fn raise_above_dialogs(selector: &str) {
    if let Ok(Some(popover)) = document().query_selector(selector) {
        let popover: Popover = popover.unchecked_into();
        // Before iOS 17 there are none, and it stays where it is.
        popover.hide().ok();
        popover.show().ok();
    }
}
