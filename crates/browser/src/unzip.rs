//! Reads a gzipped file a piece at a time. The browser checks its checksum at the end.

use js_sys::Uint8Array;
use wasm_bindgen::JsCast;
use web_sys::{ReadableStream, ReadableStreamDefaultReader, ReadableStreamReadResult};

use crate::bindings::{self, DecompressionStream};
use crate::js::{self, OrWarn, settled};
use crate::net;

pub struct Unzipping(ReadableStreamDefaultReader);

impl Unzipping {
    /// Safari has it from 16.4.
    pub fn is_supported() -> bool {
        bindings::window().decompression_stream().is_some()
    }

    pub(super) fn of(stream: &ReadableStream) -> Option<Self> {
        let unpacker = DecompressionStream::new("gzip").or_warn("unzip")?;
        Some(Self(stream.pipe_through(unpacker.unchecked_ref()).get_reader().unchecked_into()))
    }

    /// One of the site's own files.
    pub async fn download(path: &str) -> Option<Self> {
        Self::of(&net::own_file(path).await?.body()?)
    }

    /// `None` on a fault, and `Some(None)` at the end.
    pub async fn next(&self) -> Option<Option<Vec<u8>>> {
        let step: ReadableStreamReadResult = settled(Ok(self.0.read())).await.or_warn("unzip")?;
        Some((step.get_done() != Some(true)).then(|| Uint8Array::new(&step.get_value()).to_vec()))
    }
}

impl Drop for Unzipping {
    fn drop(&mut self) {
        js::start("stop unzipping", Ok(self.0.cancel()));
    }
}
