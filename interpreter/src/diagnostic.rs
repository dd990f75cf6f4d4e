//! One type for every fault in a user's files, found at load or in play.

use std::fmt;
use std::ops::Range;
use std::sync::Arc;

use annotate_snippets::{AnnotationKind, Group, Level, Renderer, Snippet};
use serde::Serialize;

/// A file as the user wrote it, with `\n` line ends.
#[derive(Debug)]
pub(crate) struct Source {
    pub name: String,
    pub text: String,
}

impl Source {
    pub fn new(name: impl Into<String>, text: &str) -> Arc<Self> {
        let text = text.trim_start_matches('\u{feff}').replace("\r\n", "\n").replace('\r', "\n");
        Arc::new(Self { name: name.into(), text })
    }
}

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

    /// Both count from 1, and the column is in characters.
    pub fn line_and_column(&self) -> (usize, usize) {
        let before = &self.source.text[..self.start as usize];
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        (before.matches('\n').count() + 1, before[line_start..].chars().count() + 1)
    }

    /// Tells this span from any other while its source lives.
    pub fn identity(&self) -> (usize, u32, u32) {
        (Arc::as_ptr(&self.source) as usize, self.start, self.end)
    }

    fn first_line(&self) -> Range<usize> {
        let length = self.text().find('\n').unwrap_or(self.text().len());
        self.start as usize..self.start as usize + length
    }
}

impl fmt::Display for Span {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.source.name, self.line_and_column().0)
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
            message: message.into(),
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
        Self { help: Some(help.into()), ..self }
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
        let known: Vec<S> = known.into_iter().collect();
        let known = Vec::from_iter(known.iter().map(S::as_ref).collect::<indexmap::IndexSet<_>>());
        match nearest(wrong, known.iter().copied()) {
            Some(name) => self.help(format!("did you mean `{name}`?")),
            None if known.is_empty() => self,
            None => self.help(format!("choose from {}", listing(&known, 12))),
        }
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
            let marks = places.iter().filter(in_file).map(|(span, label)| match label {
                Some(label) => AnnotationKind::Context.span(span.first_line()).label(*label),
                None => AnnotationKind::Primary.span(span.first_line()),
            });
            let Source { name, text } = &*first.source;
            group = group.element(Snippet::source(text).path(name).annotations(marks));
        }
        let help = self.help.iter().map(|help| Level::HELP.message(printable(help)));
        let notes = self.notes.iter().map(|note| Level::NOTE.message(printable(note)));
        let renderer = if styled { Renderer::styled() } else { Renderer::plain() };
        renderer.render(&[group.elements(help.chain(notes))])
    }

    /// The shape of `check --json`.
    pub fn to_json(&self) -> serde_json::Value {
        let place = self.span.as_ref().map(Span::line_and_column);
        serde_json::json!({
            "severity": self.severity,
            "code": self.code,
            "message": self.message,
            "file": self.span.as_ref().map(|span| &span.source.name),
            "line": place.map(|place| place.0),
            "column": place.map(|place| place.1),
            "help": self.help,
        })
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
        let place = first.span.iter().map(|span| format!(" ({span})"));
        let help = first.help.iter().map(|help| format!("; {help}"));
        std::iter::once(first.message.clone()).chain(place).chain(help).collect()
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

/// The known name that `wrong` is most likely a slip for.
pub(crate) fn nearest<'a>(wrong: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let fold = |name: &str| name.to_lowercase().replace(['_', ' '], "-");
    let wrong = fold(wrong);
    let allowed = wrong.chars().count().div_ceil(3).min(4);
    known
        .into_iter()
        .filter(|name| name.len().abs_diff(wrong.len()) <= 8 && name.len() < 200)
        .map(|name| (strsim::osa_distance(&wrong, &fold(name)), name))
        .filter(|&(distance, _)| distance <= allowed)
        .min_by_key(|&(distance, _)| distance)
        .map(|(_, name)| name)
}

/// `a`, `b`, `c` and 4 more.
pub(crate) fn listing<S: AsRef<str>>(names: &[S], most: usize) -> String {
    let shown: Vec<_> = names.iter().take(most).map(|name| format!("`{}`", name.as_ref())).collect();
    match names.len() - shown.len() {
        0 => shown.join(", "),
        rest => format!("{} and {rest} more", shown.join(", ")),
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
