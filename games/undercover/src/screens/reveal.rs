//! The board once more, clue by clue, and then the whole key.

use parlour_browser::audio::Sound;
use parlour_kit::Ui;
use parlour_kit::prelude::*;
use parlour_kit::show::{Shot, Showing};

use super::clues::number;
use super::grid::Grid;
use crate::rules::{Card, Colour, Moment, Turn};
use crate::text;

pub fn shoot(showing: &Showing) -> Option<Shot> {
    let Showing { ui, cast, .. } = showing;
    let moments: Vec<Moment> = showing.moments();
    let Moment::Board { words, language, earlier } = moments.first()? else { return None };
    let turns = moments.iter().filter_map(|moment| if let Moment::Turn(turn) = moment { Some(turn) } else { None });
    let turned: Vec<(u8, Colour)> = earlier.iter().chain(turns.flat_map(|turn| &turn.turned)).copied().collect();
    let (latest, key): (Option<&Turn>, &[Colour]) = match moments.last()? {
        Moment::Turn(turn) => (Some(turn), &[]),
        Moment::Key(key) => (None, key),
        Moment::Pause | Moment::Board { .. } => (None, &[]),
    };
    let card = |(index, word): (u8, &String)| {
        let found = turned.iter().find(|(card, _)| *card == index).map(|(_, colour)| *colour);
        let colour = key.get(usize::from(index)).copied().or(found);
        Card { word: word.clone(), revealed: colour.is_some(), colour }
    };
    let cards: Vec<Card> = (0..=u8::MAX).zip(words).map(card).collect();
    let meant = latest.iter().flat_map(|turn| &turn.meant);
    let lit: Vec<u8> =
        latest.iter().flat_map(|turn| &turn.turned).map(|(card, _)| card).chain(meant).copied().collect();
    let (sound, caption) = match latest {
        Some(turn) => {
            let told = |seat| ui.with(text::REVEAL_CLUE, &[cast.name(seat), &turn.clue.word, &number(&turn.clue)]);
            (sound_of(turn), turn.spymaster.map_or_else(|| meaning(ui, &turn.clue.word, &turn.meant, words), told))
        }
        None if key.is_empty() => (Sound::Whoosh, ui.t(text::REVEAL_BOARD)),
        None => (Sound::Fanfare, ui.t(text::REVEAL_KEY)),
    };
    let told = |(card, colour): &(u8, Colour)| {
        Some(format!("{} {}", words.get(usize::from(*card))?, ui.of(text::COLOUR, colour.name())))
    };
    let spoken: Vec<String> = latest.iter().flat_map(|turn| &turn.turned).filter_map(told).collect();
    let picture = html! {
        <div class={classes!("debrief", latest.map(|turn| turn.team.name()))}>
            <Grid {cards} language={*language} as_key=false {lit} />
        </div>
    };
    Some(Shot::new(sound, caption, picture).saying(spoken.join(", ")).in_scene(0))
}

pub fn meaning(ui: &Ui, clue: &str, cards: &[u8], words: &[String]) -> String {
    let meant: Vec<&str> = cards.iter().filter_map(|card| words.get(usize::from(*card))).map(String::as_str).collect();
    ui.with(text::MEANT, &[clue, &meant.join(", ")])
}

fn sound_of(turn: &Turn) -> Sound {
    match turn.turned.last() {
        Some((_, Colour::Assassin)) => Sound::Doom,
        Some((_, colour)) if *colour == turn.team.colour() => Sound::Coins,
        _ => Sound::Miss,
    }
}
