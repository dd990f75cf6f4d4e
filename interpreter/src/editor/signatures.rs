//! What the call around a cursor takes.

use std::ops::Range;

use super::Editor;
use super::marked::MarkedFile;
use crate::diagnostic::Span;
use crate::engine::api::API;
use crate::rules::names::Symbol;
use crate::syntax::mend::CURSOR_MARK;
use crate::syntax::tokens::{Token, tokens};

/// One way to call a function.
pub(crate) struct CallForm {
    pub label: String,
    /// The bytes of the label that stand for each.
    pub parameters: Vec<Range<usize>>,
    /// Markdown.
    pub help: String,
}

pub(crate) struct CallAtCursor {
    pub forms: Vec<CallForm>,
    /// The index of the one that the cursor is in.
    pub argument: usize,
}

impl Editor {
    pub fn signatures(&self, cursor: &Span) -> Option<CallAtCursor> {
        let marked = MarkedFile::at(self, cursor)?;
        let (scalar, _) = marked.scalar().filter(|(scalar, _)| scalar.is_script())?;
        let script = scalar.snippet();
        let tokens = tokens(&script.text, &(0..script.text.find(CURSOR_MARK)?));
        let (name, argument) = open_call(&tokens)?;
        // What could stand in the place of the name depends on the receiver, as the overloads do.
        let study = marked.moved_back_to(script.locate(name.at.clone()).end as usize).study()?;
        let mut forms = Vec::new();
        for offer in study.notes.offers.iter().filter(|offer| offer.name == name.text) {
            match offer.symbol {
                Symbol::Api(index) => forms.extend(form(API.functions[index].signature, API.functions[index].help)),
                Symbol::Function(index) => {
                    let description = study.describe_function(&study.notes.functions[index]);
                    forms.extend(description.heading.lines().filter_map(|label| form(label, &description.text)));
                }
                _ => {}
            }
        }
        (!forms.is_empty()).then_some(CallAtCursor { forms, argument })
    }
}

/// The name of the innermost call that is open after some tokens, and how many of its arguments have gone by.
fn open_call<'t, 'a>(tokens: &'t [Token<'a>]) -> Option<(&'t Token<'a>, usize)> {
    let mut open: Vec<(Option<&Token>, usize)> = Vec::new();
    for (index, token) in tokens.iter().enumerate() {
        if token.opens() {
            let is_name = |name: &&Token| {
                name.text.starts_with(|c: char| c.is_alphabetic() || c == '_') && name.at.end == token.at.start
            };
            open.push((tokens[..index].last().filter(is_name).filter(|_| token.text == "("), 0));
        } else if token.closes() {
            open.pop();
        } else if let Some((_, commas)) = open.last_mut().filter(|_| token.text == ",") {
            *commas += 1;
        }
    }
    open.into_iter().rev().find_map(|(name, commas)| Some((name?, commas)))
}

/// `None` for a property.
fn form(label: &str, help: &str) -> Option<CallForm> {
    let (mut parameters, mut start, mut depth) = (Vec::new(), label.find('(')? + 1, 0);
    for (at, c) in label.char_indices().skip_while(|(_, c)| *c != '(') {
        match c {
            '(' | '{' => depth += 1,
            ')' | '}' => depth -= 1,
            _ => {}
        }
        if (depth == 0 && at > start) || (depth == 1 && c == ',') {
            parameters.push(start..at);
            start = at + ", ".len();
        }
        if depth == 0 {
            break;
        }
    }
    Some(CallForm { label: label.into(), parameters, help: help.into() })
}
