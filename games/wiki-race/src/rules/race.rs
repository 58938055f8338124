//! One race: where each racer is, and which clicks count.

use std::iter;
use std::rc::Rc;

use parlour_core::engine::{Attachment, Refusal, Seat, require};
use serde::{Deserialize, Serialize};

use super::Article;
use crate::text;

const MAX_CLICKS: usize = 200;
const MAX_CLICKS_A_SECOND: usize = 3;

/// What the rules keep of an article.
#[derive(Debug)]
pub struct Page {
    pub title: String,
    pub summary: String,
    pub links: Vec<String>,
    pub text: Attachment,
}

impl Page {
    pub fn of(article: Article) -> Rc<Self> {
        let summary = article.summary();
        let text = Attachment::of(&article);
        Rc::new(Self { title: article.title, summary, links: article.links, text })
    }
}

/// One click.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Step {
    pub title: String,
    pub elapsed_ms: u32,
    /// By a breadcrumb.
    pub back: bool,
}

#[derive(Clone, Debug, Default)]
pub struct Racer {
    pub steps: Vec<Step>,
    /// A click whose page is on its way. It counts, at its own time, once that arrives.
    pub pending: Option<Step>,
    pub failed: Option<(String, Refusal)>,
}

#[derive(Clone, Debug)]
pub struct Race {
    pub start: Rc<Page>,
    pub target: Rc<Page>,
    /// Unknown on live Wikipedia.
    pub shortest: Option<Vec<String>>,
    pub racers: Vec<Racer>,
    /// By each title that has led to them, so that no page is fetched or logged twice.
    pages: Vec<(String, Rc<Page>)>,
}

impl Race {
    pub fn new(start: Rc<Page>, target: Rc<Page>, shortest: Option<Vec<String>>) -> Self {
        let pages = [&start, &target].map(|page| (page.title.clone(), page.clone())).into();
        Self { start, target, shortest, racers: Vec::new(), pages }
    }

    fn page(&self, title: &str) -> Option<&Rc<Page>> {
        self.pages.iter().find(|(asked, page)| asked == title || page.title == title).map(|(_, page)| page)
    }

    pub fn page_of(&self, seat: Seat) -> &Page {
        self.racers[seat.index()].steps.last().and_then(|step| self.page(&step.title)).unwrap_or(&self.start)
    }

    pub fn path(&self, seat: Seat) -> Vec<String> {
        let steps = self.racers[seat.index()].steps.iter().map(|step| step.title.clone());
        iter::once(self.start.title.clone()).chain(steps).collect()
    }

    pub fn finished_ms(&self, seat: Seat) -> Option<u32> {
        self.racers[seat.index()]
            .steps
            .last()
            .filter(|step| step.title == self.target.title)
            .map(|step| step.elapsed_ms)
    }

    /// A link counts through any redirect that somebody has followed.
    pub fn is_one_away(&self, seat: Seat) -> bool {
        let names = self.pages.iter().filter(|(_, page)| page.title == self.target.title);
        self.finished_ms(seat).is_none() && names.into_iter().any(|(name, _)| self.page_of(seat).links.contains(name))
    }

    pub fn click(&mut self, seat: Seat, step: Step) -> Result<(), Refusal> {
        let here = self.page_of(seat);
        let steps = &self.racers[seat.index()].steps;
        let leads_there = if step.back { self.path(seat) } else { here.links.clone() }.contains(&step.title);
        require(leads_there && step.title != here.title, text::NO_SUCH_LINK)?;
        require(steps.len() < MAX_CLICKS, text::TOO_MANY_CLICKS)?;
        let recent = steps.iter().filter(|earlier| earlier.elapsed_ms.saturating_add(1000) > step.elapsed_ms).count();
        require(recent < MAX_CLICKS_A_SECOND, text::TOO_FAST)?;
        let racer = &mut self.racers[seat.index()];
        (racer.pending, racer.failed) = (Some(step), None);
        self.land_clicks();
        Ok(())
    }

    pub fn wanted(&self) -> impl Iterator<Item = &String> {
        self.racers.iter().filter_map(|racer| Some(&racer.pending.as_ref()?.title))
    }

    pub fn receive(&mut self, asked: String, fetched: Result<Article, Refusal>) {
        match fetched {
            Ok(article) => self.pages.push((asked, Page::of(article))),
            Err(reason) => {
                for racer in &mut self.racers {
                    if racer.pending.take_if(|step| step.title == asked).is_some() {
                        racer.failed = Some((asked.clone(), reason.clone()));
                    }
                }
            }
        }
        self.land_clicks();
    }

    fn land_clicks(&mut self) {
        for index in 0..self.racers.len() {
            let page = self.racers[index].pending.as_ref().and_then(|step| self.page(&step.title)).cloned();
            let racer = &mut self.racers[index];
            if let Some((page, step)) = page.and_then(|page| Some((page, racer.pending.take()?))) {
                racer.steps.push(Step { title: page.title.clone(), ..step });
            }
        }
    }

    pub fn forget_pages(&mut self) {
        self.pages.clear();
    }
}
