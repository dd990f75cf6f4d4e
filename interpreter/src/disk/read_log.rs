//! The disk, with a note of every file that is looked for on it. That tells which files to watch, wherever a game keeps
//! them, and whether two readings of a game read the same.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use super::Disk;
use crate::content::files::{FileSystem, Location};

/// Each file that was looked for, with a hash of its bytes if it was read.
pub(crate) type FilesRead = BTreeMap<PathBuf, Option<u64>>;

#[derive(Default)]
pub(crate) struct ReadLog(Mutex<FilesRead>);

impl ReadLog {
    /// Runs `body` with the working directory, and gives what it looked for from there.
    pub fn record<T>(body: impl FnOnce(&Location) -> T) -> (T, FilesRead) {
        let log = Arc::new(Self::default());
        let result = body(&Location::working_directory(log.clone()));
        let files = std::mem::take(&mut *log.files());
        (result, files)
    }

    fn files(&self) -> MutexGuard<'_, FilesRead> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl FileSystem for ReadLog {
    fn is_file(&self, path: &Path) -> bool {
        let is_file = Disk.is_file(path);
        if !is_file && !Disk.is_folder(path) {
            self.files().entry(path.into()).or_default();
        }
        is_file
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let bytes = Disk.read(path, most);
        let hash = bytes.as_ref().ok().map(|bytes| BuildHasherDefault::<DefaultHasher>::new().hash_one(bytes));
        self.files().insert(path.into(), hash);
        bytes
    }

    fn is_folder(&self, path: &Path) -> bool {
        Disk.is_folder(path)
    }

    fn is_link(&self, path: &Path) -> bool {
        Disk.is_link(path)
    }

    fn names_in(&self, folder: &Path) -> Vec<OsString> {
        Disk.names_in(folder)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        Disk.real_path(path)
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        Disk.write(path, contents)
    }

    fn show(&self, path: &Path) -> String {
        Disk.show(path)
    }
}
