//! `supposing(change, question)`. Each becomes a script of its own, which is given the variables in sight.

use super::{Fragment, Typed, Typing};
use crate::check::scripts::{Gives, Replaced, Setting};
use crate::engine::api::Effect;
use crate::rules::ScriptId;
use crate::rules::names::{Mention, Symbol};
use crate::rules::tree::{Builtin, Callee, LocalId, Op, Term};
use crate::rules::types::Type;
use crate::syntax::tree::{At, Expr, Form};

impl Typing<'_> {
    pub(super) fn supposing(&mut self, change: &Expr, question: &Expr, at: &At) -> Typed {
        let parameters = self.locals.iter().map(|local| (local.name.as_str().into(), local.ty.clone())).collect();
        let changing =
            Setting { parameters, gives: Gives::Nothing, only_reads: None, may_ask: true, ..self.setting.clone() };
        let asking = changing.reading("the question of `supposing`", Gives::Something);
        let scripts = [self.outlined(change, &changing), self.outlined(question, &asking)];
        let [of_change, of_question] = scripts.map(|script| self.checker.scripts.summaries[script].clone());
        let ty = of_question.returns;
        if of_change.effect == Effect::Asks {
            return self.error(
                "side-effect",
                "this asks a question, which `supposing` may not",
                &change.at,
                "suppose each answer in turn",
            );
        } else if ty.depth() > 0 || matches!(ty, Type::Card(_) | Type::Text(_)) {
            let message = format!("`supposing` cannot bring back {}", self.checker.describe(&ty));
            return self.error(
                "type-mismatch",
                message,
                &question.at,
                "ask something of it there, as with `.len` or `==`",
            );
        }
        let me = if of_change.uses_me || of_question.uses_me { Op::Me } else { Op::Constant(0) };
        let mut arguments = vec![Term::new(me, Type::Seat, at)];
        for (position, local) in self.locals.iter().enumerate() {
            let uses =
                |&script: &ScriptId| self.checker.rules.scripts[script].profile.used_parameters.contains(&position);
            arguments.push(match scripts.iter().any(uses) {
                true => Term::new(Op::Local(local.id), local.ty.clone(), at),
                false => Term::new(Op::Constant(0), Type::Number, at),
            });
        }
        Typed::call(Callee::Builtin(Builtin::Suppose { change: scripts[0], question: scripts[1] }), arguments, ty, at)
    }

    /// Its names count as this script's, so that an editor finds them where they are written.
    fn outlined(&mut self, expr: &Expr, setting: &Setting) -> ScriptId {
        let fragment = if let Form::Block(block) = &expr.form { Fragment::Block(block) } else { Fragment::Expr(expr) };
        let script = self.checker.add_script(self.snippet, setting, fragment, &Replaced::Nothing);
        let first_own = self.locals_made;
        for mention in std::mem::take(&mut self.checker.rules.scripts[script].tree.mentions) {
            let symbol = match mention.symbol {
                Symbol::Local(LocalId(index)) => Symbol::Local(match self.locals.get(index) {
                    Some(local) => local.parameter.map_or(local.id, LocalId),
                    None => {
                        self.locals_made = self.locals_made.max(first_own + index + 1 - self.locals.len());
                        LocalId(first_own + index - self.locals.len())
                    }
                }),
                other => other,
            };
            self.mentions.push(Mention { symbol, ..mention });
        }
        script
    }
}
