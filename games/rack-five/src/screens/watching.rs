//! For the Table screen, and for a player who has finished the turn.

use parlour_core::engine::Seat;
use parlour_kit::prelude::*;
use parlour_kit::rounds::{Cast, Stage};
use parlour_kit::show::{board, ranked_rows, roll_call};
use parlour_kit::{Play, PlayProps, Ui, button, page_bar, use_ui, use_view};

use super::pieces::{self, face, panel, tile_class};
use super::table::summary::{hands, next_label};
use crate::rules::{Action, Step, View};
use crate::text;

#[component]
pub fn Watching(props: &PlayProps) -> Html {
    let ui = &use_ui();
    let play = &props.play;
    let view = use_view::<View>(play);
    let Some(view) = view else { return play.unreadable() };
    let title = format!("{} {} / {}", ui.t(text::TURN), view.turn, view.rules.turns);
    let next = play.act_for_waiting(&view.waiting, &Action::Next).filter(|_| view.step == Step::Reveal);
    let next = next.map(|next| button(next_label(ui, &view)).primary().on(next));
    if play.is_table_screen() {
        let scene = format!("{}/{:?}", view.turn, view.step);
        let body = staged(ui, play, &view);
        let foot = next.unwrap_or_default();
        return Stage { title, scene, prompt: Html::default(), body, foot, is_timed: true }.show(play, "r5-stage");
    }
    html! {
        <main class="page r5" tabindex="-1">
            { page_bar(Html::default(), title, html! { <>{ play.timer() }{ play.toolbar.clone() }</> }) }
            { (!view.rack.is_empty()).then(|| panel(ui.t(text::OPENING_RACK), pieces::chips(&view.rack))) }
            { hands(ui, play, &view, true) }
            <div class="actions">
                { next.unwrap_or_else(|| play.waiting_for(ui, &view.waiting)) }
                { play.reactions.clone() }
            </div>
        </main>
    }
}

fn staged(ui: &Ui, play: &Play, view: &View) -> Html {
    let cast = Cast::of_play(play);
    let scores: Vec<i32> = view.standings.iter().map(|standing| standing.score.cast_signed()).collect();
    if view.step != Step::Play {
        return html! {
            <>
                <h2 class="caption">{ ui.t(text::RESULTS_SCORES) }</h2>
                { board(&ranked_rows(&cast, &scores)) }
            </>
        };
    }
    let tile = |letter: u8| html! { <span class={tile_class(letter)}>{ face(letter) }</span> };
    let score = |seat: Seat| html! { <b class="score-note">{ scores.get(seat.index()).copied() }</b> };
    html! {
        <>
            if view.rack.is_empty() {
                <h2 class="caption">{ ui.t(text::ROUNDS_ON_PHONES) }</h2>
            } else {
                <p class="cue">{ ui.t(text::MAKE_WORDS) }</p>
                <div class="r5 r5-large-rack" role="img" lang="en" aria-label={view.rack.clone()}>
                    { for view.rack.bytes().map(tile) }
                </div>
            }
            { roll_call(ui, &cast, &view.waiting, score) }
        </>
    }
}
