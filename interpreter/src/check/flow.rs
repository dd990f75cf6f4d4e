//! The ruleset's own scripts: its actions, the course of the game, and the score.

use super::Checker;
use super::arguments::with_arguments;
use super::scripts::{Gives, Setting};
use crate::content::node::{Snippet, Word};
use crate::content::spec::{ActionSpec, RulesetSpec};
use crate::content::translation::holes_of;
use crate::diagnostic::{Diagnostic, Span};
use crate::rules::types::Type;
use crate::rules::{Action, Argument, Play, ScorePart, ScriptId};

impl Checker {
    pub(super) fn check_flow(&mut self, spec: &RulesetSpec, first_line: &Span) {
        for (name, action) in spec.actions.iter() {
            let action = self.check_action(name, action);
            self.rules.actions.insert(name.text.clone(), action);
        }
        let listed: Vec<_> =
            self.rules.actions.values().filter(|action| !action.unlisted).map(|action| action.verb).collect();
        if listed.is_empty() && spec.turn.is_none() {
            let fault = Diagnostic::error("missing-key", "nobody could move: the ruleset has no action and no `turn`");
            self.report(fault.at(first_line).help("add one under `actions`"));
        }
        self.rules.flow.default_turn = self.rules.constants.put(&listed);

        let plain = Setting::default();
        let points = plain.reading("a score", Gives::Is(Type::Number));
        self.rules.flow.setup = self.optional(&spec.setup, &Setting { may_ask: false, ..plain.clone() });
        self.rules.flow.opening = self.optional(&spec.opening, &plain);
        self.rules.flow.turn = self.optional(&spec.turn, &plain);
        self.rules.flow.ending = self.optional(&spec.ending, &plain);
        self.rules.flow.winners =
            self.optional(&spec.winners, &plain.reading("`winners`", Gives::Is(Type::Seat.list())));
        self.rules.flow.tiebreak = spec.tiebreak.iter().map(|script| self.script(script, &points)).collect();
        self.rules.flow.wins = spec.wins;
        self.check_dealt_teams(&spec.teams);
        for (name, part) in spec.score.iter() {
            let (when, points) = (self.optional(&part.when, &plain.condition()), self.script(&part.points, &points));
            self.rules.flow.score.push(ScorePart { name: name.text.clone(), when, points });
        }
        for (name, measure) in spec.measures.iter() {
            let script = self.script(measure, &plain.reading("a measure", Gives::Is(Type::Number)));
            self.rules.flow.measures.push((name.text.clone(), script));
        }
        for (name, invariant) in spec.invariants.iter() {
            let script = self.script(invariant, &plain.condition());
            self.rules.flow.invariants.push((name.clone(), script));
        }
        if let Some(clock) = &spec.clock {
            let unlisted: Vec<_> =
                self.rules.actions.iter().filter(|(_, action)| action.unlisted).map(|(name, _)| name).collect();
            if !unlisted.contains(&&clock.action.text) {
                let fault = Diagnostic::error("unknown-value", format!("`{}` is not an unlisted action", clock.action));
                self.faults.push(
                    fault
                        .at(&clock.action.span)
                        .help("declare it with `unlisted: true`")
                        .suggest(&clock.action, unlisted),
                );
            }
            self.rules.clock = Some(clock.clone());
        }
    }

    fn optional(&mut self, snippet: &Option<Snippet>, setting: &Setting) -> Option<ScriptId> {
        snippet.as_ref().map(|snippet| self.script(snippet, setting))
    }

    fn check_action(&mut self, name: &Word, action: &ActionSpec) -> Action {
        let plain = Setting::default();
        let mut arguments = self.check_arguments(&action.args, &plain);
        if let Some(cards) = &action.plays {
            if let Some((extra, _)) = action.args.first() {
                let fault = Diagnostic::error(
                    "wrong-value",
                    "an action that `plays` a card takes its arguments from that card",
                );
                self.report(fault.at(&extra.span).help("move `args` to the card, or to its kind"));
            }
            if action.secret {
                let fault =
                    Diagnostic::error("wrong-value", "a card that is played is seen by all, so this is no secret");
                self.report(fault.at(&cards.span).help("choose the card under `args`, and move it in the `effect`"));
            }
            let from = self.script(cards, &plain.reading("`plays`", Gives::Is(Type::CARD.list())));
            let (name, ty) = ("card".into(), Type::CARD);
            arguments = vec![Argument { name, text: None, from, ty, spelt: None, kept: None, several: None }];
        }
        let conditions = Vec::from_iter(self.optional(&action.when, &plain.condition()));
        let effects = Vec::from_iter(self.optional(&action.effect, &with_arguments(&plain, &arguments)));
        let log = action.log.as_ref().and_then(|line| self.check_log_line(line, &arguments));
        let play = Play { conditions, arguments, effects };
        Action {
            verb: self.text(name),
            text: action.text.clone(),
            confirm: action.confirm.clone(),
            log,
            play,
            plays_card: action.plays.is_some(),
            unlisted: action.unlisted,
            is_secret: action.secret,
        }
    }

    /// A slip is only a warning, since a mod may have taken away the argument that the line names.
    fn check_log_line(&mut self, line: &Word, arguments: &[Argument]) -> Option<String> {
        let known = || std::iter::once("me").chain(arguments.iter().map(|argument| &*argument.name));
        let Some(hole) = holes_of(line).find(|hole| !known().any(|name| name == *hole)) else {
            return Some(line.to_string());
        };
        let fault = Diagnostic::warning("unknown-hole", format!("this action has no argument `{hole}`"));
        let fault = fault.at(&line.span).help("between braces, write `me` or the name of an argument");
        self.report(fault.suggest(hole, known()).note("so the move is logged as if it had no `log`"));
        None
    }
}
