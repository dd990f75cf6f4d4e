//! Blocks, branches, loops and results.

use super::convert::{list_type, unify};
use super::{Local, Lowering, Origin, RESULT, Typed};
use crate::check::scripts::Gives;
use crate::rules::types::Type;
use crate::syntax::tree::{At, Block, Expr, Form, Name, Operator, Statement};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Wanted {
    Nothing,
    Value,
    /// As at the end of a function.
    Either,
}

impl Lowering<'_> {
    /// The code is one expression.
    pub(super) fn block(&mut self, block: &Block, wanted: Wanted) -> Typed {
        let depth = self.locals.len();
        let (mut code, mut last, mut diverges) = (String::new(), Typed::new("", Type::Unit, &block.at), false);
        for (index, statement) in block.statements.iter().enumerate() {
            let gives = index + 1 == block.statements.len() && (block.open_ended || wanted == Wanted::Value);
            code += &if index > 0 { format!("{}; ", last.code) } else { String::new() };
            last = self.statement(statement, if gives { wanted } else { Wanted::Nothing });
            diverges |= last.ty == Type::Never;
        }
        self.locals.truncate(depth);
        if !matches!(block.statements.as_slice(), [Statement::Expr(_)]) {
            last.code = format!("({{ {code}{} }})", last.code);
        }
        Typed { ty: if diverges { Type::Never } else { last.ty }, ..last }
    }

    /// A block as the body of an `if` or a loop.
    pub(super) fn braced(code: &str) -> String {
        let is_one_block = code.starts_with("({") && code.ends_with("})") && closing(code) == code.len() - 1;
        if is_one_block { code[1..code.len() - 1].into() } else { format!("{{ {code} }}") }
    }

    fn statement(&mut self, statement: &Statement, wanted: Wanted) -> Typed {
        let (code, ty, at) = match statement {
            Statement::Expr(expr) => return self.expr_statement(expr, wanted),
            Statement::Let { name, value, constant } => {
                let mut value = self.value(value);
                if let Some(wider) = self.widened.get(&name.at.start).cloned() {
                    value = Typed { ty: wider.clone(), ..self.require(value, &wider, "this variable holds") };
                }
                let local = self.declare(name, value.ty, (!constant).then_some(name.at.start));
                (format!("let {local} = {}", value.code), Type::Unit, &name.at)
            }
            Statement::Assign { at, operator: None, .. } if wanted == Wanted::Value => {
                return self.error("assignment", "`=` stores a value, and does not compare", at, "write `==`");
            }
            Statement::Assign { target, operator, value, at } => {
                let value = self.value(value);
                (self.assign(target, *operator, value, at), Type::Unit, at)
            }
            Statement::While { condition, body } => {
                let test = condition.as_ref().map_or("true".into(), |condition| self.condition(condition));
                let (code, breaks) = self.loop_body(body);
                let tick = self.tick(&[&test, &code], condition.as_ref().map_or(&body.at, |condition| &condition.at));
                let ty = if condition.is_none() && !breaks { Type::Never } else { Type::Unit };
                (format!("while {test} {{ {tick}; {code}; }}"), ty, &body.at)
            }
            Statement::For { item, counter, items, body } => {
                (self.for_loop(item, counter.as_ref(), items, body), Type::Unit, &body.at)
            }
            Statement::Break(at) | Statement::Continue(at) => {
                let is_break = matches!(statement, Statement::Break(_));
                let Some(breaks) = self.loops.last_mut() else {
                    return self.error("syntax", "this is not inside a loop", at, "leave a function with `return`");
                };
                *breaks |= is_break;
                (if is_break { "break" } else { "continue" }.into(), Type::Never, at)
            }
            Statement::Return(_, at) if self.in_closure => {
                return self.error(
                    "syntax",
                    "a closure cannot `return`",
                    at,
                    "end it with its value, using `if … else`",
                );
            }
            Statement::Return(value, at) => {
                let value = value.as_ref().map_or(Typed::new("", Type::Unit, at), |value| self.expr(value));
                (format!("return {}", self.result(value)), Type::Never, at)
            }
        };
        Typed::new(code, ty, at)
    }

    fn expr_statement(&mut self, expr: &Expr, wanted: Wanted) -> Typed {
        let value = match &expr.form {
            Form::If { branches, otherwise } => self.if_else(branches, otherwise.as_ref(), wanted, &expr.at),
            Form::Switch(subject, arms) => self.switch(subject, arms, wanted, &expr.at),
            Form::Block(block) => self.block(block, wanted),
            Form::Call(..) | Form::Method(..) => self.expr(expr),
            form => {
                let value = self.expr(expr);
                if wanted == Wanted::Nothing
                    && !value.is_void()
                    && !matches!(form, Form::Nothing | Form::Binary { operator: Operator::And | Operator::Or, .. })
                {
                    let is_test = matches!(form, Form::Binary { operator: Operator::Equal, .. });
                    let help = if is_test { "store a value with `=`" } else { "use the value, or remove it" };
                    self.error("no-effect", format!("{} does nothing", self.quote(&expr.at)), &expr.at, help);
                }
                value
            }
        };
        if wanted == Wanted::Nothing && value.ty != Type::Never { Typed { ty: Type::Unit, ..value } } else { value }
    }

    pub(super) fn declare(&mut self, name: &Name, ty: Type, declared: Option<usize>) -> String {
        let code = self.fresh_name();
        self.locals.push(Local { name: name.text.clone(), code: code.clone(), ty, declared, parameter: None });
        code
    }

    pub(super) fn condition(&mut self, condition: &Expr) -> String {
        let value = self.expr(condition);
        self.require(value, &Type::Bool, "").code
    }

    /// Makes one of Rhai's truths of a variable that came in as an integer.
    pub(super) fn unpack(name: &str, ty: &Type) -> String {
        if *ty == Type::Bool { format!("let {name} = {name} != 0; ") } else { String::new() }
    }

    /// The steps that one turn of a loop costs beside its calls.
    pub(super) fn weight(code: &[&str]) -> usize {
        2 + code.iter().map(|code| code.len()).sum::<usize>() / 32
    }

    fn tick(&mut self, code: &[&str], at: &At) -> String {
        self.native("tick", &[&Self::weight(code)], Type::Unit, at).code
    }

    fn loop_body(&mut self, body: &Block) -> (String, bool) {
        self.loops.push(false);
        let code = Self::braced(&self.block(body, Wanted::Nothing).code);
        (code, self.loops.pop() == Some(true))
    }

    fn for_loop(&mut self, item: &Name, counter: Option<&Name>, items: &Expr, body: &Block) -> String {
        let range = self.range_ends(items);
        let list = match range {
            Some(_) => Typed::new("", Type::Number.list(), &items.at),
            None => {
                let list = self.expr(items);
                self.require_list(list, "`for` takes")
            }
        };
        let (depth, ty) = (self.locals.len(), list.ty.scalar().clone());
        let name = self.declare(item, ty.clone(), None);
        let names =
            counter.map_or(name.clone(), |counter| format!("({name}, {})", self.declare(counter, Type::Number, None)));
        let (code, _) = self.loop_body(body);
        self.locals.truncate(depth);
        match range {
            Some((from, to)) => {
                format!("for {names} in {from}..{to} {{ {}; {code}; }}", self.tick(&[&code], &items.at))
            }
            None => {
                let array = self.emit("items", 0, &[&list.code, &Self::weight(&[&code])], Type::Unit, &items.at).code;
                format!("for {names} in {array} {{ {}{code}; }}", Self::unpack(&name, &ty))
            }
        }
    }

    pub(super) fn if_else(
        &mut self,
        branches: &[(Expr, Block)],
        otherwise: Option<&Block>,
        wanted: Wanted,
        at: &At,
    ) -> Typed {
        let inner = if otherwise.is_none() && wanted == Wanted::Either { Wanted::Nothing } else { wanted };
        let arms =
            branches.iter().map(|(condition, block)| (self.condition(condition), self.block(block, inner))).collect();
        let otherwise = otherwise.map(|block| self.block(block, inner));
        self.branches(arms, otherwise, inner, at)
    }

    pub(super) fn switch(&mut self, subject: &Expr, arms: &[(Vec<Expr>, Block)], wanted: Wanted, at: &At) -> Typed {
        let subject = self.value(subject);
        let held = Typed { code: self.fresh_name(), ..subject.clone() };
        let (mut tested, mut otherwise, mut covered) = (Vec::new(), None, Vec::new());
        for (patterns, block) in arms {
            let mut tests = Vec::new();
            for pattern in patterns {
                let value = self.expr(pattern);
                if covered.contains(&value.code) {
                    self.error("duplicate", "an earlier arm has this value", &pattern.at, "remove one");
                }
                covered.push(value.code.clone());
                tests.push(self.binary(held.clone(), Operator::Equal, value, &pattern.at).code);
            }
            let value = self.block(block, wanted);
            if tests.is_empty() { otherwise = Some(value) } else { tested.push((tests.join(" || "), value)) }
        }
        let is_exhaustive = match subject.ty {
            Type::Text(Some(domain)) => {
                self.checker.rules.domains[domain].values.iter().all(|value| covered.contains(&value.to_string()))
            }
            Type::Bool => covered.len() == 2,
            _ => false,
        };
        let otherwise = otherwise.or_else(|| tested.pop_if(|_| is_exhaustive).map(|(_, last)| last));
        let value = self.branches(tested, otherwise, wanted, at);
        Typed { code: format!("({{ let {} = {}; {} }})", held.code, subject.code, value.code), ..value }
    }

    /// Brings the arms of an `if` or a `switch` to one type.
    fn branches(&mut self, mut arms: Vec<(String, Typed)>, otherwise: Option<Typed>, wanted: Wanted, at: &At) -> Typed {
        if otherwise.is_none() && wanted == Wanted::Value {
            let message = "this gives no value when none of its branches is taken";
            return self.error("type-mismatch", message, at, "add `else { … }` to an `if`, or `_ => …` to a `switch`");
        }
        arms.push((String::new(), otherwise.unwrap_or(Typed::new("", Type::Unit, at))));
        let mut ty = Type::Never;
        for (_, arm) in &arms {
            ty = match unify(&ty, &arm.ty) {
                Some(both) => both,
                None if wanted != Wanted::Value && (ty == Type::Unit || arm.ty == Type::Unit) => Type::Unit,
                None => {
                    let message = format!("an earlier branch {}, but this one {}", self.is(&ty), self.is(&arm.ty));
                    self.error(
                        "type-mismatch",
                        message,
                        &arm.at,
                        "let every branch give the same type, or end each with `;`",
                    )
                    .ty
                }
            };
        }
        let (mut code, mut texts) = (Vec::new(), Vec::new());
        for (test, arm) in arms {
            let arm = self.convert(arm.clone(), &ty).unwrap_or(arm);
            code.push(format!(
                "{}{}",
                if test.is_empty() { test } else { format!("if {test} ") },
                Self::braced(&arm.code)
            ));
            texts.extend(if let Origin::Literals(literals) = arm.origin { literals } else { Vec::new() });
        }
        let origin = if texts.is_empty() { Origin::Computed } else { Origin::Literals(texts) };
        Typed { code: format!("({})", code.join(" else ")), ty, at: at.clone(), origin }
    }

    /// The code that gives a value as the script's result.
    pub(super) fn result(&mut self, value: Typed) -> String {
        let value = match &self.setting.gives {
            Gives::Nothing => return value.code,
            Gives::Is(wanted) => return self.require(value, wanted, "this script must give").code,
            Gives::Options => self.options(value),
            Gives::Something if value.ty == Type::Unit => self.require(value, &Type::Number, "this script must give"),
            Gives::Something | Gives::Whatever => value,
        };
        let known = self.widened.get(&RESULT).cloned();
        let ty = match known.as_ref().map_or(Some(value.ty.clone()), |known| unify(known, &value.ty)) {
            Some(ty) => ty,
            None if value.ty == Type::Unit || known == Some(Type::Unit) => Type::Unit,
            None => {
                let message = format!(
                    "an earlier result {}, but this one {}",
                    self.is(&known.unwrap_or(Type::Unit)),
                    self.is(&value.ty)
                );
                return self.error("type-mismatch", message, &value.at, "let every `return` give the same type").code;
            }
        };
        self.is_settled &= known.is_none_or(|known| known.join(&ty).is_some() || ty == Type::Unit);
        self.widened.insert(RESULT, ty.clone());
        self.convert(value.clone(), &ty).unwrap_or(value).code
    }

    /// A list of things that a move can name. Words that are spelt out become a list of values of their own.
    pub(super) fn options(&mut self, value: Typed) -> Typed {
        let mut list = match list_type(&value.ty) {
            Some(list) => self.require(value, &list, "choices are"),
            None => self.require_list(value, "choices are"),
        };
        if list.ty.depth() > 1 || *list.ty.scalar() == Type::Game {
            let message = format!("a move cannot name {}", self.checker.describe(list.ty.scalar()));
            return self.error(
                "type-mismatch",
                message,
                &list.at,
                "offer cards, cells, seats, zones, numbers or words",
            );
        }
        if let (Origin::Literals(texts), Some(Type::Text(None)), Some(_)) =
            (&list.origin, list.ty.item(), list.as_constant())
        {
            let words: Vec<_> =
                texts.iter().map(|&(text, _)| self.checker.rules.texts[text as usize].clone()).collect();
            list.ty = Type::Text(Some(self.checker.domain("one of the choices", words))).list();
        }
        list
    }
}

/// Where the bracket that starts `code` closes.
fn closing(code: &str) -> usize {
    let mut depth = 0;
    let closes = |c: char| {
        depth += i32::from(c == '(') - i32::from(c == ')');
        depth == 0
    };
    code.find(closes).unwrap_or(code.len())
}
