//! Requests: for the site's own files, and to the few other origins that the page's policy allows.

use gloo::utils::window;
use js_sys::{ArrayBuffer, JsString, Uint8Array};
use wasm_bindgen::JsValue;
use web_sys::{AbortSignal, Headers, RequestCredentials, RequestInit, Response};

use crate::js::{OrWarn, settled};

/// One of the site's own files.
pub(crate) async fn own_file(path: &str) -> Option<Response> {
    settled(Ok(window().fetch_with_str(path))).await.or_warn("fetch a file").filter(Response::ok)
}

pub async fn fetch_text(path: &str) -> Option<String> {
    Answer(own_file(path).await?).text().await
}

pub async fn fetch_bytes(path: &str) -> Option<Vec<u8>> {
    let buffer: ArrayBuffer = settled(own_file(path).await?.array_buffer()).await.or_warn("read a file")?;
    Some(Uint8Array::new(&buffer).to_vec())
}

/// In bytes, if the site has this file. Some hosts answer for any path with the app's page.
pub async fn size_of(path: &str) -> Option<usize> {
    let request = RequestInit::new();
    request.set_method("HEAD");
    let answer = Answer::to(path, &request).await?;
    let is_file = answer.0.ok() && !answer.header("Content-Type").is_some_and(|kind| kind.contains("html"));
    answer.header("Content-Length").filter(|_| is_file)?.parse().ok()
}

/// Asks another origin, with no cookies.
pub async fn ask(address: &str, headers: &[(&str, &str)], patience_ms: u32) -> Option<Answer> {
    let list = || -> Result<Headers, JsValue> {
        let list = Headers::new()?;
        headers.iter().try_for_each(|(name, value)| list.append(name, value))?;
        Ok(list)
    };
    let request = RequestInit::new();
    request.set_headers_headers(&list().or_warn("write a request")?);
    request.set_credentials(RequestCredentials::Omit);
    request.set_signal(Some(&AbortSignal::timeout_with_u32(patience_ms)));
    Answer::to(address, &request).await
}

pub struct Answer(Response);

impl Answer {
    async fn to(address: &str, request: &RequestInit) -> Option<Self> {
        settled(Ok(window().fetch_with_str_and_init(address, request))).await.or_warn("send a request").map(Self)
    }

    pub fn status(&self) -> u16 {
        self.0.status()
    }

    pub fn header(&self, name: &str) -> Option<String> {
        self.0.headers().get(name).or_warn("read a header")?
    }

    pub async fn text(&self) -> Option<String> {
        settled::<JsString>(self.0.text()).await.or_warn("read an answer").map(String::from)
    }
}

/// For one part of an address.
pub fn encode(text: &str) -> String {
    js_sys::encode_uri_component(text).into()
}

pub fn decode(text: &str) -> Option<String> {
    js_sys::decode_uri_component(text).ok().map(String::from)
}

/// A date as a header gives it, since 1970.
pub fn date_ms(text: &str) -> Option<u64> {
    Some(js_sys::Date::parse(text)).filter(|moment| moment.is_finite()).map(|moment| moment as u64)
}
