//! What is stored of one class's cards.

use serde::{Deserialize, Serialize};

use crate::content::files::Location;
use crate::diagnostic::Result;
use crate::form::FilledForm;
use crate::form::class_mod::ClassMod;
use crate::sitting::kit::Recipe;

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Collection {
    /// Of the mod's folder.
    pub name: String,
    /// The game without that mod.
    pub recipe: Recipe,
    pub title: String,
    pub kind: String,
    /// Students may send cards. At most one collection is open.
    pub is_open: bool,
    /// Counts the changes, so that a page can tell when to look again.
    pub revision: u64,
    pub submissions: Vec<Submission>,
}

#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Submission {
    /// A secret that the author's browser makes up and keeps, which names this card.
    pub pass: String,
    /// The card's, in the sheet. It follows the card's name until that is accepted.
    pub id: String,
    /// The collection's when the form was last sent, so that the host accepts nothing unseen.
    pub revision: u64,
    pub form: FilledForm,
    pub state: SubmissionState,
    /// Why it was returned.
    pub note: String,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub(super) enum SubmissionState {
    Waiting,
    Returned,
    Accepted,
}

impl Collection {
    pub fn with_mod(&self) -> Result<ClassMod> {
        ClassMod::load(&self.name, &self.recipe, &self.kind, &Location::disk(""))
    }

    pub fn position(&self, pass: &str) -> Option<usize> {
        self.submissions.iter().position(|submission| crate::sitting::is_same(&submission.pass, pass))
    }

    pub fn photos(&self) -> impl Iterator<Item = &str> {
        self.submissions.iter().filter_map(|submission| submission.form.photo.as_deref())
    }

    pub fn count(&self, state: SubmissionState) -> usize {
        self.submissions.iter().filter(|submission| submission.state == state).count()
    }
}
