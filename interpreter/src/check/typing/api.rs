//! Calls of the API: choosing the overload, and holding each argument to its [`ApiType`].

use super::convert::fits;
use super::expressions::terms;
use super::statements::Wanted;
use super::{Typed, Typing};
use crate::diagnostic::counted;
use crate::engine::api::{API, ApiFunction, ApiType, CallStyle, Implementation};
use crate::rules::names::Symbol;
use crate::rules::tree::{Builtin, Callee, Gather, LocalId, Op, Term};
use crate::rules::types::Type;
use crate::syntax::tree::{At, Block, Expr, Form, Name};

/// An argument as far as it can be checked before the overload is known.
#[derive(Clone)]
enum Passed<'e> {
    Value(Typed),
    Closure { parameter: &'e Name, body: &'e Block, at: &'e At },
}

/// What the earlier parameters of a call have settled.
pub(super) struct Bound {
    /// The latest list.
    pub list: Typed,
    /// What the field that was named holds.
    pub field: Type,
    /// Nothing else in the call depends on that, so the field may be picked in play.
    pub may_pick_field: bool,
    pub signal: Option<usize>,
    /// Arguments that the function gets after the written ones.
    extra: Vec<Term>,
}

impl Typing<'_> {
    /// `None` if the API has nothing of this name and style for the receiver.
    pub(super) fn api_call(
        &mut self,
        style: CallStyle,
        receiver: Option<&Typed>,
        name: &Name,
        arguments: &[Expr],
    ) -> Option<Typed> {
        // Each with the receiver as it takes it.
        let mut overloads: Vec<(&ApiFunction, Option<Typed>)> = Vec::new();
        for function in API.named(&name.text).filter(|function| function.style == style) {
            match receiver {
                None => overloads.push((function, None)),
                Some(receiver) => {
                    if let Some(converted) = self.as_receiver(receiver, &function.parameters[0]) {
                        overloads.push((function, Some(converted)));
                    }
                }
            }
        }
        let written = |function: &ApiFunction| function.parameters.len() - usize::from(receiver.is_some());
        let (first, _) = overloads.first()?;
        let mut count = arguments.len();
        // In an editor, the arguments after the cursor are yet to come.
        if self.is_being_typed(arguments) {
            let counts = overloads.iter().map(|(function, _)| written(function));
            count = counts.filter(|&takes| takes >= count).min().unwrap_or(count);
        }
        if overloads.iter().all(|(function, _)| written(function) != count) {
            let checked = self.check_alone(arguments);
            let takes = counted(written(first), "argument");
            let message = format!("`{}` takes {takes}, but is given {}", name.text, arguments.len());
            let usages = Vec::from_iter(overloads.iter().map(|(function, _)| format!("`{}`", function.usage())));
            let help = format!("write it as in {}", usages.join(" or "));
            let faulty = self.error("argument-count", message, &name.at, help);
            return Some(faulty.keeping(receiver.into_iter().chain(&checked)));
        }
        overloads.retain(|(function, _)| written(function) == count);
        if matches!(overloads[0].0.implementation, Implementation::WrittenOut) {
            self.mention(Symbol::Api(overloads[0].0.index), &name.at);
            return self.written_out(receiver, name, arguments);
        }
        let (mut passed, of_arguments) =
            self.with_effect(|typing| Vec::from_iter(arguments.iter().map(|argument| typing.passed(argument))));
        passed.resize_with(count, || Passed::Value(Typed::unknown(&name.at)));
        let all: Vec<_> = receiver.cloned().map(Passed::Value).into_iter().chain(passed.iter().cloned()).collect();
        let (function, receiver) = overloads.into_iter().min_by_key(|(function, _)| self.strain(function, &all))?;
        self.mention(Symbol::Api(function.index), &name.at);
        let call = self.apply(function, receiver, passed, name);
        if matches!(function.name, "say" | "tell") {
            self.keep_template_of_line(&call, of_arguments);
        }
        Some(call)
    }

    fn written_out(&mut self, receiver: Option<&Typed>, name: &Name, arguments: &[Expr]) -> Option<Typed> {
        match (name.text.as_str(), receiver, arguments) {
            (_, Some(table), _) => self.entry_named(table, name),
            ("table_of", _, [default]) => {
                let default = self.value(default);
                Some(self.table_of(default, &name.at))
            }
            ("supposing", _, [change, question]) => Some(self.supposing(change, question, &name.at)),
            // An editor asks about a call that is still being typed.
            _ => Some(Typed::unknown(&name.at).keeping(&self.check_alone(arguments))),
        }
    }

    fn passed<'e>(&mut self, argument: &'e Expr) -> Passed<'e> {
        match &argument.form {
            Form::Closure(parameter, body) => Passed::Closure { parameter, body, at: &argument.at },
            _ => Passed::Value(self.value(argument)),
        }
    }

    pub(super) fn as_receiver(&mut self, value: &Typed, takes: &ApiType) -> Option<Typed> {
        match (takes, &value.ty) {
            (_, Type::Nothing) => None,
            // One number does not serve as a list of them here, or `3.sum()` would pass.
            (ApiType::Is(wanted), given)
                if wanted.scalar().is_thing() || wanted.depth() == 0 || fits(given, wanted) =>
            {
                self.convert(value.clone(), wanted)
            }
            (ApiType::List, Type::List(_))
            | (ApiType::CurrentSignal, Type::Record(_))
            | (ApiType::Table, Type::Table(_)) => Some(value.clone()),
            (ApiType::List, Type::Zone | Type::Board) => self.convert(value.clone(), &Type::CARD.list()),
            _ => None,
        }
    }

    /// How far the arguments are from what an overload takes.
    fn strain(&mut self, function: &ApiFunction, passed: &[Passed]) -> usize {
        let mut strain = 0;
        for pair in function.parameters.iter().zip(passed) {
            let (ApiType::Is(wanted), Passed::Value(value)) = pair else { continue };
            strain += match self.convert(value.clone(), wanted) {
                _ if fits(&value.ty, wanted) => 0,
                // A list of one is nearer than the cell of a card.
                Some(_) if wanted.item().is_some_and(|item| fits(&value.ty, item)) => 1,
                Some(_) => 2,
                None => 100,
            };
        }
        strain
    }

    fn apply(&mut self, function: &ApiFunction, receiver: Option<Typed>, passed: Vec<Passed>, name: &Name) -> Typed {
        let at = &name.at;
        let mut prelude = Vec::new();
        let receiver = receiver.map(|receiver| self.prepare_receiver(function, receiver, &passed, &mut prelude));
        let list = receiver.clone().unwrap_or_else(|| Typed::unknown(at));
        let is_of_field = |takes: &ApiType| matches!(takes, ApiType::FieldValue | ApiType::FieldValues);
        let may_pick_field = !function.parameters.iter().chain([&function.returns]).any(is_of_field);
        let mut bound = Bound { list, field: Type::Unknown, may_pick_field, signal: None, extra: Vec::new() };
        let mut arguments = Vec::from_iter(receiver);
        let needs = format!("`{}` takes", name.text);
        for (takes, passed) in function.parameters[arguments.len()..].iter().zip(passed) {
            let is_of_cells = matches!(takes, ApiType::Key | ApiType::Amount) && *bound.list.ty.scalar() == Type::Cell;
            arguments.push(match passed {
                Passed::Value(name) if is_of_cells && let Some(closure) = self.closure_for_field(&name) => {
                    self.closure(takes, &bound.list, closure, &name.at)
                }
                Passed::Value(value) => self.argument(takes, value, &mut bound, &needs),
                Passed::Closure { parameter, body, at } => {
                    let closure = self.closure_body(parameter, body, bound.list.ty.scalar().clone());
                    self.closure(takes, &bound.list, closure, at)
                }
            });
        }
        self.check_needs(function, &bound, at);
        self.perform(function.effect, &format!("`{}`", name.text), at);
        let ty = match &function.returns {
            ApiType::Is(ty) => ty.clone(),
            ApiType::Item => bound.list.ty.scalar().clone(),
            ApiType::Groups => bound.list.ty.clone().list(),
            ApiType::Results => arguments[1].ty.scalar().clone().list(),
            ApiType::FieldValues => bound.field.scalar().clone().list(),
            _ => bound.list.ty.clone(),
        };
        if function.name == "distinct" && ty.depth() > 1 {
            let message = "lists and records cannot be compared";
            return self.error("type-mismatch", message, at, "`map` each to one value first").keeping(&arguments);
        }
        if matches!(function.implementation, Implementation::Loop) {
            return Typed::from(arguments.remove(1).taken_as(ty).term);
        }
        // Only a thing can be missing, so the first of no numbers is a fault.
        if function.returns == ApiType::Item && function.style == CallStyle::Property && !ty.is_thing() {
            arguments[0] = Typed::builtin(Builtin::NotEmpty, [&arguments[0]], arguments[0].ty.clone(), at);
        }
        let arguments = [terms(arguments), bound.extra].concat();
        Typed::call(Callee::Api(function.index), arguments, ty, at).after(prelude)
    }

    fn prepare_receiver(
        &mut self,
        function: &ApiFunction,
        receiver: Typed,
        passed: &[Passed],
        prelude: &mut Vec<Term>,
    ) -> Typed {
        let compares_items = function.name == "distinct" || function.parameters.contains(&ApiType::Item);
        let takes_key = function.parameters.iter().any(|takes| matches!(takes, ApiType::Key | ApiType::Amount));
        let has_closure = passed.iter().any(|passed| matches!(passed, Passed::Closure { .. }))
            || (takes_key && *receiver.ty.scalar() == Type::Cell);
        if compares_items {
            self.settled(receiver)
        } else if has_closure && !matches!(function.implementation, Implementation::Loop) {
            // The closure's loop and the function both need the list.
            self.hold(receiver, prelude)
        } else {
            receiver
        }
    }

    /// What some functions need of the ruleset.
    fn check_needs(&mut self, function: &ApiFunction, bound: &Bound, at: &At) {
        let (rules, zones) = (&self.checker.rules, &self.checker.rules.known_zones);
        let missing = match function.name {
            "draw" if zones.deck.is_none() => Some("deck"),
            "draw" if zones.hand.is_none() => Some("hand"),
            "discard" if zones.discard.is_none() => Some("discard"),
            _ => None,
        };
        let carries = |signal: usize| matches!(&rules.signals[signal].ty, Type::Record(members) if !members.is_empty());
        if let Some(zone) = missing {
            let message = format!("`{}` needs a zone called `{zone}`", function.name);
            self.error("unknown-zone", message, at, "declare it under `zones`, or use `move_to`");
        } else if function.parameters == [ApiType::Signal] && bound.signal.is_some_and(carries) {
            let help = "give them as in `raise(\"name\", #{ seat: me })`";
            self.error("argument-count", "this signal carries values", at, help);
        }
    }

    fn argument(&mut self, takes: &ApiType, value: Typed, bound: &mut Bound, needs: &str) -> Typed {
        let (item, field) = (bound.list.ty.scalar().clone(), bound.field.scalar().clone());
        match takes {
            ApiType::Is(wanted) => {
                let checked = self.require(value, wanted, needs);
                if matches!(checked.ty.item(), Some(Type::Card(_))) {
                    bound.list = checked.clone();
                }
                checked
            }
            ApiType::Item if bound.list.ty.depth() > 1 => {
                self.mismatch("lists cannot be looked for in a list", &value, "use `any` with a closure")
            }
            ApiType::Item if bound.list.ty.item() == Some(&Type::Never) => value,
            ApiType::Item => self.require(value, &item.widened(), needs),
            ApiType::FieldValue => self.require(value, &field, "this field holds"),
            ApiType::FieldValues if value.ty.depth() == 0 && self.convert(value.clone(), &field).is_none() => {
                self.require(value, &field, "this field holds")
            }
            ApiType::FieldValues => self.require(value, &field.list(), "this takes"),
            ApiType::Field | ApiType::PrintedField | ApiType::OrderedField | ApiType::Key | ApiType::Amount => {
                self.field_name(takes, &value, bound)
            }
            ApiType::Models => self.models(value, needs),
            ApiType::SecretVariable => self.secret_variable_name(&value, &bound.list.ty),
            ApiType::OwnZone => self.own_zone_name(&value),
            ApiType::Signal => self.signal_name(&value, bound),
            ApiType::Payload => self.payload(value, bound),
            ApiType::Options => {
                bound.list = self.options(value);
                bound.extra.push(self.shown_type(bound.list.ty.scalar(), &bound.list.at));
                bound.list.clone()
            }
            ApiType::Anything => {
                let place = self.snippet.locate(value.at.clone()).to_string();
                let place = Term::new(Op::Constant(self.checker.text(&place)), Type::TEXT, &value.at);
                bound.extra.extend([self.shown_type(&value.ty, &value.at), place]);
                value
            }
            _ if value.is_void() => value,
            _ => self.mismatch(format!("{needs} a closure"), &value, "write it as in `|item| item.points > 2`"),
        }
    }

    /// The index by which a function of the API is told of a type.
    fn shown_type(&mut self, ty: &Type, at: &At) -> Term {
        let (index, _) = self.checker.rules.shown_types.insert_full(ty.widened());
        Term::new(Op::Constant(index as i64), Type::Number, at)
    }

    pub(super) fn closure_body(&mut self, parameter: &Name, body: &Block, item: Type) -> (LocalId, Typed) {
        self.as_in_closure(|typing| {
            let local = typing.declare(parameter, item, None);
            let value = typing.block(body, Wanted::Value);
            typing.locals.pop();
            (local, value)
        })
    }

    /// Checks a part in which nothing may leave a loop around it, or the script.
    pub(super) fn as_in_closure<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> T {
        let loops = std::mem::take(&mut self.loops);
        let was_in_closure = std::mem::replace(&mut self.in_closure, true);
        let checked = check(self);
        self.loops = loops;
        self.in_closure = was_in_closure;
        checked
    }

    /// A closure as a loop over `list`, which gives what the parameter takes.
    fn closure(&mut self, takes: &ApiType, list: &Typed, (item, value): (LocalId, Typed), at: &At) -> Typed {
        let needs = "this closure must give";
        let (gather, body) = match takes {
            ApiType::Test(gather) => (*gather, self.require(value, &Type::Bool, needs)),
            ApiType::Amount => (Gather::Results, self.require(value, &Type::Number, needs)),
            ApiType::Key => {
                let rank = self.rank(value.clone());
                (Gather::Results, rank.unwrap_or_else(|| self.require(value, &Type::Number, needs)))
            }
            ApiType::Closure if matches!(value.ty, Type::Unit | Type::Nothing) => {
                let help = "to do something with each, use `for`";
                return self.error("type-mismatch", "this closure gives no value", at, help).keeping([&value]);
            }
            ApiType::Closure if value.ty.is_thing() => (Gather::Things, value),
            ApiType::Closure => (Gather::Results, value),
            _ => {
                let faulty = self.error("type-mismatch", "no closure is taken here", at, "give a plain value");
                return faulty.keeping([&value]);
            }
        };
        let ty = match gather {
            Gather::Passing => list.ty.clone(),
            Gather::Count => Type::Number,
            Gather::Any | Gather::All => Type::Bool,
            Gather::Results | Gather::Things => body.ty.clone().list(),
        };
        let round = Self::round(body.term, None);
        Typed::new(Op::Each { gather, item, list: list.term.clone(), round }, ty, at)
    }
}
