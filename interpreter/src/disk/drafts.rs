//! Replacing a file whole. It is written as a draft beside its place, and then renamed.
//!
//! A draft is locked while it is written. So one that is not locked was left by a program that was killed, and the next
//! run that writes in its folder deletes it.

use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};
use std::time::Duration;

const DRAFT_PREFIX: &str = ".cardwright-draft-";
const ATTEMPTS: u32 = 5;

/// `target` lies in `folder`, which exists.
pub(super) fn replace(target: &Path, folder: &Path, contents: &[u8]) -> io::Result<()> {
    sweep_drafts(folder);
    let mut attempt = 1;
    while let Err(why) = write_and_rename(target, folder, contents) {
        if attempt == ATTEMPTS || !may_pass(&why) {
            return Err(why);
        }
        std::thread::sleep(Duration::from_millis(10) * attempt);
        attempt += 1;
    }
    sync_folder(folder);
    Ok(())
}

fn write_and_rename(target: &Path, folder: &Path, contents: &[u8]) -> io::Result<()> {
    // Opened as any new file is, so that it gets the usual permissions and not a temporary file's.
    let mut draft = tempfile::Builder::new().prefix(DRAFT_PREFIX).make_in(folder, |at| File::create_new(at))?;
    // Some file systems have no locks and no permissions. Nothing is swept or lost there.
    _ = draft.as_file().try_lock();
    if let Ok(old) = target.metadata() {
        _ = draft.as_file().set_permissions(old.permissions());
    }
    draft.write_all(contents)?;
    draft.as_file().sync_all()?;
    // The lock must not come along, as on Windows it would keep readers out.
    draft.into_temp_path().persist(target)?;
    Ok(())
}

/// Another run may sweep a draft just before or after it is locked, and on Windows a virus scanner holds new files.
fn may_pass(why: &io::Error) -> bool {
    why.kind() == ErrorKind::NotFound || (cfg!(windows) && why.kind() == ErrorKind::PermissionDenied)
}

/// Makes a renaming or a deletion outlast a power cut, on the systems that let a folder be synced.
pub(crate) fn sync_folder(folder: &Path) {
    _ = File::open(folder).and_then(|folder| folder.sync_all());
}

/// Deletes those that were left in a folder. It looks only once in a run.
pub(crate) fn sweep_drafts(folder: &Path) {
    static SWEPT: Mutex<BTreeSet<PathBuf>> = Mutex::new(BTreeSet::new());
    let mut swept = SWEPT.lock().unwrap_or_else(PoisonError::into_inner);
    if !swept.insert(folder.into()) {
        return;
    }
    for entry in fs::read_dir(folder).into_iter().flatten().flatten() {
        let is_draft = entry.file_name().to_string_lossy().starts_with(DRAFT_PREFIX)
            && entry.file_type().is_ok_and(|kind| kind.is_file());
        if is_draft && File::open(entry.path()).is_ok_and(|draft| draft.try_lock().is_ok()) {
            _ = fs::remove_file(entry.path());
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::disk::write_atomically;

    #[test]
    fn a_draft_that_was_left_behind_is_deleted_and_one_that_is_being_written_is_not() {
        let folder = tempfile::tempdir().unwrap();
        let [left, in_use, users] =
            [".cardwright-draft-left", ".cardwright-draft-in-use", ".notes"].map(|name| folder.path().join(name));
        for file in [&left, &in_use, &users] {
            fs::write(file, "half").unwrap();
        }
        let writer = File::open(&in_use).unwrap();
        writer.lock().unwrap();
        write_atomically(&folder.path().join("save.yaml"), b"whole").unwrap();
        assert_eq!([left.exists(), in_use.exists(), users.exists()], [false, true, true]);
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 3);
    }

    #[cfg(unix)]
    #[test]
    fn a_file_keeps_its_mode() {
        use std::os::unix::fs::PermissionsExt;
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("save.yaml");
        fs::write(&file, "old").unwrap();
        for mode in [0o600, 0o664] {
            fs::set_permissions(&file, fs::Permissions::from_mode(mode)).unwrap();
            write_atomically(&file, b"new").unwrap();
            assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, mode);
        }
    }
}
