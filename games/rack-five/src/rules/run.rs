//! One player's game: the moves, and what each does. The dictionary is asked before a move gets here.

use parlour_core::engine::{Refusal, require};
use serde::{Deserialize, Serialize};

use super::category::SLOTS;
use super::ruleset::MAX_KEPT;
use super::tiles::{BAG_SIZE, shuffled_bag};
use super::{Category, Hand, Power, Ruleset, Sheet, Spelling, Tile, Turn};
use crate::text;

/// The order of the variants is part of every challenge link.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Move {
    Declare(Category),
    Place(Spelling),
    /// Takes apart the word that holds this tile.
    Remove(u8),
    Refresh(Vec<u8>),
    Swap(u8),
    /// A hint that found a word, and is paid for.
    Hint,
    Expire,
    Score {
        category: Category,
        keep: Vec<u8>,
    },
}

#[derive(Clone, Debug)]
pub struct Run {
    pub sheet: Sheet,
    pub hand: Hand,
    /// All that led here, without the words that were taken apart again.
    pub moves: Vec<Move>,
    pub(super) queue: Vec<Tile>,
    rack: String,
    kept: Vec<Tile>,
}

impl Run {
    pub fn new(rules: &Ruleset, code: &str) -> Self {
        let (sheet, hand, moves, queue, rack, kept) = Default::default();
        let mut run = Self { sheet, hand, moves, queue, rack, kept };
        run.deal(rules, code);
        run
    }

    /// Starts the next turn. Kept tiles replace the end of the rack, so the queue is the same for everybody.
    pub fn deal(&mut self, rules: &Ruleset, code: &str) {
        let bag = shuffled_bag(code, self.sheet.turns.len() + 1);
        let kept = (BAG_SIZE..).zip(std::mem::take(&mut self.kept)).map(|(id, tile)| Tile { id, ..tile });
        let loose: Vec<Tile> = kept.chain(bag.iter().copied()).take(rules.budget).collect();
        self.queue = bag.into_iter().skip(rules.budget).take(rules.queue_length()).collect();
        self.rack = loose.iter().map(|tile| char::from(tile.letter)).collect();
        self.hand = Hand { loose, refreshes_left: rules.refreshes, queue_left: self.queue.len(), ..Hand::default() };
    }

    pub fn must_declare(&self, rules: &Ruleset) -> bool {
        rules.blind && self.hand.declared.is_none() && !self.hand.expired
    }

    pub fn may_touch_tiles(&self, rules: &Ruleset) -> Result<(), Refusal> {
        require(!self.hand.expired, text::REFUSAL_EXPIRED)?;
        require(!self.must_declare(rules), text::REFUSAL_DECLARE)
    }

    pub fn may_hint(rules: &Ruleset, sheet: &Sheet, hand: &Hand) -> Result<(), Refusal> {
        let totals = sheet.totals_during(rules, &[], hand.hints);
        require(totals.hints < rules.hints, text::REFUSAL_NO_HINTS)?;
        if totals.bank() < rules.hint_cost {
            Err(Refusal::new(text::REFUSAL_BANK).with(rules.hint_cost))
        } else {
            Ok(())
        }
    }

    /// The open row that pays most now.
    pub fn best_category(&self, rules: &Ruleset) -> Category {
        let words = self.hand.texts();
        let open = self.sheet.open(rules).into_iter().rev();
        open.max_by_key(|category| rules.pays(*category, &words, self.hand.declared)).unwrap_or(Category::Chance)
    }

    pub fn play(&mut self, rules: &Ruleset, next: Move) -> Result<(), Refusal> {
        if !matches!(next, Move::Declare(_) | Move::Expire | Move::Score { .. }) {
            self.may_touch_tiles(rules)?;
        }
        match &next {
            Move::Declare(category) => {
                require(self.must_declare(rules), text::REFUSAL_NOT_NOW)?;
                require(self.sheet.is_open(rules, *category), text::REFUSAL_TAKEN)?;
                self.hand.declared = Some(*category);
            }
            Move::Place(spelling) => self.place(rules, spelling)?,
            Move::Remove(tile) => return self.remove(rules, *tile),
            Move::Refresh(tiles) => {
                require(self.hand.refreshes_left > 0, text::REFUSAL_NO_REFRESHES)?;
                self.replace(tiles, rules.refresh_tiles)?;
                self.hand.refreshes_left -= 1;
                self.fix_words();
            }
            Move::Swap(tile) => {
                require(self.hand.power == Power::Ready, text::REFUSAL_NOT_NOW)?;
                self.replace(&[*tile], 1)?;
                self.hand.power = Power::Spent;
            }
            Move::Hint => {
                Self::may_hint(rules, &self.sheet, &self.hand)?;
                self.hand.hints += 1;
            }
            Move::Expire => {
                require(!self.hand.expired, text::REFUSAL_NOT_NOW)?;
                self.hand.expired = true;
                self.fix_words();
            }
            Move::Score { category, keep } => self.score(rules, *category, keep)?,
        }
        self.moves.push(next);
        debug_assert_eq!(self.hand.loose.len() + self.hand.placed(), rules.budget);
        Ok(())
    }

    fn fix_words(&mut self) {
        self.hand.words.iter_mut().for_each(|word| word.permanent = true);
    }

    fn place(&mut self, rules: &Ruleset, spelling: &Spelling) -> Result<(), Refusal> {
        let word = self.hand.spell(spelling)?;
        require(self.hand.words.len() < SLOTS, text::REFUSAL_FULL)?;
        self.hand.loose.retain(|tile| !word.tiles.contains(tile));
        if has_power(rules, &word.text) && self.hand.power == Power::Unearned {
            self.hand.power = Power::Ready;
        }
        self.hand.words.push(word);
        Ok(())
    }

    fn remove(&mut self, rules: &Ruleset, id: u8) -> Result<(), Refusal> {
        let slot = self
            .hand
            .words
            .iter()
            .position(|word| word.tiles.iter().any(|tile| tile.id == id))
            .ok_or(text::REFUSAL_TILES)?;
        require(!self.hand.words[slot].permanent, text::REFUSAL_PERMANENT)?;
        let word = self.hand.words.remove(slot);
        self.hand.loose.extend(word.tiles);
        // Carried tiles were drawn first.
        self.hand.loose.sort_unstable_by_key(|tile| (tile.id < BAG_SIZE, tile.id));
        let placing = self
            .moves
            .iter()
            .rposition(|earlier| matches!(earlier, Move::Place(spelling) if spelling.tiles.contains(&id)));
        // The swap that a word earned outlives it.
        match placing.filter(|_| !has_power(rules, &word.text)) {
            Some(placing) => drop(self.moves.remove(placing)),
            None => self.moves.push(Move::Remove(id)),
        }
        Ok(())
    }

    fn replace(&mut self, ids: &[u8], cap: usize) -> Result<(), Refusal> {
        let most = cap.min(self.queue.len());
        if !(1..=most).contains(&ids.len()) {
            return Err(Refusal::new(text::REFUSAL_HOW_MANY).with(most));
        }
        let tiles = self.hand.pick(ids)?;
        self.hand.loose.retain(|tile| !tiles.contains(tile));
        self.hand.loose.extend(self.queue.drain(..tiles.len()));
        self.hand.queue_left = self.queue.len();
        Ok(())
    }

    fn score(&mut self, rules: &Ruleset, category: Category, keep: &[u8]) -> Result<(), Refusal> {
        require(!self.must_declare(rules), text::REFUSAL_DECLARE)?;
        require(self.sheet.is_open(rules, category), text::REFUSAL_TAKEN)?;
        require(keep.len() <= if rules.carry { MAX_KEPT } else { 0 }, text::REFUSAL_TILES)?;
        self.kept = self.hand.pick(keep)?;
        let words = self.hand.texts();
        self.sheet.turns.push(Turn {
            rack: self.rack.clone(),
            category,
            points: rules.pays(category, &words, self.hand.declared),
            banked: rules.banks(&words),
            hints: std::mem::take(&mut self.hand.hints),
            timed_out: self.hand.expired,
            words,
        });
        Ok(())
    }
}

fn has_power(rules: &Ruleset, word: &str) -> bool {
    rules.power && word.contains(['J', 'Q', 'X', 'Z'])
}
