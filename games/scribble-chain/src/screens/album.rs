//! The album, a page at a time, and its ending.

use parlour_browser::audio::Sound;
use parlour_core::engine::{Language, Seat};
use parlour_kit::drawing::{Attached, framed, strokes_of, traced};
use parlour_kit::prelude::*;
use parlour_kit::rounds::{Cast, Stage};
use parlour_kit::show::{Shot, Showing};
use parlour_kit::{Play, Ui, avatar, button, icon};

use crate::rules::{Action, Leaf, Moment, Shown, View};
use crate::text;

struct Album<'a> {
    ui: &'a Ui,
    play: &'a Play,
    cast: Cast,
    language: Language,
}

pub fn stage(ui: &Ui, play: &Play, view: &View, chain: usize) -> Stage {
    let album = Album { ui, play, cast: Cast::of_play(play), language: view.language };
    let mut stage = Stage::numbered(ui, text::ALBUM_OF, (chain, view.chains), false);
    let (Some(leader), Some(open)) = (view.leader, view.leaves.last()) else { return stage };
    let beat_ms = play.frame.reveal.as_ref().filter(|reveal| reveal.cues.len() == 1).map(|reveal| reveal.beat_ms);
    let page = |leaf: &Leaf| {
        let is_open = leaf.page == open.page;
        html! {
            <li key={format!("{chain}/{}", leaf.page)} class={album.classes(leaf, is_open)}>
                { album.credit(leaf) }
                { album.work(leaf, is_open && beat_ms.is_some()) }
                { album.hearts(leaf) }
            </li>
        }
    };
    stage.is_timed = false;
    stage.scene = format!("{chain}/{}", open.page);
    stage.body = html! {
        <ol class="spread-pages fresh" style={beat_ms.map(|ms| format!("--beat:{ms}ms"))} aria-live="polite">
            { for view.leaves.iter().map(page) }
        </ol>
    };
    stage.foot = album.lead(leader, open.page, view.is_last_page);
    stage
}

impl Album<'_> {
    fn classes(&self, leaf: &Leaf, is_open: bool) -> Classes {
        classes!(if leaf.shown.picture().is_some() { "drawn" } else { "written" }, is_open.then_some("open"))
    }

    fn credit(&self, leaf: &Leaf) -> Html {
        let verb = match leaf.shown {
            Shown::Line(_) if leaf.page == 0 => text::BEGAN_WITH,
            Shown::Line(_) => text::SAW,
            Shown::Drawing(_) => text::DREW,
        };
        html! {
            <p class="page-credit">
                { self.cast.person(leaf.author).map(avatar) }
                <span translate="no">{ self.ui.with(verb, &[self.cast.name(leaf.author)]) }</span>
            </p>
        }
    }

    fn work(&self, leaf: &Leaf, is_replayed: bool) -> Html {
        let picture = match &leaf.shown {
            Shown::Line(line) => {
                return html! { <bdi class="page-line" lang={self.language.code()}>{ line.clone() }</bdi> };
            }
            Shown::Drawing(picture) => self.play.attachment(picture),
        };
        let drawing = if is_replayed {
            traced(&strokes_of(picture.as_ref()))
        } else {
            html! { <Attached {picture} /> }
        };
        html! { <div class="page-drawing">{ framed(self.ui.t(text::A_DRAWING), drawing) }</div> }
    }

    /// The count, and a button for each seat on this device.
    fn hearts(&self, leaf: &Leaf) -> Html {
        let Self { ui, play, cast, .. } = self;
        let toggle = |seat: &Seat| {
            let is_given = leaf.hearts.contains(seat);
            let tap = play.act_as(*seat, &Action::Heart { page: leaf.page, is_given: !is_given });
            let is_shared = cast.own.is_none();
            let label = if is_shared { ui.with(text::HEART_FROM, &[cast.name(*seat)]) } else { ui.t(text::HEART) };
            html! {
                <button
                    class="button heart"
                    aria-label={label.clone()}
                    title={label}
                    aria-pressed={is_given.to_string()}
                    onclick={tap.reform(drop)}
                >
                    { cast.person(*seat).filter(|_| is_shared).map(avatar) }
                    { icon("heart") }
                    { (!is_shared).then(|| ui.t(text::HEART)) }
                </button>
            }
        };
        let count = leaf.hearts.len();
        html! {
            <div class="page-hearts">
                { for play.frame.my_seats.iter().filter(|seat| **seat != leaf.author).map(toggle) }
                { (count > 0).then(|| super::results::heart_count(ui, count)) }
            </div>
        }
    }

    fn lead(&self, leader: Seat, page: usize, is_last_page: bool) -> Html {
        let Self { ui, play, cast, .. } = self;
        let leads = play.frame.my_seats.contains(&leader);
        let turner =
            play.actor(|actor| if leads { actor.seat() == Some(leader) } else { actor.host || actor.is_table() });
        let turn = button(ui.t(if is_last_page { text::SEE_ENDING } else { text::TURN_PAGE })).icon("chevron-right");
        let turn = turner
            .map(|actor| (if leads { turn.primary() } else { turn }).on(play.act(actor, &Action::TurnPage(page))));
        let note =
            if cast.own == Some(leader) { ui.t(text::YOU_LEAD) } else { ui.with(text::LEADS, &[cast.name(leader)]) };
        html! {
            <div class="row centre page-turn">
                <small translate="no">{ note }</small>
                { turn }
            </div>
        }
    }
}

pub fn shoot(showing: &Showing) -> Option<Shot> {
    let Showing { ui, play, cast, .. } = showing;
    let moments: Vec<Moment> = showing.moments();
    let Moment::Began { language, first } = moments.first()? else { return None };
    let last: &[Leaf] = if let Some(Moment::Ended(last)) = moments.last() { last } else { &[] };
    let album = Album { ui, play, cast: cast.clone(), language: *language };
    let label = |leaf: &Leaf| match leaf.page {
        0 => Some(text::BEGAN),
        page => last.first().filter(|last| last.page == page).map(|_| text::ENDED),
    };
    let page = |leaf: &Leaf| {
        html! {
            <li key={leaf.page} class={album.classes(leaf, true)}>
                { label(leaf).map(|label| html! { <p class="cue">{ ui.t(label) }</p> }) }
                { album.work(leaf, false) }
                { cast.tags(&[leaf.author]) }
            </li>
        }
    };
    let picture = html! { <ol class="spread-pages ending">{ for [first].into_iter().chain(last).map(page) }</ol> };
    let (sound, told) = if last.is_empty() { (Sound::Drumroll, text::BEGAN) } else { (Sound::Crash, text::ENDED) };
    let spoken =
        if let Shown::Line(line) = &last.first().unwrap_or(first).shown { line.clone() } else { String::new() };
    let caption = ui.with(text::ALBUM_BY, &[cast.name(first.author)]);
    Some(Shot::new(sound, caption, picture).saying(format!("{} {spoken}", ui.t(told))).in_scene(0))
}
