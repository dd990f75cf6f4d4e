//! What can be read of a card while some of its printed fields are covered.

use std::borrow::Cow;

use super::Viewer;
use crate::content::names::placeholders;
use crate::engine::Reader;
use crate::engine::show::constant;
use crate::rules::{Ability, Card, Ruleset, field};
use crate::table::ids::CardId;

/// Stands for a value that is covered.
pub(crate) const COVERED: &str = "?";

/// The printed fields of a card that a viewer does not see, though it knows the card.
pub(crate) fn covered_fields(reader: &Reader, viewer: Viewer, card: CardId) -> Vec<usize> {
    let (rules, table) = (reader.rules, reader.table);
    let covers = table.covering(card).map_or(&[][..], |(_, zone)| &zone.declared(rules).covers);
    let is_unseen = |&field: &usize| !viewer.is_among(rules.knowers_of_field(table, card, field));
    covers.iter().copied().filter(is_unseen).collect()
}

pub(crate) fn uncovered_abilities<'r>(card: &'r Card, covered: &[usize]) -> &'r [Ability] {
    if covered.contains(&field::ABILITIES) { &[] } else { &card.abilities }
}

/// Its text, with `?` filled in for each covered field.
pub(crate) fn covered_text<'r>(rules: &Ruleset, card: &'r Card, covered: &[usize]) -> Cow<'r, str> {
    let Some(written) = card.text_as_written.as_deref().filter(|_| !covered.is_empty()) else {
        return Cow::Borrowed(&card.text);
    };
    let (mut filled, mut copied) = (String::new(), 0);
    for (start, name) in placeholders(written) {
        let (before, end) = (&written[copied..start], start + name.len() + 2);
        match words_for(rules, card, covered, name) {
            Some(words) => filled.extend([before, &words]),
            None => filled.extend([before.strip_suffix('\\').unwrap_or(before), &written[start..end]]),
        }
        copied = end;
    }
    Cow::Owned(filled + written[copied..].trim_end())
}

/// The value of the card's field of this name, or else of the option.
fn words_for(rules: &Ruleset, card: &Card, covered: &[usize], name: &str) -> Option<String> {
    match card.values.iter().find(|(field, _)| &*rules.fields[*field].name == name) {
        Some((field, _)) if covered.contains(field) => Some(COVERED.into()),
        Some(&(field, value)) => Some(constant(rules, value, &rules.fields[field].ty)),
        None => rules.options.get(name).map(|option| constant(rules, option.value, &option.ty)),
    }
}
