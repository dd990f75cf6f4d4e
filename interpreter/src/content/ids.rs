//! The ids that rows of a sheet get from their names.
//!
//! Such an id is the name's letters and digits, so `Strike+` and `Strike` would share one. The plainer name
//! keeps it, and the other gets one of its own.
//!
//! An accent that is written as a character of its own is no letter, so that `Café` can give `cafe`. Users'
//! files and saves hold such ids. A card is laid under that first id, and gets the composed one, `café`, once
//! all is read, unless a file spells only the first. Either finds the card, and fingerprints go by the first.

use std::borrow::Cow;
use std::sync::Arc;

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use super::files::Location;
use super::layers::Content;
use super::names::{composed, distinct_id, is_part_of_word, joined, spelling};
use super::node::{Entries, Node, Written};

/// The two ids of each card that has two.
#[derive(Debug, Default)]
pub(crate) struct TwinIds {
    composed_of: FxHashMap<Arc<str>, Arc<str>>,
    first_of: FxHashMap<Arc<str>, Arc<str>>,
}

fn text_of<'a>(card: &'a Node, key: &str) -> Option<&'a str> {
    card.get(key)?.text()
}

/// The name of a row whose id was made from it, as both are then at one cell.
fn name_behind_id(card: &Node) -> Option<&str> {
    let (id, name) = (card.get("id")?, card.get("name")?);
    name.text().filter(|_| id.span.source.grid.is_some() && id.span.identity() == name.span.identity())
}

fn set_id(card: &mut Node, id: &Arc<str>) {
    if let Some(node) = card.entries_mut().and_then(|keys| keys.get_mut("id")) {
        node.value = Written::Scalar { text: id.clone(), quoted: true };
    }
}

/// `wanted`, or else the first of `wanted-2`, `wanted-3` and so on that is free. `numbers` remembers how far each got.
pub(crate) fn free_id(
    wanted: &str,
    numbers: &mut FxHashMap<String, usize>,
    is_taken: impl Fn(&str) -> bool,
) -> Arc<str> {
    let wanted = if wanted.is_empty() { "card" } else { wanted };
    let mut id = wanted.to_string();
    while is_taken(&id) {
        let number = numbers.entry(wanted.into()).or_insert(1);
        *number += 1;
        id = format!("{wanted}-{number}");
    }
    id.into()
}

impl Content {
    /// Gives another id to each new row whose id belongs to a card of another name.
    pub(super) fn tell_apart(&mut self, cards: &mut [Node]) {
        if cards.iter().all(|card| name_behind_id(card).is_none()) {
            return;
        }
        let called = |card: &Node| spelling(text_of(card, "name").or(text_of(card, "id")).unwrap_or_default());
        // The spelling of the name that holds each id, and the rows that have less of a claim to theirs.
        let mut holders: FxHashMap<Arc<str>, String> = FxHashMap::default();
        let mut rows = Vec::new();
        for (index, card) in cards.iter().enumerate() {
            let id = text_of(card, "id").unwrap_or_default();
            match name_behind_id(card) {
                Some(name) => rows.push((spelling(name) != spelling(id), index)),
                None => _ = holders.insert(id.into(), called(card)),
            }
        }
        rows.sort_unstable();
        let mut displaced = Vec::new();
        for (_, index) in rows {
            let (id, own) = (text_of(&cards[index], "id").unwrap_or_default(), called(&cards[index]));
            let holder = holders.entry(id.into()).or_insert_with(|| self.cards.get(id).map_or(own.clone(), called));
            // Two cards of one name are left to be reported.
            if id.is_empty() || *holder != own {
                displaced.push(index);
            } else {
                self.note_twin_id(&cards[index]);
            }
        }
        let mut numbers = FxHashMap::default();
        let mut given: FxHashMap<String, Arc<str>> = FxHashMap::default();
        for index in displaced {
            let wanted = distinct_id(name_behind_id(&cards[index]).unwrap_or_default());
            let is_taken = |id: &str| holders.contains_key(id) || self.cards.contains_key(id);
            let id = given.entry(called(&cards[index])).or_insert_with(|| free_id(&wanted, &mut numbers, is_taken));
            holders.insert(id.clone(), String::new());
            set_id(&mut cards[index], id);
        }
    }

    fn note_twin_id(&mut self, card: &Node) {
        let (Some(first), Some(name)) = (text_of(card, "id"), name_behind_id(card)) else { return };
        let Cow::Owned(composed_name) = composed(name) else { return };
        let twin = joined(&composed_name, "-");
        if twin != first && joined(name, "-") == first {
            self.twin_ids.first_of.insert(twin.as_str().into(), first.into());
            self.twin_ids.composed_of.insert(first.into(), twin.into());
        }
    }

    /// The last step of loading.
    pub(super) fn settle_twin_ids(&mut self) {
        let mut twins = std::mem::take(&mut self.twin_ids);
        twins.composed_of.retain(|first, twin| self.cards.contains_key(first) && !self.cards.contains_key(twin));
        twins.first_of.retain(|_, first| twins.composed_of.contains_key(first));
        if twins.composed_of.is_empty() {
            return;
        }
        let spelt = self.spelt_in_files(&twins);
        let mut renamed = twins.composed_of.clone();
        renamed.retain(|first, twin| spelt.contains(&**twin) || !spelt.contains(&**first));
        self.cards = with_ids(std::mem::take(&mut self.cards), &renamed);
        for ids in self.sets.values_mut() {
            *ids = ids.iter().map(|id| renamed.get(id).unwrap_or(id).clone()).collect();
        }
        self.twin_ids = twins;
    }

    /// Those of the ids that stand as words in the game's files, its looks or its scenarios.
    fn spelt_in_files(&self, twins: &TwinIds) -> FxHashSet<String> {
        let mut folders: Vec<Location> = self.folders.clone();
        folders.extend(self.folders.iter().map(|game| game.parent().parent().join("snapshots").join(game.name())));
        let of_mods = self.files.iter().filter(|(file, _)| file.name() == super::mods::MOD_FILE);
        folders.extend(of_mods.map(|(file, _)| file.parent()));
        let beside = folders.iter().flat_map(Location::children);
        let beside = beside.filter(|file| file.is_yaml() || file.extension() == "snap");
        let sources = self.files.iter().map(|(_, source)| source.clone());
        let mut spelt = FxHashSet::default();
        for source in sources.chain(beside.filter_map(|file| file.source().ok())) {
            let words = source.text.split(|c: char| !is_part_of_word(c) && c != '-' && c != '_');
            spelt.extend(words.filter(|word| twins.other(word).is_some()).map(String::from));
        }
        spelt
    }

    /// The id that a card goes by, given either of its two. Any other word is given back.
    pub fn id_in_use<'a>(&'a self, id: &'a str) -> &'a str {
        self.twin_ids.other(id).filter(|_| !self.cards.contains_key(id)).unwrap_or(id)
    }

    pub fn first_id<'a>(&'a self, id: &'a str) -> &'a str {
        self.twin_ids.first_of.get(id).map_or(id, |first| first)
    }

    pub fn cards_by_first_id(&self) -> Cow<'_, Entries> {
        if self.twin_ids.first_of.is_empty() {
            return Cow::Borrowed(&self.cards);
        }
        Cow::Owned(with_ids(self.cards.clone(), &self.twin_ids.first_of))
    }
}

impl TwinIds {
    fn other(&self, id: &str) -> Option<&str> {
        self.composed_of.get(id).or_else(|| self.first_of.get(id)).map(|other| &**other)
    }
}

fn with_ids(cards: Entries, renamed: &FxHashMap<Arc<str>, Arc<str>>) -> Entries {
    let mut all = IndexMap::with_capacity(cards.len());
    for (mut id, mut card) in cards {
        if let Some(new) = renamed.get(&id) {
            id = new.clone();
            set_id(&mut card, new);
        }
        all.insert(id, card);
    }
    all
}
