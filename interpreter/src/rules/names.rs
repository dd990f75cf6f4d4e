//! Where each name is defined, and where it is used. A script's own text has [`Mention`]s in its tree, and what
//! YAML says is in [`Names`].

use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::Ruleset;
use super::tree::LocalId;
use crate::diagnostic::Span;
use crate::syntax::tree::At;
use crate::value::Value;

/// What a name stands for. Each number is a place in the ruleset's list of such things.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Symbol {
    /// Of the script that mentions it.
    Local(LocalId),
    /// Counted in the order in which the game's functions are read.
    Function(usize),
    Api(usize),
    Option(usize),
    Variable(usize),
    Field(usize),
    /// The first of its name.
    Zone(usize),
    Board(usize),
    Kind(usize),
    Signal(usize),
    /// Of a record.
    Member,
    /// One of a domain's texts: a card's id, an action, an ability or a listed value.
    Listed {
        domain: usize,
        text: Value,
    },
}

/// A name in a script.
#[derive(Clone, Debug)]
pub(crate) struct Mention {
    pub symbol: Symbol,
    pub at: At,
    pub is_definition: bool,
}

#[derive(Debug, Default)]
pub(crate) struct Names {
    definitions: FxHashMap<Symbol, Span>,
    /// Those outside scripts, such as a trigger's signal.
    uses: Vec<(Symbol, Span)>,
}

impl Names {
    /// Of several that declare one field or variable, the first defines it and the others use it.
    pub fn define(&mut self, symbol: Symbol, span: &Span) {
        match self.definitions.entry(symbol) {
            Entry::Occupied(_) => self.note_use(symbol, span),
            Entry::Vacant(first) => _ = first.insert(span.clone()),
        }
    }

    pub fn note_use(&mut self, symbol: Symbol, span: &Span) {
        self.uses.push((symbol, span.clone()));
    }

    /// The engine's own names have none, and a local's is among its script's mentions.
    pub fn definition(&self, symbol: Symbol) -> Option<&Span> {
        self.definitions.get(&symbol)
    }
}

impl Ruleset {
    /// Everything that some script uses, once for each use.
    pub(crate) fn symbols_in_scripts(&self) -> impl Iterator<Item = Symbol> {
        let mentions = self.scripts.iter().flat_map(|script| &script.tree.mentions);
        mentions.filter(|mention| !mention.is_definition).map(|mention| mention.symbol)
    }

    /// Each place where a name that is not a local is used, in scripts and then in YAML.
    #[cfg_attr(not(test), expect(dead_code, reason = "no command lists the uses of a name"))]
    pub(crate) fn uses_of(&self, symbol: Symbol) -> Vec<Span> {
        let mut places = Vec::new();
        for script in &self.scripts {
            let uses = script.tree.mentions.iter().filter(|found| found.symbol == symbol && !found.is_definition);
            places.extend(uses.map(|mention| script.source.locate(mention.at.clone())));
        }
        places.extend(self.names.uses.iter().filter(|(used, _)| *used == symbol).map(|(_, span)| span.clone()));
        // A script is checked once for each set of parameters.
        let mut seen = rustc_hash::FxHashSet::default();
        places.retain(|span| seen.insert(span.identity()));
        places
    }
}
