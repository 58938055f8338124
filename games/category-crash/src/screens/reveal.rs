//! A category's answers, with their authors. Equal ones collide.

use parlour_browser::audio::Sound;
use parlour_core::engine::Language;
use parlour_core::engine::text::upper;
use parlour_kit::icon;
use parlour_kit::prelude::*;
use parlour_kit::rounds::signed;
use parlour_kit::show::{Shot, Showing, in_turn};

use crate::rules::{Fate, Judged, Moment};
use crate::text;

/// With more answers than this, faces stand for names.
const MOST_NAMED: usize = 6;

pub fn shoot(showing: &Showing) -> Option<Shot> {
    let ui = showing.ui;
    let moments: Vec<Moment> = showing.moments();
    let opening = moments.iter().rfind(|moment| matches!(moment, Moment::Category { .. }))?;
    let Moment::Category { letter, name, language } = opening else { return None };
    let Some(Moment::Answers(answers)) = moments.last() else {
        let picture = html! { <b class="big-letter headline-word">{ upper(&letter.to_string(), *language) }</b> };
        return Some(Shot::new(Sound::Whoosh, name.clone(), picture));
    };
    let has = |fate: Fate| answers.iter().any(|answer| answer.fate == fate);
    let sound = match answers.is_empty() {
        true => Sound::Miss,
        false if has(Fate::Shared) => Sound::Crash,
        false if has(Fate::Crashed) => Sound::Fall,
        false => Sound::Coins,
    };
    let slip = |(place, answer): (usize, &Judged)| slip(showing, *language, answer, place, answers.len());
    let picture = html! {
        <>
            <ul class="slips answers">{ for answers.iter().enumerate().map(slip) }</ul>
            { answers.is_empty().then(|| html! { <p class="cue">{ ui.t(text::NO_ANSWERS) }</p> }) }
        </>
    };
    let told = |answer: &Judged| {
        format!("{}, {}, {}", answer.text, showing.cast.names(ui, &answer.authors), signed(answer.fate.points()))
    };
    Some(Shot::new(sound, name.clone(), picture).saying(answers.iter().map(told).collect::<Vec<_>>().join("; ")))
}

fn slip(showing: &Showing, language: Language, answer: &Judged, place: usize, count: usize) -> Html {
    let Showing { ui, cast, .. } = showing;
    let look = match answer.fate {
        Fate::Unique => "golden",
        Fate::Shared => "collided",
        Fate::Crashed | Fate::WrongLetter => "struck",
    };
    let is_own = cast.own.is_some_and(|own| answer.authors.contains(&own));
    let worth = match answer.fate {
        Fate::Unique => html! { <b>{ signed(answer.fate.points()) }</b> },
        Fate::Shared => html! { <b>{ icon("zap") }{ signed(answer.fate.points()) }</b> },
        Fate::Crashed | Fate::WrongLetter => html! { <b>{ ui.of(text::FATE, answer.fate.name()) }</b> },
    };
    // Those that collide do so together, on the sound.
    let style = in_turn(if answer.fate == Fate::Shared { 0 } else { place }, count);
    html! {
        <li class={classes!("slip", "paced", look, is_own.then_some("own"))} {style}>
            { if count > MOST_NAMED { cast.faces(&answer.authors) } else { cast.crowd(&answer.authors) } }
            <bdi class="said" lang={language.code()} data-twin={answer.text.clone()}>{ answer.text.clone() }</bdi>
            { worth }
        </li>
    }
}
