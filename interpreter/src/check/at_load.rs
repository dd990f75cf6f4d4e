//! The scripts of a kind that are run for each of its cards as the game loads: formulas and checks.

use std::sync::Arc;

use indexmap::IndexSet;

use super::Checker;
use super::scripts::{Gives, Setting};
use crate::content::node::Snippet;
use crate::diagnostic::{Diagnostic, Span};
use crate::engine::{Engine, Outcome, Run, Stop};
use crate::limits;
use crate::rules::ScriptId;
use crate::rules::names::Symbol;
use crate::rules::tree::{Callee, Op};
use crate::rules::types::{Type, Which};
use crate::table::ids::{Seat, Thing};
use crate::value::Value;

impl Checker {
    /// A mod may have changed the type of a field that a built-in script reads. Unless it `is_needed`, that script is
    /// then left out, as the fault is not the user's to mend.
    pub(super) fn script_of_kind(
        &mut self,
        kind: usize,
        snippet: &Snippet,
        what: &'static str,
        gives: Type,
        is_needed: bool,
    ) -> Option<ScriptId> {
        let behaviour = self.kinds[kind].behaviour.clone();
        let setting: Setting = self.setting(&behaviour, Which::Kind(kind), Default::default(), &[]);
        let first_fault = self.faults.len();
        let first_script = self.rules.scripts.len();
        let script = self.script(snippet, &setting.reading(what, Gives::Is(gives)));
        let is_faulty = self.faults[first_fault..].iter().any(Diagnostic::is_error);
        if is_faulty && !is_needed && self.rules.origin.content.is_built_in(&snippet.span) {
            self.faults.truncate(first_fault);
            self.forget_scripts(first_script);
            return None;
        }
        Some(script)
    }

    /// Those that a script names, in the order of its text, and then those of the functions that it calls.
    pub(super) fn fields_read_by(&self, script: ScriptId) -> IndexSet<usize> {
        let mut fields = IndexSet::new();
        // It grows as calls are found.
        let mut scripts = IndexSet::from([script]);
        let mut next = 0;
        while let Some(&script) = scripts.get_index(next) {
            let tree = &self.rules.scripts[script].tree;
            let mut mentions = Vec::from_iter(&tree.mentions);
            mentions.sort_by_key(|mention| mention.at.start);
            for mention in mentions {
                if let Symbol::Field(field) = mention.symbol {
                    fields.insert(field);
                }
            }
            for term in tree.body.all() {
                if let Op::Call { callee: Callee::Script(called), .. } = &*term.op {
                    scripts.insert(*called);
                }
            }
            next += 1;
        }
        fields
    }

    /// Where a card writes a field, or else where it is named.
    pub(super) fn place_on_card(&self, face: usize, field: Option<usize>) -> Span {
        let card = &self.rules.origin.content.cards[&self.rules.cards[face].id];
        let written = field.and_then(|field| self.written_on_card(face, field));
        written.unwrap_or_else(|| card.get("id").unwrap_or(card).span.clone())
    }

    pub(super) fn written_on_card(&self, face: usize, field: usize) -> Option<Span> {
        let card = &self.rules.origin.content.cards[&self.rules.cards[face].id];
        card.get(&self.rules.fields[field].name).filter(|node| !node.is_null()).map(|node| node.span.clone())
    }

    /// Runs a script for each of some cards, as they are printed, on an empty table. `keep` takes what is wanted of
    /// each result. Once the steps are used up, the remaining cards are passed over.
    pub(super) fn run_for_each<T>(
        &mut self,
        script: ScriptId,
        faces: &[usize],
        keep: impl Fn(&mut Run, Value) -> T,
    ) -> Vec<(usize, Result<T, Diagnostic>)> {
        if faces.is_empty() || self.steps_at_load > limits::STEPS_AT_LOAD {
            return Vec::new();
        }
        let modified_anywhere = std::mem::take(&mut self.rules.modified_anywhere);
        let (rules, mut results) = (&self.rules, Vec::new());
        let mut run = Run::bare(rules, Engine::Rhai);
        run.table.seat(rules.players.least, 0, &Arc::default());
        for &face in faces {
            let result: Outcome = run.read(|reader| {
                reader.mute(Vec::new());
                reader.call(script, Seat::at(0), &[rules.cards[face].in_pool.value()])
            });
            self.steps_at_load += run.steps_taken() + 1;
            match result {
                Ok(value) => results.push((face, Ok(keep(&mut run, value)))),
                Err(Stop::Fault(fault)) => results.push((face, Err(*fault))),
                Err(Stop::Asked | Stop::Finished) => {}
            }
            if self.steps_at_load > limits::STEPS_AT_LOAD {
                let message = format!("the formulas and checks of all cards may take {} steps", limits::STEPS_AT_LOAD);
                let fault = Diagnostic::error("limit", message).at(&rules.scripts[script].source.span);
                self.faults.push(fault.help("look for a loop that never ends, or that goes through every card"));
                break;
            }
        }
        drop(run);
        self.rules.modified_anywhere = modified_anywhere;
        results
    }
}
