//! The files that the page has handed in, which the engine may also write to.

use std::collections::BTreeSet;
use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::content::files::{FileSystem, Location};
use crate::content::memory::MemoryFiles;

#[derive(Default)]
pub(super) struct SiteFiles(Mutex<HeldFiles>);

#[derive(Default)]
struct HeldFiles {
    files: MemoryFiles,
    /// By the engine, since the page last asked.
    written: BTreeSet<String>,
}

impl SiteFiles {
    fn held(&self) -> MutexGuard<'_, HeldFiles> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The project's own folder.
    pub fn top(self: &Arc<Self>) -> Location {
        Location::working_directory(self.clone())
    }

    pub fn set(&self, path: &str, contents: Option<Vec<u8>>) {
        match contents {
            Some(contents) => self.held().files.insert(path, contents),
            None => self.held().files.remove(Path::new(path)),
        }
    }

    pub fn get(&self, path: &str) -> Option<Vec<u8>> {
        self.read(Path::new(path), u64::MAX).ok()
    }

    pub fn paths(&self) -> Vec<String> {
        self.held().files.all().map(|(path, _)| path.into()).collect()
    }

    pub fn take_written(&self) -> Vec<String> {
        std::mem::take(&mut self.held().written).into_iter().collect()
    }
}

impl FileSystem for SiteFiles {
    fn is_file(&self, path: &Path) -> bool {
        self.held().files.is_file(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.held().files.is_folder(path)
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }

    fn names_in(&self, folder: &Path) -> Vec<OsString> {
        self.held().files.names_in(folder)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.held().files.real_path(path)
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        self.held().files.read(path, most)
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let mut held = self.held();
        held.files.insert(path, contents);
        held.written.insert(MemoryFiles::plain_path(path));
        Ok(())
    }

    fn show(&self, path: &Path) -> String {
        MemoryFiles::plain_path(path)
    }
}
