//! A file system in memory: the built-in files, the rules that a save keeps, and those of a host that has no disk.

use std::borrow::Cow;
use std::collections::{BTreeMap, BTreeSet};
use std::ffi::OsString;
use std::io;
use std::path::{Component, Path, PathBuf};

use super::files::FileSystem;

/// A project's files, held in memory. No path leads out of them: above the top folder is the top folder.
#[derive(Clone, Debug, Default)]
pub struct MemoryFiles {
    /// By plain path.
    files: BTreeMap<String, Cow<'static, [u8]>>,
    /// The names in each folder, by its plain path.
    folders: BTreeMap<String, BTreeSet<String>>,
    /// What messages put before a path.
    label: &'static str,
}

impl MemoryFiles {
    /// Adds a file such as `rulesets/pond/ruleset.yaml`, or replaces the one of that path.
    pub fn insert(&mut self, path: impl AsRef<Path>, contents: impl Into<Vec<u8>>) {
        self.add_file(path.as_ref(), Cow::Owned(contents.into()));
    }

    pub(super) fn labelled(label: &'static str) -> Self {
        Self { label, ..Self::default() }
    }

    pub(super) fn add_file(&mut self, path: &Path, contents: Cow<'static, [u8]>) {
        let path = Self::plain_path(path);
        self.list_in_folders(&path);
        self.files.insert(path, contents);
    }

    /// A folder goes with its last file.
    #[cfg(feature = "site-play")]
    pub(crate) fn remove(&mut self, path: &Path) {
        let plain = Self::plain_path(path);
        if self.files.remove(&plain).is_none() {
            return;
        }
        let mut path = plain.as_str();
        while !path.is_empty() && !self.folders.contains_key(path) {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            let names = self.folders.entry(folder.into()).or_default();
            names.remove(name);
            if !names.is_empty() {
                break;
            }
            self.folders.remove(folder);
            path = folder;
        }
    }

    pub(super) fn add_folder(&mut self, path: &Path) {
        let path = Self::plain_path(path);
        self.list_in_folders(&path);
        self.folders.entry(path).or_default();
    }

    fn list_in_folders(&mut self, mut path: &str) {
        while !path.is_empty() {
            let (folder, name) = path.rsplit_once('/').unwrap_or(("", path));
            let is_new = self.folders.entry(folder.into()).or_default().insert(name.into());
            if !is_new {
                break;
            }
            path = folder;
        }
    }

    /// Each file with its plain path.
    pub(crate) fn all(&self) -> impl Iterator<Item = (&str, &Cow<'static, [u8]>)> {
        self.files.iter().map(|(path, contents)| (path.as_str(), contents))
    }

    /// From the top folder, with `/` and with each `..` worked out: `/a/./b/../c` is `a/c`.
    pub(crate) fn plain_path(path: &Path) -> String {
        let mut names = Vec::new();
        for part in path.components() {
            match part {
                Component::Normal(name) => names.push(name.to_string_lossy()),
                Component::ParentDir => _ = names.pop(),
                Component::CurDir | Component::RootDir | Component::Prefix(_) => {}
            }
        }
        names.join("/")
    }
}

impl FileSystem for MemoryFiles {
    fn is_file(&self, path: &Path) -> bool {
        self.files.contains_key(&Self::plain_path(path))
    }

    fn is_folder(&self, path: &Path) -> bool {
        let path = Self::plain_path(path);
        path.is_empty() || self.folders.contains_key(&path)
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }

    fn names_in(&self, folder: &Path) -> Vec<OsString> {
        let names = self.folders.get(&Self::plain_path(folder));
        names.into_iter().flatten().map(OsString::from).collect()
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        let exists = self.is_file(path) || self.is_folder(path);
        exists.then(|| Path::new("/").join(Self::plain_path(path)))
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let contents = self.files.get(&Self::plain_path(path)).ok_or(io::ErrorKind::NotFound)?;
        let length = (contents.len() as u64).min(most) as usize;
        Ok(contents[..length].to_vec())
    }

    fn write(&self, _: &Path, _: &[u8]) -> io::Result<()> {
        Err(io::ErrorKind::ReadOnlyFilesystem.into())
    }

    fn show(&self, path: &Path) -> String {
        format!("{}{}", self.label, Self::plain_path(path))
    }
}
