//! The moves that a challenge link carries.

use parlour_browser::assets;
use parlour_core::engine::{Refusal, Seat, from_json};
use parlour_core::library::GameLink;
use parlour_core::packs::dictionary::{ALL_WORDS, Dictionary, KNOWN_WORDS};
use parlour_core::room::Finished;

use crate::rules::{Detail, Ruleset, challenge};
use crate::text;

pub fn write(finished: &Finished, seat: Seat) -> Option<Vec<u8>> {
    let record = from_json::<Detail>(&finished.recap.detail)?.runs.into_iter().nth(seat.index())?;
    let name = &finished.players.get(seat.index())?.person.name;
    Some(challenge::write(name, record.sheet.played_ms, &record.moves))
}

pub async fn check(link: GameLink) -> Result<String, Refusal> {
    let origin = link.origin.ok_or(text::SEED_DAMAGED)?;
    let (all, known) = assets::load(ALL_WORDS).await.zip(assets::load(KNOWN_WORDS).await).ok_or(text::NO_DICTIONARY)?;
    let dictionary = Dictionary::new(&all, &known).ok_or(text::NO_DICTIONARY)?;
    Ok(challenge::read(&Ruleset::read(&link.settings, &origin.code), &origin, Some(&dictionary))?.name)
}
