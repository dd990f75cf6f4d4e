//! `lends`: a modifier that gives other cards abilities, with what those do.

use super::Checker;
use crate::content::node::{Snippet, Word};
use crate::content::spec::ModifierSpec;
use crate::diagnostic::Diagnostic;
use crate::rules::types::Which;
use crate::rules::{Filter, Lending, Modifier, Target, Trigger, field};

impl Checker {
    /// A modifier's `to`, or the one that its `lends` stands for.
    pub(super) fn new_value(&mut self, name: &Word, modifier: &ModifierSpec, target: Target) -> Option<Snippet> {
        let (code, message, help) = match (&modifier.to, &modifier.lends[..]) {
            (Some(to), []) => return Some(to.clone()),
            (None, [first, ..]) if target == Target::Field(field::ABILITIES) => {
                let names = modifier.lends.iter().filter_map(|listed| listed.split_whitespace().next());
                let known = Vec::from_iter(names.filter(|name| self.abilities.contains_key(*name)));
                return Some(Snippet::new(format!("value + {known:?}"), &first.span));
            }
            (None, []) => {
                ("missing-key", "this modifier needs the key `to`", "give the new value, as in `to: value + 1`")
            }
            (None, _) => ("wrong-value", "only a modifier on `abilities` lends", "write `to` with the new value"),
            (Some(_), _) => {
                ("wrong-value", "this modifier has both `to` and `lends`", "keep one, or make two modifiers")
            }
        };
        self.report(Diagnostic::error(code, message).at(&name.span).help(help));
        None
    }

    /// Gives a card the triggers and modifiers of an ability, to hand on.
    pub(super) fn lend(&mut self, face: usize, listed: &Word, loan: Lending) {
        let Some((index, _, constants)) = self.list_ability(listed, &mut 0) else { return };
        let ability = self.abilities[index].behaviour.clone();
        if !ability.vars.is_empty() || ability.modifiers().any(|(_, modifier)| !modifier.lends.is_empty()) {
            let fault =
                Diagnostic::error("wrong-value", format!("`{listed}` has `vars` or `lends`, and cannot be lent"));
            return self.report(
                fault.at(&listed.span).help("declare its variables with the kind, or lend each ability itself"),
            );
        }
        let setting = self.setting(&ability, Which::Any, constants, &[]);
        // What it is about depends on the borrower.
        let lent = |filter: Filter| Filter { plainly_of: None, ..filter };
        for (signal, trigger) in ability.on.iter() {
            let Some(own) = self.check_trigger(signal, trigger, &setting) else { continue };
            self.rules.cards[face].triggers.push(Trigger {
                filter: lent(own.filter),
                anywhere: false,
                loan: Some(loan),
                ..own
            });
        }
        for (name, modifier) in ability.modifiers() {
            let Some(own) = self.check_modifier(name, modifier, &setting) else { continue };
            self.rules.cards[face].modifiers.push(Modifier {
                filter: lent(own.filter),
                anywhere: false,
                loan: Some(loan),
                ..own
            });
        }
    }
}
