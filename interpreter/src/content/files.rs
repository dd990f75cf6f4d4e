//! Where files are. The core reaches no disk by itself: a host hands it a [`Location`], which carries the file system
//! that it lies in and the edition of the built-in files that goes with it. Every other location is made from that one.

use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;
use std::{fmt, io};

use super::editions::Editions;
use super::memory::MemoryFiles;
use crate::diagnostic::{Diagnostic, Result, Source, nearest};
use crate::limits;

const BUILT_IN: &str = "(built in) ";

/// The disk, or files in memory. A path that is not absolute starts from the working directory.
pub(crate) trait FileSystem: Send + Sync {
    fn is_file(&self, path: &Path) -> bool;
    fn is_folder(&self, path: &Path) -> bool;
    fn is_link(&self, path: &Path) -> bool;
    /// In any order. Empty for what is no folder.
    fn names_in(&self, folder: &Path) -> Vec<OsString>;
    /// From the root and without links, if there is such a file or folder.
    fn real_path(&self, path: &Path) -> Option<PathBuf>;
    /// The start of a file, up to `most` bytes.
    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>>;
    /// Makes the folders on the way. Leaves either the old file or the whole new one, whenever the program is stopped.
    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()>;
    /// The path as a message gives it.
    fn show(&self, path: &Path) -> String;
}

/// A file or a folder: one of the user's own, or one that is built into the program.
#[derive(Clone)]
pub(crate) struct Location {
    pub path: PathBuf,
    pub bundled: bool,
    own_files: Arc<dyn FileSystem>,
    editions: &'static Editions,
    edition: usize,
}

impl Location {
    /// The working directory of a file system, with the latest built-in files.
    pub fn working_directory(own_files: Arc<dyn FileSystem>) -> Self {
        let editions = Editions::released();
        Self { path: PathBuf::new(), bundled: false, own_files, editions, edition: editions.latest() }
    }

    /// One of the latest built-in files, from which no other kind can be reached.
    pub fn bundled(path: impl Into<PathBuf>) -> Self {
        Self::working_directory(Arc::new(MemoryFiles::default())).built_in(path)
    }

    /// Another of the user's files, by its path from the working directory.
    pub fn own(&self, path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), bundled: false, ..self.clone() }
    }

    /// A built-in file of the edition that goes with this location.
    pub fn built_in(&self, path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), bundled: true, ..self.clone() }
    }

    /// Whether these are the words for a built-in file.
    pub fn shows_built_in(shown: &str) -> bool {
        shown.starts_with(BUILT_IN)
    }

    /// The built-in file that is shown with these words, if they show one.
    pub fn built_in_shown_as(&self, shown: &str) -> Option<Self> {
        shown.strip_prefix(BUILT_IN).map(|path| self.built_in(path))
    }

    /// The same path and edition, with other files for the user's own.
    pub fn among(&self, own_files: Arc<dyn FileSystem>) -> Self {
        Self { own_files, ..self.clone() }
    }

    /// Editions count from 1.
    pub fn edition(&self) -> usize {
        self.edition
    }

    pub fn latest_edition(&self) -> usize {
        self.editions.latest()
    }

    /// The same place, with the built-in files as they were. An edition that this program lacks gives the latest.
    pub fn in_edition(&self, edition: usize) -> Self {
        let is_known = (1..=self.latest_edition()).contains(&edition);
        Self { edition: if is_known { edition } else { self.latest_edition() }, ..self.clone() }
    }

    /// As a program with other built-in files would see it.
    #[cfg(test)]
    pub fn with_editions(&self, editions: &'static Editions) -> Self {
        Self { editions, edition: editions.latest(), ..self.clone() }
    }

    fn files(&self) -> &dyn FileSystem {
        if self.bundled { self.editions.files(self.edition) } else { &*self.own_files }
    }

    fn at(&self, path: impl Into<PathBuf>) -> Self {
        let Self { bundled, editions, edition, .. } = *self;
        Self { path: path.into(), bundled, own_files: self.own_files.clone(), editions, edition }
    }

    pub fn join(&self, name: impl AsRef<Path>) -> Self {
        self.at(self.path.join(name))
    }

    pub fn with_extension(&self, extension: &str) -> Self {
        self.at(self.path.with_extension(extension))
    }

    /// A path that may lead anywhere, with each `..` worked out.
    pub fn follow(&self, path: &str) -> Self {
        let followed = self.join(path.replace('\\', "/"));
        if self.bundled { self.at(MemoryFiles::plain_path(&followed.path)) } else { followed.absolute() }
    }

    /// A file that the content of this folder names. It may not lie outside, by `..` or by link.
    pub fn inside(&self, name: &str) -> Result<Self> {
        let name = name.replace('\\', "/");
        let file = self.join(&name);
        let plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        let linked_out = || match (self.real_path(), file.real_path()) {
            (Some(folder), Some(file)) => !file.starts_with(folder),
            _ => false,
        };
        if !Path::new(&name).components().all(plain) || linked_out() {
            let message = format!("`{name}` lies outside the folder of the file that names it");
            return Err(Diagnostic::error("outside-folder", message).help("copy the file into that folder").into());
        }
        Ok(file)
    }

    /// A built-in file has one path only.
    fn real_path(&self) -> Option<PathBuf> {
        if self.bundled { None } else { self.own_files.real_path(&self.path) }
    }

    /// From the root and without links, also for a file that is yet to be written.
    pub fn absolute(&self) -> Self {
        for above in self.path.ancestors() {
            if let (Some(real), Ok(rest)) = (self.at(above).real_path(), self.path.strip_prefix(above)) {
                return self.at(PathBuf::from_iter(real.join(rest).components()));
            }
        }
        self.clone()
    }

    /// How a file in `folder` names this one, with `/` on every system.
    pub fn named_from(&self, folder: &Self) -> String {
        if self.bundled {
            return self.to_string();
        }
        let (path, folder) = (self.absolute().path, folder.absolute().path);
        let shared = path.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
        if shared == 0 {
            return path.to_string_lossy().into();
        }
        let up = folder.components().skip(shared).map(|_| "..".into());
        let parts: Vec<_> = up.chain(path.iter().skip(shared).map(|part| part.to_string_lossy())).collect();
        if parts.is_empty() { ".".into() } else { parts.join("/") }
    }

    pub fn parent(&self) -> Self {
        self.at(self.path.parent().unwrap_or(&self.path))
    }

    /// This folder and those above it, nearest first.
    pub fn ancestors(&self) -> Vec<Self> {
        let real = self.real_path();
        real.as_ref().unwrap_or(&self.path).ancestors().map(|path| self.at(path)).collect()
    }

    pub fn name(&self) -> String {
        self.path.file_name().unwrap_or_default().to_string_lossy().into()
    }

    /// A folder's name, or a file's without its extension.
    pub fn stem(&self) -> String {
        if self.is_folder() { self.name() } else { self.path.file_stem().unwrap_or_default().to_string_lossy().into() }
    }

    /// In lower case.
    pub fn extension(&self) -> String {
        self.path.extension().unwrap_or_default().to_string_lossy().to_lowercase()
    }

    pub fn is_yaml(&self) -> bool {
        matches!(self.extension().as_str(), "yaml" | "yml")
    }

    pub fn is_file(&self) -> bool {
        self.files().is_file(&self.path)
    }

    pub fn is_folder(&self) -> bool {
        self.files().is_folder(&self.path)
    }

    pub fn is_link(&self) -> bool {
        self.files().is_link(&self.path)
    }

    /// What a folder holds, in the order of the names, without the files that editors hide there.
    pub fn children(&self) -> Vec<Self> {
        let mut children = Vec::from_iter(self.files().names_in(&self.path).iter().map(|name| self.join(name)));
        children.retain(|child| !child.name().starts_with(['.', '~', '#']));
        children.sort_by_cached_key(Self::name);
        children
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        if !self.is_file() {
            let beside = Vec::from_iter(self.parent().children().iter().map(Self::name));
            let help = match nearest(&self.name(), beside.iter().map(String::as_str)) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => "check the path, or create the file".into(),
            };
            return Err(Diagnostic::error("missing-file", format!("there is no file `{self}`")).help(help).into());
        }
        let read = self.files().read(&self.path, limits::FILE_BYTES + 1);
        let bytes = read.map_err(|why| Diagnostic::error("file-access", format!("cannot read `{self}`: {why}")))?;
        if bytes.len() as u64 > limits::FILE_BYTES {
            let message = format!("`{self}` is larger than {} MB", limits::FILE_BYTES >> 20);
            return Err(Diagnostic::error("limit", message).help("split it into smaller files").into());
        }
        Ok(bytes)
    }

    pub fn source(&self) -> Result<Arc<Source>> {
        Ok(super::encoding::source(self.to_string(), &self.bytes()?))
    }

    /// Leaves either the old file or the whole new one, whenever the program is stopped.
    pub fn write(&self, contents: &[u8]) -> Result<()> {
        let fault = |why| Diagnostic::error("file-access", format!("cannot write `{self}`: {why}"));
        Ok(self.files().write(&self.path, contents).map_err(fault)?)
    }
}

/// Locations that are compared come from one host, so their paths tell them apart.
impl PartialEq for Location {
    fn eq(&self, other: &Self) -> bool {
        self.path == other.path && self.bundled == other.bundled
    }
}

impl Eq for Location {}

impl fmt::Debug for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { path, bundled, edition, .. } = self;
        f.debug_struct("Location").field("path", path).field("bundled", bundled).field("edition", edition).finish()
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.bundled {
            f.write_str(BUILT_IN)?;
        }
        f.write_str(&self.files().show(&self.path))
    }
}
