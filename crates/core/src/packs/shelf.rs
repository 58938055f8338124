use super::deal;
use crate::engine::{Answer, Content, Entry, PoolId, Query, Refusal, Rng};

/// A pool's entries, and the ids that this device has already dealt from it.
#[derive(Clone, Debug, Default)]
pub struct Pool {
    pub entries: Vec<Entry>,
    pub used: Vec<u32>,
}

/// The pools that a host has loaded.
#[derive(Clone, Debug, Default)]
pub struct Shelf(Vec<(PoolId, Pool)>);

impl Shelf {
    pub fn stock(&mut self, id: PoolId, pool: Pool) {
        self.remove(&id);
        self.0.push((id, pool));
    }

    pub fn remove(&mut self, id: &PoolId) {
        self.0.retain(|(held, _)| held != id);
    }

    pub fn get(&self, id: &PoolId) -> Option<&Pool> {
        self.0.iter().find(|(held, _)| held == id).map(|(_, pool)| pool)
    }

    /// Answers a query and marks what it dealt as used. `Ok(None)` means that the pool has not arrived yet.
    pub fn answer(&mut self, query: &Query, edition: u16, rng: &mut Rng) -> Result<Option<Answer>, Refusal> {
        let Query::Deal(request) = query;
        let Some((_, pool)) = self.0.iter_mut().find(|(id, _)| *id == request.pool) else { return Ok(None) };
        let dealt = deal(&pool.entries, &pool.used, edition, request, rng).ok_or("refusal.pool-too-small")?;
        if dealt.pool_restarted {
            pool.used.clear();
        }
        pool.used.extend(dealt.entries.iter().map(|entry| entry.id));
        let texts = dealt.entries.iter().map(|entry| entry.text.clone()).collect();
        Ok(Some(Answer::Dealt { texts, pool_restarted: dealt.pool_restarted }))
    }
}

impl Content for Shelf {
    fn entries(&self, pool: &PoolId) -> &[Entry] {
        self.get(pool).map_or(&[], |pool| &pool.entries)
    }
}
