//! Operators, on numbers and on lists.

use super::convert::{join_numbers, list_type, unify};
use super::{TextSource, Typed, Typing};
use crate::rules::tree::{Arithmetic, Builtin, Comparator, Op};
use crate::rules::types::Type;
use crate::syntax::tree::{At, Expr, Form, Operator};

impl Typing<'_> {
    /// `at` is the operator's place.
    pub(super) fn operation(&mut self, left: &Expr, operator: Operator, right: &Expr, at: &At) -> Typed {
        let left = self.value(left);
        if matches!(operator, Operator::In | Operator::NotIn)
            && left.ty == Type::Number
            && let Some((from, to)) = self.range_ends(right)
        {
            return negated_if(operator == Operator::NotIn, self.within(left, from, to, at));
        }
        let right = self.value(right);
        self.binary(left, operator, right, at)
    }

    pub(super) fn binary(&mut self, left: Typed, operator: Operator, right: Typed, at: &At) -> Typed {
        if matches!(operator, Operator::And | Operator::Or) {
            let both = [left, right].map(|side| self.require(side, &Type::Bool, "").term).into();
            return Typed::new(if operator == Operator::And { Op::All(both) } else { Op::Any(both) }, Type::Bool, at);
        }
        if let Some(void) = [&left, &right].into_iter().find(|side| side.is_void()) {
            let ty = if operator.is_comparison() { Type::Bool } else { void.ty.clone() };
            return Typed::new(Op::Block(vec![left.term.clone(), right.term.clone()]), ty, at);
        }
        match self.applied(left.clone(), operator, right.clone(), at) {
            Some(result) => result,
            None => self.report_operands(&left.ty, operator, &right.ty, at).keeping([&left, &right]),
        }
    }

    /// `None` if the operator does not work on these.
    fn applied(&mut self, left: Typed, operator: Operator, right: Typed, at: &At) -> Option<Typed> {
        use Operator::*;
        if let Some(arithmetic) = arithmetic_of(operator)
            && left.ty.is_numeric()
            && right.ty.is_numeric()
        {
            return self.arithmetic(left, arithmetic, right, at);
        }
        match operator {
            Equal => self.equal(left, right, at),
            NotEqual => self.equal(left, right, at).map(|equal| negated_if(true, equal)),
            Less => self.ordered(left, Comparator::Less, right, at),
            AtMost => self.ordered(left, Comparator::AtMost, right, at),
            Greater => self.ordered(left, Comparator::Greater, right, at),
            AtLeast => self.ordered(left, Comparator::AtLeast, right, at),
            In | NotIn => self.membership(left, right, at).map(|is_in| negated_if(operator == NotIn, is_in)),
            Range | RangeInclusive => {
                let (from, to) = self.ends(left, operator, right, at);
                Some(Typed::builtin(Builtin::Numbers, [&from, &to], Type::Number.list(), at))
            }
            Add if matches!(left.ty, Type::Text(_)) && right.ty.depth() == 0 => {
                Some(Self::written(vec![left, right], at))
            }
            Add | Subtract | Intersect => self.combine(left, operator, right, at),
            And | Or | Multiply | Divide | Remainder => None,
        }
    }

    fn report_operands(&mut self, left: &Type, operator: Operator, right: &Type, at: &At) -> Typed {
        let right_is_odd = right.depth() > left.depth() || *right == Type::Zone;
        let help = if *left == Type::Bool && operator == Operator::Intersect {
            "join conditions with `&&`; put sets in brackets, as in `(a & b) == c`".into()
        } else if right_is_odd || (left.depth() > 0 && !right.is_numeric()) {
            self.advice(right, left)
        } else {
            self.advice(left, right)
        };
        let (left, right) = (self.checker.describe(left), self.checker.describe(right));
        self.error("type-mismatch", format!("`{}` does not work on {left} and {right}", operator.symbol()), at, help)
    }

    /// Both as one type to be compared, with the texts written on one side held to the values listed for the other.
    fn alike(&mut self, left: Typed, right: Typed) -> Option<(Typed, Typed, Type)> {
        self.check_listed(&left, &right.ty);
        self.check_listed(&right, &left.ty);
        let ty = match (&left.ty, &right.ty) {
            (Type::Date, Type::Text(_)) | (Type::Text(_), Type::Date) => Type::Date,
            (Type::Text(Some(_)), Type::Text(None)) => left.ty.clone(),
            (Type::Text(None), Type::Text(Some(_))) => right.ty.clone(),
            (left, right) => unify(left, right)?.settled(),
        };
        Some((self.convert(left, &ty)?, self.convert(right, &ty)?, ty))
    }

    fn equal(&mut self, left: Typed, right: Typed, at: &At) -> Option<Typed> {
        // One card is not compared with a list of them: `in` is surely what was meant.
        let is_one = |ty: &Type| matches!(ty, Type::Seat | Type::Card(_) | Type::Cell);
        if is_one(&left.ty) != is_one(&right.ty) && left.ty != Type::Nothing && right.ty != Type::Nothing {
            return None;
        }
        let (left, right, ty) = self.alike(left, right)?;
        let same = match ty.item() {
            _ if ty.scalar().depth() > 0 => return None,
            None => return Some(Typed::new(Op::Compare(Comparator::Equal, left.term, right.term), Type::Bool, at)),
            Some(item) if item.is_thing() => Builtin::SameSet,
            Some(_) => Builtin::SameList,
        };
        Some(Typed::builtin(same, [&left, &right], Type::Bool, at))
    }

    fn ordered(&mut self, left: Typed, comparison: Comparator, right: Typed, at: &At) -> Option<Typed> {
        let (left, right, ty) = self.alike(left, right)?;
        let (left, right) = (self.rank(left.taken_as(ty.clone()))?, self.rank(right.taken_as(ty))?);
        Some(Typed::new(Op::Compare(comparison, left.term, right.term), Type::Bool, at))
    }

    /// A value as something to order by. Listed values are in the order of their list.
    pub(super) fn rank(&mut self, value: Typed) -> Option<Typed> {
        match value.ty {
            Type::Number | Type::Decimal | Type::Date | Type::Unknown | Type::Never => Some(value),
            Type::Mixed => self.convert(value, &Type::Decimal),
            Type::Text(Some(domain)) => Some(Typed::builtin(Builtin::Rank(domain), [&value], Type::Number, &value.at)),
            _ => None,
        }
    }

    fn membership(&mut self, item: Typed, list: Typed, at: &At) -> Option<Typed> {
        if !matches!(list.ty, Type::List(_) | Type::Zone | Type::Board) || item.ty.depth() > 0 {
            return None;
        }
        let wanted = match (&item.ty, list.ty.item()) {
            (Type::Cell, _) => Type::Cell.list(),
            (item, Some(Type::Never)) => item.clone().list(),
            (item, Some(held)) if item.is_numeric() && held.is_numeric() => unify(item, held)?.list(),
            _ => list_type(&list.ty)?,
        };
        let wanted = wanted.settled();
        self.check_listed(&item, &list.ty);
        self.check_listed(&list, &item.ty);
        let (item, list) = (self.convert(item, &wanted.scalar().widened())?, self.convert(list, &wanted)?);
        Some(Typed::builtin(Builtin::Contains, [&list, &item], Type::Bool, at))
    }

    /// Whether a number is in a range, which is never built. As in Rhai, the range is worked out first.
    fn within(&mut self, number: Typed, from: Typed, to: Typed, at: &At) -> Typed {
        let mut prelude = Vec::new();
        let [from, to, number] = [from, to, number].map(|value| self.hold(value, &mut prelude).term);
        let compare = |comparison, end| Typed::new(Op::Compare(comparison, number.clone(), end), Type::Bool, at).term;
        let both = vec![compare(Comparator::AtLeast, from), compare(Comparator::Less, to)];
        Typed::new(Op::All(both), Type::Bool, at).after(prelude)
    }

    fn ends(&mut self, from: Typed, operator: Operator, to: Typed, at: &At) -> (Typed, Typed) {
        let [from, to] = [from, to].map(|end| self.require(end, &Type::Number, "each end of a range is"));
        if operator == Operator::Range {
            return (from, to);
        }
        let after_last = match to.constant().and_then(|last| last.checked_add(1)) {
            Some(after_last) => Typed::of_constant(after_last, Type::Number, &to.at),
            None => self.binary(to, Operator::Add, Typed::of_constant(1, Type::Number, at), at),
        };
        (from, after_last)
    }

    /// The first number of a range, and the one after its last. `None` if the expression is no range.
    pub(super) fn range_ends(&mut self, expr: &Expr) -> Option<(Typed, Typed)> {
        let Form::Binary { left, operator, right, .. } = &expr.form else { return None };
        if !matches!(operator, Operator::Range | Operator::RangeInclusive) {
            return None;
        }
        let (from, to) = (self.value(left), self.value(right));
        Some(self.ends(from, *operator, to, &expr.at))
    }

    /// As in Rhai, one decimal makes the result a decimal, and only two whole numbers divide without a fraction.
    fn arithmetic(&mut self, left: Typed, operator: Arithmetic, right: Typed, at: &At) -> Option<Typed> {
        let ty = match (&left.ty, &right.ty) {
            (Type::Decimal, _) | (_, Type::Decimal) => Type::Decimal,
            (Type::Mixed, _) | (_, Type::Mixed) => Type::Mixed,
            _ => Type::Number,
        };
        let (left, right) = (self.convert(left, &ty)?, self.convert(right, &ty)?);
        Some(match (&ty, operator) {
            (Type::Mixed, _) => Typed::builtin(Builtin::Mixed(operator), [&left, &right], ty, at),
            (Type::Decimal, Arithmetic::Multiply | Arithmetic::Divide) => {
                Typed::builtin(Builtin::Decimal(operator), [&left, &right], ty, at)
            }
            _ => Typed::new(Op::Arithmetic { operator, left: left.term, right: right.term, site: at.clone() }, ty, at),
        })
    }

    /// Lists of things are sets. Lists of numbers and texts keep their repeats, and `-` takes one of each away.
    fn combine(&mut self, left: Typed, operator: Operator, right: Typed, at: &At) -> Option<Typed> {
        let cells = Type::Cell.list();
        let is_adding = operator == Operator::Add;
        let has_cells = |side: &Typed| *side.ty.scalar() == Type::Cell;
        let left_list = if left.ty == Type::Board && has_cells(&right) { cells.clone() } else { list_type(&left.ty)? };
        let right_list = list_type(&right.ty).unwrap_or_else(|| right.ty.clone().list());
        if !is_adding && has_cells(&right) && matches!(left_list.scalar(), Type::Card(_)) {
            let (cards, cells) = (self.convert(left, &left_list)?, self.convert(right, &cells)?);
            let builtin = if operator == Operator::Intersect { Builtin::Inside } else { Builtin::Outside };
            return Some(Typed::builtin(builtin, [&cards, &cells], left_list, at));
        }
        let mut both =
            if has_cells(&left) || has_cells(&right) { cells } else { join_numbers(&left_list, &right_list)? };
        if !is_adding {
            if both.depth() > 1 {
                return None;
            }
            both = both.settled();
            self.check_listed(&right, &left.ty);
        }
        let (left, right) = (self.convert(left, &both)?, self.convert(right, &both)?);
        let builtin = match (operator, both.scalar().is_thing()) {
            (Operator::Add, true) => Builtin::Union,
            (Operator::Add, false) => Builtin::Append,
            (Operator::Subtract, true) => Builtin::Subtract,
            (Operator::Subtract, false) => Builtin::TakeAway,
            _ => Builtin::Intersect,
        };
        let ty = if is_adding { both } else { left.ty.clone() };
        let texts = TextSource::Literals([left.literals(), right.literals()].concat());
        Some(Typed { texts, ..Typed::builtin(builtin, [&left, &right], ty, at) })
    }
}

fn arithmetic_of(operator: Operator) -> Option<Arithmetic> {
    Some(match operator {
        Operator::Add => Arithmetic::Add,
        Operator::Subtract => Arithmetic::Subtract,
        Operator::Multiply => Arithmetic::Multiply,
        Operator::Divide => Arithmetic::Divide,
        Operator::Remainder => Arithmetic::Remainder,
        _ => return None,
    })
}

fn negated_if(is_negated: bool, test: Typed) -> Typed {
    let op = match &*test.op {
        _ if !is_negated => return test,
        Op::Compare(Comparator::Equal, left, right) => Op::Compare(Comparator::NotEqual, left.clone(), right.clone()),
        _ => Op::Not(test.term.clone()),
    };
    Typed::new(op, Type::Bool, &test.at)
}
