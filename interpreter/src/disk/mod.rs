//! The machine's own files, which a host hands to the core as a [`Location`].

mod drafts;
pub(crate) mod read_log;
pub(crate) mod watch;

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use crate::content::files::{FileSystem, Location};
use crate::diagnostic::Result;
pub(crate) use drafts::{sweep_drafts, sync_folder};

pub(crate) struct Disk;

impl Location {
    pub fn disk(path: impl Into<PathBuf>) -> Self {
        Self::working_directory(Arc::new(Disk)).own(path)
    }
}

/// Leaves either the old file or the whole new one, whenever the program is stopped.
pub(crate) fn write_atomically(path: &Path, contents: &[u8]) -> Result<()> {
    Location::disk(path).write(contents)
}

/// The system takes an empty path for no place at all.
fn or_here(path: &Path) -> &Path {
    if path.as_os_str().is_empty() { Path::new(".") } else { path }
}

impl FileSystem for Disk {
    fn is_file(&self, path: &Path) -> bool {
        path.is_file()
    }

    fn is_folder(&self, path: &Path) -> bool {
        path.is_dir()
    }

    fn is_link(&self, path: &Path) -> bool {
        path.is_symlink()
    }

    fn names_in(&self, folder: &Path) -> Vec<OsString> {
        let entries = fs::read_dir(or_here(folder)).into_iter().flatten();
        entries.flatten().map(|entry| entry.file_name()).collect()
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        or_here(path).canonicalize().ok()
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        let mut bytes = Vec::new();
        File::open(path)?.take(most).read_to_end(&mut bytes)?;
        Ok(bytes)
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        let target = path.canonicalize().unwrap_or_else(|_| path.into());
        let folder = or_here(target.parent().unwrap_or(Path::new("")));
        fs::create_dir_all(folder.components().as_path())?;
        drafts::replace(&target, folder, contents)
    }

    fn show(&self, path: &Path) -> String {
        let here = Path::new(".").canonicalize().unwrap_or_default();
        let short = path.strip_prefix(&here).or(path.strip_prefix(".")).unwrap_or(path);
        or_here(short).to_string_lossy().into()
    }
}
