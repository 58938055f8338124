use parlour_import::text;

use super::*;

#[test]
fn every_way_of_saving_a_list_gives_the_same_words() {
    for file in [
        "apple\ncafé\nice cream",
        "\u{feff}APPLE\r\n\r\n  Café\u{a0}\r\nIce  Cream\r\n",
        "apple\rcafe\u{301}\rice cream\r",
        "apple, café, ice cream",
        "apple;café;ice cream;",
        "apple\tcafé\tice cream",
        "apple, café;\nice cream",
        "apple，café、ice cream。",
        "\"apple\", \"café\", \"ice cream\"",
        "“apple”\n'café'\n«ice cream»",
        "- apple\n* caf&eacute;\n• ice cream",
        "1. apple\n2) café\n(3) \"ice cream\"",
        "1\tapple\n2\tcafé\n3\tice cream",
        "Party words:\napple\ncafé\nice cream",
        "Our party\n\napple\ncafé\nice cream",
        "Snacks\n- apple\n- café\n- ice cream",
        "# Snacks\napple\ncafé\nice cream",
        "Word\napple\ncafé\nice cream",
        "word\napple, café\nice cream",
        "My list\n\nWords\napple\ncafé\nice cream",
        "sep=;\nMy list;;\n;;\nid;Word;notes\n1;apple;\"red; or\ngreen\"\n2;café;\n3;ice cream;cold, sweet",
        "Sana,Määrä\napple,5\ncafé,7\nice cream,9",
        "apple,food\ncafé,food\nice cream,food",
        "apple,\ncafé,\nice cream,",
        "\"apple\ncafé\nice cream",
        "\u{1b}[1;32mapple\u{1b}[0m\n\u{1b}[31mcafé\u{1b}[m\nice cream\u{1b}[K",
        "[03/01/2026, 10:31] Guest One: apple\n[03/01/2026, 10:31:07] Guest Number Two: café, ice cream",
        "3/1/26, 9:30 PM - Ada joined\n3/1/26, 9:31 PM - Ada: apple\ncafé\n3/1/26, 9:32 PM - Bo: <Media omitted>\n\
         3/1/26, 9:33 PM - Bo: ice cream",
        "10:31:05 From Ada to Everyone:\n\tapple\n10:31:09 From Bo to Everyone:\n\tcafé, ice cream",
        "Ada — Today at 10:31\napple\ncafé\nBo — Today at 10:32\nice cream",
        "[10:31] <ada> apple\n[10:32] <bo> café, ice cream",
        "```text\napple\ncafé\nice cream\n```\n",
        r#"["\u001b[32mapple\u001b[0m", "café", "ice cream"]"#,
        "Ada: apple\nBo: café, ice cream",
        r#"["apple", "café", "Ice cream"]"#,
        r#"{"name": "Snacks", "tags": ["x"], "words": ["apple", "café", "ice cream"]}"#,
        r#"{"a": ["apple"], "b": ["café", "ice cream"]}"#,
        r#"[{"id": 1, "word": "apple"}, {"word": "café"}, {"word": "ice cream"}]"#,
        "{\"text\": \"apple\"}\n{\"text\": \"café\"}\n{\"text\": \"ice cream\"}",
        r#"{"apple": {"count": 5}, "café": {"count": 7}, "ice cream": {"count": 9}}"#,
        r#"{"apple": 5, "café": 7, "ice cream": 9}"#,
        r#"{"1": "apple", "2": "café", "3": "ice cream"}"#,
    ] {
        assert_reads("words", file, &["apple", "café", "ice cream"]);
    }
}

#[test]
fn any_common_code_page_is_read_and_can_be_overridden() {
    for (encoding, words) in [
        (encoding_rs::WINDOWS_1251, ["якорь", "берег", "ракета", "облако"]),
        (encoding_rs::WINDOWS_1254, ["ışık", "dağ", "çiçek", "güneş"]),
        (encoding_rs::WINDOWS_1252, ["café", "crème", "château", "forêt"]),
        (encoding_rs::SHIFT_JIS, ["さくら", "チョコレート", "でんしゃ", "学校"]),
        (encoding_rs::GBK, ["苹果", "电脑", "学校", "朋友"]),
    ] {
        assert_reads("words", encoding.encode(&words.join("\r\n")).0, &words);
    }
    let wide: Vec<u8> = "\u{feff}apple\r\ncafé".encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_reads("words", wide, &["apple", "café"]);
    assert_eq!(cells(&answered("words", b"da\xf0", &[("encoding", "1254")])), ["dağ"]);
    assert_eq!(cells(&answered("words", b"da\xf0", &[("encoding", "windows-1252")])), ["dað"]);
}

#[test]
fn words_that_could_be_headings_are_words_among_words() {
    assert_eq!(
        read("words", "plum, card, level, moon\nfig, tiger, sun, rain\nsea, stone, cloud, ice").entries.len(),
        12
    );
    assert_reads("words", "card\nlevel\nword", &["card", "level", "word"]);
    assert_reads("words", "apple pear plum tiger moon", &["apple", "pear", "plum", "tiger", "moon"]);
}

#[test]
fn only_a_true_repeat_is_dropped() {
    let preview = read("words", "Bar\nBär\nmoño\nmono\nмой\nмои\n\nBAR\n???");
    assert_eq!(cells(&preview), ["bar", "bär", "moño", "mono", "мой", "мои"]);
    assert_eq!(left_out(&preview), [(8, "duplicate", "bar"), (9, "no-letters", "???")]);
}

#[test]
fn a_header_alone_is_no_entry() {
    for (kind, file) in [("words", "Word\n"), ("films", "title,year\n"), ("questions", "Question,A,B,C,D,Answer")] {
        assert_eq!(problem(kind, file), text::PACKS_EMPTY.key(), "{file}");
    }
}

#[test]
fn phrases_are_parted_only_where_they_stand_in_lists() {
    assert_reads("subjects", "A cat, a tall tree\nA boat, the moon", &["A cat", "a tall tree", "A boat", "the moon"]);
    assert_reads("categories", "动物、水果，城市", &["动物", "水果", "城市"]);
    assert_reads("categories", "Red, or blue\nFruit", &["Red, or blue", "Fruit"]);
    assert_reads("openers", "\"Run,\" she said.\nAt last, it rained.", &["\"Run,\" she said.", "At last, it rained."]);
    assert_reads("races", "Cat;Moon\nCat;Rome", &["Cat|Moon", "Cat|Rome"]);
}

#[test]
fn an_answer_changes_the_reading() {
    let cases: [(_, _, _, &[&str], &[&str]); 5] = [
        ("words", "cat,kedi\ndog,it", ("layout", "1"), &["cat", "kedi", "dog", "it"], &["kedi", "it"]),
        ("words", "name\nrank", ("header", "no"), &["rank"], &["name", "rank"]),
        ("words", "ice cream\nfig\npear", ("title", "yes"), &["ice cream", "fig", "pear"], &["fig", "pear"]),
        ("words", r#"{"sun":["hot"],"sea":["wet"]}"#, ("layout", "keys"), &["hot", "wet"], &["sun", "sea"]),
        (
            "subjects",
            "Red, or blue\nFruit",
            ("layout", "cells"),
            &["Red, or blue", "Fruit"],
            &["Red", "or blue", "Fruit"],
        ),
    ];
    for (kind, file, answer, guessed, corrected) in cases {
        assert_reads(kind, file, guessed);
        assert_eq!(read(kind, file).doubts[0].key, answer.0);
        assert_eq!(cells(&answered(kind, file, &[answer])), corrected);
    }
    assert_eq!(read("words", "apple\npear").doubts, []);
}
