//! The options, as the wrong ones fall.

use parlour_browser::audio::Sound;
use parlour_core::engine::Seat;
use parlour_kit::icon;
use parlour_kit::prelude::*;
use parlour_kit::rounds::signed;
use parlour_kit::show::{Shot, Showing};

use super::question::{LETTERS, direction_of, language_of};
use super::results::footnotes;
use crate::rules::{Backing, Moment, Question};
use crate::text;

#[derive(Clone, Copy, PartialEq)]
enum Fate {
    Fallen,
    AtStake,
    Right,
}

pub fn shoot(showing: &Showing) -> Option<Shot> {
    shot_of(showing, &showing.moments())
}

pub fn shot_of(showing: &Showing, moments: &[Moment]) -> Option<Shot> {
    let Showing { ui, cast, .. } = showing;
    let Moment::Asked(question) = moments.first()? else { return None };
    let wording = |backing: &Backing| question.options.get(usize::from(backing.option)).map_or("", String::as_str);
    let seats = |backing: &Backing| backing.backers.iter().map(|gain| gain.seat).collect::<Vec<Seat>>();
    let told = |backing: &Backing| match &seats(backing)[..] {
        [] => format!("{}.", wording(backing)),
        backers => format!("{} ({}).", wording(backing), cast.names(ui, backers)),
    };
    let is_own = |backing: &Backing| cast.own.is_some_and(|own| seats(backing).contains(&own));
    let mut notes = Html::default();
    let (sound, caption, spoken) = match moments.last()? {
        Moment::Asked(_) => (Sound::Whoosh, ui.t(text::REVEAL_ASKED), question.text.clone()),
        Moment::Wrong(fall) if is_own(fall) => (Sound::Fall, ui.t(text::REVEAL_YOU_WRONG), told(fall)),
        Moment::Wrong(fall) => {
            let letter = LETTERS.get(usize::from(fall.option))?;
            (Sound::Fall, ui.with(text::REVEAL_WRONG, &[letter]), told(fall))
        }
        Moment::LastTwo(two) => {
            (Sound::Drumroll, ui.t(text::REVEAL_LAST_TWO), two.iter().map(told).collect::<Vec<_>>().join(" "))
        }
        Moment::Answer { right, wrong, explanation, source, is_own: is_own_pack } => {
            notes = footnotes(ui, explanation, source, *is_own_pack);
            let (sound, caption) = match right.backers.len() {
                _ if is_own(right) => (Sound::Win, ui.t(text::REVEAL_YOU_RIGHT)),
                _ if is_own(wrong) => (Sound::Miss, ui.t(text::REVEAL_YOU_WRONG)),
                0 => (Sound::Doom, ui.t(text::REVEAL_NOBODY)),
                1 => (Sound::Win, ui.with(text::REVEAL_ONLY, &[&cast.names(ui, &seats(right))])),
                count => (Sound::Win, ui.with(text::REVEAL_SEVERAL, &[&count.to_string()])),
            };
            (sound, caption, format!("{}: {} {explanation}", ui.t(text::RIGHT), told(right)))
        }
    };
    let picture = html! {
        <>
            <p class="asked" lang={language_of(question)} dir={direction_of(question)}>{ question.text.clone() }</p>
            { options(showing, question, moments) }
            <div class="footnotes">{ notes }</div>
        </>
    };
    Some(Shot::new(sound, caption, picture).saying(spoken).in_scene(0))
}

/// In the order in which they were told, so that an option's last is its present one.
fn fates(moments: &[Moment]) -> Vec<(Fate, &Backing)> {
    let told = moments.iter().flat_map(|moment| match moment {
        Moment::Asked(_) => Vec::new(),
        Moment::Wrong(fall) => vec![(Fate::Fallen, fall)],
        Moment::LastTwo(two) => two.iter().map(|backing| (Fate::AtStake, backing)).collect(),
        Moment::Answer { right, wrong, .. } => vec![(Fate::Right, right), (Fate::Fallen, wrong)],
    });
    told.collect()
}

fn options(showing: &Showing, question: &Question, moments: &[Moment]) -> Html {
    let fates = fates(moments);
    let option = |((place, letter), text): ((u8, &'static str), &String)| {
        let latest = fates.iter().rfind(|(_, backing)| backing.option == place);
        let (class, mark) = match latest.map(|(fate, _)| fate) {
            Some(Fate::Fallen) => (Some("fallen"), icon("x")),
            Some(Fate::Right) => (Some("right"), icon("check")),
            Some(Fate::AtStake) => (Some("at-stake"), letter.into()),
            None => (None, letter.into()),
        };
        let backers = latest.map(|(fate, backing)| {
            let wording: fn(i32) -> String = if *fate == Fate::AtStake { |stake| format!("±{stake}") } else { signed };
            showing.cast.gains(&backing.backers, wording)
        });
        html! {
            <div class={classes!("contender", class)}>
                <div class="option">
                    <b>{ mark }</b>
                    <bdi lang={language_of(question)}>{ text.clone() }</bdi>
                </div>
                <div class="backers">{ backers }</div>
            </div>
        }
    };
    html! {
        <div class="options contenders" dir={direction_of(question)}>
            { for (0..).zip(LETTERS).zip(&question.options).map(option) }
        </div>
    }
}
