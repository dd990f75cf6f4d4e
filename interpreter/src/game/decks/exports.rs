//! Deck lists that programs save as XML or as CSV: Cockatrice's `.cod`, and MTGO's `.dek` and `.csv`.

use std::ops::Range;
use std::sync::Arc;

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};

use super::names::DeckIndex;
use super::sections::{DeckEntry, DeckText};
use crate::content::names::fold;
use crate::diagnostic::{Diagnostic, Source, Span};

/// `None` for a list in plain text.
pub(super) fn read(index: &DeckIndex, source: &Arc<Source>) -> Option<Result<DeckText, Diagnostic>> {
    let start = source.text.trim_start();
    if ["<?xml", "<cockatrice_deck", "<Deck"].iter().any(|opening| start.starts_with(opening)) {
        return Some(read_xml(index, source));
    }
    read_csv(index, source)
}

fn entry(index: &DeckIndex, count: &str, name: &str, place: Span) -> Result<DeckEntry, Diagnostic> {
    let count = count.trim().parse().map_err(|_| damaged(format!("`{count}` is no count"), &place))?;
    Ok(DeckEntry { count, name: name.into(), faces: index.find(name.trim()), name_place: place.clone(), place })
}

fn damaged(why: impl std::fmt::Display, place: &Span) -> Diagnostic {
    Diagnostic::error("deck-file", format!("this deck list cannot be read: {why}"))
        .at(place)
        .help("export it again, or write a count and a card's name on each line")
}

fn attribute(tag: &BytesStart, name: &str) -> Option<String> {
    let mut attributes = tag.attributes();
    let found = attributes.with_checks(false).flatten().find(|known| known.key.as_ref().eq_ignore_ascii_case(name))?;
    Some(found.normalized_value(XmlVersion::Implicit1_0).ok()?.into_owned())
}

fn read_xml(index: &DeckIndex, source: &Arc<Source>) -> Result<DeckText, Diagnostic> {
    let (mut xml, mut list) = (quick_xml::Reader::from_str(&source.text), DeckText::default());
    let mut zone = None;
    loop {
        let start = xml.buffer_position() as usize;
        let event = xml.read_event();
        let place = Span::new(source, start..xml.buffer_position() as usize);
        let tag = match event.map_err(|why| damaged(why, &place))? {
            Event::Eof => return Ok(list),
            Event::Start(tag) | Event::Empty(tag) => tag,
            _ => continue,
        };
        match tag.local_name().as_ref() {
            "zone" => zone = attribute(&tag, "name"),
            "card" | "Cards" => {
                let count = attribute(&tag, "number").or_else(|| attribute(&tag, "quantity"));
                let name = attribute(&tag, "name").ok_or_else(|| damaged("this card has no name", &place))?;
                let in_sideboard = zone.as_deref().is_some_and(|zone| zone != "main")
                    || attribute(&tag, "sideboard").is_some_and(|value| is_yes(&value));
                list.add(entry(index, count.as_deref().unwrap_or("1"), &name, place)?, in_sideboard)?;
            }
            _ => {}
        }
    }
}

fn is_yes(text: &str) -> bool {
    crate::content::de::truth(text) == Some(true)
}

/// Only if the first line has headers for a name and a count.
fn read_csv(index: &DeckIndex, source: &Arc<Source>) -> Option<Result<DeckText, Diagnostic>> {
    let first = source.text.lines().find(|line| !line.trim().is_empty())?;
    let delimiter = [b',', b';', b'\t'].into_iter().find(|&delimiter| first.contains(char::from(delimiter)))?;
    let mut reader = csv::ReaderBuilder::new().delimiter(delimiter).flexible(true).from_reader(source.text.as_bytes());
    let headers = Vec::from_iter(reader.headers().ok()?.iter().map(fold));
    let column = |names: &[&str]| headers.iter().position(|header| names.contains(&header.as_str()));
    let name = column(&["cardname", "name", "card"])?;
    let count = column(&["quantity", "qty", "count", "copies"])?;
    let sideboard = column(&["sideboarded", "sideboard"]);
    let mut list = DeckText::default();
    let mut record = csv::StringRecord::new();
    loop {
        let start = reader.position().byte() as usize;
        if !reader.read_record(&mut record).unwrap_or(false) {
            return Some(Ok(list));
        }
        let bytes: Range<usize> = start..reader.position().byte() as usize;
        let cell = |column: usize| record.get(column).unwrap_or_default();
        if record.iter().all(|cell| cell.trim().is_empty()) {
            continue;
        }
        let in_sideboard = sideboard.is_some_and(|column| is_yes(cell(column)));
        let added = entry(index, cell(count), cell(name), Span::new(source, bytes));
        if let Err(fault) = added.and_then(|entry| list.add(entry, in_sideboard)) {
            return Some(Err(fault));
        }
    }
}
