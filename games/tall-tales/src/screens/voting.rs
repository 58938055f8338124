//! The answers with no names on them, and the ways to vote.

use std::rc::Rc;

use parlour_core::engine::{Actor, Seat, Viewer, to_wire};
use parlour_core::room::Command;
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::show::{at, in_turn};
use parlour_kit::{Play, Ui, both, button, emit, icon, setter, stepper, use_ui};

use crate::rules::{Action, Ballot, Candidate, Kind, MOST_HANDS, View};
use crate::text;

/// When each of a pair of answers comes in, so that the room reads one before the other.
const PAIR_PERCENTS: [usize; 2] = [15, 60];

/// What this screen may do in the vote.
#[derive(Clone, Copy, PartialEq)]
enum Say {
    Own(Seat),
    /// On a passed device, for whoever is asked what they are pointing at.
    For(Seat),
    Audience,
    Hands(Actor),
    None,
}

fn say(play: &Play, view: &View, ballot: &Ballot) -> Say {
    let asked = view.waiting.first().filter(|seat| play.frame.my_seats.contains(seat));
    match (play.frame.viewer, view.kind) {
        (_, Kind::Bluff) if view.passed => asked.map_or(Say::None, |seat| Say::For(*seat)),
        _ if view.passed => {
            play.actor(|actor| actor.seat().is_some() || actor.is_table()).map_or(Say::None, Say::Hands)
        }
        (Viewer::Seat(seat), _) if ballot.is_awaited && !ballot.is_contender => Say::Own(seat),
        (Viewer::Spectator { .. }, Kind::Punchline | Kind::Finale) => Say::Audience,
        _ => Say::None,
    }
}

pub fn instruction(ui: &Ui, play: &Play, view: &View) -> String {
    let Some(ballot) = &view.ballot else { return String::new() };
    ui.t(match view.kind {
        _ if ballot.is_contender => text::CONTENDER,
        Kind::Bluff if view.passed => text::POINT,
        Kind::Bluff => text::FIND_TRUTH,
        _ if view.passed => text::HANDS_UP,
        _ if play.is_table_screen() => text::VOTE_ON_PHONES,
        _ => text::VOTE,
    })
}

#[derive(Properties, PartialEq)]
pub struct Props {
    pub play: Play,
    pub view: Rc<View>,
}

#[component]
pub fn Voting(props: &Props) -> Html {
    let ui = use_ui();
    let Props { play, view } = props;
    // The view of a watcher is the same for all of them.
    let cheered = use_state(|| None);
    let Some(ballot) = &view.ballot else { return Html::default() };
    let say = say(play, view, ballot);
    let count = ballot.options.len();
    let option = |(choice, option): (usize, &Candidate)| {
        let vote = Action::Vote(choice);
        let tap = match say {
            Say::Own(seat) | Say::For(seat) => (!option.is_own).then(|| play.act_as(seat, &vote)),
            Say::Audience => {
                let cheer = emit(&play.send, Command::Play { seat: None, action: to_wire(&vote) });
                Some(both(cheer, emit(&setter(&cheered), Some(choice))))
            }
            Say::Hands(_) | Say::None => None,
        };
        let style = if view.kind == Kind::Punchline { at(PAIR_PERCENTS[choice % 2]) } else { in_turn(choice, count) };
        html! {
            <li class="paced" {style}>
                { card(&ui, view, option, ballot.voted.or(*cheered) == Some(choice), tap) }
                if let Say::Hands(actor) = say {
                    { hands(&ui, play, actor, choice, option) }
                }
            </li>
        }
    };
    html! {
        <ul class={classes!("tales-options", "fresh", view.kind.name(), super::reveal::crowding(count))}>
            { for ballot.options.iter().enumerate().map(option) }
        </ul>
    }
}

fn card(ui: &Ui, view: &View, option: &Candidate, is_chosen: bool, tap: Option<Callback<()>>) -> Html {
    let class = classes!("bubble", option.is_own.then_some("own"), is_chosen.then_some("chosen"));
    let words = html! {
        <>
            <bdi lang={view.language.code()}>{ option.text.clone() }</bdi>
            if option.is_own {
                <small>{ ui.t(text::YOURS) }</small>
            } else if is_chosen {
                <small>{ icon("check") }{ ui.t(text::YOUR_VOTE) }</small>
            }
        </>
    };
    match tap {
        Some(tap) => html! { <button {class} onclick={tap.reform(drop)}>{ words }</button> },
        None => html! { <div {class}>{ words }</div> },
    }
}

fn hands(ui: &Ui, play: &Play, actor: Actor, choice: usize, option: &Candidate) -> Html {
    let set = |count: u8| play.act(actor, &Action::Hands { choice, count });
    let fewer = option.hands.checked_sub(1).map(set);
    let more = (option.hands < MOST_HANDS).then(|| set(option.hands + 1));
    stepper(ui, ui.with(text::HANDS_FOR, &[&option.text]), format!("✋ {}", option.hands), fewer, more)
}

pub fn foot(ui: &Ui, play: &Play, view: &View) -> Html {
    let Some(ballot) = &view.ballot else { return Html::default() };
    let done = |actor: Actor, label| button(ui.t(label)).icon("check").primary().on(play.act(actor, &Action::Done));
    match (say(play, view, ballot), play.actor(|actor| actor.seat().is_some())) {
        (Say::Hands(actor), _) => {
            let has_hands = ballot.options.iter().any(|option| option.hands > 0);
            button(ui.t(text::COUNTED)).icon("check").primary().disabled(!has_hands).on(play.act(actor, &Action::Done))
        }
        (Say::For(seat), _) => {
            let undo = button(ui.t(text::DRAWING_UNDO)).only_icon("undo-2").disabled(ballot.votes_in == 0);
            html! {
                <div class="row centre fields tales-asked" role="status">
                    { Cast::of_play(play).tags(&[seat]) }
                    <b>{ ui.t(text::WHICH_ONE) }</b>
                    { undo.on(play.act_as(seat, &Action::Undo)) }
                </div>
            }
        }
        (_, Some(actor)) if ballot.is_awaited && ballot.is_contender => done(actor, text::COMMON_CONTINUE),
        _ => html! { <p class="cue" role="status">{ ui.count(text::VOTES_IN, ballot.votes_in) }</p> },
    }
}
