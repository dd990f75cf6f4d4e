//! Which scripts of cards, and which actions, no scenario ran. They are told apart by where they are
//! written, so what several games or several sets of options share needs to run only once.

use indexmap::IndexMap;
use rustc_hash::{FxHashMap, FxHashSet};

use crate::content::files::Location;
use crate::content::node::{Node, Written};
use crate::diagnostic::Span;
use crate::engine::moves::Choice;
use crate::game::Game;
use crate::rules::{Ruleset, ScriptId};

/// What one scenario ran.
#[derive(Default)]
pub(crate) struct Coverage {
    scripts: FxHashSet<ScriptId>,
    actions: FxHashSet<usize>,
}

impl Coverage {
    /// To be called at the start of the game, and after every move.
    pub(super) fn record(&mut self, game: &Game) {
        self.add(&game.scripts_run);
        if let Some(Choice::Action(action)) = game.history.last().map(|made| made.chosen.choice) {
            self.actions.insert(action);
        }
    }

    pub(super) fn add(&mut self, scripts: &FxHashSet<ScriptId>) {
        self.scripts.extend(scripts);
    }
}

/// A script of a card, an ability or a kind; or an action.
pub(crate) struct Coverable {
    /// "card", "ability", "kind" or "action", and its id.
    pub noun: &'static str,
    pub id: String,
    /// The keys that lead to the script, as in `on.upkeep`. Empty for an action.
    pub keys: String,
    pub span: Span,
    pub ran: bool,
}

#[derive(PartialEq, Eq, PartialOrd, Ord, Hash)]
struct ScriptStart {
    file: String,
    /// The byte at which its YAML value starts.
    value: u32,
    /// Where one of several functions starts in that value, or else 0.
    function: usize,
}

/// The places in `Report::items` of one ruleset's scripts and actions.
struct ItemIndexes {
    of_script: FxHashMap<ScriptId, usize>,
    of_action: FxHashMap<usize, usize>,
}

#[derive(Default)]
pub(crate) struct Report {
    items: IndexMap<ScriptStart, Coverable>,
    /// For each ruleset met, by its `uid`.
    known: FxHashMap<u64, ItemIndexes>,
}

impl Report {
    pub fn add(&mut self, rules: &Ruleset, coverage: &Coverage) {
        if !self.known.contains_key(&rules.uid) {
            let indexes = ItemIndexes { of_script: self.list_scripts(rules), of_action: self.list_actions(rules) };
            self.known.insert(rules.uid, indexes);
        }
        let indexes = &self.known[&rules.uid];
        let scripts = coverage.scripts.iter().filter_map(|script| indexes.of_script.get(script));
        let actions = coverage.actions.iter().filter_map(|action| indexes.of_action.get(action));
        for &item in scripts.chain(actions) {
            self.items[item].ran = true;
        }
    }

    /// In the order of the files, with the items of each card together.
    pub fn by_owner(&self) -> Vec<Vec<&Coverable>> {
        let mut items = Vec::from_iter(&self.items);
        // Someone who mods a built-in game need not test all of it.
        let is_own = |(place, _): &(&ScriptStart, _)| !Location::shows_built_in(&place.file);
        if items.iter().any(is_own) {
            items.retain(is_own);
        }
        items.sort_by_key(|&(place, _)| place);
        let mut owners = IndexMap::<_, Vec<_>>::new();
        for (place, item) in items {
            owners.entry((&place.file, item.noun, &item.id)).or_default().push(item);
        }
        owners.into_values().collect()
    }

    fn insert(&mut self, function: usize, item: Coverable) -> usize {
        let start = ScriptStart { file: item.span.source.name.clone(), value: item.span.start, function };
        let entry = self.items.entry(start);
        let index = entry.index();
        entry.or_insert(item);
        index
    }

    fn list_scripts(&mut self, rules: &Ruleset) -> FxHashMap<ScriptId, usize> {
        let content = &rules.origin.content;
        let section = |name: &str| content.rules.get(name).and_then(Node::entries);
        let mut written = FxHashMap::default();
        for (noun, owners) in
            [("card", Some(&content.cards)), ("ability", section("abilities")), ("kind", section("kinds"))]
        {
            for (id, node) in owners.into_iter().flatten() {
                walk(node, "", &mut |keys, node| {
                    _ = written.insert(node.span.identity(), (noun, id, keys.to_string()))
                });
            }
        }
        let mut items = FxHashMap::default();
        for (index, script) in rules.scripts.iter().enumerate() {
            let Some((noun, id, keys)) = written.get(&script.source.span.identity()) else { continue };
            let within = if keys == "functions" { script.tree.body.at.start } else { 0 };
            // `shows` only draws a card, which no scenario does. Formulas and checks are run at every load.
            let is_for_scenarios = !matches!(keys.split('.').next(), Some("shows" | "fields" | "checks"));
            // `lends` is a list of names. The scripts that it hands on are the abilities' own.
            if is_for_scenarios && !keys.ends_with(".lends") {
                let span = if within > 0 { script.source.locate(within..within) } else { script.source.span.clone() };
                let item = Coverable { noun, id: id.to_string(), keys: keys.clone(), span, ran: false };
                items.insert(index, self.insert(within, item));
            }
        }
        items
    }

    fn list_actions(&mut self, rules: &Ruleset) -> FxHashMap<usize, usize> {
        let written = rules.origin.content.rules.get("actions");
        let mut items = FxHashMap::default();
        for (index, name) in rules.actions.keys().enumerate() {
            let Some(node) = written.and_then(|actions| actions.get(name)) else { continue };
            let span = node.key_span();
            let item = Coverable { noun: "action", id: name.to_string(), keys: String::new(), span, ran: false };
            items.insert(index, self.insert(0, item));
        }
        items
    }
}

/// Visits every value under `node` with the keys that lead to it.
fn walk(node: &Node, keys: &str, visit: &mut impl FnMut(&str, &Node)) {
    visit(keys, node);
    match &node.value {
        Written::Scalar { .. } => {}
        Written::List(items) => items.iter().for_each(|item| walk(item, keys, visit)),
        Written::Map(entries) => {
            entries.iter().for_each(|(key, value)| walk(value, format!("{keys}.{key}").trim_start_matches('.'), visit))
        }
    }
}
