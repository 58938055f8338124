//! Dealing without repeats. Seed links depend on every step here, so a change needs a new edition.

use std::collections::{BTreeMap, BTreeSet};

use crate::engine::{Deal, Entry, Rng, SECOND_EDITION, Taste};

/// The entries of one deal.
#[derive(Debug)]
pub struct Dealt<'a> {
    pub entries: Vec<&'a Entry>,
    /// When the unused entries ran out: the used ones that may now come again.
    pub freed: Vec<u32>,
}

/// Deals entries that are not in `used`, or `None` when the whole pool is too small.
pub fn deal<'a>(
    pool: &'a [Entry],
    used: &BTreeSet<u32>,
    edition: u16,
    request: &Deal,
    rng: &mut Rng,
) -> Option<Dealt<'a>> {
    let current = pool.iter().filter(|entry| entry.added <= edition && entry.retired.is_none_or(|last| edition < last));
    let (in_play, mut stock): (Vec<&Entry>, Vec<&Entry>) = current.partition(|entry| request.has_in_play(entry));
    stock.retain(|entry| request.allows(entry));
    if stock.len() < request.count {
        return None;
    }
    // A small pack that lacks a level lends entries of the others.
    let suits = |entry: &&Entry| request.level.is_none() || entry.level.is_none() || entry.level == request.level;
    // So does a rare letter's share of a pool, sooner than repeat one.
    let is_at_hand = |entry: &&Entry| request.initial.is_none() || !used.contains(&entry.id);
    let is_spent = stock.iter().copied().filter(is_at_hand).count() < request.count;
    if stock.iter().copied().filter(suits).filter(|entry| is_spent || is_at_hand(entry)).count() >= request.count {
        stock.retain(suits);
    }
    let is_fresh_and_cheeky = |entry: &&Entry| entry.is_cheeky() && !used.contains(&entry.id);
    if request.taste == Taste::Cheeky && stock.iter().copied().filter(is_fresh_and_cheeky).count() >= request.count {
        stock.retain(|entry| entry.is_cheeky() || entry.is_own());
    }
    rng.shuffle(&mut stock);
    let (spent, fresh): (Vec<&Entry>, Vec<&Entry>) = stock.iter().partition(|entry| used.contains(&entry.id));
    // The first edition halves each deal, which leaves nothing of a deal of one.
    let counted = if edition >= SECOND_EDITION { &in_play[..] } else { &[] };
    let own_so_far = counted.iter().filter(|entry| entry.is_own()).count();
    let own_share = ((counted.len() + request.count) / 2).saturating_sub(own_so_far);
    let keeps_apart = request.keeps_apart && edition >= SECOND_EDITION;
    let mut hand =
        Hand { in_play, taken: Vec::new(), count: request.count, own_share, cap: request.group_cap, keeps_apart };
    hand.fill_from(&fresh);
    hand.fill_from(&spent);
    // A small pack may leave no choice.
    hand.keeps_apart = false;
    hand.take(&stock, |_, _| true);
    rng.shuffle(&mut hand.taken);
    let has_run_out = hand.taken.iter().any(|entry| used.contains(&entry.id));
    let freed = spent.iter().filter(|_| has_run_out).map(|entry| entry.id).collect();
    Some(Dealt { entries: hand.taken, freed })
}

struct Hand<'a> {
    in_play: Vec<&'a Entry>,
    taken: Vec<&'a Entry>,
    count: usize,
    own_share: usize,
    cap: Option<usize>,
    keeps_apart: bool,
}

impl<'a> Hand<'a> {
    fn fill_from(&mut self, stock: &[&'a Entry]) {
        let wanted = self.count - self.taken.len();
        if wanted == 0 || stock.is_empty() {
            return;
        }
        // People want to meet their own entries, which a large built-in pool would drown.
        self.take(stock, |hand, entry| entry.is_own() && hand.taken.len() < hand.own_share && hand.has_room_for(entry));
        // Shared entries come in their fair share, so that they last as long as the rest.
        let shared_stock = stock.iter().filter(|entry| entry.shared).count();
        let fair_share = (wanted * shared_stock + stock.len() / 2) / stock.len();
        let shared_wanted = if wanted > 1 { fair_share.max(1) } else { fair_share };
        if let Some(cap) = self.cap.filter(|_| wanted > 1) {
            // A group too big for the deals that are left must be drawn on now, or the last deals would break the cap.
            let later_deals = (stock.len() / wanted).saturating_sub(1);
            let sizes = group_sizes(stock);
            self.take(stock, |hand, entry| {
                let size = sizes.get(entry.group.as_str()).copied().unwrap_or(0);
                hand.has_room_for(entry) && size > later_deals * cap + hand.group_count(entry)
            });
        }
        self.take(stock, |hand, entry| entry.shared && hand.shared_count() < shared_wanted && hand.has_room_for(entry));
        self.take(stock, |hand, entry| !entry.shared && hand.has_room_for(entry));
        self.take(stock, Hand::has_room_for);
        // Not repeating matters more than the cap.
        self.take(stock, |_, _| true);
    }

    fn take(&mut self, stock: &[&'a Entry], suits: impl Fn(&Self, &Entry) -> bool) {
        for entry in stock {
            let is_wanted = self.taken.len() < self.count && suits(self, entry);
            if is_wanted && !self.taken.iter().any(|held| held.id == entry.id) && !self.clashes(entry) {
                self.taken.push(entry);
            }
        }
    }

    fn clashes(&self, entry: &Entry) -> bool {
        let clashes_with = |held: &&Entry| {
            let [one, other] = [entry, *held].map(|entry| entry.text.to_lowercase());
            one.contains(&other) || other.contains(&one) || held.fields.contains(&entry.text)
        };
        self.keeps_apart && self.in_play.iter().chain(&self.taken).any(clashes_with)
    }

    fn has_room_for(&self, entry: &Entry) -> bool {
        entry.group.is_empty() || self.cap.is_none_or(|cap| self.group_count(entry) < cap)
    }

    fn group_count(&self, entry: &Entry) -> usize {
        self.in_play.iter().chain(&self.taken).filter(|held| held.group == entry.group).count()
    }

    fn shared_count(&self) -> usize {
        self.taken.iter().filter(|held| held.shared).count()
    }
}

fn group_sizes<'a>(stock: &[&'a Entry]) -> BTreeMap<&'a str, usize> {
    let mut sizes = BTreeMap::new();
    for entry in stock.iter().filter(|entry| !entry.group.is_empty()) {
        *sizes.entry(entry.group.as_str()).or_default() += 1;
    }
    sizes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::engine::{Dealing, PoolId, Query, Seed};

    #[test]
    fn cheeky_entries_come_only_when_asked_for_and_then_often() {
        let group = |id| if id < 40 { "cheeky" } else { "plain" }.to_owned();
        let pool: Vec<Entry> =
            (0..440).map(|id| Entry { group: group(id), ..Entry::new(id, &id.to_string()) }).collect();
        let count_cheeky = |is_cheeky| {
            let mut dealing =
                Dealing::new(PoolId("any".into()), [(None, 60)], None).one_by_one(SECOND_EDITION).cheeky(is_cheeky);
            let mut rng = Rng::new(Seed::from_number(1), "test");
            while let Some(Query::Deal(request)) = dealing.query() {
                let dealt = deal(&pool, &BTreeSet::new(), SECOND_EDITION, &request, &mut rng).unwrap();
                dealing.take(dealt.entries.into_iter().cloned().collect()).unwrap();
            }
            dealing.entries().filter(|entry| entry.is_cheeky()).count()
        };
        assert_eq!(count_cheeky(false), 0);
        assert!(count_cheeky(true) >= 20);
    }

    #[test]
    fn dealt_one_by_one_half_are_own_entries_even_if_they_share_their_text() {
        let own = (0..3).map(|number| Entry::new(Entry::OWN_IDS_FROM + number, "Cat"));
        let pool: Vec<Entry> = (0..500).map(|id| Entry::new(id, &id.to_string())).chain(own).collect();
        let mut dealing = Dealing::new(PoolId("any".into()), [(None, 6)], None).one_by_one(SECOND_EDITION);
        let mut rng = Rng::new(Seed::from_number(1), "test");
        while let Some(Query::Deal(request)) = dealing.query() {
            let dealt = deal(&pool, &BTreeSet::new(), SECOND_EDITION, &request, &mut rng).unwrap();
            dealing.take(dealt.entries.into_iter().cloned().collect()).unwrap();
        }
        let own: BTreeSet<u32> = dealing.entries().filter(|entry| entry.is_own()).map(|entry| entry.id).collect();
        assert_eq!(own.len(), 3);
    }
}
