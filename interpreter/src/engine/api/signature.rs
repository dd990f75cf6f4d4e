//! Reading a signature such as `list.top(count: number) -> same`.

use crate::rules::domain;
use crate::rules::tree::Gather;
use crate::rules::types::Type;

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
    /// The name of a field that is not a variable.
    PrintedField,
    /// One value, or any number of values, of that field.
    FieldValue,
    FieldValues,
    /// Cards, or the ids of cards.
    Models,
    /// The name of a variable of the receiver's that not all see.
    SecretVariable,
    /// The name of a zone that each seat has.
    OwnZone,
    /// The name of a signal, then the record that it carries.
    Signal,
    Payload,
    /// The variable `signal`.
    CurrentSignal,
    /// Any table.
    Table,
}

impl ApiType {
    fn named(word: &str) -> Self {
        match word {
            "list" => Self::List,
            "options" => Self::Options,
            "anything" => Self::Anything,
            "item" => Self::Item,
            "same" => Self::Same,
            "groups" => Self::Groups,
            "key" => Self::Key,
            "amount" => Self::Amount,
            "test" => Self::Test(Gather::Passing),
            "test_count" => Self::Test(Gather::Count),
            "test_any" => Self::Test(Gather::Any),
            "test_all" => Self::Test(Gather::All),
            "closure" => Self::Closure,
            "results" => Self::Results,
            "field" => Self::Field,
            "ordered_field" => Self::OrderedField,
            "printed_field" => Self::PrintedField,
            "variable" => Self::SecretVariable,
            "zone_name" => Self::OwnZone,
            "value" => Self::FieldValue,
            "values" => Self::FieldValues,
            "models" => Self::Models,
            "signal_name" => Self::Signal,
            "payload" => Self::Payload,
            "signal" => Self::CurrentSignal,
            "table" => Self::Table,
            _ => Self::Is(type_named(word)),
        }
    }
}

fn type_named(word: &str) -> Type {
    let listed = |domain| Type::Text(Some(domain));
    match word {
        "feature" => super::tiles::feature_type(),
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

pub(super) struct Signature {
    pub name: &'static str,
    pub style: CallStyle,
    /// The receiver first.
    pub parameters: Vec<ApiType>,
    pub returns: ApiType,
}

impl Signature {
    pub fn read(signature: &'static str) -> Self {
        let (call, returns) = signature.split_once(" -> ").unwrap_or((signature, ""));
        let (path, arguments) = match call.split_once('(') {
            Some((path, rest)) => (path, rest.strip_suffix(')')),
            None => (call, None),
        };
        let (receiver, name) = match path.split_once('.') {
            Some((receiver, name)) => (Some(receiver), name),
            None => (None, path),
        };
        let written = arguments.unwrap_or_default().split(", ").filter(|argument| !argument.is_empty());
        let types = written.map(|argument| argument.rsplit(' ').next().unwrap_or(argument));
        let style = match (receiver, arguments) {
            (None, None) => CallStyle::Global,
            (None, Some(_)) => CallStyle::Function,
            (Some(_), None) => CallStyle::Property,
            (Some(_), Some(_)) => CallStyle::Method,
        };
        let parameters = receiver.into_iter().chain(types).map(ApiType::named).collect();
        Self { name, style, parameters, returns: ApiType::named(returns) }
    }
}
