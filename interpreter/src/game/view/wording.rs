//! A value in words: for a player, or as a script would print it.

use super::Datum;
use crate::diagnostic::printable;
use crate::limits;
use crate::rules::Ruleset;
use crate::value::{show_date, show_decimal};

impl Datum {
    /// For a player: on one line, with no brackets.
    pub fn plain(&self, rules: &Ruleset) -> String {
        match self {
            Self::List(items) if items.is_empty() => "none".into(),
            Self::List(items) => Vec::from_iter(items.iter().map(|item| item.plain(rules))).join(" "),
            Self::Bool(true) => "yes".into(),
            Self::Bool(false) => "no".into(),
            other => printable(&other.as_in_scripts(rules)).replace(['\n', '\t'], " ").replace("()", "none"),
        }
    }

    /// For a designer: as `debug` would print it.
    pub fn as_in_scripts(&self, rules: &Ruleset) -> String {
        self.cut_to(100, rules)
    }

    /// Each level of list shows fewer items than the one around it, which bounds the whole.
    fn cut_to(&self, most_items: usize, rules: &Ruleset) -> String {
        match self {
            Self::Nothing => "()".into(),
            Self::Bool(truth) => truth.to_string(),
            Self::Number(number) => number.to_string(),
            Self::Decimal(millionths) => show_decimal(*millionths),
            Self::Date(date) => show_date(*date),
            Self::Text(text) => text.chars().take(limits::TEXT_BYTES).collect(),
            Self::Seat(seat) => seat.to_string(),
            Self::Card { face, .. } => rules.cards[*face].name.to_string(),
            Self::HiddenCard => "a card".into(),
            Self::Secret => "?".into(),
            Self::Cell(cell) => cell.name(rules),
            Self::Zone(zone) => zone.name(rules),
            Self::Board(board) => board.name(rules),
            Self::Game => "game".into(),
            Self::List(items) => {
                let first = items.iter().take(most_items);
                let mut shown = Vec::from_iter(first.map(|item| item.cut_to(most_items / 8, rules)));
                if items.len() > most_items {
                    shown.push(format!("and {} more", items.len() - most_items));
                }
                format!("[{}]", shown.join(", "))
            }
            Self::Record(members) => {
                let member = |(name, value): &(String, Self)| format!("{name}: {}", value.cut_to(most_items, rules));
                format!("#{{ {} }}", Vec::from_iter(members.iter().map(member)).join(", "))
            }
        }
    }
}
