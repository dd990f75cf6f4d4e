//! The [`Editor`]'s answers in the page's terms. A place is a line from 1, and a column from 0 in UTF-16 units.

use std::collections::BTreeSet;
use std::sync::Arc;

use serde_json::{Value as Json, json};

use crate::content::sheet::is_sheet;
use crate::diagnostic::{Diagnostic, Result, Span};
use crate::editor::Editor;
use crate::site::files::SiteFiles;

/// A file, a line and a column.
pub(super) type PagePlace = (String, usize, usize);

pub(super) struct TextEditing {
    files: Arc<SiteFiles>,
    editor: Editor,
    /// The one that is being typed in.
    open: Option<String>,
    changed: BTreeSet<String>,
}

/// The editor names a file by its whole path.
fn whole(path: &str) -> String {
    format!("/{path}")
}

impl TextEditing {
    pub fn new(files: Arc<SiteFiles>) -> Self {
        let mut editor = Editor::new(files.clone());
        editor.add_folder("/");
        Self { files, editor, open: None, changed: BTreeSet::new() }
    }

    pub fn file_changed(&mut self, path: &str) {
        self.changed.insert(path.into());
    }

    /// Of one of the project's files, whatever its encoding, or of a built-in one.
    pub fn text(&self, path: &str) -> Result<Json> {
        let top = self.files.top();
        Ok(top.built_in_shown_as(path).unwrap_or_else(|| top.join(path)).source()?.text.clone().into())
    }

    /// Tells the editor all that has happened since it was last asked anything.
    fn turn_to(&mut self, path: &str) {
        let file = self.files.top().join(path);
        let source = file.source().ok().filter(|_| !is_sheet(&file));
        let is_edited = self.changed.remove(path);
        let have_others_changed = !std::mem::take(&mut self.changed).is_empty();
        match source {
            Some(source) if self.open.as_deref() == Some(path) => self.editor.edit(&whole(path), &source.text),
            Some(source) => {
                self.close();
                self.editor.open(&whole(path), &source.text);
                self.open = Some(path.into());
            }
            None if is_edited || self.open.is_some() => self.close(),
            None => {}
        }
        if have_others_changed {
            self.editor.files_changed();
        }
    }

    fn close(&mut self) {
        match self.open.take() {
            Some(path) => self.editor.close(&whole(&path)),
            None => self.editor.files_changed(),
        }
    }

    /// Those of the whole project, after what is quick to check. With `goes_on`, one slower check is run too.
    pub fn faults(&mut self, (path, goes_on): (String, bool)) -> Json {
        self.turn_to(&path);
        self.editor.check_edits();
        if goes_on && let Some(check) = self.editor.next_check() {
            self.editor.finish(check.run());
        }
        let faults = Json::from_iter(self.editor.faults().values().flatten().filter_map(|fault| self.fault(fault)));
        json!({ "faults": faults, "is_whole": self.editor.next_check().is_none() })
    }

    fn fault(&self, fault: &Diagnostic) -> Option<Json> {
        /// Each look for a fix goes through every fault.
        const FIXED_IN_FILE_OF_BYTES: usize = 200_000;
        let span = fault.span.as_ref()?;
        let may_fix = fault.help.is_some() && span.source.text.len() < FIXED_IN_FILE_OF_BYTES;
        let fixes = if may_fix { self.editor.fixes(span) } else { Vec::new() };
        let fix = fixes.into_iter().find(|fix| fix.fault.is_same_as(fault));
        Some(json!({
            "file": span.source.name.trim_start_matches('/'),
            "place": span.to_string().trim_start_matches('/'),
            "range": range_of(span),
            "code": fault.code,
            "is_error": fault.is_error(),
            "message": fault.message,
            "help": fault.help,
            "fix": fix.map(|fix| json!({ "range": range_of(&fix.replaces), "text": fix.text })),
        }))
    }

    pub fn colours(&mut self, path: &str) -> Json {
        self.turn_to(path);
        let colours = self.editor.colours(&whole(path)).unwrap_or_default();
        colours.iter().map(|(span, tone)| json!([range_of(span), format!("{tone:?}").to_lowercase()])).collect()
    }

    pub fn suggestions(&mut self, place: &PagePlace) -> Json {
        let Some(found) = self.cursor(place).and_then(|cursor| self.editor.suggestions(&cursor)) else {
            return Json::Null;
        };
        let all = found.all.iter().map(|one| {
            let (heading, text) = (&one.description.heading, &one.description.text);
            json!({ "name": one.name, "ending": one.ending, "heading": heading, "text": text })
        });
        json!({ "range": range_of(&found.replaces), "follow_a_sign": found.follow_a_sign, "all": Json::from_iter(all) })
    }

    pub fn hover(&mut self, place: &PagePlace) -> Json {
        let found = self.cursor(place).and_then(|cursor| self.editor.hover(&cursor));
        found
            .map(|(span, about)| json!({ "range": range_of(&span), "heading": about.heading, "text": about.text }))
            .into()
    }

    fn cursor(&mut self, (path, line, column): &PagePlace) -> Option<Span> {
        self.turn_to(path);
        let source = self.editor.source(&whole(path)).filter(|source| (1..=source.line_count()).contains(line))?;
        let line = source.line_range(*line);
        let (mut offset, mut units) = (line.start, 0);
        for character in source.text[line].chars() {
            units += character.len_utf16();
            if units > *column {
                break;
            }
            offset += character.len_utf8();
        }
        Some(Span::new(&source, offset..offset))
    }
}

/// The line and column of its start, then of its end. In a sheet, whose text is not that of its file, the whole row.
fn range_of(span: &Span) -> [usize; 4] {
    let source = &span.source;
    let place = |offset: usize| {
        let line = source.line_at(offset);
        (line, source.text[source.line_range(line).start..offset].encode_utf16().count())
    };
    let (start, end) = (place(span.range().start), place(span.range().end));
    if source.grid.is_some() { [start.0, 0, start.0, u32::MAX as usize] } else { [start.0, start.1, end.0, end.1] }
}
