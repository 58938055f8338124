//! The family filter, over all that one person types and others see.

use std::mem;

use super::Host;
use super::evening::Kept;
use crate::engine::Feat;
use crate::packs::FamilyFilter;
use crate::room::{Memory, Person};

impl Host {
    pub(super) fn masked(&self, text: &str) -> String {
        if !self.room.options.family_filter {
            return text.to_owned();
        }
        // People chat in the language that they play in.
        let played = self.table.as_ref().map(|table| &table.game.header().settings);
        let settings = played.or(self.room.evening.settings.last().map(|(_, settings)| settings));
        let language = settings.map(|settings| settings.language()).unwrap_or_default();
        FamilyFilter { content: &self.stock.shelf, language }.mask(text)
    }

    /// A person as the room shows them now.
    pub(super) fn shown(&self, person: &Person) -> Person {
        let person = self.room.roster.current(person);
        Person { name: self.masked(&person.name), ..*person }
    }

    pub(super) fn mask(&self, text: &mut String) {
        if self.room.options.family_filter {
            *text = self.masked(text);
        }
    }

    pub(super) fn shown_memory(&self, memory: &Memory) -> Memory {
        let mut shown = Memory { person: self.shown(&memory.person), ..memory.clone() };
        if let Feat::Word(typed) | Feat::Drawing { subject: typed, .. } = &mut shown.feat {
            self.mask(typed);
        }
        shown
    }

    pub(super) fn load_filter(&mut self) {
        if self.room.options.family_filter {
            self.ask_for(self.stock.order_filter());
        }
        self.mask_records();
    }

    /// Masks the chat and the last game's recap for good, so that views need not do it again.
    pub(super) fn mask_records(&mut self) {
        let mut chat = mem::take(&mut self.room.chat);
        chat.mask(|text| self.masked(text));
        self.room.chat = chat;

        let mut kept = self.room.evening.finished.take();
        if let Some(Kept { finished, .. }) = kept.as_mut().filter(|_| self.room.options.family_filter) {
            match self.stock.rules(finished.game) {
                Some(game) => {
                    (game.in_form(&finished.settings).mask_recap)(&mut finished.recap, &|text| self.mask(text))
                }
                None => self.load_rules(finished.game),
            }
        }
        self.room.evening.finished = kept;
        self.touch();
    }
}
