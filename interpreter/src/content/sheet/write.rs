//! Cards as CSV that reads back as the same cards, and in which no text can become a formula.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::columns::{CellFormat, Vocabulary};
use super::formulas::{could_be_formula, shielded};
use super::values::{EMPTY_TEXT, holds_data, structure};
use crate::content::layers::Content;
use crate::content::node::{Node, Written};
use crate::content::spec::{Behaviour, CardSpec, FieldType};
use crate::content::yaml::{Untyped, classify};
use crate::value::parse_decimal;

pub(crate) type CellsByHeader = IndexMap<String, String>;

/// `cards` gives each card's id and its printed name.
pub(crate) fn csv<'a>(content: &Content, cards: impl Iterator<Item = (&'a str, &'a str)>) -> Vec<u8> {
    let vocabulary = Vocabulary::new(content);
    let rows: Vec<_> = cards.map(|(id, name)| cells(&content.cards[id], name, &vocabulary)).collect();
    let mut headers: IndexSet<&str> = ["id", "name", "kind"].into();
    headers.extend(rows.iter().flat_map(CellsByHeader::keys).map(String::as_str));
    let rank = |header: &str| {
        let key = header.split('.').next().unwrap_or(header);
        let script = Behaviour::KEYS.iter().position(|&known| known == key);
        (script, key == "text", vocabulary.keys.get_index_of(key).unwrap_or(usize::MAX))
    };
    headers.sort_by_cached_key(|header| rank(header));
    let body = rows.iter().map(|row| Vec::from_iter(headers.iter().map(|&key| row.get(key).map_or("", |text| text))));
    of_rows(std::iter::once(headers.iter().copied().collect()).chain(body))
}

/// The rows must be of one length.
pub(crate) fn of_rows(rows: impl IntoIterator<Item = Vec<impl AsRef<str>>>) -> Vec<u8> {
    let guarded = |text: &str| {
        let is_number = text.strip_prefix('-').is_some_and(|rest| rest.starts_with(|c: char| c.is_ascii_digit()))
            && parse_decimal(text).is_some();
        if could_be_formula(text) && !is_number { format!("'{}", shielded(text)) } else { shielded(text) }
    };
    let mut writer = csv::Writer::from_writer(Vec::new());
    for row in rows {
        writer.write_record(row.iter().map(|cell| guarded(cell.as_ref()))).expect("rows of one length");
    }
    let text = writer.into_inner().expect("memory takes every byte");
    // Without the mark, Excel reads anything but ASCII in the wrong encoding.
    if text.is_ascii() { text } else { ["\u{feff}".as_bytes(), &text].concat() }
}

/// One card's row.
pub(crate) fn cells_of(content: &Content, id: &str, name: &str) -> CellsByHeader {
    cells(&content.cards[id], name, &Vocabulary::new(content))
}

fn cells(card: &Node, name: &str, vocabulary: &Vocabulary) -> CellsByHeader {
    let fields = card.get("kind").and_then(|kind| vocabulary.kinds.get(kind.text()?));
    let mut cells = CellsByHeader::new();
    for (key, node) in card.entries().into_iter().flatten().filter(|(_, node)| !node.is_null()) {
        let text = match (&**key, fields.and_then(|fields| fields.get(key)).map(|field| field.shape)) {
            ("name", _) => name.into(),
            ("abilities", _) | (_, Some(CellFormat::Words | CellFormat::Plain(FieldType::Numbers))) => list(node),
            (_, Some(_)) => scalar(node),
            (common, _) if CardSpec::KEYS.contains(&common) => scalar(node),
            _ => match flatten(&mut vec![key.clone()], node) {
                Some(leaves) => {
                    cells.extend(leaves);
                    continue;
                }
                None => one_line(node),
            },
        };
        cells.insert(key.to_string(), text);
    }
    cells
}

fn scalar(node: &Node) -> String {
    node.text().map(str::trim).filter(|text| !text.is_empty()).unwrap_or(EMPTY_TEXT).into()
}

/// Whether it reads back as one item of a list that has only commas.
pub(crate) fn is_plain_item(item: &str) -> bool {
    !item.is_empty() && !item.contains([',', ';', '|', '\n', '['])
}

fn list(node: &Node) -> String {
    let items: Vec<_> = node.items().iter().filter_map(Node::text).collect();
    if items.is_empty() || !items.iter().all(|item| is_plain_item(item)) {
        format!("[{}]", Vec::from_iter(node.items().iter().map(one_line)).join(", "))
    } else {
        items.join(", ")
    }
}

/// A column for each nested key, unless the value would then read back as another.
fn flatten(path: &mut Vec<Arc<str>>, node: &Node) -> Option<CellsByHeader> {
    let is_data = holds_data(&path[0]);
    let text = match &node.value {
        // Arguments have an order, which columns that other cards share could not keep.
        Written::Map(keys)
            if Behaviour::KEYS.contains(&&*path[0]) && !(path.ends_with(&["args".into()]) && keys.len() > 1) =>
        {
            let mut cells = CellsByHeader::new();
            for (key, inner) in keys.iter().filter(|(_, inner)| is_data || !inner.is_null()) {
                path.push(key.clone());
                cells.extend(flatten(path, inner).filter(|_| key.starts_with(char::is_lowercase))?);
                path.pop();
            }
            return Some(cells).filter(|cells| !cells.is_empty());
        }
        Written::Scalar { text, quoted } => {
            let looks_typed =
                !matches!(classify(text, false), Untyped::Text) || text.starts_with(|c: char| c.is_ascii_digit());
            let is_misread =
                text.trim().is_empty() || structure(path, text.trim()).is_some() || (is_data && *quoted && looks_typed);
            (!is_misread).then(|| text.trim().to_string())?
        }
        _ => Some(one_line(node)).filter(|text| structure(path, text).is_some())?,
    };
    Some([(path.join("."), text)].into())
}

/// In YAML's one-line form.
pub(crate) fn one_line(node: &Node) -> String {
    match &node.value {
        _ if node.is_null() => "~".into(),
        Written::Scalar { text, quoted: false } if text.chars().all(|c| c.is_alphanumeric() || "-_.".contains(c)) => {
            text.to_string()
        }
        Written::Scalar { text, .. } => serde_json::Value::from(&**text).to_string(),
        Written::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(one_line)).join(", ")),
        Written::Map(keys) => {
            let entries = Vec::from_iter(keys.iter().map(|(key, value)| format!("{key}: {}", one_line(value))));
            format!("{{{}}}", entries.join(", "))
        }
    }
}
