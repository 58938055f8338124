//! The drawings with no names on them, and the bids for each.

use parlour_core::engine::Seat;
use parlour_kit::drawing::{Attached, framed};
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::{Play, Ui, button, icon, stepper};

use crate::rules::{AUCTION, Action, GALLERY, Lot, View};
use crate::text;

const MOST_IN_A_ROW: usize = 4;

pub fn gallery(ui: &Ui, play: &Play, view: &View, bidder: Option<Seat>) -> Html {
    let cast = Cast::of_play(play);
    let hung = |(number, lot): (u8, &Lot)| {
        let label = match lot.is_own {
            true => ui.t(text::DRAWING_YOURS),
            false if play.is_table_screen() => format!("#{}", u16::from(number) + 1),
            false => ui.with(text::ARTIST, &[&(u16::from(number) + 1).to_string()]),
        };
        let bids = bidder.filter(|_| !lot.is_own).map(|seat| {
            let bid = |coins: i32| play.act_as(seat, &Action::Bid { lot: number, coins });
            let less = (lot.own_bid > 0).then(|| bid(view.step.saturating_neg()));
            let more = (view.coins >= view.step).then(|| bid(view.step));
            stepper(ui, label.clone(), lot.own_bid.to_string(), less, more)
        });
        html! {
            <li>
                { picture(play, lot, label.clone()) }
                <div class="row spread">
                    <span>{ label }</span>
                    { lot.value.filter(|_| view.flow.step == AUCTION).map(price) }
                </div>
                { bids }
                { secrets(&cast, lot) }
            </li>
        }
    };
    html! {
        <ul
            class={classes!("gallery", (view.flow.step == GALLERY).then_some("opening"))}
            style={hanging(view.lots.len())}
        >
            { for (0..=u8::MAX).zip(&view.lots).map(hung) }
        </ul>
    }
}

/// How many rows and columns of pictures fill a wide screen best.
pub fn hanging(count: usize) -> String {
    let rows = if count > MOST_IN_A_ROW { 2 } else { 1 };
    format!("--rows:{rows};--columns:{}", count.div_ceil(rows))
}

fn picture(play: &Play, lot: &Lot, label: String) -> Html {
    framed(label, html! { <Attached picture={play.attachment(&lot.picture)} /> })
}

fn price(value: i32) -> Html {
    html! {
        <>
            <b key={value} class="coins">{ icon("coins") }{ value }</b>
        </>
    }
}

fn secrets(cast: &Cast, lot: &Lot) -> Option<Html> {
    let (artist, bids) = lot.secrets.as_ref()?;
    Some(html! { <>{ cast.tags(&[*artist]) }{ backers(cast, bids) }</> })
}

pub fn backers(cast: &Cast, bids: &[i32]) -> Html {
    let backers = Seat::all(bids.len()).zip(bids).filter(|(_, bid)| **bid > 0);
    let named: Vec<String> = backers.map(|(seat, bid)| format!("{} {bid}", cast.name(seat))).collect();
    html! { <small>{ named.join(" · ") }</small> }
}

/// What a bidder has left to spend.
pub fn purse(ui: &Ui, play: &Play, view: &View, seat: Seat) -> Html {
    html! {
        <div class="row spread fields">
            <div role="status">
                <b class="coins">{ icon("coins") }{ ui.with(text::COINS_LEFT, &[&view.coins.to_string()]) }</b>
                <small>{ ui.t(text::SPEND) }</small>
            </div>
            { button(ui.t(text::ROUNDS_DONE)).icon("check").primary().on(play.act_as(seat, &Action::Done)) }
        </div>
    }
}
