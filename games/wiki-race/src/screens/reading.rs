//! An article on screen. Its links are not addresses, so the browser never follows one.

use parlour_browser::input;
use parlour_core::engine::Attachment;
use parlour_kit::prelude::*;
use parlour_kit::use_ui;

use crate::rules::{Article, Block, Source, Span};
use crate::text;

#[derive(Properties)]
pub struct Props {
    pub text: Attachment,
    pub source: Source,
    /// With none, the links only show.
    pub follow: Option<Callback<String>>,
}

/// A long article is not laid out again each time that a rival clicks.
impl PartialEq for Props {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text && self.follow.is_some() == other.follow.is_some()
    }
}

#[component]
pub fn Reading(props: &Props) -> Html {
    let ui = use_ui();
    let node = use_node_ref();
    let opened = node.clone();
    use_effect_with(props.text.clone(), move |_| input::focus_if_lost(&opened));
    let Some(article) = props.text.read::<Article>() else { return Html::default() };
    let can_follow = props.follow.is_some();
    let links = article.links.clone();
    let follow = props.follow.clone().unwrap_or_default();
    let unplaced = article.unplaced();
    let more = |number: &usize| link(*number, &article.links[*number], can_follow);
    let choose = Callback::from(move |number: Option<usize>| {
        number.and_then(|number| links.get(number)).into_iter().for_each(|title| follow.emit(title.clone()));
    });
    // The second click of a double click would land on the next page.
    let onclick =
        choose.reform(|event: MouseEvent| input::number_on(&event, "data-link").filter(|_| event.detail() < 2));
    let onkeydown =
        choose.reform(|event: KeyboardEvent| input::number_on(&event, "data-link").filter(|_| event.key() == "Enter"));
    let credit = match props.source {
        Source::BuiltIn => text::CREDIT_BUILT_IN,
        Source::Pack => text::CREDIT_PACK,
        Source::Live(_) => text::CREDIT_LIVE,
    };
    html! {
        <>
            <article
                key={article.title.clone()}
                ref={node}
                class="encyclopedia"
                lang={props.source.language().code()}
                tabindex="0"
                {onclick}
                {onkeydown}
            >
                <h2>{ article.title.clone() }</h2>
                { for article.blocks.iter().map(|each| block(each, can_follow)) }
                if !unplaced.is_empty() {
                    <h3>{ ui.t(text::MORE) }</h3>
                    <p class="more">{ for unplaced.iter().map(more) }</p>
                }
                <small>
                    { ui.t(credit) }
                </small>
            </article>
        </>
    }
}

fn block(block: &Block, can_follow: bool) -> Html {
    let span = |Span(words, number): &Span| {
        number.map_or_else(|| Html::from(words.clone()), |number| link(number.into(), words, can_follow))
    };
    let spans: Html = block.spans.iter().map(span).collect();
    if block.heading {
        html! { <h3>{ spans }</h3> }
    } else {
        html! { <p>{ spans }</p> }
    }
}

fn link(number: usize, words: &str, can_follow: bool) -> Html {
    let role = can_follow.then_some("link");
    let tabindex = can_follow.then_some("0");
    html! { <span class="link" {role} {tabindex} data-link={number.to_string()}>{ words.to_owned() }</span> }
}
