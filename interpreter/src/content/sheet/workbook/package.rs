//! The zip of XML files that an XLSX or an ODS is, walked a tag at a time and within limits.

use std::borrow::Cow;
use std::io::{BufReader, Cursor, Read};

use quick_xml::XmlVersion;
use quick_xml::events::{BytesStart, Event};
use rustc_hash::FxHashMap;
use zip::ZipArchive;

use super::{too_large, unreadable};
use crate::diagnostic::Diagnostic;
use crate::limits;

/// What opening a part counts as, in tags, so that one cannot be listed a million times for nothing.
const TAGS_FOR_OPENING: usize = 1_000;
const DEEPEST: usize = 256;

pub(super) struct Package<'a> {
    zip: ZipArchive<Cursor<&'a [u8]>>,
    /// Each part's index, by its plain path.
    parts: FxHashMap<String, usize>,
    bytes_read: u64,
    tags_read: usize,
}

/// Names are without their prefix.
pub(super) enum XmlStep<'a> {
    Open(&'a str, XmlTag<'a>),
    Close(&'a str),
    Text(&'a str),
}

pub(super) struct XmlTag<'a>(&'a BytesStart<'a>);

impl<'a> XmlTag<'a> {
    /// The values of every attribute of this name, whatever its prefix.
    pub fn all(&self, name: &'static str) -> impl Iterator<Item = Cow<'a, str>> {
        let mut attributes = self.0.attributes();
        attributes.with_checks(false);
        let named = attributes.flatten().filter(move |attribute| attribute.key.local_name().as_ref() == name);
        named.filter_map(|attribute| attribute.normalized_value(XmlVersion::Implicit1_0).ok())
    }

    pub fn get(&self, name: &'static str) -> Option<Cow<'a, str>> {
        self.all(name).next()
    }

    pub fn text(&self, name: &'static str) -> String {
        self.get(name).unwrap_or_default().into_owned()
    }

    pub fn number(&self, name: &'static str) -> Option<usize> {
        self.get(name)?.trim().parse::<u32>().ok().map(|number| number as usize)
    }

    pub fn is_true(&self, name: &'static str) -> bool {
        self.get(name).is_some_and(|value| value == "1" || value.eq_ignore_ascii_case("true"))
    }
}

/// Programs differ in the case and the slashes of a part's name.
fn plain_path(path: &str) -> String {
    path.replace('\\', "/").trim_start_matches('/').to_lowercase()
}

impl<'a> Package<'a> {
    pub fn open(bytes: &'a [u8]) -> Result<Self, Diagnostic> {
        let mut zip = ZipArchive::new(Cursor::new(bytes)).map_err(unreadable)?;
        let mut parts = FxHashMap::default();
        for index in 0..zip.len() {
            let part = zip.by_index_raw(index).map_err(unreadable)?;
            parts.insert(plain_path(&String::from_utf8_lossy(part.name_raw())), index);
        }
        Ok(Self { zip, parts, bytes_read: 0, tags_read: 0 })
    }

    pub fn has(&self, path: &str) -> bool {
        self.parts.contains_key(&plain_path(path))
    }

    /// `folder` is in small letters.
    pub fn has_folder(&self, folder: &str) -> bool {
        self.parts.keys().any(|path| path.starts_with(folder) && path != folder)
    }

    pub fn walk(
        &mut self,
        path: &str,
        mut visit: impl FnMut(XmlStep) -> Result<(), Diagnostic>,
    ) -> Result<(), Diagnostic> {
        let index = *self.parts.get(&plain_path(path)).ok_or_else(|| unreadable(format!("it has no `{path}`")))?;
        let part = self.zip.by_index(index).map_err(unreadable)?;
        // The size that a part declares may be false, so what it gives is counted too.
        within_limits(self.bytes_read.saturating_add(part.size()), self.tags_read)?;
        self.tags_read += TAGS_FOR_OPENING;
        let mut xml = quick_xml::Reader::from_reader(BufReader::new(part).take(0));
        xml.config_mut().expand_empty_elements = true;
        let (mut buffer, mut depth) = (Vec::new(), 0);
        loop {
            // The reader keeps a whole tag or text in memory, so it is given only so much for each.
            const ALLOWED: u64 = limits::CELL_BYTES as u64;
            xml.get_mut().set_limit(ALLOWED);
            buffer.clear();
            let event = xml.read_event_into(&mut buffer);
            let left = xml.get_ref().limit();
            if left == 0 {
                return Err(overlong_cell());
            }
            self.bytes_read += ALLOWED - left;
            within_limits(self.bytes_read, self.tags_read)?;
            if !matches!(event, Ok(Event::End(_))) {
                self.tags_read += 1;
            }
            match event.map_err(unreadable)? {
                Event::Start(_) if depth == DEEPEST => return Err(unreadable("its tags nest too deeply")),
                Event::Start(tag) => {
                    depth += 1;
                    visit(XmlStep::Open(tag.local_name().as_ref(), XmlTag(&tag)))?;
                }
                Event::End(tag) => {
                    depth -= 1;
                    visit(XmlStep::Close(tag.local_name().as_ref()))?;
                }
                Event::Text(text) => visit(XmlStep::Text(&text.xml10_content()))?,
                Event::CData(text) => visit(XmlStep::Text(&text.xml10_content()))?,
                Event::GeneralRef(name) => {
                    let written = format!("&{};", name.xml10_content());
                    visit(XmlStep::Text(&quick_xml::escape::unescape(&written).map_err(unreadable)?))?;
                }
                Event::Eof if depth > 0 => return Err(unreadable(format!("`{path}` is cut short"))),
                Event::Eof => return Ok(()),
                _ => {}
            }
        }
    }
}

fn within_limits(bytes: u64, tags: usize) -> Result<(), Diagnostic> {
    if bytes <= limits::WORKBOOK_BYTES && tags <= limits::WORKBOOK_TAGS {
        return Ok(());
    }
    Err(too_large(format!("{} MB and {} tags once unpacked", limits::WORKBOOK_BYTES >> 20, limits::WORKBOOK_TAGS)))
}

fn overlong_cell() -> Diagnostic {
    too_large(format!("{} MB in one cell", limits::CELL_BYTES >> 20))
}

/// Adds to the text of a cell, which may come in any number of pieces.
pub(super) fn append(text: &mut String, more: &str) -> Result<(), Diagnostic> {
    if text.len() + more.len() > limits::CELL_BYTES {
        return Err(overlong_cell());
    }
    text.push_str(more);
    Ok(())
}
