use parlour_cards::REGISTRY;
use parlour_core::engine::text::lower;
use parlour_core::engine::{Entry, Language, Level};
use parlour_core::packs::{Pack, check_entry, tidy_entry};
use proptest::collection::vec;
use proptest::prelude::*;
use proptest::test_runner::{Config, RngSeed};

use super::*;

const AWKWARD: &str = concat!(
    r#"([a-cİıé1 ,;|，、"'“”.#=+@:?{}~\[\]()/\\<>*-]"#,
    r"|&amp;|word|title|1\. |\(1975\)|, 2001|10:31|true|// |ANSWER: A){1,6}"
);
const FRAGMENTS: &str =
    r##"([a-cé12 ,;\t\n"'.#\[\]{}=~:?\\-]|word|question|answer|A\. |B\. |ANSWER: |10:31|#Q |\^ ){0,60}"##;

proptest! {
    #![proptest_config(Config { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Config::default() })]

    #[test]
    fn every_export_imports_back_and_runs_no_formula(rows in vec((vec(AWKWARD, 8), 1..8usize, 0..6usize), 1..6)) {
        for kind in REGISTRY.kinds() {
            let entry = |(cells, width, level): &(Vec<String>, usize, usize)| {
                let text = if kind.is_word { lower(&cells[0], Language::English) } else { cells[0].clone() };
                let mut entry = tidy_entry(kind, &Entry {
                    fields: cells[1..kind.columns.len().min(*width)].to_vec(),
                    level: Level::ALL.get(*level).copied(),
                    group: if *level == 1 { cells[7].clone() } else { String::new() },
                    ..Entry::new(0, &text)
                });
                entry.fields.truncate(entry.fields.iter().position(String::is_empty).unwrap_or(usize::MAX));
                check_entry(kind, &entry).map(|()| entry).ok()
            };
            let Ok(pack) = Pack::new(kind, Language::English, "Odd", rows.iter().filter_map(entry).collect()) else {
                continue;
            };
            let csv = parlour_import::to_csv(kind, &pack.entries);
            let mut records = csv::Reader::from_reader(csv.as_bytes());
            let is_inert = |row: csv::StringRecord| row.iter().all(|cell| !cell.starts_with(['=', '+', '-', '@']));
            prop_assert!(records.records().flatten().all(is_inert));
            for file in [csv.clone(), pack.to_file()] {
                prop_assert_eq!(&answered(kind.id, &file, &[("language", "en")]).entries, &pack.entries, "{}", file);
            }
        }
    }

    #[test]
    fn whatever_is_read_makes_a_pack(text in FRAGMENTS) {
        for pick in 0..=REGISTRY.kinds().count() as u8 {
            parlour_import::exercise(&[text.as_bytes(), &[pick]].concat());
        }
    }
}

#[test]
fn files_of_the_first_release_still_open() {
    let file =
        r#"{"parlour_pack":1,"pack":{"kind":"words","language":"tr","name":"Tatil","entries":[{"text":"ışık"}]}}"#;
    let preview = read("", file);
    assert_eq!((&*preview.kind, &*preview.name, preview.language), ("words", "Tatil", Language::Turkish));
    assert_eq!(cells(&preview), ["ışık"]);
    let csv = "\u{feff}question,answer,wrong,wrong,wrong,source,level\r\n0 less 1?,'-1,2,3,4,Sums,hard\r\n";
    assert_reads("questions", csv, &["0 less 1?|-1|2|3|4|Sums"]);
}
