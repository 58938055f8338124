//! Dealing roots, and looking each one up.

use parlour_core::engine::{Dealing, Entry, Language, Query, Refusal, from_json, to_json};

use super::rhymes::Rhymer;
use super::{Root, clean};
use crate::card::ROOTS;
use crate::text;

/// Enough that some are left however many the players find.
const FAMILY_KEPT: usize = 40;

#[derive(Clone, Debug)]
pub struct Roots {
    total: usize,
    dealing: Dealing,
    /// How many of the dealt hands have been looked up.
    hands_studied: usize,
    /// Each with its commonest rhymes.
    pub found: Vec<(Root, Vec<String>)>,
}

impl Roots {
    pub fn new(total: usize, edition: u16) -> Self {
        let dealing = Dealing::new(ROOTS.pool(Language::English), [(None, total)], None).one_by_one(edition);
        Self { total, dealing, hands_studied: 0, found: Vec::new() }
    }

    pub fn query(&self) -> Option<Query> {
        self.dealing.query().or((self.hands_studied < self.dealing.hands.len()).then_some(Query::Study))
    }

    /// `None` once all are looked up.
    pub fn study(&self, rhymer: &Rhymer) -> Option<String> {
        let family =
            |root: &str| rhymer.family(root).into_iter().map(|(_, word)| word).take(FAMILY_KEPT).collect::<Vec<_>>();
        let roots = self.dealing.hands.get(self.hands_studied)?.iter().map(|entry| clean(&entry.text));
        Some(to_json(&roots.map(|root| (rhymer.syllables(&root).unwrap_or(0), family(&root))).collect::<Vec<_>>()))
    }

    pub fn take_deal(&mut self, entries: Vec<Entry>) -> Result<(), Refusal> {
        self.dealing.take(entries).map(drop)
    }

    /// A root from somebody's own pack may have no known rhyme, and another is dealt in its place.
    /// Says whether there are enough.
    pub fn take_study(&mut self, found: &str) -> Result<bool, Refusal> {
        let found: Vec<(u8, Vec<String>)> = from_json(found).ok_or(text::REFUSAL_UNREADABLE)?;
        let hand = self.dealing.hands.get(self.hands_studied).ok_or(text::REFUSAL_NOT_NOW)?;
        for (entry, (syllables, family)) in hand.iter().zip(found).filter(|(_, (_, family))| !family.is_empty()) {
            self.found.push((Root { word: clean(&entry.text), level: entry.level, syllables }, family));
        }
        self.hands_studied += 1;
        let lacking = self.total.saturating_sub(self.found.len());
        if lacking > 0 {
            self.dealing.ask_for_more(lacking);
        }
        Ok(lacking == 0)
    }
}
