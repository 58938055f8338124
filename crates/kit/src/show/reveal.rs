//! The screen of a reveal, on every device.

use parlour_core::engine::{Cue, Tally};
use parlour_core::room::{Command, RevealView};

use super::{Fitted, Shot, Showing, scores};
use crate::prelude::*;
use crate::rounds::Cast;
use crate::{Play, Screens, Ui, button, emit, text, use_ui};

#[derive(Properties)]
pub struct Props {
    pub play: Play,
    pub screens: &'static Screens,
}

impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.play == other.play
    }
}

#[component]
pub fn RevealScreen(props: &Props) -> Html {
    let ui = use_ui();
    let play = &props.play;
    let reveal = play.frame.reveal.as_ref();
    let shot = reveal.and_then(|reveal| shoot(&ui, play, props.screens, reveal));
    let sound = shot.as_ref().map(|shot| shot.sound);
    let sounds = ui.clone();
    use_effect_with(reveal.map(|reveal| (reveal.id, reveal.cues.len())), move |_| {
        sound.into_iter().for_each(|sound| sounds.sound(sound));
    });
    let Some((reveal, shot)) = reveal.zip(shot) else { return play.unreadable() };
    let beat = reveal.cues.len() - 1;
    let scene = match shot.scene {
        Some(scene) => format!("{}/scene {scene}", reveal.id),
        None => format!("{}/{beat}", reveal.id),
    };
    let told = format!("{} {}", shot.caption, shot.spoken);
    let progress =
        reveal.progress.filter(|(_, all)| *all > 1).map(|(round, all)| format!(" {round}\u{a0}/\u{a0}{all}"));
    html! {
        <main
            class="stage showing"
            style={format!("--beat:{}ms", reveal.beat_ms)}
            data-reveal={reveal.id.to_string()}
            data-beat={beat.to_string()}
            tabindex="-1"
        >
            <header class="page-bar">
                <h1 id="stage-name">{ ui.game_title(play.frame.game) }{ progress }</h1>
                { play.toolbar.clone() }
            </header>
            if play.frame.lies_in_middle() {
                <p class="far-caption" aria-hidden="true" translate="no">{ told.clone() }</p>
            }
            <>
                <Fitted key={scene.clone()} scene={scene.clone()}>
                    <>
                        <h2 key={beat} class="caption" translate="no">{ shot.caption.clone() }</h2>
                    </>
                    { shot.picture }
                </Fitted>
            </>
            <p class="unseen" role="status">{ told }</p>
            <footer>
                { shot.controls }
                { play.reactions.clone() }
                { play.frame.has_controls.then(|| controls(&ui, play, reveal)) }
            </footer>
        </main>
    }
}

fn shoot(ui: &Ui, play: &Play, screens: &Screens, reveal: &RevealView) -> Option<Shot> {
    let people = Cast::of_play(play);
    let cast = play.frame.circle.map(|circle| people.of_sides(ui, circle)).unwrap_or(people);
    let showing = Showing { ui, play, cast, cues: &reveal.cues };
    let own = (screens.shoot)(&showing);
    let scores = match reveal.cues.last()? {
        Cue::Moment(_) => return own,
        Cue::Points(tally) => scores::points(ui, &showing.cast, tally),
        Cue::Ranks => scores::ranks(ui, &showing.cast, last_tally(reveal)?)?,
    };
    Some(Shot { controls: own.map(|shot| shot.controls).unwrap_or_default(), ..scores })
}

fn last_tally(reveal: &RevealView) -> Option<&Tally> {
    reveal.cues.iter().rev().find_map(|cue| if let Cue::Points(tally) = cue { Some(tally) } else { None })
}

fn controls(ui: &Ui, play: &Play, reveal: &RevealView) -> Html {
    let send = |command| emit(&play.send, command);
    let (label, symbol) = if reveal.is_held { (text::SHOW_PLAY_ON, "play") } else { (text::SHOW_HOLD, "pause") };
    let hurry = Command::Hurry { reveal: reveal.id, beat: reveal.cues.len() - 1 };
    let hold = button(ui.t(label)).icon(symbol);
    html! {
        <div class="row centre direction" role="group" aria-label={ui.t(text::SHOW_CONTROLS)}>
            { (if reveal.is_held { hold.primary() } else { hold }).on(send(Command::HoldReveal(!reveal.is_held))) }
            { button(ui.t(text::SHOW_HURRY)).icon("chevron-right").on(send(hurry)) }
            { button(ui.t(text::SHOW_SKIP)).icon("skip-forward").on(send(Command::SkipReveal(reveal.id))) }
        </div>
    }
}
