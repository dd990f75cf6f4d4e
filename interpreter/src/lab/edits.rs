//! How two versions of a game differ as written, whatever their layout and comments.

use std::sync::Arc;

use indexmap::{IndexMap, IndexSet};

use crate::content::layers::Content;
use crate::content::node::{Node, Value};

/// Each card that differs, by its id, with how it does.
pub(super) fn changed_cards(old: &Content, new: &Content) -> IndexMap<String, String> {
    let how = |id: &str| match (old.cards.get(id), new.cards.get(id)) {
        (Some(old), Some(new)) => changed_keys(old, new).join(", "),
        (None, _) => "added".into(),
        (_, None) => "removed".into(),
    };
    let ids = new.cards.keys().chain(old.cards.keys());
    ids.map(|id| (id.to_string(), how(id))).filter(|(_, how)| !how.is_empty()).collect()
}

/// Each of the ruleset's keys that differs, in words.
pub(super) fn changed_rules(old: &Content, new: &Content) -> Vec<String> {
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

fn written(node: &Node) -> String {
    match &node.value {
        Value::Scalar { text, .. } => text.to_string(),
        Value::List(items) => format!("[{}]", Vec::from_iter(items.iter().map(written)).join(", ")),
        Value::Map(entries) => {
            let entries = entries.iter().map(|(key, value)| format!("{key}: {}", written(value)));
            format!("{{ {} }}", Vec::from_iter(entries).join(", "))
        }
    }
}
