//! The photographs that have been sent, each written anew and under a secret name.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use crate::diagnostic::Result;
use crate::disk::{sweep_drafts, write_atomically};
use crate::limits;
use crate::render::RasterFormat;
use crate::sitting::secret;
use crate::web::store;

pub(super) struct PhotoStore(PathBuf);

impl PhotoStore {
    pub fn open(tables: &Path) -> Self {
        let folder = tables.join("photos");
        sweep_drafts(&folder);
        Self(folder)
    }

    /// `None` for any name that `add` could not have given, so that none leads to another file.
    fn file(&self, name: &str) -> Option<PathBuf> {
        let stem = name.strip_suffix(".jpeg").or_else(|| name.strip_suffix(".png"))?;
        (stem.len() == 32 && stem.bytes().all(|byte| byte.is_ascii_hexdigit())).then(|| self.0.join(name))
    }

    /// Gives its name.
    pub fn add(&self, format: RasterFormat, bytes: &[u8]) -> Result<String> {
        let name = format!("{}.{}", secret(), format.name());
        write_atomically(&self.0.join(&name), bytes)?;
        Ok(name)
    }

    pub fn read(&self, name: &str) -> Option<Vec<u8>> {
        std::fs::read(self.file(name)?).ok()
    }

    pub fn remove(&self, name: &str) {
        if let Some(file) = self.file(name) {
            // One that stays does no harm, and `make_room` comes to it.
            _ = store::remove(&file);
        }
    }

    /// Of those that no card has, removes the oldest that are over the limit.
    pub fn make_room(&self, used: &BTreeSet<&str>) {
        let described = |entry: std::fs::DirEntry| {
            Some((entry.metadata().ok()?.modified().ok()?, entry.file_name().into_string().ok()?))
        };
        let files = std::fs::read_dir(&self.0).into_iter().flatten().flatten().filter_map(described);
        let loose = BTreeSet::from_iter(files.filter(|(_, name)| !used.contains(name.as_str())));
        loose.iter().rev().skip(limits::LOOSE_PHOTOS - 1).for_each(|(_, name)| self.remove(name));
    }
}
