//! From text to rows of cells.

use csv_core::{ReadFieldResult, ReaderBuilder};

use super::cell::without_marker;

/// A quotation mark that is not closed within this many lines was a slip, and no start of a long cell.
const MAX_CELL_LINES: usize = 12;
const SEPARATORS: [char; 4] = ['\t', ';', ',', '|'];

#[derive(Clone, Debug)]
pub struct Row {
    pub line: usize,
    pub text: String,
    pub cells: Vec<String>,
    /// It began with a bullet or a number.
    pub is_marked: bool,
}

impl Row {
    pub fn new(line: usize, cells: Vec<String>) -> Self {
        Self { line, text: cells.join(", "), cells, is_marked: false }
    }

    pub fn filled(&self) -> impl Iterator<Item = &String> {
        self.cells.iter().filter(|cell| !cell.is_empty())
    }
}

/// The lines that hold anything, with a quoted cell's lines joined.
pub fn records(text: &str) -> Vec<(usize, String)> {
    let lines: Vec<&str> = text.split('\n').collect();
    let (mut records, mut at) = (Vec::new(), 0);
    while at < lines.len() {
        let is_odd = |line: &&str| line.matches('"').count() % 2 == 1;
        let opens_cell =
            |line: &str| line.starts_with('"') || SEPARATORS.iter().any(|mark| line.contains(&format!("{mark}\"")));
        let closing = (is_odd(&lines[at]) && opens_cell(lines[at]))
            .then(|| lines[at + 1..].iter().take(MAX_CELL_LINES).position(is_odd))
            .flatten()
            .filter(|ahead| {
                !lines[at + 1 + ahead].starts_with('"') || lines[at + 1 + ahead][1..].starts_with(SEPARATORS)
            });
        let count = closing.map_or(1, |ahead| ahead + 2);
        let record = lines[at..at + count].join(" ");
        if record.contains(|c: char| !c.is_whitespace() && c != '"' && !SEPARATORS.contains(&c)) {
            records.push((at + 1, record));
        }
        at += count;
    }
    records
}

/// Those that occur outside quotation marks, first the one that most lines hold.
pub fn separators(records: &[(usize, String)]) -> Vec<char> {
    let lines_with = |mark: char| {
        records.iter().filter(|(_, record)| record.split('"').step_by(2).any(|outside| outside.contains(mark))).count()
    };
    let mut found: Vec<(usize, char)> = Vec::new();
    for (count, mark) in SEPARATORS.map(|mark| (lines_with(mark), mark)).into_iter().filter(|(count, _)| *count > 0) {
        found.insert(found.partition_point(|(more, _)| *more >= count), (count, mark));
    }
    found.into_iter().map(|(_, mark)| mark).collect()
}

/// Splits each record at every one of `separators`.
pub fn split(records: &[(usize, String)], separators: &[char]) -> Vec<Row> {
    let main = separators.first().copied().unwrap_or('\u{1f}');
    let mut parser = ReaderBuilder::new().delimiter(main as u8).build();
    let row = |(line, text): &(usize, String)| {
        let first_cell = text.split(main).next().unwrap_or_default();
        let unmarked = without_marker(first_cell);
        let is_marked = unmarked.len() < first_cell.trim().len();
        // The parser knows a quoted cell only by its very first character.
        let body = if is_marked && unmarked.starts_with('"') { without_marker(text) } else { text };
        let mut prepared = String::new();
        for (place, part) in body.split('"').enumerate() {
            prepared.extend((place > 0).then_some('"'));
            let part =
                if place % 2 == 0 { part.replace(separators, main.encode_utf8(&mut [0; 4])) } else { part.to_owned() };
            let trimmed = part.trim_end_matches(' ');
            let before_cell = place % 2 == 0 && (trimmed.ends_with(main) || (place == 0 && trimmed.is_empty()));
            prepared += if before_cell { trimmed } else { &part };
        }
        Row { line: *line, text: text.trim().to_owned(), cells: cells(&mut parser, &prepared), is_marked }
    };
    records.iter().map(row).collect()
}

fn cells(parser: &mut csv_core::Reader, record: &str) -> Vec<String> {
    parser.reset();
    let (mut input, mut buffer, mut length) = (record.as_bytes(), vec![0; record.len() + 1], 0);
    let mut cells = Vec::new();
    loop {
        let (result, read, written) = parser.read_field(input, &mut buffer[length..]);
        (input, length) = (&input[read..], length + written);
        match result {
            ReadFieldResult::InputEmpty => {}
            ReadFieldResult::Field { .. } => {
                cells.push(String::from_utf8_lossy(&buffer[..std::mem::take(&mut length)]).trim().to_owned());
            }
            ReadFieldResult::OutputFull | ReadFieldResult::End => return cells,
        }
    }
}
