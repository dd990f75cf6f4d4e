//! A card as lines of text.

use super::style::{BOLD, line, wrapped};
use crate::game::view::{CardView, Datum, KnownCard, covered_text, uncovered_abilities};
use crate::rules::types::Type;
use crate::rules::{Ability, Ruleset, field};

const LONGEST_FIGURE: usize = 6;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum WhichFields {
    All,
    Short,
    NotAsPrinted,
}

/// `points 4 (printed 2)` for fields of its kind, as they now count.
pub(super) fn fields(rules: &Ruleset, card: &KnownCard, which: WhichFields) -> Vec<String> {
    let mut shown = Vec::new();
    for &index in &rules.kinds[card.printed(rules).kind].fields {
        let field = &rules.fields[index];
        let (printed, now) = card.printed_and_now(rules, index);
        // A text such as `X` or `50%` stands where a number would.
        let is_prose = field.ty == Type::TEXT && now.plain(rules).chars().count() > LONGEST_FIGURE;
        let is_dull = is_prose || now == Datum::Bool(false);
        let is_wanted = which == WhichFields::All || (which == WhichFields::Short && !is_dull);
        let (name, printed, now) = (field.name.replace('_', " "), printed.plain(rules), now.plain(rules));
        if now != printed {
            shown.push(format!("{name} {now} (printed {printed})"));
        } else if !now.is_empty() && is_wanted {
            shown.push(format!("{name} {now}"));
        }
    }
    shown
}

/// In brackets if it lies face down for others.
pub(super) fn name_on_board(rules: &Ruleset, card: &CardView) -> String {
    match card.name(rules) {
        Some(name) if card.is_face_down => format!("({name})"),
        Some(name) => name.into(),
        None => "a card".into(),
    }
}

/// Its abilities with their reminders, then its text.
pub(super) fn rules_text(rules: &Ruleset, card: &KnownCard) -> String {
    let ability = |ability: &Ability| match ability.reminder.as_str() {
        "" => format!("{}.", rules.say(&ability.title)),
        reminder => format!("{}: {}", rules.say(&ability.title), rules.say(reminder)),
    };
    let (printed, covered) = (card.printed(rules), &card.covered);
    let abilities = uncovered_abilities(printed, covered).iter().map(ability);
    Vec::from_iter(abilities.chain([rules.say(&covered_text(rules, printed, covered))])).join(" ")
}

/// Whether there is nothing to read beyond the id, as with `queen-of-spades`.
pub(super) fn id_says_all(rules: &Ruleset, known: &KnownCard) -> bool {
    let card = known.printed(rules);
    let own_fields = card.values.iter().map(|&(index, _)| index).filter(|&index| index > field::ABILITIES);
    let mut values = own_fields.filter_map(|index| Datum::printed(rules, card, index));
    let is_told = |value: Datum| match value {
        Datum::Bool(false) | Datum::Number(0) | Datum::Decimal(0) | Datum::Date(0) => true,
        _ => card.id.contains(&value.plain(rules)),
    };
    known.covered.is_empty() && rules_text(rules, known).trim().is_empty() && values.all(is_told)
}

/// The whole card under a heading, which is how moves name it.
pub(crate) fn face(rules: &Ruleset, card: &KnownCard, heading: &str, all: bool) -> String {
    let printed = card.printed(rules);
    let kind = line(&rules.kinds.keys()[printed.kind]);
    let fields = fields(rules, card, if all { WhichFields::All } else { WhichFields::Short }).join(", ");
    format!(
        "  {BOLD}{}{BOLD:#}  {} ({kind}){}{}",
        line(heading),
        line(&rules.say(&printed.name)),
        wrapped(&fields, 6),
        wrapped(&rules_text(rules, card), 6)
    )
}
