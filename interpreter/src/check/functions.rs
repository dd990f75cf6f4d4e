//! Users' functions. They have no annotations, so each is checked anew for every set of argument types
//! that it is called with.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use super::scripts::{Gives, Replaced, Setting, Summary};
use super::typing::{Fragment, Typing};
use crate::content::de::Named;
use crate::content::node::{Snippet, Word};
use crate::diagnostic::{Diagnostic, Span, SpanIdentity, counted};
use crate::limits;
use crate::rules::names::{Mention, Symbol};
use crate::rules::tree::LocalId;
use crate::rules::types::Type;
use crate::rules::{ByName, Modifiable, ScriptId};
use crate::syntax::{parse_functions, tree};

pub(super) struct UserFunction {
    pub tree: tree::Function,
    pub source: Snippet,
    pub scope: usize,
    pub replaced: Option<usize>,
}

impl UserFunction {
    pub fn span(&self) -> Span {
        self.source.locate(self.tree.name.at.clone())
    }
}

/// A function, and the types of its arguments.
type Instance = (usize, Vec<Type>);

/// A function that is being checked. Those that it calls are checked on the way.
struct InProgress {
    script: ScriptId,
    /// A call has come back to it, and was told its guess.
    has_recursed: bool,
    /// Something inside it was checked on a guess that proved wrong.
    must_repeat: bool,
}

/// What a function that calls itself last came out as.
struct Guess {
    summary: Summary,
    /// How often its result has changed type.
    changes: usize,
}

/// A call that failed inside its function, before any other call had shown the function to be sound.
pub(super) struct FailedCall {
    pub function: usize,
    pub inner: Vec<Diagnostic>,
    /// To stand in their place, if a later call does.
    pub fault: Diagnostic,
}

#[derive(Default)]
pub(super) struct Functions {
    pub all: Vec<Rc<UserFunction>>,
    /// The ruleset's first, then one for each card, kind or ability that has functions of its own.
    scopes: Vec<ByName<usize>>,
    scope_of: FxHashMap<SpanIdentity, usize>,
    /// A block of functions did not parse, so a name that is unknown may well be there.
    pub incomplete: bool,
    instances: FxHashMap<Instance, ScriptId>,
    instance_counts: FxHashMap<usize, usize>,
    /// The functions that have been found sound for some arguments.
    sound: FxHashSet<usize>,
    /// A faulty script is reported once. A function that calls it later has no fault of its own, yet is not sound.
    faulty: FxHashSet<ScriptId>,
    uses_of_faulty: usize,
    pub failed_calls: Vec<FailedCall>,
    in_progress: Vec<InProgress>,
    guesses: FxHashMap<Instance, Guess>,
    /// How deep the checker is, in expressions, and how many of them it has read inside functions.
    pub levels: usize,
    expressions_read: usize,
}

impl Functions {
    pub fn find(&self, scopes: &[usize], name: &str) -> Option<usize> {
        scopes.iter().rev().chain([&0]).find_map(|&scope| self.scopes[scope].get(name).copied())
    }

    pub fn count_expression(&mut self) {
        if !self.in_progress.is_empty() {
            self.expressions_read += 1;
        }
    }

    pub fn has_sound_instance(&self, function: usize) -> bool {
        self.sound.contains(&function)
    }

    /// Moves faults to the calls that caused them, the outermost first.
    pub fn blame_failed_calls(&mut self, faults: &mut Vec<Diagnostic>) {
        for call in self.failed_calls.drain(..).rev().filter(|call| self.sound.contains(&call.function)) {
            let before = faults.len();
            faults.retain(|fault| !call.inner.iter().any(|inner| inner.is_same_as(fault)));
            if faults.len() < before {
                faults.push(call.fault);
            }
        }
    }

    /// Those whose scripts are from `first` on, as their numbers will be given to other scripts.
    pub fn forget_instances(&mut self, first: ScriptId) {
        self.faulty.retain(|&script| script < first);
        for ((function, _), _) in self.instances.extract_if(|_, &mut script| script >= first) {
            *self.instance_counts.entry(function).or_default() -= 1;
        }
    }

    /// Each function as it was checked, with its script.
    pub fn checked(&self) -> impl Iterator<Item = (usize, ScriptId)> {
        self.instances.iter().map(|((function, _), &script)| (*function, script))
    }

    pub fn names<'a>(&'a self, scopes: &'a [usize]) -> impl Iterator<Item = &'a str> {
        scopes.iter().chain([&0]).flat_map(|&scope| self.scopes[scope].keys().map(|name| &**name))
    }
}

impl Checker {
    pub(super) fn declare_functions(&mut self, layers: &[Vec<Snippet>], modifiable: &Named<Named<Word>>) {
        self.functions.scopes.push(ByName::default());
        for layer in layers {
            let first = self.functions.all.len();
            layer.iter().for_each(|snippet| self.add_functions(snippet, 0, first));
        }
        for (name, parameters) in modifiable.iter() {
            parameters.iter().for_each(|(name, _)| self.require_identifier(name));
            let parameters = parameters.iter().map(|(name, ty)| (name.text.clone(), self.type_named(ty))).collect();
            self.rules.modifiable.insert(name.text.clone(), Modifiable { parameters, returns: Type::Unknown });
        }
        for (index, (name, _)) in modifiable.iter().enumerate() {
            self.check_modifiable(index, name);
        }
    }

    /// The scope of a card's, kind's or ability's own functions.
    pub(super) fn scope(&mut self, functions: &Snippet) -> usize {
        let fresh = self.functions.scopes.len();
        let scope = *self.functions.scope_of.entry(functions.span.identity()).or_insert(fresh);
        if scope == fresh {
            self.functions.scopes.push(ByName::default());
            let layers: Vec<_> = std::iter::successors(Some(functions), |later| later.replaced.as_deref()).collect();
            layers.into_iter().rev().for_each(|layer| self.add_functions(layer, scope, self.functions.all.len()));
        }
        scope
    }

    /// A function replaces one of its name from before `first`, which is where its own layer starts.
    fn add_functions(&mut self, source: &Snippet, scope: usize, first: usize) {
        let source = &self.mended_functions(source);
        let parsed = parse_functions(source);
        self.faults.extend(parsed.faults);
        self.functions.incomplete |= parsed.is_incomplete;
        for tree in parsed.functions {
            let functions = &mut self.functions;
            let replaced = functions.scopes[scope].insert(tree.name.text.as_str().into(), functions.all.len());
            let function = UserFunction { tree, source: source.clone(), scope, replaced };
            if let Some(namesake) = replaced.filter(|&earlier| earlier >= first) {
                let fault =
                    Diagnostic::error("duplicate", format!("two functions are called `{}`", function.tree.name.text));
                self.faults.push(
                    fault.at(&function.span()).label(&functions.all[namesake].span(), "first here").help("rename one"),
                );
            }
            if function.tree.parameters.len() > limits::PARAMETERS {
                let fault =
                    Diagnostic::error("limit", format!("a function may have {} parameters", limits::PARAMETERS));
                self.faults.push(fault.at(&function.span()).help("pass a record, as in `#{ from: a, to: b }`"));
            }
            self.rules.names.define(Symbol::Function(functions.all.len()), &function.span());
            functions.all.push(Rc::new(function));
        }
    }

    fn check_modifiable(&mut self, index: usize, name: &Word) {
        let Some(function) = self.functions.find(&[], name) else {
            if self.functions.incomplete {
                return;
            }
            let fault = Diagnostic::error("unknown-function", format!("there is no function `{name}` to modify"))
                .at(&name.span);
            let fault = fault
                .help("write it under `functions`; a card's field needs no declaration")
                .suggest(name, self.functions.names(&[]));
            return self.report(fault);
        };
        let (declared, written) = (&self.rules.modifiable[index].parameters, self.functions.all[function].clone());
        if declared.len() != written.tree.parameters.len()
            || declared.iter().any(|(name, _)| matches!(&**name, "card" | "value"))
        {
            let message = format!(
                "`{name}` has {}; name each here with its type",
                counted(written.tree.parameters.len(), "parameter")
            );
            let fault =
                Diagnostic::error("argument-count", message).at(&name.span).label(&written.span(), "the function");
            return self.report(fault.help(
                "write it as in `{ seat: seat, target: card }`; a modifier keeps `card` and `value` for itself",
            ));
        }
        let types = declared.iter().map(|(_, ty)| ty.clone()).collect();
        self.rules.names.note_use(Symbol::Function(function), &name.span);
        let script = self.instance(function, types, || name.span.clone());
        self.rules.modifiable[index].returns = self.rules.scripts[script].returns.widened();
    }

    /// The declaration that lets cards modify a function, if it is the latest of its name.
    pub(super) fn modifiable(&self, function: usize) -> Option<usize> {
        let name = self.functions.all[function].tree.name.text.as_str();
        self.rules.modifiable.get_index_of(name).filter(|_| self.functions.find(&[], name) == Some(function))
    }

    /// A function that nothing calls is still checked, as far as it can be without its arguments.
    pub(super) fn check_uncalled_functions(&mut self) {
        for index in (0..self.functions.all.len()).rev() {
            let function = self.functions.all[index].clone();
            if self.functions.instance_counts.get(&index).is_none_or(|&count| count == 0) {
                let types = function.tree.parameters.iter().map(|name| self.type_of_uncalled(&name.text)).collect();
                self.instance(index, types, || function.span());
            }
        }
    }

    /// A function as checked for some argument types.
    pub(super) fn instance(&mut self, index: usize, types: Vec<Type>, call: impl FnOnce() -> Span) -> ScriptId {
        let (function, instance) = (self.functions.all[index].clone(), (index, types));
        if let Some(&known) = self.functions.instances.get(&instance) {
            // Scripts are numbered as they are begun.
            if let Ok(position) = self.functions.in_progress.binary_search_by_key(&known, |checking| checking.script) {
                self.functions.in_progress[position].has_recursed = true;
            }
            if self.functions.faulty.contains(&known) {
                self.functions.uses_of_faulty += 1;
            }
            return known;
        }
        let setting = self.setting_of(&function, &instance);
        let id = self.reserve_script(&function.source, &setting.parameters);
        *self.functions.instance_counts.entry(index).or_default() += 1;
        if let Some(fault) = self.beyond_limits(index) {
            self.report(fault.at(&call()));
            return id;
        }
        self.functions.instances.insert(instance.clone(), id);
        if let Some(body) = &function.tree.body {
            self.rules.scripts[id].modifiable = self.modifiable(index);
            let first_fault = self.faults.len();
            // A function's fault is not that of the card that happens to call it first.
            let card = self.scripts.card.take();
            let uses_of_faulty = self.functions.uses_of_faulty;
            self.check_until_it_agrees(&function, body, &instance, &setting, id);
            self.scripts.card = card;
            if self.faults.len() > first_fault || self.functions.uses_of_faulty > uses_of_faulty {
                self.functions.faulty.insert(id);
            } else if !instance.1.iter().any(Type::is_unknown) {
                self.functions.sound.insert(index);
            }
        }
        id
    }

    fn setting_of(&self, function: &UserFunction, (index, types): &Instance) -> Setting {
        let is_modifiable = self.modifiable(*index).is_some();
        let names = function.tree.parameters.iter().map(|name| Arc::from(name.text.as_str()));
        Setting {
            parameters: names.zip(types.iter().cloned()).collect(),
            scopes: vec![function.scope],
            gives: if is_modifiable { Gives::Something } else { Gives::Whatever },
            only_reads: is_modifiable.then_some("a function that cards modify"),
            ..Setting::default()
        }
    }

    fn beyond_limits(&self, function: usize) -> Option<Diagnostic> {
        let functions = &self.functions;
        if functions.instance_counts[&function] > limits::FUNCTION_VARIANTS
            || functions.in_progress.len() > limits::CALL_DEPTH
        {
            let (sets, depth) = (limits::FUNCTION_VARIANTS, limits::CALL_DEPTH);
            let message = format!(
                "a function may be called with {sets} different sets of types, and from {depth} functions deep"
            );
            return Some(Diagnostic::error("limit", message).help("give it arguments of the same types each time"));
        }
        (functions.expressions_read > limits::CHECKED_EXPRESSIONS).then(too_much_to_check)
    }

    /// A function that calls itself is first taken to give nothing, then checked again until it agrees with itself.
    /// Of several that call one another only the first repeats, taking the others with it, or the work would
    /// multiply with each.
    fn check_until_it_agrees(
        &mut self,
        function: &UserFunction,
        body: &tree::Block,
        instance: &Instance,
        setting: &Setting,
        id: ScriptId,
    ) {
        const MOST_CHANGES: usize = 5;
        let replaced = function.replaced.map_or(Replaced::Nothing, Replaced::Function);
        let first_fault = self.faults.len();
        loop {
            let earlier = self.functions.guesses.get(instance);
            let mut changes = earlier.map_or(0, |guess| guess.changes);
            let guess = earlier.map_or(Summary::giving(Type::Never), |guess| guess.summary.clone());
            self.scripts.summaries[id] = guess.clone();
            self.functions.in_progress.push(InProgress { script: id, has_recursed: false, must_repeat: false });
            let (mut tree, summary) = Typing::run(self, &function.source, setting, Fragment::Block(body), &replaced);
            let InProgress { has_recursed, must_repeat, .. } = self.functions.in_progress.pop().expect("pushed above");
            let parameters = function.tree.parameters.iter().enumerate();
            tree.mentions.extend(parameters.map(|(position, name)| Mention {
                symbol: Symbol::Local(LocalId(position)),
                at: name.at.clone(),
                is_definition: true,
            }));
            self.define_script(id, tree, summary.clone());

            let guessed_wrong = has_recursed && summary != guess;
            if summary.returns.is_unknown() || !(guessed_wrong || must_repeat) {
                return;
            }
            if summary.returns != guess.returns {
                changes += 1;
            }
            if changes >= MOST_CHANGES {
                let fault =
                    Diagnostic::error("type-mismatch", "this function gives a new type each time it calls itself");
                return self.report(fault.at(&function.span()).help("let every `return` give the same type"));
            } else if self.functions.expressions_read > limits::CHECKED_EXPRESSIONS {
                return self.report(too_much_to_check().at(&function.span()));
            }
            self.functions.guesses.insert(instance.clone(), Guess { summary, changes });
            if let Some(outer) = self.functions.in_progress.iter_mut().find(|outer| outer.has_recursed) {
                outer.must_repeat = true;
                return;
            }
            self.faults.truncate(first_fault);
            self.forget_scripts(id + 1);
        }
    }
}

fn too_much_to_check() -> Diagnostic {
    let message = format!("checking these functions takes over {} expressions", limits::CHECKED_EXPRESSIONS);
    Diagnostic::error("limit", message).help("let fewer functions call one another in a circle, or with many types")
}
