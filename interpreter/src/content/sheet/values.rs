//! One cell as the value that YAML would have given.

use std::sync::Arc;

use super::columns::{CellFormat, Column};
use super::dates::{self, DateReading};
use super::numbers;
use super::tab::{Cell, Stored};
use crate::content::names::is_one_word;
use crate::content::node::{Node, Written};
use crate::content::spec::{Behaviour, FieldType};
use crate::content::{de, yaml};
use crate::diagnostic::{Diagnostic, Source, Span, range_within};

/// Stands for text with nothing in it, where an empty cell would mean the default.
pub(super) const EMPTY_TEXT: &str = "'";

pub(super) struct PlacedCell<'a> {
    pub cell: &'a Cell,
    pub span: Span,
    pub column: &'a Column,
    pub semicolons: bool,
}

impl PlacedCell<'_> {
    /// A value at fault is reported, and read as some value of its shape. One that is simply not of its
    /// type is left for the checker, which says the same of YAML.
    pub fn read(&self, shape: CellFormat, faults: &mut Vec<Diagnostic>) -> Node {
        let text = &*self.cell.text;
        let plain = |text: &str| Node::plain(text, &self.span);
        match shape {
            CellFormat::Plain(FieldType::Text) if text == EMPTY_TEXT => quoted("", &self.span),
            CellFormat::Plain(FieldType::Text) => quoted(self.cell.shown(), &self.span),
            CellFormat::Plain(FieldType::Number) => plain(&self.number(true, faults)),
            CellFormat::Plain(FieldType::Decimal) => plain(&self.number(false, faults)),
            CellFormat::Plain(FieldType::Date) => plain(&self.date(faults)),
            CellFormat::Plain(FieldType::Bool) => plain(truth(text).unwrap_or(text)),
            CellFormat::Plain(FieldType::Numbers) => self.list(&[',', ';', '|', '\n', ' ']),
            CellFormat::Words => self.list(&[',', ';', '|', '\n']),
            CellFormat::Free => {
                structure(&self.column.path, text).map_or_else(|| plain(&self.free(faults)), |node| self.moved(node))
            }
        }
    }

    fn number(&self, is_whole: bool, faults: &mut Vec<Diagnostic>) -> String {
        let text = &*self.cell.text;
        if self.cell.stored == Stored::Number {
            return text.into();
        }
        if let Some(digits) = numbers::of_ordinal(text).filter(|_| is_whole) {
            return digits.into();
        }
        numbers::read(text, self.column.marks, is_whole, self.semicolons).unwrap_or_else(|[one, other]| {
            let message =
                format!("`{text}` is ambiguous: its mark may be decimal or for thousands, so it is {one} or {other}");
            let whole = text.replace(['.', ','], "");
            let help = format!("write `{whole}` for the whole number, or `{text}0` for the decimal");
            faults.push(Diagnostic::error("ambiguous-value", message).at(&self.span).help(help));
            whole
        })
    }

    fn date(&self, faults: &mut Vec<Diagnostic>) -> String {
        let text = &*self.cell.text;
        let (date, fault) = match dates::read(text, &self.column.orders) {
            DateReading::Date(date, false) => return date,
            DateReading::Date(date, true) => {
                let (first, last) = (dates::CENTURY_START, dates::CENTURY_START + 99);
                let message = format!("years of two digits are read as {first} to {last}");
                (date, Diagnostic::warning("ambiguous-value", message).help("write years with four digits"))
            }
            DateReading::Either(one, other) => {
                let message = format!("the date `{text}` is ambiguous: nothing in its column says which is the day");
                let fault = Diagnostic::error("ambiguous-value", message).help(format!("write `{one}` or `{other}`"));
                (one, fault)
            }
            DateReading::NoDate if de::whole_number(text).is_some_and(|days| (10_000..80_000).contains(&days)) => {
                let message = format!("`{text}` is a spreadsheet's count of days, not a date");
                let help = "format this column as dates, and save again";
                ("2000-01-01".into(), Diagnostic::error("ambiguous-value", message).help(help))
            }
            DateReading::NoDate => return text.into(),
        };
        // A remark on the whole column is made once.
        if fault.is_error() || faults.iter().all(|earlier| earlier.message != fault.message) {
            faults.push(fault.at(&self.span));
        }
        date
    }

    /// Spreadsheets respell what looks like a number or a truth, even in a script.
    fn free(&self, faults: &mut Vec<Diagnostic>) -> String {
        match &*self.cell.text {
            "TRUE" | "WAHR" | "VRAI" | "VERDADERO" => "true".into(),
            "FALSE" | "FALSCH" | "FAUX" | "FALSO" => "false".into(),
            text if text.starts_with('0') && text[1..].starts_with(|c: char| c.is_ascii_digit()) => text.into(),
            _ => self.number(false, faults),
        }
    }

    fn list(&self, gaps: &[char]) -> Node {
        let text = &*self.cell.text;
        if text.starts_with('[')
            && let Some(list) = parse(text)
        {
            return self.moved(list);
        }
        let item = |item: &str| {
            let start = self.span.start as usize + range_within(text, item).start;
            quoted(item, &Span::new(&self.span.source, start..start + item.len()))
        };
        let items = text.split(gaps).map(str::trim).filter(|item| !item.is_empty()).map(item);
        Node::new(Written::List(items.collect()), self.span.clone())
    }

    /// A node that was parsed from the cell's text, with its places in the tab.
    fn moved(&self, mut node: Node) -> Node {
        let base = self.span.start;
        node.span = Span::new(&self.span.source, (base + node.span.start) as usize..(base + node.span.end) as usize);
        node.key = node.key.map(|key| base + key.start..base + key.end);
        node.value = match node.value {
            Written::List(items) => Written::List(items.into_iter().map(|item| self.moved(item)).collect()),
            Written::Map(keys) => Written::Map(Box::new(keys.into_iter().map(|(k, v)| (k, self.moved(v))).collect())),
            scalar => scalar,
        };
        node
    }
}

pub(super) fn quoted(text: &str, span: &Span) -> Node {
    Node::new(Written::Scalar { text: text.into(), quoted: true }, span.clone())
}

/// As spreadsheets in several languages save a truth, and as people tick a box.
pub(super) fn truth(text: &str) -> Option<&'static str> {
    let lower = text.to_lowercase();
    let among = |words: &str| words.split(' ').any(|word| word == lower);
    match de::truth(text) {
        Some(true) => Some("true"),
        Some(false) => Some("false"),
        None if among("wahr vrai verdadero vero waar ja oui sí si 1.0 ✓ ✔ ☑") => Some("true"),
        None if among("falsch faux falso onwaar nein nee non 0.0 - ☐") => Some("false"),
        None => None,
    }
}

fn parse(text: &str) -> Option<Node> {
    yaml::parse(&Source::new("", text)).ok()
}

/// Whether what stands under a key of a card is values, and not scripts.
pub(super) fn holds_data(key: &str) -> bool {
    !Behaviour::KEYS.contains(&key) || key == "vars"
}

/// What a cell says in YAML's one-line form, if its column could hold that and not a script.
pub(super) fn structure(path: &[Arc<str>], text: &str) -> Option<Node> {
    let (first, last) = (&**path.first()?, &**path.last()?);
    if !text.starts_with(['[', '{', '"']) || ["effect", "when", "functions"].contains(&last) {
        return None;
    }
    let has_keys =
        |node: &Node| node.entries().is_some_and(|keys| !keys.values().any(|value| value.text() == Some("")));
    let is_word = |node: &Node| node.text().is_some_and(is_one_word);
    let in_args = path.iter().any(|key| &**key == "args");
    parse(text).filter(|node| match &node.value {
        _ if holds_data(first) => true,
        Written::Map(_) => has_keys(node),
        Written::List(items) => {
            !items.is_empty() && items.iter().all(|item| has_keys(item) || (in_args && is_word(item)))
        }
        Written::Scalar { .. } => false,
    })
}
