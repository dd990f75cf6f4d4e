//! A card as lines of text.

use super::style::{BOLD, line, wrapped};
use crate::engine::Run;
use crate::engine::log::Viewer;
use crate::game::view;
use crate::rules::types::Type;
use crate::rules::{Role, field};
use crate::value::{NONE, Value};

/// A value for people to read, with no brackets, and no card that the viewer does not know.
pub(crate) fn plain(run: &Run, value: Value, ty: &Type, viewer: Viewer) -> String {
    match ty {
        Type::Card(_) if value != NONE && !viewer.is_among(run.knowers(value)) => "a card".into(),
        Type::List(_) if run.heap.get(&value).is_empty() => "none".into(),
        Type::List(item) => {
            Vec::from_iter(run.heap.get(&value).iter().map(|&value| plain(run, value, item, viewer))).join(" ")
        }
        Type::Bool => if value == 0 { "no" } else { "yes" }.into(),
        _ => line(&run.show(value, ty)).replace("()", "none"),
    }
}

/// `points 4 (printed 2)` for each field of its kind, as it now counts; only those that are short unless `all`.
pub(super) fn fields(run: &mut Run, card: Value, all: bool) -> Vec<String> {
    let (rules, face) = (run.rules, run.face(card));
    let mut shown = Vec::new();
    for &index in &rules.kinds[face.kind].fields {
        let (field, printed) = (&rules.fields[index], face.value(index).unwrap_or(NONE));
        let value = run.field(card, index).ok().flatten().unwrap_or(printed);
        let [now, printed] = [value, printed].map(|value| plain(run, value, &field.ty, Viewer::Referee));
        let is_dull = now.is_empty() || field.ty == Type::TEXT || (field.ty == Type::Bool && value == 0);
        if (all && !now.is_empty()) || !is_dull || now != printed {
            let change = if now == printed { String::new() } else { format!(" (printed {printed})") };
            shown.push(format!("{} {now}{change}", field.name.replace('_', " ")));
        }
    }
    shown
}

/// `damage 2` for each variable that has moved from its start, and each argument that it keeps.
pub(crate) fn state(run: &Run, card: Value, viewer: Viewer) -> Vec<String> {
    let is_news = |&(field, value): &(usize, Value)| {
        run.face(card).value(field) != Some(value)
            && !matches!(run.rules.fields[field].role, Role::Variable { quiet: true, .. })
    };
    let shown = |(field, value): (usize, Value)| {
        let field = &run.rules.fields[field];
        format!("{} {}", field.name.replace('_', " "), plain(run, value, &field.ty, viewer))
    };
    view::card_vars(run, card).filter(is_news).map(shown).collect()
}

/// Its abilities with their reminders, then its text.
pub(super) fn rules_text(run: &Run, card: Value) -> String {
    let face = run.face(card);
    let ability = |ability: &crate::rules::Ability| match ability.reminder.as_str() {
        "" => format!("{}.", ability.title),
        reminder => format!("{}: {reminder}", ability.title),
    };
    face.abilities.iter().map(ability).chain([face.text.clone()]).collect::<Vec<_>>().join(" ")
}

/// Whether there is nothing to read beyond the id, as with `queen-of-spades`.
pub(super) fn id_says_all(run: &Run, card: Value) -> bool {
    let face = run.face(card);
    let is_in_id = |&(index, value): &(usize, Value)| {
        index <= field::ABILITIES
            || value == 0
            || face.id.contains(&plain(run, value, &run.rules.fields[index].ty, Viewer::Referee))
    };
    rules_text(run, card).trim().is_empty() && face.values.iter().all(is_in_id)
}

/// The whole card under a heading, which is how moves name it.
pub(crate) fn face(run: &mut Run, card: Value, heading: &str, all: bool) -> String {
    let face = run.face(card);
    let (kind, fields) = (line(&run.rules.kinds.keys()[face.kind]), fields(run, card, all).join(", "));
    format!(
        "  {BOLD}{}{BOLD:#}  {} ({kind}){}{}",
        line(heading),
        line(&face.name),
        wrapped(&fields, 6),
        wrapped(&rules_text(run, card), 6)
    )
}
