//! Live Wikipedia, through its action API. This is the only code that asks another origin for anything.

mod markup;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, VecDeque};

use futures::channel::oneshot;
use gloo::utils::window;
use parlour_core::engine::{Language, Refusal, to_wire};
use parlour_core::games::wiki_race::NO_SUCH_PAGE;
use parlour_core::packs::{Asset, Fetched};
use wasm_bindgen::JsValue;

use super::{js, page};

const CACHED_PAGES: usize = 500;
const CACHED_MS: u64 = 600_000;
const PATIENCE_MS: u32 = 12_000;
const USUAL_WAIT_SECONDS: u64 = 5;
const UNREACHABLE: &str = "wiki-race.unreachable";

thread_local! {
    /// Address, time of fetching and article, latest first.
    static CACHE: RefCell<VecDeque<(String, u64, Asset)>> = const { RefCell::new(VecDeque::new()) };
    /// Ends when the latest request has. The API asks for one at a time.
    static QUEUE: Cell<Option<oneshot::Receiver<()>>> = const { Cell::new(None) };
    static QUIET_UNTIL_MS: Cell<u64> = const { Cell::new(0) };
}

/// An article in wire form, under the title that any redirect led to.
pub async fn article(language: Language, title: &str) -> Fetched {
    let address = format!(
        "https://{}.wikipedia.org/w/api.php?action=parse&format=json&formatversion=2&origin=*&maxage=600\
         &prop=text%7Clinks&redirects=1&disableeditsection=1&disabletoc=1&page={}",
        language.code(),
        js_sys::encode_uri_component(title)
    );
    CACHE.with_borrow_mut(|cache| cache.retain(|(_, at_ms, _)| page::now_ms() < at_ms + CACHED_MS));
    if let Some((.., article)) = CACHE.with_borrow(|cache| cache.iter().find(|(held, ..)| *held == address).cloned()) {
        return Ok(article);
    }
    let (_turn, ended) = oneshot::channel();
    if let Some(earlier) = QUEUE.replace(Some(ended)) {
        earlier.await.ok();
    }
    let article: Asset = read(&request(&address).await?)?.into();
    CACHE.with_borrow_mut(|cache| {
        cache.push_front((address, page::now_ms(), article.clone()));
        cache.truncate(CACHED_PAGES);
    });
    Ok(article)
}

fn busy(seconds: u64) -> Refusal {
    Refusal::new("wiki-race.busy").with(seconds)
}

async fn request(address: &str) -> Result<JsValue, Refusal> {
    if let quiet_ms @ 1.. = QUIET_UNTIL_MS.get().saturating_sub(page::now_ms()) {
        return Err(busy(quiet_ms.div_ceil(1000)));
    }
    // A page cannot set User-Agent, so the API takes this header in its place.
    let client = format!("Parlour/{} ({})", env!("CARGO_PKG_VERSION"), page::base_url());
    let signal = js::call(&js::get(&window(), "AbortSignal"), "timeout", &[PATIENCE_MS.into()]).unwrap_or_default();
    let headers = js::object(&[("Api-User-Agent", client.into())]);
    let options = js::object(&[("headers", headers), ("credentials", "omit".into()), ("signal", signal)]);
    let response = js::call_async(&window(), "fetch", &[address.into(), options]).await.map_err(|_| UNREACHABLE)?;
    if js::get(&response, "status") == 429 {
        let asked = js::call(&js::get(&response, "headers"), "get", &["Retry-After".into()]).unwrap_or_default();
        let seconds = asked.as_string().and_then(|text| text.parse().ok()).unwrap_or(USUAL_WAIT_SECONDS).clamp(1, 3600);
        QUIET_UNTIL_MS.set(page::now_ms() + seconds * 1000);
        return Err(busy(seconds));
    }
    Ok(js::call_async(&response, "json", &[]).await.map_err(|_| UNREACHABLE)?)
}

fn read(answer: &JsValue) -> Result<Vec<u8>, Refusal> {
    let text = |of: &JsValue, name: &str| js::get(of, name).as_string();
    match text(&js::get(answer, "error"), "code").as_deref() {
        Some("missingtitle" | "invalidtitle" | "pagecannotexist") => return Err(NO_SUCH_PAGE.into()),
        Some("ratelimited") => return Err(busy(USUAL_WAIT_SECONDS)),
        _ => {}
    }
    let parsed = js::get(answer, "parse");
    let (title, html) = text(&parsed, "title").zip(text(&parsed, "text")).ok_or(UNREACHABLE)?;
    let listed = Some(js::get(&parsed, "links")).filter(JsValue::is_array).ok_or(UNREACHABLE)?;
    // Namespace 0 holds the articles, whatever a language calls the others.
    let is_article = |link: &JsValue| js::get(link, "ns") == 0 && js::get(link, "exists").is_truthy();
    let articles: BTreeSet<String> =
        js_sys::Array::from(&listed).iter().filter(is_article).filter_map(|link| text(&link, "title")).collect();
    let article = markup::read(&title, &html, &articles).filter(|article| article.is_sound());
    Ok(to_wire(&article.ok_or(UNREACHABLE)?))
}
