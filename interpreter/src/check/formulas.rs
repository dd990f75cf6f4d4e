//! Fields that a card leaves out, and that its kind's `formula` works out. From then on they are printed like any other.

use indexmap::IndexSet;

use super::cards::CardInfo;
use super::{Checker, new_uid};
use crate::content::node::{Node, Written};
use crate::diagnostic::{Diagnostic, Span, listing};
use crate::engine::Run;
use crate::engine::show::{constant, text};
use crate::rules::ScriptId;
use crate::rules::types::Type;
use crate::value::Value;

pub(super) struct Formula {
    kind: usize,
    /// Among the fields that its kind declares.
    position: usize,
    field: usize,
    script: ScriptId,
    reads: IndexSet<usize>,
    /// The cards that leave the field out.
    faces: Vec<usize>,
}

impl Checker {
    /// Gives each after those whose fields it reads.
    pub(super) fn check_formulas(&mut self, cards: &[CardInfo]) -> Vec<Formula> {
        let mut ordered = Vec::new();
        for kind in 0..self.kinds.len() {
            let mut waiting = Vec::new();
            for (position, declared) in self.kinds[kind].declared.clone().values().enumerate() {
                let (Some(formula), field) = (&declared.formula, declared.field) else { continue };
                let needs_it =
                    |&face: &usize| self.rules.cards[face].kind == kind && cards[face].left_out.contains(&field);
                let faces = Vec::from_iter((0..self.rules.cards.len()).filter(needs_it));
                let is_needed = !faces.is_empty();
                if let Some(script) = self.script_of_kind(kind, formula, "a formula", declared.ty.clone(), is_needed) {
                    waiting.push(Formula { kind, position, field, script, reads: self.fields_read_by(script), faces });
                }
            }
            let mut unknown = IndexSet::<_>::from_iter(waiting.iter().map(|formula| formula.field));
            while let Some(ready) = waiting.iter().position(|formula| formula.reads.is_disjoint(&unknown)) {
                unknown.swap_remove(&waiting[ready].field);
                ordered.push(waiting.remove(ready));
            }
            self.report_circle(&waiting);
        }
        ordered
    }

    fn report_circle(&mut self, stuck: &[Formula]) {
        let Some(first) = stuck.first() else { return };
        let names = Vec::from_iter(stuck.iter().map(|formula| &self.rules.fields[formula.field].name));
        let message = format!("{} cannot be worked out, as the formulas go round in a circle", listing(&names, 8));
        let fault = Diagnostic::error("formula-circle", message).at(&self.rules.scripts[first.script].source.span);
        self.report(fault.help("work each field out from other fields, and take the `formula` off one"));
    }

    /// Scripts can be run only if all are sound.
    pub(super) fn work_out_fields(&mut self, formulas: &[Formula], cards: &[CardInfo]) {
        let needed = Vec::from_iter(formulas.iter().filter(|formula| !formula.faces.is_empty()));
        for formula in &needed {
            if self.has_errors() {
                return;
            }
            self.work_out(formula);
        }
        if needed.is_empty() {
            return;
        }
        self.rules.lay_out_columns();
        let mut text_bytes = 0;
        for (face, info) in cards.iter().enumerate().filter(|(_, info)| !info.left_out.is_empty()) {
            if let Some(text) = &info.text {
                self.rules.cards[face].text =
                    self.card_text(text, &self.rules.cards[face].values.clone(), &mut text_bytes);
            }
        }
    }

    fn work_out(&mut self, formula: &Formula) {
        let all = self.kinds[formula.kind].declared.clone();
        let (name, declared) = all.get_index(formula.position).expect("it was found there");
        let place = self.rules.scripts[formula.script].source.span.clone();
        let written = |run: &mut Run, value| as_written(run, value, &declared.ty, &place);
        for (face, result) in self.run_for_each(formula.script, &formula.faces, written) {
            let before = self.faults.len();
            match result {
                // Read as if the card had said it, so that it is held to the field's range and its listed values.
                Ok(node) => {
                    let value = self.value_of_field(&node, declared);
                    self.rules.cards[face].values[formula.position].1 = value;
                }
                Err(fault) => self.report(fault),
            }
            if self.faults.len() > before {
                let card = self.place_on_card(face, None);
                self.faults[before].labels.push((card, format!("while working out `{name}` for this card")));
                break;
            }
        }
        // What was made from the values as they were may not be used again.
        self.rules.fields[formula.field].column = None;
        self.rules.uid = new_uid();
    }
}

fn as_written(run: &mut Run, value: Value, ty: &Type, place: &Span) -> Node {
    let words = match ty {
        Type::List(item) => {
            let items = run.read(|reader| reader.items(&value).to_vec());
            let items = items.into_iter().map(|value| as_written(run, value, item, place));
            return Node::new(Written::List(items.collect()), place.clone());
        }
        Type::Text(_) => text(run.rules, &run.table, value).to_string(),
        _ => constant(run.rules, value, ty),
    };
    Node::new(Written::Scalar { text: words.into(), quoted: true }, place.clone())
}
