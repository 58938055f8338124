//! The macros that the other crates share.

mod games;
mod languages;
mod markup;
mod texts;

use std::fs;
use std::path::{Path, PathBuf};

use proc_macro::TokenStream;
use quote::quote;

/// Yew's `html!`, with every `{ child }` made exactly one node.
#[proc_macro]
pub fn html(input: TokenStream) -> TokenStream {
    markup::html(input.into()).into()
}

/// `each_game!(NAME)` calls the macro `NAME` with `crate "id" "path of its card",` for each game in the list.
#[proc_macro]
pub fn each_game(input: TokenStream) -> TokenStream {
    from_file(&project_root().join("games/Cargo.toml"), |list| games::call(input.into(), list))
}

/// `texts!("FOLDER/FILE")` makes a constant for each key in `words/FOLDER/FILE/en.txt`, and for each start of one.
///
/// A key that starts with the folder's name is named without it.
#[proc_macro]
pub fn texts(input: TokenStream) -> TokenStream {
    let name = input.to_string().replace('"', "");
    let folder = name.split('/').next().filter(|folder| *folder != "app");
    from_file(&project_root().join(format!("words/{name}/en.txt")), |lines| texts::constants(lines, folder))
}

/// The enum `Language`, and each one's `Grammar`, from `words/languages.txt`.
#[proc_macro]
pub fn languages(_: TokenStream) -> TokenStream {
    from_file(&project_root().join("words/languages.txt"), languages::languages)
}

/// The enum `Locale`, from `words/locales.txt`.
#[proc_macro]
pub fn locales(_: TokenStream) -> TokenStream {
    from_file(&project_root().join("words/locales.txt"), languages::locales)
}

fn project_root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn from_file(file: &Path, expand: impl FnOnce(&str) -> proc_macro2::TokenStream) -> TokenStream {
    let path = file.to_string_lossy();
    match fs::read_to_string(file) {
        Ok(text) => {
            let items = expand(&text);
            // Including the file tells cargo to watch it.
            quote!(const _: &str = include_str!(#path); #items).into()
        }
        Err(error) => {
            let message = format!("cannot read {path}: {error}");
            quote!(compile_error!(#message);).into()
        }
    }
}
