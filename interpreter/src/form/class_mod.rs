//! The mod that holds the cards that a form has made: `mod.yaml`, a sheet, and a folder of pictures.

use std::sync::Arc;

use serde_json::Value as Json;

use super::fields::{self, FormField};
use super::{FilledForm, PhotoReader};
use crate::content::files::Location;
use crate::content::ids::free_id;
use crate::content::mods::MOD_FILE;
use crate::content::names::distinct_id;
use crate::content::sheet::edit::EditedSheet;
use crate::content::yaml::FORMAT;
use crate::diagnostic::{Diagnostic, Result};
use crate::render::Look;
use crate::rules::{Card, Ruleset};
use crate::sitting::kit::Recipe;

pub(crate) const SHEET_FILE: &str = "cards.csv";
pub(crate) const PICTURES_FOLDER: &str = "pictures";

/// A game with such a mod, as the files now stand.
pub(crate) struct ClassMod {
    pub folder: Location,
    /// The mod is its last.
    pub recipe: Recipe,
    pub rules: Arc<Ruleset>,
    pub look: Look,
    pub kind: String,
    pub fields: Vec<FormField>,
}

pub(crate) fn folder_of(name: &str, here: &Location) -> Location {
    here.own(format!("mods/{name}"))
}

/// Writes a mod with no cards, unless there is one already.
pub(crate) fn create(name: &str, about: &str, rules: &Ruleset) -> Result<()> {
    let folder = folder_of(name, rules.folder());
    if folder.join(MOD_FILE).is_file() && folder.join(SHEET_FILE).is_file() {
        return Ok(());
    }
    if let Some(other) = folder.parent().children().into_iter().find(|other| other.stem().to_lowercase() == name) {
        let fault = Diagnostic::error("file-exists", format!("there is already a mod `{other}`"));
        return Err(fault.help("choose another name").into());
    }
    let [name, game] = [name, rules.name()].map(Json::from);
    let text = format!("format: {FORMAT}\nmod: {name}\nfor: {game}\nabout: {about}\nsets: [{SHEET_FILE}]\n");
    folder.join(SHEET_FILE).write(b"id,name,kind\n")?;
    folder.join(MOD_FILE).write(text.as_bytes())
}

impl ClassMod {
    /// The mod of this name over a recipe, for cards of one kind.
    pub fn load(name: &str, recipe: &Recipe, kind: &str, here: &Location) -> Result<Self> {
        let folder = folder_of(name, here);
        let mut recipe = recipe.clone();
        recipe.mods.retain(|other| here.own(other).absolute() != folder.absolute());
        recipe.mods.push(folder.to_string());
        let rules = recipe.rules(here)?;
        if !rules.kinds.contains_key(kind) {
            let fault = Diagnostic::error("unknown-kind", format!("{} has no kind `{kind}`", rules.title));
            return Err(fault.help("put that kind back, or collect cards of another").into());
        }
        let look = Look::load(&rules)?;
        let fields = fields::of_kind(&rules, &look, kind);
        Ok(Self { folder, recipe, rules, look, kind: kind.into(), fields })
    }

    /// Whether the mod adds a card of this id.
    pub fn has(&self, id: &str) -> bool {
        let content = &self.rules.origin.content;
        content.mod_that_added(id).is_some_and(|index| index + 1 == content.mods.len())
    }

    /// The cards that it adds, also any that the host wrote into the sheet.
    pub fn faces(&self) -> Vec<usize> {
        (0..self.rules.cards.len()).filter(|&face| self.has(&self.rules.cards[face].id)).collect()
    }

    /// Those that the mods beneath it add, such as a teacher's own.
    pub fn faces_of_other_mods(&self) -> Vec<usize> {
        let content = &self.rules.origin.content;
        let is_wanted =
            |card: &Card| card.copies > 0 && content.mod_that_added(&card.id).is_some() && !self.has(&card.id);
        (0..self.rules.cards.len()).filter(|&face| is_wanted(&self.rules.cards[face])).collect()
    }

    /// As the sheet names a photograph.
    pub fn picture_path(photo: &str) -> String {
        format!("{PICTURES_FOLDER}/{photo}")
    }

    /// Writes a form's photograph into the mod, and gives the key and the cell that name it.
    pub fn put_photo(&self, form: &FilledForm, read_photo: PhotoReader) -> Result<(String, String)> {
        let path = form.photo.as_deref().map(Self::picture_path).unwrap_or_default();
        if let Some(bytes) = form.photo.as_deref().and_then(read_photo) {
            self.folder.join(&path).write(&bytes)?;
        }
        Ok(("picture".into(), path))
    }

    /// An id that no card has, so that a namesake is never changed, and that `is_taken` does not claim.
    pub fn fresh_id(&self, form: &FilledForm, is_taken: impl Fn(&str) -> bool) -> String {
        const NAME_CHARACTERS: usize = 40;
        let name = form.values.get("name").map_or("", String::as_str);
        let content = &self.rules.origin.content;
        let is_taken = |id: &str| content.cards.contains_key(content.id_in_use(id)) || is_taken(id);
        let wanted = distinct_id(&String::from_iter(name.chars().take(NAME_CHARACTERS)));
        free_id(&wanted, &mut Default::default(), is_taken).to_string()
    }

    /// A form as a row of the sheet, by key, less its picture.
    pub fn cells_of(&self, form: &FilledForm) -> Vec<(String, String)> {
        let value = |field: &FormField| field.cell(form.values.get(&field.key).unwrap_or(&field.initial));
        let mut cells = Vec::from_iter(self.fields.iter().map(|field| (field.key.clone(), value(field))));
        cells.push(("kind".into(), self.kind.clone()));
        cells
    }

    /// If the game would not load with the changed sheet, the old one is put back.
    pub fn edit_sheet(&self, edit: impl FnOnce(&mut EditedSheet)) -> Result<()> {
        let file = self.folder.join(SHEET_FILE);
        let before = file.bytes()?;
        let mut sheet = EditedSheet::open(&file, &self.rules.origin.content)?;
        edit(&mut sheet);
        file.write(&sheet.into_csv())?;
        if let Err(error) = self.recipe.rules(&self.folder.own("")) {
            file.write(&before)?;
            return Err(error);
        }
        Ok(())
    }
}
