//! What `where`, `between` and their kin ask of a card's field.

use crate::engine::{Outcome, Reader};
use crate::rules::Ruleset;
use crate::rules::columns::FaceTest;
use crate::table::ids::CardId;
use crate::value::Value;

#[derive(Clone, Copy)]
pub(in crate::engine) enum FieldTest {
    /// Whether the field has one of a list of values, or has none, as `wanted` says.
    OneOf { values: Value, wanted: bool },
    /// By rank, with both ends.
    Between { least: Value, most: Value },
}

impl FieldTest {
    #[inline(always)]
    pub fn between(rules: &Ruleset, field: usize, least: Option<Value>, most: Option<Value>) -> Self {
        let rank = |value| rules.rank(field, value);
        Self::Between { least: least.map_or(Value::MIN, rank), most: most.map_or(Value::MAX, rank) }
    }

    /// The same as a test of faces, if each card has in the field just what is printed on it.
    #[inline(always)]
    pub fn of_faces<'r>(self, reader: &mut Reader<'r>, field: usize) -> Outcome<Option<FaceTest<'r>>> {
        let Some(column) = reader.printed_column(field)? else { return Ok(None) };
        Ok(match self {
            Self::OneOf { values, wanted } => column.one_of(reader.rules, field, reader.items(&values), wanted),
            Self::Between { least, most } => Some(column.between(least, most)),
        })
    }

    pub fn passes(self, reader: &mut Reader, card: CardId, field: usize) -> Outcome<bool> {
        Ok(match (self, reader.field(card, field)?) {
            (Self::OneOf { wanted, .. }, None) => !wanted,
            (Self::OneOf { values, wanted }, Some(own)) if reader.rules.fields[field].ty.item().is_some() => {
                let (own_count, count) = (reader.items(&own).len(), reader.items(&values).len());
                reader.work.budget.charge(own_count * (1 + count / 4) / 16)?;
                reader.items(&own).iter().any(|own| reader.items(&values).contains(own)) == wanted
            }
            (Self::OneOf { values, wanted }, Some(own)) => reader.items(&values).contains(&own) == wanted,
            (Self::Between { .. }, None) => false,
            (Self::Between { least, most }, Some(own)) => (least..=most).contains(&reader.rules.rank(field, own)),
        })
    }
}
