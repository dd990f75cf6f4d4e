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
    /// One that replaces nothing.
    pub fn new(text: impl Into<Arc<str>>, span: &Span) -> Self {
        Self { text: text.into(), span: span.clone(), replaced: None }
    }

    pub fn of_file(source: &Arc<Source>) -> Self {
        Self::new(source.text.as_str(), &Span::whole(source))
    }

    pub fn of_node(node: &Node) -> Option<Self> {
        // An argument's choices may have been written out under `from`.
        let earlier = node.replaced.as_deref().map(|earlier| earlier.get("from").unwrap_or(earlier));
        let replaced = earlier.and_then(Self::of_node).map(Arc::new);
        match &node.value {
            Written::Scalar { text, .. } => Some(Self { text: text.clone(), span: node.span.clone(), replaced }),
            _ => None,
        }
    }

    /// Where a range of the script's bytes stands in the user's file.
    pub fn locate(&self, range: Range<usize>) -> Span {
        let (base, limit) = (self.span.start as usize, range.end.max(range.start + 1));
        // A whole file may hold thousands of functions, and needs no matching.
        if self.span.text() == &*self.text {
            let visible = self.text[..self.text.ceil_char_boundary(limit)].trim_end();
            let within = visible[visible.ceil_char_boundary(range.start)..].trim_start();
            return Span::new(&self.span.source, base + visible.len() - within.len()..base + visible.len());
        }
        let mut start = None;
        let mut end = base + self.quote().map_or(0, char::len_utf8);
        for (at, place) in self.characters().take_while(|(at, _)| *at < limit) {
            if start.is_none() && at >= range.start {
                start = Some(place.start);
            }
            end = place.end;
        }
        Span::new(&self.span.source, start.unwrap_or(end)..end)
    }

    /// Each visible character by its offset in the script, with the bytes of the file that spell it. Quoting and
    /// indenting only add characters or change spacing, so the two texts are matched on what is visible.
    pub fn characters(&self) -> impl Iterator<Item = (usize, Range<usize>)> {
        let (written, quote, base) = (self.span.text(), self.quote(), self.span.start as usize);
        let mut next = usize::from(quote.is_some());
        let visible = self.text.char_indices().filter(|(_, c)| !c.is_whitespace());
        visible.map_while(move |(at, wanted)| {
            loop {
                let (found, length) = first_character(&written[next..], quote)?;
                next += length;
                if found == wanted {
                    return Some((at, base + next - length..base + next));
                }
            }
        })
    }

    /// The quote that YAML has taken off it, if any.
    fn quote(&self) -> Option<char> {
        let (written, is_visible) = (self.span.text(), |c: &char| !c.is_whitespace());
        let quote = written.chars().next().filter(|first| matches!(first, '"' | '\''))?;
        // A script in a block may start with a quote of its own.
        written.chars().filter(is_visible).ne(self.text.chars().filter(is_visible)).then_some(quote)
    }
}

/// The character that a text inside these quotes of YAML starts with, and how many bytes spell it.
fn first_character(written: &str, quote: Option<char>) -> Option<(char, usize)> {
    let mut chars = written.chars();
    let first = chars.next()?;
    let coded = |digits: usize| {
        let code = u32::from_str_radix(written.get(2..2 + digits)?, 16).ok()?;
        Some((char::from_u32(code)?, 2 + digits))
    };
    let escaped = match (quote, first, chars.next()) {
        (Some('\''), '\'', Some('\'')) => Some(('\'', 2)),
        (Some('"'), '\\', Some('x')) => coded(2),
        (Some('"'), '\\', Some('u')) => coded(4),
        (Some('"'), '\\', Some('U')) => coded(8),
        (Some('"'), '\\', Some(itself @ ('"' | '\\' | '/'))) => Some((itself, 2)),
        (Some('"'), '\\', Some(letter)) => {
            let controls = [('0', '\0'), ('a', '\x07'), ('b', '\x08'), ('e', '\x1b')];
            let control = controls.iter().find(|(known, _)| *known == letter);
            // Every other escape is some kind of space.
            Some((control.map_or(' ', |&(_, control)| control), 1 + letter.len_utf8()))
        }
        _ => None,
    };
    escaped.or(Some((first, first.len_utf8())))
}
