//! The files as an editor has them: unsaved texts over the saved files, and on request mended and abridged.

use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex};

use super::{abridge, mend};
use crate::content::abridged::Abridgement;
use crate::content::encoding;
use crate::content::files::{FileSystem, Location};
use crate::diagnostic::{Source, Span};

/// What is done to a YAML file as it is read. Neither mending nor abridging moves what is left.
#[derive(Clone, Default)]
pub(super) struct Treatment {
    pub mends: bool,
    pub abridgement: Option<Abridgement>,
    /// The cards here are not left out.
    pub focus: Option<Span>,
}

impl Treatment {
    pub fn mending() -> Self {
        Self { mends: true, ..Self::default() }
    }

    pub fn abridged(&self, source: &Arc<Source>) -> Arc<Source> {
        let Some(abridgement) = &self.abridgement else { return source.clone() };
        let focus = self.focus.as_ref().filter(|focus| focus.source.name == source.name).map(Span::range);
        Source::new(source.name.clone(), &abridge::cards(&source.text, abridgement, focus))
    }
}

pub(super) struct EditedFiles {
    saved: Arc<dyn FileSystem>,
    open: BTreeMap<String, Arc<Source>>,
    pub treatment: Treatment,
    read: Mutex<BTreeSet<String>>,
}

/// From the root and without links, so that a file has one name however it is reached.
pub(super) fn whole_path(saved: &Arc<dyn FileSystem>, path: &Path) -> String {
    Location::working_directory(saved.clone()).own(path).absolute().path.to_string_lossy().into()
}

impl EditedFiles {
    pub fn new(saved: Arc<dyn FileSystem>, open: BTreeMap<String, Arc<Source>>, treatment: Treatment) -> Self {
        Self { saved, open, treatment, read: Mutex::default() }
    }

    pub fn location(self: &Arc<Self>, file: &str) -> Location {
        let here = Location::working_directory(self.clone());
        here.built_in_shown_as(file).unwrap_or_else(|| here.own(file))
    }

    /// Every file that has been read through this.
    pub fn files_read(&self) -> BTreeSet<String> {
        self.read.lock().map(|read| read.clone()).unwrap_or_default()
    }
}

impl FileSystem for EditedFiles {
    fn is_file(&self, path: &Path) -> bool {
        self.saved.is_file(path) || self.open.contains_key(&self.show(path))
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.saved.is_folder(path)
    }

    fn is_link(&self, path: &Path) -> bool {
        self.saved.is_link(path)
    }

    fn names_in(&self, folder: &Path) -> Vec<OsString> {
        let (mut names, folder) = (self.saved.names_in(folder), PathBuf::from(self.show(folder)));
        for file in self.open.keys().map(Path::new).filter(|file| file.parent() == Some(&folder)) {
            if !self.saved.is_file(file) {
                names.extend(file.file_name().map(OsString::from));
            }
        }
        names
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.saved.real_path(path)
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let name = self.show(path);
        if let Ok(mut read) = self.read.lock() {
            read.insert(name.clone());
        }
        let is_yaml = path.extension().is_some_and(|end| ["yaml", "yml"].iter().any(|y| end.eq_ignore_ascii_case(y)));
        let is_treated = is_yaml && (self.treatment.mends || self.treatment.abridgement.is_some());
        let mut source = match self.open.get(&name) {
            Some(source) => source.clone(),
            None if is_treated => encoding::source(name, &self.saved.read(path, most)?),
            None => return self.saved.read(path, most),
        };
        if is_treated {
            source = self.treatment.abridged(&source);
        }
        if is_treated && self.treatment.mends {
            source = mend::yaml(&source).map_or(source, |root| root.span.source);
        }
        Ok(source.text.as_bytes().to_vec())
    }

    fn write(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    fn show(&self, path: &Path) -> String {
        whole_path(&self.saved, path)
    }
}
