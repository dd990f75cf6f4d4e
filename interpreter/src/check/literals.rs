//! Values written in YAML: a card's fields, options, and where variables start.

use super::Checker;
use crate::content::de::{truth, whole_number};
use crate::content::names::composed;
use crate::content::node::{Node, Written};
use crate::content::yaml::{Untyped, classify};
use crate::diagnostic::Diagnostic;
use crate::rules::Ruleset;
use crate::rules::types::Type;
use crate::value::{NONE, Value, parse_date, parse_decimal};

/// The type that holds all these values, as far as one does.
pub(super) fn common_type<'n>(nodes: impl IntoIterator<Item = &'n Node>) -> Type {
    let widen = |all: Type, next: Type| match (all.join(&next), all, next) {
        (Some(both), ..) => both,
        (_, Type::Number | Type::Decimal, Type::Number | Type::Decimal) => Type::Decimal,
        (_, all, next) if all.depth() + next.depth() == 0 => Type::TEXT,
        (_, all, _) => all,
    };
    nodes.into_iter().map(infer).fold(Type::Never, widen)
}

/// The type of a value that has no declaration.
pub(super) fn infer(node: &Node) -> Type {
    match &node.value {
        Written::Scalar { text, quoted } => match classify(text, *quoted) {
            Untyped::Bool(_) => Type::Bool,
            Untyped::Whole(_) => Type::Number,
            Untyped::Fraction => Type::Decimal,
            Untyped::Text if parse_date(text).is_some() => Type::Date,
            Untyped::Text => Type::TEXT,
        },
        Written::List(items) => common_type(items).list(),
        Written::Map(entries) => {
            Type::Record(entries.iter().map(|(name, node)| (name.to_string(), infer(node))).collect())
        }
    }
}

/// A bool, number, decimal or date.
pub(crate) fn read_plain(node: &Node, ty: &Type) -> Result<Value, Diagnostic> {
    let text = node.text().unwrap_or_default();
    let (value, expected, help) = match ty {
        Type::Bool => (truth(text).map(Value::from), "`true` or `false`", "write one of them"),
        Type::Decimal => {
            (parse_decimal(text).or_else(|| with_exponent(text)), "a number", "write it as in `12.5`, with no unit")
        }
        Type::Date => (parse_date(text), "a date", "write it as in `2001-02-15`: year, month, day"),
        _ => {
            let number = whole_number(text).and_then(|number| Value::try_from(number).ok());
            (number.filter(|&number| number > Value::MIN), "a whole number", "write it in digits, as in `3`")
        }
    };
    value.ok_or_else(|| {
        let is_script = ["me.", "card.", "game.", "options."].iter().any(|start| text.contains(start));
        let no_script = "no script runs here: write a plain value, and change it with `modifies`";
        node.mismatch(expected).help(if is_script { no_script } else { help })
    })
}

/// JSON writes 0.000001 as `1e-6`.
fn with_exponent(text: &str) -> Option<Value> {
    parse_decimal(&text.trim().parse::<f64>().ok()?.to_string())
}

/// One of some listed texts, which may be written in any case and with spaces for hyphens.
pub(crate) fn read_listed(rules: &Ruleset, node: &Node, domain: usize) -> Result<Value, Diagnostic> {
    let domain = &rules.domains[domain];
    let text = node.text().ok_or_else(|| node.mismatch(&domain.noun))?;
    let text = &*composed(text);
    let fold = |text: &str| text.trim().to_lowercase().replace([' ', '_'], "-");
    let named = |&value: &Value| &*rules.texts[value as usize];
    let exact = rules.texts.get_index_of(text).map(|index| index as Value).filter(|text| domain.values.contains(text));
    exact.or_else(|| domain.values.iter().copied().find(|value| fold(named(value)) == fold(text))).ok_or_else(|| {
        Diagnostic::error("unknown-value", format!("`{text}` is not {}", domain.noun))
            .at(&node.span)
            .suggest(text, domain.values.iter().map(named))
    })
}

impl Checker {
    /// A value at fault is reported, and read as some value of its type.
    pub(super) fn literal(&mut self, node: &Node, ty: &Type) -> Value {
        let read = match ty {
            Type::Text(Some(domain)) => read_listed(&self.rules, node, *domain),
            Type::Text(None) if node.is_null() => Ok(self.text("")),
            Type::Text(None) => {
                node.text().map(|text| self.text(text)).ok_or_else(|| node.mismatch("text").help("put it in quotes"))
            }
            Type::List(item) => {
                let items: Vec<_> = node.items().iter().map(|node| self.literal(node, item)).collect();
                Ok(self.rules.constants.put(&items))
            }
            Type::Record(members) if node.entries().is_some_and(|entries| entries.len() == members.len()) => {
                let member = |(name, ty): &(String, Type)| Some(self.literal(node.get(name)?, ty));
                let values: Option<Vec<_>> = members.iter().map(member).collect();
                values
                    .map(|values| self.rules.constants.put(&values))
                    .ok_or_else(|| node.mismatch("the same keys as before"))
            }
            Type::Record(_) => Err(node.mismatch("the same keys as before")),
            Type::Bool | Type::Number | Type::Decimal | Type::Date => read_plain(node, ty),
            Type::Unknown => Ok(0),
            other => Err(node
                .mismatch("no value")
                .help(format!("{} starts as nothing; set it in `setup`", self.describe(other)))),
        };
        read.unwrap_or_else(|fault| {
            self.report(fault);
            blank(ty)
        })
    }

    pub(super) fn check_range(&mut self, node: &Node, value: Value, least: Option<Value>, most: Option<Value>) {
        let expected = match (least, most) {
            _ if least.is_none_or(|least| value >= least) && most.is_none_or(|most| value <= most) => return,
            (Some(least), Some(most)) => format!("a number from {least} to {most}"),
            (Some(least), None) => format!("a number of {least} or more"),
            (None, most) => format!("a number of {} or less", most.unwrap_or_default()),
        };
        self.report(node.mismatch(&expected).help("change it, or widen `min` and `max` where it is declared"));
    }
}

/// Where a variable starts if nothing is said.
pub(super) fn blank(ty: &Type) -> Value {
    match ty {
        Type::Text(_) => crate::engine::show::BLANK,
        _ if ty.is_thing() || ty.depth() > 0 => NONE,
        _ => 0,
    }
}
