//! The enums of languages and of locales, from their lists in `words/`.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

use crate::texts::pairs;

/// A section is `[code Name]`, and then lines of `field = words` for the language's `Grammar`.
pub fn languages(list: &str) -> TokenStream {
    let sections = list.split("\n[").skip(1).filter_map(|section| {
        let (heading, lines) = section.split_once(']')?;
        let (code, name) = heading.split_once(' ')?;
        Some((code, format_ident!("{name}"), lines))
    });
    let (codes, names, bodies): (Vec<_>, Vec<_>, Vec<_>) = sections.collect();
    let grammars = bodies.into_iter().map(|lines| {
        let (fields, words): (Vec<_>, Vec<_>) =
            pairs(lines).map(|(field, words)| (format_ident!("{field}"), words)).collect();
        quote!(Grammar { #(#fields: #words,)* ..Grammar::NONE })
    });
    let count = codes.len();
    quote! {
        /// The language of a game's words.
        #[derive(Clone, Copy, Debug, Default, PartialEq, Eq, ::serde::Serialize, ::serde::Deserialize)]
        pub enum Language {
            #[default]
            #(#[serde(rename = #codes)] #names),*
        }

        impl Language {
            pub const ALL: [Self; #count] = [#(Self::#names),*];
            pub const CODES: [&str; #count] = [#(#codes),*];
        }

        #[allow(clippy::needless_update)]
        static GRAMMARS: [Grammar; #count] = [#(#grammars),*];
    }
}

/// A line is `code = name`.
pub fn locales(list: &str) -> TokenStream {
    let codes: Vec<&str> = pairs(list).map(|(code, _)| code).collect();
    let names = codes.iter().map(|code| format_ident!("{}", code[..1].to_uppercase() + &code[1..].replace('-', "")));
    quote! {
        ::parlour_core::choice! {
            /// The language of this device's interface.
            pub enum Locale { #(#names = #codes),* }
        }
    }
}
