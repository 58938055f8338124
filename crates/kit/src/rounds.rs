//! What the screens of the games of rounds share: their frame and their sounds.

use parlour_browser::audio::Sound;
use parlour_core::engine::{RoundStep, RoundView, Seat, Text, Viewer, from_json};
use parlour_core::room::Finished;
use serde::Serialize;
use serde::de::DeserializeOwned;

use super::Play;
pub use crate::cast::Cast;
use crate::prelude::*;
use crate::show::Fitted;
use crate::{Ui, button, icon, notice, text, use_change};

/// A game's own part of the results, or nothing if its detail cannot be read.
pub fn recap<D: DeserializeOwned>(finished: &Finished, show: impl FnOnce(&Cast, D) -> Html) -> Html {
    from_json(&finished.recap.detail).map(|detail| show(&Cast::of_finished(finished), detail)).unwrap_or_default()
}

pub fn signed(points: i32) -> String {
    format!("{points:+}")
}

/// A screen whose head and foot stay in sight above a phone's keyboard, while its middle scrolls.
pub struct Stage {
    pub title: String,
    pub prompt: Html,
    pub body: Html,
    pub foot: Html,
    pub is_timed: bool,
    /// On a Table screen the type is sized afresh when this changes.
    pub scene: String,
}

impl Stage {
    pub fn new(ui: &Ui, key: Text, flow: &RoundView) -> Self {
        Self {
            is_timed: flow.step != RoundStep::Intro,
            scene: format!("{}/{:?}", flow.round, flow.step),
            ..Self::numbered(ui, key, (flow.round, flow.total), flow.step == RoundStep::Deal)
        }
    }

    /// `round` counts from 0.
    pub fn numbered(ui: &Ui, key: Text, (round, total): (usize, usize), is_dealing: bool) -> Self {
        let title = ui.with(key, &[&(round + 1).to_string(), &total.to_string()]);
        let body = is_dealing.then(
            || html! { <div class="cover" role="status">{ icon("loader-circle") }{ ui.t(text::ROUNDS_DEALING) }</div> },
        );
        Self {
            scene: title.clone(),
            title,
            prompt: Html::default(),
            body: body.unwrap_or_default(),
            foot: Html::default(),
            is_timed: true,
        }
    }

    pub fn show(self, play: &Play, class: &'static str) -> Html {
        html! {
            <main class={classes!("stage", class)} tabindex="-1">
                <header class="page-bar">
                    <h1 id="stage-name">{ self.title }</h1>
                    { play.timer().filter(|_| self.is_timed) }
                    { play.toolbar.clone() }
                </header>
                if play.is_table_screen() {
                    <Fitted scene={self.scene}>{ self.prompt }{ self.body }{ self.foot }</Fitted>
                } else {
                    { self.prompt }
                    <div class="stage-body" tabindex="0" role="group" aria-labelledby="stage-name">{ self.body }</div>
                    <footer>{ self.foot }{ play.reactions.clone() }</footer>
                }
            </main>
        }
    }
}

/// In place of a prompt that a screen which all can see must keep back.
pub fn kept_back(ui: &Ui, flow: &RoundView) -> Html {
    let is_asked = matches!(flow.step, RoundStep::Intro | RoundStep::Play);
    html! {
        if is_asked {
            <div class="prompt">
                <h2>{ ui.t(text::ROUNDS_ON_PHONES) }</h2>
                <small>{ ui.t(text::ROUNDS_ON_PHONES_WHY) }</small>
            </div>
        }
    }
}

/// The seat that may answer now, if it is the viewer's.
pub fn answering(play: &Play, flow: &RoundView) -> Option<Seat> {
    play.seat().filter(|seat| flow.step == RoundStep::Play && flow.waiting.contains(seat))
}

/// A button for those who have seen enough, or the people who have not.
pub fn onward<A: Serialize>(ui: &Ui, play: &Play, waiting: &[Seat], done: &A) -> Html {
    match play.act_for_waiting(waiting, done) {
        Some(next) => button(ui.t(text::ROUNDS_NEXT)).icon("skip-forward").on(next),
        None => play.waiting_for(ui, waiting),
    }
}

/// For a seat that is neither awaited nor done.
pub fn latecomer_notice(ui: &Ui, play: &Play, has_answered: bool, flow: &RoundView) -> Option<Html> {
    let is_late = matches!(play.frame.viewer, Viewer::Seat(_))
        && flow.step == RoundStep::Play
        && !flow.awaits(play.frame.viewer)
        && !has_answered;
    is_late.then(|| notice("plain", "clock", ui.t(text::ROUNDS_SITTING_OUT), Html::default()))
}

#[hook]
pub fn use_step_sounds(ui: &Ui, flow: Option<&RoundView>) {
    let ui = ui.clone();
    use_effect_with(flow.map(|flow| (flow.round, flow.step)), move |now| match now {
        Some((_, RoundStep::Intro)) => ui.sound(Sound::Fanfare),
        Some((_, RoundStep::Play | RoundStep::After(_))) => ui.sound(Sound::Swap),
        _ => {}
    });
}

/// Plays the sound of the first count that has risen.
#[hook]
pub fn use_rising_sounds(ui: &Ui, counts: Vec<usize>, sounds: &'static [Sound]) {
    let ui = ui.clone();
    use_change(counts, move |before, now| {
        let risen = before.iter().zip(now).zip(sounds).find(|((before, now), _)| now > before);
        risen.into_iter().for_each(|(_, sound)| ui.sound(*sound));
    });
}
