//! XLSX, ODS and XLS. A formula is read as the value that was stored with it.

use std::io::Cursor;

use calamine::{Data, Reader, Sheets, Xlsx};

use super::tab::{Budget, Cell, Stored, Tab};
use crate::content::files::Location;
use crate::diagnostic::{Diagnostic, Result};

type Bytes<'a> = Cursor<&'a [u8]>;

pub(super) fn is_workbook(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04") || bytes.starts_with(b"\xd0\xcf\x11\xe0")
}

pub(super) fn read(file: &Location, bytes: &[u8]) -> Result<Vec<Tab>> {
    let tabs = || -> Result<_, Diagnostic> {
        let mut workbook = calamine::open_workbook_auto_from_rs(Cursor::new(bytes)).map_err(unreadable)?;
        let (mut tabs, mut spent) = (Vec::new(), Budget::default());
        for name in workbook.sheet_names().into_iter().filter(|name| !name.starts_with('#')) {
            let mut tab = Tab::new(Some(name.clone()));
            let mut put = |at, cell| tab.put(at, cell, &mut spent);
            match &mut workbook {
                Sheets::Xlsx(workbook) => read_sparse(workbook, &name, &mut put)?,
                other => read_dense(other, &name, &mut put)?,
            }
            tabs.push(tab);
        }
        Ok(tabs)
    };
    Ok(tabs().map_err(|fault| Diagnostic { message: format!("`{file}`: {}", fault.message), ..fault })?)
}

fn unreadable(why: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error("sheet-file", format!("this workbook cannot be read: {why}"))
        .help("save it again as XLSX, ODS or CSV, without a password")
}

type Put<'a> = dyn FnMut((usize, usize), Cell) -> Result<(), Diagnostic> + 'a;

/// Cell by cell, as one stray cell far away would make the whole range fill the memory.
fn read_sparse(workbook: &mut Xlsx<Bytes>, name: &str, put: &mut Put) -> Result<(), Diagnostic> {
    let mut cells = match workbook.worksheet_cells_reader(name) {
        Err(calamine::XlsxError::NotAWorksheet(_)) => return Ok(()),
        cells => cells.map_err(unreadable)?,
    };
    while let Some(next) = cells.next_cell_with_formula().map_err(unreadable)? {
        let cell = match (Data::from(next.value), next.formula) {
            (Data::Empty, Some(formula)) => Cell::new(&format!("={formula}"), Stored::NoValue),
            (data, _) => cell(&data),
        };
        put((next.pos.0 as usize, next.pos.1 as usize), cell)?;
    }
    Ok(())
}

fn read_dense(workbook: &mut Sheets<Bytes>, name: &str, put: &mut Put) -> Result<(), Diagnostic> {
    let range = workbook.worksheet_range(name).map_err(unreadable)?;
    let (top, left) = range.start().unwrap_or_default();
    range.used_cells().try_for_each(|(row, column, data)| put((top as usize + row, left as usize + column), cell(data)))
}

fn cell(data: &Data) -> Cell {
    match data {
        Data::Int(number) => Cell::new(&number.to_string(), Stored::Number),
        // A spreadsheet shows 15 digits, and so hides that 0.1 + 0.2 is not quite 0.3.
        Data::Float(number) => {
            Cell::new(&format!("{number:.14e}").parse().unwrap_or(*number).to_string(), Stored::Number)
        }
        Data::DateTime(date) if date.is_datetime() && (1.0..3e6).contains(&date.as_f64()) => {
            let (year, month, day, ..) = date.to_ymd_hms_milli();
            Cell::new(&format!("{year:04}-{month:02}-{day:02}"), Stored::Text)
        }
        Data::DateTimeIso(date) => Cell::new(date.trim_end_matches("T00:00:00"), Stored::Text),
        Data::Error(error) => Cell::new(&error.to_string(), Stored::NoValue),
        other => Cell::new(&other.to_string(), Stored::Text),
    }
}
