//! The QR reader's worker. If it dies or hangs, the next frame gets a new one.

use std::rc::Rc;

use wasm_bindgen::JsCast;
use web_sys::ImageData;

use crate::bindings::Pixels;
use crate::worker::{Helper, Question};

const SCRIPT: &str = "scanner_loader.js";
const FRAME_MS: u32 = 5000;

#[derive(Default)]
pub struct Reader(Helper);

impl Reader {
    /// The text of each QR code in the frame, the largest first.
    pub async fn read(&mut self, frame: &ImageData) -> Vec<String> {
        let buffer = frame.unchecked_ref::<Pixels>().data().buffer();
        let progress = Rc::new(|_| ());
        let question = Question { script: SCRIPT, message: frame, buffer: &buffer, limit_ms: FRAME_MS, progress };
        self.0.ask(question).await.iter().flat_map(|texts| texts.split('\0')).map(str::to_owned).collect()
    }
}
