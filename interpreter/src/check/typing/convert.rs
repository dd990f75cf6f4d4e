//! Where one type serves for another: a zone for its cards, a card for its cell, one for a list of one.

use super::{TextSource, Typed, Typing};
use crate::engine::api::{API, ApiFunction, ApiType};
use crate::rules::domain::{ABILITY, CARD_ID};
use crate::rules::names::Symbol;
use crate::rules::tree::{Builtin, Callee};
use crate::rules::types::{Type, recast_number};
use crate::syntax::tree::At;
use crate::value::parse_date;

/// Whether a value is stored just as one of the wanted type is.
pub(super) fn fits(given: &Type, wanted: &Type) -> bool {
    match (given, wanted) {
        (Type::Unknown | Type::Never, _) | (_, Type::Unknown) => true,
        (Type::Nothing, wanted) if wanted.is_thing() => true,
        (Type::Card(given), Type::Card(wanted)) => given.kind().zip(wanted.kind()).is_none_or(|(a, b)| a == b),
        (Type::Text(_), Type::Text(_)) => true,
        (Type::List(given), Type::List(wanted)) => fits(given, wanted),
        (Type::Table(given), Type::Table(wanted)) => fits(&given.0, &wanted.0) && fits(&given.1, &wanted.1),
        (Type::Record(given), Type::Record(wanted)) => {
            have_same_names(given, wanted) && given.iter().zip(wanted.iter()).all(|(a, b)| fits(&a.1, &b.1))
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
    join_numbers(a, b).or_else(|| list_type(a)?.join(&list_type(b)?))
}

/// As [`Type::join`], but different sorts of number meet as `Mixed`, also inside lists and records.
pub(super) fn join_numbers(a: &Type, b: &Type) -> Option<Type> {
    match (a, b) {
        _ if a != b && a.is_numeric() && b.is_numeric() => Some(Type::Mixed),
        (Type::List(a), Type::List(b)) => Some(join_numbers(a, b)?.list()),
        (Type::Record(a), Type::Record(b)) if have_same_names(a, b) => {
            let members = a.iter().zip(b.iter()).map(|((name, a), (_, b))| Some((name.clone(), join_numbers(a, b)?)));
            Some(Type::Record(members.collect::<Option<_>>()?))
        }
        _ => a.join(b),
    }
}

fn have_same_names(a: &[(String, Type)], b: &[(String, Type)]) -> bool {
    a.iter().map(|(name, _)| name).eq(b.iter().map(|(name, _)| name))
}

/// Whether a value fits once the numbers in it are stored as the wanted type stores them.
fn can_be_recast(given: &Type, wanted: &Type) -> bool {
    match (given, wanted) {
        (given, Type::Decimal | Type::Mixed) if given.is_numeric() => true,
        (Type::List(given), Type::List(wanted)) => can_be_recast(given, wanted),
        (Type::Record(given), Type::Record(wanted)) => {
            have_same_names(given, wanted) && given.iter().zip(wanted.iter()).all(|(a, b)| can_be_recast(&a.1, &b.1))
        }
        _ => fits(given, wanted),
    }
}

fn recast(value: Typed, wanted: &Type) -> Typed {
    let known = value.constant().filter(|_| wanted.is_numeric());
    if let Some(stored) = known.and_then(|number| recast_number(number, &value.ty, wanted)) {
        return Typed::of_constant(stored, wanted.clone(), &value.at);
    }
    let recast = Builtin::Recast { from: value.ty.clone(), to: wanted.clone() };
    Typed::builtin(recast, [&value], wanted.clone(), &value.at)
}

/// A property of the API that is read without being written, as `cards` is in `me.hand.len`.
pub(super) fn implied_call(property: &str, receiver: Typed, gives: Type) -> Option<Typed> {
    let takes_it =
        |function: &&ApiFunction| matches!(&function.parameters[0], ApiType::Is(ty) if fits(&receiver.ty, ty));
    let function = API.named(property).find(takes_it)?;
    Some(Typed::call(Callee::Api(function.index), vec![receiver.term.clone()], gives, &receiver.at))
}

/// A stored value that is not negative is already the list of itself.
fn list_of_one(single: Typed) -> Typed {
    let ty = single.ty.clone().list();
    let may_be_negative = single.ty.is_numeric() && single.constant().is_none_or(|number| number < 0);
    // Rhai holds a truth as one of its own, and not as a stored value.
    if may_be_negative || single.ty == Type::Bool {
        Typed::builtin(Builtin::List, [&single], ty, &single.at)
    } else {
        single.taken_as(ty)
    }
}

impl Typing<'_> {
    /// Reports nothing, so that overloads can be tried.
    pub(super) fn convert(&mut self, value: Typed, wanted: &Type) -> Option<Typed> {
        if fits(&value.ty, wanted) {
            return Some(value);
        }
        if can_be_recast(&value.ty, wanted) {
            return Some(recast(value, wanted));
        }
        let at = &value.at;

        let wants_cells = wanted.item() == Some(&Type::Cell);
        match (&value.ty, wanted) {
            (Type::Zone | Type::Board, Type::List(item)) if matches!(**item, Type::Card(_)) => {
                implied_call("cards", value, Type::CARD.list())
            }
            (Type::Board, _) if wants_cells => implied_call("cells", value, Type::Cell.list()),
            (Type::List(item), _) if wants_cells && matches!(**item, Type::Card(_)) => {
                implied_call("cells", value, Type::Cell.list())
            }
            (Type::Text(_), Type::Date) => {
                let text = self.checker.rules.texts.get_index(value.constant()? as usize)?;
                Some(Typed::of_constant(parse_date(text)?, Type::Date, at))
            }
            (Type::Card(_), Type::Cell) => Some(Typed::builtin(Builtin::CellOf, [&value], Type::Cell, at)),
            (Type::List(given), Type::List(item)) if **given == Type::Zone && matches!(**item, Type::Card(_)) => {
                Some(Typed::builtin(Builtin::CardsOfZones, [&value], Type::CARD.list(), at))
            }
            (Type::Record(_), Type::Table(entry)) => self.record_as_table(value, &entry.0, Some(&entry.1)),
            (Type::Nothing | Type::Unit, _) => None,
            (single, Type::List(item)) if single.depth() == 0 && item.depth() == 0 => {
                self.convert(value, item).map(list_of_one)
            }
            _ => None,
        }
    }

    /// With its numbers stored so that equal ones are the same value.
    pub(super) fn settled(&mut self, value: Typed) -> Typed {
        self.convert(value.clone(), &value.ty.settled()).unwrap_or(value)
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
                number if number.is_numeric() => "compare it, as in `… > 0`",
                Type::List(_) | Type::Zone | Type::Board => "test it with `.is_empty`, or as in `….len > 0`",
                thing if thing.is_thing() => "test whether it is there with `… != ()`",
                _ => "compare it with `==`",
            };
            let message = format!("a condition is true or false, but {quoted} {}", self.is(&value.ty));
            return self.error("not-a-condition", message, &value.at, help).keeping([&value]);
        }
        let help = self.advice(&value.ty, wanted);
        self.mismatch(format!("{needs} {expected}, but {quoted} {}", self.is(&value.ty)), &value, help)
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
            (Type::Table(_), _) => "take one entry with `[key]`, or all with `.keys` or `.values`".into(),
            (Type::Cell, Type::Card(_)) => "take the card in the cell with `.card`".into(),
            (Type::List(item), Type::Card(_)) if **item == Type::Cell => {
                "take the cards in the cells with `.cards`".into()
            }
            (Type::Card(_), Type::Seat) => "take its seat with `.owner`".into(),
            (Type::Seat, Type::Zone) => "name one of its zones, as in `me.hand`".into(),
            (Type::Seat, Type::Number) | (Type::Number, Type::Seat) => {
                "a seat is not its number: use `.index`, or `seats[…]`".into()
            }
            (Type::Decimal | Type::Mixed, Type::Number) => "round it down with `.floor`".into(),
            (Type::Text(_), Type::Date) => "write a date as in \"2001-02-15\"".into(),
            _ => format!("give {} here", self.checker.describe(wanted)),
        }
    }

    /// Holds the texts that a value is written with to those that are listed for its use.
    pub(super) fn check_listed(&mut self, value: &Typed, wanted: &Type) {
        let Type::Text(Some(domain)) = *wanted.scalar() else { return };
        match &value.texts {
            TextSource::Computed => {}
            TextSource::Parameter(index) => self.summary.domains.push((*index, domain)),
            TextSource::Literals(texts) => texts.iter().for_each(|(text, at)| self.check_text(*text, domain, at)),
        }
    }

    fn check_text(&mut self, text: crate::value::Value, domain: usize, at: &At) {
        self.offer_listed(text, domain);
        let rules = &self.checker.rules;
        if rules.domains[domain].values.contains(&text) {
            self.mention(Symbol::Listed { domain, text }, at);
        } else {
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
                self.mismatch(message, &value, "put one value in `[ ]`; count with a range, as in `1..=3`")
            }
        }
    }
}
