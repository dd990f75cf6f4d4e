//! The folder in which a server keeps its tables, a file each, and the host's link. The user's own rules have a file
//! of their own, which tables share and which no move writes again.

use std::fs::File;
use std::path::{Path, PathBuf};

use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use crate::content::files::Location;
use crate::content::format::{Versioned, refuse_newer};
use crate::content::kept::KeptRules;
use crate::content::yaml::FORMAT;
use crate::diagnostic::{Diagnostic, Error, Result};
use crate::disk::{sync_folder, write_atomically};
use crate::sitting::Sitting;
use crate::sitting::record::TableRecord;

const USUAL_FOLDER: &str = ".cardwright";

pub(crate) struct TableStore {
    pub folder: PathBuf,
    /// Held while the server runs, and let go by the system however it ends.
    _lock: File,
}

#[derive(Serialize, Deserialize)]
pub(crate) struct HostLink {
    pub key: String,
    /// The secret of the class's link.
    #[serde(default = "crate::sitting::secret")]
    pub class_key: String,
    /// Where the links that were handed out lead.
    pub port: Option<u16>,
    /// The one that stood in when that was last taken.
    pub spare_port: Option<u16>,
    /// How the links began when other machines could last join.
    pub shared_at: Option<String>,
}

impl TableStore {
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

    /// Whether a server has been started with this folder, or with none in this place.
    pub fn exists(folder: Option<&Path>) -> bool {
        folder.unwrap_or(Path::new(USUAL_FOLDER)).is_dir()
    }

    /// `.cardwright/tables`, or for a second server in the same place `.cardwright/tables-2`.
    pub fn open_usual() -> Result<Self> {
        let (base, mut count) = (Path::new(USUAL_FOLDER), 1);
        loop {
            let name = if count == 1 { "tables".into() } else { format!("tables-{count}") };
            if let Some(store) = Self::open(&base.join(name))? {
                write_atomically(&base.join(".gitignore"), b"*\n")?;
                return Ok(store);
            }
            count += 1;
        }
    }

    pub fn host(&self) -> Result<HostLink> {
        let file = Location::disk(self.folder.join("host.json"));
        if file.is_file() {
            return read(&file);
        }
        Ok(HostLink {
            key: crate::sitting::secret(),
            class_key: crate::sitting::secret(),
            port: None,
            spare_port: None,
            shared_at: None,
        })
    }

    pub fn keep_host(&self, host: &HostLink) -> Result<()> {
        write(&self.folder.join("host.json"), host)
    }

    /// Each table's number and record.
    pub(super) fn records(&self) -> Vec<(u32, Result<TableRecord>)> {
        let checked = |file: &Location| match read::<TableRecord>(file)? {
            record if record.keys.len() == record.seats.len() + 1 => Ok(record),
            _ => Err(damaged(file, "its links are not one for each seat and one for the spectators")),
        };
        let numbered = |file: Location| {
            Some((file.name().strip_prefix("table-")?.strip_suffix(".json")?.parse().ok()?, checked(&file)))
        };
        Location::disk(&self.folder).children().into_iter().filter_map(numbered).collect()
    }

    /// The user's own files as they were when a table was last played, if they are there.
    pub(super) fn kept_rules(&self, record: &TableRecord) -> Option<KeptRules> {
        let name = record.under.rules.as_ref()?;
        read(&Location::disk(&self.folder).inside(&rules_file_name(name)).ok()?).ok()
    }

    /// Deletes the kept rules that no table names. Nothing else may be writing to the store.
    pub(super) fn drop_unused_rules(&self) {
        let mut used = Vec::new();
        for (_, record) in self.records() {
            // One that cannot be read may need any of them.
            let Ok(record) = record else { return };
            used.extend(record.under.rules.as_deref().map(rules_file_name));
        }
        for file in Location::disk(&self.folder).children() {
            let hash = file.name().strip_prefix("rules-").and_then(|rest| rest.strip_suffix(".json")).map(String::from);
            let is_ours = hash.is_some_and(|hash| hash.len() == 16 && u64::from_str_radix(&hash, 16).is_ok());
            if is_ours && !used.contains(&file.name()) {
                // One that stays does no harm.
                _ = remove(&file.path);
            }
        }
    }

    pub(super) fn file(&self, number: u32) -> PathBuf {
        self.folder.join(format!("table-{number}.json"))
    }
}

fn damaged(file: &Location, why: impl std::fmt::Display) -> Error {
    Diagnostic::error("file-access", format!("`{file}` is damaged: {why}")).help("delete it, or put back a copy").into()
}

pub(super) fn read<T: DeserializeOwned>(file: &Location) -> Result<T> {
    let bytes = file.bytes()?;
    refuse_newer(file, serde_json::from_slice::<Versioned>(&bytes).map_err(|why| damaged(file, why))?.format)?;
    serde_json::from_slice(&bytes).map_err(|why| damaged(file, why))
}

/// Writes a table's file, after that of its rules if there is none yet.
pub(super) fn write_table(file: &Path, sitting: &Sitting) -> Result<()> {
    if let (Some(name), Some(kept)) = (&sitting.record.under.rules, &sitting.kit.kept) {
        let rules_file = file.with_file_name(rules_file_name(name));
        if !rules_file.is_file() {
            write_atomically(&rules_file, &serde_json::to_vec(&WithFormat::new(kept)).expect("plain data"))?;
        }
    }
    write(file, &sitting.record)
}

fn rules_file_name(name: &str) -> String {
    format!("rules-{name}.json")
}

#[derive(Serialize)]
struct WithFormat<T> {
    format: u32,
    #[serde(flatten)]
    contents: T,
}

impl<T> WithFormat<T> {
    fn new(contents: T) -> Self {
        Self { format: FORMAT, contents }
    }
}

pub(super) fn write(file: &Path, contents: &impl Serialize) -> Result<()> {
    write_atomically(file, &serde_json::to_vec_pretty(&WithFormat::new(contents)).expect("plain data"))
}

/// A file that is gone already is no fault.
pub(super) fn remove(file: &Path) -> std::io::Result<()> {
    if let Err(why) = std::fs::remove_file(file)
        && why.kind() != std::io::ErrorKind::NotFound
    {
        return Err(why);
    }
    if let Some(folder) = file.parent() {
        sync_folder(folder);
    }
    Ok(())
}
