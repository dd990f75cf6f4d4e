//! The class's card form, for one designer. Its cards go straight into the sheet of a mod.

use std::collections::BTreeMap;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use crate::content::files::Location;
use crate::diagnostic::Result;
use crate::form::class_mod::{self, ClassMod};
use crate::form::proof::Proof;
use crate::form::{FilledForm, fields, take_photo};
use crate::site::files::SiteFiles;
use crate::sitting::kit::Recipe;
use crate::sitting::{Reply, secret};

/// Where the page puts a photograph before it calls `photo`.
const UPLOAD: &str = ".upload";

#[derive(Deserialize)]
pub(super) struct FormSubject {
    recipe: Recipe,
    kind: String,
    /// The card that the form starts from. If a form made it, it is changed, and otherwise a new one is made.
    card: Option<String>,
}

impl FormSubject {
    fn class(&self, here: &Location) -> Result<ClassMod> {
        let rules = self.recipe.rules(here)?;
        let name = format!("{}-cards", rules.name());
        class_mod::create(&name, "Cards that were made in the form.", &rules)?;
        ClassMod::load(&name, &self.recipe, &self.kind, here)
    }

    fn own_card(&self, class: &ClassMod) -> Option<&str> {
        self.card.as_deref().filter(|id| class.has(id))
    }
}

#[derive(Default)]
pub(super) struct FormCards {
    /// Those that have been chosen, by name.
    photos: BTreeMap<String, Vec<u8>>,
}

impl FormCards {
    /// The fields, and what they start with.
    pub fn open(&self, subject: FormSubject, here: &Location) -> Result<Json> {
        let class = subject.class(here)?;
        let mut filled = FilledForm::default();
        if let Some(card) = subject.card.as_deref().and_then(|id| class.rules.cards.get(id)) {
            filled.values = fields::values_of(&class.rules, card, &class.fields);
        }
        filled.photo = subject.own_card(&class).and_then(|id| photo_of(&class, id));
        let is_own = subject.own_card(&class).is_some();
        Ok(json!({ "mod": class.folder.to_string(), "fields": class.fields, "filled": filled, "is_own": is_own }))
    }

    /// Gives the name by which a form can use it.
    pub fn add_photo(&mut self, files: &SiteFiles) -> Reply<Json> {
        let (format, bytes) = take_photo(files.get(UPLOAD).unwrap_or_default())?;
        let name = format!("{}.{}", secret(), format.name());
        self.photos.insert(name.clone(), bytes);
        Ok(name.into())
    }

    pub fn try_out(&self, (subject, form): (FormSubject, FilledForm), here: &Location) -> Result<Json> {
        let (_, id, proof) = self.proof(&subject, &form, here)?;
        Ok(json!({ "face": proof.face(&id), "faults": proof.faults(&id) }))
    }

    /// Writes the card unless it has an error, and gives its faults.
    pub fn keep(&self, (subject, mut form): (FormSubject, FilledForm), here: &Location) -> Result<Json> {
        let (class, id, proof) = self.proof(&subject, &form, here)?;
        let values = proof.sound_values(&class, &id);
        let answer = json!({ "kept": proof.first_error(&id).is_none(), "faults": proof.faults(&id), "id": id });
        let Some(values) = values else { return Ok(answer) };
        form.values = values;
        let mut cells = class.cells_of(&form);
        if form.photo != photo_of(&class, &id) {
            cells.push(class.put_photo(&form, &|name| self.photos.get(name).cloned())?);
        }
        class.edit_sheet(|sheet| sheet.set(&id, cells))?;
        Ok(answer)
    }

    fn proof(&self, subject: &FormSubject, form: &FilledForm, here: &Location) -> Result<(ClassMod, String, Proof)> {
        let class = subject.class(here)?;
        let id = subject.own_card(&class).map_or_else(|| class.fresh_id(form, |_| false), String::from);
        let in_mod = |name: &str| class.folder.inside(&ClassMod::picture_path(name)).ok()?.bytes().ok();
        let proof = Proof::of(&class, &[(&id, form)], &|name| self.photos.get(name).cloned().or_else(|| in_mod(name)))?;
        Ok((class, id, proof))
    }
}

pub(super) fn drop_card(subject: FormSubject, here: &Location) -> Result<Json> {
    let class = subject.class(here)?;
    if let Some(id) = subject.own_card(&class) {
        class.edit_sheet(|sheet| sheet.remove(id))?;
    }
    Ok(Json::Null)
}

/// The name of the photograph that a form gave this card.
fn photo_of(class: &ClassMod, id: &str) -> Option<String> {
    let path = class.rules.origin.content.cards.get(id)?.get("picture")?.text()?;
    path.strip_prefix(&ClassMod::picture_path("")).map(String::from)
}
