//! The user's own files that a game was read from, kept so that its moves can be played again after any edit.
//!
//! They are laid out as a small project, whatever their real places: `rulesets/NAME`, `cards/SET`, and for each mod
//! `mods/NUMBER`. The usual loader reads them from memory, so every limit holds and no other file can be reached.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};
use std::sync::Arc;

use base64::prelude::{BASE64_STANDARD, Engine};
use serde::{Deserialize, Serialize};

use super::files::Location;
use super::layers::Content;
use super::look::LookFiles;
use super::memory::MemoryFiles;
use super::project::GamePlaces;
use super::yaml;
use crate::diagnostic::{Diagnostic, Result};
use crate::limits;

/// Copies of the user's own files, taken as they are read, since they may be edited at any moment after.
#[derive(Debug, Default)]
pub(crate) struct Originals {
    /// Where the game and each mod are kept, or how a built-in one is shown.
    game: String,
    mods: Vec<String>,
    files: BTreeMap<String, Vec<u8>>,
    /// Of card sets, which may hold no file yet.
    folders: BTreeSet<String>,
    /// The real folder of the layer that is being read, then those of its sets, each with where it is kept.
    places: Vec<(Location, PathBuf)>,
    /// Whether two different files came to one path.
    has_clash: bool,
}

impl Originals {
    /// Returns where the game's folder is kept.
    pub(super) fn begin_game(&mut self, folder: &Location) -> PathBuf {
        let kept_in = Path::new("rulesets").join(folder.name());
        self.game = kept_name(folder, &kept_in);
        kept_in
    }

    /// The files that follow are those of this ruleset or mod.
    pub(super) fn enter(&mut self, folder: &Location, kept_in: &Path) {
        self.places = vec![(folder.clone(), kept_in.into())];
    }

    /// `file` is the mod itself, or the one in its folder.
    pub(super) fn begin_mod(&mut self, named: &Location, file: &Location) {
        let kept_as = mod_folder(self.mods.len()).join(named.name());
        self.mods.push(kept_name(named, &kept_as));
        let kept_in = if named == file { kept_as.parent().unwrap_or(&kept_as) } else { &kept_as };
        self.enter(&file.parent(), kept_in);
    }

    /// A set that lies outside its layer's folder is kept in the `cards` of that layer's project.
    pub(super) fn begin_set(&mut self, set: &Location) {
        if self.path_of(set).is_none()
            && let Some((_, layer)) = self.places.first()
        {
            self.places.push((set.clone(), layer.join("../../cards").join(set.name())));
        }
        if set.is_folder() {
            self.folders.extend(self.path_of(set));
        }
    }

    pub(super) fn copy(&mut self, file: &Location, contents: &[u8]) {
        let Some(path) = self.path_of(file) else { return };
        let kept = self.files.entry(path).or_insert_with(|| contents.to_vec());
        self.has_clash |= kept != contents;
    }

    /// Where a file of the current layer is kept. A built-in one is not.
    fn path_of(&self, file: &Location) -> Option<String> {
        if file.bundled {
            return None;
        }
        self.places.iter().rev().find_map(|(real, kept)| {
            let within = file.path.strip_prefix(&real.path).ok()?;
            Some(MemoryFiles::plain_path(&kept.join(within)))
        })
    }
}

fn mod_folder(index: usize) -> PathBuf {
    Path::new("mods").join((index + 1).to_string())
}

fn kept_name(real: &Location, kept_as: &Path) -> String {
    if real.bundled { real.to_string() } else { MemoryFiles::plain_path(kept_as) }
}

/// As a save or a server stores them.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct KeptRules {
    /// Of the built-in files that they were laid over.
    pub edition: usize,
    game: String,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    mods: Vec<String>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    empty_folders: Vec<String>,
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    files: BTreeMap<String, String>,
    /// The files that are not plain text, such as workbooks.
    #[serde(skip_serializing_if = "BTreeMap::is_empty")]
    files_in_base64: BTreeMap<String, String>,
}

impl KeptRules {
    /// `None` if all is built in. Files that a save has no room for are left out, and then it [`has_files`] no more.
    ///
    /// [`has_files`]: Self::has_files
    pub fn of(content: &Content) -> Option<Self> {
        let originals = &content.originals;
        if originals.files.is_empty() {
            return None;
        }
        let without_files = || Self {
            edition: content.edition(),
            game: originals.game.clone(),
            mods: originals.mods.clone(),
            ..Self::default()
        };
        let mut kept = without_files();
        for (path, contents) in &originals.files {
            match plain_text(contents) {
                Some(text) => kept.files.insert(path.clone(), text.into()),
                None => kept.files_in_base64.insert(path.clone(), BASE64_STANDARD.encode(contents)),
            };
        }
        let is_empty = |folder: &&String| !originals.files.keys().any(|path| Path::new(path).starts_with(folder));
        kept.empty_folders = originals.folders.iter().filter(is_empty).cloned().collect();
        Some(if originals.has_clash || !kept.fits() { without_files() } else { kept })
    }

    pub fn has_files(&self) -> bool {
        !self.files.is_empty() || !self.files_in_base64.is_empty()
    }

    fn paths(&self) -> impl Iterator<Item = &String> {
        self.files.keys().chain(self.files_in_base64.keys()).chain(&self.empty_folders).chain(&self.mods)
    }

    fn has_few_paths(&self) -> bool {
        self.paths().count() <= limits::KEPT_FILES && self.paths().all(|path| path.len() <= limits::KEPT_PATH_BYTES)
    }

    /// Whether a file that holds them, in YAML or in JSON, can be read again.
    fn fits(&self) -> bool {
        let in_yaml = || yaml::write(&BTreeMap::from([("rules", self)])).len();
        let in_json = || serde_json::to_vec(self).expect("plain data").len();
        self.has_few_paths() && in_json() <= limits::KEPT_BYTES && in_yaml() <= limits::KEPT_BYTES
    }

    /// Reads them as a game. Of `host`, only the built-in files are used.
    pub fn read(&self, host: &Location) -> Result<Content> {
        let top = host.in_edition(self.edition).among(Arc::new(self.in_memory()?)).own("/");
        let place = |name: &String| top.built_in_shown_as(name).unwrap_or_else(|| top.join(name));
        Content::load(&place(&self.game), &Vec::from_iter(self.mods.iter().map(place)))
    }

    fn in_memory(&self) -> Result<MemoryFiles, Diagnostic> {
        if !self.has_few_paths() {
            let (files, bytes) = (limits::KEPT_FILES, limits::KEPT_PATH_BYTES);
            let message = format!("a save may keep {files} files, each with a path of {bytes} bytes");
            return Err(Diagnostic::error("limit", message).help("use another copy, as `play --save` wrote it"));
        }
        let mut memory = MemoryFiles::labelled("(as saved) ");
        for path in &self.empty_folders {
            memory.add_folder(Path::new(path));
        }
        for (path, text) in &self.files {
            memory.insert(path, text.as_str());
        }
        for (path, encoded) in &self.files_in_base64 {
            let contents = BASE64_STANDARD.decode(encoded).map_err(|_| {
                Diagnostic::error("damaged-save", format!("the copy of `{path}` in this save has been edited"))
                    .help("use another copy, as `play --save` wrote it")
            })?;
            memory.insert(path, contents);
        }
        Ok(memory)
    }
}

/// A text that every reader of YAML gives back as it was.
fn plain_text(contents: &[u8]) -> Option<&str> {
    let is_odd = |c: char| match c {
        '\n' | '\r' | '\t' => false,
        '\u{2028}' | '\u{2029}' | '\u{fffe}' | '\u{ffff}' => true,
        _ => c.is_control(),
    };
    str::from_utf8(contents).ok().filter(|text| !text.contains(is_odd))
}

impl Content {
    /// Makes rules that were read from kept files stand for the real ones, as if those had been read before they
    /// were edited. Looks and pictures are then found, and a save or a scenario names the real game.
    pub fn stand_for(&mut self, real: &GamePlaces) {
        // Each kept folder with the real one. The first that holds a file counts.
        let mut folders = Vec::new();
        for (index, real_mod) in real.mods.iter().enumerate() {
            folders.push((mod_folder(index), real_mod.parent()));
        }
        folders.push((self.originals.game.as_str().into(), real.game.clone()));
        folders.push(("rulesets".into(), real.game.parent()));
        folders.push((PathBuf::new(), real.game.parent().parent()));

        for place in self.folders.iter_mut().chain(self.files.iter_mut().map(|(file, _)| file)) {
            let kept_path = PathBuf::from(MemoryFiles::plain_path(&place.path));
            let in_real =
                |(kept, real): &(PathBuf, Location)| Some(real.follow(kept_path.strip_prefix(kept).ok()?.to_str()?));
            *place = match folders.iter().find_map(in_real) {
                Some(real_place) if !place.bundled => real_place,
                _ => real.game.built_in(&place.path).in_edition(place.edition()),
            };
        }
        self.look = LookFiles::read(&self.folders, &real.mods);
    }
}
