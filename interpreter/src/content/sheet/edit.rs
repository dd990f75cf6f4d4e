//! Changing some rows of a CSV file of cards that its owner may also have edited. Their other rows and columns stay.

use super::columns::{self, CellFormat, Column, Vocabulary};
use super::tab::{Line, Tab};
use super::values::PlacedCell;
use super::{advice, delimited, write};
use crate::content::files::Location;
use crate::content::layers::Content;
use crate::content::spec::FieldType;
use crate::diagnostic::{Diagnostic, Result, Severity};

pub(crate) struct EditedSheet {
    /// Titles above the header are among them.
    rows: Vec<Vec<String>>,
    header: usize,
    /// For each column, the key that it names, or else its header.
    keys: Vec<String>,
}

impl EditedSheet {
    /// `content` declares the kinds.
    pub fn open(file: &Location, content: &Content) -> Result<Self> {
        let vocabulary = Vocabulary::new(content);
        let tab = delimited::read(file, &file.bytes()?, &|tab| vocabulary.find_header(tab))?;
        let header = vocabulary.find_header(&tab).map(|(row, _)| row);
        let tab = tab.laid_out(file, header);
        let header = header.ok_or_else(|| Diagnostic { severity: Severity::Error, ..advice::no_header(&tab) })?;
        let columns = columns::read(&tab, header, None, &vocabulary)?;

        let mut rows = Vec::from_iter(tab.rows.iter().map(|line| Vec::from_iter(line.texts().map(String::from))));
        for (index, column) in columns.iter().enumerate() {
            let Some(format) = format_that_varies(column, &vocabulary) else { continue };
            for (row, line) in rows.iter_mut().zip(&tab.rows).skip(header + 1) {
                if let Some(plain) = in_plain_spelling(&tab, line, (index, column), format) {
                    row[index] = plain;
                }
            }
        }
        let key = |(index, column): (usize, &Column)| match &column.path[..] {
            [] => rows[header].get(index).cloned().unwrap_or_default(),
            path => path.join("."),
        };
        let keys = columns.iter().enumerate().map(key).collect();
        Ok(Self { rows, header, keys })
    }

    /// Writes these cells in the row of this id. A row or a column that is not there is added.
    pub fn set(&mut self, id: &str, cells: impl IntoIterator<Item = (String, String)>) {
        let row = self.row_of(id).unwrap_or_else(|| {
            self.rows.push(Vec::new());
            self.rows.len() - 1
        });
        for (key, text) in [("id".into(), id.into())].into_iter().chain(cells) {
            let column = self.keys.iter().position(|known| *known == key).unwrap_or_else(|| self.add_column(key));
            self.put(row, column, text);
        }
    }

    pub fn remove(&mut self, id: &str) {
        if let Some(row) = self.row_of(id) {
            self.rows.remove(row);
        }
    }

    pub fn into_csv(mut self) -> Vec<u8> {
        let width = self.rows.iter().map(Vec::len).max().unwrap_or(0);
        self.rows.iter_mut().for_each(|row| row.resize(width, String::new()));
        write::of_rows(self.rows)
    }

    fn row_of(&self, id: &str) -> Option<usize> {
        let column = self.keys.iter().position(|key| key == "id")?;
        (self.header + 1..self.rows.len()).find(|&row| self.rows[row].get(column).is_some_and(|cell| cell == id))
    }

    fn add_column(&mut self, key: String) -> usize {
        self.put(self.header, self.keys.len(), key.clone());
        self.keys.push(key);
        self.keys.len() - 1
    }

    fn put(&mut self, row: usize, column: usize, text: String) {
        let row = &mut self.rows[row];
        row.resize(row.len().max(column + 1), String::new());
        row[column] = text;
    }
}

/// Numbers and dates are read by how their neighbours are spelt, so new cells may not be spelt in a second way.
fn format_that_varies(column: &Column, vocabulary: &Vocabulary) -> Option<CellFormat> {
    let mut formats = vocabulary.kinds.values().filter_map(|fields| Some(fields.get(column.key())?.shape));
    let format = formats.next()?;
    let varies = matches!(format, CellFormat::Plain(FieldType::Number | FieldType::Decimal | FieldType::Date));
    (varies && formats.all(|other| other == format)).then_some(format)
}

fn in_plain_spelling(tab: &Tab, line: &Line, (index, column): (usize, &Column), format: CellFormat) -> Option<String> {
    let placed =
        PlacedCell { cell: line.filled(index)?, span: tab.span(line, index), column, semicolons: tab.semicolons };
    let mut faults = Vec::new();
    let node = placed.read(format, &mut faults);
    node.text().filter(|_| !faults.iter().any(Diagnostic::is_error)).map(String::from)
}
