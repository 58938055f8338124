use proptest::prelude::*;

use super::*;
use crate::engine::{Column, Level};
use crate::games::REGISTRY;

const QUIZ: ContentKind = ContentKind {
    id: "quiz",
    languages: &Language::ALL,
    columns: &[
        Column { headings: &["question"], max_chars: 80, required: true },
        Column { headings: &["answer"], max_chars: 30, required: true },
        Column { headings: &["wrong"], max_chars: 30, required: true },
    ],
    has_levels: true,
    is_word: false,
    needed: |_| 1,
    check: |_| Ok(()),
};
const PROMPTS: ContentKind = ContentKind { columns: QUIZ.columns.split_at(1).0, ..QUIZ };

fn words() -> &'static ContentKind {
    REGISTRY.kind("words").unwrap()
}

fn answered(kind: &ContentKind, bytes: impl AsRef<[u8]>, answers: &[(&str, &str)]) -> Preview {
    let answers = answers.iter().fold(Settings::default(), |all, (key, value)| all.with(key, value));
    read(kind, bytes.as_ref(), &answers).unwrap()
}

fn texts(preview: &Preview) -> Vec<&str> {
    preview.entries.iter().map(|entry| entry.text.as_str()).collect()
}

#[test]
fn every_way_of_saving_a_list_gives_the_same_words() {
    let utf16 = |unit: fn(u16) -> [u8; 2], text: &str| text.encode_utf16().flat_map(unit).collect::<Vec<u8>>();
    let as_text = [
        "apple\ncafé\nice cream",
        "\u{feff}APPLE\r\n\r\n  Café\u{a0}\r\nIce  Cream\r\n",
        "apple\rcafe\u{301}\rice cream\r",
        "apple, café, ice cream",
        "apple;café;ice cream;",
        "apple\tcafé\tice cream",
        "apple, café;\nice cream",
        "\"apple\", \"café\", \"ice cream\"",
        "“apple”\n'café'\n«ice cream»",
        "- apple\n* café\n• ice cream",
        "1. apple\n2) café\n(3) \"ice cream\"",
        "1\tapple\n2\tcafé\n3\tice cream",
        "Party words:\napple\ncafé\nice cream",
        "Our party\n\napple\ncafé\nice cream",
        "Snacks\n- apple\n- café\n- ice cream",
        "# Snacks\napple\ncafé\nice cream",
        "Word\napple\ncafé\nice cream",
        "My list\n\nWords\napple\ncafé\nice cream",
        "sep=;\nMy list;;\n;;\nid;Word;notes\n1;apple;\"red; or\ngreen\"\n2;café;\n3;ice cream;cold, sweet",
        "apple,food\ncafé,food\nice cream,food",
        "apple,\ncafé,\nice cream,",
        "\"apple\ncafé\nice cream",
        r#"["apple", "café", "Ice cream"]"#,
        r#"{"name": "Snacks", "tags": ["x"], "words": ["apple", "café", "ice cream"]}"#,
        r#"{"a": ["apple"], "b": ["café", "ice cream"]}"#,
        r#"[{"id": 1, "word": "apple"}, {"word": "café"}, {"word": "ice cream"}]"#,
        "{\"text\": \"apple\"}\n{\"text\": \"café\"}\n{\"text\": \"ice cream\"}",
    ];
    let as_bytes = [
        b"apple\ncaf\xe9\nice cream".to_vec(),
        utf16(u16::to_le_bytes, "\u{feff}apple\r\ncafé\r\nice cream"),
        utf16(u16::to_be_bytes, "\u{feff}apple\ncafé\nice cream"),
        utf16(u16::to_le_bytes, "apple\ncafé\nice cream"),
    ];
    for bytes in as_text.iter().map(|text| text.as_bytes().to_vec()).chain(as_bytes) {
        let preview = answered(words(), &bytes, &[]);
        assert_eq!(texts(&preview), ["apple", "café", "ice cream"], "{}", String::from_utf8_lossy(&bytes));
    }
}

#[test]
fn each_skipped_line_has_its_reason() {
    let preview = answered(words(), format!("word\napple\n???\n\nAPPLE\n{}\n", "x".repeat(99)), &[]);
    let reasons: Vec<_> =
        preview.skipped.iter().map(|skip| (skip.line, &*skip.reason.key, skip.reason.args.join(""))).collect();
    let expected = [(1, "title", ""), (3, "no-letters", ""), (5, "duplicate", "2"), (6, "too-long", "20")];
    assert_eq!(reasons.len(), expected.len());
    for ((line, key, args), (wanted_line, reason, wanted_args)) in reasons.iter().zip(expected) {
        assert_eq!((*line, *key, args.as_str()), (wanted_line, &*format!("packs.skip.{reason}"), wanted_args));
    }
}

#[test]
fn an_ambiguous_file_is_asked_about_and_the_answer_holds() {
    type Texts = &'static [&'static str];
    let cases: [(_, &[u8], _, _, Texts, Texts); 5] = [
        (words(), b"I\xdeIK\nda\xf0", "encoding", "1252", &["ışık", "dağ"], &["iþik", "dað"]),
        (words(), b"cat,kedi\ndog,it", "layout", "1", &["cat", "kedi", "dog", "it"], &["kedi", "it"]),
        (words(), b"name\nrank", "header", "no", &["rank"], &["name", "rank"]),
        (words(), b"ice cream\napple\npear", "title", "yes", &["ice cream", "apple", "pear"], &["apple", "pear"]),
        (&PROMPTS, b"Red, or blue\nFruit", "layout", "cells", &["Red, or blue", "Fruit"], &["Red", "or blue", "Fruit"]),
    ];
    for (kind, bytes, key, answer, guessed, corrected) in cases {
        let preview = answered(kind, bytes, &[]);
        assert_eq!((preview.doubts[0].key, texts(&preview)), (key, guessed.to_vec()));
        assert_eq!(texts(&answered(kind, bytes, &[(key, answer)])), corrected);
    }
    assert_eq!(answered(words(), "apple\npear", &[]).doubts, []);
}

#[test]
fn columns_are_found_by_name_or_by_order() {
    let expected =
        Entry { fields: vec!["-1".into(), "2, or 3".into()], level: Some(Level::Hard), ..Entry::new(0, "0 less 1?") };
    for text in [
        "Wrong 1,Difficulty,Question,Answer\n\"2, or 3\",HARD,0 less 1?,-1\nb,easy,Why?,a",
        "Question;Good;Bad;Level\n0 less 1?;-1;2, or 3;zor\nWhy?;a;b;",
        "1\t0 less 1?\t-1\t2, or 3\thard\n2\tWhy?\ta\tb\teasy",
        r#"[{"question": "0 less 1?", "answer": -1, "wrong": ["2, or 3"], "level": "hard"}]"#,
    ] {
        assert_eq!(answered(&QUIZ, text, &[]).entries[0], expected, "{text}");
    }
    assert_eq!(answered(&QUIZ, "Why?;a;b\nHow?;a", &[]).skipped[0].reason, "packs.skip.incomplete".into());
}

#[test]
fn what_cannot_be_a_list_is_refused_with_its_reason() {
    let numbered =
        |count: usize, separator: &str| (0..count).map(|n| format!("w{n}{separator}")).collect::<String>().into_bytes();
    let cases = [
        (vec![b'a'; MAX_FILE_BYTES + 1], "packs.too-large"),
        (numbered(MAX_ENTRIES + 1, "\n"), "packs.too-many"),
        (numbered(MAX_ENTRIES + 1, ","), "packs.too-many"),
        (b"PK\x03\x04sheet".to_vec(), "packs.not-text"),
        (b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR and so on".to_vec(), "packs.not-text"),
        (br#"["apple", "pe"#.to_vec(), "packs.bad-json"),
        (br#"{"parlour_pack": 2, "pack": {}}"#.to_vec(), "packs.newer"),
    ];
    for (bytes, key) in cases {
        assert_eq!(read(words(), &bytes, &Settings::default()), Err(key.into()));
    }
    assert_eq!(answered(words(), numbered(MAX_ENTRIES, "\n"), &[]).entries.len(), MAX_ENTRIES);
}

#[test]
fn exports_cannot_run_as_formulas_and_read_back_whole() {
    let awkward =
        ["=SUM(A1)", "+1 for that", "- a dash", "@home", "1. FC", "\"Quoted\"", "a;=b, c", "# one", "'Tis", "question"];
    let pack = Pack::new(&PROMPTS, Language::English, "Odd", awkward.map(|text| Entry::new(0, text)).into()).unwrap();
    let csv = pack.to_csv(&PROMPTS);
    assert!(csv.lines().all(|line| !line.trim_start_matches('"').starts_with(['=', '+', '-', '@'])), "{csv}");
    assert_eq!(answered(&PROMPTS, &csv, &[]).entries, pack.entries);
    assert_eq!(answered(&PROMPTS, pack.to_file(), &[]).entries, pack.entries);
}

proptest! {
    #![proptest_config(crate::seeded_cases())]

    #[test]
    fn whatever_is_read_makes_a_valid_pack(text in "([a-cİ1 ,;\t\n\"'.#\\[\\]{}-]|word|question){0,40}") {
        for kind in [words(), &QUIZ, &PROMPTS] {
            let entries = read(kind, text.as_bytes(), &Settings::default()).unwrap_or_default().entries;
            prop_assert!(entries.is_empty() || Pack::new(kind, Language::English, "Any", entries).is_ok());
        }
    }
}

#[test]
fn a_quiz_that_lists_its_options_and_then_a_key_gets_the_right_answer() {
    let files = [
        "Question,A,B,C,D,Answer\nBiggest?,Ant,Whale,Cat,Dog,B\nSmallest?,Cat,Dog,Ant,Whale,c",
        "Question;Correct;Option 1;Option 2;Option 3;Option 4\nBiggest?;whale;Ant;Whale;Cat;Dog\nSmallest?;Ant;Cat;Dog;Ant;Whale",
        "Biggest?\tAnt\tWhale\tCat\tDog\t2\nSmallest?\tCat\tDog\tAnt\tWhale\t3",
        r#"[{"id":"q1","question":"Biggest?","options":["Ant","Whale","Cat","Dog"],"correctIndex":1},
    {"id":"q2","question":"Smallest?","options":["Cat","Dog","Ant","Whale"],"correctIndex":2}]"#,
        "Biggest?,Whale,Ant,Cat,Dog\nSmallest?,Ant,Cat,Dog,Whale",
    ];
    for file in files {
        let preview =
            read(crate::games::REGISTRY.kind("questions").unwrap(), file.as_bytes(), &Settings::default()).unwrap();
        let read: Vec<String> = preview.entries.iter().map(|entry| entry.cells().join(" ")).collect();
        assert_eq!(read, ["Biggest? Whale Ant Cat Dog", "Smallest? Ant Cat Dog Whale"], "{file}");
    }
}
