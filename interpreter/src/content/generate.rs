//! Cards made from one entry: `for_each: [suit, rank]` gives one for each pair of listed values.

use super::node::{Node, Written};
use crate::diagnostic::Diagnostic;
use crate::limits;

/// The cards that an entry stands for. `kinds` is the ruleset's section so far, and `generated` counts the
/// values that all entries have made.
pub(super) fn expand(mut card: Node, kinds: Option<&Node>, generated: &mut usize) -> Result<Vec<Node>, Diagnostic> {
    let Some(mut varied) = card.entries_mut().and_then(|keys| keys.shift_remove("for_each")) else {
        return Ok(vec![card]);
    };
    varied.entries_mut().into_iter().flat_map(|axes| axes.values_mut()).try_for_each(write_out_ranges)?;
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
    if let Some(entries) = varied.entries() {
        for (name, values) in entries {
            axes.push((name, if values.text() == Some("all") { listed(name, values)? } else { values.items() }));
        }
    } else {
        for field in varied.items() {
            let name = field.text().unwrap_or_default();
            axes.push((name, listed(name, field)?));
        }
    }
    let count = axes.iter().fold(1usize, |count, (_, values)| count.saturating_mul(values.len()));
    if count > limits::GENERATED_CARDS {
        let message = format!("one entry may make {} cards", limits::GENERATED_CARDS);
        return Err(Diagnostic::error("limit", message).at(&varied.span).help("vary fewer values"));
    }
    if count == 0 {
        return Ok(Vec::new());
    }
    let total = generated.saturating_add(count.saturating_mul(largest_weight(&card, &axes)));
    if total > limits::GENERATED_VALUES {
        let message = format!("the cards that `for_each` makes may hold {} values in all", limits::GENERATED_VALUES);
        let help = "vary fewer values, or move what these cards share to their kind";
        return Err(Diagnostic::error("limit", message).at(&varied.span).help(help));
    }
    *generated = total;
    let mut cards = vec![card.clone()];
    for (field, values) in axes {
        let copies = cards.into_iter().flat_map(|card| std::iter::repeat_n(card, values.len()).zip(values));
        cards = copies.map(|(card, value)| with(card, field, value)).collect();
    }
    Ok(cards)
}

/// Puts its numbers for `1..=13`, alone or in a list. `1..13` is refused: people mean by it what scripts do not.
fn write_out_ranges(values: &mut Node) -> Result<(), Diagnostic> {
    let range = |node: &Node| {
        let (from, to) = node.text()?.split_once("..")?;
        let [from, last] = [from, to.trim_start_matches('=')].map(|end| end.trim().parse::<i64>().ok());
        Some((from?..=last?, to.starts_with('=')))
    };
    let has_closed_range = values.items().iter().filter_map(range).any(|(_, is_closed)| is_closed);
    if !has_closed_range {
        if !values.text().is_some_and(|text| text.contains("..")) {
            return Ok(());
        }
        let example = range(values).map_or("1..=13".into(), |(ends, _)| format!("{}..={}", ends.start(), ends.end()));
        let fault = values.mismatch("a list of values, or a range with both its ends");
        return Err(fault.help(format!("write it as in `{example}`")));
    }
    let mut all = Vec::new();
    for item in values.items() {
        match range(item) {
            Some((numbers, true)) if numbers.is_empty() => {
                return Err(item.mismatch("a range that rises").help("write the lower number first"));
            }
            Some((numbers, true)) => {
                // One too many is enough to be refused.
                let room = (limits::GENERATED_CARDS + 1).saturating_sub(all.len());
                all.extend(numbers.take(room).map(|number| Node::plain(&number.to_string(), &item.span)));
            }
            _ => all.push(item.clone()),
        }
    }
    values.value = Written::List(all);
    Ok(())
}

const BYTES_IN_A_VALUE: usize = 32;

/// The most that one of an entry's cards can weigh, worked out before any is made.
fn largest_weight(card: &Node, axes: &[(&str, &[Node])]) -> usize {
    let texts = || ["id", "name"].into_iter().filter_map(|key| card.get(key)?.text());
    // Each brace may stand for a value, and a value may bring braces of its own.
    let mut braces: usize = texts().map(|text| text.matches('{').count()).sum();
    let mut total = weight(card);
    for (_, values) in axes {
        let heaviest = values.iter().map(weight).max().unwrap_or(0);
        let longest = values.iter().filter_map(Node::text).map(str::len).max().unwrap_or(0);
        total = total.saturating_add(heaviest).saturating_add(braces.saturating_mul(longest) / BYTES_IN_A_VALUE);
        let brought = values.iter().filter_map(Node::text).map(|text| text.matches('{').count()).max();
        braces = braces.saturating_mul(brought.unwrap_or(0).max(1));
    }
    total
}

fn weight(node: &Node) -> usize {
    match &node.value {
        Written::Scalar { text, .. } => 1 + text.len() / BYTES_IN_A_VALUE,
        Written::List(items) => 1 + items.iter().map(weight).sum::<usize>(),
        Written::Map(keys) => {
            1 + keys.iter().map(|(key, value)| key.len() / BYTES_IN_A_VALUE + weight(value)).sum::<usize>()
        }
    }
}

fn with(mut card: Node, field: &str, value: &Node) -> Node {
    let Some(keys) = card.entries_mut() else { return card };
    for key in ["id", "name"] {
        if let Some(Node { value: Written::Scalar { text, .. }, .. }) = keys.get_mut(key) {
            *text = text.replace(&format!("{{{field}}}"), value.text().unwrap_or_default()).into();
        }
    }
    keys.insert(field.into(), value.clone());
    card
}
