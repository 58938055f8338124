//! What surrounds the article that a racer is reading, for that racer or for a spectator who follows.

use parlour_core::engine::{Attachment, Seat};
use parlour_kit::prelude::*;
use parlour_kit::rounds::{self, Cast};
use parlour_kit::{Confirm, Dialog, Play, Ui, button, emit, notice, segments};

use super::reading::Reading;
use crate::rules::{Action, Course, Trail, View};
use crate::text;

#[derive(Clone, Copy, PartialEq)]
pub enum Aside {
    Target,
    GivingUp,
}

pub struct Racing<'a> {
    pub ui: &'a Ui,
    pub play: &'a Play,
    pub view: &'a View,
    pub course: &'a Course,
    pub trail: &'a Trail,
    pub show: Callback<Option<Aside>>,
}

impl Racing<'_> {
    pub fn prompt(&self, aside: Option<Aside>) -> Html {
        let goal = button(self.ui.with(text::GOAL, &[&self.course.target.title]))
            .icon("target")
            .class("goal")
            .on(emit(&self.show, Some(Aside::Target)));
        let back = self.seat().map(|seat| self.play.sending(seat, Action::Back));
        html! {
            <>
                <div class="destination" translate="no">{ goal }</div>
                { breadcrumbs(self.ui, self.trail, back) }
                { aside.map(|aside| self.dialog(aside)) }
            </>
        }
    }

    pub fn body(&self) -> Html {
        self.reading(&self.trail.text, self.follow_link())
    }

    /// `watch` hears which racer a spectator picks.
    pub fn foot(&self, cast: &Cast, watch: &Callback<Seat>) -> Html {
        let Self { ui, view, trail, .. } = self;
        let choice = |racer: &Trail| {
            let label = format!("{} · {}", cast.name(racer.seat), racer.path.last().map_or("", String::as_str));
            (label, racer.seat == trail.seat, emit(watch, racer.seat))
        };
        match self.follow_link() {
            Some(follow) => racer_foot(ui, view, trail, &follow, emit(&self.show, Some(Aside::GivingUp))),
            None => segments(ui.t(text::FOLLOW), view.trails.iter().map(choice).collect()),
        }
    }

    /// `None` for a spectator.
    fn seat(&self) -> Option<Seat> {
        rounds::answering(self.play, &self.view.flow)
    }

    fn follow_link(&self) -> Option<Callback<String>> {
        self.seat().map(|seat| self.play.sending(seat, Action::Follow))
    }

    fn dialog(&self, aside: Aside) -> Html {
        let on_close = emit(&self.show, None);
        match aside {
            Aside::Target => html! {
                <Dialog title={self.ui.t(text::TARGET)} {on_close}>
                    { self.reading(&self.course.target_text, None) }
                </Dialog>
            },
            Aside::GivingUp => {
                let on_confirm = self.seat().map(|seat| self.play.act_as(seat, &Action::Done)).unwrap_or_default();
                html! { <Confirm text={text::GIVE_UP} {on_confirm} {on_close} /> }
            }
        }
    }

    fn reading(&self, named: &Attachment, follow: Option<Callback<String>>) -> Html {
        let Some(text) = self.play.attachment(named) else { return Html::default() };
        html! { <Reading {text} source={self.view.source} {follow} /> }
    }
}

pub fn breadcrumbs(ui: &Ui, trail: &Trail, back: Option<Callback<String>>) -> Html {
    let crumb = |title: &String| {
        let back = back.as_ref().filter(|_| Some(title) != trail.path.last()).map(|back| emit(back, title.clone()));
        button(title.clone()).class("quiet").disabled(back.is_none()).on(back.unwrap_or_default())
    };
    html! {
        <nav class="crumbs" aria-label={ui.t(text::CRUMBS)} tabindex="0">
            <div translate="no">{ for trail.path.iter().map(crumb) }</div>
        </nav>
    }
}

fn racer_foot(ui: &Ui, view: &View, trail: &Trail, follow: &Callback<String>, give_up: Callback<()>) -> Html {
    let failure = trail.failed.as_ref().map(|(title, reason)| {
        notice("warn", "cloud-off", ui.say(reason), button(ui.t(text::COMMON_RETRY)).on(emit(follow, title.clone())))
    });
    let finished = view.progress.iter().filter(|racer| racer.finished_ms.is_some()).count();
    let rivals = view.progress.iter().filter(|racer| racer.seat != trail.seat).map(|racer| racer.clicks.to_string());
    let news = match &trail.opening {
        Some(title) => Some(ui.with(text::OPENING, &[title])),
        None => (view.progress.len() > 1).then(|| {
            ui.with(
                text::FIELD,
                &[&finished.to_string(), &view.progress.len().to_string(), &rivals.collect::<Vec<_>>().join(", ")],
            )
        }),
    };
    html! {
        <>
            { failure }
            <div class="row fields spread">
                <div>
                    <b class="clicks" role="status">{ ui.count(text::CLICKS, trail.path.len().saturating_sub(1)) }</b>
                    <small>{ news }</small>
                </div>
                { button(ui.t(text::GIVE_UP_CONFIRM)).only_icon("flag-off").on(give_up) }
            </div>
        </>
    }
}
