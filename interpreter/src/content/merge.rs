//! Writing one document over another, keeping what was replaced.

use std::sync::Arc;

use super::node::{Entries, Node, Written};
use crate::diagnostic::Diagnostic;

/// The key that a bare value stands for in each section, as in `spec`.
fn short_key(section: &str) -> Option<&'static str> {
    Some(match section {
        "options" => "default",
        "vars" => "start",
        "zones" => "seen_by",
        "boards" => "square",
        "actions" | "on" => "effect",
        "args" => "from",
        "modifies" => "to",
        "score" => "points",
        "fields" => "type",
        "abilities" => "text",
        "spellings" => "header",
        _ => return None,
    })
}

/// Keys of which an entry has only one, so that a patch which gives one drops the others.
fn alternatives(section: &str) -> &'static [&'static [&'static str]] {
    match section {
        "boards" => &[&["square", "hex", "hex_rhombus", "hex_rectangle", "open", "places"]],
        "fields" => &[&["type", "one_of", "several_of"], &["default", "formula"]],
        _ => &[],
    }
}

/// Whether two values say the same, wherever and in whichever form they are written.
pub(super) fn same(a: &Node, b: &Node) -> bool {
    match (&a.value, &b.value) {
        (Written::Scalar { text: a, .. }, Written::Scalar { text: b, .. }) => a.trim() == b.trim(),
        (Written::Map(a), Written::Map(b)) => {
            a.len() == b.len() && a.iter().all(|(key, a)| b.get(key).is_some_and(|b| same(a, b)))
        }
        (Written::List(_), _) | (_, Written::List(_)) => {
            a.items().len() == b.items().len() && a.items().iter().zip(b.items()).all(|(a, b)| same(a, b))
        }
        _ => false,
    }
}

/// Leaves only what differs, so that a whole exported sheet is a mod of just the cells that were edited.
pub(super) fn drop_unchanged(changes: &mut Entries, old: &Node) {
    changes.retain(|key, change| match (old.get(key), change.entries_mut()) {
        (Some(old), Some(inner)) if old.entries().is_some() => {
            drop_unchanged(inner, old);
            !inner.is_empty()
        }
        (old, _) => old.is_none_or(|old| !same(old, change)),
    });
}

pub(super) fn replace(old: &mut Node, new: Node) {
    let replaced = std::mem::replace(old, new);
    old.replaced = Some(Arc::new(replaced));
}

/// Changes only what `new` names. Both are entries of `section`.
pub(super) fn patch(old: &mut Node, mut new: Node, section: &str, key: &str) {
    let has_several = section == "modifies" && [&*old, &new].iter().any(|node| matches!(node.value, Written::List(_)));
    let forms_differ = old.entries().is_some() != new.entries().is_some() && !has_several;
    if let Some(short) = short_key(section).filter(|_| forms_differ) {
        for node in [&mut *old, &mut new].into_iter().filter(|node| node.entries().is_none()) {
            let written = (!node.is_null()).then(|| (short.into(), node.clone()));
            node.value = Written::Map(Box::new(written.into_iter().collect()));
        }
    }
    match (&mut old.value, new.value) {
        (Written::Map(entries), Written::Map(changes)) => {
            for alternatives in alternatives(section) {
                if alternatives.iter().any(|&key| changes.contains_key(key)) {
                    entries.retain(|key, _| !alternatives.contains(&&**key) || changes.contains_key(key));
                }
            }
            for (inner, change) in *changes {
                match entries.get_mut(&inner) {
                    _ if change.is_null() && matches!(key, "on" | "modifies" | "args" | "checks" | "spellings") => {
                        drop(entries.shift_remove(&inner))
                    }
                    Some(entry) => patch(entry, change, key, &inner),
                    None => drop(entries.insert(inner, change)),
                }
            }
        }
        // Listed values only grow, or the cards that use the old ones would break.
        (Written::List(values), value) if matches!(key, "one_of" | "several_of") => {
            let more = Node { value, ..new }.items().to_vec();
            let fresh: Vec<_> = more.into_iter().filter(|new| values.iter().all(|v| v.text() != new.text())).collect();
            values.extend(fresh);
        }
        (_, value) => replace(old, Node { value, ..new }),
    }
}

/// Adds an entry that must be new.
pub(super) fn add(entries: &mut Entries, name: Arc<str>, new: Node, section: &str) -> Result<(), Diagnostic> {
    let place = |node: &Node| node.get("id").map_or_else(|| node.key_span(), |id| id.span.clone());
    match entries.get(&name) {
        Some(old) => Err(Diagnostic::error("duplicate", format!("`{section}` already has `{name}`"))
            .at(&place(&new))
            .label(&place(old), "first here")
            .help(format!("rename one; a mod changes the first with `patch: {{ {section}: {{ {name}: … }} }}`"))),
        None => {
            entries.insert(name, new);
            Ok(())
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::content::yaml;
    use crate::diagnostic::Source;

    #[test]
    fn a_boards_new_shape_replaces_its_old_one() {
        let board = |shape: &str| yaml::parse(&Source::new("", &format!("{shape}: 3"))).unwrap();
        let shapes = ["square", "hex", "hex_rhombus", "hex_rectangle", "open", "places"];
        for old in shapes {
            for new in shapes {
                let mut patched = board(old);
                patch(&mut patched, board(new), "boards", "board");
                assert!(same(&patched, &board(new)), "{new} over {old}");
            }
        }
    }
}
