//! Giving something another name, everywhere or not at all. The edits are tried on a copy first: they must break
//! nothing, and the new name must then mean just what the old one did.

use std::collections::BTreeMap;

use super::Editor;
use super::checks::{StandingCheck, Topic};
use super::meaning::Sort;
use super::navigate::NameEverywhere;
use super::occurrences::Usage;
use crate::check::is_reserved;
use crate::content::files::Location;
use crate::content::names::{is_id, leading_name};
use crate::diagnostic::{Diagnostic, Span};

/// The engine's verbs find these by their names.
const KNOWN_NAMES: [(Sort, &str); 4] =
    [(Sort::Zone, "deck"), (Sort::Zone, "hand"), (Sort::Zone, "discard"), (Sort::Option, "always_ask")];

/// Why nothing is renamed, as a sentence.
pub(crate) type Refused = String;

impl Editor {
    /// The name that a rename at this cursor would change, if there is one.
    pub fn name_to_rename(&self, cursor: &Span) -> Result<Option<Span>, Refused> {
        let name = self.inquire_about_word(cursor).and_then(|inquiry| inquiry.name_at(cursor));
        let Some(name) = name else { return Ok(None) };
        let (word, sort) = (name.word.as_str(), name.here[0].meaning.sort);
        match sort {
            Sort::Api => Err(format!("`{word}` is a name of Cardwright's own.")),
            Sort::Member | Sort::Symbol => {
                Err(format!("Not every use of `{word}` can be found, so it is not renamed."))
            }
            _ if KNOWN_NAMES.contains(&(sort, word)) => Err(format!("Cardwright finds `{word}` by that name.")),
            _ => Ok(Some(name.here[0].span.clone())),
        }
    }

    /// The places at which to write the new name, in order. There are none if the cursor is on no name.
    pub fn rename(&self, cursor: &Span, new: &str) -> Result<Vec<Span>, Refused> {
        // Saved files may have changed unnoticed.
        let mut before = self.clone();
        before.files_changed();
        let Some(start) = before.name_to_rename(cursor)? else { return Ok(Vec::new()) };
        let (old, all) = (start.text(), before.everywhere(start.text(), &start));
        let places = before.places_to_edit(old, &all)?;
        require_spelling(new, &all)?;

        let is_concerned = |check: &&StandingCheck| places.iter().any(|at| check.files_read.contains(&at.source.name));
        before.check_all();
        if let Some(fault) = before.checks.iter().filter(is_concerned).find_map(hiding_fault) {
            return Err(format!("An error may hide a use of `{old}`. Mend it first: {}", told(fault)));
        }
        require_clarity(old, &all)?;

        let mut after = before.clone();
        let start = after.write(&places, new, &start).ok_or("Nothing is renamed, as a file has just changed.")?;
        after.check_all();
        if let Some(fault) = new_fault(&before, &after) {
            return Err(format!("Nothing is renamed, as this would follow: {}", told(fault)));
        }
        if after.everywhere(new, &start).occurrences.len() != places.len() {
            return Err(format!("Nothing is renamed, as `{new}` already means something else."));
        }
        Ok(places)
    }

    fn places_to_edit(&self, old: &str, all: &NameEverywhere) -> Result<Vec<Span>, Refused> {
        let places = Vec::from_iter(all.occurrences.iter().map(|found| &found.span));
        if let Some(span) = places.iter().find(|span| Location::shows_built_in(&span.source.name)) {
            return Err(format!("Nothing is renamed, as `{old}` is used in a built-in game: {span}."));
        }
        if all.occurrences.iter().all(|found| found.usage == Usage::Uses) {
            return Err(format!("`{old}` is not written out where it is defined, or is a name of Cardwright's own."));
        }
        let in_files = self.in_files(&places, old);
        in_files.map_err(|span| format!("Nothing is renamed, as `{old}` cannot be changed in a spreadsheet: {span}."))
    }

    /// Gives where one of the places, `start`, then is.
    fn write(&mut self, places: &[Span], new: &str, start: &Span) -> Option<Span> {
        let mut moved = None;
        for in_file in places.chunk_by(|a, b| a.source.name == b.source.name) {
            let source = self.source(&in_file[0].source.name)?;
            let (mut text, mut copied) = (String::new(), 0);
            for place in in_file {
                text.push_str(source.text.get(copied..place.start as usize)?);
                if place.source.name == start.source.name && place.start == start.start {
                    moved = Some(text.len()..text.len() + new.len());
                }
                text.push_str(new);
                copied = place.end as usize;
            }
            self.edit(&source.name, &(text + source.text.get(copied..)?));
        }
        Some(Span::new(&self.source(&start.source.name)?, moved?))
    }
}

/// Refuses if the word also stands where the checker cannot say what it means.
fn require_clarity(old: &str, all: &NameEverywhere) -> Result<(), Refused> {
    let has = |sorts: &[Sort]| all.occurrences.iter().any(|found| sorts.contains(&found.meaning.sort));
    let may_follow_dot = has(&[Sort::Field, Sort::Variable, Sort::Zone, Sort::Board, Sort::Kind]);
    let may_be_text =
        has(&[Sort::Card, Sort::Action, Sort::Ability, Sort::Kind, Sort::Listed, Sort::Field, Sort::Signal]);
    let member = all.unclear_members.first().filter(|_| may_follow_dot);
    let text = all.unclear_texts.first().filter(|_| may_be_text);
    match member.or(text) {
        Some(span) => Err(format!("Nothing is renamed, as it is not clear whether the `{old}` at {span} is this one.")),
        None => Ok(()),
    }
}

fn require_spelling(new: &str, all: &NameEverywhere) -> Result<(), Refused> {
    let is_word = |sort| matches!(sort, Sort::Card | Sort::Action | Sort::Ability | Sort::Listed | Sort::Signal);
    if all.occurrences.iter().all(|found| is_word(found.meaning.sort)) {
        return match is_id(new) && !new.is_empty() {
            true => Ok(()),
            false => Err(format!("`{new}` cannot be its name. Use letters, digits and `-`, as in `my-card`.")),
        };
    }
    if is_reserved(new) {
        return Err(format!("Rhai reserves the word `{new}`."));
    }
    match leading_name(new) == new && new.trim_start_matches('_').starts_with(char::is_alphabetic) {
        true => Ok(()),
        false => Err(format!("No script could spell `{new}`. Use letters from a to z, digits and `_`.")),
    }
}

/// A scenario that merely fails hides nothing.
fn hiding_fault(check: &StandingCheck) -> Option<&Diagnostic> {
    let is_of_rules = matches!(check.topic, Topic::Rules(_));
    let hides = |fault: &&Diagnostic| is_of_rules || matches!(fault.code, "yaml" | "yaml-script" | "syntax");
    check.faults.iter().filter(|fault| fault.is_error()).find(hides)
}

/// Messages quote names, so faults are told apart by their code and their line.
fn new_fault<'e>(before: &Editor, after: &'e Editor) -> Option<&'e Diagnostic> {
    let key = |fault: &Diagnostic| (fault.code, fault.span.as_ref().map(Span::to_string));
    let mut known: BTreeMap<_, usize> = BTreeMap::new();
    for fault in before.checks.iter().flat_map(|check| check.faults.iter()) {
        *known.entry(key(fault)).or_default() += 1;
    }
    after.checks.iter().flat_map(|check| check.faults.iter()).find(|fault| match known.get_mut(&key(fault)) {
        Some(count @ 1..) => {
            *count -= 1;
            false
        }
        _ => true,
    })
}

fn told(fault: &Diagnostic) -> String {
    format!("{} ({}).", fault.message, fault.span.as_ref().map(Span::to_string).unwrap_or_default())
}
