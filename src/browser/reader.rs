//! The QR reader's worker. If it dies or hangs, the next frame gets a new one.

use std::cell::RefCell;
use std::rc::Rc;

use futures::channel::oneshot;
use gloo::events::{EventListener, EventListenerOptions};
use js_sys::Array;
use web_sys::{ImageData, Worker};

use super::js;

const SCRIPT: &str = "scanner_loader.js";
/// On a first visit the reader may still be downloading.
const START_MS: u32 = 60_000;
const FRAME_MS: u32 = 5000;

#[derive(Default)]
pub struct Reader(Option<Running>);

struct Running(Worker);

impl Reader {
    /// The text of a QR code in the frame.
    pub async fn read(&mut self, frame: &ImageData) -> Option<String> {
        let running = match self.0.take() {
            Some(running) => running,
            None => {
                let running = Running(Worker::new(SCRIPT).ok()?);
                running.reply(START_MS).await?;
                running
            }
        };
        running.0.post_message_with_transfer(frame, &Array::of1(&js::get(&js::get(frame, "data"), "buffer"))).ok()?;
        let text = running.reply(FRAME_MS).await?;
        self.0 = Some(running);
        text
    }
}

impl Running {
    /// `None` if the worker failed or stayed silent.
    async fn reply(&self, limit_ms: u32) -> Option<Option<String>> {
        let (sender, receiver) = oneshot::channel();
        let sender = Rc::new(RefCell::new(Some(sender)));
        let _listeners = ["message", "error"].map(|name| {
            let sender = sender.clone();
            EventListener::new_with_options(
                &self.0,
                name,
                EventListenerOptions::enable_prevent_default(),
                move |event| {
                    // Left alone, a panic in the reader would be reported as the page's own.
                    event.prevent_default();
                    let reply = (name == "message").then(|| js::get(event, "data").as_string());
                    sender.take().map(|sender| sender.send(reply));
                },
            )
        });
        js::within(limit_ms, receiver).await?.ok()?
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.0.terminate();
    }
}
