//! The faults of all checks, file by file, and the edits that mend some of them.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use rustc_hash::FxHashSet;

use super::Editor;
use super::document::words;
use crate::content::files::Location;
use crate::diagnostic::{Diagnostic, Source, Span, nearest, range_within};

/// No list of problems is read further.
const MOST_FAULTS_IN_A_FILE: usize = 500;

/// An edit that mends a fault.
pub(crate) struct Fix {
    pub fault: Diagnostic,
    pub replaces: Span,
    pub text: String,
}

impl Editor {
    /// Each has a place. One that several games share is told once.
    pub fn faults(&self) -> BTreeMap<String, Vec<Diagnostic>> {
        let mut by_file: BTreeMap<String, Vec<Diagnostic>> = BTreeMap::new();
        for fault in self.checks.iter().flat_map(|check| check.faults.iter()) {
            let Some(span) = &fault.span else { continue };
            let in_file = by_file.entry(span.source.name.clone()).or_default();
            if in_file.len() < MOST_FAULTS_IN_A_FILE {
                in_file.push(fault.clone());
            }
        }
        by_file.values_mut().for_each(drop_repeats);
        by_file
    }

    /// For the faults that touch a part of a file.
    pub fn fixes(&self, part: &Span) -> Vec<Fix> {
        let touches =
            |fault: &Diagnostic| fault.span.as_ref().is_some_and(|s| s.start <= part.end && part.start <= s.end);
        let faults = self.faults().remove(&part.source.name).unwrap_or_default();
        faults.into_iter().filter(touches).filter_map(fix).collect()
    }
}

fn fix(fault: Diagnostic) -> Option<Fix> {
    let (span, help) = (fault.span.as_ref().filter(|span| span.source.grid.is_none())?, fault.help.as_deref()?);
    // As in "write `me.gold`".
    let in_full = help.strip_prefix("write `").and_then(|rest| rest.strip_suffix('`'));
    if let Some(text) = in_full.filter(|_| fault.code == "unknown-variable") {
        return Some(Fix { replaces: span.clone(), text: text.into(), fault: fault.clone() });
    }
    let meant = help.strip_prefix("did you mean `")?.strip_suffix("`?")?;
    // The place may hold more than the slip: quotes, braces, a count or a folder.
    let written = span.text();
    let whole = written.trim_matches(['"', '\'', '\\', '{', '}']);
    let file_name = whole.rsplit('/').next().unwrap_or(whole);
    let slip = nearest(meant, [whole, file_name].into_iter().chain(words(written).map(|(_, word)| word)))?;
    let start = span.start as usize + range_within(written, slip).start;
    Some(Fix { replaces: Span::new(&span.source, start..start + slip.len()), text: meant.into(), fault: fault.clone() })
}

pub(super) fn is_in(fault: &Diagnostic, file: &str) -> bool {
    fault.span.as_ref().is_none_or(|span| span.source.name == file)
}

pub(super) fn drop_repeats(faults: &mut Vec<Diagnostic>) {
    let mut seen = FxHashSet::default();
    faults.retain(|fault| {
        seen.insert((fault.span.as_ref().map(|span| (span.to_string(), span.start)), fault.message.clone()))
    });
}

/// A fault that is nowhere, or in a built-in file, is moved to one of its labels or else to `fallback`.
pub(super) fn in_own_file(mut fault: Diagnostic, fallback: impl FnOnce() -> Span) -> Diagnostic {
    let is_own = |span: &Span| !Location::shows_built_in(&span.source.name);
    if fault.span.as_ref().is_some_and(is_own) {
        return fault;
    }
    let label = fault.labels.iter().position(|(span, _)| is_own(span)).map(|index| fault.labels.remove(index).0);
    let original = fault.span.replace(label.unwrap_or_else(fallback));
    fault.labels.extend(original.map(|span| (span, "it shows here".into())));
    fault
}

/// At the same offsets in another text of its file.
pub(super) fn placed_in(fault: Diagnostic, source: &Arc<Source>) -> Diagnostic {
    Diagnostic { span: fault.span.as_ref().map(|span| Span::new(source, span.range())), ..fault }
}

/// The whole lines in which two texts of a file differ.
pub(super) struct ChangedLines {
    source: Arc<Source>,
    before: Range<usize>,
    pub now: Range<usize>,
}

impl ChangedLines {
    pub fn between(old: &Source, new: &Arc<Source>) -> Self {
        let (a, b) = (old.text.as_bytes(), new.text.as_bytes());
        let same_start = a.iter().zip(b).take_while(|(a, b)| a == b).count();
        let same_end =
            a[same_start..].iter().rev().zip(b[same_start..].iter().rev()).take_while(|(a, b)| a == b).count();
        let start = a[..same_start].iter().rposition(|&byte| byte == b'\n').map_or(0, |end| end + 1);
        let rest_of_line = a[a.len() - same_end..].iter().take_while(|&&byte| byte != b'\n').count();
        let after = same_end - rest_of_line;
        Self { source: new.clone(), before: start..a.len() - after, now: start..b.len() - after }
    }

    /// A fault on the changed lines is forgotten, and one below them moves with its text.
    pub fn moved(&self, fault: &Diagnostic) -> Option<Diagnostic> {
        let Some(span) = fault.span.as_ref().filter(|span| span.source.name == self.source.name) else {
            return Some(fault.clone());
        };
        let shifted = |offset: usize| offset - self.before.end + self.now.end;
        let range = match span.range() {
            range if range.end < self.before.start => range,
            range if range.start > self.before.end => shifted(range.start)..shifted(range.end),
            _ => return None,
        };
        Some(fault.clone().at(&Span::new(&self.source, range)))
    }
}
