//! What a kind asks of its cards beyond their types: its `checks`, and values that are `unique`.

use rustc_hash::FxHashMap;

use super::Checker;
use crate::content::names::spelling;
use crate::content::node::Word;
use crate::diagnostic::{Diagnostic, Severity};
use crate::engine::show::constant;
use crate::rules::ScriptId;
use crate::rules::types::Type;

const OTHER_FIELDS_SHOWN: usize = 8;

pub(super) struct CardCheck {
    kind: usize,
    /// What holds of a sound card, in the kind's words.
    rule: Word,
    script: ScriptId,
}

impl Checker {
    pub(super) fn check_checks(&mut self) -> Vec<CardCheck> {
        let mut checks = Vec::new();
        for kind in 0..self.kinds.len() {
            for (rule, condition) in self.kinds[kind].checks.clone().0 {
                let script = self.script_of_kind(kind, &condition, "a check", Type::Bool, false);
                checks.extend(script.map(|script| CardCheck { kind, rule, script }));
            }
        }
        checks
    }

    /// Scripts can be run only if all are sound.
    pub(super) fn hold_cards_to(&mut self, checks: &[CardCheck]) {
        if self.has_errors() {
            return;
        }
        let mut faces = vec![Vec::new(); self.kinds.len()];
        self.rules.cards.values().enumerate().for_each(|(face, card)| faces[card.kind].push(face));
        for check in checks {
            self.run_check(check, &faces[check.kind]);
        }
        for (kind, faces) in faces.iter().enumerate() {
            for declared in self.kinds[kind].declared.clone().values().filter(|declared| declared.is_unique) {
                self.require_unique(kind, declared.field, faces);
            }
        }
    }

    fn report_unsound(&mut self, kind: usize, fault: Diagnostic) {
        let severity = if self.kinds[kind].only_warns { Severity::Warning } else { Severity::Error };
        self.report(Diagnostic { severity, ..fault });
    }

    /// A fault points at the first field that the check names.
    fn run_check(&mut self, check: &CardCheck, faces: &[usize]) {
        let read = self.fields_read_by(check.script);
        let field = read.first().copied();
        for (face, result) in self.run_for_each(check.script, faces, |_, holds| holds != 0) {
            let fault = match result {
                Ok(true) => continue,
                Ok(false) => {
                    let message = format!("`{}` breaks the rule that {}", self.rules.cards[face].name, check.rule);
                    let mut fault = Diagnostic::error("unsound-card", message).at(&self.place_on_card(face, field));
                    for &other in read.iter().skip(1).take(OTHER_FIELDS_SHOWN) {
                        let written = self.written_on_card(face, other);
                        fault.labels.extend(written.map(|place| (place, "the rule reads this too".into())));
                    }
                    fault.help(format!("correct the card, or change the check at {}", check.rule.span))
                }
                Err(fault) => fault.label(&self.place_on_card(face, field), "while checking this card"),
            };
            self.report_unsound(check.kind, fault);
        }
    }

    /// Texts are compared as names are. A value with nothing in it may come twice.
    fn require_unique(&mut self, kind: usize, field: usize, faces: &[usize]) {
        let mut first_with = FxHashMap::default();
        for &face in faces {
            let (rules, ty) = (&self.rules, &self.rules.fields[field].ty);
            let shown = rules.cards[face].value(field).map(|value| constant(rules, value, ty)).unwrap_or_default();
            let compared = if *ty == Type::TEXT { spelling(&shown) } else { shown.clone() };
            let first = *first_with.entry(compared).or_insert(face);
            if first != face && !shown.is_empty() {
                let (name, other) = (&rules.fields[field].name, &rules.cards[first].name);
                let fault = Diagnostic::error("not-unique", format!("the card `{other}` already has `{shown}`"))
                    .at(&self.place_on_card(face, Some(field)))
                    .label(&self.place_on_card(first, Some(field)), "first here")
                    .help(format!("give each card its own `{name}`"));
                self.report_unsound(kind, fault);
            }
        }
    }
}
