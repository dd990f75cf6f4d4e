//! Kinds that a card set describes and a game plays. The set says what is printed on such a card, so that several
//! games can take it, and each game declares the kind again to say what the card does.

use std::sync::Arc;

use serde::de::DeserializeOwned;

use super::de::{self, Named};
use super::layers::Content;
use super::merge;
use super::node::{Entries, Node};
use super::spec::{FieldSpec, KindSpec, SpellingSpec};
use crate::diagnostic::Diagnostic;

/// Whether a kind says only what is printed on its cards.
pub(super) fn only_describes(kind: &Node) -> bool {
    let is_description = |keys: &Entries| keys.keys().all(|key| KindSpec::DESCRIBING_KEYS.contains(&&**key));
    kind.get("fields").is_some() && kind.entries().is_some_and(is_description)
}

impl Content {
    pub fn declared_fields(&self, kind: &str) -> Named<FieldSpec> {
        self.part_of_kind(kind, "fields")
    }

    pub fn spellings(&self, kind: &str) -> Named<SpellingSpec> {
        self.part_of_kind(kind, "spellings")
    }

    /// Faults in a declaration are the checker's to report.
    fn part_of_kind<T: DeserializeOwned>(&self, kind: &str, key: &str) -> Named<T> {
        let written = self.rules.get("kinds").and_then(|kinds| kinds.get(kind)?.get(key));
        written.and_then(|written| de::recover(written, &mut Vec::new())).unwrap_or_default()
    }

    /// A kind must be new, unless one of its two declarations is a set's description.
    pub(super) fn add_kind(&mut self, name: Arc<str>, kind: Node, is_of_set: bool) -> Result<(), Diagnostic> {
        let is_description = is_of_set && only_describes(&kind);
        let was_description = self.described_kinds.get(&name).copied();
        let is_built_in = self.files.last().is_some_and(|(file, _)| file.bundled);
        let kinds = self.section("kinds", &kind)?;
        match (kinds.get_mut(&name), was_description) {
            (Some(declared), None) if is_description => {
                complete(declared, kind);
                return Ok(());
            }
            // Of two descriptions, the user's stands and a built-in one gives way.
            (Some(_), Some(_)) if is_description && is_built_in => return Ok(()),
            (Some(declared), Some(was_built_in)) if was_built_in || !is_description => {
                let description = std::mem::replace(declared, kind);
                complete(declared, description);
            }
            _ => merge::add(kinds, name.clone(), kind, "kinds")?,
        }
        if is_description {
            self.described_kinds.insert(name, is_built_in);
        } else {
            self.described_kinds.shift_remove(&name);
        }
        Ok(())
    }
}

/// A game that lists the fields itself takes nothing of the description, which may not suit them.
fn complete(declared: &mut Node, description: Node) {
    if declared.is_null() {
        declared.value = description.value;
    } else if let Some(keys) = declared.entries_mut().filter(|keys| !keys.contains_key("fields")) {
        for (key, value) in description.into_entries().unwrap_or_default() {
            keys.entry(key).or_insert(value);
        }
    }
}
