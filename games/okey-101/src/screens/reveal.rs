//! The winner's melds, and everybody else's tiles being counted.

use parlour_browser::audio::Sound;
use parlour_core::engine::Seat;
use parlour_kit::icon;
use parlour_kit::prelude::*;
use parlour_kit::rounds::signed;
use parlour_kit::show::{Shot, Showing, at, in_turn};

use super::{sheet, tiles};
use crate::rules::{Line, Moment, Okey, Tile};
use crate::text;

/// The share of a beat after which the count is done.
const COUNTED_PERCENT: usize = 58;

pub fn shoot(showing: &Showing) -> Option<Shot> {
    let Showing { ui, cast, .. } = showing;
    let moments: Vec<Moment> = showing.moments();
    let Moment::Ended { finish, okey } = *moments.first()? else { return None };
    Some(match moments.last()? {
        Moment::Ended { .. } => {
            let caption = sheet::headline(ui, cast, finish);
            match finish {
                Some(finish) => Shot::new(Sound::Win, caption, cast.stars(&[finish.winner])),
                None => Shot::new(Sound::Fall, caption, html! { <p class="breath">{ icon("layers") }</p> }),
            }
        }
        Moment::Laid { seat, melds, points } => {
            let meld = |(place, meld): (usize, &Vec<Tile>)| {
                html! { <li class="paced" style={in_turn(place, melds.len())}>{ tiles::row(ui, meld, okey) }</li> }
            };
            let laid = html! { <ul class="laid">{ for melds.iter().enumerate().map(meld) }</ul> };
            let picture = html! { <>{ laid }{ score(showing, *seat, *points) }</> };
            Shot::new(Sound::Fanfare, ui.t(text::REVEAL_WINNING), picture).saying(signed(*points))
        }
        Moment::Counted { seat, line } => counted(showing, *seat, line, okey),
    })
}

fn score(showing: &Showing, seat: Seat, points: i32) -> Html {
    html! {
        <div class="line">
            { showing.cast.stars(&[seat]) }
            <b class={classes!("big", "paced", (points > 0).then_some("loss"))} style={at(COUNTED_PERCENT)}>
                { signed(points) }
            </b>
        </div>
    }
}

fn counted(showing: &Showing, seat: Seat, line: &Line, okey: Okey) -> Shot {
    let Showing { ui, cast, .. } = showing;
    let tile = |(place, tile): (usize, &Tile)| {
        html! { <span class="paced" style={in_turn(place, line.left.len())}>{ tiles::picture(*tile, okey) }</span> }
    };
    let fines = (line.fines > 0).then(|| format!(" · {}", ui.with(text::FINED, &[&line.fines.to_string()])));
    let picture = html! {
        <>
            <div class="laid left-over">{ for line.left.iter().enumerate().map(tile) }</div>
            <p class="cue">{ sheet::opening(ui, line.opening) }{ fines }</p>
            { score(showing, seat, line.total()) }
        </>
    };
    let sound = if line.opening.is_some() { Sound::Coins } else { Sound::Fall };
    Shot::new(sound, ui.with(text::REVEAL_LEFT, &[cast.name(seat)]), picture).saying(signed(line.total()))
}
