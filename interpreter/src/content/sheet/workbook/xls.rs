//! Excel's workbooks from before 2007. `calamine` reads the cells. A look at the records first gives what it
//! leaves out, each number's format, and finds how much text it would make of the shared ones.

use std::io::{Cursor, Read};

use calamine::{Data, Reader, SheetVisible, Xls, XlsError, XlsOptions};
use rustc_hash::FxHashMap;

use super::display::{DisplayFormats, truth_cell};
use super::{holds_notes, too_large, unreadable};
use crate::content::sheet::tab::{Allowance, Cell, MergedCells, Stored, Tab};
use crate::diagnostic::Diagnostic;
use crate::limits;

// The types of records, as [MS-XLS] numbers them.
const BEGIN: usize = 0x0809;
const END: usize = 0x000a;
const CONTINUE: usize = 0x003c;
const TAB: usize = 0x0085;
const FORMAT: usize = 0x041e;
const STYLE: usize = 0x00e0;
const SHARED_TEXTS: usize = 0x00fc;
const SHARED_TEXT_CELL: usize = 0x00fd;
const NUMBER_CELLS: [usize; 3] = [0x0203, 0x027e, 0x0006];
const ROW_OF_NUMBERS: usize = 0x00bd;
const VERSION_OF_1997: usize = 0x0600;

pub(super) fn read(bytes: &[u8]) -> Result<Vec<Tab>, Diagnostic> {
    let mut survey = XlsSurvey::of(&record_stream(bytes).map_err(unreadable)?)?;
    let mut options = XlsOptions::default();
    options.max_cells = limits::SHEET_CELLS;
    let mut workbook = Xls::new_with_options(Cursor::new(bytes), options).map_err(|why| match why {
        XlsError::CellLimitExceeded { .. } => too_large(format!("{} cells", limits::SHEET_CELLS)),
        why => unreadable(why),
    })?;
    survey.formats.from_1904 = workbook.has_1904_epoch();
    let (mut tabs, mut spent) = (Vec::new(), Allowance::default());
    for (listed, styles) in workbook.sheets_metadata().to_vec().into_iter().zip(&survey.styles) {
        if holds_notes(&listed.name) {
            continue;
        }
        let mut tab = Tab::new(Some(listed.name.clone()));
        tab.is_hidden = listed.visible != SheetVisible::Visible;
        let range = workbook.worksheet_range(&listed.name).map_err(unreadable)?;
        let (top, left) = range.start().map(place).unwrap_or_default();
        for (row, column, data) in range.used_cells() {
            let at = (top + row, left + column);
            let style = styles.get(&at).copied().unwrap_or(0);
            tab.put(at, cell(data, style, &survey.formats), &mut spent)?;
        }
        let merges = workbook.merge_cells_by_sheet_name(&listed.name).map_err(unreadable)?;
        let merges = merges.iter().map(|merge| MergedCells { first: place(merge.start), last: place(merge.end) });
        tab.spread(&Vec::from_iter(merges), &mut spent)?;
        tabs.push(tab);
    }
    Ok(tabs)
}

fn place((row, column): (u32, u32)) -> (usize, usize) {
    (row as usize, column as usize)
}

fn cell(data: &Data, style: usize, formats: &DisplayFormats) -> Cell {
    match data {
        Data::Int(number) => formats.cell(*number as f64, style),
        Data::Float(number) => formats.cell(*number, style),
        Data::DateTime(date) => formats.cell(date.as_f64(), style),
        Data::Bool(truth) => truth_cell(*truth),
        Data::Error(error) => Cell::new(&error.to_string(), Stored::NoValue),
        other => Cell::new(&other.to_string(), Stored::Text),
    }
}

fn record_stream(bytes: &[u8]) -> std::io::Result<Vec<u8>> {
    let mut file = cfb::CompoundFile::open(Cursor::new(bytes))?;
    let mut stream = Vec::new();
    let opened = file.open_stream("Workbook").or_else(|_| file.open_stream("Book"))?;
    opened.take(limits::FILE_BYTES).read_to_end(&mut stream)?;
    Ok(stream)
}

/// Each record's type and data.
fn records(mut stream: &[u8]) -> impl Iterator<Item = (usize, &[u8])> {
    std::iter::from_fn(move || {
        let (record, rest) = stream.split_at_checked(4 + number(stream, 2, 2))?;
        stream = rest;
        Some((number(record, 0, 2), &record[4..]))
    })
}

/// The number in so many bytes from `at`, the lowest first; 0 past the end.
fn number(data: &[u8], at: usize, bytes: usize) -> usize {
    let bytes = data.get(at..at + bytes).unwrap_or_default();
    bytes.iter().rev().fold(0, |number, &byte| number << 8 | usize::from(byte))
}

#[derive(Default)]
struct XlsSurvey {
    formats: DisplayFormats,
    /// For each tab, the style of each cell that holds a number.
    styles: Vec<FxHashMap<(usize, usize), usize>>,
}

impl XlsSurvey {
    fn of(stream: &[u8]) -> Result<Self, Diagnostic> {
        let mut survey = Self::default();
        let (mut tab_starts, mut text_lengths) = (Vec::new(), Vec::new());
        let is_of_1997 = number(stream, 4, 2) == VERSION_OF_1997;
        let mut shared = records(stream).take_while(|&(sort, _)| sort != END).peekable();
        while let Some((sort, data)) = shared.next() {
            match sort {
                TAB => tab_starts.push(number(data, 0, 4)),
                FORMAT => survey.formats.declare(number(data, 0, 2) as u32, &format_code(data, is_of_1997))?,
                STYLE => survey.formats.add_style(number(data, 2, 2) as u32),
                SHARED_TEXTS => {
                    let mut pieces = vec![data.get(8..).unwrap_or_default()];
                    while let Some((_, more)) = shared.next_if(|&(sort, _)| sort == CONTINUE) {
                        pieces.push(more);
                    }
                    text_lengths = lengths_of_texts(&pieces);
                }
                _ => {}
            }
        }
        if tab_starts.len() > limits::SHEET_TABS {
            return Err(too_large(format!("{} tabs", limits::SHEET_TABS)));
        }
        let (mut letters, mut bytes_read) = (0, 0);
        for start in tab_starts {
            let (mut styles, mut depth) = (FxHashMap::default(), 0);
            for (sort, data) in records(stream.get(start..).unwrap_or_default()) {
                bytes_read += 4 + data.len();
                let (row, column) = (number(data, 0, 2), number(data, 2, 2));
                match sort {
                    // A chart has a beginning and an end of its own inside its tab.
                    BEGIN => depth += 1,
                    END if depth <= 1 => break,
                    END => depth -= 1,
                    SHARED_TEXT_CELL => letters += text_lengths.get(number(data, 6, 4)).copied().unwrap_or(0),
                    ROW_OF_NUMBERS if depth == 1 => {
                        for (index, entry) in data.get(4..).unwrap_or_default().chunks_exact(6).enumerate() {
                            styles.insert((row, column + index), number(entry, 0, 2));
                        }
                    }
                    _ if NUMBER_CELLS.contains(&sort) && depth == 1 => {
                        styles.insert((row, column), number(data, 4, 2));
                    }
                    _ => {}
                }
                // `calamine` holds each text twice, and a letter may take three bytes.
                if letters > limits::SHEET_BYTES / 2 {
                    return Err(too_large(format!("{} million letters, if it is XLS", limits::SHEET_BYTES >> 21)));
                }
            }
            if bytes_read > stream.len() {
                return Err(unreadable("its tabs overlap"));
            }
            survey.styles.push(styles);
        }
        Ok(survey)
    }
}

fn format_code(record: &[u8], is_of_1997: bool) -> String {
    let letters = record.get(if is_of_1997 { 5 } else { 3 }..).unwrap_or_default();
    if is_of_1997 && number(record, 4, 1) & 1 == 1 {
        return encoding_rs::UTF_16LE.decode_without_bom_handling(letters).0.into_owned();
    }
    letters.iter().map(|&byte| char::from(byte)).collect()
}

/// How many letters each shared text has. A text may run on into the next piece, which then says afresh
/// whether a letter takes one byte or two.
fn lengths_of_texts(pieces: &[&[u8]]) -> Vec<usize> {
    const WIDE: usize = 1;
    const HAS_READING_AID: usize = 4;
    const HAS_FONTS: usize = 8;
    let (mut lengths, mut pieces) = (Vec::new(), pieces.iter().copied());
    let (mut letters_left, mut extras_left, mut letter_bytes) = (0, 0, 1);
    let mut rest: &[u8] = &[];
    loop {
        let skipped;
        if rest.is_empty() {
            let Some(next) = pieces.next() else { return lengths };
            rest = next;
            skipped = usize::from(letters_left > 0);
            letter_bytes = 1 + (number(rest, 0, 1) & WIDE);
        } else if letters_left > 0 {
            let here = rest.len().div_ceil(letter_bytes).min(letters_left);
            letters_left -= here;
            skipped = here * letter_bytes;
        } else if extras_left > 0 {
            skipped = rest.len().min(extras_left);
            extras_left -= skipped;
        } else {
            let flags = number(rest, 2, 1);
            let fonts_field = if flags & HAS_FONTS == 0 { 0 } else { 2 };
            let aid_field = if flags & HAS_READING_AID == 0 { 0 } else { 4 };
            letters_left = number(rest, 0, 2);
            letter_bytes = 1 + (flags & WIDE);
            extras_left = 4 * number(rest, 3, fonts_field) + number(rest, 3 + fonts_field, aid_field);
            lengths.push(letters_left);
            skipped = 3 + fonts_field + aid_field;
        }
        rest = rest.get(skipped..).unwrap_or_default();
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_shared_text_may_change_its_width_between_pieces() {
        let pieces: [&[u8]; 2] = [b"\x02\0\0ab\x03\0\x08\x01\0c", b"\x01d\0e\0FONT\x01\0\0f"];
        assert_eq!(lengths_of_texts(&pieces), [2, 3, 1]);
    }
}
