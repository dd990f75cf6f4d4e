//! CSV and TSV, whichever character parts the cells.

use super::formulas::unshielded;
use super::tab::{Allowance, Cell, Stored, Tab};
use crate::content::encoding;
use crate::content::files::Location;
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::limits;

/// A last row of our own. If it does not come out as a row, a quote before it was never closed.
const END: &str = "\u{3}";

pub(super) fn read(file: &Location, bytes: &[u8], find_header: super::HeaderFinder) -> Result<Tab> {
    let source = encoding::source(file.to_string(), bytes);
    if source.text.contains('\0') {
        let fault = Diagnostic::error("sheet-file", format!("`{file}` is neither text nor a workbook"));
        return Err(fault.help("save it again as CSV, XLSX or ODS").into());
    }
    let first = source.text.lines().next().unwrap_or_default();
    let declared =
        first.trim_start_matches('"').to_lowercase().strip_prefix("sep=").and_then(|rest| rest.bytes().next());
    let skipped = if declared.is_some() { first.len() } else { 0 };
    let text = format!("{}\n{END}", &source.text[skipped..]);

    // The delimiter is the one under which a row names the most fields.
    let score = |&delimiter: &u8| {
        let (top, _) = parse(&text, delimiter, limits::SHEET_TITLE_ROWS).ok()?;
        find_header(&top).map(|(_, score)| score)
    };
    let delimiter = declared.or_else(|| b"|\t;,".iter().copied().max_by_key(score)).unwrap_or(b',');
    let (mut tab, shapes) = parse(&text, delimiter, usize::MAX).map_err(|fault| fault.note(format!("in `{file}`")))?;
    tab.semicolons = delimiter == b';';
    tab.warnings.extend(source.encoding_warning());

    let at = |shape: &RowStyle| Span::new(&source, skipped + shape.start..source.text.len());
    if tab.rows.pop().is_none_or(|last| last.cells.len() > 1 || &*last.cells[0].text != END) {
        let mut fault = Diagnostic::error("sheet-file", "a quote in this row is never closed");
        fault.span = shapes.last().map(at);
        return Err(fault.help("close it; a quote inside a quoted cell is written twice").into());
    }
    if let Some((header, _)) = find_header(&tab) {
        let width = shapes[header].width;
        if let Some((line, shape)) =
            tab.rows.iter().zip(&shapes).skip(header).find(|(line, _)| line.cells.len() > width)
        {
            let message = format!("row {} has {} cells, and the header has {width}", line.number + 1, line.cells.len());
            let help =
                format!("put double quotes around any cell that holds `{}`", char::from(delimiter).escape_default());
            return Err(Diagnostic::error("sheet-file", message).at(&at(shape)).help(help).into());
        }
    }
    Ok(tab)
}

/// How a row that is not empty was written.
struct RowStyle {
    start: usize,
    width: usize,
}

fn parse(text: &str, delimiter: u8, most_rows: usize) -> Result<(Tab, Vec<RowStyle>), Diagnostic> {
    let text = without_gaps_before_quotes(text, delimiter);
    let mut reader =
        csv::ReaderBuilder::new().delimiter(delimiter).has_headers(false).flexible(true).from_reader(&text[..]);
    let (mut tab, mut shapes, mut spent) = (Tab::new(None), Vec::new(), Allowance::default());
    let (mut record, mut row, mut read) = (csv::ByteRecord::new(), 0, 0);
    while tab.rows.len() < most_rows && reader.read_byte_record(&mut record).unwrap_or(false) {
        // The reader passes over empty lines, which are rows all the same.
        let empty_lines = text[read..].iter().take_while(|&&byte| byte == b'\n').count();
        row += empty_lines;
        for (column, field) in record.iter().enumerate() {
            let field = String::from_utf8_lossy(field);
            // `="007"` is how some programs keep text from being read as a number.
            let field = field.strip_prefix("=\"").and_then(|rest| rest.strip_suffix('"')).unwrap_or(&field);
            let cell = Cell::new(&unshielded(field), Stored::Text);
            // After an apostrophe, what looks like a failed formula is text.
            let cell = if field.trim_start().starts_with('\'') { cell } else { cell.failed_if_it_says_so() };
            tab.put((row, column), cell, &mut spent)?;
        }
        let was_row_kept = tab.rows.len() > shapes.len();
        if was_row_kept {
            shapes.push(RowStyle { start: read + empty_lines, width: record.len() });
        }
        row += 1;
        read = reader.position().byte() as usize;
    }
    Ok((tab, shapes))
}

/// What has been read of a cell so far.
#[derive(Clone, Copy)]
enum CellScan {
    OnlySpacesFrom(usize),
    Unquoted,
    InQuotes,
    AfterQuotes,
}

/// People type `a, "b, c"`, where CSV allows no space before the quote. Swapping the two keeps every offset.
fn without_gaps_before_quotes(text: &str, delimiter: u8) -> Vec<u8> {
    let mut bytes = text.as_bytes().to_vec();
    let mut state = CellScan::OnlySpacesFrom(0);
    for at in 0..bytes.len() {
        state = match (state, bytes[at]) {
            (CellScan::InQuotes, b'"') => CellScan::AfterQuotes,
            (CellScan::InQuotes, _) => state,
            (CellScan::OnlySpacesFrom(start), b'"') => {
                bytes.swap(start, at);
                CellScan::InQuotes
            }
            // The second of a doubled quote.
            (CellScan::AfterQuotes, b'"') => CellScan::InQuotes,
            (_, byte) if byte == delimiter || byte == b'\n' => CellScan::OnlySpacesFrom(at + 1),
            (CellScan::OnlySpacesFrom(_), byte) if byte != b' ' => CellScan::Unquoted,
            _ => state,
        };
    }
    bytes
}
