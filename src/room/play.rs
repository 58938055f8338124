//! A game's own screen, and what the room puts in front of it: the curtain and the pause.

use std::rc::Rc;

use parlour_browser::audio::{self, Sound};
use parlour_browser::page;
use parlour_cards::REGISTRY;
use parlour_core::engine::Timing;
use parlour_core::room::{Command, GameFrame, Pause, RoomView};
use parlour_kit::prelude::*;
use parlour_kit::{
    Clock, Covered, Play as GamePlay, Screens, Timer, Ui, avatar, button, icon, page_bar, use_change, warning,
};

use super::toolbar::{room_page, toolbar};
use super::{Aside, Panel, Scene, SceneProps, people};
use crate::games::use_game;
use crate::text;

#[component]
pub fn Play(props: &SceneProps) -> Html {
    let scene = &props.scene;
    let Scene { ui, view, snapshot, .. } = scene;
    use_signals(ui, view.game.as_ref());
    use_buzz(view);
    let clock = use_clock(scene);

    // The field that had the keyboard gets it back after a pause.
    use_effect_with(view.game.as_ref().is_some_and(|frame| frame.pause.is_some()), |is_paused| {
        let focused = is_paused.then(page::focused).flatten();
        move || page::focus(focused)
    });

    let save_draft = use_memo((), |()| scene.session.drafts());
    let game = use_game(view.game.as_ref().map(|frame| frame.game));
    let Some(frame) = view.game.clone().map(Rc::new) else { return Html::default() };
    if (frame.view.is_none() && frame.reveal.is_none()) || REGISTRY.find(frame.game).is_none() {
        return room_page(scene, ui.game_title(frame.game), warning(ui.t(text::REFUSAL_OTHER_VERSION)));
    }
    let screens = match game {
        Ok(game) => game.screens.in_form(frame.is_second_form),
        Err(loading) => return room_page(scene, ui.game_title(frame.game), loading.view()),
    };
    let is_paused = frame.pause.is_some();
    let curtain = curtain(scene, &frame).filter(|_| !screens.draws_curtain);
    let is_curtained = curtain.is_some();
    let cover = frame.pause.map(|pause| paused(scene, &frame, pause)).or(curtain);
    // Under the pause the screen is only hidden, and keeps what was picked on it. A curtain keeps nothing.
    let game = (!is_curtained).then(|| {
        let play = GamePlay {
            match_id: format!("{}/{}", snapshot.room.unwrap_or_default().to_hex(), frame.serial),
            is_host: view.leads(),
            clock,
            drafts: snapshot.drafts.clone(),
            send: scene.send.clone(),
            save_draft: (*save_draft).clone(),
            toolbar: toolbar(scene),
            reactions: scene.reactions().filter(|_| !frame.is_awaited).unwrap_or_default(),
            frame,
        };
        match play.frame.view {
            Some(_) => (screens.play)(play),
            None => Aside::Reveal(Revealing { play, screens }).view(),
        }
    });
    html! {
        <>
            { cover }
            <ContextProvider<Covered> context={Covered(is_paused)}>{ game }</ContextProvider<Covered>>
        </>
    }
}

pub struct Revealing {
    pub play: GamePlay,
    pub screens: &'static Screens,
}

impl PartialEq for Revealing {
    fn eq(&self, other: &Self) -> bool {
        self.play == other.play
    }
}

/// No clock is sent during a reveal, so a screen that stays up through one keeps its last reading.
#[hook]
fn use_clock(scene: &Scene) -> Option<Clock> {
    let last = use_mut_ref(|| None::<Clock>);
    let is_revealing = scene.view.game.as_ref().is_some_and(|frame| frame.reveal.is_some());
    let stopped = |clock: Clock| {
        let at_ms = page::now_ms();
        Clock { timing: Timing { running: false, ..clock.timing.after(at_ms.saturating_sub(clock.at_ms)) }, at_ms }
    };
    let clock = if is_revealing { last.borrow().map(stopped) } else { scene.snapshot.clock };
    last.replace(clock);
    clock
}

/// Once a phase, when it is this phone's turn.
#[hook]
fn use_buzz(view: &RoomView) {
    let is_turn = !view.local && view.game.as_ref().is_some_and(|frame| frame.is_awaited);
    let buzzed = use_mut_ref(|| None);
    use_effect_with(is_turn.then_some(view.phase), move |phase| {
        if phase.is_some() && buzzed.replace(*phase) != *phase {
            audio::buzz();
        }
    });
}

/// Tells of a pool that has started again, and chimes when the phone is to be passed.
#[hook]
fn use_signals(ui: &Ui, frame: Option<&GameFrame>) {
    let banner = ui.clone();
    let restarts = frame.map(|frame| (frame.serial, frame.pool_restarts));
    let told = use_mut_ref(|| None);
    use_effect_with(restarts, move |restarts| {
        if restarts.is_some_and(|(_, count)| count > 0) && told.replace(*restarts) != *restarts {
            banner.toast.emit(banner.t(text::POOL_RESTARTED));
        }
    });
    let chime = ui.clone();
    use_change(frame.and_then(|frame| frame.curtain), move |_, curtain| {
        curtain.iter().for_each(|_| chime.sound(Sound::Chime));
    });
}

fn paused(scene: &Scene, frame: &GameFrame, pause: Pause) -> Html {
    let ui = &scene.ui;
    let reason = match pause {
        Pause::Asked => text::PAUSE_ASKED,
        Pause::Restarted if scene.view.local => text::PAUSE_SAVED,
        Pause::Restarted => text::PAUSE_RESTARTED,
        Pause::TooFewPlayers => text::PAUSE_TOO_FEW,
    };
    let decide = scene.view.leads() && pause == Pause::TooFewPlayers;
    let resume = frame
        .has_controls
        .then(|| button(ui.t(text::PAUSE_RESUME)).icon("play").primary().on(scene.on(Command::Pause(false))));
    let body = html! {
        <div class="cover">
            { icon("pause") }
            <h2>{ ui.t(text::PAUSE_TITLE) }</h2>
            <p role="status">{ ui.t(reason) }</p>
            { resume }
            { decide.then(|| button(ui.t(text::HOST_TITLE)).icon("crown").on(scene.open(Panel::HostControls))) }
            { (!scene.view.local).then(|| people::list(scene)) }
        </div>
    };
    html! {
        <main class="page paused" tabindex="-1">
            { page_bar(Html::default(), ui.game_title(frame.game), toolbar(scene)) }
            <div class={classes!("pause-body", scene.calling_back.is_some().then_some("columns"))}>
                { scene.call_back_card() }
                { body }
            </div>
        </main>
    }
}

fn curtain(scene: &Scene, frame: &GameFrame) -> Option<Html> {
    let seat = frame.curtain?;
    let ui = &scene.ui;
    let person = &frame.seats.get(seat.index())?.player.person;
    let running = scene.snapshot.clock.filter(|clock| clock.timing.running && !scene.view.local);
    let lift =
        button(ui.with(text::CURTAIN_LIFT, &[&person.name])).icon("eye").primary().on(scene.on(Command::Lift(seat)));
    let body = html! {
        <div class="cover">
            { avatar(person) }
            <h2 role="status">{ ui.with(text::CURTAIN_PASS, &[&person.name]) }</h2>
            <p>{ ui.t(if running.is_some() { text::CURTAIN_CLOCK_RUNS } else { text::CURTAIN_LOOK_AWAY }) }</p>
            { running.map(|clock| html! { <Timer {clock} /> }) }
            { lift }
        </div>
    };
    Some(room_page(scene, scene.ui.game_title(frame.game), body))
}
