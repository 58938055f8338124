//! Who won: by name, and on a podium.

use parlour_core::engine::{Placing, Seat, Stem};
use parlour_core::room::Finished;
use parlour_kit::Ui;
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::show::at;

use crate::text;

/// From left to right, each with the share of a beat after which it rises.
const STEPS: [(u8, usize); 3] = [(2, 25), (1, 60), (3, 0)];
const CONFETTI: usize = 28;

fn seats_ranked(placings: &[Placing], rank: u8) -> Vec<Seat> {
    placings.iter().filter(|placing| placing.rank == rank).map(|placing| placing.seat).collect()
}

/// `wording` has the forms `one`, `other` and `all`, each with a place for the names.
pub fn winners(ui: &Ui, cast: &Cast, placings: &[Placing], wording: Stem) -> Html {
    let seats = seats_ranked(placings, 1);
    let form = match seats.len() {
        1 if placings.len() == 1 => "alone",
        1 => "one",
        count if count == placings.len() => "all",
        _ => "other",
    };
    announcement(ui, cast, placings, &ui.of(wording, form))
}

/// `sentence` has a place for the names of the first, and of their team if they are one.
fn announcement(ui: &Ui, cast: &Cast, placings: &[Placing], sentence: &str) -> Html {
    let seats = seats_ranked(placings, 1);
    let mut teams: Vec<_> = placings.iter().filter(|placing| placing.rank == 1).map(Placing::team).collect();
    teams.dedup();
    let names = match teams[..] {
        [Some(team)] if seats.len() < placings.len() => {
            ui.with(text::WINNER_TEAM, &[&ui.of(text::TEAM, team), &cast.names(ui, &seats)])
        }
        _ => cast.names(ui, &seats),
    };
    let (before, after) = sentence.split_once("{0}").unwrap_or_default();
    let is_built_up = seats.len() < placings.len();
    html! {
        <h2
            class={classes!("winner", is_built_up.then_some("paced"), (seats.len() > 2).then_some("many"))}
            style={at(60)}
        >
            { cast.faces(&seats) }
            <span>
                { before.to_owned() }
                <bdi data-testid="winner">{ names }</bdi>
                { after.to_owned() }
            </span>
        </h2>
    }
}

/// A game with no named players has only its summary to name a winner.
pub fn headline(ui: &Ui, finished: &Finished) -> Html {
    let summary = ui.say(&finished.recap.summary);
    let placings = &finished.recap.placings;
    let cast = Cast::of_finished(finished);
    let named = match finished.recap.won_together() {
        Some(true) => announcement(ui, &cast, placings, &ui.t(text::WINNER_TOGETHER_WON)),
        Some(false) => announcement(ui, &cast, placings, &ui.t(text::WINNER_TOGETHER_LOST)),
        None => winners(ui, &cast, placings, text::WINNER),
    };
    html! {
        <div class="verdict" role="status">
            if placings.is_empty() {
                <h2 class="winner headline" data-testid="winner">{ summary }</h2>
            } else {
                { named }
                <p class="headline">{ summary }</p>
            }
        </div>
    }
}

pub fn of_game(finished: &Finished) -> Html {
    let cast = Cast::of_finished(finished);
    match finished.recap.won_together() {
        Some(false) => cast.stars(&cast.seats().collect::<Vec<_>>()),
        _ => podium(&cast, &finished.recap.placings),
    }
}

pub fn podium(cast: &Cast, placings: &[Placing]) -> Html {
    let mut ranks: Vec<u8> = placings.iter().map(|placing| placing.rank).collect();
    ranks.dedup();
    let are_teams = placings.iter().all(|placing| placing.team().is_some());
    let step = |(height, percent): (u8, usize)| {
        let rank = *ranks.get(usize::from(height) - 1).filter(|rank| height == 1 || **rank <= 3 || ranks.len() == 2)?;
        let mut scores = placings.iter().filter(|placing| placing.rank == rank).map(|placing| placing.score);
        let first = scores.next()?;
        Some(html! {
            <li class={format!("paced height-{height}")} style={at(percent)}>
                { cast.stars(&seats_ranked(placings, rank)) }
                <p class="plinth">
                    <b>{ if are_teams { height } else { rank } }</b>
                    { scores.all(|score| score == first).then_some(first) }
                </p>
            </li>
        })
    };
    let scrap = |number: usize| {
        html! {
            <i
                class={format!("colour-{}", number % 8)}
                style={format!("--scrap:{};--late:{}", number * 37 % 100, number * 7 % 10)}
            />
        }
    };
    html! {
        <>
            if placings.len() > 1 {
                <ol class="podium">{ for STEPS.into_iter().filter_map(step) }</ol>
            }
            <div
                class="confetti"
                aria-hidden="true"
            >
                { for (0..CONFETTI).map(scrap) }
            </div>
        </>
    }
}

/// For a phone with one player, in a game with others.
pub fn own_place(ui: &Ui, finished: &Finished) -> Option<Html> {
    let placings = &finished.recap.placings;
    let own =
        Cast::of_finished(finished).own.filter(|_| placings.len() > 1 && finished.recap.won_together().is_none())?;
    let placing = placings.iter().find(|placing| placing.seat == own)?;
    let figures = [placing.score.to_string(), placing.rank.to_string(), placings.len().to_string()];
    let ranks_differ = placings.iter().any(|other| other.rank != 1 && other.rank != placing.rank);
    let is_losing_side = !ranks_differ && seats_ranked(placings, placing.rank).len() > 1;
    let news = match placing.rank {
        1 if seats_ranked(placings, 1).len() == placings.len() => text::WINNER_YOU_TIED,
        1 => text::WINNER_YOU_WON,
        _ if is_losing_side => text::WINNER_YOU_LOST,
        _ => text::WINNER_YOU_PLACED,
    };
    let news = ui.with(news, &figures.each_ref().map(String::as_str));
    Some(html! { <p class="own-place paced" style={at(70)}>{ news }</p> })
}
