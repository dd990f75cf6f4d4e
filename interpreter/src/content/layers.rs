//! A game as a stack of layers: the ruleset that it extends, its card sets, its own file, then each mod.
//! All are laid by the same rules: a named thing is added and must be new, `patch` changes what exists,
//! `remove` takes it away, and a single value replaces the one before.

use std::sync::Arc;

use super::de::{self, unknown_key};
use super::files::Location;
use super::node::{Entries, Node, Snippet, Value, Word};
use super::project::{self, RULESET_FILE};
use super::spec::{Behaviour, SetSpec};
use super::{generate, merge, yaml};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span};
use crate::limits;

/// The kind of the cards that `pieces` lists.
pub(crate) const PIECE_KIND: &str = "piece";

/// The keys that hold things by name.
const SECTIONS: &[&str] = &[
    "options",
    "boards",
    "zones",
    "vars",
    "kinds",
    "abilities",
    "modifiable",
    "signals",
    "actions",
    "score",
    "invariants",
];
const SINGLE_VALUES: &[&str] = &[
    "name",
    "about",
    "players",
    "setup",
    "opening",
    "turn",
    "ending",
    "wins",
    "tiebreak",
    "winners",
    "clock",
    "deck_list",
];
const LAYER_KEYS: &[&str] = &["sets", "cards", "kind", "pieces", "scripts", "functions", "patch", "remove"];
const SET_FILE_KEYS: &[&str] = &["cards", "kind", "kinds", "abilities"];

/// All that a game's files say, merged but not yet understood.
#[derive(Debug, Default)]
pub(crate) struct Content {
    /// The folders of the rulesets, the most basic first.
    pub folders: Vec<Location>,
    /// The keys of `spec::RulesetSpec`.
    pub rules: Entries,
    /// By id, in the order of the pool.
    pub cards: Entries,
    /// The files and blocks of functions, for each layer.
    pub functions: Vec<Vec<Snippet>>,
    /// Every file that was read, in order.
    pub files: Vec<(Location, Arc<Source>)>,
    pub faults: Vec<Diagnostic>,
}

impl Content {
    /// Fails if a file cannot be read at all. Lesser faults are left in `faults`, for the checker to add to.
    pub fn load(folder: &Location, mods: &[Location]) -> Result<Self> {
        let mut content = Self::default();
        let laid = content.lay_ruleset(folder, 0).and_then(|()| mods.iter().try_for_each(|m| content.lay_mod(m)));
        match laid {
            Ok(()) => Ok(content),
            Err(error) => Err(Error([content.faults, error.0].concat())),
        }
    }

    fn document(&mut self, file: &Location) -> Result<Entries> {
        let source = file.source()?;
        self.files.push((file.clone(), source.clone()));
        Ok(yaml::parse_document(&source)?.into_entries()?)
    }

    fn lay_ruleset(&mut self, folder: &Location, depth: usize) -> Result<()> {
        let mut layer = self.document(&folder.join(RULESET_FILE))?;
        if let Some(base) = layer.shift_remove("extends") {
            if depth == limits::EXTENDS_DEPTH {
                let fault = Diagnostic::error("limit", "these rulesets extend one another in a circle");
                return Err(fault.at(&base.span).help("remove `extends` from one of them").into());
            }
            let found = project::find_base(&de::read::<Word>(&base)?, folder);
            self.lay_ruleset(&found.map_err(|error| blame(error, &base.span))?, depth + 1)?;
        }
        self.folders.push(folder.clone());
        self.lay(layer, folder, &["extends"])
    }

    fn lay_mod(&mut self, path: &Location) -> Result<()> {
        let file = if path.is_folder() { path.join("mod.yaml") } else { path.clone() };
        let mut layer = self.document(&file)?;
        for own in ["mod", "about"] {
            layer.shift_remove(own);
        }
        if let Some(games) = layer.shift_remove("for") {
            let names: Vec<String> = de::read(&games)?;
            if !self.folders.iter().any(|folder| names.contains(&folder.name())) {
                let game = self.folders.last().map(Location::name).unwrap_or_default();
                let message = format!("this mod is for `{}`, and the game is `{game}`", names.join("`, `"));
                let help = format!("if it suits this game too, add `{game}` to `for`");
                return Err(Diagnostic::error("wrong-game", message).at(&games.span).help(help).into());
            }
        }
        self.lay(layer, &file.parent(), &["mod", "for"])
    }

    fn lay(&mut self, mut layer: Entries, folder: &Location, own_keys: &[&str]) -> Result<()> {
        self.mend_keys(&mut layer, &[SECTIONS, SINGLE_VALUES, LAYER_KEYS, own_keys].concat());
        if let Some(removals) = layer.shift_remove("remove") {
            self.for_each_entry(removals, Self::remove);
        }
        self.read_functions(&mut layer, folder)?;
        let (sets, patches) = (layer.shift_remove("sets"), layer.shift_remove("patch"));
        let cards = self.add_all(layer);
        for set in sets.iter().flat_map(Node::items) {
            self.lay_set(&de::read(set)?, folder)?;
        }
        self.add_cards(cards);
        if let Some(patches) = patches {
            self.for_each_entry(patches, Self::patch);
        }
        Ok(())
    }

    /// Reports unknown keys, and reads each as the key it resembles so that no other error follows from it.
    fn mend_keys(&mut self, layer: &mut Entries, known: &[&str]) {
        for (key, value) in std::mem::take(layer) {
            if !known.contains(&&*key) {
                self.faults.push(unknown_key(&key, &value, known));
            }
            if let Some(meant) = crate::diagnostic::nearest(&key, known.iter().copied()) {
                layer.entry(meant.into()).or_insert(value);
            }
        }
    }

    fn read_functions(&mut self, layer: &mut Entries, folder: &Location) -> Result<()> {
        let mut snippets = Vec::new();
        for name in layer.shift_remove("scripts").iter().flat_map(Node::items) {
            let found = folder.inside(&de::read::<Word>(name)?).and_then(|file| Ok((file.source()?, file)));
            let (source, file) = found.map_err(|error| blame(error, &name.span))?;
            snippets.push(Snippet::of_file(&source));
            self.files.push((file, source));
        }
        snippets.extend(layer.shift_remove("functions").map(|block| de::read(&block)).transpose()?.flatten());
        self.functions.push(snippets);
        Ok(())
    }

    fn lay_set(&mut self, set: &SetSpec, folder: &Location) -> Result<()> {
        let found = project::find_set(&set.set, folder).map_err(|error| blame(error, &set.set.span))?;
        let (mut cards, mut unreadable) = (Vec::new(), Vec::new());
        for file in found.children().iter().filter(|file| file.is_yaml()) {
            match found.inside(&file.name()).and_then(|file| self.document(&file)) {
                Ok(mut layer) => {
                    self.mend_keys(&mut layer, SET_FILE_KEYS);
                    if set.scripts == Some(false) {
                        let holders = layer.values_mut().flat_map(|section| match &mut section.value {
                            Value::List(cards) => cards.iter_mut().collect(),
                            Value::Map(named) => named.values_mut().collect(),
                            Value::Scalar { .. } => Vec::new(),
                        });
                        holders.filter_map(Node::entries_mut).for_each(strip_scripts);
                    }
                    cards.extend(self.add_all(layer));
                }
                Err(error) => unreadable.extend(error.0),
            }
        }
        let is_of = |card: &Node, kind: &Word| card.get("kind").and_then(Node::text) == Some(kind);
        for kind in set.only.iter().filter(|kind| !cards.iter().any(|card| is_of(card, kind))) {
            let fault = Diagnostic::error("unknown-kind", format!("this set has no card of kind `{kind}`"));
            let known: indexmap::IndexSet<_> = cards.iter().filter_map(|card| card.get("kind")?.text()).collect();
            self.faults.push(fault.at(&kind.span).suggest(kind, known));
        }
        cards.retain(|card| set.only.is_empty() || set.only.iter().any(|kind| is_of(card, kind)));
        self.add_cards(cards);
        if unreadable.is_empty() { Ok(()) } else { Err(Error(unreadable)) }
    }

    /// Adds a layer's named things and single values, and returns its cards, which may need those first.
    fn add_all(&mut self, layer: Entries) -> Vec<Node> {
        let kind = layer.get("kind").cloned();
        let mut cards = Vec::new();
        for (key, mut node) in layer {
            match &*key {
                "cards" => {
                    let mut listed = match &mut node.value {
                        Value::List(listed) => std::mem::take(listed),
                        _ => node.items().to_vec(),
                    };
                    for (keys, kind) in listed.iter_mut().filter_map(Node::entries_mut).zip(kind.iter().cycle()) {
                        keys.entry("kind".into()).or_insert_with(|| kind.clone());
                    }
                    cards.extend(listed);
                }
                "pieces" => cards.extend(node.items().iter().map(|id| {
                    let keys = [("id", id.clone()), ("kind", Node::plain(PIECE_KIND, &id.span))];
                    Node::map(keys.into_iter().map(|(key, value)| (key.into(), value)).collect(), &id.span)
                })),
                section if SECTIONS.contains(&section) => {
                    self.rules.entry(key.clone()).or_insert_with(|| Node::map(Entries::new(), &node.span));
                    self.for_each_entry(node, |content, name, entry| {
                        merge::add(content.section(section, &entry)?, name, entry, section)
                    });
                }
                single if SINGLE_VALUES.contains(&single) => self.set_single(key, node),
                _ => {}
            }
        }
        cards
    }

    fn set_single(&mut self, key: Arc<str>, node: Node) {
        match self.rules.get_mut(&key) {
            Some(old) => merge::patch(old, node, "", &key),
            None => drop(self.rules.insert(key, node)),
        }
    }

    fn add_cards(&mut self, cards: Vec<Node>) {
        for card in cards {
            let added = generate::expand(card, self.rules.get("kinds"))
                .and_then(|cards| cards.into_iter().try_for_each(|card| self.add_card(card)));
            self.faults.extend(added.err());
        }
    }

    fn add_card(&mut self, card: Node) -> Result<(), Diagnostic> {
        if card.entries().is_none() {
            return Err(card.mismatch("a card").help("write `- { id: my-card, name: My card, kind: … }`"));
        }
        let Some(id) = card.get("id").and_then(Node::text) else {
            let fault = Diagnostic::error("missing-key", "this card has no `id`");
            return Err(fault.at(&card.span).help("add one such as `id: my-card`"));
        };
        if self.cards.len() == limits::CARD_DEFINITIONS {
            let message = format!("a game may have {} different cards", limits::CARD_DEFINITIONS);
            return Err(Diagnostic::error("limit", message).at(&card.span));
        }
        merge::add(&mut self.cards, id.into(), card, "cards")
    }

    fn patch(&mut self, section: Arc<str>, changes: Node) -> Result<(), Diagnostic> {
        if SINGLE_VALUES.contains(&&*section) {
            self.set_single(section, changes);
            return Ok(());
        }
        self.section(&section, &changes)?;
        self.for_each_entry(changes, |content, name, change| {
            let entries = content.section(&section, &change)?;
            let index = find(entries, &name, &change.key_span(), &section)?;
            merge::patch(&mut entries[index], change, &section, &name);
            Ok(())
        });
        Ok(())
    }

    fn remove(&mut self, section: Arc<str>, names: Node) -> Result<(), Diagnostic> {
        let entries = self.section(&section, &names)?;
        for name in names.items() {
            let text = name.text().ok_or_else(|| name.mismatch("a name"))?;
            entries.shift_remove_index(find(entries, text, &name.span, &section)?);
        }
        Ok(())
    }

    fn section(&mut self, name: &str, asked_by: &Node) -> Result<&mut Entries, Diagnostic> {
        if name == "cards" {
            return Ok(&mut self.cards);
        }
        let unknown = || unknown_key(name, asked_by, &[SECTIONS, &["cards"]].concat());
        if !SECTIONS.contains(&name) {
            return Err(unknown());
        }
        let section = self.rules.entry(name.into()).or_insert_with(|| Node::map(Entries::new(), &asked_by.span));
        section.entries_mut().ok_or_else(unknown)
    }

    fn for_each_entry(&mut self, map: Node, mut step: impl FnMut(&mut Self, Arc<str>, Node) -> Result<(), Diagnostic>) {
        let entries = map.into_entries().map_err(|fault| self.faults.push(fault));
        for (name, entry) in entries.into_iter().flatten() {
            let done = step(self, name, entry);
            self.faults.extend(done.err());
        }
    }
}

fn find(entries: &Entries, name: &str, span: &Span, section: &str) -> Result<usize, Diagnostic> {
    entries.get_index_of(name).ok_or_else(|| {
        Diagnostic::error("unknown-target", format!("`{section}` has no `{name}` to change"))
            .at(span)
            .suggest(name, entries.keys())
    })
}

fn strip_scripts(keys: &mut Entries) {
    keys.retain(|key, _| !Behaviour::KEYS.contains(&&**key) && !["pay", "announce", "shows"].contains(&&**key));
}

/// Points a fault that has no place of its own at the line that led to it.
fn blame(error: Error, span: &Span) -> Error {
    error.map(|fault| if fault.span.is_some() { fault } else { fault.at(span) })
}
