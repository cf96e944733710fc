//! Excel workbooks.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::spreadsheet::{JUST_THE_CLASS, Row, Spreadsheet};
use super::{Columns, MOST_UNPACKED_BYTES, columns};
use crate::diagnostic::Problem;

const MOST_SHEETS: usize = 100;

type XlsxFile<'a> = Xlsx<Cursor<&'a [u8]>>;

/// `infer` misses a workbook whose parts are not in the order that Excel writes them.
pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    let part = b"xl/workbook.xml";
    infer::archive::is_zip(bytes) && bytes.windows(part.len()).any(|window| window == part)
}

/// The one sheet with a class on it.
pub(super) fn read(name: &str, bytes: &[u8], columns: &Columns) -> Result<Spreadsheet, Problem> {
    if unpacked_size(bytes).map_err(|_| damaged(name))? > MOST_UNPACKED_BYTES {
        return Err(too_large(name));
    }
    let mut workbook = Xlsx::new(Cursor::new(bytes)).map_err(|_| damaged(name))?;
    let sheets: Vec<String> = (workbook.sheets_metadata().iter())
        .filter(|sheet| sheet.typ == SheetType::WorkSheet && sheet.visible == SheetVisible::Visible)
        .map(|sheet| sheet.name.clone())
        .collect();
    if sheets.len() > MOST_SHEETS {
        return Err(too_large(name));
    }
    let mut allowance = MOST_UNPACKED_BYTES;
    let (mut used, mut headed, mut chosen) = (Vec::new(), Vec::new(), None);
    for sheet in &sheets {
        let spreadsheet = read_sheet(name, &mut workbook, sheet, &mut allowance)?;
        if spreadsheet.rows.is_empty() {
            continue;
        }
        used.push(format!("“{sheet}”"));
        let has_names = columns::named_header(&spreadsheet, columns).is_some();
        headed.extend(has_names.then_some(sheet));
        if has_names || chosen.is_none() {
            chosen = Some(spreadsheet);
        }
    }
    let mut spreadsheet = chosen.unwrap_or_else(|| Spreadsheet::new(name));
    if used.len() > 1 {
        let several = format!("{name} has several sheets ({})", used.join(", "));
        let hint = "open the sheet for this class, and use Save As to make a “CSV UTF-8” file";
        let [sheet] = headed[..] else {
            let message = format!("{several}, and it is unclear which is the class");
            return Err(Problem::new(message).hint(hint));
        };
        spreadsheet.name = format!("sheet “{sheet}” of {name}");
        let message =
            format!("{several}; only “{sheet}” has a heading for names, so that was read");
        spreadsheet.warnings.push(Problem::new(message).hint(format!("if that is wrong, {hint}")));
    }
    Ok(spreadsheet)
}

/// Counts by unpacking, as the sizes that an archive declares may be false. Stops at the limit.
fn unpacked_size(bytes: &[u8]) -> io::Result<usize> {
    let mut archive = ZipArchive::new(Cursor::new(bytes))?;
    let mut size = 0;
    for index in 0..archive.len() {
        let room = (MOST_UNPACKED_BYTES + 1 - size) as u64;
        size += io::copy(&mut archive.by_index(index)?.take(room), &mut io::sink())? as usize;
    }
    Ok(size)
}

/// Reads cell by cell, so that a stray one in the far corner costs nothing. Every cell is paid for
/// out of `allowance`, since a file can use one long text or one sheet many times over.
fn read_sheet(
    name: &str,
    workbook: &mut XlsxFile,
    sheet: &str,
    allowance: &mut usize,
) -> Result<Spreadsheet, Problem> {
    let mut cells = workbook.worksheet_cells_reader(sheet).map_err(|_| damaged(name))?;
    let mut spreadsheet = Spreadsheet::new(name);
    let mut row = Row::default();
    while let Some(cell) = cells.next_cell().map_err(|_| damaged(name))? {
        let (row_index, column) = cell.get_position();
        let text = Data::from(cell.get_value().clone()).to_string();
        let cost = text.len() + size_of::<String>();
        *allowance = allowance.checked_sub(cost).ok_or_else(|| too_large(name))?;
        let number = row_index as usize + 1;
        if number != row.number {
            spreadsheet.push(std::mem::replace(&mut row, Row { number, ..Row::default() }))?;
        }
        if !text.is_empty() {
            row.set(column as usize, &text);
        }
    }
    spreadsheet.push(row)?;
    Ok(spreadsheet)
}

fn damaged(name: &str) -> Problem {
    Problem::new(format!("{name} is an Excel workbook that cannot be read, and may be damaged"))
        .hint("open it and use Save As to make a “CSV UTF-8” file")
}

fn too_large(name: &str) -> Problem {
    Problem::new(format!("{name} holds far more than a class list")).hint(JUST_THE_CLASS)
}
