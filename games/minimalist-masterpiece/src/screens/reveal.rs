//! Drawings being drawn again, and the hammer.

use parlour_browser::audio::Sound;
use parlour_core::engine::Attachment;
use parlour_kit::drawing::{drawing, framed, strokes_of, traced};
use parlour_kit::icon;
use parlour_kit::prelude::*;
use parlour_kit::show::{Shot, Showing, at};

use super::gallery::hanging;
use crate::rules::{Moment, Sold};
use crate::text;

pub fn shoot(showing: &Showing) -> Option<Shot> {
    let Showing { ui, play, cast, .. } = showing;
    let moments: Vec<Moment> = showing.moments();
    let scene = moments.iter().rposition(|moment| matches!(moment, Moment::Lots { .. }))?;
    let Moment::Lots { subject, language, pictures, is_last } = &moments[scene] else { return None };
    let sales: &[Sold] = if let Some(Moment::Hammer(sales)) = moments.last() { sales } else { &[] };
    let lot = |(place, picture): (usize, &Attachment)| {
        let strokes = strokes_of(play.attachment(picture).as_ref());
        let sold = sales.get(place);
        html! {
            <li class={classes!(sold.is_some_and(|sold| sold.is_top).then_some("top"))}>
                { framed(subject.clone(), if sold.is_some() { drawing(&strokes) } else { traced(&strokes) }) }
                <div class="price-tag">{ sold.map(|sold| label(showing, sold)) }</div>
            </li>
        }
    };
    let picture = html! {
        <div class="saleroom">
            <ul class="lots" style={hanging(pictures.len())} lang={language.code()}>
                { for pictures.iter().enumerate().map(lot) }
            </ul>
            { (!sales.is_empty()).then(|| html! { <span class="hammer">{ icon("gavel") }</span> }) }
        </div>
    };
    let (sound, caption) = match sales {
        [] if *is_last => (Sound::Drumroll, ui.t(text::REVEAL_LAST)),
        [] => (Sound::Whoosh, subject.clone()),
        [only] if only.is_top => (Sound::Hammer, ui.with(text::REVEAL_TOP, &[cast.name(only.artist)])),
        _ if sales.iter().all(|sold| sold.value == 0) => (Sound::Fall, ui.t(text::REVEAL_UNSOLD)),
        _ => (Sound::Hammer, ui.t(text::SOLD)),
    };
    let spoken: Vec<String> = sales.iter().map(|sold| format!("{} {}", cast.name(sold.artist), sold.value)).collect();
    Some(Shot::new(sound, caption, picture).saying(spoken.join(", ")).in_scene(scene))
}

fn label(showing: &Showing, sold: &Sold) -> Html {
    html! {
        <>
            { showing.cast.tags(&[sold.artist]) }
            <b class="coins paced" style={at(22)}>{ icon("coins") }{ sold.value }</b>
        </>
    }
}
