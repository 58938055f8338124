//! Out loud: one peeks and draws, and the rest call out.

use parlour_browser::audio::Sound;
use parlour_kit::aloud::{Arena, Facing, Referee, Round};
use parlour_kit::drawing::{Attached, Easel, framed, strokes_of, traced};
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::show::{Shot, Showing};

use crate::rules::aloud::{Moment, Move, Step, View};
use crate::text;

impl Round for View {
    type Moment = Moment;

    fn arena(&self, referee: &Referee) -> Arena {
        let Referee { ui, people, .. } = referee;
        let centre = match (self.step, &self.subject) {
            (Step::Draw, Some(_)) => return self.easel(referee),
            (Step::Peek, Some(subject)) => html! {
                <>
                    <p class="cue">{ ui.t(text::ALOUD_SUBJECT) }</p>
                    <h2 class="caption" lang={self.language.code()}>{ subject.clone() }</h2>
                    { referee.main_button(ui.t(text::ALOUD_SEEN), Move::Seen) }
                </>
            },
            (_, Some(_)) => html! {
                <>
                    <h2 class="caption">{ ui.t(text::ALOUD_WHO) }</h2>
                    { referee.choices(people, &self.guessers, |seat| Move::NamedBy(Some(seat))) }
                    { referee.button(ui.t(text::ALOUD_NOBODY), Move::NamedBy(None)) }
                </>
            },
            (step, None) if step == Step::Peek || referee.play.frame.curtain.is_some() => referee.cover(self.artist),
            (_, None) => self.watching(referee),
        };
        Arena::new(Facing::Seat(self.artist), format!("{:?}/{}", self.step, self.subject.is_some()), centre)
    }

    fn sound_after(&self, before: &Self) -> Option<Sound> {
        (self.step != before.step).then_some(Sound::Swap)
    }

    fn shot(showing: &Showing, mut moments: Vec<Moment>) -> Option<Shot> {
        let Showing { ui, play, .. } = showing;
        let Moment { subject, picture, namer, strokes } = moments.pop()?;
        let people = Cast::of_play(play);
        let news = match namer {
            Some(namer) => format!(
                "{} {}",
                ui.with(text::ALOUD_NAMED, &[people.name(namer)]),
                ui.count(text::ALOUD_STROKES, strokes)
            ),
            None => ui.t(text::ALOUD_UNNAMED),
        };
        let drawing = framed(subject.clone(), traced(&strokes_of(play.attachment(&picture).as_ref())));
        let picture = html! {
            <>
                <div class="sketched">{ drawing }</div>
                <p class="cue">{ news.clone() }</p>
            </>
        };
        Some(Shot::new(if namer.is_some() { Sound::Win } else { Sound::Fall }, subject, picture).saying(news))
    }
}

impl View {
    fn stake(&self, referee: &Referee) -> Html {
        html! {
            <p class="line cue">
                { referee.play.timer() }
                { referee.ui.with(text::ALOUD_WORTH, &[&self.worth.to_string()]) }
            </p>
        }
    }

    fn easel(&self, referee: &Referee) -> Arena {
        let mut arena = Arena::laid_out(html! {
            <Easel
                picture={referee.play.attachment(&self.picture)}
                max_strokes={self.max_strokes}
                on_stroke={referee.making(Move::Draw)}
                on_undo={referee.make(Move::Erase)}
                on_done={referee.make(Move::Stop)}
                done_label={text::ALOUD_STOP}
                edge={referee.edge_of(self.artist)}
            >
                { self.stake(referee) }
            </Easel>
        });
        arena.hides_edges = true;
        arena
    }

    fn watching(&self, referee: &Referee) -> Html {
        let drawing = html! { <Attached picture={referee.play.attachment(&self.picture)} /> };
        html! {
            <>
                { self.stake(referee) }
                <div class="sketched">{ framed(referee.people.name(self.artist).to_owned(), drawing) }</div>
            </>
        }
    }
}
