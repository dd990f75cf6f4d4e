//! Cards made from one entry: `for_each: [suit, rank]` gives one for each pair of listed values.

use super::node::{Node, Value};
use crate::diagnostic::Diagnostic;
use crate::limits;

/// The cards that an entry stands for. `kinds` is the ruleset's section so far.
pub(super) fn expand(mut card: Node, kinds: Option<&Node>) -> Result<Vec<Node>, Diagnostic> {
    let Some(varied) = card.entries_mut().and_then(|keys| keys.shift_remove("for_each")) else {
        return Ok(vec![card]);
    };
    let kind = card.get("kind").and_then(Node::text).unwrap_or_default();
    let declared = kinds.and_then(|kinds| kinds.get(kind)?.get("fields"));
    let mut axes: Vec<(&str, &[Node])> = Vec::new();
    let listed = |name: &str, asked_by: &Node| {
        declared.and_then(|fields| fields.get(name)?.get("one_of")).map(Node::items).ok_or_else(|| {
            Diagnostic::error("unknown-field", format!("this card's kind has no field `{name}` with `one_of`"))
                .at(&asked_by.span)
                .help("declare it, or give the values here, as in `for_each: { size: [1, 2, 3] }`")
        })
    };
    for (name, values) in varied.entries().into_iter().flatten() {
        if values.text().is_some_and(|text| text.contains("..")) {
            return Err(values.mismatch("a list of values").help("write them out, as in `[1, 2, 3]`"));
        }
        axes.push((name, if values.text() == Some("all") { listed(name, values)? } else { values.items() }));
    }
    for field in varied.items().iter().filter(|_| varied.entries().is_none()) {
        let name = field.text().unwrap_or_default();
        axes.push((name, listed(name, field)?));
    }
    if axes.iter().fold(1usize, |count, (_, values)| count.saturating_mul(values.len())) > limits::GENERATED_CARDS {
        let message = format!("one entry may make {} cards", limits::GENERATED_CARDS);
        return Err(Diagnostic::error("limit", message).at(&varied.span).help("vary fewer values"));
    }
    let mut cards = vec![card.clone()];
    for (field, values) in axes {
        cards = cards.iter().flat_map(|card| values.iter().map(|value| with(card, field, value))).collect();
    }
    Ok(cards)
}

fn with(card: &Node, field: &str, value: &Node) -> Node {
    let mut card = card.clone();
    let Some(keys) = card.entries_mut() else { return card };
    for key in ["id", "name"] {
        if let Some(Node { value: Value::Scalar { text, .. }, .. }) = keys.get_mut(key) {
            *text = text.replace(&format!("{{{field}}}"), value.text().unwrap_or_default()).into();
        }
    }
    keys.insert(field.into(), value.clone());
    card
}
