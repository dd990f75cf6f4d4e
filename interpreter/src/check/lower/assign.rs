//! Assignment, to a script's variables and to the table's.

use super::convert::unify;
use super::{Lowering, Typed};
use crate::engine::api::Effect;
use crate::rules::Role;
use crate::rules::types::Type;
use crate::syntax::tree::{At, Expr, Form, Name, Operator};

/// Something that can be assigned to, once any `let` that it needs has run.
struct Slot {
    current: Typed,
    store: Store,
}

enum Store {
    Local(usize),
    /// A function of the API, with the holder and the index of what it sets.
    Table(&'static str, String, usize),
    /// An item of a list or a member of a record, by its position.
    Part(Box<Slot>, String),
}

impl Lowering<'_> {
    /// As in Rhai, the value is worked out before the target is read.
    pub(super) fn assign(&mut self, target: &Expr, operator: Option<Operator>, mut value: Typed, at: &At) -> String {
        let mut prelude = String::new();
        if !matches!(target.form, Form::Variable(_)) {
            value.code = self.hold(&value, &mut prelude);
        }
        let Some(slot) = self.slot(target, &mut prelude) else { return "0".into() };
        if let Some(operator) = operator {
            let place = value.at.clone();
            value = Typed { at: place, ..self.binary(slot.current.clone(), operator, value, at) };
        }
        let code = self.store(slot, value);
        if prelude.is_empty() { code } else { format!("{{ {prelude}{code}; }}") }
    }

    /// Code for a value that is worked out once, however often it is used.
    fn hold(&mut self, value: &Typed, prelude: &mut String) -> String {
        if value.as_constant().is_some() || value.code.chars().all(|c| c.is_ascii_alphanumeric()) {
            return value.code.clone();
        }
        let name = self.fresh_name();
        *prelude += &format!("let {name} = {}; ", value.code);
        name
    }

    fn slot(&mut self, target: &Expr, prelude: &mut String) -> Option<Slot> {
        match &target.form {
            Form::Variable(name) => {
                let (current, index) =
                    (self.variable(name), self.locals.iter().rposition(|local| local.name == name.text));
                match index.filter(|&index| self.locals[index].declared.is_some()) {
                    Some(index) => Some(Slot { current, store: Store::Local(index) }),
                    None => self.read_only(current, "copy it into a variable of your own with `let`"),
                }
            }
            Form::Index(list, index) => {
                let (whole, index) = (self.slot(list, prelude)?, self.value(index));
                let Some(item) = whole.current.ty.item() else {
                    return self.read_only(whole.current, "only a list has items to set");
                };
                let index = self.require(index, &Type::Number, "a position is");
                let index = self.hold(&index, prelude);
                let current = self.item(&whole.current, &index, item.clone(), &target.at);
                Some(Slot { current, store: Store::Part(Box::new(whole), index) })
            }
            Form::Property(receiver, name) if !matches!(&receiver.form, Form::Variable(name) if name.text == "options") =>
            {
                let mut holder = self.value(receiver);
                if let Some((index, current)) = self.member(&holder, name) {
                    return Some(Slot {
                        current,
                        store: Store::Part(Box::new(self.slot(receiver, prelude)?), index.to_string()),
                    });
                }
                holder.code = self.hold(&holder, prelude);
                self.table_slot(holder, name)
            }
            _ => {
                let value = self.expr(target);
                self.read_only(value, "only a variable can be; declare one under `vars`")
            }
        }
    }

    fn table_slot(&mut self, holder: Typed, name: &Name) -> Option<Slot> {
        let field = if let Type::Card(which) = holder.ty { self.checker.find_field(which, &name.text) } else { None };
        let mut current = self.property_of(holder.clone(), name);
        let (setter, index) = match (self.var_of(&holder.ty, &name.text), field) {
            (Some((var, _)), _) => ("set_variable", var),
            (_, Some(field)) if self.checker.rules.fields[field].role != Role::Printed => {
                current = self.native("stored_field", &[&holder.code, &field], current.ty, &name.at);
                ("set_field", field)
            }
            (_, Some(_)) => {
                return self.read_only(
                    current,
                    "it is printed on the card; change it with `modifies`, or declare it under `vars`",
                );
            }
            _ if name.text == "owner" && matches!(holder.ty, Type::Card(_)) => ("set_owner", 0),
            _ if name.text == "score" => {
                return self.read_only(current, "keep points in a variable `per: seat`, and list that under `score`");
            }
            _ => return self.read_only(current, "only a variable can be; cards are moved with `move_to`"),
        };
        self.perform(Effect::Changes, &format!("setting `{}`", name.text), &name.at);
        Some(Slot { current, store: Store::Table(setter, holder.code, index) })
    }

    fn read_only(&mut self, target: Typed, help: &str) -> Option<Slot> {
        if !target.is_void() {
            self.error("read-only", format!("{} cannot be changed", self.quote(&target.at)), &target.at, help);
        }
        None
    }

    fn store(&mut self, slot: Slot, value: Typed) -> String {
        let (at, needs) = (slot.current.at.clone(), format!("{} holds", self.quote(&slot.current.at)));
        match slot.store {
            Store::Local(index) => {
                let local = &mut self.locals[index];
                if let Some((wider, key)) =
                    unify(&local.ty, &value.ty).filter(|ty| *ty != local.ty && !ty.is_unknown()).zip(local.declared)
                {
                    local.ty = wider.clone();
                    self.widened.insert(key, wider);
                    self.is_settled = false;
                }
                let (code, ty) = (local.code.clone(), local.ty.clone());
                format!("{code} = {}", self.require(value, &ty, &needs).code)
            }
            Store::Table(setter, holder, index) => {
                let value = self.require(value, &slot.current.ty, &needs);
                self.native(setter, &[&holder, &index, &value.code], Type::Unit, &at).code
            }
            Store::Part(whole, index) => {
                let value = self.require(value, &slot.current.ty, &needs);
                let must_be_there = i32::from(whole.current.ty.item().is_some_and(Type::is_thing));
                let code = self
                    .native("with_item", &[&whole.current.code, &index, &value.code, &must_be_there], Type::Unit, &at)
                    .code;
                let changed = Typed::new(code, whole.current.ty.clone(), &at);
                self.store(*whole, changed)
            }
        }
    }
}
