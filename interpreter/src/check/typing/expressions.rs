//! Literals, and the way from each form of expression to the file that deals with it.

use super::convert::unify;
use super::statements::Wanted;
use super::{TextSource, Typed, Typing};
use crate::engine::show::BLANK;
use crate::limits;
use crate::rules::tree::{Builtin, Callee, Op, Term};
use crate::rules::types::Type;
use crate::stack;
use crate::syntax::tree::{At, Expr, Form, Name, Operator};
use crate::value::NONE;

/// Lists of lists of records are welcome, but not types that double with every line.
const LARGEST_TYPE: usize = 200;

impl Typing<'_> {
    pub(super) fn expr(&mut self, expr: &Expr) -> Typed {
        let value = self.nested(&expr.at, |typing| typing.form(&expr.form, &expr.at));
        if value.ty.size() > LARGEST_TYPE {
            return self.error("limit", "these lists and records nest too deeply", &expr.at, "keep them flat");
        }
        if let Form::Variable(name) | Form::Call(name, _) | Form::Property(_, name) | Form::Method(_, name, _) =
            &expr.form
        {
            self.note_type(name, &value.ty);
        }
        value.placed(&expr.at)
    }

    /// Checks one level further in. The levels of the functions that led here count too, as all are on the stack.
    pub(super) fn nested(&mut self, at: &At, check: impl FnOnce(&mut Self) -> Typed) -> Typed {
        if self.checker.functions.levels == limits::CHECKED_LEVELS {
            let message = format!("functions that call one another may nest {} levels in all", limits::CHECKED_LEVELS);
            return self.error("limit", message, at, "name the parts of long expressions with `let`");
        }
        self.checker.functions.levels += 1;
        self.checker.functions.count_expression();
        let value = stack::with_room(256 << 10, || check(self));
        self.checker.functions.levels -= 1;
        value
    }

    /// An expression whose value is used.
    pub(super) fn value(&mut self, expr: &Expr) -> Typed {
        let value = self.expr(expr);
        if value.ty != Type::Unit {
            return value;
        }
        let help = self.advice(&Type::Unit, &Type::Number);
        self.mismatch(format!("{} gives no value", self.quote(&expr.at)), &value, help)
    }

    pub(super) fn values(&mut self, exprs: &[Expr]) -> Vec<Typed> {
        exprs.iter().map(|expr| self.value(expr)).collect()
    }

    fn form(&mut self, form: &Form, at: &At) -> Typed {
        match form {
            Form::Nothing => Typed::of_constant(NONE, Type::Nothing, at),
            Form::Bool(value) => Typed::of_constant((*value).into(), Type::Bool, at),
            Form::Number(value) => Typed::of_constant(*value, Type::Number, at),
            Form::Decimal(value) => Typed::of_constant(*value, Type::Decimal, at),
            Form::Text(text) => self.text(text, at),
            Form::Template(parts) => {
                let parts = self.values(parts);
                Self::written(parts, at)
            }
            Form::List(items) => {
                let items = self.values(items);
                self.list(items, at)
            }
            Form::Record(members) => {
                let members = members.iter().map(|(name, value)| (name.text.clone(), self.value(value))).collect();
                self.record(members, at)
            }
            Form::Variable(name) => self.variable(name),
            Form::Property(receiver, name) => self.property(receiver, name),
            Form::Call(name, arguments) => self.call(name, arguments, at),
            Form::Method(part, name, arguments) if name.text == "because" => self.because(part, name, arguments, at),
            Form::Method(receiver, name, arguments) => self.method(receiver, name, arguments),
            Form::Index(list, position) => {
                let (list, position) = (self.value(list), self.value(position));
                self.indexed(list, position, at)
            }
            Form::Not(inner) => Typed::new(Op::Not(self.condition(inner)), Type::Bool, at),
            Form::Negate(inner) => self.negated(inner, at),
            Form::Binary { left, operator, operator_at, right } => self.operation(left, *operator, right, operator_at),
            Form::If { branches, otherwise } => self.if_else(branches, otherwise.as_ref(), Wanted::Value, at),
            Form::Switch(subject, arms) => self.switch(subject, arms, Wanted::Value, at),
            Form::Block(block) => self.block(block, Wanted::Value),
            Form::Closure(..) => {
                let help = "closures go to `filter`, `any`, `map`, `sum` and their kin";
                self.error("type-mismatch", "no closure is taken here", at, help)
            }
        }
    }

    fn negated(&mut self, inner: &Expr, at: &At) -> Typed {
        let mut value = self.value(inner);
        if !value.ty.is_numeric() {
            value = self.require(value, &Type::Number, "`-` takes");
        }
        match value.constant().and_then(i64::checked_neg) {
            Some(negated) if value.ty != Type::Mixed => Typed::of_constant(negated, value.ty.clone(), at),
            _ => self.binary(Typed::of_constant(0, Type::Number, at), Operator::Subtract, value, at),
        }
    }

    fn text(&mut self, text: &str, at: &At) -> Typed {
        let text = self.checker.text(text);
        let texts = TextSource::Literals(vec![(text, at.clone())]);
        Typed { texts, ..Typed::of_constant(text, Type::TEXT, at) }
    }

    /// Some values, one after the other, as a text.
    pub(super) fn written(mut parts: Vec<Typed>, at: &At) -> Typed {
        match parts.as_slice() {
            [] => Typed::of_constant(BLANK, Type::TEXT, at),
            [only] if matches!(only.ty, Type::Text(_)) => parts.remove(0),
            _ => {
                let write = Builtin::Write(parts.iter().map(|part| part.ty.clone()).collect());
                Typed::call(Callee::Builtin(write), terms(parts), Type::TEXT, at)
            }
        }
    }

    pub(super) fn list(&mut self, items: Vec<Typed>, at: &At) -> Typed {
        let mut ty = Type::Never;
        for item in &items {
            let Some(both) = unify(&ty, &item.ty) else {
                let message = format!("an earlier item {}, but this one {}", self.is(&ty), self.is(&item.ty));
                let help = "a list holds one type; mix types in a record, `#{ … }`";
                return self.mismatch(message, item, help).keeping(&items);
            };
            ty = both;
        }
        if ty == Type::Nothing {
            return self.error("type-mismatch", "a list cannot hold `()`", at, "write `[]` for an empty list");
        }
        let mut items: Vec<_> = items.into_iter().map(|item| self.convert(item.clone(), &ty).unwrap_or(item)).collect();
        let texts = TextSource::Literals(items.iter().flat_map(Typed::literals).cloned().collect());
        let list = match items.len() {
            1 if ty.is_thing() => items.remove(0).taken_as(ty.list()).placed(at),
            _ => self.gathered(items, ty.is_thing(), ty.list(), at),
        };
        Typed { texts, ..list }
    }

    pub(super) fn record(&mut self, members: Vec<(String, Typed)>, at: &At) -> Typed {
        let (names, values): (Vec<_>, Vec<_>) = members.into_iter().unzip();
        let ty = Type::Record(names.into_iter().zip(values.iter().map(|value| value.ty.clone())).collect());
        self.gathered(values, false, ty, at)
    }

    /// Values as one list or record. A list of things leaves out those that are missing.
    fn gathered(&mut self, values: Vec<Typed>, of_things: bool, ty: Type, at: &At) -> Typed {
        if let Some(mut constants) = values.iter().map(|value| value.constant()).collect::<Option<Vec<_>>>() {
            constants.retain(|&value| !of_things || value != NONE);
            return Typed::of_constant(self.checker.rules.constants.put(&constants), ty, at);
        }
        let builtin = if of_things { Builtin::ListOfThings } else { Builtin::List };
        Typed::call(Callee::Builtin(builtin), terms(values), ty, at)
    }

    /// The position of a record's member, and its value.
    pub(super) fn member(record: &Typed, name: &Name) -> Option<(Typed, Typed)> {
        let Type::Record(members) = &record.ty else { return None };
        let index = members.iter().position(|(known, _)| *known == name.text)?;
        let position = Typed::of_constant(index as i64, Type::Number, &name.at);
        let value = Typed::builtin(Builtin::Item, [record, &position], members[index].1.clone(), &name.at);
        Some((position, value))
    }
}

pub(super) fn terms(values: Vec<Typed>) -> Vec<Term> {
    values.into_iter().map(|value| value.term).collect()
}
