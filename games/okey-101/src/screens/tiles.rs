//! A tile's look and its name. Each colour has a shape too.

use parlour_kit::prelude::*;
use parlour_kit::{Ui, icon};

use crate::rules::{Okey, Tile};
use crate::text;

const COLOURS: [&str; 4] = ["red", "blue", "black", "yellow"];

fn colour(face: Tile) -> &'static str {
    COLOURS[usize::from(face.colour()) % COLOURS.len()]
}

pub fn name(ui: &Ui, tile: Tile, okey: Okey) -> String {
    let face = okey.face(tile);
    let plain = format!("{} {}", ui.of(text::COLOUR, colour(face)), face.number());
    match tile {
        Tile::FALSE_JOKER => ui.with(text::FALSE_JOKER, &[&plain]),
        _ if okey.is(tile) => ui.with(text::WILD, &[&plain]),
        _ => plain,
    }
}

pub fn picture(tile: Tile, okey: Okey) -> Html {
    let face = okey.face(tile);
    let mark = if okey.is(tile) { Some("star") } else { (tile == Tile::FALSE_JOKER).then_some("clover") };
    html! {
        <span
            class={classes!("stone", format!("ink-{}", colour(face)), okey.is(tile).then_some("wild"))}
            aria-hidden="true"
        >
            <b>{ face.number() }</b>
            <i class="suit" />
            { mark.map(icon) }
        </span>
    }
}

pub fn names(ui: &Ui, tiles: &[Tile], okey: Okey) -> String {
    tiles.iter().map(|tile| name(ui, *tile, okey)).collect::<Vec<_>>().join(", ")
}

pub fn row(ui: &Ui, tiles: &[Tile], okey: Okey) -> Html {
    let label = (!tiles.is_empty()).then(|| names(ui, tiles, okey));
    html! {
        <span class="stones" role={label.as_ref().map(|_| "img")} aria-label={label}>
            { for tiles.iter().map(|tile| picture(*tile, okey)) }
        </span>
    }
}
