//! With typed clues: the teams and the log, beside the board or in a dialog.

use parlour_core::engine::{Seat, Text};
use parlour_kit::prelude::*;
use parlour_kit::{Ui, avatar, icon};

use super::clues::number;
use super::{Scene, mark};
use crate::rules::{Agent, LogEntry, Team, TurnEnd};
use crate::text;

pub fn teams(scene: &Scene) -> Html {
    let Scene { ui, play, view } = scene;
    let panel = |team: Team| {
        let members = [true, false].into_iter().flat_map(|spymaster| {
            view.lineup.seats_of(Agent { team, spymaster }).into_iter().map(move |seat| (seat, spymaster))
        });
        let row = |(seat, spymaster): (Seat, bool)| {
            let holder = play.frame.seats.get(seat.index())?;
            let notes = [
                spymaster.then_some(text::SPYMASTER),
                holder.player.bot.then_some(text::PEOPLE_BOT),
                (!holder.present).then_some(text::PEOPLE_AWAY),
            ];
            let notes: Vec<String> = notes.into_iter().flatten().map(|key| ui.t(key)).collect();
            Some(html! {
                <li class={classes!(play.frame.my_seats.contains(&seat).then_some("me"))}>
                    { avatar(&holder.player.person) }
                    { spymaster.then(|| icon("shield")) }
                    <span>
                        <bdi>{ holder.player.person.name.clone() }</bdi>
                        <small>{ notes.join(" · ") }</small>
                    </span>
                </li>
            })
        };
        let (found, total) = view.tallies[team as usize];
        html! {
            <section class={classes!("team", team.name())}>
                <h2>{ mark(team.colour()) }{ scene.team_name(team) }</h2>
                <p class="agents-left">{ ui.count(text::AGENTS_LEFT, usize::from(total.saturating_sub(found))) }</p>
                <progress value={found.to_string()} max={total.to_string()} aria-label={scene.team_name(team)} />
                <ul>{ scene.computer(team) }{ for members.filter_map(row) }</ul>
            </section>
        }
    };
    html! { <div class="teams">{ for Team::BOTH.into_iter().map(panel) }</div> }
}

pub fn log(scene: &Scene) -> Html {
    let Scene { ui, play, view } = scene;
    let word = |card: u8| view.cards.get(usize::from(card)).map(|card| card.word.clone());
    log_list(ui, &view.log, &word, &|seat| play.person(seat).map(|person| person.name.clone()))
}

pub fn log_list(
    ui: &Ui,
    log: &[LogEntry],
    word: &dyn Fn(u8) -> Option<String>,
    name: &dyn Fn(Seat) -> Option<String>,
) -> Html {
    let entry = |entry: &LogEntry| {
        let (team, seat, body) = match entry {
            LogEntry::Clue { team, seat, clue } => {
                (team, *seat, html! { <strong translate="no">{ format!("{} {}", clue.word, number(clue)) }</strong> })
            }
            LogEntry::Reveal { team, seat, card, colour } => (
                team,
                *seat,
                html! {
                    <span class={classes!("found", colour.name())}>
                        <span translate="no">{ word(*card) }</span>
                        { mark(*colour) }
                        <span>{ ui.of(text::COLOUR, colour.name()) }</span>
                    </span>
                },
            ),
            LogEntry::TurnEnded { team, reason } => (team, None, html! { <small>{ ui.t(explain(*reason)) }</small> }),
        };
        html! { <li class={team.name()}>{ seat.and_then(name).map(|name| html! { <bdi>{ name }</bdi> }) }{ body }</li> }
    };
    html! {
        <div class="scroller log" role="log" tabindex="0" aria-label={ui.t(text::LOG)}>
            <ol>{ for log.iter().map(entry) }</ol>
        </div>
    }
}

fn explain(reason: TurnEnd) -> Text {
    match reason {
        TurnEnd::Miss => text::ENDED_MISS,
        TurnEnd::OutOfGuesses => text::ENDED_OUT_OF_GUESSES,
        TurnEnd::Passed => text::ENDED_PASSED,
        TurnEnd::TimeUp => text::ENDED_TIME_UP,
        TurnEnd::Absent => text::ENDED_ABSENT,
    }
}
