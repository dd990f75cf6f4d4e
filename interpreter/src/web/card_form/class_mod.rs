//! The mod that holds a collection's accepted cards: `mod.yaml`, a sheet, and a folder of pictures.

use std::sync::Arc;

use serde_json::Value as Json;

use super::collection::Collection;
use super::fields::{self, FormField};
use crate::content::files::Location;
use crate::content::mods::MOD_FILE;
use crate::content::sheet::edit::EditedSheet;
use crate::content::yaml::FORMAT;
use crate::diagnostic::{Diagnostic, Result};
use crate::disk::sweep_drafts;
use crate::render::Look;
use crate::rules::Ruleset;
use crate::web::kit::Recipe;
use crate::web::store;

pub(super) const SHEET_FILE: &str = "cards.csv";
const PICTURES_FOLDER: &str = "pictures";
/// A column of notes, which the game does not read.
pub(super) const AUTHOR_HEADER: &str = "# Made by";

/// A game with a collection's mod, as the files now stand.
pub(super) struct ClassMod {
    pub folder: Location,
    /// The mod is its last.
    pub recipe: Recipe,
    pub rules: Arc<Ruleset>,
    pub look: Look,
    pub kind: String,
    pub fields: Vec<FormField>,
}

pub(super) fn folder_of(name: &str) -> Location {
    Location::disk(format!("mods/{name}"))
}

/// Deletes what a killed server left half written, as no further card may come to do that.
pub(super) fn sweep(name: &str) {
    let folder = folder_of(name);
    sweep_drafts(&folder.path);
    sweep_drafts(&folder.join(PICTURES_FOLDER).path);
}

/// Writes a mod with no cards, unless there is one already.
pub(super) fn create(name: &str, rules: &Ruleset) -> Result<()> {
    let folder = folder_of(name);
    if folder.join(MOD_FILE).is_file() && folder.join(SHEET_FILE).is_file() {
        return Ok(());
    }
    if let Some(other) = folder.parent().children().into_iter().find(|other| other.stem().to_lowercase() == name) {
        let fault = Diagnostic::error("file-exists", format!("there is already a mod `{other}`"));
        return Err(fault.help("choose another name").into());
    }
    let [name, game] = [name, rules.name()].map(Json::from);
    let text = format!(
        "format: {FORMAT}\nmod: {name}\nfor: {game}\nabout: Cards that the class made.\nsets: [{SHEET_FILE}]\n"
    );
    folder.join(SHEET_FILE).write(b"id,name,kind\n")?;
    folder.join(MOD_FILE).write(text.as_bytes())
}

impl ClassMod {
    pub fn load(collection: &Collection) -> Result<Self> {
        let (folder, mut recipe) = (folder_of(&collection.name), collection.recipe.clone());
        recipe.mods.retain(|other| Location::disk(other).absolute() != folder.absolute());
        recipe.mods.push(folder.to_string());
        let (rules, kind) = (recipe.rules()?, collection.kind.clone());
        if !rules.kinds.contains_key(kind.as_str()) {
            let fault = Diagnostic::error("unknown-kind", format!("{} has no kind `{kind}`", rules.title));
            return Err(fault.help("put that kind back, or collect cards of another").into());
        }
        let look = Look::load(&rules)?;
        let fields = fields::of_kind(&rules, &look, &kind);
        Ok(Self { folder, recipe, rules, look, kind, fields })
    }

    /// Whether the mod adds a card of this id.
    pub fn has(&self, id: &str) -> bool {
        let content = &self.rules.origin.content;
        let added_by = content.cards.get(id).and_then(|card| content.mod_of(&card.get("id")?.span));
        added_by.is_some_and(|index| index + 1 == content.mods.len())
    }

    /// The cards that it adds, also any that the host wrote into the sheet.
    pub fn faces(&self) -> Vec<usize> {
        (0..self.rules.cards.len()).filter(|&face| self.has(&self.rules.cards[face].id)).collect()
    }

    /// As the sheet names a photograph.
    pub fn picture_path(photo: &str) -> String {
        format!("{PICTURES_FOLDER}/{photo}")
    }

    pub fn add_picture(&self, photo: &str, bytes: &[u8]) -> Result<()> {
        self.folder.join(Self::picture_path(photo)).write(bytes)
    }

    pub fn remove_picture(&self, photo: &str) {
        // One that stays is named by no card.
        _ = store::remove(&self.folder.join(Self::picture_path(photo)).path);
    }

    /// If the game would not load with the changed sheet, the old one is put back.
    pub fn edit_sheet(&self, edit: impl FnOnce(&mut EditedSheet)) -> Result<()> {
        let file = self.folder.join(SHEET_FILE);
        let (before, mut sheet) = (file.bytes()?, EditedSheet::open(&file, &self.rules.origin.content)?);
        edit(&mut sheet);
        file.write(&sheet.into_csv())?;
        self.recipe.rules().map(drop).or_else(|error| file.write(&before).and(Err(error)))
    }
}
