//! A project drafted from a sheet alone. `new --from` writes it down, and `print` reads it from memory, so
//! both give the same cards. The sheet itself is never changed: the ruleset says how to read it.

mod look;
mod ruleset;
mod summary;

use std::ffi::OsString;
use std::io;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use indexmap::IndexMap;

use crate::content::files::{FileSystem, Location};
use crate::content::memory::MemoryFiles;
use crate::content::names::joined;
use crate::content::sheet::survey::{SheetSurvey, survey};
use crate::content::spec::Settings;
use crate::diagnostic::Result;
use crate::engine::show::capitalised;
use crate::rules::Ruleset;

pub(crate) struct SheetProject {
    pub game: String,
    /// What was made out, in words.
    pub summary: String,
    /// The files that we wrote, by their paths in the project.
    pub written: IndexMap<String, String>,
    /// The sheet and its pictures, by their paths in the project.
    pub borrowed: IndexMap<String, Location>,
}

/// What a project is drafted for.
#[derive(Clone, Copy, PartialEq)]
pub(crate) enum DraftPurpose {
    Printing,
    /// It also gets a table on which cards are moved by hand.
    Playtesting,
}

pub(crate) fn is_sheet(file: &Location) -> bool {
    crate::content::sheet::is_sheet(file) && !file.is_folder()
}

impl SheetProject {
    pub fn to_print(sheet: &Location) -> Result<Self> {
        let game = Some(joined(&sheet.stem(), "-")).filter(|name| !name.is_empty()).unwrap_or("cards".into());
        Self::new(sheet, &game, &capitalised(&sheet.stem().replace(['-', '_'], " ")), DraftPurpose::Printing)
    }

    pub fn new(sheet: &Location, game: &str, title: &str, purpose: DraftPurpose) -> Result<Self> {
        let mut survey = survey(sheet, &crate::check::is_reserved)?;
        // A set passes over files that start so.
        let file_name = sheet.name().trim_start_matches(['.', '~', '#']).to_string();
        for tab in survey.tabs.iter_mut().filter(|tab| tab.name == sheet.stem()) {
            tab.name = sheet.own(&file_name).stem();
        }
        let mut borrowed = IndexMap::from([(format!("cards/{game}/{file_name}"), sheet.clone())]);
        for (name, file) in pictures(&survey, &sheet.parent()) {
            borrowed.insert(format!("cards/{game}/{name}"), file);
        }
        let written = IndexMap::from([
            (format!("rulesets/{game}/ruleset.yaml"), ruleset::write(&survey, game, title, purpose)),
            (format!("rulesets/{game}/look.yaml"), look::write(&survey)),
        ]);
        Ok(Self { game: game.into(), summary: summary::write(&survey, sheet), written, borrowed })
    }

    /// Without writing a file. Messages name the sheet and its pictures where they really are.
    pub fn load(&self, mods: Vec<Location>, options: Settings) -> Result<Arc<Ruleset>> {
        let mut files = DraftedFiles { listed: MemoryFiles::default(), borrowed: self.borrowed.clone() };
        for (path, text) in &self.written {
            files.listed.insert(path, text.as_bytes());
        }
        for path in self.borrowed.keys() {
            files.listed.insert(path, []);
        }
        let folder = Location::working_directory(Arc::new(files)).join("rulesets").join(&self.game);
        Ruleset::load_folder(&folder, mods, options)
    }
}

/// Each picture that is there, by the name that its card gives. A bare name is also looked for in the folders
/// beside the sheet, as other programs are told such a folder apart from the sheet.
fn pictures(survey: &SheetSurvey, folder: &Location) -> Vec<(String, Location)> {
    let mut folders = vec![folder.clone()];
    if !survey.pictures.is_empty() {
        folders.extend(folder.children().into_iter().filter(|child| child.is_folder() && !child.is_link()));
    }
    let find = |name: &String| {
        let file = folders.iter().filter_map(|folder| folder.inside(name).ok()).find(Location::is_file)?;
        Some((name.replace('\\', "/").trim_start_matches("./").to_string(), file))
    };
    survey.pictures.iter().filter_map(find).collect()
}

/// Text as YAML reads it back, in quotes only where it needs them.
fn scalar(text: &str) -> String {
    let is_plain = text.starts_with(char::is_alphabetic)
        && !text.ends_with(' ')
        && text.chars().all(|c| c.is_alphanumeric() || " -_".contains(c))
        && !["null", "true", "false"].contains(&&*text.to_lowercase());
    if is_plain { text.into() } else { serde_json::Value::from(text).to_string() }
}

/// A drafted project in memory, some of whose files stand for others on the disk.
struct DraftedFiles {
    listed: MemoryFiles,
    borrowed: IndexMap<String, Location>,
}

impl DraftedFiles {
    fn original(&self, path: &Path) -> Option<&Location> {
        self.borrowed.get(&self.listed.show(path))
    }
}

impl FileSystem for DraftedFiles {
    fn is_file(&self, path: &Path) -> bool {
        self.listed.is_file(path)
    }

    fn is_folder(&self, path: &Path) -> bool {
        self.listed.is_folder(path)
    }

    fn is_link(&self, _: &Path) -> bool {
        false
    }

    fn names_in(&self, folder: &Path) -> Vec<OsString> {
        self.listed.names_in(folder)
    }

    fn real_path(&self, path: &Path) -> Option<PathBuf> {
        self.listed.real_path(path)
    }

    fn read(&self, path: &Path, most: u64) -> io::Result<Vec<u8>> {
        match self.original(path) {
            Some(file) => file.bytes().map_err(|error| io::Error::other(error.summary())),
            None => self.listed.read(path, most),
        }
    }

    fn write(&self, path: &Path, contents: &[u8]) -> io::Result<()> {
        self.listed.write(path, contents)
    }

    fn show(&self, path: &Path) -> String {
        if let Some(file) = self.original(path) {
            return file.to_string();
        }
        let shown = self.listed.show(path);
        match shown.strip_prefix("cards/").and_then(|rest| rest.split_once('/')) {
            Some((_, missing_picture)) => missing_picture.into(),
            None => format!("(inferred) {shown}"),
        }
    }
}
