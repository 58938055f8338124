//! Each game's rules and screens, which are fetched when they are first wanted.

use std::sync::OnceLock;

use parlour_core::engine::GameId;
use parlour_kit::prelude::*;
use parlour_kit::{GamePart, LoadedGame, Loading, Part, use_part};

static GAMES: OnceLock<&'static [GamePart]> = OnceLock::new();

pub fn register(games: &'static [GamePart]) {
    GAMES.get_or_init(|| games);
}

fn part(id: GameId) -> Option<&'static Part<&'static LoadedGame>> {
    GAMES.get()?.iter().find(|game| game.id == id).map(|game| game.part)
}

/// `None` if this build lacks it, or if it could not be fetched.
pub async fn load(id: GameId) -> Option<&'static LoadedGame> {
    part(id)?.load().await
}

/// With no game, or one that this build lacks, it is never ready.
#[hook]
pub fn use_game(id: Option<GameId>) -> Result<&'static LoadedGame, Loading> {
    use_part(id.and_then(part))
}
