//! Operators, on numbers and on lists.

use super::convert::{list_type, unify};
use super::{Lowering, Origin, Typed};
use crate::rules::types::Type;
use crate::syntax::tree::{At, Expr, Form, Operator};

fn is_numeric(ty: &Type) -> bool {
    matches!(ty, Type::Number | Type::Decimal)
}

impl Lowering<'_> {
    pub(super) fn binary(&mut self, left: Typed, operator: Operator, right: Typed, at: &At) -> Typed {
        use Operator::*;
        if matches!(operator, And | Or) {
            let (left, right) = (self.require(left, &Type::Bool, ""), self.require(right, &Type::Bool, ""));
            return Typed::new(format!("({} {} {})", left.code, operator.symbol(), right.code), Type::Bool, at);
        }
        if let Some(void) = [&left, &right].into_iter().find(|side| side.is_void()) {
            let ty = if operator.is_comparison() { Type::Bool } else { void.ty.clone() };
            return Typed::new(&void.code, ty, at);
        }
        let (left_type, right_type) = (left.ty.clone(), right.ty.clone());
        let result = match operator {
            Equal | NotEqual => self.equal(left, operator, right, at),
            Less | AtMost | Greater | AtLeast => self.ordered(left, operator, right, at),
            In | NotIn => self.membership(left, operator, right, at),
            Range | RangeInclusive => {
                let (from, to) = self.ends(left, operator, right, at);
                Some(self.native("numbers", &[&from, &to], Type::Number.list(), at))
            }
            _ if operator != Intersect && is_numeric(&left.ty) && is_numeric(&right.ty) => {
                self.arithmetic(left, operator, right, at)
            }
            Add if matches!(left.ty, Type::Text(_)) && right.ty.depth() == 0 => Some(self.join_texts(left, right, at)),
            Add | Subtract | Intersect => self.combine(left, operator, right, at),
            _ => None,
        };
        result.unwrap_or_else(|| {
            let (left, right) = (self.checker.describe(&left_type), self.checker.describe(&right_type));
            let help = match (&left_type, operator) {
                (Type::Bool, Intersect) => {
                    "join conditions with `&&`; put sets in brackets, as in `(a & b) == c`".into()
                }
                _ if right_type.depth() > left_type.depth() || right_type == Type::Zone => {
                    self.advice(&right_type, &left_type)
                }
                _ if left_type.depth() > 0 && !is_numeric(&right_type) => self.advice(&right_type, &left_type),
                _ => self.advice(&left_type, &right_type),
            };
            self.error(
                "type-mismatch",
                format!("`{}` does not work on {left} and {right}", operator.symbol()),
                at,
                help,
            )
        })
    }

    /// Both as one type, with the texts written on one side held to the values listed for the other.
    fn alike(&mut self, left: Typed, right: Typed) -> Option<(Typed, Typed, Type)> {
        self.check_listed(&left, &right.ty);
        self.check_listed(&right, &left.ty);
        let ty = match (&left.ty, &right.ty) {
            (Type::Date, Type::Text(_)) | (Type::Text(_), Type::Date) => Type::Date,
            (Type::Text(Some(_)), Type::Text(None)) => left.ty.clone(),
            (Type::Text(None), Type::Text(Some(_))) => right.ty.clone(),
            (left, right) => unify(left, right)?,
        };
        Some((self.convert(left, &ty)?, self.convert(right, &ty)?, ty))
    }

    fn equal(&mut self, left: Typed, operator: Operator, right: Typed, at: &At) -> Option<Typed> {
        // One card is not compared with a list of them: `in` is surely what was meant.
        let is_one = |ty: &Type| matches!(ty, Type::Seat | Type::Card(_) | Type::Cell);
        if is_one(&left.ty) != is_one(&right.ty) && left.ty != Type::Nothing && right.ty != Type::Nothing {
            return None;
        }
        let (left, right, ty) = self.alike(left, right)?;
        let code = match ty.item() {
            _ if ty.scalar().depth() > 0 => return None,
            None => format!("({} {} {})", left.code, operator.symbol(), right.code),
            Some(item) => {
                let same = self
                    .native(
                        if item.is_thing() { "same_set" } else { "same_list" },
                        &[&left.code, &right.code],
                        Type::Unit,
                        at,
                    )
                    .code;
                format!("({same} {} 1)", operator.symbol())
            }
        };
        Some(Typed::new(code, Type::Bool, at))
    }

    fn ordered(&mut self, left: Typed, operator: Operator, right: Typed, at: &At) -> Option<Typed> {
        let (left, right, ty) = self.alike(left, right)?;
        let (left, right) = (self.rank(Typed { ty: ty.clone(), ..left })?, self.rank(Typed { ty, ..right })?);
        Some(Typed::new(format!("({left} {} {right})", operator.symbol()), Type::Bool, at))
    }

    /// A value as a number to order by. Listed values are in the order of their list.
    pub(super) fn rank(&mut self, value: Typed) -> Option<String> {
        match value.ty {
            Type::Number | Type::Decimal | Type::Date | Type::Unknown | Type::Never => Some(value.code),
            Type::Text(Some(domain)) => {
                Some(self.native("position_in", &[&domain, &value.code], Type::Unit, &value.at).code)
            }
            _ => None,
        }
    }

    fn membership(&mut self, item: Typed, operator: Operator, list: Typed, at: &At) -> Option<Typed> {
        let wanted = match (&item.ty, &list.ty) {
            (_, ty) if !matches!(ty, Type::List(_) | Type::Zone | Type::Board) || item.ty.depth() > 0 => return None,
            (Type::Cell, _) => Type::Cell.list(),
            (item, Type::List(held)) if **held == Type::Never => item.clone().list(),
            (_, list) => list_type(list)?,
        };
        self.check_listed(&item, &list.ty);
        self.check_listed(&list, &item.ty);
        let (item, list) = (self.convert(item, &wanted.scalar().widened())?, self.convert(list, &wanted)?);
        let holds = self.native("holds", &[&list.code, &item.code], Type::Bool, at);
        Some(if operator == Operator::In { holds } else { Typed { code: format!("(!{})", holds.code), ..holds } })
    }

    fn ends(&mut self, from: Typed, operator: Operator, to: Typed, at: &At) -> (String, String) {
        let [from, to] = [from, to].map(|end| self.require(end, &Type::Number, "each end of a range is").code);
        (from, if operator == Operator::Range { to } else { format!("({to} {}+ 1)", self.site(at)) })
    }

    /// The first number of a range, and the one after its last.
    pub(super) fn range_ends(&mut self, expr: &Expr) -> Option<(String, String)> {
        let Form::Binary { left, operator: operator @ (Operator::Range | Operator::RangeInclusive), right, .. } =
            &expr.form
        else {
            return None;
        };
        let (from, to) = (self.value(left), self.value(right));
        Some(self.ends(from, *operator, to, &expr.at))
    }

    fn arithmetic(&mut self, left: Typed, operator: Operator, right: Typed, at: &At) -> Option<Typed> {
        let (left, right, ty) = self.alike(left, right)?;
        let code = match (operator, &ty) {
            (Operator::Multiply, Type::Decimal) => {
                self.native("times_decimal", &[&left.code, &right.code], Type::Unit, at).code
            }
            (Operator::Divide, Type::Decimal) => {
                self.native("over_decimal", &[&left.code, &right.code], Type::Unit, at).code
            }
            _ => format!("({} {}{} {})", left.code, self.site(at), operator.symbol(), right.code),
        };
        Some(Typed::new(code, ty, at))
    }

    /// Lists of things are sets. Lists of numbers and texts keep their repeats, and `-` takes one of each away.
    fn combine(&mut self, left: Typed, operator: Operator, right: Typed, at: &At) -> Option<Typed> {
        let cells = Type::Cell.list();
        let has_cells = |side: &Typed| *side.ty.scalar() == Type::Cell;
        let left_list = if left.ty == Type::Board && has_cells(&right) { cells.clone() } else { list_type(&left.ty)? };
        let right_list = list_type(&right.ty).unwrap_or_else(|| right.ty.clone().list());
        if operator != Operator::Add && has_cells(&right) && matches!(left_list.scalar(), Type::Card(_)) {
            let (cards, cells) = (self.convert(left, &left_list)?, self.convert(right, &cells)?);
            let name = if operator == Operator::Intersect { "inside" } else { "outside" };
            return Some(self.native(name, &[&cards.code, &cells.code], left_list, at));
        }
        let both = if has_cells(&left) || has_cells(&right) { cells } else { left_list.join(&right_list)? };
        if both.depth() > 1 && operator != Operator::Add {
            return None;
        }
        if operator != Operator::Add {
            self.check_listed(&right, &left.ty);
        }
        let (left, right) = (self.convert(left, &both)?, self.convert(right, &both)?);
        let name = match (operator, both.scalar().is_thing()) {
            (Operator::Add, true) => "union",
            (Operator::Add, false) => "append",
            (Operator::Subtract, true) => "subtract",
            (Operator::Subtract, false) => "take_away",
            _ => "intersect",
        };
        let texts = |side: &Typed| if let Origin::Literals(texts) = &side.origin { texts.clone() } else { Vec::new() };
        let origin = Origin::Literals([texts(&left), texts(&right)].concat());
        let code = self.native(name, &[&left.code, &right.code], Type::Unit, at).code;
        Some(Typed { code, ty: if operator == Operator::Add { both } else { left.ty }, at: at.clone(), origin })
    }
}
