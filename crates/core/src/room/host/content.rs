//! Answering what a match's rules ask for, from the host's stock.

use super::{Host, Table};
use crate::engine::{
    Answer, Deal, Entry, Event, GameEntry, GameId, Language, PoolId, Query, Recap, Refusal, SECOND_EDITION, Seed,
};
use crate::packs::{FamilyFilter, Pool};
use crate::records::{Write, keys};
use crate::room::Chore;

impl Host {
    pub(super) fn load_rules(&mut self, game: GameId) {
        let chore = self.stock.order_rules(game);
        self.ask_for(chore);
    }

    pub(super) fn load_content(&mut self) {
        let chores = self.table.as_ref().map(|table| self.stock.order_content(&table.game));
        self.ask_for(chores.unwrap_or_default());
    }

    pub(super) fn fetch_documents(&mut self) {
        let chores = self.table.as_ref().map(|table| self.stock.order_documents(&table.game));
        self.ask_for(chores.unwrap_or_default());
    }

    pub(super) fn take_rules(&mut self, game: GameId, rules: Option<&'static GameEntry>) {
        self.stock.take_rules(game, rules);
        if rules.is_some() {
            self.mask_records();
        }
    }

    pub(super) fn take_pool(&mut self, id: PoolId, pool: Pool) {
        let is_filter = Language::ALL.map(FamilyFilter::pool).contains(&id);
        self.stock.shelf.stock(id, pool);
        if is_filter {
            self.mask_records();
        }
    }

    /// `Ok(false)` while the content is still loading.
    pub(super) fn answer_query(&mut self, query: &Query) -> Result<bool, Refusal> {
        let answer = match query {
            Query::Deal(request) => self.deal(request)?.map(Answer::Dealt),
            Query::Study => {
                self.table.as_ref().and_then(|table| table.game.rules().study(&self.stock.shelf)).map(Answer::Found)
            }
        };
        let Some((table, answer)) = self.table.as_mut().zip(answer) else { return Ok(false) };
        table.game.apply(Event::Answered(answer))?;
        Ok(true)
    }

    fn deal(&mut self, request: &Deal) -> Result<Option<Vec<Entry>>, Refusal> {
        let Some(table) = &mut self.table else { return Ok(None) };
        let Some(hand) = self.stock.deal(&table.game, request, self.room.options.is_easy)? else { return Ok(None) };
        table.seating.pool_restarts += u32::from(hand.restarted);
        let earlier = table.game.dealt().count();
        let label = deal_label(self.room.secret, table.seating.serial, earlier);
        self.ask_for([Chore::Write(keys::mark_used(&request.pool, &label, &hand.used, hand.restarted))]);
        Ok(Some(hand.entries))
    }

    /// Puts what was offered and not played back into its pool. Each such entry was a deal of its own.
    pub(super) fn take_back_offers(&mut self, recap: &Recap) {
        let Some(Table { game, seating, .. }) = &self.table else { return };
        let header = game.header();
        let is_one_by_one = game.card().offered_for_one > 1 && header.edition >= SECOND_EDITION;
        let Some(kind) = game.card().content.first().filter(|_| is_one_by_one) else { return };
        let pool = kind.pool(header.settings.language());
        let unplayed = game.dealt().enumerate().filter(|(_, entry)| !recap.search_words.contains(&entry.text));
        let labels = unplayed.map(|(earlier, _)| deal_label(self.room.secret, seating.serial, earlier));
        let writes = labels.map(|label| Write::Clear { prefix: keys::used(&pool) + &label }).collect();
        self.ask_for([Chore::Write(writes)]);
    }
}

/// Names a deal by its match, and by how many entries came before it.
fn deal_label(secret: Seed, serial: u32, earlier: usize) -> String {
    secret.derive(format!("used/{serial}/{earlier}")).to_hex()
}
