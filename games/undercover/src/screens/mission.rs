//! A mission's screen: the board, whose clue it is, and each side's key.

use parlour_browser::audio::Sound;
use parlour_core::room::{Command, Finished};
use parlour_kit::prelude::*;
use parlour_kit::rounds::{Cast, recap};
use parlour_kit::{
    Confirm, Play, PlayProps, Screens, Ui, button, emit, icon, peek_button, setter, use_change, use_ui, use_view,
};

use super::grid::Grid;
use super::table::assassin;
use super::{mark, reveal};
use crate::rules::mission::{AGENTS, Action, Board, Detail, Fate, View};
use crate::rules::{Card, Colour};
use crate::text;

pub const SCREENS: Screens = Screens { draws_curtain: true, ..Screens::new::<Table>(reveal::shoot, detail, "") };

#[component]
fn Table(props: &PlayProps) -> Html {
    let ui = use_ui();
    let play = &props.play;
    let view = use_view::<View>(play);
    let peeking = use_state(|| None::<u8>);
    let selected = use_state(|| None::<u8>);
    let is_ending = use_state(|| false);
    use_sounds(&ui, view.as_deref().map(|view| &view.board));
    let deselect = selected.setter();
    use_change(view.as_deref().map(|view| (view.board.turns_left, view.board.guesses.len())), move |_, _| {
        deselect.set(None)
    });
    // A shared device shows a key only while its button is held, so it needs no curtain.
    let send = play.send.clone();
    use_effect_with(play.frame.curtain, move |seat| seat.iter().for_each(|seat| send.emit(Command::Lift(*seat))));
    let Some(View { board, keys, may_guess }) = view.as_deref() else { return play.unreadable() };

    let cast = Cast::of_play(play);
    let guesser = play.actor(|_| *may_guess);
    let open_key = Some(board.giver).filter(|_| guesser.is_none() && board.fate.is_none());
    let key = peeking.or(open_key).and_then(|side| Some((side, keys.get(usize::from(side))?.as_ref()?)));
    let on_tap = guesser.filter(|_| key.is_none()).map(|actor| {
        let play = play.clone();
        let board = board.clone();
        let selected = selected.clone();
        Callback::from(move |card: u8| match board.shown(card, board.giver) {
            None if *selected == Some(card) => play.act(actor, &Action::Guess(card)).emit(()),
            None => selected.set(Some(card)),
            Some(_) => {}
        })
    });
    let is_shared = keys.iter().all(Option::is_some) && guesser.is_some();
    let peek = |side: u8| {
        let label = ui.with(text::MISSION_PEEK, &[&cast.names(&ui, &board.side(side))]);
        let hold = setter(&peeking).reform(move |is_held: bool| is_held.then_some(side));
        // With both keys side by side, a slip of the thumb would show the other's.
        keys[usize::from(side)].as_ref().filter(|_| open_key != Some(side) && (!is_shared || side == board.giver))?;
        Some(peek_button(label, *peeking == Some(side), &hold))
    };
    let ask = setter(&is_ending);
    let end = guesser.map(|_| button(ui.t(text::END_TURN)).icon("skip-forward").on(emit(&ask, true)));
    let confirm = guesser.filter(|_| *is_ending).map(|actor| {
        let on_confirm = play.act(actor, &Action::EndTurn);
        html! { <Confirm text={text::MISSION_END} {on_confirm} on_close={emit(&ask, false)} /> }
    });
    html! {
        <main class="undercover mission" tabindex="-1">
            { top(&ui, play, board) }
            <p class="briefing" role="status">{ briefing(&ui, &cast, board, is_shared) }</p>
            <Grid
                cards={cards(board, key)}
                language={board.language}
                as_key={key.is_some()}
                {on_tap}
                selected={*selected}
            />
            <div class="row centre fields">{ for [0, 1].into_iter().filter_map(peek) }{ end }</div>
            { confirm }
            { (board.fate == Some(Fate::Assassin)).then(|| assassin(&ui)) }
        </main>
    }
}

fn top(ui: &Ui, play: &Play, board: &Board) -> Html {
    html! {
        <header class="page-bar">
            <h1>{ ui.t(text::MISSION_TITLE) }</h1>
            <b class="chip">{ mark(Colour::Agent) }{ format!("{} / {AGENTS}", board.found()) }</b>
            <b class="chip">{ icon("timer") }{ ui.count(text::MISSION_TURNS, board.turns_left as usize) }</b>
            { play.toolbar.clone() }
        </header>
    }
}

fn briefing(ui: &Ui, cast: &Cast, board: &Board, is_shared: bool) -> String {
    let turn = if is_shared { text::MISSION_TURN_SHARED } else { text::MISSION_TURN };
    let names = |side: u8| cast.names(ui, &board.side(side));
    let found = board.found().to_string();
    match board.fate {
        None => ui.with(turn, &[&names(board.giver), &names(1 - board.giver.min(1))]),
        Some(Fate::Done) => ui.with(text::MISSION_DONE, &[&found]),
        Some(Fate::Assassin) => ui.with(text::MISSION_ASSASSIN, &[&found]),
        Some(Fate::OutOfTurns) => ui.with(text::MISSION_OUT_OF_TURNS, &[&found]),
    }
}

/// A bystander on one key may be an agent on the other, so it shows only for the clues that it answered.
fn cards(board: &Board, key: Option<(u8, &Vec<Colour>)>) -> Vec<Card> {
    let card = |(card, word): (u8, &String)| {
        let shown = board.shown(card, key.map_or(board.giver, |(side, _)| side));
        let on_key = key.and_then(|(_, colours)| colours.get(usize::from(card)).copied());
        Card { word: word.clone(), revealed: shown.is_some(), colour: shown.or(on_key) }
    };
    (0..=u8::MAX).zip(&board.words).map(card).collect()
}

#[hook]
fn use_sounds(ui: &Ui, board: Option<&Board>) {
    let ui = ui.clone();
    use_change(board.map(|board| (board.found(), board.turns_left, board.fate)), move |before, now| {
        let Some(((found_before, ..), (found, _, fate))) = before.zip(*now) else { return };
        ui.sound(match fate {
            Some(Fate::Done) => Sound::Win,
            Some(_) => Sound::Doom,
            None if found > found_before => Sound::Flip,
            None => Sound::Chime,
        });
    });
}

fn detail(_: &Ui, finished: &Finished) -> Html {
    recap(finished, |_, Detail { board, key }| {
        html! {
            <div class="final-board">
                <Grid cards={cards(&board, Some((board.giver, &key)))} language={board.language} as_key=true />
            </div>
        }
    })
}
