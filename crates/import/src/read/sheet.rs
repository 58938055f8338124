//! Workbooks: `.xlsx` and `.ods`.

use std::io::{Cursor, Read, copy, sink};

use calamine::{Data, Ods, Reader, Xlsx};
use parlour_core::engine::{Refusal, Text, require};
use parlour_core::packs::MAX_FILE_BYTES;
use zip::ZipArchive;

use crate::table::{MAX_COLUMNS, MAX_ROWS, Row, Table};
use crate::text;

const DAMAGED: Text = text::PACKS_BAD_SHEET;
const TOO_LARGE: Text = text::PACKS_SHEET_TOO_LARGE;
const ODS_CONTENT: &str = "content.xml";

type Sheets = Vec<(String, Table)>;

/// Those that hold anything, with their names.
pub fn read(bytes: &[u8]) -> Result<Sheets, Refusal> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    check_unpacked_size(&mut archive)?;
    let mut content = String::new();
    let is_ods = archive.by_name(ODS_CONTENT).is_ok_and(|mut part| part.read_to_string(&mut content).is_ok());
    let mut sheets = if is_ods { check_repeats(&content).and_then(|()| read_ods(bytes)) } else { read_xlsx(bytes) }?;
    sheets.retain(|(_, table)| !table.rows.is_empty());
    Ok(sheets)
}

/// By unpacking, because the sizes that an archive states may be false.
fn check_unpacked_size(archive: &mut ZipArchive<Cursor<&[u8]>>) -> Result<(), Refusal> {
    let mut room = MAX_FILE_BYTES as u64;
    for index in 0..archive.len() {
        let part = archive.by_index(index).map_err(|_| DAMAGED)?;
        let size = copy(&mut part.take(room + 1), &mut sink()).map_err(|_| DAMAGED)?;
        room = room.checked_sub(size).ok_or(TOO_LARGE)?;
    }
    Ok(())
}

/// An `.ods` writes a run of equal rows or cells once, and its reader spells every one out.
fn check_repeats(content: &str) -> Result<(), Refusal> {
    let repeats = |xml: &str, attribute: &str| -> u64 {
        let tag = xml.split('>').next().unwrap_or_default();
        let digits = tag.split_once(attribute).and_then(|(_, rest)| rest.split(['"', '\'']).nth(1));
        digits.and_then(|digits| digits.parse::<u32>().ok()).unwrap_or(1).into()
    };
    let mut text_bytes = 0u64;
    let mut area = 0u64;
    for sheet in content.split("<table:table ") {
        let mut rows = 0u64;
        let mut height = 0;
        let mut width = 0;
        for row in sheet.split("<table:table-row").skip(1) {
            let row_repeats = repeats(row, "number-rows-repeated");
            let mut columns = 0u64;
            rows += row_repeats;
            for cell in row.split("<table:table-cell").skip(1) {
                let cell_repeats = repeats(cell, "number-columns-repeated");
                columns += cell_repeats;
                if cell.contains("value-type") || cell.contains("formula") {
                    height = rows;
                    width = width.max(columns);
                    text_bytes =
                        text_bytes.saturating_add((row_repeats * cell_repeats).saturating_mul(cell.len() as u64));
                }
            }
        }
        area = area.saturating_add(height.saturating_mul(width));
    }
    require(text_bytes.max(area) <= MAX_FILE_BYTES as u64, TOO_LARGE)
}

fn read_ods(bytes: &[u8]) -> Result<Sheets, Refusal> {
    let mut book = Ods::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let mut grid = Grid::default();
    let mut sheets = Sheets::new();
    for (name, range) in book.worksheets() {
        let (top, left) = range.start().unwrap_or_default();
        for (row, column, value) in range.used_cells() {
            grid.put(top as usize + row, left as usize + column, value)?;
        }
        sheets.push((name, grid.take_table()?));
    }
    Ok(sheets)
}

/// Cell by cell, so that a lone cell far away costs nothing.
fn read_xlsx(bytes: &[u8]) -> Result<Sheets, Refusal> {
    let mut book = Xlsx::new(Cursor::new(bytes)).map_err(|_| DAMAGED)?;
    let mut grid = Grid::default();
    let mut sheets = Sheets::new();
    for name in book.sheet_names() {
        // A chart has a sheet of its own, with no cells.
        let Ok(mut cells) = book.worksheet_cells_reader(&name) else { continue };
        while let Some(cell) = cells.next_cell().map_err(|_| DAMAGED)? {
            let (row, column) = cell.get_position();
            grid.put(row as usize, column as usize, &cell.get_value().clone().into())?;
        }
        sheets.push((name, grid.take_table()?));
    }
    Ok(sheets)
}

#[derive(Default)]
struct Grid {
    rows: Vec<(usize, Vec<String>)>,
    /// Of the whole workbook. One stored text may fill many cells.
    text_bytes: usize,
}

impl Grid {
    fn put(&mut self, row: usize, column: usize, value: &Data) -> Result<(), Refusal> {
        let text = match value {
            Data::Empty => return Ok(()),
            Data::Bool(truth) => if *truth { "True" } else { "False" }.to_owned(),
            Data::DateTime(moment) => {
                let (year, month, day, hour, minute, ..) = moment.to_ymd_hms_milli();
                if moment.as_f64() < 1.0 {
                    format!("{hour}:{minute:02}")
                } else {
                    format!("{year}-{month:02}-{day:02}")
                }
            }
            // A spreadsheet shows 0.1 + 0.2 as 0.3.
            Data::Float(number) if number.abs() > 1e-6 && number.abs() < 1e5 => {
                ((number * 1e10).round() / 1e10).to_string()
            }
            other => other.to_string(),
        };
        self.text_bytes += text.len();
        require(self.text_bytes <= MAX_FILE_BYTES, TOO_LARGE)?;
        require(self.rows.len() <= MAX_ROWS, text::PACKS_TOO_MANY)?;
        if self.rows.last().is_none_or(|(last, _)| *last != row) {
            self.rows.push((row, Vec::new()));
        }
        if let Some((_, cells)) = self.rows.last_mut() {
            cells.resize(cells.len().max(column.min(MAX_COLUMNS)), String::new());
            cells.push(text);
        }
        Ok(())
    }

    fn take_table(&mut self) -> Result<Table, Refusal> {
        let mut table = Table { separator: Some('\t'), ..Table::default() };
        for (row, cells) in self.rows.drain(..) {
            table.push(Row::new(row + 1, cells))?;
        }
        Ok(table)
    }
}
