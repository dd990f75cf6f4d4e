//! Where one type serves for another: a zone for its cards, a card for its cell, one for a list of one.

use super::{Lowering, Origin, Typed};
use crate::engine::api::{API, Function, Shape};
use crate::rules::domain::{ABILITY, CARD_ID};
use crate::rules::types::Type;
use crate::syntax::tree::At;
use crate::value::{DECIMAL_ONE, parse_date};

/// Whether a value is stored just as one of the wanted type is.
pub(super) fn fits(given: &Type, wanted: &Type) -> bool {
    match (given, wanted) {
        (Type::Unknown | Type::Never, _) | (_, Type::Unknown) => true,
        (Type::Nothing, wanted) if wanted.is_thing() => true,
        (Type::Card(given), Type::Card(wanted)) => given.kind().zip(wanted.kind()).is_none_or(|(a, b)| a == b),
        (Type::Text(_), Type::Text(_)) => true,
        (Type::List(given), Type::List(wanted)) => fits(given, wanted),
        (Type::Record(given), Type::Record(wanted)) => {
            given.len() == wanted.len() && given.iter().zip(wanted.iter()).all(|(a, b)| a.0 == b.0 && fits(&a.1, &b.1))
        }
        _ => given == wanted,
    }
}

/// The list that a value stands for, if it stands for one.
pub(super) fn list_type(ty: &Type) -> Option<Type> {
    match ty {
        Type::List(_) => Some(ty.clone()),
        Type::Zone | Type::Board => Some(Type::CARD.list()),
        thing if thing.is_thing() => Some(thing.clone().list()),
        _ => None,
    }
}

/// The one type that both can be converted to.
pub(super) fn unify(a: &Type, b: &Type) -> Option<Type> {
    match (a, b) {
        (Type::Number, Type::Decimal) | (Type::Decimal, Type::Number) => Some(Type::Decimal),
        _ => a.join(b).or_else(|| list_type(a)?.join(&list_type(b)?)),
    }
}

/// The property of the API that is read without being written, as `cards` is in `me.hand.len`, and its type.
fn implied_property(given: &Type, wanted: &Type) -> Option<(usize, Type)> {
    let (property, gives) = match (given, wanted.item()?) {
        (Type::Zone | Type::Board, Type::Card(_)) => ("cards", Type::CARD),
        (Type::Board, Type::Cell) => ("cells", Type::Cell),
        (Type::List(item), Type::Cell) if matches!(**item, Type::Card(_)) => ("cells", Type::Cell),
        _ => return None,
    };
    let takes = |function: &&Function| matches!(&function.parameters[0], Shape::Is(ty) if fits(given, ty));
    Some((API.named(property).find(takes)?.index, gives.list()))
}

impl Lowering<'_> {
    /// Reports nothing, so that overloads can be tried.
    pub(super) fn convert(&mut self, value: Typed, wanted: &Type) -> Option<Typed> {
        if fits(&value.ty, wanted) {
            return Some(value);
        }
        let (cards, at) = (Type::CARD.list(), value.at.clone());
        if let Some((index, gives)) = implied_property(&value.ty, wanted) {
            return Some(self.emit("api", index, &[&value.code], gives, &at));
        }
        Some(match (&value.ty, wanted, wanted.item()) {
            (Type::Number, Type::Decimal, _) => match value
                .as_constant()
                .and_then(|number| number.checked_mul(DECIMAL_ONE))
            {
                Some(decimal) => Typed::constant(decimal, Type::Decimal, &at),
                None => Typed::new(format!("({} {}* {DECIMAL_ONE})", value.code, self.site(&at)), Type::Decimal, &at),
            },
            (Type::Text(_), Type::Date, _) => Typed::constant(
                parse_date(self.checker.rules.texts.get_index(value.as_constant()? as usize)?)?,
                Type::Date,
                &at,
            ),
            (Type::Card(_), Type::Cell, _) => self.native("cell_of", &[&value.code], Type::Cell, &at),
            (Type::List(item), _, Some(Type::Card(_))) if **item == Type::Zone => {
                self.native("cards_of_zones", &[&value.code], cards, &at)
            }
            (single, _, Some(item))
                if single.depth() == 0 && item.depth() == 0 && !matches!(single, Type::Nothing | Type::Unit) =>
            {
                let single = self.convert(value, item)?;
                // A value that is not negative is already the list of itself.
                let may_be_negative =
                    matches!(single.ty, Type::Number | Type::Decimal) && single.as_constant().is_none_or(|n| n < 0);
                let code = if may_be_negative {
                    self.native("list", &[&single.code], Type::Unit, &at).code
                } else {
                    single.code.clone()
                };
                Typed { code, ty: single.ty.list(), ..single }
            }
            _ => return None,
        })
    }

    /// Converts, and reports what does not fit. `needs` is as in "`draw` takes".
    pub(super) fn require(&mut self, value: Typed, wanted: &Type, needs: &str) -> Typed {
        if let Some(converted) = self.convert(value.clone(), wanted) {
            self.check_listed(&converted, wanted);
            return converted;
        }
        let (quoted, expected) = (self.quote(&value.at), self.checker.describe(wanted));
        if *wanted == Type::Bool {
            let help = match &value.ty {
                Type::Number | Type::Decimal => "compare it, as in `… > 0`",
                Type::List(_) | Type::Zone | Type::Board => "test it with `.is_empty`, or as in `….len > 0`",
                thing if thing.is_thing() => "test whether it is there with `… != ()`",
                _ => "compare it with `==`",
            };
            let message = format!("a condition is true or false, but {quoted} {}", self.is(&value.ty));
            return self.error("not-a-condition", message, &value.at, help);
        }
        let help = self.advice(&value.ty, wanted);
        self.error("type-mismatch", format!("{needs} {expected}, but {quoted} {}", self.is(&value.ty)), &value.at, help)
    }

    /// "is a number", "gives no value".
    pub(super) fn is(&self, ty: &Type) -> String {
        if *ty == Type::Unit { "gives no value".into() } else { format!("is {}", self.checker.describe(ty)) }
    }

    pub(super) fn advice(&self, given: &Type, wanted: &Type) -> String {
        match (given, wanted.scalar()) {
            (Type::Unit, _) => "end it with a value, with no `;` after it, and give every `if` an `else`".into(),
            (Type::List(_) | Type::Zone, Type::Number) if wanted.depth() == 0 => {
                "count them with `.len`, or add up with `.sum(…)`".into()
            }
            (Type::List(item), single) if wanted.depth() == 0 && fits(item, single) => {
                "take one with `.first`, or loop with `for`".into()
            }
            (Type::Card(_), Type::Text(_)) | (Type::Text(_), Type::Card(_)) => {
                "a card is not its id: use `.id`, or `.where(\"id\", …)`".into()
            }
            (Type::Cell, Type::Card(_)) => "take the card in the cell with `.card`".into(),
            (Type::List(item), Type::Card(_)) if **item == Type::Cell => {
                "take the cards in the cells with `.cards`".into()
            }
            (Type::Card(_), Type::Seat) => "take its seat with `.owner`".into(),
            (Type::Seat, Type::Zone) => "name one of its zones, as in `me.hand`".into(),
            (Type::Seat, Type::Number) | (Type::Number, Type::Seat) => {
                "a seat is not its number: use `.index`, or `seats[…]`".into()
            }
            (Type::Decimal, Type::Number) => "round it down with `.floor`".into(),
            (Type::Text(_), Type::Date) => "write a date as in \"2001-02-15\"".into(),
            _ => format!("give {} here", self.checker.describe(wanted)),
        }
    }

    /// Holds the texts that a value is written with to those that are listed for its use.
    pub(super) fn check_listed(&mut self, value: &Typed, wanted: &Type) {
        let Type::Text(Some(domain)) = *wanted.scalar() else { return };
        match &value.origin {
            Origin::Computed => {}
            Origin::Parameter(index) => self.summary.domains.push((*index, domain)),
            Origin::Literals(texts) => texts.iter().for_each(|(text, at)| self.check_text(*text, domain, at)),
        }
    }

    fn check_text(&mut self, text: crate::value::Value, domain: usize, at: &At) {
        let rules = &self.checker.rules;
        if !rules.domains[domain].values.contains(&text) {
            let is_ability = domain == CARD_ID && rules.domains[ABILITY].values.contains(&text);
            let text = &rules.texts[text as usize];
            let code = if domain == CARD_ID { "unknown-card" } else { "unknown-value" };
            let fault = self.fault(code, format!("`{text}` is not {}", rules.domains[domain].noun), at);
            self.checker.report(match is_ability {
                true => fault.help(format!("it is an ability: pick by it with `.where(\"abilities\", \"{text}\")`")),
                false => fault.help("declare it first").suggest(text, self.checker.domain_texts(domain)),
            });
        }
    }

    /// A list, zone or board as a list; anything else is reported. `needs` is as in "`for` takes".
    pub(super) fn require_list(&mut self, value: Typed, needs: &str) -> Typed {
        match &value.ty {
            Type::List(_) | Type::Unknown | Type::Never => value,
            Type::Zone | Type::Board => self.require(value, &Type::CARD.list(), needs),
            other => {
                let message = format!("{needs} a list, but {} {}", self.quote(&value.at), self.is(other));
                self.error(
                    "type-mismatch",
                    message,
                    &value.at,
                    "put one value in `[ ]`; count with a range, as in `1..=3`",
                )
            }
        }
    }
}
