//! An article as structured text. Every source writes one through the same [`ArticleWriter`].

use std::collections::BTreeMap;
use std::mem;

use parlour_core::engine::text::tidy;
use serde::{Deserialize, Serialize};

use crate::card::MAX_TITLE_CHARS;

/// Later text is left out, and its links are listed under the article.
const MAX_TEXT_BYTES: usize = 80_000;
const MAX_LINKS: usize = 2500;
const MAX_LINK_BYTES: usize = 100_000;
const MAX_SPANS: usize = 10_000;
const SUMMARY_CHARS: usize = 180;

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Article {
    pub title: String,
    pub blocks: Vec<Block>,
    /// The titles that it leads to, each once.
    pub links: Vec<String>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Block {
    pub heading: bool,
    pub spans: Vec<Span>,
}

/// Some text, and which of the article's links it is. Stored packs hold it as a pair.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Span(pub String, pub Option<u16>);

/// The bar ends a title in a stored key. No Wikipedia title has one.
fn is_title(text: &str) -> bool {
    (1..=MAX_TITLE_CHARS).contains(&text.chars().count()) && !text.contains('|')
}

impl Article {
    fn spans(&self) -> impl Iterator<Item = &Span> {
        self.blocks.iter().flat_map(|block| &block.spans)
    }

    /// Whether it is within every limit, and so fits in one message.
    pub fn is_sound(&self) -> bool {
        is_title(&self.title)
            && self.links.len() <= MAX_LINKS
            && self.links.iter().all(|link| is_title(link))
            && self.links.iter().map(String::len).sum::<usize>() <= MAX_LINK_BYTES
            && self.blocks.len().max(self.spans().count()) <= MAX_SPANS
            && self.spans().map(|Span(words, _)| words.len()).sum::<usize>() <= MAX_TEXT_BYTES
            && self.spans().filter_map(|Span(_, link)| *link).all(|link| usize::from(link) < self.links.len())
    }

    /// The numbers of the links that stand nowhere in the text.
    pub fn unplaced(&self) -> Vec<usize> {
        let mut is_placed = vec![false; self.links.len()];
        for link in self.spans().filter_map(|Span(_, link)| *link) {
            is_placed.get_mut(usize::from(link)).into_iter().for_each(|placed| *placed = true);
        }
        (0..self.links.len()).filter(|link| !is_placed[*link]).collect()
    }

    /// Its first sentence, or the start of a long one.
    pub fn summary(&self) -> String {
        let opening = self.blocks.iter().find(|block| !block.heading).map_or(&[][..], |block| &block.spans);
        let mut summary = String::new();
        for word in opening.iter().map(|Span(words, _)| words.as_str()).collect::<String>().split_whitespace() {
            if summary.chars().count() + word.chars().count() > SUMMARY_CHARS {
                return summary.trim_end().to_owned() + "…";
            }
            summary += word;
            // A short word with a full stop is more often an initial or an abbreviation.
            if word.ends_with('.') && word.len() > 3 && summary.len() > 30 {
                break;
            }
            summary.push(' ');
        }
        summary.trim_end().to_owned()
    }
}

#[derive(Default)]
pub struct ArticleWriter {
    article: Article,
    open: Vec<Span>,
    numbers: BTreeMap<String, u16>,
    link_bytes: usize,
    text_bytes: usize,
    span_count: usize,
}

impl ArticleWriter {
    pub fn new(title: &str) -> Self {
        Self { article: Article { title: title.to_owned(), ..Article::default() }, ..Self::default() }
    }

    /// Adds a link with no place in the text, and gives its number.
    pub fn list(&mut self, title: &str) -> Option<u16> {
        let has_room = self.numbers.len() < MAX_LINKS && self.link_bytes + title.len() <= MAX_LINK_BYTES;
        if has_room && is_title(title) && title != self.article.title && !self.numbers.contains_key(title) {
            self.numbers.insert(title.to_owned(), self.article.links.len() as u16);
            self.article.links.push(title.to_owned());
            self.link_bytes += title.len();
        }
        self.numbers.get(title).copied()
    }

    pub fn write(&mut self, text: &str, link: Option<&str>) {
        let link = link.and_then(|title| self.list(title));
        let words = tidy(text);
        if text.starts_with(char::is_whitespace) {
            self.space();
        }
        if !words.is_empty() {
            self.push(&words, link);
            if text.ends_with(char::is_whitespace) {
                self.space();
            }
        }
    }

    fn space(&mut self) {
        if self.open.last().is_some_and(|Span(words, _)| !words.ends_with(' ')) {
            self.push(" ", None);
        }
    }

    fn push(&mut self, text: &str, link: Option<u16>) {
        match self.open.last_mut() {
            Some(Span(words, last_link)) if *last_link == link => *words += text,
            _ => self.open.push(Span(text.to_owned(), link)),
        }
    }

    /// Ends a heading or a paragraph.
    pub fn end_block(&mut self, heading: bool) {
        let mut spans = mem::take(&mut self.open);
        spans.last_mut().into_iter().for_each(|Span(words, _)| words.truncate(words.trim_end().len()));
        spans.retain(|Span(words, _)| !words.is_empty());
        self.text_bytes += spans.iter().map(|Span(words, _)| words.len()).sum::<usize>();
        self.span_count += spans.len();
        if !spans.is_empty() && self.text_bytes <= MAX_TEXT_BYTES && self.span_count <= MAX_SPANS {
            self.article.blocks.push(Block { heading, spans });
        }
    }

    pub fn finish(mut self) -> Article {
        self.end_block(false);
        while self.article.blocks.pop_if(|last| last.heading).is_some() {}
        self.article
    }
}
