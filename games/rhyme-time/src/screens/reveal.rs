//! The words, page by page, up to the best.

use parlour_browser::audio::Sound;
use parlour_kit::prelude::*;
use parlour_kit::rounds::signed;
use parlour_kit::show::{Shot, Showing, at, breath, in_turn};

use crate::rules::{Moment, Rarity, SPEED_BONUS, Scored};
use crate::text;

pub fn shoot(showing: &Showing) -> Option<Shot> {
    let ui = showing.ui;
    let moments: Vec<Moment> = showing.moments();
    let Moment::Root { word: root, .. } = moments.first()? else { return None };
    let reminder = html! { <p class="root reminder" lang="en">{ root.clone() }</p> };
    Some(match moments.last()? {
        Moment::Root { sent, .. } => {
            let picture = html! { <p class="root headline-word" lang="en">{ root.clone() }</p> };
            Shot::new(Sound::Whoosh, ui.count(text::REVEAL_SENT, *sent), picture).saying(root.clone())
        }
        Moment::Missed(words) => {
            let slip = |(place, word): (usize, &String)| {
                html! { <li class="slip paced" style={in_turn(place, words.len())} lang="en">{ word.clone() }</li> }
            };
            let picture = html! {
                <>
                    { reminder }
                    <ul class="slips">{ for words.iter().enumerate().map(slip) }</ul>
                </>
            };
            Shot::new(Sound::Swap, ui.t(text::MISSED), picture).saying(words.join(", "))
        }
        Moment::Words { words, left_out } => page(showing, reminder, words, *left_out)?,
        Moment::Breath => breath(ui.t(text::REVEAL_BREATH)),
        Moment::Best(word) => best(showing, word),
    })
}

fn points(word: &Scored) -> String {
    signed(word.points + if word.fastest.is_empty() { 0 } else { SPEED_BONUS })
}

fn page(showing: &Showing, reminder: Html, words: &[Scored], left_out: usize) -> Option<Shot> {
    let Showing { ui, cast, .. } = showing;
    let (sound, caption) = match words.first()?.rarity {
        Rarity::Invalid | Rarity::Near => (Sound::Miss, text::REVEAL_MISSES),
        Rarity::Common => (Sound::Flip, text::REVEAL_COMMON),
        Rarity::Uncommon => (Sound::Coins, text::REVEAL_UNCOMMON),
        Rarity::Rare => (Sound::Fanfare, text::REVEAL_RARE),
    };
    let slip = |(place, word): (usize, &Scored)| {
        let is_own = cast.own.is_some_and(|own| word.seats.contains(&own));
        let look = match word.rarity {
            Rarity::Invalid | Rarity::Near => Some("struck"),
            Rarity::Rare => Some("golden"),
            Rarity::Common | Rarity::Uncommon => None,
        };
        html! {
            <li class={classes!("slip", "paced", look, is_own.then_some("own"))} style={in_turn(place, words.len())}>
                { cast.faces(&word.seats) }
                <bdi lang="en">{ word.word.clone() }</bdi>
                { (word.points != 0).then(|| html! { <b>{ points(word) }</b> }) }
            </li>
        }
    };
    let picture = html! {
        <>
            { reminder }
            <ul class="slips">{ for words.iter().enumerate().map(slip) }</ul>
            if left_out > 0 {
                <p class="cue">{ ui.with(text::REVEAL_MORE, &[&left_out.to_string()]) }</p>
            }
        </>
    };
    let spoken: Vec<&str> = words.iter().map(|word| word.word.as_str()).collect();
    Some(Shot::new(sound, ui.t(caption), picture).saying(spoken.join(", ")))
}

fn best(showing: &Showing, word: &Scored) -> Shot {
    let Showing { ui, cast, .. } = showing;
    let picture = html! {
        <>
            <p class="root headline-word" lang="en">{ word.word.clone() }</p>
            <div class="line paced" style={at(20)}>
                { cast.stars(&word.seats) }
                <b class="big">{ points(word) }</b>
            </div>
        </>
    };
    let spoken = format!("{}, {} {}", word.word, cast.names(ui, &word.seats), points(word));
    Shot::new(Sound::Win, ui.t(text::REVEAL_BEST), picture).saying(spoken)
}
