//! What everybody sees: the players, their discards and the melds.

use std::rc::Rc;

use parlour_core::engine::{Seat, Text};
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::{Play, Ui, button, emit, icon, use_ui};

use super::rack::MELD_TARGETS;
use super::{sheet, tiles};
use crate::rules::{Meld, Okey, Player, Spot, Tile, View};
use crate::text;

/// The tile that a player has picked up, and what putting it on a meld does.
#[derive(Clone, PartialEq)]
pub struct Offer {
    pub tile: Tile,
    pub add: Callback<(u8, Spot)>,
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub play: Play,
    pub view: Rc<View>,
    #[prop_or_default]
    pub offer: Option<Offer>,
}

#[component]
pub fn Felt(props: &Props) -> Html {
    let ui = use_ui();
    let Props { play, view, offer } = props;
    let cast = Cast::of_play(play);
    let shows_racks = play.seat().is_none();
    let player = |(seat, player)| sitter(&ui, &cast, view, seat, player, shows_racks);
    let meld =
        |(number, (_, meld)): (u8, &(Seat, Meld))| laid_meld(&ui, number, meld, view.board.okey(), offer.as_ref());
    let (points, pairs) = view.board.bar();
    html! {
        <div class="felt">
            <ul class="sitters">{ for Seat::all(view.players.len()).zip(&view.players).map(player) }</ul>
            <div class="melds" tabindex="0" role="group" aria-label={ui.t(text::MELDS)}>
                if view.board.melds.is_empty() {
                    <small>{ ui.with(text::NO_MELDS, &[&points.to_string(), &pairs.to_string()]) }</small>
                }
                <ul>
                    { for (0..).zip(&view.board.melds).map(meld) }
                </ul>
            </div>
        </div>
    }
}

fn sitter(ui: &Ui, cast: &Cast, view: &View, seat: Seat, player: &Player, shows_rack: bool) -> Html {
    let okey = view.board.okey();
    let team = view.sheet.partners.then(|| icon(["circle", "diamond"][seat.index() % 2]));
    let held = ui.count(text::TILES, player.held);
    let opening = sheet::opening(ui, view.board.opening(seat));
    let fines = (player.fines > 0).then(|| html! { <span class="warn">{ format!(" +{}", player.fines) }</span> });
    let last_discard = &player.discards[player.discards.len().saturating_sub(1)..];
    html! {
        <li class="card" aria-current={(seat == view.turn.seat).then_some("true")}>
            <div>
                <span class="who">{ cast.tags(&[seat]) }{ team }</span>
                <small>{ format!("{held} · {opening}") }{ fines }</small>
            </div>
            <span class="pile" key={player.discards.len()}>{ tiles::row(ui, last_discard, okey) }</span>
            { player.rack.as_ref().filter(|_| shows_rack).map(|rack| tiles::row(ui, rack, okey)) }
        </li>
    }
}

fn laid_meld(ui: &Ui, number: u8, meld: &Meld, okey: Okey, offer: Option<&Offer>) -> Html {
    let spot = |spot: Spot, key: Text, symbol| {
        let offer = offer.filter(|offer| meld.with(offer.tile, spot, okey).is_some())?;
        let label = ui.with(key, &[&tiles::names(ui, &meld.tiles, okey)]);
        Some(button(label).only_icon(symbol).primary().on(emit(&offer.add, (number, spot))))
    };
    html! {
        <li class="meld" data-target={(MELD_TARGETS + usize::from(number)).to_string()}>
            { spot(Spot::Before, text::ADD_BEFORE, "plus") }
            { tiles::row(ui, &meld.tiles, okey) }
            { spot(Spot::After, text::ADD_AFTER, "plus") }
            { spot(Spot::Swap, text::SWAP, "arrow-left-right") }
        </li>
    }
}
