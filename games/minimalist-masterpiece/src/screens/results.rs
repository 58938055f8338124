//! What each drawing sold for, now with its artist.

use std::rc::Rc;

use parlour_kit::prelude::*;
use parlour_kit::rounds::Cast;
use parlour_kit::{Ui, button, card, drawing, icon};

use super::gallery::backers;
use crate::rules::{Detail, RoundResult, Sale, Stroke};
use crate::text;

fn label(cast: &Cast, sale: &Sale) -> Html {
    html! {
        <div class="row spread">
            { cast.tags(&[sale.artist]) }
            <b class="coins">{ icon(if sale.is_top() { "crown" } else { "coins" }) }{ sale.value() }</b>
        </div>
    }
}

/// The places in the gallery, dearest first.
fn by_rank(result: &RoundResult) -> Vec<usize> {
    let mut places: Vec<usize> = (0..result.sales.len()).collect();
    places.sort_unstable_by_key(|place| (result.sales[*place].rank, *place));
    places
}

pub fn all_rounds(ui: &Ui, cast: &Cast, detail: Detail) -> Html {
    let round = |(result, drawings): &(RoundResult, Vec<Vec<Stroke>>)| {
        let work = |place: usize| Some(kept_work(ui, cast, &result.prompt, &result.sales[place], drawings.get(place)?));
        let works = html! { <ul class="gallery kept">{ for by_rank(result).into_iter().filter_map(work) }</ul> };
        card(result.prompt.clone(), works)
    };
    detail.rounds.iter().map(round).collect()
}

fn kept_work(ui: &Ui, cast: &Cast, prompt: &str, sale: &Sale, strokes: &[Stroke]) -> Html {
    let strokes: Rc<[Stroke]> = strokes.into();
    let name = format!("{prompt} - {}", cast.name(sale.artist));
    let save = drawing::saver(name.clone(), strokes.clone());
    html! {
        <li>
            { label(cast, sale) }
            { drawing::replay(name, strokes) }
            { backers(cast, &sale.bids) }
            { button(ui.t(text::RESULTS_SAVE_PICTURE)).icon("download").on(save) }
        </li>
    }
}
