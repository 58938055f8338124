//! Live Wikipedia, through its action API. This is the only code that asks another origin for anything.

mod markup;
mod pause;

use std::cell::{Cell, RefCell};
use std::collections::{BTreeSet, VecDeque};

use futures::channel::oneshot;
use parlour_browser::{net, page};
use parlour_core::engine::{Language, Refusal, Text, from_json, to_wire};
use parlour_core::packs::{Asset, Fetched};
use serde::Deserialize;

use crate::rules::NO_SUCH_PAGE;
use crate::text;

const CACHED_PAGES: usize = 500;
const CACHED_MS: u64 = 600_000;
const PATIENCE_MS: u32 = 12_000;
const UNREACHABLE: Text = text::UNREACHABLE;

thread_local! {
    /// Address, time of fetching and article, latest first.
    static CACHE: RefCell<VecDeque<(String, u64, Asset)>> = const { RefCell::new(VecDeque::new()) };
    /// Ends when the latest request has. The API asks for one at a time.
    static QUEUE: Cell<Option<oneshot::Receiver<()>>> = const { Cell::new(None) };
}

/// An article in wire form, under the title that any redirect led to.
pub async fn article(language: Language, title: &str) -> Fetched {
    let address = format!(
        "https://{}.wikipedia.org/w/api.php?action=parse&format=json&formatversion=2&origin=*&maxage=600\
         &prop=text%7Clinks&redirects=1&disableeditsection=1&disabletoc=1&page={}",
        language.code(),
        net::encode(title)
    );
    CACHE.with_borrow_mut(|cache| cache.retain(|(_, at_ms, _)| page::now_ms() < at_ms + CACHED_MS));
    if let Some((.., article)) = CACHE.with_borrow(|cache| cache.iter().find(|(held, ..)| *held == address).cloned()) {
        return Ok(article);
    }
    let (_turn, ended) = oneshot::channel();
    if let Some(earlier) = QUEUE.replace(Some(ended)) {
        earlier.await.ok();
    }
    let article: Asset = read(language, &request(&address).await?)?.into();
    CACHE.with_borrow_mut(|cache| {
        cache.push_front((address, page::now_ms(), article.clone()));
        cache.truncate(CACHED_PAGES);
    });
    Ok(article)
}

/// Where people read an article.
pub fn address(language: Language, title: &str) -> String {
    format!("https://{}.wikipedia.org/wiki/{}", language.code(), net::encode(&title.replace(' ', "_")))
}

#[derive(Deserialize)]
struct Reply {
    error: Option<Fault>,
    parse: Option<Page>,
}

#[derive(Deserialize)]
struct Fault {
    code: String,
}

#[derive(Deserialize)]
struct Page {
    title: String,
    text: String,
    links: Vec<Link>,
}

#[derive(Deserialize)]
struct Link {
    ns: i32,
    title: String,
    #[serde(default)]
    exists: bool,
}

async fn request(address: &str) -> Result<Page, Refusal> {
    pause::check()?;
    // A page cannot set User-Agent, so the API takes this header in its place.
    let client = format!("Parlour/{} ({})", env!("CARGO_PKG_VERSION"), page::base_url());
    let answer = net::ask(address, &[("Api-User-Agent", &client)], PATIENCE_MS).await.ok_or(UNREACHABLE)?;
    let retry_after = answer.header("Retry-After");
    if answer.status() == 429 || (answer.status() == 503 && retry_after.is_some()) {
        return Err(pause::begin(retry_after));
    }
    let reply: Reply = answer.text().await.as_deref().and_then(from_json).ok_or(UNREACHABLE)?;
    // The API's own errors come with the status 200.
    match reply.error.as_ref().map(|fault| fault.code.as_str()) {
        Some("ratelimited" | "maxlag") => Err(pause::begin(retry_after)),
        Some("missingtitle" | "invalidtitle" | "pagecannotexist") => Err(NO_SUCH_PAGE.into()),
        Some(_) => Err(UNREACHABLE.into()),
        None => {
            pause::forgive();
            Ok(reply.parse.ok_or(UNREACHABLE)?)
        }
    }
}

fn read(language: Language, page: &Page) -> Result<Vec<u8>, Refusal> {
    // Namespace 0 holds the articles, whatever a language calls the others.
    let to_articles = page.links.iter().filter(|link| link.ns == 0 && link.exists);
    let articles: BTreeSet<String> = to_articles.map(|link| link.title.clone()).collect();
    let article = markup::read(language, &page.title, &page.text, &articles).filter(|article| article.is_sound());
    Ok(to_wire(&article.ok_or(UNREACHABLE)?))
}
