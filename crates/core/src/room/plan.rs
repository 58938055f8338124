//! An evening's games, and what its finale recalls.

use serde::{Deserialize, Serialize};

use super::Person;
use super::limits::MAX_PLANNED;
use crate::engine::{Company, Feat, GameCard, GameId, Rng, Settings};

/// For instructions, the podium and a breath between games.
const BETWEEN_GAMES_MINUTES: u32 = 2;
/// [`GameCard::passed_minutes`] is for this many.
const USUAL_PEOPLE: u32 = 4;
const FEWEST_TO_DRAW_FROM: usize = 3;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Plan {
    pub games: Vec<GameId>,
    /// How many of them are over.
    pub played: usize,
}

/// The evening's best feat of its kind.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Memory {
    pub person: Person,
    pub game: GameId,
    pub merit: u32,
    pub feat: Feat,
}

impl Plan {
    pub fn next(&self) -> Option<GameId> {
        self.games.get(self.played).copied()
    }

    pub fn remaining(&self) -> &[GameId] {
        self.games.get(self.played..).unwrap_or_default()
    }

    /// How much of an evening a game takes, with its default settings.
    pub fn minutes_of(game: &GameCard, company: Company) -> u32 {
        let passing = game.passed_minutes.saturating_sub(game.usual_minutes);
        let playing = match game.second_form(&game.settled(&Settings::default(), company, false)) {
            Some(second) => second.usual_minutes * (company.people as u32 + USUAL_PEOPLE) / (2 * USUAL_PEOPLE),
            None if company.passed => {
                game.passed_minutes - passing + passing * (company.people as u32 - 1) / (USUAL_PEOPLE - 1)
            }
            None => game.usual_minutes,
        };
        playing + BETWEEN_GAMES_MINUTES
    }

    /// Games that fill the time. None comes again until all that fit have come, and a short one opens.
    pub fn draw(fitting: &[&GameCard], company: Company, minutes: u32, rng: &mut Rng) -> Vec<GameId> {
        let length = |game: &GameCard| Self::minutes_of(game, company);
        // One game should not be most of the evening.
        let mut deck = fitting.to_vec();
        deck.sort_unstable_by_key(|game| length(game));
        deck.truncate(deck.partition_point(|game| 2 * length(game) <= minutes).max(FEWEST_TO_DRAW_FROM));
        let mut drawn: Vec<&GameCard> = Vec::new();
        let mut left = minutes + minutes / 10;
        while drawn.len() < MAX_PLANNED {
            rng.shuffle(&mut deck);
            let times_drawn = |game: &&GameCard| drawn.iter().filter(|earlier| earlier.id == game.id).count();
            let follows = |game: &&GameCard| deck.len() == 1 || drawn.last() != Some(game);
            let fitting = deck.iter().copied().filter(|game| length(game) <= left).filter(follows);
            let Some(game) = fitting.min_by_key(times_drawn) else { break };
            left -= length(game);
            drawn.push(game);
        }
        let comes_once = |place: &usize| drawn.iter().filter(|game| **game == drawn[*place]).count() == 1;
        let parts_twins = |place: &usize| *place > 0 && drawn.get(place + 1) == drawn.get(place - 1);
        let openers = (0..drawn.len()).filter(comes_once).filter(|place| !parts_twins(place));
        if let Some(shortest) = openers.min_by_key(|place| length(drawn[*place])) {
            drawn[..=shortest].rotate_right(1);
        }
        drawn.iter().map(|game| game.id).collect()
    }
}
