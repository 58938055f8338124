//! What everybody sees: the players, their discards and the melds.

use parlour_core::engine::Seat;
use parlour_core::games::okey_101::{Meld, Player, Spot, Tile, View};

use super::rack::MELD_TARGETS;
use super::{sheet, tiles};
use crate::prelude::*;
use crate::screens::rounds::Cast;
use crate::ui::{Ui, button, emit, icon};

/// The tile that a player has picked up, and what putting it on a meld does.
pub struct Offer {
    pub tile: Tile,
    pub add: Callback<(u8, Spot)>,
}

pub fn felt(ui: &Ui, cast: &Cast, view: &View, me: Option<Seat>, offer: Option<&Offer>) -> Html {
    let okey = view.board.okey();
    let player = |(seat, player): (Seat, &Player)| {
        let team = view.sheet.partners.then(|| icon(["circle", "diamond"][seat.index() % 2]));
        let fines = (player.fines > 0).then(|| html! { <span class="warn">{ format!(" +{}", player.fines) }</span> });
        html! {
            <li class="card" aria-current={(seat == view.turn.seat).then_some("true")}>
                <div>
                    <span class="who">{ cast.tags(&[seat]) }{ team }</span>
                    <small>{ format!("{} · {}", ui.count("okey-101.tiles", player.held), sheet::opening(ui, view.board.opening(seat))) }{ fines }</small>
                </div>
                <span class="pile" key={player.discards.len()}>{ tiles::row(ui, &player.discards[player.discards.len().saturating_sub(1)..], okey) }</span>
                { player.rack.as_ref().filter(|_| me.is_none()).map(|rack| tiles::row(ui, rack, okey)) }
            </li>
        }
    };
    let meld = |(number, (_, meld)): (u8, &(Seat, Meld))| {
        let spot = |spot: Spot, key: &str, symbol| {
            let offer = offer.filter(|offer| meld.with(offer.tile, spot, okey).is_some())?;
            let label = ui.with(key, &[&tiles::names(ui, &meld.tiles, okey)]);
            Some(button(label).only_icon(symbol).primary().on(emit(&offer.add, (number, spot))))
        };
        html! {
            <li class="meld" data-target={(MELD_TARGETS + usize::from(number)).to_string()}>
                { spot(Spot::Before, "okey-101.add-before", "plus") }{ tiles::row(ui, &meld.tiles, okey) }
                { spot(Spot::After, "okey-101.add-after", "plus") }{ spot(Spot::Swap, "okey-101.swap", "arrow-left-right") }
            </li>
        }
    };
    let (points, pairs) = view.board.bar();
    html! {
        <div class="felt">
            <ul class="sitters">{ for Seat::all(view.players.len()).zip(&view.players).map(player) }</ul>
            <div class="melds" tabindex="0" role="group" aria-label={ui.t("okey-101.melds")}>
                if view.board.melds.is_empty() { <small>{ ui.with("okey-101.no-melds", &[&points.to_string(), &pairs.to_string()]) }</small> }
                <ul>{ for (0..).zip(&view.board.melds).map(meld) }</ul>
            </div>
        </div>
    }
}
