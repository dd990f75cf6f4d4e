//! Filling in the form and sending it, as a student does and as the host does to edit a card.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value as Json, json};

use super::Collections;
use super::collection::{Collection, Submission, SubmissionState};
use crate::diagnostic::Error;
use crate::form::class_mod::ClassMod;
use crate::form::fields::FormField;
use crate::form::proof::Proof;
use crate::form::{FilledForm, take_photo};
use crate::limits;
use crate::sitting::{Refusal, Reply, tidy_name};
use crate::web::{PASS_LENGTHS, lock};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum FormSender {
    Student,
    Host,
}

#[derive(Deserialize)]
pub(super) struct SentForm {
    /// Names the card. Sending a form twice makes no second one.
    pass: String,
    #[serde(flatten)]
    form: FilledForm,
}

impl FormSender {
    fn may_fill(self, field: &FormField) -> bool {
        self == Self::Host || !field.worked_out
    }

    /// The host may also edit the cards of a collection that is closed.
    pub fn admit_to(self, collection: &Collection) -> Reply<()> {
        if self == Self::Student && !collection.is_open {
            return Err(Refusal::new("The host is not taking these cards now."));
        }
        Ok(())
    }

    /// The game's files are not for students to read.
    fn refusal(self, error: Error) -> Refusal {
        match self {
            Self::Host => Refusal::for_host(error),
            Self::Student => Refusal::new("Something is wrong with the game's files. Tell the host, and try again."),
        }
    }
}

impl Collections {
    fn for_sender(&self, number: u32, sender: FormSender) -> Reply<(Collection, ClassMod)> {
        let collection = self.get(number)?;
        sender.admit_to(&collection)?;
        let class = collection.with_mod().map_err(|error| sender.refusal(error))?;
        Ok((Collection::clone(&collection), class))
    }

    pub(super) fn form(&self, number: u32, sender: FormSender) -> Reply<Json> {
        let (_, class) = self.for_sender(number, sender)?;
        Ok(json!(Vec::from_iter(class.fields.iter().filter(|field| sender.may_fill(field)))))
    }

    /// Gives the name by which a form can use it.
    pub(super) fn add_photo(&self, bytes: Vec<u8>, sender: FormSender) -> Reply<String> {
        let (format, bytes) = take_photo(bytes)?;
        let _changing = lock(&self.changing);
        let all = self.all();
        self.photos.make_room(&BTreeSet::from_iter(all.values().flat_map(|collection| collection.photos())));
        self.photos.add(format, &bytes).map_err(|error| sender.refusal(error))
    }

    /// The card's picture and its faults.
    pub(super) fn try_out(&self, number: u32, sent: SentForm, sender: FormSender) -> Reply<Json> {
        let (collection, class) = self.for_sender(number, sender)?;
        let (id, form) = prepared(&collection, &class, sent, sender)?;
        let proof = Proof::of(&class, &[(&id, &form)], &|name| self.photos.read(name))
            .map_err(|error| sender.refusal(error))?;
        Ok(json!({ "face": proof.face(&id), "faults": proof.faults(&id) }))
    }

    /// Keeps the card unless it has an error, and gives its faults.
    pub(super) fn send(&self, number: u32, sent: SentForm, sender: FormSender) -> Reply<Json> {
        let _changing = lock(&self.changing);
        let (mut collection, class) = self.for_sender(number, sender)?;
        let pass = sent.pass.clone();
        let known = collection.position(&pass);
        let (id, mut form) = prepared(&collection, &class, sent, sender)?;
        if !PASS_LENGTHS.contains(&pass.len()) {
            return Err(Refusal::new("Load this page again, and send the card once more."));
        } else if form.author.is_empty() && sender == FormSender::Student {
            return Err(Refusal::new("Give your name first."));
        } else if collection.submissions.iter().any(|other| other.pass != pass && other.shares_photo(&form)) {
            return Err(Refusal::new("Another card has this very picture. Choose it again for this one."));
        } else if known.is_none() && collection.submissions.len() >= limits::SUBMISSIONS {
            return Err(Refusal::new(format!(
                "A collection may have {} cards, and this one is full.",
                limits::SUBMISSIONS
            )));
        }
        let proof = Proof::of(&class, &[(&id, &form)], &|name| self.photos.read(name))
            .map_err(|error| sender.refusal(error))?;
        let answer = json!({ "kept": proof.first_error(&id).is_none(), "faults": proof.faults(&id) });
        let Some(values) = proof.sound_values(&class, &id) else { return Ok(answer) };
        form.values = values;

        let mut submission = Submission {
            pass,
            id,
            revision: collection.revision,
            form,
            state: SubmissionState::Waiting,
            note: String::new(),
        };
        let before = known.map(|index| collection.submissions[index].clone());
        if let Some(before) = before.as_ref().filter(|before| before.is_in(&class)) {
            submission.state = SubmissionState::Accepted;
            self.write_to_mod(&class, &[(&submission, Some(before))]).map_err(Refusal::for_host)?;
        }
        match known {
            Some(index) => collection.submissions[index] = submission,
            None => collection.submissions.push(submission),
        }
        self.keep(number, collection).map_err(|error| sender.refusal(error))?;
        self.drop_photos(before.as_ref().and_then(|before| before.form.photo.as_deref()));
        Ok(answer)
    }

    /// What a student may know: which collection is open, and how their own cards in it stand.
    pub(super) fn news_for(&self, passes: &[String]) -> Json {
        let Some((number, collection)) = self.taking_cards() else { return Json::Null };
        let own = passes.iter().take(limits::SUBMISSIONS).filter_map(|pass| collection.position(pass));
        let told = |index: usize| {
            let Submission { pass, form, state, note, .. } = &collection.submissions[index];
            json!({ "pass": pass, "form": form, "state": state, "note": note })
        };
        let Collection { name, title, kind, .. } = &*collection;
        json!({ "number": number, "name": name, "title": title, "kind": kind, "cards": Json::from_iter(own.map(told)) })
    }
}

impl Submission {
    /// Each card has a file of its own, which goes when the card does.
    fn shares_photo(&self, form: &FilledForm) -> bool {
        form.photo.is_some() && self.form.photo == form.photo
    }

    /// The host may have taken an accepted card out of the sheet.
    pub fn is_in(&self, class: &ClassMod) -> bool {
        self.state == SubmissionState::Accepted && class.has(&self.id)
    }
}

/// The card's id, and the form less what its sender may not fill in.
fn prepared(
    collection: &Collection,
    class: &ClassMod,
    sent: SentForm,
    sender: FormSender,
) -> Reply<(String, FilledForm)> {
    let SentForm { pass, mut form } = sent;
    let known = collection.position(&pass).map(|index| &collection.submissions[index]);
    form.values.retain(|key, _| class.fields.iter().any(|field| field.key == *key && sender.may_fill(field)));
    form.author = tidy_name(&form.author);
    let id = match known.filter(|known| known.is_in(class)) {
        Some(_) if sender == FormSender::Student => {
            return Err(Refusal::new("This card has been accepted, so only the host can change it."));
        }
        Some(accepted) => accepted.id.clone(),
        None => fresh_id(collection, class, &pass, &form),
    };
    Ok((id, form))
}

/// One that no card and no other submission has.
pub(super) fn fresh_id(collection: &Collection, class: &ClassMod, pass: &str, form: &FilledForm) -> String {
    class.fresh_id(form, |id| collection.submissions.iter().any(|other| other.id == id && other.pass != pass))
}
