//! The script API as one table. Rhai's calls, the checker, completions and `docs/api.md` are
//! all made from it.
//!
//! A signature reads as it is used: `list.top(count: number) -> same`. A parameter's type is one of
//! [`Type::named`] or a [`Shape`]. The function gets the receiver first, then the arguments.

mod boards;
mod cards;
mod lists;
mod operators;
mod seats;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Outcome, Run, fault};
use crate::rules::domain;
use crate::rules::types::Type;
use crate::value::{NONE, Value};

pub(crate) static API: LazyLock<Api> = LazyLock::new(|| {
    let mut api = Api::default();
    lists::register(&mut api);
    cards::register(&mut api);
    boards::register(&mut api);
    seats::register(&mut api);
    operators::register(&mut api);
    api
});

/// What a call does beside giving its result.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Effect {
    Reads,
    /// Writes for the designer, which is allowed anywhere.
    Prints,
    Random,
    Changes,
    Asks,
}

/// What a parameter takes, or a function gives.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Shape {
    Is(Type),
    /// Any list. Later parameters and the result may refer to its type.
    List,
    /// Any list of things that can be named in a move. The function also gets the index of its item's type.
    Options,
    /// Any value. The function also gets the index of its type.
    Anything,
    /// One item of the latest list; that list's own type; a list of such lists.
    Item,
    Same,
    Groups,
    /// A field's name, or a closure, that gives something to order by. The function gets the field's
    /// index, or the list of the closure's results.
    Key,
    /// As `Key`, giving numbers.
    Amount,
    /// A closure that gives true or false. The function gets the items that passed,
    Test,
    /// or whether one did,
    TestUntilTrue,
    /// or whether one failed.
    TestUntilFalse,
    /// Any closure. The function gets the list of its results.
    Closure,
    /// That list.
    Results,
    /// The name of a card's field, and one that has an order.
    Field,
    OrderedField,
    /// One value, or any number of values, of that field.
    FieldValue,
    FieldValues,
    /// Cards, or the ids of cards.
    Models,
    /// The name of a signal, then the record that it carries.
    Signal,
    Payload,
    /// The variable `signal`.
    CurrentSignal,
}

impl Shape {
    fn named(word: &str) -> Self {
        let listed = |domain| Type::Text(Some(domain));
        Self::Is(match word {
            "list" => return Self::List,
            "options" => return Self::Options,
            "anything" => return Self::Anything,
            "item" => return Self::Item,
            "same" => return Self::Same,
            "groups" => return Self::Groups,
            "key" => return Self::Key,
            "amount" => return Self::Amount,
            "test" => return Self::Test,
            "test_any" => return Self::TestUntilTrue,
            "test_all" => return Self::TestUntilFalse,
            "closure" => return Self::Closure,
            "results" => return Self::Results,
            "field" => return Self::Field,
            "ordered_field" => return Self::OrderedField,
            "value" => return Self::FieldValue,
            "values" => return Self::FieldValues,
            "models" => return Self::Models,
            "signal_name" => return Self::Signal,
            "payload" => return Self::Payload,
            "signal" => return Self::CurrentSignal,
            "game" => Type::Game,
            "never" => Type::Never,
            "" => Type::Unit,
            "direction" => listed(domain::DIRECTION),
            "directions" => listed(domain::DIRECTION).list(),
            "ids" => listed(domain::CARD_ID).list(),
            "ability" => listed(domain::ABILITY),
            "action" => listed(domain::ACTION),
            "actions" => listed(domain::ACTION).list(),
            "mark" => listed(domain::MARK),
            "marks" => listed(domain::MARK).list(),
            _ => Type::named(word).unwrap_or_else(|| panic!("the API table names an unknown type `{word}`")),
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// `seats`
    Global,
    /// `min(a, b)`
    Function,
    /// `list.len`
    Property,
    /// `list.top(3)`
    Method,
    /// Only the checker writes calls of it.
    Internal,
}

type OfAnyArity = dyn Fn(&mut Run, &[Value]) -> Outcome + Send + Sync;

pub(crate) enum Body {
    Native(Box<OfAnyArity>),
    /// Rhai to write instead of a call, with `_` for the last argument.
    Inline(&'static str),
}

pub(crate) struct Function {
    pub name: &'static str,
    pub signature: &'static str,
    #[cfg_attr(not(test), expect(dead_code, reason = "a test writes `docs/api.md` from it"))]
    pub help: &'static str,
    /// Its heading in the reference.
    #[cfg_attr(not(test), expect(dead_code, reason = "a test writes `docs/api.md` from it"))]
    pub topic: &'static str,
    pub form: Form,
    pub effect: Effect,
    /// The receiver first.
    pub parameters: Vec<Shape>,
    pub returns: Shape,
    /// Its place in the table.
    pub index: usize,
    /// A bit for each seat, card, cell, zone or board among them, which must be there.
    required: u8,
    pub body: Body,
}

impl Function {
    /// Its signature without the result.
    pub fn usage(&self) -> &'static str {
        self.signature.split(" -> ").next().unwrap_or_default()
    }

    /// Costs one step, and more for each item that the body handles.
    #[inline]
    pub(super) fn call(&self, run: &mut Run, arguments: &[Value]) -> Outcome {
        run.charge(1)?;
        let is_missing = |(index, &value): (usize, &Value)| value == NONE && self.required >> index & 1 == 1;
        if self.required != 0 && arguments.iter().enumerate().any(is_missing) {
            return Err(missing(self.name));
        }
        let Body::Native(body) = &self.body else { unreachable!("the checker writes it out") };
        body(run, arguments)
    }
}

fn missing(name: &str) -> super::Stop {
    let help =
        "it is `()`: perhaps the first of no items, an empty cell's card, or a cell off the board; test with `!= ()`";
    fault(format!("`{name}` was given nothing to work on"), help)
}

/// Adds up without wrapping round.
pub(super) fn total(mut numbers: impl Iterator<Item = Value>) -> Outcome {
    numbers.try_fold(0, Value::checked_add).ok_or_else(overflow)
}

fn overflow() -> super::Stop {
    fault("this number is too large", "numbers have up to 18 digits")
}

#[derive(Default)]
pub(crate) struct Api {
    pub functions: Vec<Function>,
    by_name: FxHashMap<&'static str, Vec<usize>>,
    internal: FxHashMap<&'static str, usize>,
    topic: &'static str,
}

trait Native<const N: usize>: Fn(&mut Run, [Value; N]) -> Outcome + Send + Sync + 'static {}
impl<const N: usize, F: Fn(&mut Run, [Value; N]) -> Outcome + Send + Sync + 'static> Native<N> for F {}

impl Api {
    /// The overloads of a name, in the order in which they are tried.
    pub fn named(&self, name: &str) -> impl Iterator<Item = &Function> {
        self.by_name.get(name).into_iter().flatten().map(|&index| &self.functions[index])
    }

    pub fn internal_index(&self, name: &str) -> usize {
        self.internal[name]
    }

    fn reads<const N: usize>(&mut self, signature: &'static str, help: &'static str, body: impl Native<N>) {
        self.add(Effect::Reads, signature, help, body);
    }

    fn changes<const N: usize>(&mut self, signature: &'static str, help: &'static str, body: impl Native<N>) {
        self.add(Effect::Changes, signature, help, body);
    }

    fn inline(&mut self, signature: &'static str, help: &'static str, rhai: &'static str) {
        self.add_with(Effect::Reads, signature, help, Body::Inline(rhai));
    }

    fn internal<const N: usize>(&mut self, name: &'static str, body: impl Native<N>) {
        self.add(Effect::Reads, name, "", body);
    }

    fn add<const N: usize>(
        &mut self,
        effect: Effect,
        signature: &'static str,
        help: &'static str,
        body: impl Native<N>,
    ) {
        let body = move |run: &mut Run, arguments: &[Value]| body(run, std::array::from_fn(|index| arguments[index]));
        self.add_with(effect, signature, help, Body::Native(Box::new(body)));
    }

    /// A function with no help is internal.
    fn add_with(&mut self, effect: Effect, signature: &'static str, help: &'static str, body: Body) {
        let (call, returns) = signature.split_once(" -> ").unwrap_or((signature, ""));
        let (path, arguments) =
            call.split_once('(').map_or((call, None), |(path, rest)| (path, rest.strip_suffix(')')));
        let (receiver, name) = path.split_once('.').map_or((None, path), |(receiver, name)| (Some(receiver), name));
        let types = arguments.into_iter().flat_map(|all| all.split(", ")).filter(|argument| !argument.is_empty());
        let types = types.map(|argument| argument.rsplit(' ').next().unwrap_or(argument));
        let parameters: Vec<_> = receiver.into_iter().chain(types).map(Shape::named).collect();
        let form = match (receiver, arguments) {
            _ if help.is_empty() => Form::Internal,
            (None, None) => Form::Global,
            (None, Some(_)) => Form::Function,
            (Some(_), None) => Form::Property,
            (Some(_), Some(_)) => Form::Method,
        };
        let is_thing = |&index: &usize| matches!(&parameters[index], Shape::Is(ty) if ty.is_thing());
        let required = (0..parameters.len()).filter(is_thing).map(|index| 1 << index).sum();
        match form {
            Form::Internal => _ = self.internal.insert(name, self.functions.len()),
            _ => self.by_name.entry(name).or_default().push(self.functions.len()),
        }
        let (topic, returns) = (self.topic, Shape::named(returns));
        let function = Function {
            name,
            signature,
            help,
            topic,
            form,
            effect,
            parameters,
            returns,
            index: self.functions.len(),
            required,
            body,
        };
        self.functions.push(function);
    }
}
