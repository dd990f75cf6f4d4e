//! Designing in the page: what the commands and the language server do, on the project that the page has handed in.

mod archive;
mod beginning;
mod cards;
mod editing;
mod form;
mod jobs;

use std::sync::Arc;

use serde_json::Value as Json;

use super::files::SiteFiles;
use super::{read, unknown};
use crate::sitting::{Refusal, Reply};
use cards::ShownCards;
use editing::TextEditing;
use form::FormCards;

pub(super) struct Studio {
    files: Arc<SiteFiles>,
    editing: TextEditing,
    cards: ShownCards,
    form: FormCards,
    /// A file that has been made for the user to take away.
    pub download: Option<Vec<u8>>,
}

impl Studio {
    pub fn new(files: Arc<SiteFiles>) -> Self {
        let editing = TextEditing::new(files.clone());
        Self { files, editing, cards: ShownCards::default(), form: FormCards::default(), download: None }
    }

    pub fn file_changed(&mut self, path: &str) {
        self.editing.file_changed(path);
    }

    pub fn answer(&mut self, method: &str, arguments: &str) -> Reply<Json> {
        let here = self.files.top();
        let answer = match method {
            "begin" => beginning::begin(read(arguments)?, &self.files),
            "contents" => Ok(beginning::contents(&here)),
            "zip" => {
                self.download = Some(archive::pack(&self.files).map_err(Refusal::for_host)?);
                Ok(Json::Null)
            }

            "text" => self.editing.text(&read::<String>(arguments)?),
            "faults" => Ok(self.editing.faults(read(arguments)?)),
            "colours" => Ok(self.editing.colours(&read::<String>(arguments)?)),
            "suggestions" => Ok(self.editing.suggestions(&read(arguments)?)),
            "hover" => Ok(self.editing.hover(&read(arguments)?)),

            "cards" => self.cards.load(&read(arguments)?, &here),
            "card-at" => Ok(self.cards.card_at(read(arguments)?)),
            "face" => Ok(self.cards.face(&read::<String>(arguments)?)),

            "form" => self.form.open(read(arguments)?, &here),
            "photo" => return self.form.add_photo(&self.files),
            "proof" => self.form.try_out(read(arguments)?, &here),
            "card" => self.form.keep(read(arguments)?, &here),
            "drop-card" => form::drop_card(read(arguments)?, &here),

            "test" => jobs::test(&read(arguments)?, &here),
            "accept" => jobs::accept(read(arguments)?, &here),
            "study" => jobs::play_batch(read(arguments)?, &self.cards),
            "report" => jobs::report(read(arguments)?, &self.cards),
            "print" => jobs::print(&read(arguments)?, &here).map(|(summary, pdf)| {
                self.download = pdf;
                summary
            }),
            _ => return Err(unknown(method)),
        };
        answer.map_err(Refusal::for_host)
    }
}
