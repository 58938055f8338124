//! Names each key of a file of interface text, so that a mistyped one does not compile.

use std::collections::{BTreeMap, BTreeSet};

use proc_macro2::TokenStream;
use quote::{format_ident, quote};

/// The lines of `key = text`.
pub fn pairs(lines: &str) -> impl Iterator<Item = (&str, &str)> {
    lines.lines().filter(|line| !line.starts_with('#')).filter_map(|line| line.split_once(" = "))
}

pub fn constants(lines: &str, game: Option<&str>) -> TokenStream {
    let english: BTreeMap<&str, &str> = pairs(lines).collect();
    let starts = english.keys().flat_map(|key| key.match_indices('.').map(|(end, _)| &key[..end]));
    let stems: BTreeSet<&str> = starts.filter(|stem| !english.contains_key(stem) && Some(*stem) != game).collect();

    let texts = english.iter().map(|(key, wording)| {
        let name = format_ident!("{}", constant_name(key, game));
        quote! {
            #[doc = #wording]
            pub const #name: ::parlour_core::engine::Text = ::parlour_core::engine::Text::new(#key);
        }
    });
    let stems = stems.iter().map(|stem| {
        let name = format_ident!("{}", constant_name(stem, game));
        quote!(pub const #name: ::parlour_core::engine::Stem = ::parlour_core::engine::Stem::new(#stem);)
    });
    texts.chain(stems).collect()
}

fn constant_name(key: &str, game: Option<&str>) -> String {
    let own = game.and_then(|game| key.strip_prefix(game)?.strip_prefix('.'));
    own.unwrap_or(key).to_uppercase().replace(['.', '-'], "_")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_key_is_a_text_and_its_start_is_a_stem() {
        let made = constants("# note\ndice.roll.one = {0} roll\nkind.faces = Faces", Some("dice")).to_string();
        for (name, kind) in [("ROLL_ONE", "Text"), ("ROLL", "Stem"), ("KIND_FACES", "Text"), ("KIND", "Stem")] {
            assert!(made.contains(&format!("const {name} : :: parlour_core :: engine :: {kind}")), "{name}: {made}");
        }
        assert!(!made.contains("DICE"));
    }
}
