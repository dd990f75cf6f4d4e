//! The script API as one table. Rhai's calls, the checker, completions and `docs/api.md` are
//! all made from it.
//!
//! A signature reads as it is used: `list.top(count: number) -> same`. A parameter's type is one of
//! [`Type::named`] or a [`ApiType`]. The function gets the receiver first, then the arguments.

mod boards;
mod cards;
mod lists;

mod seats;
#[cfg(test)]
mod tests;

use std::sync::LazyLock;

use rustc_hash::FxHashMap;

use super::{Outcome, Run, fault};
use crate::rules::domain;
use crate::rules::tree::Gather;
use crate::rules::types::Type;
use crate::table::aspects::Aspects;
use crate::value::{NONE, Value};
pub(super) use lists::no_items;

pub(crate) static API: LazyLock<Api> = LazyLock::new(|| {
    let mut api = Api::default();
    lists::register(&mut api);
    cards::register(&mut api);
    boards::register(&mut api);
    seats::register(&mut api);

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
pub(crate) enum ApiType {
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
    /// A closure that gives true or false, and what is made of its answers.
    Test(Gather),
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

impl ApiType {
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
            "test" => return Self::Test(Gather::Passing),
            "test_count" => return Self::Test(Gather::Count),
            "test_any" => return Self::Test(Gather::Any),
            "test_all" => return Self::Test(Gather::All),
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
pub(crate) enum CallStyle {
    /// `seats`
    Global,
    /// `min(a, b)`
    Function,
    /// `list.len`
    Property,
    /// `list.top(3)`
    Method,
}

type OfAnyArity = dyn Fn(&mut Run, &[Value]) -> Outcome + Send + Sync;

pub(crate) enum Implementation {
    Native(Box<OfAnyArity>),
    /// The loop over its closure is all that it does.
    Loop,
}

pub(crate) struct ApiFunction {
    pub name: &'static str,
    pub signature: &'static str,
    #[cfg_attr(not(test), expect(dead_code, reason = "a test writes `docs/api.md` from it"))]
    pub help: &'static str,
    /// Its heading in the reference.
    #[cfg_attr(not(test), expect(dead_code, reason = "a test writes `docs/api.md` from it"))]
    pub topic: &'static str,
    pub style: CallStyle,
    pub effect: Effect,
    /// The parts of the table that it reads, beside what every script does and the zones that it is given.
    pub reads: Aspects,
    /// The receiver first.
    pub parameters: Vec<ApiType>,
    pub returns: ApiType,
    /// Its place in the table.
    pub index: usize,
    /// A bit for each seat, card, cell, zone or board among them, which must be there.
    required: u8,
    pub implementation: Implementation,
}

impl ApiFunction {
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
        let Implementation::Native(body) = &self.implementation else { unreachable!("the checker makes a loop of it") };
        body(run, arguments)
    }
}

pub(super) fn missing(name: &str) -> super::Stop {
    let help =
        "it is `()`: perhaps the first of no items, an empty cell's card, or a cell off the board; test with `!= ()`";
    fault(format!("`{name}` was given nothing to work on"), help)
}

#[derive(Default)]
pub(crate) struct Api {
    pub functions: Vec<ApiFunction>,
    by_name: FxHashMap<&'static str, Vec<usize>>,

    topic: &'static str,
}

trait Native<const N: usize>: Fn(&mut Run, [Value; N]) -> Outcome + Send + Sync + 'static {}
impl<const N: usize, F: Fn(&mut Run, [Value; N]) -> Outcome + Send + Sync + 'static> Native<N> for F {}

impl Api {
    /// The overloads of a name, in the order in which they are tried.
    pub fn named(&self, name: &str) -> impl Iterator<Item = &ApiFunction> {
        self.by_name.get(name).into_iter().flatten().map(|&index| &self.functions[index])
    }

    /// Says what else the last function reads.
    fn also_reads(&mut self, aspects: Aspects) {
        self.functions.last_mut().expect("one was added").reads = aspects;
    }

    fn reads<const N: usize>(&mut self, signature: &'static str, help: &'static str, body: impl Native<N>) {
        self.add(Effect::Reads, signature, help, body);
    }

    fn changes<const N: usize>(&mut self, signature: &'static str, help: &'static str, body: impl Native<N>) {
        self.add(Effect::Changes, signature, help, body);
    }

    fn looping(&mut self, signature: &'static str, help: &'static str) {
        self.add_with(Effect::Reads, signature, help, Implementation::Loop);
    }

    fn add<const N: usize>(
        &mut self,
        effect: Effect,
        signature: &'static str,
        help: &'static str,
        body: impl Native<N>,
    ) {
        let body = move |run: &mut Run, arguments: &[Value]| body(run, std::array::from_fn(|index| arguments[index]));
        self.add_with(effect, signature, help, Implementation::Native(Box::new(body)));
    }

    fn add_with(&mut self, effect: Effect, signature: &'static str, help: &'static str, body: Implementation) {
        let (call, returns) = signature.split_once(" -> ").unwrap_or((signature, ""));
        let (path, arguments) =
            call.split_once('(').map_or((call, None), |(path, rest)| (path, rest.strip_suffix(')')));
        let (receiver, name) = path.split_once('.').map_or((None, path), |(receiver, name)| (Some(receiver), name));
        let types = arguments.into_iter().flat_map(|all| all.split(", ")).filter(|argument| !argument.is_empty());
        let types = types.map(|argument| argument.rsplit(' ').next().unwrap_or(argument));
        let parameters: Vec<_> = receiver.into_iter().chain(types).map(ApiType::named).collect();
        let style = match (receiver, arguments) {
            (None, None) => CallStyle::Global,
            (None, Some(_)) => CallStyle::Function,
            (Some(_), None) => CallStyle::Property,
            (Some(_), Some(_)) => CallStyle::Method,
        };
        let is_thing = |&index: &usize| matches!(&parameters[index], ApiType::Is(ty) if ty.is_thing());
        let required = (0..parameters.len()).filter(is_thing).map(|index| 1 << index).sum();
        self.by_name.entry(name).or_default().push(self.functions.len());
        let (topic, returns) = (self.topic, ApiType::named(returns));
        let function = ApiFunction {
            name,
            signature,
            help,
            topic,
            style,
            effect,
            reads: 0,
            parameters,
            returns,
            index: self.functions.len(),
            required,
            implementation: body,
        };
        self.functions.push(function);
    }
}
