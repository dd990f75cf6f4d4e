//! One type for every fault in a user's files, found at load or in play.

mod excerpt;
mod suggestions;

use std::fmt;
use std::ops::Range;
use std::sync::{Arc, OnceLock};

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::Serialize;

use excerpt::{Excerpt, abridged};
pub(crate) use suggestions::{SuggestionRation, nearest};

/// A file as the user wrote it, with `\n` line ends.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
    pub grid: Option<SheetGrid>,
    doubt: Option<EncodingDoubt>,
    /// Found when first asked for, as a file may have thousands of faults.
    line_starts: OnceLock<Vec<usize>>,
}

/// Why a file's bytes may not have been read as they were meant.
#[derive(Debug)]
pub(crate) struct EncodingDoubt {
    /// Of the first character in doubt.
    pub offset: usize,
    pub message: String,
}

/// Stands between two cells in the text of a [`SheetGrid`].
pub(crate) const CELL_GAP: &str = " │ ";

/// Follows a cell's place, so that the `:line:column` which the renderer adds can be cut off.
const PLACE_IS_WHOLE: char = '\u{fdd0}';

/// Marks a source as one tab of a spreadsheet, written with a line for each row.
#[derive(Debug)]
pub(crate) struct SheetGrid {
    pub tab: Option<String>,
    pub headers: Vec<String>,
}

impl SheetGrid {
    /// A column's letters, from its index.
    pub fn letters(column: usize) -> String {
        let before = (column / 26).checked_sub(1).map(Self::letters).unwrap_or_default();
        format!("{before}{}", char::from(b'A' + (column % 26) as u8))
    }

    /// "sheet `Events`, row 4, column F (`Points`)"
    fn place(&self, (row, column): (usize, usize)) -> String {
        let mut place = format!("row {row}, column {}", Self::letters(column - 1));
        if let Some(tab) = &self.tab {
            place = format!("sheet `{tab}`, {place}");
        }
        if let Some(header) = self.headers.get(column - 1).filter(|header| !header.is_empty()) {
            place += &format!(" (`{header}`)");
        }
        place
    }
}

impl Source {
    pub fn new(name: impl Into<String>, text: &str) -> Arc<Self> {
        Self::decoded(name.into(), text, None)
    }

    pub fn decoded(name: String, text: &str, mut doubt: Option<EncodingDoubt>) -> Arc<Self> {
        let tidy = |text: &str| text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        if let Some(doubt) = &mut doubt {
            doubt.offset = tidy(&text[..doubt.offset]).len();
        }
        Arc::new(Self { name, text: tidy(text), grid: None, doubt, line_starts: OnceLock::new() })
    }

    pub fn of_grid(name: String, text: String, grid: SheetGrid) -> Arc<Self> {
        Arc::new(Self { name, text, grid: Some(grid), doubt: None, line_starts: OnceLock::new() })
    }

    pub fn encoding_warning(self: &Arc<Self>) -> Option<Diagnostic> {
        let EncodingDoubt { offset, message } = self.doubt.as_ref()?;
        let character = Span::new(self, *offset..self.text.ceil_char_boundary(offset + 1));
        let help = "see that this reads right, and save the file as UTF-8; in Excel, choose \"CSV UTF-8\" or XLSX";
        Some(Diagnostic::warning("encoding", message).at(&character).help(help))
    }

    fn line_starts(&self) -> &[usize] {
        let after_breaks = || self.text.match_indices('\n').map(|(end, _)| end + 1);
        self.line_starts.get_or_init(|| std::iter::once(0).chain(after_breaks()).collect())
    }

    pub fn line_count(&self) -> usize {
        self.line_starts().len()
    }

    /// The line that an offset is on, counted from 1.
    pub fn line_at(&self, offset: usize) -> usize {
        self.line_starts().partition_point(|&start| start <= offset)
    }

    /// The bytes of a line, counted from 1, without its line break.
    pub fn line_range(&self, line: usize) -> Range<usize> {
        let starts = self.line_starts();
        starts[line - 1]..starts.get(line).map_or(self.text.len(), |next| next - 1)
    }

    /// The whole line that an offset is on.
    pub fn line_around(&self, offset: usize) -> &str {
        &self.text[self.line_range(self.line_at(offset))]
    }
}

/// Where `part` lies in `whole`, of which it must be a slice.
pub(crate) fn range_within(whole: &str, part: &str) -> Range<usize> {
    let start = part.as_ptr().addr() - whole.as_ptr().addr();
    start..start + part.len()
}

/// The address of a span's source, then its start and its end.
pub(crate) type SpanIdentity = (usize, u32, u32);

/// A range of bytes in a source.
#[derive(Clone)]
pub(crate) struct Span {
    pub source: Arc<Source>,
    pub start: u32,
    pub end: u32,
}

impl Span {
    pub fn new(source: &Arc<Source>, range: Range<usize>) -> Self {
        let clamp = |at: usize| source.text.floor_char_boundary(at) as u32;
        let start = clamp(range.start);
        Self { source: source.clone(), start, end: clamp(range.end).max(start) }
    }

    pub fn whole(source: &Arc<Source>) -> Self {
        Self::new(source, 0..source.text.len())
    }

    pub fn range(&self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    pub fn text(&self) -> &str {
        &self.source.text[self.range()]
    }

    /// Both count from 1, and the column is in characters, or in a spreadsheet in cells.
    pub fn line_and_column(&self) -> (usize, usize) {
        let line = self.line();
        let left = &self.source.text[self.source.line_range(line).start..self.start as usize];
        let column = if self.source.grid.is_some() { left.matches(CELL_GAP).count() } else { left.chars().count() };
        (line, column + 1)
    }

    fn line(&self) -> usize {
        self.source.line_at(self.start as usize)
    }

    /// Its sheet, row and column, if it is in a spreadsheet.
    fn cell(&self) -> Option<String> {
        Some(self.source.grid.as_ref()?.place(self.line_and_column()))
    }

    /// The header above it and all the text of its cell, if it is in a spreadsheet.
    pub fn header_and_cell(&self) -> Option<(&str, &str)> {
        let (grid, (row, column)) = (self.source.grid.as_ref()?, self.line_and_column());
        let cell = self.source.text[self.source.line_range(row)].split(CELL_GAP).nth(column - 1)?;
        Some((grid.headers.get(column - 1)?, cell))
    }

    /// Tells this span from any other while its source lives.
    pub fn identity(&self) -> SpanIdentity {
        (Arc::as_ptr(&self.source) as usize, self.start, self.end)
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self.cell() {
            Some(cell) => write!(f, "{}, {cell}", self.source.name),
            None => write!(f, "{}:{}", self.source.name, self.line_and_column().0),
        }
    }
}

impl fmt::Debug for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, f)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Severity {
    Error,
    Warning,
}

#[derive(Clone, Debug)]
pub(crate) struct Diagnostic {
    pub severity: Severity,
    /// A kebab-case name with an entry in `docs/errors.md`.
    pub code: &'static str,
    pub message: String,
    pub span: Option<Span>,
    /// Other places to show, each with a few words.
    pub labels: Vec<(Span, String)>,
    pub help: Option<String>,
    pub notes: Vec<String>,
}

impl Diagnostic {
    pub fn error(code: &'static str, message: impl Into<String>) -> Self {
        Self {
            severity: Severity::Error,
            code,
            message: abridged(message.into()),
            span: None,
            labels: Vec::new(),
            help: None,
            notes: Vec::new(),
        }
    }

    pub fn warning(code: &'static str, message: impl Into<String>) -> Self {
        Self { severity: Severity::Warning, ..Self::error(code, message) }
    }

    pub fn at(self, span: &Span) -> Self {
        Self { span: Some(span.clone()), ..self }
    }

    pub fn help(self, help: impl Into<String>) -> Self {
        Self { help: Some(abridged(help.into())), ..self }
    }

    pub fn label(mut self, span: &Span, label: impl Into<String>) -> Self {
        self.labels.push((span.clone(), label.into()));
        self
    }

    pub fn note(mut self, note: impl Into<String>) -> Self {
        self.notes.push(note.into());
        self
    }

    /// Offers the known name nearest to a wrong one, or else lists what is known.
    pub fn suggest<S: AsRef<str>>(self, wrong: &str, known: impl IntoIterator<Item = S>) -> Self {
        let Some(known) = suggestions::affordable(known) else { return self };
        let known = Vec::from_iter(known.iter().map(S::as_ref).collect::<indexmap::IndexSet<_>>());
        match suggestions::nearest_of(wrong, &known) {
            Some(name) => self.help(format!("did you mean `{name}`?")),
            None if known.is_empty() => self,
            None => self.help(format!("choose from {}", listing(&known, 12))),
        }
    }

    /// Whether both are the same sort of fault in the same place, whatever their words.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self.code == other.code && self.span.as_ref().map(Span::identity) == other.span.as_ref().map(Span::identity)
    }

    pub fn is_error(&self) -> bool {
        self.severity == Severity::Error
    }

    /// As rustc would show it.
    pub fn render(&self, styled: bool) -> String {
        let level = if self.is_error() { Level::ERROR } else { Level::WARNING };
        let mut group = Group::with_title(level.primary_title(&self.message).id(self.code));
        let primary = self.span.iter().map(|span| (span, None));
        let places: Vec<_> = primary.chain(self.labels.iter().map(|(s, l)| (s, Some(l)))).collect();
        for (index, (first, _)) in places.iter().enumerate() {
            let in_file = |(span, _): &&(&Span, _)| Arc::ptr_eq(&span.source, &first.source);
            if places[..index].iter().any(|place| in_file(&place)) {
                continue;
            }
            let (spans, labels): (Vec<_>, Vec<_>) = places.iter().filter(in_file).copied().unzip();
            let excerpt = Excerpt::around(&spans);
            let marks = excerpt.marks.into_iter().zip(labels).map(|(range, label)| match label {
                Some(label) => AnnotationKind::Context.span(range).label(label),
                None => AnnotationKind::Primary.span(range),
            });
            let path = if first.source.grid.is_some() {
                format!("{first}{PLACE_IS_WHOLE}")
            } else if excerpt.is_shifted {
                format!("{first}:{}{PLACE_IS_WHOLE}", first.line_and_column().1)
            } else {
                first.source.name.clone()
            };
            let snippet = Snippet::source(excerpt.text).line_start(excerpt.first_line);
            group = group.element(snippet.path(path).annotations(marks));
        }
        let help = self.help.iter().map(|help| Level::HELP.message(printable(help)));
        let notes = self.notes.iter().map(|note| Level::NOTE.message(printable(note)));
        let renderer = if styled { Renderer::styled() } else { Renderer::plain() };
        let shown = renderer.render(&[group.elements(help.chain(notes))]);
        let mut parts = shown.split(PLACE_IS_WHOLE);
        let first = parts.next().unwrap_or_default().to_string();
        parts.fold(first, |all, part| all + part.trim_start_matches(|c: char| c == ':' || c.is_ascii_digit()))
    }

    /// The shape of `check --json`.
    pub fn to_json(&self) -> serde_json::Value {
        let place = self.span.as_ref().map(Span::line_and_column);
        let mut json = serde_json::json!({
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            "file": self.span.as_ref().map(|span| &span.source.name),
            "line": place.map(|place| place.0),
            "column": place.map(|place| place.1),
            "help": self.help,
        });
        if let Some((span, grid)) = self.span.as_ref().and_then(|span| Some((span, span.source.grid.as_ref()?))) {
            json["sheet"] = grid.tab.clone().into();
            json["cell"] = span.cell().into();
        }
        json
    }
}

/// What went wrong: one or more faults in a game's files, a refused move, or a script that failed.
/// `Display` shows each with the user's own file and line.
#[derive(Clone, Debug)]
pub struct Error(pub(crate) Vec<Diagnostic>);

pub(crate) type Result<T, E = Error> = std::result::Result<T, E>;

impl Error {
    /// The first error's code, such as `illegal-move` or `unknown-field`.
    pub fn code(&self) -> &str {
        self.first().map_or("", |first| first.code)
    }

    /// The first error and its help on one line, without the source.
    pub fn summary(&self) -> String {
        let Some(first) = self.first() else { return String::new() };
        let mut summary = first.message.clone();
        if let Some(span) = &first.span {
            summary += &format!(" ({span})");
        }
        if let Some(help) = &first.help {
            summary += &format!("; {help}");
        }
        summary
    }

    fn first(&self) -> Option<&Diagnostic> {
        self.0.iter().find(|diagnostic| diagnostic.is_error())
    }

    pub(crate) fn render(&self, styled: bool) -> String {
        let shown: Vec<_> = self.0.iter().map(|diagnostic| diagnostic.render(styled)).collect();
        shown.join("\n\n")
    }

    /// Adds to every diagnostic.
    pub(crate) fn map(self, change: impl FnMut(Diagnostic) -> Diagnostic) -> Self {
        Self(self.0.into_iter().map(change).collect())
    }
}

impl From<Diagnostic> for Error {
    fn from(diagnostic: Diagnostic) -> Self {
        Self(vec![diagnostic])
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.render(false))
    }
}

impl std::error::Error for Error {}

/// `a`, `b`, `c` and 4 more.
pub(crate) fn listing<S: AsRef<str>>(names: &[S], most: usize) -> String {
    let shown: Vec<_> = names.iter().take(most).map(|name| format!("`{}`", name.as_ref())).collect();
    match names.len() - shown.len() {
        0 => shown.join(", "),
        rest => format!("{} and {rest} more", shown.join(", ")),
    }
}

/// "A, B and C", or "A, B and 4 more".
pub(crate) fn names(all: impl IntoIterator<Item = impl ToString>) -> String {
    const NAMES_SHOWN: usize = 6;
    let mut all: Vec<_> = all.into_iter().map(|name| name.to_string()).collect();
    if all.len() > NAMES_SHOWN + 1 {
        let rest = all.split_off(NAMES_SHOWN).len();
        all.push(format!("{rest} more"));
    }
    match all.split_last() {
        Some((last, others)) if !others.is_empty() => format!("{} and {last}", others.join(", ")),
        _ => all.concat(),
    }
}

/// "1 card", "2 cards".
pub(crate) fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

/// Users' text without the control characters that would command a terminal.
pub(crate) fn printable(text: &str) -> String {
    text.replace(|c: char| c.is_control() && c != '\n' && c != '\t', "\u{fffd}")
}
