//! Checking for an editor. Scripts that do not parse are mended, those that nothing uses are checked too, and no fault
//! is reported: what comes of it is a ruleset that cannot be played, and [`Notes`].

use rustc_hash::FxHashMap;

use super::Checker;
use super::scripts::{Constants, Gives, Setting};
use crate::content::node::Snippet;
use crate::diagnostic::SpanIdentity;
use crate::limits;
use crate::rules::names::Symbol;
use crate::rules::types::{Type, Which};
use crate::rules::{Origin, Play, Ruleset, ScriptId};
use crate::syntax::mend::{self, CURSOR_MARK};
use crate::syntax::parse_script;
use crate::syntax::tree::{Block, Name};

#[derive(Default)]
pub(crate) struct Notes {
    /// What could stand in the place of the name or the text that holds [`CURSOR_MARK`].
    pub offers: Vec<Offer>,
    /// Of each name, by the span of its script and where it starts in that.
    pub types: FxHashMap<(SpanIdentity, usize), Type>,
    /// In the order of [`Symbol::Function`].
    pub functions: Vec<FunctionNote>,
    /// Of each kind and ability, whether or not a card has it.
    pub plays: Vec<Play>,
}

pub(crate) struct Offer {
    pub name: String,
    pub symbol: Symbol,
    pub ty: Option<Type>,
}

pub(crate) struct FunctionNote {
    pub name: Name,
    pub parameters: Vec<Name>,
    pub source: Snippet,
    /// 0 for the game's own. Each card, kind and ability that has functions has another.
    pub scope: usize,
    /// One for each set of types that it is called with.
    pub scripts: Vec<ScriptId>,
}

/// `questions` are scripts from outside the game, such as a scenario's. One that holds the cursor is checked only if the
/// game's own scripts have led to no offer.
pub(crate) fn study(origin: Origin, questions: &[Snippet]) -> (Ruleset, Notes) {
    let _ration = crate::diagnostic::SuggestionRation::start();
    let mut checker = Checker::run_noting(origin, Some(Notes::default()));
    let plays = checker.check_kinds_and_abilities();
    checker.names_all_seats = true;
    for question in questions {
        let is_answered = checker.notes.as_ref().is_some_and(|notes| !notes.offers.is_empty());
        if !(is_answered && question.text.contains(CURSOR_MARK)) {
            checker.script(question, &Setting { gives: Gives::Whatever, ..Setting::default() });
        }
    }
    checker.check_uncalled_functions();
    let notes = Notes { functions: checker.function_notes(), plays, ..checker.notes.take().unwrap_or_default() };
    (checker.rules, notes)
}

impl Checker {
    fn check_kinds_and_abilities(&mut self) -> Vec<Play> {
        let mut plays = Vec::new();
        for kind in 0..self.kinds.len() {
            let behaviour = self.kinds[kind].behaviour.clone();
            plays.extend(self.check_without_card(&behaviour, Which::Kind(kind), Constants::default()));
        }
        for index in 0..self.abilities.len() {
            let (name, ability) = (self.abilities.keys()[index].clone(), &self.abilities[index]);
            let mut listed = self.rules.cards.values().flat_map(|card| &card.abilities);
            if !listed.any(|known| known.listed.split(' ').next() == Some(&name)) {
                let constants = ability.spec.params.iter().map(|name| (name.text.clone(), Type::Unknown, 0)).collect();
                plays.extend(self.check_without_card(&ability.behaviour.clone(), Which::Any, constants));
            }
        }
        plays
    }

    fn function_notes(&self) -> Vec<FunctionNote> {
        let mut notes = Vec::from_iter(self.functions.all.iter().map(|function| FunctionNote {
            name: function.tree.name.clone(),
            parameters: function.tree.parameters.clone(),
            source: function.source.clone(),
            scope: function.scope,
            scripts: Vec::new(),
        }));
        self.functions.checked().for_each(|(function, script)| notes[function].scripts.push(script));
        notes.iter_mut().for_each(|note| note.scripts.sort_unstable());
        notes
    }

    fn mends(&self, snippet: &Snippet) -> bool {
        self.notes.is_some() && snippet.text.len() <= limits::SCRIPT_BYTES
    }

    pub(super) fn mended_script(&self, snippet: &Snippet) -> Option<(Snippet, Block)> {
        if !self.mends(snippet) {
            return None;
        }
        let mended = Snippet { text: mend::script(&snippet.text)?.into(), ..snippet.clone() };
        let block = parse_script(&mended).ok()?;
        Some((mended, block))
    }

    pub(super) fn mended_functions(&self, snippet: &Snippet) -> Snippet {
        if !self.mends(snippet) {
            return snippet.clone();
        }
        Snippet { text: mend::functions(&snippet.text).into(), ..snippet.clone() }
    }

    /// A function is written before its first call, so for an editor a parameter called `seat` is taken for one.
    pub(super) fn type_of_uncalled(&self, parameter: &str) -> Type {
        if self.notes.is_none() {
            return Type::Unknown;
        }
        match self.rules.kinds.get_index_of(parameter) {
            Some(kind) => Type::Card(Which::Kind(kind)),
            None => Type::named(parameter).unwrap_or(Type::Unknown),
        }
    }
}
