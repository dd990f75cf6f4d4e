//! Literals, and the way from each form of expression to the file that deals with it.

use super::convert::unify;
use super::statements::Wanted;
use super::{Lowering, Origin, Typed};
use crate::engine::show::BLANK;
use crate::rules::types::Type;
use crate::syntax::tree::{At, Expr, Form, Name};
use crate::value::NONE;

/// Lists of lists of records are welcome, but not types that double with every line.
const LARGEST_TYPE: usize = 200;

impl Lowering<'_> {
    pub(super) fn expr(&mut self, expr: &Expr) -> Typed {
        let value = stacker::maybe_grow(256 << 10, 2 << 20, || self.form(&expr.form, &expr.at));
        if value.ty.size() > LARGEST_TYPE {
            return self.error("limit", "these lists and records nest too deeply", &expr.at, "keep them flat");
        }
        Typed { at: expr.at.clone(), ..value }
    }

    /// An expression whose value is used.
    pub(super) fn value(&mut self, expr: &Expr) -> Typed {
        let value = self.expr(expr);
        if value.ty != Type::Unit {
            return value;
        }
        let help = self.advice(&Type::Unit, &Type::Number);
        self.error("type-mismatch", format!("{} gives no value", self.quote(&expr.at)), &expr.at, help)
    }

    fn form(&mut self, form: &Form, at: &At) -> Typed {
        match form {
            Form::Nothing => Typed::constant(NONE, Type::Nothing, at),
            Form::Bool(value) => Typed::constant((*value).into(), Type::Bool, at),
            Form::Number(value) => Typed::constant(*value, Type::Number, at),
            Form::Decimal(value) => Typed::constant(*value, Type::Decimal, at),
            Form::Text(text) => self.text(text, at),
            Form::Template(parts) => {
                let parts: Vec<_> = parts.iter().map(|part| self.value(part)).collect();
                let all = parts.into_iter().reduce(|all, part| self.join_texts(all, part, at));
                all.map_or(Typed::constant(BLANK, Type::TEXT, at), |all| self.as_text(all))
            }
            Form::List(items) => {
                let items = items.iter().map(|item| self.value(item)).collect();
                self.list(items, at)
            }
            Form::Record(members) => {
                let members: Vec<_> =
                    members.iter().map(|(name, value)| (name.text.clone(), self.value(value))).collect();
                self.record(members, at)
            }
            Form::Variable(name) => self.variable(name),
            Form::Property(receiver, name) => self.property(receiver, name),
            Form::Call(name, arguments) => self.call(name, arguments, at),
            Form::Method(receiver, name, arguments) => self.method(receiver, name, arguments),
            Form::Index(list, index) => {
                let (list, index) = (self.value(list), self.value(index));
                let (list, index) =
                    (self.require_list(list, "`[ ]` takes"), self.require(index, &Type::Number, "a position is"));
                self.item(&list, &index.code, list.ty.scalar().clone(), at)
            }
            Form::Not(inner) => Typed::new(format!("(!{})", self.condition(inner)), Type::Bool, at),
            Form::Negate(inner) => {
                let value = self.value(inner);
                let value =
                    if value.ty == Type::Decimal { value } else { self.require(value, &Type::Number, "`-` takes") };
                match value.as_constant() {
                    Some(number) => Typed::constant(-number, value.ty, at),
                    None => Typed::new(format!("(0 {}- {})", self.site(at), value.code), value.ty, at),
                }
            }
            Form::Binary { left, operator, operator_at, right } => {
                let (left, right) = (self.value(left), self.value(right));
                self.binary(left, *operator, right, operator_at)
            }
            Form::If { branches, otherwise } => self.if_else(branches, otherwise.as_ref(), Wanted::Value, at),
            Form::Switch(subject, arms) => self.switch(subject, arms, Wanted::Value, at),
            Form::Block(block) => self.block(block, Wanted::Value),
            Form::Closure(..) => self.error(
                "type-mismatch",
                "no closure is taken here",
                at,
                "closures go to `filter`, `any`, `map`, `sum` and their kin",
            ),
        }
    }

    fn text(&mut self, text: &str, at: &At) -> Typed {
        let text = self.checker.text(text);
        Typed { origin: Origin::Literals(vec![(text, at.clone())]), ..Typed::constant(text, Type::TEXT, at) }
    }

    /// The index by which running code knows a type.
    pub(super) fn shown_type(&mut self, ty: &Type) -> usize {
        self.checker.rules.shown_types.insert_full(ty.widened()).0
    }

    fn as_text(&mut self, value: Typed) -> Typed {
        if matches!(value.ty, Type::Text(_)) {
            return value;
        }
        let ty = self.shown_type(&value.ty);
        self.native("to_text", &[&value.code, &ty], Type::TEXT, &value.at)
    }

    pub(super) fn join_texts(&mut self, left: Typed, right: Typed, at: &At) -> Typed {
        let (left, right) = (self.as_text(left), self.as_text(right));
        self.native("join_texts", &[&left.code, &right.code], Type::TEXT, at)
    }

    pub(super) fn list(&mut self, items: Vec<Typed>, at: &At) -> Typed {
        let mut ty = Type::Never;
        for item in &items {
            let Some(both) = unify(&ty, &item.ty) else {
                let message = format!("an earlier item {}, but this one {}", self.is(&ty), self.is(&item.ty));
                return self.error(
                    "type-mismatch",
                    message,
                    &item.at,
                    "a list holds one type; mix types in a record, `#{ … }`",
                );
            };
            ty = both;
        }
        if ty == Type::Nothing {
            return self.error("type-mismatch", "a list cannot hold `()`", at, "write `[]` for an empty list");
        }
        let items: Vec<_> = items.into_iter().map(|item| self.convert(item.clone(), &ty).unwrap_or(item)).collect();
        let literals =
            |item: &Typed| if let Origin::Literals(texts) = &item.origin { texts.clone() } else { Vec::new() };
        let origin = Origin::Literals(items.iter().flat_map(literals).collect());
        let list = match items.as_slice() {
            [only] if ty.is_thing() => Typed::new(&only.code, ty.list(), at),
            _ => self.pack(&items, ty.is_thing(), ty.list(), at),
        };
        Typed { origin, ..list }
    }

    pub(super) fn record(&mut self, members: Vec<(String, Typed)>, at: &At) -> Typed {
        let (names, values): (Vec<_>, Vec<_>) = members.into_iter().unzip();
        let ty = Type::Record(names.into_iter().zip(values.iter().map(|value| value.ty.clone())).collect());
        self.pack(&values, false, ty, at)
    }

    /// A list of things leaves out those that are missing.
    fn pack(&mut self, values: &[Typed], of_things: bool, ty: Type, at: &At) -> Typed {
        if let Some(mut constants) = values.iter().map(Typed::as_constant).collect::<Option<Vec<_>>>() {
            constants.retain(|&value| !of_things || value != NONE);
            return Typed::constant(self.checker.rules.constants.put(&constants), ty, at);
        }
        let items = Vec::from_iter(values.iter().map(|value| value.code.as_str())).join(", ");
        self.native(if of_things { "list_of_things" } else { "list" }, &[&items], ty, at)
    }

    pub(super) fn item(&mut self, list: &Typed, index: &str, ty: Type, at: &At) -> Typed {
        self.native("item", &[&list.code, &index], ty, at)
    }

    /// One member of a record.
    pub(super) fn member(&mut self, record: &Typed, name: &Name) -> Option<(usize, Typed)> {
        let Type::Record(members) = &record.ty else { return None };
        let index = members.iter().position(|(known, _)| *known == name.text)?;
        Some((index, self.item(record, &index.to_string(), members[index].1.clone(), &name.at)))
    }
}
