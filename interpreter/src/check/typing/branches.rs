//! `if` and `switch`.

use rustc_hash::FxHashSet;

use super::convert::unify;
use super::statements::Wanted;
use super::{TextSource, Typed, Typing};
use crate::rules::tree::{Op, Term};
use crate::rules::types::Type;
use crate::syntax::tree::{At, Block, Expr, Operator};

impl Typing<'_> {
    pub(super) fn if_else(
        &mut self,
        branches: &[(Expr, Block)],
        otherwise: Option<&Block>,
        wanted: Wanted,
        at: &At,
    ) -> Typed {
        let wanted = if otherwise.is_none() && wanted == Wanted::Either { Wanted::Nothing } else { wanted };
        let mut checked = Vec::new();
        for (condition, block) in branches {
            checked.push((self.condition(condition), self.block(block, wanted)));
        }
        let otherwise = otherwise.map(|block| self.block(block, wanted));
        self.join_branches(checked, otherwise, wanted, at)
    }

    pub(super) fn switch(&mut self, subject: &Expr, arms: &[(Vec<Expr>, Block)], wanted: Wanted, at: &At) -> Typed {
        let mut prelude = Vec::new();
        let subject = self.value(subject);
        let subject = self.hold(subject, &mut prelude);
        let (mut branches, mut otherwise, mut covered) = (Vec::new(), None, FxHashSet::default());
        for (patterns, block) in arms {
            let mut tests = Vec::new();
            for pattern in patterns {
                let value = self.expr(pattern);
                if !covered.insert((value.ty.clone(), value.constant())) {
                    self.error("duplicate", "an earlier arm has this value", &pattern.at, "remove one");
                }
                tests.push(self.binary(subject.clone(), Operator::Equal, value, &pattern.at).term);
            }
            let value = self.block(block, wanted);
            match patterns.first() {
                Some(first) => branches.push((Term::new(Op::Any(tests), Type::Bool, &first.at), value)),
                None => otherwise = Some(value),
            }
        }
        let is_exhaustive = match subject.ty {
            Type::Text(Some(domain)) => {
                let listed = &self.checker.rules.domains[domain].values;
                listed.iter().all(|&text| covered.contains(&(Type::TEXT, Some(text))))
            }
            Type::Bool => covered.len() == 2,
            _ => false,
        };
        if is_exhaustive && otherwise.is_none() {
            otherwise = branches.pop().map(|(_, last)| last);
        }
        self.join_branches(branches, otherwise, wanted, at).after(prelude)
    }

    /// Brings the branches to one type.
    fn join_branches(
        &mut self,
        branches: Vec<(Term, Typed)>,
        otherwise: Option<Typed>,
        wanted: Wanted,
        at: &At,
    ) -> Typed {
        let (conditions, mut values): (Vec<_>, Vec<_>) = branches.into_iter().unzip();
        let lacks_a_value = otherwise.is_none() && wanted == Wanted::Value;
        values.push(otherwise.unwrap_or_else(|| Typed::nothing(at)));
        let ty = if lacks_a_value {
            let message = "this gives no value when none of its branches is taken";
            self.error("type-mismatch", message, at, "add `else { … }` to an `if`, or `_ => …` to a `switch`");
            Type::Unknown
        } else {
            self.common_type(&values, wanted)
        };
        let (mut terms, mut texts) = (Vec::new(), Vec::new());
        for value in values {
            let value = self.convert(value.clone(), &ty).unwrap_or(value);
            texts.extend_from_slice(value.literals());
            terms.push(value.term);
        }
        let otherwise = terms.pop().expect("pushed above");
        let op = Op::If { branches: conditions.into_iter().zip(terms).collect(), otherwise };
        let texts = if texts.is_empty() { TextSource::Computed } else { TextSource::Literals(texts) };
        Typed { term: Term::new(op, ty, at), texts }
    }

    fn common_type(&mut self, branches: &[Typed], wanted: Wanted) -> Type {
        let mut ty = Type::Never;
        for branch in branches {
            ty = match unify(&ty, &branch.ty) {
                Some(both) => both,
                None if wanted != Wanted::Value && (ty == Type::Unit || branch.ty == Type::Unit) => Type::Unit,
                None => {
                    let message = format!("an earlier branch {}, but this one {}", self.is(&ty), self.is(&branch.ty));
                    self.mismatch(message, branch, "let every branch give the same type, or end each with `;`");
                    Type::Unknown
                }
            };
        }
        ty
    }
}
