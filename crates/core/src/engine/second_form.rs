//! A game's second form has rules and screens of its own, and a setting that names it.

use super::{Company, GameCard, Key, Settings, When};
use crate::choice;

/// On one device this many play out loud, unless they choose otherwise.
const FEWEST_OUT_LOUD: usize = 4;

#[derive(Clone, Copy, Debug)]
pub struct SecondForm {
    pub when: When,
    pub min_players: usize,
    /// What [`Game::minutes`](super::Game::minutes) gives for four people and the default settings.
    pub usual_minutes: u32,
}

/// A setting that suits a company better than the default does.
#[derive(Clone, Copy, Debug)]
pub struct Suggestion {
    pub most_people: usize,
    pub is_for_one_device: bool,
    pub when: When,
}

choice! {
    pub enum Way {
        Auto = "auto",
        Aloud = "aloud",
        Typed = "typed",
    }
}

impl Key<Way> {
    pub const WAY: Self = Self::choice("way").of_company();
}

impl Key<u32> {
    /// Automatic reads as 0.
    pub const TEAMS: Self = Self::numbers("teams", &["auto", "2", "3", "4"]).of_company();
}

impl SecondForm {
    pub const fn out_loud(min_players: usize, usual_minutes: u32) -> Option<Self> {
        Some(Self { when: Key::WAY.is(Way::Aloud.name()), min_players, usual_minutes })
    }
}

impl GameCard {
    pub fn second_form(&self, settings: &Settings) -> Option<&SecondForm> {
        self.second.as_ref().filter(|second| second.when.holds(settings))
    }

    /// The settings that a match would have. A chosen seed keeps the form that its link names, or it would deal
    /// differently.
    pub fn settled(&self, settings: &Settings, company: Company, is_seeded: bool) -> Settings {
        let settled = settings.settled(self.settings, company);
        let is_open = settled.text(Key::WAY.name()) == Way::Auto.name() && self.bots(&settled, company.people) == 0;
        let is_party = company.passed && company.people >= FEWEST_OUT_LOUD && !is_seeded;
        let is_only_way =
            self.second.is_some_and(|second| (second.min_players..self.min_players).contains(&company.people));
        if is_open && (is_party || is_only_way) { settled.set(Key::WAY, Way::Aloud) } else { settled }
    }

    /// Whether it can start as it is, and has named players to rank.
    pub fn belongs_in_evening(&self, settings: &Settings, company: Company, devices: usize) -> bool {
        let settings = self.settled(settings, company, false);
        self.suits(&settings, company.people, devices)
            && self.check_start(&settings, company.people).is_ok()
            && !self.is_informal(&settings, company.people)
    }

    /// For people who have said how many they are. A setting that they have changed stays.
    pub fn suggested(&self, settings: &Settings, people: usize, is_one_device: bool) -> Settings {
        let fits = |tip: &&Suggestion| people <= tip.most_people && (is_one_device || !tip.is_for_one_device);
        let is_untouched = self.suggestions.iter().all(|tip| tip.when.is_at_default(settings));
        match self.suggestions.iter().find(fits).filter(|_| is_untouched) {
            Some(tip) => tip.when.made_to_hold(settings),
            None => settings.clone(),
        }
    }
}
