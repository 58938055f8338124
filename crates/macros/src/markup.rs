//! Yew's `html!`, with every `{ child }` made exactly one node.
//!
//! Yew spreads an `Option` or a `for` among its siblings, and pairs old and new siblings from the end. So a message
//! that appears below a field would rebuild the field and lose its focus, and a dialog would restart the screen under
//! it.
//!
//! It also keeps the browser's translator off the game's own words: a `<bdi>`, and any element that states its `lang`.

use std::mem;

use proc_macro2::{Delimiter, Group, TokenStream, TokenTree};
use quote::quote;

pub fn html(input: TokenStream) -> TokenStream {
    let markup = pin_children(mark_game_words(input));
    quote!(::yew::html! { #markup })
}

/// Adds `translate="no"` at the end of each such tag.
fn mark_game_words(markup: TokenStream) -> TokenStream {
    let mut marked = TokenStream::new();
    // The tokens since `<`, while a tag is open.
    let mut tag: Option<Vec<String>> = None;
    for token in markup {
        let text = token.to_string();
        match (&mut tag, text.as_str(), &token) {
            (Some(parts), "/" | ">", _) => {
                if holds_game_words(parts) {
                    marked.extend(quote!(translate = "no"));
                }
                tag = None;
            }
            (Some(parts), ..) => parts.push(text.replace(' ', "")),
            (None, "<", _) => tag = Some(Vec::new()),
            // The body of an `if`.
            (None, _, TokenTree::Group(block)) if is_markup(block) => {
                let mut inner = Group::new(block.delimiter(), mark_game_words(block.stream()));
                inner.set_span(block.span());
                marked.extend([TokenTree::from(inner)]);
                continue;
            }
            _ => {}
        }
        marked.extend([token]);
    }
    marked
}

fn is_markup(block: &Group) -> bool {
    matches!(block.stream().into_iter().next(), Some(TokenTree::Punct(mark)) if mark.as_char() == '<')
}

fn holds_game_words(tag: &[String]) -> bool {
    tag.iter().any(|part| ["bdi", "lang", "{lang}"].contains(&part.as_str()))
}

fn pin_children(markup: TokenStream) -> TokenStream {
    let mut open_tags = 0;
    let mut branch_follows = false;
    let rewrite = |token: TokenTree| {
        match &token {
            TokenTree::Group(block) if block.delimiter() == Delimiter::Brace && open_tags == 0 => {
                let rewrite = if mem::take(&mut branch_follows) { pin_children } else { one_node };
                let mut pinned = Group::new(Delimiter::Brace, rewrite(block.stream()));
                pinned.set_span(block.span());
                return pinned.into();
            }
            _ if branch_follows => {}
            TokenTree::Punct(mark) if mark.as_char() == '<' => open_tags += 1,
            TokenTree::Punct(mark) if mark.as_char() == '>' => open_tags -= 1,
            TokenTree::Ident(word) if open_tags == 0 => branch_follows = word == "if" || word == "else",
            _ => {}
        }
        token
    };
    markup.into_iter().map(rewrite).collect()
}

fn one_node(child: TokenStream) -> TokenStream {
    let mut tokens = child.clone().into_iter();
    if matches!(tokens.next(), Some(TokenTree::Ident(word)) if word == "for") {
        let items: TokenStream = tokens.collect();
        quote!(<::yew::Html as ::std::iter::FromIterator<_>>::from_iter(#items))
    } else {
        quote!(::parlour_kit::prelude::one_node(#child))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_the_game_s_words_are_kept_from_translation() {
        let given = quote!(<p>{ a }<bdi lang="en">{ b }</bdi></p> if c { <i {lang} /> });
        let expected =
            quote!(<p>{ a }<bdi lang="en" translate="no">{ b }</bdi></p> if c { <i {lang} translate="no" /> });
        assert_eq!(mark_game_words(given).to_string(), expected.to_string());
    }

    #[test]
    fn children_are_pinned_and_attributes_and_conditions_are_left_alone() {
        let given = quote!(<List<T> {a} b={c}>{ x } if n > 1 { { for xs } } else { <br /> }</List<T>>);
        let x = one_node(quote!(x));
        let xs = one_node(quote!(for xs));
        let expected = quote!(<List<T> {a} b={c}>{ #x } if n > 1 { { #xs } } else { <br /> }</List<T>>);
        assert_eq!(pin_children(given).to_string(), expected.to_string());
    }
}
