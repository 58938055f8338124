//! Reads the list of games, which is the `[dependencies]` of their manifest.

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

pub fn call(callee: TokenStream, manifest: &str) -> TokenStream {
    let listed = manifest.lines().skip_while(|line| *line != "[dependencies]").skip(1);
    let games = listed.map_while(|line| line.split_once(" = ")).map(|(id, _)| {
        let name = format_ident!("{}", id.replace('-', "_"));
        let card = format!("../../../games/{id}/src/card.rs");
        quote!(#name #id #card,)
    });
    quote!(#callee! { #(#games)* })
}
