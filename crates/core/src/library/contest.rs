//! A deal that people play apart, and what a device keeps of it.

use serde::{Deserialize, Serialize};

use super::{Entrant, GameLink};
use crate::engine::{
    Company, GameCard, GameEntry, Origin, PackChoice, PackLabel, Scorecard, Seed, Setting, Settings, to_wire,
};
use crate::room::Finished;

pub const ALONE: Company = Company { people: 1, passed: false };

/// One deal under one set of rules, for one player.
#[derive(Clone, Debug, PartialEq)]
pub struct Contest {
    pub game: &'static GameCard,
    pub settings: Settings,
    /// With no score.
    pub origin: Origin,
}

/// A device's first sight of a seed, under any settings. No later one enters a table.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Attempt {
    pub history_id: String,
    /// Where it can be carried on, for as long as that is stored.
    pub room: Option<String>,
    /// When it began, as YYYYMMDD.
    pub date: u32,
}

/// What a first attempt came to. It stands apart from the history, which can be deleted.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entered {
    pub contest: String,
    /// Names the match and the seat.
    pub attempt: String,
    pub scorecard: Scorecard,
}

/// Somebody in a table that has reached this device.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Heard {
    pub entrant: Entrant,
    /// When a link that they sent was last opened here, or 0.
    pub sent_ms: u64,
}

impl Contest {
    pub fn of_link(game: &'static GameCard, link: &GameLink) -> Option<Self> {
        let origin = link.origin.clone()?.without_score();
        let settings = game.for_any_company(&link.settings).settled(game.settings, ALONE);
        game.is_contest(&link.settings).then_some(Self { game, settings, origin })
    }

    /// The contest that a finished game is part of, and how the device's owner did, if that compares.
    pub fn of_finished(rules: &GameEntry, finished: &Finished) -> Option<(Self, Entered)> {
        let seat = *finished.my_seats.first()?;
        let scorecard = (rules.in_form(&finished.settings).scorecard)(&finished.recap, seat)?;
        let settings = rules.card.for_any_company(&finished.settings);
        let link = GameLink::new(finished.game, settings, Some(finished.origin.clone()));
        let contest = Self::of_link(rules.card, &link)?;
        let entered = Entered { contest: contest.id(), attempt: format!("{}/{}", finished.id, seat.0), scorecard };
        Some((contest, entered))
    }

    /// The same on every device and in every release: so settings at their defaults and packs' names are left out.
    pub fn id(&self) -> String {
        let Origin { code, edition, dealt, .. } = &self.origin;
        let packs = PackChoice::of(&self.settings);
        let own: Vec<&str> = packs.own.iter().map(PackLabel::fingerprint).collect();
        let defaults = Settings::default().settled(self.game.settings, ALONE);
        let keys = self.game.settings.iter().map(|setting| setting.key).filter(|key| *key != Setting::PACKS.key);
        let changed = keys.filter(|key| self.settings.text(key) != defaults.text(key));
        let rules =
            changed.fold(0, |sum, key| sum ^ Seed::default().derive(key).derive(self.settings.text(key)).to_u32());
        Seed::default().derive(to_wire(&(&*self.game.id, code, edition, dealt, packs.built_in, own, rules))).to_hex()
    }

    pub fn link(&self) -> GameLink {
        GameLink::new(self.game.id, self.settings.clone(), Some(self.origin.clone()))
    }

    /// All that follows the `?` of its link, up to the table. `proof` is a score with the moves that made it.
    pub fn before_table(&self, proof: Option<(i32, Vec<u8>)>) -> String {
        let (beat, run) = proof.unzip();
        let origin = Origin { beat, run: run.unwrap_or_default(), ..self.origin.clone() };
        GameLink { origin: Some(origin), ..self.link() }.write_before(self.game, true)
    }
}

impl Entered {
    pub fn entrant(&self, name: &str) -> Entrant {
        let steps = self.scorecard.lines.iter().map(|line| line.points).collect();
        Entrant::new(&self.attempt, name, self.scorecard.score, steps)
    }
}

impl Heard {
    /// Adds a link's table, whose sender is first, to what was heard before.
    pub fn merge(kept: &mut Vec<Self>, table: &[Entrant], now_ms: u64) {
        for (place, entrant) in table.iter().cloned().enumerate() {
            let sent_ms = if place == 0 { now_ms } else { 0 };
            match kept.iter_mut().find(|known| known.entrant.id == entrant.id) {
                Some(known) => {
                    known.entrant = known.entrant.clone().merged(entrant);
                    known.sent_ms = known.sent_ms.max(sent_ms);
                }
                None => kept.push(Self { entrant, sent_ms }),
            }
        }
    }
}
