//! A guest's stored note of the room that it is in, by which a reload finds its way back.

use super::links::Links;
use crate::library::Visit;
use crate::records::{Write, keys, record};
use crate::room::Standing;

const REFRESH_MS: u64 = 60_000;

#[derive(Default)]
pub struct VisitNote {
    /// `None` until this tab has been in a room, and again once the note is no longer its own.
    visit: Option<Visit>,
    saved_ms: Option<u64>,
}

impl VisitNote {
    pub fn new(visit: Option<Visit>) -> Self {
        Self { visit, saved_ms: None }
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.visit.as_ref().map(|visit| visit.standings.clone()).unwrap_or_default()
    }

    pub fn is_closed(&self) -> bool {
        self.visit.as_ref().is_some_and(|visit| visit.closed)
    }

    pub fn refresh(&mut self, links: &mut Links, standings: &[Standing]) {
        let now_ms = links.now.steady_ms;
        let current = self.visit.as_ref().is_some_and(|visit| visit.standings == standings && !visit.closed);
        if !current || self.saved_ms.is_none_or(|at_ms| now_ms >= at_ms + REFRESH_MS) {
            self.saved_ms = Some(now_ms);
            self.save(links, standings.to_vec(), false);
        }
    }

    /// The standings stay, so that a guest can still carry them into a new room after a reload.
    pub fn close(&mut self, links: &mut Links) {
        self.save(links, self.standings(), true);
    }

    pub fn delete(&mut self, links: &mut Links) {
        if self.visit.take().is_some() {
            keys::delete_visit().into_iter().for_each(|write| links.write(write));
        }
    }

    fn save(&mut self, links: &mut Links, standings: Vec<Standing>, closed: bool) {
        let visit = self.visit.insert(Visit { seen_ms: links.now.calendar_ms, standings, closed });
        links.write(Write::Put { key: keys::VISIT.to_owned(), value: record(visit) });
    }
}
