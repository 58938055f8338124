use std::fs;
use std::path::Path;

use parlour_core::packs::{MAX_ENTRIES, MAX_FILE_BYTES};
use parlour_import::text;

use super::*;

fn numbered(count: usize, separator: &str) -> Vec<u8> {
    (0..count).map(|number| format!("w{number}{separator}")).collect::<String>().into_bytes()
}

#[test]
fn what_cannot_be_a_list_is_refused_with_its_reason() {
    let prose =
        "It was late, and the rain had not stopped.\nNobody in the house could sleep.\nThe dog went to the door."
            .to_owned();
    for (file, key) in [
        (vec![b'a'; MAX_FILE_BYTES + 1], text::PACKS_TOO_LARGE),
        (numbered(MAX_ENTRIES + 1, ","), text::PACKS_TOO_MANY),
        (b"PK\x03\x04sheet".to_vec(), text::PACKS_BAD_SHEET),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on".to_vec(), text::PACKS_NOT_TEXT),
        (b"<!DOCTYPE html>\n<p>apple</p>".to_vec(), text::PACKS_NOT_TEXT),
        (br#"["apple", "pe"#.to_vec(), text::PACKS_BAD_JSON_AT),
        (br#"{"parlour_pack": 2, "pack": {}}"#.to_vec(), text::PACKS_NEWER),
        ("a\",\"b\n".repeat(500).into_bytes(), text::PACKS_UNCLOSED_QUOTE),
        (prose.into_bytes(), text::PACKS_UNKNOWN_LAYOUT),
    ] {
        assert_eq!(problem("words", file), key.key());
    }
    assert_eq!(read("words", numbered(MAX_ENTRIES, "\n")).entries.len(), MAX_ENTRIES);
}

#[test]
fn no_input_that_the_fuzzer_kept_makes_a_reader_panic() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../tests/fixtures/fuzz/packs");
    for file in fs::read_dir(folder).unwrap() {
        parlour_import::exercise(&fs::read(file.unwrap().path()).unwrap());
    }
}
