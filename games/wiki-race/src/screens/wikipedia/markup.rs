//! Turns a page's HTML into structured text.

use std::collections::BTreeSet;
use std::iter;

use parlour_browser::markup::{self, Element, Node, Url};
use parlour_browser::net;
use parlour_core::engine::Language;

use crate::rules::{Article, ArticleWriter};

const MAX_DEPTH: usize = 60;
const LEFT_OUT: &str = "script, style, noscript, template, iframe, object, svg, math, form, textarea, nav, [hidden], \
    [style*='display:none'], [role=navigation], .navbox, .sidebar, .metadata, .noprint, .reference, .references, \
    .reflist, .refbegin, .mw-editsection, .catlinks, .toc, .hatnote, .shortdescription, #coordinates";

struct Walk<'a> {
    writer: ArticleWriter,
    articles: &'a BTreeSet<String>,
    /// The address below which this language's articles are.
    wiki: String,
}

/// Only links to one of `articles` are kept.
pub fn read(language: Language, title: &str, html: &str, articles: &BTreeSet<String>) -> Option<Article> {
    let body = markup::parse(html, LEFT_OUT)?;
    let wiki = format!("https://{}.wikipedia.org/wiki/", language.code());
    let mut walk = Walk { writer: ArticleWriter::new(title), articles, wiki };
    walk.children(&body, true, 0);
    Some(walk.writer.finish())
}

impl Walk<'_> {
    fn children(&mut self, parent: &Node, is_prose: bool, depth: usize) {
        let children = iter::successors(parent.first_child().filter(|_| depth < MAX_DEPTH), Node::next_sibling);
        for node in children {
            if let Some(element) = markup::as_element(&node) {
                self.element(element, is_prose, depth + 1);
            } else if is_prose && node.node_type() == Node::TEXT_NODE {
                self.writer.write(&node.node_value().unwrap_or_default(), None);
            }
        }
    }

    fn element(&mut self, element: &Element, is_prose: bool, depth: usize) {
        match element.local_name().as_str() {
            "a" => match self.article_behind(element) {
                Some(title) => {
                    self.writer.write(&element.text_content().filter(|_| is_prose).unwrap_or_default(), Some(&title))
                }
                None => self.children(element, is_prose, depth),
            },
            // Their words make no sense as prose, so only their links are kept.
            "table" | "figure" => self.children(element, false, depth),
            name @ ("h1" | "h2" | "h3" | "h4" | "h5" | "h6" | "p" | "li" | "dt" | "dd" | "div" | "blockquote")
                if is_prose =>
            {
                self.writer.end_block(false);
                self.children(element, true, depth);
                self.writer.end_block(name.starts_with('h'));
            }
            "br" => self.writer.write(" ", None),
            _ => self.children(element, is_prose, depth),
        }
    }

    /// A link may be relative, absolute or protocol-relative, so the browser resolves it.
    fn article_behind(&self, link: &Element) -> Option<String> {
        let written = link.get_attribute("href")?;
        // With a query it asks for something else, such as an old revision.
        let address = Url::new_with_base(&written, &self.wiki).ok().filter(|address| address.search().is_empty())?;
        let page = format!("https://{}{}", address.host().replace(".m.", "."), address.pathname());
        let title = net::decode(page.strip_prefix(&self.wiki)?)?.replace('_', " ");
        self.articles.contains(&title).then_some(title)
    }
}
