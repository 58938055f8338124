//! The Table screen: the players round a felt, with the backs of their racks to the room.

use parlour_core::engine::Seat;
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::show::Fitted;
use parlour_kit::{Play, Ui};

use super::{sheet, tiles};
use crate::rules::{Meld, Player, View};
use crate::text;

/// By the number of players. Play goes to the right.
const SIDES: [&[&str]; 3] = [&["south", "north"], &["south", "east", "west"], &["south", "east", "north", "west"]];

pub fn tabletop(ui: &Ui, play: &Play, view: &View, title: String) -> Html {
    let cast = Cast::of_play(play);
    let okey = view.board.okey();
    let sides = SIDES.get(view.players.len().saturating_sub(2)).copied().unwrap_or_default();
    let sitter = |((seat, player), side): ((Seat, &Player), &&'static str)| sitter(ui, &cast, view, seat, player, side);
    let meld = |(_, meld): &(Seat, Meld)| html! { <li class="meld">{ tiles::row(ui, &meld.tiles, okey) }</li> };
    let (points, pairs) = view.board.bar();
    html! {
        <main class="stage" tabindex="-1">
            <header class="page-bar">
                <h1 id="stage-name">{ title }</h1>
                <p role="status">{ ui.with(text::TURN_OF, &[cast.name(view.turn.seat)]) }</p>
                { play.timer() }
                { play.toolbar.clone() }
            </header>
            <div class="tabletop">
                { for cast.seats().zip(&view.players).zip(sides).map(sitter) }
                <div class="baize">
                    { middle(ui, view) }
                    <Fitted scene={view.deal.to_string()}>
                        if view.board.melds.is_empty() {
                            <p class="unopened">
                                { ui.with(text::NO_MELDS, &[&points.to_string(), &pairs.to_string()]) }
                            </p>
                        }
                        <ul
                            class="laid"
                            aria-label={ui.t(text::MELDS)}
                        >
                            { for view.board.melds.iter().map(meld) }
                        </ul>
                    </Fitted>
                </div>
            </div>
        </main>
    }
}

fn middle(ui: &Ui, view: &View) -> Html {
    let okey = view.board.okey();
    html! {
        <div class="line">
            <span class="line">
                { ui.t(text::STOCK) }
                <b class="stock">{ view.stock }</b>
            </span>
            <span class="line">{ ui.t(text::INDICATOR) }{ tiles::row(ui, &[view.board.indicator], okey) }</span>
            <span class="line">{ ui.t(text::OKEY) }{ tiles::row(ui, &[okey.0], okey) }</span>
        </div>
    }
}

fn sitter(ui: &Ui, cast: &Cast, view: &View, seat: Seat, player: &Player, side: &'static str) -> Html {
    let last_discard = &player.discards[player.discards.len().saturating_sub(1)..];
    let fines = (player.fines > 0).then(|| html! { <b>{ format!(" +{}", player.fines) }</b> });
    html! {
        <section class={classes!("sitter", side)} aria-current={(seat == view.turn.seat).then_some("true")}>
            <div class="who">
                { cast.tags(&[seat]) }
                <span>{ sheet::opening(ui, view.board.opening(seat)) }{ fines }</span>
            </div>
            <span class="rack-back" role="img" aria-label={ui.count(text::TILES, player.held)}>
                { for (0..player.held).map(|_| html! { <i /> }) }
            </span>
            <>
                <span key={player.discards.len()} class="discard">
                    { tiles::row(ui, last_discard, view.board.okey()) }
                </span>
            </>
        </section>
    }
}
