//! Out loud: the producer composes on their side of the screen, and the film shows on the other.

use parlour_browser::audio::Sound;
use parlour_kit::aloud::{Arena, Facing, Referee, Round, facing};
use parlour_kit::button;
use parlour_kit::prelude::*;
use parlour_kit::show::{Shot, Showing};

use super::offers;
use super::reveal::shot_of;
use super::studio::Studio;
use super::theatre::screen;
use crate::rules::Moment;
use crate::rules::aloud::{Move, Step, View};
use crate::text;

impl Round for View {
    type Moment = Moment;

    fn arena(&self, referee: &Referee) -> Arena {
        let Referee { ui, play, sides, around, .. } = referee;
        let centre = match self.step {
            Step::Compose if around.takes_moves => return self.studio(referee),
            Step::Pick if around.takes_moves => html! {
                <>
                    <p class="line cue">{ ui.t(text::PICK) }{ play.timer() }</p>
                    { offers(ui, &self.films, &referee.making(Move::Pick)) }
                </>
            },
            step if step == Step::Pick || play.frame.curtain.is_some() => referee.cover(self.producer),
            Step::Compose => html! { <>{ self.call(referee) }{ screen(ui, &self.emoji) }</> },
            _ => html! {
                <>
                    <h2 class="caption" role="status">{ ui.t(text::ALOUD_STEAL) }</h2>
                    <div class="premiere">{ screen(ui, &self.emoji) }</div>
                    <div class="line">
                        { referee.choices(sides, &self.rivals, |team| Move::StolenBy(Some(team))) }
                        { referee.button(ui.t(text::ALOUD_NOBODY), Move::StolenBy(None)) }
                    </div>
                </>
            },
        };
        Arena::new(Facing::Seat(self.producer), format!("{:?}/{}", self.step, around.takes_moves), centre)
    }

    fn sound_after(&self, before: &Self) -> Option<Sound> {
        (self.step != before.step).then_some(Sound::Swap).or((self.emoji != before.emoji).then_some(Sound::Flip))
    }

    fn shot(showing: &Showing, moments: Vec<Moment>) -> Option<Shot> {
        shot_of(showing, &moments)
    }
}

impl View {
    fn call(&self, referee: &Referee) -> Html {
        let Referee { ui, play, circle, sides, .. } = referee;
        let call = ui.with(text::ALOUD_CALL, &[sides.name(circle.side_of(self.producer))]);
        html! { <p class="line cue">{ call }{ play.timer() }</p> }
    }

    fn studio(&self, referee: &Referee) -> Arena {
        let ui = &referee.ui;
        let named = button(ui.t(text::ALOUD_NAMED)).icon("check").primary().disabled(self.emoji.is_empty());
        let studio = html! {
            <>
                if referee.is_in_middle() {
                    <p class="far-row" aria-hidden="true">{ self.emoji.concat() }</p>
                }
                <Studio
                    film={self.films.first().cloned()}
                    emoji={self.emoji.clone()}
                    most={self.max_emoji}
                    is_watched={referee.play.frame.my_seats.len() > 1}
                    on_change={referee.making(Move::Compose)}
                />
                <div class="row spread">
                    { self.call(referee) }
                    <div class="row">
                        { referee.button(ui.t(text::GIVE_UP), Move::GiveUp) }
                        { named.on(referee.make(Move::Named)) }
                    </div>
                </div>
            </>
        };
        let mut arena = Arena::laid_out(facing(referee.edge_of(self.producer), studio));
        arena.hides_edges = true;
        arena.class = "open-studio";
        arena
    }
}
