//! A kind's `spellings`: other words for its fields' values. Their headers are for `content::sheet` to read.

use std::borrow::Cow;

use super::Checker;
use super::kinds::DeclaredField;
use crate::content::de::Named;
use crate::content::names::{fold, spelling};
use crate::content::node::{Node, Word, Written};
use crate::content::spec::{CardSpec, SpellingSpec};
use crate::diagnostic::Diagnostic;
use crate::rules::ByName;
use crate::rules::names::Symbol;

impl Checker {
    pub(super) fn declare_spellings(
        &mut self,
        kind: &str,
        spellings: &Named<SpellingSpec>,
        declared: &mut ByName<DeclaredField>,
    ) {
        for (key, spec) in spellings.iter() {
            spec.header.iter().for_each(|header| self.declare_header(header, key));
            if let Some(field) = declared.get_mut(&key.text) {
                self.rules.names.note_use(Symbol::Field(field.field), &key.span);
                self.declare_words(&spec.values, field);
            } else if !CardSpec::KEYS.contains(&&**key) {
                let known = declared.keys().map(|key| &**key).chain(CardSpec::KEYS.iter().copied());
                let fault = Diagnostic::error("unknown-field", format!("`{kind}` has no field `{key}`"));
                self.report(fault.at(&key.span).suggest(key, known));
            } else if let Some((value, _)) = spec.values.first() {
                let fault = Diagnostic::error("wrong-value", format!("`{key}` is no field, so it has no `values`"));
                self.report(fault.at(&value.span).help("remove `values`"));
            }
        }
    }

    /// A sheet may hold several kinds, so a header means the same for all.
    fn declare_header(&mut self, header: &Word, key: &Word) {
        let first = self.headers.entry(fold(header)).or_insert_with(|| key.clone()).clone();
        if first.text != key.text {
            let fault = Diagnostic::error("duplicate", format!("`{header}` already stands for `{first}`"));
            self.report(fault.at(&header.span).label(&first.span, "first here").help("give each its own header"));
        }
    }

    fn declare_words(&mut self, values: &Named<Vec<Word>>, field: &mut DeclaredField) {
        for (value, words) in values.iter() {
            // As with a built-in script, a mod may have changed what the field holds.
            let before = self.faults.len();
            self.value_of_field(&Node::plain(value, &value.span), field);
            if self.faults.len() > before && self.rules.origin.content.is_built_in(&value.span) {
                self.faults.truncate(before);
                continue;
            }
            for word in words {
                if let Some(first) =
                    field.respelt.insert(spelling(word), value.clone()).filter(|v| v.text != value.text)
                {
                    let fault = Diagnostic::error("duplicate", format!("`{word}` already stands for `{first}`"));
                    self.report(fault.at(&word.span).help("give each value its own words"));
                }
            }
        }
    }
}

impl DeclaredField {
    /// With each other word replaced by the value that it stands for.
    pub fn in_own_words<'n>(&self, node: &'n Node) -> Cow<'n, Node> {
        if self.respelt.is_empty() {
            return Cow::Borrowed(node);
        }
        let value = match &node.value {
            Written::List(items) => {
                Written::List(items.iter().map(|item| self.in_own_words(item).into_owned()).collect())
            }
            Written::Scalar { text, .. } if let Some(value) = self.respelt.get(&spelling(text)) => {
                Written::Scalar { text: value.text.clone(), quoted: true }
            }
            _ => return Cow::Borrowed(node),
        };
        Cow::Owned(Node { value, ..node.clone() })
    }
}
