//! A sheet of a map's places or routes, as the list that YAML would have for it.

use super::tab::{Line, Tab};
use super::{Sheet, tabs_of};
use crate::content::de::truth;
use crate::content::files::Location;
use crate::content::names::{joined, spelling};
use crate::content::node::{Entries, Node, Written};
use crate::diagnostic::{Diagnostic, Result, Span};

/// `key` is `places` or `routes`. The sheet that comes with the list has the file's source and warnings.
pub(in crate::content) fn read(file: &Location, bytes: &[u8], key: &str) -> Result<(Node, Sheet)> {
    let is_header = |line: &Line| {
        let has = |wanted: &str| line.texts().any(|text| key_for(text, key) == wanted);
        let has_ends = has("from") && has("to");
        if key == "routes" { has_ends } else { !has_ends && (has("id") || has("name")) }
    };
    let find_header = |tab: &Tab| {
        let row = tab.rows.iter().position(is_header)?;
        Some((row, tab.rows[row].cells.len()))
    };
    let mut tabs = tabs_of(file, bytes, &find_header)?;
    tabs.sort_by_key(|tab| tab.name.as_deref().map(spelling) != Some(key.into()));
    let Some((header, tab)) = tabs.into_iter().find_map(|tab| Some((find_header(&tab)?.0, tab))) else {
        let columns = if key == "routes" { "the columns `from` and `to`" } else { "a column `name` or `id`" };
        let fault = Diagnostic::error("sheet-header", format!("`{file}` has no header for {key}"));
        return Err(fault.help(format!("give it a first row with {columns}")).into());
    };
    let tab = tab.laid_out(file, Some(header));
    let keys = Vec::from_iter(tab.rows[header].texts().map(|text| key_for(text, key)));
    let is_of_truths = |column: usize| {
        let mut texts = tab.rows[header + 1..].iter().filter_map(|line| line.filled(column));
        let is_field = !matches!(&*keys[column], "id" | "name" | "from" | "to" | "mark");
        is_field
            && texts.clone().any(|cell| cell.text.trim().len() > 1)
            && texts.all(|cell| truth(&cell.text).is_some())
    };
    let of_truths = Vec::from_iter((0..keys.len()).map(is_of_truths));
    let entry = |line: &Line| {
        let value = |(column, key): (usize, &String)| {
            let cell = line.filled(column).filter(|_| !key.is_empty())?;
            let text = match truth(&cell.text).filter(|_| of_truths[column]) {
                Some(truth) => truth.to_string(),
                None => with_point(&cell.text, tab.semicolons),
            };
            Some((key.as_str().into(), Node::plain(&text, &tab.span(line, column))))
        };
        let entries = Entries::from_iter(keys.iter().enumerate().filter_map(value));
        (!entries.is_empty() && !line.is_remark()).then(|| Node::map(entries, &tab.span(line, 0)))
    };
    let list = Written::List(tab.rows[header + 1..].iter().filter_map(entry).collect());
    let sheet = Sheet { sources: vec![tab.source.clone()], rows: Vec::new(), faults: tab.warnings.clone() };
    Ok((Node::new(list, Span::new(&tab.source, 0..0)), sheet))
}

/// Empty for a column of remarks.
fn key_for(header: &str, of: &str) -> String {
    match joined(header, "_") {
        _ if header.trim_start().starts_with('#') => String::new(),
        key if key == "place" && of == "places" => "name".into(),
        key => key,
    }
}

/// A file that is split by semicolons writes 1.5 as `1,5`.
fn with_point(text: &str, has_semicolons: bool) -> String {
    let pointed = text.replacen(',', ".", 1);
    if has_semicolons && pointed.trim().parse::<f64>().is_ok() { pointed } else { text.into() }
}
