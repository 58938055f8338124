//! The swaps, the votes and the unmasking.

use parlour_browser::audio::Sound;
use parlour_core::engine::{Language, Seat};
use parlour_kit::icon;
use parlour_kit::prelude::*;
use parlour_kit::show::{Shot, Showing, at, in_turn};

use crate::rules::{Line, Moment, core};
use crate::text;

pub fn shoot(showing: &Showing) -> Option<Shot> {
    let Showing { ui, cast, .. } = showing;
    let moments: Vec<Moment> = showing.moments();
    let Moment::Story { owner, prompt, language, swaps } = moments.first()? else { return None };
    let scene = moments.iter().rposition(|moment| matches!(moment, Moment::Before { .. })).unwrap_or(0);
    Some(match &moments[..] {
        [.., Moment::Story { .. }] => {
            let caption =
                owner.map_or_else(|| ui.t(text::REVEAL_STORY), |owner| ui.with(text::STORY_OF, &[cast.name(owner)]));
            let news = if *swaps == 0 { ui.t(text::REVEAL_NO_SWAP) } else { ui.count(text::REVEAL_SWAPS, *swaps) };
            let picture = html! {
                <>
                    <article class="story" lang={language.code()}>
                        <p>{ prompt.clone() }</p>
                    </article>
                    <p class="cue paced" style={at(45)}>{ news }</p>
                </>
            };
            Shot::new(Sound::Whoosh, caption, picture).saying(prompt.clone())
        }
        [.., Moment::Before { line, word }] => {
            let caption = ui.with(text::REVEAL_BEFORE, &[cast.name(line.author)]);
            let picture = sentence(*language, line, *word, None);
            Shot::new(Sound::Swap, caption, picture).saying(line.words.join(" ")).in_scene(scene)
        }
        [.., Moment::Before { line, word }, Moment::After(swapped)] => {
            let picture = sentence(*language, line, *word, Some(swapped));
            let spoken = format!("{} → {swapped}", line.words.get(*word)?);
            Shot::new(Sound::Fanfare, ui.t(text::REVEAL_AFTER), picture).saying(spoken).in_scene(scene)
        }
        [.., Moment::Keyword { keyword, planted }] => {
            let verdict = ui.t(if *planted { text::REVEAL_PLANTED } else { text::REVEAL_NOT_PLANTED });
            let picture = html! {
                <>
                    <p class="headline-word" lang={language.code()}>{ keyword.clone() }</p>
                    <p class={classes!("stamp", "paced", planted.then_some("good"))} style={at(35)}>
                        { verdict.clone() }
                    </p>
                </>
            };
            Shot::new(Sound::Chime, ui.t(text::REVEAL_KEYWORD), picture).saying(format!("{keyword}. {verdict}"))
        }
        [.., Moment::Votes(votes)] => suspects(showing, votes),
        [.., last] => unmasking(showing, last)?,
        [] => return None,
    })
}

pub fn unmasking(showing: &Showing, moment: &Moment) -> Option<Shot> {
    let Showing { ui, cast, .. } = showing;
    Some(match moment {
        Moment::Breath => {
            let mask = html! { <p class="breath">{ icon("venetian-mask") }</p> };
            Shot::new(Sound::Drumroll, ui.t(text::REVEAL_BREATH), mask)
        }
        Moment::Editor { seat, caught } => {
            let (sound, fate, stamp) = match caught {
                true => (Sound::Hammer, text::CAUGHT, text::REVEAL_CAUGHT),
                false => (Sound::Win, text::ESCAPED, text::REVEAL_ESCAPED),
            };
            let picture = html! {
                <>
                    { cast.stars(&[*seat]) }
                    <p class={classes!("stamp", "paced", (!caught).then_some("good"))} style={at(15)}>
                        { ui.t(stamp) }
                    </p>
                </>
            };
            Shot::new(sound, ui.with(fate, &[cast.name(*seat)]), picture)
        }
        _ => return None,
    })
}

fn sentence(language: Language, line: &Line, changed: usize, swapped: Option<&String>) -> Html {
    let word = |(place, word): (usize, &String)| match swapped {
        _ if place != changed => Html::from(format!("{word} ")),
        Some(swapped) => html! {
            <>
                <del>{ core(word).to_owned() }</del>
                <ins>{ swapped.clone() }</ins>
                { " " }
            </>
        },
        None => html! {
            <>
                <mark>{ word.clone() }</mark>
                { " " }
            </>
        },
    };
    html! {
        <article class="story swapped" lang={language.code()}>
            <bdi>{ for line.words.iter().enumerate().map(word) }</bdi>
        </article>
    }
}

/// The most suspected comes last.
fn suspects(showing: &Showing, votes: &[Option<Seat>]) -> Shot {
    let Showing { ui, cast, .. } = showing;
    let voters = |named: Seat| -> Vec<Seat> {
        Seat::all(votes.len()).filter(|voter| votes[voter.index()] == Some(named)).collect()
    };
    let mut named: Vec<Seat> = cast.seats().filter(|seat| !voters(*seat).is_empty()).collect();
    named.sort_unstable_by_key(|seat| (voters(*seat).len(), *seat));
    let slip = |(place, seat): (usize, &Seat)| {
        html! {
            <li class="slip paced" style={in_turn(place, named.len())}>
                { cast.faces(&voters(*seat)) }
                { icon("arrow-right") }
                { cast.tags(&[*seat]) }
            </li>
        }
    };
    let spoken: Vec<String> =
        named.iter().map(|seat| format!("{} {}", cast.name(*seat), voters(*seat).len())).collect();
    let picture = html! { <ul class="slips">{ for named.iter().enumerate().map(slip) }</ul> };
    Shot::new(Sound::Coins, ui.t(text::REVEAL_VOTES), picture).saying(spoken.join(", "))
}
