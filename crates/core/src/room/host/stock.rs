//! The rules and content that a host has loaded, and dealing from them.

use std::collections::BTreeSet;

use crate::engine::{Content, Deal, Entry, GameEntry, GameId, Language, Match, Refusal, Rng};
use crate::packs::{FamilyFilter, Order, Shelf, deal, set_of};
use crate::room::Chore;
use crate::text;

#[derive(Clone, Default)]
pub(super) struct Stock {
    pub shelf: Shelf,
    rules: Vec<&'static GameEntry>,
    rules_on_order: Vec<GameId>,
}

/// A deal, and what it did to the pool's used list.
pub(super) struct Hand {
    pub entries: Vec<Entry>,
    /// The pool ran out, and `used` is the whole of its new list.
    pub restarted: bool,
    pub used: Vec<u32>,
}

impl Stock {
    pub fn rules(&self, game: GameId) -> Option<&'static GameEntry> {
        self.rules.iter().copied().find(|rules| rules.card.id == game)
    }

    pub fn awaits_rules(&self, game: GameId) -> bool {
        self.rules_on_order.contains(&game)
    }

    pub fn order_rules(&mut self, game: GameId) -> Option<Chore> {
        let is_lacking = self.rules(game).is_none() && !self.awaits_rules(game);
        self.rules_on_order.extend(is_lacking.then_some(game));
        is_lacking.then_some(Chore::LoadRules(game))
    }

    /// With none, they may be ordered again.
    pub fn take_rules(&mut self, game: GameId, rules: Option<&'static GameEntry>) {
        self.rules_on_order.retain(|ordered| *ordered != game);
        self.rules.extend(rules);
    }

    /// Asks for the match's pools afresh, since another tab or a reset may have changed what is used.
    pub fn order_content(&mut self, game: &Match) -> Vec<Chore> {
        let orders = Order::for_game(game.card(), &game.header().settings);
        orders.iter().for_each(|order| self.shelf.remove(&order.pool));
        self.shelf.want_documents(Vec::new());
        let lacking = game.card().assets.iter().filter(|name| self.shelf.asset(name).is_none());
        orders.into_iter().map(Chore::Load).chain(lacking.map(|name| Chore::LoadAsset(name))).collect()
    }

    pub fn order_documents(&mut self, game: &Match) -> Vec<Chore> {
        let keys = self.shelf.want_documents(game.rules().documents());
        keys.into_iter().map(|key| Chore::Fetch { game: game.card().id, key }).collect()
    }

    pub fn order_filter(&self) -> Vec<Chore> {
        let lacking = Language::ALL.map(FamilyFilter::pool).into_iter().filter(|pool| self.shelf.get(pool).is_none());
        lacking.map(|pool| Chore::Load(Order::built_in(pool))).collect()
    }

    /// `None` while the pool is still loading.
    pub fn deal(&mut self, game: &Match, request: &Deal, is_easy: bool) -> Result<Option<Hand>, Refusal> {
        let Some(pool) = self.shelf.get_mut(&request.pool) else { return Ok(None) };
        let header = game.header();
        let mut freed = Vec::new();
        let entries = match listed_in_link(game, request, &pool.entries) {
            Some(entries) => entries,
            None => {
                // A seed deals the same whatever this device has seen.
                let used = if header.origin.is_some() { &BTreeSet::new() } else { &pool.used };
                let mut rng = Rng::new(header.seed, &format!("content/{}", game.dealt().count()));
                let is_narrowed = is_easy && header.origin.is_none();
                let easy: Vec<Entry> =
                    pool.entries.iter().filter(|entry| is_narrowed && entry.is_easy()).cloned().collect();
                let dealt = deal(&easy, used, header.edition, request, &mut rng.clone())
                    .or_else(|| deal(&pool.entries, used, header.edition, request, &mut rng))
                    .ok_or(text::REFUSAL_POOL_TOO_SMALL)?;
                freed = dealt.freed;
                dealt.entries.into_iter().cloned().collect()
            }
        };
        freed.iter().for_each(|id| _ = pool.used.remove(id));
        let fresh = entries.iter().map(|entry| entry.id).filter(|id| pool.used.insert(*id)).collect();
        let restarted = !freed.is_empty();
        let used = if restarted { pool.used.iter().copied().collect() } else { fresh };
        Ok(Some(Hand { entries, restarted, used }))
    }
}

/// The entries that the match's link names for this deal, if they are all there and all different.
fn listed_in_link(game: &Match, request: &Deal, pool: &[Entry]) -> Option<Vec<Entry>> {
    let earlier = game.dealt().count();
    let ids = game.header().origin.as_ref()?.dealt.get(earlier..earlier + request.count)?;
    let are_distinct = set_of(ids.iter().copied()).len() == ids.len();
    let suits = |entry: &&Entry| !request.has_in_play(entry) && request.allows(entry);
    let find = |id: &u32| pool.iter().filter(|entry| entry.id == *id).find(suits).cloned();
    are_distinct.then(|| ids.iter().map(find).collect())?
}
