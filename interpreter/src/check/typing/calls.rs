//! Calls by name: of the game's own functions, of what they replace, or else of the API.

use super::expressions::terms;
use super::{Typed, Typing};
use crate::check::functions::FailedCall;
use crate::check::scripts::Replaced;
use crate::diagnostic::counted;
use crate::engine::api::{API, CallStyle};
use crate::rules::ScriptId;
use crate::rules::names::Symbol;
use crate::rules::tree::{Callee, Op, Term};
use crate::rules::types::Type;
use crate::syntax::tree::{At, Expr, Form, Name, Operator};

impl Typing<'_> {
    pub(super) fn call(&mut self, name: &Name, arguments: &[Expr], at: &At) -> Typed {
        if let Some(function) = self.checker.functions.find(&self.setting.scopes, &name.text) {
            self.call_function(function, name, arguments)
        } else if name.text == "replaced" {
            self.call_replaced(name, arguments, at)
        } else if let Some(call) = self.api_call(CallStyle::Function, None, name, arguments) {
            call
        } else {
            let arguments = self.check_alone(arguments);
            self.offer_names_in_sight(name);
            self.report_unknown_function(name);
            Typed::faulty(terms(arguments), at)
        }
    }

    fn report_unknown_function(&mut self, name: &Name) {
        if self.checker.functions.incomplete {
            return;
        }
        let fault = self.fault("unknown-function", format!("there is no function `{}`", name.text), &name.at);
        let fault = match API.named(&name.text).next() {
            Some(function) => fault.help(format!("write it as in `{}`", function.usage())),
            None if name.text == "range" => fault.help("write a range as `0..3` or `1..=3`"),
            None => {
                let own = self.checker.functions.names(&self.setting.scopes);
                let api = API.functions.iter().filter(|function| function.style == CallStyle::Function);
                fault.suggest(&name.text, own.chain(api.map(|function| function.name)).chain(["replaced"]))
            }
        };
        self.checker.report(fault);
    }

    fn call_replaced(&mut self, name: &Name, arguments: &[Expr], at: &At) -> Typed {
        let earlier = match self.replaced {
            Replaced::Function(earlier) => return self.call_function(*earlier, name, arguments),
            Replaced::Scripts(earlier) if arguments.is_empty() => earlier,
            Replaced::Scripts(_) => {
                return self.error("argument-count", "`replaced` takes nothing here", at, "write `replaced()`");
            }
            Replaced::Nothing => {
                let help = "`replaced` is for a mod, or for a card whose kind has an effect";
                return self.error("unknown-function", "this script replaces nothing", at, help);
            }
        };
        let script = self.checker.script_replacing(&earlier[0], self.setting, earlier[1..].to_vec());
        // It is handed this script's own parameters, as they now are.
        let mut values = Vec::new();
        for (position, (_, ty)) in self.setting.parameters.iter().enumerate() {
            let local = &self.locals[position];
            let Some(value) = self.convert(Typed::new(Op::Local(local.id), local.ty.clone(), at), ty) else {
                let message = "an argument has been given another type";
                return self.error("type-mismatch", message, at, "use a new variable for that");
            };
            values.push(value);
        }
        self.run_script(script, values, name)
    }

    /// Finds the mistakes in the arguments of a call that cannot itself be checked.
    pub(super) fn check_alone(&mut self, arguments: &[Expr]) -> Vec<Typed> {
        let check = |argument: &Expr| match &argument.form {
            Form::Closure(parameter, body) => self.closure_body(parameter, body, Type::Unknown).1,
            _ => self.expr(argument),
        };
        arguments.iter().map(check).collect()
    }

    fn call_function(&mut self, index: usize, name: &Name, arguments: &[Expr]) -> Typed {
        let function = self.checker.functions.all[index].clone();
        self.mention(Symbol::Function(index), &name.at);
        let mut values = self.values(arguments);
        let parameters = &function.tree.parameters;
        if self.is_being_typed(arguments) && values.len() < parameters.len() {
            values.resize(parameters.len(), Typed::unknown(&name.at));
        }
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
            return self.report(fault.help(usage), &name.at).keeping(&values);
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
        let before = self.checker.faults.len();
        let script = self.checker.instance(index, types.clone(), || self.snippet.locate(name.at.clone()));
        self.blame_call(before, index, name, &types);
        for (parameter, domain) in self.checker.scripts.summaries[script].domains.clone() {
            self.check_listed(&values[parameter], &Type::Text(Some(domain)));
        }
        self.run_script(script, values, name)
    }

    /// A function that fails for these arguments alone is not at fault: this call is.
    fn blame_call(&mut self, before: usize, function: usize, name: &Name, types: &[Type]) {
        if self.checker.faults.len() == before || types.is_empty() {
            return;
        }
        let given = Vec::from_iter(types.iter().map(|ty| self.checker.describe(ty))).join(", ");
        let inner = self.checker.faults.split_off(before);
        let call = self.snippet.locate(name.at.clone());
        if let Some(place) = &inner[0].span {
            let fault = self.fault("type-mismatch", format!("`{}` cannot be given {given}", name.text), &name.at);
            let fault = fault.label(place, &inner[0].message).help("give it what its other calls give it");
            if self.checker.functions.has_sound_instance(function) {
                return self.checker.report(fault);
            }
            self.checker.functions.failed_calls.push(FailedCall { function, inner: inner.clone(), fault });
        }
        self.checker.faults.extend(inner.into_iter().map(|fault| match fault.labels.len() {
            0 if fault.code != "unknown-variable" => fault.label(&call, format!("called here with {given}")),
            _ => fault,
        }));
    }

    fn run_script(&mut self, script: ScriptId, values: Vec<Typed>, name: &Name) -> Typed {
        let summary = self.checker.scripts.summaries[script].clone();
        self.perform(summary.effect, &format!("`{}`", name.text), &name.at);
        // A script that has no use for `me` is not given it, so that its callers need none either.
        let me = if summary.uses_me { Op::Me } else { Op::Constant(0) };
        let arguments = [vec![Term::new(me, Type::Seat, &name.at)], terms(values)].concat();
        Typed::call(Callee::Script(script), arguments, summary.returns, &name.at)
    }

    pub(super) fn method(&mut self, receiver: &Expr, name: &Name, arguments: &[Expr]) -> Typed {
        if let ("push", [item]) = (name.text.as_str(), arguments) {
            let item = self.value(item);
            let at = item.at.clone();
            let items = self.list(vec![item], &name.at).placed(&at);
            return self.assign(receiver, Some(Operator::Add), items, &name.at);
        }
        let receiver = self.value(receiver);
        self.offer_members(&receiver, name);
        if receiver.is_void() {
            let arguments = self.check_alone(arguments);

            let parts = [vec![receiver.term.clone()], terms(arguments)].concat();
            return if receiver.ty == Type::Unknown { Typed::faulty(parts, &receiver.at) } else { receiver };
        }
        let of_cells = self.cells_by_field(&receiver, name, arguments);
        if let Some(call) = of_cells.or_else(|| self.api_call(CallStyle::Method, Some(&receiver), name, arguments)) {
            return call;
        }
        // As in Rhai, `len` and its like may be written with or without brackets.
        if arguments.is_empty()
            && let Some(call) = self.api_call(CallStyle::Property, Some(&receiver), name, arguments)
        {
            return call;
        }
        let arguments = self.check_alone(arguments);
        self.unknown_member(&receiver, name, CallStyle::Method).keeping([&receiver].into_iter().chain(&arguments))
    }
}
