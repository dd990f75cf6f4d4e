//! From the protocol's addresses, lines and UTF-16 columns to our files and bytes, and back.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use lsp_types::{self as protocol, Position, Uri};
use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};
use tempfile::TempDir;

use crate::content::files::Location;
use crate::diagnostic::{Source, Span};
use crate::editor::Editor;

const ESCAPED_IN_PATH: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'.').remove(b'_').remove(b'~');

#[derive(Clone, Default)]
pub(super) struct FileAddresses {
    /// How the client spells the files and folders that it has named. It may reach them through a link.
    known: BTreeMap<PathBuf, Uri>,
    /// An editor can show only real files, so a built-in one is copied here when it is first pointed at.
    copies: Arc<OnceLock<Option<TempDir>>>,
}

impl FileAddresses {
    /// `None` for what is no file, such as an old version from version control.
    pub fn file_at(&self, uri: &Uri, editor: &Editor) -> Option<String> {
        let file = editor.name_of(&path_of(uri)?);
        let copies = self.copies.get().and_then(Option::as_ref).map(|folder| editor.name_of(folder.path()));
        let built_in = copies.and_then(|folder| Some(Location::bundled(Path::new(&file).strip_prefix(folder).ok()?)));
        Some(built_in.map_or(file, |built_in| built_in.to_string()))
    }

    /// As `file_at`, and keeps the client's spelling.
    pub fn learn(&mut self, uri: &Uri, editor: &Editor) -> Option<String> {
        let file = self.file_at(uri, editor)?;
        self.known.insert(file.clone().into(), uri.clone());
        Some(file)
    }

    pub fn uri_of(&self, file: &str, editor: &Editor) -> Option<Uri> {
        let nearest = Path::new(file).ancestors().find_map(|above| self.known.get_key_value(above));
        match nearest {
            Some((known, uri)) if known == Path::new(file) => Some(uri.clone()),
            _ if Location::shows_built_in(file) => uri_of_path(&self.copy_of(file, editor)?),
            Some((folder, uri)) => {
                let within = escaped(Path::new(file).strip_prefix(folder).ok()?);
                format!("{}/{within}", uri.as_str().trim_end_matches('/')).parse().ok()
            }
            None => uri_of_path(Path::new(file)),
        }
    }

    fn copy_of(&self, file: &str, editor: &Editor) -> Option<PathBuf> {
        let folder = self.copies.get_or_init(|| TempDir::with_prefix("cardwright-built-in-").ok()).as_ref()?;
        let copy = folder.path().join(Location::bundled("").built_in_shown_as(file)?.path);
        if !copy.is_file() {
            Location::disk(&copy).write(editor.source(file)?.text.as_bytes()).ok()?;
            let mut permissions = copy.metadata().ok()?.permissions();
            permissions.set_readonly(true);
            std::fs::set_permissions(&copy, permissions).ok()?;
        }
        Some(copy)
    }

    pub fn location_of(&self, span: &Span, editor: &Editor) -> Option<protocol::Location> {
        Some(protocol::Location::new(self.uri_of(&span.source.name, editor)?, range_of(span)))
    }
}

fn path_of(uri: &Uri) -> Option<PathBuf> {
    let rest = percent_decode_str(uri.as_str().strip_prefix("file:")?).decode_utf8().ok()?;
    let path = rest.strip_prefix("//localhost").or(rest.strip_prefix("//").filter(|path| path.starts_with('/')));
    // What is left with its `//` is a share on another machine.
    let path = path.unwrap_or(&rest);
    let has_drive = cfg!(windows) && path.as_bytes().get(2) == Some(&b':');
    Some(path.get(usize::from(has_drive)..)?.into())
}

fn escaped(path: &Path) -> String {
    let path = path.to_string_lossy().replace(std::path::MAIN_SEPARATOR, "/");
    utf8_percent_encode(&path, ESCAPED_IN_PATH).to_string()
}

fn uri_of_path(path: &Path) -> Option<Uri> {
    // Windows starts a whole path with `\\?\`, and that of a share with `\\?\UNC\`.
    let path = escaped(path);
    match path.strip_prefix("//%3F/UNC/") {
        Some(share) => format!("file://{share}"),
        None => format!("file:///{}", path.trim_start_matches("//%3F/").trim_start_matches('/')),
    }
    .parse()
    .ok()
}

pub(super) fn utf16_length(text: &str) -> u32 {
    text.encode_utf16().count() as u32
}

/// A column beyond the line is its end, and one inside a character is that character's start.
fn column_in(line: &str, column: u32) -> usize {
    let mut units = 0;
    for (at, c) in line.char_indices() {
        units += c.len_utf16() as u32;
        if units > column {
            return at;
        }
    }
    line.len()
}

/// In a text that has the client's own line ends.
pub(super) fn bytes_of(text: &str, range: protocol::Range) -> Range<usize> {
    let line_length = |start: usize| text.as_bytes()[start..].iter().position(|byte| matches!(byte, b'\n' | b'\r'));
    let offset = |position: Position| {
        let mut start = 0;
        for _ in 0..position.line {
            let Some(length) = line_length(start) else { return text.len() };
            start += length + if text[start + length..].starts_with("\r\n") { 2 } else { 1 };
        }
        let end = line_length(start).map_or(text.len(), |length| start + length);
        start + column_in(&text[start..end], position.character)
    };
    let start = offset(range.start);
    start..if range.end == range.start { start } else { offset(range.end).max(start) }
}

pub(super) fn span_of(source: &Arc<Source>, range: protocol::Range) -> Span {
    Span::new(source, bytes_of(&source.text, range))
}

fn position_of(source: &Source, offset: usize) -> Position {
    let line = source.line_at(offset);
    Position::new(line as u32 - 1, utf16_length(&source.text[source.line_range(line).start..offset]))
}

/// A place in a spreadsheet is the start of its row, as its text is not the file's.
pub(super) fn range_of(span: &Span) -> protocol::Range {
    let (start, end) = (position_of(&span.source, span.start as usize), position_of(&span.source, span.end as usize));
    match span.source.grid {
        Some(_) => protocol::Range::new(Position::new(start.line, 0), Position::new(start.line, 0)),
        None => protocol::Range::new(start, end),
    }
}
