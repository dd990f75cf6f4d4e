//! What the host does with collections: starting and ending one, and accepting, returning and printing its cards.

use std::sync::Arc;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::Collections;
use super::collection::{Collection, Submission, SubmissionState};
use super::sending::fresh_id;
use crate::content::files::Location;
use crate::content::names::joined;
use crate::diagnostic::Result;
use crate::form::class_mod::{self, ClassMod};
use crate::form::proof::Proof;
use crate::form::{FilledForm, fields, kinds_of};
use crate::limits;
use crate::print::selection::Selection;
use crate::print::{Arrangement, Job, Paper, Sheets};
use crate::render::Finish;
use crate::sitting::kit::Recipe;
use crate::sitting::{Refusal, Reply};
use crate::web::{lock, store};

/// A column of notes, which the game does not read.
const AUTHOR_HEADER: &str = "# Made by";

#[derive(Deserialize)]
pub(super) struct NewCollection {
    recipe: Recipe,
    kind: String,
    name: String,
}

#[derive(Deserialize)]
#[serde(tag = "do", rename_all = "kebab-case")]
pub(super) enum CardVerdict {
    /// Each card by its pass, with the revision that the host saw.
    Accept {
        cards: Vec<(String, u64)>,
    },
    Return {
        pass: String,
        note: String,
    },
    Delete {
        pass: String,
    },
}

impl Collections {
    pub(super) fn overview(&self) -> Json {
        let summary = |(number, collection): (u32, Arc<Collection>)| {
            let Collection { name, title, kind, is_open, revision, .. } = &*collection;
            let sheet = class_mod::folder_of(name, &Location::disk("")).join(class_mod::SHEET_FILE);
            json!({
                "number": number,
                "name": name,
                "title": title,
                "kind": kind,
                "mods": collection.recipe.mods,
                "open": is_open,
                "sheet": sheet.to_string(),
                "revision": revision,
                "waiting": collection.count(SubmissionState::Waiting),
                "returned": collection.count(SubmissionState::Returned),
                "accepted": collection.count(SubmissionState::Accepted),
            })
        };
        self.all().into_iter().map(summary).collect()
    }

    pub(super) fn start(&self, NewCollection { recipe, kind, name }: NewCollection) -> Reply<u32> {
        let _changing = lock(&self.changing);
        let name = joined(&name, "-");
        let all = self.all();
        if name.is_empty() || name.chars().count() > limits::NAME_CHARACTERS {
            return Err(Refusal::new(format!("Give the cards a name of up to {} letters.", limits::NAME_CHARACTERS)));
        } else if all.values().any(|other| other.name == name) {
            return Err(Refusal::new(format!("Cards are collected as “{name}” already. Choose another name.")));
        } else if all.len() >= limits::COLLECTIONS {
            return Err(Refusal::new(format!("A server may have {} collections. Finish one.", limits::COLLECTIONS)));
        }
        let rules = recipe.rules(&Location::disk("")).map_err(Refusal::for_host)?;
        if !kinds_of(&rules).contains(&kind.as_str().into()) {
            return Err(Refusal::new(format!("{} has no such kind of card.", rules.title)));
        }
        class_mod::create(&name, "Cards that the class made.", &rules).map_err(Refusal::for_host)?;
        let title = rules.title.clone();
        let collection = Collection { name, recipe, title, kind, is_open: false, revision: 0, submissions: Vec::new() };
        collection.with_mod().map_err(Refusal::for_host)?;
        // A file that could not be read keeps its number.
        let after = all.keys().max().map_or(1, |last| last + 1);
        let number = (after..).find(|&number| !self.file(number).exists()).expect("there are fewer files than numbers");
        self.open_alone(number, collection).map_err(Refusal::for_host)?;
        Ok(number)
    }

    fn open_alone(&self, number: u32, collection: Collection) -> Result<()> {
        if let Some((other, open)) = self.taking_cards().filter(|(other, _)| *other != number) {
            self.keep(other, Collection { is_open: false, ..Collection::clone(&open) })?;
        }
        self.keep(number, Collection { is_open: true, ..collection })
    }

    pub(super) fn set_open(&self, number: u32, is_open: bool) -> Reply<()> {
        let _changing = lock(&self.changing);
        let collection = Collection { is_open, ..Collection::clone(&*self.get(number)?) };
        let kept = if is_open { self.open_alone(number, collection) } else { self.keep(number, collection) };
        kept.map_err(Refusal::for_host)
    }

    /// Forgets all that is not in the mod.
    pub(super) fn finish(&self, number: u32) -> Reply<()> {
        let _changing = lock(&self.changing);
        let collection = self.get(number)?;
        store::remove(&self.file(number)).map_err(|why| Refusal::new(format!("Its file cannot be deleted: {why}")))?;
        lock(&self.by_number).remove(&number);
        lock(&self.reviewed).take();
        self.drop_photos(collection.photos());
        Ok(())
    }

    pub(super) fn with_mod(&self, number: u32) -> Reply<(Arc<Collection>, ClassMod)> {
        let collection = self.get(number)?;
        let class = collection.with_mod().map_err(Refusal::for_host)?;
        Ok((collection, class))
    }

    /// Every card with its faults. They are tried together, so two that share a unique value show before either is accepted.
    pub(super) fn review(&self, number: u32) -> Reply<Json> {
        let (collection, class) = self.with_mod(number)?;
        let forms = Vec::from_iter(collection.submissions.iter().map(|submission| as_it_stands(submission, &class)));
        let mut tried = Vec::from_iter(collection.submissions.iter().zip(&forms));
        // Of two with one value the later is at fault, which should not be the one that was accepted.
        tried.sort_by_key(|(submission, _)| !submission.is_in(&class));
        let tried = Vec::from_iter(tried.into_iter().map(|(submission, form)| (submission.id.as_str(), form)));
        let proof = Proof::of(&class, &tried, &|name| self.photos.read(name)).map_err(Refusal::for_host)?;
        let told = |(submission, form): (&Submission, &FilledForm)| {
            let Submission { pass, id, revision, note, .. } = submission;
            let was_taken_out = submission.state == SubmissionState::Accepted && !submission.is_in(&class);
            let state = if was_taken_out { SubmissionState::Waiting } else { submission.state };
            json!({ "pass": pass, "id": id, "revision": revision, "form": form, "state": state, "note": note,
                "faults": proof.faults(id), "is_drawn": proof.rules.cards.contains_key(id.as_str()) })
        };
        let cards = Json::from_iter(collection.submissions.iter().zip(&forms).map(told));
        *lock(&self.reviewed) = Some((number, Arc::new(proof)));
        let players = [class.rules.players.least, class.rules.players.most];
        Ok(json!({ "cards": cards, "fields": class.fields, "players": players,
            "has_decks": !class.rules.deck_parts.is_empty(), "has_hands": class.rules.known_zones.hand.is_some() }))
    }

    /// As SVG.
    pub(super) fn face(&self, number: u32, id: &str) -> Reply<Option<String>> {
        let reviewed = || lock(&self.reviewed).clone().filter(|(known, _)| *known == number);
        if reviewed().is_none() {
            self.review(number)?;
        }
        Ok(reviewed().and_then(|(_, proof)| proof.face(id)))
    }

    pub(super) fn judge(&self, number: u32, verdict: CardVerdict) -> Reply<()> {
        let _changing = lock(&self.changing);
        let (before, class) = self.with_mod(number)?;
        let mut collection = Collection::clone(&before);
        match verdict {
            CardVerdict::Accept { cards } => self.accept(&mut collection, &class, &cards)?,
            CardVerdict::Return { pass, note } => {
                let submission = &mut collection.submissions[find(&before, &pass)?];
                take_out_of_mod(submission, &class)?;
                submission.state = SubmissionState::Returned;
                submission.note = note.trim().chars().take(limits::FORM_TEXT_CHARACTERS).collect();
            }
            CardVerdict::Delete { pass } => {
                take_out_of_mod(&mut collection.submissions.remove(find(&before, &pass)?), &class)?;
            }
        }
        self.keep(number, collection).map_err(Refusal::for_host)?;
        self.drop_photos(before.photos());
        Ok(())
    }

    /// All of them or none.
    fn accept(&self, collection: &mut Collection, class: &ClassMod, cards: &[(String, u64)]) -> Reply<()> {
        let mut chosen = Vec::new();
        for (pass, seen) in cards {
            let index = find(collection, pass)?;
            let submission = &collection.submissions[index];
            if submission.revision != *seen {
                return Err(Refusal::new(format!("{} has just been changed. Look at it again.", called(submission))));
            } else if submission.is_in(class) || chosen.contains(&index) {
                continue;
            } else if class.rules.cards.contains_key(submission.id.as_str()) && !class.has(&submission.id) {
                collection.submissions[index].id = fresh_id(collection, class, pass, &submission.form);
            }
            chosen.push(index);
        }
        let submissions = Vec::from_iter(chosen.iter().map(|&index| &collection.submissions[index]));
        let tried = Vec::from_iter(submissions.iter().map(|submission| (submission.id.as_str(), &submission.form)));
        let proof = Proof::of(class, &tried, &|name| self.photos.read(name)).map_err(Refusal::for_host)?;
        for submission in &submissions {
            if let Some(fault) = proof.first_error(&submission.id) {
                return Err(Refusal::new(format!("{} has a fault: {}.", called(submission), fault.message)));
            }
        }
        let rows = Vec::from_iter(submissions.into_iter().map(|submission| (submission, None)));
        self.write_to_mod(class, &rows).map_err(Refusal::for_host)?;
        for index in chosen {
            collection.submissions[index].state = SubmissionState::Accepted;
            collection.submissions[index].note.clear();
        }
        Ok(())
    }

    /// Each card comes with what it was, if it is in the sheet already. A picture is there before the row that names it.
    pub(super) fn write_to_mod(&self, class: &ClassMod, cards: &[(&Submission, Option<&Submission>)]) -> Result<()> {
        let (mut rows, mut replaced) = (Vec::new(), Vec::new());
        for (Submission { id, form, .. }, before) in cards {
            let mut cells = class.cells_of(form);
            // The host may have named a picture of their own in the sheet.
            if before.is_none_or(|before| before.form.photo != form.photo) {
                cells.push(class.put_photo(form, &|name| self.photos.read(name))?);
                replaced.extend(before.and_then(|before| before.form.photo.as_deref()));
            }
            cells.push((AUTHOR_HEADER.into(), form.author.clone()));
            rows.push((id, cells));
        }
        class.edit_sheet(|sheet| rows.into_iter().for_each(|(id, cells)| sheet.set(id, cells)))?;
        replaced.into_iter().for_each(|photo| remove_picture(class, photo));
        Ok(())
    }

    /// The accepted cards, and those of the mods that were chosen with them, to cut out.
    pub(super) fn pdf(&self, number: u32, paper: Paper) -> Reply<Vec<u8>> {
        let (_, class) = self.with_mod(number)?;
        let ClassMod { rules, look, .. } = &class;
        let copies = |face: usize| (face, look.count(face).unwrap_or(rules.cards[face].copies).max(1) as usize);
        let cards = Vec::from_iter(class.faces().into_iter().chain(class.faces_of_other_mods()).map(copies));
        if cards.is_empty() {
            return Err(Refusal::new("Accept some cards first."));
        }
        let selection = Selection::of_cards(cards).settled(rules).map_err(Refusal::for_host)?;
        let sheets = Sheets { paper, arrangement: Arrangement::Faces, crop_marks: true, may_turn: true };
        let mut job = Job::new(rules, look, selection, Finish { rounded: false, ..Finish::screen(look) });
        Ok(job.pdf(&sheets, &|_, _| {}).map_err(Refusal::for_host)?.bytes)
    }
}

fn find(collection: &Collection, pass: &str) -> Reply<usize> {
    collection.position(pass).ok_or_else(|| Refusal::new("That card is no longer here."))
}

fn called(submission: &Submission) -> String {
    format!("“{}”", submission.form.values.get("name").unwrap_or(&submission.id))
}

/// An accepted card is as the sheet has it.
fn as_it_stands(submission: &Submission, class: &ClassMod) -> FilledForm {
    let mut form = submission.form.clone();
    if submission.is_in(class) {
        form.values = fields::values_of(&class.rules, &class.rules.cards[submission.id.as_str()], &class.fields);
    }
    form
}

fn take_out_of_mod(submission: &mut Submission, class: &ClassMod) -> Reply<()> {
    if submission.is_in(class) {
        submission.form = as_it_stands(submission, class);
        class.edit_sheet(|sheet| sheet.remove(&submission.id)).map_err(Refusal::for_host)?;
    }
    if let Some(photo) = &submission.form.photo {
        remove_picture(class, photo);
    }
    Ok(())
}

fn remove_picture(class: &ClassMod, photo: &str) {
    // One that stays is named by no card.
    _ = store::remove(&class.folder.join(ClassMod::picture_path(photo)).path);
}
