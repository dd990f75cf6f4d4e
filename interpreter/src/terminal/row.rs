//! A zone that the look lays out as a row. Here it runs downward, a card to a line.

use super::hands::remarks;
use super::style::{BOLD, DIM, columns, line};
use crate::game::view::{CardView, ZoneView};
use crate::render::CardRow;
use crate::rules::Ruleset;
use crate::rules::types::Type;
use crate::table::ids::ZoneId;

/// `None` for a zone that is listed as any other is.
pub(super) fn of_zone<'r>(rules: &Ruleset, rows: &'r [CardRow], zone: ZoneId) -> Option<&'r CardRow> {
    rows.iter().find(|row| row.lays_out(rules, zone) && !row.is_plain())
}

pub(super) fn draw(rules: &Ruleset, zone: &ZoneView, row: &CardRow) -> String {
    let mut about = Vec::from_iter(row.caption.as_ref().map(|field| format!("by {}", field.replace('_', " "))));
    if let [first, last] = row.ends.as_slice() {
        about.push(format!("{first} to {last}"));
    }
    let is_numbered = has_numbered_gaps(rules, row);
    if zone.cards.is_empty() {
        about.push("empty".into());
    } else if is_numbered {
        about.push(format!("each number is the gap before its card, and {} is the end", zone.cards.len()));
    }
    let (name, about) = (line(&zone.id.name(rules).replace('_', " ")), line(&about.join(", ")));
    let heading = format!("{BOLD}{name}{BOLD:#}  {DIM}{about}{DIM:#}");
    let cells = |(position, card): (usize, &CardView)| {
        let number = if is_numbered { position.to_string() } else { String::new() };
        let name = line(card.name(rules).unwrap_or("hidden"));
        let caption = card.known.as_ref().and_then(|known| row.caption_of(rules, known));
        vec![format!("{number:>3} {name}{}", remarks(rules, card)), line(&caption.unwrap_or_default())]
    };
    [vec![heading], columns(&Vec::from_iter(zone.cards.iter().enumerate().map(cells)))].concat().join("\n")
}

fn has_numbered_gaps(rules: &Ruleset, row: &CardRow) -> bool {
    let actions = row.gaps.iter().filter_map(|verb| rules.actions.get(verb));
    actions.flat_map(|action| &action.play.arguments).any(|argument| argument.ty == Type::Number)
}
