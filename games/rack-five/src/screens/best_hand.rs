use std::rc::{Rc, Weak};
use std::task::Poll;

use gloo::timers::future::TimeoutFuture;
use parlour_browser::assets;
use parlour_core::packs::dictionary::{ALL_WORDS, Dictionary, KNOWN_WORDS};
use parlour_kit::prelude::*;
use parlour_kit::{button, emit, setter, use_loaded, use_ui};

use super::pieces;
use crate::rules::{Ruleset, Search, Turn};
use crate::text;

#[derive(Properties, PartialEq)]
pub struct Props {
    pub turn: Turn,
    pub rules: Ruleset,
    #[prop_or_default]
    pub on_request: bool,
}

/// The best hand of common words that a turn's opening rack held for the row taken.
#[component]
pub fn BestHand(props: &Props) -> Html {
    let ui = use_ui();
    let wanted = use_state(|| !props.on_request);
    let on_show = use_memo((), |()| ());
    let Props { turn, rules, .. } = props;
    let asked = wanted.then(|| turn.clone());
    let still_on_show = Rc::downgrade(&on_show);
    let found =
        use_loaded(asked.clone(), move || async move { Some((search(asked.as_ref()?, still_on_show).await, asked?)) });
    let body = match found.as_ref().and_then(Option::as_ref).filter(|(_, of)| of == turn) {
        _ if !*wanted => {
            button(ui.t(text::BEST_SHOW)).icon("lightbulb").class("quiet").on(emit(&setter(&wanted), true))
        }
        None => html! { <small>{ ui.t(text::BEST_SEARCHING) }</small> },
        Some((None, _)) => html! { <small>{ ui.t(text::NO_DICTIONARY) }</small> },
        Some((Some(words), _)) => {
            let points = rules.pays(turn.category, words, None);
            let key = if points > turn.points { text::BEST_FOUND } else { text::BEST_MATCHED };
            html! {
                <>
                    <small>{ ui.with(key, &[&pieces::category_name(&ui, turn.category), &points.to_string()]) }</small>
                    { pieces::words(words) }
                </>
            }
        }
    };
    html! { <div class="r5-best" aria-live={props.on_request.then_some("polite")}>{ body }</div> }
}

async fn search(turn: &Turn, on_show: Weak<()>) -> Option<Vec<String>> {
    let all = assets::load(ALL_WORDS).await?;
    let known = assets::load(KNOWN_WORDS).await?;
    let dictionary = Dictionary::new(&all, &known)?;
    let mut search = Search::for_rack(&turn.rack, turn.category);
    loop {
        TimeoutFuture::new(0).await;
        on_show.upgrade()?;
        if let Poll::Ready(found) = search.step(&dictionary) {
            let (_, words) = found?;
            return Some(Search::as_played(&turn.rack, &words));
        }
    }
}
