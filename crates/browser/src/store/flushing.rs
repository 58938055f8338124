//! Taking writes from the queue to the disk. A slow write is waited for; only an error or a long silence is a failure.

use std::ops::Range;
use std::pin::pin;

use futures::future::select;
use gloo::timers::future::TimeoutFuture;

use super::database::Job;
use super::entry::Entry;
use super::{LONG_PATIENCE_MS, RETRY_MS, Store, TICK_MS, within};

/// After this much silence the connection may be dead, so the write is also sent over a new one.
const RESEND_MS: u32 = 10_000;
/// After this much, saving counts as stuck.
pub const STUCK_MS: u32 = 15_000;
/// After this much more, both attempts are given up for another.
const STUCK_RETRY_MS: u32 = 30_000;

impl Store {
    pub(super) async fn flush(self) {
        while !self.0.queue.borrow().is_empty() {
            let count = self.0.queue.borrow().iter().take_while(|entry| entry.is_retried()).count();
            if count == 0 {
                let stored = self.commit_alone(0).await;
                self.answer(0..1, stored);
                continue;
            }
            let stored = self.commit_first(count).await;
            self.set_health(stored);
            if stored {
                self.answer(0..count, true);
            } else {
                self.make_room().await;
                self.refuse_direct_writes();
                TimeoutFuture::new(RETRY_MS).await;
            }
        }
        self.0.flushing.set(false);
    }

    fn set_health(&self, works: bool) {
        self.0.failing.set(!works);
        (self.0.on_health)(works);
    }

    /// Transactions land in the order in which they began, so a repeat cannot undo a later write.
    async fn commit_first(&self, count: usize) -> bool {
        let attempt = || async { self.0.database.run(self.job(0..count)).await.is_some() };
        let mut first = pin!(attempt());
        if let Some(stored) = within(RESEND_MS, &mut first).await {
            return stored;
        }
        self.0.database.disconnect();
        let second = pin!(attempt());
        let mut either = select(first, second);
        if let Some(ended) = within(STUCK_MS - RESEND_MS, &mut either).await {
            return ended.factor_first().0;
        }
        self.set_health(false);
        for _ in 0..STUCK_RETRY_MS / TICK_MS {
            self.refuse_direct_writes();
            if let Some(ended) = within(TICK_MS, &mut either).await {
                return ended.factor_first().0;
            }
        }
        self.0.database.disconnect();
        false
    }

    async fn commit_alone(&self, place: usize) -> bool {
        let database = &self.0.database;
        // A small read shows that nothing holds the records, before a write that may be very large.
        let stored = within(STUCK_MS, database.run(Job::Scan("probe".to_owned()))).await.flatten().is_some()
            && within(LONG_PATIENCE_MS, database.run(self.job(place..place + 1))).await.flatten().is_some();
        if !stored {
            database.disconnect();
        }
        stored
    }

    /// On a full disk a deletion is what makes room, so it goes ahead of the writes that fail. They lose what it
    /// replaces, which gives the outcome of the right order.
    async fn make_room(&self) {
        let mut place = 0;
        while place < self.0.queue.borrow().len() {
            let goes_ahead = {
                let queue = self.0.queue.borrow();
                queue[place].may_make_room(&queue[..place])
            };
            if !goes_ahead || !self.commit_alone(place).await {
                place += 1;
                continue;
            }
            let landed = std::mem::take(&mut self.0.queue.borrow_mut()[place].writes);
            self.0.queue.borrow_mut()[..place].iter_mut().for_each(|earlier| earlier.yield_to(&landed));
            if !self.0.queue.borrow()[place].is_retried() {
                self.answer(place..place + 1, true);
            }
        }
    }

    /// Their callers are waiting, and the writes before them may never land.
    fn refuse_direct_writes(&self) {
        let (retried, direct): (Vec<Entry>, Vec<Entry>) = self.0.queue.take().into_iter().partition(Entry::is_retried);
        self.0.queue.replace(retried);
        direct.into_iter().for_each(|entry| entry.answer(false));
    }

    fn job(&self, places: Range<usize>) -> Job {
        Job::Write(self.0.queue.borrow()[places].iter().flat_map(|entry| entry.writes.clone()).collect())
    }

    fn answer(&self, places: Range<usize>, stored: bool) {
        let served: Vec<Entry> = self.0.queue.borrow_mut().drain(places).collect();
        served.into_iter().for_each(|entry| entry.answer(stored));
    }
}
