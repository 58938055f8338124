//! A player's own step: beginning a chain, drawing a line, or saying what a drawing shows.

use parlour_core::engine::{Attachment, Seat, Text};
use parlour_kit::drawing::{Attached, Easel, OpenStroke, framed};
use parlour_kit::prelude::*;
use parlour_kit::rounds::Stage;
use parlour_kit::{Play, Typing, Ui, button};

use crate::card::LINE_CHARS;
use crate::rules::{Action, MAX_STROKES, Task, View};
use crate::text;

pub struct Desk<'a> {
    pub ui: &'a Ui,
    pub play: &'a Play,
    pub view: &'a View,
    pub seat: Seat,
    pub step: usize,
}

impl Desk<'_> {
    pub fn fill(&self, stage: &mut Stage, task: &Task) {
        match task {
            Task::Begin { offers } => {
                stage.prompt = self.prompt(None, self.ui.t(text::BEGIN));
                stage.body = self.offers(offers);
                stage.foot = self.typing(text::OWN_LINE);
            }
            Task::Draw { line, easel } => {
                stage.prompt = self.prompt(Some(text::DRAW), line.clone());
                stage.body = self.easel(easel);
            }
            Task::Describe { picture } => {
                let drawing = html! { <Attached picture={self.play.attachment(picture)} /> };
                stage.body = html! { <div class="to-describe">{ framed(self.ui.t(text::A_DRAWING), drawing) }</div> };
                stage.foot = self.typing(text::DESCRIBE);
            }
        }
    }

    fn key(&self) -> String {
        format!("{}/{}", self.step, self.seat.0)
    }

    /// Under a `note` it is somebody's line.
    fn prompt(&self, note: Option<Text>, words: String) -> Html {
        html! {
            <div class="prompt" aria-live="polite">
                { note.map(|note| html! { <small>{ self.ui.t(note) }</small> }) }
                <h2 lang={note.map(|_| self.view.language.code())}>{ words }</h2>
            </div>
        }
    }

    fn offers(&self, offers: &[String]) -> Html {
        let offer = |line: &String| button(line.clone()).on(self.play.act_as(self.seat, &Action::Write(line.clone())));
        html! { <div class="offered-lines" lang={self.view.language.code()}>{ for offers.iter().map(offer) }</div> }
    }

    fn typing(&self, label: Text) -> Html {
        let Self { ui, play, seat, .. } = *self;
        let draft = if let Some(Action::Write(line)) = play.draft(seat) { line } else { String::new() };
        html! {
            <>
                <Typing
                    key={self.key()}
                    label={ui.t(label)}
                    send_label={ui.t(text::ROUNDS_SEND)}
                    max_chars={LINE_CHARS}
                    language={self.view.language.code()}
                    {draft}
                    on_edit={play.drafting(seat, Action::Write)}
                    on_send={play.sending(seat, Action::Write)}
                    keeps_text=true
                    waits_for_tap=true
                />
            </>
        }
    }

    fn easel(&self, easel: &Attachment) -> Html {
        let Self { play, seat, .. } = *self;
        let as_draft = |open: Option<OpenStroke>| match open {
            Some(OpenStroke { place, stroke }) => Action::Drawing { place, stroke },
            None => Action::Done,
        };
        html! {
            <>
                <Easel
                    key={self.key()}
                    picture={play.attachment(easel)}
                    max_strokes={MAX_STROKES}
                    has_paintbox=true
                    on_stroke={play.sending(seat, Action::Draw)}
                    on_pen={play.drafting(seat, as_draft)}
                    on_undo={play.act_as(seat, &Action::Undo)}
                    on_done={play.act_as(seat, &Action::Done)}
                />
            </>
        }
    }
}
