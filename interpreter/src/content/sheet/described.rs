//! A tab that its set describes under `tabs`, so that a designer's sheet can stay as it is. The description says
//! what each column is. The rows are read as people type them: with sums and headings among the cards, `-` for
//! nothing, `\n` for a line break, and braces that stand for no field.

use rustc_hash::FxHashMap;

use super::numbers::is_number;
use super::tab::{Cell, Line, Tab};
use crate::content::de::Named;
use crate::content::names::{fold, placeholders, spelling};
use crate::content::node::Word;
use crate::content::spec::TabSpec;
use crate::diagnostic::{Diagnostic, SheetGrid};
use crate::limits;

/// What a set says of its tabs, by their names. `None` leaves a tab out.
pub(crate) type TabSpecs = Named<Option<TabSpec>>;

/// Describes a column as a last paragraph of the text, in italics.
pub(super) const ITALICS: &str = "italics";

/// What the description calls each column: its header, `Text (2)` for the second of one header, or `column F`.
pub(super) fn column_labels(heading: &Line, width: usize) -> Vec<String> {
    let mut counts: FxHashMap<String, usize> = FxHashMap::default();
    let label = |column: usize| {
        let Some(cell) = heading.filled(column) else { return format!("column {}", SheetGrid::letters(column)) };
        let header = Vec::from_iter(cell.shown().split_whitespace()).join(" ");
        let count = counts.entry(spelling(&header)).or_default();
        *count += 1;
        if *count == 1 { header } else { format!("{header} ({count})") }
    };
    (0..width).map(label).collect()
}

/// What each described column is, by the spelling of its label. `None` leaves a column out.
pub(super) fn keys_by_label(spec: &TabSpec) -> FxHashMap<String, Option<&Word>> {
    spec.columns.iter().map(|(label, key)| (spelling(label), key.as_ref())).collect()
}

/// The index of the first row that has the most of the described headers, and how many it has.
pub(super) fn find_header(tab: &Tab, spec: &TabSpec) -> Option<(usize, usize)> {
    let keys = keys_by_label(spec);
    let score = |line: &Line| {
        line.cells.iter().filter(|cell| cell.is_filled() && keys.contains_key(&spelling(cell.shown()))).count()
    };
    let scores = tab.rows.iter().take(limits::SHEET_TITLE_ROWS).map(score).enumerate();
    scores.filter(|&(_, score)| score > 0).rev().max_by_key(|&(_, score)| score)
}

/// A column that is to be read and is not there has most likely been renamed, and would be lost in silence.
pub(super) fn absent_columns(spec: &TabSpec, labels: &[String]) -> Vec<Diagnostic> {
    let present = rustc_hash::FxHashSet::from_iter(labels.iter().map(|label| spelling(label)));
    let absent = spec.columns.iter().filter(|(label, key)| key.is_some() && !present.contains(&spelling(label)));
    let fault = |(label, _): &(Word, _)| {
        let fault = Diagnostic::warning("sheet-header", format!("the sheet has no column `{label}`"));
        fault.at(&label.span).suggest(label, labels)
    };
    absent.map(fault).collect()
}

/// Whether a cell only says that there is nothing in it.
pub(super) fn is_blank(cell: &Cell) -> bool {
    !cell.is_filled() || matches!(&*cell.text, "-" | "--" | "–" | "—" | "n/a" | "N/A")
}

/// Tells cards from the sums and headings among them.
pub(super) struct CardRows {
    /// The columns that are read, and that of the names.
    read: Vec<usize>,
    name: Option<usize>,
    /// Whether most rows fill several columns, so that a row with one cell stands out.
    rows_are_wide: bool,
    names_are_capitals: bool,
}

impl CardRows {
    pub fn new(body: &[Line], read: Vec<usize>, name: Option<usize>) -> Self {
        let mut rows = Self { read, name, rows_are_wide: false, names_are_capitals: false };
        let wide = Vec::from_iter(body.iter().filter(|line| rows.own_cells(line).count() > 1));
        let names = wide.iter().filter_map(|line| line.filled(name?));
        rows.names_are_capitals = 2 * names.filter(|name| is_in_capitals(&name.text)).count() > wide.len();
        rows.rows_are_wide = 2 * wide.len() > body.len();
        rows
    }

    fn own_cells<'a>(&'a self, line: &'a Line) -> impl Iterator<Item = (usize, &'a Cell)> {
        let cells = self.read.iter().filter_map(|&column| Some((column, line.filled(column)?)));
        cells.filter(|(_, cell)| !cell.is_copy)
    }

    pub fn is_card(&self, line: &Line) -> bool {
        let cells = Vec::from_iter(self.own_cells(line));
        let mut words = cells.iter().filter(|(_, cell)| !is_number(&cell.text) && !is_blank(cell));
        let is_sum = match (words.next(), words.next()) {
            (Some((_, label)), None) => is_word_for_sum(&label.text),
            (None, _) => self.name.is_some_and(|name| line.filled(name).is_none()),
            _ => false,
        };
        let is_heading = match cells[..] {
            [(column, cell)] if self.rows_are_wide && Some(column) == self.name => self.is_heading(cell),
            [(_, cell)] if self.rows_are_wide => self.name.is_some() || self.is_heading(cell),
            _ => false,
        };
        let is_in_brackets = |cell: &Cell| cell.text.starts_with(['(', '[']) && cell.text.ends_with([')', ']']);
        // Such as `(gold)` under the header `Cost`.
        let gives_units = self.name.is_some_and(|name| line.filled(name).is_none_or(is_in_brackets))
            && cells.iter().all(|(_, cell)| is_in_brackets(cell));
        !cells.is_empty() && !gives_units && !is_sum && !is_heading && !line.is_remark()
    }

    /// A name alone is a card that is not finished, unless it is set off in some way.
    fn is_heading(&self, cell: &Cell) -> bool {
        cell.is_merged_across
            || cell.text.ends_with(':')
            || ["--", "==", "**", "//", "##", "```"].iter().any(|mark| cell.text.starts_with(mark))
            || (is_in_capitals(&cell.text) && !self.names_are_capitals)
    }
}

fn is_in_capitals(text: &str) -> bool {
    text.chars().filter(|c| c.is_uppercase()).count() > 2 && !text.contains(char::is_lowercase)
}

pub(super) fn is_word_for_sum(text: &str) -> bool {
    let words = "total totals grandtotal subtotal totalcards cardstotal sum sums average averages avg summe gesamt \
                 somme totale totaal suma итого всего";
    // `Total: 54 cards`
    let label = fold(
        text.split_once(':')
            .filter(|(_, sum)| sum.trim_start().starts_with(char::is_numeric))
            .map_or(text, |(label, _)| label),
    );
    words.split(' ').any(|word| word == label)
}

/// `3` from `x3` or `3x`.
pub(super) fn copies(text: &str) -> &str {
    text.trim_matches(['x', 'X', '×', ' '])
}

pub(super) fn with_line_breaks(text: &str) -> String {
    let mut text = text.to_string();
    for typed in ["\\r\\n", "\\n", "<br>", "<br/>", "<br />"] {
        text = text.replace(typed, "\n");
    }
    text
}

/// Puts a backslash before each `{name}` that stands for no value, so that it is printed as it is. A field may be
/// spelt with capitals, as in its header, unless it is as short as a symbol.
pub(super) fn with_plain_braces(text: &str, is_value: impl Fn(&str) -> bool) -> String {
    let (mut escaped, mut copied) = (String::new(), 0);
    for (start, name) in placeholders(text).filter(|&(start, name)| !is_value(name) && !text[..start].ends_with('\\')) {
        let small = name.to_ascii_lowercase();
        if name.len() > 2 && is_value(&small) {
            escaped.extend([&text[copied..=start], &small]);
            copied = start + 1 + name.len();
        } else {
            escaped.extend([&text[copied..start], "\\"]);
            copied = start;
        }
    }
    escaped + &text[copied..]
}
