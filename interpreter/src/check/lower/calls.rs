//! Calls by name: of the game's own functions, of what they replace, or else of the API.

use super::convert::fits;
use super::{Lowering, Typed};
use crate::check::scripts::Replaced;
use crate::diagnostic::counted;
use crate::engine::api::{API, Form};
use crate::rules::ScriptId;
use crate::rules::types::Type;
use crate::syntax::tree::{At, Expr, Form as Syntax, Name, Operator};

impl Lowering<'_> {
    pub(super) fn call(&mut self, name: &Name, arguments: &[Expr], at: &At) -> Typed {
        let own = self.checker.functions.find(&self.setting.scopes, &name.text);
        match (own, self.replaced) {
            (Some(function), _) => return self.call_function(function, name, arguments),
            _ if name.text != "replaced" => {}
            (_, Replaced::Function(earlier)) => return self.call_function(*earlier, name, arguments),
            (_, Replaced::Scripts(earlier)) if arguments.is_empty() => {
                let script = self.checker.script_replacing(&earlier[0], self.setting, earlier[1..].to_vec());
                let parameter = |(index, (_, ty)): (usize, &(_, Type))| Typed::new(format!("p{index}"), ty.clone(), at);
                let values: Vec<_> = self.setting.parameters.iter().enumerate().map(parameter).collect();
                if self.locals[..values.len()].iter().zip(&values).any(|(local, value)| !fits(&local.ty, &value.ty)) {
                    return self.error(
                        "type-mismatch",
                        "an argument has been given another type",
                        at,
                        "use a new variable for that",
                    );
                }
                return self.run_script(script, &values, name);
            }
            (_, Replaced::Scripts(_)) => {
                return self.error("argument-count", "`replaced` takes nothing here", at, "write `replaced()`");
            }
            (_, Replaced::Nothing) => {
                return self.error(
                    "unknown-function",
                    "this script replaces nothing",
                    at,
                    "`replaced` is for a mod, or for a card whose kind has an effect",
                );
            }
        }
        self.api_call(Form::Function, None, name, arguments).unwrap_or_else(|| {
            self.check_alone(arguments);
            let api =
                API.functions.iter().filter(|function| function.form == Form::Function).map(|function| function.name);
            let fault = self.fault("unknown-function", format!("there is no function `{}`", name.text), &name.at);
            let fault = match API.named(&name.text).next() {
                Some(function) => fault.help(format!("write it as in `{}`", function.usage())),
                None if name.text == "range" => fault.help("write a range as `0..3` or `1..=3`"),
                None => fault.suggest(
                    &name.text,
                    self.checker.functions.names(&self.setting.scopes).chain(api).chain(["replaced"]),
                ),
            };
            if self.checker.functions.incomplete { Typed::unknown(at) } else { self.report(fault, at) }
        })
    }

    /// Finds the mistakes in the arguments of a call that cannot itself be checked.
    pub(super) fn check_alone(&mut self, arguments: &[Expr]) {
        for argument in arguments {
            match &argument.form {
                Syntax::Closure(..) => drop(self.closure_body(argument, Type::Unknown)),
                _ => drop(self.expr(argument)),
            }
        }
    }

    fn call_function(&mut self, index: usize, name: &Name, arguments: &[Expr]) -> Typed {
        let function = self.checker.functions.all[index].clone();
        let mut values: Vec<_> = arguments.iter().map(|argument| self.value(argument)).collect();
        let parameters = &function.tree.parameters;
        if values.len() != parameters.len() {
            let message = format!(
                "`{}` takes {}, but is given {}",
                name.text,
                counted(parameters.len(), "argument"),
                values.len()
            );
            let usage =
                format!("write `{}({})`", name.text, Vec::from_iter(parameters.iter().map(|p| &*p.text)).join(", "));
            let fault = self.fault("argument-count", message, &name.at).label(&function.span(), "defined here");
            return self.report(fault.help(usage), &name.at);
        }
        let mut types: Vec<_> = values.iter().map(|value| value.ty.widened()).collect();
        if let Some(declared) =
            self.checker.modifiable(index).map(|index| self.checker.rules.modifiable[index].parameters.clone())
        {
            for ((value, ty), (_, declared)) in values.iter_mut().zip(&mut types).zip(declared) {
                *value = self.require(value.clone(), &declared, &format!("`{}` takes", name.text));
                *ty = declared;
            }
        }
        let (before, call) = (self.checker.faults.len(), self.snippet.locate(name.at.clone()));
        let has_worked = self.checker.functions.has_sound_variant(index);
        let script = self.checker.variant(index, types.clone(), &call);
        self.blame_call(before, has_worked, name, &types);
        for (parameter, domain) in self.checker.scripts.summaries[script].domains.clone() {
            self.check_listed(&values[parameter], &Type::Text(Some(domain)));
        }
        self.run_script(script, &values, name)
    }

    /// A function that fails for these arguments alone is not at fault: this call is.
    fn blame_call(&mut self, before: usize, has_worked: bool, name: &Name, types: &[Type]) {
        if self.checker.faults.len() == before || types.is_empty() {
            return;
        }
        let given = Vec::from_iter(types.iter().map(|ty| self.checker.describe(ty))).join(", ");
        let inner = self.checker.faults.split_off(before);
        let call = self.snippet.locate(name.at.clone());
        match inner[0].span.as_ref().filter(|_| has_worked) {
            Some(place) => {
                let fault = self.fault("type-mismatch", format!("`{}` cannot be given {given}", name.text), &name.at);
                self.checker.report(fault.label(place, &inner[0].message).help("give it what its other calls give it"));
            }
            None => self.checker.faults.extend(inner.into_iter().map(|fault| match fault.labels.len() {
                0 if fault.code != "unknown-variable" => fault.label(&call, format!("called here with {given}")),
                _ => fault,
            })),
        }
    }

    fn run_script(&mut self, script: ScriptId, values: &[Typed], name: &Name) -> Typed {
        let summary = self.checker.scripts.summaries[script].clone();
        self.perform(summary.effect, &format!("`{}`", name.text), &name.at);
        self.summary.uses_me |= summary.uses_me;
        let arguments = values.iter().fold(if summary.uses_me { "me" } else { "0" }.into(), |all: String, value| {
            format!("{all}, {}", value.code)
        });
        self.emit("script", script, &[&arguments], summary.returns, &name.at)
    }

    pub(super) fn method(&mut self, receiver: &Expr, name: &Name, arguments: &[Expr]) -> Typed {
        if let ("push", [item]) = (name.text.as_str(), arguments) {
            let item = self.value(item);
            let items = Typed { at: item.at.clone(), ..self.list(vec![item], &name.at) };
            return Typed::new(
                format!("({{ {}; }})", self.assign(receiver, Some(Operator::Add), items, &name.at)),
                Type::Unit,
                &name.at,
            );
        }
        let receiver = self.value(receiver);
        // As in Rhai, `len` and its like may be written with or without brackets.
        let forms = [Form::Method, Form::Property].into_iter().take(if arguments.is_empty() { 2 } else { 1 });
        let found = forms
            .filter(|_| !receiver.is_void())
            .find_map(|form| self.api_call(form, Some(&receiver), name, arguments));
        found.unwrap_or_else(|| {
            self.check_alone(arguments);
            if receiver.is_void() { receiver } else { self.unknown_member(&receiver, name, Form::Method) }
        })
    }
}
