//! A web worker that answers one message at a time. It starts with the first, and again after one that failed or
//! was dropped.

use std::cell::RefCell;
use std::rc::Rc;

use futures::channel::oneshot;
use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Array;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::MessageEvent;

use crate::js::{self, OrWarn};

/// On a first visit the worker may still be downloading.
const START_MS: u32 = 60_000;

/// The worker between messages.
#[derive(Clone, Default)]
pub struct Helper(Rc<RefCell<Option<Worker>>>);

pub struct Question<'a> {
    pub script: &'static str,
    pub message: &'a JsValue,
    /// Handed over, not copied.
    pub buffer: &'a JsValue,
    pub limit_ms: u32,
    pub progress: Rc<dyn Fn(usize)>,
}

impl Helper {
    pub async fn ask(&self, question: Question<'_>) -> Option<String> {
        let worker = match self.0.take() {
            Some(worker) => worker,
            None => Worker::start(question.script).await?,
        };
        let posted = worker.0.post_message_with_transfer(question.message, &Array::of1(question.buffer));
        posted.or_warn("reach a worker")?;
        let reply = worker.reply(question.limit_ms, question.progress).await?;
        self.0.replace(Some(worker));
        reply
    }
}

impl PartialEq for Helper {
    fn eq(&self, other: &Self) -> bool {
        Rc::ptr_eq(&self.0, &other.0)
    }
}

struct Worker(web_sys::Worker);

impl Worker {
    async fn start(script: &str) -> Option<Self> {
        let worker = Self(web_sys::Worker::new(script).or_warn("start a worker")?);
        worker.reply(START_MS, Rc::new(|_| ())).await?;
        Some(worker)
    }

    /// `None` if the worker failed or stayed silent. Numbers that come first are its progress.
    async fn reply(&self, limit_ms: u32, progress: Rc<dyn Fn(usize)>) -> Option<Option<String>> {
        let (sender, receiver) = oneshot::channel();
        let sender = Rc::new(RefCell::new(Some(sender)));
        let _listeners = ["message", "error"].map(|name| {
            let sender = sender.clone();
            let progress = progress.clone();
            let options = EventListenerOptions::enable_prevent_default();
            EventListener::new_with_options(&self.0, name, options, move |event| {
                // Left alone, a panic in the worker would be reported as the page's own.
                event.prevent_default();
                let data = event.dyn_ref().map(MessageEvent::data).unwrap_or_default();
                match data.as_f64() {
                    Some(percent) => progress(percent as usize),
                    None => {
                        drop(sender.take().map(|sender| sender.send((name == "message").then(|| data.as_string()))))
                    }
                }
            })
        });
        js::within(limit_ms, receiver).await?.ok()?
    }
}

impl Drop for Worker {
    fn drop(&mut self) {
        self.0.terminate();
    }
}
