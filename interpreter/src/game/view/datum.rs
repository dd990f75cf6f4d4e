//! A value that says what it is, and holds no card that its viewer does not know.

use super::Viewer;
use crate::engine::Reader;
use crate::rules::types::Type;
use crate::rules::{Card, GameOption, Ruleset, Var};
use crate::table::ids::{BoardId, CardId, Cell, Seat, Thing, ZoneId};
use crate::value::{Mixed, NONE, Value, entries_of};

#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Datum {
    /// No seat, card or cell.
    Nothing,
    Bool(bool),
    Number(i64),
    /// In millionths.
    Decimal(i64),
    /// As `yyyymmdd`.
    Date(i64),
    Text(String),
    Seat(Seat),
    Card {
        /// An index of `rules.cards`.
        face: usize,
        owner: Option<Seat>,
    },
    HiddenCard,
    /// A variable or a field that the viewer does not see.
    Secret,
    Cell(Cell),
    Zone(ZoneId),
    Board(BoardId),
    Game,
    List(Vec<Datum>),
    Record(Vec<(String, Datum)>),
}

impl Datum {
    /// A field of a card as it is printed, or where a variable of it starts. `None` if the card has no such field.
    pub fn printed(rules: &Ruleset, card: &Card, field: usize) -> Option<Self> {
        Some(Self::constant(rules, card.value(field)?, &rules.fields[field].ty))
    }

    pub fn of_option(rules: &Ruleset, option: &GameOption) -> Self {
        Self::constant(rules, option.value, &option.ty)
    }

    pub fn at_start(rules: &Ruleset, var: &Var) -> Self {
        Self::constant(rules, var.start, &var.ty)
    }

    /// Of a card that is known.
    pub fn face(&self) -> Option<usize> {
        if let Self::Card { face, .. } = self { Some(*face) } else { None }
    }

    /// The items of a list. Any other value is the only item of itself.
    pub fn items(&self) -> &[Self] {
        match self {
            Self::List(items) => items,
            single => std::slice::from_ref(single),
        }
    }

    pub(super) fn constant(rules: &Ruleset, value: Value, ty: &Type) -> Self {
        read(rules, value, ty)
    }

    pub fn seen(reader: &Reader, viewer: Viewer, value: Value, ty: &Type) -> Self {
        read(&InPlay { reader, viewer }, value, ty)
    }
}

/// Where the lists, texts and cards that a value stands for are looked up.
trait Lookup {
    fn items<'a>(&'a self, list: &'a Value) -> &'a [Value];
    fn text(&self, text: Value) -> &str;
    fn card(&self, card: Value) -> Datum;
    fn rules(&self) -> &Ruleset;
}

impl Lookup for Ruleset {
    fn items<'a>(&'a self, list: &'a Value) -> &'a [Value] {
        self.constants.get(list)
    }

    fn text(&self, text: Value) -> &str {
        self.texts.get_index(text as usize).map_or("", |text| text)
    }

    /// No file can give a card as a value.
    fn card(&self, _: Value) -> Datum {
        Datum::Nothing
    }

    fn rules(&self) -> &Ruleset {
        self
    }
}

struct InPlay<'a, 'r> {
    reader: &'a Reader<'r>,
    viewer: Viewer,
}

impl Lookup for InPlay<'_, '_> {
    fn items<'a>(&'a self, list: &'a Value) -> &'a [Value] {
        self.reader.items(list)
    }

    fn text(&self, text: Value) -> &str {
        self.reader.text(text)
    }

    fn card(&self, card: Value) -> Datum {
        let (table, card) = (self.reader.table, CardId::of(card));
        if !self.viewer.is_among(table.knowers(card)) {
            return Datum::HiddenCard;
        }
        Datum::Card { face: self.reader.rules.face_of(table, card), owner: table.owner(card) }
    }

    fn rules(&self) -> &Ruleset {
        self.reader.rules
    }
}

fn read(lookup: &impl Lookup, value: Value, ty: &Type) -> Datum {
    match ty {
        thing if thing.is_thing() && value == NONE => Datum::Nothing,
        Type::Unknown | Type::Never | Type::Unit | Type::Nothing => Datum::Nothing,
        Type::Bool => Datum::Bool(value != 0),
        Type::Number => Datum::Number(value),
        Type::Decimal => Datum::Decimal(value),
        Type::Mixed => match Mixed::of(value) {
            Mixed::Whole(number) => Datum::Number(number),
            Mixed::Decimal(millionths) => Datum::Decimal(millionths),
        },
        Type::Date => Datum::Date(value),
        Type::Text(_) => Datum::Text(lookup.text(value).into()),
        Type::Seat => Datum::Seat(Seat::of(value)),
        Type::Card(_) => lookup.card(value),
        Type::Cell => Datum::Cell(Cell::of(value)),
        Type::Zone => Datum::Zone(ZoneId::of(value)),
        Type::Board => Datum::Board(BoardId::of(value)),
        Type::Game => Datum::Game,
        Type::List(of) => Datum::List(lookup.items(&value).iter().map(|&item| read(lookup, item, of)).collect()),
        Type::Table(entry) => {
            let named = |key: Value| match read(lookup, key, &entry.0) {
                Datum::Card { face, .. } => lookup.rules().cards[face].id.to_string(),
                Datum::HiddenCard => "?".into(),
                plain => {
                    let json = plain.to_json(lookup.rules());
                    json.as_str().map_or_else(|| json.to_string(), String::from)
                }
            };
            let entries = entries_of(lookup.items(&value));
            Datum::Record(entries.map(|(key, held)| (named(key), read(lookup, held, &entry.1))).collect())
        }
        Type::Record(members) => {
            let member = |((name, ty), &value): (&(String, Type), &Value)| (name.clone(), read(lookup, value, ty));
            Datum::Record(members.iter().zip(lookup.items(&value)).map(member).collect())
        }
    }
}
