//! What a player chooses as a part of a move: one of some choices, or several.

use super::Checker;
use super::scripts::{Gives, Setting};
use crate::content::de::Named;
use crate::content::names::is_one_word;
use crate::content::node::{Node, Snippet, Word, Written};
use crate::content::spec::ArgSpec;
use crate::diagnostic::Diagnostic;
use crate::limits;
use crate::rules::types::Type;
use crate::rules::{Argument, ScriptId, Several};

impl Checker {
    pub(super) fn check_arguments(&mut self, arguments: &Named<ArgSpec>, setting: &Setting) -> Vec<Argument> {
        let mut checked = Vec::new();
        for (name, argument) in arguments.iter() {
            checked.push(self.check_argument(name, argument, setting, &checked));
        }
        checked
    }

    /// `outer` is the setting before any argument is chosen.
    pub(super) fn check_argument(
        &mut self,
        name: &Word,
        argument: &ArgSpec,
        outer: &Setting,
        earlier: &[Argument],
    ) -> Argument {
        let setting = with_arguments(outer, earlier);
        self.require_identifier(name);
        if setting.parameters.len() > limits::PARAMETERS {
            let fault = Diagnostic::error("limit", format!("a move may have {} arguments", limits::PARAMETERS - 1));
            self.report(fault.at(&name.span).help("ask for the rest in the effect, with `choose`"));
        }
        let from = match listed_words(&argument.from).or_else(|| self.read(&argument.from)) {
            Some(snippet) => self.script(&snippet, &setting.reading("an argument's choices", Gives::Options)),
            None => self.reserve_script(&Snippet::new("", &name.span), &Vec::new()),
        };
        let item = self.rules.scripts[from].returns.scalar().clone();
        if argument.spelt.is_some() && !matches!(item, Type::Card(_) | Type::Unknown) {
            let fault = Diagnostic::error(
                "type-mismatch",
                format!("only a card can be `spelt`, and `{name}` is {}", self.describe(&item)),
            );
            self.report(fault.at(&name.span).help("remove `spelt`"));
        }
        let several = self.check_several(name, argument, &setting, &item);
        let bounds = several.into_iter().flat_map(|several| [several.least, several.most]).flatten();
        for script in bounds.chain([from]) {
            self.forbid_use_of_lists(script, name, outer.parameters.len(), earlier);
        }
        let ty = if several.is_some() { item.list() } else { item };
        Argument {
            name: name.text.clone(),
            text: argument.text.clone(),
            from,
            ty,
            spelt: argument.spelt,
            kept: None,
            several,
        }
    }

    fn check_several(&mut self, name: &Word, argument: &ArgSpec, setting: &Setting, item: &Type) -> Option<Several> {
        let ArgSpec { count, min, max, when, .. } = argument;
        let bound = min.as_ref().or(max.as_ref());
        if let (Some(_), Some(bound)) = (count, bound) {
            let fault = Diagnostic::error("wrong-value", format!("`{name}` has a `count`, and so no `min` or `max`"));
            self.report(fault.at(&bound.span).help("keep one or the other"));
        }
        if count.is_none() && bound.is_none() {
            if let Some(when) = when {
                let fault =
                    Diagnostic::error("wrong-value", format!("`when` is for a list, and `{name}` is one thing"));
                let help = "narrow `from` with `filter`, or add `min` to let the player pick several";
                self.report(fault.at(&when.span).help(help));
            }
            return None;
        }
        let number = setting.reading("how many to pick", Gives::Is(Type::Number));
        let least = count.as_ref().or(min.as_ref()).map(|least| self.script(least, &number));
        let most = count.as_ref().or(max.as_ref()).map(|most| self.script(most, &number));
        let condition = setting.with(name, item.clone().list()).condition();
        Some(Several { least, most, when: when.as_ref().map(|when| self.script(when, &condition)) })
    }

    /// A person is shown all that can be picked before picking any, so that cannot hang on an earlier list.
    fn forbid_use_of_lists(&mut self, script: ScriptId, name: &Word, first: usize, earlier: &[Argument]) {
        let script = &self.rules.scripts[script];
        let mut used = script.profile.used_parameters.iter().filter_map(|used| earlier.get(used.checked_sub(first)?));
        if let Some(list) = used.find(|argument| argument.several.is_some()) {
            let message = format!("the choices for `{name}` cannot depend on the list `{}`", list.name);
            let help = format!("put `{name}` first, or test `{}` in the `when` of a list", list.name);
            self.faults.push(Diagnostic::error("wrong-value", message).at(&script.source.span).help(help));
        }
    }
}

pub(super) fn with_arguments(setting: &Setting, arguments: &[Argument]) -> Setting {
    let mut setting = setting.clone();
    setting.parameters.extend(arguments.iter().map(|argument| (argument.name.clone(), argument.ty.clone())));
    setting
}

/// A YAML list of choices as a script: `[pair, triple]` offers two words. An item that is no plain word
/// is read as script, and so is `me`.
fn listed_words(node: &Node) -> Option<Snippet> {
    let Written::List(items) = &node.value else { return None };
    let item = |item: &Node| {
        let text = item.text()?;
        let is_word = is_one_word(text) && text.parse::<i64>().is_err();
        Some(if is_word && !matches!(text, "me" | "true" | "false") { format!("\"{text}\"") } else { text.into() })
    };
    let text = format!("[{}]", items.iter().map(item).collect::<Option<Vec<_>>>()?.join(", "));
    Some(Snippet::new(text, &node.span))
}
