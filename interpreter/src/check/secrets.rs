//! Which sorts of secret a ruleset has, and the scripts that give one away unawares.

use super::Checker;
use super::passes::taint::{self, Slip};
use super::passes::{any_script_calls, api_calls};
use crate::content::spec::SeenBy;
use crate::diagnostic::Diagnostic;
use crate::rules::{Secrecy, Zone};

const VERBS_OF_SINGLE_CARDS: &[&str] = &[
    "cards.hide_from(seats)",
    "cards.reveal(field: printed_field)",
    "cards.reveal(field: printed_field, to: seats)",
    "cards.reveal_which(field: printed_field, value)",
];

fn tells_cards_apart(zone: &Zone) -> bool {
    zone.seen_by == SeenBy::Owner || zone.only_top || !zone.shows.is_empty() || !zone.covers.is_empty()
}

impl Checker {
    /// The rules must have no error.
    pub(super) fn review_secrets(&mut self) {
        let rules = &mut self.rules;
        rules.secrecy = Secrecy {
            of_single_cards: rules.zones.iter().any(tells_cards_apart)
                || rules.boards.iter().any(|board| board.seen_by != SeenBy::All)
                || any_script_calls(rules, VERBS_OF_SINGLE_CARDS),
            of_variables: rules.vars.values().any(|var| var.seen_by != SeenBy::All),
            of_answers: rules.actions.values().any(|action| action.is_secret)
                || any_script_calls(rules, &["seat.choose_secretly(verb: text, options)"]),
            ..Secrecy::default()
        };
        let flows = taint::flows(rules);
        rules.secrecy.held_by_scripts = flows.held_by_scripts;
        rules.secrecy.picks_cards = flows.picks_cards;
        flows.slips.iter().for_each(|slip| self.warn_of(slip));
    }

    fn warn_of(&mut self, slip: &Slip) {
        let script = &self.rules.scripts[slip.script];
        // A script that reveals something means to.
        if !slip.is_answer && api_calls(script).any(|function| matches!(function.name, "reveal" | "show_to")) {
            return;
        }
        let (message, help) = match slip.var.and_then(|var| self.rules.vars.get_index(var)) {
            Some((name, var)) if var.quiet => (
                format!("`{name}` is given a secret, and `quiet` does not keep one"),
                "declare it with `seen_by: nobody` or `seen_by: holder`",
            ),
            Some((name, _)) => (
                format!("`{name}` is given a secret, and everyone sees it"),
                "declare it with `seen_by`; or, if all are to know, `reveal` the secret first",
            ),
            None => (
                "`say` tells this secret to everyone".into(),
                "`tell` it to some seats; or, if all are to know, write `seats.tell(…)`",
            ),
        };
        let span = script.source.locate(slip.at.clone());
        self.report(Diagnostic::warning("open-secret", message).at(&span).help(help));
    }
}
