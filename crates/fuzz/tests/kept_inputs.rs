//! The fuzzer starts from these files, and adds to them any input that makes a parser panic.
#![allow(clippy::unwrap_used)]

use std::fs;
use std::path::Path;

use parlour_fuzz::PARSERS;

#[test]
fn no_kept_input_makes_a_parser_panic() {
    for (name, parse) in PARSERS {
        let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/fuzz").join(name);
        let inputs: Vec<_> =
            fs::read_dir(folder).unwrap().map(|file| fs::read(file.unwrap().path()).unwrap()).collect();
        assert!(!inputs.is_empty(), "{name} has no inputs");
        inputs.iter().for_each(|input| parse(input));
    }
}
