//! A document in which every value remembers where it was written and what it replaced.

use std::ops::Range;
use std::sync::Arc;

use indexmap::IndexMap;

use crate::diagnostic::{Diagnostic, Source, Span};

pub(crate) type Entries = IndexMap<Arc<str>, Node>;

#[derive(Clone, Debug)]
pub(crate) struct Node {
    pub value: Written,
    pub span: Span,
    /// The key that this is the value of, as a range in the same source.
    pub key: Option<Range<u32>>,
    /// The value that a mod wrote this one over.
    pub replaced: Option<Arc<Node>>,
}

#[derive(Clone, Debug)]
pub(crate) enum Written {
    /// Kept as written: whether `1.10` is a number or text is for its field to say.
    Scalar {
        text: Arc<str>,
        quoted: bool,
    },
    List(Vec<Node>),
    Map(Box<Entries>),
}

impl Node {
    pub fn new(value: Written, span: Span) -> Self {
        Self { value, span, key: None, replaced: None }
    }

    /// A scalar as if typed without quotes.
    pub fn plain(text: &str, span: &Span) -> Self {
        Self::new(Written::Scalar { text: text.into(), quoted: false }, span.clone())
    }

    pub fn map(entries: Entries, span: &Span) -> Self {
        Self::new(Written::Map(Box::new(entries)), span.clone())
    }

    pub fn text(&self) -> Option<&str> {
        match &self.value {
            Written::Scalar { text, .. } => Some(text),
            _ => None,
        }
    }

    pub fn is_null(&self) -> bool {
        matches!(&self.value, Written::Scalar { text, quoted: false } if matches!(&**text, "" | "~" | "null"))
    }

    /// The items of a list. One value alone counts as a list of one.
    pub fn items(&self) -> &[Node] {
        match &self.value {
            Written::List(items) => items,
            _ if self.is_null() => &[],
            _ => std::slice::from_ref(self),
        }
    }

    pub fn entries(&self) -> Option<&Entries> {
        match &self.value {
            Written::Map(entries) => Some(entries),
            _ => None,
        }
    }

    pub fn entries_mut(&mut self) -> Option<&mut Entries> {
        match &mut self.value {
            Written::Map(entries) => Some(entries),
            _ => None,
        }
    }

    pub fn get(&self, key: &str) -> Option<&Node> {
        self.entries()?.get(key)
    }

    pub fn key_span(&self) -> Span {
        match &self.key {
            Some(key) => Span { source: self.span.source.clone(), start: key.start, end: key.end },
            None => self.span.clone(),
        }
    }

    /// "expected a number, but found `x`"
    pub fn mismatch(&self, expected: &str) -> Diagnostic {
        let found = match &self.value {
            _ if self.is_null() => "nothing".into(),
            Written::Scalar { text, .. } => format!("`{}`", text.chars().take(60).collect::<String>()),
            Written::List(_) => "a list".into(),
            Written::Map(_) => "keys and values".into(),
        };
        let span = if self.span.start == self.span.end { self.key_span() } else { self.span.clone() };
        Diagnostic::error("wrong-value", format!("expected {expected}, but found {found}")).at(&span)
    }

    pub fn into_entries(self) -> Result<Entries, Diagnostic> {
        match self.value {
            Written::Map(entries) => Ok(*entries),
            _ if self.is_null() => Ok(Entries::new()),
            _ => Err(self.mismatch("lines of `key: value`")),
        }
    }
}

/// A name or a short text, with its place.
#[derive(Clone, Debug)]
pub(crate) struct Word {
    pub text: Arc<str>,
    pub span: Span,
}

impl std::ops::Deref for Word {
    type Target = str;

    fn deref(&self) -> &str {
        &self.text
    }
}

impl std::fmt::Display for Word {
    fn fmt(&self, f: &mut std::fmt::Formatter) -> std::fmt::Result {
        f.write_str(&self.text)
    }
}

/// The text of a script: a whole `.rhai` file, or one value inside another file.
#[derive(Clone, Debug)]
pub(crate) struct Snippet {
    pub text: Arc<str>,
    pub span: Span,
    /// The script that a mod wrote this one over.
    pub replaced: Option<Arc<Snippet>>,
}

impl Snippet {
    pub fn of_file(source: &Arc<Source>) -> Self {
        Self { text: source.text.as_str().into(), span: Span::whole(source), replaced: None }
    }

    pub fn of_node(node: &Node) -> Option<Self> {
        let replaced = node.replaced.as_deref().and_then(Self::of_node).map(Arc::new);
        match &node.value {
            Written::Scalar { text, .. } => Some(Self { text: text.clone(), span: node.span.clone(), replaced }),
            _ => None,
        }
    }

    /// Where a range of the script's bytes stands in the user's file. Quoting, escaping and indenting
    /// only add characters or change spacing, so the two texts are matched on what is visible.
    pub fn locate(&self, range: Range<usize>) -> Span {
        let written = self.span.text();
        let opening = usize::from(written.starts_with(['"', '\'']) && written != &*self.text);
        let mut raw = written.char_indices().skip(opening);
        let (mut start, mut end) = (None, opening);
        for (at, wanted) in self.text.char_indices().filter(|(_, c)| !c.is_whitespace()) {
            if at >= range.end.max(range.start + 1) {
                break;
            }
            let Some((found, _)) = raw.find(|&(_, c)| c == wanted) else { break };
            start = start.or((at >= range.start).then_some(found));
            end = found + wanted.len_utf8();
        }
        let base = self.span.start as usize;
        Span::new(&self.span.source, base + start.unwrap_or(end)..base + end)
    }
}
