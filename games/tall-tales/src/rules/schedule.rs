//! Which rounds a game has, and how long they may take.

use parlour_core::engine::{Company, PackChoice, Settings};
use serde::{Deserialize, Serialize};

use self::Kind::{Bluff, Finale, Punchline};
use crate::card::{self, FACTS, Length, Mix};

/// A room of more than this loses rounds until its game cannot last a quarter of an hour.
const SMALL_ROOM: usize = 8;
const LONGEST_SECONDS: u32 = 14 * 60 + 30;
/// After the last player's vote, for an audience that has yet to cast its own.
pub const LAST_CALL_MS: u32 = 4000;
pub const INTRO_MS: u32 = 3500;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum Kind {
    /// Each prompt goes to two players.
    Punchline,
    /// The last Punchline round, with one prompt for all.
    Finale,
    Bluff,
}

impl Kind {
    pub fn name(self) -> &'static str {
        ["punchline", "finale", "bluff"][self as usize]
    }

    pub fn vote_ms(self) -> u32 {
        if self == Punchline { 15_000 } else { 30_000 }
    }

    /// With every clock run down.
    fn seconds(self, settings: &Settings, company: Company) -> u32 {
        let people = company.people as u32;
        let (answers, votes, reveal_seconds) = match self {
            Punchline => (2, people, 6),
            Finale | Bluff => (1, 1, (4 + 3 * people).min(24)),
        };
        let writing = answers * settings.get(card::TIME) * if company.passed { people } else { 1 };
        INTRO_MS.div_ceil(1000) + writing + votes * (self.vote_ms() / 1000 + reveal_seconds) + 4
    }
}

/// As the settings ask for them, whoever plays. Automatic is medium, or short on a passed device.
pub fn asked_for(settings: &Settings, is_passed: bool) -> Vec<Kind> {
    let length = match settings.get(card::LENGTH) {
        Length::Auto if is_passed => Length::Short,
        length => length,
    };
    let mut kinds = match (settings.get(card::MIX), length) {
        (Mix::Mixed, Length::Short) => vec![Punchline, Bluff, Finale],
        (Mix::Mixed, Length::Long) => vec![Bluff, Punchline, Bluff, Bluff, Punchline, Bluff, Bluff, Finale],
        (Mix::Mixed, _) => vec![Bluff, Punchline, Bluff, Bluff, Finale],
        (Mix::Punchline, Length::Short) => vec![Punchline, Finale],
        (Mix::Punchline, Length::Long) => vec![Punchline, Punchline, Punchline, Punchline, Finale],
        (Mix::Punchline, _) => vec![Punchline, Punchline, Finale],
        (Mix::Bluff, Length::Short) => vec![Bluff; 3],
        (Mix::Bluff, Length::Long) => vec![Bluff; 10],
        (Mix::Bluff, _) => vec![Bluff; 6],
    };
    // A fact cannot be played twice.
    let mut facts = 0..PackChoice::most_of(settings, &FACTS).max(1);
    kinds.retain(|kind| *kind != Bluff || facts.next().is_some());
    kinds
}

pub fn rounds(settings: &Settings, company: Company) -> Vec<Kind> {
    let mut kinds = asked_for(settings, company.passed);
    let is_large = company.people > SMALL_ROOM && !company.passed;
    while is_large && kinds.len() > 2 && seconds(&kinds, settings, company) > LONGEST_SECONDS {
        // Each kind keeps a round for as long as it can.
        let repeat = (0..kinds.len()).rfind(|place| kinds[..*place].contains(&kinds[*place]));
        kinds.remove(repeat.or(kinds.iter().position(|kind| *kind == Bluff)).unwrap_or(0));
    }
    kinds
}

pub fn seconds(kinds: &[Kind], settings: &Settings, company: Company) -> u32 {
    kinds.iter().map(|kind| kind.seconds(settings, company)).sum()
}
