//! Card sets: a folder of YAML files and spreadsheets, or one such file.

use indexmap::IndexSet;

use super::files::Location;
use super::layers::{Content, blame};
use super::node::{Entries, Node, Word};
use super::shared_kinds::only_describes;
use super::sheet::{self, Row};
use super::spec::{Behaviour, SetSpec};
use super::{de, merge, project};
use crate::diagnostic::{Diagnostic, Error, Result};

const SET_FILE_KEYS: &[&str] = &["cards", "kind", "kinds", "abilities"];

/// A set whose kinds and abilities are declared, and whose cards are still to be added.
pub(super) struct OpenSet {
    spec: SetSpec,
    files: Vec<SetFile>,
}

enum SetFile {
    Cards(Vec<Node>),
    /// Read last, as its cells are read by the types of their fields.
    Sheet(Location),
}

impl Content {
    pub(super) fn open_set(&mut self, spec: SetSpec, folder: &Location) -> Result<OpenSet> {
        let find = if self.mods.is_empty() { project::find_set } else { project::find_set_of_mod };
        let found = find(&spec.set, folder).map_err(|error| blame(error, &spec.set.span))?;
        self.originals.begin_set(&found);
        let (within, mut listed) =
            if found.is_folder() { (found.clone(), found.children()) } else { (found.parent(), vec![found]) };
        listed.retain(project::holds_cards);
        let (mut files, mut unreadable) = (Vec::new(), Vec::new());
        for file in listed {
            let opened = within.inside(&file.name()).and_then(|file| self.open_file(file, &spec));
            match opened {
                Ok(file) => files.push(file),
                Err(error) => unreadable.extend(blame(error, &spec.set.span).0),
            }
        }
        if unreadable.is_empty() { Ok(OpenSet { spec, files }) } else { Err(Error(unreadable)) }
    }

    fn open_file(&mut self, file: Location, set: &SetSpec) -> Result<SetFile> {
        if sheet::is_sheet(&file) {
            return Ok(SetFile::Sheet(file));
        }
        let mut layer = self.document(&file)?;
        self.mend_keys(&mut layer, SET_FILE_KEYS);
        // A built-in set may come to describe a kind, which must not disturb a game that takes no card of it.
        if let Some(kinds) = layer.get_mut("kinds").and_then(Node::entries_mut).filter(|_| file.bundled) {
            kinds.retain(|name, kind| takes_kind(set, Some(name)) || !only_describes(kind));
        }
        if set.scripts == Some(false) {
            let declared = layer.values_mut().filter_map(Node::entries_mut).flat_map(|named| named.values_mut());
            declared.filter_map(Node::entries_mut).for_each(strip_scripts);
        }
        Ok(SetFile::Cards(self.add_all(layer, true)))
    }

    pub(super) fn lay_set(&mut self, OpenSet { spec, files }: OpenSet) -> Result<()> {
        let mut cards = Vec::new();
        for file in files {
            cards.extend(match file {
                SetFile::Cards(cards) => cards,
                SetFile::Sheet(file) => {
                    self.lay_sheet(&file, &spec.tabs).map_err(|error| blame(error, &spec.set.span))?
                }
            });
        }
        if spec.scripts == Some(false) {
            cards.iter_mut().filter_map(Node::entries_mut).for_each(strip_scripts);
        }
        self.faults.extend(sheet::absent_tabs(&spec.tabs, &self.files));
        self.faults.extend(absent_kinds(&spec, cards.iter()));
        cards.retain(|card| is_taken(&spec, card));
        let first = self.cards.len();
        self.add_cards(cards);
        let ids = self.cards.keys().skip(first).cloned();
        self.sets.entry(spec.set.text).or_default().extend(ids);
        Ok(())
    }

    /// Applies the rows that patch, and returns the cards that are new.
    pub(super) fn lay_sheet(&mut self, file: &Location, tabs: &sheet::TabSpecs) -> Result<Vec<Node>> {
        let bytes = self.read_bytes(file)?;
        let sheet = sheet::read(file, &bytes, self, tabs, !self.mods.is_empty())?;
        self.files.extend(sheet.sources.into_iter().map(|source| (file.clone(), source)));
        self.faults.extend(sheet.faults);
        let mut cards = Vec::new();
        for row in sheet.rows {
            match row {
                Row::New(card) => cards.push(card),
                Row::Patch(id, changes) => merge::patch(&mut self.cards[&id], changes, "cards", &id),
            }
        }
        Ok(cards)
    }

    /// Takes away a set's cards, or those of some kinds. What the set declared stays, for the cards that replace them.
    pub(super) fn remove_set(&mut self, named: &Node) -> Result<()> {
        let spec: SetSpec = de::read(named)?;
        let ids = self.sets.get(&spec.set.text).ok_or_else(|| {
            let fault = Diagnostic::error("unknown-target", format!("the game has no set `{}` to remove", spec.set));
            fault.at(&spec.set.span).suggest(&spec.set, self.sets.keys())
        })?;
        self.faults.extend(absent_kinds(&spec, ids.iter().filter_map(|id| self.cards.get(id))));
        self.cards.retain(|id, card| {
            let goes = ids.contains(id) && is_taken(&spec, card);
            if goes {
                self.removed.push(("cards".into(), Word { text: id.clone(), span: spec.set.span.clone() }));
            }
            !goes
        });
        Ok(())
    }
}

fn is_taken(set: &SetSpec, card: &Node) -> bool {
    takes_kind(set, card.get("kind").and_then(Node::text))
}

fn takes_kind(set: &SetSpec, kind: Option<&str>) -> bool {
    set.only.is_empty() || set.only.iter().any(|taken| kind == Some(taken))
}

fn absent_kinds<'a>(set: &SetSpec, cards: impl Iterator<Item = &'a Node>) -> Vec<Diagnostic> {
    let known: IndexSet<_> = cards.filter_map(|card| card.get("kind")?.text()).collect();
    let fault = |kind: &Word| {
        Diagnostic::error("unknown-kind", format!("this set has no card of kind `{kind}`"))
            .at(&kind.span)
            .suggest(kind, &known)
    };
    set.only.iter().filter(|kind| !known.contains(&*kind.text)).map(fault).collect()
}

fn strip_scripts(keys: &mut Entries) {
    keys.retain(|key, _| !Behaviour::KEYS.contains(&&**key) && !["pay", "announce", "shows"].contains(&&**key));
}
