//! Out loud: both teams' articles at once, each turned to its own team.

use parlour_browser::audio::Sound;
use parlour_core::engine::aloud::Edge;
use parlour_kit::aloud::{Arena, Referee, Round, facing};
use parlour_kit::prelude::*;
use parlour_kit::show::{Fitted, Shot, Showing};
use parlour_kit::{button, colour, icon, warning};

use super::course::landmarks;
use super::racing::breadcrumbs;
use super::reading::Reading;
use super::reveal::shot_of;
use crate::rules::aloud::{Move, View};
use crate::rules::{Moment, Trail};
use crate::text;

impl Round for View {
    type Moment = Moment;

    fn arena(&self, referee: &Referee) -> Arena {
        let course = || landmarks(&referee.ui, self.source, &self.course, true);
        let lane = |trail: &Trail| {
            let edge = referee.circle.members(trail.seat).first().map_or(Edge::South, |seat| referee.edge_of(*seat));
            let is_on_turn = trail.seat == self.team && referee.around.takes_moves;
            let content = match referee.around.takes_moves {
                true => self.lane(referee, trail),
                false => {
                    html! { <Fitted scene="course">{ course() }</Fitted> }
                }
            };
            let tint = referee.sides.person(trail.seat).map(colour);
            html! {
                <div class={classes!("half", tint, is_on_turn.then_some("on-turn"))}>{ facing(edge, content) }</div>
            }
        };
        let mut arena =
            Arena::laid_out(html! { <div class="halves duel">{ for self.trails.iter().rev().map(lane) }</div> });
        arena.hides_edges = true;
        arena
    }

    fn sound_after(&self, before: &Self) -> Option<Sound> {
        (self.team != before.team).then_some(Sound::Chime)
    }

    fn shot(showing: &Showing, moments: Vec<Moment>) -> Option<Shot> {
        shot_of(showing, &moments)
    }
}

impl View {
    fn lane(&self, referee: &Referee, trail: &Trail) -> Html {
        let Referee { ui, play, sides, .. } = referee;
        let is_on_turn = trail.seat == self.team;
        let may_click = is_on_turn && referee.takes_moves();
        let follow = may_click.then(|| referee.making(Move::Follow));
        let reading =
            play.attachment(&trail.text).map(|text| html! { <Reading {text} source={self.source} {follow} /> });
        let news = match &trail.opening {
            Some(title) => ui.with(text::OPENING, &[title]),
            None if is_on_turn => ui.with(text::ALOUD_TURN, &[&self.turns_left.to_string()]),
            None => ui.t(text::ALOUD_WAIT),
        };
        html! {
            <>
                <p class="lane-goal" translate="no">
                    { sides.tags(&[trail.seat]) }
                    { icon("target") }
                    <b>{ self.course.target.title.clone() }</b>
                </p>
                { reading }
                { trail.failed.as_ref().map(|(_, reason)| warning(ui.say(reason))) }
                { breadcrumbs(ui, trail, may_click.then(|| referee.making(Move::Back))) }
                <div class="row fields spread">
                    <b role="status">{ news }</b>
                    { play.timer().filter(|_| is_on_turn) }
                    { button(ui.t(text::ALOUD_PASS)).disabled(!may_click).on(referee.make(Move::Pass)) }
                </div>
            </>
        }
    }
}
