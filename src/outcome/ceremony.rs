//! A game's end on a Table screen: the podium, each award, the scores, and then the evening.

use std::iter;

use parlour_browser::audio::Sound;
use parlour_core::engine::{Award, Placing};
use parlour_core::room::{Finished, Standing};
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::show::{BoardRow, Fitted, at, board, moved_rows};
use parlour_kit::{Ui, icon, use_ticks, use_ui};

use super::{against_target, award_words, winner};
use crate::text;

const TICK_MS: u32 = 3000;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub finished: Finished,
    /// Empty if they would only repeat the scores.
    pub standings: Vec<Standing>,
}

#[derive(Clone, Copy, PartialEq)]
enum Act {
    Podium,
    Award(usize),
    Scores,
    Evening,
}

#[component]
pub fn Ceremony(props: &Props) -> Html {
    let ui = &use_ui();
    let Props { finished, standings } = props;
    let recap = &finished.recap;
    let acts: Vec<Act> = iter::repeat_n(Act::Podium, 2)
        .chain((0..recap.awards.len()).map(Act::Award))
        .chain(iter::repeat_n(Act::Scores, if recap.placings.is_empty() { 0 } else { 2 }))
        .chain((!standings.is_empty()).then_some(Act::Evening))
        .collect();
    let act = acts[use_ticks(finished.id.clone(), TICK_MS).min(acts.len() - 1)];
    let sounds = ui.clone();
    use_effect_with(act, move |act| match act {
        Act::Podium => {}
        Act::Award(_) => sounds.sound(Sound::Fanfare),
        Act::Scores => sounds.sound(Sound::Whoosh),
        Act::Evening => sounds.sound(Sound::Climb),
    });
    let picture = match act {
        Act::Podium if recap.placings.is_empty() => html! { <p class="breath">{ icon("trophy") }</p> },
        Act::Podium => html! { <>{ winner::of_game(finished) }{ against_target(ui, finished) }</> },
        Act::Award(number) => award(ui, finished, &recap.awards[number]),
        Act::Scores => scores(finished),
        Act::Evening => evening(ui, standings),
    };
    let scene = acts.iter().position(|other| *other == act).unwrap_or(0).to_string();
    html! {
        <div class="ceremony fresh" data-act={scene.clone()}>
            { winner::headline(ui, finished) }
            <div class="act" aria-live="polite">
                <Fitted key={scene.clone()} scene={scene.clone()}>{ picture }</Fitted>
            </div>
        </div>
    }
}

fn award(ui: &Ui, finished: &Finished, award: &Award) -> Html {
    let (name, help) = award_words(ui, finished, award);
    html! {
        <>
            <h3 class="caption line">
                <span class="medal">{ icon(&award.icon) }</span>
                { name }
            </h3>
            <p class="cue">{ help }</p>
            <div class="paced" style={at(20)}>{ Cast::of_finished(finished).stars(&award.seats) }</div>
        </>
    }
}

fn scores(finished: &Finished) -> Html {
    let row = |placing: &Placing| {
        Some(BoardRow {
            person: finished.players.get(placing.seat.index())?.person.clone(),
            is_own: false,
            rank: Some(placing.rank),
            gain: None,
            total: Some(placing.score),
            from_place: None,
        })
    };
    board(&finished.recap.placings.iter().filter_map(row).collect::<Vec<_>>())
}

fn evening(ui: &Ui, standings: &[Standing]) -> Html {
    let cast = Cast::new(standings.iter().map(|standing| standing.person.clone()).collect(), &[]);
    let totals: Vec<i32> = standings.iter().map(|standing| standing.points.cast_signed()).collect();
    let before: Vec<i32> =
        standings.iter().map(|standing| standing.points.saturating_sub(standing.gained).cast_signed()).collect();
    let with_gain = |row: BoardRow| {
        let own = standings.iter().find(|standing| standing.person.id == row.person.id);
        BoardRow { gain: own.map(|standing| standing.gained.cast_signed()), ..row }
    };
    let rows: Vec<BoardRow> = moved_rows(&cast, &before, &totals).into_iter().map(with_gain).collect();
    html! {
        <>
            <h3 class="caption">{ ui.t(text::STANDINGS_TITLE) }</h3>
            { board(&rows) }
        </>
    }
}
