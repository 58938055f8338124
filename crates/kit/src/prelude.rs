//! Yew's prelude, with our own `html!` in place of Yew's.

pub use parlour_macros::html;
pub use yew::prelude::*;
use yew::utils::NodeSeq;

/// One child of `html!`. An absent one still takes up its place.
pub fn one_node<T>(child: impl Into<NodeSeq<T, Html>>) -> Html {
    child.into().into_iter().next().unwrap_or_default()
}
