//! `cargo xtask fuzz` runs this with the name of a parser in `PARSER`.

#![cfg_attr(feature = "link", no_main)]

#[cfg(feature = "link")]
libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let name = std::env::var("PARSER").unwrap_or_default();
    let (_, parse) = parlour_fuzz::PARSERS.iter().find(|(known, _)| *known == name).expect("no such parser");
    parse(bytes);
    if name == "packs" {
        parlour_import::exercise(bytes);
    }
});

#[cfg(not(feature = "link"))]
fn main() {
    eprintln!("run this through `cargo xtask fuzz`");
}
