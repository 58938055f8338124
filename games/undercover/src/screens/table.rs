//! The screen of a game in play.

use parlour_core::engine::{Actor, Seat, Viewer};
use parlour_core::room::Person;
use parlour_kit::prelude::*;
use parlour_kit::{PlayProps, Ui, button, emit, notice, segments, setter, use_change, use_ui, use_view};

use super::bars::{self, Peek};
use super::dialogs::{Prompt, dialog};
use super::grid::Grid;
use super::{Scene, clues, lineup, mark, sides, sounds};
use crate::rules::{Action, Colour, Ending, Station, Step, View};
use crate::text;

#[component]
pub fn Table(props: &PlayProps) -> Html {
    let ui = use_ui();
    let play = props.play.clone();
    let view = use_view::<View>(&play);
    sounds::use_sounds(&ui, view.clone());
    let prompt = use_state(|| None);
    let peeking = use_state(|| false);
    let selected = use_state(|| None::<u8>);
    let upright_is_fine = use_state(|| false);
    let chosen_guesser = use_state(|| None);
    let deselect = selected.setter();
    let dismiss = prompt.setter();
    let asking_to_pass = *prompt == Some(Prompt::Pass);
    use_change(view.as_deref().map(|view| (view.turn, view.step)), move |_, _| {
        deselect.set(None);
        if asking_to_pass {
            dismiss.set(None);
        }
    });
    let Some(view) = view else { return play.unreadable() };
    let scene = Scene { ui, play, view };
    let Scene { ui, play, view } = &scene;
    if view.step == Step::Lineup {
        return lineup::lineup(&scene);
    }

    let show = setter(&prompt);
    let spoken = view.lineup.is_spoken();
    let solo = matches!(play.frame.viewer, Viewer::Seat(seat) if view.lineup.station(seat) == Some(Station::Both));
    let as_key = if solo { *peeking } else { view.lineup.sees_key(play.frame.viewer) };
    let is_board = play.actor(|actor| view.lineup.is_board(actor)).is_some();
    let peek = solo.then(|| Peek { is_held: *peeking, hold: setter(&peeking) });
    let guessing = guessing(&scene, as_key, &chosen_guesser);
    let selection = selected.filter(|card| view.cards.get(usize::from(*card)).is_some_and(|card| !card.revealed));
    let on_tap = guessing.actor.map(|actor| tap(&scene, actor, selection, selected.setter()));
    let on_swap = swap(&scene, is_board);
    let rotate = (is_board && !*upright_is_fine).then(|| rotate_notice(ui, emit(&setter(&upright_is_fine), true)));
    let has_met_assassin = view.outcome.is_some_and(|outcome| outcome.ending == Ending::Assassin);
    let class = classes!("undercover", if spoken { "spoken" } else { "typed" }, has_met_assassin.then_some("doomed"));

    html! {
        <main {class} tabindex="-1">
            { bars::own_role(&scene) }
            { bars::top(&scene, as_key && !solo, &show) }
            { bars::strip(&scene, peek, on_swap.is_some(), &show) }
            { rotate }
            { (!spoken).then(|| sides::teams(&scene)) }
            <Grid
                cards={view.cards.clone()}
                language={view.language}
                {as_key}
                {on_tap}
                {on_swap}
                selected={selection.filter(|_| view.turning.is_none())}
                turning={view.turning}
                suggestions={suggestions(&scene)}
            />
            { (!spoken).then(|| sides::log(&scene)) }
            { (!spoken).then(|| clues::clues(&scene, guessing.picker)) }
            { has_met_assassin.then(|| assassin(ui)) }
            { dialog(&scene, *prompt, emit(&show, None)) }
        </main>
    }
}

struct Guessing {
    /// Who a tap on a card is from.
    actor: Option<Actor>,
    /// Team-mates who share a phone say which of them is guessing, since the points are their own.
    picker: Option<Html>,
}

fn guessing(scene: &Scene, as_key: bool, chosen: &UseStateHandle<Option<Seat>>) -> Guessing {
    let Scene { ui, play, view } = scene;
    let is_open = view.step == Step::Guess && view.turning.is_none() && !as_key;
    let may_guess = |actor| is_open && view.lineup.may_reveal(actor, view.team);
    let guesser_at = |seat: Seat| play.actor(|actor| may_guess(actor) && actor.seat() == Some(seat));
    let actor = chosen.and_then(guesser_at).or_else(|| play.actor(may_guess));
    let choice = |seat: &Seat| {
        let is_chosen = actor == Some(guesser_at(*seat)?);
        Some((play.person(*seat)?.name.clone(), is_chosen, emit(&setter(chosen), Some(*seat))))
    };
    let choices: Vec<_> = play.frame.my_seats.iter().filter_map(choice).collect();
    Guessing { actor, picker: (choices.len() > 1).then(|| segments(ui.t(text::GUESSER), choices)) }
}

/// With spoken clues a tap turns the card. With typed ones the first tap points and the second turns.
fn tap(scene: &Scene, actor: Actor, selection: Option<u8>, select: UseStateSetter<Option<u8>>) -> Callback<u8> {
    let Scene { play, view, .. } = scene.clone();
    Callback::from(move |card: u8| {
        if view.cards.get(usize::from(card)).is_none_or(|card| card.revealed) {
            return;
        }
        let turns = view.lineup.is_spoken() || selection == Some(card);
        select.set((!turns).then_some(card));
        if turns {
            play.act(actor, &Action::Reveal { card }).emit(());
        } else if actor.seat().is_some() {
            play.act(actor, &Action::Suggest { card: Some(card) }).emit(());
        }
    })
}

fn swap(scene: &Scene, is_board: bool) -> Option<Callback<u8>> {
    let Scene { play, view, .. } = scene;
    let may_swap = view.may_swap && (is_board || !view.lineup.is_spoken());
    let actor = play.actor(|actor| may_swap && view.lineup.may_undo(actor))?;
    let play = play.clone();
    Some(Callback::from(move |card| play.act(actor, &Action::Swap { card }).emit(())))
}

fn suggestions(scene: &Scene) -> Vec<(u8, Person)> {
    let Scene { play, view, .. } = scene;
    view.suggestions.iter().filter_map(|(seat, card)| Some((*card, play.person(*seat)?.clone()))).collect()
}

pub fn assassin(ui: &Ui) -> Html {
    html! { <p class="assassin-met" aria-hidden="true">{ mark(Colour::Assassin) }{ ui.t(text::ASSASSIN_MET) }</p> }
}

fn rotate_notice(ui: &Ui, dismiss: Callback<()>) -> Html {
    let dismiss = button(ui.t(text::COMMON_CLOSE)).only_icon("x").class("quiet").on(dismiss);
    html! { <div class="rotate">{ notice("plain", "rotate-cw", ui.t(text::ROTATE), dismiss) }</div> }
}
