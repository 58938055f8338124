//! What `web-sys` lacks, and what a supported browser may lack. Whatever can be missing is an `Option` or a `Result`.

use js_sys::{Function, Object, Promise};
use wasm_bindgen::prelude::*;
use web_sys::{Clipboard, MediaDevices, PointerEvent, ServiceWorkerContainer, ShareData, StorageManager};

#[wasm_bindgen]
extern "C" {
    pub type Navigator;
    #[wasm_bindgen(method, getter, js_name = audioSession)]
    pub fn audio_session(this: &Navigator) -> Option<AudioSession>;
    #[wasm_bindgen(method, getter)]
    pub fn clipboard(this: &Navigator) -> Option<Clipboard>;
    #[wasm_bindgen(method, getter)]
    pub fn locks(this: &Navigator) -> Option<LockManager>;
    #[wasm_bindgen(method, getter, js_name = mediaDevices)]
    pub fn media_devices(this: &Navigator) -> Option<MediaDevices>;
    #[wasm_bindgen(method, getter, js_name = serviceWorker)]
    pub fn service_worker(this: &Navigator) -> Option<ServiceWorkerContainer>;
    #[wasm_bindgen(method, getter)]
    pub fn standalone(this: &Navigator) -> Option<bool>;
    #[wasm_bindgen(method, getter)]
    pub fn storage(this: &Navigator) -> Option<StorageManager>;
    #[wasm_bindgen(method, getter)]
    pub fn vendor(this: &Navigator) -> Option<String>;
    #[wasm_bindgen(method, getter, js_name = wakeLock)]
    pub fn wake_lock(this: &Navigator) -> Option<WakeLock>;
    #[wasm_bindgen(method, getter, js_name = share)]
    pub fn share_method(this: &Navigator) -> Option<Function>;
    #[wasm_bindgen(method, catch)]
    pub fn share(this: &Navigator, data: &ShareData) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch, js_name = canShare)]
    pub fn can_share(this: &Navigator, data: &ShareData) -> Result<bool, JsValue>;
    #[wasm_bindgen(method, catch)]
    pub fn vibrate(this: &Navigator, length_ms: u32) -> Result<bool, JsValue>;

    pub type Window;
    /// Left there by `boot.js`.
    #[wasm_bindgen(method, getter, js_name = installPrompt)]
    pub fn install_prompt(this: &Window) -> Option<InstallPrompt>;
    #[wasm_bindgen(method, setter, js_name = installPrompt)]
    pub fn set_install_prompt(this: &Window, prompt: Option<InstallPrompt>);
    #[wasm_bindgen(method, getter, js_name = DecompressionStream)]
    pub fn decompression_stream(this: &Window) -> Option<Function>;

    pub type InstallPrompt;
    #[wasm_bindgen(method, catch)]
    pub fn prompt(this: &InstallPrompt) -> Result<Promise, JsValue>;

    pub type AudioSession;
    #[wasm_bindgen(method, setter, js_name = "type")]
    pub fn set_type(this: &AudioSession, kind: &str);

    pub type DecompressionStream;
    #[wasm_bindgen(constructor, catch)]
    pub fn new(format: &str) -> Result<DecompressionStream, JsValue>;

    pub type LockManager;
    #[wasm_bindgen(method, catch)]
    pub fn request(this: &LockManager, name: &str, options: &LockOptions, hold: &JsValue) -> Result<Promise, JsValue>;
    #[wasm_bindgen(method, catch)]
    pub fn query(this: &LockManager) -> Result<Promise, JsValue>;

    pub type LockOptions;
    #[wasm_bindgen(method, setter, js_name = ifAvailable)]
    pub fn set_if_available(this: &LockOptions, only: bool);
    #[wasm_bindgen(method, setter)]
    pub fn set_signal(this: &LockOptions, signal: &web_sys::AbortSignal);

    pub type LockList;
    #[wasm_bindgen(method, getter)]
    pub fn held(this: &LockList) -> Vec<LockInfo>;

    pub type LockInfo;
    #[wasm_bindgen(method, getter)]
    pub fn name(this: &LockInfo) -> String;

    pub type WakeLock;
    #[wasm_bindgen(method, catch, js_name = request)]
    pub fn request(this: &WakeLock, kind: &str) -> Result<Promise, JsValue>;

    pub type WakeLockSentinel;
    #[wasm_bindgen(method, getter)]
    pub fn released(this: &WakeLockSentinel) -> bool;
    #[wasm_bindgen(method, catch)]
    pub fn release(this: &WakeLockSentinel) -> Result<Promise, JsValue>;

    pub type Popover;
    #[wasm_bindgen(method, catch, js_name = showPopover)]
    pub fn show(this: &Popover) -> Result<(), JsValue>;
    #[wasm_bindgen(method, catch, js_name = hidePopover)]
    pub fn hide(this: &Popover) -> Result<(), JsValue>;

    /// A pointer's event, with the fractions of a pixel that `web-sys` drops.
    pub type FinePointer;
    #[wasm_bindgen(method, getter, js_name = clientX)]
    pub fn x(this: &FinePointer) -> f64;
    #[wasm_bindgen(method, getter, js_name = clientY)]
    pub fn y(this: &FinePointer) -> f64;
    #[wasm_bindgen(method, catch, js_name = getCoalescedEvents)]
    pub fn coalesced(this: &FinePointer) -> Result<Vec<PointerEvent>, JsValue>;

    pub type Transaction;
    #[wasm_bindgen(method, catch)]
    pub fn commit(this: &Transaction) -> Result<(), JsValue>;

    pub type Messages;
    #[wasm_bindgen(method, catch, js_name = startMessages)]
    pub fn start(this: &Messages) -> Result<(), JsValue>;

    /// What the service worker tells a page.
    pub type Report;
    #[wasm_bindgen(method, getter)]
    pub fn kind(this: &Report) -> Option<String>;
    #[wasm_bindgen(method, getter)]
    pub fn percent(this: &Report) -> Option<u8>;

    pub type Pixels;
    #[wasm_bindgen(method, getter)]
    pub fn data(this: &Pixels) -> js_sys::Uint8ClampedArray;

    pub type Failure;
    #[wasm_bindgen(method, getter, js_name = name)]
    pub fn kind(this: &Failure) -> Option<String>;

    #[wasm_bindgen(extends = Object)]
    pub type KeyAlgorithm;
    #[wasm_bindgen(method, setter)]
    pub fn set_name(this: &KeyAlgorithm, name: &str);
    #[wasm_bindgen(method, setter, js_name = namedCurve)]
    pub fn set_named_curve(this: &KeyAlgorithm, curve: &str);
    #[wasm_bindgen(method, setter)]
    pub fn set_expires(this: &KeyAlgorithm, life_ms: f64);

    #[wasm_bindgen(extends = Object)]
    pub type DateStyle;
    #[wasm_bindgen(method, setter, js_name = dateStyle)]
    pub fn set_date(this: &DateStyle, style: &str);
    #[wasm_bindgen(method, setter, js_name = timeStyle)]
    pub fn set_time(this: &DateStyle, style: &str);

    #[wasm_bindgen(extends = Object)]
    pub type NumberStyle;
    #[wasm_bindgen(method, setter, js_name = minimumFractionDigits)]
    pub fn set_places(this: &NumberStyle, places: u8);
}

#[wasm_bindgen(js_namespace = Intl)]
extern "C" {
    pub type NumberFormat;
    #[wasm_bindgen(constructor)]
    pub fn new(locale: &str, style: &NumberStyle) -> NumberFormat;
    #[wasm_bindgen(method)]
    pub fn format(this: &NumberFormat, number: f64) -> String;

    pub type ListFormat;
    #[wasm_bindgen(constructor)]
    pub fn new(locale: &str) -> ListFormat;
    #[wasm_bindgen(method)]
    pub fn format(this: &ListFormat, items: &js_sys::Array) -> String;

    pub type PluralRules;
    #[wasm_bindgen(constructor)]
    pub fn new(locale: &str) -> PluralRules;
    #[wasm_bindgen(method)]
    pub fn select(this: &PluralRules, count: usize) -> String;
}

pub fn navigator() -> Navigator {
    gloo::utils::window().navigator().unchecked_into()
}

pub fn window() -> Window {
    gloo::utils::window().unchecked_into()
}

/// An empty dictionary of options.
pub fn options<T: JsCast>() -> T {
    Object::new().unchecked_into()
}

/// Such as `AbortError`.
pub fn failure_name(error: &JsValue) -> String {
    error.is_object().then(|| error.unchecked_ref::<Failure>().kind()).flatten().unwrap_or_default()
}
