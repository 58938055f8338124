//! The page's side of the service worker: installing it, and hearing how far it has got.

use std::rc::Rc;

use gloo::events::EventListener;
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::spawn_local;
use web_sys::{MessageEvent, ServiceWorker, ServiceWorkerContainer, ServiceWorkerRegistration};

use crate::bindings::{Messages, Report, navigator};
use crate::js::{OrWarn, settled};
use crate::page;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Readiness {
    Checking,
    Downloading {
        percent: u8,
    },
    /// The active worker has just found every file in its cache.
    Ready,
    Incomplete,
    Unsupported,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum OfflineEvent {
    Readiness(Readiness),
    UpdateWaiting,
    /// A newer build now answers this page's requests.
    Replaced,
    Repaired(bool),
}

type Listener = Rc<dyn Fn(OfflineEvent)>;

/// Installs the worker and reports on it for the life of the page.
pub fn watch(on_event: impl Fn(OfflineEvent) + 'static) {
    let on_event: Listener = Rc::new(on_event);
    let Some(container) = navigator().service_worker() else {
        return on_event(OfflineEvent::Readiness(Readiness::Unsupported));
    };
    let listener = on_event.clone();
    EventListener::new(&container, "message", move |event| {
        let report = event.unchecked_ref::<MessageEvent>().data();
        read_report(report.unchecked_ref()).into_iter().for_each(|event| listener(event))
    })
    .forget();
    container.unchecked_ref::<Messages>().start().or_warn("listen to the service worker");

    let register = move || spawn_local(register(container.clone(), on_event.clone()));
    register();
    page::on_wake(register).into_iter().for_each(EventListener::forget);
}

fn read_report(report: &Report) -> Option<OfflineEvent> {
    Some(match report.kind()?.as_str() {
        "progress" => OfflineEvent::Readiness(Readiness::Downloading { percent: report.percent()? }),
        "ready" => OfflineEvent::Readiness(Readiness::Ready),
        "incomplete" => OfflineEvent::Readiness(Readiness::Incomplete),
        "update" => OfflineEvent::UpdateWaiting,
        "replaced" => OfflineEvent::Replaced,
        kind => OfflineEvent::Repaired(kind == "repaired"),
    })
}

async fn register(container: ServiceWorkerContainer, on_event: Listener) {
    let registered = settled::<JsValue>(Ok(container.register("sw.js"))).await.or_warn("install the service worker");
    let registered = registered.filter(JsValue::is_object).map(JsCast::unchecked_into);
    let Some(registration) = registered else { return on_event(OfflineEvent::Readiness(Readiness::Incomplete)) };
    review(&registration, &on_event);
    // With no internet this fails, and there is no update to hear of.
    if settled::<JsValue>(registration.update()).await.is_ok() {
        review(&registration, &on_event);
    }
}

/// Reports on the workers as they stand, and again when one that is on its way changes.
fn review(registration: &ServiceWorkerRegistration, on_event: &Listener) {
    tell(registration.active(), "check");
    let is_active = registration.active().is_some();
    if is_active && registration.waiting().is_some() {
        on_event(OfflineEvent::UpdateWaiting);
    }
    match registration.installing().or(registration.waiting().filter(|_| !is_active)) {
        Some(worker) => {
            let registration = registration.clone();
            let on_event = on_event.clone();
            EventListener::once(&worker, "statechange", move |_| {
                // A failed worker leaves its slot only after it has said so.
                gloo::timers::callback::Timeout::new(0, move || review(&registration, &on_event)).forget();
            })
            .forget();
        }
        None if !is_active => on_event(OfflineEvent::Readiness(Readiness::Incomplete)),
        None => {}
    }
}

/// Says whether there was such a worker to tell.
fn tell(worker: Option<ServiceWorker>, request: &str) -> bool {
    worker.and_then(|worker| worker.post_message(&request.into()).or_warn("reach the service worker")).is_some()
}

async fn registration() -> Option<ServiceWorkerRegistration> {
    let found = settled::<JsValue>(Ok(navigator().service_worker()?.get_registration())).await;
    found.or_warn("find the service worker")?.dyn_into().ok()
}

/// Accepts the newest build. [`OfflineEvent::Replaced`] follows.
pub async fn apply_update() -> bool {
    registration().await.is_some_and(|workers| tell(workers.waiting().or(workers.active()), "take-over"))
}

/// Downloads every file again and touches no data. [`OfflineEvent::Repaired`] follows.
pub async fn repair() -> bool {
    registration().await.is_some_and(|workers| tell(workers.active(), "repair"))
}
