//! The albums of a finished game, one at a time.

use std::rc::Rc;

use parlour_kit::drawing::{drawing, framed};
use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::{Dialog, Ui, button, card, emit, icon, segments, setter, use_ui};

use super::poster::Poster;
use crate::rules::{Detail, KeptPage, KeptWork};
use crate::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub cast: Cast,
    pub detail: Rc<Detail>,
}

#[component]
pub fn Albums(props: &Props) -> Html {
    let ui = use_ui();
    let Props { cast, detail } = props;
    let own = detail.albums.iter().position(|pages| pages.first().map(|page| page.author) == cast.own);
    let chosen = use_state(|| own.unwrap_or(0));
    let is_sharing = use_state(|| false);
    let Some(pages) = detail.albums.get(*chosen) else { return Html::default() };
    let author = |pages: &[KeptPage]| pages.first().map_or("", |page| cast.name(page.author)).to_owned();
    let choice =
        |(place, pages): (usize, &Vec<KeptPage>)| (author(pages), place == *chosen, emit(&setter(&chosen), place));
    let choices: Vec<_> = detail.albums.iter().enumerate().map(choice).collect();
    let title = ui.with(text::ALBUM_BY, &[&author(pages)]);
    let page = |page: &KeptPage| {
        let work = match &page.work {
            KeptWork::Line(line) => {
                html! { <bdi class="page-line" lang={detail.language.code()}>{ line.clone() }</bdi> }
            }
            drawn => framed(ui.t(text::A_DRAWING), drawing(&drawn.strokes())),
        };
        html! {
            <li>
                <div class="row spread">
                    { cast.tags(&[page.author]) }
                    { (page.hearts > 0).then(|| heart_count(&ui, page.hearts)) }
                </div>
                { work }
            </li>
        }
    };
    let share = setter(&is_sharing);
    let body = html! {
        <div class="stack kept-album">
            { (choices.len() > 1).then(|| segments(ui.t(text::ALBUMS), choices)) }
            <ol>{ for pages.iter().map(page) }</ol>
            { button(ui.t(text::SHARE_ALBUM)).icon("image").on(emit(&share, true)) }
            if *is_sharing {
                <Dialog title={title.clone()} on_close={emit(&share, false)}>
                    <Poster cast={cast.clone()} pages={pages.clone()} title={title.clone()} />
                </Dialog>
            }
        </div>
    };
    card(title, body)
}

pub fn heart_count(ui: &Ui, count: usize) -> Html {
    html! {
        <>
            <b key={count} class="heart-count" role="img" aria-label={ui.count(text::HEARTS, count)}>
                { icon("heart") }
                { count }
            </b>
        </>
    }
}
