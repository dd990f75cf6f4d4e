//! What an editor asks of a project as it is typed: its faults, what could come next, and what a name means. Nothing
//! here knows a protocol, a clock or a thread.
//!
//! A file goes by the name that its [`Source`] has, which is its whole path, and a cursor is an empty [`Span`].
//!
//! | To | Call |
//! |---|---|
//! | say what has changed | `add_folder`, `open`, `edit`, `close`, `files_changed` |
//! | find faults | `check_edits` after each edit; `next_check` and `finish` whenever there is time; then `faults` |
//! | ask | `fixes`, `suggestions`, `signatures`, `hover`, `definitions`, `references`, `rename`, `outline`, `colours` |
//!
//! Only faults are kept between edits. Each question reads and checks its game afresh, with slips mended and with most
//! cards of a large game left out, so no answer can be out of date.

mod abridge;
mod checks;
mod colours;
mod describe;
mod document;
mod faults;
mod files;
mod keys;
mod marked;
mod meaning;
mod mend;
mod navigate;
mod occurrences;
mod outline;
mod projects;
mod rename;
mod sheets;
mod signatures;
mod study;
mod suggest;
#[cfg(test)]
mod tests;

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;
use std::path::Path;
use std::sync::Arc;

use crate::content::files::{FileSystem, Location};
use crate::diagnostic::Source;
#[cfg(doc)]
use crate::diagnostic::Span;
use checks::StandingCheck;
pub(crate) use checks::{Findings, PendingCheck};
pub(crate) use colours::Tone;
use document::FileSort;
use files::{EditedFiles, Treatment};
pub(crate) use meaning::Sort;
pub(crate) use outline::OutlineEntry;

/// Cloning one is cheap, so a slow question can be put to a copy.
#[derive(Clone)]
pub(crate) struct Editor {
    saved: Arc<dyn FileSystem>,
    /// The text of each open file, saved or not.
    open: BTreeMap<String, Arc<Source>>,
    /// Projects that are checked whether or not a file of theirs is open.
    folders: BTreeSet<String>,
    checks: Vec<StandingCheck>,
    /// The lines of each file that were edited last, until `check_edits`.
    edited: BTreeMap<String, Range<usize>>,
    /// Counts every change.
    revision: u64,
}

impl Editor {
    pub fn new(saved: Arc<dyn FileSystem>) -> Self {
        Self {
            saved,
            open: BTreeMap::new(),
            folders: BTreeSet::new(),
            checks: Vec::new(),
            edited: BTreeMap::new(),
            revision: 0,
        }
    }

    /// The name of the file or folder at a path.
    pub fn name_of(&self, path: &Path) -> String {
        files::whole_path(&self.saved, path)
    }

    /// The text of a file as it now is.
    pub fn source(&self, file: &str) -> Option<Arc<Source>> {
        self.open.get(file).cloned().or_else(|| self.location(file).source().ok())
    }

    pub fn add_folder(&mut self, folder: &str) {
        self.folders.insert(folder.into());
        self.files_changed();
    }

    pub fn remove_folder(&mut self, folder: &str) {
        self.folders.remove(folder);
        self.files_changed();
    }

    pub fn open(&mut self, file: &str, text: &str) {
        self.edit(file, text);
        self.edited.remove(file);
        self.files_changed();
    }

    /// Takes the whole of an open file's new text.
    pub fn edit(&mut self, file: &str, text: &str) {
        if Location::shows_built_in(file) {
            return;
        }
        let (old, new) = (self.source(file).unwrap_or_else(|| Source::new(file, "")), Source::new(file, text));
        self.open.insert(file.into(), new.clone());
        if old.text == new.text {
            return;
        }
        self.note_edit(&old, &new);
        let location = self.location(file);
        if FileSort::told_by(&location, &old.text) != FileSort::told_by(&location, &new.text) {
            self.files_changed();
        }
    }

    pub fn close(&mut self, file: &str) {
        self.open.remove(file);
        self.edited.remove(file);
        self.files_changed();
    }

    fn files(&self, treatment: Treatment) -> Arc<EditedFiles> {
        Arc::new(EditedFiles::new(self.saved.clone(), self.open.clone(), treatment))
    }

    /// Among the files as they now are.
    fn location(&self, file: &str) -> Location {
        self.files(Treatment::default()).location(file)
    }
}
