//! Emoji Cinema's screens.

mod aloud;
mod callers;
mod grid;
mod guesses;
mod picker;
mod results;
mod reveal;
mod studio;
mod theatre;

use parlour_browser::audio::Sound;
use parlour_kit::prelude::*;
use parlour_kit::rounds::{self, Cast, Stage};
use parlour_kit::{Play, PlayProps, Screens, Ui, icon, use_change, use_ui, use_view};

use self::callers::callers;
use self::guesses::{audience, guesses, guessing, marquee};
use self::studio::Studio;
use crate::rules::{Action, Film, Step, View};
use crate::text;

pub const SCREENS: Screens = Screens {
    second: Some(&Screens::out_loud::<crate::rules::aloud::View>()),
    ..Screens::new::<Table>(
        reveal::shoot,
        |ui, finished| rounds::recap(finished, |cast, detail| results::all_rounds(ui, cast, &detail)),
        include_str!("../../sketches.html"),
    )
};

#[component]
fn Table(props: &PlayProps) -> Html {
    let ui = use_ui();
    let play = &props.play;
    let view = use_view::<View>(play);
    let sounds = ui.clone();
    use_change(view.as_deref().map(Heard::of), move |before, now| {
        sounds.sound(before.zip(*now).map_or(Sound::Flip, |(before, now)| now.sound_after(before)));
    });
    let Some(view) = view else { return play.unreadable() };
    stage(&ui, play, &view).show(play, "cinema-game")
}

/// What makes a sound when it changes.
#[derive(Clone, Copy, PartialEq)]
struct Heard {
    step: Step,
    right_guessers: usize,
    guesses: usize,
    emoji: usize,
}

impl Heard {
    fn of(view: &View) -> Self {
        Self {
            step: view.step,
            right_guessers: view.guessers.iter().filter(|guesser| guesser.is_right).count(),
            guesses: view.guesses.len(),
            emoji: view.emoji.len(),
        }
    }

    fn sound_after(self, before: Self) -> Sound {
        match (before.step, self.step) {
            (step, Step::Announce) if step != Step::Announce => Sound::Fanfare,
            _ if self.right_guessers > before.right_guessers => Sound::Chime,
            _ if self.guesses > before.guesses => Sound::Miss,
            _ => Sound::Flip,
        }
    }
}

fn stage(ui: &Ui, play: &Play, view: &View) -> Stage {
    let cast = Cast::of_play(play);
    let mut stage = Stage::numbered(ui, text::ROUNDS_ROUND, view.round, view.step == Step::Deal);
    let producer = play.seat().filter(|seat| *seat == view.producer);
    stage.is_timed = matches!(view.step, Step::Pick | Step::Compose);
    stage.scene = format!("{:?}/{:?}", view.round, view.step);
    match (view.step, producer) {
        (Step::Deal | Step::Reveal | Step::Interval | Step::Over, _) => {}
        (Step::Compose, _) if play.is_table_screen() => stage.body = theatre::theatre(ui, &cast, view),
        (Step::Pick, Some(seat)) => {
            stage.prompt = html! {
                <div class="prompt">
                    <h2>{ ui.t(text::PICK) }</h2>
                </div>
            };
            stage.body = offers(ui, &view.films, &play.sending(seat, Action::Pick));
        }
        (Step::Compose, Some(seat)) => {
            let (round, _) = view.round;
            stage.body = html! {
                <>
                    <Studio
                        language={view.language}
                        key={round}
                        film={view.films.first().cloned()}
                        emoji={view.emoji.clone()}
                        most={view.max_emoji}
                        is_watched={view.guessers.iter().any(|guesser| guesser.calls_out)}
                        on_change={play.sending(seat, Action::Compose)}
                    />
                </>
            };
            stage.foot = html! { <>{ callers(ui, play, view, seat) }{ audience(ui, &cast, view) }</> };
        }
        (Step::Compose, None) => {
            stage.prompt = now_showing(ui, &cast, view);
            stage.body = html! { <>{ guesses(ui, &cast, play, view) }{ audience(ui, &cast, view) }</> };
            stage.foot = play.seat().map(|seat| guessing(ui, play, view, seat)).unwrap_or_default();
        }
        _ => stage.body = announcement(ui, &cast, view),
    }
    stage
}

fn offers(ui: &Ui, films: &[Film], pick: &Callback<u8>) -> Html {
    let offer = |(place, film): (u8, &Film)| {
        html! {
            <button class="door" onclick={pick.reform(move |_| place)}>
                { icon("clapperboard") }
                <strong>
                    <bdi>{ film.title.clone() }</bdi>
                </strong>
                { results::about(ui, film) }
            </button>
        }
    };
    html! { <div class="doors">{ for (0..=u8::MAX).zip(films).map(offer) }</div> }
}

fn now_showing(ui: &Ui, cast: &Cast, view: &View) -> Html {
    let title = view.films.first().map(|film| html! { <h2 translate="no">{ film.title.clone() }</h2> });
    html! {
        <div class="prompt">
            <small>{ ui.with(text::PRESENTS, &[cast.name(view.producer)]) }</small>
            { title }
            { marquee(ui, &view.emoji) }
        </div>
    }
}

fn announcement(ui: &Ui, cast: &Cast, view: &View) -> Html {
    let key = if view.step == Step::Pick { text::PICKING } else { text::PRODUCER };
    html! {
        <div class="cover" role="status">
            <div class="line">
                { cast.stars(&[view.producer]) }
                <span class="clapper">{ icon("clapperboard") }</span>
            </div>
            <h2>{ ui.with(key, &[cast.name(view.producer)]) }</h2>
        </div>
    }
}
