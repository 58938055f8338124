//! Out loud: a bomb that turns to whoever holds it.

use parlour_browser::audio::Sound;
use parlour_kit::aloud::{Arena, Facing, Referee, Round};
use parlour_kit::prelude::*;
use parlour_kit::show::{Shot, Showing, at, in_turn};
use parlour_kit::{Dialog, Typing, button, icon};

use crate::rules::MAX_WORD_CHARS;
use crate::rules::aloud::{Doubt, Moment, Move, View};
use crate::text;

impl Round for View {
    type Moment = Moment;

    fn arena(&self, referee: &Referee) -> Arena {
        let Referee { ui, people, around, .. } = referee;
        let is_burning = referee.takes_moves() && self.doubt.is_none();
        let turn = if around.takes_moves { text::ALOUD_TURN } else { text::ALOUD_FIRST };
        let centre = html! {
            <>
                <h2 class="root headline-word" lang="en">{ self.root.word.clone() }</h2>
                <button
                    class={classes!("bomb", is_burning.then_some("burning"))}
                    disabled={!is_burning}
                    onclick={referee.make(Move::Said).reform(drop)}
                >
                    { icon("bomb") }
                    <span aria-live="polite">{ ui.with(turn, &[people.name(self.holder)]) }</span>
                </button>
                { referee.button(ui.t(text::ALOUD_STUCK), Move::Stuck) }
                { self.doubt.as_ref().filter(|_| referee.may_tap()).map(|doubt| self.hearing(referee, doubt)) }
            </>
        };
        let doubt = button(ui.t(text::ALOUD_DOUBT)).disabled(!is_burning || self.speaker.is_none());
        let mut arena = Arena::new(Facing::Seat(self.holder), "", centre);
        arena.shared_control = doubt.on(referee.make(Move::Doubt));
        arena
    }

    fn sound_after(&self, before: &Self) -> Option<Sound> {
        match &self.doubt {
            Some(doubt) if self.doubt != before.doubt && doubt.verdict.is_some() => {
                Some(if doubt.is_upheld() { Sound::Miss } else { Sound::Coins })
            }
            _ => (self.holder != before.holder).then_some(Sound::Flip),
        }
    }

    fn shot(showing: &Showing, moments: Vec<Moment>) -> Option<Shot> {
        let Showing { ui, cast, .. } = showing;
        Some(match moments.last()? {
            Moment::Bang { holder, was_stuck } => {
                let caption = ui
                    .with(if *was_stuck { text::ALOUD_WAS_STUCK } else { text::ALOUD_HELD_IT }, &[cast.name(*holder)]);
                let picture = html! {
                    <>
                        <p class="stamp bang paced" style={at(0)}>{ ui.t(text::ALOUD_BANG) }</p>
                        { cast.stars(&[*holder]) }
                    </>
                };
                Shot::new(Sound::Crash, caption, picture)
            }
            Moment::Rhymes { root, words } => {
                let slip = |(place, word): (usize, &String)| {
                    html! { <li class="slip paced" style={in_turn(place, words.len())} lang="en">{ word.clone() }</li> }
                };
                let picture = html! { <ul class="slips">{ for words.iter().enumerate().map(slip) }</ul> };
                Shot::new(Sound::Swap, ui.with(text::ALOUD_RHYMES, &[root]), picture).saying(words.join(", "))
            }
        })
    }
}

impl View {
    /// It stands upright, as the keyboard does.
    fn hearing(&self, referee: &Referee, doubt: &Doubt) -> Html {
        let Referee { ui, people, .. } = referee;
        let speaker = self.speaker.map_or("", |seat| people.name(seat));
        let ruling = doubt.verdict.map(|_| {
            let key = if doubt.is_upheld() { text::ALOUD_UPHELD } else { text::ALOUD_DISMISSED };
            ui.with(key, &[&doubt.word, &self.root.word, speaker])
        });
        let play_on = referee.make(Move::PlayOn);
        html! {
            <Dialog title={ui.with(text::ALOUD_WHAT_WAS_SAID, &[speaker])} on_close={play_on.clone()}>
                <Typing
                    label={ui.t(text::ALOUD_WORD)}
                    send_label={ui.t(text::ALOUD_JUDGE)}
                    max_chars={MAX_WORD_CHARS}
                    language="en"
                    verbatim=true
                    on_send={referee.making(Move::Judge)}
                />
                <p
                    class={classes!("ruling", if doubt.is_upheld() { "warn" } else { "ok" })}
                    role="status"
                    translate="no"
                >
                    { ruling }
                </p>
                { button(ui.t(text::SHOW_PLAY_ON)).primary().on(play_on) }
            </Dialog>
        }
    }
}
