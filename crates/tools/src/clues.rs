//! The computer spymaster's opening clue on seeded boards.

use anyhow::{Context, Result, anyhow};
use parlour_content::BuiltIn;
use parlour_core::engine::{
    Answer, Content, Event, Game, Key, Language, Query, Rng, SeatInfo, Seed, Settings, Setup, Viewer, from_json,
};
use parlour_core::packs::{EDITION, Shelf, deal};
use parlour_core::sim::Supply;
use parlour_games::RECIPES;
use parlour_games::undercover::card::{SPYMASTERS, Spymasters};
use parlour_games::undercover::rules::associations::Advice;
use parlour_games::undercover::rules::{Colour, Undercover};
use serde_json::{Value, json};

#[derive(clap::Args)]
pub struct Arguments {
    boards: u64,
    /// The first board's seed
    #[arg(long, default_value_t = 0)]
    from: u64,
    #[arg(long)]
    bold: bool,
    /// The words' language
    #[arg(long, value_name = "CODE", default_value = "en")]
    language: String,
}

pub fn print(arguments: &Arguments) -> Result<()> {
    let language = Language::from_code(&arguments.language);
    let language = language.with_context(|| format!("there are no words in {}", arguments.language))?;
    let content = BuiltIn::compile(RECIPES)?;
    let style = if arguments.bold { Spymasters::Bold } else { Spymasters::Careful };
    for number in (arguments.from..).take(arguments.boards as usize) {
        println!("{}", opening(&content, style, language, Seed::from_number(number))?);
    }
    Ok(())
}

fn opening(content: &BuiltIn, style: Spymasters, language: Language, seed: Seed) -> Result<Value> {
    let settings = Settings::default().set(SPYMASTERS, style).set(Key::LANGUAGE, language);
    let seats = [SeatInfo { name: String::new(), device: 0, last_position: None, bot: false }];
    let version = Undercover::CARD.version;
    let setup =
        Setup { version, edition: EDITION, settings: &settings, seats: &seats, has_table: false, seed, origin: None };
    let mut game = Undercover::start(setup).map_err(|reason| anyhow!(reason.key))?;

    let Some(Query::Deal(request)) = game.needs() else { return Err(anyhow!("no deal was asked for")) };
    let pool = Content::entries(&content.shelf, &request.pool);
    let dealt = deal(pool, &[].into(), EDITION, &request, &mut Rng::new(seed, "content/0")).context("too few words")?;
    for event in [Event::Answered(Answer::Dealt(dealt.entries.into_iter().cloned().collect())), Event::PhaseEnded] {
        game.apply(event).map_err(|reason| anyhow!(reason.key))?;
    }

    let mut shelf = Shelf::default();
    for key in shelf.want_documents(game.documents()) {
        let fetched = Supply::document(content, &key);
        shelf.stock_document(key, fetched);
    }
    let advice: Advice = game.study(&shelf).and_then(|found| from_json(&found)).context("it found no clue")?;
    let cards = game.view(Viewer::Spectator { secrets: true }).cards;
    Ok(json!({
        "words": cards.iter().map(|card| &card.word).collect::<Vec<_>>(),
        "clue": advice.clue,
        "targets": advice.cards.iter().map(|card| &cards[usize::from(*card)].word).collect::<Vec<_>>(),
        "assassin": cards.iter().find(|card| card.colour == Some(Colour::Assassin)).map(|card| &card.word),
    }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn openings_are_legal_and_reach_nearly_two_words_or_more() {
        let content = BuiltIn::compile(RECIPES).unwrap();
        let targets = |style| {
            let count = |number| {
                let board = opening(&content, style, Language::English, Seed::from_number(number)).unwrap();
                let words = board["words"].as_array().unwrap();
                let clue = board["clue"].as_str().unwrap();
                assert!(
                    words.len() == 25 && words.iter().all(|word| !word.as_str().unwrap().contains(clue)),
                    "{board}"
                );
                board["targets"].as_array().unwrap().len()
            };
            (0..100).map(count).sum::<usize>()
        };
        let careful = targets(Spymasters::Careful);
        assert!(careful >= 180 && targets(Spymasters::Bold) > careful, "{careful}");
    }
}
