use super::{Answer, Deal, Entry, Level, PoolId, Query, Refusal, SECOND_EDITION, Taste, require};
use crate::text;

const CHEEKY_ONE_IN: usize = 3;

/// A game's opening deals, one for each level that it wants.
#[derive(Clone, Debug)]
pub struct Dealing {
    pool: PoolId,
    wanted: Vec<Wanted>,
    group_cap: Option<usize>,
    is_one_by_one: bool,
    is_cheeky: bool,
    /// In the order asked for.
    pub hands: Vec<Vec<Entry>>,
}

#[derive(Clone, Copy, Debug)]
struct Wanted {
    level: Option<Level>,
    count: usize,
    initial: Option<char>,
}

impl Dealing {
    pub fn new(
        pool: PoolId,
        wanted: impl IntoIterator<Item = (Option<Level>, usize)>,
        group_cap: Option<usize>,
    ) -> Self {
        let wanted = wanted.into_iter().map(|(level, count)| Wanted { level, count, initial: None }).collect();
        Self { pool, wanted, group_cap, is_one_by_one: false, is_cheeky: false, hands: Vec::new() }
    }

    /// For hands whose size depends on the company. From the second edition they are dealt an entry each in turn,
    /// so that a longer game starts as a shorter one does.
    #[must_use]
    pub fn one_by_one(self, edition: u16) -> Self {
        Self { is_one_by_one: edition >= SECOND_EDITION, ..self }
    }

    /// Lets cheeky entries in. There are few, so some deals ask for them.
    #[must_use]
    pub fn cheeky(self, is_cheeky: bool) -> Self {
        Self { is_cheeky, ..self }
    }

    /// Deals it all once for each letter.
    #[must_use]
    pub fn for_letters(self, letters: &[char]) -> Self {
        let for_letter = |letter: char| self.wanted.iter().map(move |hand| Wanted { initial: Some(letter), ..*hand });
        Self { wanted: letters.iter().copied().flat_map(for_letter).collect(), ..self }
    }

    /// Goes on to another's hands, from the same pool.
    #[must_use]
    pub fn followed_by(mut self, rest: Self) -> Self {
        self.wanted.extend(rest.wanted);
        self
    }

    pub fn ask_for_more(&mut self, count: usize) {
        self.wanted.push(Wanted { level: None, count, initial: None });
    }

    /// Of several that are dealt side by side, the one whose turn it is.
    pub fn next_of(all: &[Self]) -> Option<usize> {
        let unfinished = (0..all.len()).filter(|place| all[*place].next_hand().is_some());
        unfinished.min_by_key(|place| all[*place].entries().count())
    }

    pub fn entries(&self) -> impl Iterator<Item = &Entry> {
        self.hands.iter().flatten()
    }

    /// Its place, and what it is to be given now.
    fn next_hand(&self) -> Option<(usize, Wanted)> {
        if !self.is_one_by_one {
            return Some((self.hands.len(), *self.wanted.get(self.hands.len())?));
        }
        let held = |place: usize| self.hands.get(place).map_or(0, Vec::len);
        let unfilled = (0..self.wanted.len()).filter(|place| held(*place) < self.wanted[*place].count);
        let place = unfilled.min_by_key(|place| held(*place))?;
        Some((place, Wanted { count: 1, ..self.wanted[place] }))
    }

    /// `None` once all is dealt.
    pub fn query(&self) -> Option<Query> {
        let (_, Wanted { level, count, initial }) = self.next_hand()?;
        let mut deal = Deal { level, initial, ..Deal::new(self.pool.clone(), count, self.group_cap) };
        if self.is_cheeky {
            deal.taste = if self.entries().count() % CHEEKY_ONE_IN == 1 { Taste::Cheeky } else { Taste::Any };
        }
        if self.is_one_by_one {
            // Two races may share their start, and two films their title.
            deal.taken = self.entries().map(|entry| entry.id).collect();
        } else {
            deal.in_play = self.entries().map(|entry| entry.text.clone()).collect();
        }
        Some(Query::Deal(deal))
    }

    /// Like [`take`](Self::take), for rules that ask for nothing else.
    pub fn take_answer(&mut self, answer: Answer) -> Result<bool, Refusal> {
        let Answer::Dealt(entries) = answer else { return Err(text::REFUSAL_NOT_NOW.into()) };
        self.take(entries)
    }

    /// Changes each hand from this place on, and says whether there was anything there.
    #[cfg(not(target_family = "wasm"))]
    pub fn scramble_from(&mut self, place: usize) -> bool {
        let later = self.hands.iter_mut().flat_map(|hand| hand.iter_mut().skip(place));
        later.map(|entry| entry.text.push('x')).count() > 0
    }

    /// Says whether that was the last.
    pub fn take(&mut self, entries: Vec<Entry>) -> Result<bool, Refusal> {
        let (place, wanted) = self.next_hand().ok_or(text::REFUSAL_POOL_TOO_SMALL)?;
        require(wanted.count == entries.len(), text::REFUSAL_POOL_TOO_SMALL)?;
        self.hands.resize(self.hands.len().max(place + 1), Vec::new());
        self.hands[place].extend(entries);
        Ok(self.next_hand().is_none())
    }
}
