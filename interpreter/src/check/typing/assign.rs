//! Assignment, to a script's variables and to the table's.

use super::convert::unify;
use super::{Typed, Typing};
use crate::check::passes::inputs;
use crate::engine::api::Effect;
use crate::rules::Role;
use crate::rules::names::Symbol;
use crate::rules::tree::{Builtin, Op, Term};
use crate::rules::types::Type;
use crate::syntax::tree::{At, Expr, Form, Name, Operator};

/// The left side of an assignment, once the statements that it needs have run.
struct Assignable {
    current: Typed,
    storage: Storage,
}

enum Storage {
    /// By its position among those in sight.
    Local(usize),
    /// What sets it, whose it is, and what it is called.
    Table { setter: Builtin, holder: Term, name: Name },
    /// An item of a list or a member of a record.
    Part { whole: Box<Assignable>, position: Term },
    /// An entry of a table.
    Entry { whole: Box<Assignable>, key: Term },
    /// With what to do instead.
    ReadOnly(&'static str),
}

impl Typing<'_> {
    /// As in Rhai, the value is worked out before the target is read.
    pub(super) fn assign(&mut self, target: &Expr, operator: Option<Operator>, mut value: Typed, at: &At) -> Typed {
        let mut prelude = Vec::new();
        let may_disturb_target = match &target.form {
            Form::Variable(name) => {
                self.local_named(&name.text).is_some_and(|local| inputs::sets(&value, self.locals[local].id))
            }
            _ => true,
        };
        if may_disturb_target {
            value = self.hold(value, &mut prelude);
        }
        let target = self.assignable(target, &mut prelude);
        if !self.may_be_set(&target) {
            prelude.extend([target.current.term, value.term]);
            return Typed::new(Op::Faulty(prelude), Type::Unit, at);
        }
        if let Some(operator) = operator {
            let place = value.at.clone();
            value = self.binary(Self::stored_value(&target), operator, value, at).placed(&place);
        }
        self.store(target, value).after(prelude).placed(at)
    }

    fn assignable(&mut self, target: &Expr, prelude: &mut Vec<Term>) -> Assignable {
        match &target.form {
            Form::Variable(name) => {
                let storage = match self.local_named(&name.text) {
                    Some(local) if self.locals[local].variable.is_some() => Storage::Local(local),
                    _ => Storage::ReadOnly("copy it into a variable of your own with `let`"),
                };
                Assignable { current: self.expr(target), storage }
            }
            Form::Index(list, position) => {
                let whole = self.assignable(list, prelude);
                let position = self.value(position);
                if let Type::Table(entry) = whole.current.ty.clone() {
                    let key = self.key_of(&entry.0, position);
                    return Self::entry_of(whole, self.hold(key, prelude).term, &entry.1, &target.at);
                } else if matches!(whole.current.ty, Type::Record(_)) {
                    let storage = Storage::ReadOnly("set a record's member with a dot, or start from `table_of(0)`");
                    return Assignable { current: self.indexed(whole.current, position, &target.at), storage };
                }
                let position = self.require(position, &Type::Number, "a position is");
                let position = self.hold(position, prelude).term;
                let is_list = whole.current.ty.item().is_some();
                // The items of a zone or a board can be read, and their own variables set.
                let list = self.require_list(whole.current.clone(), "`[ ]` takes");
                let current = Typed::builtin(Builtin::Item, [&list, &position], list.ty.scalar().clone(), &target.at);
                let storage = match is_list {
                    true => Storage::Part { whole: Box::new(whole), position },
                    false => Storage::ReadOnly("only a list has items to set"),
                };
                Assignable { current, storage }
            }
            Form::Property(receiver, name)
                if !self.is_global(receiver, "options") && !self.is_global(receiver, "pool") =>
            {
                let whole = self.assignable(receiver, prelude);
                if let (Some(key), Type::Table(entry)) =
                    (self.listed_key(&whole.current.ty, name), whole.current.ty.clone())
                {
                    return Self::entry_of(whole, key.term, &entry.1, &target.at);
                } else if let Some((position, current)) = Self::member(&whole.current, name) {
                    self.mention(Symbol::Member, &name.at);
                    let storage = Storage::Part { whole: Box::new(whole), position: position.term };
                    return Assignable { current, storage };
                }
                let holder = self.hold(whole.current.placed(&receiver.at), prelude);
                Assignable { storage: self.table_storage(&holder, name), current: self.property_of(holder, name) }
            }
            _ => {
                let storage = Storage::ReadOnly("only a variable can be; declare one under `vars`");
                Assignable { current: self.value(target), storage }
            }
        }
    }

    fn entry_of(whole: Assignable, key: Term, holds: &Type, at: &At) -> Assignable {
        let current = Typed::builtin(Builtin::Entry, [&whole.current, &key], holds.clone(), at);
        Assignable { current, storage: Storage::Entry { whole: Box::new(whole), key } }
    }

    fn table_storage(&self, holder: &Typed, name: &Name) -> Storage {
        let field = if let Type::Card(which) = holder.ty { self.checker.find_field(which, &name.text) } else { None };
        let setter = match (self.var_of(&holder.ty, &name.text), field) {
            (Some((var, _)), _) => {
                let holder = self.holder_of_var(var, holder).term;
                return Storage::Table { setter: Builtin::SetVariable(var), holder, name: name.clone() };
            }
            (_, Some(field)) if self.checker.rules.fields[field].role != Role::Printed => Builtin::SetField(field),
            (_, Some(_)) => {
                let help = "it is printed on the card; change it with `modifies`, or declare it under `vars`";
                return Storage::ReadOnly(help);
            }
            _ if name.text == "owner" && matches!(holder.ty, Type::Card(_)) => Builtin::SetOwner,
            _ if holder.ty == Type::Cell && self.checker.rules.cell_fields.contains_key(&*name.text) => {
                return Storage::ReadOnly("it is written on the map; keep what changes in a variable `per: cell`");
            }
            _ if name.text == "score" => {
                return Storage::ReadOnly("keep points in a variable `per: seat`, and list that under `score`");
            }
            _ => return Storage::ReadOnly("only a variable can be; cards are moved with `move_to`"),
        };
        Storage::Table { setter, holder: holder.term.clone(), name: name.clone() }
    }

    /// Reports it if not.
    fn may_be_set(&mut self, target: &Assignable) -> bool {
        let Assignable { current, storage } = target;
        match storage {
            Storage::Local(_) => true,
            Storage::Part { whole, .. } | Storage::Entry { whole, .. } => self.may_be_set(whole),
            Storage::Table { name, .. } => {
                self.perform(Effect::Changes, &format!("setting `{}`", name.text), &name.at);
                true
            }
            Storage::ReadOnly(_) if current.is_void() => false,
            Storage::ReadOnly(help) => {
                self.error("read-only", format!("{} cannot be changed", self.quote(&current.at)), &current.at, *help);
                false
            }
        }
    }

    /// What `+=` adds to. For a card's variable, that leaves out what modifiers make of it.
    fn stored_value(target: &Assignable) -> Typed {
        match &target.storage {
            Storage::Table { setter: Builtin::SetField(field), holder, name } => {
                Typed::builtin(Builtin::StoredField(*field), [holder], target.current.ty.clone(), &name.at)
            }
            _ => target.current.clone(),
        }
    }

    fn store(&mut self, Assignable { current, storage }: Assignable, value: Typed) -> Typed {
        let (at, needs) = (&current.at, format!("{} holds", self.quote(&current.at)));
        match storage {
            Storage::Local(local) => {
                self.widen(local, &value.ty);
                let (id, ty) = (self.locals[local].id, self.locals[local].ty.clone());
                Typed::new(Op::Set(id, self.require(value, &ty, &needs).term), Type::Unit, at)
            }
            Storage::Table { setter, holder, .. } => {
                let value = self.require(value, &current.ty, &needs);
                Typed::builtin(setter, [&holder, &value], Type::Unit, at)
            }
            Storage::Part { whole, position } => {
                let ty = self.widen_part(&whole, &position, &current.ty, &value.ty);
                let value = self.require(value, &ty, &needs);
                let with_item = Builtin::WithItem { is_thing: whole.current.ty.item().is_some_and(Type::is_thing) };
                let arguments = [&whole.current.term, &position, &value];
                let changed = Typed::builtin(with_item, arguments, whole.current.ty.clone(), at);
                self.store(*whole, changed)
            }
            Storage::Entry { whole, key } => {
                // `table_of(())` learns what it holds.
                let holds = if current.ty == Type::Nothing && value.ty.is_thing() {
                    value.ty.widened()
                } else {
                    current.ty.clone()
                };
                let value = self.require(value, &holds, &needs);
                let ty = Type::table(if key.ty.is_unknown() { Type::Never } else { key.ty.widened() }, holds);
                let ty = ty.join(&whole.current.ty).unwrap_or(ty);
                // A variable's listed keys are all that it may have.
                let key = match (&whole.current.ty, &whole.storage) {
                    (Type::Table(entry), Storage::Table { .. }) if let Type::Text(Some(domain)) = entry.0 => {
                        Typed::builtin(Builtin::Listed(domain), [&key], key.ty.clone(), &key.at).term
                    }
                    _ => key,
                };
                let changed = Typed::builtin(Builtin::WithEntry, [&whole.current.term, &key, &value], ty, at);
                self.store(*whole, changed)
            }
            Storage::ReadOnly(_) => Typed::unknown(at),
        }
    }

    /// Lets a variable hold this type too, from its declaration on.
    fn widen(&mut self, local: usize, ty: &Type) {
        let local = &mut self.locals[local];
        let Some((wider, variable)) = unify(&local.ty, ty).zip(local.variable) else { return };
        if wider != local.ty && !wider.is_unknown() {
            local.ty = wider.clone();
            self.widened.insert(variable, wider);
            self.is_settled = false;
        }
    }

    /// The type that a part is to hold. Only its sort of number may widen, with the variable that it is in.
    fn widen_part(&mut self, whole: &Assignable, position: &Term, held: &Type, given: &Type) -> Type {
        let Some(wider) = super::convert::join_numbers(held, given).filter(|_| held.join(given).is_none()) else {
            return held.clone();
        };
        let whole_type = match &whole.current.ty {
            Type::Record(members) => {
                let mut members = members.to_vec();
                members[position.constant().unwrap_or(0) as usize].1 = wider.clone();
                Type::Record(members.into())
            }
            _ => wider.clone().list(),
        };
        let is_widened = match &whole.storage {
            Storage::Local(local) => {
                self.widen(*local, &whole_type);
                true
            }
            Storage::Part { whole: outer, position } => {
                self.widen_part(outer, position, &whole.current.ty, &whole_type) == whole_type
            }
            Storage::Table { .. } | Storage::Entry { .. } | Storage::ReadOnly(_) => false,
        };
        if is_widened { wider } else { held.clone() }
    }
}
