//! Blocks, loops and results.

use super::convert::{list_type, unify};
use super::{Local, Typed, Typing, Widening};
use crate::check::scripts::Gives;
use crate::engine::api::Effect;
use crate::rules::names::{Mention, Symbol};
use crate::rules::tree::{LocalId, Op, Term};
use crate::rules::types::Type;
use crate::syntax::tree::{At, Block, Expr, Form, Name, Operator, Statement};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Nothing,
    Value,
    /// As at the end of a function.
    Either,
}

impl Typing<'_> {
    /// It takes the place of its last statement, where a wrong value is best shown.
    pub(super) fn block(&mut self, block: &Block, wanted: Wanted) -> Typed {
        let Some((last, earlier)) = block.statements.split_last() else { return Typed::nothing(&block.at) };
        let in_sight = self.locals.len();
        let mut terms: Vec<Term> = Vec::new();
        for statement in earlier {
            terms.push(self.statement(statement, Wanted::Nothing).term);
        }
        let gives_value = block.open_ended || wanted == Wanted::Value;
        let value = self.statement(last, if gives_value { wanted } else { Wanted::Nothing });
        self.locals.truncate(in_sight);
        if let [Statement::Expr(_)] = block.statements.as_slice() {
            return value;
        }
        let stops_early = terms.iter().any(|term| term.ty == Type::Never);
        let ty = if stops_early { Type::Never } else { value.ty.clone() };
        let at = value.at.clone();
        terms.push(value.term);
        Typed { term: Term::new(Op::Block(terms), ty, &at), texts: value.texts }
    }

    fn statement(&mut self, statement: &Statement, wanted: Wanted) -> Typed {
        match statement {
            Statement::Expr(expr) => self.expr_statement(expr, wanted),
            Statement::Let { name, value, constant } => self.binding(name, value, *constant),
            Statement::Assign { at, operator: None, .. } if wanted == Wanted::Value => {
                self.error("assignment", "`=` stores a value, and does not compare", at, "write `==`")
            }
            Statement::Assign { target, operator, value, at } => {
                let value = self.value(value);
                let stored = value.term.clone();
                let (assignment, effect) = self.with_effect(|typing| typing.assign(target, *operator, value, at));
                if effect == Effect::Changes {
                    self.move_words(&stored, &assignment);
                }
                assignment
            }
            Statement::While { condition, body } => self.while_loop(condition.as_ref(), body),
            Statement::For { item, counter, items, body } => self.for_loop(item, counter.as_ref(), items, body),
            Statement::Break(at) => self.leave_round(Op::Break, at),
            Statement::Continue(at) => self.leave_round(Op::Continue, at),
            Statement::Return(_, at) if self.in_closure => {
                self.error("syntax", "a closure cannot `return`", at, "end it with its value, using `if … else`")
            }
            Statement::Return(value, at) => {
                let value = value.as_ref().map_or_else(|| Typed::nothing(at), |value| self.expr(value));
                Typed::new(Op::Return(self.result(value).term), Type::Never, at)
            }
        }
    }

    fn expr_statement(&mut self, expr: &Expr, wanted: Wanted) -> Typed {
        let value = self.wanted_as(expr, wanted);
        if wanted != Wanted::Nothing || value.ty == Type::Never {
            return value;
        }
        let may_do_something = matches!(
            expr.form,
            Form::If { .. }
                | Form::Switch(..)
                | Form::Block(_)
                | Form::Call(..)
                | Form::Method(..)
                | Form::Nothing
                | Form::Binary { operator: Operator::And | Operator::Or, .. }
        );
        if !may_do_something && !value.is_void() {
            let is_test = matches!(expr.form, Form::Binary { operator: Operator::Equal, .. });
            let help = if is_test { "store a value with `=`" } else { "use the value, or remove it" };
            self.error("no-effect", format!("{} does nothing", self.quote(&expr.at)), &expr.at, help);
        }
        value.taken_as(Type::Unit)
    }

    /// Branches and blocks are told what is wanted of them.
    fn wanted_as(&mut self, expr: &Expr, wanted: Wanted) -> Typed {
        match &expr.form {
            Form::If { branches, otherwise } => {
                self.nested(&expr.at, |typing| typing.if_else(branches, otherwise.as_ref(), wanted, &expr.at))
            }
            Form::Switch(subject, arms) => {
                self.nested(&expr.at, |typing| typing.switch(subject, arms, wanted, &expr.at))
            }
            Form::Block(block) => self.nested(&expr.at, |typing| typing.block(block, wanted)),
            _ => self.expr(expr),
        }
    }

    fn binding(&mut self, name: &Name, value: &Expr, is_constant: bool) -> Typed {
        let variable = Widening::Variable(name.at.start);
        let mut value = self.value(value);
        if let Some(wider) = self.widened.get(&variable).cloned() {
            value = self.require(value, &wider, "this variable holds").taken_as(wider);
        }
        let local = self.declare(name, value.ty.clone(), (!is_constant).then_some(variable));
        Typed::new(Op::Let(local, value.term), Type::Unit, &name.at)
    }

    pub(super) fn declare(&mut self, name: &Name, ty: Type, variable: Option<Widening>) -> LocalId {
        let id = self.new_local();
        self.note_type(name, &ty);
        self.locals.push(Local { name: name.text.clone(), id, ty, variable, parameter: None });
        self.mentions.push(Mention { symbol: Symbol::Local(id), at: name.at.clone(), is_definition: true });
        id
    }

    pub(super) fn condition(&mut self, condition: &Expr) -> Term {
        let value = self.expr(condition);
        self.require(value, &Type::Bool, "").term
    }

    fn leave_round(&mut self, op: Op, at: &At) -> Typed {
        let Some(has_break) = self.loops.last_mut() else {
            return self.error("syntax", "this is not inside a loop", at, "leave a function with `return`");
        };
        *has_break |= matches!(op, Op::Break);
        Typed::new(op, Type::Never, at)
    }

    /// Also gives whether it has a `break`.
    fn loop_body(&mut self, body: &Block) -> (Term, bool) {
        self.loops.push(false);
        let term = self.nested(&body.at, |typing| typing.block(body, Wanted::Nothing)).term;
        (term, self.loops.pop() == Some(true))
    }

    fn while_loop(&mut self, written: Option<&Expr>, body: &Block) -> Typed {
        let condition = match written {
            Some(condition) => self.condition(condition),
            None => Term::new(Op::Constant(1), Type::Bool, &body.at),
        };
        let (term, has_break) = self.loop_body(body);
        let ty = if written.is_none() && !has_break { Type::Never } else { Type::Unit };
        let round = Self::round(term, Some(&condition));
        Typed::new(Op::While { condition, round }, ty, &body.at)
    }

    fn for_loop(&mut self, item: &Name, counter: Option<&Name>, items: &Expr, body: &Block) -> Typed {
        enum Over {
            Numbers(Term, Term),
            Items(Term),
        }
        let (over, item_type) = match self.range_ends(items) {
            Some((from, to)) => (Over::Numbers(from.term.clone(), to.term), Type::Number),
            None => {
                let list = self.expr(items);
                let list = self.require_list(list, "`for` takes").placed(&items.at);
                let item_type = list.ty.scalar().clone();
                (Over::Items(list.term), item_type)
            }
        };
        let in_sight = self.locals.len();
        let item = self.declare(item, item_type, None);
        let counter = counter.map(|counter| self.declare(counter, Type::Number, None));
        let round = Self::round(self.loop_body(body).0, None);
        self.locals.truncate(in_sight);
        let op = match over {
            Over::Numbers(from, to) => Op::ForNumbers { item, counter, from, to, round },
            Over::Items(list) => Op::ForItems { item, counter, list, round },
        };
        Typed::new(op, Type::Unit, &body.at)
    }

    /// A value as the script's result.
    pub(super) fn result(&mut self, value: Typed) -> Typed {
        let value = match &self.setting.gives {
            Gives::Nothing => return value,
            Gives::Is(wanted) => return self.require(value, wanted, "this script must give"),
            Gives::Options => self.options(value),
            Gives::Something if value.ty == Type::Unit => self.require(value, &Type::Number, "this script must give"),
            Gives::Something | Gives::Whatever => value,
        };
        let known = self.widened.get(&Widening::Result).cloned().unwrap_or(Type::Never);
        let ty = match unify(&known, &value.ty) {
            // Only a function's result stays inside scripts.
            Some(ty) if self.setting.gives == Gives::Whatever => ty,
            Some(ty) => ty.settled(),
            None if value.ty == Type::Unit || known == Type::Unit => Type::Unit,
            None => {
                let message = format!("an earlier result {}, but this one {}", self.is(&known), self.is(&value.ty));
                return self.mismatch(message, &value, "let every `return` give the same type");
            }
        };
        // The earlier results must be converted too.
        if ty != Type::Unit && known.join(&ty).is_none() {
            self.is_settled = false;
        }
        self.widened.insert(Widening::Result, ty.clone());
        self.convert(value.clone(), &ty).unwrap_or(value)
    }

    /// A list of things that a move can name. Words that are spelt out become a list of values of their own.
    pub(super) fn options(&mut self, value: Typed) -> Typed {
        let list = match list_type(&value.ty) {
            Some(list) => self.require(value, &list.settled(), "choices are"),
            None => self.require_list(value, "choices are"),
        };
        if list.ty.depth() > 1 || *list.ty.scalar() == Type::Game {
            let message = format!("a move cannot name {}", self.checker.describe(list.ty.scalar()));
            return self.mismatch(message, &list, "offer cards, cells, seats, zones, numbers or words");
        }
        let is_spelt_out = matches!(list.texts, super::TextSource::Literals(_)) && list.constant().is_some();
        if !is_spelt_out || list.ty.item() != Some(&Type::TEXT) {
            return list;
        }
        let texts = &self.checker.rules.texts;
        let words: Vec<_> = list.literals().iter().map(|&(text, _)| texts[text as usize].clone()).collect();
        list.taken_as(Type::Text(Some(self.checker.domain("one of the choices", words))).list())
    }
}
