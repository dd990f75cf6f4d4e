//! The one place that reads and writes files, on disk or built into the program.

use std::fmt;
use std::io::{Read, Write};
use std::path::{Component, Path, PathBuf};
use std::sync::Arc;

use include_dir::{Dir, DirEntry, include_dir};

use crate::diagnostic::{Diagnostic, Result, Source, nearest};
use crate::limits;

static BUNDLED: Dir = Dir::new(
    "",
    &[
        DirEntry::Dir(Dir::new("rulesets", RULESETS.entries())),
        DirEntry::Dir(Dir::new("cards", CARDS.entries())),
        DirEntry::Dir(Dir::new("snapshots", SNAPSHOTS.entries())),
        DirEntry::Dir(Dir::new("examples", EXAMPLES.entries())),
    ],
);
const RULESETS: Dir = include_dir!("$CARGO_MANIFEST_DIR/rulesets");
const CARDS: Dir = include_dir!("$CARGO_MANIFEST_DIR/cards");
const SNAPSHOTS: Dir = include_dir!("$CARGO_MANIFEST_DIR/snapshots");
const EXAMPLES: Dir = include_dir!("$CARGO_MANIFEST_DIR/examples");

/// A file or a folder.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Location {
    pub path: PathBuf,
    pub bundled: bool,
}

impl Location {
    pub fn disk(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), bundled: false }
    }

    pub fn bundled(path: impl Into<PathBuf>) -> Self {
        Self { path: path.into(), bundled: true }
    }

    /// The built-in file that is shown with these words, if they show one.
    pub fn built_in(shown: &str) -> Option<Self> {
        shown.strip_prefix("(built in) ").map(Self::bundled)
    }

    pub fn join(&self, name: impl AsRef<Path>) -> Self {
        Self { path: self.path.join(name), bundled: self.bundled }
    }

    /// A path that may lead anywhere, with each `..` worked out.
    pub fn follow(&self, path: &str) -> Self {
        let path = self.path.join(path.replace('\\', "/"));
        if !self.bundled {
            return Self::disk(absolute(&path));
        }
        let mut plain = PathBuf::new();
        path.iter().for_each(|part| if part == ".." { _ = plain.pop() } else { plain.push(part) });
        Self::bundled(plain)
    }

    /// A file that the content of this folder names. It may not lie outside, by `..` or by link.
    pub fn inside(&self, name: &str) -> Result<Self> {
        let name = name.replace('\\', "/");
        let file = self.join(&name);
        let plain = |part| matches!(part, Component::Normal(_) | Component::CurDir);
        let linked_out = || {
            let real = (self.path.join(".").canonicalize(), file.path.canonicalize());
            matches!(real, (Ok(folder), Ok(file)) if !file.starts_with(&folder))
        };
        if !Path::new(&name).components().all(plain) || (!self.bundled && linked_out()) {
            let message = format!("`{name}` lies outside the folder of the file that names it");
            return Err(Diagnostic::error("outside-folder", message).help("copy the file into that folder").into());
        }
        Ok(file)
    }

    pub fn parent(&self) -> Self {
        Self { path: self.path.parent().unwrap_or(&self.path).into(), bundled: self.bundled }
    }

    /// This folder and those above it, nearest first.
    pub fn ancestors(&self) -> Vec<Self> {
        let real = self.path.join(".").canonicalize().ok().filter(|_| !self.bundled);
        let above = real.as_ref().unwrap_or(&self.path).ancestors();
        above.map(|path| Self { path: path.into(), bundled: self.bundled }).collect()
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
        if self.bundled { matches!(self.entry(), Some(DirEntry::File(_))) } else { self.path.is_file() }
    }

    pub fn is_folder(&self) -> bool {
        if self.bundled { matches!(self.entry(), Some(DirEntry::Dir(_))) } else { self.path.is_dir() }
    }

    /// What a folder holds, in the order of the names, without the files that editors hide there.
    pub fn children(&self) -> Vec<Self> {
        let names: Vec<PathBuf> = match self.entry() {
            Some(entry) => entry.children().iter().map(|child| child.path().into()).collect(),
            None if self.bundled => Vec::new(),
            None => {
                let entries = std::fs::read_dir(self.path.join(".")).into_iter().flatten();
                entries.flatten().map(|entry| entry.path()).collect()
            }
        };
        let mut children: Vec<_> = names.iter().filter_map(|name| Some(self.join(name.file_name()?))).collect();
        children.retain(|child| !child.name().starts_with(['.', '~', '#']));
        children.sort_by_key(Self::name);
        children
    }

    pub fn bytes(&self) -> Result<Vec<u8>> {
        if let Some(DirEntry::File(file)) = self.entry() {
            return Ok(file.contents().to_vec());
        }
        if !self.is_file() {
            let beside = Vec::from_iter(self.parent().children().iter().map(Self::name));
            let help = match nearest(&self.name(), beside.iter().map(String::as_str)) {
                Some(meant) => format!("did you mean `{meant}`?"),
                None => "check the path, or create the file".into(),
            };
            return Err(Diagnostic::error("missing-file", format!("there is no file `{self}`")).help(help).into());
        }
        let mut bytes = Vec::new();
        std::fs::File::open(&self.path)
            .and_then(|file| file.take(limits::FILE_BYTES + 1).read_to_end(&mut bytes))
            .map_err(|why| Diagnostic::error("file-access", format!("cannot read `{self}`: {why}")))?;
        if bytes.len() as u64 > limits::FILE_BYTES {
            let message = format!("`{self}` is larger than {} MB", limits::FILE_BYTES >> 20);
            return Err(Diagnostic::error("limit", message).help("split it into smaller files").into());
        }
        Ok(bytes)
    }

    pub fn source(&self) -> Result<Arc<Source>> {
        Ok(super::encoding::source(self.to_string(), &self.bytes()?))
    }

    fn entry(&self) -> Option<&'static DirEntry<'static>> {
        let mut names = self.path.iter().filter(|name| self.bundled && *name != ".");
        let find = |entries: &'static [DirEntry<'static>], name| {
            entries.iter().find(|entry| entry.path().file_name() == Some(name))
        };
        let first = find(BUNDLED.entries(), names.next()?)?;
        names.try_fold(first, |entry, name| find(entry.children(), name))
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if self.bundled {
            return write!(f, "(built in) {}", self.path.to_string_lossy().replace('\\', "/"));
        }
        let here = Path::new(".").canonicalize().unwrap_or_default();
        let short = self.path.strip_prefix(&here).or(self.path.strip_prefix(".")).unwrap_or(&self.path);
        f.write_str(&if short == "" { ".".into() } else { short.to_string_lossy() })
    }
}

/// Leaves either the old file or the whole new one, whenever the program is stopped.
pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    let write = || -> std::io::Result<()> {
        let target = path.canonicalize().unwrap_or_else(|_| path.into());
        let folder = target.parent().unwrap_or(Path::new("")).join(".");
        std::fs::create_dir_all(folder.components().as_path())?;
        // Opened as any new file is, so that it gets the usual permissions and not a temporary file's.
        let mut draft = tempfile::Builder::new().make_in(&folder, |at| std::fs::File::create_new(at))?;
        draft.write_all(contents)?;
        draft.as_file().sync_all()?;
        draft.persist(&target)?;
        Ok(())
    };
    write().map_err(|why| Diagnostic::error("file-access", format!("cannot write `{}`: {why}", path.display())).into())
}

/// From the root and without links, also for a file that is yet to be written.
pub(crate) fn absolute(path: &Path) -> PathBuf {
    let path = Path::new(".").join(path);
    let real = |above: &Path| Some(above.canonicalize().ok()?.join(path.strip_prefix(above).ok()?));
    path.ancestors().find_map(real).unwrap_or_else(|| path.clone()).components().collect()
}

/// How a file in `folder` names `path`, with `/` on every system.
pub(crate) fn relative(path: &Path, folder: &Path) -> String {
    let (path, folder) = (absolute(path), absolute(folder));
    let shared = path.components().zip(folder.components()).take_while(|(a, b)| a == b).count();
    if shared == 0 {
        return path.to_string_lossy().into();
    }
    let up = folder.components().skip(shared).map(|_| "..".into());
    let parts: Vec<_> = up.chain(path.iter().skip(shared).map(|part| part.to_string_lossy())).collect();
    if parts.is_empty() { ".".into() } else { parts.join("/") }
}
