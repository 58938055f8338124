//! Out loud: the peeks, the story round the circle, and the pointing.

use parlour_browser::audio::Sound;
use parlour_core::engine::{Seat, Text};
use parlour_kit::aloud::{Arena, Facing, Referee, Round};
use parlour_kit::prelude::*;
use parlour_kit::show::{Shot, Showing};
use parlour_kit::{Timer, icon};

use super::reveal::unmasking;
use crate::rules::Moment;
use crate::rules::aloud::{Keyword, Move, Step, View};
use crate::text;

impl Round for View {
    type Moment = Moment;

    fn arena(&self, referee: &Referee) -> Arena {
        let (facing, centre) = match self.step {
            Step::Peek(seat) if referee.around.takes_moves => (Facing::Seat(seat), self.role(referee)),
            Step::Peek(seat) => (Facing::Seat(seat), referee.cover(seat)),
            Step::Tell { teller, sentence } => (Facing::Seat(teller), self.telling(referee, teller, sentence)),
            _ => (Facing::South, self.judging(referee)),
        };
        Arena::new(facing, format!("{:?}/{}", self.step, referee.around.takes_moves), centre)
    }

    fn sound_after(&self, before: &Self) -> Option<Sound> {
        let sound = if self.step == Step::Count { Sound::Drumroll } else { Sound::Flip };
        (self.step != before.step).then_some(sound)
    }

    fn shot(showing: &Showing, moments: Vec<Moment>) -> Option<Shot> {
        unmasking(showing, moments.last()?)
    }
}

impl View {
    /// Both roles look alike, for anybody who catches a glimpse.
    fn role(&self, referee: &Referee) -> Html {
        let ui = &referee.ui;
        let (role, word) = match &self.keyword {
            Some(keyword) => (text::ALOUD_EDITOR, keyword.clone()),
            None => (text::ALOUD_WRITER, ui.t(text::ALOUD_NO_WORD)),
        };
        html! {
            <>
                <p class="cue">{ ui.t(role) }</p>
                <h2 class="caption" translate="no">{ word }</h2>
                { referee.main_button(ui.t(text::ALOUD_HIDE), Move::Next) }
            </>
        }
    }

    fn telling(&self, referee: &Referee, teller: Seat, sentence: usize) -> Html {
        let Referee { ui, play, people, .. } = referee;
        let turn = if sentence == 0 { text::ALOUD_FIRST } else { text::ALOUD_TURN };
        html! {
            <>
                <article class="story" lang={self.language.code()}>
                    <p>{ self.opener.clone() }</p>
                </article>
                <p class="cue" role="status">{ ui.with(turn, &[people.name(teller)]) }</p>
                <div class="line">
                    { play.timer() }
                    { referee.main_button(ui.t(text::ROUNDS_NEXT), Move::Next) }
                    <small>{ format!("{} / {}", sentence + 1, self.sentences) }</small>
                </div>
            </>
        }
    }

    fn judging(&self, referee: &Referee) -> Html {
        let Referee { ui, play, people, .. } = referee;
        let everybody: Vec<Seat> = people.seats().collect();
        let mask = html! { <p class="big">{ icon("venetian-mask") }</p> };
        let settle = |key: Text, keyword| referee.button(ui.t(key), Move::Settle(keyword));
        let (caption, body) = match self.step {
            Step::Debate => (
                text::ALOUD_DEBATE,
                html! {
                    <>
                        { mask }
                        <div class="line">
                            { play.timer() }
                            { referee.main_button(ui.t(text::ALOUD_READY), Move::Next) }
                        </div>
                    </>
                },
            ),
            Step::Count => (
                text::ALOUD_COUNT,
                html! { <p class="count-in">{ play.clock.map(|clock| html! { <Timer {clock} bare=true /> }) }</p> },
            ),
            Step::Point => (
                text::ALOUD_POINT,
                html! {
                    <>
                        { referee.choices(people, &everybody, |seat| Move::Accuse(Some(seat))) }
                        { referee.button(ui.t(text::ALOUD_TIE), Move::Accuse(None)) }
                    </>
                },
            ),
            Step::NameWord => (text::ALOUD_NAME_WORD, referee.main_button(ui.t(text::ALOUD_SHOW_WORD), Move::Next)),
            _ => (
                text::REVEAL_KEYWORD,
                html! {
                    <>
                        <p class="big" lang={self.language.code()}>{ self.keyword.clone() }</p>
                        <div class="line">
                            { settle(text::ALOUD_NAMED, Keyword::Named) }
                            { settle(text::ALOUD_MISSED, Keyword::Missed) }
                            { settle(text::ALOUD_UNSAID, Keyword::Unsaid) }
                        </div>
                    </>
                },
            ),
        };
        html! {
            <>
                <h2 class="caption" role="status">{ ui.t(caption) }</h2>
                { body }
            </>
        }
    }
}
