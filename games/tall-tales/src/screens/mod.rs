//! The screens.

mod results;
mod reveal;
mod voting;
mod writing;

use parlour_browser::audio::Sound;
use parlour_core::engine::Language;
use parlour_kit::prelude::*;
use parlour_kit::rounds::{self, Cast, Stage};
use parlour_kit::{Play, PlayProps, Screens, Ui, icon, use_screen, use_ui, use_view};

use self::voting::Voting;
use crate::rules::{BLANK, Kind, NAME, Prompt, Step, View};
use crate::text;

pub const SCREENS: Screens = Screens::new::<Table>(
    reveal::shoot,
    |ui, finished| rounds::recap(finished, |cast, detail| results::all_rounds(ui, cast, &detail)),
    include_str!("../../sketches.html"),
);

#[component]
fn Table(props: &PlayProps) -> Html {
    let ui = use_ui();
    let play = &props.play;
    let view = use_view::<View>(play);
    use_sounds(&ui, view.as_deref());
    // A player's next prompt is another screen, in the same phase.
    use_screen(view.as_ref().map(|view| (view.task, view.waiting.first().copied().filter(|_| view.passed))));
    let Some(view) = view else { return play.unreadable() };
    let mut stage = Stage::numbered(&ui, text::ROUNDS_ROUND, (view.round, view.rounds), view.step == Step::Deal);
    stage.scene = format!("{:?}", view.step);
    match view.step {
        Step::Intro(_) => stage.body = title_card(&ui, &view),
        Step::Write(_) => writing::fill(&mut stage, &ui, play, &view),
        Step::Vote(bout) => {
            stage.prompt = heading(play, &view, voting::instruction(&ui, play, &view));
            stage.body = html! {
                <>
                    <Voting key={bout} play={play.clone()} view={view.clone()} />
                </>
            };
            stage.foot = voting::foot(&ui, play, &view);
        }
        Step::Deal | Step::Reveal(_) | Step::Over => {}
    }
    stage.show(play, "tales")
}

#[hook]
fn use_sounds(ui: &Ui, view: Option<&View>) {
    let votes = view.and_then(|view| view.ballot.as_ref()).map_or(0, |ballot| ballot.votes_in);
    rounds::use_rising_sounds(ui, vec![votes], &[Sound::Flip]);
    let ui = ui.clone();
    use_effect_with(view.map(|view| view.step), move |step| match step {
        Some(Step::Intro(_)) => ui.sound(Sound::Fanfare),
        Some(Step::Write(_) | Step::Vote(_)) => ui.sound(Sound::Swap),
        _ => {}
    });
}

fn title_card(ui: &Ui, view: &View) -> Html {
    let symbol = match view.kind {
        Kind::Punchline => "laugh",
        Kind::Finale => "mic",
        Kind::Bluff => "drama",
    };
    let about = if view.passed { text::INTRO_PASSED } else { text::INTRO };
    html! {
        <div class="title-card" role="status">
            { icon(symbol) }
            <h2>{ ui.of(text::ROUND, view.kind.name()) }</h2>
            <p>{ ui.of(about, view.kind.name()) }</p>
        </div>
    }
}

fn heading(play: &Play, view: &View, note: String) -> Html {
    html! {
        <div class="prompt" aria-live="polite">
            <small translate="no">{ note }</small>
            if let Some(prompt) = &view.prompt {
                <h2>{ worded(&Cast::of_play(play), prompt, view.language, None) }</h2>
            }
        </div>
    }
}

/// With its name, and with `answer` or a line in its blank.
fn worded(cast: &Cast, prompt: &Prompt, language: Language, answer: Option<&str>) -> Html {
    let piece = |(place, piece): (usize, &str)| {
        let blank = html! {
            <span class={classes!("gap", answer.is_some().then_some("filled"))}>{ answer.unwrap_or(BLANK) }</span>
        };
        html! { <>{ (place > 0).then_some(blank) }{ piece.replace(NAME, cast.name(prompt.about)) }</> }
    };
    // In people's own packs a blank is any run of underscores.
    let padded = format!(" {} ", prompt.text);
    let pieces = padded.split('_').filter(|piece| !piece.is_empty()).enumerate();
    html! { <span lang={language.code()}>{ for pieces.map(piece) }</span> }
}
