use std::cell::RefCell;
use std::rc::{Rc, Weak};

use gloo::timers::future::TimeoutFuture;
use parlour_browser::camera::{Camera, CameraError, Framing};
use parlour_browser::page;
use parlour_browser::reader::Reader;
use parlour_core::engine::Text;
use web_sys::HtmlVideoElement;

use super::{Field, Ui, button, emit, form, icon, notice, setter, use_ui};
use crate::prelude::*;
use crate::text;

const FRAME_GAP_MS: u32 = 120;
const REOPEN_MS: u32 = 500;
const BLANK_MS: u64 = 2000;
/// A code that stays in view is reported once, and again only after it has been away this long.
const REPEAT_MS: u64 = 3000;

#[derive(Properties, PartialEq)]
pub struct Props {
    /// Starts with the camera on the screen's side.
    pub front: bool,
    /// Reports every code in view, and not only the largest.
    #[prop_or_default]
    pub takes_all: bool,
    pub paste_label: String,
    pub on_text: Callback<String>,
    /// Told each time the camera has opened, or failed to.
    #[prop_or_default]
    pub on_settled: Callback<bool>,
}

/// The camera looking for a QR code, and a field for a pasted one.
#[component]
pub fn Scanner(props: &Props) -> Html {
    let ui = use_ui();
    let video = use_node_ref();
    let front = use_state(|| props.front);
    let attempt = use_state(|| 0u32);
    let error = use_state(|| None);
    let pasted = use_state(String::new);
    let listeners = use_mut_ref(Listeners::default);
    listeners.replace(Listeners {
        on_text: props.on_text.clone(),
        on_settled: props.on_settled.clone(),
        takes_all: props.takes_all,
    });

    let screen = video.clone();
    let set_error = error.setter();
    use_effect_with((*front, *attempt), move |(front, _)| {
        let slot = Rc::new(RefCell::new(None));
        if let Some(video) = screen.cast() {
            yew::platform::spawn_local(scan(video, *front, Rc::downgrade(&slot), listeners, set_error));
        }
        // This stops the camera at once: many phones cannot open the other one while it runs.
        move || drop(slot)
    });

    let flip = emit(&setter(&front), !*front);
    let retry = button(ui.t(text::COMMON_RETRY)).on(Callback::from(move |()| attempt.set(*attempt + 1)));
    html! {
        <div class="scanner">
            <div class={classes!("viewfinder", front.then_some("mirrored"))} hidden={error.is_some()}>
                { icon("scan-line") }
                <video ref={video} playsinline=true aria-label={ui.t(text::SCANNER_CAMERA)} />
                { button(ui.t(text::SCANNER_FLIP)).only_icon("switch-camera").on(flip) }
            </div>
            { error.map(|error| notice("warn", "camera-off", ui.t(explain(error)), retry)) }
            { paste_form(&ui, props, pasted) }
        </div>
    }
}

fn paste_form(ui: &Ui, props: &Props, pasted: UseStateHandle<String>) -> Html {
    let value = (*pasted).clone();
    let controls = html! {
        <>
            <Field label={props.paste_label.clone()} {value} testid="code-input" on_input={setter(&pasted)} />
            { button(ui.t(text::SCANNER_USE_CODE)).only_icon("arrow-right").submit() }
        </>
    };
    let on_text = props.on_text.clone();
    let submit = Callback::from(move |()| {
        if !pasted.trim().is_empty() {
            on_text.emit((*pasted).clone());
            pasted.set(String::new());
        }
    });
    form(submit, controls)
}

fn explain(error: CameraError) -> Text {
    match error {
        CameraError::Refused => text::SCANNER_REFUSED,
        CameraError::Missing => text::SCANNER_MISSING,
        CameraError::Busy => text::SCANNER_BUSY,
        CameraError::Insecure => text::SCANNER_INSECURE,
    }
}

#[derive(Default)]
struct Listeners {
    takes_all: bool,
    on_text: Callback<String>,
    on_settled: Callback<bool>,
}

/// The codes that have been in view lately, and when.
#[derive(Default)]
struct Sightings(Vec<(String, u64)>);

impl Sightings {
    fn is_new(&mut self, text: &str) -> bool {
        let now_ms = page::now_ms();
        self.0.retain(|(_, seen_ms)| now_ms < seen_ms + REPEAT_MS);
        let is_new = self.0.extract_if(.., |(seen, _)| seen == text).count() == 0;
        self.0.push((text.to_owned(), now_ms));
        is_new
    }
}

/// Reads frames until the camera's `slot` is dropped, and opens the camera again whenever it dies.
async fn scan(
    video: HtmlVideoElement,
    front: bool,
    slot: Weak<RefCell<Option<Camera>>>,
    listeners: Rc<RefCell<Listeners>>,
    error: UseStateSetter<Option<CameraError>>,
) {
    let is_alive = || slot.strong_count() > 0;
    let put = |camera| slot.upgrade().map(|slot| slot.replace(camera));
    let ask =
        |question: fn(&Camera) -> bool| slot.upgrade().is_none_or(|slot| slot.borrow().as_ref().is_none_or(question));
    let mut reader = Reader::default();
    let mut sightings = Sightings::default();
    let mut framings = [Framing::Whole, Framing::Centre].into_iter().cycle();
    while is_alive() {
        let opened = Camera::open(video.clone(), front).await;
        if !is_alive() {
            return;
        }
        error.set(opened.as_ref().err().copied());
        let on_settled = listeners.borrow().on_settled.clone();
        on_settled.emit(opened.is_ok());
        let Ok(camera) = opened else { return };
        put(Some(camera));

        let mut live_ms = page::now_ms();
        while !ask(Camera::has_ended) && page::now_ms() < live_ms + BLANK_MS {
            let frame = slot.upgrade().and_then(|slot| slot.borrow().as_ref()?.frame(framings.next()?));
            let texts = if let Some(frame) = frame { reader.read(&frame).await } else { Vec::new() };
            let most = if listeners.borrow().takes_all { texts.len() } else { 1 };
            for text in texts.into_iter().take(most).filter(|text| is_alive() && sightings.is_new(text)) {
                let on_text = listeners.borrow().on_text.clone();
                on_text.emit(text);
            }
            TimeoutFuture::new(FRAME_GAP_MS).await;
            live_ms = if ask(Camera::is_blank) { live_ms } else { page::now_ms() };
        }
        put(None);
        TimeoutFuture::new(REOPEN_MS).await;
    }
}
