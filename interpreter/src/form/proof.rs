//! Trying cards out. They are laid over the game as a sheet in a mod that is only in memory, so they are read, checked
//! and drawn just as they will be once accepted.
//!
//! A value that is missing or at fault gets a stand-in, which is then left off the card. So there is a picture from the
//! first letter on.

use std::collections::BTreeSet;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};
use serde::Serialize;
use serde_json::json;

use super::class_mod::{ClassMod, SHEET_FILE};
use super::{FilledForm, PhotoReader, fields};
use crate::check;
use crate::content::de::truth;
use crate::content::files::Location;
use crate::content::memory::MemoryFiles;
use crate::content::mods::MOD_FILE;
use crate::content::names::spelling;
use crate::content::sheet::write::{self, CellsByHeader};
use crate::content::yaml::FORMAT;
use crate::diagnostic::{Diagnostic, Error, Result, Span};
use crate::print::selection::Selection;
use crate::print::{Job, photo};
use crate::render::{Finish, Look, Now};
use crate::rules::{Origin, Ruleset, Slots};

/// No file on disk is shown so.
const FOLDER: &str = "(form)";

#[derive(Clone, Serialize)]
pub(crate) struct FormFault {
    /// The key of a field, or `picture`. `None` if it is about the whole card.
    pub field: Option<String>,
    pub message: String,
    /// The card cannot be sent so.
    pub is_error: bool,
    /// It only says that the field is empty, which is no news while the form is being filled in.
    pub is_blank: bool,
}

pub(crate) struct Proof {
    pub rules: Ruleset,
    look: Look,
    /// By the id of each card that was tried.
    faults: IndexMap<String, Vec<FormFault>>,
}

struct TriedCard {
    id: String,
    cells: CellsByHeader,
    photo: Option<(String, Vec<u8>)>,
    /// The keys whose cells are not the author's.
    stand_ins: BTreeSet<String>,
    faults: Vec<FormFault>,
    /// It has a fault that no stand-in mends.
    is_left_out: bool,
}

impl Proof {
    /// Each form comes with its card's id. One that the mod has already takes that card's place.
    /// Fails only for a fault in the game's own files.
    pub fn of(class: &ClassMod, forms: &[(&str, &FilledForm)], read_photo: PhotoReader) -> Result<Self> {
        let mut cards = Vec::from_iter(forms.iter().map(|(id, form)| TriedCard::new(class, id, form, read_photo)));
        let mut rules = loop {
            match load(class, &cards) {
                Ok(rules) => break rules,
                Err(error) => set_aside_faults(class, &mut cards, error)?,
            }
        };
        cards.iter().for_each(|card| card.hide_stand_ins(class, &mut rules));
        let look = Look::load(&rules)?;
        look.shrink_pictures(photo::for_screen);

        let whole = cards.iter().filter(|card| card.stand_ins.is_empty());
        let whole = whole.filter_map(|card| Some((rules.cards.get_index_of(card.id.as_str())?, 1))).collect();
        let selection = Selection::of_cards(whole);
        let of_printing = Job::new(&rules, &look, selection, Finish::screen(&look)).warnings;
        let is_strict = !only_warns(class);
        for warning in rules.warnings.iter().chain(&of_printing) {
            note_warning(&mut cards, warning, is_strict);
        }
        cards.iter_mut().for_each(|card| card.note_namesake(&rules));
        Ok(Self { rules, look, faults: cards.into_iter().map(|card| (card.id, card.faults)).collect() })
    }

    pub fn faults(&self, id: &str) -> &[FormFault] {
        self.faults.get(id).map_or(&[], Vec::as_slice)
    }

    pub fn first_error(&self, id: &str) -> Option<&FormFault> {
        self.faults(id).iter().find(|fault| fault.is_error)
    }

    /// A card's values as they were understood, unless it has an error. These are what is kept, since `1,5` beside the
    /// others' numbers could change how those are read.
    pub fn sound_values(&self, class: &ClassMod, id: &str) -> Option<IndexMap<String, String>> {
        if self.first_error(id).is_some() {
            return None;
        }
        Some(fields::values_of(&self.rules, self.rules.cards.get(id)?, &class.fields))
    }

    /// As SVG.
    pub fn face(&self, id: &str) -> Option<String> {
        Some(self.look.face_svg(&self.rules, self.rules.cards.get_index_of(id)?, &Now::default()))
    }
}

impl TriedCard {
    fn new(class: &ClassMod, id: &str, form: &FilledForm, read_photo: PhotoReader) -> Self {
        // The host may have given it more in the sheet than a form has.
        let mut cells =
            if class.has(id) { write::cells_of(&class.rules.origin.content, id, "") } else { IndexMap::new() };
        cells.extend([("id".into(), id.into()), ("kind".into(), class.kind.clone())]);
        let photo = form.photo.as_ref().and_then(|name| Some((name.clone(), read_photo(name)?)));
        cells.insert("picture".into(), photo.as_ref().map(|(name, _)| name.clone()).unwrap_or_default());
        let mut card =
            Self { id: id.into(), cells, photo, stand_ins: BTreeSet::new(), faults: Vec::new(), is_left_out: false };
        if form.photo.is_some() && card.photo.is_none() {
            card.note(Some("picture"), "this picture is no longer here, so choose it again".into(), true);
        }
        for field in &class.fields {
            let cell = field.cell(form.values.get(&field.key).unwrap_or(&field.initial));
            let (is_blank, is_long) = (cell.is_empty(), cell.chars().count() > field.most_characters);
            card.cells.insert(field.key.clone(), cell);
            let message = if is_long {
                format!("this may have {} characters", field.most_characters)
            } else if is_blank && field.required {
                "fill this in".into()
            } else {
                continue;
            };
            card.faults.push(FormFault { field: Some(field.key.clone()), message, is_error: true, is_blank });
            card.stand_in(class, &field.key);
        }
        card
    }

    fn note(&mut self, field: Option<&str>, message: String, is_error: bool) {
        self.faults.push(FormFault { field: field.map(String::from), message, is_error, is_blank: false });
    }

    /// False if there is no such field, or it has a stand-in already.
    fn stand_in(&mut self, class: &ClassMod, key: &str) -> bool {
        let Some(field) = class.fields.iter().find(|field| field.key == key) else { return false };
        self.cells.insert(key.into(), if field.required { field.cell(&field.stand_in) } else { String::new() });
        self.stand_ins.insert(key.into())
    }

    /// What a formula made of a stand-in would mislead too.
    fn hide_stand_ins(&self, class: &ClassMod, rules: &mut Ruleset) {
        let Some(card) = rules.cards.get_mut(self.id.as_str()) else { return };
        let mut hidden = BTreeSet::from_iter(self.stand_ins.iter().map(String::as_str));
        hidden.retain(|key| !["name", "text", "credit"].contains(key));
        if !hidden.is_empty() {
            let worked_out = class.fields.iter().filter(|field| field.worked_out && self.cells[&field.key].is_empty());
            hidden.extend(worked_out.map(|field| field.key.as_str()));
        }
        card.values.retain(|(field, _)| !hidden.contains(&*rules.fields[*field].name));
        card.slots = Slots::of(&card.values);
    }

    fn note_namesake(&mut self, rules: &Ruleset) {
        let Some(card) = rules.cards.get(self.id.as_str()).filter(|_| !self.stand_ins.contains("name")) else { return };
        let name = spelling(&card.name);
        if rules.cards.values().any(|other| other.id != card.id && spelling(&other.name) == name) {
            self.note(Some("name"), format!("there is another card called `{}`", card.name), false);
        }
    }
}

fn only_warns(class: &ClassMod) -> bool {
    let kinds = class.rules.origin.content.rules.get("kinds");
    kinds.and_then(|kinds| truth(kinds.get(&class.kind)?.get("only_warn")?.text()?)).unwrap_or(false)
}

/// Checks only warn here, so that an unsound card is still drawn.
fn load(class: &ClassMod, cards: &[TriedCard]) -> Result<Ruleset> {
    let mut files = MemoryFiles::default();
    let cards = Vec::from_iter(cards.iter().filter(|card| !card.is_left_out));
    let mut headers = IndexSet::from(["id"]);
    headers.extend(cards.iter().flat_map(|card| card.cells.keys()).map(String::as_str));
    let row = |card: &&TriedCard| {
        Vec::from_iter(headers.iter().map(|&header| card.cells.get(header).cloned().unwrap_or_default()))
    };
    let heading = Vec::from_iter(headers.iter().map(|header| header.to_string()));
    files.insert(format!("{FOLDER}/{SHEET_FILE}"), write::of_rows([heading].into_iter().chain(cards.iter().map(row))));
    for (name, bytes) in cards.iter().filter_map(|card| card.photo.as_ref()) {
        files.insert(format!("{FOLDER}/{name}"), bytes.clone());
    }
    let replaced = Vec::from_iter(cards.iter().map(|card| &card.id).filter(|id| class.has(id)));
    let patch = json!({ "kinds": { &class.kind: { "only_warn": true } } });
    let layer = json!({ "format": FORMAT, "remove": { "cards": replaced }, "patch": patch, "sets": [SHEET_FILE] });
    files.insert(format!("{FOLDER}/{MOD_FILE}"), format!("{layer:#}"));

    let origin = &class.rules.origin;
    let mods = origin.mods.iter().cloned().chain([Location::working_directory(Arc::new(files)).join(FOLDER)]);
    check::build(Origin::read(class.rules.folder(), mods.collect(), origin.options.clone())?)
}

/// Each place that a fault points at in our sheet: the id of its row, and the key of its column.
fn cells_blamed(fault: &Diagnostic) -> Vec<(String, String)> {
    let cell = |span: &Span| {
        let source = Some(&span.source).filter(|source| source.name.starts_with(FOLDER))?;
        let row = source.line_range(span.line_and_column().0);
        let first_cell = Span::new(source, row.start..row.start);
        Some((first_cell.header_and_cell()?.1.to_string(), span.header_and_cell()?.0.to_string()))
    };
    fault.span.iter().chain(fault.labels.iter().map(|(span, _)| span)).filter_map(cell).collect()
}

/// A help that says what to type is shown. The others are for a game's designer.
fn in_words(fault: &Diagnostic) -> String {
    match fault.help.as_ref().filter(|help| help.starts_with("write ") || help.starts_with("did you mean")) {
        Some(help) => format!("{}; {help}", fault.message),
        None => fault.message.clone(),
    }
}

/// Notes each error with its card, and changes the card so that the next try gets further.
fn set_aside_faults(class: &ClassMod, cards: &mut [TriedCard], error: Error) -> Result<()> {
    let mut mended = BTreeSet::new();
    for fault in error.0.iter().filter(|fault| fault.is_error()) {
        let Some((id, key)) = cells_blamed(fault).into_iter().next() else { continue };
        let Some(card) = cards.iter_mut().find(|card| card.id == id && !card.is_left_out) else { continue };
        if !mended.insert((id, key.clone())) {
            continue;
        }
        let is_of_a_field = card.stand_in(class, &key);
        card.is_left_out = !is_of_a_field;
        // A formula may fail on a stand-in, which is no fault of the author's.
        if is_of_a_field || card.stand_ins.is_empty() {
            card.note(is_of_a_field.then_some(&key), in_words(fault), true);
        }
    }
    if mended.is_empty() { Err(error) } else { Ok(()) }
}

fn note_warning(cards: &mut [TriedCard], warning: &Diagnostic, is_strict: bool) {
    let blamed = cells_blamed(warning);
    let Some((id, key)) = blamed.first() else { return };
    let Some(card) = cards.iter_mut().find(|card| card.id == *id) else { return };
    let is_of_whole_card = key == "id";
    let rests_on_stand_in = blamed.iter().any(|(row, key)| row == id && card.stand_ins.contains(key))
        || (is_of_whole_card && !card.stand_ins.is_empty());
    if !rests_on_stand_in {
        let is_error = is_strict && matches!(warning.code, "unsound-card" | "not-unique" | "script-failed");
        card.note((!is_of_whole_card).then_some(key), in_words(warning), is_error);
    }
}
