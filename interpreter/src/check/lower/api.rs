//! Calls of the API: choosing the overload, and holding each argument to its [`Shape`].

use super::convert::fits;
use super::statements::Wanted;
use super::{Lowering, Origin, Typed};
use crate::diagnostic::counted;
use crate::engine::api::{API, Body, Form, Function, Shape};
use crate::engine::rhai_host::Gather;
use crate::rules::domain;
use crate::rules::types::{Type, Which};
use crate::syntax::tree::{At, Expr, Form as Syntax, Name};

/// An argument as far as it can be checked before the overload is known.
#[derive(Clone)]
enum Given<'e> {
    Value(Typed),
    Closure(&'e Expr),
}

/// What the earlier parameters of a call have settled.
struct Bound {
    /// The latest list, and the variable or code that holds it.
    list: Typed,
    field: Type,
    results: Type,
    signal: Option<usize>,
    /// Arguments that the function gets after the written ones.
    extra: Vec<String>,
}

impl Lowering<'_> {
    /// `None` if the API has nothing of this name and form for the receiver.
    pub(super) fn api_call(
        &mut self,
        form: Form,
        receiver: Option<&Typed>,
        name: &Name,
        arguments: &[Expr],
    ) -> Option<Typed> {
        let mut overloads: Vec<(&Function, Option<Typed>)> = Vec::new();
        for function in API.named(&name.text).filter(|function| function.form == form) {
            match receiver {
                None => overloads.push((function, None)),
                Some(receiver) => {
                    overloads.extend(self.as_receiver(receiver, &function.parameters[0]).map(|r| (function, Some(r))))
                }
            }
        }
        let usages =
            Vec::from_iter(overloads.iter().map(|(function, _)| format!("`{}`", function.usage()))).join(" or ");
        let (any, skipped) = (overloads.first()?.0, usize::from(receiver.is_some()));
        overloads.retain(|(function, _)| function.parameters.len() - skipped == arguments.len());
        if overloads.is_empty() {
            self.check_alone(arguments);
            let takes = counted(any.parameters.len() - skipped, "argument");
            let message = format!("`{}` takes {takes}, but is given {}", name.text, arguments.len());
            return Some(self.error("argument-count", message, &name.at, format!("write it as in {usages}")));
        }
        let given = |argument| match argument {
            &Expr { form: Syntax::Closure(..), .. } => Given::Closure(argument),
            _ => Given::Value(self.value(argument)),
        };
        let given: Vec<_> = arguments.iter().map(given).collect();
        let written: Vec<_> = receiver.cloned().map(Given::Value).into_iter().chain(given.iter().cloned()).collect();
        let (function, converted) =
            overloads.into_iter().min_by_key(|(function, _)| self.strain(function, &written))?;
        Some(self.apply(function, converted, given, name))
    }

    pub(super) fn as_receiver(&mut self, value: &Typed, shape: &Shape) -> Option<Typed> {
        match (shape, &value.ty) {
            (Shape::Is(wanted), given)
                if *given != Type::Nothing
                    && (wanted.scalar().is_thing() || fits(given, wanted) || wanted.depth() == 0) =>
            {
                self.convert(value.clone(), wanted)
            }
            (Shape::List, Type::List(_)) | (Shape::CurrentSignal, Type::Record(_)) => Some(value.clone()),
            (Shape::List, Type::Zone | Type::Board) => self.convert(value.clone(), &Type::CARD.list()),
            _ => None,
        }
    }

    /// How far the arguments are from what an overload takes.
    fn strain(&mut self, function: &Function, given: &[Given]) -> usize {
        let strain = |(shape, given): (&Shape, &Given)| match (shape, given) {
            (Shape::Is(wanted), Given::Value(value)) if fits(&value.ty, wanted) => 0,
            (Shape::Is(wanted), Given::Value(value)) => match self.convert(value.clone(), wanted) {
                // A list of one is nearer than the cell of a card.
                Some(_) if wanted.item().is_some_and(|item| fits(&value.ty, item)) => 1,
                Some(_) => 2,
                None => 100,
            },
            _ => 0,
        };
        function.parameters.iter().zip(given).map(strain).sum()
    }

    fn apply(&mut self, function: &Function, receiver: Option<Typed>, given: Vec<Given>, name: &Name) -> Typed {
        let at = &name.at;
        let list = receiver.clone().unwrap_or(Typed::unknown(at));
        let mut bound = Bound { list, field: Type::Unknown, results: Type::Unknown, signal: None, extra: Vec::new() };
        // A closure's loop and the function both need the list, which must be worked out once.
        let mut prelude = String::new();
        if given.iter().any(|given| matches!(given, Given::Closure(_)))
            && receiver.is_some()
            && matches!(function.body, Body::Native(_))
        {
            let held = self.fresh_name();
            prelude = format!("let {held} = {}; ", std::mem::replace(&mut bound.list.code, held.clone()));
        }
        let mut codes = Vec::from_iter(receiver.as_ref().map(|_| bound.list.code.clone()));
        for (shape, given) in function.parameters[codes.len()..].iter().zip(given) {
            codes.push(self.argument(shape, given, &mut bound, &format!("`{}` takes", name.text)));
        }
        self.check_needs(function, &bound, at);
        self.perform(function.effect, &format!("`{}`", name.text), at);
        let ty = match &function.returns {
            Shape::Is(ty) => ty.clone(),
            Shape::Item => bound.list.ty.scalar().clone(),
            Shape::Groups => bound.list.ty.clone().list(),
            Shape::Results => bound.results.list(),
            Shape::FieldValues => bound.field.scalar().clone().list(),
            _ => bound.list.ty.clone(),
        };
        if function.name == "distinct" && ty.depth() > 1 {
            return self.error(
                "type-mismatch",
                "lists and records cannot be compared",
                at,
                "`map` each to one value first",
            );
        }
        // Only a thing can be missing, so the first of no numbers is a fault.
        if function.returns == Shape::Item && function.form == Form::Property && !ty.is_thing() {
            codes[0] = self.native("some_items", &[&codes[0]], Type::Unit, at).code;
        }
        codes.extend(bound.extra);
        if let Body::Inline(rhai) = function.body {
            return Typed::new(rhai.replace('_', &codes[codes.len() - 1]), ty, at);
        }
        let call = self.emit("api", function.index, &[&codes.join(", ")], ty, at);
        if prelude.is_empty() { call } else { Typed { code: format!("({{ {prelude}{} }})", call.code), ..call } }
    }

    /// What some functions need of the ruleset.
    fn check_needs(&mut self, function: &Function, bound: &Bound, at: &At) {
        let (rules, zones) = (&self.checker.rules, &self.checker.rules.known_zones);
        let carries = |signal: usize| matches!(&rules.signals[signal].ty, Type::Record(members) if !members.is_empty());
        let missing = match function.name {
            "draw" => [("deck", zones.deck), ("hand", zones.hand)].into_iter().find(|(_, zone)| zone.is_none()),
            "discard" => zones.discard.is_none().then_some(("discard", None)),
            _ => None,
        };
        if let Some((zone, _)) = missing {
            let message = format!("`{}` needs a zone called `{zone}`", function.name);
            self.error("unknown-zone", message, at, "declare it under `zones`, or use `move_to`");
        } else if function.parameters == [Shape::Signal] && bound.signal.is_some_and(carries) {
            self.error(
                "argument-count",
                "this signal carries values",
                at,
                "give them as in `raise(\"name\", #{ seat: me })`",
            );
        }
    }

    fn argument(&mut self, shape: &Shape, given: Given, bound: &mut Bound, needs: &str) -> String {
        let value = match given {
            Given::Closure(closure) => return self.closure(shape, closure, bound),
            Given::Value(value) => value,
        };
        let checked = match shape {
            Shape::Is(wanted) => self.require(value, wanted, needs),
            Shape::Item if bound.list.ty.depth() == 1 && *bound.list.ty.scalar() == Type::Never => value,
            Shape::Item if bound.list.ty.depth() <= 1 => self.require(value, &bound.list.ty.scalar().widened(), needs),
            Shape::Item => self.error(
                "type-mismatch",
                "lists cannot be looked for in a list",
                &value.at,
                "use `any` with a closure",
            ),
            Shape::FieldValue => self.require(value, bound.field.scalar(), "this field holds"),
            Shape::FieldValues
                if value.ty.depth() == 0 && self.convert(value.clone(), bound.field.scalar()).is_none() =>
            {
                self.require(value, bound.field.scalar(), "this field holds")
            }
            Shape::FieldValues => self.require(value, &bound.field.scalar().clone().list(), "this takes"),
            Shape::Field | Shape::OrderedField | Shape::Key | Shape::Amount => self.field_name(shape, &value, bound),
            Shape::Models => self.models(value, needs),
            Shape::Signal => self.signal_name(&value, bound),
            Shape::Payload => self.payload(value, bound),
            Shape::Options => {
                let list = self.options(value);
                bound.extra.push(self.shown_type(list.ty.scalar()).to_string());
                list
            }
            Shape::Anything => {
                let place = self.snippet.locate(value.at.clone()).to_string();
                bound.extra.extend([self.shown_type(&value.ty).to_string(), self.checker.text(&place).to_string()]);
                value
            }
            _ if value.is_void() => value,
            _ => self.error(
                "type-mismatch",
                format!("{needs} a closure"),
                &value.at,
                "write it as in `|item| item.points > 2`",
            ),
        };
        if *shape == Shape::Options
            || (matches!(shape, Shape::Is(_)) && matches!(checked.ty.item(), Some(Type::Card(_))))
        {
            bound.list = checked.clone();
        }
        checked.code
    }

    /// The text of an argument that must be spelt out, such as a field's name.
    fn spelt_out(&mut self, value: &Typed, what: &str) -> Option<std::sync::Arc<str>> {
        let text = value.as_constant().filter(|_| matches!(value.ty, Type::Text(_)));
        if text.is_none() && !value.is_void() {
            let message = format!("{what} must be written out here, in quotes");
            self.error(
                "type-mismatch",
                message,
                &value.at,
                "to choose between several, use `if`, `switch` or a closure",
            );
        }
        text.map(|text| self.checker.rules.texts[text as usize].clone())
    }

    fn field_name(&mut self, shape: &Shape, value: &Typed, bound: &mut Bound) -> Typed {
        let at = &value.at;
        let which = match bound.list.ty.scalar() {
            Type::Card(which) => *which,
            Type::Never | Type::Unknown => Which::Any,
            other => {
                return self.error(
                    "type-mismatch",
                    format!("{} has no fields", self.checker.describe(other)),
                    at,
                    "give a closure, as in `|item| …`",
                );
            }
        };
        let Some(name) = self.spelt_out(value, "a field's name") else { return Typed::unknown(at) };
        self.checker.require_one_meaning(which, &name, &self.snippet.locate(at.clone()));
        let Some(field) = self.checker.find_field(which, &name) else {
            let known: Vec<_> = self
                .checker
                .fields_of(which)
                .into_iter()
                .map(|field| self.checker.rules.fields[field].name.clone())
                .collect();
            let fault = self.fault(
                "unknown-field",
                format!("{} has no field `{name}`", self.checker.describe(&Type::Card(which))),
                at,
            );
            return self.report(fault.suggest(&name, known), at);
        };
        self.checker.used.fields.insert(field);
        let ty = self.checker.rules.fields[field].ty.clone();
        let (suits, lack) = match shape {
            Shape::Field => (true, ""),
            Shape::Amount => (fits(&ty, &Type::Number), "cannot be added up"),
            _ => (self.rank(Typed::new("0", ty.clone(), at)).is_some(), "has no order"),
        };
        if !suits {
            return self.error(
                "type-mismatch",
                format!("`{name}` {}, and {lack}", self.is(&ty)),
                at,
                "name another field, or give a closure",
            );
        }
        bound.field = ty;
        Typed::constant(field as i64, Type::Number, at)
    }

    /// Cards, or their ids.
    fn models(&mut self, value: Typed, needs: &str) -> Typed {
        if !matches!(value.ty.scalar(), Type::Text(_)) {
            return self.require(value, &Type::CARD.list(), needs);
        }
        let ids = self.require(value, &Type::Text(Some(domain::CARD_ID)).list(), needs);
        let checker = &mut *self.checker;
        let face = |&text: &i64| checker.rules.cards.get_index_of(&*checker.rules.texts[text as usize]);
        match (ids.as_constant().filter(|_| !ids.is_void()), &ids.origin) {
            (Some(list), _) => {
                let faces: Vec<_> = checker.rules.constants.get(&list).iter().filter_map(face).collect();
                let cards: Vec<_> = faces.iter().map(|&face| checker.rules.cards[face].in_pool).collect();
                checker.used.cards.extend(faces);
                Typed::constant(checker.rules.constants.put(&cards), Type::CARD.list(), &ids.at)
            }
            (None, origin) => {
                // An id that is worked out may be that of any card, unless every choice is spelt out.
                let faces: Vec<_> = match origin {
                    Origin::Literals(texts) if !texts.is_empty() => {
                        texts.iter().filter_map(|(text, _)| face(text)).collect()
                    }
                    _ => (0..checker.rules.cards.len())
                        .filter(|_| checker.used.cards.len() < checker.rules.cards.len())
                        .collect(),
                };
                checker.used.cards.extend(faces);
                self.native("cards_named", &[&ids.code], Type::CARD.list(), &ids.at)
            }
        }
    }

    fn signal_name(&mut self, value: &Typed, bound: &mut Bound) -> Typed {
        let span = self.snippet.locate(value.at.clone());
        bound.signal = self.spelt_out(value, "a signal's name").and_then(|name| self.checker.signal(&name, &span));
        self.checker.used.signals.extend(bound.signal);
        Typed::constant(bound.signal.unwrap_or(0) as i64, Type::Number, &value.at)
    }

    /// The record with its members in the order, and of the types, that the signal declares.
    fn payload(&mut self, value: Typed, bound: &Bound) -> Typed {
        let Some(wanted) = bound.signal.map(|signal| self.checker.rules.signals[signal].ty.clone()) else {
            return value;
        };
        let (Type::Record(given), Type::Record(declared)) = (&value.ty, &wanted) else {
            return self.require(value, &wanted, "`raise` takes");
        };
        if fits(&value.ty, &wanted) {
            return value;
        }
        let usage = format!(
            "write `#{{ {} }}`",
            Vec::from_iter(declared.iter().map(|(name, _)| format!("{name}: …"))).join(", ")
        );
        let (held, mut members) = (Typed { code: self.fresh_name(), ..value.clone() }, Vec::new());
        for (name, ty) in declared.iter().filter(|_| given.len() == declared.len()) {
            let Some((_, member)) = self.member(&held, &Name { text: name.clone(), at: value.at.clone() }) else {
                break;
            };
            members.push((name.clone(), self.require(member, ty, &format!("`{name}` holds"))));
        }
        if members.len() != declared.len() || given.len() != declared.len() {
            return self.error("type-mismatch", "these are not the values that the signal carries", &value.at, usage);
        }
        let record = self.record(members, &value.at);
        Typed { code: format!("({{ let {} = {}; {} }})", held.code, value.code, record.code), ..record }
    }

    /// The closure's parameter, and its body.
    pub(super) fn closure_body(&mut self, closure: &Expr, item: Type) -> (String, Typed) {
        let Syntax::Closure(parameter, body) = &closure.form else {
            return (String::new(), Typed::unknown(&closure.at));
        };
        let outer = (std::mem::take(&mut self.loops), std::mem::replace(&mut self.in_closure, true));
        let name = self.declare(parameter, item, None);
        let value = self.block(body, Wanted::Value);
        self.locals.pop();
        (self.loops, self.in_closure) = outer;
        (name, value)
    }

    /// A closure as a loop that gives what its shape says.
    fn closure(&mut self, shape: &Shape, closure: &Expr, bound: &mut Bound) -> String {
        let (item, at) = (bound.list.ty.scalar().clone(), &closure.at);
        let (name, value) = self.closure_body(closure, item.clone());
        let needs = "this closure must give";
        let (gather, body) = match shape {
            Shape::Test => (Gather::Passing, self.require(value, &Type::Bool, needs).code),
            Shape::TestUntilTrue => (Gather::AnyTrue, self.require(value, &Type::Bool, needs).code),
            Shape::TestUntilFalse => (Gather::AnyFalse, self.require(value, &Type::Bool, needs).code),
            Shape::Amount => (Gather::Results, self.require(value, &Type::Number, needs).code),
            Shape::Key => {
                let rank = self.rank(value.clone());
                (Gather::Results, rank.unwrap_or_else(|| self.require(value, &Type::Number, needs).code))
            }
            Shape::Closure if !matches!(value.ty, Type::Unit | Type::Nothing) => {
                bound.results = value.ty.clone();
                (if value.ty.is_thing() { Gather::Things } else { Gather::Results }, value.code)
            }
            Shape::Closure => {
                let help = "to do something with each, use `for`";
                return self.error("type-mismatch", "this closure gives no value", at, help).code;
            }
            _ => return self.error("type-mismatch", "no closure is taken here", at, "give a plain value").code,
        };
        let body = match Self::unpack(&name, &item) {
            unpack if unpack.is_empty() => body,
            unpack => format!("({{ {unpack}{body} }})"),
        };
        let ty = if matches!(gather, Gather::AnyTrue | Gather::AnyFalse) { Type::Bool } else { Type::Unit };
        let each =
            self.emit("each", gather as usize, &[&bound.list.code, &Self::weight(&[&body]), &name, &body], ty, at);
        format!("({{ let {name}; {} }})", each.code)
    }
}
