//! The loose tiles or, before a blind declaration, the rows to declare.

use std::cmp::Reverse;

use parlour_core::engine::{Choice, Text};
use parlour_kit::prelude::*;
use parlour_kit::{Ui, button, segments, use_ui};

use super::Scene;
use super::selection::Purpose;
use crate::rules::ruleset::MAX_KEPT;
use crate::rules::{BLANK, Move, Tile, letter_value};
use crate::screens::pieces::{category_name, face, option_name, panel, tile_class};
use crate::screens::preferences::{RACK_SORT, RackSort};
use crate::text;

pub fn tile_label(ui: &Ui, letter: u8, status: Text) -> String {
    let name = match letter {
        BLANK => ui.t(text::BLANK),
        b'a'..=b'z' => ui.with(text::BLANK_AS, &[&char::from(letter).to_ascii_uppercase().to_string()]),
        _ => char::from(letter).to_string(),
    };
    ui.with(text::TILE, &[&name, &letter_value(letter).to_string(), &ui.t(status)])
}

pub fn rack(scene: &Scene, on_tap: &Callback<Tile>) -> Html {
    let Scene { ui, own, selection, editor, .. } = scene;
    if own.must_declare {
        return declaration(scene);
    }
    let sort = selection.sort.unwrap_or_else(|| ui.preferences.get(RACK_SORT));
    let sorts = RackSort::OPTIONS.iter().map(|&option| {
        let choose = editor.on(move |selection| selection.sort = Some(option));
        (option_name(ui, RACK_SORT.name(), option.name()), option == sort, choose)
    });
    let disabled = !scene.may_touch_tiles() && selection.purpose != Some(Purpose::Keep);
    let tile = |tile: Tile| {
        let is_built = selection.is_built(tile.id);
        let is_picked = selection.is_picked(tile.id);
        html! { <LooseTile key={tile.id} {tile} {is_built} {is_picked} {disabled} {on_tap} /> }
    };
    html! {
        <section class="r5-panel r5-rack">
            <header>
                <h2>{ ui.t(text::LOOSE_RACK) }</h2>
                { segments(ui.t(text::SORT), sorts.collect()) }
            </header>
            <div class="r5-tiles" lang="en">{ for sorted(&own.hand.loose, sort).into_iter().map(tile) }</div>
        </section>
    }
}

fn declaration(scene: &Scene) -> Html {
    let Scene { ui, own, view, .. } = scene;
    let declare = |row| button(category_name(ui, row)).on(scene.send(Move::Declare(row)));
    let body = html! {
        <>
            <p>{ ui.t(text::DECLARE) }</p>
            <div class="r5-declare">{ for own.sheet.open(&view.rules).into_iter().map(declare) }</div>
        </>
    };
    panel(ui.t(text::SETTING_BLIND), body)
}

fn sorted(tiles: &[Tile], sort: RackSort) -> Vec<Tile> {
    let mut tiles = tiles.to_vec();
    if sort != RackSort::Draw {
        let value = |tile: &Tile| if sort == RackSort::Value { letter_value(tile.letter) } else { 0 };
        tiles.sort_unstable_by_key(|tile| (Reverse(value(tile)), tile.letter, tile.id));
    }
    tiles
}

/// Gives the same callback at every render, so that a tap redraws no other tile.
#[hook]
pub fn use_tile_taps(scene: &Scene) -> Callback<Tile> {
    let latest = use_mut_ref(|| scene.clone());
    latest.replace(scene.clone());
    use_callback((), move |tile, ()| {
        let tapped = tap(&latest.borrow(), tile);
        tapped.emit(());
    })
}

fn tap(scene: &Scene, tile: Tile) -> Callback<()> {
    let Scene { own, view, selection, .. } = scene;
    let was_chosen = selection.is_built(tile.id) || selection.is_picked(tile.id);
    let what = format!("tile-{} {}", if was_chosen { "deselected" } else { "selected" }, char::from(tile.letter));
    let most = match selection.purpose {
        None => return scene.choose(what, move |selection| selection.toggle(tile)),
        Some(Purpose::Refresh) => view.rules.refresh_tiles.min(own.hand.queue_left),
        Some(Purpose::Swap) => 1,
        Some(Purpose::Keep) => MAX_KEPT,
    };
    scene.choose(format!("picking-{what}"), move |selection| selection.pick(tile.id, most))
}

#[derive(Properties, PartialEq)]
struct TileProps {
    tile: Tile,
    is_built: bool,
    is_picked: bool,
    disabled: bool,
    on_tap: Callback<Tile>,
}

/// A tile in the build bar leaves its socket behind, so that the rack does not jump and the focus stays.
#[component]
fn LooseTile(props: &TileProps) -> Html {
    let ui = use_ui();
    let TileProps { tile, is_built, is_picked, disabled, .. } = *props;
    let status = if is_built {
        text::STATUS_BUILT
    } else if is_picked {
        text::STATUS_PICKED
    } else {
        text::LOOSE
    };
    html! {
        <button
            class={classes!(tile_class(tile.letter), is_built.then_some("socket"), is_picked.then_some("picked"))}
            data-testid={(!is_built).then_some("rack-tile")}
            data-letter={char::from(tile.letter).to_string()}
            aria-label={tile_label(&ui, tile.letter, status)}
            {disabled}
            onclick={props.on_tap.reform(move |_| tile)}
        >
            { face(tile.letter) }
        </button>
    }
}
