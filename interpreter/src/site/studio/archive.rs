//! A project as a zip, and a stranger's zip as files.

use std::io::{Cursor, Read, Write};

use zip::write::SimpleFileOptions;
use zip::{ZipArchive, ZipWriter};

use crate::diagnostic::{Diagnostic, Error, Result};
use crate::limits;
use crate::site::files::SiteFiles;

/// As most systems have it.
const LONGEST_PATH: usize = 1_024;

pub(super) fn pack(files: &SiteFiles) -> Result<Vec<u8>> {
    let write = || -> zip::result::ZipResult<_> {
        let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
        for path in files.paths() {
            archive.start_file(&path, SimpleFileOptions::DEFAULT.unix_permissions(0o644))?;
            archive.write_all(&files.get(&path).unwrap_or_default())?;
        }
        Ok(archive.finish()?.into_inner())
    };
    Ok(write().map_err(|why| Diagnostic::error("file-access", format!("cannot make the zip: {why}")))?)
}

/// Each file that `is_wanted`, by its path. The sizes that the zip states are not trusted.
pub(super) fn unpack(bytes: &[u8], is_wanted: impl Fn(&str) -> bool) -> Result<Vec<(String, Vec<u8>)>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(damaged)?;
    let (mut files, mut room) = (Vec::new(), limits::SITE_PROJECT_BYTES);
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(damaged)?;
        // Some programs on Windows write the other slash.
        let path = entry.name().map_err(damaged)?.replace('\\', "/");
        if path.ends_with('/') || entry.is_symlink() || !is_wanted(&path) {
            continue;
        }
        if path.len() > LONGEST_PATH {
            return Err(damaged(format!("a path in it has more than {LONGEST_PATH} letters")));
        }
        let mut contents = Vec::new();
        entry.take(room + 1).read_to_end(&mut contents).map_err(damaged)?;
        room = room.checked_sub(contents.len() as u64).ok_or_else(too_large)?;
        files.push((path, contents));
        if files.len() > limits::SITE_PROJECT_FILES {
            return Err(too_large());
        }
    }
    Ok(files)
}

fn damaged(why: impl std::fmt::Display) -> Error {
    let fault = Diagnostic::error("file-access", format!("the zip cannot be read: {why}"));
    fault.help("ask for it again, with no password; or unpack it, and open the folder").into()
}

fn too_large() -> Error {
    let (megabytes, files) = (limits::SITE_PROJECT_BYTES >> 20, limits::SITE_PROJECT_FILES);
    let message = format!("a project in a web page may have {megabytes} MB in {files} files, and this has more");
    Diagnostic::error("limit", message).help("leave out what the game does not use, or install Cardwright").into()
}
