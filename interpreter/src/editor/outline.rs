//! The sections of a file, and the things that each defines.

use super::Editor;
use super::document::{Document, FileSort, ScriptPlaces};
use super::keys::Expected;
use super::meaning::Sort;
use crate::content::node::{Node, Snippet, Written};
use crate::diagnostic::Span;
use crate::syntax::tokens::{function_parts, tokens};

pub(crate) struct OutlineEntry {
    pub name: String,
    pub detail: Option<String>,
    pub sort: Sort,
    /// Of its name, and of all that it covers.
    pub span: Span,
    pub whole: Span,
    pub below: Vec<OutlineEntry>,
}

impl Editor {
    /// `None` in a file that is not ours.
    pub fn outline(&self, file: &str) -> Option<Vec<OutlineEntry>> {
        let (sort, _) = self.identify(file)?;
        let document = Document::of(&self.source(file)?, sort);
        if sort == FileSort::Functions {
            return Some(below(&document.root, document.expected));
        }
        let keys = document.root.entries().into_iter().flatten().filter(|(key, _)| &***key != "format");
        let section = |(key, value): (&std::sync::Arc<str>, &Node)| {
            let (_, expected, _) = document.expected.fixed_keys().find(|(known, ..)| *known == &**key)?;
            Some(of_key(key, value, Sort::Key, *expected))
        };
        Some(keys.filter_map(section).collect())
    }
}

fn of_key(key: &str, value: &Node, sort: Sort, expected: Expected) -> OutlineEntry {
    let span = value.key_span();
    let whole = Span { end: end_of(value).max(span.end), ..span.clone() };
    OutlineEntry { name: key.into(), detail: None, sort, span, whole, below: below(value, expected) }
}

/// Of its last value. A block's own span runs on to whatever follows it.
fn end_of(node: &Node) -> u32 {
    let last = match &node.value {
        Written::Scalar { .. } => return node.span.start + node.span.text().trim_end().len() as u32,
        Written::List(items) => items.iter().map(end_of).max(),
        Written::Map(entries) => entries.values().map(|value| end_of(value).max(value.key_span().end)).max(),
    };
    last.unwrap_or(node.span.end)
}

/// Named things, cards, steps and functions, however deep they lie.
fn below(node: &Node, expected: Expected) -> Vec<OutlineEntry> {
    match (&node.value, expected) {
        (Written::Scalar { .. }, Expected::Functions) => Snippet::of_node(node).map(functions).unwrap_or_default(),
        (Written::List(items), Expected::OpenKeys(..)) => {
            items.iter().filter_map(|item| of_item(item, expected)).collect()
        }
        (Written::Map(entries), Expected::Named(key, value)) => {
            let sort = if let Expected::Defines(sorts) | Expected::Uses(sorts) = key { sorts[0] } else { Sort::Key };
            entries.iter().map(|(name, entry)| of_key(name, entry, sort, *value)).collect()
        }
        (Written::Map(entries), Expected::Keys(_) | Expected::OpenKeys(..)) => {
            let known = |key: &str| expected.fixed_keys().find(|(known, ..)| *known == key);
            entries.iter().filter_map(|(key, value)| Some(below(value, known(key)?.1))).flatten().collect()
        }
        _ => Vec::new(),
    }
}

/// A card, or a scenario's step.
fn of_item(item: &Node, expected: Expected) -> Option<OutlineEntry> {
    let (first_key, first) = item.entries()?.first()?;
    let (named, detail, sort) = match item.get("id") {
        Some(id) => (id, item.get("name").and_then(Node::text), Sort::Card),
        None => (first, Some(&**first_key), Sort::Move),
    };
    let span = Span { end: end_of(named), ..named.span.clone() };
    let whole = Span { start: item.span.start.min(span.start), end: end_of(item).max(span.end), ..span.clone() };
    let name = named.text().and_then(|text| text.lines().next()).unwrap_or(first_key).into();
    Some(OutlineEntry { name, detail: detail.map(String::from), sort, span, whole, below: below(item, expected) })
}

fn functions(script: Snippet) -> Vec<OutlineEntry> {
    let places = ScriptPlaces::of(&script);
    let heading = |part| {
        let mut tokens = tokens(&script.text, &part);
        tokens.retain(|token| !token.is_comment());
        let [keyword, name, .., last] = tokens.as_slice() else { return None };
        let parameters =
            tokens.iter().find(|token| token.text == ")").and_then(|end| script.text.get(name.at.end..end.at.end));
        Some(OutlineEntry {
            name: Some(name.text).filter(|_| keyword.text == "fn")?.into(),
            detail: parameters.map(String::from),
            sort: Sort::Function,
            span: places.locate(&name.at)?,
            whole: places.locate(&(keyword.at.start..last.at.end))?,
            below: Vec::new(),
        })
    };
    function_parts(&script.text).into_iter().filter_map(heading).collect()
}
