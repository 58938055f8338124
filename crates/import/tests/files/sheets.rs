use std::io::{Cursor, Write};

use parlour_import::text;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;

#[cfg(test)]
fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, content) in parts {
        archive.start_file(*name, SimpleFileOptions::default()).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Two sheets: notes, and then these rows from the third on, with commas between their cells.
fn xlsx(rows: &[&str]) -> Vec<u8> {
    let sheet = |rows: &[&str]| {
        let row = |(number, cells): (usize, &&str)| {
            let cell = |(column, text): (char, &str)| match text.parse::<f64>() {
                Ok(_) => format!(r#"<c r="{column}{number}"><v>{text}</v></c>"#),
                Err(_) => format!(r#"<c r="{column}{number}" t="inlineStr"><is><t>{text}</t></is></c>"#),
            };
            format!(r#"<row r="{number}">{}</row>"#, ('B'..).zip(cells.split(',')).map(cell).collect::<String>())
        };
        format!("<worksheet><sheetData>{}</sheetData></worksheet>", (3..).zip(rows).map(row).collect::<String>())
    };
    let kinds = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let link = |id, kind, target| format!(r#"<Relationship Id="{id}" Type="{kinds}/{kind}" Target="{target}"/>"#);
    let sheets = [link("a", "worksheet", "worksheets/a.xml"), link("b", "worksheet", "worksheets/b.xml")].concat();
    let names = r#"<sheet name="Notes" sheetId="1" r:id="a"/><sheet name="Ours" sheetId="2" r:id="b"/>"#;
    zipped(&[
        ("_rels/.rels", &format!("<Relationships>{}</Relationships>", link("w", "officeDocument", "xl/workbook.xml"))),
        ("xl/workbook.xml", &format!(r#"<workbook xmlns:r="{kinds}"><sheets>{names}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels", &format!("<Relationships>{sheets}</Relationships>")),
        ("xl/worksheets/a.xml", &sheet(&["readme"])),
        ("xl/worksheets/b.xml", &sheet(rows)),
    ])
}

fn ods(repeats: usize) -> Vec<u8> {
    let row = |text: &str| {
        let cell =
            format!(r#"<table:table-cell office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#);
        format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{cell}</table:table-row>"#)
    };
    let padding = r#"<table:table-row table:number-rows-repeated="1048000"><table:table-cell/></table:table-row>"#;
    let table = format!(r#"<table:table table:name="Ours">{}{}{padding}</table:table>"#, row("apple"), row("café"));
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<office:document-content>{table}</office:document-content>")),
    ])
}

#[test]
fn a_workbook_is_read_from_its_likeliest_sheet() {
    let file =
        xlsx(&["Quiz template", "Question,Answer 1,Answer 2,Correct answer(s)", "1 + 0.5?,2,1.5,2", "Why?,aa,bb,7"]);
    let preview = read("questions", &file);
    assert_eq!(cells(&preview), ["1 + 0.5?|1.5|2"]);
    assert_eq!(left_out(&preview).last(), Some(&(6, "bad-key", "Why?")));
    assert_eq!(cells(&answered("words", &file, &[("sheet", "Notes")])), ["readme"]);
    assert_reads("words", ods(1), &["apple", "café"]);
}

#[test]
fn the_limit_holds_for_what_a_sheet_unpacks_to() {
    assert_eq!(problem("words", xlsx(&[&"a".repeat(5_000_000)])), text::PACKS_SHEET_TOO_LARGE.key());
    assert_eq!(problem("words", ods(500_000)), text::PACKS_SHEET_TOO_LARGE.key());
}
