//! The static type of every expression, field and variable.

use std::sync::Arc;

use super::Ruleset;
use crate::value::{Mixed, Value};

/// How much is known of which card a value is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Which {
    Any,
    Kind(usize),
    /// The card whose script this is, and its kind.
    Face {
        face: usize,
        kind: usize,
    },
}

impl Which {
    pub fn kind(self) -> Option<usize> {
        match self {
            Self::Any => None,
            Self::Kind(kind) | Self::Face { kind, .. } => Some(kind),
        }
    }

    fn join(self, other: Self) -> Self {
        match self.kind() {
            _ if self == other => self,
            Some(kind) if other.kind() == Some(kind) => Self::Kind(kind),
            _ => Self::Any,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Type {
    /// Of an expression already reported as wrong. It fits everything, so that no second error follows.
    Unknown,
    /// Of code that never goes on, such as `finish()`, and of the items of `[]`.
    Never,
    /// Of a statement.
    Unit,
    /// Of `()`, which stands for no seat, card or cell.
    Nothing,
    Bool,
    Number,
    Decimal,
    /// A number on some paths through a script and a decimal on others, which `/` must tell apart as Rhai does. It
    /// is never stored in the game: see [`Type::settled`].
    Mixed,
    Date,
    /// With the index of the domain that lists its values, if one does.
    Text(Option<usize>),
    Seat,
    Card(Which),
    Cell,
    Zone,
    Board,
    Game,
    List(Arc<Type>),
    Record(Arc<[(String, Type)]>),
    /// Of keys and values. It is stored as a list: the value of a key that it lacks, then
    /// each key and its value.
    Table(Arc<(Type, Type)>),
}

impl Type {
    pub const TEXT: Self = Self::Text(None);
    pub const CARD: Self = Self::Card(Which::Any);

    pub fn list(self) -> Self {
        Self::List(Arc::new(self))
    }

    pub fn table(key: Self, value: Self) -> Self {
        Self::Table(Arc::new((key, value)))
    }

    /// The type that a word of a declaration or of the API table stands for.
    pub fn named(word: &str) -> Option<Self> {
        Some(match word {
            "bool" => Self::Bool,
            "number" => Self::Number,
            "decimal" => Self::Decimal,
            "date" => Self::Date,
            "text" => Self::TEXT,
            "seat" => Self::Seat,
            "card" => Self::CARD,
            "cell" => Self::Cell,
            "zone" => Self::Zone,
            "board" => Self::Board,
            "numbers" | "texts" | "seats" | "cards" | "cells" => Self::named(&word[..word.len() - 1])?.list(),
            _ => return None,
        })
    }

    pub fn item(&self) -> Option<&Self> {
        if let Self::List(item) = self { Some(item) } else { None }
    }

    /// A list's item, or else the type itself.
    pub fn scalar(&self) -> &Self {
        self.item().unwrap_or(self)
    }

    /// Whether this is something on the table, which may be missing and of which lists are sets.
    pub fn is_thing(&self) -> bool {
        matches!(self, Self::Seat | Self::Card(_) | Self::Cell | Self::Zone | Self::Board)
    }

    /// How many levels of list or record it has.
    pub fn depth(&self) -> usize {
        match self {
            Self::List(item) => 1 + item.depth(),
            Self::Record(members) => 1 + members.iter().map(|(_, member)| member.depth()).max().unwrap_or(0),
            Self::Table(entry) => 1 + entry.1.depth(),
            _ => 0,
        }
    }

    /// How many types it is made of.
    pub fn size(&self) -> usize {
        match self {
            Self::List(item) => 1 + item.size(),
            Self::Record(members) => 1 + members.iter().map(|(_, member)| member.size()).sum::<usize>(),
            Self::Table(entry) => 2 + entry.1.size(),
            _ => 1,
        }
    }

    pub fn is_unknown(&self) -> bool {
        matches!(self, Self::Unknown) || self.item().is_some_and(Self::is_unknown)
    }

    /// The one type that holds values of both as they are stored, if there is one.
    pub fn join(&self, other: &Self) -> Option<Self> {
        Some(match (self, other) {
            (Self::Unknown, _) | (_, Self::Unknown) => Self::Unknown,
            (Self::Never, known) | (known, Self::Never) => known.clone(),
            (Self::Nothing, thing) | (thing, Self::Nothing) if thing.is_thing() => thing.clone(),
            (Self::Card(a), Self::Card(b)) => Self::Card(a.join(*b)),
            (Self::Text(a), Self::Text(b)) if a != b => Self::TEXT,
            (Self::List(a), Self::List(b)) => a.join(b)?.list(),
            (Self::Table(a), Self::Table(b)) => Self::table(a.0.join(&b.0)?, a.1.join(&b.1)?),
            (Self::Record(a), Self::Record(b)) if a.len() == b.len() => {
                let join = |((name, a), (other, b)): (&(String, Self), &(String, Self))| {
                    Some((name.clone(), a.join(b).filter(|_| name == other)?))
                };
                Self::Record(a.iter().zip(b.iter()).map(join).collect::<Option<_>>()?)
            }
            _ if self == other => self.clone(),
            _ => return None,
        })
    }

    pub fn is_numeric(&self) -> bool {
        matches!(self, Self::Number | Self::Decimal | Self::Mixed)
    }

    /// With a decimal for each `Mixed`, so that equal values are stored alike.
    pub fn settled(&self) -> Self {
        match self {
            Self::Mixed => Self::Decimal,
            Self::List(item) => item.settled().list(),
            Self::Record(members) => {
                Self::Record(members.iter().map(|(name, ty)| (name.clone(), ty.settled())).collect())
            }
            other => other.clone(),
        }
    }

    /// Without what is known of which cards it holds.
    pub fn widened(&self) -> Self {
        match self {
            Self::Card(_) => Self::CARD,
            Self::List(item) => item.widened().list(),
            other => other.clone(),
        }
    }
}

impl Ruleset {
    /// "a number", "a card", "a list of cells".
    pub(crate) fn describe(&self, ty: &Type) -> String {
        let noun = self.noun(ty);
        match ty {
            Type::Bool | Type::Text(_) | Type::Unit | Type::Nothing | Type::Game => noun,
            _ if noun.starts_with(['a', 'e', 'i', 'o']) => format!("an {noun}"),
            _ => format!("a {noun}"),
        }
    }

    pub(crate) fn noun(&self, ty: &Type) -> String {
        match ty {
            Type::Unknown | Type::Never => "value",
            Type::Unit => "no value",
            Type::Nothing => "`()`",
            Type::Bool => "true or false",
            Type::Number => "number",
            Type::Decimal | Type::Mixed => "decimal",
            Type::Date => "date",
            Type::Text(_) => "text",
            Type::Seat => "seat",
            Type::Card(which) => {
                which.kind().and_then(|kind| self.kinds.get_index(kind)).map_or("card", |(name, _)| name)
            }
            Type::Cell => "cell",
            Type::Zone => "zone",
            Type::Board => "board",
            Type::Game => "the game",
            Type::Record(_) => "record",
            Type::Table(_) => "table",
            Type::List(item) => {
                return match &**item {
                    Type::Card(_) => "list of cards".into(),
                    Type::List(_) => "list of lists".into(),
                    Type::Bool => "list of truths".into(),
                    item => format!("list of {}s", self.noun(item)),
                };
            }
        }
        .into()
    }
}

/// A number of one numeric type as a decimal or as `Mixed`. `None` if it is too large.
pub(crate) fn recast_number(stored: Value, from: &Type, to: &Type) -> Option<Value> {
    let number = match from {
        Type::Decimal => Mixed::Decimal(stored),
        Type::Mixed => Mixed::of(stored),
        _ => Mixed::Whole(stored),
    };
    if *to == Type::Mixed { number.stored() } else { number.millionths() }
}
