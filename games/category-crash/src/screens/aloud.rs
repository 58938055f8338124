//! Out loud: a ring of letters round the category. The letters keep their places, and turn to whoever is on.

use parlour_browser::audio::Sound;
use parlour_core::engine::text::upper;
use parlour_kit::aloud::{Arena, Referee, Round, facing};
use parlour_kit::prelude::*;
use parlour_kit::show::{Fitted, Shot, Showing, in_turn};
use parlour_kit::{button, colour};

use crate::rules::aloud::{Moment, Move, RING_LETTERS, View};
use crate::text;

/// From one corner to the next.
const SIDE: usize = RING_LETTERS / 4;

impl Round for View {
    type Moment = Moment;

    fn arena(&self, referee: &Referee) -> Arena {
        let state = &self.state;
        let edge = referee.edge_of(state.holder);
        let scene = format!("{}/{}/{}", self.category, edge.name(), state.is_voting);
        let inside = if state.is_voting { self.vote(referee) } else { self.go(referee) };
        let centre = html! {
            <div class={classes!("letter-ring", edge.name())}>
                <div class="half">{ facing(edge, html! { <Fitted {scene}>{ inside }</Fitted> }) }</div>
                { for self.ring.iter().enumerate().map(|(place, letter)| self.letter(referee, place, *letter)) }
            </div>
        };
        let may_crash = referee.takes_moves() && state.may_crash && !state.is_voting;
        let mut arena = Arena::laid_out(centre);
        arena.shared_control =
            button(referee.ui.t(text::ALOUD_CRASH)).disabled(!may_crash).on(referee.make(Move::CallCrash));
        arena.out.clone_from(&state.out);
        arena
    }

    fn sound_after(&self, before: &Self) -> Option<Sound> {
        match &self.state {
            now if now.out.len() > before.state.out.len() => Some(Sound::Fall),
            now if now.is_voting && !before.state.is_voting => Some(Sound::Crash),
            now => (now.said.len() > before.state.said.len()).then_some(Sound::Flip),
        }
    }

    fn shot(showing: &Showing, moments: Vec<Moment>) -> Option<Shot> {
        let Showing { ui, cast, .. } = showing;
        Some(match moments.last()? {
            Moment::Lasted { seats, has_used_all } => {
                let names = cast.names(ui, seats);
                let caption =
                    if *has_used_all { ui.t(text::ALOUD_USED_ALL) } else { ui.with(text::ALOUD_LASTED, &[&names]) };
                Shot::new(Sound::Win, caption, cast.stars(seats))
            }
            Moment::Examples { category, answers } => {
                let slip = |(place, answer): (usize, &String)| {
                    html! { <li class="slip paced" style={in_turn(place, answers.len())}>{ answer.clone() }</li> }
                };
                let picture = html! {
                    <>
                        <p class="cue">{ category.clone() }</p>
                        <ul class="slips">{ for answers.iter().enumerate().map(slip) }</ul>
                    </>
                };
                Shot::new(Sound::Swap, ui.t(text::ALOUD_EXAMPLES), picture).saying(answers.join(", "))
            }
        })
    }
}

impl View {
    fn capital(&self, letter: char) -> String {
        upper(&letter.to_string(), self.language)
    }

    fn letter(&self, referee: &Referee, place: usize, letter: char) -> Html {
        let along = place % SIDE;
        let (row, column) = [(0, along), (along, SIDE), (SIDE, SIDE - along), (SIDE - along, 0)][place / SIDE % 4];
        let user = self.state.user_of(letter).and_then(|seat| referee.people.person(seat));
        html! {
            <button
                class={classes!(user.map(|person| classes!("used", colour(person))))}
                style={format!("grid-area:{}/{}", row + 1, column + 1)}
                disabled={user.is_some() || self.state.is_voting || !referee.takes_moves()}
                onclick={referee.make(Move::Say(letter)).reform(drop)}
            >
                <span translate="no">{ self.capital(letter) }</span>
            </button>
        }
    }

    fn go(&self, referee: &Referee) -> Html {
        let Referee { ui, play, people, around, .. } = referee;
        let turn = if around.takes_moves { text::ALOUD_TURN } else { text::ALOUD_FIRST };
        html! {
            <>
                <h2 class="caption" lang={self.language.code()}>{ self.category.clone() }</h2>
                <p class="cue" role="status">{ ui.with(turn, &[people.name(self.state.holder)]) }</p>
                <div class="line">{ play.timer() }{ referee.button(ui.t(text::ALOUD_STUCK), Move::Stuck) }</div>
            </>
        }
    }

    fn vote(&self, referee: &Referee) -> Html {
        let Referee { ui, people, .. } = referee;
        let question = self
            .state
            .said
            .last()
            .map(|(speaker, letter)| ui.with(text::ALOUD_HANDS, &[people.name(*speaker), &self.capital(*letter)]));
        html! {
            <>
                <p class="cue" lang={self.language.code()}>{ self.category.clone() }</p>
                <h2 class="caption" role="status">{ question }</h2>
                <div class="line">
                    { referee.button(ui.t(text::ALOUD_STANDS), Move::ShowOfHands { is_crashed: false }) }
                    { referee.main_button(ui.t(text::ALOUD_CRASHED), Move::ShowOfHands { is_crashed: true }) }
                </div>
            </>
        }
    }
}
