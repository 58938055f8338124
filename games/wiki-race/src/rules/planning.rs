//! Turning dealt pairs into races, and passing over those that this source cannot hold.

use std::ops::RangeInclusive;

use parlour_core::engine::{
    Content, Dealing, Entry, Key, Level, Query, Refusal, SECOND_EDITION, Setup, from_wire, require, to_json,
};
use serde::{Deserialize, Serialize};

use super::race::{Page, Race};
use super::{Article, Graph, NO_SUCH_PAGE, Source};
use crate::card::{LIVE_RACES, RACES};
use crate::text;

pub const FAIR_CLICKS: RangeInclusive<usize> = 3..=8;
const MAX_PASSED_OVER: usize = 20;

/// What the host learnt for the rules, as the log keeps it.
#[derive(Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Found {
    Route(Option<Vec<String>>),
    Ends(Article, Article),
    Failed(Refusal),
    Page { asked: String, fetched: Result<Article, Refusal> },
}

#[derive(Clone, Debug)]
pub struct Planning {
    source: Source,
    dealing: Dealing,
    total: usize,
    /// Dealt and not yet looked at, the next one last.
    pairs: Vec<[String; 2]>,
    shortest: Option<Vec<String>>,
    passed_over: usize,
    pub races: Vec<Race>,
}

/// `None` until it has arrived.
pub fn read<T: serde::de::DeserializeOwned>(content: &dyn Content, key: &str) -> Option<Result<T, Refusal>> {
    Some(content.document(key)?.and_then(|bytes| from_wire(bytes).ok_or(text::REFUSAL_UNREADABLE.into())))
}

impl Planning {
    pub fn new(source: Source, total: usize, setup: Setup) -> Self {
        let pool = if source.is_live() { LIVE_RACES } else { RACES }.pool(source.language());
        // Unless a level is asked for, each race is harder than the last.
        let asked_for = setup.settings.get(Key::LEVEL).level();
        let by_level = Level::ALL.into_iter().cycle().take(total).map(|level| (asked_for.or(Some(level)), 1));
        let wanted = if setup.edition >= SECOND_EDITION { by_level.collect() } else { vec![(None, total)] };
        let dealing = Dealing::new(pool, wanted, None).one_by_one(setup.edition);
        Self { source, dealing, total, pairs: Vec::new(), shortest: None, passed_over: 0, races: Vec::new() }
    }

    pub fn query(&self) -> Option<Query> {
        if self.pairs.is_empty() { self.dealing.query() } else { Some(Query::Study) }
    }

    /// The pair whose two pages are wanted now.
    fn ends(&self) -> Option<[&String; 2]> {
        match &self.shortest {
            Some(route) => Some([route.first()?, route.last()?]),
            None => self.pairs.last().filter(|_| self.source.is_live()).map(<[String; 2]>::each_ref),
        }
    }

    /// The keys of all that is wanted now, with a race under way or before the first.
    pub fn documents(&self, racing: Option<&Race>) -> Vec<String> {
        let source = self.source;
        let titles = self.ends().into_iter().flatten().chain(racing.into_iter().flat_map(Race::wanted));
        // The graph is kept throughout, for the bots.
        titles.map(|title| source.page_key(title)).chain((!source.is_live()).then(|| source.graph_key())).collect()
    }

    /// A [`Found`] in JSON, once one of those has arrived.
    pub fn look_up(&self, racing: Option<&Race>, content: &dyn Content) -> Option<String> {
        let arrived = |asked: &String| {
            let fetched = read(content, &self.source.page_key(asked))?;
            Some(Found::Page { asked: asked.clone(), fetched })
        };
        racing.map_or_else(|| self.study(content), |race| race.wanted().find_map(arrived)).as_ref().map(to_json)
    }

    fn study(&self, content: &dyn Content) -> Option<Found> {
        let found = match self.ends() {
            Some(ends) => {
                let [start, target] = ends.map(|title| read(content, &self.source.page_key(title)));
                let start = start?;
                let target = target?;
                start.and_then(|start| Ok(Found::Ends(start, target?)))
            }
            None => {
                let [start, target] = self.pairs.last()?;
                read(content, &self.source.graph_key())?.map(|graph: Graph| Found::Route(graph.route(start, target)))
            }
        };
        Some(found.unwrap_or_else(Found::Failed))
    }

    pub fn take_deal(&mut self, entries: Vec<Entry>) -> Result<(), Refusal> {
        let pair = |entry: &Entry| [entry.text.clone(), entry.fields.first().cloned().unwrap_or_default()];
        let pairs = entries.iter().rev().map(pair).collect();
        self.dealing.take(entries)?;
        self.pairs = pairs;
        Ok(())
    }

    /// Says whether every race is now ready.
    pub fn learn(&mut self, found: Found) -> Result<bool, Refusal> {
        match found {
            Found::Route(Some(route)) if FAIR_CLICKS.contains(&route.len().saturating_sub(1)) => {
                self.shortest = Some(route);
            }
            Found::Ends(start, target) if start.title != target.title && !start.links.is_empty() => {
                self.pairs.pop();
                self.races.push(Race::new(Page::of(start), Page::of(target), self.shortest.take()));
            }
            Found::Failed(reason) if !reason.is(NO_SUCH_PAGE) => return Err(reason),
            _ => {
                require(self.passed_over < MAX_PASSED_OVER, text::NO_RACE)?;
                (self.passed_over, self.shortest) = (self.passed_over + 1, None);
                self.pairs.pop();
                self.dealing.ask_for_more(1);
            }
        }
        Ok(self.races.len() == self.total)
    }
}
