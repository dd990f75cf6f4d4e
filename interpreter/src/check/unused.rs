//! Warnings for what is written and never used.

use rustc_hash::FxHashSet;

use super::Checker;
use super::cards::CardInfo;
use crate::content::spec::RulesetSpec;
use crate::diagnostic::Diagnostic;
use crate::rules::Role;
use crate::rules::types::Type;

#[derive(Default)]
pub(super) struct Used {
    /// Those that something raises.
    pub signals: FxHashSet<usize>,
    /// Those that a card fills or a script reads.
    pub fields: FxHashSet<usize>,
    /// How cards can reach the table: through the whole pool, its cards of one kind, or by id.
    pub whole_pool: bool,
    pub kinds: FxHashSet<usize>,
    pub cards: FxHashSet<usize>,
}

impl Checker {
    pub(super) fn report_unused(&mut self, spec: &RulesetSpec, cards: &[CardInfo]) {
        // A function that nothing calls is still checked, as far as it can be without its arguments.
        let mut uncalled = Vec::new();
        for index in (0..self.functions.all.len()).rev() {
            let function = self.functions.all[index].clone();
            if self.functions.variant_counts.get(&index).is_none_or(|&count| count == 0) {
                self.variant(index, vec![Type::Unknown; function.tree.parameters.len()], &function.span());
                uncalled.push(function);
            }
        }
        // A slip hides the uses that follow it, so warnings wait until the errors are mended.
        if self.faults.iter().any(Diagnostic::is_error) {
            return;
        }
        let content = self.rules.origin.content.clone();
        for function in uncalled.iter().take(200) {
            let name = &function.tree.name.text;
            let calls = content.files.iter().map(|(_, source)| source.text.matches(&format!("{name}(")).count());
            if calls.sum::<usize>() <= 1 {
                let fault =
                    Diagnostic::warning("unused-function", format!("nothing calls `{name}`")).at(&function.span());
                self.report(
                    fault.help(format!("remove it, or call it: `turn` and `setup` are keys, as in `turn: {name}()`")),
                );
            }
        }
        for (name, _) in spec.signals.iter() {
            if self.rules.signals.get_index_of(&name.text).is_some_and(|signal| !self.used.signals.contains(&signal)) {
                let fault = Diagnostic::warning("unused-signal", format!("nothing raises `{name}`")).at(&name.span);
                self.report(fault.help(format!("remove it, or call `raise(\"{name}\")`")));
            }
        }
        for (index, kind) in self.rules.kinds.values().enumerate() {
            let has_cards = self.rules.cards.values().any(|card| card.kind == index);
            for field in kind
                .fields
                .iter()
                .filter(|field| has_cards && !self.used.fields.contains(field))
                .map(|&f| &self.rules.fields[f])
            {
                let Some(span) = field.span.as_ref().filter(|_| field.role == Role::Printed) else { continue };
                let message = format!("no card fills `{}`, and no script reads it", field.name);
                self.faults.push(Diagnostic::warning("unused-field", message).at(span).help("remove it"));
            }
        }
        for (face, (card, info)) in self.rules.cards.values().zip(cards).enumerate() {
            let in_pool = card.copies > 0 && (self.used.whole_pool || self.used.kinds.contains(&card.kind));
            if !in_pool && !self.used.cards.contains(&face) {
                let fault = Diagnostic::warning("unused-card", format!("no script brings `{}` into the game", card.id));
                self.faults
                    .push(fault.at(&info.id.span).help(format!("deal it from `pool`, or `create(\"{}\")`", card.id)));
            }
        }
    }
}
