//! The score sheet, and how each hand ended.

use parlour_core::engine::Seat;
use parlour_kit::prelude::*;
use parlour_kit::rounds::{Cast, signed};
use parlour_kit::show::{BoardRow, board, ranked_rows};
use parlour_kit::{Ui, card, fold};

use super::tiles;
use crate::rules::{Finish, HandResult, Line, Opening, Sheet};
use crate::text;

pub fn opening(ui: &Ui, opening: Option<Opening>) -> String {
    match opening {
        Some(Opening::Points(points)) => ui.with(text::OPENED_POINTS, &[&points.to_string()]),
        Some(Opening::Pairs(pairs)) => ui.with(text::OPENED_PAIRS, &[&pairs.to_string()]),
        None => ui.t(text::NOT_OPENED),
    }
}

pub fn headline(ui: &Ui, cast: &Cast, finish: Option<Finish>) -> String {
    let Some(finish) = finish else { return ui.t(text::STOCK_EMPTY) };
    let ways =
        [(finish.at_once, text::AT_ONCE), (finish.by_pairs, text::BY_PAIRS), (finish.with_okey, text::WITH_OKEY)];
    let ways = ways.into_iter().filter(|(holds, _)| *holds).map(|(_, key)| ui.t(key));
    ways.fold(ui.with(text::WENT_OUT, &[cast.name(finish.winner)]), |text, way| format!("{text} · {way}"))
}

pub fn lines(ui: &Ui, cast: &Cast, hand: &HandResult) -> Html {
    let line = |(seat, line): (Seat, &Line)| {
        let fines = (line.fines > 0).then(|| format!(" · {}", ui.with(text::FINED, &[&line.fines.to_string()])));
        html! {
            <li>
                <div class="row spread">
                    { cast.tags(&[seat]) }
                    <small>{ opening(ui, line.opening) }{ fines }</small>
                    <b>{ signed(line.total()) }</b>
                </div>
                { tiles::row(ui, &line.left, hand.okey) }
            </li>
        }
    };
    html! { <ul class="stack leftovers">{ for Seat::all(hand.lines.len()).zip(&hand.lines).map(line) }</ul> }
}

pub fn table(ui: &Ui, cast: &Cast, sheet: &Sheet, players: usize) -> Html {
    let row = |(number, hand): (usize, &HandResult)| {
        html! {
            <tr>
                <th scope="row">{ number + 1 }</th>
                { for hand.lines.iter().map(|line| html! { <td>{ line.total() }</td> }) }
            </tr>
        }
    };
    let heading = |seat| {
        html! {
            <th scope="col">
                <bdi>{ cast.name(seat).to_owned() }</bdi>
            </th>
        }
    };
    html! {
        <table class="score-sheet">
            <thead>
                <tr>
                    <th scope="col">{ ui.t(text::HAND_COLUMN) }</th>
                    { for Seat::all(players).map(heading) }
                </tr>
            </thead>
            <tbody>{ for sheet.hands.iter().enumerate().map(row) }</tbody>
            <tfoot>
                <tr>
                    <th scope="row">{ ui.t(if sheet.partners { text::TEAM_TOTAL } else { text::TOTAL }) }</th>
                    { for Seat::all(players).map(|seat| html! { <td>{ sheet.total(seat) }</td> }) }
                </tr>
            </tfoot>
        </table>
    }
}

/// The totals on a board, the lowest first.
pub fn standings(ui: &Ui, cast: &Cast, sheet: &Sheet) -> Html {
    let merits: Vec<i32> = cast.seats().map(|seat| -sheet.total(seat)).collect();
    let as_scored = |row: BoardRow| BoardRow { total: row.total.map(|merit| -merit), ..row };
    let rows: Vec<BoardRow> = ranked_rows(cast, &merits).into_iter().map(as_scored).collect();
    html! {
        <>
            <h2 class="caption">{ ui.t(text::LOWEST_WINS) }</h2>
            { board(&rows) }
        </>
    }
}

pub fn all_hands(ui: &Ui, cast: &Cast, sheet: &Sheet) -> Html {
    let hand = |(number, hand): (usize, &HandResult)| {
        fold(false, format!("{}. {}", number + 1, headline(ui, cast, hand.finish)).into(), lines(ui, cast, hand))
    };
    let players = sheet.hands.first().map_or(0, |hand| hand.lines.len());
    html! {
        <div class="columns">
            { card(ui.t(text::SHEET), table(ui, cast, sheet, players)) }
            <div class="stack">{ for sheet.hands.iter().enumerate().map(hand) }</div>
        </div>
    }
}
