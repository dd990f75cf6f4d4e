//! Users' functions. They have no annotations, so each is checked anew for every set of argument types
//! that it is called with.

use std::rc::Rc;
use std::sync::Arc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::Checker;
use super::lower::{Body, Lowering};
use super::scripts::{Gives, Replaced, Setting, Summary};
use crate::content::de::Named;
use crate::content::node::{Snippet, Word};
use crate::diagnostic::{Diagnostic, Span, counted};
use crate::limits;
use crate::rules::types::Type;
use crate::rules::{ByName, Modifiable, ScriptId};
use crate::syntax::{parse_functions, tree};

pub(super) struct Function {
    pub tree: tree::Function,
    pub source: Snippet,
    pub scope: usize,
    pub replaced: Option<usize>,
}

impl Function {
    pub fn span(&self) -> Span {
        self.source.locate(self.tree.name.at.clone())
    }
}

type Variant = (usize, Vec<Type>);

#[derive(Default)]
pub(super) struct Functions {
    pub all: Vec<Rc<Function>>,
    /// The ruleset's first, then one for each card, kind or ability that has functions of its own.
    scopes: Vec<ByName<usize>>,
    scope_of: FxHashMap<(usize, u32, u32), usize>,
    /// A block of functions did not parse, so a name that is unknown may well be there.
    pub incomplete: bool,
    variants: FxHashMap<Variant, ScriptId>,
    pub variant_counts: FxHashMap<usize, usize>,
    /// The functions that have been found sound for some arguments.
    sound: FxHashSet<usize>,
    /// The variants being checked, and whether each has called itself.
    in_progress: Vec<(ScriptId, bool)>,
    /// What each function that calls itself last came out as.
    guesses: FxHashMap<Variant, Summary>,
}

impl Functions {
    pub fn find(&self, scopes: &[usize], name: &str) -> Option<usize> {
        scopes.iter().rev().chain([&0]).find_map(|&scope| self.scopes[scope].get(name).copied())
    }

    pub fn has_sound_variant(&self, function: usize) -> bool {
        self.sound.contains(&function)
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
        let parsed = parse_functions(source).map_err(|fault| self.report(fault));
        self.functions.incomplete |= parsed.is_err();
        for tree in parsed.into_iter().flatten() {
            let functions = &mut self.functions;
            let replaced = functions.scopes[scope].insert(tree.name.text.as_str().into(), functions.all.len());
            let function = Function { tree, source: source.clone(), scope, replaced };
            if let Some(twin) = replaced.filter(|&earlier| earlier >= first) {
                let fault =
                    Diagnostic::error("duplicate", format!("two functions are called `{}`", function.tree.name.text));
                self.faults.push(
                    fault.at(&function.span()).label(&functions.all[twin].span(), "first here").help("rename one"),
                );
            }
            if function.tree.parameters.len() > limits::PARAMETERS {
                let fault =
                    Diagnostic::error("limit", format!("a function may have {} parameters", limits::PARAMETERS));
                self.faults.push(fault.at(&function.span()).help("pass a record, as in `#{ from: a, to: b }`"));
            }
            functions.all.push(Rc::new(function));
        }
    }

    fn check_modifiable(&mut self, index: usize, name: &Word) {
        let Some(function) = self.functions.find(&[], name) else {
            let fault = Diagnostic::error("unknown-function", format!("there is no function `{name}` to modify"))
                .at(&name.span);
            let fault = fault
                .help("write it under `functions`; a card's field needs no declaration")
                .suggest(name, self.functions.names(&[]));
            return self.faults.extend((!self.functions.incomplete).then_some(fault));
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
        let script = self.variant(function, declared.iter().map(|(_, ty)| ty.clone()).collect(), &name.span);
        self.rules.modifiable[index].returns = self.rules.scripts[script].returns.widened();
    }

    /// The declaration that lets cards modify a function, if it is the latest of its name.
    pub(super) fn modifiable(&self, function: usize) -> Option<usize> {
        let name = self.functions.all[function].tree.name.text.as_str();
        self.rules.modifiable.get_index_of(name).filter(|_| self.functions.find(&[], name) == Some(function))
    }

    /// A function as checked for some argument types.
    pub(super) fn variant(&mut self, index: usize, types: Vec<Type>, call: &Span) -> ScriptId {
        let (function, key) = (self.functions.all[index].clone(), (index, types));
        if let Some(&known) = self.functions.variants.get(&key) {
            self.functions
                .in_progress
                .iter_mut()
                .filter(|(id, _)| *id == known)
                .for_each(|(_, recursed)| *recursed = true);
            return known;
        }
        let id = self.reserve_script(&function.source, key.1.len(), Type::Never);
        let count = self.functions.variant_counts.entry(index).or_default();
        *count += 1;
        if *count > limits::FUNCTION_VARIANTS || self.functions.in_progress.len() > limits::CALL_DEPTH {
            let (sets, depth) = (limits::FUNCTION_VARIANTS, limits::CALL_DEPTH);
            let message = format!(
                "a function may be called with {sets} different sets of types, and from {depth} functions deep"
            );
            self.report(
                Diagnostic::error("limit", message).at(call).help("give it arguments of the same types each time"),
            );
            return id;
        }
        self.functions.variants.insert(key.clone(), id);
        stacker::maybe_grow(1 << 20, 4 << 20, || self.check_variant(&function, &key, id));
        id
    }

    /// A function that calls itself is first taken to give nothing, then checked again until it agrees with itself.
    fn check_variant(&mut self, function: &Function, key: &Variant, id: ScriptId) {
        const ATTEMPTS: usize = 5;
        let modifiable = self.modifiable(key.0);
        let names = function.tree.parameters.iter().map(|name| Arc::from(name.text.as_str()));
        let setting = Setting {
            parameters: names.zip(key.1.iter().cloned()).collect(),
            scopes: vec![function.scope],
            gives: if modifiable.is_some() { Gives::Something } else { Gives::Whatever },
            only_reads: modifiable.map(|_| "a function that cards modify"),
            ..Setting::default()
        };
        let replaced = function.replaced.map_or(Replaced::Nothing, Replaced::Function);
        let (faults, card) = (self.faults.len(), self.scripts.card.take());
        for attempt in 1..=ATTEMPTS {
            let guess = self.functions.guesses.get(key).unwrap_or(&self.scripts.summaries[id]).clone();
            self.scripts.summaries[id] = guess.clone();
            self.functions.in_progress.push((id, false));
            let lowered = Lowering::run(self, &function.source, &setting, Body::Block(&function.tree.body), &replaced);
            let recursed = self.functions.in_progress.pop().is_some_and(|(_, recursed)| recursed);
            let summary = lowered.summary.clone();
            self.define_script(id, lowered);
            if !recursed || summary == guess || summary.returns.is_unknown() {
                break;
            } else if attempt == ATTEMPTS {
                let fault =
                    Diagnostic::error("type-mismatch", "this function gives a new type each time it calls itself");
                self.report(fault.at(&function.span()).help("let every `return` give the same type"));
                break;
            }
            self.functions.guesses.insert(key.clone(), summary);
            self.faults.truncate(faults);
            self.forget_scripts(id + 1);
            let Functions { variants, variant_counts, .. } = &mut self.functions;
            variants
                .extract_if(|_, &mut later| later > id)
                .for_each(|((index, _), _)| *variant_counts.entry(index).or_default() -= 1);
        }
        self.scripts.card = card;
        self.functions
            .sound
            .extend((self.faults.len() == faults && !key.1.iter().any(Type::is_unknown)).then_some(key.0));
        self.rules.scripts[id].modifiable = modifiable;
        self.note_inputs(id, &setting.parameters);
    }
}
