use super::{Deal, Entry, Level, PoolId, Query, Refusal, require};

/// A game's opening deals, one for each level that it wants.
#[derive(Clone, Debug)]
pub struct Dealing {
    pool: PoolId,
    wanted: Vec<(Option<Level>, usize)>,
    group_cap: Option<usize>,
    /// In the order asked for.
    pub hands: Vec<Vec<Entry>>,
}

impl Dealing {
    pub fn new(
        pool: PoolId,
        wanted: impl IntoIterator<Item = (Option<Level>, usize)>,
        group_cap: Option<usize>,
    ) -> Self {
        Self { pool, wanted: wanted.into_iter().collect(), group_cap, hands: Vec::new() }
    }

    pub fn ask_for_more(&mut self, count: usize) {
        self.wanted.push((None, count));
    }

    /// `None` once all is dealt.
    pub fn query(&self) -> Option<Query> {
        let (level, count) = *self.wanted.get(self.hands.len())?;
        let in_play = self.hands.iter().flatten().map(|entry| entry.text.clone()).collect();
        Some(Query::Deal(Deal { pool: self.pool.clone(), count, level, group_cap: self.group_cap, in_play }))
    }

    /// Says whether that was the last.
    pub fn take(&mut self, entries: Vec<Entry>) -> Result<bool, Refusal> {
        require(
            self.wanted.get(self.hands.len()).is_some_and(|(_, count)| *count == entries.len()),
            "refusal.pool-too-small",
        )?;
        self.hands.push(entries);
        Ok(self.hands.len() == self.wanted.len())
    }
}
