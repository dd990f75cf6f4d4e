//! Colours, wrapping and columns. Colour only ever repeats what the text says.

use anstyle::{AnsiColor, Style};
use unicode_width::{UnicodeWidthChar, UnicodeWidthStr};

use crate::diagnostic::printable;
use crate::table::ids::{Seat, Thing};

pub(crate) const BOLD: Style = Style::new().bold();
pub(crate) const DIM: Style = Style::new().dimmed();
pub(super) const WIDTH: usize = 100;

pub(super) fn of_seat(seat: Option<Seat>) -> Style {
    use AnsiColor::*;
    let colours = [Cyan, Magenta, Yellow, Green, Blue, Red];
    seat.map_or(Style::new(), |seat| colours[seat.index() % colours.len()].on_default())
}

/// Users' text as one line.
pub(crate) fn line(text: &str) -> String {
    printable(text).replace(['\n', '\t'], " ")
}

/// Each line after a line break and an indent; nothing for no text.
pub(crate) fn wrapped(text: &str, indent: usize) -> String {
    let options = textwrap::Options::new(WIDTH - indent).word_splitter(textwrap::WordSplitter::NoHyphenation);
    let options = options.word_separator(textwrap::WordSeparator::AsciiSpace);
    let text = printable(text.trim());
    textwrap::wrap(&text, options)
        .iter()
        .filter(|line| !line.is_empty())
        .map(|line| format!("\n{:indent$}{line}", ""))
        .collect()
}

/// With its own line breaks, and more wherever a line is too long.
pub(super) fn folded(text: &str) -> String {
    let fold = |line: &str| match wrapped(line, 2).trim_start() {
        broken if line.width() > WIDTH => broken.to_string(),
        _ => line.to_string(),
    };
    Vec::from_iter(printable(text).lines().map(fold)).join("\n")
}

pub(super) fn padded(text: &str, width: usize) -> String {
    format!("{text}{}", " ".repeat(width.saturating_sub(text.width())))
}

/// Cut short with `…` if it is too wide.
pub(super) fn centred(text: &str, width: usize) -> String {
    let mut text = line(text);
    if text.width() > width {
        let mut used = 0;
        text.retain(|c| {
            used += c.width().unwrap_or(0);
            used < width
        });
        text.push('…');
    }
    padded(&format!("{}{text}", " ".repeat(width.saturating_sub(text.width()) / 2)), width)
}

/// Rows of plain cells: the first column to the left, the others to the right.
pub(crate) fn columns(rows: &[Vec<String>]) -> Vec<String> {
    let width =
        |column: usize| rows.iter().filter_map(|row| row.get(column)).map(|cell| cell.width()).max().unwrap_or(0);
    let widths = Vec::from_iter((0..rows.iter().map(Vec::len).max().unwrap_or(0)).map(width));
    let cell = |(column, text): (usize, &String)| match column {
        0 => padded(text, widths[0]),
        _ => format!("  {}{text}", " ".repeat(widths[column] - text.width())),
    };
    rows.iter().map(|row| row.iter().enumerate().map(cell).collect::<String>().trim_end().into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn long_names_and_long_tables_take_linear_time() {
        assert_eq!(centred(&"語".repeat(500_000), 6), "語語… ");
        assert_eq!(columns(&vec![vec!["a".into(), "1".into()]; 100_000])[0], "a  1");
    }
}
