//! The files that are built into the program, as they are now and as they have been. A game that was begun under
//! earlier rules goes on under those. `editions/README.md` says how an edition is kept.

#[cfg(test)]
pub(crate) mod tests;

use std::borrow::Cow;
use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::sync::{LazyLock, OnceLock};

use include_dir::{Dir, DirEntry, include_dir};
use serde::{Deserialize, Serialize};

use super::memory::MemoryFiles;

static LATEST: [(&str, Dir); 4] = [
    ("rulesets", include_dir!("$CARGO_MANIFEST_DIR/rulesets")),
    ("cards", include_dir!("$CARGO_MANIFEST_DIR/cards")),
    ("snapshots", include_dir!("$CARGO_MANIFEST_DIR/snapshots")),
    ("examples", include_dir!("$CARGO_MANIFEST_DIR/examples")),
];
static EARLIER: Dir = include_dir!("$CARGO_MANIFEST_DIR/editions");
const INDEX_FILE: &str = "index.json";

/// The edition of whatever stores moves and names none, as the first release did not.
pub(crate) const FIRST_EDITION: usize = 1;

/// What `editions/index.json` holds. The fingerprints are for the test that guards the editions.
#[derive(Serialize, Deserialize)]
struct EditionIndex {
    /// From the first.
    earlier: Vec<IndexedEdition>,
    /// A fingerprint of each file of rules or cards.
    latest: BTreeMap<String, String>,
}

#[derive(Serialize, Deserialize)]
struct IndexedEdition {
    /// Of all its rules and cards.
    fingerprint: String,
    /// The files that the next edition added.
    lacks: Vec<String>,
}

impl EditionIndex {
    fn built_in() -> Self {
        let file = EARLIER.get_file(INDEX_FILE).expect("the index is built in");
        serde_json::from_slice(file.contents()).expect("a test reads the index")
    }
}

pub(crate) struct Editions {
    latest: MemoryFiles,
    /// From the first.
    earlier: Vec<EarlierEdition>,
}

/// An edition as it differs from the next.
struct EarlierEdition {
    differing: MemoryFiles,
    lacks: Vec<String>,
    /// Put together when it is first asked for.
    whole: OnceLock<MemoryFiles>,
}

impl Editions {
    /// Those of this program.
    pub(super) fn released() -> &'static Self {
        static RELEASED: LazyLock<Editions> = LazyLock::new(Editions::read);
        &RELEASED
    }

    fn read() -> Self {
        let mut latest = MemoryFiles::default();
        for (name, folder) in &LATEST {
            add_all(&mut latest, name.into(), folder);
        }
        let mut earlier = Vec::new();
        for (number, indexed) in (FIRST_EDITION..).zip(EditionIndex::built_in().earlier) {
            let mut differing = MemoryFiles::default();
            if let Some(folder) = EARLIER.get_dir(number.to_string()) {
                add_all(&mut differing, PathBuf::new(), folder);
            }
            earlier.push(EarlierEdition { differing, lacks: indexed.lacks, whole: OnceLock::new() });
        }
        Self { latest, earlier }
    }

    /// The number of the edition that new games take.
    pub(super) fn latest(&self) -> usize {
        FIRST_EDITION + self.earlier.len()
    }

    pub(super) fn files(&self, edition: usize) -> &MemoryFiles {
        let Some(earlier) = self.earlier.get(edition - FIRST_EDITION) else { return &self.latest };
        earlier.whole.get_or_init(|| self.put_together(edition))
    }

    /// Undoes the changes of each later edition, the newest first.
    fn put_together(&self, edition: usize) -> MemoryFiles {
        let mut files = BTreeMap::from_iter(self.latest.all());
        for earlier in self.earlier[edition - FIRST_EDITION..].iter().rev() {
            for path in &earlier.lacks {
                files.remove(path.as_str());
            }
            files.extend(earlier.differing.all());
        }
        let mut whole = MemoryFiles::default();
        for (path, contents) in files {
            whole.add_file(Path::new(path), contents.clone());
        }
        whole
    }
}

/// Adds what a built-in folder holds, under `path`.
fn add_all(files: &mut MemoryFiles, path: PathBuf, folder: &'static Dir) {
    for entry in folder.entries() {
        let path = path.join(entry.path().file_name().unwrap_or_default());
        match entry {
            DirEntry::Dir(inner) => add_all(files, path, inner),
            DirEntry::File(file) => files.add_file(&path, Cow::Borrowed(file.contents())),
        }
    }
}
