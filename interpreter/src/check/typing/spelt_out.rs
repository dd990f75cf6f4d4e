//! Arguments of the API that name something of the game's, mostly in quotes: a field, some cards, a signal.

use std::sync::Arc;

use super::api::Bound;
use super::convert::fits;
use super::{Typed, Typing};
use crate::content::spec::SeenBy;
use crate::engine::api::ApiType;
use crate::rules::names::Symbol;
use crate::rules::tree::Builtin;
use crate::rules::types::{Type, Which};
use crate::rules::{Role, domain};
use crate::syntax::tree::{At, Name};
use crate::table::ids::{Seat, Thing};
use crate::value::Value;

impl Typing<'_> {
    fn spelt_out(&mut self, value: &Typed, what: &str) -> Option<Arc<str>> {
        let text = value.constant().filter(|_| matches!(value.ty, Type::Text(_)));
        if text.is_none() && !value.is_void() {
            let message = format!("{what} must be written out here, in quotes");
            self.mismatch(message, value, "to choose between several, use `if`, `switch` or a closure");
        }
        self.checker.rules.texts.get_index(text? as usize).cloned()
    }

    /// The index of the field.
    pub(super) fn field_name(&mut self, takes: &ApiType, value: &Typed, bound: &mut Bound) -> Typed {
        let at = &value.at;
        let which = match bound.list.ty.scalar() {
            Type::Card(which) => *which,
            Type::Never | Type::Unknown => Which::Any,
            other => {
                let message = format!("{} has no fields", self.checker.describe(other));
                return self.mismatch(message, value, "give a closure, as in `|item| …`");
            }
        };
        if bound.may_pick_field && value.constant().is_none() && matches!(value.ty, Type::Text(_)) {
            let mut fields = self.checker.fields_of(which);
            fields.retain(|&field| self.lack_of_field(takes, field, at).is_none());
            return Typed::builtin(Builtin::FieldNamed(fields), [value], Type::Number, at);
        }
        let Some(name) = self.spelt_out(value, "a field's name") else { return Typed::unknown(at) };
        self.offer_fields(&name, which);
        let Some(field) = self.field_named(which, &name, at) else {
            let checker = &*self.checker;
            let message = format!("{} has no field `{name}`", checker.describe(&Type::Card(which)));
            let known = checker.fields_of(which).into_iter().map(|field| &checker.rules.fields[field].name);
            let fault = self.fault("unknown-field", message, at).suggest(&name, known);
            return self.report(fault, at);
        };
        if let Some((lack, help)) = self.lack_of_field(takes, field, at) {
            return self.mismatch(format!("`{name}` {lack}"), value, help);
        }
        bound.field = self.checker.rules.fields[field].ty.clone();
        Typed::of_constant(field as Value, Type::Number, at)
    }

    /// Why a field will not do for a parameter, and what would.
    fn lack_of_field(&mut self, takes: &ApiType, field: usize, at: &At) -> Option<(String, &'static str)> {
        let (ty, role) = (self.checker.rules.fields[field].ty.clone(), self.checker.rules.fields[field].role);
        let lack = match takes {
            ApiType::PrintedField if role != Role::Printed => {
                let lack = "is a variable, which is seen by those who see the card";
                return Some((lack.into(), "name a printed field, or use `show_to`"));
            }
            ApiType::Field | ApiType::PrintedField => None,
            ApiType::Amount => (!fits(&ty, &Type::Number)).then_some("cannot be added up"),
            _ => self.rank(Typed::of_constant(0, ty.clone(), at)).is_none().then_some("has no order"),
        };
        Some((format!("{}, and {}", self.is(&ty), lack?), "name another field, or give a closure"))
    }

    /// The index of a variable of the receiver's.
    pub(super) fn secret_variable_name(&mut self, value: &Typed, receiver: &Type) -> Typed {
        let (at, holder) = (&value.at, receiver.scalar());
        let Some(name) = self.spelt_out(value, "a variable's name") else { return Typed::unknown(at) };
        let Some((var, _)) = self.var_of(holder, &name) else {
            let message = format!("{} has no variable `{name}`", self.checker.describe(holder));
            let fault = self.fault("unknown-variable", message, at);
            let rules = &self.checker.rules;
            let fault = match rules.zones.iter().any(|zone| zone.name == name) {
                true => fault.help(format!("`{name}` is a zone: show its cards with `.{name}.show_to(seats)`")),
                false => fault.suggest(&name, rules.vars.keys().filter(|known| self.var_of(holder, known).is_some())),
            };
            return self.report(fault, at);
        };
        self.mention(Symbol::Variable(var), at);
        if self.checker.rules.vars[var].seen_by == SeenBy::All {
            return self.mismatch(format!("everyone sees `{name}` already"), value, "declare it with `seen_by`");
        }
        Typed::of_constant(var as Value, Type::Number, at)
    }

    /// The first of the zones of a name that each seat has.
    pub(super) fn own_zone_name(&mut self, value: &Typed) -> Typed {
        let at = &value.at;
        let Some(name) = self.spelt_out(value, "a zone's name") else { return Typed::unknown(at) };
        let zones = self.checker.rules.zones.iter().enumerate();
        let own = zones.filter(|(_, zone)| zone.holder == Some(Seat::at(0)) && !zone.is_per_team);
        let Some((first, _)) = own.clone().find(|(_, zone)| zone.name == name) else {
            let fault = self.fault("unknown-zone", format!("no zone `{name}` is `per: seat`"), at);
            let fault = fault.suggest(&name, own.map(|(_, zone)| &zone.name));
            return self.report(fault, at);
        };
        self.mention(Symbol::Zone(first), at);
        Typed::of_constant(first as Value, Type::Number, at)
    }

    /// Cards, or their ids.
    pub(super) fn models(&mut self, value: Typed, needs: &str) -> Typed {
        let cards = Type::CARD.list();
        if !matches!(value.ty.scalar(), Type::Text(_)) {
            return self.require(value, &cards, needs);
        }
        let ids = self.require(value, &Type::Text(Some(domain::CARD_ID)).list(), needs);
        let (rules, dealt) = (&mut self.checker.rules, &mut self.checker.dealt);
        let face = |text: Value| rules.cards.get_index_of(&**rules.texts.get_index(text as usize)?);
        if let Some(list) = ids.constant() {
            let faces: Vec<_> = rules.constants.get(&list).iter().copied().filter_map(face).collect();
            let in_pool: Vec<_> = faces.iter().map(|&face| rules.cards[face].in_pool.value()).collect();
            dealt.cards.extend(faces);
            return Typed::of_constant(rules.constants.put(&in_pool), cards, &ids.at);
        }
        // An id that is worked out may be that of any card, unless every choice is spelt out.
        dealt.any_card |= ids.literals().is_empty();
        dealt.cards.extend(ids.literals().iter().filter_map(|&(text, _)| face(text)));
        Typed::builtin(Builtin::CardsNamed, [&ids], cards, &ids.at)
    }

    /// The index of the signal.
    pub(super) fn signal_name(&mut self, value: &Typed, bound: &mut Bound) -> Typed {
        let name = self.spelt_out(value, "a signal's name");
        self.offer_signals(name.as_deref().unwrap_or_default());
        bound.signal = name.and_then(|name| self.checker.signal(&name, || self.snippet.locate(value.at.clone())));
        let Some(signal) = bound.signal else { return Typed::unknown(&value.at) };
        self.mention(Symbol::Signal(signal), &value.at);
        Typed::of_constant(signal as Value, Type::Number, &value.at)
    }

    /// The record with its members in the order, and of the types, that the signal declares.
    pub(super) fn payload(&mut self, value: Typed, bound: &Bound) -> Typed {
        let Some(signal) = bound.signal else { return value };
        let wanted = self.checker.rules.signals[signal].ty.clone();
        let (Type::Record(given), Type::Record(declared)) = (&value.ty, &wanted) else {
            return self.require(value, &wanted, "`raise` takes");
        };
        if fits(&value.ty, &wanted) {
            return value;
        }
        let is_given = |name: &String| given.iter().any(|(known, _)| known == name);
        if given.len() != declared.len() || !declared.iter().all(|(name, _)| is_given(name)) {
            let members = Vec::from_iter(declared.iter().map(|(name, _)| format!("{name}: …")));
            let help = format!("write `#{{ {} }}`", members.join(", "));
            return self.mismatch("these are not the values that the signal carries", &value, help);
        }
        let (at, mut prelude, mut members) = (value.at.clone(), Vec::new(), Vec::new());
        let held = self.hold(value, &mut prelude);
        for (name, ty) in declared.iter() {
            let (_, member) = Self::member(&held, &Name { text: name.clone(), at: at.clone() }).expect("it is given");
            members.push((name.clone(), self.require(member, ty, &format!("`{name}` holds"))));
        }
        self.record(members, &at).after(prelude)
    }
}
