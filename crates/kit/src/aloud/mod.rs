//! The screen of an out-loud form: a device in the middle, with people at its four edges.

mod arena;
mod history;
mod referee;

use parlour_browser::audio::Sound;
use parlour_core::engine::aloud::{Middle, Told};
use parlour_core::room::Finished;
use serde::de::DeserializeOwned;

pub use self::arena::{Arena, Facing, facing};
pub use self::referee::Referee;
use crate::prelude::*;
use crate::show::{Shot, Showing};
use crate::{PlayProps, Screens, Ui, button, text, use_change, use_screen, use_ui, use_view};

/// The view of one round, and how it is laid out.
pub trait Round: DeserializeOwned + PartialEq + 'static {
    type Moment: DeserializeOwned;

    fn arena(&self, referee: &Referee) -> Arena;

    fn sound_after(&self, before: &Self) -> Option<Sound>;

    /// In a reveal, the [cast](Showing::cast) is that of the sides.
    fn shot(showing: &Showing, moments: Vec<Self::Moment>) -> Option<Shot>;
}

impl Screens {
    pub const fn out_loud<R: Round>() -> Self {
        let detail: fn(&Ui, &Finished) -> Html = history::rounds;
        Self { draws_curtain: true, ..Self::new::<Table<R>>(shoot::<R>, detail, "") }
    }
}

#[component]
fn Table<R: Round>(props: &PlayProps) -> Html {
    let ui = use_ui();
    let play = &props.play;
    let view = use_view::<Middle<R>>(play);
    let sounds = ui.clone();
    use_change(view.clone(), move |before, now| {
        let sound = before.as_deref().zip(now.as_deref()).and_then(|(before, now)| match (&before.round, &now.round) {
            (Some(earlier), Some(round)) if before.around.takes_moves == now.around.takes_moves => {
                round.sound_after(earlier)
            }
            (_, round) => round.as_ref().map(|_| Sound::Chime),
        });
        sound.into_iter().for_each(|sound| sounds.sound(sound));
    });
    use_screen(view.as_ref().map(|view| view.around.keeper));
    let Some((view, circle)) = view.zip(play.frame.circle) else { return play.unreadable() };
    let referee = Referee::new(ui, play.clone(), circle, view.around.clone());
    let arena = view.round.as_ref().map_or_else(|| opening(&referee), |round| round.arena(&referee));
    arena.show(&referee)
}

fn opening(referee: &Referee) -> Arena {
    let Referee { ui, play, around, .. } = referee;
    let step = |number: usize| {
        html! { <li>{ ui.of_game(play.frame.game, &format!("aloud.how.{number}")) }</li> }
    };
    let start = button(ui.t(text::ALOUD_START)).icon("play").primary().disabled(!around.is_opening);
    let centre = html! {
        <>
            { referee.is_in_middle().then(|| html! { <p class="cue">{ ui.t(text::ALOUD_SIT) }</p> }) }
            <ol class="steps">{ for (1..=3).map(step) }</ol>
            { referee.may_tap().then(|| start.on(referee.start())) }
        </>
    };
    Arena::new(Facing::South, "opening", centre)
}

fn shoot<R: Round>(showing: &Showing) -> Option<Shot> {
    let Showing { ui, play, .. } = showing;
    let told: Vec<Told<R::Moment>> = showing.moments();
    let undo = referee::undo(play).filter(|_| told.last().is_some_and(|told| told.can_undo));
    let controls = undo.map(|undo| button(ui.t(text::ALOUD_UNDO)).icon("undo-2").on(undo)).unwrap_or_default();
    let shot = R::shot(showing, told.into_iter().map(|told| told.moment).collect())?;
    Some(Shot { controls, ..shot })
}
