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
const MOST_DRAFTS: u32 = 5;
/// The pauses between attempts at a rename. They come to about two seconds, which a lasting refusal costs too.
const PAUSES_MS: [u64; 8] = [10, 20, 40, 80, 160, 320, 640, 640];

/// `target` lies in `folder`, which exists.
pub(super) fn replace(target: &Path, folder: &Path, contents: &[u8]) -> io::Result<()> {
    sweep_drafts(folder);
    let mut attempt = 1;
    while let Err(why) = write_and_rename(target, folder, contents) {
        // Another run may sweep a draft just before or after it is locked.
        let was_swept = why.kind() == ErrorKind::NotFound;
        if attempt == MOST_DRAFTS || !was_swept {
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
    let mut draft = draft.into_temp_path();
    if cfg!(windows) {
        retry_while_held(|| fs::rename(&draft, target), std::thread::sleep)?;
    } else {
        fs::rename(&draft, target)?;
    }
    draft.disable_cleanup(true);
    Ok(())
}

/// Windows refuses a rename while another program holds either file, as a virus scanner does with each new one. So the
/// same draft is tried again: a new draft would be held in its turn.
fn retry_while_held(mut rename: impl FnMut() -> io::Result<()>, mut wait: impl FnMut(Duration)) -> io::Result<()> {
    for pause in PAUSES_MS {
        match rename() {
            Err(why) if is_held_on_windows(&why) => wait(Duration::from_millis(pause)),
            outcome => return outcome,
        }
    }
    rename()
}

/// By Windows' own codes, as only the first has an `ErrorKind`.
fn is_held_on_windows(why: &io::Error) -> bool {
    const ACCESS_DENIED: i32 = 5;
    const SHARING_VIOLATION: i32 = 32;
    const LOCK_VIOLATION: i32 = 33;
    matches!(why.raw_os_error(), Some(ACCESS_DENIED | SHARING_VIOLATION | LOCK_VIOLATION))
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

    /// A rename that Windows refuses with each of these codes in turn, and then allows.
    /// Gives the code that it fails with, if any, and the time spent waiting.
    fn rename_refused_with(codes: &[i32]) -> (Option<i32>, Duration) {
        let mut refusals = codes.iter();
        let rename = || match refusals.next() {
            Some(&code) => Err(io::Error::from_raw_os_error(code)),
            None => Ok(()),
        };
        let mut waited = Duration::ZERO;
        let outcome = retry_while_held(rename, |pause| waited += pause);
        (outcome.err().and_then(|why| why.raw_os_error()), waited)
    }

    #[test]
    fn a_rename_is_tried_again_until_the_file_is_let_go() {
        assert_eq!(rename_refused_with(&[]), (None, Duration::ZERO));
        assert_eq!(rename_refused_with(&[32, 5, 33]), (None, Duration::from_millis(70)));
        assert_eq!(rename_refused_with(&[32; PAUSES_MS.len()]).0, None, "an attempt follows the last pause");
    }

    #[test]
    fn a_rename_is_given_up_if_the_file_stays_held() {
        assert_eq!(rename_refused_with(&[32; 100]), (Some(32), Duration::from_millis(1910)));
    }

    #[test]
    fn a_rename_that_fails_for_another_reason_is_given_up_at_once() {
        const DISK_FULL: i32 = 112;
        assert_eq!(rename_refused_with(&[DISK_FULL]), (Some(DISK_FULL), Duration::ZERO));
    }

    #[test]
    fn a_rename_that_fails_leaves_no_draft() {
        let folder = tempfile::tempdir().unwrap();
        let in_the_way = folder.path().join("save.yaml");
        fs::create_dir(&in_the_way).unwrap();
        assert!(write_atomically(&in_the_way, b"whole").is_err());
        assert_eq!(fs::read_dir(folder.path()).unwrap().count(), 1);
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
