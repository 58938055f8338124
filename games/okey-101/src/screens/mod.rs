//! Okey 101's screens.

mod advice;
mod arrangement;
mod felt;
mod moves;
mod place;
mod rack;
mod reveal;
mod scene;
mod sheet;
mod tabletop;
mod tiles;

use parlour_browser::audio::Sound;
use parlour_core::engine::Seat;
use parlour_kit::prelude::*;
use parlour_kit::rounds::{self, Cast, Stage};
use parlour_kit::{Dialog, Play, PlayProps, Screens, Ui, button, card, emit, icon, setter, use_ui, use_view};

use self::felt::Felt;
use self::place::Place;
use crate::rules::{Action, Player, View};
use crate::text;

pub const SCREENS: Screens = Screens::new::<Table>(
    reveal::shoot,
    |ui, finished| rounds::recap(finished, |cast, sheet| sheet::all_hands(ui, cast, &sheet)),
    include_str!("../../sketches.html"),
);

#[component]
fn Table(props: &PlayProps) -> Html {
    let ui = use_ui();
    let play = &props.play;
    let is_reading = use_state(|| false);
    let view = use_view::<View>(play);
    use_sounds(&ui, play.seat(), view.as_deref());
    let Some(view) = view else { return play.unreadable() };
    let cast = Cast::of_play(play);
    let read = setter(&is_reading);
    let stage = Stage::numbered(&ui, text::HAND, (view.hand, view.hands), false);
    if let Some(waiting) = &view.tally {
        return tally(&ui, play, &view, waiting, stage);
    }
    if play.is_table_screen() {
        return tabletop::tabletop(&ui, play, &view, stage.title);
    }
    let body = match play.seat() {
        Some(seat) => {
            html! { <Place key={format!("{}/{}", view.deal, seat.0)} play={play.clone()} view={view.clone()} {seat} /> }
        }
        None => html! {
            <>
                <Felt play={play.clone()} view={view.clone()} />
                <p class="centre" role="status">{ ui.with(text::TURN_OF, &[cast.name(view.turn.seat)]) }</p>
                { play.reactions.clone() }
            </>
        },
    };
    html! {
        <main class="stage okey" tabindex="-1">
            <header class="page-bar">
                <h1>{ stage.title }</h1>
                { facts(&ui, &view, emit(&read, true)) }
                { play.timer() }
                { play.toolbar.clone() }
            </header>
            <>{ body }</>
            if *is_reading {
                <Dialog title={ui.t(text::SHEET)} on_close={emit(&read, false)}>{ so_far(&ui, &cast, &view) }</Dialog>
            }
        </main>
    }
}

fn facts(ui: &Ui, view: &View, open_sheet: Callback<()>) -> Html {
    let okey = view.board.okey();
    html! {
        <div class="facts">
            <span>
                <small>{ ui.t(text::INDICATOR) }</small>
                { tiles::row(ui, &[view.board.indicator], okey) }
            </span>
            <span>
                <small>{ ui.t(text::OKEY) }</small>
                { tiles::row(ui, &[okey.0], okey) }
            </span>
            <span>
                <small>{ ui.t(text::STOCK) }</small>
                { icon("layers") }
                <b>{ view.stock }</b>
            </span>
            { button(ui.t(text::SHEET)).only_icon("scroll-text").class("quiet").on(open_sheet) }
        </div>
    }
}

fn so_far(ui: &Ui, cast: &Cast, view: &View) -> Html {
    let pile = |(seat, player): (Seat, &Player)| {
        html! { <li>{ cast.tags(&[seat]) }{ tiles::row(ui, &player.discards, view.board.okey()) }</li> }
    };
    html! {
        <>
            { sheet::table(ui, cast, &view.sheet, view.players.len()) }
            <h3>{ ui.t(text::DISCARDS) }</h3>
            <ul class="stack leftovers">{ for Seat::all(view.players.len()).zip(&view.players).map(pile) }</ul>
        </>
    }
}

fn tally(ui: &Ui, play: &Play, view: &View, waiting: &[Seat], stage: Stage) -> Html {
    let cast = Cast::of_play(play);
    let last = view
        .sheet
        .hands
        .last()
        .map(|hand| card(sheet::headline(ui, &cast, hand.finish), sheet::lines(ui, &cast, hand)));
    let sheet = card(ui.t(text::SHEET), sheet::table(ui, &cast, &view.sheet, view.players.len()));
    let body = match play.is_table_screen() {
        true => sheet::standings(ui, &cast, &view.sheet),
        false => html! { <div class="columns">{ last }{ sheet }</div> },
    };
    Stage { body, foot: rounds::onward(ui, play, waiting, &Action::Done), ..stage }.show(play, "okey-tally")
}

#[hook]
fn use_sounds(ui: &Ui, me: Option<Seat>, view: Option<&View>) {
    let counts = view.map_or([0; 4], |view| {
        [
            view.players.iter().map(|player| player.fines as usize).sum(),
            usize::from(Some(view.turn.seat) == me),
            view.board.melds.iter().map(|(_, meld)| meld.tiles.len()).sum(),
            view.players.iter().map(|player| player.discards.len()).sum(),
        ]
    });
    rounds::use_rising_sounds(ui, counts.into(), &[Sound::Miss, Sound::Chime, Sound::Swap, Sound::Flip]);
}
