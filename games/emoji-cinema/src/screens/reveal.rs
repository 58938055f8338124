//! The title goes up in lights.

use parlour_browser::audio::Sound;
use parlour_core::engine::Seat;
use parlour_kit::prelude::*;
use parlour_kit::show::{Shot, Showing, in_turn};
use parlour_kit::{button, minutes_and_seconds};

use super::theatre::screen;
use crate::rules::{Action, Moment, Naming};
use crate::text;

pub fn shoot(showing: &Showing) -> Option<Shot> {
    shot_of(showing, &showing.moments())
}

pub fn shot_of(showing: &Showing, moments: &[Moment]) -> Option<Shot> {
    let Showing { ui, play, cast, .. } = showing;
    let Moment::Emoji { producer, emoji, has_call } = moments.first()? else { return None };
    let over = |below: Html| {
        html! {
            <>
                <div class="premiere">{ screen(ui, emoji) }</div>
                { below }
            </>
        }
    };
    let shot = match moments.last()? {
        Moment::Emoji { .. } => {
            let caption = ui.with(text::PRESENTS, &[cast.name(*producer)]);
            Shot::new(Sound::Whoosh, caption, screen(ui, emoji)).saying(emoji.concat())
        }
        Moment::Misses(misses) => {
            let slip = |(place, miss): (usize, &String)| {
                html! {
                    <li class="slip struck paced" style={in_turn(place, misses.len())}>
                        <bdi>{ miss.clone() }</bdi>
                    </li>
                }
            };
            let slips = html! { <ul class="slips">{ for misses.iter().enumerate().map(slip) }</ul> };
            Shot::new(Sound::Miss, ui.t(text::REVEAL_MISSES), over(slips)).saying(misses.join(", "))
        }
        Moment::Breath => Shot::new(Sound::Drumroll, ui.t(text::REVEAL_BREATH), over(in_lights("?", ""))).in_scene(0),
        Moment::Title { title, year } => Shot::new(Sound::Win, ui.t(text::REVEAL_TITLE), over(in_lights(title, year)))
            .saying(title.clone())
            .in_scene(0),
        Moment::Named { namings, was_skipped } => named(showing, *producer, namings, *was_skipped),
        Moment::Stolen(team) => {
            Shot::new(Sound::Fanfare, ui.with(text::ALOUD_STOLEN, &[cast.name(*team)]), cast.stars(&[*team]))
        }
    };
    let undo = (*has_call && play.frame.my_seats.contains(producer))
        .then(|| button(ui.t(text::UNDO)).icon("undo-2").on(play.act_as(*producer, &Action::Undo)));
    Some(Shot { controls: undo.unwrap_or_default(), ..shot })
}

fn in_lights(title: &str, year: &str) -> Html {
    html! {
        <p class="in-lights">
            <>
                <bdi key={title}>{ title.to_owned() }</bdi>
            </>
            <small>{ year.to_owned() }</small>
        </p>
    }
}

fn named(showing: &Showing, producer: Seat, namings: &[Naming], was_skipped: bool) -> Shot {
    let Showing { ui, cast, .. } = showing;
    let Some((first, later)) = namings.split_first() else {
        let caption = ui.t(if was_skipped { text::SKIPPED } else { text::NOBODY });
        return Shot::new(Sound::Doom, caption, cast.stars(&[producer]));
    };
    let slip = |(place, naming): (usize, &Naming)| {
        html! {
            <li class="slip paced" style={in_turn(place + 1, namings.len())}>
                { cast.tags(&[naming.seat]) }
                <b>{ minutes_and_seconds(naming.elapsed_ms / 1000) }</b>
            </li>
        }
    };
    let picture = html! {
        <>
            { cast.stars(&[first.seat]) }
            <ul class="slips">{ for later.iter().enumerate().map(slip) }</ul>
        </>
    };
    let seats: Vec<Seat> = namings.iter().map(|naming| naming.seat).collect();
    let caption = ui.with(text::REVEAL_FIRST, &[cast.name(first.seat), &first.elapsed_ms.div_ceil(1000).to_string()]);
    Shot::new(Sound::Fanfare, caption, picture).saying(ui.with(text::NAMED_BY, &[&cast.names(ui, &seats)]))
}
