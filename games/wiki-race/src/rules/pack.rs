//! A pack of articles: gzipped lines of JSON, a [`Label`] and then an [`Article`] each.

use std::collections::BTreeMap;
use std::mem;

use parlour_core::engine::{Refusal, Text, from_json, require, to_json, to_wire};
use serde::{Deserialize, Serialize};

use super::{Article, Document, Graph};
use crate::text;

pub const FORMAT: u16 = 1;
/// For the file, and for what it unpacks to.
pub const MAX_BYTES: usize = 200_000_000;
pub const MAX_ARTICLES: usize = 50_000;
const MAX_LINKS: usize = 2_000_000;
const MAX_LINE_BYTES: usize = 1_000_000;
const DAMAGED: Text = text::PACK_DAMAGED;

/// The compiled built-in encyclopedia: a line for its [`Graph`], and then one for each article.
pub const ENCYCLOPEDIA: &str = "encyclopedia.jsonl";

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct Label {
    pub parlour_wiki: u16,
    pub name: String,
    pub credit: String,
    pub licence: String,
    pub licence_text: String,
    pub articles: usize,
    pub links: usize,
}

/// Checks a pack as it streams past, and keeps only its links.
#[derive(Default)]
pub struct Reader {
    label: Option<Label>,
    line: Vec<u8>,
    byte_count: usize,
    link_count: usize,
    numbers: BTreeMap<String, usize>,
    has_text: Vec<bool>,
    graph: Graph,
}

impl Reader {
    /// Takes the next unpacked bytes, and gives the articles that they complete.
    pub fn feed(&mut self, bytes: &[u8]) -> Result<Vec<Article>, Refusal> {
        self.byte_count += bytes.len();
        require(self.byte_count <= MAX_BYTES, text::PACK_TOO_LARGE)?;
        let mut articles = Vec::new();
        for piece in bytes.split_inclusive(|byte| *byte == b'\n') {
            self.line.extend_from_slice(piece);
            if self.line.len() > MAX_LINE_BYTES {
                return Err(self.unreadable());
            }
            if piece.ends_with(b"\n") {
                let line = String::from_utf8(mem::take(&mut self.line)).map_err(|_| self.unreadable())?;
                articles.extend(self.read_line(&line)?);
            }
        }
        Ok(articles)
    }

    /// Why the rest cannot be read.
    pub fn unreadable(&self) -> Refusal {
        Refusal::new(if self.label.is_some() { DAMAGED } else { text::PACK_FOREIGN })
    }

    fn read_line(&mut self, line: &str) -> Result<Option<Article>, Refusal> {
        if self.label.is_some() {
            let article: Article = from_json(line).ok_or(DAMAGED)?;
            return self.note(&article).map(|()| Some(article));
        }
        #[derive(Deserialize)]
        struct Version {
            parlour_wiki: u16,
        }
        let version: Version = from_json(line).ok_or_else(|| self.unreadable())?;
        require(version.parlour_wiki <= FORMAT, text::PACKS_NEWER)?;
        let label: Label = from_json(line).ok_or(DAMAGED)?;
        require(label.articles <= MAX_ARTICLES && label.links <= MAX_LINKS, text::PACK_TOO_LARGE)?;
        self.label = Some(label);
        Ok(None)
    }

    pub fn note(&mut self, article: &Article) -> Result<(), Refusal> {
        require(article.is_sound(), DAMAGED)?;
        let own = self.number(&article.title);
        require(!mem::replace(&mut self.has_text[own], true), DAMAGED)?;
        for link in &article.links {
            let target = self.number(link);
            self.graph.linked_from[target].push(own as u32);
        }
        self.link_count += article.links.len();
        require(self.has_text.len() <= MAX_ARTICLES && self.link_count <= MAX_LINKS, text::PACK_TOO_LARGE)
    }

    fn number(&mut self, title: &str) -> usize {
        self.numbers.get(title).copied().unwrap_or_else(|| {
            self.numbers.insert(title.to_owned(), self.has_text.len());
            self.graph.titles.push(title.to_owned());
            self.graph.linked_from.push(Vec::new());
            self.has_text.push(false);
            self.has_text.len() - 1
        })
    }

    /// Of the articles noted, provided that every link leads to one.
    pub fn graph(self) -> Result<Graph, Refusal> {
        require(!self.has_text.is_empty() && !self.has_text.contains(&false), DAMAGED).map(|()| self.graph)
    }

    pub fn percent_read(&self) -> usize {
        self.label.as_ref().and_then(|label| (100 * self.link_count).checked_div(label.links)).unwrap_or(0).min(100)
    }

    pub fn finish(self) -> Result<(Label, Graph), Refusal> {
        let label = self.label.clone().ok_or_else(|| self.unreadable())?;
        let counts = (self.has_text.len(), self.link_count);
        require(self.line.is_empty() && counts == (label.articles, label.links), DAMAGED)?;
        Ok((label, self.graph()?))
    }
}

/// One document of the built-in encyclopedia, in wire form.
pub fn look_up(encyclopedia: &[u8], document: &Document) -> Option<Vec<u8>> {
    let mut lines = str::from_utf8(encyclopedia).ok()?.lines();
    let graph = lines.next()?;
    match document {
        Document::Graph => Some(to_wire(&from_json::<Graph>(graph)?)),
        Document::Page(title) => {
            let opening = format!("{{\"title\":{},", to_json(title));
            Some(to_wire(&from_json::<Article>(lines.find(|line| line.starts_with(&opening))?)?))
        }
    }
}
