//! Out loud: the question for both sides of the table, and a buzzer at each team's edge.

use parlour_browser::audio::Sound;
use parlour_core::engine::Seat;
use parlour_core::engine::aloud::Edge;
use parlour_kit::aloud::{Arena, Facing, Referee, Round, facing};
use parlour_kit::icon;
use parlour_kit::prelude::*;
use parlour_kit::show::{Fitted, Shot, Showing};

use super::buzzers::Buzzer;
use super::pot::PotMeter;
use super::question::{LETTERS, direction_of, language_of};
use super::reveal::shot_of;
use crate::rules::Moment;
use crate::rules::aloud::{Buzz, Move, View};
use crate::text;

impl Round for View {
    type Moment = Vec<Moment>;

    fn arena(&self, referee: &Referee) -> Arena {
        let buzzer = |team: Seat| {
            let is_open = referee.takes_moves() && self.buzz.is_none() && self.may_buzz.contains(&team);
            let has_buzzed = self.buzz.is_some_and(|buzz| buzz.team == team);
            html! { <Buzzer referee={referee.clone()} {team} {is_open} {has_buzzed} /> }
        };
        let mut arena = self.buzz.map_or_else(|| self.open(referee), |buzz| self.answering(referee, buzz));
        arena.plates = referee.sides.seats().map(buzzer).collect();
        arena.class = "buzzers";
        arena
    }

    fn sound_after(&self, before: &Self) -> Option<Sound> {
        let has_buzzed = self.buzz.is_some() && before.buzz.is_none();
        has_buzzed.then_some(Sound::Hammer).or((self.tries.len() > before.tries.len()).then_some(Sound::Fall))
    }

    fn shot(showing: &Showing, mut moments: Vec<Vec<Moment>>) -> Option<Shot> {
        shot_of(showing, &moments.pop()?)
    }
}

impl View {
    fn open(&self, referee: &Referee) -> Arena {
        let half = |edge: Edge| {
            let question = html! { <Fitted scene={self.question.text.clone()}>{ self.asked(referee) }</Fitted> };
            html! { <div class="half">{ facing(edge, question) }</div> }
        };
        let drains = referee.around.takes_moves;
        let centre = html! {
            <div class="halves">
                { referee.is_in_middle().then(|| half(Edge::North)) }
                <div class="row fields">
                    { self.pot_meter(referee, drains) }
                    { referee.button(referee.ui.t(text::ALOUD_NOBODY_KNOWS), Move::NobodyKnows) }
                </div>
                { half(Edge::South) }
            </div>
        };
        Arena::laid_out(centre)
    }

    fn answering(&self, referee: &Referee, buzz: Buzz) -> Arena {
        let Referee { ui, play, circle, sides, .. } = referee;
        let news = if buzz.was_dead_heat { text::ALOUD_DEAD_HEAT } else { text::ALOUD_ANSWER };
        let centre = html! {
            <>
                <p class="line cue" role="status">{ ui.with(news, &[sides.name(buzz.team)]) }{ play.timer() }</p>
                { self.asked(referee) }
                { self.pot_meter(referee, false) }
            </>
        };
        let facing = circle.members(buzz.team).first().map_or(Facing::South, |seat| Facing::Seat(*seat));
        Arena::new(facing, "answering", centre)
    }

    fn pot_meter(&self, referee: &Referee, drains: bool) -> Html {
        let Self { pot, drained_ms, .. } = *self;
        let level = self.question.level;
        html! { <PotMeter {pot} {level} clock={referee.play.clock} {drains} {drained_ms} locked={None} /> }
    }

    fn asked(&self, referee: &Referee) -> Html {
        let question = &self.question;
        let option = |((place, letter), wording): ((u8, &'static str), &String)| {
            let is_wrong = self.tries.iter().any(|tried| tried.option == Some(place));
            let class = classes!("option", is_wrong.then_some("wrong"));
            let content = html! {
                <>
                    <b>{ if is_wrong { icon("x") } else { letter.into() } }</b>
                    <bdi lang={language_of(question)}>{ wording.clone() }</bdi>
                </>
            };
            html! {
                if self.buzz.is_some() && referee.takes_moves() && !is_wrong {
                    <button {class} onclick={referee.make(Move::Choose(place)).reform(drop)}>{ content }</button>
                } else {
                    <div {class}>{ content }</div>
                }
            }
        };
        html! {
            <>
                <h2 class="question" lang={language_of(question)} dir={direction_of(question)}>
                    { question.text.clone() }
                </h2>
                <div class="options" dir={direction_of(question)}>
                    { for (0..).zip(LETTERS).zip(&question.options).map(option) }
                </div>
            </>
        }
    }
}
