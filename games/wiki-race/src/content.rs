//! Checks and compiles the built-in encyclopedia, whose lines are `ID Title | paragraph | paragraph`.
//!
//! A link is `[title]` in any case, or `[words shown>Title]`.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::RangeInclusive;

use anyhow::{Context, Result, anyhow, ensure};
use parlour_content::{BuiltIn, Recipe, Source, Words, blocked_words, read_source};
use parlour_core::engine::{Content, Entry, Language, Rng, Seed, to_json};
use parlour_core::packs::{Fetched, Shelf};

use crate::card::{LIVE_RACES, RACES};
use crate::rules::pack::{ENCYCLOPEDIA, Reader, look_up};
use crate::rules::{self, Article, ArticleWriter, Document, FAIR_CLICKS, NO_SUCH_PAGE};

pub const RECIPE: Recipe = Recipe {
    pools: &[
        Source { of_each_level: 50, ..Source::new(&RACES, &["wiki-race/races.txt"], 200) },
        Source::new(&LIVE_RACES, &["wiki-race/pairs-*.txt"], 100),
    ],
    compile,
    document,
};

const FILES: [&str; 5] = ["places", "nature", "science", "history", "culture"];
const FEWEST_ARTICLES: usize = 500;
const MEAN_LINKS: usize = 8;
const WORDS: RangeInclusive<usize> = 70..=150;

fn compile(all: &mut BuiltIn, _: &Words) -> Result<()> {
    let races = all.shelf.entries(&RACES.pool(Language::English));
    let articles = compile_articles(races, &blocked_words(Language::English)?)?;
    all.add_asset(ENCYCLOPEDIA, articles);
    Ok(())
}

/// The built-in encyclopedia stands in for every source. A live title that it lacks redirects to one of its own.
fn document(shelf: &Shelf, key: &str) -> Option<Fetched> {
    let (source, document) = rules::Source::read_key(key)?;
    let find = |document: &Document| look_up(shelf.asset(ENCYCLOPEDIA)?, document);
    let starts = shelf.entries(&RACES.pool(Language::English));
    let redirect = Rng::new(Seed([0; 16]), key).pick(starts).filter(|_| source.is_live());
    let found = find(&document).or_else(|| find(&Document::Page(redirect?.text.clone())));
    Some(found.map(Into::into).ok_or(NO_SUCH_PAGE.into()))
}

fn compile_articles(races: &[Entry], blocked: &BTreeSet<String>) -> Result<Vec<u8>> {
    let files = FILES.map(|file| read_source(&format!("wiki-race/{file}.txt")));
    let entries = files.into_iter().collect::<Result<Vec<_>>>()?.concat();
    let titles = entries.iter().map(|entry| (entry.text.to_lowercase(), entry.text.as_str())).collect();
    let mut reader = Reader::default();
    let mut lines = String::new();
    let mut links = 0;
    for entry in &entries {
        let article = read(entry, &titles, blocked).with_context(|| format!("in the article on {}", entry.text))?;
        reader.note(&article).map_err(|_| anyhow!("there are two articles on {}", entry.text))?;
        links += article.links.len();
        lines += &(to_json(&article) + "\n");
    }
    ensure!(
        entries.len() >= FEWEST_ARTICLES && links >= MEAN_LINKS * entries.len(),
        "{FEWEST_ARTICLES} articles are needed, with {MEAN_LINKS} links on average"
    );
    let graph = reader.graph().map_err(|reason| anyhow!(reason.key))?;
    for (number, title) in graph.titles.iter().enumerate() {
        ensure!(!graph.steps_towards(number).contains(&None), "some article cannot reach {title}");
    }
    for race in races {
        let route = race.fields.first().and_then(|target| graph.route(&race.text, target));
        let is_fair = route.is_some_and(|route| FAIR_CLICKS.contains(&(route.len() - 1)));
        ensure!(is_fair, "the race from {} is not of {FAIR_CLICKS:?} clicks", race.text);
    }
    Ok((to_json(&graph) + "\n" + &lines).into_bytes())
}

fn read(entry: &Entry, titles: &BTreeMap<String, &str>, blocked: &BTreeSet<String>) -> Result<Article> {
    let mut writer = ArticleWriter::new(&entry.text);
    let mut text = String::new();
    for paragraph in &entry.fields {
        let mut rest = paragraph.as_str();
        while let Some((before, marked)) = rest.split_once('[') {
            let (link, after) = marked.split_once(']').context("a link is not closed")?;
            let (shown, title) = link.split_once('>').unwrap_or((link, link));
            writer.write(before, None);
            writer.write(shown, Some(titles.get(&title.to_lowercase()).with_context(|| format!("no `{title}`"))?));
            text.extend([before, shown]);
            rest = after;
        }
        writer.write(rest, None);
        writer.end_block(false);
        text.extend([rest, " "]);
    }
    ensure!(WORDS.contains(&text.split_whitespace().count()), "it must have {WORDS:?} words");
    let offensive = text.split(|c: char| !c.is_alphanumeric()).find(|word| blocked.contains(&word.to_lowercase()));
    ensure!(offensive.is_none(), "`{}` is on the list of offensive words", offensive.unwrap_or_default());
    Ok(writer.finish())
}
