//! A team's buzzer. Fingers that come down together are sent together, for the rules to settle.

use std::cell::RefCell;

use gloo::timers::callback::Timeout;
use parlour_browser::input;
use parlour_core::engine::Seat;
use parlour_kit::aloud::Referee;
use parlour_kit::colour;
use parlour_kit::prelude::*;

use crate::rules::aloud::Move;
use crate::text;

/// A screen is scanned once a frame, in an order of its own, so fingers this close cannot be told apart.
const DEAD_HEAT_MS: f64 = 35.0;
const GATHERING_MS: u32 = 70;
/// A key for each team, at the corners of a keyboard.
const KEYS: [&str; 4] = ["z", "p", "q", "m"];

thread_local!(static PRESSES: RefCell<Vec<(Seat, f64)>> = const { RefCell::new(Vec::new()) });

#[derive(Properties, PartialEq)]
pub struct Props {
    pub referee: Referee,
    pub team: Seat,
    pub is_open: bool,
    pub has_buzzed: bool,
}

#[component]
pub fn Buzzer(props: &Props) -> Html {
    let Props { referee, team, is_open, has_buzzed } = props;
    let Referee { ui, play, circle, around, people, sides } = referee;
    let team = *team;
    let members = circle.members(team);
    let is_own = play.frame.is_table || members.iter().any(|seat| play.frame.my_seats.contains(seat));
    let is_open = *is_open && is_own;
    let send = referee.making(Move::Buzz);
    let press = Callback::from(move |at_ms: f64| {
        if is_open {
            gather(team, at_ms, send.clone());
        }
    });
    let by_key = press.clone();
    use_memo(is_open, move |_| {
        input::on_typing(move |key, _| {
            let is_own_key = KEYS.get(team.index()).is_some_and(|own| own.eq_ignore_ascii_case(key));
            is_own_key.then(|| by_key.emit(0.0)).is_some()
        })
    });
    let onpointerdown = press.reform(|event: PointerEvent| event.time_stamp());
    // A finger has buzzed by the time that it lifts. A screen reader or a key only clicks.
    let onclick = Callback::from(move |event: MouseEvent| {
        if event.detail() == 0 {
            press.emit(0.0);
        }
    });
    let class =
        classes!("plate", "buzzer", sides.person(team).map(colour), (is_open || *has_buzzed).then_some("on-turn"),);
    html! {
        <button {class} aria-disabled={(!is_open).to_string()} {onpointerdown} {onclick}>
            { people.faces(&members) }
            <bdi>{ ui.with(text::ALOUD_BUZZ, &[sides.name(team)]) }</bdi>
            <b>{ around.totals.get(team.index()).copied() }</b>
        </button>
    }
}

fn gather(team: Seat, at_ms: f64, send: Callback<Vec<Seat>>) {
    PRESSES.with_borrow_mut(|presses| {
        if presses.is_empty() {
            Timeout::new(GATHERING_MS, move || send.emit(earliest(&PRESSES.take()))).forget();
        }
        presses.push((team, at_ms));
    });
}

fn earliest(presses: &[(Seat, f64)]) -> Vec<Seat> {
    let first_ms = presses.iter().map(|(_, at_ms)| *at_ms).fold(f64::INFINITY, f64::min);
    presses.iter().filter(|(_, at_ms)| at_ms - first_ms <= DEAD_HEAT_MS).map(|(team, _)| *team).collect()
}
