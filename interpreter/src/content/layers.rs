//! A game as a stack of layers: the ruleset that it extends, its card sets, its own file, then each mod.
//! All are laid by the same rules: a named thing is added and must be new, `patch` changes what exists,
//! `remove` takes it away, and a single value replaces the one before.

use std::path::Path;
use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::abridged::Abridgement;
use super::de::{self, unknown_key};
use super::files::Location;
use super::kept::Originals;
use super::look::LookFiles;
use super::mods::Mod;
use super::node::{Entries, Node, Snippet, Word, Written};
use super::project::{self, RULESET_FILE};
use super::translation::Translation;
use super::{encoding, generate, merge, sheet, yaml};
use crate::diagnostic::{Diagnostic, Error, Result, Source, Span};
use crate::limits;

/// The kind of the cards that `pieces` lists.
pub(crate) const PIECE_KIND: &str = "piece";

/// The keys that hold things by name.
const SECTIONS: &[&str] = &[
    "teams",
    "options",
    "boards",
    "zones",
    "vars",
    "kinds",
    "abilities",
    "modifiable",
    "signals",
    "actions",
    "bots",
    "score",
    "measures",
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
const LAYER_KEYS: &[&str] =
    &["sets", "cards", "kind", "pieces", "scripts", "functions", "patch", "remove", "language", "words"];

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
    pub mods: Vec<Mod>,
    pub look: LookFiles,
    pub translation: Arc<Translation>,
    /// The user's own among them, as they were read.
    pub originals: Originals,
    /// The ids of the cards that each set brought.
    pub sets: IndexMap<Arc<str>, IndexSet<Arc<str>>>,
    /// Each thing that a layer took away, with its section.
    pub removed: Vec<(Arc<str>, Word)>,
    pub faults: Vec<Diagnostic>,
    pub abridgement: Option<Abridgement>,
    pub(super) twin_ids: super::ids::TwinIds,
    /// The kinds that a set has described and nothing else has declared, and whether that set is built in.
    pub(super) described_kinds: IndexMap<Arc<str>, bool>,
    /// How many values `for_each` has made.
    generated: usize,
}

impl Content {
    /// Fails if a file cannot be read at all. Lesser faults are left in `faults`, for the checker to add to.
    pub fn load(folder: &Location, mods: &[Location]) -> Result<Self> {
        Self::load_abridged(folder, mods, None)
    }

    pub fn load_abridged(folder: &Location, mods: &[Location], abridgement: Option<Abridgement>) -> Result<Self> {
        let _ration = crate::diagnostic::SuggestionRation::start();
        let mut content = Self { abridgement, ..Self::default() };
        let kept_in = content.originals.begin_game(folder);
        let laid = content.lay_ruleset(folder, &kept_in, 0);
        let laid = laid.and_then(|()| mods.iter().try_for_each(|m| content.lay_mod(m)));
        content.settle_twin_ids();
        match laid {
            Ok(()) => Ok(Self { look: LookFiles::read(&content.folders, mods), ..content }),
            Err(error) => Err(Error([content.faults, error.0].concat())),
        }
    }

    pub fn uses_built_in_files(&self) -> bool {
        self.files.iter().any(|(file, _)| file.bundled)
    }

    pub fn is_built_in(&self, span: &Span) -> bool {
        self.files.iter().any(|(file, source)| file.bundled && Arc::ptr_eq(source, &span.source))
    }

    /// Of the built-in files. A game that uses none suits the latest.
    pub fn edition(&self) -> usize {
        let folder = self.folders.last().expect("a game is read from a folder");
        if self.uses_built_in_files() { folder.edition() } else { folder.latest_edition() }
    }

    /// Every file of the rules is read through this, or a save would not keep it.
    pub(super) fn read_bytes(&mut self, file: &Location) -> Result<Vec<u8>> {
        let bytes = file.bytes()?;
        self.originals.copy(file, &bytes);
        Ok(bytes)
    }

    fn read_source(&mut self, file: &Location) -> Result<Arc<Source>> {
        let source = encoding::source(file.to_string(), &self.read_bytes(file)?);
        self.files.push((file.clone(), source.clone()));
        Ok(source)
    }

    pub(super) fn document(&mut self, file: &Location) -> Result<Entries> {
        Ok(yaml::parse_document(&self.read_source(file)?)?.into_entries()?)
    }

    /// Lays the `patch` of a text that is in no file.
    pub fn with_patch(mut self, source: &Arc<Source>) -> Result<Self> {
        let patches = yaml::parse_document(source)?.into_entries()?.shift_remove("patch");
        if let Some(patches) = patches {
            self.for_each_entry(patches, Self::patch);
        }
        Ok(self)
    }

    /// `kept_in` is its place among the originals.
    fn lay_ruleset(&mut self, folder: &Location, kept_in: &Path, depth: usize) -> Result<()> {
        self.originals.enter(folder, kept_in);
        let mut layer = self.document(&folder.join(RULESET_FILE))?;
        if let Some(base) = layer.shift_remove("extends") {
            if depth == limits::EXTENDS_DEPTH {
                let fault = Diagnostic::error("limit", "these rulesets extend one another in a circle");
                return Err(fault.at(&base.span).help("remove `extends` from one of them").into());
            }
            let name: Word = de::read(&base)?;
            let found = project::find_base(&name, folder).map_err(|error| blame(error, &base.span))?;
            self.lay_ruleset(&found, &kept_in.parent().unwrap_or(kept_in).join(&*name), depth + 1)?;
            self.originals.enter(folder, kept_in);
        }
        self.folders.push(folder.clone());
        self.lay(layer, folder, &["extends"])
    }

    pub(super) fn lay(&mut self, mut layer: Entries, folder: &Location, own_keys: &[&str]) -> Result<()> {
        self.mend_keys(&mut layer, &[SECTIONS, SINGLE_VALUES, LAYER_KEYS, own_keys].concat());
        if let Some(removals) = layer.shift_remove("remove") {
            self.for_each_entry(removals, Self::remove);
        }
        self.read_functions(&mut layer, folder)?;
        self.read_translation(&mut layer, folder)?;
        self.read_sheets_of_maps(layer.get_mut("boards"), folder)?;
        self.read_sheets_of_maps(
            layer.get_mut("patch").and_then(|patch| patch.entries_mut()?.get_mut("boards")),
            folder,
        )?;
        let (sets, patches) = (layer.shift_remove("sets"), layer.shift_remove("patch"));
        let cards = self.add_all(layer, false);
        let sets = sets.iter().flat_map(Node::items).map(|set| self.open_set(de::read(set)?, folder));
        let sets: Vec<_> = sets.collect::<Result<_>>()?;
        // The layer's own cards may use a field or a listed value that it patches in.
        let mut patches = patches.unwrap_or_else(|| Node::plain("", &Span::new(&self.files[0].1, 0..0)));
        let card_patches = patches.entries_mut().and_then(|sections| sections.shift_remove("cards"));
        self.for_each_entry(patches, Self::patch);
        sets.into_iter().try_for_each(|set| self.lay_set(set))?;
        self.add_cards(cards);
        if let Some(changes) = card_patches
            && let Err(fault) = self.patch("cards".into(), changes)
        {
            self.faults.push(fault);
        }
        Ok(())
    }

    /// Reports unknown keys, and reads each as the key it resembles so that no other error follows from it.
    pub(super) fn mend_keys(&mut self, layer: &mut Entries, known: &[&str]) {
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
            let source = folder.inside(&de::read::<Word>(name)?).and_then(|file| self.read_source(&file));
            snippets.push(Snippet::of_file(&source.map_err(|error| blame(error, &name.span))?));
        }
        if let Some(block) = layer.shift_remove("functions").filter(|block| !block.is_null()) {
            snippets.push(de::read(&block)?);
        }
        self.functions.push(snippets);
        Ok(())
    }

    /// Puts its rows for each sheet that is named as a board's `places` or `routes`.
    fn read_sheets_of_maps(&mut self, boards: Option<&mut Node>, folder: &Location) -> Result<()> {
        let boards = boards.and_then(Node::entries_mut).into_iter().flat_map(|boards| boards.values_mut());
        for (key, node) in boards.filter_map(Node::entries_mut).flatten() {
            let Some(name) = node.text() else { continue };
            if !matches!(&**key, "places" | "routes") || !sheet::is_sheet(&folder.join(name)) {
                continue;
            }
            let file = folder.inside(name).map_err(|error| blame(error, &node.span))?;
            let read = self.read_bytes(&file).and_then(|bytes| sheet::maps::read(&file, &bytes, key));
            let (rows, sheet) = read.map_err(|error| blame(error, &node.span))?;
            self.files.extend(sheet.sources.into_iter().map(|source| (file.clone(), source)));
            self.faults.extend(sheet.faults);
            *node = rows;
        }
        Ok(())
    }

    /// Adds a layer's named things and single values, and returns its cards, which may need those first.
    pub(super) fn add_all(&mut self, layer: Entries, is_of_set: bool) -> Vec<Node> {
        let kind = layer.get("kind").cloned();
        let mut cards = Vec::new();
        for (key, mut node) in layer {
            match &*key {
                "cards" => {
                    let mut listed = match &mut node.value {
                        Written::List(listed) => std::mem::take(listed),
                        _ => node.items().to_vec(),
                    };
                    if let Some(kind) = &kind {
                        for keys in listed.iter_mut().filter_map(Node::entries_mut) {
                            keys.entry("kind".into()).or_insert_with(|| kind.clone());
                        }
                    }
                    cards.extend(listed);
                }
                "pieces" => cards.extend(node.items().iter().map(|id| {
                    let keys = [("id", id.clone()), ("kind", Node::plain(PIECE_KIND, &id.span))];
                    Node::map(keys.into_iter().map(|(key, value)| (key.into(), value)).collect(), &id.span)
                })),
                section if SECTIONS.contains(&section) => {
                    self.rules.entry(key.clone()).or_insert_with(|| Node::map(Entries::new(), &node.span));
                    self.for_each_entry(node, |content, name, entry| match section {
                        "kinds" => content.add_kind(name, entry, is_of_set),
                        _ => merge::add(content.section(section, &entry)?, name, entry, section),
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

    pub(super) fn add_cards(&mut self, mut cards: Vec<Node>) {
        self.tell_apart(&mut cards);
        for card in cards {
            let added = generate::expand(card, self.rules.get("kinds"), &mut self.generated)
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
        // An exported sheet also holds the cards that the ruleset lists itself.
        let in_sheet = |card: &Node| card.span.source.grid.is_some();
        if self.cards.get(id).is_some_and(|old| in_sheet(old) != in_sheet(&card) && merge::same(old, &card)) {
            return Ok(());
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
            let name = if &*section == "cards" { content.id_in_use(&name).into() } else { name };
            let entries = content.section(&section, &change)?;
            let index = find(entries, &name, &change.key_span(), &section)?;
            if &*section == "cards" {
                check_card_patch(&name, &change)?;
            }
            merge::patch(&mut entries[index], change, &section, &name);
            Ok(())
        });
        Ok(())
    }

    fn remove(&mut self, section: Arc<str>, names: Node) -> Result<(), Diagnostic> {
        for name in names.items() {
            let removed =
                if &*section == "sets" { self.remove_set(name) } else { self.remove_one(&section, &names, name) };
            if let Err(Error(faults)) = removed {
                self.faults.extend(faults);
            }
        }
        Ok(())
    }

    fn remove_one(&mut self, section: &Arc<str>, names: &Node, name: &Node) -> Result<()> {
        let mut name = de::read::<Word>(name)?;
        if &**section == "cards" {
            name.text = self.id_in_use(&name).into();
        }
        let entries = self.section(section, names)?;
        entries.shift_remove_index(find(entries, &name, &name.span, section)?);
        self.removed.push((section.clone(), name));
        Ok(())
    }

    pub(super) fn section(&mut self, name: &str, asked_by: &Node) -> Result<&mut Entries, Diagnostic> {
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
        let entries = match map.into_entries() {
            Ok(entries) => entries,
            Err(fault) => return self.faults.push(fault),
        };
        for (name, entry) in entries {
            if let Err(fault) = step(self, name, entry) {
                self.faults.push(fault);
            }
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

fn check_card_patch(id: &str, change: &Node) -> Result<(), Diagnostic> {
    match change.get("id") {
        _ if change.entries().is_none() => {
            Err(change.mismatch("the fields to change").help(format!("write `{id}: {{ field: value }}`")))
        }
        Some(new) if new.text() != Some(id) => {
            Err(Diagnostic::error("wrong-value", "a patch cannot change a card's id")
                .at(&new.span)
                .help("change its `name`, or remove the card and add another"))
        }
        _ => Ok(()),
    }
}

/// Points a fault that has no place of its own at the line that led to it.
pub(super) fn blame(error: Error, span: &Span) -> Error {
    error.map(|fault| if fault.span.is_some() { fault } else { fault.at(span) })
}
