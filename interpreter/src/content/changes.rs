//! How two versions of a game differ as written, whatever their layout and comments.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use super::layers::Content;
use super::node::{Node, Written};

/// As in "`toad` is gone; `frog` is new; `newt`: points from 1 to 2".
pub(crate) fn in_words(old: &Content, new: &Content) -> String {
    const CHANGES_TOLD: usize = 8;
    let gone = old.cards.keys().filter(|&id| !new.cards.contains_key(id));
    let mut changes = Vec::from_iter(gone.map(|id| format!("`{id}` is gone")));
    for (id, card) in &new.cards {
        match old.cards.get(id).map(|old_card| changed_keys(old_card, card)) {
            None => changes.push(format!("`{id}` is new")),
            Some(keys) if keys.is_empty() => {}
            Some(keys) => changes.push(format!("`{id}`: {}", keys.join(", "))),
        }
    }
    changes.extend(changed_rules(old, new));
    if changes.len() > CHANGES_TOLD {
        let untold = changes.split_off(CHANGES_TOLD).len();
        changes.push(format!("and {untold} more"));
    }
    if changes.is_empty() { "the same things are written in another order or place".into() } else { changes.join("; ") }
}

/// Each card that differs, by its id, with how it does.
pub(crate) fn changed_cards(old: &Content, new: &Content) -> IndexMap<String, String> {
    let how = |id: &str| match (old.cards.get(id), new.cards.get(id)) {
        (Some(old), Some(new)) => changed_keys(old, new).join(", "),
        (None, _) => "added".into(),
        (_, None) => "removed".into(),
    };
    let ids = new.cards.keys().chain(old.cards.keys());
    ids.map(|id| (id.to_string(), how(id))).filter(|(_, how)| !how.is_empty()).collect()
}

/// Each of the ruleset's keys that differs, in words.
pub(crate) fn changed_rules(old: &Content, new: &Content) -> Vec<String> {
    let how = |key: &Arc<str>| match (old.rules.get(key), new.rules.get(key)) {
        (Some(old), Some(new)) if old.entries().is_some() && new.entries().is_some() => {
            changed_keys(old, new).iter().map(|change| format!("{key}: {change}")).collect()
        }
        (old, new) => Vec::from_iter(change(key, old, new)),
    };
    let functions = |content: &Content| String::from_iter(content.functions.iter().flatten().map(|file| &*file.text));
    let keys = IndexSet::<_>::from_iter(new.rules.keys().chain(old.rules.keys()));
    let functions = (functions(old) != functions(new)).then(|| "functions changed".into());
    keys.into_iter().flat_map(how).chain(functions).collect()
}

fn changed_keys(old: &Node, new: &Node) -> Vec<String> {
    let keys = [new, old].into_iter().filter_map(Node::entries).flat_map(|entries| entries.keys());
    IndexSet::<_>::from_iter(keys).into_iter().filter_map(|key| change(key, old.get(key), new.get(key))).collect()
}

fn change(key: &str, old: Option<&Node>, new: Option<&Node>) -> Option<String> {
    let is_short = |text: &str| text.len() <= 24 && !text.contains('\n');
    Some(match (old.map(written), new.map(written)) {
        (old, new) if old == new => return None,
        (Some(old), Some(new)) if is_short(&old) && is_short(&new) => format!("{key} from {old} to {new}"),
        (Some(_), Some(_)) => format!("{key} changed"),
        (None, _) => format!("{key} added"),
        (_, None) => format!("{key} removed"),
    })
}

/// On one line, with no comment.
pub(crate) fn written(node: &Node) -> String {
    match &node.value {
        Written::Scalar { text, .. } => text.to_string(),
        Written::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(written)).join(", ")),
        Written::Map(entries) => {
            let entries = entries.iter().map(|(key, value)| format!("{key}: {}", written(value)));
            format!("{{ {} }}", Vec::from_iter(entries).join(", "))
        }
    }
}
