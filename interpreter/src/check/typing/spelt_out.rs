//! Arguments of the API that name something of the game's, mostly in quotes: a field, some cards, a signal.

use std::sync::Arc;

use super::api::Bound;
use super::convert::fits;
use super::{Typed, Typing};
use crate::engine::api::ApiType;
use crate::rules::domain;
use crate::rules::names::Symbol;
use crate::rules::tree::Builtin;
use crate::rules::types::{Type, Which};
use crate::syntax::tree::Name;
use crate::table::ids::Thing;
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
        let Some(name) = self.spelt_out(value, "a field's name") else { return Typed::unknown(at) };
        self.offer_fields(&name, which);
        let Some(field) = self.field_named(which, &name, at) else {
            let checker = &*self.checker;
            let message = format!("{} has no field `{name}`", checker.describe(&Type::Card(which)));
            let known = checker.fields_of(which).into_iter().map(|field| &checker.rules.fields[field].name);
            let fault = self.fault("unknown-field", message, at).suggest(&name, known);
            return self.report(fault, at);
        };
        let ty = self.checker.rules.fields[field].ty.clone();
        let lack = match takes {
            ApiType::Field => None,
            ApiType::Amount => (!fits(&ty, &Type::Number)).then_some("cannot be added up"),
            _ => self.rank(Typed::of_constant(0, ty.clone(), at)).is_none().then_some("has no order"),
        };
        if let Some(lack) = lack {
            let message = format!("`{name}` {}, and {lack}", self.is(&ty));
            return self.mismatch(message, value, "name another field, or give a closure");
        }
        bound.field = ty;
        Typed::of_constant(field as Value, Type::Number, at)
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
