//! Everything that knows YAML's syntax. `serde_yaml` gives no positions, passes duplicate keys and
//! expands aliases without bound, so the shape of a file comes from `saphyr-parser`'s events, and
//! `serde_yaml` says what an undeclared scalar means and writes the files that we save.

use std::sync::Arc;

use rustc_hash::FxHashMap;
use saphyr_parser::{Event, Parser, ScalarStyle, ScanError, StrInput};

use super::node::{Entries, Node, Written};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span};
use crate::limits;

/// The newest format of rulesets, cards, mods, scenarios and saves.
pub(crate) const FORMAT: u32 = 1;

const QUOTE_IT: &str = "put the whole value in single quotes, or on the next line after `|`";

/// One of our files, less its `format` line.
pub(crate) fn parse_document(source: &Arc<Source>) -> Result<Node> {
    let mut document = parse(source)?;
    let first_line = Span::new(source, 0..0);
    let fault = match document.entries_mut().and_then(|entries| entries.shift_remove("format")) {
        None => Diagnostic::error("format", "this file does not say which format it is in")
            .at(&first_line)
            .help(format!("start it with the line `format: {FORMAT}`")),
        Some(format) => match format.text().and_then(|text| text.parse::<u64>().ok()) {
            Some(number) if number == u64::from(FORMAT) => return Ok(document),
            Some(newer) if newer > u64::from(FORMAT) => Diagnostic::error(
                "format",
                format!("this file is in format {newer}, and this Cardwright reads up to format {FORMAT}"),
            )
            .at(&format.span)
            .help("install a newer Cardwright"),
            _ => format.mismatch("a format number").help(format!("write `format: {FORMAT}`")),
        },
    };
    Err(fault.into())
}

pub(crate) fn parse(source: &Arc<Source>) -> Result<Node> {
    let mut reader = NodeBuilder {
        source,
        events: Parser::new_from_str(&source.text),
        cursor: (0, 0),
        anchors: FxHashMap::default(),
        values: 0,
        aliased: 0,
        faults: Vec::new(),
    };
    match reader.document() {
        Ok(node) if reader.faults.is_empty() => return Ok(node),
        Ok(_) => {}
        Err(fatal) => reader.faults.push(fatal),
    }
    Err(Error(reader.faults))
}

/// A value that no declaration gives a type to.
pub(crate) enum Untyped {
    Bool(bool),
    Whole(i64),
    Fraction,
    Text,
}

pub(crate) fn classify(text: &str, quoted: bool) -> Untyped {
    if quoted || text.len() > 30 || text.contains(['[', '{', '&', '*', '!', '#', ' ']) {
        return Untyped::Text;
    }
    match serde_yaml::from_str(text) {
        Ok(serde_yaml::Value::Bool(value)) => Untyped::Bool(value),
        Ok(serde_yaml::Value::Number(number)) => number.as_i64().map_or(Untyped::Fraction, Untyped::Whole),
        _ => Untyped::Text,
    }
}

/// `serde_yaml` takes these for line breaks and indents what follows them, which our reader would keep.
const UNICODE_BREAKS: [char; 2] = ['\u{2028}', '\u{2029}'];

pub(crate) fn write(value: &impl serde::Serialize) -> String {
    const PLAIN_DATA: &str = "our own data has text keys and plain values";
    let written = serde_yaml::to_string(value).expect(PLAIN_DATA);
    if !written.contains(UNICODE_BREAKS) {
        return written;
    }
    // In double quotes they are escaped, and only a control character makes it choose those. So each such text
    // starts with a mark that is nowhere else, and the mark is taken out of what is written.
    let mut number = 0;
    while written.contains(&format!("mark{number};")) {
        number += 1;
    }
    let marked = with_mark(serde_yaml::to_value(value).expect(PLAIN_DATA), &format!("\u{1}mark{number};"));
    serde_yaml::to_string(&marked).expect(PLAIN_DATA).replace(&format!("\\x01mark{number};"), "")
}

fn with_mark(value: serde_yaml::Value, mark: &str) -> serde_yaml::Value {
    use serde_yaml::Value::{Mapping, Sequence, String};
    match value {
        String(text) if text.contains(UNICODE_BREAKS) => String(format!("{mark}{text}")),
        Sequence(items) => Sequence(items.into_iter().map(|item| with_mark(item, mark)).collect()),
        Mapping(keys) => Mapping(keys.into_iter().map(|(k, v)| (with_mark(k, mark), with_mark(v, mark))).collect()),
        other => other,
    }
}

struct NodeBuilder<'a> {
    source: &'a Arc<Source>,
    events: Parser<'a, StrInput<'a>>,
    /// The parser counts characters; this is the last position asked for, in characters and bytes.
    cursor: (usize, usize),
    /// Each with the number of values in it.
    anchors: FxHashMap<usize, (Node, usize)>,
    values: usize,
    aliased: usize,
    faults: Vec<Diagnostic>,
}

impl<'a> NodeBuilder<'a> {
    fn document(&mut self) -> Result<Node, Diagnostic> {
        let mut document: Option<Node> = None;
        loop {
            match self.next()? {
                (Event::StreamEnd, span) => return Ok(document.unwrap_or(Node::plain("", &span))),
                (Event::StreamStart | Event::DocumentStart(_) | Event::DocumentEnd, _) => {}
                (event, span) => match self.node(event, span, 0, false)? {
                    node if node.is_null() => {}
                    node if document.is_none() => document = Some(node),
                    node => {
                        return Err(Diagnostic::error("yaml", "a file holds one document")
                            .at(&node.span)
                            .help("remove the `---` above, or move what follows to its own file"));
                    }
                },
            }
        }
    }

    fn next(&mut self) -> Result<(Event<'a>, Span), Diagnostic> {
        match self.events.next_event() {
            Some(Ok((event, span))) => {
                let range = self.byte(span.start.index())..self.byte(span.end.index());
                Ok((event, Span::new(self.source, range)))
            }
            Some(Err(error)) => Err(self.explain(&error)),
            None => Ok((Event::StreamEnd, Span::new(self.source, 0..0))),
        }
    }

    fn byte(&mut self, index: usize) -> usize {
        let (chars, bytes) = self.cursor;
        let text = &self.source.text;
        let length = |c: char| c.len_utf8();
        let bytes = match index.checked_sub(chars) {
            Some(ahead) => bytes + text[bytes..].chars().take(ahead).map(length).sum::<usize>(),
            None => bytes - text[..bytes].chars().rev().take(chars - index).map(length).sum::<usize>(),
        };
        if bytes < text.len() {
            self.cursor = (index, bytes);
        }
        bytes
    }

    fn explain(&mut self, error: &ScanError) -> Diagnostic {
        let at = self.byte(error.marker().index());
        let text = &self.source.text;
        let line = self.source.line_around(at);
        let span = Span::new(self.source, at..at + 1);
        let is_second_colon =
            text[at..].starts_with(':') && text[..at].lines().last().is_some_and(|left| left.contains(": "));
        if is_second_colon && !line.contains(['{', '[']) {
            return Diagnostic::error("yaml", "this value holds `: `, which YAML takes for the end of a key")
                .at(&span)
                .help(QUOTE_IT);
        }
        let help = if line.trim_start_matches(' ').starts_with('\t') {
            "indent with spaces, not tabs".into()
        } else if line.matches(": ").count() > 1 || line.contains(['!', '"', '{', '[', '*', '&', '`']) {
            format!("close every bracket and quote; if this is a script or text, {QUOTE_IT}")
        } else {
            "keys of one level line up exactly, and each is followed by `: `".into()
        };
        Diagnostic::error("yaml", format!("this is not valid YAML: {}", error.info())).at(&span).help(help)
    }

    fn node(&mut self, event: Event, span: Span, depth: usize, in_flow: bool) -> Result<Node, Diagnostic> {
        let values_before = self.values;
        self.values += 1;
        if depth > limits::YAML_DEPTH || self.values > limits::YAML_VALUES {
            let (levels, values) = (limits::YAML_DEPTH, limits::YAML_VALUES);
            let message = format!("a file may have {levels} levels and {values} values");
            return Err(Diagnostic::error("limit", message).at(&span).help("flatten or split this file"));
        }
        let in_flow = in_flow || (span.text().starts_with(['[', '{']) && !matches!(event, Event::Scalar(..)));
        let (node, anchor, tag) = match event {
            Event::Alias(anchor) => return self.alias(anchor, span, depth),
            Event::Scalar(text, style, anchor, tag) => {
                let quoted = style != ScalarStyle::Plain;
                if in_flow && !quoted && text.matches('(').count() > text.matches(')').count() {
                    let message = "inside `{ }` or `[ ]`, YAML ends this value at the comma";
                    self.faults.push(Diagnostic::error("yaml-script", message).at(&span).help(QUOTE_IT));
                }
                // Long texts count for more, or their aliases would cost nothing.
                self.values += text.len() / 64;
                let absent = !quoted && &*text == "~" && span.text() != "~";
                let text = if absent { "".into() } else { text.into() };
                (Node::new(Written::Scalar { text, quoted }, span), anchor, tag)
            }
            Event::SequenceStart(anchor, tag) => (self.list(span, depth, in_flow)?, anchor, tag),
            Event::MappingStart(anchor, tag) => (self.map(span, depth, in_flow)?, anchor, tag),
            _ => return Err(Diagnostic::error("yaml", "this file ends too early").at(&span)),
        };
        if tag.is_some_and(|tag| !tag.is_yaml_core_schema()) {
            let before = &self.source.text[..node.span.start as usize];
            let at = before.rfind(" !").map_or(before.len(), |space| space + 1);
            self.faults.push(
                Diagnostic::error("yaml-script", "YAML takes a leading `!` for a tag, and drops that word")
                    .at(&Span::new(self.source, at..at + 1))
                    .help(QUOTE_IT),
            );
        }
        if anchor != 0 {
            self.repeat(self.values - values_before, &node.span)?;
            self.anchors.insert(anchor, (node.clone(), self.values - values_before));
        }
        Ok(node)
    }

    fn alias(&mut self, anchor: usize, span: Span, depth: usize) -> Result<Node, Diagnostic> {
        let known = self.anchors.get(&anchor).filter(|(node, _)| depth + height(node) <= limits::YAML_DEPTH);
        let Some(&(_, values)) = known else {
            return Err(Diagnostic::error("yaml", "this alias holds itself, or nests too deeply").at(&span));
        };
        self.repeat(values, &span)?;
        self.values += values;
        Ok(self.anchors[&anchor].0.clone())
    }

    fn repeat(&mut self, values: usize, span: &Span) -> Result<(), Diagnostic> {
        self.aliased += values;
        if self.aliased <= limits::YAML_ALIASED_VALUES {
            return Ok(());
        }
        let message = format!("the aliases of this file repeat over {} values", limits::YAML_ALIASED_VALUES);
        Err(Diagnostic::error("limit", message).at(span).help("share through a kind or an ability instead"))
    }

    fn list(&mut self, start: Span, depth: usize, in_flow: bool) -> Result<Node, Diagnostic> {
        let mut items = Vec::new();
        loop {
            match self.next()? {
                (Event::SequenceEnd, end) => {
                    return Ok(Node::new(Written::List(items), Span { end: end.end.max(start.end), ..start }));
                }
                (event, span) => items.push(self.node(event, span, depth + 1, in_flow)?),
            }
        }
    }

    fn map(&mut self, start: Span, depth: usize, in_flow: bool) -> Result<Node, Diagnostic> {
        let mut entries = Entries::new();
        let mut shared = Vec::new();
        let end = loop {
            let key = match self.next()? {
                (Event::MappingEnd, end) => break end.end.max(start.end),
                (event, span) => self.node(event, span, depth + 1, in_flow)?,
            };
            let (event, span) = self.next()?;
            let mut value = self.node(event, span, depth + 1, in_flow)?;
            value.key = Some(key.span.start..key.span.end);
            match &key.value {
                Written::Scalar { text, quoted: false } if &**text == "<<" => shared.push(value),
                Written::Scalar { text, .. } => {
                    if let Some(first) = entries.insert(text.clone(), value) {
                        self.faults.push(
                            Diagnostic::error("duplicate", format!("`{text}` is given twice"))
                                .at(&key.span)
                                .label(&first.key_span(), "first here")
                                .help("keep one; if a new card starts here, put `- ` before it"),
                        );
                    }
                }
                _ => self.faults.push(key.mismatch("a key").help(QUOTE_IT)),
            }
        };
        for other in shared.iter().flat_map(Node::items) {
            for (key, value) in other.clone().into_entries()? {
                entries.entry(key).or_insert(value);
            }
        }
        entries.shrink_to_fit();
        Ok(Node::map(entries, &Span { end, ..start }))
    }
}

fn height(node: &Node) -> usize {
    match &node.value {
        Written::Scalar { .. } => 0,
        Written::List(items) => 1 + items.iter().map(height).max().unwrap_or(0),
        Written::Map(entries) => 1 + entries.values().map(height).max().unwrap_or(0),
    }
}
