//! `part.because(text)`. The tree gets the part alone, and the text is kept beside the tree.

use std::sync::Arc;

use super::{Typed, Typing};
use crate::engine::api::{API, Effect};
use crate::rules::names::Symbol;
use crate::rules::tree::{LocalId, Occasion, Op, Term, Words};
use crate::rules::types::Type;
use crate::syntax::tree::{At, Expr, Form, Name};

impl Typing<'_> {
    /// `at` is the whole call.
    pub(super) fn because(&mut self, part: &Expr, name: &Name, arguments: &[Expr], at: &At) -> Typed {
        let (about, effect) = self.with_effect(|typing| typing.expr(part));
        if let Some(function) = API.named(&name.text).next() {
            self.mention(Symbol::Api(function.index), &name.at);
        }
        let [text] = arguments else {
            self.check_alone(arguments);
            self.error(
                "argument-count",
                "`because` takes one text",
                &name.at,
                "write `.because(\"That is too far.\")`",
            );
            return about;
        };
        let occasion = match effect {
            Effect::Reads | Effect::Prints => Occasion::Refusal,
            _ if about.ty == Type::Never => Occasion::Ending,
            Effect::Random | Effect::Changes => Occasion::Log,
            Effect::Asks => Occasion::Question,
        };
        let before = self.summary.effect;
        let ((item, worded), of_text) = self.with_effect(|typing| typing.text_about(&about, occasion, text));
        self.summary.effect = before;
        // A script that may only read has been told already.
        if of_text > Effect::Prints && self.setting.only_reads.is_none() {
            let help = "do it before, and keep the result with `let`";
            self.error("side-effect", "the text of `because` may only read", &text.at, help);
        }
        let worded = self.require(worded, &Type::TEXT, "`because` takes");
        let unquoted = self.bytes_of_because(part, name, at);
        let words = Words { item, unquoted, ..self.words(&about, worded.term, occasion) };
        self.words.push(words);
        about
    }

    /// Checks a part of the script, and gives the most that it does.
    pub(super) fn with_effect<T>(&mut self, check: impl FnOnce(&mut Self) -> T) -> (T, Effect) {
        let before = std::mem::replace(&mut self.summary.effect, Effect::Reads);
        let checked = check(self);
        let effect = self.summary.effect;
        self.summary.effect = before.max(effect);
        (checked, effect)
    }

    /// With the variable for the item that is refused, if the text is a closure.
    fn text_about(&mut self, about: &Typed, occasion: Occasion, text: &Expr) -> (Option<LocalId>, Typed) {
        if let Form::Closure(parameter, body) = &text.form {
            if !about.is_void() && (occasion != Occasion::Refusal || about.ty.item().is_none()) {
                let message = "a closure gets the item that is refused, and this is no list of choices";
                self.error("type-mismatch", message, &text.at, "give the text alone");
            }
            let (item, text) = self.closure_body(parameter, body, about.ty.item().cloned().unwrap_or(Type::Unknown));
            return (Some(item), text);
        }
        (None, self.as_in_closure(|typing| typing.value(text)))
    }

    fn words(&self, about: &Term, text: Term, occasion: Occasion) -> Words {
        let is_used = |id: &LocalId| text.all().any(|term| matches!(*term.op, Op::Local(local) if local == *id));
        let locals = self.locals.iter().map(|local| local.id).filter(is_used).collect();
        let script = Arc::clone(&self.snippet.text);
        Words { about: about.clone(), text, occasion, item: None, locals, script, unquoted: Vec::new() }
    }

    /// The text of `say` or `tell` is its own words, so that players read it from a template too.
    pub(super) fn keep_template_of_line(&mut self, call: &Typed, of_arguments: Effect) {
        if let Op::Call { arguments, .. } = &*call.op
            && let Some(text) = arguments.last().filter(|_| of_arguments == Effect::Reads)
        {
            self.words.push(self.words(call, text.clone(), Occasion::Log));
        }
    }

    /// Words on a value that is stored in the game are about the storing.
    pub(super) fn move_words(&mut self, value: &Term, assignment: &Term) {
        let is_on_value = |words: &&mut Words| Arc::ptr_eq(&words.about.op, &value.op);
        if let Some(words) = self.words.last_mut().filter(is_on_value)
            && words.occasion == Occasion::Refusal
            && words.item.is_none()
        {
            words.about = assignment.clone();
            words.occasion = Occasion::Log;
        }
    }

    /// The call, and the brackets round the part if it needs them for nothing else.
    fn bytes_of_because(&self, part: &Expr, name: &Name, at: &At) -> Vec<At> {
        let text = &*self.snippet.text;
        let before = text[..name.at.start].trim_end().trim_end_matches('.').trim_end();
        let mut bytes = Vec::new();
        if let Some(opening) = start_of_final_brackets(before) {
            let is_whole = text[..opening].trim().is_empty() && text[at.end..].trim().is_empty();
            let are_spare = match &part.form {
                Form::Binary { operator, .. } => is_whole || operator.is_comparison(),
                Form::If { .. } => is_whole,
                Form::Not(_) => true,
                _ => false,
            };
            if are_spare {
                bytes.extend([opening..opening + 1, before.len() - 1..before.len()]);
            }
        }
        bytes.push(before.len()..at.end);
        bytes
    }
}

/// Where the `(` stands that the last character of a text closes.
fn start_of_final_brackets(text: &str) -> Option<usize> {
    if !text.ends_with(')') {
        return None;
    }
    let mut depth = 0;
    text.bytes().rposition(|byte| {
        match byte {
            b')' => depth += 1,
            b'(' => depth -= 1,
            _ => {}
        }
        depth == 0
    })
}
