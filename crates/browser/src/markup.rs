//! Reading other sites' HTML.

use wasm_bindgen::JsCast;
use web_sys::{DomParser, SupportedType};
pub use web_sys::{Element, Node, Url};

use crate::js::OrWarn;

/// Its body, without the elements that `left_out` selects. It is inert: it runs nothing and loads nothing.
pub fn parse(html: &str, left_out: &str) -> Option<Node> {
    let parsed = DomParser::new().and_then(|parser| parser.parse_from_string(html, SupportedType::TextHtml));
    let document = parsed.or_warn("parse a page")?;
    let unwanted = document.query_selector_all(left_out).or_warn("search a page")?;
    for node in (0..unwanted.length()).filter_map(|place| unwanted.item(place)) {
        node.unchecked_into::<Element>().remove();
    }
    document.body().map(Node::from)
}

pub fn as_element(node: &Node) -> Option<&Element> {
    (node.node_type() == Node::ELEMENT_NODE).then(|| node.unchecked_ref())
}
