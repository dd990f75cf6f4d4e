//! The folder in which a server keeps its tables, a file each, and the host's link.

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::sitting::Record;
use crate::content::files::{Location, write_atomically};
use crate::content::format::{Versioned, refuse_newer};
use crate::content::yaml::FORMAT;
use crate::diagnostic::{Diagnostic, Error, Result};

pub(crate) struct Store {
    pub folder: PathBuf,
    /// Held while the server runs, and let go by the system however it ends.
    _lock: File,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct Host {
    pub key: String,
    /// Where the links that were handed out lead.
    pub port: Option<u16>,
}

impl Store {
    /// `None` if another server has it.
    pub fn open(folder: &Path) -> Result<Option<Self>> {
        let create = || {
            let mut builder = std::fs::DirBuilder::new();
            #[cfg(unix)]
            std::os::unix::fs::DirBuilderExt::mode(&mut builder, 0o700);
            builder.recursive(true).create(folder)?;
            File::create(folder.join("lock"))
        };
        let lock = create().map_err(|why| {
            Diagnostic::error("file-access", format!("cannot keep tables in `{}`: {why}", folder.display()))
                .help("name a folder that you may write to, with `--tables`")
        })?;
        let is_taken = matches!(lock.try_lock(), Err(std::fs::TryLockError::WouldBlock));
        Ok((!is_taken).then(|| Self { folder: folder.into(), _lock: lock }))
    }

    /// `.cardwright/tables`, or for a second server in the same place `.cardwright/tables-2`.
    pub fn open_usual() -> Result<Self> {
        let (base, mut count) = (Path::new(".cardwright"), 1);
        loop {
            let name = if count == 1 { "tables".into() } else { format!("tables-{count}") };
            if let Some(store) = Self::open(&base.join(name))? {
                write_atomically(&base.join(".gitignore"), b"*\n")?;
                return Ok(store);
            }
            count += 1;
        }
    }

    pub fn host(&self) -> Result<Host> {
        let file = Location::disk(self.folder.join("host.json"));
        if file.is_file() { read(&file) } else { Ok(Host { key: super::secret(), port: None }) }
    }

    pub fn keep_host(&self, host: &Host) -> Result<()> {
        write(&self.folder.join("host.json"), host)
    }

    /// Each table's number and record.
    pub(super) fn records(&self) -> Vec<(u32, Result<Record>)> {
        let checked = |file: &Location| match read::<Record>(file)? {
            record if record.keys.len() == record.seats.len() + 1 => Ok(record),
            _ => Err(damaged(file, "its links are not one for each seat and one for the spectators")),
        };
        let numbered = |file: Location| {
            Some((file.name().strip_prefix("table-")?.strip_suffix(".json")?.parse().ok()?, checked(&file)))
        };
        Location::disk(&self.folder).children().into_iter().filter_map(numbered).collect()
    }

    pub(super) fn file(&self, number: u32) -> PathBuf {
        self.folder.join(format!("table-{number}.json"))
    }
}

fn damaged(file: &Location, why: impl std::fmt::Display) -> Error {
    Diagnostic::error("file-access", format!("`{file}` is damaged: {why}")).help("delete it, or put back a copy").into()
}

fn read<T: DeserializeOwned>(file: &Location) -> Result<T> {
    let bytes = file.bytes()?;
    refuse_newer(file, serde_json::from_slice::<Versioned>(&bytes).map_err(|why| damaged(file, why))?.format)?;
    serde_json::from_slice(&bytes).map_err(|why| damaged(file, why))
}

pub(super) fn write(file: &Path, contents: &impl Serialize) -> Result<()> {
    #[derive(Serialize)]
    struct Stored<T> {
        format: u32,
        #[serde(flatten)]
        contents: T,
    }
    write_atomically(file, &serde_json::to_vec_pretty(&Stored { format: FORMAT, contents }).expect("plain data"))
}

/// A file that is gone already is no fault.
pub(super) fn remove(file: &Path) -> std::io::Result<()> {
    std::fs::remove_file(file).or_else(|why| if why.kind() == std::io::ErrorKind::NotFound { Ok(()) } else { Err(why) })
}
