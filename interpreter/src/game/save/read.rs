//! From the text of a save to what it says. No move is made here.

use std::sync::Arc;

use serde::Deserialize;

use super::Seating;
use crate::content::kept::KeptRules;
use crate::content::node::Word;
use crate::content::{de, yaml};
use crate::diagnostic::{Diagnostic, Result, Source, Span, counted};
use crate::game::header::Header;
use crate::game::record::{Fingerprint, MoveRecord, RecordedMove};

pub(super) struct SaveFile {
    pub header: Header,
    pub body: SaveBody,
    pub record: MoveRecord,
}

#[derive(Deserialize)]
pub(super) struct SaveBody {
    pub moves: Vec<Word>,
    /// The game's, unless it is built in.
    pub folder: Option<String>,
    /// Where the paths start from if the save has been moved away from its game.
    pub saved_in: Option<String>,
    people: Option<Vec<String>>,
    seconds_left: Option<u32>,
    /// The hash of the rules that it was played under.
    pub content: Word,
    pub rules: Option<KeptRules>,
    outcomes: Vec<Word>,
}

const BODY_KEYS: &[&str] = &["moves", "folder", "saved_in", "people", "seconds_left", "content", "rules", "outcomes"];

fn damaged(message: impl Into<String>, span: &Span) -> Diagnostic {
    Diagnostic::error("damaged-save", message).at(span).help("use another copy, as `play --save` wrote it")
}

impl SaveFile {
    pub fn read(source: &Arc<Source>) -> Result<Self> {
        let end = Span::new(source, source.text.trim_end().len()..source.text.trim_end().len());
        let cut_off = || damaged("this is not a whole save: it is cut off, or another kind of file", &end);
        let document = yaml::parse_document(source).map_err(|error| match error.code() {
            "format" if source.text.contains("format: ") => error,
            _ => cut_off().note(error.summary()).into(),
        })?;
        if document.get("outcomes").is_none_or(|outcomes| outcomes.items().is_empty()) {
            return Err(cut_off().into());
        }
        let (header, body) = Header::split(document, BODY_KEYS)?;
        let body: SaveBody = de::read(&body)?;
        Ok(Self { header, record: body.record()?, body })
    }

    pub fn seating(&self) -> Seating {
        Seating { people: self.body.people.clone(), seconds_left: self.body.seconds_left }
    }

    /// The user's own files as they were, if it holds them.
    pub fn kept_rules(&self) -> Option<&KeptRules> {
        self.body.rules.as_ref().filter(|kept| kept.has_files())
    }
}

impl SaveBody {
    fn record(&self) -> Result<MoveRecord> {
        if self.outcomes.len() != self.moves.len() + 1 {
            let (now, then) = (counted(self.moves.len(), "move"), self.outcomes.len() - 1);
            let message = format!("this save has been edited: it has {now}, and was written with {then}");
            return Err(damaged(message, &self.outcomes[0].span).into());
        }
        let fingerprint = |written: &Word| {
            let read = Fingerprint::try_from(written.to_string());
            read.map_err(|why| damaged(format!("this save has been edited: {why}"), &written.span))
        };
        let mut record = MoveRecord { start: Some(fingerprint(&self.outcomes[0])?), moves: Vec::new() };
        for (text, outcome) in self.moves.iter().zip(&self.outcomes[1..]) {
            let outcome = Some(fingerprint(outcome)?);
            record.moves.push(RecordedMove { seat: None, text: text.to_string(), outcome });
        }
        Ok(record)
    }
}
