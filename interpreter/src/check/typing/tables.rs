//! Tables: `table_of(0)`, reading and setting an entry, and a record that is asked for a member by a value.

use super::convert::{fits, unify};
use super::expressions::terms;
use super::{Typed, Typing};
use crate::check::literals::blank;
use crate::content::de::whole_number;
use crate::rules::tree::{Builtin, Callee};
use crate::rules::types::Type;
use crate::syntax::tree::{At, Name};
use crate::value::Value;

impl Typing<'_> {
    /// It learns the type of its keys from where it is first set.
    pub(super) fn table_of(&mut self, default: Typed, at: &At) -> Typed {
        if default.ty.depth() > 0 {
            return self.mismatch(
                "a table holds one value for each key, and no list",
                &default,
                "give a number, a text, or `()`",
            );
        }
        let default = self.settled(default);
        Typed::builtin(Builtin::List, [&default], Type::table(Type::Never, default.ty.widened()), at)
    }

    /// `None` if its members have no one type. Names such as `3` are numbers, if `key` is.
    pub(super) fn record_as_table(&mut self, record: Typed, key: &Type, value: Option<&Type>) -> Option<Typed> {
        let Type::Record(members) = record.ty.clone() else { return None };
        let held = match value {
            Some(held) => held.clone(),
            None => self.type_of_members(&Vec::from_iter(members.iter().map(|(_, ty)| ty)))?,
        };
        let lacking = match &held {
            Type::Table(inner) => self.checker.rules.constants.put(&[blank(&inner.1)]),
            other => blank(other),
        };
        let (at, mut prelude) = (record.at.clone(), Vec::new());
        let record = self.hold(record, &mut prelude);
        let mut stored = vec![Typed::of_constant(lacking, held.clone(), &at)];
        for (name, _) in members.iter() {
            let known = match key {
                Type::Number => Value::try_from(whole_number(name)?).ok()?,
                Type::Text(_) => self.checker.text(name),
                _ => return None,
            };
            let (_, member) = Self::member(&record, &Name { text: name.clone(), at: at.clone() })?;
            stored.extend([Typed::of_constant(known, key.clone(), &at), self.convert(member, &held)?]);
        }
        Some(
            Typed::call(Callee::Builtin(Builtin::List), terms(stored), Type::table(key.clone(), held), &at)
                .after(prelude),
        )
    }

    /// Records that differ in their members meet as tables, so that a list of costs can leave out what is free.
    fn type_of_members(&mut self, types: &[&Type]) -> Option<Type> {
        let records = types.iter().map(|ty| if let Type::Record(members) = ty { Some(&members[..]) } else { None });
        let Some(records) = records.collect::<Option<Vec<_>>>().filter(|records| !records.is_empty()) else {
            return Some(types.iter().try_fold(Type::Never, |all, ty| unify(&all, ty))?.settled());
        };
        let members = || records.iter().copied().flatten();
        let key = Type::Text(Some(self.checker.domain("one of its keys", members().map(|(name, _)| name))));
        Some(Type::table(key, self.type_of_members(&Vec::from_iter(members().map(|(_, ty)| ty)))?))
    }

    /// `whole[position]`, of a list, a table or a record.
    pub(super) fn indexed(&mut self, whole: Typed, position: Typed, at: &At) -> Typed {
        if let Type::Record(members) = &whole.ty {
            let key = match position.ty {
                Type::Text(_) => {
                    Type::Text(Some(self.checker.domain("one of its keys", members.iter().map(|(name, _)| name))))
                }
                _ => position.ty.clone(),
            };
            return match self.record_as_table(whole.clone(), &key, None) {
                Some(table) => self.indexed(table, position, at),
                // The position's own fault has been reported.
                None if position.is_void() => self.indexed(position.clone(), position, at),
                None => {
                    let by = self.checker.describe(&position.ty);
                    let message = format!("{} cannot be looked up by {by}", self.quote(&whole.at));
                    let help = "a record can be, if its values are all of one type and the key is a text or a number";
                    self.mismatch(message, &position, help)
                }
            };
        }
        let Type::Table(entry) = whole.ty.clone() else {
            let list = self.require_list(whole, "`[ ]` takes");
            let position =
                if list.is_void() { position } else { self.require(position, &Type::Number, "a position is") };
            return Typed::builtin(Builtin::Item, [&list, &position], list.ty.scalar().clone(), at);
        };
        let key = self.key_of(&entry.0, position);
        Typed::builtin(Builtin::Entry, [&whole, &key], entry.1.clone(), at)
    }

    pub(super) fn key_of(&mut self, wanted: &Type, key: Typed) -> Typed {
        if key.ty.depth() > 0 || key.ty == Type::Nothing {
            let message = format!("a key is one value, but {} {}", self.quote(&key.at), self.is(&key.ty));
            return self.mismatch(message, &key, "give a text, a number, a seat, a card or a cell");
        }
        let key = self.settled(key);
        if *wanted == Type::Never { key } else { self.require(key, &wanted.widened(), "the key of this table is") }
    }

    /// The keys that were declared for a table.
    pub(super) fn listed_keys<'t>(&'t self, table: &Type) -> impl Iterator<Item = &'t str> + use<'t> {
        let domain = if let Type::Table(entry) = table
            && let Type::Text(domain) = entry.0
        {
            domain
        } else {
            None
        };
        domain.into_iter().flat_map(|domain| self.checker.domain_texts(domain))
    }

    /// `goods.wood` stands for `goods["wood"]`.
    pub(super) fn listed_key(&mut self, table: &Type, name: &Name) -> Option<Typed> {
        let is_listed = self.listed_keys(table).any(|key| key == name.text);
        is_listed.then(|| Typed::of_constant(self.checker.text(&name.text), Type::TEXT, &name.at))
    }

    pub(super) fn entry_named(&mut self, table: &Typed, name: &Name) -> Option<Typed> {
        let (Type::Table(entry), at) = (table.ty.clone(), &name.at) else { return None };
        if let Some(key) = self.listed_key(&table.ty, name) {
            return Some(Typed::builtin(Builtin::Entry, [table, &key], entry.1.clone(), at));
        }
        let item = match name.text.as_str() {
            "keys" => &entry.0,
            "values" => &entry.1,
            _ => return None,
        };
        let item = if fits(item, &Type::Nothing) { &Type::Never } else { item };
        let are_things = item.is_thing() || *item == Type::Never;
        let builtin = Builtin::PartOfEntries { keys: name.text == "keys", are_things };
        Some(Typed::builtin(builtin, [table], item.clone().list(), at))
    }
}
